"""Reads a reply to the open step."""

import re

from fhir_bridge.terminology.matcher import match
from survey_agent.conversation.answer_types import WORDS
from survey_agent.conversation.events import Answered, Check
from survey_agent.conversation.facts import STATED_READINGS, Fact, Finding
from survey_agent.conversation.steps import DANGER_NOW, Option
from survey_agent.interview.answering.buttons import (
    chosen_options,
    facts_of,
    typed_option,
    typed_relationship,
)
from survey_agent.interview.answering.corrections import confirm_items, deny_danger
from survey_agent.interview.answering.plain import (
    read_own_words,
    read_typed_value,
    refuse_if_too_long,
    wants_value,
)
from survey_agent.interview.answering.stories import (
    aside,
    read_story_at_menu,
    read_ticks_and_text,
    reading,
)
from survey_agent.interview.errors import InvalidReplyError
from survey_agent.interview.extraction import is_worrying
from survey_agent.interview.turn import Turn
from survey_agent.interview.typed.plain_values import what_is_wanted
from survey_agent.interview.typed.values import VALUE_TYPES, read_value
from survey_agent.language.answers.doses import read_dose
from survey_agent.protocol.state.danger import as_happening

_SENTENCE_WORDS = 5
_BARE_READING_WORDS = 3
_CLAUSE_END = re.compile(r"[.,;]\s")
_NOT_A_YEAR = re.compile(r"\b(?!(?:19|20)\d\d\b)\d")


def read_reply(turn: Turn) -> Answered:
    """Raises InvalidReplyError for a reply that does not fit."""
    step, text = turn.step, turn.reply.text
    chosen = chosen_options(turn)
    typed = typed_option(turn)
    if typed and (not chosen or typed in chosen):
        chosen = chosen or [typed]
        text = text if _says_more(turn, typed) else ""
    if not chosen and not text:
        raise InvalidReplyError(_what_is_wanted(turn))
    refuse_if_too_long(turn)
    if step.allows_text and text and not turn.off_topic and (step.multiple or not chosen):
        return read_own_words(turn, chosen)
    adds_items = text and not turn.off_topic and turn.intent != "yes"
    if step.written_by_model and chosen and (step.expects != "list" or chosen[0].id == "none"):
        return _read_models_buttons(turn, chosen, has_text=bool(text))
    if step.expects in ("list", "complaint") and adds_items:
        return read_ticks_and_text(turn, chosen)
    if chosen and step.confirms is not None and step.items:
        return confirm_items(turn, chosen[0], has_text=bool(text))
    if chosen:
        return _read_buttons(turn, chosen, has_remark=bool(text))
    return _read_text(turn)


def _says_more(turn: Turn, option: Option) -> bool:
    """Whether the text says more than the button that it stands for."""
    text = turn.reply.text
    if turn.intent is not None or text.casefold() in option.label.casefold():
        return False
    is_long_yes = option.id == "yes" and len(text.split()) >= _SENTENCE_WORDS
    return bool(turn.extracted) or is_long_yes


def _what_is_wanted(turn: Turn) -> str:
    state, step = turn.state, turn.step
    if step.expects in (*VALUE_TYPES, "code"):
        return state.say(f"error.{step.expects}")
    if step.input and step.free_text and wants_value(step):
        return what_is_wanted(state, step.input)
    return state.say("error.empty" if step.options else "error.text")


def _read_buttons(turn: Turn, chosen: list[Option], *, has_remark: bool) -> Answered:
    step, reply = turn.step, turn.reply
    answered = aside(turn) if has_remark else Answered(reply=reply)
    if step.expects == "review" and has_remark:
        earlier_texts = (answer.event.reply.text for answer in turn.state.unretracted_answers)
        if reply.text in earlier_texts:
            answered = Answered(reply=reply)
        elif answered.check or turn.state.uses_model:
            # Something new was mentioned, or a model has yet to read it: the review is not final.
            return answered
    if step.topic == DANGER_NOW and chosen[0].id == "no":
        return deny_danger(turn, answered)
    facts = (*facts_of(turn, chosen), *typed_relationship(turn, chosen[0]))
    return answered.replace(facts=facts, confirms=step.confirms)


def _read_models_buttons(turn: Turn, chosen: list[Option], *, has_text: bool) -> Answered:
    """Its question may have two parts, so words beside a button are more of the answer."""
    read = turn.read_from_buttons
    facts = tuple(fact for fact in facts_of(turn, chosen) if fact not in read)
    if has_text and turn.off_topic:
        return aside(turn).replace(facts=facts, check=reading(turn, read))
    if has_text:
        facts = tuple(_with_text(turn, fact) for fact in facts)
    typed = turn.extracted if has_text else ()
    return Answered(reply=turn.reply, facts=facts, check=reading(turn, [*read, *typed]))


def _with_text(turn: Turn, fact: Fact) -> Fact:
    """A value that is only the buttons' words takes the typed ones too."""
    if not turn.step.is_filled_by(fact) or fact.value not in (fact.words, "some"):
        return fact
    words = f"{fact.words}; {turn.reply.text}"
    return fact.replace(words=words, value="some" if fact.value == "some" else words)


