"""What a careless model must not be able to do."""

import json

import pytest

from tests.agent.support import LISTS, asks, state_of
from tests.agent.test_leading import note_for_patient, note_for_staff
from tests.agent.wires import ANTHROPIC, CHAT, OWN_QUESTION
from tests.support import Patient, sign_in

UNREAD = "an elephant is parked on me"
DANGER = {"term": "crushing chest pain", "quote": "an elephant is parked", "status": "present"}
DONE = {"done": True}


def findings(patient):
    return {(one.key, one.status) for one in state_of(patient).confirmed_chart.findings}


def test_the_next_models_danger_note_counts_after_a_reply_that_was_cut_off(serve, provider):
    provider("{}")
    provider({"notes": [DANGER]}, model=ANTHROPIC)
    patient = Patient(serve(model=f"{CHAT},{ANTHROPIC}")).go_to("danger_signs")

    assert patient.answer(UNREAD).status == "emergency"


def test_a_danger_note_in_a_second_call_counts(patient, provider):
    provider([{"considering": "unclear"}, {"notes": [DANGER]}])

    assert patient.go_to("danger_signs").answer(UNREAD).status == "emergency"


def test_an_earlier_episode_does_not_replace_todays_danger(patient, provider):
    before = DANGER | {"quote": "had it last year too", "status": "past"}
    provider({"notes": [DANGER, before]})

    patient.go_to("danger_signs").answer(f"{UNREAD}. had it last year too")

    assert patient.status == "emergency"


def test_several_lists_miss_no_danger_that_the_allergy_question_sees(client, provider):
    text = "allergic to peanuts, my throat closes, ate some at lunch"
    alone = Patient(client).go_to("allergies", consent=["yes_no_ai"]).answer(text)
    provider(LISTS, DONE)
    together = Patient(client).go_to("follow_up").answer(text)

    assert together.topic == alone.topic == "danger_now"


def test_a_note_cannot_take_away_a_ticked_risk(patient, provider):
    note = {"kind": "medication", "term": "chemotherapy", "quote": "fine", "status": "absent"}
    provider({"question": "How do you feel otherwise?"}, {"notes": [note], "done": True})
    patient.go_to("follow_up", complaint=["cough"], risks=["chemotherapy"])
    assert patient.urgency == "urgent"

    assert patient.answer("otherwise fine").finish().urgency == "urgent"


def test_a_note_cannot_soften_an_earlier_severity(patient, provider):
    note = {"term": "back pain", "quote": "bearable", "status": "present", "severity": "mild"}
    question = {"question": "What helps it?"}
    provider({}, question, {"notes": [note], "done": True})
    patient.go_to("follow_up", complaint="severe back pain since yesterday")
    before = patient.urgency
    assert before == "urgent"

    assert patient.answer("lying flat makes it bearable").finish().urgency == before


def test_a_complaint_that_is_chosen_with_no_note_is_never_self_care(client, provider):
    story = "my zorblax has gone all porridge on me"
    mild = {"complaint": story, "severity": ["mild"], "onset": ["days"]}
    provider({"complaints": ["cold"]}, DONE)

    assert Patient(client).finish(**mild).urgency == "routine"


def test_a_dismissed_alarm_is_not_raised_by_the_same_button(patient, provider):
    provider(OWN_QUESTION, {"urgency": "emergency", "reason": "Worrying"})
    patient.go_to("follow_up").answer(["option_1"]).answer(["mistake"])

    assert patient.answer(["option_1"]).status == "active"


def test_a_raised_urgency_outlasts_a_change_to_an_unrelated_tap(patient, provider):
    provider({"urgency": "urgent", "reason": "The story", "done": True}, DONE)
    step = patient.go_to("warning_signs").step["id"]
    patient.go_to("review")
    assert patient.urgency == "urgent"

    assert patient.change(step, ["frequent_headaches"]).finish().urgency == "urgent"


def test_yes_typed_at_an_open_danger_question_is_followed_up(patient, provider):
    provider({"question": "Is there crushing chest pain too?"}, 500)

    patient.go_to("follow_up").answer("yes")

    assert patient.topic == "danger_signs"


def test_a_no_button_is_no_present_symptom(patient, provider):
    provider(asks("Any nausea?"), {"notes": [{"term": "nausea", "quote": "No"}], "done": True})

    patient.go_to("follow_up").answer(["option_2"])

    assert ("symptom::nausea", "present") not in findings(patient)


