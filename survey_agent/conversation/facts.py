"""What is known about a patient, and how soon they need care."""

from collections.abc import Iterable
from typing import Literal, Self, get_args

from pydantic import BaseModel, ConfigDict

from fhir_bridge.terminology.matcher import normalize
from fhir_bridge.vocabulary import Kind

Urgency = Literal["self_care", "routine", "urgent", "emergency"]
URGENCIES: tuple[Urgency, ...] = get_args(Urgency)
FactStatus = Literal["present", "absent", "uncertain", "past", "unknown"]
"""`uncertain` is something the patient half remembers; `unknown` is "I do not know" to a direct
question.
"""
Source = Literal["button", "text", "model"]
Immediacy = Literal["not_now", "inferred", "maybe_now", "stated"]
"""Whether a finding is known to be so now.

`inferred` was pieced together from text, so the patient is asked before it gives the emergency
card. `not_now` is their "no" to that question, and `maybe_now` their "I do not know".
"""
Severity = Literal["mild", "moderate", "severe"]
Course = Literal["better", "same", "comes_and_goes", "worse", "worse_fast"]

# The names of values that were read from a patient's own words, whichever question was open.
STATED_AGE = "stated.age"
STATED_TEMPERATURE = "stated.temperature"
STATED_BLOOD_PRESSURE = "stated.blood_pressure"
"""Systolic and diastolic in mmHg, as in "150/95"."""
STATED_PULSE = "stated.pulse"
STATED_OXYGEN = "stated.oxygen"
STATED_GLUCOSE = "stated.glucose"
"""In mg/dL."""
STATED_READINGS: dict[str | None, str] = {
    "temperature": STATED_TEMPERATURE,
    "blood_pressure": STATED_BLOOD_PRESSURE,
    "pulse": STATED_PULSE,
    "oxygen": STATED_OXYGEN,
    "glucose": STATED_GLUCOSE,
}
SPELLING = "spelling:"
"""Starts the name of the value that says which concept a misspelt finding is."""

ASKED_FOR_HELP = "asked_for_help"
CRY_FOR_HELP = "cry_for_help"
"""The concept of a message such as "help!", which does not say what is wrong."""
FEELS_WORSE = "feels_worse"
MODEL_QUESTION = "model:"
"""Starts the name of the answer to a question that a model wrote."""
OWN = "own:"
"""Starts the names of a survey's own answers and scores, so that no shared rule mistakes them."""


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    def replace(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class Finding(Frozen):
    """A symptom, condition, medicine, allergy or procedure."""

    kind: Kind
    words: str
    """The button's label, or the patient's own words."""
    concept: str | None = None
    status: FactStatus = "present"
    whose: str | None = None
    """A relative or `other`. None is the patient."""
    in_family: bool = False
    """Given as family history, so never the patient's, whoever is answering."""
    chief: bool = False
    """A reason for the visit, which brings its own questions."""
    details: str | None = None
    since: str | None = None
    onset_days: float | None = None
    """How long ago a symptom began."""
    onset_words: str | None = None
    """Such as "for weeks". The days are then a guess, which rules use and nobody is shown."""
    severity: Severity | None = None
    course: Course | None = None
    dose: str | None = None
    """How much of a medicine is taken and how often, in the patient's words."""
    lacks_frequency: bool = False
    """The dose is only a strength, so its question is still asked."""
    reason: str | None = None
    """What a medicine is taken for, in the patient's words."""
    reaction: str | None = None
    """What an allergen does, in the patient's words."""
    planned: bool = False
    """An operation that is yet to be done."""
    lapsed: bool = False
    """A medicine that ran out. It is past in the record, and rules still count it."""
    immediacy: Immediacy = "stated"
    source: Source = "button"
    remembered: bool = False
    """Told on an earlier visit."""
    from_ehr: bool = False
    """Read from the EHR for this visit."""
    term: str | None = None
    """Its English name, where a model read it."""
    name: str | None = None
    """What that model called it in the patient's language."""
    complaints: tuple[str, ...] | None = None
    """Those that a model chose for it, beside any that its concept leads to."""

    @property
    def key(self) -> str:
        """The same for two findings about the same thing."""
        thing = self.concept or normalize(self.term or self.words) or self.words
        return f"{self.kind}:{self.whose or ''}:{thing}"

    @property
    def by_model(self) -> bool:
        return self.source == "model" or self.term is not None

    @property
    def title(self) -> str:
        """What the record calls it. A quote such as "both sides" names nothing by itself."""
        if self.term is None:
            return self.words
        is_typed = self.source == "text"
        # A brand name, or a half-remembered illness, must stay as the patient gave it.
        is_doubtful_history = self.kind != "symptom" and self.status == "uncertain"
        if is_typed and (self.kind == "medication" or is_doubtful_history):
            return self.words
        if self.name:
            return self.name
        return self.words if is_typed and self.kind != "symptom" else self.term

    @property
    def is_inferred(self) -> bool:
        """Only a symptom comes and goes, so only that is asked about."""
        return self.kind == "symptom" and self.immediacy == "inferred"

    @property
    def is_hint(self) -> bool:
        """A loose match. It is a reason to ask about danger, and nothing more."""
        return self.is_inferred and self.status == "uncertain" and not self.chief


class Value(Frozen):
    """The answer to one question. A question is closed once it has a value."""

    name: str
    value: float | str
    words: str
    about: str | None = None
    """The complaint or finding that this describes, as a dose describes a medicine."""
    whose: str | None = None
    remembered: bool = False
    label: str | None = None
    """Its question's short name, where a model read it from words that the patient must confirm."""

    @property
    def key(self) -> str:
        return f"{self.whose}:{self.name}" if self.whose else self.name

    @property
    def from_model_question(self) -> bool:
        return self.name.startswith(MODEL_QUESTION)


Fact = Finding | Value


class Remark(Frozen):
    """Words that name no finding. They are passed on to the clinician as they were typed."""

    kind: Literal["worry", "unread"]
    words: str

    @property
    def key(self) -> str:
        return f"remark:{self.words}"


class Outcome(Frozen):
    urgency: Urgency
    reasons: tuple[str, ...] = ()


def highest(urgencies: Iterable[Urgency]) -> Urgency:
    return max(urgencies, key=URGENCIES.index)


def rank_of(urgency: str | None) -> int:
    return next((rank for rank, name in enumerate(URGENCIES, 1) if name == urgency), 0)
