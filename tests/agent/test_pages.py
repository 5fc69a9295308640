"""What patients and clinicians see of an interview that a model leads."""

import json

from tests.agent.support import state_of
from tests.support import Patient, sign_in
from tests.web.staff.support import words

SYMPATHY = "I am sorry that you feel scared."


def section(page, name):
    return page.text.partition(f'id="{name}"')[2].partition("</section>")[0]


def test_sympathy_does_not_look_like_the_warning_beside_it(client, patient, provider):
    raised = {"urgency": "urgent", "reason": "Worse each day"}
    provider({"question": "Where does it hurt most?", "acknowledgement": SYMPATHY, **raised})
    patient.go_to("follow_up")
    client.cookies.set("survey_token", patient.token)

    page = client.get(f"/s/{patient.id}").text

    assert f'<p class="notice kind" data-speak>{SYMPATHY}' in page
    assert page.count('<p class="notice" data-speak>') == 1


def test_a_source_says_what_none_of_these_denied_and_leads_back(client, patient, provider):
    async def done():
        results = [m["content"] for m in requests[-1]["messages"] if m["role"] == "tool"]
        cited = [json.loads(results[-1])["answer"]]
        return {"done": True, "summary": [{"text": "No warning signs.", "answers": cited}]}

    requests = provider(done)
    offered = patient.go_to("warning_signs").step["choiceConfig"]["options"]
    patient.finish()
    sign_in(client)

    answers = section(client.get(f"/staff/surveys/{patient.id}?lang=en"), "answers")

    [source] = [row for row in answers.split("<li") if 'href="#summary"' in row]
    assert f"Not ticked: {offered[0]['label']}; " in source
    assert answers.count("Not ticked") == 1


def test_staff_see_which_survey_of_goals_it_is_and_the_words_beside_its_ticks(client, provider):
    ticks = {"options": ["Lose weight", "More energy"], "multiple": True}
    provider(
        {
            "question": "What would you like to change?",
            "choiceConfig": ticks,
            "covers": ["diet_aim"],
        },
        {"done": True},
    )
    patient = Patient(client, survey="diet_history").go_to("follow_up")
    patient.answer(["option_1"], text="and cook at home")
    while patient.topic.startswith("diet_"):
        patient.answer("as usual")
    patient.finish()
    sign_in(client)

    page = client.get(f"/staff/surveys/{patient.id}?lang=en")

    title = state_of(patient).protocol.title["en"]
    assert title in words(page)
    assert title in words(client.get("/staff?lang=en"))
    assert "and cook at home" in page.text.partition("own-answers")[2].partition("</dl>")[0]
    assert "Not ticked: More energy" in section(page, "answers")
