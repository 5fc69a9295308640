"""One item of a list, and the details that its parts give."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from fhir_bridge.vocabulary import Concept
from survey_agent.language.answers.doses import dose_in
from survey_agent.language.answers.list_words import Part, Piece
from survey_agent.language.answers.phrasebook import WORD

Stance = Literal["stopped", "denied", "refused", "tolerated"]
"""`refused` is "I cannot take it"."""

_YEAR = re.compile(r"(?:19|20)\d\d")
_NO_REASON = ("reason", "reason_after", "continues", "filler", "number", "date", "descriptor")
_OF_REACTION = ("about", "word", "denial", "cannot", "descriptor")


@dataclass
class Item:
    """One thing in a list, with the parts that speak of it."""

    text: str
    parts: list[Part]
    stance: Stance | None = None
    is_allergen: bool = False
    has_run_out: bool = False
    relatives: list[str] = field(default_factory=list)

    @property
    def place(self) -> range:
        start, end = self.parts[0].start, self.parts[-1].end
        if self.text[:start].endswith(
            ("<", ">", "~")
        ):  # As in "<5 mg", it is part of what is said.
            start -= 1
        has_open_bracket = self.text.count("(", start, end) > self.text.count(")", start, end)
        if has_open_bracket and self.text.startswith(")", end):
            end += 1
        return range(start, end)

    @property
    def words(self) -> str:
        return " ".join(self.text[self.place.start : self.place.stop].split())

    @property
    def pieces(self) -> list[Piece]:
        return [piece for part in self.parts for piece in part.pieces]

    @property
    def concept(self) -> Concept | None:
        return next((p.concept for p in self.pieces if p.role == "name" and p.concept), None)

    def has(self, role: str) -> bool:
        return any(part.has(role) for part in self.parts)

    @property
    def dose(self) -> str | None:
        if any(part.denies_only_how_often for part in self.parts):
            return None
        spans = [
            replace(piece.span, tags=_dosing_tags(piece, part, self))
            for part in self.parts
            for piece in part.pieces
        ]
        return dose_in(self.text, spans)

    @property
    def reason(self) -> range | None:
        """Where it says what a medicine is for."""
        return _stretch([piece for piece in self.pieces if _is_reason(piece)])

    @property
    def reaction(self) -> range | None:
        """Where it says what an allergen does."""
        return _stretch([piece for part in self.parts for piece in _reaction_in(part)])

    @property
    def since(self) -> str | None:
        for piece in self.pieces:
            if _is_year(piece, self):
                return piece.span.key
        return self.quote(_stretch([piece for piece in self.pieces if piece.role == "date"][:1]))

    def quote(self, place: range | None) -> str | None:
        return " ".join(self.text[place.start : place.stop].split()) if place else None


def _dosing_tags(piece: Piece, part: Part, item: Item) -> frozenset[str]:
    is_number = piece.role == "number"
    if piece.role in ("name", "date", "descriptor") or (is_number and _is_year(piece, item)):
        return frozenset({WORD})
    # Without its other words, "do not exceed 3 a day" would say the opposite.
    if part.name is None and _is_direction(part):
        return piece.span.tags | {"direction"}
    if piece.span.has("instruction") or (piece.role == "denial" and part.has("dose")):
        return frozenset({"dose_link"})
    return frozenset({WORD}) if is_number and piece.tail == "reason" else piece.span.tags


def _is_direction(part: Part) -> bool:
    is_instruction = any(piece.span.has("instruction") for piece in part.pieces)
    has_reason = any(piece.role == "about" for piece in part.pieces)
    return (is_instruction or (part.has("dose") and part.has("denial"))) and not has_reason


def _is_year(piece: Piece, item: Item) -> bool:
    """Beside a medicine, a year needs a word such as "since": "metformin 2000" is a dose."""
    if piece.role != "number" or not _YEAR.fullmatch(piece.span.key):
        return False
    if item.concept is not None and item.concept.kind != "medication":
        return True
    pieces = item.pieces
    place = next(place for place, other in enumerate(pieces) if other is piece)
    beside = pieces[max(place - 2, 0) : place + 2]
    return any(other.span.has("since") for other in beside) or piece.span.key[-2:] != "00"


def _is_reason(piece: Piece) -> bool:
    if piece.tail == "reason":
        return piece.role not in _NO_REASON
    return piece.role == "about" and not piece.tail


def _reaction_in(part: Part) -> list[Piece]:
    if part.name is None:
        is_reaction = part.has("about") or (part.is_aside and part.has("word"))
        if is_reaction or any(piece.tail == "reaction" for piece in part.pieces):
            return [piece for piece in part.pieces if piece.role not in ("filler", "reaction")]
        return []
    place = part.pieces.index(part.name)
    for side in (part.pieces[place + 1 :], part.pieces[:place]):
        if any(piece.role == "about" or piece.tail == "reaction" for piece in side):
            return [piece for piece in side if piece.role in _OF_REACTION]
    return []


def _stretch(pieces: list[Piece]) -> range | None:
    return range(pieces[0].span.start, pieces[-1].span.end) if pieces else None
