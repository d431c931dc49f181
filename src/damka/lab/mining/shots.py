"""The kernel's search of forcing moves, for many positions at once. It is the cheapest filter."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from damka.engine.native.loader import load
from damka.engine.native.state import BY_MATERIAL, new_state
from damka.engine.packing import bitboards, packed
from damka.lab.training.selfplay import Rows
from damka.rules import Board, Move, Position, RuleSet

from .standards import LONGEST

_MOST_GIVEN = 6
"""In men. A shot that is further behind than this is given up."""


class Shot(NamedTuple):
    turns: int
    """0 where there is none."""
    packed_move: int

    def first_move(self, board: Board) -> Move | None:
        moves = board.legal_moves if self.turns else []
        return next((move for move in moves if packed(move) == self.packed_move), None)


def shots_in_rows(rules: RuleSet, rows: Rows) -> Rows:
    """For each position, the turns and the first move of its quickest shot that gains a man."""
    found, state = rows.copy(), new_state()
    state.point("rows", found.ctypes.data)
    kernel = load("playing", rules.name)
    kernel.find_shots(state, len(rows), BY_MATERIAL, (LONGEST + 1) // 2, _MOST_GIVEN)
    return found[:, :2]


def shots_in(rules: RuleSet, positions: Sequence[Position]) -> list[Shot]:
    rows = np.array([bitboards(each) for each in positions], np.int64).reshape(-1, 4)
    return [Shot(*found) for found in shots_in_rows(rules, rows).tolist()]
