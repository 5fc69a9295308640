"""Reads the patient's word on what we understood: which items stay, and what they add."""

from collections.abc import Sequence

from survey_agent.conversation.events import Answered, Check, Event
from survey_agent.conversation.facts import Fact, Finding, Remark
from survey_agent.conversation.steps import Option
from survey_agent.interview.answering.stories import aside, reading
from survey_agent.interview.errors import InvalidReplyError
from survey_agent.interview.turn import Turn
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.danger import is_inferred
from survey_agent.protocol.state.fold import State, retraction
from survey_agent.protocol.steps.items import is_item
from survey_agent.protocol.steps.review import told_with


def confirm_items(turn: Turn, chosen: Option, *, has_text: bool) -> Answered:
    """The reply to the screen that shows a reading."""
    step = turn.step
    earlier = turn.state.answer_at(step.confirms or 0)
    assert earlier is not None
    check = earlier.event.check
    assert check is not None
    dropped = _dropped_keys(turn)
    if chosen.id == "no":
        # With some items marked it may mean those alone, or all. So the rest are shown again.
        rest = _without(check, dropped)
        if dropped and not has_text and any(map(is_item, rest.if_yes)):
            return Answered(reply=turn.reply, confirms=step.confirms, check=rest)
        dropped = {item.key for item in step.items}
    rest = _without(check, dropped)
    kept = list(map(_confirmed, rest.if_yes))
    answered = Answered(reply=turn.reply, confirms=step.confirms, remarks=rest.remarks)

    has_items = any(map(is_item, kept))
    # Whoever is left with no complaint still came for something: the words that we misread.
    in_own_words = () if _has_complaint(kept) else check.if_no
    if has_text:
        answered = _with_addition(turn, answered, check.replace(if_no=in_own_words))
    if answered.check:
        return answered.replace(facts=tuple(kept) if has_items else ())
    if not has_items:
        return answered.replace(facts=check.if_no)
    return answered.replace(facts=(*kept, *filter(_is_complaint, in_own_words)))


def deny_danger(turn: Turn, answered: Answered) -> Answered:
    """Their "no" to "Is this happening now?"."""
    earlier = turn.state.answer_at(turn.step.follows or 0)
    suspects = earlier.event.suspected if earlier else ()
    return answered.replace(not_now=tuple(fact.key for fact in suspects if is_inferred(fact)))


def remove_items(turn: Turn) -> list[Event]:
    """At the review. A list or a complaint that is left with nothing is asked again."""
    state, reply = turn.state, turn.reply
    removed = _dropped_keys(turn)
    emptied = []
    for answer in state.applicable_answers:
        if not _is_emptied(state, answer, removed):
            continue
        has_other_items = any(item.key not in removed for item in told_with(state, answer))
        if has_other_items or answer.step.expects not in ("list", "complaint"):
            # A medicine that was named in the story stays, and only the question is opened.
            removed |= _closing_names(answer)
        else:
            emptied.append(answer)
    answered = aside(turn) if reply.text else Answered(reply=reply)
    events: list[Event] = [answered.replace(removed=tuple(sorted(removed)))]
    if emptied:
        events.append(retraction(emptied, "change", reply))
    return events


def _dropped_keys(turn: Turn) -> set[str]:
    keys = {item.id: item.key for item in turn.step.items}
    if not keys.keys() >= set(turn.reply.dropped):
        raise InvalidReplyError(turn.state.say("error.option"))
    return {keys[item_id] for item_id in turn.reply.dropped}


def _without(check: Check, dropped: set[str]) -> Check:
    return check.replace(
        if_yes=tuple(fact for fact in check.if_yes if fact.key not in dropped),
        remarks=tuple(remark for remark in check.remarks if remark.key not in dropped),
    )


def _confirmed(fact: Fact) -> Fact:
    is_inferred = isinstance(fact, Finding) and fact.immediacy == "inferred"
    return fact.replace(immediacy="stated") if is_inferred else fact


def _with_addition(turn: Turn, answered: Answered, first: Check) -> Answered:
    """More words are read as an answer to the same question, and are confirmed in their turn."""
    question, text = turn.question, turn.reply.text
    if turn.off_topic or not turn.extracted:
        if question.expects == "complaint" and not turn.off_topic:
            unread = Remark(kind="unread", words=text)
            return answered.replace(remarks=(*answered.remarks, unread))
        return answered.replace(aside=aside(turn).aside)
    closing = [fact for fact in first.if_yes if not is_item(fact)]
    if question.kind:
        check = Check(topic="confirm_mentions", if_yes=(*turn.extracted, *closing))
        return answered.replace(check=check)
    return answered.replace(check=reading(turn, [*turn.extracted, *closing], first.if_no))


def _has_complaint(facts: Sequence[Fact]) -> bool:
    return any(map(_is_complaint, facts))


def _is_complaint(fact: Fact) -> bool:
    return isinstance(fact, Finding) and fact.chief and fact.status in ("present", "uncertain")


def _is_emptied(state: State, answer: Answer, removed: set[str]) -> bool:
    """Whether this is a list or a complaint, and all that it asked for is being removed."""
    if answer.is_confirmation:
        return False
    findings = [item for item in told_with(state, answer) if isinstance(item, Finding)]
    if answer.step.expects == "list":
        asked_for = [finding for finding in findings if finding.kind == answer.step.kind]
    elif _tells_complaint(state, answer):
        asked_for = [finding for finding in findings if finding.chief]
    else:
        return False
    return bool(asked_for) and all(finding.key in removed for finding in asked_for)


def _tells_complaint(state: State, answer: Answer) -> bool:
    """It may have been typed at the menu."""
    facts = (fact for part in state.with_confirmations(answer) for fact in part.event.facts)
    return any(fact.key == "complaint" for fact in facts)


def _closing_names(answer: Answer) -> set[str]:
    if answer.step.expects == "list":
        return {name for name, _ in answer.step.fills}
    return {"complaint", "unrecognised_complaint", "body_area"}
