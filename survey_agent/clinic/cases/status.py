"""Works out where a case stands, from the rows that staff and the background jobs keep."""

from datetime import datetime, timedelta
from typing import Any

from sqlmodel import Session

from survey_agent.clinic.core.context import Clinic
from survey_agent.clinic.feedback.invitations import feedback_path
from survey_agent.clinic.record.urgency import decided_urgency
from survey_agent.clinic.scheduling.hours import has_hours, next_opening
from survey_agent.conversation.facts import Urgency
from survey_agent.conversation.updates import CaseStatus, ReferralState
from survey_agent.protocol.state.fold import State
from survey_agent.store.tables.deliveries import Delivery
from survey_agent.store.tables.scheduling import Booking
from survey_agent.store.tables.surveys import EventRow, Referral, Survey

_SLOW_AFTER = timedelta(seconds=30)


def current_case_status(
    clinic: Clinic, session: Session, survey: Survey, state: State
) -> CaseStatus:
    now = clinic.now()
    opening = None
    fields: dict[str, Any] = {"taken": bool(survey.taken_at), "closed": bool(survey.closed_at)}
    if has_hours(session):
        opening = next_opening(clinic, session)
        is_open = opening is not None and opening <= now
        fields["duty"] = "open" if is_open else "closed"
        fields["opens"] = None if is_open else opening
    if decided := decided_urgency(survey):
        fields |= {"urgency": decided, "overrules": state.outcome}
    booking = session.get(Booking, survey.id)
    is_cared_for = survey.closed_at and not (booking and booking.is_ahead(now))
    if is_cared_for and (feedback := clinic.catalog.feedback_protocol):
        fields["feedback_url"] = feedback_path(feedback, survey)
    if _urgency(survey, state) in ("urgent", "routine"):
        deadline = _deadline(clinic, session, survey, state)
        stays_shut = fields.get("duty") == "closed" and (opening is None or opening >= deadline)
        fields["deadline"] = deadline
        fields["too_late"] = now >= deadline or (stays_shut and not survey.taken_at)
        fields["out_of_hours"] = clinic.settings.out_of_hours
    if referral := session.get(Referral, survey.id):
        fields["referral"] = referral_state(clinic, referral, session.get(Delivery, survey.id))
        fields["number"] = referral.number
    if booking:
        fields |= _booking_fields(clinic, booking)
        if booking.state == "booked":
            fields["too_late"] = booking.start > now + time_allowed(survey, state)
    return CaseStatus(**fields)


def time_allowed(survey: Survey, state: State) -> timedelta:
    is_urgent = _urgency(survey, state) in ("urgent", "emergency")
    return timedelta(hours=24) if is_urgent else timedelta(days=7)


def referral_state(clinic: Clinic, referral: Referral, delivery: Delivery | None) -> ReferralState:
    if referral.fhir_id:
        return "accepted"
    if not clinic.settings.fhir_url:
        return "local"
    match delivery:
        case Delivery(state="held"):
            return "held"
        case Delivery(state="refused"):
            return "refused"
        case Delivery(state="retrying"):
            return "slow"
    return "slow" if clinic.now() > referral.requested_at + _SLOW_AFTER else "waiting"


def _booking_fields(clinic: Clinic, booking: Booking) -> dict[str, Any]:
    fields: dict[str, Any] = {
        "booking": booking.state,
        "booked_for": booking.start.astimezone(clinic.settings.time_zone),
    }
    if booking.is_ahead(clinic.now()):
        fields["directions"] = booking.directions
        fields["calendar_url"] = f"/s/{booking.survey_id}/visit.ics"
        fields["change"] = booking.change
        fields["change_outcome"] = booking.change_outcome
    elif booking.state == "booked":
        fields["visit_is_over"] = True
    return fields


def _urgency(survey: Survey, state: State) -> Urgency | None:
    return decided_urgency(survey) or (state.outcome.urgency if state.outcome else None)


def _became_worse_at(session: Session, survey: Survey, state: State) -> datetime | None:
    """When they first said so, if that has raised the urgency. Its time runs from then."""
    confirmed = state.confirmation.event.outcome if state.confirmation else None
    if not (confirmed and state.outcome) or state.outcome.urgency == confirmed.urgency:
        return None
    for answer in state.applicable_answers:
        if answer.reports_worse and (row := session.get(EventRow, (survey.id, answer.sequence))):
            return row.at
    return None


def _deadline(clinic: Clinic, session: Session, survey: Survey, state: State) -> datetime:
    """On the hour, and never later than the urgency allows."""
    since = survey.finished_at or survey.handed_over_at or survey.listed_from or clinic.now()
    since = _became_worse_at(session, survey, state) or since
    deadline = (since + time_allowed(survey, state)).astimezone(clinic.settings.time_zone)
    return deadline.replace(minute=0, second=0, microsecond=0)
