"""Counts each client's requests over all processes.

A process draws a few requests at a time from the client's allowance in the database, without
waiting for the disk. Most requests therefore touch no database, and together the processes never
admit more than the limit.
"""

import math
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache

import anyio
from limits import RateLimitItem
from sqlalchemy import Executable, bindparam, case
from sqlmodel import col, delete, select

from survey_agent.clinic.core.context import Clinic
from survey_agent.clinic.intake.degraded_mode import run_with_timeout
from survey_agent.store.database import UNAVAILABLE, upsert_in
from survey_agent.store.outbox import CLOCK_SKEW
from survey_agent.store.tables.running import RateWindow

_DRAWS_PER_WINDOW = 30
_LARGEST_DRAW = 100
"""What a process has drawn is lost when it dies, which must not use up a generous limit."""
_DRAW_SECONDS = 1.0
_ALONE_FOR = timedelta(seconds=5)
_SWEEP_EVERY = timedelta(minutes=1)


@dataclass
class _Share:
    ends_at: datetime
    taken: int = 0
    """By all processes, when this one last drew."""
    left: int = 0
    drawing: anyio.Lock = field(default_factory=lambda: anyio.Lock(fast_acquire=True))


class RateLimiter:
    def __init__(self, clinic: Clinic) -> None:
        self._clinic = clinic
        self._shares: dict[str, _Share] = {}
        self._alone_until = self._sweep_at = clinic.now()

    async def admits(self, client: str, limit: RateLimitItem, cost: int = 1) -> bool:
        """Counts a request's cost, in a window that opens with the client's first."""
        self._sweep()
        share = self._shares.get(client) or self._shares.setdefault(
            client, _Share(self._clinic.now())
        )
        async with share.drawing:
            now = self._clinic.now()
            if not now < share.ends_at <= _latest_end(limit, now):
                share.ends_at, share.taken, share.left = (
                    now + timedelta(seconds=limit.get_expiry()),
                    0,
                    0,
                )
            if share.left < cost and share.taken < limit.amount:
                await self._draw(client, share, limit, cost)
            if share.left < cost:
                return False
            share.left -= cost
            return True

    async def _draw(self, client: str, share: _Share, limit: RateLimitItem, cost: int) -> None:
        now = self._clinic.now()
        wanted = max(cost, min(math.ceil(limit.amount / _DRAWS_PER_WINDOW), _LARGEST_DRAW))
        share.taken += wanted
        # Without the database each process counts alone: a patient in danger must still get
        # through.
        if not now < self._alone_until <= now + _ALONE_FOR:
            try:
                drawn = await run_with_timeout(
                    self._take, client, wanted, limit, now, seconds=_DRAW_SECONDS
                )
                share.taken, share.ends_at = drawn
            except UNAVAILABLE:
                self._alone_until = self._clinic.now() + _ALONE_FOR
        share.left += max(0, min(wanted, limit.amount - (share.taken - wanted)))

    def _take(
        self, client: str, wanted: int, limit: RateLimitItem, now: datetime
    ) -> tuple[int, datetime]:
        draw = {
            "key": self._clinic.keyed("client", f"{limit} {client}"),
            "taken": wanted,
            "ends_at": now + timedelta(seconds=limit.get_expiry()),
            "now": now,
            "latest_end": _latest_end(limit, now),
        }
        with self._clinic.database.write(durable=False) as session:
            connection = session.connection()
            row = connection.execute(_drawing(connection.dialect.name), draw).one()
            return row.taken, row.ends_at

    def _sweep(self) -> None:
        if (now := self._clinic.now()) >= self._sweep_at:
            self._shares = {
                client: share for client, share in self._shares.items() if share.ends_at > now
            }
            self._sweep_at = now + _SWEEP_EVERY


@cache
def _drawing(dialect: str) -> Executable:
    """Built once, since a patient with an address of their own draws every few answers."""
    insert, end = upsert_in(dialect, RateWindow), col(RateWindow.ends_at)
    new = insert.excluded
    is_over = (end <= bindparam("now")) | (end > bindparam("latest_end"))
    again = {
        "taken": case((is_over, new.taken), else_=RateWindow.taken + new.taken),
        "ends_at": case((is_over, new.ends_at), else_=end),
    }
    counted = insert.on_conflict_do_update(index_elements=["key"], set_=again)
    return counted.returning(col(RateWindow.taken), end)


def _latest_end(limit: RateLimitItem, now: datetime) -> datetime:
    """A window that ends later than this was opened before the clock was set back."""
    return now + timedelta(seconds=limit.get_expiry()) + CLOCK_SKEW


def forget_clients(clinic: Clinic) -> None:
    is_over = col(RateWindow.ends_at) <= clinic.now()
    with clinic.database.read() as session:
        if session.exec(select(RateWindow.key).where(is_over).limit(1)).first() is None:
            return
    with clinic.database.write(durable=False) as session:
        session.exec(delete(RateWindow).where(is_over))
