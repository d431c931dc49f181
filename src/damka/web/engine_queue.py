"""The queue that all engine work of a server goes through.

It is bounded, and the most urgent work goes first. Under load searches get shorter, and then work
is refused with `BusyError`: nothing waits without end.
"""

import asyncio
import os
import sys
import threading
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from damka.app.context import Priority, Task
from damka.engine import Engine, Stop

from .kernels import Kernels

T = TypeVar("T")

# How many jobs may wait. A request that waits holds a thread, so those are few.
CAPACITY = {
    Priority.MOVE: 2000,
    Priority.VERDICT: 2000,
    Priority.ANSWER: 48,
    Priority.ANALYSIS: 8,
    Priority.BACKGROUND: 32,
}
JOBS_PER_OWNER = 8
PATIENCE_SECONDS = 10.0
ANALYSIS_SLICE_SECONDS = 1.0
_TICK_SECONDS = 0.05


class BusyError(Exception):
    """The queue has no room or no time for this work now."""

    retry_after = 2


class EngineFailedError(Exception):
    """The kernel could not be prepared; the log says why."""


class Meter(Protocol):
    """Counts the engine time of each owner. It is called on the engine's thread."""

    def check(self, owner: int) -> None:
        """Raise to refuse work that is about to start."""

    def charge(self, owner: int, seconds: float) -> None: ...


@dataclass(eq=False)
class Job(Generic[T]):
    """Work that was submitted."""

    work: Callable[[Task], T]
    variant: str
    priority: Priority
    owner: int | None
    patience: float
    future: Future[T] = field(default_factory=Future)
    since: float = field(default_factory=time.monotonic)
    """When it began to wait, or to run."""
    stop: Stop = field(default_factory=Stop)

    def result(self) -> T:
        """Wait for what the work returns or raises."""
        return self.future.result()

    def cancel(self) -> None:
        """Drop the job if it is waiting, and stop its search if it is running."""
        if not self.future.cancel():
            self.stop.set()


