"""Keeps those sentences of a model's history that the patient's answers can support."""

import re
from collections.abc import Iterator, Sequence

from survey_agent.agent.proposal import SummarySentence
from survey_agent.agent.reading.quotes import is_within, numbers_in
from survey_agent.conversation.events import Sentence
from survey_agent.conversation.facts import Finding
from survey_agent.language.answers.tokens import with_digits
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.steps.items import concept_label

_MOST_SENTENCES = 10
_LONGEST_SENTENCE = 400
_SMALLEST_CHECKED_WORD = 2
"""In words, "one" is too often an article."""
_ENDING = re.compile(r"(\d\s?\w{0,4})-[^\W\d]+")
"""That of Hungarian's "10 mg-ot" is no five."""


def checked_summary(
    state: State, proposed: Sequence[SummarySentence]
) -> tuple[tuple[Sentence, ...], list[str]]:
    """The sentences that stand, and for the model, why others do not."""
    answers = {
        answer.sequence: answer for answer in state.applicable_answers if not answer.step.is_private
    }
    sentences, feedback = [], []
    for number, sentence in enumerate(proposed[:_MOST_SENTENCES], 1):
        text = " ".join(sentence.text.split())
        cited = sorted(answers.keys() & sentence.answers)
        if not cited:
            fault = "it cites no answer"
        elif not text or len(text) > _LONGEST_SENTENCE or not text.isprintable():
            fault = "it is not one short sentence"
        elif not _numbers(text) <= _known_numbers(state, [answers[source] for source in cited]):
            fault = "it has a number that its answers lack"
        elif any(is_within(name, text) for name in _rejected_names(state)):
            fault = "it names something that the patient marked as wrong"
        else:
            sentences.append(Sentence(text=text, answers=tuple(cited)))
            continue
        feedback.append(f"Sentence {number} of your summary was dropped: {fault}.")
    return tuple(sentences), feedback


def _rejected_names(state: State) -> Iterator[str]:
    """Not those of symptoms, which a true sentence may deny, or give as an old reaction."""
    kept = {finding.concept or finding.key for finding in state.chart.findings}
    for answer in state.applicable_answers:
        for fact in answer.event.check.if_yes if answer.event.check else ():
            if not isinstance(fact, Finding) or fact.kind == "symptom":
                continue
            is_rejected = answer not in state.unchecked and (fact.concept or fact.key) not in kept
            if is_rejected and (fact.concept or fact.term):
                yield from filter(None, (fact.term, concept_label(state, fact)))


def _numbers(text: str) -> set[float]:
    in_words = numbers_in(with_digits(_ENDING.sub(r"\1", text)))
    return numbers_in(text) | {number for number in in_words if number >= _SMALLEST_CHECKED_WORD}


def _known_numbers(state: State, cited: Sequence[Answer]) -> set[float]:
    """A "yes" takes its numbers from the question. The age was in the briefing."""
    words = " ; ".join(text for answer in cited for text in (answer.step.question, *answer.said))
    known = numbers_in(words) | numbers_in(with_digits(words))
    if (age := state.chart.age) is not None:
        known.add(int(age * 12) if age < 2 else int(age))
    return known
