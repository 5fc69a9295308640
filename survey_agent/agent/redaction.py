"""Hides who the patient is in what they typed, and leaves their readings, recent dates and symptoms
readable.
"""

import re
from collections.abc import Callable
from datetime import date
from functools import partial

from fhir_bridge.profile.names import name_words
from fhir_bridge.terminology.matcher import normalize
from fhir_bridge.vocabulary import concepts, from_concepts
from fhir_bridge.vocabulary.packs import packs, pattern_of
from survey_agent.conversation.facts import Value
from survey_agent.language.values.dates import read_date
from survey_agent.protocol.state.fold import State

HIDDEN = "[hidden]"

# Contacts go by their shape, so that a phone number is hidden even before we have asked for one.
_EMAIL = re.compile(r"[^\s@]{1,64}@[^\s@]+")
_LONG_NUMBER = re.compile(r"\+?\d(?:[\s().‐‑–—-]{0,3}\d){7,}")
_READINGS = re.compile(r"(?:\d\d\d?\.\d[\s–—-]*)+")
_DIGIT = re.compile(r"\d")
_PRIVATE_USE = 0xF0000
_WORD = re.compile(r"[^\W_]+")


def redactor(state: State) -> Callable[[str], str]:
    names, births = set[str](), set[str]()
    # Every one that was given, even if since changed or not yet confirmed.
    for answer in state.all_answers:
        check = answer.event.check
        offered = (*answer.filled, *((*check.if_yes, *check.if_no) if check else ()))
        values = [
            fact
            for fact in offered
            if isinstance(fact, Value) and fact.name in dict(answer.step.fills)
        ]
        if answer.step.expects == "name":
            names |= {
                word for value in values for word in normalize(value.words).split() if len(word) > 1
            }
        elif answer.step.expects == "birth_date":
            births |= {str(value.value) for value in values}
    # And those that the portal or the EHR gave, which no answer holds.
    for name in (state.roles.text("name"), state.roles.text("subject_name")):
        names |= {word for word in normalize(name or "").split() if len(word) > 1}
    if state.roles.birth_date:
        births.add(str(state.roles.birth_date))
    return partial(_redact, names - name_words("name_joiners"), births, state.opening.started_on)


def _redact(names: set[str], births: set[str], today: date, text: str) -> str:
    if not text:
        return text
    kept: list[str] = []

    def on_date(found: re.Match[str]) -> str:
        readings = (
            read_date(found[0], "en", today=today, month_first=order) for order in (False, True)
        )
        if not (days := [reading.date for reading in readings if reading]):
            return found[0]
        # A date from the last two years says when something began, unless it is the baby's
        # birthday.
        if any(day.isoformat() in births or day.year < today.year - 1 for day in days):
            return HIDDEN
        kept.append(found[0])  # Set aside, or it would pass for a phone number.
        return chr(_PRIVATE_USE + len(kept) - 1)

    for pattern in _dates() if _DIGIT.search(text) else ():
        text = pattern.sub(on_date, text)
    text = _LONG_NUMBER.sub(
        lambda found: found[0] if _READINGS.fullmatch(found[0]) else HIDDEN, text
    )
    text = _without_names(names, _EMAIL.sub(HIDDEN, text) if "@" in text else text)
    return text.translate(dict(enumerate(kept, _PRIVATE_USE))) if kept else text


@from_concepts
def _dates() -> list[re.Pattern[str]]:
    of, month = pattern_of("of"), r"[^\W\d_]{3,12}"
    gap = rf"(?:\w{{0,2}} {of} |{pattern_of('ordinal')}?[\s./,-]{{0,3}})"
    between = rf"(?:[./-] ?| {of} | )"
    return [
        re.compile(rf"(?<![\d/])\d{{1,4}}{gap}{month}?(?=[\W\d]){gap}\d{{1,4}}(?!\d)"),
        re.compile(rf"(?<![\d/])\d{{1,4}}{between}\d\d?{between}\d{{1,4}}(?![\d/])|\b\d{{8}}\b"),
        re.compile(rf"\b{month}\.? \d\d?(?!x)\w{{0,2}},? \d{{2,4}}\b"),  # "4x" is a dose.
    ]


def _without_names(names: set[str], text: str) -> str:
    folded = {word: normalize(word) for word in _WORD.findall(text)}
    # Every form of a name begins as the name does, and most texts hold none.
    if {name[:2] for name in names}.isdisjoint(word[:2] for word in folded.values()):
        return text
    joiners = name_words("name_joiners")
    words = [word for word in _WORD.finditer(text) if folded[word[0]] not in joiners]
    named = [_is_form_of(names, folded[word[0]], is_title=word[0].istitle()) for word in words]
    for index in reversed(range(len(words))):
        # Dores and Nagy are names, and also "pains" and "great": they are hidden only beside
        # another name.
        beside_name = any(
            named[other] for other in (index - 1, index + 1) if 0 <= other < len(words)
        )
        if named[index] and (beside_name or not _is_clinical(folded[words[index][0]])):
            text = text[: words[index].start()] + HIDDEN + text[words[index].end() :]
    return text


def _is_form_of(names: set[str], folded: str, *, is_title: bool) -> bool:
    """Russian and Hungarian inflect names: Оли, Ильдара, Évának, Kisné."""
    # An ending may replace a final vowel. In lower case that would catch too many ordinary words,
    # except in a language with its own alphabet.
    vowels = "".join(each.case_endings for each in packs() if is_title or each.own_alphabet)
    shortest = 3 if is_title else 5
    roots = (
        root for name in names if len(name) >= shortest and len(root := name.rstrip(vowels)) > 1
    )
    return folded in names or any(
        folded.startswith(root) and len(folded) <= len(root) + 5 for root in roots
    )


def _is_clinical(word: str) -> bool:
    return not _clinical_words().isdisjoint((word, word.removesuffix("s"), word.removesuffix("es")))


@from_concepts
def _clinical_words() -> set[str]:
    names = (
        name
        for each in concepts().values()
        if each.kind == "symptom"
        for by in each.names.values()
        for name in by
    )
    return set(normalize(" ".join(names)).split())
