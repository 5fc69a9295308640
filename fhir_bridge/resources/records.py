"""Lists the records that a profile makes, each with an identifier that is the same every time."""

import json
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from typing import Any

from fhir_bridge.profile import Coding, Entry, MedicalProfile, Questionnaire, Section, Visit
from fhir_bridge.resources import (
    alerts_and_referrals,
    clinical,
    measurements,
    questionnaires,
    results,
    tags,
    visit,
)
from fhir_bridge.resources.elements import (
    BY_CLINICIAN,
    Context,
    Json,
    instant,
    practitioner,
    pruned,
)
from fhir_bridge.resources.equivalence import Fact, facts_of, understand
from fhir_bridge.resources.occasions import dated
from fhir_bridge.resources.required import with_required
from fhir_bridge.resources.tags import RECORD_SYSTEM
from fhir_bridge.terminology.code_lists import CodeList
from fhir_bridge.terminology.matcher import normalize

_NAMESPACE = uuid.uuid5(uuid.NAMESPACE_URL, RECORD_SYSTEM)
_FOR_LIFE = (
    *("Patient", "RelatedPerson", "Condition", "MedicationStatement"),
    *("AllergyIntolerance", "Procedure", "FamilyMemberHistory"),
)


@dataclass(frozen=True)
class Record:
    identifier: str
    """Opaque, so that no patient text and no search syntax ever reaches a query."""
    label: str
    """Says to staff which fact this is."""
    resource: Json
    """It refers to other records by their `url`."""
    fact: Fact | None = None
    """For what outlasts a visit, and so may be in the EHR already."""
    visit_tag: str | None = None
    clinician: str | None = None
    """Whose word it is, if not the patient's."""
    is_whole: bool = False
    """Its visit is given whole, so it need keep nothing from an earlier delivery."""
    has_name_parts: bool = False
    """A Patient whose family and given names were stated, and not guessed."""

    @property
    def is_correction(self) -> bool:
        return self.clinician is not None

    @property
    def is_shared(self) -> bool:
        """It is about no one patient, and never changes once written."""
        return self.type in ("Organization", "Questionnaire")

    @property
    def type(self) -> str:
        return str(self.resource["resourceType"])

    @property
    def url(self) -> str:
        return f"urn:uuid:{self.identifier}"

    @property
    def reference(self) -> Json:
        return {"reference": self.url}

    @property
    def own_address(self) -> str:
        return f"{self.type}/{self.identifier}"

    @property
    def search_parameter(self) -> str:
        return "_tag" if self.type == "Provenance" else "identifier"

    @property
    def is_hard_to_find(self) -> bool:
        """Not every server can search these types by identifier, so the identifier serves as their
        id.
        """
        return self.type in (
            "FamilyMemberHistory",
            "Questionnaire",
            "QuestionnaireResponse",
            "Provenance",
        )

    def pointing_at(self, addresses: dict[str, str]) -> "Record":
        """With the server's addresses for the others.

        A reference to one that did not arrive is left out.
        """
        if self.is_shared:
            return self
        return replace(self, resource=tags.sealed(pruned(_resolved(self.resource, addresses))))


def opaque(*key: str) -> str:
    return str(uuid.uuid5(_NAMESPACE, json.dumps(key)))


def visit_tag(context: Context) -> str:
    return opaque(context.visit_key)


def patient_record(profile: MedicalProfile) -> Record:
    context = Context(profile, {}, {})
    record = _Maker(context, profile.patient.id).make("patient", visit.patient(profile))
    # An alert goes out before the survey has asked whom it is about, so the rest of that visit may
    # replace it all.
    draft = opaque(context.visit_key) if profile.visit and not profile.visit.finished else None
    return replace(
        record,
        resource=tags.retagged(record.resource, {tags.DRAFT_SYSTEM: draft}),
        has_name_parts=bool(profile.patient.family_name or profile.patient.given_name),
    )


def records_of(
    profile: MedicalProfile, patient: Json, owner: str, lists: Sequence[CodeList]
) -> list[Record]:
    """All but the Patient, each after those that it refers to.

    `owner` keeps each Patient's identifiers apart.
    """
    this = profile.visit or Visit()
    maker = _Maker(Context(profile, patient, patient), owner)
    records = []
    clinic = None
    if this.clinic:
        identifier = opaque("Organization", this.clinic)
        organization = visit.organization(this.clinic)
        records.append(_record(identifier, "clinic", organization, tags.origin({}, ["PATRPT"])))
        clinic = records[-1].reference
    if this.carer:
        carer = visit.related_person(maker.context, this.carer)
        records.append(maker.make("carer", carer, normalize(this.carer.name or "")))
        maker = maker.knowing(informant=records[-1].reference)
    if profile.visit and (this.finished or this.answers):
        records.append(maker.make("visit", visit.encounter(maker.context, this, clinic)))
        maker = maker.knowing(encounter=records[-1].reference)
    records += _casework(maker, this)
    records += _facts(maker, lists)
    records += _observations(maker)
    records += _survey(maker, this, clinic)
    return [*records, *_provenances(maker, this, clinic, records)]


