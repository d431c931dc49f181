"""Where the short database work of every move is done.

Python hands its interpreter to another thread at each call into a database, and with a thread for
each request most of a busy server's time goes into that. SQLite answers in microseconds, so there
this work runs on the event loop itself, and only the wait for the disk on a thread, once for all
that has been written meanwhile. While another thread is writing, the work goes to a thread too.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from anyio import CapacityLimiter, to_thread

from damka.store.database import Database

T = TypeVar("T")

_POSTGRESQL_THREADS = 4


class QuickWork:
    """Work that waits for an engine, or takes more than milliseconds, does not belong here."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._limiter = None if db.is_sqlite else CapacityLimiter(_POSTGRESQL_THREADS)
        self._flushing = asyncio.Lock()
        self._next_flush: asyncio.Task[None] | None = None

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """Returns once what `work` wrote is on the disk."""
        done = self._db.is_sqlite and self._db.without_waiting(partial(work, *arguments))
        if not done:
            return await to_thread.run_sync(work, *arguments, limiter=self._limiter)
        result, needs_flush = done
        if needs_flush:
            self._next_flush = self._next_flush or asyncio.create_task(self._flush())
            await asyncio.shield(self._next_flush)
        return result

    async def _flush(self) -> None:
        async with self._flushing:
            self._next_flush = None
            await asyncio.to_thread(self._db.flush)
