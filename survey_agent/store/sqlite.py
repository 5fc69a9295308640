"""Connections to SQLite."""

import sqlite3
import time
from collections.abc import Callable
from functools import partial

from sqlalchemy import URL, Connection, Engine, PoolProxiedConnection, create_engine, event
from sqlalchemy.pool import ConnectionPoolEntry

_LOCK_SECONDS = 30
_RETRY_SECONDS = 0.001


def sqlite_engines(url: URL) -> tuple[Engine, Engine]:
    """One for writing, and one for reading."""
    if url.database in (None, "", ":memory:"):
        raise ValueError("SQLite needs a file")
    # Writers that queue for one connection wait far less than writers that poll for SQLite's lock.
    writer = _engine(url, _configure_writer, pool_size=1, max_overflow=0)
    return writer, _engine(url, _configure)


def skip_the_disk(connection: Connection) -> None:
    """A listener for "begin". It holds for that one transaction."""
    connection.info["level"] = "NORMAL"


def _engine(url: URL, configure: Callable[..., None], **pool: int) -> Engine:
    engine = create_engine(
        url, hide_parameters=True, connect_args={"timeout": _LOCK_SECONDS}, **pool
    )
    event.listen(engine, "connect", configure)
    # Not a listener for "begin": with one of those, an engine is slower at every statement.
    engine.dialect.do_begin = _begin  # type: ignore[method-assign]
    return engine


def _configure_writer(connection: sqlite3.Connection, entry: ConnectionPoolEntry) -> None:
    _configure(connection, entry)
    entry.info["is_writer"] = True
    # SQLite's own pauses grow to 100 ms, in which the lock stands idle or another process keeps it.
    connection.execute("PRAGMA busy_timeout=3")


def _configure(connection: sqlite3.Connection, _: ConnectionPoolEntry) -> None:
    # The driver would otherwise start transactions itself, late and never for DDL.
    connection.isolation_level = None
    # Of two processes that convert a new file together, SQLite refuses one at once.
    _when_free(partial(connection.execute, "PRAGMA journal_mode=WAL"))
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _when_free(run: Callable[[], object]) -> None:
    deadline = time.monotonic() + _LOCK_SECONDS
    while True:
        try:
            run()
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(_RETRY_SECONDS)


def _begin(dbapi_connection: PoolProxiedConnection) -> None:
    if dbapi_connection.info.get("is_writer"):
        level = dbapi_connection.info.pop("level", "FULL")
        _when_free(partial(_begin_writing, dbapi_connection, level))
    else:
        dbapi_connection.cursor().execute("BEGIN")


def _begin_writing(connection: PoolProxiedConnection, level: str) -> None:
    cursor = connection.cursor()
    # In WAL mode NORMAL cannot corrupt the file, and the next FULL commit takes its writes to the
    # disk too.
    if connection.info.get("synchronous", "FULL") != level:
        cursor.execute(f"PRAGMA synchronous={level}")
        connection.info["synchronous"] = level
    cursor.execute("BEGIN IMMEDIATE")
