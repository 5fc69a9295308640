"""The `survey-agent` program.

This module imports almost nothing, so that `main` can prepare the process before the slow imports.
Each command imports what it needs when it runs, so that the others start quickly.
"""

import gc
import os
import sys

import typer


def main() -> None:
    prepare_process()

    from survey_agent.cli.commands import app
    from survey_agent.content import ContentError
    from survey_agent.settings import SettingError

    try:
        app()
    except (SettingError, ContentError) as error:
        sys.exit(str(error))
    finally:
        gc.freeze()  # Otherwise Python searches all the content for garbage before it exits.


def prepare_process() -> None:
    """Makes changes to the whole process, which only its own program may make."""
    # By default Python looks for garbage after every 700 new objects, which takes a quarter of the
    # start-up.
    gc.set_threshold(50_000)
    # Logfire's plugin would import all of logfire and wrap every validator, to record input that we
    # never want recorded.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "logfire-plugin")


def __getattr__(name: str) -> typer.Typer:
    """Imports `app` on first use."""
    if name != "app":
        raise AttributeError(name)
    from survey_agent.cli.commands import app

    return app
