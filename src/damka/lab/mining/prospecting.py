"""Plays fast games between weak players, and keeps the positions after their mistakes."""

from collections.abc import Iterator
from random import Random

import numpy as np

from damka.engine.weights import Weights, shipped_file
from damka.lab.training import selfplay
from damka.rules import Board, Position, RuleSet, rule_set
from damka.rules.fen import write_fen

from .proving import Proof, prove
from .standards import NOT_WINNING, WINNING

SCREENING_NODES = 4_000
_GAME_NODES = (1, 30, 60, 60, 120)
"""A move, in turn by batch. A player falls for the shots that lie just past what it can see."""


def prospect(variant: str, seed: int, number: int, games: int) -> list[Proof]:
    """The candidates in one batch of games, with White to move. The same batch always repeats."""
    rules, nodes = rule_set(variant), _GAME_NODES[number % len(_GAME_NODES)]
    weights = Weights.read(shipped_file(rules.size))
    own_seed = Random(f"{variant} {seed} {number}").getrandbits(62)
    played = selfplay.games(selfplay.Batch(variant, weights, games, nodes, own_seed))
    fens = dict.fromkeys(fen for game in played for fen in _turning_points(rules, game))
    return [proof for fen in fens if (proof := prove(Board(variant, fen), SCREENING_NODES))]


def _turning_points(rules: RuleSet, game: selfplay.Rows) -> Iterator[str]:
    """Where one side thought that it was safe, and after its move the other sees a win."""
    words = game[:, 3]
    scores, had_choice = words >> 8, words & selfplay.SEARCHED != 0
    was_safe = had_choice[:-1] & (scores[:-1] >= -NOT_WINNING)
    wins = had_choice[1:] & (scores[1:] >= WINNING)
    for own, other, kings, word in game[np.flatnonzero(was_safe & wins) + 1].tolist():
        if word & 1:
            position = Position(other, own, kings, "black").mirrored(rules.geometry)
        else:
            position = Position(own, other, kings, "white")
        yield write_fen(rules.geometry, position)
