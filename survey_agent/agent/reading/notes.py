"""Turns a proposal's notes into events.

Notes on words that were just typed change the items that the patient is about to confirm. Notes on
a button, or on words that were read before, can only add a finding.
"""

from collections.abc import Iterator, Sequence

from fhir_bridge.vocabulary import concepts, lineage
from survey_agent.agent.guards.wording import WordingGuard
from survey_agent.agent.proposal import Note
from survey_agent.agent.reading.danger import is_danger
from survey_agent.agent.reading.findings import FindingMaker
from survey_agent.agent.reading.goals import (
    ReadOption,
    answered_values,
    closed_lists,
    goal_and_option,
    is_plain_answer,
    joined,
)
from survey_agent.agent.reading.items import (
    adds_something,
    left_over,
    merge_readings,
    no_less_urgent,
    with_complaints,
)
from survey_agent.agent.reading.quotes import is_within, overlap, quoted_answer, visible
from survey_agent.agent.reading.reactions import without_old_reactions
from survey_agent.agent.reading.readings import (
    new_reading,
    read_by_word_lists,
    with_unread_words,
    with_values,
)
from survey_agent.conversation.events import Noted
from survey_agent.conversation.facts import Finding, Value
from survey_agent.language.mentions import Reader
from survey_agent.protocol.planning.leading import as_if_confirmed, goals_named, open_goals
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.fold import State


