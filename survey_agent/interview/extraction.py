"""What typed text says about health, whichever question it was typed at."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from operator import itemgetter
from pathlib import Path

from fhir_bridge.vocabulary import Language, lineage
from survey_agent.conversation.facts import (
    CRY_FOR_HELP,
    STATED_AGE,
    STATED_BLOOD_PRESSURE,
    STATED_GLUCOSE,
    STATED_OXYGEN,
    STATED_PULSE,
    STATED_TEMPERATURE,
    Fact,
    Finding,
    Remark,
    Value,
)
from survey_agent.language.answers.doses import read_dose
from survey_agent.language.intents import Intents
from survey_agent.language.mentions import Mention, Reader
from survey_agent.language.story.durations import rough_words
from survey_agent.language.story.items import Item
from survey_agent.language.story.reading import Story, read_story
from survey_agent.language.values.contacts import read_email
from survey_agent.protocol.state.chart import Chart
from survey_agent.protocol.state.triage import assess

_VITAL_NAMES = {
    "blood_pressure": STATED_BLOOD_PRESSURE,
    "pulse": STATED_PULSE,
    "oxygen": STATED_OXYGEN,
    "glucose": STATED_GLUCOSE,
}


@dataclass(frozen=True)
class TextReaders:
    reader: Reader
    intents: Intents
    stories: dict[tuple[str, Language, bool, date | None], Story] | None = None
    today: date | None = None
    """Without it, "since Sunday" gives no onset."""

    def for_one_turn(self) -> "TextReaders":
        """Readers that read each text once, however many parts of the turn ask about it."""
        return replace(self, intents=replace(self.intents, known={}), stories={})

    @classmethod
    def load(cls, prompts: Path) -> "TextReaders":
        return cls(Reader(prompts / "reading"), Intents.load(prompts / "reading" / "intents.yaml"))


def extract_facts(
    readers: TextReaders, text: str, language: Language, *, may_be_history: bool = False
) -> tuple[Fact, ...]:
    """The one word "stroke" is a call for help, except where the question may be about the past."""
    story = _read_story(readers, text, language, may_be_history=may_be_history)
    findings = [_finding(item) for item in story.items]

    distress = readers.reader.distress_phrase(text, language)
    names_history = any(finding.kind != "symptom" for finding in findings)
    if distress and not (may_be_history and names_history):
        findings = [
            finding
            for finding in findings
            if finding.kind == "symptom" and finding.concept != distress.concept
        ]
        findings.append(_distress_finding(distress))
    elif not findings and not may_be_history and readers.intents.is_cry_for_help(text):
        findings.append(_cry_for_help(text))

    return (*findings, *_age(story, findings), *_temperature(story, findings), *_vitals(story))


def extract_remarks(
    readers: TextReaders, text: str, language: Language, facts: Iterable[Fact]
) -> tuple[Remark, ...]:
    """Each worry, and each stretch of words that gave none of the facts."""
    story = _read_story(readers, text, language, may_be_history=True)
    # The story knows what its own items took. A list's item or a distress phrase takes its quote.
    quotes = {fact.words for fact in facts if isinstance(fact, Finding)}
    quotes -= {item.words for item in story.items}
    quoted = [
        (text.find(quote), text.find(quote) + len(quote)) for quote in quotes if quote in text
    ]
    return tuple(
        Remark(kind=stretch.kind, words=text[stretch.start : stretch.end])
        for stretch in story.remarks(also_read=quoted)
    )


def with_onset(readers: TextReaders, complaint: Finding, language: Language) -> Finding:
    """For a complaint that is only in the patient's own words."""
    story = _read_story(readers, complaint.words, language, may_be_history=True)
    if story.onset is None:
        return complaint
    span, days = story.onset
    return complaint.replace(onset_days=days, onset_words=rough_words(story.parse.text, span))


def is_emergency(chart: Chart, extracted: tuple[Fact, ...]) -> bool:
    return bool(extracted) and assess(chart.plus(extracted)).urgency == "emergency"


