"""Past each limit comes a clear refusal, unless it is an emergency."""

import asyncio

import pytest

from survey_agent.agent.prompt import read_prompt
from survey_agent.clinic.intake import turn_limits
from survey_agent.clinic.intake.degraded_mode import check_database
from survey_agent.content import ContentError
from survey_agent.interview import extraction
from tests.clinic.privacy.support import stored
from tests.interview.test_inferred_danger import INFERRED
from tests.support import Patient, sign_in
from tests.web.staff.support import visitor

pytestmark = pytest.mark.usefixtures("every_request")

DANGER = "I can't breathe"
LONG = "It is a long story. " * 1000


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ({"text": LONG}, "at most 4000"),
        ({"selected": [str(each) for each in range(5000)], "text": ""}, ""),
    ],
    ids=["text", "selections"],
)
def test_too_much_in_one_answer_is_refused_unless_it_tells_of_danger(patient, body, advice):
    step = patient.go_to("complaint").step

    refusal = patient.send(**body)

    assert (refusal.status_code, advice in refusal.json()["detail"]) == (422, True)
    assert patient.request("GET").json()["step"] == step
    assert patient.answer(**body | {"text": body["text"] + DANGER}).status == "emergency"


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_that_is_too_large_is_refused_with_the_emergency_number(client, patient, chunked):
    body = b"text=" + b"x" * 128 * 1024
    client.cookies.set("survey_token", patient.token)
    kinds = {
        f"/api/surveys/{patient.id}/answers": "json",
        f"/s/{patient.id}/s0": "x-www-form-urlencoded",
    }

    for url, kind in kinds.items():
        headers = {**patient.headers, "Content-Type": f"application/{kind}"}
        response = client.post(url, content=iter([body]) if chunked else body, headers=headers)

        assert (response.status_code, "192" in response.text) == (413, True)


def test_past_the_last_turn_only_a_person_or_an_emergency_gets_through(client, monkeypatch):
    monkeypatch.setattr(turn_limits, "MOST_TURNS", 2)
    monkeypatch.setattr(turn_limits, "_MORE_IN_AN_EMERGENCY", 3)
    patient = Patient(client).answer(["yes"]).answer("Ana")

    refusals = [patient.send("ana@example.org"), patient.back()]

    assert all(each.status_code == 422 and "192" in each.json()["detail"] for each in refusals)
    assert patient.answer("I want to talk to a person").status == "handed_off"
    assert patient.answer(DANGER).answer("Rua Azul 12").status == "emergency"
    assert [patient.back().status_code, patient.send("Second floor").status_code] == [422, 422]
    patient.answer("Now I am vomiting blood")
    [alert] = stored(client)["alert"]
    assert (len(alert.reasons), "Rua Azul 12" in alert.location) == (2, True)


def test_past_the_rate_limit_an_emergency_still_gets_through_and_staff_still_see_it(serve):
    client = serve(rate_limit="1000/hour")
    sign_in(client)
    typing, tapping = Patient(client), Patient(client).go_to("danger_signs")
    client = typing.client = tapping.client = serve(rate_limit="4/hour")
    assert [client.get("/").status_code for _ in range(5)] == [200] * 4 + [429]
    client.cookies.set("survey_token", tapping.token)
    rows = stored(client)["event"]

    refusals = [typing.send(["yes"]), typing.request("GET"), client.get(f"/s/{tapping.id}")]
    refusals.append(client.post(f"/s/{typing.id}/s0", data={"text": DANGER}))

    assert [(each.status_code, each.headers["retry-after"]) for each in refusals] == [
        (429, "3600")
    ] * 4
    assert stored(client)["event"] == rows
    assert typing.answer(DANGER).answer("Rua Azul 12").status == "emergency"
    card = client.post(
        f"/s/{tapping.id}/{tapping.step['id']}", data={"selected": tapping.options[0]}
    )
    assert (card.status_code, "tel:192" in card.text, len(stored(client)["alert"])) == (
        200,
        True,
        2,
    )
    sign_in(client)
    assert "Rua Azul 12" in client.get("/staff/alerts").text
    assert 429 in (typing.request("GET").status_code for _ in range(130))


