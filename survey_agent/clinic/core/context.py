"""Everything that a running service holds."""

import hmac
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

from survey_agent.conversation.events import Opening
from survey_agent.interview.extraction import TextReaders
from survey_agent.protocol.definition.catalog import Catalog
from survey_agent.settings import Settings
from survey_agent.store.database import Database

if TYPE_CHECKING:
    from survey_agent.agent.interviewer import Interviewer

DATABASE_FILE, SECRET_FILE = "survey-agent.sqlite3", "secret"


class NotFoundError(Exception):
    """No such survey, or not this caller's. The two look alike on purpose."""


@dataclass(frozen=True)
class Clinic:
    settings: Settings
    catalog: Catalog
    readers: TextReaders
    database: Database
    interviewer: "Interviewer | None"
    now: Callable[[], datetime]
    secret: bytes = field(repr=False)
    recent: OrderedDict[tuple[str, str], tuple[Opening, Sequence[bytes]]] = field(
        default_factory=OrderedDict, repr=False
    )
    """The transcripts that this process saw last, packed, by id and token.

    They are read only when a turn has failed.
    """

    def keyed(self, purpose: str, value: str) -> str:
        """An HMAC under the service's secret, so that guessing cannot find the value."""
        message = f"{purpose}:{value}".encode(errors="replace")
        return hmac.new(self.secret, message, "sha256").hexdigest()
