"""Tells a finding that the words state plainly from one that is only inferred.

Inferred danger costs one question. So a symptom that is present is stated only when nothing near it
suggests another time, and one that is absent or past is inferred only when its cue is in doubt.
"""

from collections.abc import Iterable

from survey_agent.language.cues import NEGATIONS, PEOPLE, Cue, StoryCue
from survey_agent.language.story.durations import Duration
from survey_agent.language.story.items import Item, Layout

_LONG_STORY = 60
"""In words."""
_ONE_STATEMENT = 8
"""So few words say one thing, even with a comma among them."""
_LONG_LIST = 5
_LONG_STANDING_DAYS = 7
_SAME_DAY = 1
_BESIDE = 2
_BESIDE_CRITICAL = 6
_OPENING = 8
_COURSES = (StoryCue.RECURRING, StoryCue.ON_CONDITION, StoryCue.COMES_AND_GOES)
_PAST = (Cue.HISTORY, Cue.LONG_AGO, Cue.LONG_TIME, Cue.LATELY)


class Immediacy:
    def __init__(self, layout: Layout, durations: list[Duration], feared: set[int]) -> None:
        self._layout = layout
        self._text = text = layout.text
        self._feared = feared
        self._calls_for_help = set(map(layout.sentence, self._starts([StoryCue.CALL_FOR_HELP])))

        self._is_over = Cue.RECOVERED in text.by_tag or StoryCue.IS_OVER in text.asides
        self._first_person = next(filter(None, layout.parse.whose[:_OPENING]), None)

        recent = [duration.span[0] for duration in durations if duration.days < _SAME_DAY]
        self._now = {text.clause_at[place] for place in (*self._starts([StoryCue.NOW]), *recent)}
        self._is_list = not (self._calls_for_help or self._now) and self._is_clinic_list()

        old = [duration.span[0] for duration in durations if duration.days >= _LONG_STANDING_DAYS]
        episodes = self._starts([StoryCue.PAST_EPISODE])
        other_times = [*old, *self._starts([*_COURSES, *_PAST])]
        other_times = [place for place in other_times if not layout.is_about_history(place)]
        conditions = self._starts([StoryCue.WHEN])
        self._other_times = set(other_times)
        self._episode_sentences = {layout.sentence(place) for place in episodes}
        self._other_time_sentences = self._sentences_described([*other_times, *conditions])

    def is_stated(self, item: Item) -> bool:
        if item.kind != "symptom":
            return True
        if item.status == "uncertain":
            return self._is_quoted_warning(item)
        if item.status != "present":
            return self._layout.parse.scopes.doubtful.isdisjoint(range(*item.span))
        return self._is_one_statement(item) and self._is_now(item)

    def _is_now(self, item: Item) -> bool:
        place = item.span[0]
        clause = self._text.clause_at[place]
        sentence = self._layout.sentence(place)
        is_critical = item.is_any(self._layout.words.critical)
        is_long = self._layout.length > _LONG_STORY
        if place in self._feared or self._is_beside_denial(item) or self._is_simile(item):
            return False
        if self._has_another_time(item, _BESIDE_CRITICAL if is_critical else _LONG_STORY):
            return False
        if clause in self._now:
            return is_critical or not is_long
        if sentence in self._episode_sentences or self._is_list or self._is_over:
            return False
        if is_critical:
            nearby = (sentence - 1, sentence, sentence + 1)
            return not is_long or not self._calls_for_help.isdisjoint(nearby)
        if sentence > 1 and item.whose not in (None, self._first_person):
            return False  # Someone who comes up late in a story is often only remembered.
        return not is_long and sentence not in self._other_time_sentences

    def _has_another_time(self, item: Item, within: int) -> bool:
        start, end = item.span
        first = max(self._text.clause(start).start, start - within)
        last = min(self._text.clause(end - 1).end, end + within)
        return not self._other_times.isdisjoint(range(first, last))

    def _is_one_statement(self, item: Item) -> bool:
        start, end = item.quoted
        if self._text.clause_at[start] == self._text.clause_at[end - 1]:
            return end - start <= 2 * _ONE_STATEMENT
        is_one_sentence = self._layout.sentence(start) == self._layout.sentence(end - 1)
        return is_one_sentence and end - start <= _ONE_STATEMENT

    def _is_beside_denial(self, item: Item) -> bool:
        """Such as "it is not really chest pressure", where the denial fell short of the sign."""
        start = item.quoted[0]
        before = max(self._text.clause(start).start, start - _BESIDE)
        answers = self._layout.parse.scopes.checklist
        places = [place for place in range(before, start) if place not in answers]
        is_denied = any(self._text.has(NEGATIONS, place, place + 1) for place in places)
        return is_denied and not item.is_any(self._layout.words.critical)

    def _is_simile(self, item: Item) -> bool:
        """Such as "I feel like I've been hit by a truck", which is how flu is told."""
        if self._calls_for_help or not item.is_any(self._layout.words.similes):
            return False
        start = self._text.clause(item.span[0]).start
        return self._text.has_aside({StoryCue.LIKENED}, start, item.span[0])

    def _is_quoted_warning(self, item: Item) -> bool:
        return item.span[0] in self._layout.parse.scopes.quoted

    def _is_clinic_list(self) -> bool:
        """Whether these are complaints as a clinic notes them: many, and with nobody in them."""
        text = self._text
        if text.has_aside({StoryCue.COMPLAINS}, 0, 1):
            return True
        has_people = not text.by_tag.keys().isdisjoint(PEOPLE)
        listed = {text.clause_at[item.span[0]] for item in self._layout.items}
        return not has_people and len(listed) > 1 and len(text.clauses) > _LONG_LIST

    def _sentences_described(self, places: Iterable[int]) -> set[int]:
        """A sentence with no symptom, such as "It has gone on for months", is about its
        neighbours.
        """
        sentences = set()
        for sentence in map(self._layout.sentence, places):
            sentences.add(sentence)
            if not self._layout.symptoms_in_sentence(sentence):
                sentences.add(sentence - 1 if sentence else 1)
        return sentences

    def _starts(self, cues: Iterable[str]) -> list[int]:
        text = self._text
        return [
            hit.start
            for cue in cues
            for hit in (*text.by_tag.get(cue, ()), *text.asides.get(cue, ()))
        ]
