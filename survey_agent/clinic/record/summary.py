"""The history that a model wrote, as far as it still stands, and the answers behind it."""

from survey_agent.clinic.record.current import Record
from survey_agent.clinic.record.reported import finding_key, findings_in
from survey_agent.conversation.events import Answered, Noted, Sentence
from survey_agent.conversation.facts import Value
from survey_agent.conversation.steps import Option
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.fold import State


def model_summary(record: Record) -> list[Sentence]:
    """The latest. A sentence goes when an answer that it cites is changed or corrected.

    No guard has read it for a diagnosis, so it is not for the patient.
    """
    state = record.state
    notes = [note for note in state.notes if note.summary]
    if not notes or record.is_for_patient:
        return []
    latest = notes[-1]
    outdated = _taken_back_since(state, latest) | _corrected_by_staff(record)
    standing = {answer.sequence for answer in state.applicable_answers} - outdated
    return [sentence for sentence in latest.summary if standing.issuperset(sentence.answers)]


def summary_sources(record: Record) -> list[Answer]:
    """Those that the summary cites, and those that no other part of the note holds."""
    state = record.state
    cited = {sequence for sentence in model_summary(record) for sequence in sentence.answers}
    return [
        answer
        for answer in state.applicable_answers
        if answer.sequence in cited or _has_words_of_its_own(answer)
    ]


def left_unticked(answer: Answer) -> list[Option]:
    """Without them, "None of these" would say nothing."""
    step, reply = answer.step, answer.event.reply
    if not (step.multiple and reply.selected) or step.expects == "complaint":
        return []
    return [
        option
        for option in step.options
        if not (option.exclusive or option.is_action or option.id in reply.selected)
    ]


def _has_words_of_its_own(answer: Answer) -> bool:
    """Whether it answers a model's question, with words that no value of the protocol's holds."""
    step, typed = answer.step, answer.event.reply.text
    if not step.written_by_model:
        return False
    values = [fact for fact in answer.event.facts if isinstance(fact, Value)]
    kept = [value for value in values if not value.from_model_question]
    if typed:  # What was read from them is seldom all that they say.
        return all(value.value != typed for value in kept)
    return not kept and step.expects != "list" and bool(answer.said)


def _taken_back_since(state: State, note: Noted) -> set[int]:
    """The answers that lost an item after the model had written, and their confirmations."""
    later = [answer for answer in state.applicable_answers if answer.sequence > note.answer]
    removed = {key for answer in later for key in answer.event.removed}
    disputed = {
        answer.event.confirms
        for answer in later
        if answer.event.reply.dropped or "no" in answer.event.reply.selected
    }
    changed = [
        answer
        for answer in state.applicable_answers
        if answer.sequence in disputed or not removed.isdisjoint(_keys_as_given(state, answer))
    ]
    return {part.sequence for answer in changed for part in state.with_confirmations(answer)}


def _keys_as_given(state: State, answer: Answer) -> set[str]:
    """From the events themselves, since the fold has taken out what was removed."""
    keys: set[str] = set()
    parts = {part.sequence for part in state.with_confirmations(answer)}
    for sequence, event in enumerate(state.events):
        if isinstance(event, Answered) and sequence in parts:
            keys.update(fact.key for fact in event.facts)
        elif isinstance(event, Noted) and event.answer in parts:
            keys.update(finding.key for finding in event.findings)
    return keys


def _corrected_by_staff(record: Record) -> set[int]:
    corrected = {key for change in record.changes for key in change.keys}
    return {
        answer.sequence
        for answer in record.state.applicable_answers
        if not corrected.isdisjoint(map(finding_key, findings_in(answer)))
    }
