"""Playing: against the computer, on one device, or with a friend."""

from datetime import datetime
from typing import TYPE_CHECKING, Literal

from fastapi import APIRouter
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from damka.engine.levels import LEVELS
from damka.play import actions, coaching, thinking
from damka.play.clock import Clock
from damka.play.engines import Priority
from damka.play.game import Game, Opponent, Seat
from damka.rules import DEFAULT_VARIANT, Board, Color, opponent
from damka.web.deps import CurrentProfile, CurrentSite, Engines
from damka.web.errors import ApiError
from damka.web.game_views import GameView, game_view
from damka.web.schemas import Fen, MoveText, Schema, SetupView, Variant, setup_view

router = APIRouter(prefix="/games", tags=["games"])

if TYPE_CHECKING:
    Level = str
else:
    Level = Literal[tuple(LEVELS)]


class TimeControl(Schema):
    initial: int = Field(ge=1, le=3 * 3600, description="Seconds for each side.")
    increment: int = Field(0, ge=0, le=180, description="Seconds added after a move.")


class NewGame(Schema):
    variant: Variant = DEFAULT_VARIANT
    opponent: Opponent = "computer"
    level: Level = Field("amateur", description="Against the computer.")
    color: Literal["white", "black", "random"] = "white"
    fen: Fen | None = None
    coach: bool = Field(False, description="Against the computer.")
    clock: TimeControl | None = Field(None, description="With a friend.")


class NumberedMove(Schema):
    number: int = Field(ge=1, le=10**6, description="Which half-move this is, from 1.")
    move: MoveText


class TakeBack(Schema):
    half_moves: int = Field(ge=0, le=10**6, description="How many have been played.")


class PauseChoice(Schema):
    choice: coaching.Choice


class GameSummary(SetupView):
    id: str
    opponent: Opponent
    variant: Variant
    level: str | None
    coach: bool
    half_moves: int
    you: list[Color]


@router.post("", status_code=201)
def start_game(wanted: NewGame, profile: CurrentProfile, site: CurrentSite) -> GameView:
    if wanted.opponent == "friend" and not site.settings.public:
        message = "A game with a friend needs a shared server: damka serve --public --host 0.0.0.0"
        raise ApiError(403, "needs_public", message)
    game = actions.new_game(
        Seat(profile_id=profile.id, name=profile.name),
        Board(wanted.variant, wanted.fen),
        wanted.opponent,
        color=wanted.color,
        level=wanted.level,
        coach=wanted.coach,
        clock=Clock.new(wanted.clock.initial, wanted.clock.increment) if wanted.clock else None,
    )
    if game.opponent == "computer":
        site.engines.kernels.request(game.variant)
    return game_view(site.games.add(game), profile.id)


@router.get("")
def list_unfinished_games(profile: CurrentProfile, site: CurrentSite) -> list[GameSummary]:
    """Your ten latest games that have begun and not ended."""
    return [
        GameSummary(
            **dict(setup_view(game.board())),
            id=game.id,
            opponent=game.opponent,
            variant=game.variant,
            level=game.level,
            coach=game.coach is not None,
            half_moves=len(game.moves),
            you=game.sides_of(profile.id),
        )
        for game in site.games.unfinished(profile.id)
    ]


@router.get("/{game_id}")
def get_game(game_id: str, profile: CurrentProfile, site: CurrentSite) -> GameView:
    """A game of yours, or any friend game. The WebSocket at `live` below it sends each change."""
    return game_view(site.games.get(game_id), profile.id)


@router.post("/{game_id}/moves")
async def play_move(
    game_id: str, sent: NumberedMove, profile: CurrentProfile, site: CurrentSite
) -> GameView:
    """Answers once the move is stored. The same move with the same number is not played twice."""

    def action(game: Game, side: Color, now: datetime) -> None:
        actions.move(game, side, sent.number, sent.move, now)

    # The busiest route: as a plain function it would go to a thread once more, to be serialised.
    game = await run_in_threadpool(site.games.act, game_id, profile, action)
    return game_view(game, profile.id)


@router.post("/{game_id}/takeback")
def take_back(game_id: str, sent: TakeBack, profile: CurrentProfile, site: CurrentSite) -> GameView:
    """Take your last move back. With a friend this asks, or agrees to their request."""

    def action(game: Game, side: Color, now: datetime) -> None:
        actions.take_back(game, side, sent.half_moves, now)

    return game_view(site.games.act(game_id, profile, action), profile.id)


@router.post("/{game_id}/draw")
def offer_draw(
    game_id: str, profile: CurrentProfile, site: CurrentSite, engines: Engines
) -> GameView:
    """Offer a draw, or accept a friend's offer. The computer's answer is in the response."""
    seen = site.games.get(game_id)
    accepted = False
    if seen.opponent == "computer" and not seen.outcome:
        computer = opponent(actions.side_of(seen, profile.id))
        accepted = engines.submit(
            lambda task: thinking.accepts_draw(task, seen.board(), computer),
            variant=seen.variant,
            priority=Priority.ANSWER,
            owner=profile.id,
        ).result()

    def action(game: Game, side: Color, now: datetime) -> None:
        actions.offer_draw(game, side, now)
        if accepted:
            actions.offer_draw(game, opponent(side), now)
        elif game.opponent == "computer":
            actions.decline(game, opponent(side))

    return game_view(site.games.act(game_id, profile, action), profile.id)


@router.post("/{game_id}/rematch")
def ask_for_rematch(game_id: str, profile: CurrentProfile, site: CurrentSite) -> GameView:
    """Gives the old game, whose `rematch_id` is set once both sides want another."""
    game = site.games.act(game_id, profile, lambda game, side, _now: actions.rematch(game, side))
    return game_view(game, profile.id)


@router.post("/{game_id}/decline")
def decline_offer(game_id: str, profile: CurrentProfile, site: CurrentSite) -> GameView:
    """Decline a friend's offer, or withdraw your own."""
    game = site.games.act(game_id, profile, lambda game, side, _now: actions.decline(game, side))
    return game_view(game, profile.id)


@router.post("/{game_id}/resign")
def resign(game_id: str, profile: CurrentProfile, site: CurrentSite) -> GameView:
    """On one device it is the side to move that resigns."""
    return game_view(site.games.act(game_id, profile, actions.resign), profile.id)


@router.post("/{game_id}/seat")
def take_seat(game_id: str, profile: CurrentProfile, site: CurrentSite) -> GameView:
    """Take the free seat of a friend game. Whoever comes later gets a watcher's view."""
    seat = Seat(profile_id=profile.id, name=profile.name)
    game = site.games.change(game_id, lambda game, _now: actions.take_seat(game, seat))
    return game_view(game, profile.id)


@router.post("/{game_id}/pause")
def answer_pause(
    game_id: str, sent: PauseChoice, profile: CurrentProfile, site: CurrentSite
) -> GameView:
    """After a blunder: `retry` takes it back, `show` keeps the pause, `continue` plays on."""

    def action(game: Game, side: Color, now: datetime) -> None:
        coaching.choose(game, side, sent.choice, now)

    return game_view(site.games.act(game_id, profile, action), profile.id)
