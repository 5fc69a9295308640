"""What carries over to a returning patient's next visit, and the questions that ask what has
changed.
"""

from collections.abc import Iterator, Sequence

from fhir_bridge.vocabulary import concepts, lineage
from survey_agent.conversation.facts import Fact, Finding, Value
from survey_agent.conversation.steps import Option, Row
from survey_agent.language.values.dates import in_words
from survey_agent.protocol.definition.protocol import ProtocolQuestion
from survey_agent.protocol.definition.schema import Choice
from survey_agent.protocol.state.chart import Chart
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.state.roles import NOT_ASKED
from survey_agent.protocol.state.scores import ticked_name


def memory_after(memory: Sequence[Fact], visit: State) -> tuple[Fact, ...]:
    """Lays what a finished visit said over what was remembered before it."""
    new_facts = [fact for fact in visit.chart.facts if not fact.remembered]
    answered = {fact.name for fact in new_facts if isinstance(fact, Value)}
    # An area is replaced whole: whoever no longer smokes has no cigarettes a day.
    replaced = {name for area in _areas(visit) if not answered.isdisjoint(area) for name in area}
    kept = [fact for fact in memory if isinstance(fact, Finding) or fact.name not in replaced]
    return _lasting(visit, Chart(visit.catalog, visit.opening, [*kept, *new_facts]))


def unchanging_facts(earlier: State) -> tuple[Fact, ...]:
    """The date of birth, but not an age."""
    roles = earlier.confirmed_chart.roles
    answer = roles.given("birth_date")
    return (answer,) if answer and roles.birth_date else ()


def change_options(
    state: State, placed: ProtocolQuestion, offered: Sequence[Option]
) -> list[Option]:
    """An area that is left unticked keeps its answers."""
    reopens = {choice.id: _reopened(state, choice) for choice in placed.question.options}
    hidden = [
        name
        for area, names in reopens.items()
        if all(area != each.id for each in offered)
        for name in names
    ]
    always = tuple(_kept(state, hidden))
    options = [
        option.model_copy(
            update={
                "facts": (_ticked(placed.id, option),),
                "otherwise": tuple(_kept(state, reopens[option.id])),
            }
        )
        for option in offered
    ]
    has_told_a_change = any(
        finding.kind != "symptom" and finding.source == "text" and not finding.remembered
        for finding in state.chart.own
    )
    label = state.say("option.none.other_changes" if has_told_a_change else "option.none.changes")
    nothing = Value(name=placed.id, value="none", words=label)
    return [
        *options,
        Option(id="none", label=label, exclusive=True, facts=(*always, nothing), otherwise=always),
    ]


def ended_options(state: State, placed: ProtocolQuestion) -> Iterator[Option]:
    """Each remembered item can have ended; a medicine can also have a new dose."""
    for index, finding in enumerate(remembered_items(state.chart, placed)):
        name = _shown(state, finding)
        again = finding.replace(remembered=False, from_ehr=False)
        label = state.say("ended.medication", name=name) if finding.kind == "medication" else name
        ended = again.replace(status="past")
        yield Option(id=f"ended_{finding.concept or index}", label=label, facts=(ended,))
        if finding.kind == "medication":
            # A new dose ends the old one, which the old words may hold.
            renamed = again.replace(
                words=_name(state, finding), details=None, dose=None, source="button"
            )
            dose = f"{finding.key}.dose"
            yield Option(
                id=f"dose_{finding.concept or index}",
                label=state.say("ended.dose", name=name),
                facts=(renamed.model_copy(update={"status": "past"}), renamed),
                otherwise=() if dose in state.chart.values else (_not_asked(dose, finding.key),),
            )


def remembered_items(chart: Chart, placed: ProtocolQuestion) -> list[Finding]:
    return [
        f
        for f in chart.own
        if f.remembered and f.kind == placed.question.kind and f.status != "past"
    ]


def earlier_answer(state: State, name: str) -> float | str | None:
    """What an earlier visit gave, even if today's has opened the question again."""
    memory = state.identity.record.memory if state.identity.record else ()
    values = (fact for fact in memory if isinstance(fact, Value) and fact.name == name)
    return next((value.value for value in values), None)


def still_listed(state: State) -> list[Finding]:
    """What was told before and still holds, even with a new dose."""
    memory = state.identity.record.memory if state.identity.record else ()
    keys = {fact.key for fact in memory if isinstance(fact, Finding)}
    return [
        each
        for each in state.chart.findings
        if each.key in keys and each.status in ("present", "uncertain")
    ]


