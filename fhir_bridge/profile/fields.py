"""Field types that read ordinary variations alike: letter case, blanks, a decimal comma."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from functools import cache
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    StringConstraints,
    model_validator,
)
from pydantic.alias_generators import to_camel

from fhir_bridge.vocabulary import languages
from fhir_bridge.vocabulary.packs import KnownLanguage, pick_language

_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _printable(value: Any) -> Any:
    """FHIR allows no control character but tabs and line ends, and a server may refuse the record
    for one.
    """
    if isinstance(value, list | tuple):
        return [_printable(item) for item in value]
    return _CONTROL.sub(" ", value) if isinstance(value, str) else value


def _decimal(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("write a number")
    return value.replace(",", ".") if isinstance(value, str) else value


def _language(value: Any) -> Any:
    return pick_language(str(value), languages()) or value


def _iso_date(value: Any) -> Any:
    """Left to itself, pydantic would read the year 1980 as a timestamp."""
    if isinstance(value, date) or (
        isinstance(value, str) and re.fullmatch(r"\s*\d{4}-\d\d-\d\d\s*", value)
    ):
        return value.strip() if isinstance(value, str) else value
    raise ValueError("write the date as YYYY-MM-DD")


def _iso_time(value: Any) -> Any:
    """Left to itself, pydantic would read 20260401 as seconds since 1970."""
    if isinstance(value, datetime) or (isinstance(value, str) and re.match(r"\d{4}-", value)):
        return value
    raise ValueError("write the time as 2026-04-01T09:30:00-03:00")


def _on_earth(time: datetime) -> datetime:
    if abs(time.utcoffset() or timedelta()) > timedelta(hours=14):
        raise ValueError("no time zone is more than 14 hours from UTC")
    return time


def _is_blank(value: Any) -> bool:
    """Some programs write an empty object as an empty list."""
    return value is None or value == [] or (isinstance(value, str) and not value.strip())


def squeezed(name: Any) -> str:
    return str(name).strip().lower().replace("_", "")


@cache
def _spellings(names: tuple[str, ...]) -> dict[str, str]:
    return {squeezed(name): name for name in names}


def given_fields(fields: Any, names: Iterable[str]) -> Any:
    """Without blanks, and with these names in any letter case: "Allergies" must not pass for an
    unknown field.
    """
    if not isinstance(fields, dict):
        return fields
    spellings = _spellings(tuple(names))
    given: dict[str, Any] = {}
    for spelled, value in fields.items():
        if not _is_blank(kept := _printable(value)):
            name = spellings.get(squeezed(spelled)) or _printable(spelled)
            if name in given and given[name] != kept:
                raise ValueError(f"{name} is given twice")
            given[name] = kept
    return given


AnyCase = BeforeValidator(_lower)
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Amount = Annotated[float, BeforeValidator(_decimal)]
Day = Annotated[date, BeforeValidator(_iso_date)]
Uri = Annotated[Words, StringConstraints(pattern=r"^\S+$")]
Country = Annotated[Words, StringConstraints(pattern=r"^[A-Za-z]{2}$", to_upper=True)]
LanguageTag = Annotated[KnownLanguage, BeforeValidator(_language)]
Time = Annotated[AwareDatetime, BeforeValidator(_iso_time), AfterValidator(_on_earth)]


class Part(BaseModel):
    model_config = ConfigDict(
        alias_generator=to_camel, validate_by_name=True, coerce_numbers_to_str=True, frozen=True
    )

    @model_validator(mode="before")
    @classmethod
    def _blank_means_absent(cls, fields: Any) -> Any:
        return given_fields(fields, _field_names(cls))


@cache
def _field_names(part: type[Part]) -> tuple[str, ...]:
    return tuple(field.alias or name for name, field in part.model_fields.items())


class Coding(Part):
    system: Uri
    code: Annotated[Words, StringConstraints(pattern=r"^\S+( \S+)*$")]
    display: Words | None = None
