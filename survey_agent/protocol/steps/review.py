"""Answers as the patient reads them back."""

from collections.abc import Iterator, Sequence

from survey_agent.conversation.facts import SPELLING, Fact, Finding, Remark, Value
from survey_agent.conversation.roles import SIGNING_IN
from survey_agent.conversation.steps import Row, Step
from survey_agent.conversation.updates import Demographics
from survey_agent.language.values.contacts import phone_in_groups
from survey_agent.protocol.definition.protocol import ProtocolQuestion
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.state.roles import FAMILY_NAME
from survey_agent.protocol.steps.items import is_item, items_for
from survey_agent.protocol.steps.names import family_name_row
from survey_agent.protocol.steps.rewording import step_as_now_read, words_as_now_read

CHANGE_PHONE = "change_phone"
"""The action that asks for a number in place of the EHR's."""

_HAS_ITEMS = ("list", "complaint")
_NOT_SHOWN = ("consent", *SIGNING_IN, FAMILY_NAME)


def review_rows(state: State) -> tuple[Row, ...]:
    """In the protocol's order, so that a changed answer keeps its place."""
    places = {name: index for index, name in enumerate(state.questions)}
    placed_rows: list[tuple[int, Row]] = []
    place = 0
    for answer in state.applicable_answers:
        if answer.is_confirmation:
            continue  # It is shown with the answer that it confirms.
        place = places.get(answer.step.question_id or "", place)
        placed_rows += ((place, row) for row in _rows(state, answer))
    phone = state.protocol.by_role.get("phone")
    if phone and (row := _held_phone_row(state, phone)):
        placed_rows.append((places[phone.id], row))
    return tuple(row for _, row in sorted(placed_rows, key=lambda placed: placed[0]))


def told_with(state: State, answer: Answer) -> list[Fact | Remark]:
    """The items of an answer and of its confirmations. Ticked signs are changed, not removed."""
    told: list[Fact | Remark] = []
    for part in state.with_confirmations(answer):
        if part.is_confirmation or part.step.expects in _HAS_ITEMS:
            told += (fact for fact in part.event.facts if is_item(fact))
        else:  # What a model took from the words, with no confirmation.
            told += (fact for fact in part.event.facts if isinstance(fact, Value) and fact.label)
        told += part.event.remarks
    return told


def _held_phone_row(state: State, placed: ProtocolQuestion) -> Row | None:
    """The EHR's number was not asked for, and staff will ring it."""
    held, phone = state.latest(Demographics), state.roles.given("phone")
    if not (held and phone) or phone.value != held.phone or phone.remembered:
        return None
    was_asked = any(
        answer.filled for answer in state.applicable_answers if answer.step.role == "phone"
    )
    if was_asked or not state.chart.holds(placed.when):
        return None
    label = (placed.question.label or placed.question.text)[state.opening.language]
    return Row(label=label, answer=phone_in_groups(phone.words), action=CHANGE_PHONE)


def _rows(state: State, answer: Answer) -> Iterator[Row]:
    step = step_as_now_read(state, answer)
    parts = state.with_confirmations(answer)
    told = told_with(state, answer)
    is_answered = any(part.filled for part in parts)
    if told and step.expects in _HAS_ITEMS and is_answered:
        yield _items_row(state, answer, step.label or step.question, told)
    else:
        yield from _answer_rows(state, answer, step, parts)
        if told:
            yield _items_row(state, answer, state.say("review.also"), told)
    for part in parts:
        if part.event.aside and not (part.event.check and part.event.check.remarks):
            yield Row(label=state.say("review.note"), answer=part.event.reply.text)
    noted: list[Finding] = [
        finding for part in parts for note in part.notes for finding in note.findings
    ]
    if noted:
        yield _items_row(state, answer, state.say("review.noted"), noted, prefix="noted")


def _answer_rows(state: State, answer: Answer, step: Step, parts: list[Answer]) -> Iterator[Row]:
    values = [value for part in parts for value in part.filled]
    if not values or values[0].name in _NOT_SHOWN or values[0].name.startswith(SPELLING):
        return
    if step.expects == "display":
        return
    words = "; ".join(
        dict.fromkeys(words_as_now_read(state, answer, step, value) for value in values)
    )
    if values[0].value == "decline":
        words = state.say("review.skipped")
    yield Row(label=step.label or step.question, answer=words, step_id=step.id)
    is_patients_name = step.role == ("subject_name" if state.roles.for_another else "name")
    if is_patients_name and (row := family_name_row(state)):
        yield row


def _items_row(
    state: State,
    answer: Answer,
    label: str,
    told: Sequence[Fact | Remark],
    prefix: str = "item",
) -> Row:
    step = answer.step
    items = items_for(state, told, f"{prefix}_{answer.sequence}_", kind=step.kind)
    is_its_answer = any(part.filled for part in state.with_confirmations(answer))
    return Row(
        label=label,
        answer="; ".join(item.label for item in items),
        items=items,
        step_id=step.id if is_its_answer else None,
    )
