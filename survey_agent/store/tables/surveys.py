"""A survey, its transcript, and what follows from it."""

from datetime import date, datetime

from sqlalchemy import JSON, ColumnElement, Text
from sqlmodel import Field, SQLModel, col

_LONGEST_COMPLAINT = 200


class Survey(SQLModel, table=True):
    id: str = Field(primary_key=True)
    token_hash: str
    protocol: str
    language: str
    country: str
    ai_offered: bool
    content_versions: str = ""
    """Those that it ran on until it was finished, with spaces between."""
    started_on: date
    started_at: datetime = Field(index=True)
    updated_at: datetime
    finished_at: datetime | None = None
    thinking_until: datetime | None = None
    """While a model chooses the next step: when another request may stop waiting for it."""
    erased_at: datetime | None = Field(default=None, index=True)
    """Its answers are gone.

    What is left is an open alert, or the dashboard's count of a survey that expired.
    """

    person_id: str = Field(index=True)
    """The patient's id in the profile.

    It is the survey's own until a link, a code or staff say who this is.
    """
    verified: bool = False
    sign_in_key: str | None = Field(default=None, index=True)
    """A keyed hash of the sign-in and the answers that selected the record."""
    fhir_patient_id: str | None = None
    """A Patient that the EHR already held, named by the portal or by staff."""

    # What clinicians have done with it.
    taken_by: int | None = Field(default=None, foreign_key="account.id")
    taken_at: datetime | None = None
    decided_urgency: str | None = None
    closed_at: datetime | None = None
    rating_key: str | None = Field(default=None, index=True)
    """In the link that invites its patient to rate their care."""

    # A cache for lists and charts: the transcript is the truth.
    status: str = "active"
    topic: str = "consent"
    consented: bool = False
    uses_model: bool = False
    urgency_rank: int = 0
    patient_name: str | None = None
    name_key: str | None = Field(default=None, index=True)
    """The name in lower case, without accents or punctuation."""
    carer_key: str | None = Field(default=None, index=True)
    """Likewise, the name of someone who answers for the patient."""
    birth_date: date | None = Field(default=None, index=True)
    age: float | None = None
    """In years. A carer may give it in place of a birth date."""
    cpf: str | None = Field(default=None, index=True)
    phone: str | None = Field(default=None, index=True)
    complaint: str | None = None
    handed_over_at: datetime | None = Field(default=None, index=True)
    """Set while the patient is waiting for a person, or talking to one."""
    listed_from: datetime | None = Field(default=None, index=True)
    source: str | None = Field(default=None, index=True)
    """A keyed hash of the day and the network address of its latest answer."""

    def update(self, **values: object) -> None:
        """Setting a column costs far more than reading it, and a turn changes few of them."""
        for column, value in values.items():
            if getattr(self, column) != value:
                setattr(self, column, value)

    def set_complaint(self, words: str) -> None:
        """The worklist has room for a few lines, and must show when there is more."""
        is_whole = len(words) <= _LONGEST_COMPLAINT
        self.update(complaint=words if is_whole else words[: _LONGEST_COMPLAINT - 1].rstrip() + "…")

    def is_listed(self, now: datetime) -> bool:
        """Once staff can see it they go on seeing it, even if the clock is set back."""
        return self.listed_from is not None and self.listed_from <= max(now, self.updated_at)


def is_listed(now: datetime) -> ColumnElement[bool]:
    """`Survey.is_listed`, for a query."""
    since = col(Survey.listed_from)
    return since.is_not(None) & ((since <= now) | (since <= col(Survey.updated_at)))


class EventRow(SQLModel, table=True):
    """The primary key settles races: of two requests that append to the same transcript,
    one fails.
    """

    __tablename__ = "event"

    survey_id: str = Field(foreign_key="survey.id", primary_key=True)
    sequence: int = Field(primary_key=True)
    version: int
    at: datetime
    body: str = Field(sa_type=Text)


class Alert(SQLModel, table=True):
    """A critical alert. Going back corrects it, and never removes it."""

    id: int | None = Field(default=None, primary_key=True)
    survey_id: str = Field(foreign_key="survey.id", index=True)
    raised_at: datetime
    reasons: list[str] = Field(sa_type=JSON)
    words: list[str] = Field(default_factory=list, sa_type=JSON)
    """What the patient typed, which the transcript stops counting if they take it back."""
    phone: str | None = Field(default=None, index=True)
    location: str | None = Field(default=None, sa_type=Text)
    urgency: str = "emergency"
    """`urgent` for an alert that lets its survey go on."""
    unconfirmed: bool = False
    """The patient was asked whether it is happening now, and did not answer."""
    corrected_at: datetime | None = None
    acknowledged_by: int | None = Field(default=None, foreign_key="account.id")
    acknowledged_at: datetime | None = Field(default=None, index=True)


class Referral(SQLModel, table=True):
    """The patient's request for a clinician."""

    survey_id: str = Field(foreign_key="survey.id", primary_key=True)
    requested_at: datetime
    number: str = Field(unique=True)
    """The order number that the patient is given, and that staff can search for."""
    fhir_id: str | None = None
    """The ServiceRequest's id, once the EHR has accepted it."""


class ModelTurn(SQLModel, table=True):
    """One model's part in one turn. It holds no patient text."""

    __tablename__ = "model_turn"

    id: int | None = Field(default=None, primary_key=True)
    survey_id: str = Field(foreign_key="survey.id", index=True)
    at: datetime
    model: str = Field(index=True)
    prompt_version: str
    requests: int
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    cost_usd: float | None
    latency_ms: int
    guard_failures: list[str] = Field(sa_type=JSON)
    failure: str | None
