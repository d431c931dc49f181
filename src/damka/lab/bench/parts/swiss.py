"""How long it takes to pair a round of a large Swiss, from its request to its being stored."""

import json
import random
from collections.abc import Iterator
from statistics import median
from time import perf_counter

from damka.lab.bench import Bench, Figure
from damka.lab.bench.server import serving

PLAYERS, ROUNDS = 200, 9


def measure(bench: Bench) -> Iterator[Figure]:
    players, rounds = (8, 2) if bench.quick else (PLAYERS, ROUNDS)
    names = [f"Player {number}" for number in range(1, players + 1)]
    wanted = {"name": "Benchmark", "variant": bench.variant, "system": "swiss", "rounds": rounds}
    chance, pairing, entering = random.Random(1), [], []
    with serving(cold=False) as server:
        made = json.loads(server.get("/api/v1/tournaments", wanted | {"players": names}))
        path = f"/api/v1/tournaments/{made['id']}/rounds"
        for number in range(1, rounds + 1):
            began = perf_counter()
            boards = json.loads(server.get(path, {"number": number}))["boards"]
            pairing.append(perf_counter() - began)
            assert len(boards) == players // 2
            for place in range(1, len(boards) + 1):
                result = {"result": chance.choice(("white", "black", "draw"))}
                began = perf_counter()
                server.get(f"{path}/{number}/boards/{place}", result, method="PUT")
                entering.append(1000 * (perf_counter() - began))
    yield Figure(f"A Swiss round for {players} players, slowest of {rounds}", max(pairing), "s")
    yield Figure("Entering one of its results, median", median(entering), "ms")
