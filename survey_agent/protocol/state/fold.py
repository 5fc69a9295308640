"""The fold: from a transcript to the answers that count, the chart, the urgency and the status."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from survey_agent.conversation.caching import cached_property
from survey_agent.conversation.events import (
    Answered,
    Asked,
    Cause,
    Event,
    Learned,
    Noted,
    Opening,
    Reply,
    Retracted,
)
from survey_agent.conversation.facts import Outcome, Remark, highest, rank_of
from survey_agent.conversation.steps import Status, Step
from survey_agent.conversation.updates import HandedBack, HandedOver, Switched, Update
from survey_agent.protocol.definition.catalog import Catalog
from survey_agent.protocol.definition.protocol import Protocol, ProtocolQuestion
from survey_agent.protocol.definition.schema import Rule, Section
from survey_agent.protocol.state.answers import Answer, collect_answers, collect_facts
from survey_agent.protocol.state.chart import Chart
from survey_agent.protocol.state.identity import Identity, identify, without_asking
from survey_agent.protocol.state.roles import Roles
from survey_agent.protocol.state.triage import Assessment, assess

U = TypeVar("U")


@dataclass(frozen=True)
class State:
    """Immutable. Each property is worked out from the events when it is first needed."""

    catalog: Catalog
    opening: Opening
    events: Sequence[Event]

    def plus(self, *events: Event) -> "State":
        opening = self.opening
        for event in events:
            if isinstance(event, Learned) and isinstance(event.news, Switched):
                opening = opening.model_copy(update={"language": event.news.language})
        longer = State(self.catalog, opening, (*self.events, *events))
        if all(isinstance(event, Asked) for event in events):
            # Asking changes no answer, so all that was worked out still holds.
            vars(longer).update(vars(self) | {"events": longer.events})
        return longer

    def say(self, key: str, /, **values: object) -> str:
        return self.catalog.say(key, self.opening.language, **values)

    @property
    def protocol(self) -> Protocol:
        return self.catalog.protocols[self.opening.protocol]

    @property
    def questions(self) -> dict[str, ProtocolQuestion]:
        return self.protocol.questions

    # Where the conversation stands.

    @property
    def step(self) -> Step:
        """The last thing that the patient was shown."""
        return next(event.step for event in reversed(self.events) if isinstance(event, Asked))

    @property
    def needs_step(self) -> bool:
        return not self.events or not isinstance(self.events[-1], Asked)

    @property
    def this_turn(self) -> Sequence[Event]:
        """What has happened since the patient was last shown a step."""
        for sequence in reversed(range(len(self.events))):
            if isinstance(self.events[sequence], Asked):
                return self.events[sequence + 1 :]
        return self.events

    @property
    def last_move(self) -> Answered | Retracted | None:
        for event in reversed(self.events):
            if isinstance(event, Answered | Retracted):
                return event
        return None

    def has_taken(self, reply: Reply) -> bool:
        """Whether this very reply came before, even if it was taken back since."""
        if not (reply.selected or reply.text or reply.dropped or reply.second_text):
            return False
        moves = (event for event in self.events if not isinstance(event, Asked | Noted))
        return any(reply.repeats(move.reply) for move in moves)

    def is_open(self, step_id: str) -> bool:
        """Whether a reply to it is in time.

        An update puts a step up again under a new id, and must not cost the patient an answer.
        """
        if self.needs_step:
            return False
        current = self.step
        for event in reversed(self.events):
            if isinstance(event, Asked):
                if (event.step.topic, event.step.fills) != (current.topic, current.fills):
                    return False
                if event.step.id == step_id:
                    return True
            elif not isinstance(event, Learned) or event.reply:
                return False
        return False

    # What was learned from outside the conversation.

    @cached_property
    def updates(self) -> list[Update]:
        return [event.news for event in self.events if isinstance(event, Learned)]

    def latest(self, kind: type[U]) -> U | None:
        for update in reversed(self.updates):
            if isinstance(update, kind):
                return update
        return None

    def learned_this_turn(self, kind: type[U]) -> list[U]:
        updates = (event.news for event in self.this_turn if isinstance(event, Learned))
        return [update for update in updates if isinstance(update, kind)]

    @cached_property
    def identity(self) -> Identity:
        return identify(self.updates, self.chart.facts)

    @property
    def hand_over(self) -> HandedOver | None:
        """Set while the patient is waiting for a person, or talking to one."""
        for update in reversed(self.updates):
            if isinstance(update, HandedOver):
                return update
            if isinstance(update, HandedBack):
                break
        return None

    # The answers.

    @cached_property
    def all_answers(self) -> list[Answer]:
        return collect_answers(self.events, self._retracted)

    @cached_property
    def unretracted_answers(self) -> list[Answer]:
        return [answer for answer in self.all_answers if answer.sequence not in self._retracted]

    @cached_property
    def applicable_answers(self) -> list[Answer]:
        """Those that were not taken back, and whose question still applies."""
        if self.confirmation:
            later = range(self.confirmation.sequence, len(self.events))
            counted = {*(self.confirmation.event.sealed or ()), *later}
        else:
            counted = self._enabled_in_form(self._justified())
        return [answer for answer in self.unretracted_answers if answer.sequence in counted]

    @cached_property
    def unchecked(self) -> list[Answer]:
        """Answers that wait for the patient to confirm how they were read."""
        answers = self.applicable_answers
        return [answer for answer in answers if answer.sequence in self._unconfirmed]

    @cached_property
    def suspected(self) -> Answer | None:
        """The answer that suggests danger, until the patient says whether it is happening now."""
        answers = self.applicable_answers
        settled = {
            answer.step.follows for answer in answers if answer.event.facts or answer.event.not_now
        }
        for answer in reversed(answers):
            if answer.event.suspected and answer.sequence not in settled:
                return answer
        return None

    @property
    def remarks(self) -> list[Remark]:
        """Worries, and words that nobody understood. Unconfirmed ones count, so none is lost."""
        remarks: list[Remark] = []
        for answer in self.applicable_answers:
            check = answer.event.check if answer.sequence in self._unconfirmed else None
            remarks += (*answer.event.remarks, *(check.remarks if check else ()))
        return list(dict.fromkeys(remarks))

    @cached_property
    def confirmation(self) -> Answer | None:
        """The answer that confirmed the review."""
        for answer in self.unretracted_answers:
            if answer.event.sealed is not None:
                return answer
        return None

    @property
    def has_later_reports(self) -> bool:
        """Whether something was reported after the review was confirmed."""
        if self.confirmation is None:
            return False
        return any(
            answer.event.facts or answer.event.check or answer.notes
            for answer in self.applicable_answers
            if answer.sequence > self.confirmation.sequence
        )

    @property
    def undone(self) -> Answer | None:
        """The answer that the last move took away, if that was Back or "by mistake"."""
        move = self.last_move
        if isinstance(move, Retracted) and move.cause in ("back", "mistake") and move.answers:
            return self.answer_at(move.answers[0])
        return None

    @property
    def rejected(self) -> Answer | None:
        """The answer whose reading was just turned down, which leaves its question open."""
        move = self.last_move
        if not isinstance(move, Answered) or move.confirms is None or move.facts or move.check:
            return None
        return self.answer_at(move.confirms)

    @property
    def emergency_answers(self) -> list[Answer]:
        """In an emergency: the latest answer that reported danger, and what was typed after it."""
        answers = self.unretracted_answers
        for index in reversed(range(len(answers))):
            if answers[index].step.status != "emergency" or answers[index].has_findings:
                return answers[index:]
        return answers

    @property
    def danger_report(self) -> Answer | None:
        """In an emergency: the answer that told of it, even if it took a "yes" to give the card."""
        cause = next(iter(self.emergency_answers), None)
        earlier = self.answer_at(cause.step.follows or 0) if cause else None
        if (
            cause
            and earlier
            and cause.event.facts in (option.facts for option in cause.step.options)
        ):
            return earlier
        return cause

    @property
    def false_alarms(self) -> set[str]:
        """The texts that gave the emergency card, and were taken back."""
        texts = set()
        for answer in self.all_answers:
            if answer.sequence in self._retracted:
                later = (
                    event for event in self.events[answer.sequence :] if isinstance(event, Asked)
                )
                if (asked := next(later, None)) and asked.step.status == "emergency":
                    texts.add(answer.event.reply.text)
        return texts

    @cached_property
    def notes(self) -> list[Noted]:
        """What models made of the answers that count."""
        return [note for answer in self.applicable_answers for note in answer.notes]

    def model_is_done_with(self, section: Section) -> bool:
        """Not if the patient corrected the reading that it said so with."""
        titles = section.title.values()
        finished = {note.answer for note in self.notes if not set(note.done).isdisjoint(titles)}
        for answer in self.applicable_answers if finished else ():
            if answer.event.confirms is not None and not answer.event.reply.agrees:
                finished.discard(answer.event.confirms)
        return bool(finished)

    @property
    def withdrawn_notes(self) -> list[Noted]:
        events = (self.events[sequence] for sequence in sorted(self._retracted))
        return [event for event in events if isinstance(event, Noted)]

    def answer_at(self, sequence: int) -> Answer | None:
        return next((answer for answer in self.all_answers if answer.sequence == sequence), None)

    def question_behind(self, step: Step) -> Step:
        """The step itself, or for a confirmation, the question whose answer it checks."""
        while step.confirms is not None and (answer := self.answer_at(step.confirms)):
            step = answer.step
        return step

    def with_confirmations(self, answer: Answer) -> list[Answer]:
        """The answer, its confirmation, and that of any words which were added there."""
        chain = [answer]
        for later in self.applicable_answers:
            if later.event.confirms == chain[-1].sequence:
                chain.append(later)
        return chain

    # What the answers mean.

    @cached_property
    def chart(self) -> Chart:
        """For triage. What is read counts at once, since danger cannot wait for a confirmation."""
        return self._chart(self.applicable_answers, self._unconfirmed)

    @cached_property
    def confirmed_chart(self) -> Chart:
        """For the record."""
        if self.status == "emergency":
            return self.chart
        return self._chart(self.applicable_answers, unconfirmed=set())

    @property
    def roles(self) -> Roles:
        return self.chart.roles

    @property
    def uses_model(self) -> bool:
        has_prompt = self.protocol.prompt is not None
        return self.opening.ai_offered and has_prompt and self.roles.allows_model

    @cached_property
    def assessment(self) -> Assessment:
        answers = self.applicable_answers
        raised = [note.urgency for note in self.notes if note.urgency]
        # What is told after the review gets no interview, so it cannot be called mild.
        has_unread_text = any(map(_may_hide_a_symptom, answers)) or self.has_later_reports
        return assess(
            self.chart, raised_to=highest(raised) if raised else None, unread_text=has_unread_text
        )

    @cached_property
    def alert_rules(self) -> list[Rule]:
        """Those that call staff, and let the survey go on."""
        rules = (ground.rule for ground in self.assessment.grounds)
        return [rule for rule in rules if rule and rule.alert]

    @cached_property
    def status(self) -> Status:
        # A change of content must not turn a confirmed survey into an emergency.
        is_being_triaged = self.confirmation is None or self.has_later_reports
        if is_being_triaged and self.assessment.urgency == "emergency":
            return "emergency"
        if self.hand_over:
            return "handed_off"
        if self.confirmation:
            return "completed"
        return "declined" if self.roles.refused_consent else "active"

    @property
    def outcome(self) -> Outcome | None:
        """Known at the end, or as soon as it is urgent: the patient may leave before the end."""
        if self.status == "emergency":
            return self.assessment.outcome
        if self.confirmation:
            confirmed = self.confirmation.event.outcome
            later = self.assessment.outcome if self.has_later_reports else None
            outcomes = [outcome for outcome in (confirmed, later) if outcome]
            return max(outcomes, key=lambda outcome: rank_of(outcome.urgency), default=None)
        # Nobody is asked to confirm a reading while they wait for a person.
        is_sure = self.status == "handed_off" or (self.status == "active" and not self.unchecked)
        return self.assessment.outcome if is_sure and self.assessment.urgency == "urgent" else None

    def dismissal(self, cause: Cause, reply: Reply) -> Retracted:
        """Takes back the emergency, with whatever a model noted in that turn."""
        answers = [answer.sequence for answer in self.emergency_answers]
        since = range(min(answers, default=0), len(self.events))
        notes = [sequence for sequence in since if isinstance(self.events[sequence], Noted)]
        return Retracted(answers=(*answers, *notes), cause=cause, reply=reply)

    @cached_property
    def _retracted(self) -> set[int]:
        retractions = (event for event in self.events if isinstance(event, Retracted))
        return {sequence for retraction in retractions for sequence in retraction.answers}

    @cached_property
    def _unconfirmed(self) -> set[int]:
        answers = self.unretracted_answers
        confirmed = {answer.event.confirms for answer in answers}
        return {answer.sequence for answer in answers if answer.event.check} - confirmed

    def _justified(self) -> set[int]:
        """The sequence numbers of the answers whose condition still holds.

        An answer is in doubt only if one before it was taken back since, or if it describes an
        item that may have been removed.
        """
        in_doubt: set[int] = set()
        for sequence, event in enumerate(self.events):
            if isinstance(event, Retracted) and event.answers:
                in_doubt.update(range(min(event.answers), sequence))
        answers = self.unretracted_answers
        if any(answer.event.removed for answer in answers):
            in_doubt.update(answer.sequence for answer in answers if answer.is_description)
        justified = {answer.sequence for answer in answers} - in_doubt
        # Each round admits the answers that those before it justify.
        while doubtful := [answer for answer in answers if answer.sequence not in justified]:
            counted = [answer for answer in answers if answer.sequence in justified]
            chart = self._chart(counted, self._unconfirmed)
            admitted = [answer for answer in doubtful if self._applies(answer, chart, justified)]
            if not admitted:
                break
            justified.update(answer.sequence for answer in admitted)
        return justified

    def _enabled_in_form(self, justified: set[int]) -> set[int]:
        """An imported form judges all its items at once, since a later answer may disable one."""
        if self.protocol.form is None:
            return justified
        answers = [answer for answer in self.unretracted_answers if answer.sequence in justified]
        filled = self._chart(answers, self._unconfirmed).filled
        due = set(filled.due if filled else ())
        disabled: set[int] = set()
        for answer in answers:
            placed = self.questions.get(answer.filled[0].name) if answer.filled else None
            if placed and self._is_imported(placed) and placed.question.id not in due:
                disabled.add(answer.sequence)
        return justified - disabled

    def _is_imported(self, placed: ProtocolQuestion) -> bool:
        return placed.is_own and self.protocol.form is not None

    def _applies(self, answer: Answer, chart: Chart, justified: set[int]) -> bool:
        if answer.is_confirmation and answer.event.confirms not in justified:
            return False
        if answer.step.follows is not None and answer.step.follows not in justified:
            return False
        if not answer.filled:
            return True
        # An answer to a question that the clinic has since removed still counts.
        placed = self.questions.get(answer.step.question_id or "")
        if placed and not self._is_imported(placed) and not chart.holds(placed.when):
            return False
        # "No others" is not "none at all" once the story that named the first ones is changed.
        adds_nothing = answer.filled[0].value == "none"
        if adds_nothing and not chart.subjects.issuperset(answer.step.already_listed):
            return False
        return any(value.about in chart.subjects for value in answer.filled)

    def _chart(self, answers: Sequence[Answer], unconfirmed: set[int]) -> Chart:
        facts = collect_facts(answers, unconfirmed)
        return Chart(self.catalog, self.opening, [*without_asking(self.updates, facts), *facts])


def retraction(answers: Sequence[Answer], cause: Cause, reply: Reply) -> Retracted:
    return Retracted(answers=tuple(answer.sequence for answer in answers), cause=cause, reply=reply)


def _may_hide_a_symptom(answer: Answer) -> bool:
    """Among the health questions, even a question that we could not answer may describe one."""
    aside = answer.event.aside
    return aside == "unread" or (aside == "question" and not answer.step.is_private)
