import gc
import weakref

import pytest
from sqlmodel import select, update

from survey_agent.clinic.core.transcripts import SurveyAccess, stored_state
from survey_agent.clinic.intake.degraded_mode import forget_erased, last_seen
from survey_agent.conversation.events import FORMAT_VERSION
from survey_agent.store.tables.surveys import EventRow
from survey_agent.store.transcripts import UnknownFormatError, read_events
from tests.support import sign_in


@pytest.fixture
def database(client):
    return client.app.state.clinic.database


def mark_last_event(database, version):
    """Its body stays readable, so only the version can give it away."""
    with database.write() as session:
        last = max(session.exec(select(EventRow.sequence)))
        session.exec(update(EventRow).filter_by(sequence=last).values(version=version))


@pytest.mark.parametrize("version", [0, FORMAT_VERSION + 1])
def test_an_event_in_an_unknown_format_is_never_read(patient, database, version):
    mark_last_event(database, version)

    with database.read() as session, pytest.raises(UnknownFormatError, match=f"format {version}"):
        read_events(session, patient.id)


def test_its_survey_is_refused_with_the_cause_and_left_as_it_was(patient, database, caplog):
    patient.go_to("complaint")
    mark_last_event(database, FORMAT_VERSION + 1)

    patient.headers["Accept-Language"] = "en"
    refused = patient.send("a cough")

    assert refused.status_code == 503
    assert "newer version" in refused.json()["detail"]
    assert "call 192" in refused.json()["detail"]
    assert f"Survey {patient.id} has an event in format {FORMAT_VERSION + 1}" in caplog.text
    step = patient.step
    mark_last_event(database, FORMAT_VERSION)
    assert patient.request("GET").json()["step"] == step


def test_danger_still_gives_the_card_and_the_worklist_still_opens(patient, database, serve):
    patient.finish()
    mark_last_event(database, FORMAT_VERSION + 1)
    patient.client = client = serve()  # This process has never seen the transcript.
    client.cookies.set("survey_token", patient.token)

    through_api = patient.send("I can't breathe")
    on_page = client.post(f"/s/{patient.id}/{patient.step['id']}", data={"text": "I can't breathe"})

    assert through_api.json()["emergency"]["number"] == "192"
    assert 'href="tel:192"' in on_page.text
    sign_in(client)
    assert patient.id in client.get("/staff").text


def test_what_is_kept_for_an_outage_is_whole_and_small_and_holds_no_parsed_event(patient, client):
    clinic, access = client.app.state.clinic, SurveyAccess(patient.id, patient.token)
    patient.go_to("review")
    stored = stored_state(clinic, access)
    assert last_seen(clinic, access).events == stored.events
    text = sum(len(event.model_dump_json(exclude_none=True)) for event in stored.events)
    parsed = [weakref.ref(event) for event in stored.events]

    del stored
    forget_erased(clinic)
    gc.collect()

    assert not any(event() for event in parsed)
    [(_, packed)] = clinic.recent.values()
    assert sum(map(len, packed)) < text / 3
    assert last_seen(clinic, access).step.topic == "review"
