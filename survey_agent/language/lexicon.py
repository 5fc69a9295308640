"""Every phrase that the reader knows, in one index, and the keys under which a typed word is looked
up.
"""

import itertools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Set
from functools import cache, lru_cache
from typing import NamedTuple

from fhir_bridge.terminology.matcher import Keys, PhraseIndex, fold, name_steps, stem_key
from fhir_bridge.vocabulary import Concept, Language, concepts
from fhir_bridge.vocabulary.packs import ENGLISH, pack, with_own_alphabet
from survey_agent.language.cues import Cue
from survey_agent.language.reading_files import Phrases, ReadingFiles
from survey_agent.language.spelling import Speller

_BEGINNING = 3
"""Stems and wildcards are filed under this many first letters, so that most words need no stemming.
"""
_MARKS = {"<comma>": ",", "<colon>": ":", "<open>": "(", "<close>": ")"}
_NONE: frozenset[Language] = frozenset()
_TELLING_WILDCARD = 7
_TELLING_STEM = 6
"""A shorter stem may belong to a word of any language."""


class Entry(NamedTuple):
    tag: str
    """A concept, a part or a cue."""
    language: Language
    is_name: bool
    is_aside: bool = False
    """A story's cue or a hint. It takes no part in the plain reading, nor in the language vote."""


class Word(NamedTuple):
    text: str
    keys: Keys
    languages: Set[Language]
    """The languages that are known to have this word."""
    number: float | None = None
    is_sure: bool = True
    """False when only a short wildcard claims it, as `enjo*` does the English "enjoy"."""
    guessed_keys: Keys = ()
    """Those of a word that it may be a bad misspelling of."""


class Lexicon:
    def __init__(self, files: ReadingFiles) -> None:
        self.index: PhraseIndex[Entry] = PhraseIndex()
        self.roles = files.roles
        self.languages = tuple(each for each, words in files.cues.get(Cue.NO, {}).items() if words)
        """A language's names are read only if its denials are."""
        self.by_alphabet = with_own_alphabet()
        self.by_vote = tuple(each for each in self.languages if each not in self.by_alphabet)
        pairs = {(each, other) for each in self.languages for other in pack(each).close_to}
        self.close = pairs | {(other, each) for each, other in pairs}
        """Pairs of languages that share many words, both ways round."""
        self._accented = set(files.words.keep_accents)
        self._languages: dict[str, frozenset[Language]] = defaultdict(lambda: _NONE)
        self._steps: dict[str, Keys] = {}
        """Only while the index is built."""
        self._stemmed: dict[str, frozenset[Language]] = defaultdict(frozenset)
        self._add_names()
        signs = {concept: sign.phrases for concept, sign in files.signs.items()}
        for tag, phrases in (*files.cues.items(), *files.parts.items(), *signs.items()):
            self._add_phrases(str(tag), phrases, is_aside=False)
        for tag, phrases in _asides(files):
            self._add_phrases(tag, phrases, is_aside=True)
        self._common = {
            self._step(word, language)[0] for language, word in _listed(files.words.common)
        }
        self._numbers = {
            self._step(word, language)[0]: number
            for number, phrases in files.words.numbers.items()
            for language, word in _listed(phrases)
        }
        self._steps.clear()
        self._in_full = {
            fold(typed): fold(word)
            for word, forms in files.words.also_typed.items()
            for typed in forms
        }
        self._diminutives = files.words.diminutives
        self._speller = Speller(fold(word) for _, word in _listed(files.words.often_misspelt))
        self._guesser = Speller(
            fold(word) for hints in files.hints for _, word in _listed(hints.misspelt)
        )
        self.skipped = {fold(word) for hints in files.hints for _, word in _listed(hints.skipped)}
        """Words that may stand inside a phrase, for a hint: "keep even water down"."""
        self._prefixes = _by_beginning(
            key[:-1] for key in self._languages if key[-1] == "*" and key[0] != "*"
        )
        inner = sorted(
            (key[1:-1] for key in self._languages if key[0] == "*"), key=len, reverse=True
        )
        self._inner = re.compile("|".join(map(re.escape, inner)) or "(?!)")
        self.word = lru_cache(maxsize=20_000)(self._word)

    def _add_names(self) -> None:
        for language in self.languages:
            keys: set[str] = set()
            medicine = Entry(Cue.MEDICINE, language, is_name=True)
            for concept in concepts().values():
                entry = Entry(concept.id, language, is_name=True)
                entries = (entry, medicine) if concept.kind == "medication" else (entry,)
                for steps in _name_paths(concept, language):
                    self.index.add(steps, *entries)
                    keys.update(*steps)
            self._learn_names(keys, language)

    def _learn_names(self, keys: set[str], language: Language) -> None:
        for key in keys:
            languages = self._languages[key]
            if stem := key.partition(":")[2]:
                beginning = stem[:_BEGINNING]
                self._stemmed[beginning] = _with(self._stemmed[beginning], language)
            if _is_telling(key):
                self._languages[key] = _with(languages, language)

    def _add_phrases(self, tag: str, phrases: Phrases, *, is_aside: bool) -> None:
        for language, listed in phrases.items():
            entry = Entry(tag, language, is_name=False, is_aside=is_aside)
            voting = None if is_aside else language
            for phrase in listed:
                choices = [
                    (self._step(step[1:-1], voting), ())
                    if step[0] == "("
                    else (self._step(step, voting),)
                    for step in phrase.split()
                ]
                for steps in itertools.product(*choices):
                    self.index.add(filter(None, steps), entry)

    def _step(self, source: str, language: Language | None) -> Keys:
        if (keys := self._steps.get(source)) is None:
            keys = self._steps[source] = tuple(map(self._fold, source.split("|")))
        for key in keys:
            languages = self._languages[key]
            if language and language not in languages:
                self._languages[key] = _with(languages, language)
        return keys

    def _fold(self, word: str) -> str:
        return word if word in self._accented else _MARKS.get(word) or fold(word)

    def _word(self, typed: str) -> Word:
        if typed[0].isdecimal():
            is_year = len(typed) == 4 and typed[:2] in ("19", "20") and typed.isdecimal()
            return Word(
                typed,
                (typed, "<year>" if is_year else "<n>"),
                _NONE,
                float(typed.replace(",", ".")),
            )
        if not typed[0].isalpha():
            return Word(typed, (typed,), _NONE)
        typed = unicodedata.normalize("NFC", typed.lower())
        text = self._fold(typed)
        keys = self._keys(text, typed)
        if not any(map(self._languages.get, keys)):
            keys += self._keys_of_diminutive(text)
        if word := self._in_full.get(text):
            keys += self._keys(word, word)
        if not keys and (corrected := self._speller.correct(text)):
            keys = self._keys(corrected, corrected)
        if not keys and (guess := self._guesser.guess(text)):
            return Word(text, (), _NONE, guessed_keys=tuple(self._keys(guess, guess)))
        # A word that one language spells exactly so is not evidence for another whose stem it
        # happens to fit, unless the two are close.
        possible = {language for key in keys for language in self._languages[key]}
        if exact := self._languages.get(text):
            possible &= exact | {other for each, other in self.close if each in exact}
        languages = _shared(frozenset(possible))
        if text in self._numbers:
            return Word(text, (*keys, "<n>"), languages, self._numbers[text])
        is_sure = not typed.isascii() or any(
            "*" not in key or len(key) > _TELLING_WILDCARD for key in keys if self._languages[key]
        )
        return Word(text, tuple(keys), languages, None, is_sure)

    def _keys_of_diminutive(self, text: str) -> list[str]:
        for ending, plain_endings in self._diminutives.items():
            if text.endswith(ending) and len(root := text.removesuffix(ending)) >= _BEGINNING:
                words = [root + plain for plain in plain_endings]
                return [key for word in words for key in self._keys(word, word)]
        return []

    def _keys(self, text: str, typed: str) -> list[str]:
        if text in self._common:
            return [text]
        keys = [text] if text in self._languages else []
        beginning = text[:_BEGINNING]
        if beginning in self._stemmed:
            keys += self._languages.keys() & [
                stem_key(typed, language) for language in self._stemmed[beginning]
            ]
        if beginning in self._prefixes:
            keys += [
                f"{prefix}*" for prefix in self._prefixes[beginning] if text.startswith(prefix)
            ]
        if self._inner.search(text):
            keys += [f"*{inner}*" for inner in self._inner.findall(text)]
        return keys


