"""Named lists of phrases, and where they stand in an answer."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fhir_bridge.terminology.matcher import Keys, PhraseIndex
from fhir_bridge.vocabulary import Language
from fhir_bridge.vocabulary.packs import KnownLanguage, with_own_alphabet
from survey_agent.content import ContentError, fault_at, packaged, read_yaml
from survey_agent.language.answers.tokens import Token, key_of, tokenize
from survey_agent.language.cues import RELATIVES, Cue, StoryCue
from survey_agent.language.reading_files import StoryFile

Lists = dict[str, dict[KnownLanguage, list[str]]]

# The tags of tokens that no phrase covers.
WORD, NUMBER, MARK = "<word>", "<number>", "<mark>"

_FILES = (
    "intents.yaml",
    "answers/doses.yaml",
    "answers/lists.yaml",
    "answers/options.yaml",
    "answers/values.yaml",
)
_SHARED_CUES: dict[str, str] = {
    **{cue: cue.lower() for cue in (*sorted(RELATIVES), Cue.STOPPED, Cue.ALLERGY, Cue.OR)},
    **dict.fromkeys((StoryCue.TIME_BEFORE, StoryCue.TIME_AFTER, StoryCue.A_FEW), "time"),
    **dict.fromkeys((StoryCue.DAY_UNIT, StoryCue.WEEK_UNIT, StoryCue.MONTH_UNIT), "time"),
    StoryCue.YEAR_UNIT: "time",
    StoryCue.RAN_OUT: "ran_out",
    StoryCue.RUNNING_OUT: "running_out",
    StoryCue.NOT_THE_ILLNESS: "not_the_illness",
    StoryCue.GRADE_MILD: "option_mild",
    StoryCue.GRADE_MODERATE: "option_moderate",
    StoryCue.GRADE_SEVERE: "option_severe",
    StoryCue.GETTING_BETTER: "option_better",
    StoryCue.UNCHANGED: "option_same",
    StoryCue.COMES_AND_GOES: "option_comes_and_goes",
    StoryCue.GETTING_WORSE: "option_worse",
    StoryCue.WORSE_FAST: "option_worse_fast",
}
"""The story reader's lists that add to one of ours."""
_OPEN_ENDED = ("person", "legal")
"""In these lists the last word of a phrase may have any ending."""
_MARKS = {"<comma>": ",", "<colon>": ":"}
_TELLING_LENGTH = 5
"""A shorter phrase counts only in the language of the answer: "no" is Portuguese for "in the"."""
_LONGEST_AFFIX = 16


class Match(NamedTuple):
    """Places count tokens, and `end` is one past the last."""

    start: int
    end: int
    tag: str


@dataclass(frozen=True)
class Span:
    """A phrase, or one token that is in no phrase. Places count characters."""

    start: int
    end: int
    key: str
    tags: frozenset[str]
    number: float | None = None

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


class Phrasebook:
    def __init__(self, lists: Lists) -> None:
        self._index: PhraseIndex[tuple[str, Language]] = PhraseIndex()
        for name, by_language in lists.items():
            for language, phrases in by_language.items():
                entry = (name, language)
                for phrase in phrases:
                    for steps in _paths(phrase, is_open_ended=name in _OPEN_ENDED):
                        self._index.add(steps, entry)

    @classmethod
    def load(cls, folder: Path) -> "Phrasebook":
        """From a `reading` folder. A file or list that it lacks comes from the packaged one."""
        lists: Lists = {}
        for name in _FILES:
            lists |= _read_over_packaged(folder, name)
        cues = _story_cues(folder)
        for cue, name in _SHARED_CUES.items():
            shared = lists.setdefault(name, {})
            for language, phrases in cues.get(cue, {}).items():
                shared[language] = [*shared.get(language, ()), *phrases]
        return cls(lists)

    def spans(
        self, text: str, names: Collection[str], language: Language | None = None
    ) -> list[Span]:
        """The whole text, cut at the longest phrases of the named lists."""
        tokens = tokenize(text)
        return longest_spans(tokens, self.find(tokens, names, language))

    def find(
        self, tokens: Sequence[Token], names: Collection[str], language: Language | None = None
    ) -> list[Match]:
        """Every phrase of the named lists. With no `language`, all languages count alike."""
        found = [(match, source) for match, source in self._find_all(tokens) if match.tag in names]
        if language is None:
            return [match for match, _ in found]
        spoken = {_likeliest_language(found, language), *with_own_alphabet()}
        return [
            match
            for match, written_in in found
            if written_in in spoken or _is_telling(tokens[match.start : match.end])
        ]

    def has(self, text: str, name: str) -> bool:
        return bool(self.find(tokenize(text), (name,)))

    def language_of(self, tokens: Sequence[Token], likeliest: Language) -> Language:
        """People do not always type in the language of the survey."""
        return _likeliest_language(self._find_all(tokens), likeliest)

    def _find_all(self, tokens: Sequence[Token]) -> list[tuple[Match, Language]]:
        words = [_keys(token.key, token.number) for token in tokens]
        return [
            (Match(start, end, name), language)
            for start, end, (name, language) in self._index.find(words)
        ]


