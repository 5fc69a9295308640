"""The pydantic-ai agent. Any failure leaves the turn to the next model, or to the protocol."""

from collections.abc import Mapping, Sequence

from pydantic_ai import Agent, ModelRetry, RunContext, ToolOutput
from pydantic_ai.capabilities import AbstractCapability, Instrumentation
from pydantic_ai.models import infer_model
from pydantic_ai.models.instrumented import InstrumentationSettings

from survey_agent.agent.calls import Call, CutOffError, is_cut_off, plain_schemas, run_with_fallback
from survey_agent.agent.guards.steps import StepBuilder
from survey_agent.agent.guards.wording import WordingGuard
from survey_agent.agent.prompt import Prompt
from survey_agent.agent.proposal import TOOL, TOOL_DESCRIPTION, Proposal
from survey_agent.agent.reading.goals import ReadOption
from survey_agent.agent.request.briefing import write_briefing
from survey_agent.agent.request.messages import history
from survey_agent.agent.results import Attempt, ModelTask, ModelTurnResult
from survey_agent.agent.turn import ModelTurn
from survey_agent.language.mentions import Reader
from survey_agent.protocol.definition.catalog import Catalog
from survey_agent.protocol.state.fold import State
from survey_agent.settings import Settings

_Dependencies = tuple[ModelTurn, Attempt]


class Interviewer:
    def __init__(
        self,
        settings: Settings,
        catalog: Catalog,
        prompts: Mapping[str, Prompt],
        reader: Reader,
        read_option: ReadOption,
    ) -> None:
        """Raises for an unknown model or a missing key."""
        self._settings = settings
        self._prompts = prompts
        self._reader = reader
        self._read_option = read_option
        self._models = {name: infer_model(name) for name in settings.model}
        variables = settings.prompt_variables
        instructions = [prompt.instructions(variables) for prompt in prompts.values()]
        self._guard = WordingGuard(catalog, reader, instructions, settings.contacts)
        capabilities: list[AbstractCapability[_Dependencies]] = [plain_schemas()]
        if settings.send_traces:
            capabilities.append(Instrumentation(InstrumentationSettings(include_content=False)))
        self._agent = Agent[_Dependencies, Proposal](
            name="interviewer",
            output_type=ToolOutput(Proposal, name=TOOL, description=TOOL_DESCRIPTION, strict=False),
            retries={"output": 2},
            end_strategy="exhaustive",  # A reply's second call may be the one that tells of danger.
            capabilities=capabilities,
        )
        self._agent.output_validator(_judge)

    async def lead(self, state: State, task: ModelTask, models: Sequence[str]) -> ModelTurnResult:
        """Tries `models` in order. Never raises: without a step, the protocol asks."""
        prompt = self._prompt(state)
        variables = self._settings.prompt_variables
        briefing = write_briefing(state, task)
        steps = StepBuilder(self._guard, self._read_option, prompt.tools)
        turn = ModelTurn(state, task, self._reader, self._guard, steps)

        async def run(call: Call) -> None:
            await self._agent.run(
                instructions=prompt.instructions(variables),
                message_history=history(state, briefing),
                deps=(turn, call.attempt),
                **call.arguments(self._models[call.attempt.model], self._settings),
            )

        deadline = self._settings.model_deadline
        _, attempts = await run_with_fallback(run, models, prompt.version(variables), deadline)
        return ModelTurnResult(state, briefing, turn.notes, turn.step, attempts)

    def _prompt(self, state: State) -> Prompt:
        """The menu can turn a triage into another survey, which has its own prompt."""
        chosen = self._prompts.get(state.roles.text("menu") or "")
        return chosen or self._prompts[state.opening.protocol]


async def _judge(context: RunContext[_Dependencies], proposal: Proposal) -> Proposal:
    turn, attempt = context.deps
    violation = turn.take(proposal, attempt.model)
    if is_cut_off(context) and not turn.is_emergency:
        turn.reopen()
        raise CutOffError
    if violation:
        attempt.guard_failures.append(violation.name)
        raise ModelRetry(violation.reason)
    return proposal
