"""What the packaged questions and rules make of ordinary cases. The levels are model-labelled."""

import asyncio

import pytest

from fhir_bridge.vocabulary import concepts, lineage
from tests.evals.cases import Case
from tests.evals.scripts import play

MONTHS_UNCHANGED = {"onset": "for_months", "course": "same"}
NEW_AND_MILD = {"onset": "days", "severity": "mild", "course": "same"}


def interview(content, complaint, signs="", *, age=35, sex="male", country="US", **pressed):
    """`complaint` is a button, or else is typed. Whatever is not given is denied or unknown."""
    is_button = complaint in content.catalog.complaints
    script = {topic: {"selected": [option]} for topic, option in pressed.items()} | {
        "subject": {"selected": ["self"]},
        "birth_date": {"text": f"{age} years"},
        "sex": {"selected": [sex]},
        "complaint": {"selected": [complaint]} if is_button else {"text": complaint},
        "signs": dict.fromkeys(signs.split(), "yes"),
    }
    return asyncio.run(play(content, script, case=Case(id=complaint, country=country)))


@pytest.mark.parametrize(
    ("complaint", "signs", "answers", "urgency"),
    [
        ("breathing", "", MONTHS_UNCHANGED, "routine"),
        ("breathing", "", {"onset": "for_months", "course": "worse"}, "urgent"),
        (
            "belly_pain",
            "",
            {"onset": "for_months", "course": "worse", "severity": "severe"},
            "urgent",
        ),
        (
            "belly_pain",
            "",
            {"onset": "longer", "course": "worse", "severity": "severe"},
            "emergency",
        ),
        ("belly_pain", "severe_belly_pain", MONTHS_UNCHANGED, "emergency"),
        ("breathing", "", {"onset": "for_months", "course": "unknown"}, "urgent"),
        ("breathing", "", {"onset": "unknown", "course": "same"}, "urgent"),
        ("digestion", "blood_in_stool", MONTHS_UNCHANGED, "routine"),
        ("digestion", "blood_in_stool", NEW_AND_MILD, "urgent"),
        ("palpitations", "irregular_heartbeat", MONTHS_UNCHANGED, "routine"),
        ("palpitations", "irregular_heartbeat", NEW_AND_MILD | {"age": 70}, "urgent"),
        ("dizziness", "", NEW_AND_MILD, "self_care"),
        ("dizziness", "", NEW_AND_MILD | {"severity": "unknown"}, "routine"),
        ("dizziness", "recurrent_blackouts", {}, "emergency"),
        ("weakness", "limb_weakness", NEW_AND_MILD, "emergency"),
        ("mood", "", NEW_AND_MILD, "self_care"),
        ("mood", "delusions", NEW_AND_MILD, "emergency"),
        ("mood", "delusions", MONTHS_UNCHANGED | {"severity": "mild"}, "urgent"),
        ("injury", "head_injury", NEW_AND_MILD, "self_care"),
        ("skin", "recent_procedure pus", NEW_AND_MILD, "urgent"),
        ("belly_pain", "recent_procedure growing_pain_after_procedure", {}, "emergency"),
        ("fever", "cannot_keep_fluids", NEW_AND_MILD, "urgent"),
        ("fever", "cannot_keep_fluids", {"country": "BR"}, "emergency"),
        ("belly_pain", "possible_pregnancy", {"sex": "female", "pregnancy": "yes"}, "emergency"),
        ("test_result", "dangerous_potassium", {}, "emergency"),
        ("renewal", "out_of_medicine", {}, "urgent"),
        ("exposure", "", {}, "self_care"),
        ("exposure", "bat_contact", {}, "urgent"),
        ("my wibble is florping", "cold_sweat", {"body_area": "chest"}, "emergency"),
    ],
)
def test_the_level_follows_the_signs_and_the_time_course(
    content, complaint, signs, answers, urgency
):
    assert interview(content, complaint, signs, **answers).state.outcome.urgency == urgency


def test_a_blow_to_the_head_on_blood_thinners_gets_the_card_at_the_risks(content):
    played = interview(content, "injury", "head_injury anticoagulant", age=85)

    assert (played.state.status, played.topics[-1]) == ("emergency", "risks")


def test_an_unticked_risk_is_no_entry_in_the_record(patient):
    patient.finish()

    assert "not-taken" not in str(patient.records("MedicationStatement"))
    assert "immun" not in str(patient.records("Condition")).casefold()


@pytest.mark.parametrize("complaint", ["test_result", "renewal", "exposure"])
def test_nobody_without_a_symptom_is_asked_how_bad_it_is(content, complaint):
    topics = interview(content, complaint).topics

    assert "review" in topics
    assert {"onset", "severity", "course"}.isdisjoint(topics)


def test_a_side_remark_does_not_hide_the_problem_that_was_not_understood(content):
    story = (
        "Runny nose for 2 days. The real bother is that my wibble has been florping, and the "
        "grommet beside it goes quite frumious whenever the snark is about."
    )

    played = interview(content, story, "shadow_over_sight", body_area="eye")

    assert played.state.status == "emergency"
    assert list(played.state.chart.chief_complaints) == ["cold", "eye"]


def test_nausea_alone_is_not_asked_about_as_vomiting(content):
    assert list(interview(content, "nausea").state.chart.chief_complaints) == ["digestion"]


def test_every_symptom_leads_to_a_complaint(content):
    vague = {
        "nausea_or_vomiting",
        "nose_or_gum_bleeding",
        "pain",
        "night_pain",
        "seems_to_be_dying",
        "cry_for_help",
    }
    circumstances = {
        *("recent_immobility", "recent_antibiotics", "family_sudden_death", "recent_procedure"),
        *("possible_pregnancy", "new_medicine", "heavy_alcohol_or_drugs"),
    }

    unrouted = {
        concept.id
        for concept in concepts().values()
        if concept.kind == "symptom" and lineage(concept.id).isdisjoint(content.catalog.covering)
    }

    assert unrouted == vague | circumstances
