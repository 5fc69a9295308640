"""Settles what is known of each thing, when it was told more than once or by another name."""

from collections.abc import Mapping, Sequence
from typing import get_args

from survey_agent.conversation.facts import SPELLING, Fact, Finding, Immediacy, Value
from survey_agent.protocol.state.roles import roles_in

_DETAILS = ("onset_days", "severity", "course", "dose", "reason", "reaction", "complaints")
_CALLED: dict[tuple[str | None, str | None], tuple[str, ...]] = {
    ("child", None): ("child",),
    ("parent", "female"): ("mother",),
    ("parent", "male"): ("father",),
    ("parent", None): ("mother", "father"),
    ("partner", None): ("partner",),
    ("relative", None): ("sibling", "grandparent", "relative"),
}
"""By relationship and sex: what a carer may call the patient."""


def patient_alias(facts: Sequence[Fact]) -> str | None:
    """What the writer calls the patient: for a mother who answers, "my son" is the patient."""
    roles = roles_in(facts)
    if roles.for_self:
        return None
    relationship = roles.text("relationship")
    names = _CALLED.get((relationship, roles.sex)) or _CALLED.get((relationship, None))
    # Where the relationship leaves it open, the patient is the first such person to be spoken of.
    for fact in facts:
        if not isinstance(fact, Finding) or not fact.whose or fact.in_family:
            continue
        is_ill = fact.chief and fact.status == "present"
        if fact.whose in names if names else is_ill:
            return fact.whose
    return None


def with_spelling(finding: Finding, values: Mapping[str, Value]) -> Finding:
    """Gives a misspelt finding the concept that the patient chose for it."""
    chosen = None if finding.concept else values.get(f"{SPELLING}{finding.key}")
    return finding.replace(concept=chosen.value) if chosen and chosen.value != "none" else finding


def latest_findings(facts: Sequence[Fact], alias: str | None) -> list[Finding]:
    """The latest word on each thing. What was said of `alias` is the patient's."""
    latest: dict[str, Finding] = {}
    for finding in facts:
        if not isinstance(finding, Finding):
            continue
        if alias and finding.whose == alias and not finding.in_family:
            finding = finding.replace(whose=None)
        earlier = latest.get(finding.key)
        latest[finding.key] = (
            _with_details(_merge(earlier, finding), earlier, finding) if earlier else finding
        )
    return list(latest.values())


def _with_details(merged: Finding, earlier: Finding, later: Finding) -> Finding:
    """Of two tellings that agree, each detail comes from the latest that has it."""
    if earlier.status != later.status or later.source == "model":
        return merged
    details = {name: getattr(later, name) for name in _DETAILS}
    known = {name: detail for name, detail in details.items() if detail is not None}
    immediacy = max(earlier.immediacy, later.immediacy, key=get_args(Immediacy).index)
    before = {name: getattr(earlier, name) for name in _DETAILS}
    lacks_frequency = (later if later.dose else earlier).lacks_frequency
    return merged.replace(
        **(before | known),
        immediacy=immediacy,
        lacks_frequency=lacks_frequency,
        onset_words=(earlier if later.onset_days is None else later).onset_words,
    )


def _merge(earlier: Finding, later: Finding) -> Finding:
    if later.source == "model":
        # A model can add to what the patient said, but it can neither take away nor restate it.
        if later.status != "present" or earlier.status == "present":
            return earlier
    elif earlier.remembered:
        return _over_memory(earlier, later)
    if later.status == earlier.status and (earlier.chief or earlier.source == "text"):
        return _told_again(earlier, later)
    return later.replace(
        chief=earlier.chief or later.chief, details=later.details or earlier.details
    )


def _told_again(earlier: Finding, later: Finding) -> Finding:
    """The second telling adds its words: the first may hold the dose."""
    adds_words = later.source == "text" and later.words not in earlier.words
    details = _joined(earlier.details, later.words if adds_words else None)
    if later.source == "text" or earlier.chief:
        return earlier.replace(chief=earlier.chief or later.chief, details=details)
    return later.replace(words=earlier.words, details=details, since=earlier.since)


def _over_memory(earlier: Finding, later: Finding) -> Finding:
    """Today's word replaces an earlier visit's only if it says something else."""
    if later.status == "unknown" or (earlier.status, later.status) == ("past", "absent"):
        return earlier
    since = later.since or earlier.since
    known_words = f"{earlier.words} {earlier.details or ''}".casefold()
    adds_words = later.source == "text" and later.words.casefold() not in known_words
    new_words = later.words if adds_words else ""
    has_other_dose = later.dose not in (None, earlier.dose) and later.dose not in known_words
    has_new_dose = later.kind == "medication" and (
        has_other_dose or any(map(str.isdigit, new_words))
    )
    if later.status != earlier.status or has_new_dose:
        return later.replace(since=since)
    return earlier.replace(since=since, details=_joined(earlier.details, new_words))


def _joined(*parts: str | None) -> str | None:
    return "; ".join(filter(None, parts)) or None
