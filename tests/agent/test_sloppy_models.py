"""A model that means well and gets details wrong."""

import json

import pytest

from tests.agent.wires import OWN_QUESTION
from tests.support import Patient

UNREAD = "my zorblax has gone all porridge on me"


@pytest.mark.parametrize(
    "beside",
    [
        {"notes": None},
        {
            "notes": [
                {"term": "odd", "quote": UNREAD, "kind": "sign", "status": "current"},
                {"term": "no quote"},
            ]
        },
        {"choiceConfig": ["a", "b"], "ask": 7},
    ],
)
def test_a_malformed_argument_does_not_lose_a_raised_urgency(patient, provider, beside):
    provider({"urgency": "Emergency", **beside})

    assert patient.go_to("danger_signs").answer(UNREAD).status == "emergency"


@pytest.mark.parametrize(
    "note", [{"answers": "severity=severe"}, {"quote": "an elephant is parked on [hidden]"}]
)
def test_a_danger_note_counts_however_it_is_dressed(patient, provider, note):
    provider({"notes": [{"term": "crushing chest pain", "quote": "an elephant is parked", **note}]})

    assert (
        patient.go_to("danger_signs").answer("an elephant is parked on Ana").status == "emergency"
    )


def test_a_sentence_at_a_number_question_gets_its_second_look(patient, provider):
    requests = provider(500)
    patient.go_to("weight", consent=["yes"], complaint=["none"])

    assert patient.answer(UNREAD).topic == "weight"
    assert UNREAD in str(requests[-1])


def test_the_buttons_of_a_models_question_are_screened(client, provider):
    question = {
        "question": "What happened next?",
        "choiceConfig": {"options": ["I had a seizure", "Nothing"]},
    }
    provider(question, 500)
    patient = Patient(client).go_to("follow_up").answer(["option_1"])
    assert patient.topic == "danger_now"
    assert patient.answer(["yes"]).status == "emergency"

    provider(
        {
            "question": "Is there crushing chest pain too?",
            "choiceConfig": {"options": ["Yes", "No"]},
        },
        500,
    )
    patient = Patient(client).go_to("follow_up").answer(["option_1"])
    assert (patient.topic, "chest_pressure" in patient.options) == ("danger_signs", True)


def test_quoting_a_pressed_button_does_not_cost_the_step(patient, provider):
    provider({**OWN_QUESTION, "notes": [{"term": "headache", "quote": "Headache"}]})

    assert patient.go_to("warning_signs").answer(["none"]).topic == "follow_up"


def test_a_model_that_is_rested_for_poor_questions_still_looks_for_danger(client, provider):
    provider({"ask": "nonsense"})
    Patient(client).finish()
    provider({"urgency": "emergency"})

    assert Patient(client).go_to("onset").answer(UNREAD).status == "emergency"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("My mother takes Zorvex", "yes"),
        ("I do not take Zorvex", "yes"),
        ("there is Zorvex about", "no"),
    ],
)
def test_a_note_that_the_patient_contradicts_is_no_medicine_of_theirs(
    patient, provider, text, verdict
):
    provider({"notes": [{"kind": "medication", "term": "warfarin", "quote": "Zorvex"}]}, 500)

    patient.go_to("danger_signs").answer(text).finish(confirm_mentions=[verdict])

    statements = patient.records("MedicationStatement")
    assert "Zorvex" not in str([one for one in statements if one["status"] != "not-taken"])


@pytest.mark.slow
@pytest.mark.parametrize(
    "alarm", [{"urgency": "emergency"}, {"notes": [{"term": "vomiting blood", "quote": UNREAD}]}]
)
def test_a_late_alarm_can_be_corrected_and_is_not_raised_again(patient, provider, alarm):
    provider({}, {"ask": "onset", **alarm})
    assert patient.go_to("danger_signs").answer(UNREAD).finish().status == "emergency"

    assert patient.answer(["mistake"]).finish().status == "completed"


@pytest.mark.parametrize(
    ("name", "typed", "hidden", "kept"),
    [
        (
            "Ana Lima",
            "born 17-May-1980 or 17 May 80, ill since 12/12/2099",
            ["May", "80"],
            ["12/12/2099"],
        ),
        ("Ana Lima", "17 do 05 de 1980, fone 11 91234–5678", ["1980", "5678"], ["fone"]),
        (
            "Ana Lima",
            "temps 37.5 37.8 38.1, pressure 130/80 - 135/85",
            [],
            ["37.5 37.8 38.1", "130/80 - 135/85"],
        ),
        (
            "Maria das Dores Costa",
            "Maria das Dores tem dores na costela",
            ["Maria", "Dores"],
            ["dores na costela"],
        ),
        ("Оля Ким", "У Оли Ким кашель", ["Оли", "Ким"], ["кашель"]),
        ("Kis Éva", "Évának fáj a feje", ["Évának"], ["fáj a feje"]),
    ],
)
def test_redaction_hides_the_person_and_not_the_illness(
    patient, provider, name, typed, hidden, kept
):
    requests = provider(500)

    patient.go_to("danger_signs", name=name).answer(typed)

    sent = json.loads(requests[-1]["messages"][-2]["content"])["typed"]
    assert (
        [each for each in hidden if each in sent],
        [each for each in kept if each not in sent],
    ) == ([], [])
