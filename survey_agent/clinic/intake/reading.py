"""Reads a reply before its transaction opens: reading can be slow, and SQLite has one writer."""

from collections.abc import Callable

from survey_agent.clinic.core.context import Clinic
from survey_agent.clinic.core.transcripts import SurveyAccess, state_and_time
from survey_agent.clinic.intake.actions import ACTIONS, bound_actions
from survey_agent.clinic.intake.admission import Rank
from survey_agent.clinic.intake.commits import Draft, Transaction
from survey_agent.clinic.intake.degraded_mode import last_seen
from survey_agent.clinic.intake.refresh import next_step
from survey_agent.clinic.intake.turn_limits import cannot_wait, check_turn
from survey_agent.conversation.events import Event, Reply
from survey_agent.interview.errors import StaleError
from survey_agent.interview.extraction import TextReaders
from survey_agent.interview.long_texts import shortened, shortened_around_danger
from survey_agent.interview.moves import Actions
from survey_agent.interview.unsaved import answer_lost_step, is_for_lost_step
from survey_agent.protocol.state.fold import State

LONGEST_SCREENED = 16_000

Interpret = Callable[[State, TextReaders, Reply, Actions], list[Event]]


class _NeedsTransactionError(Exception):
    """The reply runs an action."""


class PendingReply:
    def __init__(
        self, clinic: Clinic, access: SurveyAccess, reply: Reply, interpret: Interpret
    ) -> None:
        self._clinic, self._access, self._interpret = clinic, access, interpret
        self._as_sent = reply
        self.reply = shortened(reply, LONGEST_SCREENED)
        self.readers = clinic.readers.for_one_turn()

    @property
    def rank_at_a_glance(self) -> Rank:
        """It only orders the screening, which every reply gets."""
        words = self.reply.text.split()
        has_words = any(word[0].isalpha() and "@" not in word for word in words)
        has_danger = not self._clinic.catalog.danger_options.isdisjoint(self.reply.selected)
        return Rank.PROMPT if has_words or has_danger else Rank.LIKELY_HARMLESS

    def read(self) -> tuple[Draft | None, Rank]:
        """Works the turn out with no lock held. A reply that will be refused is refused here."""
        clinic = self._clinic
        before, saved_at = state_and_time(clinic, self._access)
        self.reply = shortened_around_danger(before, self.readers, self._as_sent, LONGEST_SCREENED)
        try:
            after = self._made_on(before, dict.fromkeys(ACTIONS, _needs_transaction))
        except _NeedsTransactionError:
            return None, Rank.PROMPT
        check_turn(self._access, before, after)
        step = next_step(clinic, after) if _protocol_asks_next(after) else ()
        rank = Rank.EMERGENCY if cannot_wait(before, after) else Rank.ORDINARY
        return Draft(saved_at, before, after, step), rank

    def move(self, transaction: Transaction) -> State:
        """For when no draft stands. The readers remember any text that they have read."""
        session, survey, state = transaction
        return self._made_on(state, bound_actions(self._clinic, session, survey))

    def _made_on(self, state: State, actions: Actions) -> State:
        try:
            return state.plus(*self._interpret(state, self.readers, self.reply, actions))
        except StaleError:
            if not is_for_lost_step(state, self.reply):
                raise
        seen = last_seen(self._clinic, self._access)
        return state.plus(answer_lost_step(state, seen, self.readers, self.reply))


def _protocol_asks_next(state: State) -> bool:
    """After the review or a sign-in, the next step also depends on what the database holds."""
    waits_for_more = state.uses_model or state.confirmation or state.identity.proof
    return state.needs_step and state.status in ("active", "emergency") and not waits_for_more


def _needs_transaction(_state: State, _reply: Reply) -> list[Event]:
    raise _NeedsTransactionError
