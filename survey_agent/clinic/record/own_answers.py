"""A survey's own answers and scores, in the clinician's language."""

from collections.abc import Iterator
from dataclasses import dataclass

from fhir_bridge.profile import Score, Section
from survey_agent.clinic.record.current import Record
from survey_agent.clinic.record.reported import section_asked_by
from survey_agent.clinic.record.wording import RecordWording
from survey_agent.conversation.answer_types import CHOICES, MOMENTS, NUMBERS, PLAIN
from survey_agent.conversation.facts import OWN, Value
from survey_agent.conversation.steps import ADD_ANOTHER
from survey_agent.protocol.definition.protocol import ProtocolQuestion
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.scores import chosen_options, own_words_name
from survey_agent.protocol.steps.inputs import unit_label, value_in_words


@dataclass(frozen=True)
class OwnAnswer:
    label: str
    value: str
    typed: str | None
    """The patient's own words, in their language."""
    sequence: int

    def __str__(self) -> str:
        words = filter(None, [self.value, self.typed and f"“{self.typed}”"])
        return f"{self.label}{'' if self.label.endswith('?') else ':'} {'; '.join(words)}"


@dataclass(frozen=True)
class ScoreLine:
    label: str
    value: str
    band: str | None

    def __str__(self) -> str:
        return f"{self.label}: {self.value}" + (f" ({self.band})" if self.band else "")


def own_answers(wording: RecordWording) -> list[OwnAnswer]:
    """In the survey's order. An answer outlives its question, in the words that it was asked in."""
    state = wording.record.state
    places = {name: place for place, name in enumerate(state.questions)}
    latest: dict[str, OwnAnswer] = {}
    for answer in state.applicable_answers:
        told = (state.answer_at(answer.event.confirms or 0) or answer) if answer.filled else None
        if told is None or told.step.expects == "display" or told.step.topic == ADD_ANOTHER:
            continue
        value = answer.filled[0]
        placed = state.questions.get(value.name)
        is_own = value.name.startswith(OWN) and told.step.expects not in ("list", "signs")
        if is_own or (placed and placed.is_plain):
            is_unchanged = placed and placed.question.type == told.step.expects
            latest[value.name] = _answer(wording, told, value, placed if is_unchanged else None)
    return [latest[name] for name in sorted(latest, key=lambda name: places.get(name, len(places)))]


def score_lines(wording: RecordWording) -> list[ScoreLine]:
    """As they were confirmed and delivered, whatever the survey has become since."""
    visit = wording.record.profile.visit
    return [_score_line(wording, score) for score in (visit.scores if visit else ())]


def asked_sections(record: Record, *sections: Section) -> Iterator[Section]:
    """Without those that are empty only because this survey is about something else."""
    protocol = record.state.protocol
    asked = {section_asked_by(placed) for placed in protocol.questions.values()}
    for section in sections:
        has_news = record.items_in(section) or section in record.profile.sections
        if not protocol.is_form or section in asked or has_news:
            yield section


def _answer(
    wording: RecordWording, answer: Answer, value: Value, placed: ProtocolQuestion | None
) -> OwnAnswer:
    step, language = answer.step, wording.language
    label = step.label or step.question
    if placed and len(step.covers) <= 1:  # One label would not fit a model's question on several.
        label = (placed.question.label or placed.question.text).get(language, label)
    shown, typed = _value(wording, answer, value, placed)
    reply = answer.event.reply
    if step.written_by_model and reply.selected and reply.text and reply.text not in shown:
        typed = typed or reply.text  # The value holds only the buttons.
    return OwnAnswer(label, shown, typed, answer.sequence)


def _value(
    wording: RecordWording, answer: Answer, value: Value, placed: ProtocolQuestion | None
) -> tuple[str, str | None]:
    step, state, language = answer.step, wording.record.state, wording.language
    is_opt_out = any(option.exclusive and value in option.facts for option in step.options)
    if is_opt_out and value.value == "decline":
        return wording.say("form.skipped"), None
    if placed and step.expects in CHOICES:
        question = placed.question
        chosen = chosen_options(placed, state.chart.answers)
        labels = [state.catalog.option_label(question, choice)[language] for choice in chosen]
        if step.expects == "scale" and labels:
            return f"{labels[0]} / {question.options[-1].id}", None
        own_words = state.chart.values.get(own_words_name(placed.id))
        if labels or own_words:
            return "; ".join(labels), own_words.words if own_words else None
    if is_opt_out or step.expects in CHOICES or step.expects not in PLAIN:
        return wording.translated(value.words, step.question_id), None
    has_typed_unit = step.expects == "quantity" and not (step.input and step.input.unit_label)
    if has_typed_unit or step.expects not in (*NUMBERS, *MOMENTS):
        return "", value.words
    unit = step.input.unit_label if step.input else None
    if placed:
        unit = unit_label(placed.question, language)
    # "About 3, more at weekends" says more than the number that was confirmed.
    has_more = answer.event.check and step.expects in NUMBERS
    typed_words = answer.event.reply.text if has_more else None
    return value_in_words(value.value, language, unit), typed_words


def _score_line(wording: RecordWording, score: Score) -> ScoreLine:
    language = wording.language
    defined = wording.record.state.protocol.scores.get(OWN + score.id)
    label = defined.label[language] if defined else score.label
    if score.value is not None:
        bands = {band.id: band.label[language] for band in (defined.bands if defined else ())}
        band = bands.get(score.band.id, score.band.label) if score.band else None
        return ScoreLine(label, value_in_words(score.value, language), band)
    if not score.at_least:
        return ScoreLine(label, wording.say("form.incomplete"), None)
    least = wording.say("form.at_least", number=value_in_words(score.at_least, language))
    return ScoreLine(label, least, wording.say("form.incomplete"))