def default_threads(processes: int = 1) -> int:
    """At least three: one for an analysis, one for a review, and one kept for urgent work."""
    return min(8, max(3, (os.cpu_count() or 1) // processes))


def _lower_priority() -> None:
    # Only Linux gives each thread a niceness of its own.
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(15)


class EngineQueue:
    """Runs work on a few threads, each with an engine of its own.

    With `polite`, searches give way to requests when there are not enough cores for both.
    """

    def __init__(self, threads: int | None = None, *, polite: bool = False) -> None:
        self.threads = threads or default_threads()
        self.kernels = Kernels()
        self.meter: Meter | None = None
        self._waiting: dict[Priority, list[Job[Any]]] = {priority: [] for priority in Priority}
        self._running: list[Job[Any]] = []
        # A stack, so that a lone player keeps one engine busy and the others are never made.
        self._idle_engines: list[Engine] = []
        self._pool = ThreadPoolExecutor(self.threads, "engine", _lower_priority if polite else None)
        self._changed = threading.Condition()
        self._closed = False
        threading.Thread(target=self._supervise, name="engine-queue", daemon=True).start()

    @property
    def waiting(self) -> int:
        return sum(map(len, self._waiting.values()))

    @property
    def running(self) -> int:
        return len(self._running)

    @property
    def is_quiet(self) -> bool:
        """Whether there is time for work that may never be needed."""
        return not self.waiting and self.running <= 1

    def submit(
        self,
        work: Callable[[Task], T],
        variant: str,
        priority: Priority,
        owner: int | None = None,
        patience: float = PATIENCE_SECONDS,
    ) -> Job[T]:
        """Queue `work`, or raise `BusyError` if there is no room for it or its `owner`.

        The job fails with `BusyError` if it has not started `patience` seconds after the kernel
        of `variant` is ready.
        """
        self.kernels.request(variant)
        job = Job(work, variant, priority, owner, patience)
        with self._changed:
            if self._closed or not self._has_room(job):
                raise BusyError
            self._waiting[priority].append(job)
            self._dispatch()
            if self.waiting:
                self._changed.notify()
        return job

    def run(self, work: Callable[[Task], T], variant: str, priority: Priority, owner: int) -> T:
        return self.submit(work, variant, priority, owner).result()

    @asynccontextmanager
    async def stream(
        self,
        work: Callable[[Task, Callable[[T], None]], object],
        variant: str,
        priority: Priority,
        owner: int | None = None,
    ) -> AsyncIterator[AsyncIterator[T]]:
        """Submit `work`, and give what it reports through its second argument.

        Leaving the block stops the search. A slow reader skips to the newest update, and
        always gets the last one.
        """
        loop = asyncio.get_running_loop()
        newest: deque[T] = deque(maxlen=1)
        news = asyncio.Event()

        def wake(_future: object = None) -> None:
            with suppress(RuntimeError):  # The loop may have closed while the search wound up.
                loop.call_soon_threadsafe(news.set)

        def report(update: T) -> None:
            newest.append(update)
            wake()

        async def updates() -> AsyncIterator[T]:
            while not job.future.done() or newest:
                if newest:
                    yield newest.pop()
                else:
                    await news.wait()
                    news.clear()
            job.result()

        job = self.submit(lambda task: work(task, report), variant, priority, owner)
        job.future.add_done_callback(wake)
        try:
            yield updates()
        finally:
            job.cancel()

    def close(self) -> None:
        """Cancel everything, and wait for the running searches to stop."""
        with self._changed:
            self._closed = True
            jobs = self._jobs()
            self._changed.notify()
        for job in jobs:
            job.cancel()
        self._pool.shutdown()

    def _jobs(self) -> list[Job[Any]]:
        return [job for jobs in (*self._waiting.values(), self._running) for job in jobs]

    def _has_room(self, job: Job[Any]) -> bool:
        if len(self._waiting[job.priority]) >= CAPACITY[job.priority]:
            return False
        if job.owner is None:
            return True
        owned = [other for other in self._jobs() if other.owner == job.owner]
        return sum(not other.future.cancelled() for other in owned) < JOBS_PER_OWNER

    def _startable(self) -> Job[Any] | None:
        """The most urgent job that has its kernel."""
        waiting = (job for jobs in self._waiting.values() for job in jobs)
        return next((job for job in waiting if self.kernels.status(job.variant) == "ready"), None)

    def _dispatch(self) -> None:
        while not self._closed and self.running < self.threads and (job := self._startable()):
            slow = sum(other.priority >= Priority.ANALYSIS for other in self._running)
            if job.priority >= Priority.ANALYSIS and slow >= max(1, self.threads - 1):
                return
            self._waiting[job.priority].remove(job)
            if job.future.set_running_or_notify_cancel():
                job.since = time.monotonic()
                self._running.append(job)
                self._pool.submit(self._work, job, 1 + self.waiting / self.threads)

    def _work(self, job: Job[T], load: float) -> None:
        engine = None
        try:
            try:
                with self._changed:
                    engine = self._idle_engines.pop() if self._idle_engines else None
                engine = engine or Engine()
                result = self._metered(job, Task(engine, job.stop, load))
            finally:
                self._release(job, engine)
        except Exception as error:
            job.future.set_exception(error)
        else:
            job.future.set_result(result)

    def _metered(self, job: Job[T], task: Task) -> T:
        if self.meter is None or job.owner is None:
            return job.work(task)
        self.meter.check(job.owner)
        try:
            return job.work(task)
        finally:
            self.meter.charge(job.owner, time.monotonic() - job.since)

    def _release(self, job: Job[Any], engine: Engine | None) -> None:
        with self._changed:
            self._running.remove(job)
            if engine is not None:
                self._idle_engines.append(engine)
            self._dispatch()

    def _supervise(self) -> None:
        """While jobs wait: start those whose kernel has come, make room, and end hopeless waits."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self.waiting or self._closed)
                if self._closed:
                    return
                refused = self._take_hopeless()
                self._dispatch()
                if self._startable():
                    self._interrupt_an_analysis()
            for job, error in refused:
                if job.future.set_running_or_notify_cancel():
                    job.future.set_exception(error)
            time.sleep(_TICK_SECONDS)

    def _take_hopeless(self) -> list[tuple[Job[Any], Exception]]:
        now = time.monotonic()
        refused: list[tuple[Job[Any], Exception]] = []
        for jobs in self._waiting.values():
            for job in list(jobs):
                status = self.kernels.status(job.variant)
                if status == "preparing":
                    job.since = now
                if status == "failed" or job.future.cancelled() or now > job.since + job.patience:
                    jobs.remove(job)
                    refused.append(
                        (job, EngineFailedError() if status == "failed" else BusyError())
                    )
        return refused

    def _interrupt_an_analysis(self) -> None:
        oldest = next((job for job in self._running if job.priority == Priority.ANALYSIS), None)
        if oldest and time.monotonic() > oldest.since + ANALYSIS_SLICE_SECONDS:
            oldest.stop.set()
