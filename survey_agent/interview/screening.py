"""What one message justifies by itself, with no interview."""

from dataclasses import dataclass
from datetime import date

from fhir_bridge.vocabulary import Language
from survey_agent.conversation.events import Opening
from survey_agent.conversation.facts import Urgency, Value
from survey_agent.interview.extraction import TextReaders, extract_facts
from survey_agent.protocol.definition.catalog import Catalog
from survey_agent.protocol.state.chart import Chart
from survey_agent.protocol.state.danger import as_happening, is_hint, suspected_danger
from survey_agent.protocol.state.triage import assess


@dataclass(frozen=True)
class Screening:
    urgency: Urgency
    """What holds if the reading is right."""
    signs: list[str]
    confirm: bool = False
    """The service would ask before it showed the emergency card."""


def screen(
    catalog: Catalog,
    readers: TextReaders,
    text: str,
    language: Language,
    *,
    age: float | None = None,
    sex: str | None = None,
) -> Screening:
    """Self-care needs the danger questions answered, so text alone never gives it."""
    known = {"birth_date": age, "sex": sex}
    values = [
        Value(name=role, value=value, words="")
        for role, value in known.items()
        if value is not None
    ]
    opening = Opening(
        protocol=catalog.default_protocol.id, language=language, started_on=date.min, country=""
    )
    background = Chart(catalog, opening, values)
    facts = extract_facts(readers, text, language)
    chart = background.plus(fact for fact in facts if not is_hint(fact))
    urgency = assess(chart).urgency
    if urgency != "emergency" and (suspects := suspected_danger(background, facts)):
        signs = _signs(chart.plus(map(as_happening, suspects)))
        return Screening("emergency", signs, confirm=True)
    return Screening(urgency if urgency in ("urgent", "emergency") else "routine", _signs(chart))


def _signs(chart: Chart) -> list[str]:
    return [
        finding.concept
        for finding in chart.findings
        if finding.concept and finding.kind == "symptom" and finding.status == "present"
    ]
