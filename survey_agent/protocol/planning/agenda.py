"""Which questions are still open. There is no cursor: the next question is the first of them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fhir_bridge.vocabulary import concepts, lineage
from survey_agent.conversation.steps import Fills
from survey_agent.protocol.definition.conditions import judge
from survey_agent.protocol.definition.protocol import ProtocolQuestion
from survey_agent.protocol.definition.schema import Choice
from survey_agent.protocol.state.chart import Chart
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.state.implied import same_trouble
from survey_agent.protocol.state.memory import remembered_items

APART = "apart"
"""The value that says that the complaints began at different times, so each is asked alone."""

RECENT_FEVER = "recent_fever"

Subject = tuple[str, str]
"""What a question is asked about: its key and its name."""


@dataclass(frozen=True)
class OpenQuestion:
    placed: ProtocolQuestion
    choices: tuple[Choice, ...]
    subjects: tuple[Subject, ...] = ()
    out_of_turn: bool = False
    """Asked because of something typed, whatever its own condition says."""
    whose: str | None = None
    """Set when it is about someone other than the patient."""
    settled_choices: tuple[Choice, ...] = ()
    """A list's options that the patient has answered elsewhere today."""
    merged: tuple[ProtocolQuestion, ...] = ()
    """Other questions whose signs are among its choices."""
    second: "OpenQuestion | None" = None
    """The question that shares its screen."""

    @property
    def fills(self) -> Fills:
        if self.whose:
            return ((f"{self.whose}:{self.placed.id}", None),)
        if self.subjects:
            return tuple((f"{key}.{self.placed.id}", key) for key, _ in self.subjects)
        return ((self.placed.id, None),)

    @property
    def asks_for_findings(self) -> bool:
        """Signs, or a choice such as pregnancy. A model may neither word nor close these."""
        question = self.placed.question
        has_findings = any(choice.concept for choice in question.options)
        return question.type == "signs" or (question.type != "list" and has_findings)


def open_questions(state: State, chart: Chart | None = None) -> Iterator[OpenQuestion]:
    chart = chart or state.chart
    reported = {complaint.id for complaint in chart.complaints}
    for placed in state.questions.values():
        if placed.complaint and placed.complaint.id not in reported:
            continue
        if not placed.question.required and state.model_is_done_with(placed.section):
            continue
        if chart.holds(placed.when) and (question := _unanswered(placed, chart)):
            yield question


def priority_question(state: State) -> OpenQuestion | None:
    """The danger question that a possible danger calls for, ahead of everything else."""
    if question := _danger_question(state, state.chart):
        return question
    for whose, chart in state.chart.others.items():
        if question := _danger_question(state, chart):
            return replace(question, out_of_turn=True, whose=whose)
    return None


def _danger_question(state: State, chart: Chart) -> OpenQuestion | None:
    alarming = {complaint.id for complaint in chart.complaints if complaint.alarming}
    doubted = {
        finding.concept
        for finding in chart.own
        if finding.status == "uncertain" and finding.source != "button" and not finding.remembered
    }
    if not alarming and not doubted:
        return None
    dangers = [placed for placed in state.questions.values() if placed.asks_danger]
    for placed in dangers:
        is_due = placed.complaint and placed.complaint.id in alarming and chart.holds(placed.when)
        if is_due and (question := _unanswered(placed, chart)):
            return question
    for placed in dangers:
        question = _unanswered(placed, chart)
        if question and doubted.intersection(map(placed.question.concept_of, question.choices)):
            return replace(question, out_of_turn=True)
    return None


def _unanswered(placed: ProtocolQuestion, chart: Chart) -> OpenQuestion | None:
    question = placed.question
    if question.type == "signs":
        signs = _choices(placed, chart)
        return OpenQuestion(placed, signs) if signs else None
    if question.for_each:
        subjects = _undescribed(placed, chart)
        return OpenQuestion(placed, _choices(placed, chart), subjects) if subjects else None
    if chart.is_answered(placed.id):
        return None
    if question.type == "ended" and not remembered_items(chart, placed):
        return None
    choices = _choices(placed, chart)
    settled = _listed_today(placed, chart)
    return OpenQuestion(
        placed,
        tuple(choice for choice in choices if question.concept_of(choice) not in settled),
        settled_choices=tuple(
            choice for choice in choices if question.concept_of(choice) in settled
        ),
    )


