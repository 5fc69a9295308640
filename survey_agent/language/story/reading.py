"""Reads a whole story: its items with their details, its readings, and what is left over."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date

from fhir_bridge.vocabulary import Language, lineage
from survey_agent.language.cues import NEGATIONS, Cue
from survey_agent.language.mentions import Parse, Reader
from survey_agent.language.signs.proximity import Span, gap
from survey_agent.language.story.diagnoses import without_false_diagnoses, without_wishes
from survey_agent.language.story.durations import Duration, durations, lone_onset, weekdays
from survey_agent.language.story.feeling import without_false_numbness
from survey_agent.language.story.history import (
    DoseReader,
    describe_history,
    mark_chief,
    mark_family_history,
)
from survey_agent.language.story.immediacy import Immediacy
from survey_agent.language.story.items import Item, Layout
from survey_agent.language.story.reactions import with_old_reactions
from survey_agent.language.story.remarks import Stretch, stretches, unread_words
from survey_agent.language.story.symptoms import describe_symptoms
from survey_agent.language.story.vitals import Vital, vitals
from survey_agent.language.story.worries import is_feared, worries

_LONGEST_FOR_AN_AREA = 20
_DETAILS = ("onset_days", "severity", "course", "since", "dose", "reason", "reaction", "details")


@dataclass(frozen=True)
class Story:
    parse: Parse
    items: list[Item]
    """One for each thing and person."""
    vitals: list[Vital]
    worries: list[Span]
    read: set[int]
    """The words that went into an item or a reading."""
    onset: Duration | None
    """When it all began, in a text that gave no item."""

    def remarks(self, also_read: Iterable[tuple[int, int]] = ()) -> list[Stretch]:
        """`also_read` has the character offsets of what someone else understood."""
        text = self.parse.text
        characters = {offset for start, end in also_read for offset in range(start, end)}
        places = {place for place, token in enumerate(text.tokens) if token.start() in characters}
        return stretches(text, self.read | places, self.worries)


def read_story(
    reader: Reader,
    text: str,
    language: Language,
    read_dose: DoseReader,
    *,
    may_be_history: bool,
    today: date | None = None,
) -> Story:
    parse = reader.parse(text, language, with_hints=True)
    words = reader.story_words
    items = [Item.of(located) for located in parse.found]
    fears = worries(parse.text, items)
    feared = _places(fears)
    items = _without_fears(parse, items, feared, words.kept_when_feared)
    items = without_false_numbness(parse.text, items, words.numb_beside)
    items = without_false_diagnoses(parse.text, items, words.kept_when_feared)
    items = without_wishes(parse.text, items, words.often_asked_for)

    is_short = len(parse.text.words) <= _LONGEST_FOR_AN_AREA
    if is_short and not (items or parse.hinted or may_be_history):
        items = list(_areas(parse, words.areas))

    layout = Layout(parse, words, items)
    times = durations(parse.text)
    immediacy = Immediacy(layout, times, feared)
    for item in items:
        item.is_stated = immediacy.is_stated(item)
    describe_history(layout, times, read_dose)
    items = with_old_reactions(layout, times, is_story=not may_be_history)
    layout = Layout(parse, words, items)
    onsets = sorted([*times, *weekdays(layout, today)])
    describe_symptoms(layout, onsets)
    mark_chief(layout)
    mark_family_history(layout)

    readings = vitals(parse, words)
    spans = [span for item in items for span in (*_own_words(parse, item), *item.detail_spans)]
    spans += [reading.span for reading in readings]
    spans += [span for span, _ in sorted(parse.temperatures, key=lambda pair: pair[1])[-1:]]
    spans += [parse.age[0]] if parse.age else []
    read = _places(spans) | _answers(parse, items)
    read |= _keep_stray_words(layout, read | feared)

    distinct = _without_repeats([*_without_broader(items), *_hints(parse)])
    return Story(parse, distinct, readings, fears, read, lone_onset(layout, onsets))


def _without_fears(
    parse: Parse, items: list[Item], feared: set[int], kept: list[str]
) -> list[Item]:
    remaining = []
    for item in items:
        if not is_feared(parse.text, item, feared):
            remaining.append(item)
        elif item.is_any(kept):
            # Nobody only fears being "30 weeks pregnant".
            clause = parse.text.clause(item.span[0])
            is_dated = parse.text.has({Cue.WEEKS, Cue.MONTHS}, clause.start, clause.end)
            is_doubt = item.status == "present" and not is_dated
            remaining.append(replace(item, status="uncertain") if is_doubt else item)
    return remaining


def _areas(parse: Parse, areas: dict[str, str]) -> Iterator[Item]:
    """A clause about an ear is an ear problem, whatever else it says. Its words are all kept."""
    text = parse.text
    for part, concept in areas.items():
        for hit in text.by_tag.get(part, [])[:1]:
            clause = text.clause(hit.start)
            span, quoted = (hit.start, hit.end), (clause.start, clause.end)
            is_question = clause.end < len(text.words) and text.words[clause.end].text == "?"
            is_denied = text.has(NEGATIONS, *quoted)
            if span != quoted and not (is_question or is_denied):
                whose = parse.whose[hit.start]
                yield Item(concept, "symptom", text.quote(*quoted), "present", whose, span, quoted)


def _hints(parse: Parse) -> list[Item]:
    """A hint is never more than a doubt, and never opens a complaint."""
    return [
        replace(Item.of(located), status="uncertain", is_stated=False, is_hint=True)
        for located in parse.hinted
        if located.mention.status in ("present", "uncertain")
        and located.span[0] not in parse.scopes.quoted
    ]


def _answers(parse: Parse, items: list[Item]) -> set[int]:
    """Each "no" of a form whose item was understood."""
    starts = {item.span[0] for item in items}
    return {no for no, places in parse.scopes.checklist.items() if not starts.isdisjoint(places)}


def _own_words(parse: Parse, item: Item) -> list[Span]:
    """A quote that was pieced together may run over clauses that nobody understood."""
    start, end = item.quoted
    if parse.text.clause_at[start] == parse.text.clause_at[end - 1]:
        return [item.quoted]
    return [item.span, (start, start + 1), (end - 1, end)]


def _keep_stray_words(layout: Layout, read: set[int]) -> set[int]:
    """One unread word, as in "left knee pain", stays with the finding beside it."""
    text = layout.text
    kept = set()
    for clause in text.clauses:
        items = layout.in_clause(clause.start) if clause.start < clause.end else []
        if items and len(unread := unread_words(text, clause, read)) == 1:
            stray = (unread[0], unread[0] + 1)
            nearest = min(items, key=lambda item: gap(item.span, stray))
            start, end = min(nearest.span[0], stray[0]), max(nearest.span[1], stray[1])
            while end < clause.end and text.tags[end] & text.tags[end - 1]:
                end += 1  # to the end of the stray word's phrase
            for item in items:
                if gap(item.span, nearest.span) < 0:
                    item.details = text.quote(start, end)
            kept.update(unread)
    return kept


def _without_broader(items: list[Item]) -> list[Item]:
    """Leaves out "headache" where the same words gave "severe headache" just as surely."""
    narrower: dict[tuple[str, int], list[Item]] = defaultdict(list)
    for item in items:
        for broader in lineage(item.concept) - {item.concept}:
            for place in range(*item.span):
                narrower[broader, place].append(item)
    kept = []
    for item in items:
        covering = (
            other
            for other in narrower.get((item.concept, item.span[0]), ())
            if (other.kind, other.status, other.whose) == (item.kind, item.status, item.whose)
            and other.status != "absent"
            and (other.is_stated or not item.is_stated)
        )
        if cover := next(covering, None):
            _take_details(cover, item)
        else:
            kept.append(item)
    return kept


def _without_repeats(items: list[Item]) -> list[Item]:
    """In "no chest pain yesterday, but chest pain now", present outweighs the rest."""
    distinct: dict[tuple[str, str, str | None], Item] = {}
    for item in items:
        key = (item.kind, item.concept, item.whose)
        earlier = distinct.setdefault(key, item)
        weaker, stronger = sorted((item, earlier), key=_weight)
        if item is not earlier and weaker.status == stronger.status:
            _take_details(stronger, weaker)
        distinct[key] = stronger
    return list(distinct.values())


def _weight(item: Item) -> tuple[bool, bool, bool]:
    if item.status == "present":
        return True, True, item.is_stated
    return False, not item.is_stated, not item.is_hint


def _take_details(item: Item, other: Item) -> None:
    item.is_chief = item.is_chief or other.is_chief
    if item.onset_days is None:
        item.onset_words = other.onset_words
    for name in _DETAILS:
        if getattr(item, name) is None:
            setattr(item, name, getattr(other, name))


def _places(spans: Iterable[Span]) -> set[int]:
    return {place for span in spans for place in range(*span)}
