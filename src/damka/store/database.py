"""Connections and transactions, alike on SQLite and PostgreSQL."""

import errno
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError
from sqlalchemy.exc import TimeoutError as DatabaseTimeoutError

from damka import paths
from damka.files import flush_to_disk

T = TypeVar("T")

# How long a request waits for its turn to write before it gives up.
WAIT_SECONDS = 15

_POSTGRESQL_DISK_FULL = "53100"
# SQLite reports a full disk under the second name when it is the log's index that cannot grow.
_SQLITE_DISK_FULL = {"SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"}
_POSTGRESQL_DAMAGED = {"XX001", "XX002"}
HOW_TO_RECOVER = (
    "Stop Damka and restore a backup. With none, most of a SQLite file can be saved by "
    "`sqlite3 damka.db .recover | sqlite3 new.db`: then put new.db in its place."
)

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite


def default_url() -> str:
    """The SQLite file in the user's data folder."""
    return URL.create("sqlite", database=str(paths.home() / "damka.db")).render_as_string()


class _Held(threading.local):
    """Of the thread that is inside `Database.without_waiting`."""

    connection: Connection | None = None
    owes_flush = False


class Database:
    """A pool of connections to `sqlite:///FILE` or `postgresql://...`, for any thread."""

    def __init__(self, url: str | None = None) -> None:
        self.url = _parse(url or default_url())
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(self.url) if self.is_sqlite else _postgresql_engine(self.url)
        if self.is_sqlite:
            event.listen(self.engine, "connect", self._on_connect)
        # SQLite makes a second writer poll in growing sleeps; a lock wakes it at once.
        self._writer = threading.RLock()
        self._held = _Held()
        self._kept: Connection | None = None

    def _on_connect(self, connection: sqlite3.Connection, _record: object) -> None:
        self.configure(connection)
        connection.execute("PRAGMA foreign_keys = ON")

    def configure(self, connection: sqlite3.Connection) -> None:
        """How a new connection to SQLite makes its writes last."""
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA synchronous = NORMAL")  # `_flush_log` does the rest.
        connection.execute("PRAGMA fullfsync = ON")  # Only macOS knows the difference.

    @cached_property
    def _log(self) -> Path:
        return Path(f"{Path(str(self.url.database)).resolve()}-wal")

    def __str__(self) -> str:
        """Where the data is, without the password."""
        return str(self.url.database if self.is_sqlite else self.url.set(drivername="postgresql"))

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection for queries. Each statement sees all that was committed before it."""
        if (held := self._held.connection) and not held.in_transaction():
            try:
                yield held
            finally:
                held.rollback()
        else:
            with self.engine.connect() as connection:
                yield connection

    @contextmanager
    def transaction(self, begin: str = "BEGIN") -> Iterator[Connection]:
        """For reading row by row, or as of one moment on SQLite. To change things, use `write`."""
        with self.read() as connection, connection.begin():
            connection.exec_driver_sql(begin)
            yield connection

    @contextmanager
    def write(self, *, durable: bool = True) -> Iterator[Connection]:
        """One transaction, on the disk when the block ends and undone if it raises.

        SQLite has one writer at a time, so keep the block short and never nest two. What is not
        `durable` does not wait for SQLite's disk, and a power cut may undo it.
        """
        if not self.is_sqlite:
            with self.transaction() as connection:
                yield connection
            return
        if not self._writer.acquire(timeout=WAIT_SECONDS):
            raise DatabaseTimeoutError("Another write is taking too long.")
        try:
            with self.transaction("BEGIN IMMEDIATE") as connection:
                yield connection
        finally:
            self._writer.release()
        if durable and self._held.connection:
            self._held.owes_flush = True
        elif durable:
            self.flush()

    def without_waiting(self, work: Callable[[], T]) -> tuple[T, bool] | None:
        """On SQLite, run `work` with no wait for the disk or for another thread's write.

        Gives its result and whether it needs a `flush`, or None if another thread is writing.
        """
        if not self._writer.acquire(blocking=False):
            return None
        try:
            # Taking a connection from the pool would cost as much as a query.
            self._kept = self._kept or self.engine.connect()
            self._held.connection, self._held.owes_flush = self._kept, False
            return work(), self._held.owes_flush
        finally:
            self._held.connection = None
            self._writer.release()

    def flush(self) -> None:
        _flush_log(self._log)

    @contextmanager
    def write_batch(self) -> Iterator[Connection]:
        """One transaction of many in a long job. SQLite has no queue for writers of other
        processes, so afterwards the database is left alone for as long as it was held."""
        with self.write() as connection:
            started = time.monotonic()
            yield connection
        if self.is_sqlite:
            time.sleep(time.monotonic() - started)

    def close(self) -> None:
        if self._kept:
            self._kept.close()
            self._kept = None
        self.engine.dispose()


def upsert(connection: Connection, table: Table) -> "sqlite.Insert | postgresql.Insert":
    """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
    # Only the dialect in use is loaded, which the browser edition's start is the quicker for.
    dialect = import_module(f"sqlalchemy.dialects.{connection.dialect.name}")
    statement: sqlite.Insert | postgresql.Insert = dialect.insert(table)
    return statement


