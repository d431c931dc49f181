"""Where other parts of the server learn of what happens in games."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field

from sqlalchemy import Connection

from damka.coach import Verdict
from damka.rules import Board

log = logging.getLogger(__name__)


@dataclass
class Hooks:
    game_stored: list[Callable[[Connection, int, Board, int], None]] = field(default_factory=list)
    """Called with `(connection, games.id, board, kept)` in the transaction that changes the moves
    of a played game. The first `kept` half-moves are as they were at the last call."""

    move_judged: list[Callable[[int, str, Board, Verdict], None]] = field(default_factory=list)
    """Called with `(profile_id, public_id, board_before, verdict)`, outside any transaction."""

    def judged(self, profile_id: int, public_id: str, board: Board, verdict: Verdict) -> None:
        """Tell the listeners of a graded move. One that fails does not hold up the game."""
        for listener in self.move_judged:
            try:
                listener(profile_id, public_id, board.copy(), verdict)
            except Exception:
                log.exception("A verdict in game %s could not be passed on.", public_id)
