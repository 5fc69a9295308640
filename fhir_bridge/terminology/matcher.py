"""The one way from a phrase to a concept.

A wrong code is worse than none, so only a whole name matches.
"""

import re
import threading
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

import Stemmer  # type: ignore[import-not-found]

from fhir_bridge.vocabulary import Concept, Kind, Language, concepts, from_concepts
from fhir_bridge.vocabulary.packs import pack, unit_pattern

T = TypeVar("T")
Keys = tuple[str, ...]
"""The forms under which a word is looked up: its spelling, its stems, and any a caller adds."""
_Named = tuple[Language, Concept]
_Spelled = tuple[tuple[Keys, ...], Concept]

_WORD = re.compile(r"[^\W_]+")
_TOKEN = re.compile(
    # a word, with its apostrophes and loose accents
    r"[^\W\d_º]+(?:['’`´\u0300-\u036f]+[^\W\d_º]*)*"
    r"|\d+(?:[.,]\d{1,2}(?!\d))?"
    r"|[.!?;,:()\n/%°º…—]|(?<!\S)[-–](?!\S)"
)
_SHORTEST_STEM = 4
_per_thread = threading.local()


class _Folding(dict[int, str]):
    """A table for `str.translate` that drops accents and apostrophes."""

    def __missing__(self, code: int) -> str:
        letters = "" if chr(code) in "'’`´" else unicodedata.normalize("NFD", chr(code))
        self[code] = _without_accents(letters)
        return self[code]


_FOLDING = _Folding()


class PhraseIndex(Generic[T]):
    """Phrases in a tree. Each step of a phrase lists the keys that it accepts."""

    __slots__ = ("_by_key", "_step", "_values")

    def __init__(self, step: Keys = ()) -> None:
        self._step = step
        self._by_key: dict[str, tuple[PhraseIndex[T], ...]] | None = None
        """Most nodes are leaves, and an empty dictionary would double their size."""
        self._values: tuple[T, ...] = ()

    def add(self, steps: Iterable[Keys], *values: T) -> None:
        node = self
        for step in steps:
            if not step:  # No word could get past it.
                return
            node = node._child(step)
        for value in values:
            if value not in node._values:
                node._values += (value,)

    def find(self, words: Sequence[Keys]) -> Iterator[tuple[int, int, T]]:
        """The start, end and value of every phrase in the words, overlapping or not."""
        begun: dict[PhraseIndex[T], int] = {}
        for place, keys in enumerate(words):
            begun[self] = place
            reached, begun = begun, {}
            for node, start in reached.items():
                if by_key := node._by_key:
                    for key in keys:
                        if key in by_key:
                            for child in by_key[key]:
                                begun[child] = start
            for node, start in begun.items():
                for value in node._values:
                    yield start, place + 1, value

    def _child(self, step: Keys) -> "PhraseIndex[T]":
        if (by_key := self._by_key) is None:
            by_key = self._by_key = {}
        for child in by_key.get(step[0], ()):
            if child._step == step:
                return child
        child = PhraseIndex(step)
        alone = (child,)
        for key in step:
            by_key[key] = by_key[key] + alone if key in by_key else alone
        return child


def normalize(text: str) -> str:
    """Lower-case words without accents or punctuation, one space apart."""
    if text.isascii() and text.isalnum():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    if not letters.isascii():
        letters = _without_accents(letters)
    return " ".join(_WORD.findall(letters))


def match(phrase: str, language: Language, kind: Kind | None = None) -> Concept | None:
    """The concept that the whole phrase names, ignoring case, accents, endings and a dose.

    A medicine can be an allergen.
    """
    bare = _dose().sub(" ", phrase)
    named = _names().get(normalize(bare)) or _inflected(bare, language)
    if not named and bare != phrase:  # The amount may be part of a name.
        named = _names().get(normalize(phrase), ())
    fitting = [(written_in, concept) for written_in, concept in named if _fits(concept, kind)]
    native = {concept.id: concept for written_in, concept in fitting if written_in == language}
    candidates = native or {concept.id: concept for _, concept in fitting}
    return next(iter(candidates.values())) if len(candidates) == 1 else None


