"""Reads what a story says in passing: illnesses, operations, medicines, allergies and family."""

from collections import defaultdict
from collections.abc import Callable
from itertools import takewhile

from fhir_bridge.terminology.matcher import tokens
from survey_agent.language.cues import Cue, StoryCue
from survey_agent.language.signs.proximity import Span, gap
from survey_agent.language.story.durations import Duration
from survey_agent.language.story.items import Item, Layout
from survey_agent.language.story.remarks import is_filler

DoseReader = Callable[[str], str | None]
_BLOOD_RELATIVES = frozenset({"mother", "father", "child", "sibling", "grandparent", "relative"})
_DATE_WITHIN = 4
_LONGEST_DOSE = 10
_LONGEST_EPISODE = 4
"""In clauses."""
_LONGEST_REASON = 5
_LONGEST_REACTION = 10
_OLD_DAYS = 365


def describe_history(layout: Layout, durations: list[Duration], read_dose: DoseReader) -> None:
    _mark_earlier_illness(layout)
    dates: dict[int, list[Span]] = defaultdict(list)
    for span in (*(duration.span for duration in durations), *_dates(layout)):
        dates[layout.text.clause_at[span[0]]].append(span)
    for item in layout.items:
        if item.status == "absent":
            continue
        if item.kind == "procedure":
            _mark_planned(layout, item)
        if item.kind in ("condition", "procedure") and not item.planned:
            _add_date(layout, item, dates[layout.text.clause_at[item.span[0]]])
        elif item.kind == "medication":
            _add_dose(layout, item, read_dose)
            _add_reason(layout, item)
            _mark_lapsed(layout, item)
        elif item.kind == "allergy":
            _add_reaction(layout, item)


def mark_chief(layout: Layout) -> None:
    """An old trouble that is named beside a new one is not the reason for the visit."""
    symptoms = [item for item in layout.items if item.is_current_symptom]
    if any(item.is_any(["injury"]) for item in symptoms):  # Its swelling is no second complaint.
        symptoms = [item for item in symptoms if item.concept != "swelling_or_lump"]
    new = [item for item in symptoms if not _is_background(layout, item)]
    for item in new if any(map(layout.is_complaint, new)) else symptoms:
        item.is_chief = True


def mark_family_history(layout: Layout) -> None:
    """A carer also writes "my mother has diabetes", so this needs more than a relative."""
    text = layout.text
    ill = {item.whose for item in layout.items if item.is_current_symptom}
    writer_is_ill = None in ill and Cue.SELF in text.by_tag
    cued = {layout.sentence(hit.start) for hit in text.asides.get(StoryCue.IN_FAMILY, ())}
    owners: dict[Span, set[str | None]] = defaultdict(set)
    for item in layout.items:
        owners[item.span].add(item.whose)
    for item in layout.items:
        if item.kind == "condition" and item.whose in _BLOOD_RELATIVES - ill:
            is_shared = len(owners[item.span]) > 1
            item.in_family = writer_is_ill or is_shared or layout.sentence(item.span[0]) in cued


def _mark_earlier_illness(layout: Layout) -> None:
    """In "when I had covid I could not breathe", all of it is past, though worth a question."""
    text = layout.text
    for cue in text.asides.get(StoryCue.PAST_EPISODE, ()):
        named = (item for item in layout.in_clause(cue.start) if item.kind == "condition")
        if not any(cue.start <= item.span[0] <= cue.end + 1 for item in named):
            continue
        number = text.clause_at[cue.start]
        for clause in text.clauses[number : number + _LONGEST_EPISODE]:
            start = max(clause.start, cue.start)
            is_new = start == clause.start != cue.start and clause.joined_by in (None, Cue.BUT)
            is_back = text.has({Cue.RECENT, Cue.AGAIN, Cue.ONGOING}, start, clause.end)
            if is_new or is_back or start == clause.end:
                break
            for item in layout.in_clause(start):
                if item.status == "present" and item.span[0] >= start and item.kind != "allergy":
                    item.status = "past"
                    item.is_stated = item.kind != "symptom"


def _is_trigger(layout: Layout, item: Item) -> bool:
    """Such as the cough and the sneeze of "it hurts when I cough or sneeze"."""
    text = layout.text
    start = item.span[0]
    if text.clause(start).joined_by == Cue.OR and start == text.clause(start).start:
        start -= 2
    return text.has_aside({StoryCue.WHEN}, start - 2, start)


def _is_background(layout: Layout, item: Item) -> bool:
    text = layout.text
    clause = text.clause(item.span[0])
    start = max(clause.start, item.span[0] - 2 * _DATE_WITHIN)
    end = min(clause.end, item.span[1] + 2 * _DATE_WITHIN)
    has_changed = {StoryCue.NOW, StoryCue.TODAY, StoryCue.GETTING_WORSE}
    if item.course in ("worse", "worse_fast") or text.has_aside(has_changed, start, end):
        return False
    is_treated = text.has_aside({StoryCue.TAKES}, start, end) and any(
        other.reason and item.words in other.reason for other in layout.in_clause(item.span[0])
    )
    is_old = (item.onset_days or 0) >= _OLD_DAYS
    is_usual = text.has_aside({StoryCue.BACKGROUND}, start, end)
    return is_old or is_treated or is_usual or _is_trigger(layout, item)


def _dates(layout: Layout) -> list[Span]:
    return [(hit.start, hit.end) for hit in layout.text.asides.get(StoryCue.DATE, ())]


