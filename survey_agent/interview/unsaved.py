"""Finds the danger in a reply from what is left of its transcript, in an outage or after one."""

import re
from collections.abc import Iterator
from contextlib import suppress

from survey_agent.conversation.events import Answered, Asked, Reply
from survey_agent.conversation.facts import ASKED_FOR_HELP, Fact, Finding, Value
from survey_agent.conversation.steps import Step
from survey_agent.interview import moves
from survey_agent.interview.emergencies import suspected_in
from survey_agent.interview.errors import ReplyError, StaleError
from survey_agent.interview.extraction import TextReaders, is_emergency
from survey_agent.interview.replies import read_turn
from survey_agent.protocol.definition.protocol import ProtocolQuestion
from survey_agent.protocol.definition.schema import Complaint
from survey_agent.protocol.state.danger import as_happening
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.state.identity import flag
from survey_agent.protocol.steps.cards import numbers, offline_emergency_card

_HELP = (flag(ASKED_FOR_HELP),)


def card_for(
    state: State, readers: TextReaders, reply: Reply | None, *, is_whole: bool
) -> Step | None:
    """No reply is a call for help.

    Unless `is_whole`, the transcript may stop short of the step, or be empty.
    """
    told = _with(state, _HELP) if reply is None else _told(state, readers, reply, is_whole=is_whole)
    # A crisis that is short of an emergency still needs its number, which a bare refusal lacks.
    needs_card = told.status == "emergency" or bool(_crises(told) - _crises(state))
    return offline_emergency_card(told) if needs_card else None


def is_for_lost_step(state: State, reply: Reply) -> bool:
    """Whether it names a step that the transcript lacks, as after a restore from a backup."""
    return bool(re.fullmatch(r"s[0-9]+", reply.step_id)) and not _has_shown(state, reply)


def answer_lost_step(
    state: State, seen: State | None, readers: TextReaders, reply: Reply
) -> Answered:
    """Raises StaleError unless it is an emergency. `seen` is the transcript in memory."""
    fullest = seen if seen and len(seen.events) > len(state.events) else state
    told = _told(fullest, readers, reply, is_whole=False)
    symptoms = tuple(
        finding
        for finding in told.chart.findings
        if (finding.kind, finding.status) == ("symptom", "present")
        and finding not in state.chart.findings
    )
    is_news = state.status != "emergency" or bool(symptoms)
    if told.status != "emergency" or not is_news:
        raise StaleError(state.say("error.lost", number=numbers(state).emergency))
    # What made them an emergency, such as an age, may be among the answers that were lost.
    facts = symptoms if is_emergency(state.chart, symptoms) else (*symptoms, *_HELP)
    return Answered(reply=reply, facts=facts)


def _crises(state: State) -> set[str]:
    rules = (ground.rule for ground in state.assessment.decisive)
    return {rule.id for rule in rules if rule and rule.crisis}


def _told(state: State, readers: TextReaders, reply: Reply, *, is_whole: bool) -> State:
    is_known = _has_shown(state, reply) or (is_whole and not is_for_lost_step(state, reply))
    if not is_known:
        return _without_the_step(state, readers, reply)
    with suppress(ReplyError):
        state = state.plus(*moves.change(state, readers, reply))
    if state.suspected:  # Nothing can be asked, so what may be danger counts as danger.
        return _with(state, tuple(map(as_happening, state.suspected.event.suspected)))
    return state


def _has_shown(state: State, reply: Reply) -> bool:
    steps = (event.step for event in state.events if isinstance(event, Asked))
    return any(step.id == reply.step_id for step in steps)


def _without_the_step(state: State, readers: TextReaders, reply: Reply) -> State:
    """A button counts as danger if it would be one at any question that offers it."""
    turn = read_turn(state, readers, reply, None)
    extracted = tuple(map(as_happening, (*turn.extracted, *suspected_in(turn))))
    for placed in _questions_that_offer(state, reply):
        facts = (*extracted, *_findings(placed, reply))
        if is_emergency(state.chart, facts):
            return _with(state, facts)
    if any(is_emergency(state.chart, (*extracted, *guess)) for guess in _guesses(state, reply)):
        # First aid for a guessed complaint could do harm, so the card gives the general advice.
        return _with(state, (*extracted, *_HELP))
    return _with(state, extracted)


def _guesses(state: State, reply: Reply) -> Iterator[tuple[Fact, ...]]:
    """What the buttons would mean under each complaint that brings their question."""
    for placed in _questions_that_offer(state, reply):
        for complaint in _complaints_behind(state, placed):
            name = placed.id if placed.complaint else f"{complaint.id}.{placed.id}"
            chief = Finding(kind="symptom", concept=complaint.concept, words="", chief=True)
            values = (
                Value(
                    name=name, value=choice.id if choice.value is None else choice.value, words=""
                )
                for choice in placed.question.options
                if choice.id in reply.selected
            )
            yield (chief, *_findings(placed, reply), *values)


def _questions_that_offer(state: State, reply: Reply) -> Iterator[ProtocolQuestion]:
    for placed in state.questions.values():
        if placed.question.type != "list" and any(
            choice.id in reply.selected for choice in placed.question.options
        ):
            yield placed


def _complaints_behind(state: State, placed: ProtocolQuestion) -> list[Complaint]:
    if placed.question.for_each == "complaint":
        return list(state.catalog.complaints.values())
    return [placed.complaint] if placed.complaint else []


def _findings(placed: ProtocolQuestion, reply: Reply) -> Iterator[Finding]:
    for choice in placed.question.options:
        if choice.id in reply.selected and (concept := placed.question.concept_of(choice)):
            yield Finding(kind="symptom", concept=concept, words="", status=choice.status)


def _with(state: State, facts: tuple[Fact, ...]) -> State:
    return state.plus(
        Asked(step=Step(topic="", question="")), Answered(reply=Reply(step_id=""), facts=facts)
    )
