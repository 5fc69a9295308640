"""Chores that belong to no one survey, and so are not jobs.

Any number of processes may do them at once.
"""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from survey_agent.clinic.core.audit_chain import extend_chain
from survey_agent.clinic.core.context import Clinic
from survey_agent.clinic.core.model_usage import forget_spending
from survey_agent.clinic.core.sources import forget_sources
from survey_agent.clinic.faq.answering import index_passages
from survey_agent.clinic.intake.degraded_mode import forget_erased
from survey_agent.clinic.intake.rate_limits import forget_clients
from survey_agent.clinic.privacy.erasure import expire_unfinished, finish_erasures
from survey_agent.clinic.scheduling.tracking import check_bookings
from survey_agent.store import outbox
from survey_agent.store.database import UNAVAILABLE
from survey_agent.telemetry import log_failure

log = logging.getLogger(__name__)

_PAUSE_SECONDS = 2
_FIRST_INDEX_SECONDS = 0.5
_INDEX_SECONDS = 10


def follow_clock(clinic: Clinic) -> None:
    """Setting the clock back by an hour must not put every retry off by an hour."""
    with clinic.database.read() as session:
        if not outbox.is_ahead_of_clock(session, clinic.now()):
            return
    with clinic.database.write() as session:
        outbox.follow_clock_back(session, clinic.now())


_SECONDS_BETWEEN = {
    follow_clock: 0,
    extend_chain: 0,
    finish_erasures: 60,
    forget_erased: 60,
    forget_clients: 60,
    check_bookings: 20,
    expire_unfinished: 600,
    forget_sources: 600,
    forget_spending: 600,
}


def run_maintenance(clinic: Clinic, stop: threading.Event) -> None:
    """Runs until `stop` is set, and leaves no audit entry of its own process unchained."""
    last_done = dict.fromkeys(_SECONDS_BETWEEN, time.monotonic())
    while not stop.wait(_PAUSE_SECONDS):
        for chore, seconds in _SECONDS_BETWEEN.items():
            if time.monotonic() >= last_done[chore] + seconds:
                _try(chore, clinic)
                last_done[chore] = time.monotonic()
    _try(extend_chain, clinic)


def keep_passages_indexed(clinic: Clinic) -> None:
    """For as long as the process lives, so that an edit of the FAQ is indexed ahead too."""

    def keep() -> None:
        # The patients who waited through a restart are answered first.
        time.sleep(_FIRST_INDEX_SECONDS)
        while True:
            _try(index_passages, clinic)
            time.sleep(_INDEX_SECONDS)

    threading.Thread(target=keep, name="passages", daemon=True).start()


def _try(chore: Callable[[Clinic], object], clinic: Clinic) -> None:
    try:
        # The jobs' threads report an outage. The work is still there next time.
        with suppress(*UNAVAILABLE):
            chore(clinic)
    except Exception as error:
        log_failure(log, f"The chore {chore.__name__} failed", error)
