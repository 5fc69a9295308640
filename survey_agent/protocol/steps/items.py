"""What was read from a patient's words, as items that they can check one by one."""

from collections.abc import Iterable, Iterator
from datetime import timedelta

from babel.dates import format_timedelta
from babel.numbers import get_decimal_symbol

from fhir_bridge.vocabulary import concepts
from survey_agent.content import locale_of
from survey_agent.conversation.facts import STATED_READINGS, Fact, Finding, Remark, Value
from survey_agent.conversation.steps import Item
from survey_agent.protocol.state.findings import with_spelling
from survey_agent.protocol.state.fold import State

_READING_NAMES = {name: reading for reading, name in STATED_READINGS.items()}
_KINDS_TO_NAME = ("allergy", "medication", "condition", "procedure")
"""Away from its question, "Penicillin" must say whether it is taken or not tolerated."""


def is_item(fact: Fact) -> bool:
    """The other facts only say which question was answered."""
    return isinstance(fact, Finding) or fact.name in _READING_NAMES or fact.label is not None


def items_for(
    state: State, told: Iterable[Fact | Remark], prefix: str, *, kind: str | None = None
) -> tuple[Item, ...]:
    """`kind` is that of the list that they stand in, which their labels need not repeat."""
    keys = {item.key: item for item in told}
    return tuple(
        Item(id=f"{prefix}{number}", label=describe(state, item, kind=kind), key=key)
        for number, (key, item) in enumerate(keys.items(), 1)
    )


def describe(state: State, told: Fact | Remark, *, kind: str | None = None) -> str:
    """What it was taken to mean, which is more than the words that it came from."""
    if isinstance(told, Remark):
        return state.say(f"item.{told.kind}", words=told.words)
    if isinstance(told, Value):
        reading = _READING_NAMES.get(told.name)
        label = f"{told.label}: {told.words}" if told.label else told.words
        if reading:
            label = _reading(state, reading, told)
        return f"{label} ({state.say(f'whose.{told.whose}')})" if told.whose else label
    label = _name(state, with_spelling(told, state.chart.values))
    if told.kind in _KINDS_TO_NAME and told.kind != kind:
        label = state.say(f"finding.{'in_family' if told.in_family else told.kind}", name=label)
    if told.status == "absent":
        label = state.say("item.absent", name=label)
    details = [detail for detail in _details(state, told, kind) if detail not in label]
    return f"{label} ({', '.join(details)})" if details else label


def concept_label(state: State, finding: Finding) -> str:
    concept = concepts().get(finding.concept or "")
    if concept:
        return concept.label(state.opening.language)
    return finding.name or finding.words


def _reading(state: State, reading: str, value: Value) -> str:
    point = get_decimal_symbol(locale_of(state.opening.language))
    return f"{state.say(f'reading.{reading}')}: {value.words.replace('.', point)}"


def _name(state: State, finding: Finding) -> str:
    """People know a medicine by the name on its box, so that comes first."""
    label = concept_label(state, finding)
    if finding.kind == "symptom" and finding.source == "text" and finding.details:
        return f"{label}: {finding.details}"
    if finding.kind != "medication" or finding.source == "button":
        return label
    is_named = label.casefold() in finding.words.casefold()
    return finding.words if is_named else f"{finding.words} [{label}]"


def _details(state: State, finding: Finding, kind: str | None) -> Iterator[str]:
    is_in_family_list = finding.in_family and finding.source == "button" and kind is not None
    is_patient = not finding.in_family and finding.whose == state.chart.patient_alias
    if finding.whose and not is_in_family_list and not is_patient:
        yield state.say(f"whose.{finding.whose}")
    if finding.status == "absent":
        return
    if finding.status == "past" and finding.kind == "medication":
        yield state.say("item.lapsed" if finding.lapsed else "item.stopped")
    elif finding.status != "present":
        yield state.say(f"finding.{finding.status}")
    elif finding.immediacy == "not_now":
        yield state.say("item.not_now")
    if finding.planned:
        yield state.say("item.planned")
    if finding.severity:
        yield state.say(f"item.severity.{finding.severity}")
    if finding.onset_days is not None:
        yield finding.onset_words or _onset(state, finding.onset_days)
    if finding.course:
        yield state.say(f"item.course.{finding.course}")
    yield from filter(None, (finding.dose, finding.reason, finding.reaction, finding.since))


def _onset(state: State, days: float) -> str:
    if days < 1:
        return state.say("item.began_today")
    locale = locale_of(state.opening.language)
    ago = format_timedelta(-timedelta(days=days), threshold=2, add_direction=True, locale=locale)
    return state.say("item.began", ago=ago)
