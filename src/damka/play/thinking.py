"""The searches that a game asks for. Each runs as work in the engine queue."""

from damka.coach import Verdict, advice, judge
from damka.coach.advice import Hint, Preparation, Threat
from damka.play.game import Game
from damka.play.jobs import Task
from damka.rules import Board, Color, Move

MOVE_SECONDS = 1.0
_DRAW_SECONDS = 0.2
# In hundredths of a man.
_CLEARLY_WORSE = -70
_NO_REAL_EDGE = 25
_HALF_MOVES_BEFORE_A_DRAW = 40


def reply(task: Task, game: Game) -> Move:
    assert game.level is not None
    seconds = task.seconds(MOVE_SECONDS)
    return task.engine.play(game.board(), level=game.level, time=seconds, stop=task.stop)


def accepts_draw(task: Task, board: Board, computer: Color) -> bool:
    """Yes when it stands clearly worse, or has no real edge once the game has been played out."""
    found = task.engine.analyse(board, time=task.seconds(_DRAW_SECONDS), stop=task.stop)
    score = found.score if board.turn == computer else -found.score
    thinned_out = len(board.pieces()) <= len(Board(board.variant).pieces()) // 3
    played_out = thinned_out or len(board.moves) >= _HALF_MOVES_BEFORE_A_DRAW
    return score <= (_NO_REAL_EDGE if played_out else _CLEARLY_WORSE)


def preparation(task: Task, game: Game) -> Preparation:
    return advice.prepare(game.board(), engine=task.engine, stop=task.stop)


def verdict(task: Task, before: Board, move: Move, prepared: Preparation | None) -> Verdict:
    return judge(before, move, engine=task.engine, prepared=prepared, stop=task.stop)


def hint(task: Task, board: Board, prepared: Preparation | None) -> Hint:
    return advice.hint(board, engine=task.engine, prepared=prepared, stop=task.stop)


def threat(task: Task, board: Board, prepared: Preparation | None) -> Threat | None:
    return advice.threat(board, engine=task.engine, prepared=prepared, stop=task.stop)
