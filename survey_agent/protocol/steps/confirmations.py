"""The steps that ask whether typed words were read correctly."""

from fhir_bridge.terminology.spelling import near_spellings
from survey_agent.conversation.facts import CRY_FOR_HELP, SPELLING, Fact, Finding, Remark, Value
from survey_agent.conversation.steps import DANGER_NOW, Option, Step
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.danger import as_happening, as_maybe_happening, is_inferred
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.steps.cards import numbers
from survey_agent.protocol.steps.items import concept_label, describe, is_item, items_for


def check_step(state: State, answer: Answer) -> Step:
    check = answer.event.check
    assert check is not None
    is_reading = check.topic == "confirm_mentions"
    facts = [fact for fact in check.if_yes if is_item(fact)] or list(check.if_yes)
    told: list[Fact | Remark] = [*facts, *check.remarks]
    labels = dict.fromkeys(describe(state, fact) for fact in facts)
    yes = Option(id="yes", label=state.say("confirm.yes"), facts=check.if_yes)
    no = Option(id="no", label=state.say("confirm.no"), facts=check.if_no)
    return Step(
        topic="confirm_value" if check.topic == "confirm_value" else "confirm_mentions",
        question=state.say(check.topic, read="; ".join(labels)),
        label=state.say("review.also"),
        items=items_for(state, told, "item_") if is_reading else (),
        options=(yes, no),
        # Programs may still send it. What was not understood is now kept by "yes" too.
        unlisted=(yes.replace(id="partly"),) if is_reading else (),
        fills=answer.step.fills,
        question_id=answer.step.question_id,
        confirms=answer.sequence,
        section=answer.step.section,
    )


def danger_now_step(state: State, answer: Answer) -> Step:
    suspects = answer.event.suspected
    signs = dict.fromkeys(_sign(state, finding) for finding in filter(is_inferred, suspects))
    number = numbers(state).emergency
    latest = state.all_answers[-1]
    was_not_answered = latest.step.follows == answer.sequence and latest.event in state.this_turn
    wording = "danger_now.any" if len(signs) > 1 else "danger_now"
    if any(isinstance(fact, Finding) and fact.concept == CRY_FOR_HELP for fact in suspects):
        wording = "danger_now.cry"
    return Step(
        topic=DANGER_NOW,
        notices=(state.say("danger_now.again"),) if was_not_answered else (),
        question=state.say(wording, signs="; ".join(signs)),
        label="; ".join(signs),
        hint=state.say("danger_now.hint", number=number),
        call=((number, state.say("emergency.call", number=number)),),
        options=(
            Option(
                id="yes", label=state.say("confirm.yes"), facts=tuple(map(as_happening, suspects))
            ),
            Option(id="no", label=state.say("confirm.no")),
            Option(
                id="unknown",
                label=state.say("option.unknown"),
                facts=tuple(map(as_maybe_happening, suspects)),
            ),
        ),
        follows=answer.sequence,
        section=answer.step.section,
    )


def spelling_step(state: State) -> Step | None:
    """Offers the names that are close to one that we do not know. None is taken without asking."""
    language = state.opening.language
    for finding in state.chart.own:
        name = f"{SPELLING}{finding.key}"
        if not _is_unknown_name(finding) or state.chart.is_answered(name):
            continue
        labels = {
            concept.id: concept.label(language)
            for concept in near_spellings(finding.words, language, finding.kind)
        }
        if not labels:
            continue
        labels["none"] = state.say("spelling.keep")
        return Step(
            topic="confirm_spelling",
            question=state.say("spelling", words=finding.words),
            options=tuple(
                Option(id=value, label=label, facts=(Value(name=name, value=value, words=label),))
                for value, label in labels.items()
            ),
            fills=((name, None),),
            section=state.step.section,
        )
    return None


def _is_unknown_name(finding: Finding) -> bool:
    is_typed_today = finding.source == "text" and not finding.remembered
    is_listed = finding.kind != "symptom" and finding.status in ("present", "past")
    return finding.concept is None and is_typed_today and is_listed and not finding.by_model


def _sign(state: State, finding: Finding) -> str:
    label = concept_label(state, finding)
    return f"{label} ({state.say(f'whose.{finding.whose}')})" if finding.whose else label
