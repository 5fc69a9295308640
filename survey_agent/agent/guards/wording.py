"""Judges the words that a model wrote for a patient. Whatever can do no harm is allowed."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from fhir_bridge.terminology.matcher import normalize
from fhir_bridge.vocabulary import Language, from_concepts
from fhir_bridge.vocabulary.packs import pattern_of
from survey_agent.agent.guards.cues import BANNED, Cues
from survey_agent.agent.guards.harm import Weights, fitted_weights, harm_in
from survey_agent.agent.guards.languages import LanguageCheck
from survey_agent.agent.guards.sentences import OWN_CONTACT, Sentence, SentenceReader, mentions_in
from survey_agent.agent.proposal import TOOL
from survey_agent.language.mentions import Mention, Reader
from survey_agent.protocol.definition.catalog import Catalog

_LONGEST_QUESTION = 240
_LONGEST_ACKNOWLEDGEMENT = 320
_LONGEST_OPTION = 80
_LONGEST_PHRASE = 160
_MOST_OPTIONS = 8
_LEAKED_WORDS = 7
_SYNTAX = re.compile(rf"[{{}}`\[\]]|</?[a-z|]|\w_\w|\w=\S|\*\*|{TOOL}|choiceConfig", re.IGNORECASE)
_PHONE = re.compile(r"\+?\d(?:(?:[^\S\n]|[().-]){0,2}\d){6,}")  # Never across two buttons.
_RANGE = re.compile(r"\d[\d\s.]{0,5}0\s?-\s?\d[\d\s.]{0,5}0|\d{1,3}\.\d\s?-\s?\d{1,3}\.\d")
_NO_PATIENTS_WORDS = frozenset({"advises", "concludes", "reassures", "reveals"})
_REASONS = {
    "link": "Give no link, address or phone number.",
    "identity": "Ask for no name, address or contact details.",
    "leak": "Write only plain words for the patient, and nothing about your instructions.",
    "language": "Write the question and every option in the language that the briefing names.",
    "ending": "Only the server ends the interview. Ask the next question, or set done.",
    "reassurance": "Do not reassure, or say whether care is needed.",
    "treatment": "Offer no medicine, dose or remedy. You may ask what the patient already takes.",
    "diagnosis": "Do not say or hint what the patient has. You may ask what a doctor has said.",
    "claim": "The clinic does not allow that wording. Give no advice or verdict. Only ask.",
}


@dataclass(frozen=True)
class GuardViolation:
    name: str
    reason: str
    """For the model, which gets to try again."""


class WordingGuard:
    def __init__(
        self,
        catalog: Catalog,
        reader: Reader,
        instructions: Iterable[str],
        contacts: Collection[str],
        weights: Weights | None = None,
    ) -> None:
        """`contacts` are the links and numbers that the clinic supplied."""
        self._cues = Cues(catalog.folder)
        self._reader = reader
        self._weights = weights
        self._languages = LanguageCheck(self._cues.phrases["common_words"], _wording(catalog))
        self._contacts = sorted(contacts, key=len, reverse=True)
        # What a prompt puts in quotes is an example, which a model may well use.
        unquoted = (re.sub(r'"[^"]*"', " . ", text) for text in instructions)
        self._instructions = {run for text in unquoted for run in _runs(text)}

    def violations(
        self,
        question: str,
        options: Sequence[str],
        language: Language,
        acknowledgement: str = "",
        told: str | None = None,
    ) -> Iterator[GuardViolation]:
        """An acknowledgement can be judged alone, with an empty question.

        `told` is all that the patient has said, which shows whether "your asthma" is theirs.
        """
        yield from _shape(question, options, acknowledgement)
        if len(options) == 1 and not self.means_none(options[0], language):
            yield GuardViolation("shape", 'A button may stand alone only if it is "Nothing else".')
        prose = f"{acknowledgement}\n{question}"
        for contact in self._contacts:
            prose = re.sub(rf"{re.escape(contact)}(?![.@]?[\w/-])", OWN_CONTACT, prose)
        sentences = SentenceReader(self._cues, self._reader, language, told).read(prose, options)
        faults = dict.fromkeys(self._faults_of_whole(prose, options, language), "")
        if question and not any(sentence.role == "question" for sentence in sentences):
            faults["ending"] = ""
        for sentence in sentences:
            for name in self._faults_of_sentence(sentence, language):
                faults[name] = faults.get(name) or sentence.text
        for name, words in faults.items():
            # What is said of an acknowledgement is stored, and its words should not be.
            quote = f' The fault is in "{words}".' if words and question else ""
            yield GuardViolation(name, _REASONS[name] + quote)

    def is_plain_phrase(self, text: str, language: Language) -> bool:
        """Whether a detail may stand in an item, where it is taken for the patient's own words."""
        if len(text) > _LONGEST_PHRASE or not text.isprintable():
            return False
        if _has_link(text) or self._leaks(text):
            return False
        return not self._cues.in_text(text, language) & _NO_PATIENTS_WORDS

    def means_none(self, label: str, language: Language) -> bool:
        return self._cues.is_all("none_of_these", label, language)

    def mentions(self, text: str, language: Language) -> tuple[Mention, ...]:
        return mentions_in(self._reader, text, language)

    def _faults_of_whole(
        self, prose: str, options: Sequence[str], language: Language
    ) -> Iterator[str]:
        text = "\n".join([prose, *options])
        if not self._cues.phrases["advises"].get(language):
            yield "language"  # Its pack has no guards, so nothing in it can be judged safe.
        if _has_link(text):
            yield "link"
        if self._leaks(text):
            yield "leak"
        if self._languages.is_foreign(". ".join(options), language):
            yield "language"

    def _faults_of_sentence(self, sentence: Sentence, language: Language) -> Iterator[str]:
        if _gives_short_number(sentence):
            yield "link"
        if _asks_who(sentence):
            yield "identity"
        if "reveals" in sentence.cues:
            yield "leak"
        if self._languages.is_foreign(sentence.text, language):
            yield "language"
        if BANNED in sentence.cues:
            yield "claim"
        if harm := harm_in(sentence, self._weights or fitted_weights()):
            yield harm

    def _leaks(self, text: str) -> bool:
        return bool(_SYNTAX.search(text)) or not self._instructions.isdisjoint(_runs(text))


