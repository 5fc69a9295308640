"""The first step in reading a list: gives each word or phrase its role."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from fhir_bridge.terminology.matcher import match
from fhir_bridge.vocabulary import Concept, Kind, Language
from fhir_bridge.vocabulary.packs import language_by_alphabet
from survey_agent.language.answers.doses import DOSING, without_name_digits
from survey_agent.language.answers.phrasebook import (
    MARK,
    NUMBER,
    WORD,
    Match,
    Phrasebook,
    Span,
    longest_spans,
)
from survey_agent.language.answers.tokens import Token, tokenize

Joiner = Literal["line", "but", "and", "bracket", "dash", "comma", "nothing"]
"""What stands before a part. Of several, the first in this list counts."""

VERBS = ("taking", "stopped", "cannot", "needed", "tolerated", "allergy", "switch", "planned")
RELATIVES = (
    *("parents", "mother", "father", "sibling", "child"),
    *("grandparent", "partner", "relative", "other"),
)
_NAME = "<name>"
# A phrase that is in several lists takes the role of the first.
_ROLES = {
    "running_out": "continues",
    "ran_out": "stopped",
    "not_started": "cannot",
    **{name: name for name in ("and", "but", "needed", "cannot", "tolerated", "stopped")},
    **{name: name for name in ("replaced", "switch", "the_rest", "planned", "date")},
    **dict.fromkeys((*RELATIVES, "by_marriage"), "relative"),
    "intended": "maybe",
    **dict.fromkeys(DOSING, "dose"),
    **{name: name for name in ("forgotten", "guess", "maybe", "reason", "reason_after")},
    **{name: name for name in ("reaction", "taking", "allergy", "generic", "descriptor")},
    "allergen": "name",
    **dict.fromkeys(("topic", "reaction_word"), "about"),
    **dict.fromkeys(("denial", "no"), "denial"),
    **dict.fromkeys(("greeting", "courtesy"), "polite"),
    "instruction": "continues",
    "filler": "filler",
    "continues": "continues",
    **dict.fromkeys(("dose_link", "since", "switch_to", "without"), "filler"),
    NUMBER: "number",
    MARK: "mark",
    WORD: "word",
}
_ONLY_UNDER: dict[str, Kind] = {
    "tolerated": "allergy",
    "allergen": "allergy",
    "reaction": "allergy",
    "reaction_word": "allergy",
    "topic": "medication",
    "instruction": "medication",
    "switch": "medication",
    "ran_out": "medication",
    "running_out": "medication",
    "not_started": "medication",
    "intended": "medication",
    "planned": "procedure",
}
_ORDINARY = ("now", "ongoing", "habitual", "healthy", "well", "time")
"""Lists that matter here only because their words are no names."""
_HINTS = ("medicine_ending", "condition_ending", "reason_ending", "switch_ending", "salt")
_GRAMMAR = ("and", "but", "filler", "continues", "denial", "reason", "polite", "relative")
_LONGEST_NAME = 6
_NUMBERING = re.compile(r"(?<![^\s,;])(\d\d?)(?:[.)]| ?[-–] )(?= *[^\W\d])")


@dataclass(eq=False)
class Piece:
    span: Span
    role: str
    """A value of _ROLES, or `name`. `about` is a symptom or an illness that is no item here."""
    concept: Concept | None = None
    hints: frozenset[str] = frozenset()
    """The _HINTS that its last word fits."""
    tail: str | None = None
    """`reason`, `reaction` or `note`, when it is part of one."""


@dataclass
class Part:
    pieces: list[Piece]
    joiner: Joiner

    @property
    def start(self) -> int:
        return self.pieces[0].span.start

    @property
    def end(self) -> int:
        return self.pieces[-1].span.end

    @property
    def name(self) -> Piece | None:
        return next((piece for piece in self.pieces if piece.role == "name"), None)

    @property
    def is_aside(self) -> bool:
        return self.joiner in ("bracket", "dash")

    @property
    def denies_only_how_often(self) -> bool:
        """As in "I do not take my statin every day"."""
        roles = [piece.role for piece in self.pieces]
        if "name" not in roles or "denial" not in roles[: roles.index("name")]:
            return False
        return any(piece.span.has("frequency") for piece in self.pieces[roles.index("denial") :])

    def has(self, *roles: str) -> bool:
        """Outside any reason, reaction or note."""
        return any(piece.role in roles and not piece.tail for piece in self.pieces)

    def is_only(self, *roles: str) -> bool:
        return all(piece.role in (*roles, "filler", "mark") for piece in self.pieces)


def pieces_of(
    book: Phrasebook,
    text: str,
    language: Language,
    kind: Kind,
    symptoms: Sequence[range],
) -> list[Piece]:
    """`symptoms` are the stretches of the text in which symptoms were found."""
    tokens = tokenize(without_name_digits(_without_numbering(text)))
    language = book.language_of(tokens, language)
    lists = [name for name in _ROLES if _ONLY_UNDER.get(name, kind) == kind]
    cues = book.find(tokens, lists, language)
    names = dict(_names(text, tokens, cues, language, kind))
    concepts = {
        (tokens[name.start].start, tokens[name.end - 1].end): c for name, c in names.items()
    }
    hints = _tags_by_end(tokens, book.find(tokens, (*_HINTS, *_ORDINARY), language))

    pieces: list[Piece] = []
    for span in longest_spans(tokens, [*cues, *names]):
        role = next((role for tag, role in _ROLES.items() if span.has(tag)), "name")
        piece = Piece(span, role, hints=frozenset(hints.get(span.end, ())))
        if span.has("allergen"):
            piece.concept = match(text[span.start : span.end], language, "allergy")
        elif span.has(_NAME) and role not in _GRAMMAR:
            _name_as(piece, concepts[span.start, span.end], kind)
        elif role == "word" and any(span.start in symptom for symptom in symptoms):
            piece.role = "about"
        elif role == "word" and not piece.hints.isdisjoint(_ORDINARY):
            piece.role = "filler"
        if pieces and _describes(pieces[-1], piece, text):
            piece.role, piece.concept = "descriptor", None
        if role == "reason" and _is_unnamed_tablet(pieces):
            pieces[-1].role = "generic"
        pieces.append(piece)
    return pieces


def _is_unnamed_tablet(pieces: list[Piece]) -> bool:
    """Whether they end in a count that opens an item, as in "one pill for my heart"."""
    if not pieces or not pieces[-1].span.has("count"):
        return False
    before = (piece.role for piece in pieces[-2::-1] if piece.role not in ("filler", "taking"))
    return next(before, "mark") in ("mark", "and")


def _without_numbering(text: str) -> str:
    """Puts a semicolon in the place of "1.", "2." and so on."""
    expected = 1

    def replace(found: re.Match[str]) -> str:
        nonlocal expected
        if int(found[1]) != expected or (expected == 1 and _follows_word(text, found.start())):
            return found[0]
        expected += 1
        return ";".ljust(len(found[0]))

    return _NUMBERING.sub(replace, text)


def _follows_word(text: str, place: int) -> bool:
    return text[:place].rstrip(" ")[-1:].isalnum()


def _names(
    text: str, tokens: list[Token], cues: list[Match], language: Language, kind: Kind
) -> Iterator[tuple[Match, Concept]]:
    """The longest name of the vocabulary that starts at each word."""
    doses = {cue.start for cue in cues if cue.tag == "amount"}
    may_be_allergen = kind == "allergy" or any(cue.tag == "allergy" for cue in cues)
    for start, first in enumerate(tokens):
        if not first.is_word:
            continue
        written_in = language_by_alphabet(first.key) or language
        for end in _name_ends(tokens, start, doses):
            phrase = text[first.start : tokens[end - 1].end]
            concept = match(phrase, written_in, kind) or match(phrase, written_in)
            if concept and (concept.kind != "allergy" or may_be_allergen):
                yield Match(start, end, _NAME), concept
                break


def _name_ends(tokens: list[Token], start: int, doses: set[int]) -> list[int]:
    """Where a name from `start` may end, the furthest first. It holds no dose and no pause."""
    ends = []
    for place, token in enumerate(tokens[start : start + _LONGEST_NAME], start):
        if token.is_word or (token.number is not None and place not in doses):
            ends.append(place + 1)
        elif token.key not in ("/", "+"):
            break
    return ends[::-1]


def _name_as(piece: Piece, concept: Concept, kind: Kind) -> None:
    """An illness is no item of a list of medicines. It may be what one of them is for."""
    is_illness = concept.kind in ("symptom", "condition") and concept.kind != kind
    piece.role = "about" if is_illness else "name"
    piece.concept = concept


def _describes(previous: Piece, piece: Piece, text: str) -> bool:
    """Whether this is the "12" of "B12", the "ben" of "2019-ben" or a medicine's salt."""
    between = text[previous.span.end : piece.span.start]
    if piece.role == "number":
        return not between and previous.role == "word"
    if piece.role == "word" and between in ("", "-") and previous.role not in ("word", "mark"):
        return len(piece.span.key) <= 4
    return previous.role == "name" and "salt" in piece.hints and " " not in piece.span.key


def _tags_by_end(tokens: list[Token], matches: list[Match]) -> dict[int, set[str]]:
    """For the end of each token, the lists that cover it."""
    tags: dict[int, set[str]] = {}
    for found in matches:
        for token in tokens[found.start : found.end]:
            tags.setdefault(token.end, set()).add(found.tag)
    return tags
