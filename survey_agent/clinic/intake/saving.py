"""Saves a survey's events, with all that must be written in the same transaction."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlmodel import Session

from fhir_bridge.terminology.matcher import normalize
from survey_agent.clinic.cases.alerts import save_alert
from survey_agent.clinic.cases.survey_alerts import save_survey_alert
from survey_agent.clinic.cases.unconfirmed import watch_for_silence
from survey_agent.clinic.cases.workflow import bring_back
from survey_agent.clinic.core import audit
from survey_agent.clinic.core.context import Clinic
from survey_agent.clinic.ehr.deliveries import queue_delivery
from survey_agent.clinic.faq.answering import note_unanswered
from survey_agent.clinic.feedback.responses import save_feedback
from survey_agent.clinic.patients.check_ins import save_check_in
from survey_agent.clinic.patients.recognition import save_identity
from survey_agent.clinic.record.reported import reported_profile
from survey_agent.clinic.record.urgency import outcome_for_staff
from survey_agent.clinic.scheduling.reminders import booking_started
from survey_agent.conversation.events import Answered, Event, Learned, Noted, Retracted
from survey_agent.conversation.facts import rank_of
from survey_agent.conversation.steps import DANGER_NOW
from survey_agent.conversation.updates import CheckInStage, Explained, HandedBack, HandedOver, Times
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.fold import State
from survey_agent.store.tables.surveys import Survey
from survey_agent.store.transcripts import append_events

_LEFT_AFTER = timedelta(minutes=15)


def save(
    clinic: Clinic, session: Session, survey: Survey, state: State, events: Sequence[Event]
) -> None:
    """Appends the events. `state` is what they lead to."""
    now = clinic.now()
    if survey.listed_from and survey.is_listed(now):
        survey.listed_from = min(survey.listed_from, now)  # The clock may have been set back.
    survey.updated_at = now
    first = len(state.events) - len(events)
    append_events(session, survey.id, first, events, now)
    _audit(clinic, session, survey, first, events)

    touches_alert = "emergency" in (state.status, survey.status)
    was_asked_about_danger = survey.topic == DANGER_NOW
    ehr_view_before = _ehr_view(survey)
    _note_version(survey, state)
    _refresh_cache(survey, state)
    _refresh_listing(survey, state, now)
    save_identity(clinic, survey, state)
    _save_updates(clinic, session, survey, state, events)
    if touches_alert:
        save_alert(clinic, session, survey, state)
    touches_alert |= save_survey_alert(clinic, session, survey, state)
    if state.suspected or was_asked_about_danger:
        watch_for_silence(clinic, session, survey, state)

    if not state.protocol.is_clinical and not survey.finished_at:
        save_feedback(session, survey, state)
    if state.confirmation and not survey.finished_at:
        _finish(clinic, session, survey, state)
    elif touches_alert or _ehr_view(survey) != ehr_view_before or _adds_to_record(survey, events):
        queue_delivery(clinic, session, survey)


def _finish(clinic: Clinic, session: Session, survey: Survey, state: State) -> None:
    survey.finished_at = survey.updated_at
    if state.protocol.is_clinical:
        queue_delivery(clinic, session, survey, reported_profile(clinic, session, survey, state))


def _note_version(survey: Survey, state: State) -> None:
    version = state.catalog.version
    if not survey.finished_at and version not in survey.content_versions:
        survey.content_versions = f"{survey.content_versions} {version}".strip()


def _ehr_view(survey: Survey) -> tuple[object, ...]:
    return survey.consented, survey.person_id, survey.finished_at and survey.urgency_rank


def _adds_to_record(survey: Survey, events: Sequence[Event]) -> bool:
    """After the review, whatever the patient reports, writes or takes back."""
    return survey.finished_at is not None and any(
        isinstance(event, Answered | Noted | Retracted)
        or (isinstance(event, Learned) and event.reply and event.reply.text)
        for event in events
    )


def _audit(
    clinic: Clinic, session: Session, survey: Survey, first: int, events: Sequence[Event]
) -> None:
    is_answer = any(isinstance(event, Answered | Retracted) for event in events)
    is_button = any(isinstance(event, Learned) and event.reply for event in events)
    kind: audit.Kind = "answer" if is_answer else "change"
    actor = "patient" if is_answer or is_button else "service"
    detail = f"events {first}-{first + len(events) - 1}"
    audit.record(clinic, session, kind, survey.id, detail, actor)


def _save_updates(
    clinic: Clinic, session: Session, survey: Survey, state: State, events: Sequence[Event]
) -> None:
    for event in events:
        match event:
            case Learned(news=HandedOver()):
                survey.handed_over_at = clinic.now()
                bring_back(survey)
            case Learned(news=HandedBack()):
                survey.handed_over_at = None
            case Learned(news=CheckInStage() as update):
                save_check_in(clinic, session, survey, state, update)
            case Learned(news=Times(kind="slots", times=times)) if times:
                booking_started(clinic, session, survey)
            case Learned(news=Explained(unanswered=str(question))) if survey.consented:
                note_unanswered(clinic, session, survey, question)


def _refresh_cache(survey: Survey, state: State) -> None:
    roles = state.roles
    outcome = outcome_for_staff(state)
    carer_name = roles.text("name") if roles.for_another else None
    survey.update(
        status=state.status,
        topic=state.step.topic,
        language=state.opening.language,
        consented=roles.has_consent,
        uses_model=state.uses_model,
        urgency_rank=rank_of(outcome.urgency if outcome else None),
        patient_name=roles.patient_name,
        name_key=normalize(roles.patient_name) if roles.patient_name else None,
        carer_key=normalize(carer_name) if carer_name else None,
        birth_date=roles.birth_date,
        age=state.chart.age,
        cpf=roles.cpf,
        phone=roles.phone,
    )
    if state.status == "emergency" and state.outcome:
        survey.set_complaint("; ".join(state.outcome.reasons))
    elif complaint := roles.answer("complaint"):
        survey.set_complaint(complaint.words)
    elif note := _note_at_menu(state):
        survey.set_complaint(note)


def _refresh_listing(survey: Survey, state: State, now: datetime) -> None:
    # Once shown to staff, a survey stays shown: above all one whose alert the patient has taken
    # back.
    if survey.is_listed(now):
        return
    is_finished = state.confirmation and state.protocol.is_clinical
    needs_staff = state.status in ("emergency", "handed_off") or state.alert_rules
    if needs_staff or is_finished or _note_at_menu(state):
        survey.listed_from = now
        return
    is_urgent = survey.consented and state.assessment.urgency == "urgent"
    has_note = survey.consented and any(map(_was_promised_to_staff, state.applicable_answers))
    # Each answer puts this off, so it comes due only for a survey that was left.
    survey.update(
        listed_from=now + _LEFT_AFTER if is_urgent or has_note else None,
        urgency_rank=rank_of("urgent") if is_urgent else 0,
    )


def _was_promised_to_staff(answer: Answer) -> bool:
    is_remark_beside_answer = answer.event.aside is not None and bool(answer.event.facts)
    return answer.step.role != "consent" and (answer.is_unread_note or is_remark_beside_answer)


def _note_at_menu(state: State) -> str | None:
    notes = [answer.event.reply.text for answer in state.all_answers if answer.is_note_at_menu]
    return notes[-1] if notes and state.roles.has_consent else None
