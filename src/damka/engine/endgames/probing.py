"""Asking the tables about a game."""

import threading

from damka.rules import Board

from ..native.loader import load, new_state
from ..packing import set_root
from ..results import Ending
from ..scores import WIN, half_moves_to_end
from .material import MOST_PIECES
from .tablebase import Tablebase, tablebase


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.state = new_state()


_scratch = _Scratch()


def probe(board: Board, tables: Tablebase | None = None) -> Ending | None:
    """What the tables say of a game, with its draw counts and repetitions as they stand.

    None if there is no table for it, or if its fastest win no longer fits in the counts: a slower
    one may, which only a search can tell.
    """
    position, outcome = board.position, board.outcome()
    pieces = (position.white | position.black).bit_count()
    if pieces > MOST_PIECES[board.rules.size]:
        return None
    if outcome and not outcome.winner:
        return Ending("draw", None)
    if outcome:
        return Ending("win" if outcome.winner == board.turn else "loss", 0)
    kernel, state = load("playing", board.variant), _scratch.state
    (tables or tablebase(board.rules)).attach(state)
    set_root(kernel, state, board)
    score = kernel.table_score(state)
    if abs(score) > WIN:
        return None
    return Ending("draw" if not score else "win" if score > 0 else "loss", half_moves_to_end(score))