def hint_tag(concept: str) -> str:
    """The part that stands for a hint's own phrases."""
    return f"HINT:{concept}"


def _name_paths(concept: Concept, language: Language) -> list[list[Keys]]:
    names = concept.names[language]
    if concept.kind == "medication" and pack(language).inflects_brands:
        names += tuple(n for n in concept.names[ENGLISH][1:] if n.istitle() and n.isalpha())
    paths = [name_steps(name, language) for name in names]
    for steps in paths if concept.kind == "symptom" else ():
        if len(steps) == 1:
            # Everyday words share short stems: Hungarian "zavart" is "confused", and "zavar" is
            # "bothers".
            steps[0] = tuple(filter(_is_telling, steps[0]))
    return paths


def _asides(files: ReadingFiles) -> Iterator[tuple[str, Phrases]]:
    yield from ((str(cue), phrases) for cue, phrases in files.story.cues.items())
    for hints in files.hints:
        yield from hints.parts.items()
        yield from hints.also.items()
        yield from ((hint_tag(concept), sign.phrases) for concept, sign in hints.signs.items())


@cache
def _with(languages: frozenset[Language], language: Language) -> frozenset[Language]:
    return _shared(languages | {language})


@cache
def _shared(languages: frozenset[Language]) -> frozenset[Language]:
    """Tens of thousands of keys and words share these few sets."""
    return languages


def _is_telling(key: str) -> bool:
    stem = key.partition(":")[2]
    return not stem or len(stem) >= _TELLING_STEM


def _listed(phrases: Phrases) -> Iterator[tuple[Language, str]]:
    return ((language, phrase) for language, listed in phrases.items() for phrase in listed)


def _by_beginning(prefixes: Iterator[str]) -> dict[str, list[str]]:
    grouped = defaultdict(list)
    for prefix in prefixes:
        grouped[prefix[:_BEGINNING]].append(prefix)
    return dict(grouped)
