"""The JSON API."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import JSONResponse
from fastapi.security import HTTPBearer
from fastapi.security.base import SecurityBase

from fhir_bridge import convert
from survey_agent.clinic.core.transcripts import SurveyAccess
from survey_agent.clinic.ehr.questionnaires import with_questions
from survey_agent.clinic.intake import turns
from survey_agent.content import pick_language
from survey_agent.interview.errors import StaleError
from survey_agent.interview.replies import clean_reply
from survey_agent.protocol.steps.hand_over import shown_step
from survey_agent.web.api.schemas import (
    AnswerIn,
    BackIn,
    NewSurvey,
    StartedSurvey,
    SurveyOut,
    survey_document,
)
from survey_agent.web.middleware.protection import admit_reply, admit_to_survey
from survey_agent.web.pages import TheClinic, client_address, clinic_of

router = APIRouter(prefix="/api/surveys")

_STALE = {"description": "That step is no longer open. Read the survey again."}
_UNFINISHED = {"description": "The survey is neither `completed` nor an `emergency`."}


class _FhirResponse(JSONResponse):
    media_type = "application/fhir+json"


class _Key(SecurityBase):
    """It calls the bearer scheme itself, since FastAPI is slow to solve nested dependencies."""

    def __init__(self) -> None:
        self._bearer = HTTPBearer()
        self.model, self.scheme_name = self._bearer.model, self._bearer.scheme_name

    async def __call__(self, request: Request, survey_id: str) -> SurveyAccess:
        bearer = await self._bearer(request)
        assert bearer
        return await admit_to_survey(request, survey_id, bearer.credentials)


TheKey = Annotated[SurveyAccess, Depends(_Key())]


@router.post("", status_code=201)
async def start_survey(request: Request, clinic: TheClinic, body: NewSurvey) -> StartedSurvey:
    languages, protocols = clinic.catalog.service.languages, clinic.catalog.protocols
    if (language := pick_language(body.language, languages)) is None:
        raise HTTPException(422, f"language: use one of {', '.join(languages)}")
    if (protocol := body.survey or clinic.catalog.default_protocol.id) not in protocols:
        raise HTTPException(422, f"survey: use one of {', '.join(protocols)}")
    key, state = await turns.start(clinic, protocol, language, address=client_address(request))
    return StartedSurvey(**dict(survey_document(key.id, state.step)), token=key.token)


@router.get("/{survey_id}")
async def read_survey(clinic: TheClinic, key: TheKey) -> SurveyOut:
    return survey_document(key.id, shown_step(await turns.read(clinic, key)))


@router.post("/{survey_id}/answers", responses={409: _STALE})
async def answer(request: Request, key: TheKey, body: AnswerIn) -> SurveyOut:
    reply = clean_reply(
        body.step_id or "",
        body.selected or [],
        body.text,
        dropped=body.dropped or (),
        second_text=body.second_text,
    )
    try:
        state = await turns.answer(clinic_of(request), *await admit_reply(request, key, reply))
    except StaleError:
        if body.step_id:
            raise
        raise HTTPException(422, "stepId: Field required") from None
    return survey_document(key.id, shown_step(state))


@router.post("/{survey_id}/back", responses={409: _STALE})
async def back(clinic: TheClinic, key: TheKey, body: BackIn) -> SurveyOut:
    return survey_document(key.id, shown_step(await turns.back(clinic, key, body.step_id)))


@router.get("/{survey_id}/fhir", response_class=_FhirResponse, responses={409: _UNFINISHED})
def reported_records(clinic: TheClinic, key: TheKey) -> dict[str, Any]:
    """A FHIR R4 Bundle of what this survey reported."""
    profile = with_questions(clinic, turns.reported_profile(clinic, key))
    return convert(profile)
