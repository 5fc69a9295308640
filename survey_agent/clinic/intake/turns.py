"""Runs a patient's turn. `_take_turn` is the whole of it; the rest are its ways in."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

import anyio
from anyio.to_thread import run_sync

from fhir_bridge import MedicalProfile
from fhir_bridge.vocabulary import Language
from survey_agent.agent.results import ModelTurnResult
from survey_agent.clinic.core.context import Clinic
from survey_agent.clinic.core.model_usage import record_attempts
from survey_agent.clinic.core.transcripts import SurveyAccess, load_state, unlock
from survey_agent.clinic.ehr.payload import profile_with_note
from survey_agent.clinic.intake.actions import ACTIONS, ActionContext
from survey_agent.clinic.intake.admission import Rank, Ticket
from survey_agent.clinic.intake.commits import Move, Transaction, commit_move, peek
from survey_agent.clinic.intake.degraded_mode import remember, run_with_timeout
from survey_agent.clinic.intake.reading import PendingReply
from survey_agent.clinic.intake.recovery import DangerWatch
from survey_agent.clinic.intake.refresh import next_step
from survey_agent.clinic.intake.starting import create_survey, new_access
from survey_agent.clinic.intake.turn_limits import check_turn
from survey_agent.clinic.record.current import current_record
from survey_agent.clinic.scheduling.tracking import check_booking
from survey_agent.conversation.events import Learned, Reply
from survey_agent.conversation.updates import Switched, Update
from survey_agent.interview import moves
from survey_agent.interview.errors import StaleError
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.steps.referral import case_status
from survey_agent.telemetry import span

_POLL_SECONDS = 0.1
_BOOKING_TOPICS = ("booked", "referred", "visited")


async def start(
    clinic: Clinic,
    protocol: str,
    language: Language,
    updates: Sequence[Update] = (),
    *,
    address: str = "",
) -> tuple[SurveyAccess, State]:
    access = new_access(clinic)
    create = partial(create_survey, clinic, access, protocol, language, updates)
    state = await Ticket(address).run(create, Rank.ORDINARY)
    return access, remember(clinic, access, state)


async def read(clinic: Clinic, access: SurveyAccess, *, wait: bool = True) -> State:
    """Waits with any request that is choosing the next step. If that one died, takes over.

    Without `wait`, the state may still need its step.
    """
    while True:
        state, need = await run_with_timeout(peek, clinic, access)
        if need == "wait" and not wait:
            return state
        if need != "wait" and await _has_changed_in_ehr(clinic, access, state):
            continue
        if need is None:
            return remember(clinic, access, state)
        if need == "turn":
            return await _take_turn(clinic, access, "read", attrgetter("state"))
        await anyio.sleep(_POLL_SECONDS)


async def answer(clinic: Clinic, access: SurveyAccess, reply: Reply) -> State:
    """Raises AlertNotSavedError, which holds the card, for an emergency that cannot be saved."""
    pending = PendingReply(clinic, access, reply, moves.answer)
    return await _take_reply(clinic, access, "answer", pending)


async def change(clinic: Clinic, access: SurveyAccess, reply: Reply) -> State:
    pending = PendingReply(clinic, access, reply, moves.change)
    return await _take_reply(clinic, access, "change", pending)


async def back(clinic: Clinic, access: SurveyAccess, step_id: str) -> State:
    def move(transaction: Transaction) -> State:
        return transaction.state.plus(*moves.back(transaction.state, step_id))

    return await _take_turn(clinic, access, "back", move)


async def call_for_help(clinic: Clinic, access: SurveyAccess) -> State:
    turn = partial(act, clinic, access, "call_for_help", Rank.EMERGENCY)
    return await DangerWatch(clinic, access, clinic.readers, None).over(turn)


async def act(clinic: Clinic, access: SurveyAccess, name: str, rank: Rank = Rank.PROMPT) -> State:
    """Runs an action that every page offers, whatever the step."""

    def move(transaction: Transaction) -> State:
        session, survey, state = transaction
        reply = Reply(step_id=state.step.id)
        return state.plus(*ACTIONS[name](ActionContext(clinic, session, survey, state, reply)))

    return await _take_turn(clinic, access, name, move, rank=rank)


async def switch_language(clinic: Clinic, access: SurveyAccess, language: Language) -> State:
    def move(transaction: Transaction) -> State:
        state = transaction.state
        is_new = language != state.opening.language
        return state.plus(Learned(news=Switched(language=language))) if is_new else state

    return await _take_turn(clinic, access, "language", move)


def reported_profile(clinic: Clinic, access: SurveyAccess) -> MedicalProfile:
    with clinic.database.read() as session:
        survey = unlock(session, access)
        state = load_state(clinic, session, survey)
        is_finished = state.confirmation and state.protocol.is_clinical
        if not is_finished and state.status != "emergency":
            raise StaleError(state.say("error.unfinished"))
        return profile_with_note(current_record(clinic, session, survey, state, for_patient=True))


async def _take_reply(
    clinic: Clinic, access: SurveyAccess, name: str, pending: PendingReply
) -> State:
    turn = partial(_take_turn, clinic, access, name, pending.move, pending)
    return await DangerWatch(clinic, access, pending.readers, pending.reply).over(turn)


async def _take_turn(
    clinic: Clinic,
    access: SurveyAccess,
    name: str,
    move: Move,
    pending: PendingReply | None = None,
    *,
    rank: Rank = Rank.PROMPT,
) -> State:
    commit = partial(commit_move, clinic, access)
    ticket = Ticket(access.address)
    with span("turn", move=name) as trace:
        # 1. Work the turn out with no lock held. A tap with nobody to hold up saves itself this.
        draft = None
        may_hold_up = ticket.has_company if clinic.database.is_sqlite else ticket.is_crowded
        if pending and (pending.reply.characters or may_hold_up):
            draft, rank = await ticket.read(pending.read, pending.reply, pending.rank_at_a_glance)

        # 2. Commit the move, with any alert. Most turns choose their next step in this commit.
        limited_move = partial(_within_limits, access, move)
        committed = await ticket.run(partial(commit, limited_move, draft), rank)
        trace.set_attribute("survey_id", access.id)  # Until now it was whatever its sender typed.

        # 3. Fetch what the next step needs, such as free slots, with no transaction open.
        while committed.lookup:
            update = await committed.lookup()
            store_update = partial(_store_update, committed.state, update)
            committed = await Ticket(access.address).run(partial(commit, store_update))

        # 4. Wait for the model, again with no transaction open, and commit its step.
        if committed.task and clinic.interviewer:
            with span("model"):
                result = await clinic.interviewer.lead(
                    committed.state, committed.task, committed.models
                )
            remember(clinic, access, result.state.plus(*result.notes))
            store_step = partial(_store_model_step, clinic, result)
            committed = await Ticket(access.address).run(partial(commit, store_step))

        # 5. With no step yet, another request is choosing it.
        state = await read(clinic, access) if committed.state.needs_step else committed.state
        trace.set_attributes({"topic": state.step.topic, "status": state.step.status})
        return remember(clinic, access, state)


async def _has_changed_in_ehr(clinic: Clinic, access: SurveyAccess, state: State) -> bool:
    """Only on the page that shows the appointment: no emergency card waits for the EHR."""
    is_shown = case_status(state).booking == "booked" and state.step.topic in _BOOKING_TOPICS
    return is_shown and await run_sync(check_booking, clinic, access.id)


def _within_limits(access: SurveyAccess, move: Move, transaction: Transaction) -> State:
    after = move(transaction)
    check_turn(access, transaction.state, after)
    return after


def _store_update(before: State, update: Update, transaction: Transaction) -> State:
    state = transaction.state
    return state if transaction.has_moved_since(before) else state.plus(Learned(news=update))


def _store_model_step(clinic: Clinic, result: ModelTurnResult, transaction: Transaction) -> State:
    session, survey, state = transaction
    record_attempts(clinic, session, survey.id, result.attempts, was_reserved=True)
    if transaction.has_moved_since(result.state):
        return state
    return state.plus(*next_step(clinic, state, result))
