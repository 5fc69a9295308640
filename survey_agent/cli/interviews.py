"""The commands that run the service: `serve`, `worker` and `chat`."""

import gc
import logging
import math
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from survey_agent.cli import prepare_process
from survey_agent.content import pick_language
from survey_agent.settings import read_settings

if TYPE_CHECKING:
    from fastapi import FastAPI

    from survey_agent.clinic.core.context import Clinic


def serve(
    host: str = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Serve the pages and the API, and run background jobs. Migrates first."""
    import uvicorn

    from survey_agent.clinic.staff.accounts import setup_token

    clinic = _open()
    clinic.settings.remember_address(host, port)
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    address = f"http://{shown}:{port}"
    typer.echo(f"Patients: {address}/\nStaff:    {address}/staff")
    if token := setup_token(clinic):
        typer.echo(
            f"Create the first staff account (this link works once): {address}/staff/setup/{token}"
        )
    # Having stopped gracefully, uvicorn raises the signal again, which by default would end the
    # process as a failure.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    grace = math.ceil(clinic.settings.model_deadline) + 5
    # An access log would hold that link, and so would the line that uvicorn logs for a WebSocket.
    run = partial(
        uvicorn.run,
        host=host,
        port=port,
        access_log=False,
        ws="none",
        timeout_graceful_shutdown=grace,
    )
    if workers == 1:
        run(_web_app(clinic))
    else:
        clinic.database.close()
        # By default, a worker that is slow to start on a busy machine is killed, again and again.
        run(f"{__name__}:web_process", factory=True, workers=workers, timeout_worker_healthcheck=60)


def worker() -> None:
    """Run background jobs, and serve nothing. Migrates first."""
    from survey_agent.clinic.runtime.worker import working_in_background

    stop = threading.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: stop.set())
    clinic = _open()
    with working_in_background(clinic):
        typer.echo("Running background jobs. Ctrl+C stops.")
        while not stop.is_set():
            time.sleep(0.2)
    clinic.database.close()


def web_process() -> "FastAPI":
    """One of several web processes. Uvicorn starts it without `main`."""
    prepare_process()
    return _web_app(_open())


def chat(
    language: Annotated[str | None, typer.Option(help="A tag, such as en or pt-BR.")] = None,
    survey: Annotated[str | None, typer.Option(help="A protocol's name, such as triage.")] = None,
) -> None:
    """Take the interview in a terminal."""
    from survey_agent.cli.terminal import interview

    clinic = _open()
    languages = clinic.catalog.service.languages
    if (chosen := pick_language(language, languages) if language else languages[0]) is None:
        raise typer.BadParameter(f"use one of {', '.join(languages)}", param_hint="--language")
    survey = survey or clinic.catalog.default_protocol.id
    if survey not in clinic.catalog.protocols:
        raise typer.BadParameter(
            f"use one of {', '.join(clinic.catalog.protocols)}", param_hint="--survey"
        )
    interview(clinic, survey, chosen)


@contextmanager
def _kept_for_good() -> Iterator[None]:
    """Modules and content live as long as the process. Searching them for garbage would slow the
    start, and later stall every request.
    """
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


@_kept_for_good()
def _web_app(clinic: "Clinic") -> "FastAPI":
    from survey_agent.clinic.runtime.maintenance import keep_passages_indexed
    from survey_agent.web.app import create_app

    app = create_app(clinic)
    keep_passages_indexed(clinic)
    return app


@_kept_for_good()
def _open() -> "Clinic":
    from survey_agent.clinic.runtime.startup import open_clinic
    from survey_agent.telemetry import configure_tracing

    settings = read_settings()
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s: %(message)s")
    if settings.send_traces:
        configure_tracing(send=True)
    else:  # Otherwise pydantic-ai imports all of logfire, merely because it is installed.
        sys.modules.setdefault("logfire", None)  # type: ignore[arg-type]
    clinic = open_clinic(settings)
    # A turn lets go of the interpreter at each call to the database. Beside a thread that is
    # reading a long text, it would wait the usual 5 ms to get it back, every time.
    sys.setswitchinterval(0.0005)
    return clinic


COMMANDS = (serve, worker, chat)
