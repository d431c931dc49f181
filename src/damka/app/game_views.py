"""A game as one visitor is shown it."""

import json
from datetime import datetime
from functools import lru_cache

from damka.coach import Verdict
from damka.errors import NotFoundError
from damka.play.clock import Clock
from damka.play.game import Coaching, Fixture, Game, Offer, Opponent, Status
from damka.rules import Color

from .views import (
    OutcomeView,
    PlayedMove,
    PositionView,
    SetupView,
    Variant,
    VerdictView,
    View,
    outcome_view,
    played_moves,
    position_view,
    setup_view,
    start_view,
    verdict_view,
)


class PlayerView(View):
    name: str | None
    computer: bool


class PlayersView(View):
    white: PlayerView
    black: PlayerView


class ClockView(View):
    initial: int
    """Seconds for each side."""
    increment: int
    """Seconds added after a move."""
    white_ms: int
    black_ms: int
    running: Color | None


class CoachView(View):
    verdict: VerdictView | None
    """On the player's last move."""
    shown: bool
    """The player has asked to see the better move."""
    unavailable: bool
    """The last move went ungraded."""


class FixtureView(View):
    id: str
    """The tournament's."""
    name: str
    round: int
    number: int
    """1, or 2 for the second game at a board."""
    arrived: list[Color]
    first_move_ms: int | None
    """What the side to move has left for its first move, after which it loses."""


class GameView(View):
    id: str
    version: int
    """Grows with each change: ignore a view older than yours."""
    opponent: Opponent
    variant: Variant
    level: str | None
    you: list[Color]
    """The sides that you move; none for a watcher."""
    players: PlayersView
    left: Color | None
    """The side whose player has deleted their profile."""
    start: SetupView
    moves: list[PlayedMove]
    position: PositionView
    outcome: OutcomeView | None
    status: Status
    offer: Offer | None
    declined: Offer | None
    """The offer that was declined since the last move."""
    rematch_id: str | None
    clock: ClockView | None
    coach: CoachView | None
    rated: bool
    """Against the computer, from the usual start, and so far with no help."""
    tournament: FixtureView | None


class GameSummary(SetupView):
    id: str
    opponent: Opponent
    variant: Variant
    level: str | None
    coach: bool
    half_moves: int
    you: list[Color]


def require_visible(game: Game, profile_id: int) -> None:
    if not game.watchers and not game.sides_of(profile_id):
        raise NotFoundError("game")


def game_view(game: Game, profile_id: int, now: datetime) -> GameView:
    """Raises `NotFoundError` if the game is not this profile's to see."""
    require_visible(game, profile_id)
    board = game.board()
    return GameView(
        id=game.id,
        version=game.version,
        opponent=game.opponent,
        variant=game.variant,
        level=game.level,
        you=game.sides_of(profile_id),
        players=PlayersView(white=_player_view(game, "white"), black=_player_view(game, "black")),
        left=next((side for side, seat in game.seats.items() if seat.has_left), None),
        start=start_view(game.variant, game.fen),
        moves=played_moves(board, game.coach.grades if game.coach else None),
        position=position_view(board),
        outcome=outcome_view(game.outcome),
        status=game.status(),
        offer=game.offer,
        declined=game.declined,
        rematch_id=game.rematch_id,
        clock=_clock_view(game.clock, now) if game.clock else None,
        coach=_coach_view(game.coach) if game.coach else None,
        rated=game.is_rated,
        tournament=_fixture_view(game.fixture, now) if game.fixture else None,
    )


def game_summary(game: Game, profile_id: int) -> GameSummary:
    return GameSummary(
        **vars(setup_view(game.board())),
        id=game.id,
        opponent=game.opponent,
        variant=game.variant,
        level=game.level,
        coach=game.coach is not None,
        half_moves=len(game.moves),
        you=game.sides_of(profile_id),
    )


def _player_view(game: Game, side: Color) -> PlayerView:
    # On one device the profile's name would stand on both sides of the board.
    seat = None if game.on_one_device else game.seats.get(side)
    return PlayerView(name=seat.name if seat else None, computer=game.is_computer(side))


def _fixture_view(fixture: Fixture, now: datetime) -> FixtureView:
    return FixtureView(
        id=fixture.tournament_id,
        name=fixture.name,
        round=fixture.round,
        number=fixture.number,
        arrived=[*fixture.arrived],
        first_move_ms=milliseconds_until(fixture.move_by, now),
    )


def milliseconds_until(moment: datetime | None, now: datetime) -> int | None:
    return None if moment is None else max(0, round((moment - now).total_seconds() * 1000))


def _clock_view(clock: Clock, now: datetime) -> ClockView:
    return ClockView(
        initial=clock.initial,
        increment=clock.increment,
        white_ms=clock.left("white", now),
        black_ms=clock.left("black", now),
        running=clock.running[0] if clock.running else None,
    )


def _coach_view(coach: Coaching) -> CoachView:
    verdict = _stored_verdict(coach.number, json.dumps(coach.verdict)) if coach.verdict else None
    return CoachView(verdict=verdict, shown=coach.shown, unavailable=coach.stage == "unavailable")


# A verdict is part of every view of its game until the next one.
@lru_cache(maxsize=1024)
def _stored_verdict(number: int, text: str) -> VerdictView:
    return verdict_view(number, Verdict.from_json(json.loads(text)))
