"""Transactions and migrations, the same on SQLite and PostgreSQL."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import URL, Connection, event, func, inspect, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from sqlmodel import Session, SQLModel

from survey_agent.store.sqlite import skip_the_disk, sqlite_engines
from survey_agent.store.tables import all_tables

if TYPE_CHECKING:
    from alembic.config import Config

UNAVAILABLE = (OperationalError, InterfaceError, InternalError, PoolTimeoutError, TimeoutError)
"""What is raised when the database is away, full, read-only or too slow."""
_MIGRATIONS = Path(__file__).with_name("migrations")


class NewerDatabaseError(Exception):
    """It has had a migration that this release lacks."""


class Database:
    def __init__(self, url: str | URL) -> None:
        url = make_url(url)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        if self.is_sqlite:
            self._writer, self._reader = sqlite_engines(url)
        elif url.get_backend_name() in ("postgres", "postgresql"):
            # A clinic on SQLite should not wait for psycopg to be imported.
            from survey_agent.store.postgresql import postgresql_engines

            self._writer, self._reader = postgresql_engines(url)
        else:
            raise ValueError("use SQLite or PostgreSQL")
        self._non_durable_writer = self._writer.execution_options(durable=False)
        if self.is_sqlite:
            event.listen(self._non_durable_writer, "begin", skip_the_disk)

    @contextmanager
    def write(self, *, durable: bool = True) -> Iterator[Session]:
        """One transaction, on the disk once the block ends. Never hold it across a network call.

        Without `durable` it does not wait for the disk, and a power cut may undo it.
        """
        engine = self._writer if durable else self._non_durable_writer
        with Session(engine, expire_on_commit=False) as session, session.begin():
            if not durable and not self.is_sqlite:
                session.connection().exec_driver_sql("SET LOCAL synchronous_commit = off")
            yield session

    def read(self) -> Session:
        """Sees the database as it was at the first query."""
        return Session(self._reader)

    def migrate(self) -> None:
        """All or nothing. Raises NewerDatabaseError.

        Of several processes that start together, one migrates and the others wait.
        """
        all_tables()  # A foreign key needs the table that it names to be imported.
        with self.write() as session:
            if not self.is_sqlite:
                session.connection().exec_driver_sql("SET LOCAL lock_timeout = 0")
            one_at_a_time(session, "migrations")
            if not _is_current(session.connection()):
                _upgrade(session.connection())

    def close(self) -> None:
        self._writer.dispose()
        self._reader.dispose()


def one_at_a_time(session: Session, name: str) -> None:
    """Makes any other write transaction that gives this name wait for this one.

    SQLite's writers always do.
    """
    if session.get_bind().dialect.name != "sqlite":
        session.connection().execute(select(func.pg_advisory_xact_lock(zlib.crc32(name.encode()))))


def upsert(session: Session, table: type[SQLModel]) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes `on_conflict_do_update` and `on_conflict_do_nothing`."""
    return upsert_in(session.get_bind().dialect.name, table)


def upsert_in(dialect: str, table: type[SQLModel]) -> postgresql.Insert | sqlite.Insert:
    """For a statement that is built once."""
    return sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)


def cause_of(error: Exception) -> str:
    """For the log: SQLITE_FULL, DiskFull and the like. The message itself may quote a row."""
    cause = getattr(error, "orig", error)
    return getattr(cause, "sqlite_errorname", type(cause).__name__)


def is_deadlock(error: Exception) -> bool:
    """Whether PostgreSQL undid this transaction for another, so that it can be retried at once."""
    return cause_of(error) == "DeadlockDetected"


def alembic_config(connection: Connection) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    return config


def _is_current(connection: Connection) -> bool:
    """Asks without Alembic, which takes 9 MB. A migration's file is named after its revision."""
    if not inspect(connection).has_table("alembic_version"):
        return False
    latest = max(_MIGRATIONS.glob("versions/[0-9]*.py")).name.partition("_")[0]
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() == latest


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.util import CommandError

    try:
        command.upgrade(alembic_config(connection), "head")
    except CommandError as error:
        raise NewerDatabaseError from error
