"""Background work. A job is written in the transaction that causes it, and claimed with a lease."""

import random
import uuid
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from itertools import compress

from sqlalchemy import (
    ColumnElement,
    Executable,
    Insert,
    Select,
    String,
    bindparam,
    case,
    exists,
    union_all,
)
from sqlalchemy.orm import aliased
from sqlmodel import Session, col, delete, func, or_, select, update

from survey_agent.store.database import one_at_a_time, upsert_in
from survey_agent.store.tables.jobs import Job

LEASE = timedelta(seconds=30)
"""A living worker renews it, so this is how long a job waits after its worker is killed."""
_LONGEST_WAIT = 600
CLOCK_SKEW = timedelta(seconds=5)
"""How far the clocks of two machines may differ."""

# Each worker asks several times a second, and building these takes far longer than running them.
_KIND = bindparam("kind", type_=String)
_NOW = bindparam("now", type_=Job.metadata.tables["job"].c.due_at.type)
_OTHER = aliased(Job)
_IS_RUNNING = (col(_OTHER.kind) == _KIND) & (col(_OTHER.leased_until) > _NOW)
_BUSY_LANES = union_all(
    select(_OTHER.lane).where(_IS_RUNNING),
    select(func.coalesce(_OTHER.leased_lane, _OTHER.lane)).where(_IS_RUNNING),
)
_IS_CLAIMABLE = (
    (col(Job.kind) == _KIND) & (col(Job.due_at) <= _NOW) & col(Job.lane).not_in(_BUSY_LANES)
)
_ANY = select(Job.id).where(_IS_CLAIMABLE).limit(1)
_FIRST = (
    select(Job)
    .where(_IS_CLAIMABLE)
    .order_by(col(Job.urgent).desc(), col(Job.place), col(Job.due_at))
    .limit(1)
    .with_for_update(skip_locked=True)
)


@dataclass(frozen=True)
class Backlog:
    jobs: int
    oldest: datetime


def enqueue(
    session: Session,
    kind: str,
    survey_id: str,
    now: datetime,
    *,
    after: timedelta = timedelta(),
    lane: str | None = None,
    urgent: bool = False,
    place: int = 0,
) -> None:
    """A survey has one job of a kind.

    Queued again, it comes due no later, and runs once more if it is running.
    """
    job = {
        "kind": kind,
        "survey_id": survey_id,
        "lane": lane or survey_id,
        "urgent": urgent,
        "queued_at": now,
        "due_at": now + after,
        "place": place,
        "timed_at": _timed_at(now, after, urgent=urgent),
    }
    statement = _enqueuing(session.get_bind().dialect.name, moves_lane=bool(lane))
    session.flush()  # The survey may be new, and a job may have been changed.
    session.connection().execute(statement, job)


def cancel(session: Session, kind: str, survey_id: str) -> None:
    session.exec(delete(Job).where(col(Job.kind) == kind, col(Job.survey_id) == survey_id))


def postpone(session: Session, kind: str, survey_id: str, until: datetime) -> None:
    job = update(Job).where(col(Job.kind) == kind, col(Job.survey_id) == survey_id)
    session.exec(job.values(due_at=until))


def has_due(session: Session, kind: str, now: datetime) -> bool:
    return session.connection().execute(_ANY, {"kind": kind, "now": now}).first() is not None


def due_kinds(session: Session, kinds: tuple[str, ...], now: datetime) -> list[str]:
    """In one query. A job that is running counts as due."""
    verdicts = session.connection().execute(_any_of_each(kinds), {"now": now}).one()
    return list(compress(kinds, verdicts))


def claim(session: Session, kind: str, now: datetime) -> Job | None:
    # Row locks are not enough: two workers would each find a lane free, and take different jobs
    # from it.
    one_at_a_time(session, f"claim {kind}")
    if job := session.exec(_FIRST, params={"kind": kind, "now": now}).first():
        job.lease = uuid.uuid4().hex
        job.leased_lane = job.lane
        job.leased_until = now + LEASE
        job.timed_at = now
        job.attempts += 1
    return job


def renew(session: Session, claimed: Job, now: datetime) -> None:
    held = update(Job).where(*_still_held(claimed))
    session.exec(held.values(leased_until=now + LEASE, timed_at=now))


def release(session: Session, claimed: Job, now: datetime, again_after: timedelta | None) -> None:
    """Ends the lease, and with no `again_after` the job, unless it was queued again meanwhile."""
    job = session.exec(select(Job).where(*_still_held(claimed)).with_for_update()).first()
    if job is None:
        return  # It was cancelled, or its lease lapsed and another worker has it.
    job.lease = job.leased_lane = job.leased_until = None
    if job.requests == claimed.requests:
        if again_after is None:
            session.delete(job)
        else:
            job.due_at = now + again_after
            job.timed_at = _timed_at(now, again_after, urgent=job.urgent)


def is_ahead_of_clock(session: Session, now: datetime) -> bool:
    ahead = select(Job.id).where(col(Job.timed_at) > now + CLOCK_SKEW)
    return session.exec(ahead.limit(1)).first() is not None


def follow_clock_back(session: Session, now: datetime) -> None:
    """A short wait ends now, and a lease in its usual time. A planned hour stays as it is."""
    ahead = update(Job).where(col(Job.timed_at) > now + CLOCK_SKEW)
    session.exec(ahead.where(col(Job.lease).is_not(None)).values(leased_until=now + LEASE))
    session.exec(ahead.values(due_at=now, timed_at=now))


def back_off(job: Job) -> timedelta:
    """Doubles each time, up to ten minutes. Jitter spares a recovering server."""
    seconds = min(2 ** min(job.attempts, 10), _LONGEST_WAIT)
    return timedelta(seconds=seconds * random.uniform(0.5, 1))


def backlogs(session: Session, now: datetime) -> dict[str, Backlog]:
    """By kind: the jobs that are due, or have been tried.

    One that is planned for later is not late.
    """
    counted = select(Job.kind, func.count(), func.min(Job.queued_at)).group_by(Job.kind)
    rows = session.exec(counted.where(or_(Job.due_at <= now, Job.attempts > 0)))
    return {kind: Backlog(jobs, oldest) for kind, jobs, oldest in rows}


@cache
def _enqueuing(dialect: str, *, moves_lane: bool) -> Insert:
    insert = upsert_in(dialect, Job)
    new = insert.excluded
    again = {
        "due_at": case((col(Job.due_at) > new.due_at, new.due_at), else_=Job.due_at),
        "timed_at": func.coalesce(new.timed_at, Job.timed_at),
        "requests": Job.requests + 1,
        "lane": new.lane if moves_lane else Job.lane,
        "urgent": new.urgent | Job.urgent,
    }
    return insert.on_conflict_do_update(index_elements=["survey_id", "kind"], set_=again)


@cache
def _any_of_each(kinds: tuple[str, ...]) -> Executable:
    is_due = col(Job.due_at) <= _NOW
    return Select(*(exists().where(col(Job.kind) == kind, is_due) for kind in kinds))


def _timed_at(now: datetime, wait: timedelta, *, urgent: bool) -> datetime | None:
    return now if urgent or wait.total_seconds() <= _LONGEST_WAIT else None


def _still_held(claimed: Job) -> list[ColumnElement[bool]]:
    return [col(Job.id) == claimed.id, col(Job.lease) == claimed.lease]
