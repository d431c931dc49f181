"""The coach's part in a game: verdicts, and the pause after a blunder."""

from datetime import datetime
from typing import Literal

from damka.coach import Verdict
from damka.errors import ConflictError, NotAllowedError
from damka.rules import Board, Color

from . import actions
from .game import Game

Choice = Literal["retry", "show", "continue"]


def give_verdict(game: Game, verdict: Verdict | None) -> None:
    """End the wait for the coach. Without a verdict the game goes on ungraded."""
    coach = game.coach
    assert coach is not None
    if verdict is None:
        coach.stage = "unavailable"
        return
    coach.verdict = verdict.to_json()
    coach.grades[coach.number] = verdict.grade
    coach.stage = "paused" if verdict.grade == "blunder" and not game.outcome else "idle"


def choose(game: Game, side: Color, choice: Choice, now: datetime) -> None:
    """Take the blunder back, see a better move, or play on."""
    if game.coach is None or game.coach.stage != "paused":
        raise ConflictError("The game is not paused.", "not_paused")
    if choice == "retry":
        actions.take_back(game, side, len(game.moves), now)
    elif choice == "show":
        game.coach.shown = True
    else:
        game.coach.stage = "idle"


def board_to_advise_on(game: Game, profile_id: int) -> Board:
    """The position in which a player may have a hint or a warning."""
    if not game.engine_help:
        raise NotAllowedError("There is no engine help in this game.", "no_engine_help")
    actions.require_turn(game, actions.side_of(game, profile_id))
    return game.board()
