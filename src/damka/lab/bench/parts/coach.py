"""How long a player waits for the coach: for one verdict, and for a game's review."""

import time
from collections.abc import Iterator
from statistics import median

from damka.coach import judge
from damka.coach.review import judge_game
from damka.engine import Engine
from damka.lab.bench import Bench, Figure
from damka.rules import Board
from damka.rules.replay import boards_before_moves

HALF_MOVES = 100


def measure(bench: Bench) -> Iterator[Figure]:
    wanted, seconds = 4 if bench.quick else HALF_MOVES, list[float]()
    engine, reviewing = Engine(seed=1), 0.0
    # Few games on the small board last 50 moves, so the moves may come from more than one.
    while len(seconds) < wanted:
        game = Board(bench.variant)
        while not game.outcome() and len(game.moves) < wanted - len(seconds):
            game.push(engine.play(game, level="amateur"))
        began = time.process_time()
        for review in judge_game(game):
            review.verdicts[-1].to_json()
        reviewing += time.process_time() - began
        for board, move in zip(boards_before_moves(game), game.moves, strict=True):
            began = time.process_time()
            judge(board, move).to_json()
            seconds.append(time.process_time() - began)
    yield Figure("Verdict, median", 1000 * median(seconds), "ms")
    yield Figure("Verdict, slowest", 1000 * max(seconds), "ms")
    yield Figure(f"Review of {wanted // 2} moves", reviewing, "s")
