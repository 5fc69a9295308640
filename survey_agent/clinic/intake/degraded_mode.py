"""What a process needs to go on without its database: time limits, and transcripts in memory."""

import logging
from collections.abc import Callable
from typing import TypeVar

import anyio
from anyio.to_thread import run_sync
from sqlmodel import col, select

from fhir_bridge.vocabulary import Language
from survey_agent.clinic.core.context import Clinic, NotFoundError
from survey_agent.clinic.core.tokens import hashed
from survey_agent.clinic.core.transcripts import SurveyAccess
from survey_agent.conversation.steps import Step
from survey_agent.protocol.state.fold import State
from survey_agent.store.database import UNAVAILABLE, cause_of, upsert
from survey_agent.store.tables.people import Device
from survey_agent.store.tables.running import RateWindow
from survey_agent.store.tables.surveys import Survey
from survey_agent.store.transcripts import forget_decoded, pack, unpack
from survey_agent.telemetry import log_failure

T = TypeVar("T")

PATIENCE_SECONDS = 10.0
_REMEMBERED = 1000


class AlertNotSavedError(Exception):
    """A report of danger was not saved."""

    def __init__(self, card: Step, language: Language, *, may_retry: bool) -> None:
        self.card, self.language = card, language
        self.may_retry = may_retry
        """False if the token opens no survey."""


class BusyError(TimeoutError):
    """The process has more to do than it can, and this request reports no danger."""


async def run_with_timeout(
    work: Callable[..., T],
    *arguments: object,
    seconds: float | None = None,
    limiter: anyio.CapacityLimiter | None = None,
) -> T:
    """Runs it in a thread.

    A database that hangs raises TimeoutError, and may still do the work afterwards.
    """
    with anyio.fail_after(seconds or PATIENCE_SECONDS):
        return await run_sync(work, *arguments, abandon_on_cancel=True, limiter=limiter)


def log_briefly(logger: logging.Logger, what: str, error: Exception) -> None:
    """In an outage every request fails, and a traceback for each would bury the cause or fill the
    disk.
    """
    if isinstance(error, BusyError):
        logger.error("%s: too many turns are waiting", what)
    elif isinstance(error, NotFoundError):
        logger.error("%s: the token opens no survey", what)
    elif isinstance(error, UNAVAILABLE):
        logger.error("%s: the database is not available (%s)", what, cause_of(error))
    else:
        log_failure(logger, what, error)


def check_database(clinic: Clinic) -> None:
    """Raises unless it takes a write: one that is full or read-only still answers queries."""
    with clinic.database.write(durable=False) as session:
        probe = upsert(session, RateWindow).values(key="readiness", ends_at=clinic.now(), taken=0)
        session.exec(
            probe.on_conflict_do_update(
                index_elements=["key"], set_={"ends_at": probe.excluded.ends_at}
            )
        )


def remember(clinic: Clinic, key: SurveyAccess, state: State) -> State:
    """What makes an answer dangerous is often an earlier one: a fever, in a baby of one month."""
    clinic.recent.pop((key.id, key.token), None)
    clinic.recent[key.id, key.token] = (state.opening, pack(state.events))
    if len(clinic.recent) > _REMEMBERED:
        clinic.recent.popitem(last=False)
    return state


def last_seen(clinic: Clinic, access: SurveyAccess) -> State | None:
    if (seen := clinic.recent.get((access.id, access.token))) is None:
        return None
    opening, packed = seen
    return State(clinic.catalog, opening, unpack(packed))


def forget_erased(clinic: Clinic) -> None:
    """Clears this process's memory of surveys that were erased, by whichever process."""
    forget_decoded()
    keys = list(clinic.recent)
    survey_ids = [survey_id for survey_id, _ in keys]
    first = select(Survey.token_hash).where(col(Survey.id).in_(survey_ids))
    others = select(Device.token_hash).where(col(Device.survey_id).in_(survey_ids))
    with clinic.database.read() as session:
        hashes = {*session.exec(first), *session.exec(others)}
    for survey_id, token in keys:
        if hashed(token) not in hashes:
            clinic.recent.pop((survey_id, token), None)
