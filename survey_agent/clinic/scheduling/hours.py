"""When the clinic is open."""

import re
from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, time, timedelta

from sqlmodel import Session, col, delete, select

from fhir_bridge.vocabulary.packs import pattern_of
from survey_agent.clinic.core.context import Clinic
from survey_agent.clinic.core.versions import check_version, version_of
from survey_agent.store.database import one_at_a_time
from survey_agent.store.tables.scheduling import ClosedDate, OpenSpan

Span = tuple[time, time]

_DAY = timedelta(days=1)
_SPANS = select(OpenSpan).order_by(col(OpenSpan.opens))
_TIME = r"(\d{1,2})(?:[:.h]?(\d\d))?\s*(?:h|([ap])\.?m\.?)?"


def has_hours(session: Session) -> bool:
    return session.exec(_SPANS).first() is not None


def next_opening(clinic: Clinic, session: Session) -> datetime | None:
    """Now while the clinic is open, else when it next opens, in its time zone.

    None if it has set no hours.
    """
    zone, now = clinic.settings.time_zone, clinic.now().astimezone(UTC)
    yesterday = now.astimezone(zone).date() - _DAY
    week, closed = weekly_hours(session), set(closed_dates(session, yesterday))
    # Each closed date can put the opening off by a week at most.
    for day in (yesterday + count * _DAY for count in range(7 * (len(closed) + 2))):
        for opens, closes in week[day.weekday()] if day not in closed else ():
            if closes > opens:
                ends = datetime.combine(day, closes)
            else:
                ends = datetime.combine(day + _DAY, time.min if day + _DAY in closed else closes)
            # In UTC, because times of one zone compare by the wall clock, which daylight saving
            # moves.
            start, end = (
                each.replace(tzinfo=zone).astimezone(UTC)
                for each in (datetime.combine(day, opens), ends)
            )
            if (opening := max(start, now)) < end:
                return opening.astimezone(zone)
    return None


def weekly_hours(session: Session) -> dict[int, list[Span]]:
    spans = session.exec(_SPANS).all()
    return {
        day: [(span.opens, span.closes) for span in spans if span.weekday == day]
        for day in range(7)
    }


def today(clinic: Clinic) -> date:
    return clinic.now().astimezone(clinic.settings.time_zone).date()


def closed_dates(session: Session, first: date) -> list[date]:
    return list(
        session.exec(
            select(col(ClosedDate.day)).where(ClosedDate.day >= first).order_by(col(ClosedDate.day))
        )
    )


def week_version(session: Session) -> str:
    return version_of([sorted(spans) for spans in weekly_hours(session).values()])


def set_weekly_hours(
    clinic: Clinic, week: Mapping[int, Iterable[Span]], seen: str | None = None
) -> None:
    with clinic.database.write() as session:
        one_at_a_time(session, "opening hours")
        check_version(seen, week_version(session))
        session.exec(delete(OpenSpan))
        for weekday, spans in week.items():
            session.add_all(
                OpenSpan(weekday=weekday, opens=opens, closes=closes)
                for opens, closes in set(spans)
            )


def close_on(clinic: Clinic, first: date, last: date) -> None:
    with clinic.database.write() as session:
        for count in range((last - first).days + 1):
            session.merge(ClosedDate(day=first + count * _DAY))


def reopen_on(clinic: Clinic, day: date) -> None:
    with clinic.database.write() as session:
        session.exec(delete(ClosedDate).where(col(ClosedDate.day) == day))


def read_spans(text: str) -> list[Span] | None:
    """Reads "08:00-12:00, 13h30 às 18h" or "9am to 5pm". None unless all of it is clear."""
    span = re.compile(rf"{_TIME}\s*(?:[-‐‑–—−]|{pattern_of('until')})\s*{_TIME}", re.IGNORECASE)
    spans = []
    for part in filter(None, map(str.strip, re.split(r"[,;]", text))):
        if not (found := span.fullmatch(part)):
            return None
        opens, closes = _clock(*found.groups()[:3]), _clock(*found.groups()[3:])
        if opens is None or closes is None or bool(found[3]) != bool(found[6]):
            return None
        # "9-5" more likely ends at 17:00 than before dawn, and a wrong guess would promise care at
        # night.
        if closes <= opens and opens.hour in range(1, 13) and not found[6] and len(found[4]) == 1:
            return None
        spans.append((opens, closes))
    return spans


def write_spans(spans: Iterable[Span]) -> str:
    return ", ".join(
        f"{opens:%H:%M}–{closes:%H:%M}".replace("–00:00", "–24:00") for opens, closes in spans
    )


def _clock(hours: str, minutes: str | None, half: str | None) -> time | None:
    hour, minute = int(hours), int(minutes or 0)
    if minute > 59 or (hour, minute) > ((12, 59) if half else (24, 0)):
        return None
    return time(hour % 12 + 12 * (half.lower() == "p") if half else hour % 24, minute)
