"""The clinician's note: plain text from the record's facts, with a model's summary marked."""

from collections.abc import Iterable, Iterator, Sequence

from fhir_bridge.profile import Section
from fhir_bridge.vocabulary import Language
from survey_agent.clinic.record import story
from survey_agent.clinic.record.current import Record
from survey_agent.clinic.record.own_answers import asked_sections, own_answers, score_lines
from survey_agent.clinic.record.reasons import other_reasons, reasons_for_urgency
from survey_agent.clinic.record.summary import left_unticked, model_summary, summary_sources
from survey_agent.clinic.record.wording import RecordWording, age_in_words
from survey_agent.protocol.state.answers import Answer

_CONTACT = ("case.phone", "case.email")


def clinical_note(record: Record, language: Language, conflicts: Sequence[str] = ()) -> str:
    """`conflicts` say where the EHR disagrees, for a note that does not go there."""
    wording = RecordWording(record, language)
    identity = wording.identity(record.profile)
    sources = summary_sources(record)
    blocks: list[Iterable[str]] = [
        _heading(wording, identity),
        _story(wording, sources),
        _summary(wording, sources),
        _urgency(wording),
        map(str, score_lines(wording)),
        map(str, own_answers(wording)),
        _lists(wording, "allergies", "medications"),
        _denials(wording),
        _lists(wording, "conditions", "procedures", "familyHistory"),
        (f"{label}: {value}" for label, value in wording.body_and_habits()),
        _side_remarks(wording, conflicts),
        _sources(wording, sources),
        _corrections(wording),
        (f"{wording.say(label)}: {identity[label]}" for label in _CONTACT if label in identity),
        _closing(wording),
    ]
    # Each fact keeps to one line, so that what a patient typed cannot pass for a heading.
    texts = ("\n".join(" ".join(line.split()) for line in block) for block in blocks)
    return "\n\n".join(filter(None, texts)) + "\n"


def _heading(wording: RecordWording, identity: dict[str, str]) -> Iterator[str]:
    protocol = wording.record.state.protocol
    yield protocol.title[wording.language] if protocol.is_form else wording.say("note.title")
    for label, value in identity.items():
        if label not in _CONTACT:
            yield f"{wording.say(label)}: {value}"
    if (age := wording.record.state.chart.age) is not None:
        yield f"{wording.say('case.age')}: {age_in_words(age, wording.language)}"


def _story(wording: RecordWording, sources: Sequence[Answer]) -> Iterator[str]:
    record, state = wording.record, wording.record.state
    complaint = ["; ".join(answer.said) for answer in story.complaint(state)]
    yield from _quotes(wording, "staff.complaint", complaint)
    symptoms = [item for item in record.items_in("symptoms") if item.entry.status != "absent"]
    if symptoms:
        yield f"{wording.say('section.symptoms')}:"
    for item in symptoms:
        yield f"- {wording.item_line(story.with_whose(state, item))}"
    yield from _quotes(wording, "case.worries", story.remarks(state, "worry"))
    yield from _quotes(wording, "note.wrote", story.patients_messages(state))
    unread = [answer.event.reply.text for answer in story.unread(state)]
    # What a model has read is quoted whole elsewhere in the note.
    told = [*story.complaint(state), *sources] if model_summary(record) else sources
    quoted = "\n".join(answer.event.reply.text for answer in told)
    remarks = [words for words in (*unread, *story.remarks(state, "unread")) if words not in quoted]
    yield from _quotes(wording, "case.remarks", remarks)


def _summary(wording: RecordWording, sources: Sequence[Answer]) -> Iterator[str]:
    numbers = {answer.sequence: number for number, answer in enumerate(sources, 1)}
    sentences = model_summary(wording.record)
    if sentences:
        yield f"{wording.say('summary_by_ai.title')}:"
    for sentence in sentences:
        cited = ", ".join(str(numbers[sequence]) for sequence in sentence.answers)
        yield f"- {sentence.text} [{cited}]"


