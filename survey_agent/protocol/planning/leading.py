"""Where a model has the lead: the section, its open goals, and what is left of its budget."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from survey_agent.conversation.events import Answered, Asked, Reply
from survey_agent.conversation.steps import Step
from survey_agent.protocol.definition.protocol import ProtocolQuestion
from survey_agent.protocol.definition.schema import Section
from survey_agent.protocol.planning.agenda import OpenQuestion, open_questions, priority_question
from survey_agent.protocol.state.answers import private_keys
from survey_agent.protocol.state.fold import State

_DECIDE_WHAT_FOLLOWS = ("changes", "ended", "complaint", "review")
"""Until one of these is answered, nobody knows which later questions apply."""


@dataclass(frozen=True)
class Lead:
    section: Section
    goals: list[OpenQuestion]
    """Those of later sections too, since one answer may cover several."""
    screens_left: int


def current_lead(state: State) -> Lead | None:
    """None while the next question is the protocol's, or needs no judgement."""
    if state.status != "active" or state.suspected or priority_question(state):
        return None
    questions = signs_first(list(open_questions(state)))
    if not questions:
        return None
    first = questions[0]
    goals = _goals_among(state, questions)
    for part in _parts(state):
        section = part[0].section
        has_first = any(placed is first.placed for placed in part)
        if has_first and first not in goals:
            return None
        if section.led_by_agent and _needs_judgement(state, part, goals):
            return Lead(section, goals, screens_left(state, section))
        if has_first:
            break
    return None


def open_goals(state: State) -> list[OpenQuestion]:
    """The questions that a model may cover in its own words, or find answered in a story."""
    return _goals_among(state, list(open_questions(state)))


def goals_named(goals: Sequence[OpenQuestion], names: Collection[str]) -> list[OpenQuestion]:
    """By their ids. "cough.onset" names that goal for one complaint alone."""
    named = []
    for goal in goals:
        some = tuple(one for one in goal.subjects if f"{one[0]}.{goal.placed.id}" in names)
        if goal.placed.id in names:
            named.append(goal)
        elif some:
            named.append(replace(goal, subjects=some))
    return named


def screens_left(state: State, section: Section) -> int:
    """The budget is what makes every interview end."""
    return (
        0 if state.model_is_done_with(section) else max(0, section.budget - _spent(state, section))
    )


def signs_first(questions: Sequence[OpenQuestion]) -> list[OpenQuestion]:
    """In a section that a model leads, the protocol asks for the signs before the model starts."""
    if not questions or not questions[0].placed.section.led_by_agent:
        return list(questions)
    part = _part_of(questions[0].placed)
    here = list(takewhile(lambda question: _part_of(question.placed) == part, questions))
    ordered = sorted(here, key=lambda question: not question.asks_for_findings)
    return [*ordered, *questions[len(here) :]]


def as_if_confirmed(state: State) -> State:
    """The state once the patient has said yes to every reading that waits for them."""
    for answer in state.unchecked:
        assert answer.event.check is not None
        step = Step(topic="", question="", confirms=answer.sequence)
        facts = answer.event.check.if_yes
        agreed = Answered(reply=Reply(step_id=""), facts=facts, confirms=answer.sequence)
        state = state.plus(Asked(step=step), agreed)
    return state


def _goals_among(state: State, questions: Sequence[OpenQuestion]) -> list[OpenQuestion]:
    private = private_keys(state.applicable_answers)
    scored = {name for score in state.protocol.scores.values() for name in score.sum}
    goals = []
    for question in questions:
        placed = question.placed
        if placed.question.type in _DECIDE_WHAT_FOLLOWS:
            break
        is_private = placed.is_private or any(key in private for key, _ in question.subjects)
        is_protocols_own = is_private or question.asks_for_findings or placed.question.action
        # A score holds only for its questions' own words.
        is_verbatim = placed.id in scored or placed.question.type == "display"
        if placed.section.led_by_agent and not is_protocols_own and not is_verbatim:
            goals.append(question)
    return goals


def _parts(state: State) -> Iterator[list[ProtocolQuestion]]:
    """Sections that follow each other under one title are one section to the patient."""
    for _, part in groupby(state.questions.values(), _part_of):
        yield list(part)


def _part_of(placed: ProtocolQuestion) -> object:
    return placed.section.title, placed.section.led_by_agent


def _needs_judgement(
    state: State, part: list[ProtocolQuestion], goals: Sequence[OpenQuestion]
) -> bool:
    section = part[0].section
    if not screens_left(state, section):
        return False
    ids = {placed.id for placed in part}
    own_goals = [goal for goal in goals if goal.placed.id in ids]
    if len(own_goals) > 1 or any(goal.placed.question.goal for goal in own_goals):
        return True
    # With so little left on the checklist, there must be a complaint or an answer to ask about.
    has_complaint = state.chart.chief_complaints and any(placed.complaint for placed in part)
    has_begun = _spent(state, section) > 0
    return bool(has_complaint or has_begun) and (bool(own_goals) or not _is_behind(state, part))


def _spent(state: State, section: Section) -> int:
    steps = (
        answer.step
        for answer in state.unretracted_answers
        if answer.event.facts or answer.event.check
    )
    return len({step.id for step in steps if step.model and step.section in section.title.values()})


def _is_behind(state: State, part: list[ProtocolQuestion]) -> bool:
    """Whether the protocol has gone on to later questions, as it does when a model fails."""
    ids = list(state.questions)
    later = ids[ids.index(part[-1].id) + 1 :]
    steps = (answer.step for answer in state.applicable_answers if answer.filled)
    return any(
        step.question_id in later and not step.model and step.confirms is None for step in steps
    )
