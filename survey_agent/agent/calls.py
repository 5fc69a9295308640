"""What every call of a model shares: its settings, the fallback, and the account of how it went."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar
from urllib.parse import urlsplit

import pydantic_ai
from httpx2 import TransportError
from pydantic_ai import Agent, ModelSettings, RunContext, RunUsage, UsageLimits
from pydantic_ai.capabilities import PrepareOutputTools
from pydantic_ai.messages import ModelResponse
from pydantic_ai.models import Model, infer_model
from pydantic_ai.profiles import InlineDefsJsonSchemaTransformer
from pydantic_ai.tools import ToolDefinition

from survey_agent.agent.results import CUT_OFF, NO_VALID_STEP, Attempt
from survey_agent.settings import Settings

# Otherwise it looks for a newer release over the network.
pydantic_ai.BANNER_ENABLED = False

Output = TypeVar("Output")

_MOST_REQUESTS = 5
_SDK_TIMEOUT = 600
_OUTPUT_TOKENS = 2048
_OUTPUT_TOKENS_WITH_THINKING = 20_000


class CutOffError(Exception):
    """The reply reached the limit on output, so what it leaves out means nothing."""


@dataclass(frozen=True)
class Call:
    """One model's share of a turn."""

    attempt: Attempt
    usage: RunUsage
    requests: int
    seconds: float

    def arguments(self, model: Model, settings: Settings) -> dict[str, Any]:
        """For `Agent.run`."""
        return {
            "model": model,
            "model_settings": _model_settings(model, settings),
            "usage": self.usage,
            "usage_limits": UsageLimits(request_limit=self.requests),
            "timeout": self.seconds,
        }


async def run_with_fallback(
    run: Callable[[Call], Awaitable[Output]], models: Sequence[str], version: str, deadline: float
) -> tuple[Output | None, list[Attempt]]:
    """Tries `models` in order, and never raises. An output comes from the last attempt."""
    attempts: list[Attempt] = []
    ends = time.monotonic() + deadline
    for index, name in enumerate(models):
        requests = _MOST_REQUESTS - sum(attempt.requests for attempt in attempts)
        if requests <= 0:
            break
        started = time.monotonic()
        # A model that hangs uses up only its share of the time, so that the next gets its turn.
        seconds = max((ends - started) / (len(models) - index), 0.001)
        call = Call(Attempt(name, version), RunUsage(), requests, seconds)
        attempts.append(call.attempt)
        try:
            return await run(call), attempts
        except Exception as error:
            call.attempt.failure = _why_failed(error)
            call.usage.requests += isinstance(error, pydantic_ai.ModelAPIError | TimeoutError)
        finally:
            _record_usage(call, started)
    return None, attempts


async def run_in_background(
    agent: Agent[Attempt, Output],
    prompt: str,
    version: str,
    settings: Settings,
    models: Sequence[str],
) -> tuple[Output | None, list[Attempt]]:
    async def run(call: Call) -> Output:
        # Its own client: the interviewer's belongs to the web server's event loop.
        async with infer_model(call.attempt.model) as model:
            result = await agent.run(prompt, deps=call.attempt, **call.arguments(model, settings))
        output: Output = result.output
        return output

    return await run_with_fallback(run, models, version, settings.model_deadline)


def is_cut_off(context: RunContext[Any]) -> bool:
    """Such a reply can arrive as a call with no arguments, which would pass for "no danger"."""
    replies = [message for message in context.messages if isinstance(message, ModelResponse)]
    return replies[-1].finish_reason == "length"


def plain_schemas() -> PrepareOutputTools[Any]:
    """Ollama ignores `$ref`. Defaults and nulls only cost tokens: no argument needs either."""

    async def prepare(_: RunContext[Any], tools: list[ToolDefinition]) -> list[ToolDefinition]:
        for tool in tools:
            tool.parameters_json_schema = _PlainSchema(tool.parameters_json_schema).walk()
        return tools

    return PrepareOutputTools(prepare)


class _PlainSchema(InlineDefsJsonSchemaTransformer):
    def transform(self, schema: dict[str, Any]) -> dict[str, Any]:
        alternatives = schema.get("anyOf", ())
        if len(alternatives) == 2 and alternatives[1] == {"type": "null"}:
            schema = alternatives[0] | {key: schema[key] for key in schema if key != "anyOf"}
        return {key: value for key, value in schema.items() if key not in ("default", "title")}


def _model_settings(model: Model, settings: Settings) -> ModelSettings:
    # The SDKs' own retries would spend the deadline on a model that is down.
    chosen: Any = {"max_tokens": _OUTPUT_TOKENS, "max_retries": 0, "cache": True}
    if settings.model_deadline > _SDK_TIMEOUT:
        chosen["timeout"] = settings.model_deadline
    if not model.system.startswith("google"):
        chosen["parallel_tool_calls"] = False
    # Other servers that speak OpenAI's protocol refuse these two.
    if urlsplit(model.base_url or "").hostname == "api.openai.com":
        chosen |= {"openai_store": False, "openai_prompt_cache_key": "survey-agent"}

    effort, profile = settings.reasoning_effort, model.profile
    always_thinks = profile.get("thinking_always_enabled")
    if effort and (always_thinks or profile.get("supports_thinking")):
        chosen["thinking"] = False if effort == "off" else effort
    elif effort:  # pydantic-ai sends `thinking` only to the models that it knows.
        chosen["openai_reasoning_effort"] = "none" if effort == "off" else effort
    thinks = effort != "off" if effort else profile.get("thinking_enabled_by_default")
    if thinks or always_thinks:
        chosen["max_tokens"] = _OUTPUT_TOKENS_WITH_THINKING
    result: ModelSettings = chosen
    return result


def _why_failed(error: BaseException) -> str:
    """Never the error's message: a provider may quote the request in it."""
    match error:
        case pydantic_ai.ModelHTTPError(status_code=status):
            return f"HTTP {status}"
        case TimeoutError():
            return "timeout"
        case CutOffError() | pydantic_ai.exceptions.IncompleteToolCall():
            return CUT_OFF
        case pydantic_ai.UnexpectedModelBehavior() | pydantic_ai.UsageLimitExceeded():
            return NO_VALID_STEP
        case pydantic_ai.ModelAPIError():
            return "unreachable" if _is_network_fault(error) else "rejected"
    return type(error).__name__


def _is_network_fault(error: BaseException | None) -> bool:
    """Each SDK wraps these in an error of its own."""
    while error:
        if isinstance(error, OSError | TransportError):
            return True
        error = error.__cause__
    return False


def _record_usage(call: Call, started: float) -> None:
    attempt, usage = call.attempt, call.usage
    attempt.requests = max(usage.requests, 1)
    attempt.latency_ms = round((time.monotonic() - started) * 1000)
    attempt.input_tokens = usage.input_tokens
    attempt.cached_tokens = usage.cache_read_tokens
    attempt.output_tokens = usage.output_tokens
    attempt.cost_usd = float(usage.cost) if usage.cost else None
