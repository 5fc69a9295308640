"""The grammar of question conditions and urgency rules.

It has three values, so that unknown is never false.
"""

import operator
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any

from pydantic import PlainValidator

from survey_agent.conversation.caching import cached_property

FLAGS = (
    "can_send_code",
    "has_appointments",
    "signed_in",
    "returning",
    "invited",
    "unrecognised_complaint",
)
"""What the service knows without asking. Each is `no` until it is said to be `yes`."""

_COMPARISON = re.compile(r"([^\s<>=!]+)\s*(<=|>=|!=|=|<|>)\s*([\w.-]+)")
_ORDER: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(frozen=True)
class ConditionContext:
    """What a condition is judged against. Whatever is missing here is unknown."""

    findings: Mapping[str, bool]
    values: Mapping[str, Sequence[float | str]]
    terms: Mapping[str, "Node"]
    at_least: Mapping[str, float] = field(default_factory=dict)
    """The least that each unfinished score can come to."""
    sets: Collection[str] = ()
    """The names whose values are all of one answer, as the boxes of a multiple choice are."""

    @cached_property
    def names(self) -> set[str]:
        """The findings that are true, and the names that have a value."""
        told = (self.findings, self.values)
        return {*self.at_least, *(name for part in told for name, known in part.items() if known)}


@dataclass(frozen=True)
class Has:
    """A finding, or a named term."""

    name: str

    def judge(self, known: ConditionContext) -> bool | None:
        term = known.terms.get(self.name)
        return term.judge(known) if term else known.findings.get(self.name)


@dataclass(frozen=True)
class Compare:
    """A name can have several values, one for each complaint. It holds if it holds for any.

    `complaint != fever` is the exception: it means that fever is not among the complaints. So it
    is with a multiple choice.
    """

    name: str
    sign: str
    value: float | str

    def __str__(self) -> str:
        return (
            f"{self.name} {self.sign} {self.value:{'g' if isinstance(self.value, float) else ''}}"
        )

    def judge(self, known: ConditionContext) -> bool | None:
        values = known.values.get(self.name)
        if self.sign in _ORDER:
            return self._judge_order(values or (), known.at_least.get(self.name))
        if not values or (self.value != "unknown" and values.count("unknown") == len(values)):
            return None
        if self.sign == "=":
            return self.value in values
        if self.name == "complaint" or self.name in known.sets:
            return self.value not in values
        return any(value != self.value for value in values)

    def _judge_order(self, values: Sequence[float | str], least: float | None) -> bool | None:
        limit = float(self.value)
        if least is not None and (least > limit or self.sign in (">=", "<")):
            # A skipped question must not hide a score that is high without it.
            return self.sign in (">", ">=") if least >= limit else None
        verdict = None
        for value in values:
            if not isinstance(value, str) and (verdict := _ORDER[self.sign](value, limit)):
                break
        return verdict


@dataclass(frozen=True)
class All:
    parts: tuple["Node", ...]

    def judge(self, known: ConditionContext) -> bool | None:
        result: bool | None = True
        for part in self.parts:
            if (verdict := part.judge(known)) is None:
                result = None
            elif not verdict:
                return False
        return result


@dataclass(frozen=True)
class AnyOf:
    parts: tuple["Node", ...]

    def judge(self, known: ConditionContext) -> bool | None:
        result: bool | None = False
        for part in self.parts:
            if verdict := part.judge(known):
                return True
            if verdict is None:
                result = None
        return result


@dataclass(frozen=True)
class Not:
    part: "Node"

    def judge(self, known: ConditionContext) -> bool | None:
        verdict = self.part.judge(known)
        return None if verdict is None else not verdict


@dataclass(frozen=True)
class Unless:
    """Holds until its part is known to be true, so what is not yet asked excuses nothing."""

    part: "Node"

    def judge(self, known: ConditionContext) -> bool:
        return self.part.judge(known) is not True


Node = Has | Compare | All | AnyOf | Not | Unless
ALWAYS = All(())


def judge(node: Node, known: ConditionContext) -> bool | None:
    return node.judge(known)


def walk(node: Node, terms: Mapping[str, Node]) -> Iterator[Node]:
    """The node and everything in it, through named terms."""
    yield node
    match node:
        case Has(name) if name in terms:
            yield from walk(terms[name], {key: term for key, term in terms.items() if key != name})
        case Not(part) | Unless(part):
            yield from walk(part, terms)
        case All(parts) | AnyOf(parts):
            for part in parts:
                yield from walk(part, terms)


def renamed(node: Node, names: Mapping[str, str]) -> Node:
    """With other names in its comparisons."""
    match node:
        case Compare(name) if name in names:
            return replace(node, name=names[name])
        case Not(part) | Unless(part):
            return replace(node, part=renamed(part, names))
        case All(parts) | AnyOf(parts):
            return replace(node, parts=tuple(renamed(part, names) for part in parts))
    return node


def needs(node: Node, terms: Mapping[str, Node]) -> frozenset[str]:
    """Names of which at least one must be known for the condition to hold.

    It spares judging most rules.
    """
    match node:
        case Has(name) if name in terms:
            return needs(terms[name], terms)
        case Has(name) | Compare(name):
            return frozenset({name})
        case Not(part):
            return frozenset(
                leaf.name for leaf in walk(part, terms) if isinstance(leaf, Has | Compare)
            )
        case Unless():
            # It can hold with nothing known, and every chart knows its survey.
            return frozenset({"survey"})
        case AnyOf(parts):
            return frozenset().union(*(needs(part, terms) for part in parts))
        case All(parts):
            # Any part would do. Age is nearly always known, so it would spare nothing.
            return min(
                (needs(part, terms) for part in parts),
                key=lambda names: ("survey" in names, "age" in names, len(names)),
            )


def parse(source: Any) -> Node:
    """`fever`, `age < 0.25`, `{all: [...]}`, `{any: [...]}`, `{not: ...}`, `{unless: ...}`."""
    match source:
        case Has() | Compare() | All() | AnyOf() | Not() | Unless():
            return source
        case str() if re.fullmatch(r"[\w.]+", source):
            return Has(source)
        case str() if found := _COMPARISON.fullmatch(source):
            value = number_or_word(found[3])
            if found[2] in _ORDER and isinstance(value, str):
                raise ValueError(f"{source!r} compares with something that is not a number")
            return Compare(found[1], found[2], value)
        case {"all": [_, *_] as parts, **rest} if not rest:
            return All(tuple(map(parse, parts)))
        case {"any": [_, *_] as parts, **rest} if not rest:
            return AnyOf(tuple(map(parse, parts)))
        case {"not": part, **rest} if not rest:
            return Not(parse(part))
        case {"unless": part, **rest} if not rest:
            return Unless(parse(part))
    raise ValueError(
        f"{source!r} is not a finding, a comparison, or one of all, any, not and unless"
    )


def number_or_word(text: str) -> float | str:
    return float(text) if re.fullmatch(r"-?\d+(\.\d+)?", text) else text


Condition = Annotated[Node, PlainValidator(parse)]
