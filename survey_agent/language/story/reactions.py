"""Tells what a medicine or a food once did from what is wrong today."""

from collections.abc import Iterator
from dataclasses import replace

from fhir_bridge.vocabulary import concepts
from survey_agent.language.cues import Cue, StoryCue
from survey_agent.language.signs.proximity import Span
from survey_agent.language.story.durations import Duration
from survey_agent.language.story.items import Item, Layout

_LONGEST_REACTION = 14
_LEAD_WITHIN = 4
_OLD_DAYS = 60
_BRINGS_BACK = frozenset({Cue.RECENT, Cue.AGAIN, Cue.ONGOING})


def with_old_reactions(layout: Layout, times: list[Duration], *, is_story: bool) -> list[Item]:
    """In "sore throat. Penicillin gave me a rash", the medicine is an allergy and the rash is past.

    With no date the symptoms are inferred, so one that would be dangerous today is asked about.
    """
    text = layout.text
    items = list(layout.items)
    for substance in _substances(layout):
        start, end = _what_follows(layout, substance.span)
        symptoms = [
            item
            for item in layout.items
            if item.kind == "symptom"
            and item.status != "absent"
            and substance.span[0] <= item.span[0] < end
        ]
        cues = [p for p in range(start, end) if text.has_aside({StoryCue.REACTED}, p, p + 1)]
        if not symptoms or not cues or cues[0] - start > _LEAD_WITHIN:
            continue
        if not _is_old(layout, substance, symptoms, times, end, is_story=is_story):
            continue
        first = min((item.quoted[0] for item in symptoms if item.quoted[0] >= start), default=start)
        allergy = replace(substance, kind="allergy", status="present")
        allergy.reaction = text.quote(first, end)
        allergy.detail_spans = [(text.clause(substance.span[0]).start, end)]
        for symptom in symptoms:
            symptom.status = "past"
            symptom.is_stated = text.has({Cue.LONG_AGO}, start, end)
        items = [*(item for item in items if item is not substance), allergy]
    return items


def _substances(layout: Layout) -> Iterator[Item]:
    """A food is no item until something says that it is an allergen."""
    yield from (item for item in layout.items if item.kind == "medication")
    taken = {item.span[0] for item in layout.items}
    for hit in layout.text.hits:
        concept = concepts().get(hit.tag)
        if concept and concept.kind == "allergy" and hit.start not in taken:
            span, whose = (hit.start, hit.end), layout.parse.whose[hit.start]
            yield Item(hit.tag, "allergy", layout.text.quote(*span), "present", whose, span, span)


def _what_follows(layout: Layout, substance: Span) -> Span:
    """The rest of its clause, and the symptoms that "and" adds to it."""
    text = layout.text
    start = substance[1]
    number = text.clause_at[start - 1]
    end = text.clauses[number].end
    for clause in text.clauses[number + 1 : number + 3]:
        is_statement = text.has({Cue.SELF, Cue.VERB}, clause.start, clause.end)
        goes_on = clause.joined_by == Cue.AND and not is_statement
        is_effect = end == start and text.has_aside(
            {StoryCue.REACTED}, clause.start, clause.start + 2
        )
        if clause.joined_by is None or not (goes_on or is_effect):
            break
        end = clause.end
    return start, min(end, start + _LONGEST_REACTION)


def _is_old(
    layout: Layout,
    substance: Item,
    symptoms: list[Item],
    times: list[Duration],
    end: int,
    *,
    is_story: bool,
) -> bool:
    text = layout.text
    start = text.clause(substance.span[0]).start
    is_recent = any(start <= time.span[0] < end and time.days < _OLD_DAYS for time in times)
    if is_recent or text.has(_BRINGS_BACK, start, len(text.words)):
        return False
    is_dated = text.has({Cue.LONG_AGO}, start, end)
    current = (item for item in layout.items if item.is_current_symptom)
    if not is_dated and any(item.is_any(layout.words.critical) for item in current):
        return False
    if text.has({Cue.CANNOT}, start, substance.span[0]):
        return True
    if not any(symptom.is_any(layout.words.reactions) for symptom in symptoms):
        return False
    if is_dated or text.has_aside({StoryCue.PAST_EPISODE}, start, end):
        return True
    # With no date, it is old only beside another trouble, and if nothing says that it is taken.
    others = [item for item in layout.items if item not in symptoms]
    if is_story:
        has_another = any(map(layout.is_complaint, others))
    else:
        has_another = any(item.kind == "condition" for item in others)
    is_taken = text.has_aside({StoryCue.TAKES, StoryCue.BEGAN}, 0, len(text.words))
    return has_another and not is_taken and not substance.reason
