"""What a survey reported, as the bridge's profile."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

from pydantic import ValidationError

from fhir_bridge import MedicalProfile
from fhir_bridge.profile import Entry, Measurements, Section
from survey_agent.conversation.facts import (
    STATED_BLOOD_PRESSURE,
    STATED_GLUCOSE,
    STATED_OXYGEN,
    STATED_PULSE,
    Finding,
    Value,
)
from survey_agent.conversation.roles import HABITS
from survey_agent.protocol.export.questionnaire import exchanges
from survey_agent.protocol.export.results import observations, scores
from survey_agent.protocol.forms.answers import without_weights
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.chart import Chart
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.state.roles import NO_ANSWER

SECTIONS: dict[str, Section] = {
    "symptom": "symptoms",
    "condition": "conditions",
    "medication": "medications",
    "allergy": "allergies",
    "procedure": "procedures",
}
_NOT_RELATED = ("partner", "other")
_EMPTY = {"none": "none", "unknown": "unknown", "decline": "declined"}
_AS_TOLD = {
    "concept",
    "status",
    "since",
    "onset_days",
    "severity",
    "course",
    "dose",
    "reason",
    "reaction",
    "planned",
    "remembered",
}

Lists = dict[Section, list[Entry]]


def build_profile(
    state: State, *, survey_id: str, time: datetime, cpf_system: str, chart: Chart | None = None
) -> MedicalProfile:
    """`chart` is by default what the patient has confirmed."""
    chart = _without_unticked_history(state, chart or state.confirmed_chart)
    lists = _lists(chart)
    return MedicalProfile.model_validate(
        {
            "language": state.opening.language,
            "country": state.opening.country if len(state.opening.country) == 2 else None,
            "patient": {"id": survey_id, **_patient(chart, cpf_system)},
            "measurements": _measurements(chart),
            **lists,
            "sections": dict(_empty_sections(state, lists)),
            "lifestyle": dict(_habits(chart)),
            "visit": {"id": survey_id, "time": time, **_visit(state, chart)},
        }
    )


def _without_unticked_history(state: State, chart: Chart) -> Chart:
    """A blood thinner left unticked among the risks is an answer, and no entry in a history."""
    unticked = {
        fact
        for answer in state.applicable_answers
        if answer.step.expects == "signs"
        for fact in answer.event.facts
        if isinstance(fact, Finding) and fact.kind != "symptom" and fact.status == "absent"
    }
    facts = [fact for fact in chart.facts if fact not in unticked]
    return Chart(chart.catalog, chart.opening, facts)


def _patient(chart: Chart, cpf_system: str) -> dict[str, Any]:
    roles = chart.roles
    patient: dict[str, Any] = {"birth_date": roles.birth_date, "sex": roles.sex}
    patient |= {"name": roles.text("subject_name")} if roles.for_another else _writer(chart)
    if roles.name_parts:
        patient["family_name"], patient["given_name"] = roles.name_parts
    if roles.cpf:
        patient["identifiers"] = [{"system": cpf_system, "value": roles.cpf}]
    return patient


def _writer(chart: Chart) -> dict[str, str | None]:
    roles = chart.roles
    return {"name": roles.text("name"), "email": roles.email, "phone": roles.phone}


def _visit(state: State, chart: Chart) -> dict[str, Any]:
    visit: dict[str, Any] = {
        "finished": state.confirmation is not None,
        "consent": chart.roles.has_consent,
        "model": ", ".join(sorted(_models(state))),
        "questionnaire": {"id": state.protocol.id},
        "answers": list(exchanges(state, chart)),
        "scores": list(scores(chart)),
        "observations": list(observations(chart)),
    }
    if (form := state.protocol.form) and chart.filled:
        visit["form"] = {
            "questionnaire": form.canonical,
            "items": without_weights(chart.filled.items),
            "title": next(iter(state.protocol.title.values())),
            "outline": form.outline,
        }
    if state.outcome:
        visit |= {"urgency": state.outcome.urgency, "reasons": state.outcome.reasons}
    if chart.roles.for_another:
        visit["carer"] = {**_writer(chart), "relationship": chart.roles.text("relationship")}
    return visit


def _measurements(chart: Chart) -> dict[str, float | str]:
    temperatures = chart.certain.values.get("temperature", ())
    systolic, _, diastolic = str(_today(chart, STATED_BLOOD_PRESSURE) or "").partition("/")
    readings = {
        "weight_kg": _today(chart, "weight"),
        "height_cm": _today(chart, "height"),
        "temperature_c": max((t for t in temperatures if isinstance(t, float)), default=None),
        "systolic_mm_hg": systolic,
        "diastolic_mm_hg": diastolic,
        "pulse_per_min": _today(chart, STATED_PULSE),
        "oxygen_percent": _today(chart, STATED_OXYGEN),
        "glucose_mg_dl": _today(chart, STATED_GLUCOSE),
    }
    measurements = {}
    for name, reading in readings.items():
        # A reading that nobody can have stays among the answers, as it was typed.
        with suppress(ValidationError):
            if reading and Measurements.model_validate({name: reading}):
                measurements[name] = reading
    return measurements


def _today(chart: Chart, name: str) -> float | str | None:
    """An earlier visit's weight is not a new observation."""
    value = chart.values.get(name)
    return None if not value or value.remembered or value.value in NO_ANSWER else value.value


