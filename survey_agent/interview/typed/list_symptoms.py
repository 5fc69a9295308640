"""Tells a symptom that a typed list explains from one that the patient may have now.

"Keppra for seizures" explains its seizures. When in doubt the symptom stays, as inferred.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeGuard

from fhir_bridge.vocabulary import Language, lineage
from survey_agent.conversation.facts import Fact, Finding
from survey_agent.interview.extraction import TextReaders, extract_facts, is_emergency, is_worrying
from survey_agent.language.answers.doses import says_how_often
from survey_agent.language.answers.list_details import Item
from survey_agent.protocol.state.chart import Chart
from survey_agent.protocol.state.danger import assess_as_happening
from survey_agent.protocol.state.fold import State

_Verdict = Literal["explained", "doubtful", "current"]

_REACTIONS = frozenset(
    {
        *("allergic_reaction", "suspected_anaphylaxis", "adrenaline_used", "skin_problem"),
        *("mouth_or_throat_swelling", "throat_closing", "face_swelling", "swelling_or_lump"),
        *("breathlessness", "wheezing", "stridor", "choking", "asthma_attack", "chest_tightness"),
        *("trouble_swallowing", "cannot_swallow", "fast_neck_swelling", "dizzy_or_faint"),
        *(
            "fainting",
            "seizure",
            "palpitations",
            "vomiting",
            "rash",
            "hives",
            "low_pressure_reading",
        ),
    }
)
"""These, and all that they cover, are what an allergen may do."""
_ATTACKS = frozenset(
    {
        *("seizure", "fainting", "repeated_fainting", "palpitations", "irregular_heartbeat"),
        *("breathlessness", "wheezing", "asthma_attack", "low_blood_sugar", "sickle_crisis"),
        *("suspected_anaphylaxis", "hallucinations", "high_blood_sugar"),
    }
)
"""These come and go with a lasting illness."""
_ALWAYS_ASKED = frozenset({"suicidal_thoughts", "self_harm", "thoughts_of_harming_others"})
_MOST_TABLETS_IN_A_DOSE = 6
_MOST_REPEATS = 3
_LONGEST_ENTRY = 8
"""In words, besides its dose. A longer item may be a story about today."""
_LONGEST_OLD_REACTION = 20
_LONGEST_NAME = 3
_ASIDE = re.compile(r"[:(–—]| - ")


def hides_danger(
    chart: Chart, listed: Sequence[Fact], story: Sequence[Fact], *, is_over: bool
) -> bool:
    """Whether the text is an emergency as a story, and the list does not plainly explain why not.

    "Had chemo on Thursday, now 39 and shivering" is no allergy, wherever it is typed.
    """
    if not any(map(_is_symptom, story)) or not _is_danger(chart, story):
        return False
    if _is_danger(chart, listed):
        return False
    items = [fact for fact in listed if isinstance(fact, Finding) and fact.kind != "symptom"]
    if any(map(_is_stray, items)):
        return True
    symptoms = filter(_is_symptom, story)
    explained = [
        symptom
        for symptom in symptoms
        if any(_is_entry_for(item, symptom, is_over=is_over) for item in items)
    ]
    rest = [fact for fact in story if fact not in explained]
    background = [fact for fact in rest if not _is_symptom(fact)]
    # The danger may also lie in an explained symptom together with another.
    return _is_danger(chart, rest) or not _is_danger(chart, [*background, *explained])


def as_story(items: Sequence[Finding], story: Sequence[Fact]) -> list[Fact]:
    """The story's facts, to be asked about, and the items that it has no word of."""
    allergens = {item.concept for item in items if item.kind == "allergy" and item.reaction}
    # What is given with its reaction stays an allergy, and is no medicine that is being taken.
    told = [fact for fact in story if not (isinstance(fact, Finding) and fact.concept in allergens)]
    concepts = {fact.concept for fact in told if isinstance(fact, Finding)}
    facts = [fact.replace(immediacy="inferred") if _is_symptom(fact) else fact for fact in told]
    return [*(item for item in items if item.concept not in concepts), *facts]


