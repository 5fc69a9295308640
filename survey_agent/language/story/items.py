"""One thing that a story names, and the story's items by clause and sentence."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from fhir_bridge.vocabulary import Kind, lineage
from survey_agent.language.mentions import Located, MentionStatus, Parse, Whose
from survey_agent.language.reading_files import StoryFile
from survey_agent.language.signs.proximity import Span

Severity = Literal["mild", "moderate", "severe"]
Course = Literal["better", "same", "comes_and_goes", "worse", "worse_fast"]
_LONGEST_CLAUSE = 20


@dataclass(eq=False)
class Item:
    """Each step of the reading fills in its own fields."""

    concept: str
    kind: Kind
    words: str
    status: MentionStatus
    whose: Whose | None
    span: Span
    quoted: Span
    is_hint: bool = False
    is_stated: bool = True
    is_chief: bool = False
    in_family: bool = False
    onset_days: float | None = None
    onset_words: str | None = None
    severity: Severity | None = None
    course: Course | None = None
    since: str | None = None
    planned: bool = False
    lapsed: bool = False
    dose: str | None = None
    reason: str | None = None
    reaction: str | None = None
    details: str | None = None
    detail_spans: list[Span] = field(default_factory=list)
    """The words that gave its details."""

    @classmethod
    def of(cls, located: Located) -> "Item":
        mention = located.mention
        return cls(
            concept=mention.concept,
            kind=mention.kind,
            words=mention.words,
            status=mention.status,
            whose=mention.whose,
            span=located.span,
            quoted=located.quoted,
        )

    @property
    def is_current_symptom(self) -> bool:
        return self.kind == "symptom" and self.status in ("present", "uncertain")

    def is_any(self, concepts: Iterable[str]) -> bool:
        return not lineage(self.concept).isdisjoint(concepts)


class Layout:
    """Where a story's items stand."""

    def __init__(self, parse: Parse, words: StoryFile, items: list[Item]) -> None:
        self.parse = parse
        self.text = parse.text
        self.words = words
        self.items = items
        self._by_clause: dict[int, list[Item]] = defaultdict(list)
        self._symptoms_by_sentence: dict[int, list[Item]] = defaultdict(list)
        for item in sorted(items, key=_start):
            self._by_clause[self.text.clause_at[item.span[0]]].append(item)
            if self.is_complaint(item):
                self._symptoms_by_sentence[self.sentence(item.span[0])].append(item)
        self.length = sum(word.text.isalnum() for word in self.text.words)
        """In words."""

    def sentence(self, place: int) -> int:
        return self.text.clause(place).sentence

    def in_clause(self, place: int) -> list[Item]:
        """Text with no punctuation is one long clause, so only the items near by count."""
        items = self._by_clause.get(self.text.clause_at[place], [])
        first = bisect_left(items, place - _LONGEST_CLAUSE, key=_start)
        return items[first : bisect_left(items, place + _LONGEST_CLAUSE, key=_start)]

    def symptoms_in_clause(self, place: int) -> list[Item]:
        return [item for item in self.in_clause(place) if self.is_complaint(item)]

    def symptoms_in_sentence(self, number: int) -> list[Item]:
        return self._symptoms_by_sentence.get(number, [])

    def is_complaint(self, item: Item) -> bool:
        """Whether it is a symptom that someone has, and not a circumstance such as a birth."""
        return item.is_current_symptom and not item.is_any(self.words.circumstances)

    def is_about_history(self, place: int) -> bool:
        """Whether a clause names an illness, a medicine or a circumstance, and no symptom."""
        return bool(self.in_clause(place)) and not self.symptoms_in_clause(place)


def _start(item: Item) -> int:
    return item.span[0]