def test_xml_that_is_nested_too_deeply_is_refused_with_its_line(tmp_path):
    def prompt(depth):
        nested = "<a>" * (depth - 2) + "</a>" * (depth - 2)
        path = tmp_path / "deep.xml"
        path.write_text(f"<prompt><context>Hi</context>\n<metadata>{nested}</metadata></prompt>")
        return path

    assert read_prompt(prompt(256)).template == "Hi"
    with pytest.raises(ContentError, match=r"deep.xml:2: .*256 levels"):
        read_prompt(prompt(257))


def test_past_its_budget_for_long_texts_an_address_is_heard_only_in_an_emergency(serve):
    client = serve(rate_limit="100/hour")
    flooding, ill, elsewhere = Patient(client), Patient(client), Patient(visitor(client, "other"))
    assert flooding.send(LONG).status_code == 422  # It uses the budget up.

    unread = flooding.send(LONG[:1000] + DANGER + ". " + LONG[:1000])

    assert (unread.status_code, "192" in unread.json()["detail"]) == (429, True)
    assert flooding.answer("yes").topic == "name"
    assert ill.answer(LONG + DANGER).topic == "danger_now"
    assert ill.answer(["yes"]).status == "emergency"
    assert elsewhere.answer(LONG[:7000] + DANGER + ". " + LONG[:7000]).status == "emergency"
    assert ["[…]" in alert.words[0] for alert in stored(client)["alert"]] == [True, False]


def test_a_text_is_read_once_within_its_limit_with_no_transaction_and_off_the_event_loop(
    client, monkeypatch
):
    clinic, patient, readings = client.app.state.clinic, Patient(client).go_to("complaint"), []
    read_story = extraction.read_story

    def watched(reader, text, *arguments, **options):
        with pytest.raises(RuntimeError):
            asyncio.get_running_loop()
        check_database(clinic)  # It would wait for ever for a turn that held the writer.
        readings.append(len(text))
        return read_story(reader, text, *arguments, **options)

    monkeypatch.setattr(extraction, "read_story", watched)

    assert patient.send("a." * 65_000).status_code == 422
    assert patient.answer(LONG + DANGER).status == "emergency"
    assert [length for length in readings if length > 4000] == [16_000, 16_000]


def test_danger_in_the_middle_of_a_huge_text_alerts_staff(client):
    patient = Patient(client).go_to("complaint")

    assert patient.answer(f"{LONG[:20_000]}. {DANGER}. {LONG[:20_000]}").status == "emergency"
    words = stored(client)["alert"][0].words[0]
    assert DANGER in words
    assert len(words) <= 16_000


def test_setting_the_clock_back_does_not_stretch_the_rate_limit(serve, clock):
    client = serve(rate_limit="2/minute")
    assert [client.get("/").status_code for _ in range(3)] == [200, 200, 429]

    clock.skip(hours=-1)

    assert [client.get("/").status_code for _ in range(3)] == [200, 200, 429]


def test_past_the_rate_limit_a_browser_gets_the_crisis_line_and_the_question_about_danger(serve):
    client = serve()
    unsafe = Patient(client, "en", "wellbeing").go_to("unsafe")
    unclear = Patient(client).go_to("complaint")
    client = serve(rate_limit="1/hour")
    client.get("/")

    def submit(patient, **form):
        client.cookies.set("survey_token", patient.token)
        return client.post(f"/s/{patient.id}/{patient.step['id']}", data=form)

    assert submit(unsafe, selected="no").status_code == 429
    assert "tel:188" in submit(unsafe, selected="yes").text
    assert len(stored(client)["alert"]) == 1
    assert "happening now" in submit(unclear, text=INFERRED).text
