"""Bringing a database up to date, with Alembic. The steps are in `versions/`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError

from damka.store.database import Database

_ADVISORY_LOCK = int.from_bytes(b"damka")


def migrate(database: Database) -> None:
    """Apply the missing steps, all or none. Servers that start together take turns.

    Raises OSError if the database cannot be opened, and ValueError if a later release wrote it.
    """
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    known = {step.revision for step in ScriptDirectory.from_config(config).walk_revisions()}
    try:
        with _exclusive(database) as connection:
            current = MigrationContext.configure(connection).get_current_revision()
            if current is not None and current not in known:
                raise ValueError(f"A later release of Damka wrote {database}. Please upgrade.")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except DBAPIError as error:
        cause = str(error.orig).splitlines()[0]
        raise OSError(f"Cannot open the database {database}: {cause}") from error


@contextmanager
def _exclusive(database: Database) -> Iterator[Connection]:
    with database.engine.begin() as connection:
        if database.is_sqlite:
            # SQLite alters a table by copying and dropping it, which must not cascade.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            connection.detach()
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
        yield connection
