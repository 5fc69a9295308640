"""The visit: who answered, what they were asked, and what became of the case."""

from typing import Annotated, Any, Literal

from pydantic import Field

from fhir_bridge.profile.fields import Amount, AnyCase, Coding, Part, Time, Words

Urgency = Literal["emergency", "urgent", "routine", "self_care"]
QuestionType = Literal[
    "choice",
    "open-choice",
    "string",
    "text",
    "url",
    "date",
    "dateTime",
    "time",
    "quantity",
    "decimal",
    "integer",
    "boolean",
    "display",
]


class Carer(Part):
    name: Words | None = None
    relationship: Words | None = None
    email: Words | None = None
    phone: Words | None = None


class AnswerOption(Part):
    id: Words
    label: Words
    code: Coding | None = None


class Question(Part):
    id: Words
    text: Words | None = None
    code: Coding | None = None
    type: QuestionType = "string"
    repeats: bool = False
    """It takes several answers at once."""
    per_item: bool = False
    """It is asked once for each item of a list, as a dose is for each medicine."""
    options: tuple[AnswerOption, ...] = ()


class Questionnaire(Part):
    """The same for every patient, so it must hold nobody's words."""

    id: Words
    version: Words | None = None
    """By default, a hash of the content."""
    title: Words | None = None
    questions: tuple[Question, ...] = ()

    def __hash__(self) -> int:
        """It is a cache's key, and hashing every question would take milliseconds."""
        return hash((self.id, self.version, len(self.questions)))


class Exchange(Part):
    id: Words
    """The question's id in the visit's questionnaire."""
    question: Words
    answer: Words
    """As the patient saw or typed it."""
    about: Words | None = None
    """The item that a `per_item` question was about."""
    selected: tuple[Words, ...] = ()
    """The ids of the options that were chosen."""
    value: Words | None = None
    """What was typed: for a date, YYYY-MM-DD, and for a number, its digits."""
    unit: Words | None = None
    """The value's unit, in UCUM."""


class Score(Part):
    id: Words
    label: Words
    code: Coding | None = None
    value: Annotated[Amount, Field(allow_inf_nan=False)] | None = None
    """None if an answer that it needs is missing."""
    at_least: Annotated[Amount, Field(allow_inf_nan=False)] | None = None
    """In that case, what the other answers come to."""
    band: AnswerOption | None = None


class Observation(Part):
    """An answer that is also a record of its own."""

    id: Words
    label: Words
    code: Coding | None = None
    type: QuestionType = "string"
    selected: tuple[AnswerOption, ...] = ()
    value: Words | None = None
    unit: Words | None = None


class FormResponse(Part):
    """The answers to a Questionnaire that someone else published."""

    questionnaire: Words
    """Its canonical URL."""
    items: tuple[dict[str, Any], ...] = ()
    """As `QuestionnaireResponse.item` holds them."""
    title: Words | None = None
    outline: tuple[dict[str, Any], ...] = ()
    """As `Questionnaire.item` holds them. It is written for an EHR that lacks the form."""


class Alert(Part):
    id: Words
    time: Time
    reasons: tuple[Words, ...] = ()
    words: tuple[Words, ...] = ()
    phone: Words | None = None
    location: Words | None = None
    urgency: Annotated[Urgency, AnyCase] = "emergency"
    """Lower once a clinician has decided so."""
    raised_as: Annotated[Literal["emergency", "urgent"], AnyCase] = "emergency"
    """`urgent` for an alert that let its survey go on."""
    acknowledged_at: Time | None = None
    corrected_at: Time | None = None
    closed_at: Time | None = None


class Referral(Part):
    number: Words
    time: Time


class Visit(Part):
    id: Words | None = None
    time: Time | None = None
    finished: bool = True
    urgency: Annotated[Urgency, AnyCase] | None = None
    reasons: tuple[Words, ...] = ()
    consent: bool | None = None
    model: Words | None = None
    carer: Carer | None = None
    questionnaire: Questionnaire | None = None
    answers: tuple[Exchange, ...] = ()
    form: FormResponse | None = None
    """It makes the QuestionnaireResponse, in place of `questionnaire` and `answers`."""
    scores: tuple[Score, ...] = ()
    observations: tuple[Observation, ...] = ()
    content_versions: tuple[Words, ...] = ()
    """Of the questions and rules that it ran on. There are several if they changed meanwhile."""
    clinic: Words | None = None
    note: str | None = None
    alerts: tuple[Alert, ...] = ()
    referral: Referral | None = None
    decided_urgency: Annotated[Urgency, AnyCase] | None = None
    decided_by: Words | None = None
    decided_at: Time | None = None
    decision_reason: Words | None = None
    closed_at: Time | None = None
    revised: bool = False
    """This is the whole visit as it now stands.

    What an earlier delivery of it said, and this one does not, is withdrawn from the EHR.
    """
