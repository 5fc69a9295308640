"""Composes findings from parts and from other findings that stand near each other."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fhir_bridge.vocabulary import concepts, lineage
from survey_agent.language.cues import Cue
from survey_agent.language.reading_files import Group, Pattern, Term
from survey_agent.language.scopes.status import Scopes, Status
from survey_agent.language.signs.patterns import ConceptPattern, PatternSet
from survey_agent.language.signs.proximity import REACH, Proximity, Span, gap
from survey_agent.language.tokenized import Hit, TokenizedText

_ROUNDS = 4
"""How deep patterns may build on what other patterns found."""
_LOOSE_ROUNDS = 2
_CANDIDATES = 3
"""How many matches of a term are tried on each side, which keeps repetitive text fast."""
_ENOUGH = 8
"""A concept that is present this often needs no further proof."""
_VETO_REACH = 8
_CLUE_REACH = 200
_WEAKEST_FIRST: tuple[Status, ...] = (
    "absent",
    "supposed",
    "past",
    "history",
    "uncertain",
    "present",
)
_SUPPORTING = ("uncertain", "present")


class Match(NamedTuple):
    span: Span
    """Where it stands, for joining it with more."""
    tag: str
    status: Status
    quoted: Span
    """All the words that say so."""


class Composer:
    def __init__(self, pattern_set: PatternSet, text: TokenizedText, scopes: Scopes) -> None:
        self._patterns = pattern_set
        self._text = text
        self._scopes = scopes
        self._proximity = Proximity(text, pattern_set.roles)
        self._is_loose = False
        self._by_tag: dict[str, dict[Span, Match]] = defaultdict(dict)
        self._places: dict[str, int] = defaultdict(int)
        """For each tag, one bit for each word that it covers."""
        self._terms_met: set[Term] = set()
        self._by_term: dict[Term, list[Match]] = {}
        self._found: dict[tuple[str, Span], Match] = {}

    def compose(self, measured: Iterable[Match]) -> list[Match]:
        """Every concept that is named, measured or composed."""
        self._add([*measured, *self._take(self._text.hits)])
        if not self._by_tag:  # Such as "yes": no pattern has anything to start from.
            return sorted(self._found.values())
        self._add(self._match(self._ready(self._patterns.of_parts, set(self._by_tag))))
        fresh = set(self._by_tag)
        for _ in range(_ROUNDS):
            fresh = self._add(self._match(self._ready(self._patterns.of_concepts, fresh)))
        return sorted(self._found.values())

    def compose_loosely(self) -> list[Match]:
        """The danger signs that `compose`, which must have run, left out but the text may mean."""
        plain = dict(self._found)
        present = [match.tag for match in plain.values() if match.status == "present"]
        settled = set[str]().union(*map(lineage, present))
        asides = [
            hit
            for hits in self._text.asides.values()
            for hit in hits
            if not self._text.has({Cue.IGNORE}, hit.start, hit.end)
        ]
        self._add(self._take(asides))
        self._by_term = {}

        hints = [entry for entry in self._patterns.hints if entry.concept not in settled]
        loosened = [entry for entry in self._patterns.loosened if entry.concept not in settled]
        fresh = set(self._by_tag)
        for _ in range(_LOOSE_ROUNDS):
            self._is_loose = False
            matches = self._match(self._ready(hints, fresh))
            self._is_loose = True
            matches += self._match(self._ready(loosened, fresh))
            fresh = self._add(matches)
        wanted = self._patterns.hinted - settled
        ruled_out = [match for match in plain.values() if match.status not in _SUPPORTING]
        return sorted(
            match
            for key, match in self._found.items()
            if key not in plain
            and match.tag in wanted
            and not any(_is_same(match, other) for other in ruled_out)
        )

    def _take(self, hits: Iterable[Hit]) -> list[Match]:
        """Files the parts among the hits, and returns the concepts."""
        named = []
        known = concepts()
        for start, end, tag, _ in hits:
            if tag in known or tag in self._patterns.used:
                span = (start, end)
                match = Match(span, tag, self._scopes.status([span]), span)
                if tag in known:
                    named.append(match)
                else:
                    self._file(tag, match)
        return named

    def _add(self, findings: list[Match]) -> set[str]:
        """Files the findings under all that they imply, and returns the tags that have something
        new.
        """
        fresh: set[str] = set()
        for finding in findings:
            earlier = self._found.get((finding.tag, finding.span))
            if earlier and _WEAKEST_FIRST.index(earlier.status) >= _WEAKEST_FIRST.index(
                finding.status
            ):
                continue
            if self._is_vetoed(finding.span, self._patterns.unless.get(finding.tag, ())):
                continue
            self._found[finding.tag, finding.span] = finding
            self._proximity.add_subject(finding.span, finding.tag)
            for tag in lineage(finding.tag) & self._patterns.used:
                if finding.span not in self._by_tag[tag] or earlier:
                    self._file(tag, finding)
                    fresh.add(tag)
        if fresh:
            self._by_term = {
                term: matches for term, matches in self._by_term.items() if fresh.isdisjoint(term)
            }
        return fresh

    def _file(self, tag: str, finding: Match) -> None:
        if tag not in self._places:
            self._terms_met.update(self._patterns.terms_with.get(tag, ()))
        self._by_tag[tag][finding.span] = finding
        self._places[tag] |= _bits(finding.span, 0)

    def _ready(self, patterns: list[ConceptPattern], fresh: set[str]) -> list[ConceptPattern]:
        """The patterns that have all their terms in the text, and something new to work on."""
        met = self._terms_met
        return [
            entry
            for entry in (patterns if fresh else ())
            if entry.terms <= met and not entry.tags.isdisjoint(fresh)
        ]

    def _match(self, patterns: Iterable[ConceptPattern]) -> list[Match]:
        return [
            match for entry in patterns for match in self._match_one(entry.concept, entry.pattern)
        ]

    def _match_one(self, concept: str, pattern: Pattern) -> Iterator[Match]:
        present = 0
        for anchor in self._anchors(pattern.subject):
            earlier = self._found.get((concept, anchor.span))
            if earlier and earlier.status == "present":
                continue
            if anchor.tag != concept and (found := self._build(concept, pattern, anchor)):
                yield found
                present += found.status == "present"
                if present == _ENOUGH:
                    return

    def _anchors(self, group: Group) -> list[Match]:
        """The matches of the first term, without those too far from the second to be worth
        trying.
        """
        anchors = self._matches(group.first)
        if not group.rest:
            return anchors
        sign, term = group.rest[0]
        places = 0
        for tag in term:
            places |= self._places.get(tag, 0)
        return [match for match in anchors if places & _bits(match.span, REACH[sign] + 1)]

    def _build(self, concept: str, pattern: Pattern, anchor: Match) -> Match | None:
        found = self._gather(pattern.subject, anchor)
        if (
            not found
            or self._is_vetoed(found.span, pattern.unless)
            or self._is_explained(found.span, pattern.without)
        ):
            return None
        pieces = [found]
        for group in pattern.company:
            other = self._nearby(group, found.span, REACH["&"])
            if other is None:
                return None
            pieces.append(other)
        if pattern.clues and not self._has_clues(pattern, found.span):
            return None
        status = _weakest(match.status for match in pieces)
        return Match(found.span, concept, status, _hull([match.quoted for match in pieces]))

    def _has_clues(self, pattern: Pattern, span: Span) -> bool:
        possible = [clue for clue in pattern.clues if all(map(self._matches, clue.terms))]
        if len(possible) < pattern.least_clues:
            return False
        found = [clue for clue in possible if self._nearby(clue, span, _CLUE_REACH)]
        return len(found) >= pattern.least_clues

    def _nearby(self, group: Group, span: Span, reach: int) -> Match | None:
        for anchor in self._around(span, group.first, reach):
            match = self._gather(group, anchor)
            if match and match.status in _SUPPORTING:
                return match
        return None

    def _gather(self, group: Group, anchor: Match) -> Match | None:
        """The anchor together with the rest of its group."""
        if not group.rest:
            return anchor
        joined: list[Match] = [anchor]
        details: list[Match] = []
        for sign, term in group.rest:
            partner = self._joining(term, joined) if sign == "+" else self._describing(term, joined)
            if partner is None:
                return None
            (joined if sign == "+" else details).append(partner)
        parts = [match.span for match in joined if match.tag not in concepts()]
        others = [*details, *(match for match in joined if match.tag in concepts())]
        status = _weakest([self._scopes.status(parts), *(match.status for match in others)])
        quoted = _hull([match.quoted for match in (*joined, *details)])
        return Match(_hull([match.span for match in joined]), anchor.tag, status, quoted)

    def _joining(self, term: Term, joined: list[Match]) -> Match | None:
        joins = self._proximity.joins_loosely if self._is_loose else self._proximity.joins
        for match in self._around(_hull([one.span for one in joined]), term, REACH["+"]):
            for one in joined:
                if joins(one.span, one.tag, match.span, match.tag):
                    return match
        return None

    def _describing(self, term: Term, joined: list[Match]) -> Match | None:
        span = _hull([one.span for one in joined])
        for match in self._around(span, term, REACH["~"]):
            if match.status in _SUPPORTING and self._proximity.describes(
                match.span, span, joined[0].tag
            ):
                return match
        return None

    def _is_vetoed(self, span: Span, term: Term) -> bool:
        if not term:
            return False
        text = self._text
        start = max(text.clause(span[0]).start, span[0] - _VETO_REACH)
        end = min(text.clause(span[1] - 1).end, span[1] + _VETO_REACH)
        return any(
            start <= match.span[0] < end and match.status != "absent"
            for match in self._around(span, term, _VETO_REACH)
        )

    def _is_explained(self, span: Span, term: Term) -> bool:
        # In a long story, something that would explain a sign away is always mentioned somewhere.
        reach = REACH["+"] if self._is_loose else REACH["&"]
        return bool(term) and any(
            match.status == "present" for match in self._around(span, term, reach)
        )

    def _around(self, span: Span, term: Term, reach: int) -> list[Match]:
        """The matches of a term within reach, nearest first."""
        matches = self._matches(term)
        if len(matches) > _CANDIDATES:
            middle = bisect_left(matches, (span,))
            matches = matches[max(middle - _CANDIDATES, 0) : middle + _CANDIDATES]
        start, end = span[0] - reach, span[1] + reach
        near = [match for match in matches if match.span[1] >= start and match.span[0] <= end]
        return sorted(near, key=lambda match: gap(match.span, span)) if len(near) > 1 else near

    def _matches(self, term: Term) -> list[Match]:
        if term not in self._by_term:
            self._by_term[term] = sorted(
                {
                    match
                    for tag in term
                    if tag in self._by_tag
                    for match in self._by_tag[tag].values()
                }
            )
        return self._by_term[term]


def _is_same(one: Match, other: Match) -> bool:
    return one.tag == other.tag and gap(one.span, other.span) < 0


def _bits(span: Span, margin: int) -> int:
    return (1 << span[1] + margin) - (1 << (span[0] - margin if span[0] > margin else 0))


def _weakest(statuses: Iterable[Status]) -> Status:
    return min(statuses, key=_WEAKEST_FIRST.index)


def _hull(spans: list[Span]) -> Span:
    return spans[0] if len(spans) == 1 else (min(spans)[0], max(end for _, end in spans))
