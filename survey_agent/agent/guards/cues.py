"""The kinds of word and phrase that the guards know, from `prompts/guards.yaml`."""

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from itertools import chain, product
from pathlib import Path
from typing import Literal, NamedTuple, cast, get_args

from fhir_bridge.terminology.matcher import Keys, PhraseIndex, normalize
from fhir_bridge.vocabulary import Language
from survey_agent.content import packaged, read_yaml
from survey_agent.content.faults import parse_yaml

Cue = Literal[
    "advises", "orders", "offers", "remedy", "already", "forgets", "declines", "whether",
    "sympathy", "feelings", "reported", "asks", "possessive", "concludes", "illness", "history",
    "reassures", "ends", "verdict", "doses", "explains", "generalises", "forecasts", "guesses",
    "judges", "directs", "body", "identifies", "premise", "plans", "changes", "dates", "proposes",
    "signposts", "how_to_answer", "feeling", "hardship", "courtesy", "understands", "answering",
    "records", "clinician", "care", "negation", "unable", "assessing", "but", "calms", "trifle",
    "recovers", "likens", "treats", "did", "suggests", "works", "home_remedy", "relative",
    "personal_data", "machinery", "bidden", "numeral", "ailment", "online", "identity",
    "joins", "not_identity", "reveals", "none_of_these", "common_words", "shame", "retells",
    "myself", "calls", "needless", "alike", "self_harm",
]  # fmt: skip
_Retired = Literal[
    "courteous", "asserts", "their", "that", "negates", "opines", "secondhand", "denies",
    "personal", "echoes", "workings",
]  # fmt: skip
"""Lists that a clinic's copy from an earlier release may have. They are no longer read."""
_Phrases = dict[Language, list[str]]
_File = dict[Cue | _Retired, _Phrases]

BANNED = "banned"
_BANNING: tuple[Cue, ...] = ("advises", "concludes", "reassures", "ends")
"""What a clinic adds to these is also marked as banned, since no fitted weight may overrule it."""
_START = "^"
_ANY = "*"
_LONGEST_GAP = 4


class Mark(NamedTuple):
    """A cue in a text. Places count words, and `end` is one past the last."""

    start: int
    end: int
    cue: str


class Cues:
    def __init__(self, folder: Path) -> None:
        self.phrases = read_cues(folder)
        self._index = cache(self._build_index)

    def marks(self, words: Sequence[str], language: Language) -> set[Mark]:
        """The words are normalized."""
        return set(self._index(language).find(words))

    def in_text(self, text: str, language: Language) -> set[str]:
        return {mark.cue for mark in self.marks(normalize(text).split(), language)}

    def is_all(self, cue: Cue, text: str, language: Language) -> bool:
        words = normalize(text).split()
        return Mark(0, len(words), cue) in self.marks(words, language)

    def _build_index(self, language: Language) -> "_CueIndex":
        phrases: dict[str, list[str]] = {
            cue: listed.get(language, [])
            for cue, listed in self.phrases.items()
            if cue != "common_words"
        }
        ours = _packaged_bans(language)
        phrases[BANNED] = [each for cue in _BANNING for each in phrases[cue] if each not in ours]
        return _CueIndex(phrases)


def read_cues(folder: Path) -> dict[Cue, _Phrases]:
    """A clinic's phrases are added to the packaged ones, so an old copy guards no less."""
    paths = dict.fromkeys([packaged("prompts") / "guards.yaml", folder / "guards.yaml"])
    cues: dict[Cue, _Phrases] = {cue: {} for cue in get_args(Cue)}
    for path in paths:
        file = read_yaml(path, _File)
        for cue, phrases in cues.items():
            for language, more in file.get(cue, {}).items():
                phrases[language] = list(dict.fromkeys([*phrases.get(language, ()), *more]))
    return cues


@cache
def _packaged_bans(language: Language) -> set[str]:
    in_pack = packaged("prompts") / "languages" / language / "guards.yaml"
    path = in_pack if in_pack.is_file() else packaged("prompts") / "guards.yaml"
    file = cast("_File", parse_yaml(path))
    return {phrase for cue in _BANNING for phrase in file[cue].get(language, ())}


class _CueIndex:
    """One language's phrases."""

    def __init__(self, phrases: Mapping[str, Sequence[str]]) -> None:
        self._index: PhraseIndex[str] = PhraseIndex()
        self._spellings: set[str] = set()
        for cue, listed in phrases.items():
            for phrase in listed:
                for parts in product(*map(_ways, phrase.split())):
                    steps = list(chain(*parts))
                    self._index.add(steps, cue)
                    self._spellings.update(*steps)
        # The others are looked up by a word's beginnings and endings.
        self._inner = [each for each in self._spellings if each.count("*") > 1 or "*" in each[1:-1]]
        self._keys = lru_cache(maxsize=3_000)(self._keys_of)

    def find(self, words: Sequence[str]) -> Iterator[Mark]:
        for start, end, cue in self._index.find([(_START,), *map(self._keys, words)]):
            yield Mark(max(start - 1, 0), end - 1, cue)

    def _keys_of(self, word: str) -> Keys:
        cuts = range(len(word) + 1)
        keys = {word, *(f"{word[:cut]}*" for cut in cuts), *(f"*{word[cut:]}" for cut in cuts)}
        inner = (each for each in self._inner if fnmatchcase(word, each))
        return (*keys & self._spellings, *inner)


def _ways(text: str) -> list[list[Keys]]:
    """The runs of words that fit one part of a phrase. The top of `guards.yaml` has the signs."""
    if text == _START:
        return [[(_START,)]]
    if text == "...":
        return [[(_ANY,)] * length for length in range(_LONGEST_GAP + 1)]
    if text.startswith("("):
        return [[], *_ways(text.strip("()"))]
    spellings = ["*".join(map(normalize, word.split("*"))) for word in text.split("|")]
    single = tuple(each for each in spellings if each and " " not in each)
    # An apostrophe or a hyphen parts a word in two.
    parted: list[list[Keys]] = [
        [(word,) for word in each.split()] for each in spellings if " " in each
    ]
    return [[single], *parted]
