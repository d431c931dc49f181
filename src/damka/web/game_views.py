"""A game as one visitor is shown it."""

from functools import lru_cache

from pydantic import Field

from damka.play.clock import Clock
from damka.play.game import COLORS, Coaching, Game, Grade, Offer, Opponent, Status
from damka.play.replay import replay
from damka.rules import Board, Color
from damka.store.schema import now
from damka.web.schemas import (
    MoveView,
    OutcomeView,
    PlayedMove,
    PositionView,
    SetupView,
    Text,
    Variant,
    View,
    line_view,
    outcome_view,
    played_moves,
    position_view,
    setup_view,
)


class PlayerView(View):
    name: str | None
    computer: bool


class PlayersView(View):
    white: PlayerView
    black: PlayerView


class ClockView(View):
    initial: int = Field(description="Seconds for each side.")
    increment: int = Field(description="Seconds added after a move.")
    white_ms: int
    black_ms: int
    running: Color | None


class VerdictView(View):
    number: int = Field(description="Which half-move it is about, from 1.")
    grade: Grade
    text: Text = Field(description="What happens. It does not give the better move away.")
    advice: Text = Field(description="Names the better move; empty if there was none.")
    theme: str | None
    shot: str | None = Field(description="`found` or `missed`, where there was one.")
    refutation: list[MoveView] = Field(description="From the position after the move.")
    better: list[MoveView] = Field(description="From the position before it.")


class CoachView(View):
    verdict: VerdictView | None = Field(description="On the player's last move.")
    shown: bool = Field(description="The player has asked to see the better move.")
    unavailable: bool = Field(description="The last move went ungraded.")


class GameView(View):
    id: str
    version: int = Field(description="Grows with each change: ignore a view older than yours.")
    opponent: Opponent
    variant: Variant
    level: str | None
    you: list[Color] = Field(description="The sides that you move; none for a watcher.")
    players: PlayersView
    start: SetupView
    moves: list[PlayedMove]
    position: PositionView
    outcome: OutcomeView | None
    status: Status
    offer: Offer | None
    declined: Offer | None = Field(description="The offer that was declined since the last move.")
    rematch_id: str | None
    clock: ClockView | None
    coach: CoachView | None


def game_view(game: Game, profile_id: int) -> GameView:
    """Raises `NoSuchGameError` if the game is not this profile's to see."""
    you = game.sides_of(profile_id)
    board = game.board()
    return GameView(
        id=game.id,
        version=game.version,
        opponent=game.opponent,
        variant=game.variant,
        level=game.level,
        you=you,
        players=PlayersView(**{side: _player_view(game, side) for side in COLORS}),
        start=_start_view(game.variant, game.fen),
        moves=_graded_moves(game, board),
        position=position_view(board),
        outcome=outcome_view(game.outcome),
        status=game.status(),
        offer=game.offer,
        declined=game.declined,
        rematch_id=game.rematch_id,
        clock=_clock_view(game.clock) if game.clock else None,
        coach=_coach_view(game, game.coach) if game.coach else None,
    )


def _player_view(game: Game, side: Color) -> PlayerView:
    # On one device the profile's name would stand on both sides of the board.
    seat = None if game.opponent == "local" else game.seats.get(side)
    return PlayerView(name=seat.name if seat else None, computer=game.is_computer(side))


def _graded_moves(game: Game, board: Board) -> list[PlayedMove]:
    views = played_moves(replay(game.variant, game.fen, []), board.moves)
    for number, grade in game.coach.grades.items() if game.coach else ():
        views[number - 1] = views[number - 1].model_copy(update={"grade": grade})
    return views


@lru_cache(maxsize=256)
def _start_view(variant: str, fen: str | None) -> SetupView:
    return setup_view(Board(variant, fen))


def _clock_view(clock: Clock) -> ClockView:
    moment = now()
    return ClockView(
        initial=clock.initial,
        increment=clock.increment,
        white_ms=clock.left("white", moment),
        black_ms=clock.left("black", moment),
        running=clock.running[0] if clock.running else None,
    )


def _coach_view(game: Game, coach: Coaching) -> CoachView:
    verdict = None
    if stored := coach.verdict:
        before = replay(game.variant, game.fen, game.moves[: coach.number - 1])
        verdict = VerdictView(
            number=coach.number,
            grade=stored["grade"],
            text=stored["text"],
            advice=stored["advice"],
            theme=next(iter(stored["themes"]), None),
            shot=stored["shot"],
            refutation=line_view(before, [stored["move"], *stored["refutation"]])[1:],
            better=line_view(before, stored["better"]),
        )
    return CoachView(verdict=verdict, shown=coach.shown, unavailable=coach.stage == "unavailable")
