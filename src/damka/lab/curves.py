"""Fits the coach's curve from score to winning chances, on the engine's own games."""

import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from damka.coach.chances import logistic
from damka.engine import Engine
from damka.rules import Board

NODES = 5000
"""For each move. Such players overlook deep shots, as the people who use the coach do."""
RANDOM_OPENING = (4, 16)
"""The range of the number of random half-moves that start a game, so that many are uneven."""
WIDEST = 400
"""Scores beyond this say nothing about the curve's slope."""
LONGEST_GAME = 300
_SCALES = range(20, 400)


class Sample(NamedTuple):
    score: int
    result: float
    """What the side to move went on to get."""


def play_game(variant: str, seed: int, number: int) -> list[Sample]:
    """The quiet positions of one game that have no kings."""
    chance = random.Random(f"{seed} {number}")
    engine, board = Engine(hash_mb=1, tables=False), Board(variant)
    opening, scores = chance.randint(*RANDOM_OPENING), []
    while not (outcome := board.outcome()) and len(board.moves) < LONGEST_GAME:
        legal = board.legal_moves
        if len(board.moves) < opening or len(legal) == 1:
            board.push(chance.choice(legal))
            continue
        found = engine.analyse(board, nodes=NODES)
        # Drawn endings with kings go on for long, and would outweigh the rest of the game.
        if abs(found.score) <= WIDEST and not legal[0].captured and not board.position.kings:
            scores.append((board.turn, found.score))
        board.push(found.lines[0].moves[0])
    winner = outcome.winner if outcome else None
    return [Sample(score, float(side == winner) if winner else 0.5) for side, score in scores]


def fit_scale(samples: Sequence[Sample]) -> int:
    """The scale under which the results are the most likely."""
    if not samples:
        raise ValueError("there are no positions to fit the curve to")
    scores, results = np.array(samples, dtype=float).T

    def surprise(scale: int) -> float:
        return float(np.mean(np.logaddexp(0, scores / scale) - results * scores / scale))

    return min(_SCALES, key=surprise)


def calibration(samples: Sequence[Sample], scale: int) -> Iterator[tuple[int, int, float, float]]:
    """For each band of scores: its middle, its positions, and the expected and the real result."""
    ahead = [Sample(abs(s.score), s.result if s.score >= 0 else 1 - s.result) for s in samples]
    for middle in range(0, WIDEST, 50):
        if band := [sample for sample in ahead if -25 <= sample.score - middle < 25]:
            expected = fmean(logistic(sample.score, scale) for sample in band)
            yield middle, len(band), expected, fmean(sample.result for sample in band)


def save(file: Path, size: int, curve: dict[str, object]) -> None:
    """Replace one board's curve in a file of curves."""
    curves = json.loads(file.read_text(encoding="utf-8")) if file.exists() else {}
    text = json.dumps(curves | {str(size): curve}, indent=2)
    file.write_text(f"{text}\n", encoding="utf-8")
