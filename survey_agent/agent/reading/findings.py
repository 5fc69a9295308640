"""Makes a finding of one note. Only code gives it a concept."""

import re
from dataclasses import dataclass

from fhir_bridge.terminology.matcher import match, normalize
from fhir_bridge.vocabulary import Kind, concepts, lineage
from survey_agent.agent.guards.wording import WordingGuard
from survey_agent.agent.proposal import Note
from survey_agent.agent.reading.danger import is_danger
from survey_agent.agent.reading.quotes import is_within, numbers_in, visible
from survey_agent.conversation.facts import FactStatus, Finding
from survey_agent.language.answers.tokens import with_digits
from survey_agent.language.mentions import Reader
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.fold import State

_CIRCUMSTANCE = re.compile(r"\b(?:before|after|with|without|during|from|when|while|since)\b")
_DESCRIPTION = re.compile(
    r"\d\s*(?:/|out of|of)\s*10|^(?:\w+ )?(?:severity|intensity|score|duration|onset|location)\b"
)
_A_CANCER = re.compile(r"(?:cancer|carcinoma|sarcoma)$", re.IGNORECASE)
"""The rules must see one, whichever organ it is in."""
_CLAUSE_END = re.compile(r"[.,;!?\n]\s")
_LONGEST_TERM = 100


