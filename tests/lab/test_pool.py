import math
import os
from itertools import count, islice

import pytest

from damka.lab.pool import Pool


@pytest.fixture(scope="module", params=["in-process", "processes", "cluster"])
def pool(request):
    address = request.getfixturevalue("scheduler") if request.param == "cluster" else None
    with Pool(2 if request.param == "processes" else 1, address) as pool:
        yield pool


def test_every_job_gives_one_result_even_when_jobs_are_equal(pool):
    assert sorted(pool.map(math.factorial, [3, 4, 3, 5, 0, 3])) == [1, 6, 6, 6, 24, 120]


def test_jobs_are_taken_only_as_needed(pool):
    jobs = count()
    assert len(list(islice(pool.map(abs, jobs), 5))) == 5
    assert next(jobs) < 15


def test_an_error_in_a_job_reaches_the_caller(pool):
    with pytest.raises(ValueError, match="negative"):
        list(pool.map(math.factorial, [1, -1]))


def test_one_worker_needs_nothing_picklable():
    with Pool(1) as pool:
        assert list(pool.map(lambda _: os.getpid(), [0])) == [os.getpid()]


def test_a_worker_that_dies_is_reported():
    with Pool(2) as pool, pytest.raises(ChildProcessError, match="worker process ended"):
        list(pool.map(os._exit, [1]))


def test_a_pool_needs_a_worker():
    with pytest.raises(ValueError, match="workers must be from 1"):
        Pool(0)
