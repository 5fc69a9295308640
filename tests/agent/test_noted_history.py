"""Illnesses, medicines and allergies, as they are told at a model's own questions."""

import pytest

from tests.agent.support import LISTS, labels, state_of
from tests.agent.test_leading import note_for_patient
from tests.support import Patient


def test_an_old_reaction_among_several_lists_gives_no_card(client, provider):
    allergy = {"kind": "allergy", "term": "dipyrone", "quote": "dipirona"}
    provider(
        {**LISTS, "question": "Quais doenças, remédios ou alergias você tem?"},
        {"notes": [allergy | {"reaction": "incha os labios"}], "done": True},
    )
    patient = Patient(client, "pt-BR").go_to("follow_up")

    patient.answer("tenho asma. alergia a dipirona, incha os labios").finish()

    assert "danger_now" not in patient.topics
    assert patient.urgency != "urgent"
    assert "incha os labios" in str(patient.records("AllergyIntolerance"))
    assert "incha os labios" not in str(patient.records("Observation"))


def test_a_food_and_what_it_does_is_an_allergy_among_several_lists(patient, provider):
    provider(LISTS, 500)

    patient.go_to("follow_up").answer("no illnesses. walnuts make my lips swell. I take nothing")

    assert patient.status == "active"
    assert "lips swell" in str(patient.finish(danger_now=["no"]).records("AllergyIntolerance"))


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("my throat is closing up", "emergency"),
        ("allergic to peanuts, my throat is closing up right now", "emergency"),
        (
            "allergic to nuts, my throat closes. Ate some. My throat is closing",
            "danger_now",
        ),
        ("asthma. I have crushing chest pain", "danger_now"),
    ],
)
def test_danger_of_today_among_several_lists_is_not_missed(patient, provider, text, topic):
    provider(LISTS, 500)

    assert patient.go_to("follow_up").answer(text).topic == topic


def test_a_long_piece_that_nobody_read_is_no_illness(patient, provider):
    provider({"question": "Any illnesses? How is work?", "covers": ["conditions"]}, {"done": True})

    patient.go_to("follow_up").answer("asthma, rather busy this whole month").finish()

    assert len(patient.records("Condition")) == 1
    assert "rather busy this whole month" in note_for_patient(patient)


def test_no_others_closes_a_list_that_has_its_items(patient, provider):
    provider(
        {"question": "What have you tried?"},
        LISTS,
        {"notes": [{"quote": "nothing else", "answers": "medications"}], "done": True},
    )
    patient.go_to("follow_up").answer("I take ibuprofen").go_to("follow_up")

    patient.answer("asthma, and I take nothing else").finish()

    assert "medications" not in patient.topics
    assert len(patient.records("MedicationStatement")) == 1


def test_a_medicine_that_is_ticked_by_its_class_and_then_named_is_one(patient):
    patient.go_to("medications", consent=["yes_no_ai"])

    patient.answer(["anticoagulant"], text="Eliquis").finish()

    assert len(patient.records("MedicationStatement")) == 1


def test_a_medicines_quote_is_no_dose(patient, provider):
    note = {"kind": "medication", "term": "zorvex", "quote": "he takes zorvex"}
    provider({"question": "What happened?"}, {"notes": [note], "done": True})

    patient.go_to("follow_up").answer("he takes zorvex").finish()

    assert ["dosage" in one for one in patient.records("MedicationStatement")] == [False]


def test_a_cancer_that_has_no_code_of_its_own_is_still_a_cancer(patient, provider):
    note = {"kind": "condition", "term": "tongue cancer", "quote": "a growth on my tongue"}
    provider({"question": "What did the doctor find?"}, {"notes": [note], "done": True})

    patient.go_to("follow_up").answer("a growth on my tongue, malignant").finish()

    assert "cancer" in {one.concept for one in state_of(patient).chart.own if one.term}


def test_the_strength_of_a_medicine_that_was_named_before_is_recorded(patient, provider):
    note = {"kind": "medication", "term": "levothyroxine", "quote": "75 micrograms"}
    provider(
        {"question": "What have you tried?"},
        {"question": "How strong is it?"},
        {"notes": [note], "done": True},
    )
    patient.go_to("follow_up").answer("I take levothyroxine").go_to("follow_up")

    patient.answer("75 micrograms").finish()

    assert "75 micrograms" in str(patient.records("MedicationStatement"))


def test_a_stopped_medicine_goes_by_its_name(patient, provider):
    text = "my doctor stopped the aspirin last autumn"
    note = {"kind": "medication", "term": "aspirin", "quote": text, "status": "past"}
    provider({"question": "Which medicines?", "covers": ["medications"]}, {"notes": [note]})

    patient.go_to("follow_up").answer(text)

    assert labels(patient) == ["Medicine: aspirin (stopped)"]


def test_the_model_hears_that_a_whole_reading_was_rejected(patient, provider):
    requests = provider(LISTS, {}, {"done": True})

    patient.go_to("follow_up").answer("I have asthma and take apixaban").answer(["no"])

    assert "No item read from answer" in str(requests[-1])
    assert "No item read from answer" not in str(requests[-2])


def test_having_no_symptom_is_no_complaint(client):
    patient = Patient(client, survey="medical_context").finish(current_symptoms=["none"])

    assert "current_symptoms" in patient.topics
    assert "Complaint:" not in note_for_patient(patient)


def test_a_relatives_illness_is_not_shown_as_the_patients(patient, provider):
    note = {"kind": "condition", "term": "bowel cancer", "quote": "bowel cancer"}
    provider(
        {"question": "What runs in your family?"}, {"notes": [note | {"whose": "grandparent"}]}
    )

    patient.go_to("follow_up").answer("my grandfather had bowel cancer")

    assert labels(patient)[0].startswith("In the family: ")


@pytest.mark.parametrize(
    ("text", "reaction", "is_old"),
    [
        ("naproxen - hives, swollen lips", "hives, swollen lips", True),
        ("naproxen gives me hives", "hives", True),
        ("naproxen, and I have hives right now", "hives", False),
        ("naproxen, hives since yesterday", "hives", False),
    ],
)
def test_what_an_allergen_does_is_no_complaint_unless_it_is_dated(
    patient, provider, text, reaction, is_old
):
    note = {"kind": "allergy", "term": "naproxen", "quote": "naproxen", "reaction": reaction}
    provider(LISTS, {"notes": [note], "done": True})

    patient.go_to("follow_up").answer(text).finish(danger_now=["no"])

    assert ("allergy" not in state_of(patient).chart.chief_complaints) == is_old
    assert reaction in str(patient.records("AllergyIntolerance"))
