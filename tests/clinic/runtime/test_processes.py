"""Several processes on one database. Where it is enough, a process is played by a second clinic."""

import re
import subprocess
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import timedelta

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import Engine, event

from survey_agent.clinic.runtime import worker
from survey_agent.clinic.runtime.startup import open_clinic
from survey_agent.clinic.staff import sessions
from survey_agent.settings import SettingError, Settings
from survey_agent.store import outbox
from tests.shortcuts import app_for
from tests.support import PROGRAM, Patient, environment, eventually, sign_in

MIGRATE = """
import sys
from survey_agent.store.database import Database
from survey_agent.store.tables import all_tables
all_tables()
print(flush=True)
input()
Database(sys.argv[1]).migrate()
"""


@pytest.fixture
def process(content, storage, clock):
    """A clinic with its own connections and memory. It runs no jobs by itself."""
    with ExitStack() as opened:

        def start(**chosen):
            clinic = open_clinic(
                Settings(**{**storage, "rate_limit": "off", **chosen}), content, clock
            )
            opened.callback(clinic.database.close)
            return clinic

        yield start


def web(clinic, **options):
    return TestClient(app_for(clinic), **options)


def together(work, items):
    line = threading.Barrier(len(items))
    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(lambda item: (line.wait(), work(item))[1], items))


def enqueue(clinic, survey_id, **options):
    with clinic.database.write() as session:
        outbox.enqueue(session, "code", survey_id, clinic.now(), **options)


def claim(clinic):
    with clinic.database.write() as session:
        return outbox.claim(session, "code", clinic.now())


def release(clinic, job):
    with clinic.database.write() as session:
        outbox.release(session, job, clinic.now(), None)


@pytest.mark.slow
def test_processes_that_start_together_all_migrate(storage, tmp_path):
    url = storage.get("database_url", f"sqlite:///{tmp_path}/new.sqlite3")
    command, pipe = [PROGRAM.with_name("python"), "-c", MIGRATE, url], subprocess.PIPE
    started = [subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) for _ in range(3)]
    for each in started:
        each.stdout.readline()

    assert (
        together(lambda each: (each.communicate(b"\n")[1], each.returncode), started)
        == [(b"", 0)] * 3
    )


def test_a_machine_with_another_secret_is_refused(process):
    process(secret="a" * 32)

    with pytest.raises(
        SettingError, match="SURVEY_AGENT_SECRET: the database was written with another"
    ):
        process(secret="b" * 32)
    process(secret="a" * 32)


def test_of_two_answers_to_one_step_at_two_processes_one_counts(process):
    clients = [web(process()), web(process())]
    patient = Patient(clients[0]).go_to("name")

    def send(number):
        body = {"stepId": patient.step["id"], "text": ("Ana Silva", "Bia Souza")[number % 2]}
        return clients[number // 2].post(
            f"/api/surveys/{patient.id}/answers", json=body, headers=patient.headers
        )

    assert [each.status_code for each in together(send, range(4))] in (
        [200, 409] * 2,
        [409, 200] * 2,
    )


def test_the_rate_limit_holds_across_processes_and_most_requests_write_nothing(process, clock):
    clinics = [process(rate_limit="90/hour") for _ in range(2)]
    clients, writes = [web(each) for each in clinics], []

    def note(connection, cursor, statement, *_):
        if "rate_window" in statement:
            writes.append(connection.get_execution_options().get("durable", True))

    event.listen(Engine, "before_cursor_execute", note)
    statuses = Counter(clients[number % 2].get("/api/nothing").status_code for number in range(100))
    event.remove(Engine, "before_cursor_execute", note)

    assert statuses == {404: 90, 429: 10}
    assert Counter(writes) == {False: 31}
    assert web(clinics[0], client=("127.0.0.2", 1)).get("/api/nothing").status_code == 404
    clock.skip(hours=1)
    assert clients[0].get("/api/nothing").status_code == 404


def test_processes_that_die_do_not_use_up_a_generous_rate_limit(process):
    clinic = process(rate_limit="100000/hour")

    statuses = {web(clinic).get("/api/nothing").status_code for _ in range(32)}

    assert statuses == {404}


