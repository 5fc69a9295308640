"""Builds a clinic from its settings."""

import os
import secrets
import tempfile
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError

from survey_agent.clinic.core.audit_chain import begin_chain
from survey_agent.clinic.core.context import DATABASE_FILE, SECRET_FILE, Clinic
from survey_agent.clinic.faq.answering import load_documents
from survey_agent.clinic.intake.actions import ACTIONS
from survey_agent.content import ContentError, packaged
from survey_agent.interview.content import Content, load_content
from survey_agent.knowledge.embeddings import embeddings
from survey_agent.settings import SettingError, Settings
from survey_agent.store.database import Database, NewerDatabaseError
from survey_agent.store.secret import accepts_secret

if TYPE_CHECKING:
    from survey_agent.agent.interviewer import Interviewer


def open_clinic(
    settings: Settings,
    content: Content | None = None,
    now: Callable[[], datetime] = lambda: datetime.now(UTC),
) -> Clinic:
    """Raises SettingError for anything that would otherwise fail in front of a patient.

    Migrates the database.
    """
    try:
        content = content or load_content(settings.prompts_dir, settings.content_dir)
        if unknown := content.unregistered(ACTIONS):
            raise ContentError(unknown)
        if settings.prompts_dir or settings.content_dir:
            load_documents(settings.prompts_dir or packaged("prompts"), settings.content_dir)
    except ContentError as error:
        fault = error.faults[0]
        is_own = settings.content_dir and fault.path.is_relative_to(settings.content_dir)
        raise SettingError(
            "content_dir" if is_own else "prompts_dir",
            f"{fault} (`survey-agent check` lists every fault)",
        ) from None
    if settings.country not in (countries := content.catalog.service.countries):
        raise SettingError(
            "country", f"use one of {', '.join(countries)}, or add yours to service.yaml"
        )
    _check_embedder(settings)
    interviewer = open_interviewer(settings, content) if settings.model else None
    database, secret = _database(settings), _secret(settings)
    if not accepts_secret(database, secret):
        database.close()
        raise SettingError(
            "secret", "the database was written with another; give every machine that same one"
        )
    clinic = Clinic(settings, content.catalog, content.readers, database, interviewer, now, secret)
    begin_chain(clinic)
    return clinic


def _check_embedder(settings: Settings) -> None:
    try:
        if settings.embedding_model:
            embeddings(settings.embedding_model)
    except ImportError:
        raise SettingError(
            "embedding_model",
            "a package is missing; for a local model, install survey-agent[embeddings]",
        ) from None
    except Exception as error:  # Each provider's SDK has its own error for a missing key.
        raise SettingError("embedding_model", " ".join(str(error).split())) from None


def open_interviewer(settings: Settings, content: Content) -> "Interviewer":
    try:
        return content.interviewer(settings)
    except ContentError as error:
        raise SettingError("prompts_dir", str(error.faults[0])) from None
    except Exception as error:  # Each provider's SDK has its own error for a missing key.
        raise SettingError("model", " ".join(str(error).split())) from None


def _database(settings: Settings) -> Database:
    setting = "database_url" if settings.database_url else "data_dir"
    try:
        database = Database(settings.database_url or _own_file(settings.data_dir))
        database.migrate()
    except NewerDatabaseError:
        raise SettingError(setting, "this database was written by a newer release") from None
    except OSError as error:
        raise SettingError(setting, error.strerror or "cannot be used") from None
    except (SQLAlchemyError, ImportError, ValueError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise SettingError(setting, f"the database cannot be opened: {cause}") from None
    return database


def _secret(settings: Settings) -> bytes:
    if settings.secret:
        return settings.secret.get_secret_value().encode()
    path = settings.data_dir / SECRET_FILE
    try:
        if not path.exists():
            settings.data_dir.mkdir(parents=True, exist_ok=True, mode=0o700)
            # Linked into place, so that of several processes starting together, all read the same
            # whole secret.
            with (
                tempfile.NamedTemporaryFile("w", dir=settings.data_dir) as draft,
                suppress(FileExistsError),
            ):
                draft.write(secrets.token_urlsafe(32))
                draft.flush()
                os.fsync(draft.fileno())
                os.link(draft.name, path)
        return path.read_bytes().strip()
    except OSError as error:
        raise SettingError("data_dir", error.strerror or "cannot be used") from None


def _own_file(folder: Path) -> URL:
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    if not (path := folder / DATABASE_FILE).exists():
        path.touch(mode=0o600)
    return URL.create("sqlite", database=str(path))
