import asyncio
import os
import sys
import threading
from concurrent.futures import CancelledError
from contextlib import closing

import pytest

from damka.app.context import Priority
from damka.engine import warmup
from damka.rules import Board
from damka.web import engine_queue as module
from damka.web.engine_queue import BusyError, EngineFailedError, EngineQueue
from tests.fixtures.process import wait_for

VARIANT = "russian"


@pytest.fixture
def queue():
    queue = EngineQueue(threads=2)
    submit(queue, lambda _task: None).result()
    yield queue
    queue.close()


def submit(queue, work, priority=Priority.ANSWER, **options):
    return queue.submit(work, variant=VARIANT, priority=priority, **options)


def endless(task, report=None):
    return task.engine.analyse(Board(VARIANT), stop=task.stop, on_depth=report)


def until_stopped(task):
    wait_for(task.stop.is_set)


def occupy(queue):
    """Take every thread, until the jobs are cancelled."""
    return [submit(queue, until_stopped, Priority.MOVE) for _ in range(queue.threads)]


def test_urgent_work_goes_first(queue):
    blockers, order = occupy(queue), []
    jobs = [submit(queue, lambda _, p=p: order.append(p), p) for p in reversed(Priority)]
    blockers[0].cancel()
    for job in jobs:
        job.result()
    assert order == list(Priority)


def test_slow_work_leaves_a_thread_for_a_move(queue):
    reviews = [submit(queue, until_stopped, Priority.BACKGROUND) for _ in range(3)]
    assert submit(queue, lambda _task: "32-28", Priority.MOVE).result() == "32-28"
    assert not any(job.future.done() for job in reviews)


def test_an_analysis_gives_way_with_what_it_has(queue, monkeypatch):
    monkeypatch.setattr(module, "ANALYSIS_SLICE_SECONDS", 0.05)
    first = submit(queue, endless, Priority.ANALYSIS)
    assert submit(queue, lambda _task: "next", Priority.ANALYSIS).result() == "next"
    assert first.result().best in Board(VARIANT).legal_moves


def test_a_full_queue_refuses_but_still_takes_moves(queue):
    occupy(queue)
    for _ in range(module.CAPACITY[Priority.ANSWER]):
        submit(queue, endless)
    with pytest.raises(BusyError):
        submit(queue, endless)
    assert not submit(queue, endless, Priority.MOVE).future.done()


def test_one_owner_cannot_fill_it(queue):
    occupy(queue)
    jobs = [submit(queue, endless, owner=1) for _ in range(module.JOBS_PER_OWNER)]
    with pytest.raises(BusyError):
        submit(queue, endless, owner=1)
    submit(queue, endless, owner=2)
    jobs[0].cancel()
    submit(queue, endless, owner=1)


def test_nothing_waits_without_end(queue):
    occupy(queue)
    with pytest.raises(BusyError):
        submit(queue, endless, patience=0.01).result()


def test_searches_get_shorter_under_load(queue):
    blockers = occupy(queue)
    jobs = [submit(queue, lambda task: task.seconds(1.0)) for _ in range(19)]
    blockers[0].cancel()
    assert (jobs[0].result(), jobs[-1].result()) == (0.1, 1.0)


def test_the_coach_s_searches_get_shorter_but_never_vanish(queue):
    blockers = occupy(queue)
    jobs = [submit(queue, lambda task: task.searches().nodes) for _ in range(19)]
    blockers[0].cancel()
    assert (jobs[0].result(), jobs[-3].result(), jobs[-1].result()) == (25_000, 100_000, 400_000)


def test_a_cancelled_job_never_runs(queue):
    blockers, ran = occupy(queue), []
    job = submit(queue, ran.append)
    job.cancel()
    blockers[0].cancel()
    submit(queue, lambda _task: None).result()
    assert ran == []
    with pytest.raises(CancelledError):
        job.result()


def test_work_that_fails_costs_no_thread(queue):
    for _ in range(3):
        with pytest.raises(ZeroDivisionError):
            submit(queue, lambda _task: 1 / 0).result()
    assert queue.running == 0


def run(coroutine):
    """On a thread of its own, since a browser test may have left a loop running on this one."""
    results = []
    thread = threading.Thread(target=lambda: results.append(asyncio.run(coroutine)))
    thread.start()
    thread.join()
    return results[0]


def test_leaving_a_stream_stops_the_search(queue):
    async def first_update():
        async with queue.stream(endless, variant=VARIANT, priority=Priority.ANALYSIS) as updates:
            return await anext(updates)

    assert run(first_update()).depth >= 1
    wait_for(lambda: queue.running == 0)


def test_a_stream_ends_with_the_last_update(queue):
    def count(_task, report):
        for number in range(1000):
            report(number)

    async def read():
        async with queue.stream(count, variant=VARIANT, priority=Priority.ANALYSIS) as updates:
            return [update async for update in updates]

    updates = run(read())
    assert (updates, updates[-1]) == (sorted(set(updates)), 999)


def test_work_waits_for_a_cold_kernel_and_holds_up_no_other(queue, monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(warmup, "prepare", lambda _variant: compiled.wait())
    cold = queue.submit(lambda _task: "moved", variant="brazilian", priority=Priority.MOVE)
    submit(queue, lambda _task: None).result()
    assert (queue.kernels.status("brazilian"), cold.future.done()) == ("preparing", False)
    compiled.set()
    assert (cold.result(), queue.kernels.status("brazilian")) == ("moved", "ready")


def test_a_kernel_that_cannot_be_made_fails_its_work(queue, monkeypatch):
    monkeypatch.setattr(warmup, "prepare", lambda _variant: 1 / 0)
    with pytest.raises(EngineFailedError):
        queue.submit(endless, variant="brazilian", priority=Priority.MOVE).result()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a niceness for each thread")
def test_polite_searches_give_way_to_requests():
    before = os.nice(0)
    with closing(EngineQueue(polite=True)) as queue:
        assert submit(queue, lambda _task: os.nice(0)).result() == min(before + 15, 19)
    assert os.nice(0) == before