@dataclass(frozen=True)
class FindingMaker:
    state: State
    reader: Reader
    guard: WordingGuard
    feedback: list[str]

    def finding(self, note: Note, answer: Answer) -> Finding | None:
        question = self.state.question_behind(answer.step)
        is_allergen = (question.kind, note.kind) == ("allergy", "medication") and not note.dose
        kind: Kind = "allergy" if is_allergen else note.kind
        concept = self.concept(note, kind)
        if fault := self._fault(note, concept, answer):
            self.feedback.append(f"Your note “{note.term[:_LONGEST_TERM]}” was dropped: {fault}.")
            return None
        status, whose = self._status(note, concept, answer), self._owner(note, answer)
        if kind == "condition" and note.whose is None:
            whose = whose or question.whose
        is_symptom = kind == "symptom"
        words, details = visible(note.quote), self._detail(note, note.details, answer)
        if kind == "medication":
            words = self._medicine_words(note, concept)
            # The record takes a medicine's details for its dosage.
            has_strength = not note.dose and numbers_in(note.quote) > numbers_in(words)
            details = visible(note.quote) if has_strength else None
        return Finding(
            kind=kind,
            words=words,
            concept=concept,
            term=note.term,
            name=self._detail(note, note.name, answer),
            status=status,
            whose=whose,
            in_family=kind == "condition" and whose is not None and self._is_family(question.whose),
            details=details,
            onset_days=note.onset_days if is_symptom else None,
            onset_words=self._onset_words(note, answer) if is_symptom else None,
            severity=note.severity if is_symptom else None,
            course=note.course if is_symptom else None,
            dose=self._detail(note, note.dose, answer) if kind == "medication" else None,
            reaction=self._detail(note, note.reaction, answer) if kind == "allergy" else None,
            source="text",
        )

    def concept(self, note: Note, kind: Kind) -> str | None:
        if concept := match(note.term, "en", kind):
            return concept.id
        if kind != "symptom":
            concept = match(visible(note.quote), self.state.opening.language, kind)
            if concept is None and note.status != "absent" and _A_CANCER.search(note.term):
                concept = match("cancer", "en", kind)
            return concept.id if concept else None
        # "Throbbing headache" is a headache, and "aura before headache" is not. Danger must reach
        # the rules wherever in the term it stands.
        head = _CIRCUMSTANCE.split(note.term)[0]
        dangers = [name for name in self._symptoms_in(note.term) if is_danger(self.state, name)]
        candidates = dangers or self._symptoms_in(head)
        return max(candidates, key=lambda name: len(lineage(name)), default=None)

    def _medicine_words(self, note: Note, concept: str | None) -> str:
        """A medicine is recorded by its words.

        "Tried antacids, no use" is more than a name, and "100 mg each morning" is less.
        """
        words = visible(note.quote)
        for name in filter(None, (note.name, note.term)):
            if is_within(name, words):
                return name
        if concept is None:
            return words
        if self.reader.read(words, self.state.opening.language).mentions:
            return words
        known = self.state.confirmed_chart.own
        if not any((one.kind, one.concept) == ("medication", concept) for one in known):
            return words
        return f"{concepts()[concept].label(self.state.opening.language)} {words}"

    def _onset_words(self, note: Note, answer: Answer) -> str | None:
        """Shown in place of the days, which are only the model's reckoning."""
        is_quoted = note.onset and is_within(note.onset, answer.event.reply.text)
        return note.onset if is_quoted and note.onset_days is not None else None

    def _symptoms_in(self, term: str) -> list[str]:
        return [
            mention.concept
            for mention in self.reader.read(term, "en").mentions
            if mention.kind == "symptom" and mention.status == "present"
        ]

    def _fault(self, note: Note, concept: str | None, answer: Answer) -> str | None:
        if len(note.term) > _LONGEST_TERM or not note.term.isprintable():
            return "a term is a short name"
        if concept is None and _DESCRIPTION.search(note.term.lower()):
            return "it describes a finding, and names none"
        recalled = self.state.question_behind(answer.step).recalls
        if note.kind == "symptom" and concept and not lineage(concept).isdisjoint(recalled):
            return "that is a past reaction"
        mentions = self.reader.read(visible(note.quote), self.state.opening.language).mentions
        kinds = {mention.kind for mention in mentions}
        is_named = note.name is not None and is_within(note.name, note.quote)
        is_history = is_named or note.status == "past"
        if note.kind == "condition" and kinds == {"symptom"} and not is_history:
            return "those words give a symptom, and you may not diagnose"
        return None

    def _status(self, note: Note, concept: str | None, answer: Answer) -> FactStatus:
        """Where the model does not say, the words around the quote decide."""
        if note.status and note.status != "misread":
            return note.status
        language, clause = self.state.opening.language, _clause(note, answer)
        if not clause and normalize(note.quote) == normalize(self.state.say("confirm.no")):
            return "absent"
        if note.kind != "symptom":
            return self.reader.frame(clause, language)[0]
        # A symptom's negative word is often the sign: "I cannot feel my legs".
        mentions = self.reader.read(clause, language).mentions
        statuses = {mention.status for mention in mentions if mention.concept == concept}
        return "absent" if statuses == {"absent"} else "present"

    def _owner(self, note: Note, answer: Answer) -> str | None:
        if note.whose:
            return None if note.whose == "patient" else note.whose
        if note.status and note.kind != "condition":
            return None
        return self.reader.frame(_clause(note, answer), self.state.opening.language)[1]

    def _is_family(self, asked_about: str | None) -> bool:
        """A carer's "my mother" may be the patient, unless the question was about the family."""
        return asked_about is not None or not self.state.roles.for_another

    def _detail(self, note: Note, text: str | None, answer: Answer) -> str | None:
        """The patient and the clinician read it, so it may hold no advice and no new number."""
        if not text:
            return None
        words = " ".join([answer.step.question, *answer.said])
        if is_within(text, words):
            return text
        has_own_numbers = numbers_in(text) <= numbers_in(f"{words} {with_digits(words)}")
        if has_own_numbers and self.guard.is_plain_phrase(text, self.state.opening.language):
            return text
        self.feedback.append(f"A detail of “{note.term}” was dropped: keep to the patient's words.")
        return None


def _clause(note: Note, answer: Answer) -> str:
    """That of the typed words which holds the quote."""
    clauses = _CLAUSE_END.split(answer.event.reply.text)
    return next((clause for clause in clauses if is_within(visible(note.quote), clause)), "")