def is_told_as_over(readers: TextReaders, text: str, language: Language) -> bool:
    """Whether a text is in the past tense, and has no word of today."""
    spans = readers.intents.book.spans(text, ("was", "now", "ongoing"), language)
    tags = {tag for span in spans for tag in span.tags}
    is_short = len(text.split()) <= _LONGEST_OLD_REACTION
    return is_short and "was" in tags and tags.isdisjoint(("now", "ongoing"))


def is_reaction(fact: Fact) -> bool:
    return _is_symptom(fact) and not _REACTIONS.isdisjoint(lineage(fact.concept or ""))


def are_old_reactions(
    state: State, readers: TextReaders, text: str, findings: Sequence[Finding]
) -> bool:
    """Whether a short text only says what an allergen does. What may be an emergency never does."""
    if not all(map(is_reaction, findings)):
        return False
    if all(finding.status == "past" for finding in findings):
        return True
    cues = ("now", "ongoing")
    spans = readers.intents.book.spans(text, cues, state.opening.language)
    if len(text.split()) > _LONGEST_ENTRY or any(span.has(*cues) for span in spans):
        return False
    return not is_emergency(state.chart, tuple(map(_as_stated, findings)))


def _is_symptom(fact: Fact) -> TypeGuard[Finding]:
    return isinstance(fact, Finding) and fact.kind == "symptom"


def _is_danger(chart: Chart, facts: Sequence[Fact]) -> bool:
    return assess_as_happening(chart, facts).urgency == "emergency"


def _is_entry_for(item: Finding, symptom: Finding, *, is_over: bool) -> bool:
    """Whether this is a short item that says what the symptom belongs to."""
    if symptom.words not in item.words and item.words not in symptom.words:
        return False
    longest = _LONGEST_OLD_REACTION if is_over and item.reaction else _LONGEST_ENTRY
    if len(item.words.split()) - len((item.dose or "").split()) > longest:
        return False
    if item.kind == "allergy":
        return is_reaction(symptom) and bool(item.concept or _ASIDE.search(item.words))
    is_relatives = item.in_family and item.whose != "relative"
    return bool(item.concept or item.reason or item.since or is_relatives)


def _is_stray(item: Finding) -> bool:
    """Several words that we do not know, with nothing to show that they are a name."""
    has_details = item.dose or item.reason or item.in_family or _ASIDE.search(item.words)
    return not item.concept and not has_details and len(item.words.split()) > _LONGEST_NAME


def place_of(finding: Finding, text: str) -> range:
    start = text.find(finding.words)
    return range(start, start + len(finding.words)) if start >= 0 else range(0)


def overlap(first: range, second: range) -> bool:
    return max(first.start, second.start) < min(first.stop, second.stop)


