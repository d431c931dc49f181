"""How long a player waits for the coach: for one verdict, and for a game's review."""

import time
from collections.abc import Iterator
from statistics import median

from damka.coach.review import judge_game
from damka.engine import Engine
from damka.lab.bench import Bench, Figure
from damka.rules import Board

HALF_MOVES = 100


def measure(bench: Bench) -> Iterator[Figure]:
    wanted, seconds = 4 if bench.quick else HALF_MOVES, list[float]()
    engine = Engine(seed=1)
    # Few games on the small board last 50 moves, so the moves may come from more than one.
    while len(seconds) < wanted:
        game = Board(bench.variant)
        while not game.outcome() and len(game.moves) < wanted - len(seconds):
            game.push(engine.play(game, level="amateur"))
        began = time.process_time()
        for verdict in judge_game(game):
            verdict.to_json()
            seconds.append(time.process_time() - began)
            began = time.process_time()
    yield Figure("Verdict, median", 1000 * median(seconds), "ms")
    yield Figure("Verdict, slowest", 1000 * max(seconds), "ms")
    yield Figure(f"Review of {wanted // 2} moves", sum(seconds), "s")
