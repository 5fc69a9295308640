"""The clinic's three clinical documents, of which a model is sent what bears on this patient.

They are made from the protocol, so they cannot disagree with it.
"""

from collections.abc import Collection

from fhir_bridge.vocabulary import Language, lineage
from survey_agent.protocol.definition.conditions import judge
from survey_agent.protocol.definition.schema import Rule
from survey_agent.protocol.state.answers import private_keys
from survey_agent.protocol.state.fold import State

_MOST_RULES = 4
_YOUNGEST_MOTHER = 10


def passages(state: State, language: Language) -> dict[str, list[str]]:
    """By the title of their document."""
    rules = _relevant_rules(state)

    def criteria(urgencies: Collection[str]) -> list[str]:
        chosen = [rule for rule in rules if rule.urgency in urgencies][:_MOST_RULES]
        return [f"{rule.reason[language]}: {rule.urgency}." for rule in chosen]

    return {
        "Symptom assessment": [
            f"{complaint.label[language]}. Watch for: {complaint.watch_for[language]}"
            for complaint in state.chart.complaints
        ],
        "Severe-symptom protocol": criteria({"emergency"}),
        "Triage criteria": criteria({"urgent", "routine"}),
    }


def _relevant_rules(state: State) -> list[Rule]:
    """Those of the complaints, and others that name a finding. None that is ruled out already."""
    chart, catalog = state.chart, state.catalog
    private = private_keys(state.applicable_answers)
    findings = {
        concept
        for finding in chart.own
        if finding.concept and finding.status == "present" and finding.key not in private
        for concept in lineage(finding.concept)
    }
    own = {rule.id for complaint in chart.complaints for rule in complaint.rules}
    of_complaints = {
        rule.id for complaint in catalog.complaints.values() for rule in complaint.rules
    }
    of_other_complaints = of_complaints - own
    is_child = chart.age is not None and chart.age < _YOUNGEST_MOTHER
    may_be_pregnant = state.roles.sex != "male" and not is_child
    ranked = []
    for rule in catalog.rules:
        if rule.id in of_other_complaints or judge(rule.when, chart.likely) is False:
            continue
        if not may_be_pregnant and rule.id not in own and "pregnancy" in catalog.findings_in(rule):
            continue
        shared = len(findings & catalog.findings_in(rule))
        if shared or rule.id in own:
            ranked.append((rule.id in own, shared, rule))
    ranked.sort(key=lambda entry: entry[:2], reverse=True)
    return [rule for *_, rule in ranked]
