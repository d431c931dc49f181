"""How long the server takes over the grid of a class in which every pupil has tried every task."""

import json
import tempfile
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from damka.app.context import utc_now
from damka.lab.bench import Bench, Figure
from damka.lab.bench.server import serving
from damka.learn.course import step_files
from damka.learn.homework import Work
from damka.learn.puzzles import collection
from damka.store import classes, homework, profiles
from damka.store.database import Database
from damka.store.homework import Task
from damka.store.migrations import migrate

PUPILS, TASKS, PUZZLES_IN_A_TASK = 40, 200, 10
REQUESTS = 11


def measure(bench: Bench) -> Iterator[Figure]:
    if bench.variant not in collection.variants():
        return
    pupils, tasks = (2, 4) if bench.quick else (PUPILS, TASKS)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        database = Database(url := f"sqlite:///{Path(folder, 'class.db')}")
        migrate(database)
        path = f"/api/v1/classes/{_fill(database, bench.variant, pupils, tasks)}/grid"
        database.close()
        with serving(cold=False, database=url) as server:
            grid = json.loads(server.get(path))
            assert sum(len(row["marks"]) for row in grid["rows"]) == pupils * tasks
            for name, address in ("Grid", path), ("The grid as CSV", f"{path}.csv"):
                waits = []
                for _ in range(1 if bench.quick else REQUESTS):
                    began = perf_counter()
                    server.get(address)
                    waits.append(1000 * (perf_counter() - began))
                yield Figure(f"{name}, {pupils} pupils and {tasks} tasks", median(waits), "ms")


def _fill(database: Database, variant: str, pupils: int, tasks: int) -> int:
    """A class of the default profile's, set steps and puzzles in turn. Returns its id."""
    now, chance = utc_now(), Random(1)
    steps, puzzles = step_files.outline(variant).steps, collection.shipped(variant).rest
    with database.write() as connection:
        coach, *others = (
            profiles.create(connection, f"Player {number}", now, local=True)
            for number in range(pupils + 1)
        )
        class_id = classes.create(connection, coach.id, "Benchmark", variant, None, now)
        roll = [
            classes.add_pupil(connection, class_id, p.id, str(p.name), now, made_by_coach=False)
            for p in others
        ]
        for number in range(tasks):
            due_at, step = (
                now + timedelta(days=number),
                None if number % 2 else chance.choice(steps),
            )
            keys = step.keys if step else [p.id for p in chance.sample(puzzles, PUZZLES_IN_A_TASK)]
            task = Task(
                class_id=class_id,
                profile_id=coach.id,
                kind="step" if step else "puzzles",
                variant=variant,
                subject=step.id if step else None,
                puzzles="" if step else " ".join(keys),
                note="",
                due_on=due_at.date(),
                due_at=due_at,
            )
            task_id = homework.add(connection, task, now)
            for pupil in roll:
                slipped = [key for key in keys if chance.random() < 0.3]
                solved = [key for key in keys if chance.random() < 0.95]
                work = Work(solved, slipped, len(slipped), now)
                homework.set_work(connection, task_id, pupil.id, pupil.profile_id, work)
    return class_id
