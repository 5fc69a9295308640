"""Recognises an emergency in a reply, and takes the replies to the emergency card."""

from survey_agent.conversation.events import Answered, Asked, Event, Reply, Retracted
from survey_agent.conversation.facts import Fact, Finding, Value
from survey_agent.conversation.steps import DANGER_NOW, Step
from survey_agent.interview.answering.answers import read_reply
from survey_agent.interview.errors import InvalidReplyError
from survey_agent.interview.extraction import is_emergency
from survey_agent.interview.replies import LONGEST_TEXT, read_turn
from survey_agent.interview.turn import Turn
from survey_agent.language.values.contacts import read_own_phone
from survey_agent.protocol.state.danger import as_a_childs, assess_as_happening, suspected_danger
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.steps.cards import EMERGENCY_LOCATION, EMERGENCY_PHONE, IN_THE_PAST


def danger_in(turn: Turn, *, is_open: bool) -> tuple[Fact, ...]:
    """The facts of a reply that is an emergency whatever else is true of it, or nothing."""
    state, reply = turn.state, turn.reply
    step = _step_with_id(state, reply.step_id)
    ticked = _ticked(step, reply) if step else ()
    if turn.extracted and is_emergency(state.chart, turn.extracted):
        return (*ticked, *turn.extracted)
    # A sign that is ticked in a stale tab, or beside a request, would otherwise go unread.
    # A repeat of a tap is not a new sign.
    if step is None or state.has_taken(reply):
        return ()
    if step.topic == DANGER_NOW and not is_open:
        return _said_to_be_happening(turn, step)
    if step.expects != "signs":
        return ()
    actions = {option.id for option in turn.step.options if option.is_action}
    would_go_unread = not is_open or not actions.isdisjoint(reply.selected)
    return ticked if would_go_unread and is_emergency(state.chart, ticked) else ()


def during_emergency(turn: Turn) -> list[Event]:
    state, reply = turn.state, turn.reply
    if adds_danger(turn):
        facts = (*turn.extracted, *_location_and_phone(state, reply.text))
        return [Answered(reply=reply, facts=facts)]
    if reply.text and not reply.selected:
        return [Answered(reply=reply, facts=_location_and_phone(state, reply.text))]
    if reply.selected not in [(option.id,) for option in turn.step.options]:
        raise InvalidReplyError(state.say("error.whereabouts"))
    dismissal = state.dismissal("mistake", reply)
    if reply.selected == (IN_THE_PAST,):
        return [dismissal, *_read_as_history(turn, dismissal)]
    return [dismissal]


def adds_danger(turn: Turn) -> bool:
    """The card is showing already, so nothing is asked first."""
    if not turn.extracted:
        return False
    background = turn.state.chart.only_background()
    return assess_as_happening(background, turn.extracted).urgency == "emergency"


def suspected_in(turn: Turn) -> tuple[Fact, ...]:
    if not (facts := (*turn.extracted, *turn.hints, *turn.read_from_buttons)):
        return ()
    chart = turn.state.chart
    return suspected_danger(chart, facts) or suspected_danger(chart, as_a_childs(chart, facts))


def _read_as_history(turn: Turn, dismissal: Retracted) -> list[Event]:
    """Takes the answer that gave the card again, without its symptoms."""
    state = turn.state
    cause = state.emergency_answers[0]
    asked = Asked(step=cause.step.again(len(state.events) + 1))
    reply = cause.event.reply.replace(step_id=asked.step.id)
    state = state.plus(dismissal, asked)
    retold = read_turn(state, turn.readers, reply, asked.step, is_history=True)
    try:
        return [asked, read_reply(retold)]
    except InvalidReplyError:
        return []


def _step_with_id(state: State, step_id: str) -> Step | None:
    for event in reversed(state.events):
        if isinstance(event, Asked) and event.step.id == step_id:
            return event.step
    return None


def _ticked(step: Step, reply: Reply) -> tuple[Fact, ...]:
    return tuple(
        fact
        for option in step.pressed(reply.selected)
        if not option.exclusive
        for fact in option.facts
        if isinstance(fact, Finding)
    )


def _said_to_be_happening(turn: Turn, step: Step) -> tuple[Fact, ...]:
    """A "yes" counts however late it comes: it may be taking back a "no"."""
    pressed = step.pressed(turn.reply.selected or (turn.intent or "",))
    return tuple(fact for option in pressed for fact in option.facts)


def _location_and_phone(state: State, text: str) -> tuple[Value, ...]:
    """A second message adds to the first: the address may come after the phone number."""
    earlier = state.chart.values.get(EMERGENCY_LOCATION)
    location = f"{earlier.words}\n{text}" if earlier else text
    phone = read_own_phone(text, state.opening.country, state.opening.language)
    contacts = {
        EMERGENCY_LOCATION: location[-LONGEST_TEXT:],
        EMERGENCY_PHONE: phone.number if phone else None,
    }
    return tuple(
        Value(name=name, value=words, words=words) for name, words in contacts.items() if words
    )
