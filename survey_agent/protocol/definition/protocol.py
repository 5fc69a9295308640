"""A protocol as it runs: its sections' questions, and its complaints', in the order of asking."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from survey_agent.content import Text
from survey_agent.conversation.answer_types import PLAIN
from survey_agent.conversation.facts import OWN, STATED_READINGS
from survey_agent.conversation.roles import Role
from survey_agent.protocol.definition.conditions import ALWAYS, All, Compare, Node, renamed, walk
from survey_agent.protocol.definition.roles import is_private, own_role_of, role_of
from survey_agent.protocol.definition.schema import (
    Choice,
    Complaint,
    ImportedFile,
    ProtocolFile,
    ProtocolKind,
    Question,
    Rule,
    Score,
    Section,
    SectionUse,
)
from survey_agent.protocol.forms.form import Form

SHARING_TYPES = ("weight", "height", "temperature")
"""The types of question that can share a screen."""
LONGEST_SCALE = 20
GOALS_PROMPT = "goals.xml"
"""For a survey that has goals of its own, and names no prompt."""
_OPENING_SECTIONS = ("identification", "patient", "contact")
"""The phone number comes before a survey's own questions, since one of them may raise an alert."""


@dataclass(frozen=True)
class ProtocolQuestion:
    """A question in its place in a protocol."""

    id: str
    """The name that its answer is stored under: its role's, or else its own."""
    question: Question
    role: Role | None
    section: Section
    when: Node
    complaint: Complaint | None = None
    is_own: bool = False
    """It is written in the protocol's file."""

    @property
    def topic(self) -> str:
        if self.question.topic:
            return self.question.topic
        return "danger_signs" if self.asks_danger else self.role or self.question.id

    @property
    def asks_danger(self) -> bool:
        return self.section.then_complaints == "danger" and self.question.type == "signs"

    @property
    def is_private(self) -> bool:
        return is_private(self.question, self.role)

    @property
    def is_plain(self) -> bool:
        """Its answer is a value that only its survey gives a meaning to."""
        question = self.question
        if self.role or self.complaint or question.for_each or question.type not in PLAIN:
            return False
        return self.is_own or not any(choice.concept for choice in question.options)

    @cached_property
    def names_in_condition(self) -> set[str]:
        return {node.name for node in walk(self.when, {}) if isinstance(node, Compare)}

    @property
    def extracts(self) -> bool:
        extract = self.question.extract
        return not self.is_plain if extract is None else extract


@dataclass(frozen=True)
class Protocol:
    id: str
    kind: ProtocolKind
    title: Text
    prompt: str | None
    thanks: Text | None
    questions: dict[str, ProtocolQuestion]
    scores: dict[str, Score]
    """By the name that each is stored under, as are the questions that it sums."""
    rules: tuple[Rule, ...]
    form: Form | None = None
    """The FHIR Questionnaire that its own questions come from."""

    @property
    def is_clinical(self) -> bool:
        return self.kind != "feedback"

    @cached_property
    def is_form(self) -> bool:
        """It goes in the record, but asks for no complaint and no danger sign."""
        questions = self.questions.values()
        triages = any(placed.asks_danger or placed.role == "complaint" for placed in questions)
        return self.is_clinical and not triages

    @cached_property
    def plain_choices(self) -> list[ProtocolQuestion]:
        return [
            placed
            for placed in self.questions.values()
            if placed.is_plain and placed.question.options
        ]

    def link_id(self, name: str) -> str:
        """A question's id in the record: its own, unless a shared question has that one."""
        own_id = name.removeprefix(OWN)
        return name if own_id in self.questions else own_id

    @cached_property
    def by_role(self) -> dict[Role, ProtocolQuestion]:
        return {placed.role: placed for placed in self.questions.values() if placed.role}

    @cached_property
    def by_sign(self) -> dict[str, list[ProtocolQuestion]]:
        """The lists of signs that offer each option."""
        offering: dict[str, list[ProtocolQuestion]] = {}
        for placed in self.questions.values():
            for choice in placed.question.options if placed.question.type == "signs" else ():
                offering.setdefault(choice.id, []).append(placed)
        return offering

    @cached_property
    def questions_about_findings(self) -> list[ProtocolQuestion]:
        """The single choices whose options are findings."""
        return [
            placed
            for placed in self.questions.values()
            if placed.question.type == "choice"
            and not placed.question.for_each
            and any(choice.concept for choice in placed.question.options)
        ]

    @cached_property
    def questions_about_readings(self) -> list[ProtocolQuestion]:
        return [
            placed
            for placed in self.questions.values()
            if placed.role in STATED_READINGS or placed.question.type == "temperature"
        ]

    @cached_property
    def stored_names(self) -> dict[str, str]:
        """For each question that is not named after its role: its own id, and the role."""
        return {
            placed.question.id: placed.id
            for placed in self.questions.values()
            if placed.role
            and placed.complaint is None
            and placed.id != placed.question.id
            and not placed.is_own
        }


