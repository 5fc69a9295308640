"""A model reads the story, covers the goals in its own words, and writes the history."""

import base64
import json

import pytest

from tests.agent.support import asks, state_of
from tests.agent.wires import CHAT
from tests.own_content import load_over, write
from tests.support import Patient, sign_in
from tests.web.staff.support import words

STORY = "my head hurts and the wibbles come first. I drink valerian. I'm so scared"
READING = {
    "notes": [
        {"term": "headache", "quote": "my head hurts"},
        {
            "term": "visual aura before headache",
            "name": "Wibbles first",
            "quote": "the wibbles come first",
        },
        {"kind": "medication", "term": "valerian", "quote": "valerian"},
    ],
    "complaints": ["headache"],
    "acknowledgement": "It makes sense that you feel scared.",
    "considering": "migraine with aura",
}


def note_for_staff(patient):
    return words(patient.client.get(f"/staff/surveys/{patient.id}/note?lang=en"))


def note_for_patient(patient):
    [document] = patient.records("DocumentReference")
    return base64.b64decode(document["content"][0]["attachment"]["data"]).decode()


def test_it_reads_the_story_first_and_the_patient_confirms_on_one_screen(patient, provider):
    requests = provider(READING, {"done": True})

    patient.go_to("complaint").answer(STORY)

    labels = [item["label"] for item in patient.step["items"]]
    assert {"Headache", "Wibbles first"} <= set(labels)
    assert "It makes sense that you feel scared." in patient.shown
    assert "migraine" not in patient.shown
    patient.finish()
    assert "body_area" not in patient.topics
    assert "migraine with aura" in str(requests[1])
    assert "no code" in requests[1]["messages"][-1]["content"]
    assert "migraine" not in patient.request("GET", "/fhir").text
    assert "valerian" in str(patient.records("MedicationStatement"))
    assert "Wibbles first" in str(patient.records("Observation"))


def test_a_harmful_acknowledgement_is_dropped_and_its_question_is_still_asked(patient, provider):
    step = {"question": "What sets it off?", "acknowledgement": "These things come with age."}
    requests = provider(step, {"done": True})

    patient.go_to("follow_up")

    assert "What sets it off?" in patient.shown
    assert "with age" not in patient.shown
    patient.answer("bright light")
    assert "acknowledgement was not shown" in str(requests[-1])


def test_an_answer_closes_the_goals_that_it_covers_and_the_rules_see_it(patient, provider):
    both = {"question": "Which illnesses do you have, and what do you take?"}
    provider(
        asks("How much does it hurt?", "mild", "moderate", "severe", covers=["severity"]),
        {**both, "covers": ["conditions", "medications"]},
        {"done": True},
    )

    patient.go_to("follow_up").answer(["severe"])
    patient.answer("asthma, and I take salbutamol").finish()

    assert not {"severity", "conditions", "medications"} & set(patient.topics)
    assert {"onset", "allergies"} <= set(patient.topics)
    assert state_of(patient).chart.values["headache.severity"].value == "severe"
    assert len(patient.records("Condition")) == len(patient.records("MedicationStatement")) == 1


def test_what_neither_reader_saw_in_a_list_is_kept_as_words_and_not_as_a_medicine(
    patient, provider
):
    zorvex = {"kind": "medication", "term": "zorvex", "quote": "Zorvex"}
    provider({"done": True}, {"notes": [zorvex]})

    patient.finish(medications="Zorvex, hardly does a thing")

    assert len(patient.records("MedicationStatement")) == 1
    assert "hardly does a thing" in note_for_patient(patient)


def test_a_dose_needs_no_confirming_and_keeps_its_medicines_name(client, provider):
    note = {"kind": "medication", "term": "losartan", "quote": "50 mg at night"}
    provider({"done": True}, {"notes": [note]})
    patient = Patient(client, survey="medical_context").go_to("dose", medications=["losartan"])

    assert patient.answer("50 mg at night").topic != "confirm_mentions"


def test_a_medicine_goes_by_its_name_and_the_rest_of_the_answer_is_in_the_note(patient, provider):
    note = {"kind": "medication", "term": "antacid", "name": "zorvex", "quote": "tried zorvex once"}
    provider(
        {"question": "What do you take?", "covers": ["medications", "allergies"]},
        {"notes": [note], "done": True},
    )

    patient.go_to("follow_up").answer("tried zorvex once, on holiday in Peru")

    assert [item["label"] for item in patient.step["items"] if "tried" in item["label"]] == []
    assert "tried zorvex once, on holiday in Peru" in note_for_patient(patient.finish())


def test_a_model_that_was_done_leads_on_once_its_reading_is_corrected(patient, provider):
    misread = {"term": "nausea", "quote": "queasy about it"}
    provider(
        {"question": "What else have you noticed?"},
        {"notes": [misread], "done": True},
        {"question": "What did you mean by that?"},
    )
    patient.go_to("follow_up").answer("I am queasy about it")

    patient.answer(["no"])

    assert "What did you mean by that?" in patient.shown


def test_lists_that_are_denied_together_are_recorded_as_denied(client, provider):
    lists = {"question": "Any illnesses, medicines or allergies?"}
    lists["covers"] = ["conditions", "medications", "allergies"]
    denials = [{"quote": "no allergies", "answers": "allergies=none"}]
    provider(lists, {"done": True})
    pressed = Patient(client).finish(follow_up=["none"])
    provider(lists, {"notes": denials, "done": True})
    typed = Patient(client).finish(follow_up="I take salbutamol, no allergies")

    assert "Medicines: None known" in note_for_patient(pressed)
    assert "allergies" not in typed.topics
    assert "Allergies: None known" in note_for_patient(typed)