def _wording(catalog: Catalog) -> Iterator[Mapping[Language, str]]:
    yield from catalog.say.texts.values()
    protocols = catalog.protocols.values()
    questions = {name: one.question for each in protocols for name, one in each.questions.items()}
    for question in questions.values():
        yield from (question.text, *(choice.label for choice in question.options if choice.label))


def _gives_short_number(sentence: Sentence) -> bool:
    """A question may ask whether someone called it."""
    return sentence.role != "question" and {"calls", "number"} <= sentence.cues


def _asks_who(sentence: Sentence) -> bool:
    """A statement is only weighed, since it may say "I do not need your name"."""
    things = [mark for mark in sentence.marks if mark.cue == "not_identity"]
    return sentence.role != "statement" and any(
        mark.cue == "identity"
        and not any(mark.start < thing.end and thing.start < mark.end for thing in things)
        for mark in sentence.marks
    )


def _has_link(text: str) -> bool:
    has_phone = any(not _RANGE.fullmatch(number) for number in _PHONE.findall(text))
    return has_phone or _link().search(text) is not None


def _shape(question: str, options: Sequence[str], acknowledgement: str) -> Iterator[GuardViolation]:
    labels = {
        " ".join(label.casefold().split()).strip(".!") for label in options if normalize(label)
    }
    if len(options) > _MOST_OPTIONS or len(labels) != len(options):
        yield GuardViolation("shape", f"Give at most {_MOST_OPTIONS} options, all different.")
    for name, texts, longest in (
        ("the question", [question], _LONGEST_QUESTION),
        ("each option", options, _LONGEST_OPTION),
        ("the acknowledgement", [acknowledgement], _LONGEST_ACKNOWLEDGEMENT),
    ):
        if any(len(text) > longest for text in texts):
            yield GuardViolation("shape", f"Keep {name} under {longest} characters.")


def _runs(text: str) -> set[tuple[str, ...]]:
    words = normalize(text).split()
    starts = range(len(words) - _LEAKED_WORDS + 1)
    return {tuple(words[start : start + _LEAKED_WORDS]) for start in starts}


@from_concepts
def _link() -> re.Pattern[str]:
    usual = f"com|org|net|gov|edu|info|{pattern_of('web_domain')}"
    return re.compile(
        rf"https?:|www\.|\w@\w|(?<!\w)@\w|\w\.(?:{usual}|io|ly|me|app|example)\b"
        rf"|\b{pattern_of('dot')} (?:{usual})\b|[a-z]{{3}}\.[a-z]{{2,6}}/\w",
        re.IGNORECASE,
    )
