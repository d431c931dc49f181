"""Bringing a database up to date, with Alembic.

The steps are in `versions/`, in one chain. Each file's name starts with its revision.
"""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, func, inspect, select, text
from sqlalchemy.exc import DBAPIError

from damka.store.database import HOW_TO_RECOVER, Database, is_damaged

_FOLDER = Path(__file__).parent
_ADVISORY_LOCK = int.from_bytes(b"damka")


def migrate(database: Database, *, keep_copy: bool = True) -> None:
    """Apply the missing steps, all or none. Servers that start together take turns.

    A SQLite file is first copied to one with its revision in the name: `damka.db.0006.bak`.
    Raises OSError if the database cannot be opened, and ValueError if a later release wrote it.
    """
    known = sorted(step.name.partition("_")[0] for step in _FOLDER.glob("versions/[0-9]*.py"))
    try:
        with database.read() as connection:
            current = _revision(connection)
        if current is not None and current not in known:
            raise ValueError(f"A later release of Damka wrote {database}. Please upgrade.")
        if current != known[-1]:
            with _exclusive(database) as connection:
                # Another server may have done it while this one waited.
                old = _revision(connection)
                if keep_copy and database.is_sqlite and old not in (None, known[-1]):
                    _copy(Path(str(database.url.database)), old)
                _upgrade(connection)
    except (DBAPIError, sqlite3.Error) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error).splitlines()[0]
        advice = f". {HOW_TO_RECOVER}" if is_damaged(error) else ""
        raise OSError(f"Cannot open the database {database}: {cause}{advice}") from error


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.execute(text("SELECT version_num FROM alembic_version")).scalar()


def _copy(file: Path, revision: str | None) -> None:
    draft = file.with_name(f"{file.name}.{revision}.tmp")
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(draft)) as copy:
            shutil.copymode(file, draft)
            source.backup(copy)
        draft.replace(draft.with_suffix(".bak"))
    finally:
        draft.unlink(missing_ok=True)


def _upgrade(connection: Connection) -> None:
    # Importing Alembic is an eighth of the server's start, and most starts have no use for it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, "head")


@contextmanager
def _exclusive(database: Database) -> Iterator[Connection]:
    with database.engine.begin() as connection:
        if database.is_sqlite:
            # SQLite alters a table by copying and dropping it, which must not cascade.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            connection.detach()
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("BEGIN")
            connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
        yield connection
