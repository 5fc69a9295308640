"""Puts a model's items where the word lists' were, on the screen that the patient confirms."""

from collections.abc import Sequence

from fhir_bridge.vocabulary import concepts, lineage
from survey_agent.agent.reading.quotes import is_within, overlap
from survey_agent.conversation.events import Answered, Check, Reading
from survey_agent.conversation.facts import Fact, Finding, Remark, Value
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.state.identity import flag
from survey_agent.protocol.steps.items import is_item
from survey_agent.protocol.steps.options import values_for

_UNRECOGNISED = flag("unrecognised_complaint")


def read_by_word_lists(answer: Answer) -> list[Finding]:
    return [fact for fact in _proposed(answer) if isinstance(fact, Finding) and _is_typed(fact)]


def new_reading(
    state: State,
    answer: Answer,
    items: Sequence[Finding],
    closing: Sequence[Value],
    quotes: Sequence[str],
    complaints: Sequence[str],
) -> Reading | None:
    """None when the word lists' reading stands. `closing` closes the lists that it answers."""
    event, step = answer.event, answer.step
    if event.check and event.check.topic != "confirm_mentions":
        return None
    listed = read_by_word_lists(answer)
    is_plain_list = step.expects == "list" and not event.check and bool(event.facts)
    if is_plain_list and list(items) == listed:
        return None

    facts = [] if is_plain_list else list(event.facts)
    others = [fact for fact in _proposed(answer) if not _is_typed(fact)]
    others = [fact for fact in others if not _is_told_more_exactly(fact, items)]
    if_no = list(event.check.if_no) if event.check else []
    has_complaint = any(item.chief for item in items)
    # Whole stories are kept as the complaint when word lists find none in them.
    for story in [fact for fact in facts if _is_whole_story(fact, event)]:
        facts.remove(story)
        if has_complaint:
            if_no.append(story)
        else:
            facts.append(story.replace(complaints=tuple(complaints) or None))
    if has_complaint and complaints and _UNRECOGNISED in facts:
        facts.remove(_UNRECOGNISED)  # The model has placed it, so no body area is asked for.
        if_no.append(_UNRECOGNISED)
    aside = event.aside
    if not facts and not others and (answering := _answering(state, answer, items)):
        others, aside = answering, None

    if_yes = (*items, *others, *closing)
    remarks = _unexplained(event.remarks, quotes)
    if any(map(is_item, if_yes)):
        unread = _unexplained(event.check.remarks if event.check else (), quotes)
        check = Check(topic="confirm_mentions", if_yes=if_yes, if_no=tuple(if_no), remarks=unread)
        reading = Reading(facts=tuple(facts), remarks=remarks, check=check, aside=aside)
    elif others:
        return None  # With no item left there would be nothing to show, and no answer.
    else:
        reading = Reading(facts=(*facts, *closing, *if_no), remarks=remarks, aside=aside)
    return None if reading == _as_reading(event) else reading


def with_unread_words(reading: Reading, pieces: Sequence[str]) -> Reading:
    remarks = tuple(Remark(kind="unread", words=words) for words in pieces)
    if reading.check is None:
        return reading.replace(remarks=(*reading.remarks, *remarks))
    return reading.replace(check=reading.check.replace(remarks=(*reading.check.remarks, *remarks)))


def with_values(answer: Answer, values: Sequence[Value], *, are_plain: bool) -> Reading:
    """Plain ones get no screen of their own. The review shows them."""
    event = answer.event
    if are_plain and event.check is None:
        return _as_reading(event).replace(facts=(*event.facts, *values))
    check = event.check or Check(topic="confirm_mentions", if_yes=())
    answers_its_question = any(map(answer.step.is_filled_by, values))
    return _as_reading(event).replace(
        check=check.replace(if_yes=(*check.if_yes, *values)),
        aside=None if answers_its_question else event.aside,
    )


def _as_reading(event: Answered) -> Reading:
    return Reading(facts=event.facts, remarks=event.remarks, check=event.check, aside=event.aside)


def _proposed(answer: Answer) -> Sequence[Fact]:
    """A list of names that we know is taken with no confirmation, unless a model adds to it."""
    if answer.event.check:
        return answer.event.check.if_yes
    return answer.event.facts if answer.step.expects == "list" else ()


def _is_typed(fact: Fact) -> bool:
    return isinstance(fact, Finding) and fact.source == "text"


def _is_told_more_exactly(ticked: Fact, items: Sequence[Finding]) -> bool:
    """As when "Stroke" is ticked in the family history, and "my father had a stroke" is typed."""
    if not isinstance(ticked, Finding) or not ticked.in_family:
        return False
    name = concepts()[ticked.concept].label("en") if ticked.concept in concepts() else ""
    return any(
        ticked.concept in lineage(item.concept or "") or is_within(name, item.term or "")
        for item in items
        if item.in_family
    )


def _is_whole_story(fact: Fact, event: Answered) -> bool:
    is_uncoded = isinstance(fact, Finding) and fact.chief and fact.concept is None
    return is_uncoded and fact.words == event.reply.text


def _answering(state: State, answer: Answer, items: Sequence[Finding]) -> list[Fact]:
    """The values that close the question, where only the model saw that the words answer it."""
    step, text = answer.step, answer.event.reply.text
    placed = state.questions.get(step.question_id or "")
    if placed is None or answer.is_confirmation:
        return []
    if step.expects == "list" and any(map(placed.question.lists, items)):
        return list(values_for(step.fills, "some", text))
    if step.expects == "complaint" and any(item.chief for item in items):
        return list(values_for(step.fills, "some", text))
    if placed.question.symptom_picks and any(item.chief for item in items):
        menu = Value(name="menu", value=placed.question.symptom_picks, words=text)
        return [menu, Value(name="complaint", value="some", words=text)]
    return []


def _unexplained(remarks: Sequence[Remark], quotes: Sequence[str]) -> tuple[Remark, ...]:
    return tuple(
        remark
        for remark in remarks
        if remark.kind == "worry" or not any(overlap(remark.words, quote) for quote in quotes)
    )
