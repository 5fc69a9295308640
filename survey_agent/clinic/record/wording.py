"""Puts a record's entries and values into the reader's language."""

from dataclasses import dataclass, replace

from babel.numbers import format_decimal
from babel.units import format_unit

from fhir_bridge import MedicalProfile
from fhir_bridge.profile import Entry
from fhir_bridge.terminology.matcher import normalize
from fhir_bridge.vocabulary import Language, concepts
from survey_agent.clinic.record.corrections import SECTIONS, Change
from survey_agent.clinic.record.current import Item, Record
from survey_agent.content import locale_of, page_wording
from survey_agent.conversation.facts import Finding
from survey_agent.conversation.updates import Switched
from survey_agent.language.values.dates import in_words

MEASUREMENTS = {
    "temperature_c": ("case.temperature", "°C"),
    "systolic_mm_hg": ("measure.systolic", "mmHg"),
    "diastolic_mm_hg": ("measure.diastolic", "mmHg"),
    "pulse_per_min": ("measure.pulse", "/min"),
    "breaths_per_min": ("measure.breaths", "/min"),
    "oxygen_percent": ("measure.oxygen", "%"),
    "glucose_mg_dl": ("measure.glucose", "mg/dL"),
    "weight_kg": ("case.weight", "kg"),
    "height_cm": ("case.height", "cm"),
}
"""The wording key of each one's label, and its unit."""
_DAYS_IN = {"year": 365, "month": 30, "week": 7}


@dataclass(frozen=True)
class Line:
    name: str
    """In the reader's language, where the concept is known."""
    words: str | None
    details: str | None
    marks: dict[str, str]
    """What qualifies it, by the name of each qualification."""
    answer: int | None = None
    item_id: str | None = None

    def __str__(self) -> str:
        words = f" “{self.words}”" if self.words else ""
        marks = f" [{', '.join(self.marks.values())}]" if self.marks else ""
        details = f": {self.details}" if self.details else ""
        return f"{self.name}{words}{marks}{details}"


