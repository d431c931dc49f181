from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from damka.store.database import Database
from damka.store.migrations import migrate
from damka.store.schema import all_tables
from tests.store.draft_migration import missing_steps


def test_the_migrations_make_the_tables(database):
    assert missing_steps(database) == ""


def test_no_foreign_key_can_keep_a_profile_from_being_deleted():
    keys = [key for table in all_tables().tables.values() for key in table.foreign_keys]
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