def _habits(chart: Chart) -> Iterator[tuple[str, str]]:
    for name in HABITS:
        if _today(chart, name) is not None:
            value = chart.values[name]
            # Smoking has codes, which the bridge finds by the option's id.
            yield name, str(value.value) if name == "smoking" else value.words


def _lists(chart: Chart) -> Lists:
    # A listed item that a model put a name to is one fact, not two.
    named_by_model = {
        (finding.kind, finding.words)
        for finding in chart.own
        if finding.source == "model" and finding.concept and finding.kind != "symptom"
    }
    lists: Lists = {}
    for finding in chart.findings:
        is_repeat = not finding.concept and (finding.kind, finding.words) in named_by_model
        is_family = finding.kind == "condition" and finding.whose not in (None, *_NOT_RELATED)
        # "I do not know", and what ails other people, stay among the answers only.
        if is_repeat or finding.status == "unknown" or (finding.whose and not is_family):
            continue
        section = "familyHistory" if is_family else SECTIONS[finding.kind]
        lists.setdefault(section, []).append(_entry(chart, finding))
    return lists


def _entry(chart: Chart, finding: Finding) -> Entry:
    fields: dict[str, Any] = finding.model_dump(include=_AS_TOLD) | {
        "item": finding.title,
        "english": None if finding.concept else finding.term,
        "relative": finding.whose,
        "source": "ehr" if finding.from_ehr else "patient",
        "noted_by_model": finding.by_model,
    }
    details = [finding.details]
    if finding.onset_words:
        fields["onset_days"] = None
        is_quoted = finding.onset_words in f"{finding.title} {finding.details or ''}"
        details.append(None if is_quoted else finding.onset_words)
    if finding.immediacy == "not_now" and finding.status == "present":
        details.append(chart.catalog.say("item.not_now", chart.opening.language))
    for value in _describing(chart, finding):
        role = value.name.rpartition(".")[2]
        if role == "relative":
            fields[role] = value.value
        elif role in ("dose", "reaction"):
            # "25 mg" may be typed with the medicine, and "twice a day" in answer to its question.
            earlier = fields[role] if fields[role] and fields[role] not in value.words else None
            fields[role] = "; ".join(filter(None, [earlier, value.words]))
        else:
            details.append(value.words)
    fields["details"] = "; ".join(dict.fromkeys(filter(None, details)))
    return Entry.model_validate(fields)


def _describing(chart: Chart, finding: Finding) -> Iterator[Value]:
    complaints = [name for name, led in chart.chief_complaints.items() if finding in led]
    subjects = (finding.key, *complaints)
    for value in chart.values.values():
        # The answer to a model's question makes no sense without the question.
        if value.about in subjects and not (value.value in NO_ANSWER or value.from_model_question):
            yield value


def _empty_sections(state: State, lists: Lists) -> Iterator[tuple[Section, str]]:
    for answer in state.applicable_answers:
        for section, value in _answered_lists(state, answer):
            empty = _EMPTY.get(str(value.value))
            if empty and not any(map(_outweighs_none, lists.get(section, ()))):
                yield section, empty


def _answered_lists(state: State, answer: Answer) -> Iterator[tuple[Section, Value]]:
    """A model's question, or its reading, can answer lists at a step that is none of them."""
    step = answer.step
    own = answer.filled if step.expects == "list" else []
    if own:
        yield "familyHistory" if step.whose else SECTIONS[str(step.kind)], own[0]
    for fact in answer.event.facts:
        if not isinstance(fact, Value) or fact in own or fact.name not in state.questions:
            continue
        question = state.questions[fact.name].question
        if question.type == "list":
            yield "familyHistory" if question.whose else SECTIONS[str(question.kind)], fact


def _outweighs_none(entry: Entry) -> bool:
    """It was mentioned elsewhere. Being pregnant is no illness."""
    return entry.status != "absent" and entry.concept != "pregnancy" and not entry.planned


def _models(state: State) -> set[str]:
    steps = {answer.step.model for answer in state.all_answers if answer.step.model}
    return steps | {note.model for answer in state.all_answers for note in answer.notes}