def build_protocol(
    name: str,
    file: ProtocolFile,
    sections: Mapping[str, Section],
    complaints: Mapping[str, Complaint],
) -> Protocol:
    questions = {placed.id: placed for placed in place_questions(file, sections, complaints)}
    names = own_names(file)
    scores = {
        OWN + score.id: score.replace(sum=tuple(names.get(part, part) for part in score.sum))
        for score in file.scores
    }
    in_survey = Compare("survey", "=", name)
    rules = tuple(
        rule.replace(id=f"{name}.{rule.id}", when=_all(in_survey, renamed(rule.when, names)))
        for rule in file.rules
    )
    kind = _kind(name, file)
    has_goals = any(
        placed.section.led_by_agent and (placed.is_own or placed.question.goal)
        for placed in questions.values()
    )
    prompt = file.prompt or (GOALS_PROMPT if has_goals else None)
    form = file.form if isinstance(file, ImportedFile) else None
    return Protocol(name, kind, file.title, prompt, file.thanks, questions, scores, rules, form)


def own_names(file: ProtocolFile) -> dict[str, str]:
    """What the file calls its own answers and scores, and the names that they are stored under."""
    names: dict[str, str] = {}
    for group in file.own_groups:
        for question in group.questions:
            names[question.id] = _own_name(question)
    for score in file.scores:
        names |= {name: OWN + name for name in (score.id, f"{score.id}.band")}
    return names


def section_uses(file: ProtocolFile) -> tuple[SectionUse, ...]:
    if file.sections is not None:
        return file.sections
    if file.thanks or file.kind == "feedback":
        return ()
    return tuple(SectionUse(section=name) for name in (*_OPENING_SECTIONS, "review"))


def place_questions(
    file: ProtocolFile, sections: Mapping[str, Section], complaints: Mapping[str, Complaint]
) -> list[ProtocolQuestion]:
    if file.sections is None and {"patient", "contact"} <= sections.keys():
        contact = sections["contact"].replace(title=sections["patient"].title)
        sections = {**sections, "contact": contact}
    shared = list(_place_shared(file, sections, complaints))
    ends_with_review = bool(shared) and shared[-1].question.type == "review"
    place = len(shared) - ends_with_review
    return [*shared[:place], *_place_own(file), *shared[place:]]


def with_fixed_options(question: Question) -> Question:
    """With the options that its type implies. Their labels are the service's own wording."""
    match question.type:
        case "boolean":
            given = {choice.id: choice for choice in question.options}
            usual = (Choice(id="yes", weight=1), Choice(id="no", weight=0))
            return question.replace(options=tuple(given.get(one.id, one) for one in usual))
        case "scale":
            low = int(question.min) if isinstance(question.min, float) else 0
            high = int(question.max) if isinstance(question.max, float) else 10
            points = range(max(low, 0), min(high, LONGEST_SCALE) + 1)  # `check` reports the rest.
            options = tuple(Choice(id=str(point), value=point) for point in points)
            return question.replace(min=float(low), max=float(high), options=options)
        case "display":
            return question.replace(options=(Choice(id="continue"),))
    return question


def _place_shared(
    file: ProtocolFile, sections: Mapping[str, Section], complaints: Mapping[str, Complaint]
) -> Iterator[ProtocolQuestion]:
    for use in section_uses(file):
        section = sections.get(use.section)
        if section is None:
            continue  # `check` reports it.
        for question in section.questions:
            role = role_of(question, in_complaint=False)
            when = _all(use.when, question.when)
            asked = with_fixed_options(question)
            yield ProtocolQuestion(role or question.id, asked, role, section, when)
        for complaint in complaints.values() if section.then_complaints else ():
            yield from _place_complaint(complaint, section, use.when)


def _place_own(file: ProtocolFile) -> Iterator[ProtocolQuestion]:
    names = own_names(file)
    for group in file.own_groups:
        for question in map(with_fixed_options, group.questions):
            options = (one.replace(when=renamed(one.when, names)) for one in question.options)
            yield ProtocolQuestion(
                id=names[question.id],
                question=question.replace(options=tuple(options)),
                role=own_role_of(question),
                section=group,
                when=renamed(_all(group.when, question.when), names),
                is_own=True,
            )


def _own_name(question: Question) -> str:
    if question.type == "temperature":
        return "temperature"  # The shared rules about fever are meant to see it.
    return own_role_of(question) or OWN + question.id


def _place_complaint(
    complaint: Complaint, section: Section, section_when: Node
) -> Iterator[ProtocolQuestion]:
    is_reported = Compare("complaint", "=", complaint.id)
    questions = complaint.danger if section.then_complaints == "danger" else complaint.questions
    for question in questions:
        yield ProtocolQuestion(
            id=f"{complaint.id}.{question.id}",
            question=with_fixed_options(question),
            role=role_of(question, in_complaint=True),
            section=section,
            when=_all(is_reported, section_when, question.when),
            complaint=complaint,
        )


def _kind(name: str, file: ProtocolFile) -> ProtocolKind:
    if file.kind:
        return file.kind
    if file.thanks:
        return "feedback"
    return "triage" if name == "triage" else "history"


def _all(*conditions: Node) -> Node:
    return All(tuple(condition for condition in conditions if condition != ALWAYS))
