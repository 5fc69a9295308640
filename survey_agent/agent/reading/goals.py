"""The goals that a model says an answer has met. The patient confirms each, as an item."""

from collections.abc import Callable, Iterator, Sequence

from survey_agent.agent.proposal import Note
from survey_agent.agent.reading.quotes import visible
from survey_agent.conversation.answer_types import WORDS
from survey_agent.conversation.facts import STATED_READINGS, Finding, Value
from survey_agent.conversation.steps import Option, Step
from survey_agent.protocol.planning.agenda import APART, OpenQuestion, described_complaints
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.state.memory import earlier_answer
from survey_agent.protocol.steps.options import values_for
from survey_agent.protocol.steps.questions import question_step

ReadOption = Callable[[State, Step, str], Option | None]
"""Finds the option of a protocol's step that some words plainly name."""


def goal_and_option(note: Note) -> tuple[str, str]:
    goal, _, option = (note.answers or "").partition("=")
    return goal.strip(), option.strip()


def answered_values(state: State, goal: OpenQuestion, note: Note) -> list[Value]:
    """Empty if the note gives no answer that this goal takes."""
    step = question_step(state, goal)
    if takes_any_words(goal):
        words = visible(note.quote)
        values: Sequence[Value] = values_for(step.fills, words, words)
    elif option := _option(state, step, goal_and_option(note)[1]):
        values = [fact for fact in option.facts if isinstance(fact, Value)]
    else:
        values = ()
    if goal_and_option(note)[1] == "decline":  # It was skipped last time too: nothing to confirm.
        return list(values)
    name = (goal.placed.question.label or goal.placed.question.text)[state.opening.language]
    # With one complaint, nobody needs telling what has started.
    is_plain = not step.describes_item and len(described_complaints(state.chart)) < 2
    labels = {} if is_plain else {key: f"{name} ({about})" for key, about in goal.subjects}
    return [value.replace(label=labels.get(value.about or "", name)) for value in values]


def is_plain_answer(
    state: State, goal: OpenQuestion, note: Note, question: Step, read_option: ReadOption
) -> bool:
    """Whether it was asked, and the word lists too take the quote for that option.

    The protocol's own question would take such words with no confirmation.
    """
    if goal_and_option(note)[1] == "decline":
        return True
    step = question_step(state, goal)
    if goal.placed.id not in question.covers or step.expects != "choice" or len(goal.subjects) > 1:
        return False
    option = read_option(state, step, visible(note.quote))
    return option is not None and option.id == goal_and_option(note)[1]


def joined(values: Sequence[Value]) -> list[Value]:
    """Two quotes for one open goal are one answer. Of two options, the later holds."""
    by_key: dict[str, Value] = {}
    for value in values:
        earlier = by_key.get(value.key)
        is_quote = value.value == value.words
        if earlier and is_quote and earlier.value == earlier.words != value.words:
            words = f"{earlier.words}; {value.words}"
            by_key[value.key] = value.replace(value=words, words=words)
        else:
            by_key[value.key] = value
    return list(by_key.values())


def takes_any_words(goal: OpenQuestion) -> bool:
    return goal.placed.question.type in WORDS and goal.placed.role not in STATED_READINGS


def closed_lists(state: State, question: Step, items: Sequence[Finding]) -> Iterator[Value]:
    """The lists that a question covers are answered by their items, and open again without them."""
    for name in question.covers:
        placed = state.questions.get(name)
        if placed is None or placed.question.type != "list" or question.expects == "list":
            continue
        listed = [item for item in items if placed.question.lists(item) and item.status != "absent"]
        if listed:
            yield Value(name=name, value="some", words="", about=listed[0].key)


def _option(state: State, step: Step, option_id: str) -> Option | None:
    if step.expects == "list":
        # Of a list that has its items, all that is left to say is "no others".
        is_complete = option_id == "none" or (bool(step.already_listed) and not option_id)
        return next(iter(step.pressed(["none"])), None) if is_complete else None
    if step.expects not in ("choice", "boolean", "scale") or option_id == APART:
        return None
    if option_id == "decline" and earlier_answer(state, step.question_id or "") != "decline":
        return None
    return next((option for option in step.options if option.id == option_id), None)
