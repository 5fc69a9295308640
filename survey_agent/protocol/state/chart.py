"""The facts as they stand now, in the form that conditions are judged against."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from fhir_bridge.vocabulary import lineage
from survey_agent.conversation.caching import cached_property
from survey_agent.conversation.events import Opening
from survey_agent.conversation.facts import STATED_AGE, Fact, FactStatus, Finding, Value
from survey_agent.protocol.definition.catalog import Catalog
from survey_agent.protocol.definition.conditions import FLAGS, ConditionContext, Node, judge
from survey_agent.protocol.definition.form_questions import due_name
from survey_agent.protocol.definition.protocol import Protocol
from survey_agent.protocol.definition.schema import Complaint
from survey_agent.protocol.forms.filling import Filled
from survey_agent.protocol.state.findings import latest_findings, patient_alias
from survey_agent.protocol.state.form_answers import calculated_totals, filled_form
from survey_agent.protocol.state.implied import implied_answers
from survey_agent.protocol.state.roles import Roles, roles_in
from survey_agent.protocol.state.scores import Total, chosen_options, totals, weight_of

_CERTAIN: tuple[FactStatus, ...] = ("present",)
_LIKELY: tuple[FactStatus, ...] = (*_CERTAIN, "uncertain")
_POSSIBLE: tuple[FactStatus, ...] = (*_LIKELY, "unknown")


@dataclass(frozen=True)
class Chart:
    catalog: Catalog
    opening: Opening
    facts: Sequence[Fact]
    """Oldest first."""

    def plus(self, facts: Iterable[Fact]) -> "Chart":
        return self._with([*self.facts, *facts])

    def only_background(self) -> "Chart":
        """Without the symptoms, to see what new words justify on their own."""
        return self._with([fact for fact in self.facts if not _is_symptom(fact)])

    @cached_property
    def only_stated(self) -> "Chart":
        """Without the symptoms that the patient has not said are happening now."""
        return self._with([fact for fact in self.facts if not _may_be_over(fact)])

    @property
    def has_unstated_symptoms(self) -> bool:
        return any(map(_may_be_over, self.own))

    def is_answered(self, name: str) -> bool:
        return name in self.values or name in self._implied

    def holds(self, condition: Node) -> bool:
        """A doubtful finding brings its questions just as a certain one does."""
        return condition.judge(self.likely) is True

    @cached_property
    def roles(self) -> Roles:
        return Roles(self.values)

    @cached_property
    def findings(self) -> list[Finding]:
        """The latest word on each thing, whoever's it is."""
        return latest_findings(self.facts, self.patient_alias)

    @cached_property
    def own(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.whose is None]

    @cached_property
    def others(self) -> dict[str, "Chart"]:
        """Other people who are ill now. None of the patient's facts apply to them."""
        values = [fact for fact in self.facts if isinstance(fact, Value)]
        facts: list[Fact] = [*self.findings, *values]
        charts = {}
        for finding in self.findings:
            whose = finding.whose
            if whose and finding.kind == "symptom" and whose not in charts:
                theirs = [fact.replace(whose=None) for fact in facts if fact.whose == whose]
                charts[whose] = self._with(theirs)
        return charts

    @cached_property
    def settled(self) -> set[str]:
        """Signs that need no asking, even among danger signs, where only a button denies one."""
        settled: set[str] = set()
        for finding in self.own:
            if finding.concept is None or finding.kind == "allergy":
                continue
            is_direct_answer = finding.source == "button" or finding.immediacy == "not_now"
            if finding.status == "present" and finding.source != "model":
                settled |= lineage(finding.concept)
            elif is_direct_answer and not finding.remembered:
                settled.add(finding.concept)
        return settled

    @cached_property
    def denied_in_words(self) -> set[str]:
        """What the patient wrote that they do not have, and then confirmed."""
        return {
            finding.concept
            for finding in self.own
            if finding.concept
            and finding.kind != "allergy"
            and (finding.status, finding.source) == ("absent", "text")
            and not finding.by_model
        }

    @cached_property
    def chief_complaints(self) -> dict[str, list[Finding]]:
        """The complaints that the patient came with, each with the findings that led to it."""
        findings: dict[str, list[Finding]] = defaultdict(list)
        if area := self._complaint_of_body_area():
            findings[area] = []
        for finding in self._chief_findings:
            for name in self._covering(finding) or self._fallbacks(finding):
                findings[name].append(finding)
        return {name: findings[name] for name in self.catalog.complaints if name in findings}

    @cached_property
    def complaints(self) -> list[Complaint]:
        """Those, and the ones that an answer brought in."""
        context = self._context(self._likely_verdicts, list(self.chief_complaints))
        return [
            complaint
            for complaint in self.catalog.complaints.values()
            if complaint.id in self.chief_complaints
            or (complaint.also_when and judge(complaint.also_when, context))
        ]

    @cached_property
    def subjects(self) -> set[str | None]:
        """What a value can be about."""
        return {None, *self.chief_complaints, *(finding.key for finding in self.findings)}

    @cached_property
    def values(self) -> dict[str, Value]:
        """Leaves out what describes something that is no longer there."""
        # An earlier visit's dose is not that of a medicine that was changed or restarted today.
        prescribed_anew = {
            finding.key
            for finding in self.own
            if (finding.kind, finding.status) == ("medication", "present")
            and not finding.remembered
        }
        values = {}
        for fact in self.facts:
            if not isinstance(fact, Value) or fact.whose not in (None, self.patient_alias):
                continue
            is_outdated = fact.remembered and fact.about in prescribed_anew
            if fact.about in self.subjects and not is_outdated:
                values[fact.name] = fact
        return values

    @cached_property
    def answers(self) -> dict[str, float | str]:
        """Each question's value, whether it was given or follows from what was."""
        return {name: value.value for name, value in self.values.items()} | self._implied

    @cached_property
    def totals(self) -> dict[str, Total]:
        if not self._protocol.scores:
            return {}
        verdicts = self._likely_verdicts

        def judge_with(condition: Node, so_far: Mapping[str, Total]) -> bool | None:
            return judge(condition, self._with_totals(verdicts, self._comparable, so_far))

        calculated = dict(calculated_totals(self._protocol, self.filled, self.values))
        return totals(self._protocol, self.answers, judge_with, calculated)

    @cached_property
    def filled(self) -> Filled | None:
        """What the answers make of an imported form."""
        return filled_form(self._protocol, self.opening, self.values)

    @cached_property
    def age(self) -> float | None:
        if self.roles.birth_date:
            return years_between(self.roles.birth_date, self.opening.started_on)
        if self.roles.given_age is not None:
            return self.roles.given_age
        stated = self.values.get(STATED_AGE)
        return float(stated.value) if stated else None

    @cached_property
    def certain(self) -> ConditionContext:
        if all(finding.status != "uncertain" for finding in self.own):
            return self.likely
        return self._context(self._verdicts(_CERTAIN), self._complaint_ids)

    @cached_property
    def likely(self) -> ConditionContext:
        return self._context(self._likely_verdicts, self._complaint_ids)

    @cached_property
    def possible(self) -> ConditionContext:
        return self._context(self._verdicts(_POSSIBLE), self._complaint_ids)

    @property
    def _protocol(self) -> Protocol:
        return self.catalog.protocols[self.opening.protocol]

    @cached_property
    def _implied(self) -> dict[str, float | str]:
        return implied_answers(self._protocol, self.own, self.chief_complaints, self.values)

    @cached_property
    def _likely_verdicts(self) -> dict[str, bool]:
        return self._verdicts(_LIKELY)

    @cached_property
    def _chief_findings(self) -> list[Finding]:
        return [finding for finding in self.own if finding.chief and finding.status in _LIKELY]

    @cached_property
    def _is_unrecognised(self) -> bool:
        """Whether the patient came with something, and none of it leads to a complaint."""
        return bool(self._chief_findings) and not any(map(self._covering, self._chief_findings))

    @cached_property
    def patient_alias(self) -> str | None:
        return patient_alias(self.facts)

    @property
    def _complaint_ids(self) -> list[str]:
        return [complaint.id for complaint in self.complaints]

    def _with(self, facts: Sequence[Fact]) -> "Chart":
        return Chart(self.catalog, self.opening, facts)

    def _context(self, verdicts: dict[str, bool], complaints: list[str]) -> ConditionContext:
        values = dict(self._comparable)
        values["complaint"] = [*values.get("complaint", ()), *complaints]
        values["complaint_count"] = [float(len(complaints))]
        return self._with_totals(verdicts, values, self.totals)

    def _with_totals(
        self,
        verdicts: dict[str, bool],
        values: dict[str, list[float | str]],
        scored: Mapping[str, Total],
    ) -> ConditionContext:
        at_least = {}
        for name, total in scored.items():
            if total.is_complete:
                band: list[float | str] = [total.band.id] if total.band else []
                values = values | {name: [total.value], f"{name}.band": band}
            else:
                at_least[name] = total.value
        sets = [placed.id for placed in self._protocol.plain_choices]
        return ConditionContext(verdicts, values, self.catalog.terms, at_least, sets)

    def _verdicts(self, counted: tuple[FactStatus, ...]) -> dict[str, bool]:
        """Whether the patient has each concept. A broader one is true of a present finding."""
        verdicts: dict[str, bool] = {}
        for finding in self.own:
            if finding.concept is None:
                continue
            prefix = "allergy." if finding.kind == "allergy" else ""
            is_feared = finding.immediacy == "maybe_now"
            if finding.status in counted or is_feared or self._still_counts(finding):
                verdicts |= {prefix + name: True for name in lineage(finding.concept)}
            elif finding.status in ("absent", "past"):
                verdicts.setdefault(prefix + finding.concept, False)
        return verdicts

    @cached_property
    def _comparable(self) -> dict[str, list[float | str]]:
        """The values, under every name that a comparison can use."""
        values: dict[str, list[float | str]] = defaultdict(list)
        for name, answer in self.answers.items():
            for alias in self.catalog.aliases(name):
                values[alias].append(answer)
        for placed in self._protocol.plain_choices:
            if placed.id in self.answers:
                values[placed.id] += (choice.id for choice in chosen_options(placed, self.answers))
                weight = weight_of(placed, self.answers)
                values[placed.id] += [] if weight is None else [weight]
        for name in self.filled.due if self.filled else ():
            values[due_name(name)] = ["yes"]
        if self._is_unrecognised:
            values["unrecognised_complaint"] = ["yes"]
        for flag in FLAGS:
            values.setdefault(flag, ["no"])
        values["age"] = [] if self.age is None else [self.age]
        values["survey"] = [self.opening.protocol]
        values["country"] = [self.opening.country]
        return dict(values)

    def _covering(self, finding: Finding) -> set[str]:
        complaints = self.catalog.complaints
        if finding.source == "button":
            # A button means its own complaint, not every one that its concept could lead to.
            names = set(self.catalog.named_by.get(finding.concept, ()))
        else:
            covering = self.catalog.covering
            concepts = lineage(finding.concept) if finding.concept else ()
            names = {name for concept in concepts for name in covering.get(concept, ())}
        names.update(name for name in finding.complaints or () if name in complaints)
        return {name for name in names if not complaints[name].fallback}

    def _fallbacks(self, finding: Finding) -> set[str]:
        """Where the findings go that no complaint covers: to the body area, if one was chosen."""
        if complaint := self._complaint_of_body_area():
            return {complaint}
        # Beside a complaint, "pain" or "after my operation" describes it and is not another.
        if finding.concept and finding.source != "button" and not self._is_unrecognised:
            return set()
        return {name for name, complaint in self.catalog.complaints.items() if complaint.fallback}

    def _complaint_of_body_area(self) -> str | None:
        area = roles_in(self.facts).text("body_area")
        placed = self._protocol.by_role.get("body_area")
        for choice in placed.question.options if placed else ():
            if choice.id == area:
                return choice.complaint
        return None

    def _still_counts(self, finding: Finding) -> bool:
        """An old heart attack still matters, and an old pregnancy does not."""
        if finding.lapsed and finding.status == "past":
            return True
        is_history = finding.status == "past" and finding.kind in ("condition", "procedure")
        return is_history and self.catalog.over_when_past.isdisjoint(lineage(finding.concept or ""))


def years_between(born: date, day: date) -> float:
    """Counts calendar months, so that a baby is 0.25 on the day it turns three months."""
    months = (day.year - born.year) * 12 + day.month - born.month
    return max(0.0, (months + (day.day - born.day) / 31) / 12)


def _is_symptom(fact: Fact) -> bool:
    return isinstance(fact, Finding) and fact.kind == "symptom"


def _may_be_over(fact: Fact) -> bool:
    if not isinstance(fact, Finding) or fact.kind != "symptom":
        return False
    return fact.immediacy in ("inferred", "not_now")
