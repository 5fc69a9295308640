"""Turns wait in line, so that a process with more than it can do still does all that it can.

Without the line each would get a thread, and all would wait for the database until most had run out
of time. An emergency goes to the front, and no address can take every place.
"""

import asyncio
from bisect import insort
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from operator import attrgetter
from typing import NamedTuple, TypeVar

import anyio
from anyio.lowlevel import RunVar

from survey_agent.clinic.intake import degraded_mode
from survey_agent.conversation.events import Reply

T = TypeVar("T")

PLACES = 4
"""Enough to fill the waits for the database. More threads would only starve the event loop."""
PLACES_FOR_AN_ADDRESS = 2
WAIT_SECONDS = 4.0
_THREADS_WITHOUT_A_PLACE = 1
SHORT_TEXT = 600
"""In characters. Longer texts have a line of their own, and are read one at a time."""


class Rank(IntEnum):
    EMERGENCY = 0
    PROMPT = 1
    """A reply to screen, a request for a person, or the rest of a turn."""
    LIKELY_HARMLESS = 2
    """A reply to screen that at a glance reports no danger, such as a date or "None of these"."""
    ORDINARY = 3
    """The only rank that is ever turned away."""


@dataclass(eq=False)
class _Waiter:
    address: str
    rank: int
    called: anyio.Event = field(default_factory=anyio.Event)


class Line:
    """Gives its places by rank, and then by arrival."""

    def __init__(self, places: int, for_an_address: int) -> None:
        self._places, self._for_an_address = places, for_an_address
        self._holders: list[str] = []
        self.waiting: list[_Waiter] = []

    @property
    def is_empty(self) -> bool:
        return not (self._holders or self.waiting)

    def has_room_for(self, address: str) -> bool:
        return len(self._holders) < self._places and self._is_within_its_share(address)

    @asynccontextmanager
    async def place(self, address: str, rank: int, deadline: float) -> AsyncIterator[bool]:
        """Gives False if no place came free by the deadline."""
        waiter = _Waiter(address, rank)
        insort(self.waiting, waiter, key=attrgetter("rank"))
        self._call_waiters()
        try:
            await self._wait(waiter, deadline)
            yield waiter.called.is_set()
        finally:
            if waiter.called.is_set():
                self._holders.remove(address)
                # Not at once: a reply that proved to be an emergency rejoins the line first.
                asyncio.get_running_loop().call_soon(self._call_waiters)

    async def _wait(self, waiter: _Waiter, deadline: float) -> None:
        if waiter.called.is_set():
            return
        try:
            with anyio.CancelScope(deadline=deadline):
                await waiter.called.wait()
        finally:
            if not waiter.called.is_set():
                self.waiting.remove(waiter)

    def _call_waiters(self) -> None:
        for waiter in list(self.waiting):
            if len(self._holders) == self._places:
                return
            if self._is_within_its_share(waiter.address):
                self.waiting.remove(waiter)
                self._holders.append(waiter.address)
                waiter.called.set()

    def _is_within_its_share(self, address: str) -> bool:
        return self._holders.count(address) < self._for_an_address


class Lines(NamedTuple):
    turns: Line
    long_texts: Line
    overflow: anyio.CapacityLimiter
    """For work that has waited too long for a place, and may not be refused."""


_lines = RunVar[Lines]("lines")


def lines() -> Lines:
    if (made := _lines.get(None)) is None:
        overflow = anyio.CapacityLimiter(_THREADS_WITHOUT_A_PLACE)
        made = Lines(Line(PLACES, PLACES_FOR_AN_ADDRESS), Line(1, 1), overflow)
        _lines.set(made)
    return made


class Ticket:
    """One request's way through the lines. Its waits all count against one deadline."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._began = anyio.current_time()
        self._lines = lines()

    @property
    def has_company(self) -> bool:
        """Whether any other turn is at work, or waiting."""
        return not self._lines.turns.is_empty

    @property
    def is_crowded(self) -> bool:
        """Whether any turn is waiting, or this one would."""
        line = self._lines.turns
        return bool(line.waiting) or not line.has_room_for(self._address)

    def place_to_read(
        self, reply: Reply | None, rank: Rank = Rank.PROMPT
    ) -> AbstractAsyncContextManager[bool]:
        """A long text comes after those from addresses that have fewer waiting."""
        if reply and reply.characters > SHORT_TEXT:
            line = self._lines.long_texts
            waiting = sum(waiter.address == self._address for waiter in line.waiting)
            return self._place(line, waiting)
        return self._place(self._lines.turns, rank)

    async def read(self, work: Callable[[], T], reply: Reply, rank: Rank = Rank.PROMPT) -> T:
        async with self.place_to_read(reply, rank) as has_place:
            return await self._in_thread(work, at_once=has_place)

    async def run(self, work: Callable[[], T], rank: Rank = Rank.PROMPT) -> T:
        """After a long wait ordinary work raises BusyError, and other work goes ahead."""
        async with self._place(self._lines.turns, rank) as has_place:
            if rank == Rank.ORDINARY and not has_place:
                raise degraded_mode.BusyError
            return await self._in_thread(work, at_once=has_place or rank == Rank.EMERGENCY)

    def _place(self, line: Line, rank: int) -> AbstractAsyncContextManager[bool]:
        return line.place(self._address, rank, self._began + WAIT_SECONDS)

    async def _in_thread(self, work: Callable[[], T], *, at_once: bool) -> T:
        spent = min(anyio.current_time() - self._began, WAIT_SECONDS)
        return await degraded_mode.run_with_timeout(
            work,
            seconds=degraded_mode.PATIENCE_SECONDS - spent,
            limiter=anyio.CapacityLimiter(1) if at_once else self._lines.overflow,
        )
