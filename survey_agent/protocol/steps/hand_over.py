"""The conversation with a member of staff."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from survey_agent.conversation.events import Answered, Asked, Learned, Noted
from survey_agent.conversation.facts import FEELS_WORSE, Value, rank_of
from survey_agent.conversation.steps import Passage, Step
from survey_agent.conversation.updates import HandedBack, HandedOver, StaffWrote
from survey_agent.protocol.state.advice import advised_outcome, clinicians_urgency
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.steps.cards import button, numbers, outcome_card
from survey_agent.protocol.steps.referral import case_status, feedback_links, progress, when


@dataclass(frozen=True)
class Message:
    staff_name: str | None
    text: str


def messages(state: State) -> Iterator[Message]:
    """All that either side wrote while the patient was with a person."""
    is_handed_over = False
    for event in state.events:
        match event:
            case Learned(news=HandedOver() | HandedBack() as news, reply=reply):
                is_handed_over = isinstance(news, HandedOver)
                if reply and reply.text:
                    yield Message(None, reply.text)
            case Learned(news=StaffWrote(name=name, text=text)):
                yield Message(name, text)
            case Answered(reply=reply) if is_handed_over and reply.text:
                yield Message(None, reply.text)
            case Answered(facts=(Value(name=name, words=words),)) if name == FEELS_WORSE:
                yield Message(None, words)


def conversation(state: State) -> tuple[Passage, ...]:
    return _passages(state, messages(state))


def staff_replies(state: State) -> tuple[Passage, ...]:
    return _passages(state, (message for message in messages(state) if message.staff_name))


def unseen_replies(state: State) -> list[Message]:
    """A reply has been seen once the patient has acted on a step that showed it."""
    if state.latest(StaffWrote) is None:
        return []
    replies: list[Message] = []
    shown_by_step: dict[str, int] = {}
    seen = 0
    for event in state.events:
        if isinstance(event, Asked):
            shown_by_step[event.step.id] = len(replies)
        elif isinstance(event, Learned) and isinstance(event.news, StaffWrote):
            replies.append(Message(event.news.name, event.news.text))
        elif not isinstance(event, Noted) and event.reply:
            seen = max(seen, shown_by_step.get(event.reply.step_id, 0))
    return replies[seen:]


def new_replies(state: State) -> tuple[Passage, ...]:
    return _passages(state, unseen_replies(state))


def shown_step(state: State) -> Step:
    """The open step with its messages. Were they stored in it, each step would repeat them all."""
    step = state.step
    if state.hand_over:
        passages = conversation(state)
    elif step.status == "active":
        passages = new_replies(state)
    else:
        passages = staff_replies(state)
    stored = set(step.passages)  # An earlier release did store them.
    added = tuple(passage for passage in passages if passage not in stored)
    if not added:
        return step
    if step.call:  # First aid stays in front.
        return step.replace(passages=(*step.passages, *added))
    return step.replace(passages=(*added, *step.passages))


def who_is_there(state: State) -> str:
    case = case_status(state)
    if case.opens:
        return state.say("hand_over.opens", when=when(state, case.opens))
    return state.say(f"hand_over.{case.duty}")


def hand_over_card(state: State, handed: HandedOver) -> Step:
    latest = next(
        update for update in reversed(state.updates) if isinstance(update, HandedOver | StaffWrote)
    )
    is_closed = case_status(state).closed
    hints = [state.say("hand_over.hint", number=numbers(state).emergency)]
    if is_closed:
        heading = state.say("care.closed")
    elif isinstance(latest, StaffWrote):
        heading = state.say("hand_over.replied")
    else:
        heading = state.say("hand_over.title")
        hints = [state.say(f"hand_over.because.{handed.cause}"), who_is_there(state), *hints]
    return Step(
        topic="hand_over",
        question=heading,
        hint=" ".join(hints),
        notices=_new_urgency(state),
        passages=(*progress(state), *_advice(state)),
        links=feedback_links(state),
        options=() if is_closed and state.confirmation else (button(state, "carry_on"),),
        expects="text",
        waiting=True,
    )


def with_wait_notice(state: State, card: Step) -> Step:
    """The emergency card, or a danger question, stays in front of someone who waits for staff."""
    if not state.hand_over:
        return card
    key = "hand_over.in_emergency" if state.status == "emergency" else "hand_over.meanwhile"
    notice = f"{state.say(key)} {who_is_there(state)}"
    return card.replace(notices=(*card.notices, notice), waiting=True)


def _new_urgency(state: State) -> tuple[str, ...]:
    """The advice stands below the conversation, where a change to it would be missed."""
    outcome = advised_outcome(state)
    confirmed = state.confirmation.event.outcome if state.confirmation else None
    if outcome and confirmed and rank_of(outcome.urgency) > rank_of(confirmed.urgency):
        return (outcome_card(state).question,)
    return ()


def _advice(state: State) -> tuple[Passage, ...]:
    if not ((state.confirmation and state.outcome) or clinicians_urgency(state)):
        return ()
    card = outcome_card(state)
    return (Passage(title=card.question, lines=(card.hint or "",)), *card.passages)


def _passages(state: State, shown: Iterable[Message]) -> tuple[Passage, ...]:
    return tuple(
        Passage(title=message.staff_name or state.say("hand_over.you"), lines=(message.text,))
        for message in shown
    )
