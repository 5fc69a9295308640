"""Whether a model has written in the wrong language."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

import pycld2

from fhir_bridge.terminology.matcher import match
from fhir_bridge.vocabulary import Language, concepts

_UNIT = re.compile(r"(?<=\d)\s*(?:mg|mcg|ml|kg|cm|mm|mmhg|mmol|dl)\b", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\{\w+\}")
_WORD = re.compile(r"[^\W\d_]+")
_FEWEST_WORDS = 3
"""Below this the detector only guesses."""
_CLEAR_LEAD = 2
"""In words that only the other language is known to have."""
_LIKELY_SLIPS = ("en", "es", "pt", "hu", "de", "fr", "it", "uk")
"""It takes short Russian for Serbian, and Portuguese for Galician. No model slips into those."""


class LanguageCheck:
    def __init__(
        self,
        common_words: Mapping[Language, Sequence[str]],
        wording: Iterable[Mapping[Language, str]],
    ) -> None:
        """`wording` is the service's own, which shows each language's letters and usual words."""
        self._common = {
            language: _words(" ".join(words)) for language, words in common_words.items()
        }
        self._wording = list(wording)

    def is_foreign(self, text: str, language: Language) -> bool:
        known = self._known.get(language, set())
        if "¿" in text and "¿" not in self._letters.get(language, "¿"):
            return True
        written = [word for word in _WORD.findall(_UNIT.sub(" ", text)) if not _is_acronym(word)]
        # The names of medicines cross languages.
        kept = [
            word
            for word in written
            if word.lower() in known or not match(word, language, "medication")
        ]
        words = _words(" ".join(kept))
        own = words & known
        if words == own:
            return False
        if self._has_foreign_letters(" ".join(kept).lower(), language):
            return True
        others = (other for other in self._known if other != language)
        if any(self._is_more_like(other, language, words) for other in others):
            return True
        code = _code(language)
        text, is_question = " ".join(kept), text.endswith("?")
        is_reliable, _, guesses = pycld2.detect(text, isPlainText=True, hintLanguage=code)
        if not is_reliable:
            if not is_question or len(words) < _FEWEST_WORDS or 2 * len(own) >= len(words):
                return False
            _, _, guesses = pycld2.detect(text, isPlainText=True, bestEffort=True)
        guess = guesses[0][1]
        # The detector often takes a short text for another language's, so our own words must agree.
        for other in self._known:
            if _code(other) == guess and other != language:
                return len(words & self._known[other]) > len(own)
        return guess != code and guess in _LIKELY_SLIPS

    def _is_more_like(self, other: Language, language: Language, words: set[str]) -> bool:
        ours, theirs = words & self._known.get(language, set()), words & self._known[other]
        if not ours and words <= self._common.get(other, set()):
            return True
        return len(theirs) - len(ours) >= _CLEAR_LEAD and 2 * len(theirs) > len(words)

    def _has_foreign_letters(self, text: str, language: Language) -> bool:
        letters = self._letters.get(language)
        if not letters:
            return False
        usual = max(filter(str.isalpha, letters), key=letters.__getitem__)
        if text.isascii():
            return not usual.isascii()
        # One rare letter may be ours, and missing from the wording.
        strange = [letter for letter in text if not letter.isascii() and letter not in letters]
        return len(strange) > 1

    @cached_property
    def _letters(self) -> dict[Language, Counter[str]]:
        return {language: Counter(sample) for language, sample in self._samples().items()}

    @cached_property
    def _known(self) -> dict[Language, set[str]]:
        known = {}
        for language, sample in self._samples().items():
            names = (name for each in concepts().values() for name in each.names.get(language, ()))
            known[language] = _words(" ".join([sample, *names])) | self._common.get(language, set())
        return known

    def _samples(self) -> dict[Language, str]:
        samples: dict[Language, str] = defaultdict(str)
        for text in self._wording:
            for language, sentence in text.items():
                samples[language] += f" {_PLACEHOLDER.sub(' ', sentence).lower()}"
        return samples


def _words(text: str) -> set[str]:
    """With their accents, which tell close languages apart."""
    return set(_WORD.findall(text.lower()))


def _is_acronym(word: str) -> bool:
    return word.isupper() and word.isascii()


def _code(language: Language) -> str:
    return language.partition("-")[0]
