"""One reading, which the patient corrects, and which is never asked for again."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fhir_bridge.vocabulary import concepts
from survey_agent.conversation.facts import Finding
from survey_agent.interview.errors import InvalidReplyError
from tests.interview.support import Interview
from tests.languages import LANGUAGES

STORY = "mild sore throat for two days and a cough. My cat keeps staring at the fridge"


@pytest.fixture
def interview(content):
    return Interview(content).go_to("complaint")


def test_a_story_becomes_items_with_their_details_and_no_words_vanish(interview):
    interview.answer(STORY)

    assert interview.topic == "confirm_mentions"
    assert interview.labels[0] == "Sore throat (mild, began 2 days ago)"
    assert interview.labels[-1] == "In your words: “My cat keeps staring at the fridge”"
    interview.answer(["yes"])
    assert [remark.words for remark in interview.state.remarks] == [
        "My cat keeps staring at the fridge"
    ]


def test_unticking_one_item_keeps_the_rest_and_more_can_be_added(interview):
    interview.answer(STORY).answer(["yes"], "and an earache", untick=["Cough", "cat"])

    assert [label.partition(" ")[0] for label in interview.labels] == ["Earache"]
    interview.answer(["yes"])
    assert set(interview.state.chart.chief_complaints) == {"throat", "ear"}
    assert "cough" not in interview.recorded
    assert interview.state.remarks == []


@pytest.mark.parametrize("reply", [{"answer": ["no"]}, {"answer": ["yes"], "untick": ["Cough"]}])
def test_whoever_rejects_the_whole_reading_keeps_their_own_words(interview, reply):
    interview.answer("a cough").answer(**reply)

    assert interview.recorded == {"a cough": "present"}


def test_partly_still_works_and_an_unknown_item_is_refused(content, interview):
    interview.answer(STORY)
    with pytest.raises(InvalidReplyError):
        interview.answer(["nothing_like_it"])

    assert interview.answer(["partly"]).recorded["sore_throat"] == "present"


def test_what_the_story_said_is_not_asked(content):
    story = "dor de garganta leve há dois dias, febre de 37,8"
    interview = Interview(content, "pt-BR").go_to("review", complaint=story)

    assert {"onset", "severity", "temperature"}.isdisjoint(interview.topics)


def test_an_old_onset_is_not_taken_for_that_of_a_new_complaint(interview):
    interview.answer("I have had back pain for years. Now I also have a fever").go_to("onset")

    assert interview.step.fills == (("fever.onset", "fever"),)


def test_a_dose_is_not_asked_again(content):
    interview = Interview(content, protocol="medical_context")

    assert "dose" not in interview.go_to("review", medications="Eliquis 5 mg twice daily").topics
    assert "twice daily" in " ".join(interview.labels)


def test_a_list_says_what_it_has_and_still_takes_an_option_that_it_does_not_show(interview):
    interview.answer("I have a cough. I have asthma").go_to("conditions")

    assert "asthma" not in interview.options
    assert "Asthma" in interview.step.hint
    assert interview.answer(["asthma", "diabetes"]).recorded["diabetes"] == "present"


def test_the_review_lists_items_and_each_can_be_removed(interview):
    interview.go_to("review", complaint=STORY, medications="losartan, metformin", cpf=["decline"])
    answers = [row.answer for row in interview.step.rows]
    assert all(row.step_id for row in interview.step.rows if row.items)
    assert not any(STORY in answer or answer == "Skip" for answer in answers)

    interview.answer(untick=["metformin"])
    assert interview.topic == "review"
    assert "metformin" not in interview.recorded
    assert interview.back().recorded["metformin"] == "present"

    interview.answer(untick=["metformin", "losartan"])
    assert interview.topic == "medications"


def test_a_near_spelling_is_offered_and_never_assumed(interview):
    interview.go_to("confirm_spelling", medications="metfromin")
    assert interview.recorded["metfromin"] == "present"

    assert interview.answer(["metformin"]).recorded["metformin"] == "present"
    assert "metfromin" not in interview.recorded


def test_weight_and_height_share_a_screen_and_are_changed_apart(interview):
    interview.go_to("weight")
    with pytest.raises(InvalidReplyError):
        interview.answer("70", second_text="9000")

    interview.answer("70", second_text="1,75").go_to("review")

    assert "height" not in interview.topics
    assert {"70 kg", "175 cm"} <= {row.answer for row in interview.step.rows if row.step_id}


@pytest.mark.parametrize("texts", [("70", "I cannot breathe"), ("I cannot breathe", "175")])
def test_danger_in_either_box_gives_the_card(interview, texts):
    first, second = texts

    assert interview.go_to("weight").answer(first, second_text=second).status == "emergency"


@pytest.mark.slow
@settings(max_examples=25)
@given(seed=st.integers())
def test_no_confirmed_fact_is_asked_again(content, seed):
    chance = random.Random(seed)
    language = chance.choice(LANGUAGES)
    questions = content.catalog.default_protocol.questions.values()
    askable = {
        placed.question.concept_of(choice)
        for placed in questions
        for choice in placed.question.options
        if not placed.asks_danger
    }
    named = chance.sample(sorted(filter(None, askable)), 4)
    story = ". ".join(concepts()[name].label(language) for name in named)
    interview = Interview(content, language).go_to("complaint").answer(story)

    confirmed = set()
    while interview.status == "active" and interview.topic != "review":
        step = interview.step
        if step.confirms is None and step.follows is None and step.expects != "complaint":
            facts = (fact for option in step.options for fact in option.facts)
            assert confirmed.isdisjoint(fact.key for fact in facts if isinstance(fact, Finding))
        if step.topic == "danger_now":
            interview.answer(["no"])
        elif step.expects in ("signs", "list") and chance.random() < 0.3:
            interview.answer([chance.choice(interview.options)])
        else:
            interview.answer(interview.usual_answer())
        if not interview.state.unchecked:
            own = interview.state.chart.own
            confirmed = {finding.key for finding in own if finding.status == "present"}


@pytest.mark.parametrize(
    ("text", "topic"), [("Iris Nunes", "email"), ("sore throat", "confirm_mentions")]
)
def test_a_name_is_not_read_as_a_symptom_nor_a_symptom_as_a_name(content, text, topic):
    assert Interview(content).go_to("name").answer(text).topic == topic


@pytest.mark.parametrize(
    ("text", "is_asked"), [("I need a refill of my losartan", False), ("I need a refill", True)]
)
def test_a_renewal_asks_for_the_medicine_only_if_none_was_typed(interview, text, is_asked):
    assert ("description" in interview.answer(text).go_to("weight").topics) == is_asked


def test_a_symptom_in_the_second_box_does_not_cost_the_weight(interview):
    interview.go_to("weight").answer("70", second_text="I have a cough").go_to("review")

    assert interview.topics.count("weight") == 1
    assert interview.recorded["cough"] == "present"


def test_no_with_one_item_marked_shows_the_rest_again(interview):
    interview.answer("a cough, an earache and a rash").answer(["no"], untick=["Cough"])

    assert interview.labels == ["Earache", "Rash"]
    assert set(interview.answer(["yes"]).state.chart.chief_complaints) == {"ear", "skin"}
    assert "cough" not in interview.recorded


def test_a_second_no_rejects_the_rest_of_a_list(interview):
    interview.go_to("medications").answer("apixaban 5 mg, bisoprolol and zorvex")
    interview.answer(["no"], untick=["zorvex"])
    assert len(interview.labels) == 2

    assert interview.answer(["no"]).topic == "medications"
    assert "apixaban" not in interview.recorded


def test_an_age_alone_is_no_item_to_confirm(content):
    interview = Interview(content, "ru").go_to("complaint")

    interview.answer("Маме 81 год. Стала всё забывать, по пять раз спрашивает одно и то же")

    assert interview.topic == "danger_now"
    assert interview.answer(["no"]).topic != "confirm_mentions"
