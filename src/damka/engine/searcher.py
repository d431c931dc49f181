"""One thread's kernel state, and the translation between it and the rules' objects."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from damka.rules import Board, Move, RuleSet
from damka.rules.movegen import legal_moves

from .endgames.tablebase import tablebase
from .native.loader import new_state
from .native.state import MAX_DEPTH, MAX_MOVES, MAX_PLY
from .results import Line
from .root import UNLIMITED, packed
from .scores import is_proven
from .stop import Stop

_BUCKET = 4
_CACHE_LINE = 64


class Table:
    """The memory of a transposition table."""

    def __init__(self, megabytes: int) -> None:
        size = 1 << ((megabytes << 20) // 8).bit_length() - 1
        self._memory = np.zeros(size + _CACHE_LINE, np.int64)
        self.address = -(-self._memory.ctypes.data // _CACHE_LINE) * _CACHE_LINE
        self.mask = size - _BUCKET

    def clear(self) -> None:
        self._memory.fill(0)


class Searcher:
    """A state, with all that it points to kept alive."""

    def __init__(self) -> None:
        self.state = state = new_state()
        state.line_count = state.depth_step = 1
        state.depth_limit = MAX_DEPTH
        state.node_limit = state.time_limit = state.pause_after = state.ending_reach = UNLIMITED
        self.obey(Stop())

    def obey(self, stop: Stop) -> None:
        self._stop = stop
        self.state.point("stop", stop.address)

    def equip(self, rules: RuleSet, table: Table, weights: NDArray[np.int16], tables: bool) -> None:
        self._table, self._weights = table, weights
        self.state.point("table", table.address)
        self.state.point("weights", weights.ctypes.data)
        self.state.table_mask = table.mask
        self.state.ending_pieces = 0
        if tables:
            tablebase(rules).attach(self.state)

    def set_moves(self, moves: Sequence[Move], bonuses: Sequence[int]) -> None:
        if len(moves) > MAX_MOVES:
            raise ValueError(f"the position has {len(moves)} moves; the engine takes {MAX_MOVES}")
        self._moves = moves
        self.state.root_count = count = len(moves)
        self.state.root_moves[:count] = [packed(move) for move in moves]
        self.state.root_bonus[:count] = bonuses

    def forget(self) -> None:
        """Clear what move ordering has learned."""
        for cells in (self.state.history, self.state.follows):
            np.ctypeslib.as_array(cells).fill(0)

    def snapshot(self) -> list["PackedLine"]:
        """The best lines so far, without the bonuses."""
        state, lines = self.state, []
        for index in state.root_order[: state.line_count]:
            score = state.root_scores[index]
            rest = state.root_pv[index * MAX_PLY : (index + 1) * MAX_PLY]
            score -= 0 if is_proven(score) else state.root_bonus[index]
            lines.append(PackedLine(score, self._moves[index], rest[: rest.index(0)]))
        return lines


class PackedLine(NamedTuple):
    """A line whose later moves are still as the kernel wrote them."""

    score: int
    first: Move
    rest: list[int]

    def unpack(self, board: Board) -> Line:
        position, moves = board.position, [self.first]
        for wanted in self.rest:
            position = position.after(moves[-1])
            moves.append(next(m for m in legal_moves(board.rules, position) if packed(m) == wanted))
        return Line(self.score, moves)
