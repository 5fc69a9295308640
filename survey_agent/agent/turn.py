"""Judges what the models propose in one turn. Notes and urgency outlast a step that is refused."""

from dataclasses import dataclass, field

from survey_agent.agent.guards.steps import StepBuilder, told_by
from survey_agent.agent.guards.summary import checked_summary
from survey_agent.agent.guards.wording import GuardViolation, WordingGuard
from survey_agent.agent.proposal import Note, Proposal
from survey_agent.agent.reading.notes import NoteReader
from survey_agent.agent.reading.quotes import quoted_answer
from survey_agent.agent.results import ModelTask
from survey_agent.conversation.events import Noted
from survey_agent.conversation.facts import Finding, Urgency, rank_of
from survey_agent.conversation.steps import Step
from survey_agent.language.mentions import Reader
from survey_agent.protocol.planning.leading import Lead, as_if_confirmed, current_lead
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.fold import State

_LONGEST_ASIDE = 300
"""Of a reason or a hypothesis, in characters."""


@dataclass
class ModelTurn:
    state: State
    task: ModelTask
    reader: Reader
    guard: WordingGuard
    steps: StepBuilder
    step: Step | None = None
    is_emergency: bool = False
    _proposed_notes: list[Note] = field(default_factory=list)
    _readings: list[Noted] = field(default_factory=list)
    _complaints: list[str] = field(default_factory=list)
    _raised: Noted | None = None
    _closing: Noted | None = None
    _is_settled: bool = False

    @property
    def notes(self) -> list[Noted]:
        """The events to store."""
        return [*self._readings, *filter(None, (self._raised, self._closing))]

    def take(self, proposal: Proposal, model: str) -> GuardViolation | None:
        """Says why the model should try again, if it should."""
        if self.is_emergency:
            return None
        feedback = self._read(proposal, model)
        state = self.state.plus(*self.notes)
        # An emergency must not wait for the model to get its question right.
        self.is_emergency = state.status == "emergency"
        # Of two calls in one reply, the second gives only notes and urgency.
        if self._is_settled or state.status != "active":
            self._is_settled = True
            return None

        confirmed = as_if_confirmed(state)
        lead = current_lead(confirmed) if self.task.lead else None
        verdict = self._checked_step(confirmed, lead, proposal) if lead else None
        if isinstance(verdict, GuardViolation):
            return verdict
        self.step = verdict.replace(model=model) if verdict else None
        if proposal.question and self.task.lead and not lead:
            feedback.append("Your question was not shown: the server had to ask something first.")
        if self._raised and not self._raised.reason:
            feedback.append("You gave an urgency with no reason. Give it again, with the reason.")
        self._finish(state, lead, proposal, model, feedback)
        return None

    def reopen(self) -> None:
        """Leaves the turn to the next model. What was noted stays."""
        self.step, self._closing, self._is_settled = None, None, False

    def _read(self, proposal: Proposal, model: str) -> list[str]:
        """A retry often leaves out the notes, so those of every proposal count."""
        renewed = set(map(_topic, proposal.notes))
        earlier = (note for note in self._proposed_notes if _topic(note) not in renewed)
        self._proposed_notes = [*earlier, *proposal.notes]
        self._complaints = proposal.complaints or self._complaints
        reader = NoteReader(
            self.state, self.task.unread, self.reader, self.guard, self.steps.read_option, model
        )
        self._readings = reader.read(self._proposed_notes, self._complaints)
        self._raise_urgency(proposal, model)
        return reader.feedback

    def _raise_urgency(self, proposal: Proposal, model: str) -> None:
        state = self.state
        urgency: Urgency | None = proposal.urgency
        # Once the patient has called a model's alarm a mistake, only new words can raise another.
        if urgency == "emergency" and state.withdrawn_notes and not _says_something_new(state):
            urgency = "urgent"
        if rank_of(urgency) <= rank_of(self._raised.urgency if self._raised else "self_care"):
            return
        cause = state.applicable_answers[-1] if urgency == "emergency" else _last_report(state)
        reason = _one_line(proposal.reason)
        self._raised = Noted(answer=cause.sequence, model=model, urgency=urgency, reason=reason)

    def _checked_step(
        self, confirmed: State, lead: Lead, proposal: Proposal
    ) -> Step | GuardViolation | None:
        if any(not quoted_answer(self.state, note.quote) for note in proposal.notes):
            reason = (
                "Each note's quote must be the patient's exact words. Leave out any other note."
            )
            return GuardViolation("quote", reason)
        if proposal.done and not proposal.question:
            return None
        return self.steps.build(confirmed, lead, proposal)

    def _finish(
        self, state: State, lead: Lead | None, proposal: Proposal, model: str, feedback: list[str]
    ) -> None:
        acknowledgement = proposal.acknowledgement or None
        if acknowledgement:
            # Not worth a retry. It goes whole, since its other sentences may lean on the bad one.
            language, told = state.opening.language, told_by(state)
            violations = self.guard.violations("", (), language, acknowledgement, told)
            if violation := next(violations, None):
                feedback.append(f"Your acknowledgement was not shown. {violation.reason}")
                acknowledgement = None
        summary, dropped = checked_summary(state, proposal.summary)
        # A question that was proposed with a reading is shown once the reading is confirmed.
        answer = state.unchecked[-1] if state.unchecked else state.applicable_answers[-1]
        noted = Noted(
            answer=answer.sequence,
            model=model,
            acknowledgement=acknowledgement,
            considering=_one_line(proposal.considering),
            next_step=self.step if state.unchecked else None,
            done=self._finished_sections(lead) if proposal.done and not self.step else (),
            summary=summary,
            feedback=(*feedback, *dropped),
        )
        if noted != Noted(answer=answer.sequence, model=model):
            self._closing = noted
        self._is_settled = True

    def _finished_sections(self, lead: Lead | None) -> tuple[str, ...]:
        """The model saw the goals of later sections too, and covered them or left them."""
        lead = lead or self.task.lead
        if lead is None:
            return ()
        sections = [lead.section, *(goal.placed.section for goal in lead.goals)]
        titles = [section.title[self.state.opening.language] for section in sections]
        steps = (answer.step for answer in self.state.applicable_answers)
        titles += (step.section for step in steps if step.model and step.section)
        return tuple(dict.fromkeys(titles))


def _topic(note: Note) -> tuple[object, ...]:
    return note.kind, note.term or note.quote, note.whose, note.answers


def _says_something_new(state: State) -> bool:
    *earlier, latest = state.all_answers
    is_same_tap = not latest.event.reply.text and any(
        (answer.step.question, answer.said) == (latest.step.question, latest.said)
        for answer in earlier
    )
    return latest.has_free_words and not is_same_tap


def _last_report(state: State) -> Answer:
    """A raised urgency goes with its answer, and "None of these" cannot have caused it."""
    answers = state.applicable_answers
    for answer in reversed(answers):
        findings = (fact for fact in answer.event.facts if isinstance(fact, Finding))
        if answer.has_free_words or any(finding.status == "present" for finding in findings):
            return answer
    return answers[-1]


def _one_line(text: str | None) -> str | None:
    printable = "".join(filter(str.isprintable, " ".join((text or "").split())))
    return printable[:_LONGEST_ASIDE] or None
