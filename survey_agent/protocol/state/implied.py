"""The answers that follow from what the patient has told us, so that nothing is asked twice."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import get_args

from fhir_bridge.vocabulary import lineage
from survey_agent.conversation.facts import (
    STATED_READINGS,
    STATED_TEMPERATURE,
    Course,
    Finding,
    Severity,
    Value,
)
from survey_agent.protocol.definition.protocol import Protocol, ProtocolQuestion
from survey_agent.protocol.definition.schema import Choice

_RECENT_DAYS = 4

ImpliedAnswers = Iterator[tuple[str, float | str]]
"""Each value's name, and the value."""


def implied_answers(
    protocol: Protocol,
    findings: Sequence[Finding],
    complaints: Mapping[str, Sequence[Finding]],
    values: Mapping[str, Value],
) -> dict[str, float | str]:
    answers: dict[str, float | str] = {}
    for complaint, symptoms in complaints.items():
        answers.update(_time_course(protocol, complaint, symptoms))
    answers.update(_shared_onset(complaints, answers))
    for complaint, first in same_trouble(complaints).items():
        for role in ("onset", "severity", "course"):
            if given := values.get(f"{first}.{role}"):
                answers[f"{complaint}.{role}"] = given.value
    told = [finding for finding in findings if not finding.remembered and finding.source != "model"]
    answers.update(_details(told))
    for placed in protocol.questions_about_findings:
        if choice := _matching_choice(placed, told):
            answers[placed.id] = choice.id if choice.value is None else choice.value
    answers.update(_requested_medicines(protocol, told))
    severities = [answer for name, answer in answers.items() if name.endswith(".severity")]
    for placed in protocol.questions_about_readings:
        name = STATED_READINGS.get(placed.role, STATED_TEMPERATURE)
        if name in values:
            answers[placed.id] = values[name].value
            if placed.complaint and placed.complaint.id in complaints and severities:
                # Its reading says how bad it is, and the other complaint how ill they feel.
                answers.setdefault(f"{placed.complaint.id}.severity", severities[0])
    return {name: answer for name, answer in answers.items() if name not in values}


def same_trouble(complaints: Mapping[str, Sequence[Finding]]) -> dict[str, str]:
    """A model may choose two complaints for one symptom. Each such second one, with the first."""
    seconds: dict[str, str] = {}
    for name in reversed(list(complaints)):
        symptoms = complaints[name]
        if not symptoms or any(name not in (one.complaints or ()) for one in symptoms):
            continue
        for other, its_symptoms in complaints.items():
            is_first = other != name and other not in seconds
            if is_first and all(one in its_symptoms for one in symptoms):
                seconds.setdefault(name, other)
    return seconds


def _time_course(protocol: Protocol, complaint: str, symptoms: Sequence[Finding]) -> ImpliedAnswers:
    """Of several symptoms under one complaint, the newest and the worst count."""
    onsets = [symptom.onset_days for symptom in symptoms if symptom.onset_days is not None]
    if onsets and (question := protocol.by_role.get("onset")):
        # Each option's value is its least number of days.
        starts = [choice.value for choice in question.question.options if choice.value is not None]
        if reached := [start for start in starts if start <= min(onsets)]:
            yield f"{complaint}.onset", max(reached)
    severities = {symptom.severity for symptom in symptoms}
    yield from _worst(protocol.by_role.get("severity"), complaint, get_args(Severity), severities)
    courses = {symptom.course for symptom in symptoms}
    yield from _worst(protocol.by_role.get("course"), complaint, get_args(Course), courses)


def _shared_onset(
    complaints: Mapping[str, Sequence[Finding]], answers: Mapping[str, float | str]
) -> list[tuple[str, float | str]]:
    """Complaints that are told together with one recent onset began together.

    An old onset is not shared: "back pain for years, and a fever" is a new fever.
    """
    names = [f"{complaint}.onset" for complaint in complaints]
    onsets = {answers[name] for name in names if name in answers}
    if len(onsets) != 1 or float(onset := onsets.pop()) >= _RECENT_DAYS:
        return []
    # A complaint that only a body area brought has no symptoms, and is asked for its own onset.
    typed = (name for name, found in complaints.items() if found and found[0].source == "text")
    return [(f"{complaint}.onset", onset) for complaint in typed]


def _worst(
    placed: ProtocolQuestion | None,
    complaint: str,
    scale: Sequence[str],
    told: Collection[str | None],
) -> ImpliedAnswers:
    grades = [grade for grade in scale if grade in told]
    if placed is None or not grades:
        return
    for choice in placed.question.options:
        if choice.id == grades[-1]:
            yield f"{complaint}.{placed.id}", choice.id if choice.value is None else choice.value


def _details(findings: Sequence[Finding]) -> ImpliedAnswers:
    for finding in findings:
        if finding.dose and not finding.lacks_frequency:
            yield f"{finding.key}.dose", finding.dose
        if finding.reaction:
            yield f"{finding.key}.reaction", finding.reaction


def _requested_medicines(protocol: Protocol, findings: Sequence[Finding]) -> ImpliedAnswers:
    """Whoever has typed their medicine is not asked which one their request is about."""
    typed = [
        finding.words
        for finding in findings
        if (finding.kind, finding.source) == ("medication", "text")
        and (finding.status == "present" or finding.lapsed)
    ]
    for placed in protocol.questions.values() if typed else ():
        is_about_request = placed.complaint and placed.complaint.concept == "medicine_request"
        if is_about_request and placed.role == "description":
            yield placed.id, "; ".join(typed)


def _matching_choice(placed: ProtocolQuestion, findings: Sequence[Finding]) -> Choice | None:
    """The option that says what a finding already does, as "Yes" does of a pregnancy."""
    for choice in placed.question.options:
        for finding in findings:
            if finding.concept is None or finding.kind == "allergy":
                continue
            is_present = finding.status == "present"
            meant = lineage(finding.concept) if is_present else {finding.concept}
            if choice.concept in meant and choice.status == finding.status:
                return choice
    return None