def retracted_facts(profile: MedicalProfile, lists: Sequence[CodeList]) -> list[Fact]:
    """Those that outlast a visit."""
    facts = []
    for section, entries in profile.retracted.items():
        for entry in entries if section != "symptoms" else ():
            whole = dated(entry, profile) if section == "procedures" else entry
            facts.append(understand(section, whole, profile.language, lists))
    return facts


@dataclass(frozen=True)
class _Maker:
    context: Context
    owner: str
    entered_at: datetime | None = None

    def knowing(self, **references: Any) -> "_Maker":
        return replace(self, context=replace(self.context, **references))

    def entered_by(self, clinician: str | None, time: datetime | None = None) -> "_Maker":
        return _Maker(self.context.entered_by(clinician), self.owner, time if clinician else None)

    def make(self, label: str, resource: Json, *key: str, fact: Fact | None = None) -> Record:
        context, resource_type = self.context, resource["resourceType"]
        # A condition is one record for life; a symptom or a weight belongs to its visit.
        lasting = resource_type in _FOR_LIFE
        identifier = opaque(self.owner, resource_type, "" if lasting else context.visit_key, *key)
        own_tags = {
            tags.CODING_SYSTEM: "text-only" if fact and not fact.is_coded else None,
            tags.VISIT_SYSTEM: visit_tag(context) if context.visit_key else None,
            tags.TIME_SYSTEM: (instant(self.entered_at) or context.time) if lasting else None,
        }
        if context.clinician:
            labels = ["CLINAST"]
            resource = self._signed(resource, context.clinician)
        elif fact and (fact.entry.noted_by_model or fact.translated):
            labels = ["PATRPT", "AIAST"]
        else:
            labels = ["PATRPT"]
        whole = with_required(pruned(resource), context.profile.country)
        return replace(
            _record(identifier, label, whole, tags.origin(own_tags, labels)),
            fact=fact if lasting else None,
            visit_tag=visit_tag(context),
            clinician=context.clinician,
            is_whole=bool(context.profile.visit and context.profile.visit.revised),
        )

    def _signed(self, resource: Json, clinician: str) -> Json:
        if resource["resourceType"] == "Provenance":
            return resource
        remarks = resource.get("note", [])
        if not any("authorReference" in remark for remark in remarks):
            signature = {"authorReference": practitioner(clinician), "text": BY_CLINICIAN}
            remarks = [*remarks, signature | {"time": instant(self.entered_at)}]
        return tags.as_correction(resource | {"note": remarks}, visit_tag(self.context))


def _casework(maker: _Maker, this: Visit) -> Iterator[Record]:
    for alert in this.alerts:
        flag = maker.make("alert", alerts_and_referrals.flag(maker.context, alert), alert.id)
        task = alerts_and_referrals.task(maker.context, alert, flag.reference)
        yield flag
        yield maker.make("alert task", task, alert.id)
    if this.referral:
        yield maker.make(
            "referral", alerts_and_referrals.service_request(maker.context, this, this.referral)
        )


def _facts(maker: _Maker, lists: Sequence[CodeList]) -> Iterator[Record]:
    profile = maker.context.profile
    for section, facts in facts_of(profile, lists).items():
        for fact in facts:
            yield _fact(maker.entered_by(fact.entry.entered_by, fact.entry.entered_at), fact)
        state = profile.sections.get(section)
        had_procedure = section == "procedures" and any(f.entry.status == "past" for f in facts)
        if state and not (state == "none" and had_procedure):
            author = maker.entered_by(profile.entered_by.get(section))
            resource = clinical.empty_section(author.context, section, state)
            none = _none_known(section) if state == "none" else None
            yield author.make(f"{section}: {state}", resource, section, fact=none)


def _fact(maker: _Maker, fact: Fact) -> Record:
    entry, section = fact.entry, fact.section
    is_pregnancy = section == "conditions" and fact.name == "pregnancy" and entry.status != "past"
    write = clinical.pregnancy if is_pregnancy else clinical.WRITERS[section]
    key = [section, fact.key, fact.relative]
    if entry.planned:
        key += ["planned", maker.context.visit_key]
    elif fact.year:
        key.append(str(fact.year))
    resource = write(maker.context, entry, fact.concept)
    return maker.make(f"{section}: {entry.item}", resource, *key, fact=fact)


