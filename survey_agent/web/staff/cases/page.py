"""Turns one case into what a clinician reads."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from fhir_bridge.profile import Entry, Section
from fhir_bridge.vocabulary import Language
from survey_agent.clinic.cases.worklist import Case
from survey_agent.clinic.record import story
from survey_agent.clinic.record.corrections import HISTORY
from survey_agent.clinic.record.current import Item, Record
from survey_agent.clinic.record.own_answers import (
    OwnAnswer,
    ScoreLine,
    asked_sections,
    own_answers,
    score_lines,
)
from survey_agent.clinic.record.reasons import other_reasons, reasons_for_urgency
from survey_agent.clinic.record.summary import model_summary, summary_sources
from survey_agent.clinic.record.wording import Line, RecordWording, age_in_words
from survey_agent.conversation.events import Asked, Sentence
from survey_agent.conversation.facts import Finding
from survey_agent.protocol.export.profile import SECTIONS
from survey_agent.store.tables.surveys import Alert
from survey_agent.web.staff.cases.conflicts import conflict_in
from survey_agent.web.staff.cases.facts import Facts


@dataclass(frozen=True)
class LogLine:
    at: datetime
    text: str
    reason: str | None


@dataclass(frozen=True)
class CasePage:
    case: Case
    language: Language

    @property
    def record(self) -> Record:
        return self.case.record

    @cached_property
    def wording(self) -> RecordWording:
        return RecordWording(self.record, self.language)

    @cached_property
    def facts(self) -> Facts:
        return Facts(self.wording)

    @property
    def name(self) -> str:
        name = self.record.profile.patient.name or self.record.survey.patient_name
        return name or self.wording.say("staff.no_name")

    @property
    def age_and_sex(self) -> list[str]:
        age, sex = self.record.state.chart.age, self.record.profile.patient.sex
        words = [] if age is None else [age_in_words(age, self.language)]
        if sex and sex != "unknown":
            words.append(self.wording.named("sex", sex))
        return words

    @property
    def phone(self) -> str | None:
        return self.record.survey.phone

    @property
    def form_title(self) -> str | None:
        protocol = self.record.state.protocol
        return protocol.title[self.language] if protocol.is_form else None

    @property
    def survey_title(self) -> str | None:
        """For any survey but a triage, whose complaint says what it is about."""
        protocol = self.record.state.protocol
        return None if protocol.kind == "triage" else protocol.title[self.language]

    @cached_property
    def scores(self) -> list[ScoreLine]:
        return score_lines(self.wording)

    @cached_property
    def own_answers(self) -> list[OwnAnswer]:
        return own_answers(self.wording)

    @cached_property
    def reasons(self) -> list[str]:
        return reasons_for_urgency(self.wording)

    @cached_property
    def complaint(self) -> list[tuple[int, str]]:
        answers = story.complaint(self.record.state)
        return [(answer.sequence, "; ".join(answer.said)) for answer in answers]

    @cached_property
    def summary(self) -> list[Sentence]:
        return model_summary(self.record)

    @cached_property
    def sources(self) -> dict[int, tuple[int, str]]:
        """By an answer's sequence number: its number in the note, and what it says."""
        return {
            answer.sequence: (number, f"{answer.step.question} {'; '.join(answer.said)}")
            for number, answer in enumerate(summary_sources(self.record), 1)
        }

    @property
    def chief(self) -> dict[str | None, list[Line]]:
        """What the complaint was taken to mean, by its onset and course."""
        own = self.record.state.confirmed_chart.own
        chief = {(finding.concept, finding.title) for finding in own if finding.chief}
        by_details: dict[str | None, list[Line]] = {}
        for item in self.record.items_in("symptoms"):
            entry = item.entry
            if (entry.concept, entry.item) not in chief or entry.status == "absent":
                continue
            line = self.line(item)
            if line.details or not self.facts.is_danger_sign(entry.concept):
                by_details.setdefault(line.details, []).append(line)
        return by_details

    @cached_property
    def danger(self) -> dict[str, list[Line]]:
        """Present, unknown and denied."""
        return self._symptoms(dangerous=True)

    @cached_property
    def symptoms(self) -> dict[str, list[Line]]:
        return self._symptoms(dangerous=False)

    @property
    def history(self) -> list[tuple[Section, list[Line], str | None]]:
        """Each list, and why it is empty if it is."""
        return [
            (section, self.lines_in(section), story.empty_mark(self.record, section))
            for section in asked_sections(self.record, *HISTORY)
        ]

    @property
    def unanswered(self) -> str:
        return "erased" if self.record.survey.erased_at else "not_asked"

    @cached_property
    def later(self) -> list[Line]:
        items = (item for item in self.record.items if item.is_later)
        return [
            self._under(item.section, self.line(replace(item, is_later=False))) for item in items
        ]

    @cached_property
    def unrecorded(self) -> list[Line]:
        findings = story.unrecorded(self.record)
        return [self._under(SECTIONS[found.kind], self._finding_line(found)) for found in findings]

    @property
    def conflicts(self) -> list[str]:
        delivery = self.case.listed.delivery
        conflicts = delivery.conflicts if delivery else ()
        return [conflict_in(self.language, conflict) for conflict in conflicts]

    @cached_property
    def uncertain(self) -> list[Line]:
        return [self.line(item) for item in self.record.items if item.entry.status == "uncertain"]

    @cached_property
    def other_people(self) -> list[Line]:
        return [self._finding_line(finding) for finding in story.other_people(self.record.state)]

    @cached_property
    def changes(self) -> list[tuple[str, Section, Line, Line | None]]:
        """Since the last visit: the kind of each, its section, the entry, and how it was before."""
        changes: list[tuple[str, Section, Line, Line | None]] = []
        for change in self.case.last_time.changes if self.case.last_time else ():
            line = self.wording.line(change.entry)
            if change.kind != "gone":
                line = self._linked(line, change.entry)
            before = self.wording.line(change.before) if change.before else None
            changes.append((change.kind, change.section, line, before))
        return changes

    @property
    def log(self) -> list[LogLine]:
        say = self.wording.say
        lines = [
            LogLine(change.at, self.wording.change(change), change.reason)
            for change in self.record.changes
        ]
        for action in self.case.actions:
            name = self.case.staff.get(action.account_id)
            level = say(f"urgency.{action.urgency or 'none'}")
            text = say(f"did.{action.kind}", name=name, urgency=level)
            lines.append(LogLine(action.at, text, action.reason))
        return sorted(lines, key=lambda line: line.at)

    @property
    def stopped_at(self) -> str | None:
        """The question that they were being asked when a person was fetched."""
        state = self.record.state
        for event in () if state.confirmation else reversed(state.events):
            if isinstance(event, Asked) and event.step.status == "active":
                return self.wording.translated(event.step.question)
        return None

    @property
    def weight_change(self) -> str | None:
        last, now = self.case.last_time, self.record.profile.measurements.weight_kg
        before = last.profile.measurements.weight_kg if last else None
        return f"{before:g} → {now:g} kg" if before and now and abs(now - before) >= 1 else None

    @property
    def about(self) -> list[tuple[str, str]]:
        profile = self.record.profile
        facts = {
            **self.wording.identity(profile),
            "staff.patient": None,  # The page's heading has the name.
            "case.cpf": self.record.survey.cpf,
            "case.model": profile.visit.model if profile.visit else None,
        }
        rows = [(self.wording.say(label), value) for label, value in facts.items() if value]
        return rows + self.wording.body_and_habits()

    def alert_reasons(self, alert: Alert) -> list[str]:
        return other_reasons(self.wording, alert)

    def lines_in(self, section: Section) -> list[Line]:
        return [self.line(item) for item in self.record.items_in(section)]

    def line(self, item: Item) -> Line:
        item = story.with_whose(self.record.state, item)
        return self._linked(self.wording.item_line(item), item.entry)

    def _linked(self, line: Line, entry: Entry) -> Line:
        answer = self.facts.source(entry.concept, entry.item, is_relatives=bool(entry.relative))
        return replace(line, answer=answer)

    def _finding_line(self, finding: Finding) -> Line:
        answer = self.facts.source(finding.concept, finding.title, is_relatives=bool(finding.whose))
        return replace(self.wording.finding_line(finding), answer=answer)

    def _under(self, section: Section, line: Line) -> Line:
        """With no heading above it, "Penicillin" must say if it is a medicine or an allergy."""
        if section == "symptoms":
            return line
        return replace(line, marks={section: self.wording.say(f"section.{section}"), **line.marks})

    def _symptoms(self, *, dangerous: bool) -> dict[str, list[Line]]:
        lines: dict[str, list[Line]] = {"present": [], "unknown": [], "denied": []}
        for item in self.record.items_in("symptoms"):
            if self.facts.is_danger_sign(item.entry.concept) == dangerous:
                group = "denied" if item.entry.status == "absent" else "present"
                lines[group].append(self.line(item))
        for finding in story.unknown_signs(self.record):
            if self.facts.is_danger_sign(finding.concept) == dangerous:
                lines["unknown"].append(self._finding_line(finding))
        return lines
