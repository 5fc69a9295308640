"""A protocol as the bridge's questionnaire, and a survey's answers to it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from fhir_bridge.profile import (
    AnswerOption,
    Coding,
    Exchange,
    Question,
    Questionnaire,
    QuestionType,
)
from fhir_bridge.terminology.coding import main_code
from fhir_bridge.vocabulary import concepts
from survey_agent.content import Text
from survey_agent.conversation.answer_types import ANSWER_TYPES, NUMBERS, SEVERAL
from survey_agent.conversation.events import Answered
from survey_agent.conversation.facts import Fact, Finding, Value
from survey_agent.conversation.roles import SIGNING_IN
from survey_agent.protocol.definition.catalog import Catalog
from survey_agent.protocol.definition.protocol import ProtocolQuestion
from survey_agent.protocol.definition.schema import Choice
from survey_agent.protocol.export.results import as_written
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.chart import Chart
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.state.roles import NO_ANSWER

_built: dict[str, tuple[Catalog, Questionnaire]] = {}
"""The latest for each protocol. A catalog cannot be hashed, so `functools.cache` will not do."""


def questionnaire_of(catalog: Catalog, protocol_id: str) -> Questionnaire | None:
    """None if the clinic has dropped the protocol."""
    if protocol_id not in catalog.protocols:
        return None
    source, questionnaire = _built.get(protocol_id, (None, None))
    if questionnaire and source is catalog:
        return questionnaire
    protocol = catalog.protocols[protocol_id]
    asked = (
        placed
        for placed in protocol.questions.values()
        if placed.role not in SIGNING_IN and placed.question.type != "display"
    )
    questionnaire = Questionnaire(
        id=protocol.id,
        title=_in_english(protocol.title),
        questions=tuple(
            _question(protocol.link_id(placed.id), placed, catalog) for placed in asked
        ),
    )
    _built[protocol_id] = catalog, questionnaire
    return questionnaire


def exchanges(state: State, chart: Chart) -> Iterator[Exchange]:
    """Everything that the patient pressed or typed.

    What settled a protocol question has its id and a typed value. The rest stays words.
    """
    for exchange in _exchanges(state, chart):
        yield exchange.model_copy(update={"id": state.protocol.link_id(exchange.id)})


def _exchanges(state: State, chart: Chart) -> Iterator[Exchange]:
    answers = [
        answer
        for answer in state.applicable_answers
        if answer.step.role not in SIGNING_IN
        and (answer.step.expects != "display" or answer.event.reply.text)
    ]
    values = _values_by_answer(answers)
    settling = {answer.step.fills: answer for answer in answers if _may_settle(answer)}
    for told in answers:
        answer = _as_corrected(state, told)
        words = "; ".join(answer.said)
        if not words:
            continue
        step = answer.step
        plain = Exchange(id=f"#{step.topic}", question=step.question, answer=words)
        placed = _question_of(state, answer) if settling.get(step.fills) is told else None
        if placed is None or step.expects == "display":
            yield plain
            continue
        typed = _typed(placed, answer, values.get(answer.sequence))
        fields = plain.model_dump() | {"id": placed.id, "about": _about(chart, answer), **typed}
        exchange = Exchange.model_validate(fields)
        yield from _by_question(state, exchange) if step.expects == "signs" else [exchange]
        # A code or a number in place of words must not lose what else they said.
        if answer.sequence in values and _says_more_than_its_value(placed, answer):
            yield plain


def _says_more_than_its_value(placed: ProtocolQuestion, answer: Answer) -> bool:
    if placed.question.type in NUMBERS:
        return answer.event.check is not None and answer.has_free_words
    is_replaced = _type_of(placed) in ("choice", "quantity", "boolean", "integer")
    return is_replaced and answer.has_free_words


def _type_of(placed: ProtocolQuestion) -> QuestionType:
    question = placed.question
    return "open-choice" if question.allow_text else ANSWER_TYPES[question.type].fhir


def _as_corrected(state: State, answer: Answer) -> Answer:
    """Without the items that the patient unticked or removed. A story stays as it was typed."""
    parts = state.with_confirmations(answer)
    original = state.events[answer.sequence]
    assert isinstance(original, Answered)
    is_unconfirmed = original.check and len(parts) == 1
    if answer.step.expects not in ("list", "complaint") or is_unconfirmed:
        return answer
    proposed = _findings([*original.facts, *(original.check.if_yes if original.check else ())])
    kept = _findings(fact for part in parts for fact in part.event.facts)
    withdrawn = proposed.keys() - kept.keys()
    if not withdrawn:
        return answer
    reply = original.reply
    selected = tuple(
        option.id
        for option in answer.step.pressed(reply.selected)
        if withdrawn.isdisjoint(fact.key for fact in option.facts)
    )
    typed = (finding.words for finding in kept.values() if finding.source == "text")
    text = "; ".join(dict.fromkeys(typed)) if answer.step.expects == "list" else reply.text
    corrected = reply.replace(selected=selected, text=text)
    return replace(answer, event=answer.event.replace(reply=corrected))


def _findings(facts: Iterable[Fact]) -> dict[str, Finding]:
    return {fact.key: fact for fact in facts if isinstance(fact, Finding)}


def _question(link_id: str, placed: ProtocolQuestion, catalog: Catalog) -> Question:
    question = placed.question
    kind = _type_of(placed)
    return Question(
        id=link_id,
        code=question.code,
        text=_in_english(question.text),
        type=kind,
        repeats=question.type in SEVERAL and kind.endswith("choice"),
        per_item=question.for_each is not None,
        options=tuple(_options(placed, catalog)) if kind.endswith("choice") else (),
    )


def _options(placed: ProtocolQuestion, catalog: Catalog) -> Iterator[AnswerOption]:
    question = placed.question
    if question.type == "complaint":
        for complaint in catalog.complaints.values():
            yield AnswerOption(id=complaint.id, label=_in_english(complaint.label))
    for choice in question.options if question.type != "complaint" else ():
        label = _in_english(catalog.option_label(question, choice))
        yield AnswerOption(id=choice.id, label=label, code=choice.code or _code_of(placed, choice))
    is_list = question.type in SEVERAL and question.type != "multiple_choice"
    offered = {
        "none": is_list or question.allow_none,
        "unknown": is_list or question.allow_unknown,
        "decline": question.optional,
    }
    for name, is_offered in offered.items():
        if is_offered and all(choice.id != name for choice in question.options):
            texts = catalog.say.texts
            wording = texts.get(f"option.{name}.{question.type}") or texts[f"option.{name}"]
            yield AnswerOption(id=name, label=_in_english(wording))


def _code_of(placed: ProtocolQuestion, choice: Choice) -> Coding | None:
    question = placed.question
    # "No" to "Are you pregnant?" also has the concept, but must not have its code.
    if question.type not in SEVERAL or choice.status != "present":
        return None
    code = main_code(concepts().get(question.concept_of(choice) or ""))
    return Coding(system=code.system, code=code.code, display=code.display) if code else None


def _in_english(text: Text) -> str:
    """One language serves every patient's response. A clinic's content may have no English."""
    return text.get("en") or next(iter(text.values()))


def _may_settle(answer: Answer) -> bool:
    is_about_question = answer.step.fills and not answer.is_confirmation
    return bool(is_about_question and (answer.filled or answer.event.check))


def _values_by_answer(answers: Sequence[Answer]) -> dict[int, Value]:
    """An answer that had to be confirmed gets its value from the confirmation."""
    return {
        answer.event.confirms or answer.sequence: answer.filled[0]
        for answer in answers
        if answer.filled
    }


def _question_of(state: State, answer: Answer) -> ProtocolQuestion | None:
    """One that was asked out of turn has no id, but its value has the question's name."""
    step = answer.step
    return state.questions.get(step.question_id or step.fills[0][0])