@dataclass(frozen=True)
class RecordWording:
    record: Record
    language: Language

    def say(self, key: str, /, **values: object) -> str:
        return page_wording()(key, self.language, **values)

    def named(self, group: str, name: object) -> str:
        """A clinic's own content may have names that we have no wording for."""
        key = f"{group}.{name}"
        return self.say(key) if key in page_wording().texts else str(name)

    def translated(self, words: str, question_id: str | None = None) -> str:
        """Our own phrases, such as a button's label. What the patient typed stays as it is."""
        state = self.record.state
        if self.language == state.opening.language and not state.latest(Switched):
            return words
        return state.catalog.translated(words, self.language, question_id)

    def line(self, entry: Entry) -> Line:
        is_foreign = self.language != self.record.state.opening.language
        english = entry.english if is_foreign else None
        name = concept_name(entry.concept, self.language) or english or entry.item
        words = entry.item if entry.item.casefold() != name.casefold() else None
        return Line(name, words, self._details(entry), self._marks(entry))

    def item_line(self, item: Item) -> Line:
        line = self.line(item.entry)
        later = {"later": self.say("mark.later")} if item.is_later else {}
        return replace(line, marks=line.marks | later, item_id=item.id)

    def finding_line(self, finding: Finding) -> Line:
        entry = Entry(
            item=finding.title,
            english=finding.term,
            concept=finding.concept,
            status="present" if finding.status == "unknown" else finding.status,
            relative=finding.whose,
            noted_by_model=finding.by_model,
        )
        return self.line(entry)

    def identity(self, profile: MedicalProfile) -> dict[str, str]:
        """By the wording key of each label."""
        patient = profile.patient
        carer = profile.visit.carer if profile.visit else None
        facts = {
            "staff.patient": patient.name,
            "case.born": in_words(patient.birth_date, self.language)
            if patient.birth_date
            else None,
            "case.sex": None
            if patient.sex in (None, "unknown")
            else self.named("sex", patient.sex),
            "case.carer": carer.name if carer else None,
            "case.phone": (carer or patient).phone,
            "case.email": (carer or patient).email,
        }
        return {label: value for label, value in facts.items() if value}

    def body_and_habits(self) -> list[tuple[str, str]]:
        profile = self.record.profile
        values = [
            *(("measurements", name, getattr(profile.measurements, name)) for name in MEASUREMENTS),
            *(("lifestyle", name, value) for name, value in profile.lifestyle.items()),
        ]
        return [
            (self.label(section, name), self.value(section, name, value))
            for section, name, value in values
            if value is not None
        ]

    def label(self, section: str, name: str) -> str:
        """Of a measurement, a habit or a list's mark."""
        if section == "measurements":
            return self.say(MEASUREMENTS[name][0])
        return self.named("habit" if section == "lifestyle" else "section", name)

    def unit(self, measurement: str) -> str:
        return MEASUREMENTS[measurement][1]

    def value(self, section: str, name: str, value: float | str) -> str:
        if section == "measurements":
            amount = format_decimal(value, locale=locale_of(self.language))
            return f"{amount} {self.unit(name)}"
        return self.translated(self.named("empty" if section == "sections" else name, value))

    def change(self, change: Change) -> str:
        """One sentence: who did what."""
        if change.section in SECTIONS:
            label = self.say(f"section.{change.section}")
            versions = [str(self.line(entry)) for entry in (change.before, change.after) if entry]
        else:
            label = self.label(change.section, change.name)
            stored = filter(None, (change.row.before, change.row.after))
            versions = [self.value(change.section, change.name, row["value"]) for row in stored]
        return f"{self.say(f'did.{change.kind}', name=change.by)} {label}: {' → '.join(versions)}"

    def _details(self, entry: Entry) -> str | None:
        details = self.translated(entry.details) if entry.details else ""
        quoted = normalize(f"{entry.item} {entry.details or ''}")
        # The patient's sentence often holds these already.
        parts = [
            part
            for part in (entry.dose, entry.reason, entry.reaction)
            if part and f" {normalize(part)} " not in f" {quoted} "
        ]
        if entry.onset_days == 0:
            parts.append(self.record.state.catalog.say("item.began_today", self.language))
        elif entry.onset_days is not None:
            parts.append(
                self.say("detail.onset", time=_days_in_words(entry.onset_days, self.language))
            )
        if entry.severity:
            parts.append(self.say(f"severity.{entry.severity}"))
        if entry.course:
            parts.append(self.say(f"course.{entry.course}"))
        return "; ".join(filter(None, [*map(self.translated, parts), details])) or None

    def _marks(self, entry: Entry) -> dict[str, str]:
        marks: dict[str, str] = {}
        if entry.status != "present":
            marks[entry.status] = self.say(f"mark.{entry.status}")
        if entry.planned:
            marks["planned"] = self.say("mark.planned")
        if entry.relative:
            marks["relative"] = self.named("relative", entry.relative)
        if entry.since:
            marks["since"] = self.say("note.since", since=entry.since)
        if entry.noted_by_model:
            marks["model"] = self.say("mark.model")
        if entry.entered_by:
            marks["entered"] = self.say("mark.entered", name=entry.entered_by)
        return marks


def concept_name(concept_id: str | None, language: Language) -> str | None:
    return concepts()[concept_id].label(language) if concept_id in concepts() else None


def age_in_words(years: float, language: Language) -> str:
    if years >= 2:
        amount, unit = years, "year"
    elif years >= 0.25:
        amount, unit = years * 12, "month"
    else:
        amount, unit = years * 52, "week"
    return format_unit(int(amount), f"duration-{unit}", locale=locale_of(language))


def _days_in_words(days: float, language: Language) -> str:
    if days < 1 / 24:
        amount, unit = days * 24 * 60, "minute"
    elif days < 1:
        amount, unit = days * 24, "hour"
    else:  # In the unit that it was given in: nobody says "730 days".
        unit, length = next(((u, n) for u, n in _DAYS_IN.items() if days % n == 0), ("day", 1))
        amount = days / length
    return format_unit(round(amount), f"duration-{unit}", locale=locale_of(language))
