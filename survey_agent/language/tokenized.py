"""A text cut into words, clauses and sentences, with every known phrase marked."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from fhir_bridge.terminology.matcher import tokens
from fhir_bridge.vocabulary import Language, concepts
from fhir_bridge.vocabulary.packs import pack
from survey_agent.language.cues import JOINS, NEGATIONS, RELATIVES, Cue, StoryCue
from survey_agent.language.disguises import undisguise
from survey_agent.language.lexicon import Lexicon, Word
from survey_agent.language.reading_files import Role

_SENTENCE_ENDS = frozenset(".!?;…\n")
_PAUSES = frozenset(",()—–-")
_BREAKS = _SENTENCE_ENDS | _PAUSES
_HEAD_START = 1.5
"""In words. One stray word does not put a text in a language close to the likeliest."""
_TELLING_LENGTH = 5
"""A shorter word counts only in the language of its clause."""

# These say something about the words around them even from inside a longer phrase, and hide nothing
# inside their own.
_TRANSPARENT = RELATIVES | {
    *(
        Cue.AGE,
        Cue.NEWBORN,
        Cue.YEARS,
        Cue.MONTHS,
        Cue.WEEKS,
        Cue.DAYS,
        Cue.TEMPERATURE,
        Cue.DEGREES,
        Cue.UNIT,
        Cue.AMOUNT,
    ),
    *(
        Cue.SELF,
        Cue.ONLOOKER,
        Cue.THIRD,
        Cue.THEIR,
        Cue.HAD,
        Cue.VERB,
        Cue.FILLER,
        Cue.NEGATED_FORM,
        Cue.MEASURE,
        Cue.MEDICINE,
        Cue.LIKE_THIS,
        Cue.AGAIN,
        Cue.NONE_OF,
        Cue.LATELY,
        Cue.RECOVERED,
        Cue.MINE,
        Cue.SO_FAR,
    ),
}
_GRAMMAR = frozenset(Cue) - {Cue.CANNOT, Cue.ALLERGY, Cue.RECENT, Cue.ONGOING}
_CUES = frozenset({*Cue, *StoryCue}) - {Cue.CANNOT}
_BESIDE_SKIP = 4
_MOST_SKIPPED = 3
_DOUBTS = frozenset({Cue.SUPPOSE, Cue.MAYBE})


class Hit(NamedTuple):
    """A phrase in the text. Places count words, and `end` is one past the last."""

    start: int
    end: int
    tag: str
    is_name: bool = False


class Clause(NamedTuple):
    start: int
    end: int
    sentence: int
    joined_by: str | None
    """A conjunction's cue or a punctuation mark; nothing for the first clause of a sentence."""


class TokenizedText:
    def __init__(self, text: str, language: Language, lexicon: Lexicon) -> None:
        self.typed = text
        self.tokens = tokens(undisguise(text, lexicon))
        self.words = [lexicon.word(token[0]) for token in self.tokens]
        candidates = _candidates(self.words, language, lexicon)
        voted = _languages(self.words, language, candidates)
        spoken = _in_pairs(self.words, voted, set(lexicon.by_vote).difference(candidates))
        self.languages = spoken
        """The language of each word."""
        found, asides = _hits(self.words, spoken, lexicon)
        if pack(language).borrows_nouns:
            found = _without_false_denials(found, voted, spoken)
        self.negative_words = {
            hit.start for hit in found if hit.tag in NEGATIONS or hit.tag == Cue.CANNOT
        }
        """Where negations start, even those that are part of a sign, as in "not breathing"."""
        self.hits = _without_hidden(found, lexicon.roles, self.negative_words)
        self.by_tag: dict[str, list[Hit]] = defaultdict(list)
        self.tags: list[set[str]] = [set() for _ in self.words]
        """The tags of the hits that cover each word."""
        for hit in self.hits:
            self.by_tag[hit.tag].append(hit)
            for place in range(hit.start, hit.end):
                self.tags[place].add(hit.tag)
        self.asides: dict[str, list[Hit]] = defaultdict(list)
        """A story's cues, hints and guessed spellings, which the plain reading never sees."""
        self._aside_tags: list[set[str]] = [set() for _ in self.words]
        for hit in asides:
            self.asides[hit.tag].append(hit)
            for place in range(hit.start, hit.end):
                self._aside_tags[place].add(hit.tag)
        self.clauses = list(self._split())
        self.clause_at: list[int] = []
        for number, clause in enumerate(self.clauses):
            self.clause_at += [number] * (clause.end - len(self.clause_at))

    def clause(self, place: int) -> Clause:
        return self.clauses[self.clause_at[place]]

    def has(self, tags: Collection[str], start: int, end: int) -> bool:
        return _has(self.tags, tags, start, end)

    def has_aside(self, tags: Collection[str], start: int, end: int) -> bool:
        return _has(self._aside_tags, tags, start, end)

    def quote(self, start: int, end: int) -> str:
        return self.typed[self.tokens[start].start() : self.tokens[end - 1].end()]

    def _split(self) -> Iterator[Clause]:
        start, sentence = 0, 0
        joined_by: str | None = None
        for place, word in enumerate(self.words):
            tags = self.tags[place]
            if word.text in _BREAKS and (
                not tags or word.text in _SENTENCE_ENDS or Cue.AGE in tags
            ):
                mark = word.text
            elif not tags.isdisjoint(JOINS):
                mark = min(tags & JOINS)
            else:
                continue
            is_first = place == start and joined_by is None
            if place > start:
                yield Clause(start, place, sentence, joined_by)
            if mark in _SENTENCE_ENDS:
                sentence, joined_by = sentence + (not is_first), None
            elif not is_first and (place > start or joined_by != Cue.BUT):
                joined_by = mark
            start = place + 1
        yield Clause(start, len(self.words), sentence, joined_by)


