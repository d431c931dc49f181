"""The database of one tab, and how it is kept in step with the browser's storage.

Work begins on the latest stored version, and its result counts only once its writes are stored over
that same version. If another tab was first, they are undone and the work is done again. So no tab
waits for a lock that a frozen one holds, and the data never forks.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, Protocol, TypeVar

from sqlalchemy import Connection

from damka.api.refusals import refusal
from damka.errors import ConflictError
from damka.store.database import Database
from damka.store.migrations import migrate

from .requests import RefusedError

T = TypeVar("T")

MOST_BYTES = 100 * 2**20
"""Each tab holds the whole database in memory."""
_PAGE_BYTES = 4096

Saving = Literal["saved", "overtaken", "full", "failed"]

FULL = refusal(507, "storage_full", "The browser has no room left, so this was not saved.")
FAILED = refusal(507, "storage_failed", "The browser's storage is not working.")
OUTDATED = refusal(409, "edition_outdated", "A later version of Damka has opened this data.")


class Mirror(Protocol):
    """The database's file, as the browser stores it. The worker provides this."""

    async def catch_up(self) -> Literal["same", "changed", "failed"]:
        """Make the file what is stored, undoing what could not be saved."""

    async def save(self) -> Saving:
        """Store what was written to the file, all or nothing, and tell the other tabs."""


class TabDatabase(Database):
    """SQLite on a file in memory, which only this worker opens."""

    def configure(self, connection: sqlite3.Connection) -> None:
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute(f"PRAGMA max_page_count = {MOST_BYTES // _PAGE_BYTES}")

    def flush(self) -> None:
        """`Storage` makes writes last."""

    @contextmanager
    def write_batch(self) -> Iterator[Connection]:
        with self.write() as connection:
            yield connection


class Storage:
    def __init__(self, file: Path, mirror: Mirror) -> None:
        self.db = TabDatabase(f"sqlite:///{file}")
        self._mirror = mirror
        self._turn = asyncio.Lock()
        self._is_migrated = False

    async def run(self, work: Callable[[], T], *, repeatable: bool = True) -> T:
        """What `work` returns or raises, once all that it wrote is stored."""
        # A caller that gives up must not hand the turn on while the file is still being saved.
        return await asyncio.shield(self._run(work, repeatable))

    async def _run(self, work: Callable[[], T], repeatable: bool) -> T:
        async with self._turn:
            while True:
                await self._catch_up()
                try:
                    result = work()
                except Exception:
                    if await self._save():
                        raise
                else:
                    if await self._save():
                        return result
                if not repeatable:
                    raise ConflictError("Another tab changed the data meanwhile.", "out_of_date")

    async def _catch_up(self) -> None:
        found = await self._mirror.catch_up()
        if found == "failed":
            raise RefusedError(FAILED)
        if found == "changed" or not self._is_migrated:
            self.db.close()  # or SQLite would go on with the pages that it has read
            self._is_migrated = False
            try:
                migrate(self.db, keep_copy=False)
            except ValueError:
                raise RefusedError(OUTDATED) from None
            self._is_migrated = True

    async def _save(self) -> bool:
        outcome = await self._mirror.save()
        if outcome in ("full", "failed"):
            raise RefusedError(FULL if outcome == "full" else FAILED)
        return outcome == "saved"
