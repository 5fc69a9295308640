"""Turns records into what the patient's templates show, so that templates hold no logic."""

from typing import Any

from fhir_bridge.vocabulary import Language, concepts
from survey_agent.conversation.answer_types import ANSWER_TYPES
from survey_agent.conversation.events import Reply
from survey_agent.conversation.steps import Draft, Step
from survey_agent.interview.retractions import may_void_later_answers
from survey_agent.protocol.definition.catalog import Catalog
from survey_agent.protocol.definition.conditions import All, ConditionContext, judge
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.steps.hand_over import new_replies, shown_step
from survey_agent.web.pages import language_names
from survey_agent.web.patient.summary import has_summary

# A sign is listed under the first group whose typical age is asked about it.
_AGES = {"adults": 40.0, "children": 3.0, "babies": 0.1}


def languages_of(catalog: Catalog, protocol: str) -> dict[Language, str]:
    return language_names(catalog.languages_of(protocol))


def survey_frame(survey_id: str, state: State) -> dict[str, Any]:
    """For the header and footer of every page within a survey."""
    return {
        "base": f"/s/{survey_id}",
        "languages": languages_of(state.catalog, state.protocol.id),
        "can_erase": state.confirmation is None,
        "alert_raised": state.step.status == "emergency",
    }


def step_page(
    state: State, step: Step, reply: Reply | Draft | None, *, wants_to_write: bool = False
) -> dict[str, Any]:
    language, is_current = state.opening.language, step is state.step
    sections = list(
        dict.fromkeys(placed.section.title[language] for placed in state.questions.values())
    )
    one_line, text = dict(ANSWER_TYPES[step.expects].box), reply.text if reply else ""
    lowest = step.input.min if step.input else None
    if isinstance(lowest, float) and lowest < 0:
        one_line.pop("inputmode", None)  # A phone's keypad of digits has no minus.
    checked = [] if step.confirms is None else [str(step.confirms)]
    writing = bool(text) or wants_to_write
    shown = shown_step(state) if is_current else step
    # "Come at 9" may overrule the outcome's card, so it stands above it until it has been seen.
    on_top = new_replies(state) if is_current and step.status == "completed" else ()
    return {
        "step": shown.replace(
            passages=tuple(each for each in shown.passages if each not in on_top)
        ),
        "new_replies": on_top,
        "shortcuts": step.shortcuts if is_current else (),
        # The browser's history outlives Finish, so a title never holds the question.
        "title": step.section or state.protocol.title[language],
        "notices": step.notices if is_current else (),
        "acknowledgements": {note.acknowledgement for note in state.notes},
        "changing": not is_current,
        "can_go_back": any(answer.has_effect for answer in state.applicable_answers),
        "checks_items": step.confirms is not None and bool(step.items),
        "sections": sections,
        "section_number": sections.index(step.section) + 1
        if step.section in sections and sections[1:]
        else None,
        "one_line": {**one_line, "autocomplete": "off"}
        if one_line and step.role == "subject_name"
        else one_line,
        "unit": step.input.unit_label if step.input else None,
        "calls_first": is_current and bool(step.notices) and step.follows is None,
        "selected": reply.selected if reply else (),
        "text": text,
        "dropped": reply.dropped if reply else (),
        "second_field": step.second_field if is_current else None,
        "second_text": (reply.second_text if isinstance(reply, Reply) else None) or "",
        "voids_later_answers": not is_current and may_void_later_answers(state, step),
        "writing": writing,
        "has_summary": state.step.status != "active" and has_summary(state),
        # Reloading loses the reader's place, which is worth it only while they can do nothing but
        # wait.
        "refreshes": step.waiting and step.topic == "waiting" and not (step.free_text or writing),
        "suggests": {"complaint": "symptom", "list": step.kind}.get(step.expects),
        # Unlike the step's id, this survives a change of language or a reply from staff.
        "draft_key": " ".join(
            [step.topic, *(f"{name}:{about}" for name, about in step.fills), *checked]
        ),
        "choices": [option for option in step.options if not option.is_action],
        "actions": [option for option in step.options if option.is_action],
        "is_with_person": state.hand_over is not None,
        "own_title": state.say("hand_over.you"),
    }


def first_page_signs(catalog: Catalog, language: Language) -> dict[str, list[str]]:
    """The general danger question's options, so that the first page cannot drift from the
    protocol.
    """
    questions = [
        p.question
        for p in catalog.default_protocol.questions.values()
        if p.asks_danger and not p.complaint
    ]
    signs: dict[str, list[str]] = {group: [] for group in _AGES}
    for question in questions:
        for choice in question.options:
            label = (
                choice.label[language]
                if choice.label
                else concepts()[choice.concept or choice.id].label(language)
            )
            for group, age in _AGES.items():
                if (
                    judge(
                        All((question.when, choice.when)),
                        ConditionContext({}, {"age": [age]}, catalog.terms),
                    )
                    is not False
                ):
                    signs[group].append(label)
                    break
    return signs