def _observations(maker: _Maker) -> Iterator[Record]:
    context = maker.context
    for name, resource, clinician in measurements.measurements(context):
        # With no visit to tell two weighings apart, a new value must not overwrite the old one.
        value = str(pruned(resource.get("valueQuantity") or resource["component"]))
        key = "" if context.visit_key else value
        yield maker.entered_by(clinician).make(name, resource, name, key)
    for name, answer in context.profile.lifestyle.items():
        if answer:
            author = maker.entered_by(context.profile.entered_by.get(name))
            habit = measurements.habit(author.context, name, answer)
            yield author.make(name, habit, "lifestyle", name)


def _survey(maker: _Maker, this: Visit, clinic: Json | None) -> Iterator[Record]:
    context = maker.context
    if this.consent is not None:
        yield maker.make("consent", visit.consent(context, this, clinic))
    if (this.urgency or this.decided_urgency) and context.encounter:
        clinician = (this.decided_by or visit.A_CLINICIAN) if this.decided_urgency else None
        yield maker.entered_by(clinician).make("urgency", visit.urgency(context, this), "urgency")
    response = None
    if this.form and this.form.outline:
        identifier = opaque("Questionnaire", this.form.questionnaire)
        yield _record(
            identifier, "questions", questionnaires.outline(this.form), tags.origin({}, [])
        )
    if this.answers and not this.form:
        definition, _ = questionnaires.fitted(this)
        yield _questionnaire(definition)
    if this.answers or this.form:
        answers = maker.make("answers", questionnaires.response(context, this))
        response = answers.reference
        yield answers
    for label, resource, key in results.results(context, this, response):
        yield maker.make(label, resource, *key)
    if this.note:
        yield maker.make("note", visit.note(context, this.note, clinic))


@lru_cache(maxsize=16)
def _questionnaire(definition: Questionnaire) -> Record:
    """Checking one with hundreds of questions takes longer than all the other records.

    Every delivery shares the result, so nothing may change it.
    """
    identifier = opaque("Questionnaire", definition.id, questionnaires.version_of(definition))
    meta = tags.origin({}, [])
    return _record(identifier, "questions", questionnaires.questionnaire(definition), meta)


def _provenances(
    maker: _Maker, this: Visit, clinic: Json | None, records: Sequence[Record]
) -> Iterator[Record]:
    """One for the patient's word, and one for each clinician's."""
    context = maker.context
    targets: dict[str | None, list[Json]] = {}
    if not context.profile.patient.fhir_id:
        targets[None] = [context.patient]
    for record in records:
        if not record.is_shared:
            targets.setdefault(record.clinician, []).append(record.reference)
    for clinician, references in targets.items():
        author = maker.entered_by(clinician)
        provenance = visit.provenance(author.context, this, clinic, references)
        yield author.make("provenance", provenance, *filter(None, [clinician]))


def _none_known(section: Section) -> Fact | None:
    if not (code := clinical.NONE_KNOWN.get(section)):
        return None
    return Fact(
        section,
        Entry(item=str(code.display), codes=(Coding(system=code.system, code=code.code),)),
        None,
    )


def _record(identifier: str, label: str, resource: Json, meta: Json) -> Record:
    from fhir.resources.R4B import get_fhir_model_class  # Not needed before the first record.

    resource_type = resource["resourceType"]
    ours = {"system": RECORD_SYSTEM, "value": identifier}
    if resource_type == "QuestionnaireResponse":
        resource = resource | {"identifier": ours}
    elif resource_type != "Provenance":
        resource = resource | {"identifier": [ours, *resource.get("identifier", ())]}
    content = pruned(resource)
    get_fhir_model_class(resource_type).model_validate(content)
    whole = {"resourceType": resource_type, "meta": pruned(meta), **content}
    if resource_type == "Provenance":
        whole = tags.retagged(whole, {RECORD_SYSTEM: identifier})
    return Record(identifier, label, tags.sealed(whole))


def _resolved(value: Any, addresses: dict[str, str]) -> Any:
    if isinstance(value, list):
        return [_resolved(item, addresses) for item in value]
    if not isinstance(value, dict):
        return value
    if str(value.get("reference")).startswith("urn:uuid:"):
        return value | {"reference": addresses.get(value["reference"])}
    return {name: _resolved(item, addresses) for name, item in value.items()}
