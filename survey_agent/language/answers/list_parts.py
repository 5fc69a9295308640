"""The second step in reading a list: cuts it into parts that name one thing at most."""

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from fhir_bridge.vocabulary import Kind, lineage
from survey_agent.language.answers.list_names import NameFinder
from survey_agent.language.answers.list_words import VERBS, Joiner, Part, Piece

_STRENGTH: tuple[Joiner, ...] = get_args(Joiner)
_MARKS: dict[Joiner, str] = {
    "line": ";.!?\n…•*|",
    "bracket": "([",
    "dash": ":-–—=→",
    "comma": ",/+&)]",
}
_LEAD_IN = (*VERBS, "filler", "continues", "denial", "guess", "maybe")
_OPENS_TAIL = {"reason": "reason", "reaction": "reaction", "continues": "note", "forgotten": "note"}


def parts_of(text: str, pieces: list[Piece], kind: Kind) -> list[Part]:
    roles = [piece.role for piece in pieces if piece.role in ("relative", "name", "word", "about")]
    relatives_lead = roles[:1] == ["relative"]
    parts: list[Part] = []
    has_item = False
    last_tail = None
    for clause in _clauses(pieces):
        _mark_switch(clause)
        # "for wheezing and breathlessness"
        goes_on = last_tail == "reason" and clause.joiner == "and"
        _mark_tails(clause, "reason" if goes_on and clause.is_only("about", "descriptor") else None)
        NameFinder(text, clause, kind, follows_item=has_item).mark_names()
        _mark_reasons_by_ending(clause, kind)
        parts += _one_name_each(clause, relatives_lead=relatives_lead)
        last_tail = clause.pieces[-1].tail
        has_item = has_item or clause.name is not None
    return parts


def _clauses(pieces: list[Piece]) -> Iterator[Part]:
    joiner: Joiner = "line"
    for is_between, run in itertools.groupby(pieces, key=lambda piece: bool(_joiner(piece))):
        if is_between:
            joiners = {_joiner(piece) for piece in run}
            joiner = next(name for name in _STRENGTH if name in joiners)
        else:
            yield Part(list(run), joiner)


def _joiner(piece: Piece) -> Joiner | None:
    if piece.role in ("and", "but"):
        return "and" if piece.role == "and" else "but"
    if piece.role != "mark":
        return None
    return next((name for name, marks in _MARKS.items() if piece.span.key in marks), None)


def _mark_switch(clause: Part) -> None:
    """Makes "switched from A to B" read as "stopped A, taking B"."""
    if not clause.has("switch"):
        return
    pieces = clause.pieces
    names = [piece for piece in pieces if piece.role in ("name", "word")]
    new = [piece for piece in names if "switch_ending" in piece.hints]
    meaningful = [p for p in pieces if p.role != "filler" or p.span.has("switch_to")]
    for word, following in itertools.pairwise(meaningful):
        if word.span.has("switch_to") and following in names:
            word.role = "taking"
            new = [following]
            break
    for piece in names if new else ():
        if piece is not new[-1]:
            piece.hints |= {"given_up"}
    for piece in pieces:
        if new and piece.role == "continues":  # The "from" of "switched from"
            piece.role = "switch"


def _mark_tails(clause: Part, tail: str | None) -> None:
    """Marks what follows "for", "gives me" or "with", up to the next name."""
    for place, piece in enumerate(clause.pieces):
        opens = _OPENS_TAIL.get(piece.role)
        if piece.role == "dose" and piece.span.has("reason"):  # "prn nausea"
            tail = "reason"
        elif opens:
            tail = opens if tail in (None, "note") or piece.role == "forgotten" else tail
            piece.tail = tail
        elif _ends_tail(piece, tail):
            tail = None
        elif piece.role == "reason_after":
            _mark_reason_before(clause.pieces[: place + 1])
        else:
            piece.tail = tail


def _ends_tail(piece: Piece, tail: str | None) -> bool:
    if piece.role in ("dose", "stopped", "tolerated"):
        return tail != "reaction"
    return piece.role == "name" or (piece.role == "taking" and tail == "reason")


def _mark_reason_before(pieces: list[Piece]) -> None:
    """Hungarian puts the reason first: "fejfájás ellen"."""
    *before, last = pieces
    last.tail = "reason"
    known = list(itertools.takewhile(lambda piece: piece.role == "about", reversed(before)))
    for piece in known or [piece for piece in before[-1:] if piece.role == "word"]:
        piece.tail = "reason"


def _mark_reasons_by_ending(clause: Part, kind: Kind) -> None:
    """Hungarian also gives the reason by an ending: "fejfájásra"."""
    for piece in clause.pieces if kind == "medication" else ():
        has_ending = "reason_ending" in piece.hints and piece.role in ("word", "about")
        if not piece.tail and has_ending:
            piece.tail = "reason"


def _one_name_each(clause: Part, *, relatives_lead: bool) -> Iterator[Part]:
    pieces = clause.pieces
    _join_synonyms(pieces)
    places = [place for place, piece in enumerate(pieces) if piece.role == "name"]
    # Whoever writes "morning A evening B" puts each time before its medicine.
    leading = {
        tag
        for piece in pieces[: places[0] if places else 0]
        if piece.role == "dose"
        for tag in piece.span.tags
    }
    cuts = [0]
    for previous, place in itertools.pairwise(places):
        cut = place
        while cut > previous + 1 and _leads(pieces[cut - 1], leading, relatives_lead):
            cut -= 1
        cuts.append(cut)
    for start, end in itertools.pairwise([*cuts, len(pieces)]):
        yield replace(
            clause, pieces=pieces[start:end], joiner="nothing" if start else clause.joiner
        )


def _leads(piece: Piece, leading_doses: set[str], relatives_lead: bool) -> bool:
    """Whether this belongs to the name after it."""
    if piece.role == "dose":
        return piece.span.has(*leading_doses)
    if piece.role == "relative":
        return relatives_lead
    if piece.role == "tolerated":  # "can take" leads, and "fine" follows.
        return " " in piece.span.key
    return piece.role in _LEAD_IN


def _join_synonyms(pieces: list[Piece]) -> None:
    """A kind beside its brand is one medicine: "insulin Lantus"."""
    for first, second in itertools.pairwise(pieces):
        if first.role == second.role == "name" and first.concept and second.concept:
            if first.concept.id in lineage(second.concept.id):
                first.role = "descriptor"
            elif second.concept.id in lineage(first.concept.id):
                second.role = "descriptor"