def _typed(placed: ProtocolQuestion, answer: Answer, value: Value | None) -> dict[str, object]:
    question, reply, kind = placed.question, answer.event.reply, _type_of(placed)
    chosen = [option.id for option in answer.step.options if value in option.facts]
    if placed.is_plain and chosen and value and value.value in (*NO_ANSWER, "none"):
        return {"selected": tuple(chosen[:1])}  # It was pressed, or its name was typed.
    is_given = value is not None and not (chosen and value.value in NO_ANSWER)
    match kind:
        case "open-choice" if question.type in SEVERAL or not chosen:
            return {"selected": reply.selected, "value": reply.text.strip() or None}
        case "choice" | "open-choice":
            return {"selected": reply.selected or tuple(chosen[:1])}
        case "date" | "dateTime" | "time" | "url" if value and is_given:
            return {"value": value.value if isinstance(value.value, str) else None}
        case "integer" | "decimal" | "quantity" | "boolean" if value and is_given:
            written = as_written(value.value, is_boolean=kind == "boolean")
            return {"value": written, "unit": ANSWER_TYPES[question.type].unit or question.unit}
    return {"selected": reply.selected}


def _by_question(state: State, exchange: Exchange) -> Iterator[Exchange]:
    """One screen may hold the signs of several questions, and each sign goes to its own."""
    selected: dict[str, list[str]] = {exchange.id: []} if exchange.value else {}
    for option in exchange.selected:
        selected.setdefault(_owner(state, exchange.id, option), []).append(option)
    for question_id, options in selected.items():
        value = exchange.value if question_id == exchange.id else None
        fields = {"id": question_id, "selected": tuple(options), "value": value}
        yield exchange.model_copy(update=fields)


def _owner(state: State, asked: str, option: str) -> str:
    offering = state.protocol.by_sign.get(option, ())
    if any(placed.id == asked for placed in offering):
        return asked
    return next((placed.id for placed in offering if state.chart.holds(placed.when)), asked)


def _about(chart: Chart, answer: Answer) -> str | None:
    """The complaints or the item that the question described."""
    names = {finding.key: finding.words for finding in chart.findings}
    language = chart.opening.language
    names |= {complaint.id: complaint.label[language] for complaint in chart.complaints}
    return ", ".join(names[about] for _, about in answer.step.fills if about in names) or None
