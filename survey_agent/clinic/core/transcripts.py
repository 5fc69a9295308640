"""Opens a stored survey."""

import secrets
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Row, bindparam
from sqlmodel import Session, col, select

from fhir_bridge.vocabulary import Language
from survey_agent.clinic.core.context import Clinic, NotFoundError
from survey_agent.clinic.core.tokens import hashed, new_token
from survey_agent.conversation.events import Asked, Opening
from survey_agent.protocol.state.fold import State
from survey_agent.store.tables.people import Device
from survey_agent.store.tables.surveys import Survey
from survey_agent.store.transcripts import read_events

_BY_ID = select(Survey).where(Survey.id == bindparam("survey"))
_LOCKED = _BY_ID.with_for_update()
_OPENING = _BY_ID.with_only_columns(
    *(col(Survey.id), col(Survey.token_hash), col(Survey.updated_at), col(Survey.protocol)),
    *(col(Survey.language), col(Survey.started_on), col(Survey.country), col(Survey.ai_offered)),
)
_MOST_DEVICES = 10
_SIGNATURE_LENGTH = 24


@dataclass(frozen=True)
class SurveyAccess:
    """What a patient holds to reach their survey."""

    id: str
    token: str
    emergency_only: bool = False
    """Its address is past the rate limit."""
    address: str = ""
    language: Language | None = None
    """The browser's, for when the survey's own cannot be read."""


def issue_access(clinic: Clinic, survey_id: str) -> SurveyAccess:
    """The token is signed, so that it can be told from a guess even if its survey is lost."""
    secret = new_token()
    return SurveyAccess(survey_id, secret + _signature(clinic, survey_id, secret))


def was_issued(clinic: Clinic, access: SurveyAccess) -> bool:
    """It may have been revoked since: only `unlock` opens a survey."""
    secret, signature = access.token[:-_SIGNATURE_LENGTH], access.token[-_SIGNATURE_LENGTH:]
    expected = _signature(clinic, access.id, secret)
    return signature.isascii() and secrets.compare_digest(signature, expected)


def unlock(session: Session, access: SurveyAccess, *, lock: bool = False) -> Survey:
    """`lock` makes whoever else would change this survey wait for the transaction."""
    survey = session.exec(_LOCKED if lock else _BY_ID, params={"survey": access.id}).first()
    if survey is None or not _opens(session, access, survey.token_hash):
        raise NotFoundError
    return survey


def add_device(clinic: Clinic, session: Session, survey: Survey) -> SurveyAccess:
    """A token of its own for one more browser. The others keep theirs."""
    devices = select(Device).where(Device.survey_id == survey.id)
    newest_first = session.exec(devices.order_by(col(Device.added_at).desc())).all()
    for device in newest_first[_MOST_DEVICES - 1 :]:
        session.delete(device)
    access = issue_access(clinic, survey.id)
    session.add(Device(token_hash=hashed(access.token), survey_id=survey.id, added_at=clinic.now()))
    return access


def revoke_access(session: Session, access: SurveyAccess) -> None:
    """No copy of this token opens the survey again."""
    survey = unlock(session, access)
    if device := _device(session, access):
        session.delete(device)
    else:
        survey.token_hash = hashed(new_token())


def load_state(clinic: Clinic, session: Session, survey: Survey | Row[*tuple[Any, ...]]) -> State:
    """A survey outlives its protocol, its country and its language, should the clinic drop one."""
    catalog = clinic.catalog
    events = read_events(session, survey.id)
    opening = Opening(
        protocol=survey.protocol,
        language=survey.language,
        started_on=survey.started_on,
        country=survey.country,
        ai_offered=survey.ai_offered,
        time_zone=clinic.settings.time_zone.key,
    )
    if opening.protocol not in catalog.protocols:
        asked = {event.step.question_id or "" for event in events if isinstance(event, Asked)}
        opening = opening.replace(protocol=catalog.closest_protocol(asked).id)
    if opening.country not in catalog.service.countries:
        opening = opening.replace(country=clinic.settings.country)
    if opening.language not in (languages := catalog.languages_of(opening.protocol)):
        opening = opening.replace(language=languages[0])
    return State(catalog, opening, events)


def stored_state(clinic: Clinic, access: SurveyAccess) -> State:
    return state_and_time(clinic, access)[0]


def state_and_time(clinic: Clinic, access: SurveyAccess) -> tuple[State, datetime]:
    """With when it was last saved. Most turns begin here, so it skips the ORM."""
    with clinic.database.read() as session:
        survey = session.connection().execute(_OPENING, {"survey": access.id}).first()
        if survey is None or not _opens(session, access, survey.token_hash):
            raise NotFoundError
        return load_state(clinic, session, survey), survey.updated_at


def _opens(session: Session, access: SurveyAccess, first_token_hash: str) -> bool:
    is_first_device = secrets.compare_digest(first_token_hash, hashed(access.token))
    return is_first_device or _device(session, access) is not None


def _signature(clinic: Clinic, survey_id: str, secret: str) -> str:
    return clinic.keyed("survey token", f"{survey_id} {secret}")[:_SIGNATURE_LENGTH]


def _device(session: Session, access: SurveyAccess) -> Device | None:
    device = session.get(Device, hashed(access.token))
    return device if device and device.survey_id == access.id else None
