"""No fact is lost, invented, or given to the wrong person."""

import pytest

from tests.support import Patient, code_of, sign_in

MY_SON = {
    "subject": ["other"],
    "subject_name": "Leo",
    "relationship": ["child"],
    "birth_date": "7 years",
}
MY_SON |= {"weight": "25", "height": "122"}


def texts(patient, resource_type):
    return [
        (each.get("code") or each["medicationCodeableConcept"])["text"]
        for each in patient.records(resource_type)
    ]


@pytest.mark.parametrize("history", [["heart_disease"], "heart attack in 2019"])
def test_a_past_illness_counts_in_the_rules_however_it_is_given(patient, history):
    assert (
        patient.finish(complaint=["chest"], onset=["longer"], conditions=history).status
        == "emergency"
    )


def test_a_past_pregnancy_does_not(patient):
    assert (
        patient.finish(complaint=["belly_pain"], conditions="I was pregnant in 2015").status
        == "completed"
    )


def test_for_a_parent_my_son_is_the_patient(patient):
    patient.go_to("weight", **MY_SON, complaint=["fever"]).answer("my son is on chemotherapy")

    assert patient.status == "emergency"


@pytest.mark.parametrize(
    "others",
    ["My husband has a fever of 39.5 and takes warfarin", "I have a fever and I take warfarin"],
)
def test_what_ails_the_rest_of_the_family_stays_out_of_a_childs_record(patient, others):
    patient.finish(**MY_SON, complaint=f"he has a cough. {others}", medications=["unknown"])

    present = [
        each
        for each in patient.records("Observation")
        if code_of(each["code"]) in ("75325-1", "8310-5")
    ]
    assert [code_of(each["valueCodeableConcept"]) for each in present] == ["49727002"]
    assert patient.records("MedicationStatement") == []


def test_someone_elses_possible_danger_gets_its_question_and_stays_theirs(patient):
    patient.go_to("complaint").answer("my husband has chest pain")
    assert patient.step["question"].startswith("Partner")

    assert patient.answer(["cold_sweat"]).survey["outcome"]["reasons"][0].endswith("(partner)")
    assert not any(code_of(each["code"]) == "75325-1" for each in patient.records("Observation"))


def test_a_symptom_given_while_updating_brings_the_general_danger_signs(client):
    patient = Patient(client, survey="medical_context").go_to(
        "danger_signs", current_symptoms="I have a runny nose"
    )

    assert "seizure" in patient.options


@pytest.mark.parametrize(
    "text", ["no fever. my zorblax is all purple", "is it normal that my zorblax is all purple?"]
)
def test_words_that_were_only_partly_read_rule_out_self_care(patient, text):
    assert patient.go_to("onset").answer(text).finish().urgency == "routine"


def test_a_danger_sign_ticked_in_a_stale_tab_is_heard_once(patient):
    old = patient.go_to("danger_signs").step["id"]

    assert patient.answer(["none"]).answer(["blue_lips"], stepId=old).status == "emergency"
    assert patient.answer(["mistake"]).answer(["blue_lips"], stepId=old).status == "active"


@pytest.mark.parametrize(
    "text",
    [
        "No, no allergies",
        "no known allergies",
        "não, nenhuma",
        "нет, аллергии нет",
        "nem, nincs allergiám",
    ],
)
def test_a_typed_denial_is_none(patient, text):
    assert texts(patient.finish(allergies=text), "AllergyIntolerance") == ["No known allergy"]


@pytest.mark.parametrize("text", ["penicillin, rash", "I cannot eat zorblax"])
def test_one_allergy_is_one_record_in_the_patients_words(patient, text):
    assert texts(patient.finish(allergies=text), "AllergyIntolerance") == [text]


@pytest.mark.parametrize(
    ("answers", "status"),
    [
        ({"medications": "Eliquis, stopped last week"}, "stopped"),
        ({"medications": "insulin 20 units morning, insulin 10 units night"}, "active"),
        (
            {
                "menu": ["medical_context"],
                "medications": "metformin",
                "dose": "I stopped it last year",
            },
            "stopped",
        ),
    ],
)
def test_one_medicine_keeps_all_its_words_and_its_status(patient, answers, status):
    [statement] = patient.finish(**answers).records("MedicationStatement")

    assert statement["status"] == status
    assert all(part in str(statement) for part in answers["medications"].split(", "))


def test_a_misread_list_is_asked_again_and_then_kept_as_typed(patient):
    text = "not penicillin, but sulfa"

    assert patient.go_to("allergies").answer(text).answer(["no"]).topic == "allergies"
    assert texts(patient.answer(text).answer(["no"]).finish(), "AllergyIntolerance") == [text]


def test_since_a_year_is_that_year_and_no_month(patient):
    assert (
        patient.finish(conditions="pressão alta desde 2020").records("Condition")[0][
            "onsetDateTime"
        ]
        == "2020"
    )


def test_a_name_loses_its_introduction(patient):
    assert patient.finish(name="My name is Ana Silva").records("Patient")[0]["name"] == [
        {"text": "Ana Silva", "family": "Silva", "given": ["Ana"]}
    ]


def test_a_mistake_takes_back_one_danger_at_a_time_and_staff_still_read_the_words(client, patient):
    patient.go_to("weight").answer("I can't breathe, I take warfarin").answer(
        "I want to kill myself"
    )

    assert patient.answer(["mistake"]).status == "emergency"
    assert patient.answer(["mistake"]).status == "active"
    sign_in(client)
    page = client.get(f"/staff/surveys/{patient.id}").text
    assert "I take warfarin" in page
    assert "I want to kill myself" in page


def test_stopping_one_medicine_does_not_stop_the_next(patient):
    patient.finish(medications="metformin, stopped last week, warfarin 5 mg")

    assert [each["status"] for each in patient.records("MedicationStatement")] == [
        "stopped",
        "active",
    ]


@pytest.mark.parametrize(
    ("relationship", "who", "is_patient"),
    [("relative", "grandmother", True), ("parent", "mother", True), ("parent", "father", False)],
)
def test_a_carers_word_for_the_patient_means_only_the_patient(
    patient, relationship, who, is_patient
):
    carer = {
        "subject": ["other"],
        "subject_name": "Rosa",
        "relationship": [relationship],
        "sex": ["female"],
    }

    patient.finish(**carer, medications=f"my {who} takes warfarin")

    assert bool(patient.records("MedicationStatement")) == is_patient


@pytest.mark.parametrize(
    ("dose", "status"),
    [
        ("100 mg, it used to be 50", "active"),
        ("100 mg once a day. Previously 50 mg", "active"),
        ("100 mg, stopped 3 weeks ago", "stopped"),
        ("100 mg, stopped in 2019", "stopped"),
        ("I used to take 50 mg", "stopped"),
    ],
)
def test_a_former_dose_does_not_stop_the_medicine(patient, dose, status):
    patient.finish(menu=["medical_context"], medications="losartan", dose=dose)

    assert [one["status"] for one in patient.records("MedicationStatement")] == [status]