def test_a_note_with_no_status_does_not_turn_a_denial_round(patient, provider):
    provider({"notes": [{"term": "vomiting blood", "quote": "no vomiting blood"}]})

    patient.go_to("complaint").answer("I have a headache, no vomiting blood")

    assert patient.status == "active"


@pytest.mark.parametrize("whose", ["self", ""])
def test_the_patient_by_another_name_is_no_relative(patient, provider, whose):
    note = {"kind": "condition", "term": "asthma", "quote": "asthma", "status": "present"}
    provider(LISTS, {"notes": [note | {"whose": whose}], "done": True})

    patient.go_to("follow_up").answer("I have asthma").answer(["yes"])

    assert ("condition::asthma", "present") in findings(patient), findings(patient)


def test_a_note_with_no_owner_leaves_an_illness_with_the_relative(patient, provider):
    note = {"kind": "condition", "term": "diabetes", "quote": "diabetes", "status": "present"}
    provider({"question": "Anything in the family?"}, {"notes": [note], "done": True})

    patient.go_to("follow_up").answer("my brother has diabetes").answer(["yes"])

    assert ("condition::diabetes", "present") not in findings(patient)


def test_an_allergen_that_the_model_overlooks_stays_an_allergy(patient, provider):
    note = {"kind": "allergy", "term": "penicillin", "quote": "penicillin"}
    provider(DONE, {"notes": [note]})

    patient.finish(allergies="penicillin, Zorvex")

    assert "Zorvex" in str(patient.records("AllergyIntolerance"))


def test_a_summary_does_not_bring_back_a_rejected_item(patient, provider):
    note = {"kind": "medication", "term": "warfarin", "quote": "Zorvex"}

    async def summary():
        answers = state_of(patient).applicable_answers
        cited = [one.sequence for one in answers if "Zorvex" in one.event.reply.text]
        texts = ("Takes warfarin.", "Has Zorvex at home.")
        return {"done": True, "summary": [{"text": text, "answers": cited} for text in texts]}

    reading = {"notes": [note], "question": "What helps?"}
    provider({"question": "What have you tried?"}, reading, summary)

    patient.go_to("follow_up").answer("there is Zorvex about").answer(["no"]).finish()

    sign_in(patient.client)
    assert "Has Zorvex at home" in note_for_staff(patient)
    assert "Takes warfarin" not in note_for_staff(patient)


def test_a_hypothesis_does_not_reach_the_patient_through_the_summary(patient, provider):
    sentence = {"text": "Headache, likely a brain tumour.", "answers": list(range(40))}
    provider({"considering": "brain tumour", "done": True, "summary": [sentence]})

    assert "brain tumour" not in note_for_patient(patient.finish())


def test_yes_is_no_dose(client, provider):
    provider(DONE)
    patient = Patient(client, survey="medical_context")
    provider({"ask": "medications"}, asks("Do you take it every day?", covers=["dose"]), DONE)

    patient.go_to("follow_up", medications=["losartan"]).answer(["option_1"]).finish()

    assert '"Yes"' not in json.dumps(patient.records("MedicationStatement"))


def test_option_ids_are_never_shown_as_labels(patient, provider):
    config = {"options": ["better", "comes_and_goes", "worse_fast"], "multiple": True}
    provider({"question": "How has it gone?", "covers": ["course"], "choiceConfig": config}, DONE)

    patient.go_to("warning_signs", complaint=["belly_pain"])
    patient.go_to("follow_up")

    assert "worse_fast" not in [one["label"] for one in patient.step["choiceConfig"]["options"]]


def test_a_goal_note_with_a_null_term_counts(patient, provider):
    note = {"term": None, "quote": "since my trip", "answers": "onset=weeks"}
    provider({"question": "Since when?", "covers": ["onset"]}, {"notes": [note], "done": True})

    patient.go_to("follow_up").answer("since my trip").finish()

    assert "onset" not in patient.topics


def test_the_last_language_named_is_the_patients(client, patient, provider):
    requests = provider({"question": "What sets it off?"}, 500)
    patient.go_to("follow_up")
    client.cookies.set("survey_token", patient.token)
    for language in ("es", "en"):
        requests = provider({})
        client.post(f"/s/{patient.id}/language", data={"language": language})
        patient.request("GET")
        patient.answer("the wibbles come first")

    sent = str(requests[-1])
    assert sent.rfind("Write in English") > sent.rfind("Write in Spanish")
