"""A reply as it arrives: cleaned, and read in the light of the question that it answers."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from survey_agent.conversation.events import Reply
from survey_agent.conversation.facts import CRY_FOR_HELP, STATED_READINGS, Fact, Finding, Value
from survey_agent.conversation.steps import Step
from survey_agent.interview.extraction import (
    TextReaders,
    extract_facts,
    extract_remarks,
    is_emergency,
)
from survey_agent.interview.turn import Turn
from survey_agent.interview.typed.covered_lists import as_history
from survey_agent.interview.typed.list_symptoms import (
    as_story,
    hides_danger,
    is_reaction,
    is_told_as_over,
)
from survey_agent.interview.typed.lists import in_list, read_items
from survey_agent.language.answers.doses import says_how_often
from survey_agent.protocol.state.danger import is_hint
from survey_agent.protocol.state.fold import State

LONGEST_TEXT = 4000
_ABOUT_THE_PAST = ("list", "changes", "ended", "text", "string", "review")
_REQUESTS = ("medicine_request", "test_result")
"""Reasons for a visit that a question about the service may name."""
_BARE_NAME_WORDS = 2
_SHORT_MESSAGE_WORDS = 8
_LONGEST_ASIDE_WORDS = 12
_SENTENCE_END = re.compile(r"[.!?\n]\s*\w")
_MOST_IDS = 1000
_PIECE = re.compile(r".{1,200}\S{0,100}", re.DOTALL)
_UNPRINTABLE = re.compile(
    r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


def clean_reply(
    step_id: str,
    selected: Iterable[str],
    text: str | None,
    *,
    dropped: Iterable[str] = (),
    second_text: str | None = None,
) -> Reply:
    """The same reply always has the same form, so that a repeat is recognised."""
    return Reply(
        step_id=_clean(step_id),
        selected=tuple(sorted(set(map(_clean, islice(selected, _MOST_IDS))))),
        text=_clean(text or ""),
        dropped=tuple(sorted(set(map(_clean, islice(dropped, _MOST_IDS))))),
        second_text=None if second_text is None else _clean(second_text),
    )


def read_turn(
    state: State, readers: TextReaders, reply: Reply, step: Step | None, *, is_history: bool = False
) -> Turn:
    """`step` is the one that the reply answers, if that is still open.

    `is_history` is the patient's word that no symptom in the text is today's.
    """
    readers = replace(readers, today=state.opening.started_on)
    turn = Turn(state, readers, reply)
    if not reply.text:
        return turn
    question = state.question_behind(step) if step else None
    found = _extract(turn, question)
    hints = tuple(filter(is_hint, found))
    facts = [fact for fact in found if fact not in hints]
    turn = replace(turn, hints=hints)
    if len(reply.text) > LONGEST_TEXT:
        # It will be refused unless it is an emergency, so what it says is taken at its word.
        return replace(turn, extracted=tuple(map(_at_its_word, facts)))
    if turn.intent == "question" and readers.intents.is_about_service(reply.text):
        facts = [fact for fact in facts if _is_health_today(fact, question)]
    if _is_off_topic(turn, question, facts):
        return replace(turn, off_topic=True)
    is_plain = False
    if question and question.expects == "list" and turn.intent in (None, "question"):
        found, is_plain = _read_list(turn, question, [*facts, *hints], is_history=is_history)
        hints = tuple(filter(is_hint, found))
        facts = [fact for fact in found if fact not in hints]
        turn = replace(turn, hints=hints)
    if question and question.covers and question.expects != "list":
        facts = as_history(state, readers, question, reply.text, facts)
    if question and question.expects == "changes" and _names_only_medicines(facts):
        # The list's reader knows doses, and keeps a medicine whose name is new to us.
        medicines = question.replace(kind="medication")
        facts, _ = _read_list(turn, medicines, facts, is_history=is_history)
    if is_history:
        facts = [fact for fact in facts if not (isinstance(fact, Finding) and fact.chief)]
    doubted = _doubted_concepts(turn, question, facts)
    extracted = tuple(_with_dose_judged(readers, _inferred_if(doubted, fact)) for fact in facts)
    return replace(turn, extracted=extracted, is_plain_list=is_plain)


def _extract(turn: Turn, question: Step | None) -> list[Fact]:
    state, text = turn.state, turn.reply.text
    language = state.opening.language
    may_be_history = bool(
        question and (question.expects in _ABOUT_THE_PAST or question.written_by_model)
    )
    facts = extract_facts(turn.readers, text, language, may_be_history=may_be_history)
    if turn.intent or (question and question.expects == "name"):  # Socorro is also a name.
        facts = tuple(fact for fact in facts if not fact.key.endswith(f":{CRY_FOR_HELP}"))
    placed = state.questions.get(question.question_id or "") if question else None
    role = placed.role if placed else None
    if role in STATED_READINGS and all(fact.key != STATED_READINGS[role] for fact in facts):
        # The question has said what a bare "150/95" is.
        labelled = f"{state.say(f'reading.{role}')} {text}"
        named = extract_facts(turn.readers, labelled, language, may_be_history=True)
        facts = named if any(fact.key == STATED_READINGS[role] for fact in named) else facts
    return [_with_its_owner(turn, question, fact) for fact in facts]


def _with_its_owner(turn: Turn, question: Step | None, fact: Fact) -> Fact:
    is_about_writer = (
        isinstance(fact, Finding)
        and not fact.whose
        and turn.readers.intents.is_about_writer(turn.reply.text, fact.words)
    )
    if is_about_writer and turn.state.roles.for_another:
        return fact.replace(whose="other")
    if question is None or (is_about_writer and question.whose):
        return fact
    return in_list(question, fact)


def _is_health_today(fact: Fact, question: Step | None) -> bool:
    """In a question about the service, a medicine or an illness is only what it is about."""
    if not isinstance(fact, Finding):
        return True
    is_request = fact.concept in _REQUESTS and (question is None or question.expects != "complaint")
    return fact.kind == "symptom" and not is_request


def _read_list(
    turn: Turn, question: Step, facts: list[Fact], *, is_history: bool
) -> tuple[list[Fact], bool]:
    if question.kind is None:
        return facts, False
    state, text = turn.state, turn.reply.text
    is_over = question.kind == "allergy" and is_told_as_over(
        turn.readers, text, state.opening.language
    )
    if is_over and _has_ticked_allergen(turn, question) and facts and all(map(is_reaction, facts)):
        return [_as_past(fact) for fact in facts if not is_hint(fact)], False
    items, is_plain = read_items(state, turn.readers, question, question.kind, text, facts)
    listed: list[Fact] = [*items, *(fact for fact in facts if isinstance(fact, Value))]
    if is_history:
        return listed, is_plain
    found = extract_facts(turn.readers, text, state.opening.language, may_be_history=True)
    story = [_with_its_owner(turn, None, fact) for fact in found]
    if _is_call_for_help(turn, question, story, items):
        return story, False
    if hides_danger(state.chart, listed, story, is_over=is_over):
        return as_story(items, story), False
    return listed, is_plain


def _has_ticked_allergen(turn: Turn, question: Step) -> bool:
    return any(not option.exclusive for option in question.pressed(turn.reply.selected))


def _as_past(symptom: Fact) -> Fact:
    return symptom.replace(status="past", chief=False, immediacy="stated")


def _is_call_for_help(
    turn: Turn, question: Step, facts: Sequence[Fact], items: Sequence[Finding]
) -> bool:
    """Whether it states an emergency and answers nothing. A bare "seizures" is an answer."""
    answers_question = any(
        item.kind != "symptom" and (item.concept or item.reaction or item.reason or item.dose)
        for item in items
    )
    is_bare_name = len(turn.reply.text.split()) <= _BARE_NAME_WORDS
    if answers_question or is_bare_name or question.whose:
        return False
    return is_emergency(turn.state.chart, tuple(facts))


def _names_only_medicines(facts: Sequence[Fact]) -> bool:
    return {fact.kind for fact in facts if isinstance(fact, Finding)} == {"medication"}


def _is_off_topic(turn: Turn, question: Step | None, facts: Sequence[Fact]) -> bool:
    text = turn.reply.text
    if turn.intent not in ("question", "legal") or not turn.state.protocol.is_clinical:
        return False
    if facts:
        return False
    if question and question.expects == "list" and turn.intent == "question":
        # A list may end with a question, and we may know none of its names.
        return "," not in text or turn.readers.intents.opens_question(text)
    if question and question.written_by_model and turn.intent == "question":
        # An answer may end with "is it serious?", which the model then replies to.
        return len(text.split()) <= _LONGEST_ASIDE_WORDS or not _SENTENCE_END.search(text)
    if question is None or question.expects != "complaint":
        return True
    # A story often ends with a question, and we may have understood none of it.
    remarks = extract_remarks(turn.readers, text, turn.state.opening.language, ())
    has_worry = any(remark.kind == "worry" for remark in remarks)
    return not has_worry and not _SENTENCE_END.search(text)


def _doubted_concepts(turn: Turn, question: Step | None, facts: Sequence[Fact]) -> set[str | None]:
    """The symptoms that may not be today's, however plainly they are put."""
    # A story that gave the card by mistake would give it again for ever. A short message that is
    # sent again is meant.
    is_story = len(turn.reply.text.split()) > _SHORT_MESSAGE_WORDS
    if is_story and turn.reply.text in turn.state.false_alarms:
        return {fact.concept for fact in facts if isinstance(fact, Finding)}
    return set(question.recalls) if question else set()


def _with_dose_judged(readers: TextReaders, fact: Fact) -> Fact:
    if not isinstance(fact, Finding) or not fact.dose:
        return fact
    return fact.replace(lacks_frequency=not says_how_often(readers.intents.book, fact.dose))


def _at_its_word(fact: Fact) -> Fact:
    is_present = isinstance(fact, Finding) and fact.status == "present"
    return fact.replace(immediacy="stated") if is_present else fact


def _inferred_if(doubted: set[str | None], fact: Fact) -> Fact:
    if isinstance(fact, Finding) and fact.concept in doubted and fact.status == "present":
        return fact.replace(immediacy="inferred")
    return fact


def _clean(text: str) -> str:
    # Piece by piece, since the time to normalize a run of accents grows with its square.
    pieces = _PIECE.findall(_UNPRINTABLE.sub("", text))
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces).strip()