class NoteReader:
    def __init__(
        self,
        state: State,
        unread: Sequence[Answer],
        reader: Reader,
        guard: WordingGuard,
        read_option: ReadOption,
        model: str,
    ) -> None:
        self.feedback: list[str] = []
        """What was dropped or changed, for the model."""
        self._state = state
        self._typed = [answer for answer in unread if answer.event.reply.text]
        self._reader = reader
        self._read_option = read_option
        self._model = model
        self._maker = FindingMaker(state, reader, guard, self.feedback)

    def read(self, notes: Sequence[Note], complaints: Sequence[str]) -> list[Noted]:
        sourced = list(self._with_sources(notes))
        chosen = [name for name in complaints if name in self._state.catalog.complaints]
        events = []
        for answer in self._typed:
            its_notes = [note for note, source in sourced if source is answer]
            events += self._reread(answer, its_notes, chosen if answer is self._typed[-1] else ())
        for note, source in sourced:
            if note.term and source not in self._typed:
                events += self._addition(note, source)
        return [*events, *self._answered_goals(sourced, events)]

    def _with_sources(self, notes: Sequence[Note]) -> Iterator[tuple[Note, Answer]]:
        for note in notes:
            words = visible(note.quote)
            typed = (answer for answer in self._typed if is_within(words, answer.event.reply.text))
            if source := next(typed, None) or quoted_answer(self._state, note.quote):
                if self._may_note(note, source):
                    yield note, source
            else:
                self.feedback.append("A note was dropped: its quote is not the patient's words.")

    def _may_note(self, note: Note, source: Answer) -> bool:
        """Where a survey asks for no facts, only a symptom of today counts. A goal does ask."""
        step = self._state.question_behind(source.step)
        is_symptom_now = note.kind == "symptom" and note.status in (None, "present")
        if step.extracts or is_symptom_now or not note.term:
            return True
        asked = filter(None, map(self._state.questions.get, (*step.covers, step.question_id or "")))
        return any(one.question.goal and one.question.extract is None for one in asked)

    def _reread(self, answer: Answer, notes: Sequence[Note], chosen: Sequence[str]) -> list[Noted]:
        state = self._state
        question = state.question_behind(answer.step)
        listed = read_by_word_lists(answer)
        known = [finding for finding in state.confirmed_chart.findings if finding not in listed]
        noted, misread = [], []
        for note in (note for note in notes if note.term):
            if note.status == "misread":
                concept = self._maker.concept(note, note.kind)
                misread.append(
                    Finding(kind=note.kind, words=note.quote, concept=concept, term=note.term)
                )
            elif (finding := self._maker.finding(note, answer)) and self._may_say(finding, known):
                noted.append(finding)

        # A carer's "my mother" is the patient, and the word lists' items keep that owner.
        alias = state.chart.patient_alias
        if alias and any(finding.whose == alias for finding in listed):
            noted = [one if one.whose else one.replace(whose=alias) for one in noted]
        if question.written_by_model:
            text = answer.event.reply.text
            listed = without_old_reactions(state, self._reader, text, listed, noted)
        items = merge_readings(state, listed, noted, misread)
        items = no_less_urgent(state.confirmed_chart, listed, items)
        pieces = left_over(items, is_read=bool(noted), is_free=question.written_by_model)
        # The answer to "What is the dose?" describes a medicine that is already listed.
        described = {about for _, about in question.fills} if question.describes_item else set()
        items = [
            item
            for item in items
            if item not in pieces and not (item.key in described and item.status == "present")
        ]
        is_story = question.expects == "complaint" or question.role == "menu"
        if not is_story:
            chosen = [name for name in chosen if name not in state.confirmed_chart.chief_complaints]
        items = with_complaints(state, items, chosen, is_story=is_story)
        self._report_changes([*noted, *(one.replace(status="absent") for one in misread)], items)
        closing = list(closed_lists(state, question, items))
        if question.written_by_model and question.expects != "list":
            items = [item for item in items if adds_something(item, known)]
        quotes = [note.quote for note in notes]
        reading = new_reading(state, answer, items, closing, quotes, chosen)
        if reading is None:
            return []
        reading = with_unread_words(reading, [piece.words for piece in pieces])
        return [Noted(answer=answer.sequence, model=self._model, reading=reading)]

    def _may_say(self, finding: Finding, known: Sequence[Finding]) -> bool:
        """Only the patient denies a danger sign, or takes back a symptom that they reported."""
        if finding.kind != "symptom" or finding.status == "present":
            return True
        is_reported = any(other.key == finding.key and other.status == "present" for other in known)
        return not is_reported and not (
            finding.status == "absent" and is_danger(self._state, finding.concept)
        )

    def _report_changes(self, noted: Sequence[Finding], items: Sequence[Finding]) -> None:
        statuses = {item.key: item.status for item in items}
        for finding in noted:
            status = statuses.get(finding.key, finding.status)
            if status != finding.status:
                self.feedback.append(
                    f"“{finding.term}” was shown as {status}: only the patient can change that."
                )
        if uncoded := [item.term for item in items if item.term and not item.concept]:
            self.feedback.append(f"Kept with no code, so no rule sees them: {'; '.join(uncoded)}.")

    def _addition(self, note: Note, source: Answer) -> list[Noted]:
        state = self._state
        # A protocol's button carries its own fact.
        is_typed = is_within(visible(note.quote), source.event.reply.text)
        is_own_button = source.step.written_by_model and source.step.expects != "list"
        if note.status in ("absent", "misread") or not (is_typed or is_own_button):
            return []
        finding = self._maker.finding(note, source)
        if finding is None or finding.status == "absent" or not self._is_new(finding, source):
            return []
        concept = concepts().get(finding.concept or "")
        name = finding.name or (concept.label(state.opening.language) if concept else None)
        name = name or (None if is_typed else finding.words)
        # Nobody confirms it before the review, so it answers no question about its course.
        finding = finding.replace(
            source="model", name=name, onset_days=None, severity=None, course=None
        )
        return [Noted(answer=source.sequence, model=self._model, findings=(finding,))]

    def _is_new(self, finding: Finding, source: Answer) -> bool:
        """Not if it is known, or the patient has seen it as an item and turned it down."""
        state = self._state
        shown = [*read_by_word_lists(source)]
        if source is not state.applicable_answers[-1]:
            for note in state.withdrawn_notes:
                check = note.reading.check if note.reading else None
                facts = (*note.findings, *(check.if_yes if check else ()))
                shown += (fact for fact in facts if isinstance(fact, Finding))
        removed = {key for answer in state.applicable_answers for key in answer.event.removed}
        if finding.key in removed or any(
            other.key == finding.key or overlap(other.words, finding.words) for other in shown
        ):
            return False
        return not any(
            other.key == finding.key or finding.concept in lineage(other.concept or "")
            for other in state.chart.findings
            if (other.kind, other.whose, other.status)
            == (finding.kind, finding.whose, finding.status)
        )

    def _answered_goals(
        self, sourced: Sequence[tuple[Note, Answer]], events: Sequence[Noted]
    ) -> list[Noted]:
        claims = [(note, source) for note, source in sourced if note.answers]
        state = self._state.plus(*events)
        if not claims or state.status != "active":
            return []
        confirmed = as_if_confirmed(state)
        goals = open_goals(confirmed)
        # They join the reading that waits for the patient, or else make one.
        target = state.unchecked[-1] if state.unchecked else state.applicable_answers[-1]
        offered = {
            fact.key
            for answer in state.applicable_answers
            if answer.event.check and answer not in state.unchecked
            for fact in answer.event.check.if_yes
        }
        values: list[Value] = []
        are_plain = True
        for note, source in claims:
            name, _ = goal_and_option(note)
            is_told = (
                is_within(visible(note.quote), source.event.reply.text)
                or source.step.written_by_model
            )
            named = goals_named(goals, [name])
            if not named or not is_told:
                continue
            answered = answered_values(confirmed, named[0], note)
            if not answered:
                self.feedback.append(f"The goal {name} is still open: that is none of its options.")
            are_plain &= source is target and is_plain_answer(
                confirmed, named[0], note, source.step, self._read_option
            )
            # What the patient has turned down is offered again only for new words.
            is_new = source in self._typed
            values += (value for value in answered if is_new or value.key not in offered)
        values = joined(values)
        check = target.event.check
        if not values or target.step.is_private or (check and check.topic != "confirm_mentions"):
            return []
        reading = with_values(target, values, are_plain=are_plain)
        return [Noted(answer=target.sequence, model=self._model, reading=reading)]