def _sources(wording: RecordWording, sources: Sequence[Answer]) -> Iterator[str]:
    if sources:
        yield f"{wording.say('summary_by_ai.sources')}:"
    for number, answer in enumerate(sources, 1):
        mark = f" ({wording.say('mark.asked_by_model')})" if answer.step.written_by_model else ""
        line = f"[{number}] {answer.step.question}{mark} “{'; '.join(answer.said)}”"
        # A list's boxes are only examples, so one left unticked says little.
        others = () if answer.step.expects == "list" else left_unticked(answer)
        names = "; ".join(option.label for option in others)
        yield f"{line} {wording.say('case.unticked', names=names)}" if names else line


def _urgency(wording: RecordWording) -> Iterator[str]:
    record, say = wording.record, wording.say
    decision = record.decision
    if record.urgency:
        yield f"{say('staff.urgency')}: {say(f'urgency.{record.urgency}')}"
    if decision and decision.by:
        action = "did.changed" if decision.is_change else "did.confirmed"
        decided = say(action, name=decision.by, urgency=say(f"urgency.{decision.urgency}"))
        yield f"{decided} {decision.reason or ''}"
    if record.suggested and record.suggested != record.urgency:
        yield say("note.suggested", urgency=say(f"urgency.{record.suggested}"))
    yield from (f"- {reason}" for reason in reasons_for_urgency(wording))
    yield from _alerts(wording)


def _alerts(wording: RecordWording) -> Iterator[str]:
    complaint = [answer.event.reply.text for answer in story.complaint(wording.record.state)]
    for alert in wording.record.alerts:
        reasons = other_reasons(wording, alert)
        quotes = [f"“{words}”" for words in alert.words if words not in complaint]
        if alert.urgency != "emergency" and not alert.corrected_at:
            listed = reasons_for_urgency(wording)
            yield from (f"- {reason}" for reason in reasons if reason not in listed)
            yield wording.say("form.alerted")
            continue
        label = "staff.alert_corrected" if alert.corrected_at else "case.alert"
        yield from _row(wording, label, [*reasons, *quotes])
        yield from _row(wording, "case.phone", [alert.phone] if alert.phone else [])
        yield from _quotes(wording, "case.location", [alert.location] if alert.location else [])


def _lists(wording: RecordWording, *sections: Section) -> Iterator[str]:
    record = wording.record
    for section in asked_sections(record, *sections):
        mark = story.empty_mark(record, section)
        yield f"{wording.say(f'section.{section}')}: {wording.say(f'empty.{mark}') if mark else ''}"
        yield from (f"- {wording.item_line(item)}" for item in record.items_in(section))


def _denials(wording: RecordWording) -> Iterator[str]:
    record = wording.record
    unknown = [wording.finding_line(finding).name for finding in story.unknown_signs(record)]
    yield from _row(wording, "case.unknown", unknown)
    denials = [wording.line(item.entry).name for item in story.key_denials(record)]
    yield from _row(wording, "case.denied", denials)
    if others := sum(entry.status == "absent" for entry in record.profile.symptoms) - len(denials):
        yield wording.say("note.other_denials", n=others)


def _side_remarks(wording: RecordWording, conflicts: Sequence[str]) -> Iterator[str]:
    mentions = {
        "case.unrecorded": story.unrecorded(wording.record),
        "case.other_people": story.other_people(wording.record.state),
    }
    for label, findings in mentions.items():
        yield from _row(wording, label, [str(wording.finding_line(found)) for found in findings])
    for conflict in conflicts:
        yield from _row(wording, "case.conflicts", [conflict])


def _corrections(wording: RecordWording) -> Iterator[str]:
    if wording.record.changes:
        yield f"{wording.say('note.corrections')}:"
    for change in wording.record.changes:
        yield f"- {wording.change(change)}" + (f" ({change.reason})" if change.reason else "")


def _closing(wording: RecordWording) -> Iterator[str]:
    visit = wording.record.profile.visit
    yield wording.say("summary_by_ai.origin" if model_summary(wording.record) else "note.origin")
    if visit and not visit.finished:
        yield wording.say("note.unfinished")
    if visit and visit.model:
        yield f"{wording.say('case.model')}: {visit.model}"


def _row(wording: RecordWording, label: str, values: Sequence[str]) -> Iterator[str]:
    if values:
        yield f"{wording.say(label)}: {'; '.join(values)}"


def _quotes(wording: RecordWording, label: str, texts: Sequence[str]) -> Iterator[str]:
    return _row(wording, label, [f"“{text}”" for text in texts])
