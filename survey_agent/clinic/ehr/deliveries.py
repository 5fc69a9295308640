"""Keeps the EHR up to date with each survey."""

import logging
from dataclasses import asdict, dataclass, field
from datetime import timedelta
from functools import partial
from typing import Any, Literal

from sqlalchemy import bindparam
from sqlmodel import Session, func, select

from fhir_bridge import DeliveryError, MedicalProfile, Report, Server
from fhir_bridge.sync.push import PushSession
from fhir_bridge.sync.report import Conflict
from fhir_bridge.sync.retirement import end_alerts, retire
from survey_agent.clinic.core import audit
from survey_agent.clinic.core.context import Clinic, NotFoundError
from survey_agent.clinic.core.model_usage import record_attempts
from survey_agent.clinic.ehr.connection import connect
from survey_agent.clinic.ehr.payload import is_held, outgoing_profile
from survey_agent.clinic.ehr.questionnaires import keep_questions, with_questions
from survey_agent.clinic.ehr.translation import with_english_terms
from survey_agent.store import outbox
from survey_agent.store.tables.deliveries import Delivery
from survey_agent.store.tables.jobs import Job
from survey_agent.store.tables.surveys import Alert, Referral, Survey
from survey_agent.telemetry import log_failure

log = logging.getLogger(__name__)

DeliveryState = Literal["waiting", "held", "retrying", "delivered", "refused"]

_LONGEST_RETRY_AFTER = 3600
_LATEST_ALERT = select(func.max(Alert.id)).where(Alert.survey_id == bindparam("survey"))
_LOCKED_DELIVERY = (
    select(Delivery).where(Delivery.survey_id == bindparam("survey")).with_for_update()
)


@dataclass
class _Outcome:
    problems: list[str] = field(default_factory=list)
    conflicts: list[dict[str, Any]] | None = None
    """None if the EHR could not be read, which leaves the earlier ones standing."""
    is_temporary: bool = False
    retry_after: float = 0
    cause: str = "records were refused"
    """For the log, which must hold neither the patient's words nor the server's."""

    def add(self, report: Report) -> None:
        self.problems += map(str, report.refusals)
        self.conflicts = [*(self.conflicts or ()), *map(asdict, report.conflict_details)]
        self.is_temporary |= report.worth_retrying

    def add_error(self, error: DeliveryError) -> None:
        self.problems.append(str(error))
        self.is_temporary |= error.can_heal
        self.retry_after = min(error.retry_after or 0, _LONGEST_RETRY_AFTER)
        self.cause = f"status {error.status}" if error.status else "no FHIR answer"


def queue_delivery(
    clinic: Clinic, session: Session, survey: Survey, profile: MedicalProfile | None = None
) -> None:
    """Call it in the transaction of any change that the EHR should hear of.

    `profile` is the confirmed one.
    """
    key = {"survey": survey.id}
    alert_id = session.exec(_LATEST_ALERT, params=key).one() if survey.consented else None
    if (delivery := session.exec(_LOCKED_DELIVERY, params=key).first()) is None:
        if not (profile or alert_id) or survey.erased_at:
            return
        session.add(delivery := Delivery(survey_id=survey.id))
    delivery.last_alert_id = alert_id or delivery.last_alert_id
    if profile:
        delivery.profile = _stored(keep_questions(clinic, session, profile))
        delivery.awaits_terms = survey.uses_model
        if delivery.awaits_terms:
            outbox.enqueue(session, "translate", survey.id, clinic.now())
    if delivery.state != "retrying":
        delivery.state = "held" if is_held(clinic, survey, delivery) else "waiting"
    is_urgent = delivery.last_alert_id is not None
    outbox.enqueue(
        session, "deliver", survey.id, clinic.now(), lane=survey.person_id, urgent=is_urgent
    )


