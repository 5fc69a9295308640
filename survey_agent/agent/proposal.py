"""The arguments of `present_next_step`. The docstrings of the fields are read by the model."""

from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)
from pydantic.alias_generators import to_camel

from fhir_bridge.profile import AnyCase
from fhir_bridge.vocabulary import Kind
from survey_agent.conversation.facts import Course, Severity, Urgency

TOOL = "present_next_step"
TOOL_DESCRIPTION = "Record what the patient said, and show them the next question."

NoteStatus = Literal["present", "absent", "uncertain", "past", "misread"]
Whose = Literal[
    "patient", "mother", "father", "sibling", "child", "grandparent", "relative", "partner", "other"
]
_OTHER_NAMES = {
    "": None,
    **dict.fromkeys(("self", "me", "user", "own"), "patient"),
    **dict.fromkeys(("brother", "sister"), "sibling"),
    **dict.fromkeys(("son", "daughter"), "child"),
    **dict.fromkeys(("wife", "husband", "spouse"), "partner"),
}


def _or_else(default: object) -> WrapValidator:
    """One malformed argument must not take a raised urgency down with it."""

    def validate(value: Any, handler: ValidatorFunctionWrapHandler) -> Any:
        try:
            return handler(value)
        except ValidationError:
            return default

    return WrapValidator(validate)


def _keep_valid(values: Any, handler: ValidatorFunctionWrapHandler) -> list[Any]:
    valid = []
    for value in values if isinstance(values, list) else [values]:
        try:
            valid += handler([value])
        except ValidationError:
            continue
    return valid


def _person(whose: Any) -> Any:
    return _OTHER_NAMES.get(whose.strip().lower(), whose) if isinstance(whose, str) else whose


def _label(option: Any) -> Any:
    return option.get("label") if isinstance(option, dict) else option


_OR_NONE = _or_else(None)
_VALID_ONES = WrapValidator(_keep_valid)
Words = Annotated[str | None, _OR_NONE]
Flag = Annotated[bool, _or_else(False)]
Names = Annotated[list[str], _VALID_ONES]


class _Arguments(BaseModel):
    model_config = ConfigDict(
        use_attribute_docstrings=True,
        str_strip_whitespace=True,
        alias_generator=to_camel,
        validate_by_name=True,
    )


class ChoiceConfig(_Arguments):
    options: list[Annotated[str, BeforeValidator(_label)]] = []
    multiple: Flag = False


class Note(_Arguments):
    kind: Annotated[Kind, AnyCase, _or_else("symptom")] = "symptom"
    term: Annotated[str, _or_else("")] = ""
    """Its plain English name, never a code."""
    name: Words = None
    """Its name in the patient's language. For a medicine, just as they wrote it."""
    quote: str
    """The patient's exact words, or the button that they pressed."""
    status: Annotated[NoteStatus | None, AnyCase, _or_else("uncertain")] = None
    """misread removes an item that the word lists got wrong."""
    whose: Annotated[Whose | None, BeforeValidator(_person), AnyCase, _or_else("relative")] = None
    details: Words = None
    """Place, character or trigger, in a few of the patient's words."""
    onset_days: Annotated[float | None, Field(ge=0, le=40_000), _OR_NONE] = None
    onset: Words = None
    """With onsetDays, if that is your estimate: their own words for when it began."""
    severity: Annotated[Severity | None, AnyCase, _OR_NONE] = None
    course: Annotated[Course | None, AnyCase, _OR_NONE] = None
    dose: Words = None
    """Only if they gave both how much and when."""
    reaction: Words = None
    answers: Words = None
    """goal=option, or the id of a goal with no options, if the quote answers it. Needs no term."""


class SummarySentence(_Arguments):
    text: str
    answers: Annotated[list[int], _VALID_ONES] = []
    """The numbers of the answers that support it."""


class Proposal(_Arguments):
    notes: Annotated[list[Note], _VALID_ONES] = []
    complaints: Names = []
    """The ids of the fewest protocols that fit why the patient came. Note that reason too."""
    urgency: Annotated[Urgency | None, AnyCase, _OR_NONE] = None
    """Only to raise it."""
    reason: Words = None
    """Required with urgency: why it is raised. Staff read it."""
    considering: Words = None
    """Your working hypotheses, in a few words. Nobody else sees them."""
    acknowledgement: Words = None
    """A kind sentence or two, shown before the next question."""
    question: Words = None
    """With no options it is an open question."""
    choice_config: Annotated[ChoiceConfig | None, _OR_NONE] = None
    covers: Names = []
    """The ids of the goals that the question asks about."""
    ask: Words = None
    """A last resort: a goal's id, to ask it in the clinic's general words."""
    action: Words = None
    done: Flag = False
    """In place of a question: you have nothing more to ask."""
    summary: Annotated[list[SummarySentence], _VALID_ONES] = []
    """With done: the history for the clinician, one sentence an item."""

    @property
    def options(self) -> list[str]:
        return self.choice_config.options if self.choice_config else []
