"""Guards every request: headers, the rate limit, cross-site posts and unexpected failures."""

import logging
import re
from dataclasses import replace
from functools import cache
from urllib.parse import urlsplit

import limits
from fastapi import HTTPException, Request
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from survey_agent.clinic.core.transcripts import SurveyAccess, was_issued
from survey_agent.clinic.intake.admission import SHORT_TEXT
from survey_agent.clinic.intake.degraded_mode import log_briefly, run_with_timeout
from survey_agent.clinic.intake.reading import LONGEST_SCREENED
from survey_agent.clinic.intake.turn_limits import may_be_in_danger
from survey_agent.conversation.events import Reply
from survey_agent.interview.long_texts import shortened
from survey_agent.store.database import UNAVAILABLE
from survey_agent.web.addresses import mounted, own_path
from survey_agent.web.pages import browser_language, client_address, clinic_of
from survey_agent.web.problems import RETRY_SOON, problem

log = logging.getLogger(__name__)

LARGEST_BODY = 128 * 1024
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors {ancestors}"
_HEADERS = {"Referrer-Policy": "same-origin", "X-Content-Type-Options": "nosniff"}
# By the first part of the path.
_STATIC = ("static", "logo", "theme.css")
_EMBEDDABLE = ("", "s", "portal", "resume", "begin", "invite")
_WITHIN_A_SURVEY = re.compile(r"/(s|api/surveys)/[0-9a-f]{32}(/|$)")
_RATE_IN_AN_EMERGENCY = "60/minute"
_STATUS_SECONDS = 1
_CHARACTERS_FOR_A_REQUEST = 100
_parse_rate = cache(limits.parse)


class Protection:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        request = Request(scope)
        is_static = _area(request) in _STATIC
        started = False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers["Cache-Control"] = "no-cache" if is_static else "no-store"
                if "Location" in headers:
                    headers["Location"] = mounted(request, headers["Location"])
                headers.setdefault("Content-Security-Policy", _policy(request))
            await send(message)

        try:
            if not is_static and own_path(request) != "/healthz":
                await _admit(request)
            await self.app(scope, receive, send_with_headers)
        except HTTPException as refusal:
            response = problem(request, refusal.status_code, headers=refusal.headers)
            await response(scope, receive, send_with_headers)
        except Exception as error:
            # Left to the server, the log would hold the exception's message.
            log_briefly(log, "A request failed", error)
            status, headers = (503, RETRY_SOON) if isinstance(error, UNAVAILABLE) else (500, None)
            if not started:
                await problem(request, status, headers=headers)(scope, receive, send_with_headers)


def _area(request: Request) -> str:
    return own_path(request).removeprefix("/").partition("/")[0]


def _policy(request: Request) -> str:
    origins = clinic_of(request).settings.embed_origins if _area(request) in _EMBEDDABLE else ()
    return _POLICY.format(ancestors=" ".join(origins) or "'none'")


async def admit_to_survey(request: Request, survey_id: str, token: str) -> SurveyAccess:
    """Past the rate limit, a survey has a small allowance of its own for an emergency."""
    clinic, refusal = clinic_of(request), getattr(request.state, "refusal", None)
    access = SurveyAccess(
        survey_id,
        token,
        emergency_only=refusal is not None,
        address=client_address(request),
        language=browser_language(request),
    )
    if refusal is None:
        return access
    try:
        in_danger = await run_with_timeout(
            may_be_in_danger, clinic, access, seconds=_STATUS_SECONDS
        )
    except UNAVAILABLE:  # An outage brings a flood of retries, and the card needs no database.
        return access
    is_unknown = in_danger is None and not was_issued(clinic, access)
    if is_unknown or (not in_danger and request.method != "POST"):
        raise refusal
    await _count(request, _RATE_IN_AN_EMERGENCY, survey_id)
    return access


async def admit_reply(
    request: Request, access: SurveyAccess, reply: Reply
) -> tuple[SurveyAccess, Reply]:
    """A text that had to be cut short is read for danger alone."""
    admitted = await within_text_budget(request, reply)
    return access if admitted is reply else replace(access, emergency_only=True), admitted


async def within_text_budget(request: Request, reply: Reply) -> Reply:
    """Past its address's budget for long texts, only the two ends of one are kept."""
    rate = clinic_of(request).settings.rate_limit
    if rate == "off" or reply.characters <= SHORT_TEXT:
        return reply
    requests = _parse_rate(rate)
    characters = max(requests.amount * _CHARACTERS_FOR_A_REQUEST, LONGEST_SCREENED)
    budget = f"{characters} per {requests.get_expiry()} seconds"
    try:
        await _count(request, budget, "text", min(reply.characters, characters))
    except HTTPException as refusal:
        request.state.refusal = refusal
        return shortened(reply, SHORT_TEXT)
    return reply


async def _count(request: Request, rate: str, allowance: str, cost: int = 1) -> None:
    client = f"{allowance} {client_address(request)}"
    limit = _parse_rate(rate)
    if not await request.app.state.rate_limiter.admits(client, limit, cost):
        raise HTTPException(429, headers={"Retry-After": str(limit.get_expiry())})


def _allowance(request: Request) -> str:
    """Which count a request goes to.

    Type-ahead must not use up a waiting room's requests, nor the waiting room those that show
    staff an alert.
    """
    area = _area(request)
    return area if area in ("suggest", "staff") else "requests"


async def _admit(request: Request) -> None:
    if (rate := clinic_of(request).settings.rate_limit) != "off":
        try:
            await _count(request, rate, _allowance(request))
        except HTTPException as refusal:
            if not _WITHIN_A_SURVEY.match(own_path(request)):
                raise
            request.state.refusal = refusal
    # Starlette limits a body as it arrives, but its refusal of a declared length would lack the
    # emergency number.
    length = request.headers.get("content-length", "")
    if length.isdecimal() and int(length) > LARGEST_BODY:
        raise HTTPException(413)
    # Pages rely on cookies, which a browser would also send for a form on someone else's site. The
    # API does not.
    is_form = request.method == "POST" and not own_path(request).startswith("/api/")
    if is_form and _is_cross_site(request):
        raise HTTPException(403)


def _is_cross_site(request: Request) -> bool:
    if site := request.headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("origin")
    return origin is not None and urlsplit(origin).netloc != request.headers.get("host")
