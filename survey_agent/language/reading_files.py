"""The shapes of the files in prompts/reading, and the check that they name only what exists."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PlainValidator

from fhir_bridge.vocabulary import concepts
from fhir_bridge.vocabulary.packs import KnownLanguage
from survey_agent.content import ContentError, Fault, fault_at, read_yaml
from survey_agent.language.cues import Cue, StoryCue

T = TypeVar("T")
Phrases = dict[KnownLanguage, list[str]]
Role = Literal["site", "sensation", "thing", "detail"]
VitalSign = Literal["blood_pressure", "pulse", "oxygen", "glucose"]
Term = tuple[str, ...]
"""Parts or concepts, any one of which will do."""

_TERM = r"\w+(?:\|\w+)*"
_GROUP = rf"{_TERM}(?: [+~] {_TERM})*"
_PATTERN = re.compile(
    rf"(?P<required>{_GROUP}(?: & {_GROUP})*)"
    rf"(?: & (?P<least>[1-9]) of (?P<clues>{_GROUP}(?:, {_GROUP})+))?"
    rf"(?: unless (?P<unless>{_TERM}))?"
    rf"(?: without (?P<without>{_TERM}))?"
)


@dataclass(frozen=True)
class Group:
    first: Term
    rest: tuple[tuple[str, Term], ...] = ()
    """Each further term, after the sign that says how it is tied to the first."""

    @property
    def terms(self) -> list[Term]:
        return [self.first, *(term for _, term in self.rest)]


@dataclass(frozen=True)
class Pattern:
    subject: Group
    company: tuple[Group, ...] = ()
    """What must be somewhere in the sentences around."""
    clues: tuple[Group, ...] = ()
    least_clues: int = 0
    """How many of the clues must be in the story."""
    unless: Term = ()
    """What must not be in the same clause."""
    without: Term = ()
    """What must not be in the sentences around."""

    @property
    def required_terms(self) -> list[Term]:
        return [term for group in (self.subject, *self.company) for term in group.terms]

    @property
    def terms(self) -> list[Term]:
        return [*self.required_terms, *(term for clue in self.clues for term in clue.terms)]


def _pattern(source: Any) -> Pattern:
    found = _PATTERN.fullmatch(" ".join(str(source).split()))
    if not found:
        raise ValueError(
            f"{source!r} is not terms joined by +, ~ or &, then an optional unless and without"
        )
    subject, *company = map(_group, found["required"].split("&"))
    return Pattern(
        subject=subject,
        company=tuple(company),
        clues=tuple(map(_group, found["clues"].split(","))) if found["clues"] else (),
        least_clues=int(found["least"] or 0),
        unless=_term(found["unless"]),
        without=_term(found["without"]),
    )


def _group(source: str) -> Group:
    first, *rest = source.split()
    return Group(_term(first), tuple(zip(rest[::2], map(_term, rest[1::2]), strict=True)))


def _term(source: str | None) -> Term:
    return tuple(source.split("|")) if source else ()


class _Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


Parts = dict[Annotated[str, Field(pattern=r"^[A-Z][A-Z_]*$")], Phrases]


class PartsFile(_Shape):
    role: Role
    parts: Parts


class Sign(_Shape):
    """More ways to say one concept than its names in the vocabulary."""

    patterns: list[Annotated[Pattern, PlainValidator(_pattern)]] = Field([], alias="recipes")
    phrases: Phrases = {}
    unless: list[str] = []


class Band(_Shape):
    concept: str
    least: float
    most: float


class Measure(_Shape):
    after: list[str] = []
    before: list[str] = []
    second: bool = False
    over: list[str] = []
    from_age: float = 0
    needs: list[str] = []
    unless: list[str] = []
    bands: list[Band]


class MeasuresFile(_Shape):
    fever: str
    measures: list[Measure]


class WordsFile(_Shape):
    common: Phrases
    often_misspelt: Phrases
    also_typed: dict[str, list[str]]
    diminutives: dict[str, list[str]]
    keep_accents: list[str]
    numbers: dict[float, Phrases]
    episodes: list[str]
    distress: dict[str, Phrases] = Field(alias="cries")
    distress_about_someone: dict[str, Phrases] = Field(alias="cries_about_someone")
    beside_distress: Phrases = Field(alias="beside_a_cry")


class Labels(_Shape):
    """The parts and concepts that name a vital sign."""

    after: list[str] = []
    before: list[str] = []


class StoryFile(_Shape):
    cues: dict[StoryCue, Phrases] = {}
    readings: dict[VitalSign, Labels] = {}
    over: list[str] = []
    critical: list[str] = []
    circumstances: list[str] = []
    events: list[str] = []
    similes: list[str] = []
    reactions: list[str] = []
    often_asked_for: list[str] = []
    kept_when_feared: list[str] = []
    numb_beside: list[str] = []
    areas: dict[str, str] = {}


class HintsFile(_Shape):
    """Looser ways to a danger sign, which are only ever worth a question."""

    parts: Parts = {}
    also: Parts = {}
    """More words for parts that the plain reading has."""
    signs: dict[str, Sign] = {}
    loosened: list[str] = []
    skipped: Phrases = {}
    misspelt: Phrases = {}


@dataclass(frozen=True)
class ReadingFiles:
    cues: dict[Cue, Phrases]
    parts: dict[str, Phrases]
    roles: dict[str, Role]
    signs: dict[str, Sign]
    measures: MeasuresFile
    words: WordsFile
    story: StoryFile
    hints: list[HintsFile]


def load_reading(folder: Path) -> ReadingFiles:
    part_files = _read_folder(folder / "parts", PartsFile)
    sign_files = _read_folder(folder / "signs", dict[str, Sign])
    hint_files = _read_folder(folder / "hints", HintsFile)
    story = folder / "story.yaml"
    files = ReadingFiles(
        cues=read_yaml(folder / "cues.yaml", dict[Cue, Phrases]),
        parts={
            name: phrases for file in part_files.values() for name, phrases in file.parts.items()
        },
        roles={name: file.role for file in part_files.values() for name in file.parts},
        signs={concept: sign for file in sign_files.values() for concept, sign in file.items()},
        measures=read_yaml(folder / "measures.yaml", MeasuresFile),
        words=read_yaml(folder / "words.yaml", WordsFile),
        story=read_yaml(story, StoryFile) if story.exists() else StoryFile(),
        hints=list(hint_files.values()),
    )

    known = {*concepts(), *files.parts, *Cue}
    faults = _unknown(_uses_in_lists(folder, files), known)
    for path, signs in sign_files.items():
        faults += _unknown(_uses_in_signs(path, (), signs), known)
    known_to_hints = known.union(StoryCue, *(file.parts for file in files.hints))
    for path, file in hint_files.items():
        faults += _unknown(_uses_in_signs(path, ("signs",), file.signs), known_to_hints)
        faults += _unknown(_uses(path, ("loosened",), file.loosened), known)
        faults += _unknown(((path, ("also", name), name) for name in file.also), known)

    part_names = {path: list(file.parts) for path, file in part_files.items()}
    hint_names = {path: list(file.parts) for path, file in hint_files.items()}
    faults += _repeats(part_names, ["parts"], set(Cue))
    faults += _repeats(hint_names, ["parts"], {*known, *StoryCue})
    faults += _repeats({path: list(file) for path, file in sign_files.items()}, [], set())
    if faults:
        raise ContentError(faults)
    return files


def _read_folder(folder: Path, shape: type[T]) -> dict[Path, T]:
    return {path: read_yaml(path, shape) for path in sorted(folder.glob("*.yaml"))}


_Place = tuple[str | int, ...]
_Use = tuple[Path, _Place, str]


def _unknown(uses: Iterable[_Use], known: set[str]) -> list[Fault]:
    return [
        fault_at(path, place, f"{name} is not a known {'part' if name.isupper() else 'concept'}")
        for path, place, name in uses
        if name not in known
    ]


def _uses(path: Path, place: _Place, names: Iterable[str]) -> Iterator[_Use]:
    return ((path, (*place, number), name) for number, name in enumerate(names))


def _uses_in_signs(path: Path, place: _Place, signs: dict[str, Sign]) -> Iterator[_Use]:
    for concept, sign in signs.items():
        yield path, (*place, concept), concept.lower()
        yield from _uses(path, (*place, concept, "unless"), sign.unless)
        for number, pattern in enumerate(sign.patterns):
            for term in (*pattern.terms, pattern.unless, pattern.without):
                yield from ((path, (*place, concept, "recipes", number), name) for name in term)


def _uses_in_lists(folder: Path, files: ReadingFiles) -> Iterator[_Use]:
    path = folder / "words.yaml"
    yield from _uses(path, ("episodes",), files.words.episodes)
    for name in files.words.distress:
        yield path, ("cries", name), name
    for name in files.words.distress_about_someone:
        yield path, ("cries_about_someone", name), name

    path = folder / "measures.yaml"
    yield path, ("fever",), files.measures.fever
    for number, measure in enumerate(files.measures.measures):
        names = [*measure.after, *measure.before, *measure.over, *measure.needs, *measure.unless]
        names += [band.concept for band in measure.bands]
        yield from ((path, ("measures", number), name) for name in names)

    path = folder / "story.yaml"
    keys = ("over", "critical", "circumstances", "events", "similes", "kept_when_feared")
    for key in (*keys, "numb_beside"):
        yield from _uses(path, (key,), getattr(files.story, key))
    for part, concept in files.story.areas.items():
        yield from ((path, ("areas", part), name) for name in (part, concept))
    for vital_sign, labels in files.story.readings.items():
        yield from _uses(path, ("readings", vital_sign, "after"), labels.after)
        yield from _uses(path, ("readings", vital_sign, "before"), labels.before)


def _repeats(names: dict[Path, list[str]], place: list[str], seen: set[str]) -> Iterator[Fault]:
    for path, in_file in names.items():
        yield from (
            fault_at(path, [*place, name], "is defined twice") for name in in_file if name in seen
        )
        seen.update(in_file)