def tokens(text: str) -> list[re.Match[str]]:
    """Words, numbers and punctuation, with their places."""
    return list(_TOKEN.finditer(text))


def fold(word: str) -> str:
    """One token in lower case, without accents or apostrophes."""
    word = word.lower()
    return word if word.isascii() and word.isalpha() else word.translate(_FOLDING)


def stem_key(word: str, language: Language) -> str:
    return f"{language}:{fold(_stemmer(language)(word.lower()))}"


def word_keys(word: str, language: Language) -> Keys:
    """The keys under which a typed word is looked up among the steps of names."""
    return fold(word), stem_key(word, language)


def name_steps(name: str, language: Language) -> list[Keys]:
    """The steps that match a name in any of its inflections."""
    words = _words(name)
    if len(words) == 1 and pack(language).endings:
        # Its stemmer also strips derivations, and a lone "burning" is not "burns".
        word = fold(words[0])
        return [(word, f"{word}s") if len(word) > _SHORTEST_STEM else (word,)]
    # A short stem fits too many words, unless others stand beside it or all roots are short.
    shortest = _SHORTEST_STEM - (len(words) > 1 or pack(language).short_roots)
    return [_inflections(word.lower(), language, shortest) for word in words]


@from_concepts
def _inflections(word: str, language: Language, shortest: int) -> Keys:
    plain = fold(word)
    if len(word) < shortest:
        return (plain,)
    stem = _stemmer(language)
    # The word stands as its own stem too, because a stemmer may cut the bare word shorter than its
    # inflections.
    stems = {plain, fold(stem(word))}
    if plain != word:
        stems.add(fold(stem(plain)))
    return (plain, *[f"{language}:{each}" for each in sorted(stems) if len(each) >= shortest])


def _stemmer(language: Language) -> Callable[[str], str]:
    # A stemmer keeps state while it works, so threads cannot share one.
    stemmers: dict[Language, Callable[[str], str]] = vars(_per_thread)
    if language not in stemmers:
        algorithm = pack(language).stemmer
        stemmers[language] = Stemmer.Stemmer(algorithm, 0).stemWord if algorithm else str
    return stemmers[language]


def _words(text: str) -> list[str]:
    if text.isascii() and text.isalpha():
        return [text]
    return [word for word in _TOKEN.findall(text) if word[0].isalnum()]


def _inflected(phrase: str, language: Language) -> Sequence[_Named]:
    words = [word_keys(word, language) for word in _words(phrase)]
    by_last_word = _inflected_names(language).get(len(words))
    if not by_last_word:
        return []
    return [
        (language, concept)
        for key in words[-1]
        for steps, concept in by_last_word.get(key, ())
        if all(not set(keys).isdisjoint(step) for keys, step in zip(words, steps, strict=True))
    ]


def _without_accents(decomposed: str) -> str:
    return "".join([char for char in decomposed if not unicodedata.combining(char)])


def _fits(concept: Concept, kind: Kind | None) -> bool:
    return kind in (None, concept.kind) or (kind, concept.kind) == ("allergy", "medication")


@from_concepts
def _names() -> dict[str, tuple[_Named, ...]]:
    index: dict[str, tuple[_Named, ...]] = {}
    for concept in concepts().values():
        for language, names in concept.names.items():
            named = ((language, concept),)
            for key in map(normalize, names):
                index[key] = index.get(key, ()) + named
    return index


@from_concepts
def _inflected_names(language: Language) -> dict[int, dict[str, tuple[_Spelled, ...]]]:
    """By their number of words, then by the keys of the last. A tree would be twice the size."""
    index: dict[int, dict[str, tuple[_Spelled, ...]]] = {}
    for concept in concepts().values():
        for name in concept.names[language]:
            if steps := tuple(name_steps(name, language)):
                by_last_word, spelled = index.setdefault(len(steps), {}), ((steps, concept),)
                for key in steps[-1]:
                    by_last_word[key] = by_last_word.get(key, ()) + spelled
    return index


@from_concepts
def _dose() -> re.Pattern[str]:
    unit = unit_pattern("mg", "ug", "g", "mL", "[iU]")
    return re.compile(rf"\d+(?:[.,]\d+)?\s*{unit}(?!\w)", re.IGNORECASE)
