"""Signed links: the portal's sign-in, and the ways back to a survey."""

import re
import secrets
from datetime import UTC, datetime, timedelta

from sqlalchemy.exc import IntegrityError
from sqlmodel import Session, col, delete

from fhir_bridge.patients import patient_id_in
from survey_agent.clinic.core.context import Clinic
from survey_agent.clinic.core.transcripts import SurveyAccess, add_device, load_state
from survey_agent.clinic.patients.recognition import portal_users_name
from survey_agent.conversation.facts import Value
from survey_agent.conversation.updates import Given, SignedIn, Update
from survey_agent.language.values.contacts import read_email, read_name
from survey_agent.store.tables.people import UsedLink
from survey_agent.store.tables.surveys import Survey

_AUDIENCE = "survey-agent"
_LONGEST_PORTAL_LINK = timedelta(minutes=15)
_CLOCK_SKEW = timedelta(seconds=30)
_RESUME_LINK = timedelta(days=8)
_MAILED_LINK = timedelta(days=14)
_MAILED_TOKEN = re.compile(r"([0-9a-f]{32})\.([0-9]{1,12})\.([0-9a-f]{64})")


class LinkError(Exception):
    """Forged, used or expired. The three look alike on purpose."""


def use_portal_link(clinic: Clinic, token: str) -> list[Update]:
    if clinic.settings.portal_secret is None:
        raise LinkError
    import jwt  # It brings cryptography, which a clinic without a portal may never need.

    try:
        claims = jwt.decode(
            token,
            clinic.settings.portal_secret.get_secret_value(),
            algorithms=["HS256"],
            audience=[_AUDIENCE, str(clinic.settings.public_url).rstrip("/")],
            options={"require": ["aud", "exp", "jti"], "verify_exp": False},
            leeway=_CLOCK_SKEW,
        )
        expires = datetime.fromtimestamp(claims["exp"], UTC)
    except (jwt.InvalidTokenError, TypeError, ValueError, OverflowError, OSError):
        raise LinkError from None
    fhir_id = patient_id_in(str(claims.get("patient") or ""))
    portal_id = (fhir_id and f"Patient/{fhir_id}") if claims.get("patient") else claims.get("sub")
    if not portal_id or expires > clinic.now() + _LONGEST_PORTAL_LINK + _CLOCK_SKEW:
        raise LinkError
    with clinic.database.write() as session:
        _spend(clinic, session, f"portal:{claims['jti']}", expires)
        name = read_name(str(claims.get("name") or "")) or portal_users_name(
            clinic, session, portal_id
        )
    told = {"name": name, "email": read_email(str(claims.get("email") or ""))}
    facts = tuple(
        Value(name=name, value=value, words=value) for name, value in told.items() if value
    )
    return [SignedIn(portal_id=portal_id, fhir_id=fhir_id), Given(facts=facts)]


def resume_link(clinic: Clinic, survey_id: str) -> str:
    return clinic.settings.link(f"/resume/{survey_id}.{clinic.keyed('resume', survey_id)}")


def use_resume_link(clinic: Clinic, token: str) -> SurveyAccess:
    """It works once, since it passes through other hands than the patient's."""
    survey_id, _, signature = token.partition(".")
    if not secrets.compare_digest(
        signature.encode(errors="replace"), clinic.keyed("resume", survey_id).encode()
    ):
        raise LinkError
    with clinic.database.write() as session:
        if (survey := session.get(Survey, survey_id)) is None or survey.finished_at is None:
            raise LinkError
        _spend(clinic, session, f"resume:{survey_id}", survey.finished_at + _RESUME_LINK)
        return add_device(clinic, session, survey)


def mailed_link(clinic: Clinic, survey_id: str, address: str, needed_until: datetime) -> str:
    """For the survey's proven address only. It works until two weeks after `needed_until`."""
    expires = str(int((needed_until + _MAILED_LINK).timestamp()))
    signature = clinic.keyed("open", f"{survey_id}:{expires}:{address}")
    return clinic.settings.link(f"/open/{survey_id}.{expires}.{signature}")


def use_mailed_link(clinic: Clinic, token: str) -> SurveyAccess:
    """It works any number of times, while the address that it went to is still the survey's."""
    if not (parts := _MAILED_TOKEN.fullmatch(token)):
        raise LinkError
    survey_id, expires, signature = parts.groups()
    with clinic.database.write() as session:
        survey = session.get(Survey, survey_id, with_for_update=True)
        if survey is None or int(expires) <= clinic.now().timestamp():
            raise LinkError
        address = load_state(clinic, session, survey).identity.address
        expected = clinic.keyed("open", f"{survey_id}:{expires}:{address}")
        if not address or not secrets.compare_digest(signature, expected):
            raise LinkError
        return add_device(clinic, session, survey)


def _spend(clinic: Clinic, session: Session, name: str, expires: datetime) -> None:
    if expires <= (now := clinic.now()):
        raise LinkError
    # Kept for a day longer, in case another machine's clock is behind.
    session.exec(delete(UsedLink).where(col(UsedLink.expires_at) < now - timedelta(days=1)))
    session.add(UsedLink(key=clinic.keyed("link", name), expires_at=expires))
    try:
        session.flush()
    except IntegrityError:
        raise LinkError from None
