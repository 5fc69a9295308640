"""How an open question is put: its heading, its hint, and its label for the review."""

from survey_agent.content import Text
from survey_agent.conversation.updates import Switched
from survey_agent.protocol.planning.agenda import OpenQuestion
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.steps.alerts import has_alerted
from survey_agent.protocol.steps.inputs import input_hint
from survey_agent.protocol.steps.items import concept_label, describe
from survey_agent.protocol.steps.options import (
    adds_to_memory,
    already_listed,
)


def heading_of(state: State, asked: OpenQuestion) -> str:
    question, language = asked.placed.question, state.opening.language
    if question.text_about and (name := _name_in_sentence(state, asked)):
        return question.text_about[language].format(name=name)
    text = _wording(state, asked)[language]
    if asked.subjects and question.text_about:
        return text  # The hint names them.
    about = _about(state, asked)
    return f"{about}: {text}" if about else text


def _wording(state: State, asked: OpenQuestion) -> Text:
    question = asked.placed.question
    if question.text_for_update and adds_to_memory(state, question):
        return question.text_for_update
    if question.text_for_more and already_listed(state, question):
        return question.text_for_more
    if question.text_for_carer and state.roles.for_another:
        return question.text_for_carer
    return question.text


def _name_in_sentence(state: State, asked: OpenQuestion) -> str | None:
    """None for several subjects, and for a complaint that goes by its symptoms."""
    if len(asked.subjects) != 1:
        return None
    [(key, name)], language = asked.subjects, state.opening.language
    complaint = state.catalog.complaints.get(key)
    if complaint is None or complaint.name is None:
        return _name(state, name)
    return complaint.name[language] if name == complaint.label[language] else None


def _about(state: State, asked: OpenQuestion) -> str:
    if asked.whose:
        return state.say(f"whose.{asked.whose}").capitalize()
    return ", ".join(_name(state, name) for _, name in asked.subjects)


def _as_told(state: State, asked: OpenQuestion) -> str:
    """Whoever typed "my hand shakes" would not know it as "Muscle weakness or numbness"."""
    names: list[str] = []
    for key, name in asked.subjects:
        findings = state.chart.chief_complaints.get(key, ())
        typed = [one for one in findings if one.source == "text" and (one.concept or one.name)]
        names += [concept_label(state, one) for one in typed] or [_name(state, name)]
    return ", ".join(dict.fromkeys(names))


def label_of(state: State, asked: OpenQuestion) -> str:
    if asked.merged:
        return state.say("review.danger_signs" if asked.placed.asks_danger else "review.signs")
    label = (asked.placed.question.label or _wording(state, asked))[state.opening.language]
    about = _about(state, asked)
    return f"{label} ({about})" if about else label


def hint_of(state: State, asked: OpenQuestion) -> str | None:
    question = asked.placed.question
    if question.type == "review" and has_alerted(state):
        return state.say("alert.review")  # Its own hint says that nothing has been sent.
    hints = []
    if question.text_about and asked.subjects and not _name_in_sentence(state, asked):
        hints.append(state.say("hint.about", names=_as_told(state, asked)))
    if listed := already_listed(state, question):
        names = "; ".join(describe(state, finding, kind=question.kind) for finding in listed)
        hints.append(state.say("hint.already_told", names=names))
    if question.hint:
        hints.append(question.hint[state.opening.language])
    elif how_to_write := input_hint(state, question):
        hints.append(how_to_write)
    if asked.placed.role == "consent" and state.opening.ai_offered:
        hints.append(state.say("consent.ai"))
    return " ".join(hints) or None


def _name(state: State, words: str) -> str:
    """A subject may have been ticked before a change of language."""
    if state.latest(Switched):
        return state.catalog.translated(words, state.opening.language)
    return words