def _choices(placed: ProtocolQuestion, chart: Chart) -> tuple[Choice, ...]:
    question = placed.question
    choices = _unsettled_signs(placed, chart) if question.type == "signs" else question.options
    return tuple(choice for choice in choices if judge(choice.when, chart.likely) is not False)


def _unsettled_signs(placed: ProtocolQuestion, chart: Chart) -> Iterator[Choice]:
    # A denial that we misread, and the patient let pass, must not cost a danger question.
    denied = set() if placed.asks_danger else _denied(chart)
    for choice in placed.question.options:
        concept = placed.question.concept_of(choice) or ""
        if concept not in chart.settled and denied.isdisjoint(lineage(concept)):
            yield choice


def _denied(chart: Chart) -> set[str]:
    """No fever all week is no fever now. Other boxes are too loosely worded to deny their kinds."""
    had_no_fever = any(
        (finding.concept, finding.status, finding.source) == (RECENT_FEVER, "absent", "button")
        and not finding.remembered
        for finding in chart.own
    )
    return chart.denied_in_words | {RECENT_FEVER} if had_no_fever else chart.denied_in_words


def _listed_today(placed: ProtocolQuestion, chart: Chart) -> set[str]:
    question = placed.question
    concepts: set[str] = set()
    for finding in chart.findings if question.type == "list" else ():
        is_todays = not finding.remembered and finding.source != "model"
        if finding.concept and is_todays and question.lists(finding):
            if finding.status == "present" and not question.whose:
                concepts |= lineage(finding.concept)
            elif finding.status in ("present", "absent"):
                concepts.add(finding.concept)
    return concepts


def _undescribed(placed: ProtocolQuestion, chart: Chart) -> tuple[Subject, ...]:
    """Complaints are asked about together, and anything else one at a time."""
    kind = placed.question.for_each
    subjects = [
        (key, name)
        for key, name in _subjects(kind, chart)
        if not chart.is_answered(f"{key}.{placed.id}") and _is_described_by(placed, key, chart)
    ]
    together = kind == "complaint" and APART not in chart.values
    return tuple(subjects if together else subjects[:1])


def _is_described_by(placed: ProtocolQuestion, key: str, chart: Chart) -> bool:
    """Nobody is asked how bad their prescription renewal is."""
    complaint = chart.catalog.complaints.get(key)
    if complaint is None or complaint.describe is None:
        return True
    return not {placed.id, placed.question.id}.isdisjoint(complaint.describe)


def described_complaints(chart: Chart) -> list[str]:
    """Those that are asked for a time course of their own."""
    shared = same_trouble(chart.chief_complaints)
    return [name for name in chart.chief_complaints if name not in shared]


def _complaint_name(chart: Chart, name: str) -> str:
    """Weight loss brings the questions on tiredness, but must not be called that."""
    complaint, language = chart.catalog.complaints[name], chart.opening.language
    symptoms = chart.chief_complaints[name]
    labels = [concepts()[one.concept].label(language) for one in symptoms if one.concept]
    is_itself = any(complaint.concept in lineage(one.concept or "") for one in symptoms)
    if is_itself or not labels or len(labels) < len(symptoms):
        return complaint.label[language]
    return ", ".join(labels)


def _subjects(kind: str | None, chart: Chart) -> Iterator[Subject]:
    if kind == "complaint":
        for name in described_complaints(chart):
            yield name, _complaint_name(chart, name)
    elif kind == "family":
        for finding in chart.findings:
            if finding.in_family and finding.whose == "relative" and finding.status != "absent":
                yield finding.key, finding.words
    else:
        for finding in chart.own:
            if finding.kind == kind and finding.status == "present":
                yield finding.key, finding.words
