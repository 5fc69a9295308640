"""Lays a model's findings over those that the word lists read from the same words."""

from collections.abc import Collection, Sequence

from fhir_bridge.vocabulary import lineage
from survey_agent.agent.reading.danger import is_danger, is_protected, lowers_urgency
from survey_agent.agent.reading.quotes import is_within, numbers_in, overlap
from survey_agent.agent.reading.reactions import is_noted_reaction
from survey_agent.conversation.facts import Finding
from survey_agent.protocol.state.chart import Chart
from survey_agent.protocol.state.fold import State

_DETAILS = ("details", "onset_days", "severity", "course", "dose", "reaction")


def merge_readings(
    state: State, listed: Sequence[Finding], noted: Sequence[Finding], misread: Sequence[Finding]
) -> list[Finding]:
    """What the model is silent on stays: the patient can untick it, but could not bring it back."""
    items: dict[str, Finding] = {}
    replaced: set[str] = set()
    for finding in noted:
        same = _same_thing(finding, listed)
        if same:
            replaced.add(same.key)
            finding = _corrected(state, same, finding)
        earlier = items.get(finding.key)
        if earlier and earlier.status == finding.status:
            finding = _with_more(earlier, finding)
        elif earlier and earlier.status == "present":
            continue  # "And last year too" does not end it.
        items[finding.key] = finding
    for finding in listed:
        is_gone = finding.key in replaced or _is_overruled(finding, noted, misread)
        # The patient has said that it is not happening, and the allergy keeps its words.
        is_old_reaction = finding.immediacy == "not_now" and is_noted_reaction(finding, noted)
        if is_protected(state, finding) and finding.key not in replaced and not is_old_reaction:
            items[finding.key] = finding
        elif not is_gone:
            items.setdefault(finding.key, finding)
    return list(items.values())


def no_less_urgent(
    chart: Chart, listed: Sequence[Finding], items: Sequence[Finding]
) -> list[Finding]:
    """If the items would lower the urgency, the word lists' come back, and the model's only add."""
    if not lowers_urgency(chart, listed, items):
        return list(items)
    harmless = (item for item in items if not lowers_urgency(chart, listed, [*listed, item]))
    by_key = {item.key: item for item in harmless}
    for finding in listed:
        item = by_key.get(finding.key)
        if item is None or item.kind == "symptom" or item.status != finding.status:
            by_key[finding.key] = finding
    return list(by_key.values())


def with_complaints(
    state: State, items: Sequence[Finding], chosen: Sequence[str], *, is_story: bool
) -> list[Finding]:
    """Marks the reasons for the visit, each of which brings its complaint's questions."""
    marked = [
        item.replace(chief=True) if _is_reason(state, item, chosen, is_story=is_story) else item
        for item in items
    ]
    patient = (None, state.chart.patient_alias)
    symptoms = [item for item in marked if _is_symptom_now(item) and item.whose in patient]
    covered = {name for item in marked if item.chief for name in _complaints_of(state, item)}
    left = tuple(name for name in chosen if name not in covered)
    needs_reason = is_story and not any(item.chief for item in marked)
    if symptoms and (left or needs_reason):
        # Best on one that leads nowhere by itself, so that unticking it takes the questions away.
        first = min(symptoms, key=lambda item: bool(_complaints_of(state, item)))
        marked[marked.index(first)] = first.replace(chief=True, complaints=left or None)
    return marked


def adds_something(finding: Finding, known: Sequence[Finding]) -> bool:
    """Whether it is worth a confirmation. The words themselves reach the clinician anyway."""
    for earlier in known:
        is_same = finding.key == earlier.key or (
            (finding.kind, finding.whose) == (earlier.kind, earlier.whose)
            and finding.concept in lineage(earlier.concept or "")
        )
        if is_same and finding.status == earlier.status and not earlier.remembered:
            has_new_detail = any(
                getattr(finding, name) not in (None, getattr(earlier, name))
                for name in _DETAILS
                if name != "details"
            )
            has_new_strength = not _strength(finding) <= _strength(earlier)
            return bool(finding.complaints) or has_new_detail or has_new_strength
    return True


def _strength(finding: Finding) -> set[float]:
    """The numbers told of a medicine. With no "how often", they are in its words, not its dose."""
    told = (finding.words, finding.details, finding.dose) if finding.kind == "medication" else ()
    return numbers_in(" ".join(filter(None, told)))


def _same_thing(finding: Finding, listed: Sequence[Finding]) -> Finding | None:
    related = [other for other in listed if _are_related(finding, other)]
    candidates = [
        other
        for other in related
        if other.whose == finding.whose or overlap(other.words, finding.words)
    ]
    return max(
        candidates,
        key=lambda other: (other.whose == finding.whose, other.concept == finding.concept),
        default=None,
    )


