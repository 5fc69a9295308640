"""Gives symptoms their onset, severity and course.

A filled detail closes its question, so one that could belong elsewhere is left out.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import TypeVar

from survey_agent.language.cues import Cue, StoryCue
from survey_agent.language.signs.proximity import Span, gap
from survey_agent.language.story.durations import Duration, is_running, rough_words
from survey_agent.language.story.items import Course, Item, Layout, Severity
from survey_agent.language.story.remarks import is_filler

T = TypeVar("T")
_SEVERITIES: dict[StoryCue, Severity] = {
    StoryCue.GRADE_MILD: "mild",
    StoryCue.GRADE_MODERATE: "moderate",
    StoryCue.GRADE_SEVERE: "severe",
}
_COURSES: dict[StoryCue, Course] = {
    StoryCue.WORSE_FAST: "worse_fast",
    StoryCue.GETTING_WORSE: "worse",
    StoryCue.GETTING_BETTER: "better",
    StoryCue.UNCHANGED: "same",
    StoryCue.COMES_AND_GOES: "comes_and_goes",
}
_SHORT_STORY = 25
"""In words."""
_GRADE_WITHIN = 3
_MODERATE_FROM = 4
_SEVERE_FROM = 7


def describe_symptoms(layout: Layout, durations: list[Duration]) -> None:
    onsets = [duration for duration in durations if not layout.is_about_history(duration.span[0])]
    courses = list(_cued(layout, _COURSES))
    grades = [*_cued(layout, _SEVERITIES), *_scores(layout)]
    described = {place for span, _ in (*onsets, *courses, *grades) for place in range(*span)}

    claims: list[tuple[Item, Span, float]] = []
    for span, days in onsets:
        if not _dates_a_change(layout, span):
            items = _timed_by(layout, span, described, is_only=len(onsets) == 1)
            claims += [(item, span, days) for item in items if _is_in_one_clause(layout, item)]
    for item, days in _agreed(claims):
        item.onset_days = days
        item.onset_words = rough_words(layout.text, item.detail_spans[-1])

    for item, course in _agreed(
        [(item, span, value) for span, value in courses for item in _of(layout, span, described)]
    ):
        item.course = course

    for item, severity in _agreed(
        [(item, span, value) for span, value in grades for item in _graded(layout, span, described)]
    ):
        item.severity = severity


def _agreed(claims: list[tuple[Item, Span, T]]) -> Iterator[tuple[Item, T]]:
    """The items for which every phrase says the same. Those phrases count as read."""
    by_item: dict[Item, list[tuple[Span, T]]] = defaultdict(list)
    for item, span, value in claims:
        by_item[item].append((span, value))
    for item, phrases in by_item.items():
        if len({value for _, value in phrases}) == 1:
            item.detail_spans += [span for span, _ in phrases]
            yield item, phrases[0][1]


def _cued(layout: Layout, values: dict[StoryCue, T]) -> Iterator[tuple[Span, T]]:
    """The longest phrase wins, so "not too bad" is not also "bad"."""
    text = layout.text
    hits = [(hit, value) for cue, value in values.items() for hit in text.asides.get(cue, ())]
    end = 0
    for hit, value in sorted(hits, key=lambda pair: (pair[0].start, -pair[0].end)):
        if hit.start < end:
            continue
        end = hit.end
        clause = text.clause(hit.start)
        is_denied = not text.negative_words.isdisjoint(
            range(max(clause.start, hit.start - 2), hit.start)
        )
        is_conditional = text.has_aside(
            {StoryCue.WHEN, StoryCue.ON_CONDITION, StoryCue.DEPENDS}, end, min(end + 1, clause.end)
        )
        is_of_another = text.has({Cue.ONE_THING}, hit.start, hit.end)
        if not (is_denied or is_conditional or is_of_another):
            yield (hit.start, hit.end), value


def _scores(layout: Layout) -> Iterator[tuple[Span, Severity]]:
    for hit in layout.text.asides.get(StoryCue.OUT_OF_TEN, ()):
        numbers = [word.number for word in layout.text.words[hit.start : hit.end] if word.number]
        score = min(numbers, default=0)
        is_date = layout.text.has({Cue.UNIT}, hit.end, hit.end + 1) or layout.text.has_aside(
            {StoryCue.TIME_BEFORE}, hit.start - 1, hit.start
        )
        if max(numbers, default=0) != 10 or len(numbers) < 2 or is_date:
            continue
        yield (hit.start, hit.end), severity_of_score(score)


def severity_of_score(score: float) -> Severity:
    """On a scale of 0 to 10."""
    if score >= _SEVERE_FROM:
        return "severe"
    return "moderate" if score >= _MODERATE_FROM else "mild"


def _is_in_one_clause(layout: Layout, item: Item) -> bool:
    """In "a hernia for years, but today it is stuck", the years are not those of the sign."""
    start, end = item.quoted
    return layout.text.clause_at[start] == layout.text.clause_at[end - 1]


def _dates_a_change(layout: Layout, span: Span) -> bool:
    """Such as "worse since yesterday" or "I am here today", which do not say when it began."""
    text = layout.text
    clause = text.clause(span[0])
    changes = {StoryCue.GETTING_WORSE, StoryCue.GETTING_BETTER, StoryCue.CHANGED}
    if text.has_aside({StoryCue.TODAY}, *span) and not is_running(text, span):
        has_begun = text.has_aside({StoryCue.BEGAN}, clause.start, clause.end)
        if not has_begun and text.has_aside({*changes, StoryCue.VISITS}, clause.start, clause.end):
            return True
    return text.has_aside(changes, max(clause.start, span[0] - 2), min(clause.end, span[1] + 3))


def _timed_by(layout: Layout, span: Span, described: set[int], *, is_only: bool) -> list[Item]:
    own = _of(layout, span, described)
    if not own and is_only and layout.length <= _SHORT_STORY:
        own = _carried_on(layout, span, described)
    sentence = layout.sentence(span[0])
    is_event = any(item.is_any(layout.words.events) for item in own)
    if is_event or not (own and is_only and layout.length <= _SHORT_STORY):
        return own
    # "Cough and fever for three days", but not "cough for a week, and now fever".
    text = layout.text
    others = layout.symptoms_in_sentence(sentence) or [
        item for item in layout.items if layout.is_complaint(item)
    ]
    shared = []
    for item in others:
        clause = text.clause(item.span[0])
        start = min(clause.start, span[1])
        has_own_time = text.has_aside(
            {StoryCue.NOW, StoryCue.LATER, StoryCue.BACKGROUND}, start, clause.end
        )
        is_reading = any(word.text[0].isdigit() for word in text.words[slice(*item.span)])
        comes_before = item.span[0] < span[0] < min(symptom.span[0] for symptom in own)
        is_apart = has_own_time or is_reading or comes_before or clause.joined_by == Cue.BUT
        if item.whose == own[0].whose and not is_apart:
            shared.append(item)
    return list(dict.fromkeys([*own, *shared]))


def _carried_on(layout: Layout, span: Span, described: set[int]) -> list[Item]:
    """In "red eye and sticky since yesterday", one unknown word does not part them."""
    text = layout.text
    clause = text.clause(span[0])
    if clause.joined_by != Cue.AND or layout.in_clause(span[0]) or not is_running(text, span):
        return []
    others = [place for place in range(clause.start, clause.end) if place not in described]
    before = text.clauses[text.clause_at[span[0]] - 1]
    return layout.symptoms_in_clause(before.start) if len(others) == 1 else []


def _of(layout: Layout, span: Span, described: set[int]) -> list[Item]:
    """The symptoms of a phrase's clause or, if that says nothing else, of the nearest before."""
    text = layout.text
    if own := layout.symptoms_in_clause(span[0]):
        return own
    number = text.clause_at[span[0]]
    neighbours = range(number, max(number - 4, -1), -1) if number else range(2)
    for clause in (text.clauses[n] for n in neighbours if n < len(text.clauses)):
        if clause.start == clause.end:
            continue
        if symptoms := layout.symptoms_in_clause(clause.start):
            return symptoms
        places = range(clause.start, clause.end)
        is_denial = any(item.status == "absent" for item in layout.in_clause(clause.start))
        if is_denial or not all(p in described or is_filler(text, p) for p in places):
            break
    return []


def _graded(layout: Layout, span: Span, described: set[int]) -> list[Item]:
    """A grade belongs to the nearest symptom only."""
    symptoms = _of(layout, span, described)
    if not symptoms:
        return []
    nearest = min(symptoms, key=lambda item: gap(item.span, span))
    text = layout.text
    if text.clause_at[nearest.span[0]] == text.clause_at[span[0]]:
        between = range(min(nearest.span[1], span[1]), max(nearest.span[0], span[0]))
        if len(between) > _GRADE_WITHIN or not all(
            place in described or is_filler(text, place) for place in between
        ):
            return []
    return [item for item in symptoms if gap(item.span, nearest.span) < 0]
