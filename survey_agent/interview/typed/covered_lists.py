"""Reads the answer to a model's question that asks for several lists at once."""

import re
from collections.abc import Sequence

from survey_agent.conversation.facts import Fact, Finding
from survey_agent.conversation.steps import Step
from survey_agent.interview.extraction import TextReaders, extract_facts
from survey_agent.interview.typed.list_symptoms import hides_danger, is_reaction
from survey_agent.interview.typed.lists import read_items
from survey_agent.protocol.state.danger import as_inferred
from survey_agent.protocol.state.fold import State

_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?;\n])\s+")


def as_history(
    state: State, readers: TextReaders, question: Step, text: str, facts: Sequence[Fact]
) -> list[Fact]:
    """A symptom among such items may be an old one, so it is asked about before it gives the card.

    Words that speak of now, or answer none of the lists, are taken as they stand.
    """
    covered = filter(None, map(state.questions.get, question.covers))
    kinds = {placed.question.kind for placed in covered if placed.question.type == "list"}
    findings = [fact for fact in facts if isinstance(fact, Finding)]
    if not kinds or _speaks_of_now(state, readers, text):
        return list(facts)
    if "allergy" in kinds and any(map(is_reaction, findings)):
        for sentence in _BETWEEN_SENTENCES.split(text):
            findings = _with_reactions(state, readers, question, text, sentence, findings)
    if not any(finding.kind in kinds for finding in findings):
        return list(facts)
    values = (fact for fact in facts if not isinstance(fact, Finding))
    return [*(as_inferred(one) if one.kind == "symptom" else one for one in findings), *values]


def _speaks_of_now(state: State, readers: TextReaders, text: str) -> bool:
    spans = readers.intents.book.spans(text, ("now", "taking"), state.opening.language)
    return any(span.has("now") for span in spans)


def _with_reactions(
    state: State,
    readers: TextReaders,
    question: Step,
    text: str,
    sentence: str,
    findings: list[Finding],
) -> list[Finding]:
    """A sentence that may tell of a reaction is read as the question on allergies would read it."""
    here = [one for one in findings if one.words in sentence]
    # A medicine beside a symptom is more often taken for it.
    if not any(map(is_reaction, here)) or any(one.kind == "medication" for one in here):
        return findings
    as_list = question.replace(kind="allergy")
    items, _ = read_items(state, readers, as_list, "allergy", sentence, here)
    allergies = {item.key: item for item in items if item.concept and item.reaction}
    if not allergies:
        return findings
    others = [one for one in findings if one.key not in allergies]
    if hides_danger(state.chart, items, here, is_over=False):
        return [*others, *allergies.values()]
    # A reading gives each symptom once, so a reaction could hide the same thing told elsewhere.
    elsewhere = extract_facts(readers, text.replace(sentence, " "), state.opening.language)
    unexplained = {fact.key for fact in (*items, *elsewhere)}
    explained = [one for one in here if one.kind == "symptom" and one.key not in unexplained]
    return [*(one for one in others if one not in explained), *allergies.values()]
