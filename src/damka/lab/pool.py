"""Runs independent jobs in this process, in local processes or on a Dask cluster."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from itertools import islice
from threading import Thread
from typing import Self, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

MAX_WORKERS = 1024
CONNECT_SECONDS = 10


class Pool:
    """A context manager that maps a function over jobs.

    One worker runs them in the calling process. With the address of a Dask `scheduler` they run
    on its workers, and `workers` is ignored. Those must have the same Damka installed, and may
    run several jobs at once in threads: keep what a job caches in a `threading.local`.
    """

    def __init__(self, workers: int = 1, scheduler: str | None = None) -> None:
        if not 1 <= workers <= MAX_WORKERS:
            raise ValueError(f"workers must be from 1 to {MAX_WORKERS}, not {workers}")
        self._scheduler = scheduler
        self._workers = workers
        self._width: Callable[[], int] = lambda: workers
        self._executor: Executor | None = None
        self._resources = ExitStack()

    def __enter__(self) -> Self:
        if self._scheduler is not None:
            self._executor = self._connect(self._scheduler)
        elif self._workers > 1:
            # Not "fork": a forked child would inherit locks that the engine's threads hold.
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self._workers, context, _start_worker)
            self._resources.callback(self._executor.shutdown, cancel_futures=True)
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """Yield `function(job)` for every job, in the order in which they finish.

        The function, the jobs and the results must be picklable. A job is taken only when a
        worker is free for it, so `jobs` may be endless and the caller may stop early. An
        exception in a job is raised here.
        """
        if self._executor is None:
            yield from map(function, jobs)
            return
        waiting = iter(jobs)
        running: set[Future[Result]] = set()
        finished: set[Future[Result]] = set()
        try:
            while True:
                free = max(0, self._width() - len(running))
                running |= {self._executor.submit(function, job) for job in islice(waiting, free)}
                yield from (future.result() for future in finished)
                if not running:
                    return
                finished, running = wait(running, return_when=FIRST_COMPLETED)
        except BrokenProcessPool as error:
            raise ChildProcessError("a worker process ended in the middle of a job") from error

    def _connect(self, address: str) -> Executor:
        try:
            from distributed import Client
        except ImportError:
            raise ValueError("a scheduler needs Dask: install Damka's 'cluster' extra") from None
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        self._resources.callback(client.close)
        # Asked anew each time, since workers come and go; a spare job each hides the network.
        self._width = lambda: max(1, 2 * sum(client.nthreads().values()))
        executor: Executor = client.get_executor(pure=False)
        return executor


def _start_worker() -> None:
    """Make a worker end with its parent: quietly on Ctrl-C, and also if the parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