def _are_related(noted: Finding, listed: Finding) -> bool:
    if noted.concept is None or listed.concept is None:
        is_doubt = listed.status == "uncertain"
        is_unknown = listed.concept is None and (is_doubt or listed.kind != "symptom")
        return is_unknown and listed.kind == noted.kind and overlap(noted.words, listed.words)
    if noted.concept == listed.concept:
        return True
    is_kin = noted.concept in lineage(listed.concept) or listed.concept in lineage(noted.concept)
    # "A cough, but no blood in it" tells of two things.
    return is_kin and noted.status == listed.status


def _corrected(state: State, listed: Finding, noted: Finding) -> Finding:
    agrees = (listed.kind, listed.status, listed.whose) == (noted.kind, noted.status, noted.whose)
    # "Something about sugar" is not diabetes, however sure the model is.
    removes_doubt = listed.kind != "symptom" and (listed.status, noted.status) == (
        "uncertain",
        "present",
    )
    if removes_doubt or (is_protected(state, listed) and not agrees):
        return listed
    if not agrees:
        return noted.replace(chief=listed.chief and _is_symptom_now(noted))
    if noted.status == "absent" and listed.concept:
        return listed
    details = {name: getattr(noted, name) for name in _DETAILS if getattr(noted, name) is not None}
    if noted.onset_days not in (None, listed.onset_days):
        details["onset_words"] = noted.onset_words
    if noted.in_family:
        details["in_family"] = True
    if noted.dose:
        details["lacks_frequency"] = False
    # "Stopped the aspirin in May" is more than a name.
    is_whole = noted.dose or noted.status == "past"
    if noted.kind == "medication" and is_whole and _strength(listed) <= _strength(noted):
        details["words"] = noted.words
    is_as_exact = noted.concept in lineage(listed.concept or "")
    if listed.concept and is_as_exact:
        return listed.replace(**details)
    details["words"] = noted.words
    return listed.replace(**details, concept=noted.concept, term=noted.term, name=noted.name)


def _with_more(first: Finding, second: Finding) -> Finding:
    missing = {name: getattr(second, name) for name in _DETAILS if getattr(first, name) is None}
    details = "; ".join(dict.fromkeys(filter(None, [first.details, second.details or second.name])))
    return first.replace(**missing | {"details": details or None})


def _is_overruled(listed: Finding, noted: Sequence[Finding], misread: Sequence[Finding]) -> bool:
    for wrong in misread:
        if (wrong.concept and wrong.concept == listed.concept) or (
            not wrong.concept and overlap(wrong.words, listed.words)
        ):
            return True
    if listed.concept is None:
        return any(overlap(finding.words, listed.words) for finding in noted)
    if any(_is_part_of(listed, finding) for finding in noted):
        return True
    return is_noted_reaction(listed, noted)


def _is_part_of(listed: Finding, noted: Finding) -> bool:
    """The cancer of "bowel cancer" is no second illness, and an allergen is no medicine taken."""
    if not is_within(listed.words, noted.words):
        return False
    if (listed.kind, noted.kind) == ("medication", "allergy"):
        return listed.concept == noted.concept
    is_same_kind = listed.kind == noted.kind != "symptom"
    return is_same_kind and is_within(listed.words, noted.name or noted.term or "")


def left_over(items: Sequence[Finding], *, is_read: bool, is_free: bool) -> list[Finding]:
    """The pieces of a typed list in which neither the word lists nor the model saw anything.

    "It helps a little" is no medicine. What is as short as a name stays, since the model may have
    overlooked it. So does any piece, if it noted nothing and the question was the protocol's.
    """
    if not (is_read or is_free):
        return []
    longest_name = 1 if is_read else 2
    return [
        item
        for item in items
        if item.kind != "symptom"
        and not (item.concept or item.by_model or item.dose)
        and len(item.words.split()) > longest_name
    ]


def _is_reason(state: State, item: Finding, chosen: Collection[str], *, is_story: bool) -> bool:
    if not _is_symptom_now(item):
        return False
    complaints = _complaints_of(state, item)
    if is_danger(state, item.concept) or not complaints.isdisjoint(chosen):
        return True
    return is_story and not chosen and bool(complaints)


def _is_symptom_now(finding: Finding) -> bool:
    return finding.kind == "symptom" and finding.status in ("present", "uncertain")


def _complaints_of(state: State, finding: Finding) -> set[str]:
    covering = state.catalog.covering
    return {
        name for concept in lineage(finding.concept or "") for name in covering.get(concept, ())
    }
