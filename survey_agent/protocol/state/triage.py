"""How soon the patient needs care. Everything here can only raise the urgency."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fhir_bridge.vocabulary import lineage
from survey_agent.conversation.facts import (
    FEELS_WORSE,
    URGENCIES,
    Finding,
    Outcome,
    Urgency,
    highest,
)
from survey_agent.protocol.definition.conditions import judge
from survey_agent.protocol.definition.schema import Rule
from survey_agent.protocol.state.chart import Chart


@dataclass(frozen=True)
class UrgencyReason:
    urgency: Urgency
    reason: str
    rule: Rule | None = None


@dataclass(frozen=True)
class Assessment:
    grounds: tuple[UrgencyReason, ...]

    @property
    def urgency(self) -> Urgency | None:
        """None while there is nothing to triage."""
        return highest(ground.urgency for ground in self.grounds) if self.grounds else None

    @property
    def decisive(self) -> list[UrgencyReason]:
        urgency = self.urgency
        grounds = [ground for ground in self.grounds if ground.urgency == urgency]
        return [ground for ground in grounds if ground.rule] or grounds

    @property
    def outcome(self) -> Outcome | None:
        reasons = tuple(dict.fromkeys(ground.reason for ground in self.decisive))
        return Outcome(urgency=urgency, reasons=reasons) if (urgency := self.urgency) else None


def assess(
    chart: Chart, *, raised_to: Urgency | None = None, unread_text: bool = False
) -> Assessment:
    say, language = chart.catalog.say, chart.opening.language
    grounds = [*_from_rules(chart), *_for_other_people(chart), *_from_complaints(chart)]
    if raised_to:
        grounds.append(UrgencyReason(raised_to, say("reason.model", language)))
    if FEELS_WORSE in chart.values:
        grounds.append(UrgencyReason("routine", say("reason.worse", language)))
    elif grounds and unread_text:
        grounds.append(UrgencyReason("routine", say("reason.unread", language)))
    return Assessment(tuple(grounds))


def _from_rules(chart: Chart) -> Iterator[UrgencyReason]:
    language = chart.opening.language
    certain = chart.catalog.rules_that_hold(chart.certain)
    for rule in certain:
        urgency = "urgent" if _must_be_asked_first(chart, rule) else rule.urgency
        yield UrgencyReason(urgency, rule.reason[language], rule)
    if not any(finding.status in ("uncertain", "unknown") for finding in chart.own):
        return
    held = {rule.id for rule in certain}
    possible = chart.catalog.rules_that_hold(chart.possible)
    if doubted := {rule.urgency for rule in possible if rule.id not in held}:
        # "I do not know" is never "no", but alone it does not call an ambulance either.
        one_lower = URGENCIES[max(0, URGENCIES.index(highest(doubted)) - 1)]
        reason = chart.catalog.say("reason.doubt", language)
        yield UrgencyReason(highest(["routine", one_lower]), reason)


def _must_be_asked_first(chart: Chart, rule: Rule) -> bool:
    """An emergency that rests on inferred symptoms is only urgent until they are said to be now.

    A box that was ticked is never doubted, even if the rule also needs such a symptom.
    """
    if rule.urgency != "emergency" or not chart.has_unstated_symptoms:
        return False
    if judge(rule.when, chart.only_stated.certain):
        return False
    ticked = {
        name
        for finding in chart.own
        if (finding.kind, finding.source, finding.status) == ("symptom", "button", "present")
        and not finding.chief
        for name in lineage(finding.concept or "")
    }
    return ticked.isdisjoint(chart.catalog.findings_in(rule))


def _for_other_people(chart: Chart) -> Iterator[UrgencyReason]:
    """Someone else's emergency is still an emergency.

    So is their urgent need, when that is all that was reported.
    """
    levels = ("emergency",) if chart.chief_complaints else ("emergency", "urgent")
    for whose, theirs in chart.others.items():
        name = chart.catalog.say(f"whose.{whose}", chart.opening.language)
        for ground in _from_rules(theirs):
            if ground.urgency in levels:
                yield replace(ground, reason=f"{ground.reason} ({name})")


def _from_complaints(chart: Chart) -> Iterator[UrgencyReason]:
    say, language = chart.catalog.say, chart.opening.language
    for complaint in chart.complaints:
        least = highest([complaint.least, "routine"]) if complaint.fallback else complaint.least
        yield UrgencyReason(
            least, say(f"reason.{'mild' if least == 'self_care' else 'complaint'}", language)
        )
    if any(map(_is_unread_complaint, chart.own)):  # A body area only guesses at its questions.
        yield UrgencyReason("routine", say("reason.unread", language))
    if not chart.chief_complaints and chart.roles.answer("complaint"):
        yield UrgencyReason("routine", say("reason.general_check", language))


def _is_unread_complaint(finding: Finding) -> bool:
    is_placed = finding.concept or finding.by_model
    return finding.chief and finding.status == "present" and not is_placed
