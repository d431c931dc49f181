"""What the tables and the coach say of a position. Run these where a search may run."""

from dataclasses import dataclass

from damka.coach.judging import EXPLAINED, tellable_gains
from damka.coach.lines import Variation, passed
from damka.coach.narration import Narrator
from damka.coach.searches import NODES, Searcher
from damka.coach.texts import Text, in_both
from damka.engine import Engine, Stop
from damka.engine.endgames import Ending, probe
from damka.rules import Board, Move
from damka.rules.fen import write_fen

_THREAT_NODES = 5 * NODES


@dataclass(frozen=True)
class Threat:
    board: Board
    """The position with the turn passed."""
    line: list[Move]
    """As far as the gain, or just the best move if nothing is gained."""
    text: Text | None
    """What is gained, if anything is."""


def threat(board: Board, engine: Engine, stop: Stop) -> Threat | None:
    """What the other side would play if it were its move, or None if it would have no move.

    Unlike the coach's warning, this also tells of a threat that cannot be met.
    """
    turned = Board(board.variant, write_fen(board.rules.geometry, passed(board.position)))
    if not turned.legal_moves:
        return None
    searcher = Searcher(engine, _THREAT_NODES, stop)
    best = searcher.best(turned)
    gains = tellable_gains(Variation.of(turned, searcher.played_out(turned, best.moves, EXPLAINED)))
    if not gains:
        return Threat(turned, best.moves[:1], None)
    text = in_both(lambda language: Narrator(gains[0], language, you=None).headline())
    return Threat(turned, list(gains[0].moves), text)


def live_board(board: Board) -> Board:
    """The board, or its bare position if the counts have drawn a game that went on regardless."""
    return Board(board.variant, board.fen()) if board.outcome() else board


def move_endings(board: Board) -> dict[Move, Ending | None]:
    """What each legal move leads to by the tables, for the side that makes it, the best first."""
    ahead, endings = board.copy(), {}
    for move in board.legal_moves:
        ahead.push(move)
        endings[move] = (reply := probe(ahead)) and _before(reply)
        ahead.pop()
    return dict(sorted(endings.items(), key=lambda each: _rank(each[1])))


def _before(reply: Ending) -> Ending:
    if reply.half_moves is None:
        return reply
    return Ending("win" if reply.result == "loss" else "loss", reply.half_moves + 1)


def _rank(ending: Ending | None) -> tuple[int, int]:
    if ending is None:
        return 1, 0
    length = ending.half_moves or 0
    return {"win": (0, length), "draw": (2, 0), "loss": (3, -length)}[ending.result]
