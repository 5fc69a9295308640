"""Has a model write the follow-up to an unfinished booking.

It is told how far the booking got, and nothing else.
"""

import hashlib
import re
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel
from pydantic_ai import Agent, ModelRetry, RunContext, ToolOutput

from fhir_bridge.terminology.matcher import normalize
from fhir_bridge.vocabulary import Language
from fhir_bridge.vocabulary.packs import pack
from survey_agent.agent.calls import run_in_background
from survey_agent.agent.guards.wording import GuardViolation, WordingGuard
from survey_agent.agent.proposal import TOOL
from survey_agent.agent.results import Attempt
from survey_agent.content import locale_of
from survey_agent.language.mentions import Reader
from survey_agent.protocol.definition.catalog import Catalog
from survey_agent.settings import Settings

Stage = Literal["offered", "put_off", "taken", "failed"]

LONGEST = 140
_INSTRUCTIONS = f"""\
A patient began to book an appointment yesterday and did not finish. Write the clinic's reminder: \
one warm, plain question of at most {LONGEST} characters, in the language named, asking whether \
they want to finish booking. Fit it to what happened. Others may see the patient's phone, so say \
nothing about health. Give no name, link, number, date or promise."""
_VERSION = f"follow_up {hashlib.sha256(_INSTRUCTIONS.encode()).hexdigest()[:8]}"
_HAPPENED: dict[Stage, str] = {
    "offered": "They were offered times, and left without choosing one.",
    "put_off": "They were offered times, and said that they would choose later.",
    "taken": "They chose a time, but someone else got it first.",
    "failed": "They chose a time, but a fault on the clinic's side kept it from being booked.",
}


class _Message(BaseModel):
    question: str


class ReminderWriter:
    def __init__(
        self, settings: Settings, catalog: Catalog, reader: Reader, language: Language
    ) -> None:
        self._settings = settings
        self._language = language
        self._guard = WordingGuard(catalog, reader, [_INSTRUCTIONS], contacts=())
        self._agent = Agent(
            name="follow_up",
            deps_type=Attempt,
            instructions=_INSTRUCTIONS,
            output_type=ToolOutput(
                _Message, name=TOOL, description="Send the patient the reminder."
            ),
            retries={"output": 2},
        )
        self._agent.output_validator(self._judge)

    async def write(self, stage: Stage, models: Sequence[str]) -> tuple[str | None, list[Attempt]]:
        """Tries `models` in order, and never raises. A message comes from the last attempt."""
        prompt = f"Language: {locale_of(self._language).english_name}. {_HAPPENED[stage]}"
        message, attempts = await run_in_background(
            self._agent, prompt, _VERSION, self._settings, models
        )
        return message.question if message else None, attempts

    async def _judge(self, context: RunContext[Attempt], message: _Message) -> _Message:
        question = " ".join(message.question.split())
        if violation := self._violation(question):
            context.deps.guard_failures.append(violation.name)
            raise ModelRetry(violation.reason)
        return _Message(question=question)

    def _violation(self, text: str) -> GuardViolation | None:
        language = self._language
        stems = pack(language).patterns.get("booking", "")
        asks_about_booking = text.endswith("?") and re.search(stems, normalize(text))
        if len(text) > LONGEST or not asks_about_booking:
            return GuardViolation(
                "shape", f"Ask whether to finish booking, in at most {LONGEST} characters."
            )
        if self._guard.mentions(text, language):
            return GuardViolation("symptom", "Name no symptom, illness or medicine.")
        if any(map(str.isdecimal, text)):
            return GuardViolation("link", "Give no number, date or time.")
        if re.search(r"[.!…]\s", text):  # Nothing here knows what would be true to say.
            return GuardViolation("statement", "Write only the question.")
        for violation in self._guard.violations(text, (), language):
            if violation.name != "ending":  # A reminder is meant to speak of finishing.
                return violation
        return None
