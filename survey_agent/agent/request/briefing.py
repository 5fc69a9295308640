"""What the server tells the model at the end of each request.

It holds nothing that the patient typed. What an earlier briefing said is not said again.
"""

from collections.abc import Iterator

from babel.dates import format_date

from fhir_bridge.vocabulary import Language, concepts
from survey_agent.agent.request.guidance import passages
from survey_agent.agent.results import ModelTask
from survey_agent.content import locale_of
from survey_agent.conversation.answer_types import WORDS
from survey_agent.conversation.events import Asked, Noted
from survey_agent.conversation.facts import Finding
from survey_agent.protocol.definition.protocol import GOALS_PROMPT
from survey_agent.protocol.definition.schema import Choice
from survey_agent.protocol.planning.agenda import OpenQuestion
from survey_agent.protocol.planning.leading import as_if_confirmed, open_goals, screens_left
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.state.memory import earlier_answer

_WRITE_IN = "Write in"
_ONE_ALONE = "A goal's id stands for all its complaints. For one alone, write as in"


def write_briefing(state: State, task: ModelTask) -> str:
    sent = "\n".join(
        event.briefing for event in state.events if isinstance(event, Asked) and event.briefing
    )
    lines = [f"Briefing. Urgency so far: {state.assessment.urgency or 'none'}."]
    language = f"{_WRITE_IN} {locale_of(state.opening.language).english_name}."
    if not sent[max(0, sent.rfind(_WRITE_IN)) :].startswith(language):
        lines.append(language)
    lines += (line for line in _background(state) if line not in sent)
    for title, found in passages(state, _briefing_language(state)).items() if task.lead else ():
        if new := [passage for passage in found if passage not in sent]:
            lines.append(f"{title}: {' '.join(new)}")
    lines += _feedback(state)
    if rejected := state.rejected:
        lines.append(f"No item read from answer {rejected.sequence} was kept. Its words are.")
    lines += filter(None, map(_word_list_reading, task.unread))
    lines += _orders(state, task, sent)
    return "\n".join(lines)


def _briefing_language(state: State) -> Language:
    """English where the clinic's content has it: it takes the fewest tokens."""
    languages = state.catalog.service.languages
    return "en" if "en" in languages else state.opening.language


def _background(state: State) -> Iterator[str]:
    if state.protocol.prompt == GOALS_PROMPT:
        yield f"Survey: {state.protocol.title[_briefing_language(state)]}."
    yield f"Today is {format_date(state.opening.started_on, 'full', locale='en')}."
    if (age := state.chart.age) is not None:
        years = f"{int(age * 12)} months" if age < 2 else f"{int(age)} years"
        yield f"Patient's age: {years}."
    yield f"Complaint protocols: {', '.join(state.catalog.complaints)}."
    yield from _memory(state)


def _memory(state: State) -> Iterator[str]:
    """Only the vocabulary's names: an earlier visit's own words were never cleared for a model."""
    record = state.identity.record
    remembered = [
        finding.concept
        for finding in state.chart.own
        if finding.remembered and finding.status == "present"
    ]
    symptoms = record.last_visit.symptoms if record and record.last_visit else ()
    for title, names in (
        ("Told us on an earlier visit", remembered),
        ("Symptoms at the last visit", symptoms),
    ):
        if labels := [concepts()[name].label("en") for name in names if name in concepts()]:
            yield f"{title}: {', '.join(labels)}."


def _feedback(state: State) -> list[str]:
    """On the model's last proposal, whose notes stand just before the last briefing."""
    pending: list[str] = []
    feedback: list[str] = []
    for event in state.events:
        if isinstance(event, Noted):
            pending += event.feedback
        elif isinstance(event, Asked) and event.briefing:
            feedback, pending = pending, []
    return feedback


def _word_list_reading(answer: Answer) -> str | None:
    event = answer.event
    labels = [
        _label(fact)
        for fact in (*event.facts, *(event.check.if_yes if event.check else ()))
        if isinstance(fact, Finding) and fact.source == "text" and fact.concept in concepts()
    ]
    if not event.reply.text:
        return None
    return f"Read answer {answer.sequence}. Word lists found: {'; '.join(labels) or 'nothing'}."


def _label(finding: Finding) -> str:
    marks = [mark for mark in (finding.status, finding.whose) if mark and mark != "present"]
    label = concepts()[finding.concept or ""].label("en")
    return f"{label} ({', '.join(marks)})" if marks else label


def _orders(state: State, task: ModelTask, sent: str) -> Iterator[str]:
    if task.lead:
        goals = task.lead.goals
        yield f"Own questions left: {task.lead.screens_left}."
    else:
        goals = open_goals(as_if_confirmed(state)) if state.status == "active" else []
        yield "The server asks next: give no question."
        if _has_just_spent_budget(state):
            yield "Your questions are spent. Give your summary now."
    if goals:
        yield "Open goals:"
    for goal in goals:
        heading, description = f"- {goal.placed.id}:", _description(state, goal)
        is_known = any(
            line.startswith(heading) and line.endswith(description) for line in sent.splitlines()
        )
        yield f"{heading}{_subjects(state, goal)}{'' if is_known else description}"
    shared = next((goal for goal in goals if len(goal.subjects) > 1), None)
    if shared and _ONE_ALONE not in sent:
        yield f"{_ONE_ALONE} {shared.subjects[0][0]}.{shared.placed.id}."


def _has_just_spent_budget(state: State) -> bool:
    title = state.all_answers[-1].step.section
    if not state.all_answers[-1].step.model:
        return False
    for placed in state.questions.values():
        if placed.section.led_by_agent and title in placed.section.title.values():
            return not screens_left(state, placed.section)
    return False


def _description(state: State, goal: OpenQuestion) -> str:
    question = goal.placed.question
    wording = question.goal or question.text[_briefing_language(state)]
    line = f" {wording}"
    if question.type == "list":
        line += " (a list; none, which also means no others)"
    elif goal.choices:
        line += f" ({', '.join(_option(state, goal, choice) for choice in goal.choices)})"
        # It lets "nothing else has changed" answer the goal.
        earlier = earlier_answer(state, goal.placed.id)
        if earlier in ("decline", *(choice.id for choice in goal.choices)):
            line += f" Last time: {earlier}."
    elif question.type not in WORDS:
        line += f" (one {question.type}: ask it alone)"
    elif goal.placed.role in ("dose", "reaction"):
        line += " (ask nothing else with it: the whole answer is recorded as this)"
    return line if question.required else f"{line} Only if it matters."


def _option(state: State, goal: OpenQuestion, choice: Choice) -> str:
    """The id of an imported option may be a bare code, and "week" does not give its range."""
    if choice.label and (goal.placed.is_own or choice.value is not None):
        return f"{choice.id}: {choice.label[_briefing_language(state)]}"
    return choice.id


def _subjects(state: State, goal: OpenQuestion) -> str:
    findings = {finding.key: finding for finding in state.chart.findings}
    names = []
    for key, _ in goal.subjects:
        finding = findings.get(key)
        if key in state.catalog.complaints:
            names.append(key)
        elif finding and finding.concept in concepts():
            names.append(concepts()[finding.concept].label("en"))
        else:
            names.append("an item with no code, which the screen will name")
    return f" [{', '.join(names)}]" if names else ""
