"""How long the server takes to give the next puzzle, as a player's results pile up."""

import json
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from damka.lab.bench import Bench, Figure
from damka.lab.bench.server import serving
from damka.learn.puzzles import collection

PUZZLES = 500


def measure(bench: Bench) -> Iterator[Figure]:
    if bench.variant not in collection.variants():
        return
    puzzles, waits = collection.shipped(bench.variant), []
    with serving(cold=False) as server:
        server.get("/healthz")
        for _ in range(3 if bench.quick else PUZZLES):
            began = perf_counter()
            given = json.loads(server.get(f"/api/v1/puzzles/next?variant={bench.variant}"))
            waits.append(1000 * (perf_counter() - began))
            puzzle = puzzles.by_id[given["id"]]
            server.get(f"/api/v1/puzzles/{puzzle.id}/moves", {"moves": puzzle.solution})
    yield Figure("First puzzle after the start", waits[0], "ms")
    yield Figure("Next puzzle, median", median(waits[1:]), "ms")
    yield Figure("Next puzzle, slowest", max(waits[1:]), "ms")