def send_again(clinic: Clinic, survey_id: str) -> None:
    with clinic.database.write() as session:
        survey, delivery = _locked(session, survey_id)
        delivery.state = "waiting"
        queue_delivery(clinic, session, survey)


def release(clinic: Clinic, survey_id: str) -> None:
    """Lets a held survey go, as a new patient."""
    with clinic.database.write() as session:
        survey, delivery = _locked(session, survey_id)
        delivery.released = True
        queue_delivery(clinic, session, survey)


def move_records(clinic: Clinic, session: Session, survey: Survey) -> None:
    """Call it when staff have said who a survey's patient really is."""
    if delivery := session.get(Delivery, survey.id):
        delivery.provisional = delivery.released = True
    queue_delivery(clinic, session, survey)


def in_english(conflict: dict[str, Any] | str) -> str:
    """One of a delivery's stored conflicts."""
    return conflict if isinstance(conflict, str) else str(Conflict(**conflict))


def _translate(clinic: Clinic, job: Job) -> None:
    """A job of its own, so that no alert or referral waits for a model."""
    with clinic.database.read() as session:
        survey, delivery = (
            session.get_one(Survey, job.survey_id),
            session.get_one(Delivery, job.survey_id),
        )
    if not delivery.awaits_terms:
        return
    profile, attempts = with_english_terms(
        clinic, survey, MedicalProfile.model_validate(delivery.profile)
    )
    with clinic.database.write() as session:
        survey, delivery = _locked(session, job.survey_id)
        record_attempts(clinic, session, survey.id, attempts)
        if delivery.awaits_terms:
            delivery.profile, delivery.awaits_terms = _stored(profile), False
            queue_delivery(clinic, session, survey)


def _deliver(clinic: Clinic, job: Job) -> timedelta | None:
    outcome = _Outcome()
    try:
        with clinic.database.read() as session:
            survey = session.get(Survey, job.survey_id)
        if survey and survey.erased_at:
            _end_erased(clinic, job.survey_id, outcome)
        else:
            _send(clinic, job.survey_id, outcome)
    except NotFoundError:  # It has been erased.
        return None
    except DeliveryError as error:
        outcome.add_error(error)
    except Exception as error:
        # Staff must see that this record has not arrived, whatever the cause.
        log_failure(log, "A delivery failed", error)
        outcome.cause = f"internal error ({type(error).__name__})"
        outcome.problems.append(outcome.cause)
        outcome.is_temporary = True
    with clinic.database.write() as session:
        survey, delivery = _locked(session, job.survey_id)
        state = _state(clinic, session, job, survey, delivery, outcome)
        delivery.state, delivery.problems = state, outcome.problems
        if outcome.conflicts is not None:
            delivery.conflicts = [*outcome.conflicts]
        audit.record(clinic, session, "delivery", survey.id, state, "service")
    if outcome.problems:
        log.warning("The delivery of survey %s is %s: %s", job.survey_id, state, outcome.cause)
    if not outcome.is_temporary:
        return None
    return max(outbox.back_off(job), timedelta(seconds=outcome.retry_after))


def _state(
    clinic: Clinic,
    session: Session,
    job: Job,
    survey: Survey,
    delivery: Delivery,
    outcome: _Outcome,
) -> DeliveryState:
    if outcome.problems:
        return "retrying" if outcome.is_temporary else "refused"
    if is_held(clinic, survey, delivery):
        return "held"
    requests = session.exec(select(Job.requests).where(Job.id == job.id)).first()
    has_more_to_send = delivery.awaits_terms or requests != job.requests
    return "delivered" if delivery.fhir_patient_id and not has_more_to_send else "waiting"


