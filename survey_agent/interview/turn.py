"""A reply, with all that is needed to read it."""

from dataclasses import dataclass

from survey_agent.conversation.caching import cached_property
from survey_agent.conversation.events import Reply
from survey_agent.conversation.facts import Fact, Finding, Value
from survey_agent.conversation.steps import Step
from survey_agent.interview.extraction import TextReaders
from survey_agent.language.intents import Intent
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.steps.options import values_for


@dataclass(frozen=True)
class Turn:
    state: State
    readers: TextReaders
    reply: Reply
    extracted: tuple[Fact, ...] = ()
    """What the text says about health."""
    hints: tuple[Finding, ...] = ()
    """Loose matches, which count only as a reason to ask about danger."""
    off_topic: bool = False
    """The text is a question for the clinic, and says nothing about health."""
    is_plain_list: bool = False
    """The text is only names that we know, so its reading needs no confirmation."""

    @property
    def step(self) -> Step:
        return self.state.step

    @property
    def question(self) -> Step:
        """The step that the text is about. While a reading is shown, the one that led to it."""
        return self.state.question_behind(self.step)

    @cached_property
    def intent(self) -> Intent | None:
        return self.readers.intents.of(self.reply.text) if self.reply.text else None

    @property
    def symptoms(self) -> list[Finding]:
        return [fact for fact in self.extracted if isinstance(fact, Finding) and fact.chief]

    @property
    def read_from_buttons(self) -> list[Finding]:
        """What word lists made of the buttons that were pressed, where a model wrote those."""
        if not self.state.is_open(self.reply.step_id) or not self.step.written_by_model:
            return []
        facts = (fact for option in self.step.pressed(self.reply.selected) for fact in option.facts)
        findings = (fact for fact in facts if isinstance(fact, Finding))
        return [one for one in findings if (one.source, one.status) == ("text", "present")]

    def filling(self, value: float | str, words: str) -> tuple[Value, ...]:
        """The values that close the open question."""
        return values_for(self.step.fills, value, words)
