"""Finds clinical concepts in free text, with their status and whose they are."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from fhir_bridge.terminology.combinations import whole_name
from fhir_bridge.vocabulary import Kind, Language, concepts, lineage
from survey_agent.language.cues import RELATIVES, Cue
from survey_agent.language.experiencer import Whose as Whose
from survey_agent.language.experiencer import experiencers, named_together
from survey_agent.language.lexicon import Lexicon
from survey_agent.language.reading_files import load_reading
from survey_agent.language.scopes.status import Scopes, Status
from survey_agent.language.signs.composer import Composer, Match
from survey_agent.language.signs.distress import LONGEST_DISTRESS_PHRASE, DistressPhrases
from survey_agent.language.signs.measures import FEVER_FROM, ages, measured, temperatures
from survey_agent.language.signs.patterns import PatternSet
from survey_agent.language.signs.proximity import Span, gap
from survey_agent.language.tokenized import TokenizedText

MentionStatus = Literal["present", "absent", "uncertain", "past"]

_AS_MENTION: dict[Status, MentionStatus] = {
    "present": "present",
    "absent": "absent",
    "uncertain": "uncertain",
    "supposed": "uncertain",
    "past": "past",
    "history": "past",
}
_NORMAL_UP_TO = 37.4


@dataclass(frozen=True)
class Mention:
    concept: str
    kind: Kind
    """The concept's kind, but `allergy` for a medicine that is named as an allergen."""
    words: str
    """The part of the text that says so, exactly as typed."""
    status: MentionStatus = "present"
    whose: Whose | None = None


@dataclass(frozen=True)
class Reading:
    mentions: tuple[Mention, ...] = ()
    age: float | None = None
    """In years, when the text says how old the ill person is."""
    temperature: float | None = None
    """The highest body temperature in the text, in °C."""


@dataclass(frozen=True)
class Located:
    """A mention, and where it stands."""

    mention: Mention
    span: Span
    quoted: Span


@dataclass(frozen=True)
class Parse:
    """A text with all that was found in it, for those who need more than the mentions."""

    text: TokenizedText
    scopes: Scopes
    whose: list[Whose | None]
    """For each word."""
    found: list[Located]
    hinted: list[Located]
    """Danger signs that were only matched loosely."""
    temperatures: list[tuple[Span, float]]
    """Those that are so now."""
    age: tuple[Span, float] | None