@dataclass(frozen=True)
class ListedSymptoms:
    state: State
    readers: TextReaders
    text: str
    listed: list[tuple[Item, Finding]]

    def current(self, symptoms: list[Finding]) -> list[Finding]:
        """Those that the list leaves unexplained."""
        verdicts = self._verdicts(symptoms)
        current = [symptom for symptom, verdict in verdicts if verdict == "current"]
        doubtful = [symptom for symptom, verdict in verdicts if verdict == "doubtful"]
        # A doubt is worth a question only if something hangs on it. The item keeps the words.
        if doubtful and self._would_matter([*current, *doubtful]):
            current += (symptom.replace(immediacy="inferred") for symptom in doubtful)
        return current

    def _would_matter(self, symptoms: list[Finding]) -> bool:
        facts = (*(finding for _, finding in self.listed), *map(_as_stated, symptoms))
        return is_emergency(self.state.chart, facts) or is_worrying(self.state.chart, facts)

    def _verdicts(self, symptoms: list[Finding]) -> list[tuple[Finding, _Verdict]]:
        """A reading gives each symptom once, so an explained one could hide a second mention."""
        verdicts: list[tuple[Finding, _Verdict]] = []
        rest = self.text
        for _ in range(_MOST_REPEATS):
            judged = [
                (symptom, self._verdict(symptom, place_of(symptom, rest))) for symptom in symptoms
            ]
            verdicts += judged
            explained = [symptom for symptom, verdict in judged if verdict == "explained"]
            if not explained:
                return verdicts
            for symptom in explained:
                rest = rest.replace(symptom.words, " " * len(symptom.words), 1)
            concepts = {symptom.concept for symptom in explained}
            symptoms = [
                fact
                for fact in extract_facts(self.readers, rest, self.state.opening.language)
                if isinstance(fact, Finding) and fact.concept in concepts
            ]
        return [*verdicts, *((symptom, "doubtful") for symptom in symptoms)]

    def _verdict(self, symptom: Finding, place: range) -> _Verdict:
        holders = [(item, found) for item, found in self.listed if overlap(item.place, place)]
        if not holders:
            return "current"
        if symptom.status in ("absent", "past"):
            return "explained"
        item, finding = holders[-1]
        clause = self._clause(item, place)
        if self._has("now", clause):
            return "current"
        is_habitual = self._has("habitual", clause)
        # In a sentence of its own, "when I lie down" is no account of an old reaction.
        is_own_sentence = any(p.joiner == "line" and p.start <= place.start for p in item.parts[1:])
        is_ongoing = self._has("ongoing", clause) and (is_own_sentence or not is_habitual)
        if is_ongoing and is_own_sentence and not is_habitual:
            return "current"
        is_over = is_habitual or self._has("over", item.words)
        if finding.in_family and is_over and not is_ongoing and not self._has("now", self.text):
            return "explained"
        if not _explains(self.readers, item, finding, symptom, place, is_habitual=is_habitual):
            is_attack = symptom.concept in _ATTACKS and finding.kind == "condition"
            is_dangerous = is_emergency(self.state.chart, (_as_stated(symptom),))
            if is_attack and not is_dangerous and not is_ongoing:
                return "explained"
            return "current" if is_ongoing and is_dangerous and not is_attack else "doubtful"
        is_always_asked = not _ALWAYS_ASKED.isdisjoint(lineage(symptom.concept or ""))
        if is_ongoing or is_always_asked or self._has("now", self.text):
            return "doubtful"
        return "explained"

    def _clause(self, item: Item, place: range) -> str:
        """The parts that the symptom was told in."""
        parts = [part for part in item.parts if overlap(range(part.start, part.end), place)]
        start = min([place.start, *(part.start for part in parts)])
        end = max([place.stop, *(part.end for part in parts)])
        return self.text[start:end]

    def _has(self, name: str, words: str) -> bool:
        language = self.state.opening.language
        # The "now" of "now I take" is about the medicine.
        spans = self.readers.intents.book.spans(words, (name, "taking"), language)
        return any(span.has(name) for span in spans)


def _as_stated(symptom: Finding) -> Finding:
    status = "present" if symptom.status == "uncertain" else symptom.status
    return symptom.replace(immediacy="stated", status=status)


def _explains(
    readers: TextReaders,
    item: Item,
    finding: Finding,
    symptom: Finding,
    place: range,
    *,
    is_habitual: bool,
) -> bool:
    concepts = lineage(symptom.concept or "")
    if finding.kind == "medication":
        if "harmful_exposure" in concepts or "overdose" in concepts or not item.reason:
            return _is_ordinary_dose(readers, item, finding, place)
        is_beside_name = any(part.is_aside and part.end >= place.stop for part in item.parts[1:])
        is_reason = any(p.tail == "reason" and p.span.start in place for p in item.pieces)
        return is_reason or (is_beside_name and symptom.concept in _ATTACKS)
    if finding.kind == "allergy":
        # The sting of "bee stings" is the allergen.
        if any(piece.span.has("allergen") and piece.span.end - 1 in place for piece in item.pieces):
            return True
        is_caused = any(piece.role == "reaction" for piece in item.pieces)
        return is_caused or not _REACTIONS.isdisjoint(concepts)
    is_of_illness = is_habitual or finding.in_family or finding.concept is not None
    return symptom.concept in _ATTACKS and is_of_illness


def _is_ordinary_dose(readers: TextReaders, item: Item, finding: Finding, place: range) -> bool:
    """Whether directions such as "2 sprays every 12 hours" were taken for a symptom."""
    if not finding.dose or not says_how_often(readers.intents.book, finding.dose):
        return False
    for piece in item.pieces:
        is_many = piece.span.has("count") and (piece.span.number or 0) > _MOST_TABLETS_IN_A_DOSE
        if is_many or (piece.role in ("word", "about") and piece.span.start in place):
            return False
    return True
