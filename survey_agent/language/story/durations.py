"""Finds the phrases that say how long ago something began."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from fhir_bridge.terminology.matcher import fold
from survey_agent.language.cues import Cue, StoryCue
from survey_agent.language.signs.proximity import Span
from survey_agent.language.story.items import Layout
from survey_agent.language.tokenized import Hit, TokenizedText
from survey_agent.language.values.dates import days_since_weekday

_UNIT_DAYS = {
    StoryCue.MINUTE_UNIT: 1 / 1440,
    StoryCue.HOUR_UNIT: 1 / 24,
    StoryCue.DAY_UNIT: 1.0,
    StoryCue.WEEK_UNIT: 7.0,
    StoryCue.MONTH_UNIT: 30.0,
    StoryCue.YEAR_UNIT: 365.0,
}
_NAMED_DAYS = {
    StoryCue.DAY_BEFORE: 2.0,
    StoryCue.LAST_WEEK: 7.0,
    StoryCue.YESTERDAY: 1.0,
    StoryCue.LAST_NIGHT: 0.5,
    StoryCue.TODAY: 0.0,
}
_OTHER_TIMES = {
    *(StoryCue.NOW, StoryCue.LATER, StoryCue.CHANGED),
    *(StoryCue.GETTING_WORSE, StoryCue.WORSE_FAST),
}
_ROUGH = {
    *(StoryCue.A_FEW, StoryCue.ROUGHLY, StoryCue.AND_A_HALF),
    *(StoryCue.LAST_WEEK, StoryCue.LAST_NIGHT),
}
_A_FEW = 3.0
_LONGEST_LEAD = 4
_LONGEST_FOR_A_LONE_ONSET = 25


class Duration(NamedTuple):
    span: Span
    days: float


def durations(text: TokenizedText) -> list[Duration]:
    found: list[Duration] = []
    for duration in sorted((*_counted(text), *_named(text)), key=_longest_first):
        if not found or found[-1].span[1] <= duration.span[0]:
            found.append(duration)
    return found


def weekdays(layout: Layout, today: date | None) -> list[Duration]:
    """Such as "since Sunday", which says nothing unless today is known."""
    text = layout.text
    hits = [
        *text.asides.get(StoryCue.SINCE_WEEKDAY, ()),
        *(hit for hit in text.asides.get(StoryCue.ON_WEEKDAY, ()) if _dates_a_start(layout, hit)),
    ]
    found: list[Duration] = []
    for hit in sorted(hits, key=lambda hit: (hit.start, -hit.end)):
        if today is None or (found and hit.start < found[-1].span[1]):
            continue
        words = text.words[hit.start : hit.end]
        days = next(filter(None, (days_since_weekday(fold(w.text), today) for w in words)), None)
        if days and not _is_something_else(text, hit.start, hit.end):
            found.append(Duration((hit.start, hit.end), days))
    return found


def lone_onset(layout: Layout, times: list[Duration]) -> Duration | None:
    """When a complaint that we cannot name began, if a short text can mean nothing else by it."""
    text = layout.text
    if len(times) != 1 or layout.items or layout.length > _LONGEST_FOR_A_LONE_ONSET:
        return None
    start, end = times[0].span
    has_another_time = text.has_aside(_OTHER_TIMES, 0, len(text.words))
    clause = text.clause(start)
    stands_alone = (clause.start, clause.end) == (start, end)
    is_only_clause = sum(each.start < each.end for each in text.clauses) == 1
    is_onset = stands_alone or (is_only_clause and is_running(text, (start, end)))
    return times[0] if is_onset and not has_another_time else None


def rough_words(text: TokenizedText, span: Span) -> str | None:
    """The phrase, if its days are only a guess: "for weeks", "2-3 days", "over a month"."""
    numbers = sum(word.number is not None for word in text.words[slice(*span)])
    is_plural = text.has_aside({StoryCue.PLURAL_UNIT}, *span) and not numbers
    return text.quote(*span) if numbers > 1 or is_plural or text.has_aside(_ROUGH, *span) else None


def is_running(text: TokenizedText, span: Span) -> bool:
    """Whether a word such as "since" or "for" says that something has gone on all this time."""
    cues = {StoryCue.TIME_BEFORE, StoryCue.SINCE_WEEKDAY}
    return text.has_aside(cues, span[0], span[0] + 1)


def _dates_a_start(layout: Layout, hit: Hit) -> bool:
    clause = layout.text.clause(hit.start)
    is_event = any(item.is_any(layout.words.events) for item in layout.in_clause(hit.start))
    return is_event or layout.text.has_aside({StoryCue.BEGAN}, clause.start, clause.end)


def _longest_first(duration: Duration) -> tuple[int, int]:
    return duration.span[0], -duration.span[1]


def _named(text: TokenizedText) -> Iterator[Duration]:
    for cue, days in _NAMED_DAYS.items():
        for hit in text.asides.get(cue, ()):
            yield Duration((_lead_start(text, hit.start), hit.end), days)


def _counted(text: TokenizedText) -> Iterator[Duration]:
    for cue, unit_days in _UNIT_DAYS.items():
        for unit in text.asides.get(cue, ()):
            count, (start, end) = _count(text, unit)
            lead = _lead_start(text, start)
            has_mark_after = text.has_aside({StoryCue.TIME_AFTER}, end - 1, end + 1)
            if count is None and lead == start and not has_mark_after:
                continue
            if not _is_something_else(text, lead, end):
                while text.has_aside({StoryCue.AND_A_HALF}, end, end + 1):
                    end += 1
                end += text.has_aside({StoryCue.TIME_AFTER}, end, end + 1)
                if count is None:
                    is_plural = text.has_aside({StoryCue.PLURAL_UNIT}, unit.start, unit.end)
                    count = _A_FEW if is_plural else 1
                yield Duration((lead, end), round(count * unit_days, 3))


def _count(text: TokenizedText, unit: Hit) -> tuple[float | None, Span]:
    """How many of the unit there are, and the words that say so."""
    clause = text.clause(unit.start)
    before = unit.start - 1
    if before >= clause.start:
        if text.has_aside({StoryCue.HALF}, before, unit.start):
            return 0.5, (_start_of(text, StoryCue.HALF, before), unit.end)
        if text.has_aside({StoryCue.A_FEW}, before, unit.start):
            return _A_FEW, (_start_of(text, StoryCue.A_FEW, before), unit.end)
        word = text.words[before]
        if word.number is not None and "<year>" not in word.keys:
            return word.number, (_range_start(text, before), unit.end)
    # Russian puts a rough number last: "дня три".
    if unit.end < clause.end and not text.words[unit.start].text.isascii():
        word = text.words[unit.end]
        if word.number is not None and (word.text.isalpha() or unit.end + 1 == clause.end):
            return word.number, (unit.start, unit.end + 1)
    return None, (unit.start, unit.end)


def _range_start(text: TokenizedText, last: int) -> int:
    """Where "2-3" or "two or three" begins."""
    has_word = text.has_aside({StoryCue.UP_TO}, last - 1, last)
    first = last - 1 - has_word
    if first < 0 or text.words[first].number is None:
        return last
    return first if has_word or "-" in text.quote(first, last + 1) else last


def _start_of(text: TokenizedText, cue: StoryCue, place: int) -> int:
    while place and text.has_aside({cue}, place - 1, place):
        place -= 1
    return place


def _lead_start(text: TokenizedText, start: int) -> int:
    """Where words such as "for about" begin."""
    limit = max(text.clause(start).start, start - _LONGEST_LEAD)
    while start > limit and text.has_aside({StoryCue.TIME_BEFORE}, start - 1, start):
        start -= 1
    return start


def _is_something_else(text: TokenizedText, start: int, end: int) -> bool:
    """Such as an age, "every 2 hours" or "a 9 hour flight"."""
    clause = text.clause(start)
    return (
        text.has({Cue.AGE}, start, end)
        or text.has_aside({StoryCue.NO_ONSET_BEFORE}, max(start - 1, clause.start), start + 1)
        or text.has_aside({StoryCue.NO_ONSET_AFTER}, end, min(end + 1, clause.end))
    )
