from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event, inspect, text
from sqlalchemy.exc import OperationalError

from damka.store.database import Database
from damka.store.migrations import migrate
from damka.store.tables import metadata
from tests.releases.conftest import RELEASES, restored
from tests.store.draft_migration import missing_steps


def test_the_migrations_make_the_tables(database):
    assert missing_steps(database) == ""


def test_no_foreign_key_can_keep_a_profile_from_being_deleted():
    keys = [key for table in metadata.tables.values() for key in table.foreign_keys]
    assert keys
    assert [key for key in keys if key.ondelete not in ("CASCADE", "SET NULL")] == []


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_servers_that_start_together_take_turns(kind, request, tmp_path):
    if kind == "sqlite":
        url = f"sqlite:///{tmp_path}/new/damka.db"
    else:
        postgres = request.getfixturevalue("postgres")
        url = postgres.url(postgres.create_database())
    databases = [Database(url) for _ in range(3)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(migrate, databases))
    assert missing_steps(databases[0]) == ""
    for database in databases:
        database.close()


def test_a_later_release_s_database_is_left_alone(database):
    with database.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(ValueError, match="later release"):
        migrate(database)


def test_a_file_that_is_no_database_is_named_and_kept(tmp_path):
    file = tmp_path / "letter.txt"
    file.write_text("Dear coach, " * 100)
    with pytest.raises(OSError, match=r"letter\.txt: file is not a database"):
        migrate(Database(f"sqlite:///{file}"))
    assert file.read_text() == "Dear coach, " * 100


def release_1(kind, request, tmp_path):
    """A copy of a database that release 1 wrote."""
    return Database(restored(RELEASES[0] / f"public-{kind}", request, tmp_path))


def contents(database):
    with database.read() as connection:
        names = inspect(connection).get_table_names()
        rows = {name: connection.execute(text(f"SELECT * FROM {name}")).all() for name in names}
    database.close()
    return {name: sorted(map(str, found)) for name, found in rows.items()}


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_a_migration_that_fails_at_its_last_step_changes_nothing(kind, request, tmp_path):
    def fail(_connection, _cursor, statement, *_):
        if statement.startswith("UPDATE alembic_version"):
            raise OperationalError(statement, None, OSError("the disk is gone"))

    database = release_1(kind, request, tmp_path)
    before = contents(database)
    event.listen(database.engine, "before_cursor_execute", fail)
    with pytest.raises(OSError, match="the disk is gone"):
        migrate(database)
    assert contents(database) == before
    event.remove(database.engine, "before_cursor_execute", fail)
    migrate(database)
    assert missing_steps(database) == ""
    database.close()


def test_a_sqlite_file_is_copied_before_it_is_migrated(request, tmp_path):
    database = release_1("sqlite", request, tmp_path)
    before = contents(database)
    for _ in range(2):
        migrate(database)
    assert contents(database) != before
    assert sorted(file.name for file in tmp_path.iterdir()) == ["damka.db", "damka.db.0006.bak"]
    assert contents(Database(f"sqlite:///{tmp_path}/damka.db.0006.bak")) == before