def is_disk_full(error: BaseException) -> bool:
    cause = error.orig if isinstance(error, DBAPIError) else error
    return (
        getattr(cause, "sqlite_errorname", None) in _SQLITE_DISK_FULL
        or getattr(cause, "sqlstate", None) == _POSTGRESQL_DISK_FULL
        or getattr(cause, "errno", None) == errno.ENOSPC
    )


def is_damaged(error: BaseException) -> bool:
    cause = error.orig if isinstance(error, DBAPIError) else error
    return (
        getattr(cause, "sqlite_errorname", "").startswith("SQLITE_CORRUPT")
        or getattr(cause, "sqlstate", None) in _POSTGRESQL_DAMAGED
    )


def _parse(text: str) -> URL:
    refusal = ValueError("The database must be sqlite:///FILE or postgresql://USER@HOST/NAME.")
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise refusal from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database and url.database != ":memory:":
        return url
    raise refusal


def _sqlite_engine(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < (3, 35):  # For RETURNING.
        raise ValueError(
            f"Damka needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}: use "
            "a Python with a newer one, such as uv's or conda's, or --database postgresql://..."
        )
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    # Without an isolation level the driver leaves BEGIN to us.
    arguments = {"isolation_level": None, "timeout": WAIT_SECONDS}
    # The connection that was used last is the one whose cache of pages is still good.
    return create_engine(
        url, connect_args=arguments, pool_size=16, max_overflow=-1, pool_use_lifo=True
    )


def _flush_log(path: Path) -> None:
    """Wait until SQLite's log is on the disk, which is all that `synchronous = FULL` adds.

    SQLite would wait while it holds the one write lock, and so take no more moves a second than
    the disk takes flushes. Here the next writer works meanwhile, and flushes overlap.
    """
    try:
        # Closing a file drops the process's locks on it, but SQLite takes none on this one.
        with path.open("r+b", buffering=0) as log:
            flush_to_disk(log)
    except FileNotFoundError:
        pass  # The last connection has closed, and has flushed the log into the database.
    except OSError as error:
        raise OperationalError(None, None, error) from error


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait its turn for this, and two servers may be creating the file at once."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
        else:
            return


def _postgresql_engine(url: URL) -> Engine:
    try:
        return create_engine(
            url,
            connect_args={"connect_timeout": 5},
            # As on SQLite, only `transaction` begins one, which saves a query two round trips.
            isolation_level="AUTOCOMMIT",
            pool_size=10,
            max_overflow=5,
            pool_timeout=WAIT_SECONDS,
            pool_pre_ping=True,
        )
    except ImportError:
        raise ValueError("PostgreSQL needs its driver: pip install 'psycopg[binary]'") from None