def _send(clinic: Clinic, survey_id: str, outcome: _Outcome) -> None:
    with clinic.database.write() as session:
        survey, delivery = _locked(session, survey_id)
        profile = None if survey.erased_at else outgoing_profile(clinic, session, survey, delivery)
        if profile is None:
            return
        delivery.tried_at = clinic.now()
        audit.record(clinic, session, "delivery", survey.id, "begun", "service")
        # What has begun to go is not held later, when the setting is turned on.
        delivery.released |= bool(delivery.profile) and not is_held(clinic, survey, delivery)
    with connect(clinic) as server:
        run = PushSession(server, on_stored=partial(_note_address, clinic, survey))
        whole = with_questions(clinic, _as_revision(profile, delivery))
        report = run.deliver(whole, clinic.settings.imported_codes)
        outcome.add(report)
        if report.complete:  # Nothing is taken back until it is safely in its new place.
            _clear_up(clinic, server, survey_id, outcome)


def _as_revision(profile: MedicalProfile, delivery: Delivery) -> MedicalProfile:
    """A visit that is sent whole can withdraw what it no longer says.

    Before the review, the answers so far and what staff have entered are the whole of it.
    """
    visit = profile.visit
    is_corrected = not delivery.profile and bool(profile.retracted or profile.entered_by)
    if not (visit and (visit.finished or visit.answers or is_corrected)):
        return profile
    return profile.model_copy(update={"visit": visit.model_copy(update={"revised": True})})


def _end_erased(clinic: Clinic, survey_id: str, outcome: _Outcome) -> None:
    """Nothing more is told of an erased survey, but its alert must not stay open in the EHR for
    ever.
    """
    with clinic.database.write() as session:
        survey, delivery = _locked(session, survey_id)
    if survey.closed_at and delivery.fhir_patient_id:
        with connect(clinic) as server:
            outcome.add(end_alerts(server, delivery.fhir_patient_id, survey_id))


def _note_address(clinic: Clinic, sent: Survey, resource_type: str, fhir_id: str) -> None:
    """At once: the patient is waiting to hear of the referral, and a later request may fail."""
    if resource_type not in ("Patient", "ServiceRequest"):
        return
    with clinic.database.write() as session:
        _, delivery = _locked(session, sent.id)
        if resource_type == "ServiceRequest":
            session.get_one(Referral, sent.id).fhir_id = fhir_id
        elif fhir_id != delivery.fhir_patient_id:
            earlier = delivery.left_behind | {delivery.fhir_patient_id: delivery.provisional}
            delivery.left_behind = {
                each: was for each, was in earlier.items() if each and each != fhir_id
            }
            delivery.fhir_patient_id = fhir_id
            delivery.provisional = sent.person_id == sent.id and not sent.fhir_patient_id


def _clear_up(clinic: Clinic, server: Server, survey_id: str, outcome: _Outcome) -> None:
    with clinic.database.read() as session:
        delivery = session.get_one(Delivery, survey_id)
    for former, was_provisional in delivery.left_behind.items():
        whole = was_provisional and not _is_in_use(clinic, former)
        outcome.add(
            report := retire(server, former, str(delivery.fhir_patient_id), survey_id, whole=whole)
        )
        if report.complete:
            with clinic.database.write() as session:
                _, stored = _locked(session, survey_id)
                stored.left_behind = {
                    each: was for each, was in stored.left_behind.items() if each != former
                }


def _is_in_use(clinic: Clinic, patient_id: str) -> bool:
    """The last survey to leave a Patient retires it."""
    there = Delivery.fhir_patient_id == patient_id
    with clinic.database.read() as session:
        return session.exec(select(Delivery.survey_id).where(there)).first() is not None


def _locked(session: Session, survey_id: str) -> tuple[Survey, Delivery]:
    """The survey first, as a turn does, so that the two cannot deadlock."""
    survey = session.get(Survey, survey_id, with_for_update=True)
    delivery = session.get(Delivery, survey_id, with_for_update=True)
    if survey is None or delivery is None:
        raise NotFoundError
    return survey, delivery


def _stored(profile: MedicalProfile) -> dict[str, object]:
    return profile.model_dump(mode="json", exclude_defaults=True)


JOBS = {"deliver": _deliver, "translate": _translate}