def longest_spans(tokens: Sequence[Token], matches: Iterable[Match]) -> list[Span]:
    """From left to right, the longest match wins. Matches of one length share a span."""
    tags_by_place: dict[int, dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    for match in matches:
        tags_by_place[match.start][match.end].add(match.tag)
    spans = []
    start = 0
    while start < len(tokens):
        first = tokens[start]
        tags_by_end = tags_by_place.get(start) or {start + 1: {_plain_tag(first)}}
        end = max(tags_by_end)
        key = " ".join(token.key for token in tokens[start:end])
        tags = frozenset(tags_by_end[end])
        spans.append(Span(first.start, tokens[end - 1].end, key, tags, first.number))
        start = end
    return spans


def _plain_tag(token: Token) -> str:
    if token.number is not None:
        return NUMBER
    return WORD if token.is_word else MARK


def _likeliest_language(found: list[tuple[Match, Language]], likeliest: Language) -> Language:
    covered = {
        (place, language) for match, language in found for place in range(match.start, match.end)
    }
    votes = Counter(language for _, language in covered)
    votes[likeliest] += 1
    return max(votes, key=lambda language: (votes[language], language == likeliest))


def _is_telling(tokens: Sequence[Token]) -> bool:
    if tokens[0].number is not None:  # "20 e" is insulin in Hungarian, and "20 and" in Portuguese.
        return len(tokens) > 2 or len(tokens[-1].key) > 1
    return len(tokens) > 1 or len(tokens[0].key) >= _TELLING_LENGTH


@lru_cache(maxsize=2_000)  # Each takes a kilobyte.
def _keys(key: str, number: float | None) -> Keys:
    """All that a step of a phrase could call this token."""
    keys = [key]
    if number is not None:
        is_year = len(key) == 4 and key.isdecimal() and 1900 < number < 2100
        keys += ("<n>", "<year>") if is_year else ("<n>",)
    if key.isalpha():
        lengths = range(2, min(len(key), _LONGEST_AFFIX) + 1)
        keys += (f"{key[:length]}*" for length in lengths)
        # An ending needs a stem before it.
        keys += (f"*{key[-length:]}" for length in lengths if length + 3 <= len(key))
    return tuple(keys)


def _paths(phrase: str, *, is_open_ended: bool) -> list[list[Keys]]:
    """The steps of a phrase, with and without each of its optional words."""
    choices: list[list[Keys]] = []
    for source in phrase.split():
        if source.startswith("(") and source.endswith(")"):
            choices.append([_alternatives(source[1:-1]), ()])
        elif any(sign in source for sign in "|*<"):
            choices.append([_alternatives(source)])
        else:
            choices += ([(token.key,)] for token in tokenize(source))
    if is_open_ended and choices:
        choices[-1] = [tuple(f"{key.rstrip('*')[:_LONGEST_AFFIX]}*" for key in choices[-1][0])]
    paths = ([step for step in steps if step] for steps in itertools.product(*choices))
    return [path for path in paths if path]


def _alternatives(source: str) -> Keys:
    return tuple(_MARKS.get(word) or key_of(word) for word in source.split("|") if word)


def _read_over_packaged(folder: Path, name: str) -> Mapping[str, dict[Language, list[str]]]:
    packaged_path = packaged("prompts") / "reading" / name
    lists = read_yaml(packaged_path, Lists)
    path = folder / name
    if path == packaged_path or not path.exists():
        return lists
    own = read_yaml(path, Lists)
    if strange := own.keys() - lists.keys():
        raise ContentError(fault_at(path, [key], "is not a known list") for key in strange)
    return lists | own


def _story_cues(folder: Path) -> Lists:
    path = folder / "story.yaml"
    story = read_yaml(
        path if path.exists() else packaged("prompts") / "reading" / path.name, StoryFile
    )
    cues = read_yaml(folder / "cues.yaml", Lists)
    return cues | {str(cue): phrases for cue, phrases in story.cues.items()}
