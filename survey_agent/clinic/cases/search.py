"""Reads what staff type into the worklist's search box."""

from base64 import urlsafe_b64encode
from datetime import date
from typing import TYPE_CHECKING

from sqlalchemy import ColumnElement, false, or_, union
from sqlmodel import col, select

from fhir_bridge.terminology.matcher import normalize
from fhir_bridge.vocabulary import Language
from fhir_bridge.vocabulary.packs import words_of
from survey_agent.clinic.core.context import Clinic, NotFoundError
from survey_agent.language.values.contacts import read_cpf, read_phone
from survey_agent.language.values.dates import read_date
from survey_agent.store.tables.surveys import Alert, Referral, Survey

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

_LONGEST = 200


def sealed_search(clinic: Clinic, search: str) -> str:
    """For an address, which a proxy logs and a browser remembers."""
    return _cipher(clinic).encrypt(search[:_LONGEST].encode(errors="replace")).decode()


def opened_search(clinic: Clinic, sealed: str) -> str:
    if not sealed:
        return ""
    from cryptography.fernet import InvalidToken

    try:
        return _cipher(clinic).decrypt(sealed).decode()
    except (InvalidToken, ValueError):
        raise NotFoundError from None


def matches_search(clinic: Clinic, search: str, language: Language) -> ColumnElement[bool]:
    """A name, a number or a date of birth. Of a name with one of the others, both must match."""
    words = "".join(filter(str.isprintable, search)).split()
    name, number = _name_and_number(clinic, words, language)
    if not number:
        # An order number may happen to have no digit.
        return _has_name(name) | _has_order_number(name)
    has_number = _has_number(clinic, number, language)
    return has_number & _has_name(name) if normalize(name) else has_number


def _name_and_number(clinic: Clinic, words: list[str], language: Language) -> tuple[str, str]:
    with_digits = [place for place, word in enumerate(words) if any(map(str.isdecimal, word))]
    if not with_digits:
        return " ".join(words), ""
    start, end = with_digits[0], with_digits[-1] + 1
    is_date = birth_date_in(clinic, " ".join(words[start:end]), language)
    if start and not is_date and birth_date_in(clinic, " ".join(words[start - 1 : end]), language):
        start -= 1  # The month of "May 17, 1980".
    others = [*words[:start], *words[end:]]
    name = [word for word in others if normalize(word) not in words_of("year")]
    return " ".join(name), " ".join(words[start:end])


def _has_name(name: str) -> ColumnElement[bool]:
    """The patient's name, or their carer's, has a word that starts with each of these."""
    words = normalize(name).split()
    if not words:
        return false()
    matches = []
    for column in (col(Survey.name_key), col(Survey.carer_key)):
        starts = [(" " + column).contains(f" {word}", autoescape=True) for word in words]
        # The subquery reads the index alone, and so spares a scan of the table.
        matches.append(column.in_(select(column).where(*starts).correlate(None)))
    return or_(*matches)


def _has_number(clinic: Clinic, number: str, language: Language) -> ColumnElement[bool]:
    matches = [col(Survey.id) == number.lower(), _has_order_number(number)]
    if cpf := read_cpf(number):
        matches.append(col(Survey.cpf) == cpf)
    if phone := read_phone(number, clinic.settings.country):
        given = select(Survey.id).where(Survey.phone == phone).correlate(None)
        left_with_alert = select(Alert.survey_id).where(Alert.phone == phone)
        matches.append(col(Survey.id).in_(union(given, left_with_alert)))
    if birth_date := birth_date_in(clinic, number, language):
        matches.append(col(Survey.birth_date) == birth_date)
    return or_(*matches)


def _has_order_number(number: str) -> ColumnElement[bool]:
    ordered = select(Referral.survey_id).where(col(Referral.number).in_((number, number.upper())))
    return col(Survey.id).in_(ordered)


def birth_date_in(clinic: Clinic, text: str, language: Language) -> date | None:
    month_first = clinic.settings.country == "US"
    day = read_date(text, language, today=clinic.now().date(), month_first=month_first)
    return day.date if day else None


def _cipher(clinic: Clinic) -> "Fernet":
    from cryptography.fernet import Fernet  # Slow to import, and large.

    return Fernet(urlsafe_b64encode(bytes.fromhex(clinic.keyed("search", "key"))))