def test_the_digits_in_a_medicines_name_are_no_dose(patient):
    patient.finish(consent=["yes_no_ai"], medications="Puran T4 50 mcg, and vitamin B12 1000 mcg")

    doses = {one["dosage"][0]["text"] for one in patient.records("MedicationStatement")}
    assert doses == {"50 mcg", "1000 mcg"}


def test_several_ticks_can_tell_of_the_family(patient, provider):
    ticks = {"options": ["Brother: bowel cancer", "Mother: migraine"], "multiple": True}
    brother = {"kind": "condition", "term": "bowel cancer", "whose": "sibling"}
    provider(
        {"question": "Has anyone in your family had these?", "choiceConfig": ticks},
        {"notes": [brother | {"quote": "Brother: bowel cancer"}], "done": True},
    )

    patient.go_to("follow_up")
    assert patient.step["choiceConfig"]["multiple"]
    patient.answer(["option_1", "option_2"]).finish()

    assert len(patient.records("FamilyMemberHistory")) == 1


@pytest.fixture
def summarised(patient, provider):
    """At the review. The model has raised the urgency, and written four sentences."""

    async def done():
        results = [m["content"] for m in requests[-1]["messages"] if m["role"] == "tool"]
        numbers = [json.loads(result)["answer"] for result in results]
        story = next(n for n, result in zip(numbers, results, strict=True) if "hurts" in result)
        sentences = {
            "Headache, treated with valerian.": [story],
            "It comes 3 times a month.": numbers[-1:],
            "She has lost 12 kg.": numbers[-1:],
            "No fever.": [],
        }
        summary = [{"text": text, "answers": cited} for text, cited in sentences.items()]
        return {"done": True, "summary": summary, "urgency": "urgent", "reason": "New aura"}

    requests = provider(READING, {"question": "How often does it come?"}, done)
    patient.go_to("follow_up", complaint=STORY).answer("3 times a month").go_to("review")
    sign_in(patient.client)
    return patient


def test_the_summary_reaches_the_case_page_and_the_note_with_its_sources(summarised):
    patient = summarised.finish()

    page = patient.client.get(f"/staff/surveys/{patient.id}?lang=en")
    summary = page.text.partition('id="summary"')[2].partition("</section>")[0]
    asked = next(one for one in state_of(patient).all_answers if one.step.written_by_model)
    assert "History, written by AI" in summary
    assert f'href="#answer-{asked.sequence}"' in summary
    assert f'id="answer-{asked.sequence}"' in page.text
    note = note_for_staff(patient)
    assert "- It comes 3 times a month. [2]" in note
    assert "[2] How often does it come? (asked by AI) “3 times a month”" in note
    assert "12 kg" not in note + summary
    assert "No fever" not in note + summary
    assert "New aura" in words(page)
    assert "New aura" in note
    assert "New aura" not in note_for_patient(patient) + json.dumps(patient.survey)


def test_a_sentence_goes_with_an_item_that_the_patient_removes(summarised):
    patient = summarised
    [valerian] = [item["id"] for item in patient.step["items"] if "valerian" in item["label"]]

    patient.answer([], dropped=[valerian]).finish()

    note = note_for_staff(patient)
    assert "treated with valerian" not in note
    assert "It comes 3 times a month." in note


@pytest.mark.slow
@pytest.mark.parametrize(
    ("survey", "goals", "left"),
    [
        ("visit_preparation", ["visit_reason", "visit_so_far"], "visit_questions"),
        ("diet_history", ["diet_aim", "diet_day"], "diet_drinks"),
    ],
)
def test_a_survey_of_goals_is_led_by_a_model_or_asked_without_one(
    client, provider, survey, goals, left
):
    provider({"question": "What brings you here, and how has it been?", "covers": goals}, 500)
    told = "The same as every year"

    led = Patient(client, survey=survey).finish(follow_up=told)
    alone = Patient(client, survey=survey).finish(
        consent=["yes_no_ai"], **dict.fromkeys(goals, told)
    )

    assert left in led.topics
    assert not set(goals) & set(led.topics)
    assert {*goals, left} <= set(alone.topics)
    assert told in note_for_patient(led)
    assert told in note_for_patient(alone)


SLEEP = """
title: {en: Sleep}
groups:
  - title: {en: Nights}
    led_by_agent: true
    questions:
      - {id: snores, type: boolean, text: {en: "Do you snore?"}}
      - {id: evening, type: text, goal: What they do before bed., text: {en: "And before bed?"}}
      - {id: pills, type: text, private: false, text: {en: "What did you once try?"}}
      - {id: naps, type: text, goal: Any naps., required: false, text: {en: "Do you nap?"}}
"""


def test_a_clinics_own_survey_can_be_led_with_no_prompt_of_its_own(
    serve, provider, content, tmp_path
):
    own = tmp_path / "own"
    write(own, {"protocols/sleep.yaml": SLEEP})
    requests = provider(
        asks("Has anyone said that you snore?", "yes", "no", covers=["own:snores"]),
        {"done": True},
        {},
        {"notes": [{"kind": "medication", "term": "zolpidem", "quote": "zolpidem"}]},
    )
    patient = Patient(serve(load_over(content, own), model=CHAT), survey="sleep")

    patient.go_to("follow_up").answer(["yes"]).finish(evening="I read", pills="zolpidem")

    assert "zolpidem" in str(requests[-1])
    assert not patient.records("MedicationStatement")
    assert "What they do before bed." in str(requests[0])
    assert state_of(patient).chart.values["own:snores"].value == "yes"
    assert [topic in patient.topics for topic in ("snores", "evening", "naps")] == [
        False,
        True,
        False,
    ]
