"""Chooses the next step, and who chooses it."""

from survey_agent.agent.results import ModelTask, ModelTurnResult
from survey_agent.conversation.events import Answered, Asked, Event, Learned
from survey_agent.conversation.steps import Draft, Step, step_id_at
from survey_agent.conversation.updates import Chose, Switched
from survey_agent.interview.notices import notices_for, was_not_helped
from survey_agent.interview.questions import suggestion_buttons
from survey_agent.protocol.planning.leading import Lead, as_if_confirmed, current_lead
from survey_agent.protocol.planning.screens import next_screen, priority_screen
from survey_agent.protocol.state.advice import advised_outcome
from survey_agent.protocol.state.answers import Answer
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.steps.aftercare import with_aftercare, worsening_step
from survey_agent.protocol.steps.alerts import with_alert_notice
from survey_agent.protocol.steps.cards import (
    button,
    declined_card,
    emergency_advice,
    with_clinicians_call,
)
from survey_agent.protocol.steps.confirmations import check_step, danger_now_step, spelling_step
from survey_agent.protocol.steps.hand_over import hand_over_card, with_wait_notice
from survey_agent.protocol.steps.names import family_name_step
from survey_agent.protocol.steps.questions import question_step
from survey_agent.protocol.steps.referral import care_card


def ask(state: State, *, proposed: Step | None = None, privacy_url: str | None = None) -> Asked:
    """The next step. A model's `proposed` one is used only where the protocol has none to press."""
    step = _next_step(state, proposed)
    if state.status != "emergency" and not state.suspected:
        step = step.replace(notices=(*step.notices, *notices_for(state, privacy_url)))
    if was_not_helped(state) and state.status in ("active", "completed"):
        person = button(state, "talk_to_person")
        others = [option for option in step.options if option != person]
        step = step.replace(options=(*others, person))
    step = with_alert_notice(state, with_clinicians_call(state, step)).replace(
        id=step_id_at(len(state.events)),
        draft=_draft(state, step),
        shortcuts=(*suggestion_buttons(state), *step.shortcuts),
        status=state.status,
        outcome=advised_outcome(state),
    )
    return Asked(step=step)


def work_for_model(state: State) -> ModelTask | None:
    """None when there is nothing to read, and no question that needs judgement."""
    moves = [event for event in state.this_turn if not isinstance(event, Learned)]
    if not state.uses_model or not moves or not isinstance(moves[-1], Answered):
        return None
    latest = state.all_answers[-1]
    unread = _unread_answers(state)
    if state.status != "active":
        was_completed = state.status == state.step.status == "completed"
        is_message = state.status == "handed_off" or was_completed
        return ModelTask(unread) if is_message and unread else None
    if state.suspected is latest:
        return None  # The question about danger never waits. The words are read after it.
    lead = None if _is_aside(latest.event) else current_lead(as_if_confirmed(state))
    if unread:
        return ModelTask(unread, lead)
    if lead and not state.unchecked and not _held_step(state, lead):
        return ModelTask(lead=lead)
    return None


def after_model(result: ModelTurnResult, privacy_url: str | None = None) -> list[Event]:
    state = result.state.plus(*result.notes)
    asked = ask(state, proposed=result.step, privacy_url=privacy_url)
    return [*result.notes, asked.replace(briefing=result.briefing)]


def _next_step(state: State, proposed: Step | None) -> Step:
    if state.status == "emergency":
        return with_wait_notice(state, emergency_advice(state))
    if state.suspected:
        return with_wait_notice(state, danger_now_step(state, state.suspected))
    if state.status == "declined":
        return declined_card(state)
    if step := worsening_step(state):
        return with_wait_notice(state, step)
    if state.status == "completed":
        danger = priority_screen(state) if state.has_later_reports else None
        return question_step(state, danger) if danger else with_aftercare(state, care_card(state))
    if danger := priority_screen(state):
        return with_wait_notice(state, question_step(state, danger))
    if state.hand_over:
        return with_aftercare(state, hand_over_card(state, state.hand_over))
    return _confirmation(state) or _next_question(state, proposed)


def _confirmation(state: State) -> Step | None:
    if state.unchecked:
        return check_step(state, state.unchecked[-1])
    if any(chosen.what == "family_name" for chosen in state.learned_this_turn(Chose)):
        return family_name_step(state)
    return spelling_step(state)


def _next_question(state: State, proposed: Step | None) -> Step:
    lead = current_lead(state) if state.uses_model else None
    if lead and (step := proposed or _held_step(state, lead) or _model_step_again(state)):
        return step
    return question_step(state, next_screen(state))


def _unread_answers(state: State) -> list[Answer]:
    """The latest, and any whose reading the patient has yet to see, if no model was sent them."""
    briefings = (
        sequence
        for sequence, event in enumerate(state.events)
        if isinstance(event, Asked) and event.briefing
    )
    last_sent = max(briefings, default=0)
    latest = state.all_answers[-1]
    # A question about danger comes between a story and its reading.
    waiting = {latest.sequence, latest.step.follows, *(one.sequence for one in state.unchecked)}
    return [
        answer
        for answer in state.applicable_answers
        if answer.sequence in waiting and answer.sequence > last_sent and answer.has_free_words
    ]


def _held_step(state: State, lead: Lead) -> Step | None:
    """The question that came with a reading, if the patient has just confirmed all of that."""
    move = state.last_move
    if not isinstance(move, Answered) or move.confirms is None or move not in state.this_turn:
        return None
    reading = state.answer_at(move.confirms)
    if reading is None or not move.reply.agrees:
        return None
    open_goals = {goal.placed.id for goal in lead.goals}
    for note in reversed(reading.notes):
        if note.next_step and open_goals.issuperset(note.next_step.covers):
            return note.next_step
    return None


def _draft(state: State, step: Step) -> Draft | None:
    """What the patient gave to this same question, and has just taken back."""
    answer = state.undone or state.rejected
    if answer is None or (answer.step.fills, answer.step.confirms) != (step.fills, step.confirms):
        return None
    reply = answer.event.reply
    return Draft(selected=reply.selected, text=reply.text, dropped=reply.dropped)


def _model_step_again(state: State) -> Step | None:
    """After Back or an aside, the patient expects the question that they saw, not a new one."""
    if state.learned_this_turn(Switched):
        return None
    if state.undone:
        step = state.undone.step
    elif isinstance(state.last_move, Answered) and _is_aside(state.all_answers[-1].event):
        step = state.step
    else:
        return None
    is_answered = any(name in state.chart.values for name, _ in step.fills)
    return step.replace(notices=(), shortcuts=()) if step.model and not is_answered else None


def _is_aside(answered: Answered) -> bool:
    is_reading = answered.check is not None and answered.aside is None
    return bool(answered.reply.text) and not answered.facts and not is_reading
