"""Holds an answer to the limits of an imported form that no answer type knows."""

from survey_agent.conversation.events import Answered
from survey_agent.interview.answering.stories import aside
from survey_agent.interview.errors import InvalidReplyError
from survey_agent.interview.turn import Turn
from survey_agent.protocol.forms.answers import given_answers
from survey_agent.protocol.forms.limits import Objection, objection
from survey_agent.protocol.state.form_answers import given_at


def within_the_forms_limits(turn: Turn, answered: Answered) -> Answered:
    """Raises InvalidReplyError, unless the words tell of something that must not be lost."""
    found = _objection(turn, answered)
    if found is None:
        return answered
    if turn.extracted:
        return aside(turn)
    sentence, values = found
    raise InvalidReplyError(turn.state.say(sentence, **values))


def _objection(turn: Turn, answered: Answered) -> Objection | None:
    state = turn.state
    form = state.protocol.form
    if not (form and (before := state.chart.filled)):
        return None
    facts = [*answered.facts, *(answered.check.if_yes if answered.check else ())]
    after = state.chart.plus(facts)
    if after.filled and set(after.filled.empty_groups) - set(before.empty_groups):
        return "form.group_required", {}
    # A model's question may answer several items.
    for fact in facts:
        placed = state.questions.get(fact.key)
        item = form.by_link_id.get(placed.topic) if placed and placed.is_own else None
        if placed and item:
            answers = given_answers(item, given_at(placed, after.values))
            if found := objection(item, [answer for _, answer in answers]):
                return found
    return None