def memory_rows(state: State, placed: ProtocolQuestion) -> Iterator[Row]:
    record, language = state.identity.record, state.opening.language
    if record and (visit := record.last_visit):
        told = [
            concepts()[name].label(language) if name in concepts() else name
            for name in visit.symptoms
        ]
        answer = "; ".join([*told, *([] if visit.finished else [state.say("memory.unfinished")])])
        yield Row(
            label=state.say("memory.last_visit", day=in_words(visit.day, language)),
            answer=answer or "—",
        )
    values = {value.name: value for value in _values(state)}
    for name in (
        name
        for choice in placed.question.options
        for name in _reopened(state, choice)
        if name in state.questions
    ):
        question = state.questions[name].question
        findings = (
            f
            for f in _findings(state)
            if (f.kind, f.in_family) == (question.kind, bool(question.whose))
        )
        if items := [_shown(state, finding) for finding in findings if finding.status != "past"]:
            answer = "; ".join(items)
        elif (
            name in values
            and values[name].value not in ("decline", "some")
            and question.type != "complaint"
        ):
            answer = _words(state, values[name])
        else:
            continue
        yield Row(label=(question.label or question.text)[language], answer=answer)


def _lasting(visit: State, chart: Chart) -> tuple[Fact, ...]:
    """The history and the answers that `changes` can reopen.

    Symptoms, pregnancy and urgency belong to their visit.
    """
    findings = [
        finding
        for finding in chart.findings
        if finding.kind != "symptom"
        and finding.status in ("present", "uncertain", "past")
        and (finding.whose is None or finding.in_family)
        and "pregnancy" not in lineage(finding.concept or "")
    ]
    asked_again = {name for area in _areas(visit) for name in area}
    subjects = {None, *(finding.key for finding in findings)}
    # A survey that never asks for the history, such as a form, takes none of it away.
    values = (
        value
        for value in chart.values.values()
        if (value.remembered or _question_of(value) in asked_again) and value.about in subjects
    )
    facts: list[Fact] = [*findings, *values]
    return tuple(fact.model_copy(update={"remembered": True}) for fact in facts)


def _areas(state: State) -> list[tuple[str, ...]]:
    return [
        _reopened(state, choice)
        for placed in state.questions.values()
        for choice in placed.question.options
    ]


def _reopened(state: State, choice: Choice) -> tuple[str, ...]:
    return tuple(state.protocol.stored_names.get(name, name) for name in choice.reopens)


def _values(state: State) -> list[Value]:
    return [
        value
        for value in state.chart.values.values()
        if value.remembered and value.value != NOT_ASKED
    ]


def _findings(state: State) -> list[Finding]:
    """Without those that the patient has corrected today."""
    return [finding for finding in state.chart.findings if finding.remembered]


def _kept(state: State, questions: Sequence[str]) -> Iterator[Value]:
    """Closes each question with its old answer, or as not asked if it never was."""
    old = {value.name: value for value in _values(state)}
    # What the EHR holds is no answer of the patient's, so a first visit still asks everything.
    has_answered_before = bool(state.identity.record and state.identity.record.last_visit)
    for name in (each for each in questions if each in state.questions):
        if not (each := state.questions[name].question.for_each) and not has_answered_before:
            continue
        items = (
            f for f in _findings(state) if (f.in_family if each == "family" else f.kind == each)
        )
        for key in [finding.key for finding in items] if each else [None]:
            full = f"{key}.{name}" if key else name
            yield old.get(full) or _not_asked(full, key)


def _not_asked(name: str, about: str | None) -> Value:
    return Value(name=name, value=NOT_ASKED, words="", about=about, remembered=True)


def _ticked(question_id: str, option: Option) -> Value:
    return Value(name=ticked_name(question_id, option.id), value="yes", words=option.label)


def _question_of(value: Value) -> str:
    return value.name.rpartition(".")[2]


def _name(state: State, finding: Finding) -> str:
    concept = concepts().get(finding.concept or "")
    return (
        concept.label(state.opening.language)
        if concept and finding.status != "uncertain"
        else finding.words
    )


def _words(state: State, value: Value) -> str:
    return state.catalog.translated(value.words, state.opening.language, _question_of(value))


def _shown(state: State, finding: Finding) -> str:
    name = finding.words if finding.source == "text" else _name(state, finding)
    details = [part for part in (finding.dose, finding.reaction) if part and part not in name]
    if finding.details and not _is_whole_sentence(finding):
        details.append(finding.details)
    answers = [value for value in _values(state) if value.about == finding.key]
    details += [_words(state, value) for value in answers if value.value != "decline"]
    return f"{name} ({', '.join(dict.fromkeys(details))})" if details else name


def _is_whole_sentence(finding: Finding) -> bool:
    """Whether its details only quote the answer that listed it. A medicine's may hold its dose."""
    details = (finding.details or "").casefold()
    may_hold_dose = finding.kind == "medication" and any(map(str.isdigit, details))
    return finding.words.casefold() in details and not may_hold_dose