class Reader:
    """Reads every language at once; `language` is only the likeliest."""

    def __init__(self, folder: Path) -> None:
        files = load_reading(folder)
        self.story_words = files.story
        self._lexicon = Lexicon(files)
        self.languages = self._lexicon.languages
        self._patterns = PatternSet(files)
        self._distress = DistressPhrases(files.words)
        self._fever = files.measures.fever
        self._measures = files.measures.measures
        self._episodes = frozenset(files.words.episodes)

    def read(self, text: str, language: Language) -> Reading:
        parse = self.parse(text, language)
        mentions: dict[tuple[str, Kind, MentionStatus, Whose | None], Mention] = {}
        for mention in (located.mention for located in parse.found):
            key = (mention.concept, mention.kind, mention.status, mention.whose)
            mentions.setdefault(key, mention)
        return Reading(
            mentions=tuple(mentions.values()),
            age=parse.age[1] if parse.age else None,
            temperature=max((degrees for _, degrees in parse.temperatures), default=None),
        )

    def parse(self, text: str, language: Language, *, with_hints: bool = False) -> Parse:
        tokenized = TokenizedText(text, language, self._lexicon)
        scopes = Scopes(tokenized)
        whose = experiencers(tokenized)
        degrees = list(temperatures(tokenized, {Cue.TEMPERATURE, self._fever}))

        composer = Composer(self._patterns, tokenized, scopes)
        matches = composer.compose(self._measured(tokenized, scopes, degrees))
        matches = [match for match in matches if not self._is_normal_temperature(match, degrees)]
        found = self._locate(matches, tokenized, scopes, whose)
        hints = composer.compose_loosely() if with_hints else []
        return Parse(
            text=tokenized,
            scopes=scopes,
            whose=whose,
            found=found,
            hinted=self._locate(hints, tokenized, scopes, whose),
            temperatures=[
                (span, value)
                for span, value in degrees
                if scopes.status([span, (span[1] - 1, span[1])]) == "present"
            ],
            age=_age(tokenized, whose, [located.mention for located in found]),
        )

    def distress_phrase(self, text: str, language: Language) -> Mention | None:
        if len(text) > LONGEST_DISTRESS_PHRASE:
            return None
        tokenized = TokenizedText(text, language, self._lexicon)
        concept = self._distress.concept(tokenized)
        return (
            Mention(
                concept, "symptom", text, whose=next(filter(None, experiencers(tokenized)), None)
            )
            if concept
            else None
        )

    def has_unknown_word(self, text: str, language: Language) -> bool:
        tokenized = TokenizedText(text, language, self._lexicon)
        described = {hit.start for hits in tokenized.asides.values() for hit in hits}
        return any(
            word.text.isalpha() and not (word.languages or tags or place in described)
            for place, (word, tags) in enumerate(zip(tokenized.words, tokenized.tags, strict=True))
        )

    def frame(self, text: str, language: Language) -> tuple[MentionStatus, Whose | None]:
        """The status and owner of one list item, whether or not its name is known."""
        if mentions := self.read(text, language).mentions:
            return mentions[0].status, mentions[0].whose
        tokenized = TokenizedText(text, language, self._lexicon)
        scopes = Scopes(tokenized)
        whose = next(filter(None, experiencers(tokenized)), None)
        status = scopes.overall()
        if status in ("present", "history"):
            return "past" if scopes.stopped else "present", whose
        return _AS_MENTION[status], whose

    def status_of(self, text: str, start: int, end: int, language: Language) -> MentionStatus:
        """The status of whatever stands between two character offsets."""
        tokenized = TokenizedText(text, language, self._lexicon)
        places = [
            n
            for n, token in enumerate(tokenized.tokens)
            if token.end() > start and token.start() < end
        ]
        return (
            _AS_MENTION[Scopes(tokenized).status([(places[0], places[-1] + 1)])]
            if places
            else "present"
        )

    def _measured(
        self, tokenized: TokenizedText, scopes: Scopes, degrees: list[tuple[Span, float]]
    ) -> list[Match]:
        youngest = min((years for _, years in ages(tokenized)), default=None)
        numbers = [(span, self._fever) for span, value in degrees if value >= FEVER_FROM]
        numbers += measured(tokenized, self._measures, youngest)
        return [Match(span, tag, scopes.status([span]), span) for span, tag in numbers]

    def _is_normal_temperature(self, match: Match, degrees: list[tuple[Span, float]]) -> bool:
        """In Russian one word means both fever and temperature, so the number decides."""
        return match.tag == self._fever and any(
            value <= _NORMAL_UP_TO and gap(span, match.span) < 0 for span, value in degrees
        )

    def _locate(
        self,
        matches: list[Match],
        tokenized: TokenizedText,
        scopes: Scopes,
        whose: list[Whose | None],
    ) -> list[Located]:
        together = named_together(tokenized) if matches else {}
        found = []
        for match in matches:
            kind = _kind(match, scopes)
            if kind is None or match.status == "supposed":
                continue
            status = self._status(match, kind, scopes)
            owner = whose[match.span[0]]
            sentence = tokenized.clause(match.span[0]).sentence
            others = sorted(together.get((sentence, owner), ())) if owner else []
            quoted = _quoted(match, tokenized)
            for person in (*others, owner):
                mention = Mention(match.tag, kind, tokenized.quote(*quoted), status, person)
                found.append(Located(mention, match.span, quoted))
        return found

    def _status(self, match: Match, kind: Kind, scopes: Scopes) -> MentionStatus:
        if kind == "allergy" and match.status in ("past", "history"):
            return "present"
        if (
            kind == "medication"
            and match.status not in ("absent", "uncertain")
            and match.span[0] in scopes.stopped
        ):
            return "past"
        lasts = kind in ("condition", "medication") and self._episodes.isdisjoint(
            lineage(match.tag)
        )
        return "present" if lasts and match.status == "history" else _AS_MENTION[match.status]


def _quoted(match: Match, tokenized: TokenizedText) -> Span:
    """A medicine is quoted with its whole brand, since Tylenol Sinus is more than Tylenol."""
    if concepts()[match.tag].kind != "medication":
        return match.quoted
    first, last = match.quoted
    tokens = tokenized.tokens
    name = (tokens[first].start(), tokens[last - 1].end())
    start, end = whole_name(tokenized.typed, name, tokenized.languages[first])
    while first > 0 and tokens[first - 1].start() >= start:
        first -= 1
    while last < len(tokens) and tokens[last].end() <= end:
        last += 1
    return first, last


def _kind(match: Match, scopes: Scopes) -> Kind | None:
    """Nothing for a food or the like, unless it is named as an allergen."""
    kind = concepts()[match.tag].kind
    if kind in ("allergy", "medication") and match.span[0] in scopes.allergic:
        return "allergy"
    return None if kind == "allergy" else kind


def _age(
    tokenized: TokenizedText, whose: list[Whose | None], mentions: list[Mention]
) -> tuple[Span, float] | None:
    """The first age given for someone who has a symptom, or for anyone when nobody has."""
    ill = {
        mention.whose
        for mention in mentions
        if mention.kind == "symptom" and mention.status == "present"
    }
    # "Fever 39, the baby is 6 weeks old" names nobody else who could have the fever.
    if ill == {None} and Cue.SELF not in tokenized.by_tag:
        ill.add("child")
    for hit, years in ages(tokenized):
        clause = tokenized.clause(hit.start)
        # In "my 70-year-old father" the person comes after the age.
        is_adjective = tokenized.has(RELATIVES, hit.end, min(hit.end + 1, clause.end))
        owner = whose[hit.end if is_adjective else hit.start]
        is_patient = owner is None and not tokenized.has({Cue.SELF}, clause.start, hit.end)
        if not ill or owner in ill or is_patient:
            return (hit.start, hit.end), years
    return None
