"""Reads and appends a survey's events, and writes its row.

Every turn does these, so the statements are built once and skip the ORM.
"""

import logging
import weakref
import zlib
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.orm.attributes import instance_state
from sqlmodel import Session

from survey_agent.conversation.events import EVENT, FORMAT_VERSION, Event
from survey_agent.store.tables.surveys import EventRow, Survey

log = logging.getLogger(__name__)

# Format 2 only adds optional fields and shapes of event to format 1, so one model reads both.
_READABLE_VERSIONS = (1, FORMAT_VERSION)
_EVENTS = EventRow.metadata.tables["event"]
_READ = (
    select(_EVENTS.c.version, _EVENTS.c.body)
    .where(_EVENTS.c.survey_id == bindparam("survey"))
    .order_by(_EVENTS.c.sequence)
)
_APPEND = insert(_EVENTS)
_SURVEYS = Survey.metadata.tables["survey"]
_COLUMNS = frozenset(_SURVEYS.columns.keys())
_UPDATE = update(_SURVEYS).where(_SURVEYS.c.id == bindparam("survey"))
_packed: dict[int, bytes] = {}
"""By the identity of each living event that was read or appended."""


class UnknownFormatError(Exception):
    """A newer release wrote the event. Read as an older format, it might mean something else."""


def read_events(session: Session, survey_id: str) -> tuple[Event, ...]:
    rows = session.connection().execute(_READ, {"survey": survey_id}).all()
    for version, _ in rows:
        if version not in _READABLE_VERSIONS:
            cause = (
                f"Survey {survey_id} has an event in format {version}, and this release reads "
                f"formats 1 to {FORMAT_VERSION}. Run the release that wrote it."
            )
            # Callers never log an exception's message, since most could quote a patient.
            log.error(cause)
            raise UnknownFormatError(cause)
    return tuple(_decode(body) for _, body in rows)


def append_events(
    session: Session, survey_id: str, first: int, events: Sequence[Event], at: datetime
) -> None:
    """Raises IntegrityError if another request has appended since the transcript was read."""
    bodies = [_encode(event) for event in events]
    rows = [
        {
            "survey_id": survey_id,
            "sequence": sequence,
            "version": FORMAT_VERSION,
            "at": at,
            "body": body,
        }
        for sequence, body in enumerate(bodies, first)
    ]
    session.connection().execute(_APPEND, rows)
    for event, body in zip(events, bodies, strict=True):
        as_read = _decode(body)  # Surveys that have the same event then share its packed form.
        _note_packed(event, _packed[id(as_read)])


def write_and_release(session: Session, survey: Survey) -> None:
    """Does what the commit's flush would, for half the cost. Later changes are not saved."""
    changes = {name: getattr(survey, name) for name in _COLUMNS - instance_state(survey).unmodified}
    if changes:
        session.connection().execute(_UPDATE, {"survey": survey.id, **changes})
    session.expunge(survey)


def pack(events: Sequence[Event]) -> tuple[bytes, ...]:
    """For keeping in memory, where parsed events would take many times the room."""
    return tuple(_packed.get(id(event)) or _compress(_encode(event)) for event in events)


def unpack(packed: Sequence[bytes]) -> tuple[Event, ...]:
    return tuple(EVENT.validate_json(zlib.decompress(each)) for each in packed)


def forget_decoded() -> None:
    _decode.cache_clear()


@lru_cache(maxsize=2000)  # Each takes about 15 KB.
def _decode(body: str) -> Event:
    """Events are immutable, and most are the same for many patients.

    Keyed by content, none can be out of date.
    """
    event = EVENT.validate_json(body)
    _note_packed(event, _compress(body))
    return event


def _note_packed(event: Event, packed: bytes) -> None:
    """Encoding a whole transcript again would cost as much as a turn."""
    _packed[id(event)] = packed
    weakref.finalize(event, _packed.pop, id(event), None)


def _compress(body: str) -> bytes:
    return zlib.compress(body.encode(), level=1)


def _encode(event: Event) -> str:
    # Defaults are written out too, so that changing one in the code cannot change what was stored.
    return event.model_dump_json(exclude_none=True)
