"""A case's answers in the clinician's language, and the answer that gave each fact."""

from dataclasses import dataclass
from functools import cached_property

from fhir_bridge.vocabulary import lineage
from survey_agent.clinic.record import story
from survey_agent.clinic.record.reported import findings_in
from survey_agent.clinic.record.summary import left_unticked, model_summary
from survey_agent.clinic.record.wording import RecordWording, concept_name
from survey_agent.conversation.facts import Finding
from survey_agent.conversation.steps import Option, Step
from survey_agent.protocol.definition.conditions import Has, walk
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.steps.hand_over import Message, messages


@dataclass(frozen=True)
class Exchange:
    sequence: int
    label: str | None
    question: str
    pressed: list[tuple[str, str | None]]
    """Each button in the clinician's language, and as the patient saw it if that differs."""
    typed: str
    unticked: list[str]
    marks: list[str]


@dataclass(frozen=True)
class Quote:
    words: str
    answer: int | None


@dataclass(frozen=True)
class Facts:
    wording: RecordWording

    @property
    def state(self) -> State:
        return self.wording.record.state

    def translated(self, words: str) -> str:
        return self.wording.translated(words)

    def is_danger_sign(self, concept: str | None) -> bool:
        return concept is not None and not self._danger_signs.isdisjoint(lineage(concept))

    @cached_property
    def unread(self) -> list[Quote]:
        answers = story.unread(self.state)
        whole = [Quote(answer.event.reply.text, answer.sequence) for answer in answers]
        return whole + self._remarks("unread")

    @cached_property
    def worries(self) -> list[Quote]:
        return self._remarks("worry")

    @cached_property
    def messages(self) -> list[Message]:
        return list(messages(self.state))

    @cached_property
    def exchanges(self) -> list[Exchange]:
        answers = self.state.applicable_answers
        return [self._exchange(answer) for answer in answers if answer.said or answer.notes]

    def source(self, concept: str | None, words: str, *, is_relatives: bool) -> int | None:
        """The answer that gave a fact: by preference about that person, in those words, latest."""
        candidates = [
            (bool(finding.whose) == is_relatives, finding.title == words, sequence)
            for sequence, finding in self._findings.get(concept or words, ())
            if is_relatives or not finding.in_family
        ]
        return max(candidates)[-1] if candidates else None

    @cached_property
    def _findings(self) -> dict[str, list[tuple[int, Finding]]]:
        """By concept, or else by words. A confirmation leads to the text that it confirms."""
        findings: dict[str, list[tuple[int, Finding]]] = {}
        for answer in self.state.applicable_answers:
            sequence = answer.event.confirms or answer.sequence
            for finding in findings_in(answer):
                findings.setdefault(finding.concept or finding.title, []).append(
                    (sequence, finding)
                )
        return findings

    def _remarks(self, kind: str) -> list[Quote]:
        answers = self.state.applicable_answers
        quotes = []
        for words in story.remarks(self.state, kind):
            sources = (answer.sequence for answer in answers if words in answer.event.reply.text)
            quotes.append(Quote(words, next(sources, None)))
        return quotes

    def _exchange(self, answer: Answer) -> Exchange:
        step, reply = answer.step, answer.event.reply
        placed = self.state.questions.get(step.question_id or "")
        labels = placed.question.label if placed else None
        pressed = []
        for option in step.options:
            if option.id in reply.selected and option.label in answer.said:
                name = self._option_name(step, option)
                pressed.append((name, option.label if name != option.label else None))
        marks = []
        if step.written_by_model:
            marks.append("asked_by_model")
        if any(note.findings or note.reading for note in answer.notes):
            marks.append("model")
        label = labels.get(self.wording.language) if labels else None
        unticked = self._unticked(answer)
        return Exchange(answer.sequence, label, step.question, pressed, reply.text, unticked, marks)

    def _unticked(self, answer: Answer) -> list[str]:
        step, reply = answer.step, answer.event.reply
        if answer.is_confirmation:
            return [item.label for item in step.items if item.id in reply.dropped]
        # The record's denials tell of the protocol's other lists.
        if not (step.written_by_model or answer.sequence in self._cited):
            return []
        return [self._option_name(step, option) for option in left_unticked(answer)]

    @cached_property
    def _cited(self) -> set[int]:
        sentences = model_summary(self.wording.record)
        return {sequence for sentence in sentences for sequence in sentence.answers}

    def _option_name(self, step: Step, option: Option) -> str:
        language = self.wording.language
        name = self.wording.translated(option.label, step.question_id)
        is_untranslated = name == option.label and language != self.state.opening.language
        findings = [fact for fact in option.facts if isinstance(fact, Finding)]
        if is_untranslated and findings and step.multiple and not option.exclusive:
            return concept_name(findings[0].concept, language) or name
        return name

    @cached_property
    def _danger_signs(self) -> set[str | None]:
        """Those that the protocol asks this patient about, and those behind an emergency."""
        state = self.state
        signs = {
            placed.question.concept_of(choice)
            for placed in state.questions.values()
            if placed.asks_danger and state.chart.holds(placed.when)
            for choice in placed.question.options
        }
        for ground in state.assessment.grounds:
            if ground.rule and ground.urgency == "emergency":
                nodes = walk(ground.rule.when, state.catalog.terms)
                signs |= {node.name for node in nodes if isinstance(node, Has)}
        return signs