def _read_text(turn: Turn) -> Answered:
    step, reply = turn.step, turn.reply
    # "What would you like to ask the surgeon?" is answered with a question.
    if turn.off_topic and (step.extracts or step.expects not in WORDS):
        return aside(turn)
    if step.expects in VALUE_TYPES or wants_value(step):
        return read_typed_value(turn) if wants_value(step) else _read_value(turn)
    if step.expects == "code" and not turn.extracted and any(map(str.isdigit, reply.text)):
        return Answered(reply=reply)  # The question's action says whether it is right.
    if step.expects in WORDS or step.written_by_model:
        return _read_open_answer(turn)
    if step.expects == "changes" and any(map(_is_history, turn.extracted)):
        return _read_changes(turn)
    placed = turn.state.questions.get(step.question_id or "")
    menu_option = placed.question.symptom_picks if placed else None
    if turn.symptoms and step.confirms is None and menu_option:
        return read_story_at_menu(turn, menu_option)
    if step.expects == "question":
        return Answered(reply=reply, aside="question")
    return aside(turn)


def _is_history(fact: Fact) -> bool:
    return isinstance(fact, Finding) and fact.kind != "symptom"


def _read_changes(turn: Turn) -> Answered:
    """Words that say what has changed answer the question, and every other area stays as it was."""
    unchanged = [fact for option in turn.step.options for fact in option.otherwise]
    closing = turn.filling("some", turn.reply.text)
    return Answered(reply=turn.reply, check=reading(turn, [*turn.extracted, *unchanged, *closing]))


def _read_open_answer(turn: Turn) -> Answered:
    reply = turn.reply
    facts: tuple[Fact, ...] = turn.filling(reply.text, reply.text)
    if turn.intent == "yes":
        meant = (fact for option in turn.step.pressed(["yes"]) for fact in option.facts)
        facts = (*(fact for fact in meant if isinstance(fact, Finding)), *facts)
    if turn.step.describes_item:
        # An allergy's reaction is no complaint of today's.
        return Answered(reply=reply, facts=facts, check=_stopped_medicine(turn))
    has_reading = any(fact.key in STATED_READINGS.values() for fact in turn.extracted)
    is_bare = len(reply.text.split()) <= _BARE_READING_WORDS
    if has_reading and is_bare:  # It was asked for, so it is today's, and needs no confirming.
        return Answered(reply=reply, facts=(*facts, *map(as_happening, turn.extracted)))
    return Answered(reply=reply, facts=facts, check=reading(turn, turn.extracted))


def _stopped_medicine(turn: Turn) -> Check | None:
    """Asked for a dose, people say that they no longer take it."""
    state = turn.state
    described = [about for _, about in turn.step.fills]
    medicines = [
        finding
        for finding in state.chart.own
        if finding.kind == "medication" and finding.key in described
    ]
    if not medicines:
        return None
    status, _ = turn.readers.reader.frame(turn.reply.text, state.opening.language)
    if status != "past" or _tells_former_dose(turn):
        return None
    return reading(turn, [medicine.replace(status="past") for medicine in medicines])


def _tells_former_dose(turn: Turn) -> bool:
    """In "100 mg, it used to be 50", only a dose has ended."""
    book, language = turn.readers.intents.book, turn.state.opening.language
    clauses = _CLAUSE_END.split(turn.reply.text)
    past = {one for one in clauses if turn.readers.reader.frame(one, language)[0] == "past"}
    dosed = {one for one in clauses if _NOT_A_YEAR.search(read_dose(book, one, language) or "")}
    return bool(past) and past < dosed


def _read_value(turn: Turn) -> Answered:
    step, reply = turn.step, turn.reply
    text = reply.text
    if step.expects == "name":
        text = turn.readers.intents.without_introduction(text)
    book = turn.readers.intents.book
    value = None if turn.intent else read_value(turn.state, book, step.expects, text)
    if value is None:
        # A whole sentence is not a mistyped value. It may be something that we did not understand.
        is_sentence = sum(word.isalpha() for word in text.split()) >= _SENTENCE_WORDS
        if turn.extracted or is_sentence:
            return aside(turn)
        raise InvalidReplyError(turn.state.say(f"error.{step.expects}"))
    values = turn.filling(value.value, value.words)
    symptoms = turn.symptoms
    if step.expects == "name" and symptoms:  # Almost any words could be a name.
        if _looks_like_name(turn, text) and not is_worrying(turn.state.chart, turn.extracted):
            return Answered(reply=reply, facts=values)  # Iris Nunes has no eye trouble.
        return Answered(reply=reply, check=reading(turn, turn.extracted, values))
    if step.expects == "temperature":  # It says "fever" by itself.
        symptoms = [symptom for symptom in symptoms if not any(map(str.isdigit, symptom.words))]
    if not value.certain:
        check = Check(topic="confirm_value", if_yes=values)
        return Answered(reply=reply, check=check, aside="unread" if symptoms else None)
    return Answered(reply=reply, facts=values, check=reading(turn, symptoms))


def _looks_like_name(turn: Turn, text: str) -> bool:
    """It is written as one, or has a word that no list knows and only resembles a symptom."""
    words, language = text.split(), turn.state.opening.language
    if len(words) > 1 and text.istitle():
        return True
    names_symptom = any(match(symptom.words, language) for symptom in turn.symptoms)
    is_short = 1 < len(words) < _SENTENCE_WORDS
    return is_short and not names_symptom and turn.readers.reader.has_unknown_word(text, language)
