"""Games of the engine against itself, and the positions that they leave to learn from."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from damka.engine.native.loader import load
from damka.engine.native.state import MAX_GAME
from damka.engine.packing import place
from damka.engine.threads import SearchThread, TranspositionTable
from damka.engine.weights import Weights
from damka.rules import Board, Position, RuleSet

Rows = NDArray[np.int64]
"""Positions as `kernel/training.py` writes them. Once labelled, the last word holds the side to
move and, from bit 8, its expected result in 65,535ths."""

QUIET, SEARCHED, MISJUDGED = 2, 4, 8
FULL_POINT = 65_535
LAMBDA = 0.75
"""A position's label is this much the next position's label, and for the rest its own search's
score (TD-lambda). Results alone are noisy, and scores alone learn nothing new."""
_MOST_RANDOM_MOVES = 5
MOST_IN_ENDING = 4
_KINGS_IN_ENDING = 0.25


@dataclass(frozen=True)
class Batch:
    """Games that one process plays in one go. The same batch always gives the same games."""

    variant: str
    weights: Weights
    games: int
    nodes: int
    seed: int
    endings: float = 0
    """The share that start from a random ending: a search meets many that games seldom reach."""


def play(batch: Batch) -> Rows:
    """The labelled quiet positions of a batch of games."""
    points_per_logit = batch.weights.about["points_per_logit"]
    return np.concatenate([label(game, points_per_logit) for game in games(batch)])


def games(batch: Batch) -> Iterator[Rows]:
    """Each game of a batch, as the kernel wrote it."""
    board = Board(batch.variant)
    kernel = load("training", batch.variant)
    thread = SearchThread()
    table, weights = TranspositionTable(megabytes=1), batch.weights.assemble()
    thread.attach(board.rules, table, weights, tables=True)
    state = thread.state
    state.random, chance = batch.seed, Random(batch.seed)
    rows = np.zeros((MAX_GAME, 4), np.int64)
    state.point("rows", rows.ctypes.data)
    for game in range(batch.games):
        is_ending = chance.random() < batch.endings
        place(state, _random_ending(board.rules, chance) if is_ending else board.position)
        length = kernel.play_game(state, batch.nodes, game % (_MOST_RANDOM_MOVES + 1))
        yield rows[:length].copy()


def _random_ending(rules: RuleSet, chance: Random) -> Position:
    geometry = rules.geometry
    counts = [chance.randint(1, MOST_IN_ENDING) for _ in range(2)]
    bits = [square.bit for square in chance.sample(geometry.squares, sum(counts))]
    white, black = sum(bits[: counts[0]]), sum(bits[counts[0] :])
    kings = sum(bit for bit in bits if chance.random() < _KINGS_IN_ENDING)
    kings |= white & geometry.rows[0] | black & geometry.rows[-1]
    return Position(white, black, kings, "white")


def label(game: Rows, points_per_logit: float) -> Rows:
    """A game's quiet positions, each with the result that its side to move can expect."""
    words = game[:, 3]
    chances = (1 + np.tanh((words >> 8) / (2 * points_per_logit))) / 2
    expected, labels = 0.5, []
    for ply, (word, own) in enumerate(
        zip(words[::-1].tolist(), chances[::-1].tolist(), strict=True)
    ):
        expected = 1 - expected
        if word & SEARCHED:
            # What followed a move that was misjudged on purpose says little about the position.
            weight = 0 if not ply else 0.5 if word & MISJUDGED else LAMBDA
            expected = weight * expected + (1 - weight) * own
        labels.append(round(expected * FULL_POINT))
    labelled = game.copy()
    labelled[:, 3] = words & 1 | np.array(labels[::-1]) << 8
    quiet: Rows = labelled[words & QUIET != 0]
    return quiet
