"""Playing: against the computer, on one device, or with a friend."""

import secrets
from collections.abc import Callable
from datetime import datetime
from typing import Literal

from damka.errors import NotAllowedError
from damka.play import actions, coaching
from damka.play.clock import Clock
from damka.play.game import COLORS, Coaching, Game, Opponent, Seat
from damka.rules import DEFAULT_VARIANT, Board, Color, RulesError
from damka.rules import opponent as other_side
from damka.store import games
from damka.store.profiles import Profile

from . import computer, game_changes
from .context import App, Priority
from .game_views import GameSummary, GameView, game_summary, game_view, require_visible

_LISTED = 10


def start(
    app: App,
    profile: Profile,
    opponent: Opponent,
    variant: str = DEFAULT_VARIANT,
    fen: str | None = None,
    *,
    color: Color | Literal["random"] = "white",
    level: str = "amateur",
    coach: bool = False,
    clock: Clock | None = None,
    utc_offset: int | None = None,
) -> GameView:
    """Options that the `opponent` has no use for are ignored."""
    if opponent == "friend" and not app.public:
        message = "A game with a friend needs a shared server: damka serve --public --host 0.0.0.0"
        raise NotAllowedError(message, "needs_public")
    board = Board(variant, fen)
    if board.outcome():
        raise RulesError("The game is already over in this position.", "position_over")
    fen = None if board.position == Board(variant).position else board.fen()
    side, seat = secrets.choice(COLORS) if color == "random" else color, _seat(profile)
    match opponent:
        case "computer":
            seats = {each: seat if each == side else Seat(level=level) for each in COLORS}
            game = Game(variant, fen, seats, coach=Coaching() if coach else None)
        case "local":
            game = Game(variant, fen, dict.fromkeys(COLORS, seat))
        case "friend":
            game = Game(variant, fen, {side: seat}, engine_help=False, watchers=True, clock=clock)
    game.utc_offset = utc_offset
    game_changes.add(app, game)
    return game_view(game, profile.id, app.now())


def view(app: App, profile: Profile, game_id: str) -> GameView:
    return game_view(game_changes.load(app, game_id), profile.id, app.now())


def unfinished(app: App, profile: Profile) -> list[GameSummary]:
    with app.db.read() as connection:
        game_ids = games.unfinished(connection, profile.id, _LISTED)
        found = [games.find(connection, game_id) for game_id in game_ids]
    return [game_summary(each.game(), profile.id) for each in found if each and not each.is_deleted]


def take_seat(app: App, profile: Profile, game_id: str) -> GameView:
    game = game_changes.change(
        app, game_id, lambda game, _: actions.take_seat(game, _seat(profile))
    )
    return game_view(game, profile.id, app.now())


def move(app: App, profile: Profile, game_id: str, number: int, text: str) -> GameView:
    return _act(
        app, profile, game_id, lambda g, side, now: actions.move(g, side, number, text, now)
    )


def take_back(app: App, profile: Profile, game_id: str, half_moves: int) -> GameView:
    return _act(app, profile, game_id, lambda g, side, t: actions.take_back(g, side, half_moves, t))


def offer_draw(app: App, profile: Profile, game_id: str) -> GameView:
    """Offer a draw, or accept a person's offer. The computer answers at once."""
    seen = game_changes.load(app, game_id)
    require_visible(seen, profile.id)
    other = other_side(actions.side_of(seen, profile.id))
    accepted = (seen.is_computer(other) and not seen.outcome) and app.engines.run(
        lambda task: computer.accepts_draw(task, seen.board(), other),
        seen.variant,
        Priority.ANSWER,
        profile.id,
    )

    def offer(game: Game, side: Color, now: datetime) -> None:
        actions.offer_draw(game, side, now)
        if accepted:
            actions.offer_draw(game, other, now)
        elif game.is_computer(other):
            actions.decline(game, other)

    return _act(app, profile, game_id, offer)


def rematch(app: App, profile: Profile, game_id: str) -> GameView:
    return _act(app, profile, game_id, lambda game, side, _: actions.rematch(game, side))


def decline(app: App, profile: Profile, game_id: str) -> GameView:
    return _act(app, profile, game_id, lambda game, side, _: actions.decline(game, side))


def resign(app: App, profile: Profile, game_id: str) -> GameView:
    return _act(app, profile, game_id, actions.resign)


def answer_pause(app: App, profile: Profile, game_id: str, choice: coaching.Choice) -> GameView:
    return _act(app, profile, game_id, lambda g, side, now: coaching.choose(g, side, choice, now))


def leave_all(app: App, profile: Profile) -> None:
    """Before a profile is deleted: resign its games with others, and take its name off them."""
    with app.db.read() as connection:
        game_ids = games.shared(connection, profile.id)

    def leave(game: Game, now: datetime) -> None:
        for side in game.sides_of(profile.id):
            actions.leave(game, side, now)

    for game_id in game_ids:
        game_changes.change(app, game_id, leave, even_deleted=True)


def _seat(profile: Profile) -> Seat:
    return Seat(profile.id, profile.name)


def _act(
    app: App, profile: Profile, game_id: str, action: Callable[[Game, Color, datetime], Game | None]
) -> GameView:
    """Do something for the side that the profile plays, under the name that it has now."""

    def step(game: Game, now: datetime) -> Game | None:
        require_visible(game, profile.id)
        side = actions.side_of(game, profile.id)
        game.seats |= dict.fromkeys(game.sides_of(profile.id), _seat(profile))
        return action(game, side, now)

    return game_view(game_changes.change(app, game_id, step), profile.id, app.now())
