"""A survey's steps.

Each has its own address, so the browser's Back shows the question before it.
"""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from pydantic import BaseModel

from survey_agent.clinic.core.transcripts import SurveyAccess
from survey_agent.clinic.intake import turns
from survey_agent.content import pick_language
from survey_agent.conversation.events import Reply
from survey_agent.conversation.steps import Draft, Status, Step
from survey_agent.interview.errors import ReplyError, StaleError
from survey_agent.interview.replies import clean_reply
from survey_agent.interview.retractions import changeable
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.steps.rewording import step_as_now_read
from survey_agent.web.middleware.protection import admit_reply
from survey_agent.web.pages import TheClinic, render, see_other
from survey_agent.web.patient.cookies import TheKey, enter, to_current
from survey_agent.web.patient.presenters import step_page, survey_frame

router = APIRouter(prefix="/s/{survey_id}")

_TEMPLATES: dict[Status, str] = {
    "active": "question",
    "emergency": "emergency",
    "handed_off": "conversation",
    "completed": "ending",
    "declined": "ending",
}


class _AnswerForm(BaseModel):
    selected: list[str] = []
    text: str = ""
    change: bool = False
    """Only a page that was opened in order to change an answer says so; a stale tab does not."""
    shown: list[str] = []
    kept: list[str] = []
    """A browser sends only the ticked items, so the others are told from those that were shown."""
    dropped: list[str] = []
    has_second: bool = False
    second_text: str = ""

    def reply_to(self, step_id: str) -> Reply:
        return clean_reply(
            step_id,
            self.selected,
            self.text.replace("\r\n", "\n"),
            dropped={*self.dropped, *self.shown} - set(self.kept),
            second_text=self.second_text if self.has_second else None,
        )


@router.get("")
async def resume(request: Request, clinic: TheClinic, key: TheKey) -> Response:
    state = await turns.read(clinic, key, wait=False)
    return _thinking_page(request, key, state) if state.needs_step else to_current(key, state)


@router.post("/help")
async def call_for_help(clinic: TheClinic, key: TheKey) -> Response:
    return to_current(key, await turns.call_for_help(clinic, key))


@router.post("/person")
async def talk_to_person(clinic: TheClinic, key: TheKey) -> Response:
    return to_current(key, await turns.act(clinic, key, "talk_to_person"))


@router.post("/language")
async def switch_language(
    request: Request, clinic: TheClinic, key: TheKey, language: Annotated[str, Form()] = ""
) -> Response:
    chosen = pick_language(language, clinic.catalog.service.languages)
    return enter(
        request,
        key,
        await (turns.switch_language(clinic, key, chosen) if chosen else turns.read(clinic, key)),
    )


@router.get("/{step_id}")
async def show(request: Request, clinic: TheClinic, key: TheKey, step_id: str) -> Response:
    state = await turns.read(clinic, key, wait=False)
    if state.needs_step:
        return _thinking_page(request, key, state)
    if step_id == state.step.id:
        return _page(request, key, state, state.step, state.step.draft)
    if state.step.status == "active" and (earlier := changeable(state, step_id)):
        return _page(request, key, state, step_as_now_read(state, earlier), earlier.event.reply)
    return to_current(key, state)


@router.post("/{step_id}")
async def answer(
    request: Request,
    clinic: TheClinic,
    key: TheKey,
    step_id: str,
    form: Annotated[_AnswerForm, Form()],
) -> Response:
    reply, change = form.reply_to(step_id), form.change
    take = turns.change if change else turns.answer
    try:
        return to_current(key, await take(clinic, *await admit_reply(request, key, reply)))
    except ReplyError as error:
        state = await turns.read(clinic, key)
        if isinstance(error, StaleError):
            return _page(request, key, state, state.step, None, error=error, unsaved=reply.text)
        earlier = changeable(state, step_id) if change else None
        step = step_as_now_read(state, earlier) if earlier else state.step
        return _page(request, key, state, step, reply, error=error)


@router.post("/{step_id}/back")
async def back(clinic: TheClinic, key: TheKey, step_id: str) -> Response:
    try:
        return to_current(key, await turns.back(clinic, key, step_id))
    except StaleError:
        return see_other(f"/s/{key.id}")


def _template(step: Step) -> str:
    if step.follows is not None:
        return _TEMPLATES["active"]
    was_lowered = (
        step.status == "emergency" and step.outcome and step.outcome.urgency != "emergency"
    )
    return _TEMPLATES["completed" if was_lowered else step.status]


def _thinking_page(request: Request, key: SurveyAccess, state: State) -> Response:
    """For a reload in the middle of a turn, which must not leave the patient without help."""
    frame = survey_frame(key.id, state)
    return render(request, "patient/thinking.html", state.opening.language, **frame)


def _page(
    request: Request,
    key: SurveyAccess,
    state: State,
    step: Step,
    reply: Reply | Draft | None,
    *,
    error: ReplyError | None = None,
    unsaved: str = "",
) -> Response:
    return render(
        request,
        f"patient/{_template(step)}.html",
        state.opening.language,
        status=200 if error is None else 409 if isinstance(error, StaleError) else 422,
        error=error,
        unsaved=unsaved,
        **survey_frame(key.id, state),
        **step_page(state, step, reply, wants_to_write="write" in request.query_params),
    )
