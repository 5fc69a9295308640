"""An appointment as an iCalendar file."""

from datetime import UTC

from survey_agent.clinic.core.context import Clinic, NotFoundError
from survey_agent.clinic.core.transcripts import SurveyAccess, load_state, unlock
from survey_agent.conversation.updates import Directions
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.steps.referral import direction_lines
from survey_agent.store.tables.scheduling import Booking


def own_calendar_file(clinic: Clinic, access: SurveyAccess) -> bytes:
    with clinic.database.read() as session:
        state = load_state(clinic, session, unlock(session, access))
        booking = session.get(Booking, access.id)
    if booking is None or booking.fhir_id is None:
        raise NotFoundError
    return calendar_file(clinic, state, booking)


def calendar_file(clinic: Clinic, state: State, booking: Booking) -> bytes:
    """A later file has the same UID and a higher SEQUENCE, so that it replaces this one.

    Calendars are often shared, so it names no patient and no complaint.
    """
    from icalendar import Calendar, Event  # Only a clinic that books visits needs it.

    directions = Directions(**booking.directions or {})
    title = [state.say("visit.title"), clinic.settings.clinic_name]
    event = Event()
    event.add("uid", booking.key)
    event.add("sequence", booking.revision)
    event.add("dtstamp", clinic.now())
    event.add("dtstart", booking.start.astimezone(UTC))
    event.add("dtend", booking.end.astimezone(UTC))
    event.add("summary", " · ".join(filter(None, title)))
    event.add("status", "CANCELLED" if booking.state == "cancelled" else "CONFIRMED")
    if place := directions.place or directions.link:
        event.add("location", place)
    if lines := direction_lines(state, directions):
        event.add("description", "\n".join(lines))
    calendar = Calendar()
    calendar.add("prodid", "-//survey-agent//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
