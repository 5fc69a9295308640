"""Cuts what a model wrote into sentences and buttons, and marks what each one speaks of."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal

from fhir_bridge.terminology.matcher import normalize
from fhir_bridge.vocabulary import Language, from_concepts, lineage
from fhir_bridge.vocabulary.packs import pattern_of, unit_pattern
from survey_agent.agent.guards.cues import Cues, Mark
from survey_agent.language.mentions import Mention, Reader

Role = Literal["statement", "question", "button"]

OWN_CONTACT = "§"
"""Stands for a link or number that the clinic supplied."""
_SENTENCE = re.compile(r"[^.!?…\n]+(?:\.\d[^.!?…\n]*)*[.!?…]*")
_CLAUSE_END = re.compile(r"[,;:—¿]| [-–] ")
_WORD = re.compile(r"[^\W_]+")
_STEM = 5
_SHORTEST_NUMBER = 3
"""In digits. A shorter one is neither a telephone nor a dose to speak of."""


@dataclass(frozen=True)
class Sentence:
    text: str
    role: Role
    words: tuple[str, ...]
    """In lower case, with their accents."""
    clauses: tuple[int, ...]
    """For each word, the number of its clause."""
    marks: frozenset[Mark]
    offered: frozenset[str] = frozenset()
    """The cues in a question's buttons."""

    @cached_property
    def cues(self) -> frozenset[str]:
        return frozenset(mark.cue for mark in self.marks)

    def main_clauses(self) -> list["Sentence"]:
        """Each as a sentence of its own, with the clauses that depend on it."""
        joined = {mark.start for mark in self.marks if mark.cue == "joins"}
        starts = sorted({0, *{self.clauses.index(number) for number in self.clauses} - joined})
        return [self._part(start, end) for start, end in pairwise([*starts, len(self.words)])]

    def _part(self, start: int, end: int) -> "Sentence":
        marks = frozenset(
            Mark(mark.start - start, mark.end - start, mark.cue)
            for mark in self.marks
            if start <= mark.start and mark.end <= end
        )
        words, clauses = self.words[start:end], self.clauses[start:end]
        return Sentence(" ".join(words), self.role, words, clauses, marks)


@dataclass(frozen=True)
class SentenceReader:
    cues: Cues
    reader: Reader
    language: Language
    told: str | None
    """All that the patient has said, if that is known."""

    def read(self, prose: str, options: Sequence[str]) -> list[Sentence]:
        texts = (text.strip() for text in _SENTENCE.findall(prose))
        sentences = [self._sentence(text) for text in texts if normalize(text)]
        buttons = [replace(self._sentence(label), role="button") for label in options]
        questions = [place for place, each in enumerate(sentences) if each.role == "question"]
        for last in questions[-1:]:
            offered = frozenset(cue for button in buttons for cue in button.cues)
            sentences[last] = replace(sentences[last], offered=offered)
        return [*sentences, *buttons]

    def _sentence(self, text: str) -> Sentence:
        text = unicodedata.normalize("NFC", text)
        found = [
            (word, plain, number)
            for number, clause in enumerate(_CLAUSE_END.split(text.casefold()))
            for word in _WORD.findall(clause)
            for plain in normalize(word).split()
        ]
        plain_words = [plain for _, plain, _ in found]
        clauses = tuple(number for _, _, number in found)
        marks = self.cues.marks(plain_words, self.language)
        unlisted = {mark for mark in marks if mark.cue == "illness"}
        marks = marks - unlisted | set(self._names(text, plain_words, unlisted))
        for cue, is_there in (("dose", _dose().search(text)), ("own contact", OWN_CONTACT in text)):
            if is_there and found:
                marks.add(Mark(len(found) - 1, len(found), cue))
        asks = text.endswith("?") or any(
            cue == "asks" and clauses.index(clauses[start]) == start for start, _, cue in marks
        )
        words = tuple(word for word, _, _ in found)
        return Sentence(text, "question" if asks else "statement", words, clauses, frozenset(marks))

    def _names(self, text: str, words: list[str], illnesses: set[Mark]) -> Iterator[Mark]:
        """An illness, a medicine or a number is marked by whether the patient gave it first."""
        named: dict[Mark, str | None] = {}
        for mention in mentions_in(self.reader, text, self.language):
            name = normalize(mention.words).split()
            if name and name[0] in words and mention.concept != "pregnancy":
                start = words.index(name[0])
                end = min(start + len(name), len(words))
                named[Mark(start, end, mention.kind)] = mention.concept
        listed = [mark for mark in named if mark.cue == "condition"]
        for start, end, _ in illnesses:
            if not any(start < other.end and other.start < end for other in listed):
                named[Mark(start, end, "condition")] = None
        for place, word in enumerate(words):
            if word.isdigit() and len(word) >= _SHORTEST_NUMBER:
                named[Mark(place, place + 1, "number")] = None

        for mark, concept in named.items():
            if self.told is None or mark.cue not in ("condition", "medication", "number"):
                yield mark
            elif self._was_told(words[mark.start : mark.end], concept):
                yield mark._replace(cue=f"told {mark.cue}")
            else:
                yield from (mark, mark._replace(cue=f"new {mark.cue}"))

    def _was_told(self, words: Sequence[str], concept: str | None) -> bool:
        if all(word[:_STEM] in self._told_words for word in words):
            return True
        return concept is not None and concept in self._told_concepts

    @cached_property
    def _told_words(self) -> str:
        return normalize(self.told or "")

    @cached_property
    def _told_concepts(self) -> set[str]:
        mentions = mentions_in(self.reader, self.told or "", self.language)
        return {broader for mention in mentions for broader in lineage(mention.concept)}


def mentions_in(reader: Reader, text: str, language: Language) -> tuple[Mention, ...]:
    # The reader takes a general question to mention nothing.
    return reader.read(text.replace("?", "."), language).mentions


@from_concepts
def _dose() -> re.Pattern[str]:
    """Not a concentration, such as mg/dl."""
    unit, volume = unit_pattern("mg", "ug"), pattern_of("per_volume")
    return re.compile(rf"\d\s*{unit}\b(?!\s*/\s*{volume})", re.IGNORECASE)
