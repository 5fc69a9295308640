"""Copies of the SQLite database.

Both directions go through SQLite's own locks, so the service may keep running.
"""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from survey_agent.clinic.core.context import DATABASE_FILE, SECRET_FILE
from survey_agent.settings import Settings
from survey_agent.store.database import Database, NewerDatabaseError
from survey_agent.store.secret import accepts_secret


class BackupError(Exception):
    """Its message is for the operator."""


def back_up(settings: Settings, target: Path) -> list[Path]:
    """Gives the files written: the database, not migrated, and the secret if it was generated."""
    if not (live := _live_file(settings)).is_file():
        raise BackupError(f"There is no database at {live}.")
    if target.is_dir():
        target /= _dated("survey-agent")
    if target.exists() or _secret_beside(target).exists():
        raise BackupError(f"{target} or its secret exists already. Name a new file, or a folder.")
    with _temporary_file(target.parent) as draft:
        _copy(live, draft)
        _check(draft)
        secret = _copy_secret(settings, target)
        _move_durably(draft, target)
    return [target, *secret]


def restore(settings: Settings, backup: Path) -> Path | None:
    """Changes nothing unless the backup is sound and its secret is at hand.

    Gives where the replaced data was kept.
    """
    live = _live_file(settings)
    if not backup.is_file():
        raise BackupError(f"There is no file at {backup}.")
    for folder in (live.parent, settings.data_dir):
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    with _temporary_file(live.parent) as draft:
        _copy(backup, draft)
        _check(draft)
        secret = _secret_for(settings, backup)
        _migrate_and_check_secret(draft, secret)
        kept = _set_aside(settings, live) if live.exists() else None
        if secret and not settings.secret:
            with _temporary_file(settings.data_dir) as new_secret:
                new_secret.write_bytes(secret)
                _move_durably(new_secret, settings.data_dir / SECRET_FILE)
        live.touch(mode=0o600)
        _copy(draft, live)
    return kept


def _live_file(settings: Settings) -> Path:
    if not settings.database_url:
        return settings.data_dir / DATABASE_FILE
    try:
        url = make_url(settings.database_url)
    except ArgumentError:
        url = None
    if url is None or url.get_backend_name() != "sqlite" or not url.database:
        raise BackupError(
            "This is for SQLite only. For PostgreSQL use pg_dump "
            "and pg_restore: see docs/guides/backups.md."
        )
    return Path(url.database)


def _secret_for(settings: Settings, backup: Path) -> bytes | None:
    if settings.secret:
        return settings.secret.get_secret_value().encode()
    for path in (_secret_beside(backup), settings.data_dir / SECRET_FILE):
        if path.is_file():
            return path.read_bytes().strip()
    return None


def _migrate_and_check_secret(draft: Path, secret: bytes | None) -> None:
    """Processes that are running must find the tables that they know."""
    with closing(Database(URL.create("sqlite", database=str(draft)))) as database:
        try:
            database.migrate()
        except NewerDatabaseError:
            raise BackupError("That backup was written by a newer release.") from None
        if not secret or not accepts_secret(database, secret):
            raise BackupError(
                "That backup needs its own secret: put its .secret file beside it, "
                "or set SURVEY_AGENT_SECRET."
            )


def _set_aside(settings: Settings, live: Path) -> Path:
    kept = live.with_name(_dated("before-restore"))
    _copy_secret(settings, kept)
    with _temporary_file(live.parent) as draft:
        try:
            _copy(live, draft)
            _move_durably(draft, kept)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise
            # SQLite will neither read it nor write over it. Left behind, its log would spoil the
            # restored file.
            for suffix in ("", "-wal", "-shm"):
                if (part := Path(f"{live}{suffix}")).exists():
                    part.rename(f"{kept}{suffix}")
    return kept


def _copy_secret(settings: Settings, copy: Path) -> list[Path]:
    if settings.secret or not (secret := settings.data_dir / SECRET_FILE).exists():
        return []
    with _temporary_file(copy.parent) as draft:
        shutil.copyfile(secret, draft)
        _move_durably(draft, _secret_beside(copy))
    return [_secret_beside(copy)]


def _copy(source: Path, target: Path) -> None:
    # A backup may lie where nothing can be written. With no log beside it, SQLite need not try to.
    is_at_rest = not os.access(source.parent, os.W_OK) and not Path(f"{source}-wal").exists()
    address = f"{source.resolve().as_uri()}?{'immutable=1' if is_at_rest else 'mode=rw'}"
    with (
        closing(sqlite3.connect(address, uri=True)) as reader,
        closing(sqlite3.connect(target)) as writer,
    ):
        reader.backup(writer)


def _check(copy: Path) -> None:
    with closing(sqlite3.connect(copy)) as connection:
        if connection.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise BackupError("That database is damaged.")
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if not tables >= {"alembic_version", "survey", "event"}:
        raise BackupError("That is not a survey-agent database.")


@contextmanager
def _temporary_file(folder: Path) -> Iterator[Path]:
    """A private file on the same disk as its destination, so that it can be moved atomically."""
    with tempfile.TemporaryDirectory(dir=folder, prefix=".draft-") as name:
        draft = Path(name) / "draft"
        draft.touch(mode=0o600)
        yield draft


def _move_durably(draft: Path, target: Path) -> None:
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    draft.replace(target)


def _secret_beside(backup: Path) -> Path:
    return backup.with_name(f"{backup.name}.secret")


def _dated(name: str) -> str:
    return f"{name}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.sqlite3"
