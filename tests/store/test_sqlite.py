import sqlite3
import threading
from contextlib import closing

import pytest
from sqlalchemy.exc import OperationalError

from survey_agent.store import sqlite
from survey_agent.store.database import Database, cause_of


def test_a_writer_waits_for_another_programs_lock_but_not_for_ever(tmp_path, monkeypatch):
    path = tmp_path / "clinic.sqlite3"

    def write(statement):
        with database.write() as session:
            session.connection().exec_driver_sql(statement)

    with (
        closing(Database(f"sqlite:///{path}")) as database,
        closing(sqlite3.connect(path, check_same_thread=False)) as other,
    ):
        write("CREATE TABLE note (text)")
        other.execute("INSERT INTO note VALUES ('first')")
        with monkeypatch.context() as patch:
            patch.setattr(sqlite, "_LOCK_SECONDS", 0.05)
            with pytest.raises(OperationalError) as refusal:
                write("INSERT INTO note VALUES ('refused')")
        threading.Timer(0.1, other.commit).start()
        write("INSERT INTO note VALUES ('second')")

        assert cause_of(refusal.value) == "SQLITE_BUSY"
        assert other.execute("SELECT text FROM note").fetchall() == [("first",), ("second",)]
