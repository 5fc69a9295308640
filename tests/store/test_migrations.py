import subprocess
import sys

from alembic import command

from survey_agent.store.database import alembic_config


def test_the_migrations_build_exactly_the_tables(serve):
    serve()

    with serve().app.state.clinic.database.write() as session:
        command.check(
            alembic_config(session.connection())
        )  # Raises if a table differs from its model.


def test_a_database_that_is_up_to_date_is_opened_without_alembic(empty_database):
    script = (
        "import sys; from survey_agent.store.database import Database; "
        "Database(sys.argv[1]).migrate(); assert 'alembic' not in sys.modules"
    )

    subprocess.run([sys.executable, "-c", script, f"sqlite:///{empty_database}"], check=True)


def test_only_a_transaction_that_asks_for_it_skips_the_disk(client):
    database = client.app.state.clinic.database
    query = "PRAGMA synchronous" if database.is_sqlite else "SHOW synchronous_commit"

    def waits_for_the_disk(durable):
        with database.write(durable=durable) as session:
            return session.connection().exec_driver_sql(query).scalar() in (2, "on")

    assert [waits_for_the_disk(each) for each in (True, False, True)] == [True, False, True]
