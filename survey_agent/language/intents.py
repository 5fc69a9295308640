"""What a short message asks for."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from fhir_bridge.terminology.matcher import normalize
from survey_agent.language.answers.names import name_in
from survey_agent.language.answers.phrasebook import MARK, Match, Phrasebook, Span, longest_spans
from survey_agent.language.answers.tokens import Token, tokenize

Intent = Literal["yes", "no", "unknown", "decline", "start_again", "person", "legal", "question"]

_WHOLE_MESSAGE: tuple[Intent, ...] = ("yes", "no", "unknown", "decline", "start_again")
_POLITE = ("courtesy", "greeting")
_PADDING = (*_POLITE, "nothing_more")
_REFUSALS = (
    *_PADDING,
    *("no", "denial", "healthy", "unknown", "decline"),
    *("contact", "measuring", "measurement"),
)
_PAUSES = frozenset(",.;!?\n")
_LONGEST_CRY = 80
"""In characters."""
_LONGEST_SHORT_MESSAGE = 30
"""In tokens. A longer message is more than a yes or a no."""
_WORDS_BEFORE_MENTION = 3
_NOT_SO = ("no", "denial", "supposing")
_WORDS_BEFORE_WORSE = 4


@dataclass(frozen=True)
class Intents:
    book: Phrasebook
    known: dict[str, Intent | None] | None = None
    """What the texts of one turn were found to ask for."""

    @classmethod
    def load(cls, path: Path) -> "Intents":
        """`path` is intents.yaml. The other lists are in the `answers` folder beside it."""
        return cls(Phrasebook.load(path.parent))

    def of(self, text: str) -> Intent | None:
        known = {} if self.known is None else self.known
        if text not in known:
            known[text] = self._find(text)
        return known[text]

    def _find(self, text: str) -> Intent | None:
        tokens = tokenize(text)
        if len(tokens) <= _LONGEST_SHORT_MESSAGE and (
            intent := self._whole_message(tokens) or self._refusal(tokens)
        ):
            return intent
        # An e-mail address may be made of any words.
        if "@" not in text and self._asks_for_person(tokens):
            return "person"
        if "@" not in text and self.book.find(tokens, ("legal",)):
            return "legal"
        return (
            "question" if self._ends_in_question(tokens) or self._opens_question(tokens) else None
        )

    def is_about_service(self, text: str) -> bool:
        """Whether the message only asks about the clinic: its hours, prices or prescriptions.

        A medicine named in such a question is not a fact about the patient. A symptom still is.
        """
        tokens = tokenize(text)
        if self.of(text) != "question" or not self.book.find(tokens, ("service", "asks_service")):
            return False
        clauses = [clause for clause in _clauses(tokens) if not self._is_all(clause, _POLITE)]
        return len(clauses) == 1 or all(map(self._opens_question, clauses))

    def says_worse(self, text: str) -> bool:
        """Neither "no worse" nor "what if it gets worse?" does."""
        for clause in _clauses(tokenize(text)):
            spans = self._spans(clause, ("worse", "but", "and", *_NOT_SO))
            for index, span in enumerate(spans):
                if span.has("worse") and not _is_undone(spans[:index]):
                    return True
        return False

    def opens_question(self, text: str) -> bool:
        return self._opens_question(tokenize(text))

    def is_only_polite(self, text: str) -> bool:
        """Such as "thanks" or "ok"."""
        tokens = tokenize(text)
        is_thanks = bool(normalize(text)) and self._is_all(tokens, ("courtesy",))
        return is_thanks or self.of(text) in ("yes", "no")

    def is_greeting(self, text: str) -> bool:
        """Whether the message is only a hello or a thank-you."""
        return bool(normalize(text)) and self._is_all(tokenize(text), _POLITE)

    def is_cry_for_help(self, text: str) -> bool:
        """Whether the message asks for help, and does not say with what."""
        if len(text) > _LONGEST_CRY:
            return False
        spans = self._spans(tokenize(text), ("cry_for_help", *_POLITE))
        is_all = all(span.has(MARK, "cry_for_help", *_POLITE) for span in spans)
        return is_all and any(span.has("cry_for_help") for span in spans)

    def is_about_writer(self, text: str, mention: str) -> bool:
        if any(match.start == 0 for match in self.book.find(tokenize(mention), ("myself",))):
            return True
        before = _words(tokenize(text.partition(mention)[0]))
        matches = self.book.find(before, ("myself",))
        return any(len(before) - match.end < _WORDS_BEFORE_MENTION for match in matches)

    def without_introduction(self, text: str) -> str:
        """The name in "Hi, I am Ana". Empty when the text holds no name."""
        return name_in(self.book, text)

    def _whole_message(self, tokens: Sequence[Token]) -> Intent | None:
        words = _words(tokens)
        matches = self.book.find(words, (*_WHOLE_MESSAGE, *_POLITE))
        for intent in _WHOLE_MESSAGE:
            spans = longest_spans(words, (m for m in matches if m.tag in (intent, *_POLITE)))
            meant = [span for span in spans if span.has(intent) or not span.has(*_POLITE)]
            if meant and all(span.has(intent) for span in meant):
                return intent
        return None

    def _refusal(self, tokens: Sequence[Token]) -> Intent | None:
        """Every clause says "none", "I do not know" or "I do not have one" in its own way."""
        meanings = {_meaning(self._spans(clause, _REFUSALS)) for clause in _clauses(tokens)}
        if "other" in meanings:
            return None
        refusals: tuple[Intent, ...] = ("unknown", "decline", "no")
        return next((intent for intent in refusals if intent in meanings), None)

    def _asks_for_person(self, tokens: Sequence[Token]) -> bool:
        words = _words(tokens)
        tags = {match.tag for match in self.book.find(words, ("staff", "person"))}
        if "staff" in tags and self._is_all(words, ("staff", "wants", *_POLITE)):
            return True
        return "person" in tags and any(map(self._requests_person, _clauses(tokens)))

    def _requests_person(self, clause: Sequence[Token]) -> bool:
        matches = self.book.find(clause, ("person", "unwilling"))
        starts = [match.start for match in matches if match.tag == "person"]
        refusals = [match.end for match in matches if match.tag == "unwilling"]
        return bool(starts) and not any(0 <= min(starts) - end <= 1 for end in refusals)

    def _ends_in_question(self, tokens: Sequence[Token]) -> bool:
        """A closing "how are you?" asks nothing."""
        if not tokens or tokens[-1].key != "?":
            return False
        clauses = list(_clauses(tokens))
        return len(clauses) < 2 or not self._is_all(clauses[-1], ("greeting",))

    def _opens_question(self, tokens: Sequence[Token]) -> bool:
        words = _words(tokens)
        matches = self.book.find(
            words, ("question", "may_ask", "service", "asks_service", *_POLITE)
        )
        tags = {match.tag for match in matches}
        if "asks_service" in tags:
            return True
        openers = ("question", "may_ask") if "service" in tags else ("question",)
        starts = _places_after_politeness(matches)
        return any(match.tag in openers and match.start in starts for match in matches)

    def _is_all(self, tokens: Sequence[Token], names: Sequence[str]) -> bool:
        return all(span.has(MARK, *names) for span in self._spans(tokens, names))

    def _spans(self, tokens: Sequence[Token], names: Sequence[str]) -> list[Span]:
        return longest_spans(tokens, self.book.find(tokens, names))


def _meaning(spans: list[Span]) -> Literal["no", "unknown", "decline", "nothing", "other"]:
    """What one clause of a refusal says."""
    if not all(span.has(*_REFUSALS) for span in spans):
        return "other"
    tags = {tag for span in spans for tag in span.tags}
    denies = bool(tags & {"no", "denial"})
    if "unknown" in tags or (denies and "measuring" in tags):
        return "unknown"
    if "decline" in tags or (denies and "contact" in tags):
        return "decline"
    if tags & {"contact", "measuring", "measurement"}:
        return "other"
    if "healthy" in tags:
        # "I am not well" is the opposite.
        before_healthy = itertools.takewhile(lambda span: not span.has("healthy"), spans)
        return "other" if any(span.has("no", "denial") for span in before_healthy) else "no"
    return "no" if denies else "nothing"


def _is_undone(before: Sequence[Span]) -> bool:
    for span in reversed(before[-_WORDS_BEFORE_WORSE:]):
        if span.has(*_NOT_SO):
            return True
        if span.has("but", "and"):
            break
    return False


def _places_after_politeness(matches: list[Match]) -> set[int]:
    places = {0}
    for match in sorted(matches):
        if match.tag in _POLITE and match.start in places:
            places.add(match.end)
    return places


def _clauses(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    for is_pause, run in itertools.groupby(tokens, key=lambda token: token.key in _PAUSES):
        if not is_pause and (words := _words(list(run))):
            yield words


def _words(tokens: Sequence[Token]) -> list[Token]:
    """Without the marks, except for the slash of "n/a"."""
    return [t for t in tokens if t.is_word or t.number is not None or t.key == "/"]