def _add_date(layout: Layout, item: Item, dates: list[Span]) -> None:
    near = [span for span in dates if 0 <= gap(span, item.span) <= _DATE_WITHIN]
    if not near:
        return
    span = min(near, key=lambda span: (gap(span, item.span), span[0] - span[1]))
    rivals = [other for other in layout.in_clause(item.span[0]) if gap(other.span, item.span) >= 0]
    if all(gap(span, other.span) > gap(span, item.span) for other in rivals):
        years = [word.text for word in layout.text.words[slice(*span)] if "<year>" in word.keys]
        item.since = years[0] if years else layout.text.quote(*span)
        item.detail_spans.append(span)


def _mark_planned(layout: Layout, item: Item) -> None:
    clause = layout.text.clause(item.span[0])
    start = max(clause.start, item.span[0] - 2 * _DATE_WITHIN)
    end = min(clause.end, item.span[1] + 2 * _DATE_WITHIN)
    cues = [
        (place, place + 1)
        for place in range(start, end)
        if layout.text.has_aside({StoryCue.PLANNED}, place, place + 1)
    ]
    if cues and item.status != "past":
        item.planned = True
        item.details = layout.text.quote(
            min(cues[0][0], item.span[0]), max(cues[-1][1], item.span[1])
        )
        item.detail_spans += cues


def _mark_lapsed(layout: Layout, item: Item) -> None:
    text = layout.text
    clause = text.clause(item.span[0])
    if item.status != "present" or text.has_aside({StoryCue.RUNNING_OUT}, clause.start, clause.end):
        return
    for hit in text.asides.get(StoryCue.RAN_OUT, ()):
        between = range(min(hit.end, item.span[1]), max(hit.start, item.span[0]))
        is_beside = all(is_filler(text, place) for place in between)
        if clause.start <= hit.start < clause.end and is_beside:
            item.status, item.lapsed = "past", True
            item.details = text.quote(min(hit.start, item.span[0]), max(hit.end, item.span[1]))
            item.detail_spans.append((hit.start, hit.end))


def _add_dose(layout: Layout, item: Item, read_dose: DoseReader) -> None:
    text = layout.text
    start, end = _around_medicine(layout, item)
    if (start, end) == item.span:
        return
    item.dose = read_dose(text.quote(start, end))
    dose_words = {token[0] for token in tokens(item.dose or "")}
    item.detail_spans += [
        (place, place + 1) for place in range(start, end) if text.tokens[place][0] in dose_words
    ]


def _around_medicine(layout: Layout, item: Item) -> Span:
    """From a "took" before it, up to the next thing that could own a number."""
    text = layout.text
    clause = text.clause(item.span[0])
    others = [other.span for other in layout.in_clause(item.span[0])]
    others += [span for span, _ in layout.parse.temperatures]
    start, end = item.span

    def is_free(place: int) -> bool:
        is_taken = any(first <= place < last for first, last in others)
        return not is_taken and not text.has({Cue.MEASURE, Cue.AGE}, place, place + 1)

    for place in takewhile(is_free, range(start - 1, max(clause.start, start - 5) - 1, -1)):
        if text.has_aside({StoryCue.TAKES}, place, place + 1):
            start = place + 1
            break
    for place in takewhile(is_free, range(end, min(clause.end, end + _LONGEST_DOSE))):
        if text.has_aside({StoryCue.TAKEN_FOR}, place, place + 1):
            break
        end = place + 1
    return start, end


def _add_reason(layout: Layout, item: Item) -> None:
    text = layout.text
    after = max(end for _, end in (item.span, *item.detail_spans))
    end = text.clause(after - 1).end
    if after < end and text.has_aside({StoryCue.TAKEN_FOR}, after, after + 1):
        span = (after + 1, end)
    elif after < end <= after + _LONGEST_REASON and text.has_aside(
        {StoryCue.TAKEN_AGAINST}, end - 1, end
    ):
        span = (after, end)
    else:
        return
    times = {StoryCue.DAY_UNIT, StoryCue.WEEK_UNIT, StoryCue.MONTH_UNIT, StoryCue.YEAR_UNIT}
    places = range(*span)
    is_empty = all(is_filler(text, place) for place in places)
    if len(places) <= _LONGEST_REASON and not is_empty and not text.has_aside(times, *span):
        item.reason = text.quote(*span)
        item.detail_spans.append((after, end))


def _add_reaction(layout: Layout, item: Item) -> None:
    """Symptoms after "gives me" or in brackets are what the allergen does, not today's."""
    text = layout.text
    number = text.clause_at[item.span[1] - 1]
    start = item.span[1]
    if start == text.clauses[number].end and number + 1 < len(text.clauses):
        number += 1
        start = text.clauses[number].start
    is_aside = start > item.span[1] and text.clauses[number].joined_by in ("(", "-", "–", "—")
    is_cued = text.has_aside({StoryCue.REACTS}, start, min(start + 3, text.clauses[number].end))
    if not (is_aside or is_cued):
        return
    end = text.clauses[number].end
    for clause in text.clauses[number + 1 : number + 3]:
        if clause.joined_by != Cue.AND or text.has({Cue.SELF, Cue.VERB}, clause.start, clause.end):
            break
        end = clause.end
    places = range(start, min(end, start + _LONGEST_REACTION))
    if text.has_aside({StoryCue.NOW, StoryCue.TODAY}, start, end):
        return
    symptoms = {symptom for place in places for symptom in layout.symptoms_in_clause(place)}
    symptoms = {symptom for symptom in symptoms if symptom.span[0] in places}
    if not symptoms:
        return
    first = next(
        (place for place in places if not text.has_aside({StoryCue.REACTS}, place, place + 1)),
        start,
    )
    item.reaction = text.quote(min(first, *(symptom.span[0] for symptom in symptoms)), places.stop)
    item.detail_spans.append((start, places.stop))
    for symptom in symptoms:
        symptom.status = "past"
        symptom.is_stated = False
