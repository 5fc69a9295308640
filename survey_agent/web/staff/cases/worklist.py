"""The worklist, and the alerts that every other page asks for."""

from typing import Annotated, Literal, get_args
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Request, Response

from survey_agent.clinic.cases.search import opened_search, sealed_search
from survey_agent.clinic.cases.worklist import MOST_COUNTED, View, Wanted, resend_failed, worklist
from survey_agent.clinic.core.model_usage import currently_suspended_models
from survey_agent.clinic.record.wording import age_in_words
from survey_agent.conversation.facts import URGENCIES, Urgency
from survey_agent.web.pages import TheClinic, see_other
from survey_agent.web.staff.console import console, console_language
from survey_agent.web.staff.sign_in import Field, SignedIn

router = APIRouter(prefix="/staff")


@router.get("")
def list_cases(
    request: Request,
    clinic: TheClinic,
    account: SignedIn,
    view: View = "open",
    urgency: Urgency | Literal[""] = "",
    search: str = "",
    page: Annotated[int, Query(ge=1, le=10**6)] = 1,
) -> Response:
    def link(**changed: object) -> str:
        query = {"view": view, "urgency": urgency, "search": search} | changed
        return "/staff?" + urlencode({name: value for name, value in query.items() if value})

    wanted = Wanted(view, urgency or None, opened_search(clinic, search), page)
    language = console_language(request)
    found = worklist(clinic, account, wanted, language)
    counts = {
        name: f"{MOST_COUNTED}+" if n > MOST_COUNTED else n for name, n in found.counts.items()
    }
    return console(
        request,
        account,
        "staff/worklist.html",
        wanted=wanted,
        rows=found.rows,
        forms={name for name, protocol in clinic.catalog.protocols.items() if protocol.is_form},
        titles={
            name: protocol.title[language]
            for name, protocol in clinic.catalog.protocols.items()
            if protocol.kind != "triage"
        },
        failed=found.failed_deliveries,
        age=lambda years: age_in_words(years, language),
        views=[(name, link(view=name), counts.get(name)) for name in get_args(View)],
        levels=[(name, link(urgency=name)) for name in (None, *reversed(URGENCIES))],
        previous=link(page=page - 1) if page > 1 else None,
        following=link(page=page + 1) if found.has_more else None,
        resting=currently_suspended_models(clinic),
    )


@router.post("/search")
def find_cases(clinic: TheClinic, _: SignedIn, q: Field = "") -> Response:
    return see_other("/staff?" + urlencode({"view": "all", "search": sealed_search(clinic, q)}))


@router.post("/deliveries/send-again")
def send_all_again(clinic: TheClinic, _: SignedIn) -> Response:
    resend_failed(clinic)
    return see_other("/staff?view=undelivered")


@router.get("/alerts")
def alerts_alone(request: Request, account: SignedIn) -> Response:
    return console(request, account, "staff/live.html")
