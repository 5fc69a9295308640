"""Traces and logs that never hold patient text.

Nothing leaves the machine unless the clinic asks for it.
"""

import logging
import os
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.trace import StatusCode

if TYPE_CHECKING:
    from logfire.types import ExceptionCallbackHelper
    from opentelemetry.sdk.trace import SpanProcessor

_TRACER = trace.get_tracer("survey-agent")
# A URL is whatever its sender typed, and the set-up link carries a secret. `http.route` says
# enough.
_URL_ATTRIBUTES = ("url.path", "url.query", "url.full")


def _blank_urls() -> "SpanProcessor":
    from opentelemetry.sdk.trace import Span, SpanProcessor  # Needed only once tracing is on.

    class BlankUrls(SpanProcessor):
        def on_start(self, span: Span, parent_context: Context | None = None) -> None:
            span.set_attributes(
                {name: "" for name in _URL_ATTRIBUTES if name in (span.attributes or {})}
            )

    return BlankUrls()


def _type_only(helper: "ExceptionCallbackHelper") -> None:
    helper.span.set_attribute("error.type", type(helper.exception).__name__)
    if helper.level >= "error":  # Otherwise logfire puts the message in the status.
        helper.span.set_status(StatusCode.ERROR, type(helper.exception).__name__)
    helper.no_record_exception()


def configure_tracing(*, send: bool, processors: Sequence["SpanProcessor"] = ()) -> None:
    """Until this is called nothing is traced, and nothing is paid for it."""
    import logfire

    if not send:
        # Logfire exports to any OTLP endpoint that it finds in the environment.
        os.environ.update(
            {f"OTEL_{signal}_EXPORTER": "none" for signal in ("TRACES", "METRICS", "LOGS")}
        )
    logfire.configure(
        service_name="survey-agent",
        send_to_logfire="if-token-present" if send else False,
        console=False,
        metrics=False,
        inspect_arguments=False,
        distributed_tracing=False,
        add_baggage_to_attributes=False,
        additional_span_processors=[_blank_urls(), *processors],
        advanced=logfire.AdvancedOptions(exception_callback=_type_only),
    )


@contextmanager
def span(name: str, **attributes: str | int | None) -> Iterator[trace.Span]:
    """Of an exception it keeps only the type."""
    known = {key: value for key, value in attributes.items() if value is not None}
    with _TRACER.start_as_current_span(
        name, attributes=known, record_exception=False, set_status_on_exception=False
    ) as current:
        try:
            yield current
        except Exception as error:
            current.set_attribute("error.type", type(error).__name__)
            current.set_status(StatusCode.ERROR, type(error).__name__)
            raise


def log_failure(log: logging.Logger, what: str, error: BaseException) -> None:
    """Where it failed, without the exception's message, which may quote a patient."""
    log.error(
        "%s: %s\n%s",
        what,
        type(error).__name__,
        "".join(traceback.format_tb(error.__traceback__)).rstrip(),
    )
