"""How well a time limit is kept, as the caller sees it."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

from damka.engine import Engine
from damka.lab.bench import Bench, Figure
from damka.lab.bench.positions import boards

_SEARCHES_BY_MILLISECONDS = {10: 100, 100: 20}


def measure(bench: Bench) -> Iterator[Figure]:
    engine, positions = Engine(tables=False), boards(bench.variant)
    engine.analyse(positions[0], depth=1)
    for milliseconds, searches in _SEARCHES_BY_MILLISECONDS.items():
        taken = []
        for index in range(1 if bench.quick else searches):
            engine.clear()
            began = perf_counter()
            engine.play(positions[index % len(positions)], time=milliseconds / 1000)
            taken.append(1000 * (perf_counter() - began))
        yield Figure(f"A move in {milliseconds} ms, median", median(taken), "ms")
        yield Figure(f"A move in {milliseconds} ms, longest of {len(taken)}", max(taken), "ms")
