"""Long work on the database, in steps that leave room for the games being played."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection

from damka.store.database import Database


@contextmanager
def short_write(db: Database) -> Iterator[Connection]:
    """One transaction of many. SQLite has one writer and no queue for the next, so afterwards the
    database is left alone for as long as it was held."""
    with db.write() as connection:
        started = time.monotonic()
        yield connection
    if db.is_sqlite:
        time.sleep(time.monotonic() - started)
