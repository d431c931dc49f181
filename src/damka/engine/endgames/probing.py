"""Asking the tables about a game."""

import threading

from damka.rules import Board

from ..machine import Tablebase, load, tablebase
from ..native.state import new_state
from ..packing import UNLIMITED, set_root
from ..results import Ending
from ..scores import WIN, half_moves_to_end
from ..stop import Stop
from .material import MOST_PIECES, search_budget


class _Scratch(threading.local):
    def __init__(self) -> None:
        self.state, self.stop = new_state(), Stop()
        self.state.point("stop", self.stop.address)
        self.state.time_limit = UNLIMITED


_scratch = _Scratch()


def probe(board: Board, tables: Tablebase | None = None) -> Ending | None:
    """What the tables say of a game, with its draw counts and repetitions as they stand.

    None if there is no table for it. Beyond the tables that are built unasked, also None if the
    fastest win no longer fits in the counts, and a short search cannot tell whether a slower does.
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
    tables = tables or tablebase(board.rules)
    tables.attach(state)
    if pieces > max(state.ending_pieces, state.compressed_pieces):
        return None
    set_root(kernel, state, board)
    state.table_budget = search_budget(position)
    score = kernel.table_score(state)
    if abs(score) > WIN:
        return None
    return Ending("draw" if not score else "win" if score > 0 else "loss", half_moves_to_end(score))
