"""An invitation's first page: the birth date opens the survey, and danger typed there counts."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Literal

from sqlmodel import Session

from fhir_bridge.vocabulary import Language
from survey_agent.clinic.core import audit
from survey_agent.clinic.core.context import Clinic
from survey_agent.clinic.core.transcripts import SurveyAccess, add_device, issue_access
from survey_agent.clinic.intake import turns
from survey_agent.clinic.intake.admission import Ticket
from survey_agent.clinic.intake.degraded_mode import run_with_timeout
from survey_agent.clinic.intake.reading import LONGEST_SCREENED
from survey_agent.clinic.intake.recovery import DangerWatch
from survey_agent.clinic.intake.starting import begin_survey, new_access, new_survey
from survey_agent.clinic.invitations.issuing import invitable_surveys
from survey_agent.clinic.invitations.progress import (
    MOST_GUESSES,
    Progress,
    read_progress,
    signed_id,
)
from survey_agent.content import page_wording
from survey_agent.conversation.events import Reply
from survey_agent.conversation.updates import Notice, SignedIn, Update
from survey_agent.interview.errors import ReplyError
from survey_agent.interview.long_texts import shortened
from survey_agent.interview.replies import LONGEST_TEXT, clean_reply
from survey_agent.interview.screening import screen
from survey_agent.language.values.dates import date_spellings, read_date
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.state.identity import subject
from survey_agent.store.tables.invitations import InvitationDetour


@dataclass(frozen=True)
class Attempt:
    token: str
    text: str
    language: Language
    for_another: bool = False
    address: str = ""


@dataclass(frozen=True)
class Refusal:
    """A forged link looks like one that has expired or was revoked."""

    cause: Literal["no_date", "wrong_date", "closed", "locked", "finished"]
    guesses_left: int = 0
    language: str | None = None
    """The survey's, where the link is admitted to be a real one."""


def look_at(clinic: Clinic, token: str) -> Progress | Refusal:
    """It changes nothing, so a mail scanner may do it."""
    with clinic.database.read() as session:
        return _if_open(clinic, read_progress(clinic, session, signed_id(clinic, token)))


async def open_invitation(clinic: Clinic, attempt: Attempt) -> tuple[SurveyAccess, State] | Refusal:
    """Whoever tells of a symptom is never refused: a survey of their own reads it."""
    reply = shortened(clean_reply("", [], attempt.text), LONGEST_SCREENED)
    nobody = SurveyAccess("", "", address=attempt.address, language=attempt.language)
    watch = DangerWatch(clinic, nobody, clinic.readers, reply)
    return await watch.over(partial(_open, clinic, attempt, reply))


async def _open(
    clinic: Clinic, attempt: Attempt, reply: Reply
) -> tuple[SurveyAccess, State] | Refusal:
    read = partial(_tells_of_symptom, clinic, reply.text, attempt.language)
    has_symptom = await Ticket(attempt.address).read(read, reply)
    admitted = await run_with_timeout(_admit, clinic, attempt, has_symptom)
    if isinstance(admitted, Refusal):
        return admitted
    access = replace(admitted, address=attempt.address)
    state = await turns.read(clinic, access)
    if has_symptom:
        with suppress(ReplyError):  # It was screened before it was found not to fit.
            state = await turns.answer(clinic, access, reply.replace(step_id=state.step.id))
    return access, state


def _tells_of_symptom(clinic: Clinic, text: str, language: Language) -> bool:
    if not any(map(str.isalpha, text)):  # Here "39" is an age, and "17/10" half a date.
        return False
    screening = screen(clinic.catalog, clinic.readers, text, language)
    return screening.urgency != "routine" or bool(screening.signs)


def _admit(clinic: Clinic, attempt: Attempt, has_symptom: bool) -> SurveyAccess | Refusal:
    dates = _dates_in(clinic, attempt)
    with clinic.database.write() as session:
        progress = read_progress(clinic, session, signed_id(clinic, attempt.token), lock=True)
        proven = _if_open(clinic, progress)
        if isinstance(proven, Progress):
            proven = _if_born_on(clinic, session, proven, dates)
        if isinstance(proven, Progress):
            return _let_in(clinic, session, proven, attempt)
        return _detour(clinic, session, progress, attempt) if has_symptom else proven


def _if_open(clinic: Clinic, progress: Progress | None) -> Progress | Refusal:
    if progress is None or progress.survey.protocol not in invitable_surveys(clinic):
        return Refusal("closed")
    if progress.link_works:
        return progress
    stage = progress.stage
    if stage in ("finished", "locked"):
        return Refusal(stage, language=progress.language)
    return Refusal("closed")


def _dates_in(clinic: Clinic, attempt: Attempt) -> set[date]:
    """In English 03/04 is either date, and nobody should lose a guess to that."""
    today = clinic.now().date()
    for spelling in date_spellings(clinic.readers.intents.book, attempt.text[:LONGEST_TEXT]):
        days = [
            read_date(spelling, attempt.language, today=today, month_first=month_first)
            for month_first in (False, True)
        ]
        if dates := {day.date for day in days if day}:
            return dates
    return set()


def _if_born_on(
    clinic: Clinic, session: Session, progress: Progress, dates: set[date]
) -> Progress | Refusal:
    invitation = progress.invitation
    if not dates:
        return Refusal("no_date")
    if progress.patient.birth_date in dates:
        return progress
    invitation.wrong_guesses += 1
    audit.record(clinic, session, "refusal", progress.id, "invitation: wrong birth date")
    left = MOST_GUESSES - invitation.wrong_guesses
    return Refusal("wrong_date" if left else "locked", left)


def _let_in(clinic: Clinic, session: Session, progress: Progress, attempt: Attempt) -> SurveyAccess:
    invitation, survey = progress.invitation, progress.survey
    invitation.wrong_guesses = 0
    audit.record(clinic, session, "access", survey.id, "invitation opened")
    if invitation.opened_at:
        return add_device(clinic, session, survey)
    invitation.opened_at = clinic.now()
    language = clinic.catalog.language_for(survey.protocol, attempt.language)
    access = issue_access(clinic, survey.id)
    # The survey begins today, with today's settings.
    today = new_survey(clinic, session, access, survey.protocol, language)
    survey.sqlmodel_update(today.model_dump(exclude={"person_id", "fhir_patient_id"}))
    begin_survey(clinic, session, survey, _known(clinic, progress, language, attempt.for_another))
    return access


def _known(
    clinic: Clinic, progress: Progress, language: Language, for_another: bool
) -> list[Update]:
    fhir_id, patient = progress.invitation.fhir_patient_id, progress.patient
    known: list[Update] = [
        SignedIn(portal_id=f"Patient/{fhir_id}", fhir_id=fhir_id, by_invitation=True),
        subject("other" if for_another else "self"),
        patient,
    ]
    # Consent comes next, and nothing has said yet what it is for.
    say, title = page_wording(), clinic.catalog.protocols[progress.survey.protocol].title[language]
    whose = [say("invite.whose", language, name=patient.name)] if patient.name else []
    return [*known, Notice(text=" ".join([*whose, say("invite.which", language, title=title)]))]


def _detour(
    clinic: Clinic, session: Session, progress: Progress | None, attempt: Attempt
) -> SurveyAccess:
    """A stranger's survey, which shows nothing of the invited patient."""
    access = new_access(clinic)
    protocol = clinic.catalog.default_protocol.id
    survey = new_survey(clinic, session, access, protocol, attempt.language)
    session.add(survey)
    begin_survey(clinic, session, survey, ())
    if progress:
        session.add(InvitationDetour(survey_id=survey.id, invitation_id=progress.id))
    return access