def _has(by_word: list[set[str]], tags: Collection[str], start: int, end: int) -> bool:
    for covering in by_word[max(0, start) : end]:  # noqa: SIM110  `any` is far slower.
        if not covering.isdisjoint(tags):
            return True
    return False


def _candidates(words: Sequence[Word], likeliest: Language, lexicon: Lexicon) -> list[Language]:
    """Of two close languages the whole text is in one, so that "no" means one thing in it."""
    votes = _votes(words)
    votes[likeliest] += _HEAD_START
    outvoted = {each for each, other in lexicon.close if votes[each] < votes[other]}
    return [each for each in lexicon.by_vote if each not in outvoted] or [likeliest]


def _languages(
    words: Sequence[Word], likeliest: Language, candidates: Sequence[Language]
) -> list[Language]:
    """The language of each word, by a vote of its clause.

    The whole text, then the likeliest language, break ties.
    """
    ends = [*(place + 1 for place, word in enumerate(words) if word.text in _BREAKS), len(words)]
    ballots = [_votes(words[start:end]) for start, end in pairwise([0, *ends])]
    overall = {language: sum([votes[language] for votes in ballots]) for language in candidates}
    total = sum(overall.values()) + 1
    leaning = {
        language: (0.6 * overall[language] + 0.3 * (language == likeliest)) / total
        for language in candidates
    }
    languages: list[Language] = []
    for end, votes in zip(ends, ballots, strict=True):
        for language in candidates:
            votes[language] += leaning[language]
        languages += [max(candidates, key=votes.__getitem__)] * (end - len(languages))
    return languages


def _in_pairs(
    words: Sequence[Word], voted: Sequence[Language], outvoted: set[Language]
) -> list[Language]:
    """Two neighbours of one language are a phrase in it, whatever the clause is in: "no peito", "no
    fever".
    """
    languages = list(voted)
    for place, (word, following) in enumerate(pairwise(words)):
        possible = following.languages - outvoted
        if following.is_sure and len(possible) == 1 and possible <= word.languages:
            languages[place] = min(possible)
    return languages


def _without_false_denials(
    found: list[Hit], voted: Sequence[Language], spoken: Sequence[Language]
) -> list[Hit]:
    """Portuguese borrows English nouns, and the "no" of "caiu no box" denies nothing."""
    named = {hit.start for hit in found if hit.is_name}
    return [
        hit
        for hit in found
        if hit.tag != Cue.NO or voted[hit.start] == spoken[hit.start] or hit.end in named
    ]


def _votes(words: Sequence[Word]) -> dict[Language, float]:
    votes = defaultdict[Language, float](float)
    for word in words:
        for language in word.languages:
            votes[language] += 1 if word.is_sure else 0.4
    return votes


