"""Danger that was inferred from text. It is asked about before it gives the emergency card."""

from collections.abc import Iterable, Sequence
from typing import TypeGuard, TypeVar

from fhir_bridge.vocabulary import lineage
from survey_agent.conversation.facts import STATED_AGE, Fact, Finding, Value
from survey_agent.protocol.state.chart import Chart
from survey_agent.protocol.state.triage import Assessment, assess

_ADULT_AGE = 18

F = TypeVar("F", Fact, Finding)


def suspected_danger(chart: Chart, facts: Sequence[Fact]) -> tuple[Fact, ...]:
    """The facts that would make an emergency if their inferred symptoms were happening now.

    Of those symptoms it holds only the ones that matter, since the patient is asked about each.
    """
    inferred = list(filter(is_inferred, facts))
    if not inferred:
        return ()
    assessment = assess_as_happening(chart, facts)
    if assessment.urgency != "emergency":
        return ()
    rules = (reason.rule for reason in assessment.decisive if reason.rule)
    deciding = {name for rule in rules for name in chart.catalog.findings_in(rule)}
    suspects = [finding for finding in inferred if deciding & lineage(finding.concept or "")]
    stated = [fact for fact in facts if _is_stated(fact)]
    if suspects and assess_as_happening(chart, [*stated, *suspects]).urgency == "emergency":
        return (*stated, *suspects)
    return (*stated, *inferred)  # The rule goes by the complaint, or by how bad it is.


def as_a_childs(chart: Chart, facts: Sequence[Fact]) -> list[Fact]:
    """The facts as another's, if they give an age that is a child's and is not the patient's.

    A parent may give their own birth date, and then write "6 weeks old, with a fever".
    """
    own = [fact for fact in facts if fact.whose is None]
    ages = [
        float(fact.value) for fact in own if isinstance(fact, Value) and fact.name == STATED_AGE
    ]
    if not ages or chart.age is None or ages[0] >= min(_ADULT_AGE, chart.age - 1):
        return []
    whose = "other" if chart.roles.for_another else "child"  # A carer's "child" is the patient.
    return [as_inferred(fact).replace(whose=whose) for fact in own]


def assess_as_happening(chart: Chart, facts: Iterable[Fact]) -> Assessment:
    return assess(chart.plus(map(as_happening, facts)))


def is_inferred(fact: Fact) -> TypeGuard[Finding]:
    return isinstance(fact, Finding) and fact.is_inferred


def is_hint(fact: Fact) -> TypeGuard[Finding]:
    return isinstance(fact, Finding) and fact.is_hint


def as_happening(fact: Fact) -> Fact:
    """The fact once the patient has said that it is so now."""
    if not is_inferred(fact):
        return fact
    return fact.replace(status="present", immediacy="stated", chief=True)


def as_maybe_happening(fact: Fact) -> Fact:
    """The rules count it, and the record says no more than the patient did."""
    if not is_inferred(fact):
        return fact
    status = "present" if fact.status == "present" else "uncertain"
    return fact.replace(status=status, immediacy="maybe_now", chief=True)


def as_inferred(fact: F) -> F:
    is_present = isinstance(fact, Finding) and fact.status == "present"
    return fact.replace(immediacy="inferred") if is_present else fact


def _is_stated(fact: Fact) -> bool:
    if isinstance(fact, Finding):
        return not fact.is_inferred and (fact.status in ("present", "uncertain") or fact.lapsed)
    return True
