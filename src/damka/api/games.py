"""Playing: against the computer, on one device, or with a friend."""

from typing import TYPE_CHECKING, Literal

from damka.app import computer, games
from damka.app.computer import HintView, ThreatView
from damka.app.context import App
from damka.app.game_views import GameSummary, GameView
from damka.engine.levels import LEVELS
from damka.play.clock import MOST_INCREMENT, MOST_INITIAL, Clock
from damka.play.coaching import Choice
from damka.play.game import Offer, OfferKind, Opponent
from damka.rules import Color
from damka.store.profiles import Profile

from .requests import MoveText, Setup
from .routing import RequestKey, Router
from .schema import Schema, field

router = Router("games", "/games")

if TYPE_CHECKING:
    Level = str
else:
    Level = Literal[tuple(LEVELS)]


class TimeControl(Schema):
    initial: int = field(ge=1, le=MOST_INITIAL, description="Seconds for each side.")
    increment: int = field(0, ge=0, le=MOST_INCREMENT, description="Seconds added after a move.")


class NewGame(Setup):
    opponent: Opponent = "computer"
    level: Level = field("amateur", description="Against the computer.")
    color: Literal["white", "black", "random"] = "white"
    coach: bool = field(False, description="Against the computer.")
    clock: TimeControl | None = None
    utc_offset: int | None = field(
        None, gt=-24 * 60, lt=24 * 60, description="Your time zone in minutes, to date the game."
    )


class NumberedMove(Schema):
    number: int = field(ge=1, le=10**6, description="Which half-move this is, from 1.")
    move: MoveText


class Intent(Schema):
    accept: bool | None = field(
        None, description="True only accepts a friend's offer, and false only makes your own."
    )


class TakeBack(Intent):
    half_moves: int = field(ge=0, le=10**6, description="How many have been played.")
    resume: bool = field(False, description="Undo only the result, and keep every move.")


class SeenOffer(Schema):
    kind: OfferKind
    by: Color


class Refusal(Schema):
    offer: SeenOffer | None = field(None, description="The one that you saw. Any other stays open.")


class PauseChoice(Schema):
    choice: Choice


@router.post("/{game_id}/moves", quick=True)
def play_move(game_id: str, sent: NumberedMove, app: App, profile: Profile) -> GameView:
    """Answers once the move is stored. The same move with the same number is not played twice."""
    return games.move(app, profile, game_id, sent.number, sent.move)


@router.post("", status=201, quick=True)
def start_game(wanted: NewGame, app: App, profile: Profile, key: RequestKey = None) -> GameView:
    clock = Clock.new(wanted.clock.initial, wanted.clock.increment) if wanted.clock else None
    return games.start(app, profile, **{**vars(wanted), "clock": clock}, key=key)


@router.get("")
def list_unfinished_games(app: App, profile: Profile, waiting: bool = False) -> list[GameSummary]:
    """Your ten latest games that have begun and not ended, or with `waiting` your invitations."""
    return games.invitations(app, profile) if waiting else games.unfinished(app, profile)


@router.get("/{game_id}")
def get_game(game_id: str, app: App, profile: Profile) -> GameView:
    """A game of yours, or any friend game. The WebSocket at `live` below it sends each change."""
    return games.view(app, profile, game_id)


@router.delete("/{game_id}", status=204)
def cancel_invitation(game_id: str, app: App, profile: Profile) -> None:
    """Delete a friend game of yours whose second seat is still free."""
    games.cancel_invitation(app, profile, game_id)


@router.post("/{game_id}/takeback")
def take_back(
    game_id: str, sent: TakeBack, app: App, profile: Profile, key: RequestKey = None
) -> GameView:
    """Take your last move back. With a friend this asks, or agrees to their request."""
    return games.take_back(app, profile, game_id, **vars(sent), key=key)


@router.post("/{game_id}/draw")
def offer_draw(
    game_id: str,
    app: App,
    profile: Profile,
    sent: Intent | None = None,
    key: RequestKey = None,
) -> GameView:
    """Offer a draw, or accept a friend's offer. The computer's answer is in the response."""
    return games.offer_draw(app, profile, game_id, sent.accept if sent else None, key)


@router.post("/{game_id}/rematch")
def ask_for_rematch(
    game_id: str,
    app: App,
    profile: Profile,
    sent: Intent | None = None,
    key: RequestKey = None,
) -> GameView:
    """Gives the old game, whose `rematch_id` is set once both sides want another."""
    return games.rematch(app, profile, game_id, sent.accept if sent else None, key)


@router.post("/{game_id}/decline")
def decline_offer(
    game_id: str,
    app: App,
    profile: Profile,
    sent: Refusal | None = None,
    key: RequestKey = None,
) -> GameView:
    """Decline a friend's offer, or withdraw your own."""
    seen = Offer(**vars(sent.offer)) if sent and sent.offer else None
    return games.decline(app, profile, game_id, seen, key)


@router.post("/{game_id}/resign")
def resign(game_id: str, app: App, profile: Profile, key: RequestKey = None) -> GameView:
    """On one device it is the side to move that resigns."""
    return games.resign(app, profile, game_id, key)


@router.post("/{game_id}/seat")
def take_seat(game_id: str, app: App, profile: Profile) -> GameView:
    """Take the free seat of a friend game. Whoever comes later gets a watcher's view."""
    return games.take_seat(app, profile, game_id)


@router.post("/{game_id}/pause")
def answer_pause(
    game_id: str,
    sent: PauseChoice,
    app: App,
    profile: Profile,
    key: RequestKey = None,
) -> GameView:
    """After a blunder: `retry` takes it back, `show` keeps the pause, `continue` plays on."""
    return games.answer_pause(app, profile, game_id, sent.choice, key)


@router.get("/{game_id}/hint")
def get_hint(game_id: str, app: App, profile: Profile) -> HintView:
    """All three steps of a hint, to be shown one by one. The game is then not rated."""
    return computer.hint(app, profile, game_id)


@router.get("/{game_id}/threat")
def get_threat(game_id: str, app: App, profile: Profile) -> ThreatView | None:
    """What the opponent would win if it were their move, or null."""
    return computer.threat(app, profile, game_id)
