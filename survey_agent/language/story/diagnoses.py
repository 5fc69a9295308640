"""Finds the illnesses and medicines that a text names without saying that anyone has them."""

from survey_agent.language.cues import Cue, StoryCue
from survey_agent.language.story.items import Item
from survey_agent.language.tokenized import TokenizedText


def without_false_diagnoses(text: TokenizedText, items: list[Item], kept: list[str]) -> list[Item]:
    """A "flu jab" is no flu, and "being tested for lupus" is a doubt. `kept` ones stay."""
    remaining = []
    for item in items:
        if item.kind == "condition" and item.status != "absent" and not item.is_any(kept):
            if _is_beside(text, item, StoryCue.NOT_THE_ILLNESS):
                continue
            if _is_beside(text, item, StoryCue.RULES_OUT):
                item.status = "absent"
            elif _is_beside(text, item, StoryCue.UNDIAGNOSED):
                item.status = "uncertain"
        remaining.append(item)
    return remaining


def without_wishes(text: TokenizedText, items: list[Item], asked_for: list[str]) -> list[Item]:
    """Whoever asks "do I need antibiotics?" takes none. The words are passed on."""
    return [
        item
        for item in items
        if not (item.kind == "medication" and item.is_any(asked_for))
        or text.has_aside({StoryCue.OWN}, item.span[0] - 1, item.span[0])
        or not _is_beside(text, item, StoryCue.ASKS_FOR)
    ]


def _is_beside(text: TokenizedText, item: Item, cue: StoryCue) -> bool:
    """Whether the cue leads up to the item, or follows it and is about nothing further."""
    start, end = item.span
    clause = text.clause(start)
    for hit in text.asides.get(cue, ()):
        if not clause.start <= hit.start < clause.end:
            continue
        between = range(hit.end, start)
        leads = hit.end <= start and all(text.has({Cue.FILLER}, p, p + 1) for p in between)
        is_last = hit.end == clause.end or cue == StoryCue.NOT_THE_ILLNESS
        if leads or (start < hit.start <= end and is_last):
            return True
    return False
