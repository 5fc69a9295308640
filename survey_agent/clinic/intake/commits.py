"""One transaction of a turn: load the transcript, make the move, and save what comes of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlmodel import Session

from survey_agent.agent.results import ModelTask
from survey_agent.clinic.core.context import Clinic
from survey_agent.clinic.core.model_usage import reserve_tokens, usable_models
from survey_agent.clinic.core.sources import source_of
from survey_agent.clinic.core.transcripts import SurveyAccess, load_state, unlock
from survey_agent.clinic.intake.lookups import Lookup, due_lookup
from survey_agent.clinic.intake.refresh import apply_updates, next_step
from survey_agent.clinic.intake.saving import save
from survey_agent.conversation.events import Event
from survey_agent.interview.asking import work_for_model
from survey_agent.protocol.state.fold import State
from survey_agent.store.database import is_deadlock
from survey_agent.store.tables.surveys import Survey
from survey_agent.store.transcripts import write_and_release

_GRACE_SECONDS = 2
_LOOKUP_SECONDS = 20


class Transaction(NamedTuple):
    session: Session
    survey: Survey
    state: State

    def has_moved_since(self, earlier: State) -> bool:
        return len(self.state.events) != len(earlier.events)


Move = Callable[[Transaction], State]
"""Gives the transaction's state with the move's events added."""


@dataclass(frozen=True)
class Committed:
    """With a lookup or models, the next step waits for them."""

    state: State
    lookup: Lookup | None = None
    task: ModelTask | None = None
    models: Sequence[str] = ()


@dataclass(frozen=True)
class Draft:
    """A turn that was worked out with no lock held. It stands unless the survey was saved since."""

    saved_at: datetime
    before: State
    after: State
    step: Sequence[Event] = ()
    """The protocol's next step, unless there is none to choose or a model may choose it."""


def commit_move(
    clinic: Clinic, access: SurveyAccess, move: Move, draft: Draft | None = None
) -> Committed:
    try:
        return _try_commit(clinic, access, move, draft)
    except DBAPIError as error:
        if not (isinstance(error, IntegrityError) or is_deadlock(error)):
            raise
        # Another request appended first. Now this one is a repeat, stale, or still valid.
        return _try_commit(clinic, access, move, None)


def peek(clinic: Clinic, access: SurveyAccess) -> tuple[State, Literal["wait", "turn"] | None]:
    """The state, and what it needs before it can be shown. It writes nothing."""
    with clinic.database.read() as session:
        survey = unlock(session, access)
        state = load_state(clinic, session, survey)
        if _is_busy(clinic, survey):
            return state, "wait" if state.needs_step else None
        if state.needs_step or _has_updates(clinic, session, survey, state):
            return state, "turn"
        return state, None


def _try_commit(clinic: Clinic, access: SurveyAccess, move: Move, draft: Draft | None) -> Committed:
    with clinic.database.write() as session:
        survey = unlock(session, access, lock=True)
        if draft and draft.saved_at == survey.updated_at:
            before, state = draft.before, draft.after
        else:
            before = load_state(clinic, session, survey)
            state = move(Transaction(session, survey, before))
        has_moved = len(state.events) > len(before.events)
        if not has_moved and _is_busy(clinic, survey):
            return Committed(before)
        if has_moved and access.address:
            survey.update(source=source_of(clinic, access.address))
        state = apply_updates(clinic, session, survey, state)
        # With no move of its own, this request finishes for one that died, and calls no model.
        committed = _wait_for(clinic, Transaction(session, survey, state), may_use_model=has_moved)
        committed = committed or Committed(_with_step(clinic, state, draft))
        if committed.models:
            reserve_tokens(clinic, session, survey)
        survey.update(thinking_until=_deadline(clinic, committed))
        if new_events := committed.state.events[len(before.events) :]:
            save(clinic, session, survey, committed.state, new_events)
        write_and_release(session, survey)
        return committed


def _wait_for(clinic: Clinic, transaction: Transaction, *, may_use_model: bool) -> Committed | None:
    """What the next step must wait for, if anything."""
    session, survey, state = transaction
    if lookup := due_lookup(clinic, session, survey, state):
        return Committed(state, lookup)
    if not state.needs_step:
        return None
    task = work_for_model(state) if may_use_model and clinic.interviewer else None
    if task and task.lead:
        models = usable_models(clinic, session, survey.id, second_look=False)
        if models:
            return Committed(state, task=task, models=models)
    if task and task.unread:
        models = usable_models(clinic, session, survey.id, second_look=True)
        if models:
            return Committed(state, task=ModelTask(task.unread), models=models)
    return None


def _with_step(clinic: Clinic, state: State, draft: Draft | None) -> State:
    if not state.needs_step:
        return state
    drafted = draft.step if draft and state is draft.after else ()
    return state.plus(*(drafted or next_step(clinic, state)))


def _deadline(clinic: Clinic, committed: Committed) -> datetime | None:
    """When other requests may stop waiting for this one."""
    if committed.lookup:
        return clinic.now() + timedelta(seconds=_LOOKUP_SECONDS)
    if committed.models:
        return clinic.now() + timedelta(seconds=clinic.settings.model_deadline + _GRACE_SECONDS)
    return None


def _is_busy(clinic: Clinic, survey: Survey) -> bool:
    if survey.thinking_until is None:
        return False
    seconds_left = (survey.thinking_until - clinic.now()).total_seconds()
    # No turn takes longer, so more time than this is left only if the clock was set back.
    longest = _LOOKUP_SECONDS + clinic.settings.model_deadline + _GRACE_SECONDS
    return 0 < seconds_left <= longest


def _has_updates(clinic: Clinic, session: Session, survey: Survey, state: State) -> bool:
    is_with_clinic = survey.finished_at or survey.handed_over_at or survey.listed_from
    if not is_with_clinic and state.step.expects != "code":
        return False
    if apply_updates(clinic, session, survey, state) is not state:
        return True
    return due_lookup(clinic, session, survey, state) is not None
