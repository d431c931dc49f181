"""The computer and the coach at the board.

What a game awaits is a search, and then the storing of its result. The two are apart so that a
server can keep its engines from waiting for the disk.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from damka.coach import Verdict, advice
from damka.coach.judging import verdict_on
from damka.coach.texts import Text
from damka.coach.weighing import Preparation, prepare
from damka.engine.timing import time_for_move
from damka.errors import NotFoundError
from damka.play import actions, coaching
from damka.play.game import Game
from damka.rules import Board, Color, Move
from damka.store.profiles import Profile

from . import game_changes, mistakes
from .context import App, Priority, Task
from .game_views import require_visible
from .solving import search_in_full
from .views import MoveView, VerdictView, View, line_view, verdict_view

MOVE_SECONDS = 1.0
_DRAW_SECONDS = 0.2
# In hundredths of a man.
_CLEARLY_WORSE = -70
_NO_REAL_EDGE = 25
_HALF_MOVES_BEFORE_A_DRAW = 40


class HintView(View):
    idea: Text
    square: str
    """Where the piece to move stands."""
    move: MoveView
    steps: list[Text]
    """In words: the idea, the piece, the move."""


class ThreatView(View):
    text: Text
    line: list[MoveView]
    """The opponent moves first."""


class Work(NamedTuple):
    priority: Priority
    search: Callable[[Task], Any]
    store: Callable[[Any], None]
    """Takes the search's result, or None if it was refused or failed."""


def work_for(app: App, game: Game) -> Work | None:
    """What an engine can do for this version of a game against the computer."""
    if game.awaits() == "verdict":
        judge = partial(find_verdict, game=game, prepared=app.prepared.get(game.id))
        return Work(Priority.VERDICT, judge, partial(store_verdict, app, game))
    if game.awaits() == "reply":
        return Work(Priority.MOVE, partial(find_reply, game=game), partial(store_reply, app, game))
    if game.coach and game.status() == "playing":
        keep = partial(app.prepared.keep, game)
        return Work(Priority.BACKGROUND, partial(prepare_verdict, game=game), keep)
    return None


def find_reply(task: Task, game: Game) -> Move:
    assert game.level is not None
    board, seconds = game.board(), task.seconds(MOVE_SECONDS)
    if game.clock:
        left = game.clock.banked[board.turn] / 1000
        seconds = min(seconds, time_for_move(board, left, game.clock.increment))
    return task.engine.play(board, game.level, time=seconds, stop=task.stop)


def store_reply(app: App, game: Game, move: Move | None) -> None:
    """Nothing is stored if the game has changed since the search began."""
    if move is not None:
        game_changes.change_if_latest(app, game, lambda fresh, now: actions.play(fresh, move, now))


def prepare_verdict(task: Task, game: Game) -> Preparation:
    """The part of the next verdict that can be found on the player's time."""
    return prepare(game.board(), task.searches())


def find_verdict(task: Task, game: Game, prepared: Preparation | None) -> Verdict:
    before = game.board()
    verdict = verdict_on(before, before.pop(), task.searches(), prepared)
    # A verdict that cannot be stored or shown must fail here, where the game goes on without it.
    verdict_view(len(game.moves), Verdict.from_json(verdict.to_json()))
    return verdict


def store_verdict(app: App, game: Game, verdict: Verdict | None) -> None:
    """Without a verdict the game goes on ungraded."""
    stored = game_changes.change_if_latest(
        app, game, lambda fresh, now: coaching.give_verdict(fresh, verdict, now)
    )
    if stored and verdict:
        mistakes.keep(app, game.profile_ids()[0], game.id, [verdict])


def accepts_draw(task: Task, board: Board, computer: Color) -> bool:
    """Yes when it stands clearly worse, or has no real edge once the game has been played out."""
    found = task.engine.analyse(board, time=task.seconds(_DRAW_SECONDS), stop=task.stop)
    score = found.score if board.turn == computer else -found.score
    thinned_out = len(board.pieces()) <= len(Board(board.variant).pieces()) // 3
    played_out = thinned_out or len(board.moves) >= _HALF_MOVES_BEFORE_A_DRAW
    return score <= (_NO_REAL_EDGE if played_out else _CLEARLY_WORSE)


def hint(app: App, profile: Profile, game_id: str) -> HintView:
    board, prepared = _board_to_advise_on(app, profile, game_id), app.prepared.get(game_id)
    found = app.search(lambda s: advice.hint(board, s, prepared), board.variant, profile.id)
    game_changes.note_help(app, game_id)
    (move,) = line_view(board, [found.move])
    return HintView(idea=found.steps.idea, square=move.path[0], move=move, steps=list(found.steps))


def threat(app: App, profile: Profile, game_id: str) -> ThreatView | None:
    board, prepared = _board_to_advise_on(app, profile, game_id), app.prepared.get(game_id)
    found = app.search(lambda s: advice.threat(board, s, prepared), board.variant, profile.id)
    if found is None:
        return None
    game_changes.note_help(app, game_id)
    return ThreatView(text=found.text, line=line_view(Board(board.variant, found.fen), found.line))


def why_not(app: App, profile: Profile, game_id: str, number: int, move: str) -> VerdictView:
    """Judge any move in the place of half-move `number`, from 1, or as the next. That is help."""
    game = game_changes.load(app, game_id)
    require_visible(game, profile.id)
    side = coaching.side_to_advise(game, profile.id)
    if number > len(game.moves) + 1:
        raise NotFoundError("move in the game")
    board = game.board(number - 1)
    question = partial(verdict_on, board, board.parse(move))
    found = search_in_full(app, profile, game.variant, question)
    if not game.outcome:
        game_changes.note_help(app, game_id)
    return verdict_view(number, found, personal=board.turn == side)


def _board_to_advise_on(app: App, profile: Profile, game_id: str) -> Board:
    game = game_changes.load(app, game_id)
    require_visible(game, profile.id)
    return coaching.board_to_advise_on(game, profile.id)
