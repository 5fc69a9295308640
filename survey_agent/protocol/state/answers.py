"""A transcript's answers, and the facts that they give."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from survey_agent.conversation.caching import cached_property
from survey_agent.conversation.events import Answered, Asked, Event, Noted
from survey_agent.conversation.facts import (
    FEELS_WORSE,
    SPELLING,
    STATED_AGE,
    STATED_READINGS,
    Fact,
    Finding,
    Value,
)
from survey_agent.conversation.steps import Step
from survey_agent.protocol.state.amendments import amend_answer, amend_note
from survey_agent.protocol.state.findings import with_spelling

_MEASUREMENTS = ("weight", "height", "temperature")
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Answer:
    sequence: int
    step: Step
    event: Answered
    notes: tuple[Noted, ...]

    @cached_property
    def filled(self) -> list[Value]:
        """The values with which it closed its question."""
        return [fact for fact in self.event.facts if self.step.is_filled_by(fact)]

    @property
    def said(self) -> list[str]:
        """The labels of the buttons that were pressed, then what was typed."""
        reply = self.event.reply
        step = self.step
        labels = [option.label for option in step.pressed(reply.selected)]
        if reply.step_id != step.id:
            labels = []
        elif reply.dropped and self.is_confirmation and "no" not in reply.selected:
            labels = [item.label for item in step.items if item.id not in reply.dropped]
        return [*labels, reply.text] if reply.text else labels

    @property
    def has_free_words(self) -> bool:
        """Whether it says something about health that code may not have understood."""
        if self.step.written_by_model:
            return True
        words = _WORD.findall(self.event.reply.text)
        is_measurement = self.step.expects in _MEASUREMENTS and self.filled and len(words) <= 2
        return bool(words) and not self.step.is_private and not is_measurement

    @property
    def has_effect(self) -> bool:
        event = self.event
        return (
            bool(
                event.facts
                or event.check
                or event.reply.selected
                or event.removed
                or event.suspected
                or event.not_now
            )
            or self.is_confirmation
        )

    @property
    def reports_worse(self) -> bool:
        return any(fact.key == FEELS_WORSE for fact in self.event.facts)

    @property
    def is_unread_note(self) -> bool:
        """Whether the patient was told that staff will read it, since we could not."""
        event = self.event
        return event.aside == "unread" and not event.check

    @property
    def is_note_at_menu(self) -> bool:
        """No review need follow these steps, so nothing else would bring the words to staff."""
        is_menu = self.step.role == "menu" or self.step.expects == "appointments"
        return is_menu and self.is_unread_note

    @property
    def is_confirmation(self) -> bool:
        return self.event.confirms is not None

    @property
    def is_description(self) -> bool:
        """Whether it is about a complaint or an item, as an onset or a dose is."""
        return any(value.about for value in self.filled)

    @property
    def has_findings(self) -> bool:
        return any(isinstance(fact, Finding) for fact in self.event.facts)


def collect_answers(events: Sequence[Event], retracted: Collection[int]) -> list[Answer]:
    """Every answer ever given, with the step that was showing and the notes that still stand."""
    notes: dict[int, list[Noted]] = {}
    for sequence, event in enumerate(events):
        if isinstance(event, Noted) and sequence not in retracted:
            notes.setdefault(event.answer, []).append(event)
    answers: list[Answer] = []
    step = None
    for sequence, event in enumerate(events):
        if isinstance(event, Asked):
            step = event.step
        elif isinstance(event, Answered) and step:
            if (event.removed or event.not_now) and sequence not in retracted:
                answers = [_amended(answer, event) for answer in answers]
            its_notes = tuple(notes.get(sequence, ()))
            if _repeats_private_words(step, answers):
                step = step.replace(private=True)
            answers.append(Answer(sequence, step, _as_read(event, its_notes), its_notes))
    return answers


def private_keys(answers: Sequence[Answer]) -> set[str]:
    """The keys of the findings that were told at a private step."""
    return {
        fact.key
        for answer in answers
        if answer.event.reply.text or answer.step.private
        for fact in answer.event.facts
        if isinstance(fact, Finding) and answer.step.is_private
    }


def collect_facts(answers: Sequence[Answer], unconfirmed: Collection[int]) -> list[Fact]:
    """Oldest first. The answers in `unconfirmed` also give what was read from them."""
    facts: list[Fact] = []
    for answer in sorted(answers, key=_time_of_telling):
        if _says_none(answer):
            # The patient's own "none" outweighs what a model made of their earlier words.
            facts = [fact for fact in facts if not _is_models_note(fact, answer.step.kind)]
        facts += answer.event.facts
        check = answer.event.check
        if check and check.topic == "confirm_mentions" and answer.sequence in unconfirmed:
            facts += filter(_counts_before_confirmation, check.if_yes)
        for note in answer.notes:
            facts += note.findings
    spellings = {fact.name: fact for fact in facts if isinstance(fact, Value)}
    facts = [
        with_spelling(fact, spellings) if isinstance(fact, Finding) else fact for fact in facts
    ]
    # Today outweighs memory, in whichever order they came.
    return sorted(facts, key=lambda fact: not fact.remembered)


def _as_read(event: Answered, notes: Sequence[Noted]) -> Answered:
    readings = [note.reading for note in notes if note.reading]
    return event.replace(**dict(readings[-1])) if readings else event


def _repeats_private_words(step: Step, earlier: Sequence[Answer]) -> bool:
    """As a confirmation does, or a question about one item."""
    source = step.follows if step.confirms is None else step.confirms
    if source is not None:
        return any(answer.sequence == source and answer.step.is_private for answer in earlier)
    if step.describes_item or step.topic == "confirm_spelling":
        keys = {about or name.removeprefix(SPELLING) for name, about in step.fills}
        return not keys.isdisjoint(private_keys(earlier))
    return False


def _amended(answer: Answer, later: Answered) -> Answer:
    notes = tuple(amend_note(note, later) for note in answer.notes)
    return replace(answer, event=amend_answer(answer.event, later), notes=notes)


def _time_of_telling(answer: Answer) -> tuple[int, int]:
    """A confirmation dates from when the words were typed, so a button pressed between wins."""
    return answer.event.confirms or answer.sequence, answer.sequence


def _says_none(answer: Answer) -> bool:
    is_own_list = answer.step.kind is not None and not answer.step.whose
    return is_own_list and any(value.value == "none" for value in answer.filled)


def _is_models_note(fact: Fact, kind: str | None) -> bool:
    if not isinstance(fact, Finding):
        return False
    is_own = fact.kind == kind and fact.whose is None
    return is_own and fact.source == "model" and not fact.remembered


def _counts_before_confirmation(fact: Fact) -> bool:
    if isinstance(fact, Finding):
        return fact.status in ("present", "uncertain")
    return fact.name in (STATED_AGE, *STATED_READINGS.values())