def is_worrying(chart: Chart, extracted: tuple[Fact, ...]) -> bool:
    told = chart.plus(extracted)
    return (
        any(complaint.alarming for complaint in told.complaints) or assess(told).urgency == "urgent"
    )


def most_specific(findings: list[Finding]) -> list[Finding]:
    """Leaves out "diabetes" beside "type 2 diabetes"."""
    implied = {
        (parent, f.status, f.whose)
        for f in findings
        if f.concept
        for parent in lineage(f.concept) - {f.concept}
    }
    return [
        finding
        for finding in findings
        if (finding.concept, finding.status, finding.whose) not in implied
    ]


def _read_story(
    readers: TextReaders, text: str, language: Language, *, may_be_history: bool
) -> Story:
    stories = {} if readers.stories is None else readers.stories
    key = (text, language, may_be_history, readers.today)
    if key not in stories:
        stories[key] = _new_story(readers, text, language, may_be_history=may_be_history)
    return stories[key]


def _new_story(
    readers: TextReaders, text: str, language: Language, *, may_be_history: bool
) -> Story:
    # "overdose99@example.org" is nobody's overdose.
    if "@" in text:
        text = re.sub(r"\S+", _blank_if_address, text)
    dose_reader = partial(read_dose, readers.intents.book, language=language)
    return read_story(
        readers.reader,
        text,
        language,
        dose_reader,
        may_be_history=may_be_history,
        today=readers.today,
    )


def _blank_if_address(word: re.Match[str]) -> str:
    is_address = "@" in word[0] and read_email(word[0].strip(",;()"))
    return " " * len(word[0]) if is_address else word[0]


def _finding(item: Item) -> Finding:
    return Finding(
        kind=item.kind,
        concept=item.concept,
        words=item.words,
        status=item.status,
        whose=item.whose,
        in_family=item.in_family,
        chief=item.is_chief,
        details=item.details,
        since=item.since,
        onset_days=item.onset_days,
        onset_words=item.onset_words,
        severity=item.severity,
        course=item.course,
        dose=item.dose,
        reason=item.reason,
        reaction=item.reaction,
        planned=item.planned,
        lapsed=item.lapsed,
        immediacy="stated" if item.is_stated else "inferred",
        source="text",
    )


def _distress_finding(distress: Mention) -> Finding:
    return Finding(
        kind="symptom",
        concept=distress.concept,
        words=distress.words,
        whose=distress.whose,
        chief=True,
        source="text",
    )


def _cry_for_help(text: str) -> Finding:
    """Only a hint: it brings the question whether this is an emergency, and nothing else."""
    return Finding(
        kind="symptom",
        concept=CRY_FOR_HELP,
        words=text,
        status="uncertain",
        immediacy="inferred",
        source="text",
    )


def _age(story: Story, findings: list[Finding]) -> list[Value]:
    """An age matters only beside a finding, and is that of whoever is ill."""
    if story.parse.age is None or not findings:
        return []
    _, years = story.parse.age
    return [Value(name=STATED_AGE, value=years, words="", whose=_ill(findings)[0].whose)]


def _temperature(story: Story, findings: list[Finding]) -> list[Value]:
    if not story.parse.temperatures:
        return []
    (start, end), degrees = max(story.parse.temperatures, key=itemgetter(1))
    if findings:
        ill = _ill(findings)
        feverish = [finding for finding in ill if "fever" in lineage(finding.concept or "")]
        whose = (feverish or ill)[0].whose
    elif end - start > 1:
        whose = story.parse.whose[start]
    else:  # A bare "37.5" could as well be a weight.
        return []
    return [Value(name=STATED_TEMPERATURE, value=degrees, words=f"{degrees:g} °C", whose=whose)]


def _vitals(story: Story) -> list[Value]:
    return [
        Value(
            name=_VITAL_NAMES[vital.sign], value=vital.value, words=vital.words, whose=vital.whose
        )
        for vital in story.vitals
    ]


def _ill(findings: list[Finding]) -> list[Finding]:
    return [finding for finding in findings if finding.chief] or findings
