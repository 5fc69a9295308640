"""What a clinician must read that is no entry of the record."""

from dataclasses import replace

from fhir_bridge.profile import Section
from survey_agent.clinic.record.corrections import SECTIONS
from survey_agent.clinic.record.current import Item, Record
from survey_agent.clinic.record.reported import CURRENT, finding_key
from survey_agent.conversation.facts import Finding
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.steps.hand_over import messages


def complaint(state: State) -> list[Answer]:
    """The answers that say why the patient came, which an emergency may have cut short."""
    answers = [
        answer
        for answer in state.applicable_answers
        if answer.step.expects == "complaint"
        and answer.step.confirms is None
        and answer.event.reply.selected != ("none",)
    ]
    report = state.danger_report if state.status == "emergency" else state.suspected
    if report and not answers:
        answers = [report]
    return [answer for answer in answers if answer.said]


def patients_messages(state: State) -> list[str]:
    return [message.text for message in messages(state) if not message.staff_name]


def unread(state: State) -> list[Answer]:
    """Text that answered no question, or whose reading the patient has not confirmed."""
    accepted = {
        answer.event.confirms
        for answer in state.applicable_answers
        if answer.filled and answer.event.reply.selected != ("no",)
    }
    shown_elsewhere = {"", *(message.text for message in messages(state))}
    # "Start again" is the way on from some of these steps, and must not take the note away.
    by_text = {
        answer.event.reply.text: answer
        for answer in state.all_answers
        if answer.is_note_at_menu and answer.event.reply.text not in shown_elsewhere
    }
    for answer in state.applicable_answers:
        event = answer.event
        is_unconfirmed = event.check and not answer.filled and answer.sequence not in accepted
        if (event.aside or is_unconfirmed) and event.reply.text not in shown_elsewhere:
            by_text[event.reply.text] = answer
    return list(by_text.values())


def remarks(state: State, kind: str) -> list[str]:
    """The patient's worries, or the parts of their answers that nobody understood."""
    whole_texts = {answer.event.reply.text for answer in unread(state)} if kind == "unread" else ()
    return [
        remark.words
        for remark in state.remarks
        if remark.kind == kind and remark.words not in whole_texts
    ]


def unrecorded(record: Record) -> list[Finding]:
    """What is not confirmed yet, and a past event that a "not now" has since replaced."""
    chart = record.state.chart
    recorded = {
        (name, entry.status)
        for section in SECTIONS
        for entry in record.reported.entries(section)
        for name in (entry.concept, entry.item)
        if name
    }
    denied = {finding.key for finding in chart.own if finding.status == "absent"}
    past = {
        fact.key: fact
        for fact in chart.facts
        if isinstance(fact, Finding) and fact.status == "past" and fact.key in denied
    }
    mentioned = [finding for finding in chart.own if finding.status in (*CURRENT, "past")]
    settled = {key for change in record.changes for key in change.keys}
    return [
        finding
        for finding in (*mentioned, *past.values())
        if recorded.isdisjoint({(finding.concept, finding.status), (finding.title, finding.status)})
        and finding_key(finding) not in settled
    ]


def other_people(state: State) -> list[Finding]:
    """They are left out of the record, but they can be the reason for the urgency."""
    return [
        finding
        for finding in state.chart.findings
        if finding.whose and finding.kind == "symptom" and finding.status in CURRENT
    ]


def unknown_signs(record: Record) -> list[Finding]:
    """Those to which the patient said "I do not know", and that nobody has settled since."""
    settled = {entry.concept for entry in record.profile.symptoms}
    return [
        finding
        for finding in record.state.confirmed_chart.own
        if finding.status == "unknown" and finding.concept not in settled
    ]


def with_whose(state: State, item: Item) -> Item:
    """Until we are told who the patient is, "my father" is triaged under the writer's name."""
    entry = item.entry
    if item.section != "symptoms" or state.roles.given("subject"):
        return item
    for fact in state.chart.facts:
        if isinstance(fact, Finding) and (fact.concept, fact.title) == (entry.concept, entry.item):
            return replace(item, entry=entry.model_copy(update={"relative": fact.whose}))
    return item


def key_denials(record: Record) -> list[Item]:
    """Fever, the danger signs of this patient's complaints, and what was denied in words."""
    state = record.state
    concepts = {
        question.concept_of(choice)
        for name in state.chart.chief_complaints
        for question in state.catalog.complaints[name].danger
        for choice in question.options
    }
    concepts |= {"fever", "fever_this_week"}
    concepts |= {finding.concept for finding in state.chart.own if finding.source == "text"}
    return [
        item
        for item in record.items_in("symptoms")
        if item.entry.status == "absent"
        and (item.entry.concept in concepts or item.entry.entered_by)
    ]


def empty_mark(record: Record, section: Section) -> str | None:
    """Why a list is empty, as `empty.<mark>` in the wording says it."""
    if mark := record.profile.sections.get(section):
        return mark
    if record.items_in(section):
        return None
    if record.survey.erased_at:
        return "erased"
    return "corrected" if section in record.profile.retracted else "not_asked"
