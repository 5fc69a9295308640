"""The agent, on the providers' real wire formats."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import anyio
import pytest
from sqlmodel import select

from survey_agent.clinic.cases.worklist import open_case
from survey_agent.store.tables.surveys import EventRow, ModelTurn
from tests.agent.wires import ANTHROPIC, CHAT, OPENAI, OWN_QUESTION, WIRES
from tests.support import Patient, code_of, eventually, sign_in
from tests.web.staff import support


@pytest.mark.parametrize("model", WIRES)
def test_a_model_leads_through_its_one_tool(serve, provider, model):
    requests = provider(OWN_QUESTION, {"ask": "severity"}, 500, model=model)
    patient = Patient(serve(model=model)).go_to("follow_up")

    assert patient.step["question"] == "Where does it hurt most?"
    assert patient.options == ["option_1", "option_2", "unknown"]
    assert patient.answer(["option_2"]).topic == "severity"
    [tool] = requests[0]["tools"]
    assert "present_next_step" in str(tool)
    assert len(tool.get("functionDeclarations", [tool])) == 1
    assert "One side" in str(patient.finish().records("QuestionnaireResponse"))


def test_history_goes_as_messages_and_each_request_extends_the_last(patient, provider):
    requests = provider(OWN_QUESTION, {"ask": "onset"})
    patient.go_to("follow_up").answer(["option_1"])

    first, second = (request["messages"] for request in requests)
    assert second[: len(first)] == first
    assert [message["role"] for message in second[len(first) :]] == ["assistant", "tool", "user"]
    assert "Headache" not in first[0]["content"]


def test_who_the_patient_is_never_reaches_the_provider(patient, provider):
    requests = provider(500)
    typed = (
        "I am ana d'avila, born 17/05/1980, that is 17 May 1980, ana@example.org, 11 91234-5678, "
    )
    typed += "CPF 529.982.247-25, and I feel wobbly"

    patient.finish(complaint=typed, confirm_mentions=["yes"])

    sent = json.dumps(requests, ensure_ascii=False).lower()
    assert "wobbly" in sent
    assert not [
        secret
        for secret in ("ávila", "avila", "1980", "example.org", "91234", "982")
        if secret in sent
    ]


def test_no_model_is_called_without_consent_or_without_the_setting(serve, provider):
    requests = provider(OWN_QUESTION)
    refusing = Patient(serve(model=CHAT))
    assert "AI" in refusing.step["hint"]

    assert refusing.finish(consent=["yes_no_ai"]).status == "completed"
    assert Patient(serve()).finish().status == "completed"
    assert requests == []


def test_the_next_model_takes_over_from_one_that_fails(serve, provider):
    provider(500)
    provider(OWN_QUESTION, model=ANTHROPIC)

    patient = Patient(serve(model=f"{CHAT}, {ANTHROPIC}")).go_to("follow_up")

    assert patient.step["question"] == OWN_QUESTION["question"]


def test_a_model_that_never_stops_asking_cannot_keep_the_interview_from_ending(patient, provider):
    questions = [
        "Where is it?",
        "Does light matter?",
        "Is it there on waking?",
        "Does it throb?",
        "Any stress lately?",
        "Does noise bother you?",
        "Have you been reading a lot?",
        "Is your neck sore?",
        "Did you skip a meal?",
        "Are you sleeping well?",
        "Does coffee change it?",
    ]
    provider(*({**OWN_QUESTION, "question": text} for text in questions * 3))

    patient.finish()

    assert patient.status == "completed"
    assert 10 <= patient.topics.count("follow_up") <= 11  # The history has its own budget.
    assert {"onset", "conditions", "medications", "allergies"} <= set(patient.topics)


def test_a_model_can_raise_the_urgency_even_in_a_refused_step_but_not_lower_it(client, provider):
    provider({"ask": "nonsense", "urgency": "emergency"})
    assert Patient(client).finish().status == "emergency"

    provider({"ask": "onset", "urgency": "self_care"})
    assert Patient(client).finish(complaint=["chest"], birth_date="2000-01-01").urgency == "urgent"


def test_what_was_already_said_is_confirmed_once_instead_of_asked(patient, provider):
    told = {
        "onset=days": "since the wedding",
        "severity=moderate": "I can hardly work",
        "course=nonsense": "since the wedding",
    }
    provider(
        {
            "ask": "course",
            "notes": [
                {"term": "", "quote": quote, "answers": each} for each, quote in told.items()
            ],
        }
    )

    patient.go_to("confirm_mentions", complaint="headache since the wedding, I can hardly work")
    assert "1 to 3 days ago" in str(patient.step["items"])
    patient.answer(["yes"]).finish()

    assert [topic in patient.topics for topic in ("onset", "severity", "course")] == [
        False,
        False,
        True,
    ]
    assert "1 to 3 days ago; Moderate" in str(patient.records("Observation"))


def test_typed_text_gets_a_second_look_though_code_chooses_the_step(patient, provider):
    words = "an elephant has parked on my zorblax"
    requests = provider({"notes": [{"term": "crushing chest pain", "quote": words}]})

    assert patient.go_to("danger_signs").answer(words).status == "emergency"
    assert len(requests) == 1


def test_a_model_cannot_deny_a_sign_or_close_its_question(patient, provider):
    provider(
        {
            "notes": [
                {
                    "term": "seizure",
                    "quote": "hmm",
                    "status": "absent",
                    "answers": "danger_signs=none",
                }
            ]
        }
    )

    assert "seizure" in patient.go_to("danger_signs").answer("hmm").options


@pytest.mark.parametrize(
    ("action", "topic"), [("call_for_help", "emergency"), ("start_again", "menu")]
)
def test_an_action_is_a_button_and_runs_only_when_pressed(patient, provider, action, topic):
    provider({"ask": "onset", "action": "erase_everything"}, {"ask": "severity", "action": action})

    assert "erase_everything" not in patient.go_to("onset").options
    assert patient.answer(["today"]).status == "active"
    assert patient.answer([action]).topic == topic


def test_the_briefing_quotes_the_three_documents_once(patient, provider):
    requests = provider({"ask": "onset"}, {"ask": "severity"})
    patient.go_to("severity")

    first, second = (request["messages"][-1]["content"] for request in requests)
    for title in ("Triage criteria", "Symptom assessment", "Severe-symptom protocol"):
        assert "headache" in next(
            line for line in first.lower().splitlines() if line.startswith(title.lower())
        )
        assert title not in second


def test_the_clinic_sets_the_persona_and_the_links_that_may_be_given(serve, provider):
    question = {
        **OWN_QUESTION,
        "question": "Our hours are at https://clinic.example/hours. Where does it hurt?",
    }
    requests = provider(question)

    patient = Patient(
        serve(model=CHAT, assistant_name="Lia", clinic_links="https://clinic.example/hours")
    )

    assert patient.go_to("follow_up").step["question"] == question["question"]
    assert "You are Lia" in requests[0]["messages"][0]["content"]


def test_caching_is_on_and_reasoning_effort_is_a_setting(serve, provider):
    openai, anthropic = provider(500, model=OPENAI), provider(500, model=ANTHROPIC)

    Patient(serve(model=OPENAI, reasoning_effort="Low")).go_to("onset")
    Patient(serve(model=ANTHROPIC)).go_to("onset")

    assert (
        openai[0]["reasoning"]["effort"],
        openai[0]["store"],
        "prompt_cache_key" in openai[0],
    ) == (
        "low",
        False,
        True,
    )
    assert "cache_control" in str(anthropic[0])


def turns(client):
    with client.app.state.clinic.database.read() as session:
        return session.exec(select(ModelTurn).order_by(ModelTurn.id)).all()


def test_each_turns_cost_is_stored(serve, provider):
    provider({"ask": "nonsense"}, OWN_QUESTION, model=ANTHROPIC)
    client = serve(model=ANTHROPIC)

    Patient(client).go_to("follow_up")

    [turn] = turns(client)
    assert (turn.model, turn.requests, turn.guard_failures, turn.failure) == (
        ANTHROPIC,
        2,
        ["shape"],
        None,
    )
    assert (turn.input_tokens, turn.cached_tokens, turn.output_tokens) == (2000, 1600, 40)
    assert turn.cost_usd > 0
    assert turn.prompt_version.startswith("triage 3 ")


def test_a_turn_makes_at_most_five_requests_across_models(serve, provider):
    requests = [provider("Hello!", model=model) for model in (CHAT, ANTHROPIC, OPENAI)]

    Patient(serve(model=f"{CHAT},{ANTHROPIC},{OPENAI}")).go_to("onset")

    assert list(map(len, requests)) == [3, 2, 0]


@pytest.mark.parametrize("cap", [{"model_turns": 2}, {"model_tokens": 2000}])
def test_a_survey_that_has_spent_its_allowance_goes_on_without_the_model(serve, provider, cap):
    requests = provider({"ask": "onset"}, {"ask": "severity"})

    assert Patient(serve(model=CHAT, **cap)).finish().status == "completed"
    assert len(requests) == 2


def test_a_model_that_keeps_failing_is_rested_and_staff_see_why(client, provider, clock):
    requests = provider(401)
    Patient(client).finish()
    sign_in(client)

    assert len(requests) == 3
    assert "keeps failing (HTTP 401)" in client.get("/staff?lang=en").text

    clock.skip(minutes=6)
    Patient(client).go_to("onset")
    assert len(requests) == 4


OWN_WORDS = {
    "pt-BR": ("Você sente muita sede?", ["Sim", "Não"], "o médico falou alguma coisa sobre açúcar"),
    "ru": ("Вам часто хочется пить?", ["Да", "Нет"], "врач что-то говорил про сахар"),
}


@pytest.mark.slow
@pytest.mark.parametrize("language", OWN_WORDS)
def test_an_agent_led_medical_history_reaches_the_ehr_with_its_doubt(
    serve, provider, ehr, language
):
    question, options, words = OWN_WORDS[language]
    overconfident = {"kind": "condition", "term": "diabetes", "quote": words}
    order = [
        "medications",
        "dose",
        "allergies",
        "reaction",
        "procedures",
        "family_history",
        "smoking",
        "alcohol",
    ]
    order += ["activity", "diet", "sleep"]
    own = {"question": question, "choiceConfig": {"options": options}}
    requests = provider(
        {"ask": "conditions"},
        {"notes": [overconfident]},
        own,
        *({"ask": each} for each in order),
        model=ANTHROPIC,
    )
    client = serve(model=ANTHROPIC, fhir_url=ehr.url)
    patient = Patient(client, language, "medical_context")
    email = f"{patient.id}@example.org"

    patient.finish(
        email=email,
        conditions=words,
        medications=["losartan"],
        dose="50 mg",
        allergies=["penicillin"],
    )

    assert ("follow_up" in patient.topics, "medical background" in str(requests[0]["system"])) == (
        True,
        True,
    )
    assert {turn.failure for turn in turns(client)} == {None}
    eventually(
        lambda: open_case(client.app.state.clinic, patient.id).listed.delivery.state == "delivered"
    )
    kinds = ("Condition", "MedicationStatement", "AllergyIntolerance")
    [condition], [medicine], [allergy] = (
        ehr.search(kind, patient=ehr.patient(email)["id"]) for kind in kinds
    )
    assert (condition["code"], "not sure" in str(condition["note"])) == ({"text": words}, True)
    assert (medicine["dosage"][0]["text"], code_of(allergy["code"])) == ("50 mg", "373270004")


def test_a_note_needs_the_patients_own_words(patient, provider):
    notes = [
        {"term": "cough", "quote": "barking like a florp"},
        {"term": "fever", "quote": "I am burning up"},
    ]
    provider({"ask": "onset", "notes": notes})

    patient.finish(complaint="I keep barking like a florp")

    noted = [each for each in patient.records("Observation") if "AIAST" in str(each["meta"])]
    assert [code_of(each["valueCodeableConcept"]) for each in noted] == ["49727002"]
    sign_in(patient.client)
    page = patient.client.get(f"/staff/surveys/{patient.id}?lang=en")
    assert "Cough noted by AI" in support.words(page)


def test_an_admin_switches_the_model_off_and_on_even_for_a_survey_under_way(client, provider):
    requests = provider(OWN_QUESTION)
    under_way = Patient(client).go_to("complaint")
    sign_in(client)

    client.post("/staff/settings/mode", data={"mode": "protocol"})
    assert (under_way.finish().status, Patient(client).finish().status, requests) == (
        "completed",
        "completed",
        [],
    )

    client.post("/staff/settings/mode", data={"mode": "agent"})
    assert Patient(client).go_to("follow_up").step["question"] == OWN_QUESTION["question"]


def test_reading_and_going_back_call_no_model(patient, provider):
    requests = provider(OWN_QUESTION, {"ask": "onset"})
    patient.go_to("follow_up").answer(["option_1"]).back()

    assert patient.request("GET").json()["step"]["question"] == OWN_QUESTION["question"]
    assert len(requests) == 2


@pytest.fixture
def thinking(patient, provider):
    """A turn that is held inside its model call until the test releases it."""
    called, release = threading.Event(), threading.Event()

    async def slow():
        called.set()
        await anyio.to_thread.run_sync(release.wait)
        return OWN_QUESTION

    requests = provider(slow)
    step = patient.go_to("warning_signs").step["id"]
    with ThreadPoolExecutor() as pool:
        first = pool.submit(patient.send, ["none"], stepId=step)
        assert called.wait(30)
        yield pool, first, release, requests, step
        release.set()


def test_the_answer_is_committed_before_the_model_is_called_and_a_repeat_waits_for_it(
    client, patient, thinking
):
    pool, first, release, requests, step = thinking
    with client.app.state.clinic.database.read() as session:
        assert (
            json.loads(session.exec(select(EventRow.body).order_by(EventRow.sequence)).all()[-1])[
                "type"
            ]
            == "answered"
        )

    second = pool.submit(patient.send, ["none"], stepId=step)
    release.set()

    assert first.result().json() == second.result().json()
    assert (patient.topic, len(requests)) == ("follow_up", 1)


def test_danger_typed_while_the_model_thinks_wins(patient, thinking):
    _, first, release, *_ = thinking

    assert patient.answer("I can't breathe").status == "emergency"
    release.set()
    assert first.result().json()["status"] == "emergency"


def test_the_emergency_button_works_while_the_model_thinks(client, patient, thinking):
    client.cookies.set("survey_token", patient.token)

    assert "tel:192" in client.post(f"/s/{patient.id}/help").text
    assert patient.request("GET").json()["status"] == "emergency"


def test_a_reload_while_the_model_thinks_offers_help_and_then_leads_on(client, patient, thinking):
    _, first, release, _, step = thinking
    client.cookies.set("survey_token", patient.token)

    for address in (f"/s/{patient.id}/{step}", f"/s/{patient.id}"):
        page = client.get(address).text
        assert "We have your answer" in page
        assert f'action="/s/{patient.id}/help"' in page
        assert f'url=/s/{patient.id}"' in page
    release.set()

    assert first.result().json()["step"]["question"] in client.get(f"/s/{patient.id}").text


def test_a_turn_that_never_finished_is_completed_by_the_next_read(patient, thinking, clock):
    clock.skip(minutes=1)

    assert patient.request("GET").json()["step"]["topic"] == "onset"