def test_guesses_at_a_password_are_counted_across_processes(process, monkeypatch):
    monkeypatch.setattr(sessions, "_TRIES_PER_ACCOUNT", 2)
    form = {"email": "doctor@example.org", "password": "not the password"}

    assert [web(process()).post("/staff/sign-in", data=form).status_code for _ in range(3)] == [
        401,
        401,
        429,
    ]


def test_workers_that_claim_together_take_one_job_from_each_lane(process):
    clinics = [process() for _ in range(4)]
    client = web(clinics[0])
    for number in range(12):
        enqueue(clinics[0], Patient(client).id, lane=f"lane {number // 6}")

    for _ in range(6):
        claimed = [job for job in together(claim, clinics) if job]
        assert sorted(job.lane for job in claimed) == ["lane 0", "lane 1"]
        for job in claimed:
            release(clinics[0], job)
    assert claim(clinics[0]) is None


def test_a_job_queued_by_several_at_once_is_one_job_and_runs_again_if_queued_while_running(process):
    clinics = [process() for _ in range(3)]
    first, survey_id = clinics[0], Patient(web(clinics[0])).id
    together(lambda clinic: enqueue(clinic, survey_id), clinics)

    running = claim(first)
    enqueue(first, survey_id, lane="another")
    assert claim(first) is None
    release(first, running)
    release(first, claim(first))

    assert (running.requests, claim(first)) == (3, None)


def test_a_worker_whose_lease_lapsed_cannot_end_the_job_of_the_next(process, clock):
    clinic = process()
    enqueue(clinic, Patient(web(clinic)).id)
    lapsed = claim(clinic)
    clock.skip(seconds=31)
    assert claim(clinic)

    release(clinic, lapsed)

    assert claim(clinic) is None
    clock.skip(seconds=31)
    assert claim(clinic).attempts == 3


def test_a_slow_job_keeps_its_lease(process, clock, monkeypatch):
    clinic, other = process(), process()
    enqueue(clinic, Patient(web(clinic)).id)
    monkeypatch.setattr(worker, "_RENEW_SECONDS", 0.01)
    taken = []

    def is_held():
        with other.database.read() as session:
            return not outbox.has_due(session, "code", clock())

    def slow(*_):
        clock.skip(minutes=5)
        taken.append(eventually(is_held, 10) and claim(other))

    monkeypatch.setitem(worker._HANDLERS, "code", slow)
    worker.run_due_jobs(clinic)

    assert taken == [None]


def test_metrics_show_the_waiting_jobs_and_not_those_planned_for_later(process, clock):
    clinic = process()
    client = web(clinic)
    for hours in (0, 0, 2):
        enqueue(clinic, Patient(client).id, after=timedelta(hours=hours))
    clock.skip(hours=1)

    metrics = dict(
        re.findall(r"^survey_agent_(\S+) (\d+)$", client.get("/metrics").text, re.MULTILINE)
    )

    assert (metrics['queue_depth{kind="code"}'], metrics['queue_depth{kind="alert"}']) == ("2", "0")
    assert 3600 <= int(metrics['oldest_job_age_seconds{kind="code"}']) < 7200


@pytest.mark.slow
def test_a_worker_process_runs_jobs_and_stops_cleanly(process, storage, mailbox):
    Patient(web(process(**mailbox.settings))).go_to("sign_in").answer(["yes"])

    with subprocess.Popen(
        [PROGRAM, "worker"], env=environment(**storage, **mailbox.settings)
    ) as process:
        try:
            assert mailbox.code_for("ana@example.org")
        finally:
            process.terminate()

    assert process.returncode == 0


@pytest.mark.parametrize("text", ["a%00b", "%ED%A0%80", "9" * 30])
def test_text_that_postgresql_refuses_is_no_server_error(serve, text):
    client = serve()
    sign_in(client)
    paths = [
        "/api/surveys/{}",
        "/s/{}",
        "/staff?search={}",
        "/staff/surveys/{}",
        "/staff/faq/{}",
        "/staff?page={}",
    ]

    statuses = [
        client.get(path.format(text), headers={"Authorization": "Bearer x"}).status_code
        for path in paths
    ]

    assert max(statuses) < 500, statuses