def _hits(
    words: Sequence[Word], languages: Sequence[Language], lexicon: Lexicon
) -> tuple[list[Hit], list[Hit]]:
    """The hits of the plain reading, and those that stand aside from it."""
    plain: list[Hit] = []
    asides: set[Hit] = set()
    keys = [word.keys or word.guessed_keys for word in words]
    guessed = {place for place, word in enumerate(words) if word.guessed_keys}
    for start, end, entry in lexicon.index.find(keys):
        around = languages[start]
        is_native = entry.language == around or entry.language in lexicon.by_alphabet
        # "Borracha" is rubber in Portuguese, and drunk in Spanish.
        may_be_false_friend = (
            end - start == 1
            and (entry.language, around) in lexicon.close
            and not (entry.is_name or entry.tag in concepts())
        )
        if is_native or (
            not may_be_false_friend and _is_borrowed(words[start:end], entry.language, around)
        ):
            hit = Hit(start, end, entry.tag, entry.is_name)
            if entry.is_aside or (guessed and not guessed.isdisjoint(range(start, end))):
                asides.add(hit)
            else:
                plain.append(hit)
    asides.update(_interrupted(words, languages, lexicon))
    return sorted(plain), sorted(asides)


def _interrupted(
    words: Sequence[Word], languages: Sequence[Language], lexicon: Lexicon
) -> Iterator[Hit]:
    """The phrases that are there once words such as "really" are left out."""
    skipped = [place for place, word in enumerate(words) if word.text in lexicon.skipped]
    near = {place + step for place in skipped for step in range(-_BESIDE_SKIP, _BESIDE_SKIP + 1)}
    places = sorted(near.intersection(range(len(words))).difference(skipped))
    for first, last, entry in lexicon.index.find([words[place].keys for place in places]):
        start, end = places[first], places[last - 1] + 1
        left_out = end - start - (last - first)
        is_sign = entry.tag not in _CUES and entry.language in (
            languages[start],
            *lexicon.by_alphabet,
        )
        if is_sign and 0 < left_out <= _MOST_SKIPPED and near.issuperset(range(start, end)):
            yield Hit(start, end, entry.tag)


def _is_borrowed(words: Sequence[Word], language: Language, around: Language) -> bool:
    """Whether a phrase is unmistakably of its own language, in a clause of another."""
    if len(words) == 1 and (len(words[0].text) < _TELLING_LENGTH or not words[0].is_sure):
        return False
    return any(language in word.languages and around not in word.languages for word in words)


def _without_hidden(found: list[Hit], roles: Mapping[str, Role], negative: set[int]) -> list[Hit]:
    """Drops what is only a piece of a longer phrase, such as the "no" of "no appetite"."""
    covering: dict[int, list[Hit]] = defaultdict(list)
    for hit in found:
        if (hit.end - hit.start > 1 and hit.tag not in _TRANSPARENT) or hit.tag == Cue.IGNORE:
            for place in range(hit.start, hit.end):
                covering[place].append(hit)
    kept: dict[tuple[int, int, str], Hit] = {}
    for hit in found:
        if hit.is_name and _runs_into_a_site(hit, covering.get(hit.end - 1, []), roles):
            continue
        for other in covering.get(hit.start, ()):
            # "As if" is no hypothesis, whichever words follow the "if".
            is_inside = other.end >= hit.end or (other.tag == Cue.IGNORE and hit.tag in _DOUBTS)
            if other is not hit and is_inside and _hides(other, hit, roles, negative):
                break
        else:
            kept[hit[:3]] = hit
    return list(kept.values())


def _runs_into_a_site(name: Hit, covering: list[Hit], roles: Mapping[str, Role]) -> bool:
    """Whether a name's last word begins another part of the body: "dor no peito do pé"."""
    return any(
        roles.get(other.tag) == "site" and name.start < other.start and other.end > name.end
        for other in covering
    )


def _hides(outer: Hit, inner: Hit, roles: Mapping[str, Role], negative: set[int]) -> bool:
    if Cue.IGNORE in (outer.tag, inner.tag):
        return inner.tag != Cue.IGNORE
    if outer[:2] == inner[:2] or inner.tag in _TRANSPARENT:
        return False
    if inner.tag in _GRAMMAR or outer.tag == Cue.ONE_THING:
        return True
    if concept := concepts().get(outer.tag):
        if concept.kind == "procedure" and roles.get(inner.tag) == "detail":
            return False  # "Knee surgery last week" is still recent surgery.
        # The parts of a symptom stay, so that "chest pain" can still join with "spreading".
        return concept.kind != "symptom" or inner.tag in concepts()
    if outer.tag not in roles or inner.tag in concepts():
        return False
    if roles.get(inner.tag) in ("site", "sensation"):
        return roles[outer.tag] == "thing" or roles[outer.tag] == roles[inner.tag] == "site"
    return outer.start in negative  # "not severe", "cannot stop"
