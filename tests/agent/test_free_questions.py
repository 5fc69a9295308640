"""However a model words its questions, the answers must mean what the patient meant."""

import pytest

from tests.agent.support import asks, labels, state_of
from tests.agent.test_leading import note_for_patient

TWO_COMPLAINTS = ["headache", "cough"]


def test_a_button_that_only_sounds_like_danger_is_asked_about(patient, provider):
    provider(asks("What was it like?", "I had a seizure", "Something else"), {"done": True})

    patient.go_to("follow_up").answer(["option_1"]).answer(["no"])

    assert patient.status == "active"


@pytest.mark.parametrize(
    ("step", "button"),
    [
        (asks("Is it on one side? What sets it off?"), "option_1"),
        ({"question": "Any illnesses? What sets it off?", "covers": ["conditions"]}, "none"),
    ],
)
def test_words_beside_a_button_are_more_of_the_answer(patient, provider, step, button):
    provider(step, {"done": True})

    patient.go_to("follow_up").answer([button], text="mostly the night shifts at work")

    assert not patient.step.get("notices")
    note = note_for_patient(patient.finish())
    assert "mostly the night shifts at work" in note
    assert "not understood" not in note


def test_a_goal_can_be_asked_and_answered_for_one_complaint_alone(patient, provider):
    requests = provider(
        {"question": "Since when have you coughed?", "covers": ["cough.onset"]},
        {"notes": [{"quote": "since my trip", "answers": "cough.onset=weeks"}], "done": True},
    )

    patient.go_to("follow_up", complaint=TWO_COMPLAINTS).answer("since my trip")
    patient.go_to("onset")

    assert "For one alone, write as in cough.onset." in str(requests[0])
    assert "headache" in patient.step["question"]
    assert state_of(patient).chart.values["cough.onset"].value == 8


def test_one_symptom_has_one_time_course_whichever_complaints_are_chosen(patient, provider):
    note = {"term": "blood at the toilet", "quote": "red in the bowl"}
    provider({"notes": [note], "complaints": ["digestion", "urinary"]}, {"done": True})

    patient.finish(complaint="I keep seeing red in the bowl", onset=["weeks"])

    answers = state_of(patient).chart.answers
    assert patient.topics.count("onset") == 1
    assert answers["digestion.onset"] == answers["urinary.onset"] == 8
    assert "urinary.onset" not in state_of(patient).chart.values


def test_whoever_does_not_know_is_not_asked_again(patient, provider):
    both = {"question": "Since when, and how is it going?", "covers": ["onset", "course"]}
    provider(both, {"done": True})

    patient.finish(follow_up=["unknown"], severity=["moderate"])

    assert not {"onset", "course"} & set(patient.topics)


def test_a_general_question_may_come_again_with_other_ticks(patient, provider):
    def ticks(*options):
        return {
            "question": "Do any of these apply?",
            "choiceConfig": {"options": options, "multiple": True},
        }

    provider(ticks("Night shifts", "Long hours"), ticks("Coffee", "Little water"), {"done": True})

    patient.go_to("follow_up").answer(["none"])

    assert "Little water" in patient.shown


def test_an_onset_is_shown_as_it_was_told(patient, provider):
    note = {"term": "headache", "quote": "head hurts", "onsetDays": 40, "onset": "since the move"}
    provider({"notes": [note]}, {"done": True})

    patient.go_to("complaint").answer("my head hurts since the move")

    assert "Headache (since the move)" in labels(patient)


def test_a_symptom_is_not_named_after_the_complaint_whose_questions_it_brings(patient):
    patient.go_to("onset", consent=["yes_no_ai"], complaint="I am losing weight without trying")

    assert "Losing weight" in patient.step["hint"]
    assert "tired" not in patient.shown.lower()


@pytest.mark.parametrize(("option", "is_confirmed"), [("longer", False), ("days", True)])
def test_an_answer_that_both_readers_take_alike_needs_no_confirming(
    patient, provider, option, is_confirmed
):
    provider(
        {"question": "Which side, and since when?", "covers": ["onset"]},
        {"notes": [{"quote": "4 months ago", "answers": f"onset={option}"}], "done": True},
    )

    patient.go_to("follow_up").answer("left, 4 months ago, came on gradually").go_to("review")

    assert ("confirm_mentions" in patient.topics) == is_confirmed
    assert "onset" not in patient.topics
    assert "Started" in patient.shown


def test_a_story_is_read_after_the_question_about_danger_that_it_brought(patient, provider):
    requests = provider({"notes": [{"term": "memory loss", "quote": "keeps forgetting things"}]})
    patient.go_to("complaint").answer("he keeps forgetting things and repeating himself")
    assert (patient.topic, requests) == ("danger_now", [])

    patient.answer(["no"])

    assert "memory loss" in str(patient.finish().records("Observation"))
    assert "confirm_mentions" in patient.topics


def test_one_button_leaves_the_question_open(patient, provider):
    provider(asks("Is there anything else?", "Nothing else"), {"done": True})

    patient.go_to("follow_up")

    assert state_of(patient).step.expects == "text"
    assert "“Nothing else”" in note_for_patient(patient.answer(["option_1"]).finish())


def test_the_note_says_what_was_left_unticked(patient, provider):
    options = {"options": ["Night shifts", "Long hours", "Coffee"], "multiple": True}
    provider({"question": "Do any of these apply?", "choiceConfig": options}, {"done": True})

    patient.go_to("follow_up").answer(["option_1"]).finish()

    assert "“Night shifts” Not ticked: Long hours; Coffee" in note_for_patient(patient)


def test_a_dose_is_not_hidden_as_a_date(patient, provider):
    requests = provider({"question": "What have you tried?"}, {"done": True})

    patient.go_to("follow_up").answer("a spray 4x 11 days")

    assert "spray 4x 11 days" in str(requests[-1])


@pytest.mark.parametrize(
    ("text", "is_answer"),
    [
        ("on the left side, for as long as I can remember. it has grown. is it bad??", True),
        ("Sorry. What are your opening hours?", False),
    ],
)
def test_an_answer_may_end_with_a_question(patient, provider, text, is_answer):
    provider({"question": "Where is it?"}, {"done": True})

    patient.go_to("follow_up").answer(text)

    answers = state_of(patient).applicable_answers
    assert (answers[-1].event.aside is None) == is_answer


def test_a_carers_story_that_the_model_has_placed_needs_no_body_area(patient, provider):
    notes = [
        {"term": "A cold or nose trouble", "quote": "near her nose", "status": "misread"},
        {"term": "crusty patches", "quote": "crusty bits"},
    ]
    provider({"notes": notes, "complaints": ["skin"]}, {"done": True})

    patient.finish(
        subject=["other"],
        subject_name="Bia Souza",
        relationship=["child"],
        complaint="my daughter has crusty bits near her nose that are spreading",
    )

    assert "body_area" not in patient.topics
    assert set(state_of(patient).chart.chief_complaints) == {"skin"}


def test_a_story_that_word_lists_took_for_a_question_is_not_asked_for_again(patient, provider):
    note = {"term": "itching", "quote": "clawing at myself"}
    provider({"notes": [note], "complaints": ["skin"], "done": True})

    patient.finish(complaint="clawing at myself all night, what do you suggest?")

    assert patient.topics.count("complaint") == 1
    assert "itching" in {one.concept for one in state_of(patient).chart.own}
