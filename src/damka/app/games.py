"""Playing: against the computer, on one device, or with a friend.

A `key` is a client's name for one request. However often that request comes, it is done once.
"""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from damka.engine.levels import level_named
from damka.errors import ConflictError, NotAllowedError, NotFoundError
from damka.play import actions, coaching
from damka.play.clock import Clock
from damka.play.game import COLORS, Coaching, Game, Offer, Opponent, Seat, new_game_id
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
    key: str | None = None,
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
            level_named(level)  # refuses an unknown one
            seats = {each: seat if each == side else Seat(level=level) for each in COLORS}
            game = Game(variant, fen, seats, clock=clock, coach=Coaching() if coach else None)
        case "local":
            game = Game(variant, fen, dict.fromkeys(COLORS, seat), clock=clock)
        case "friend":
            game = Game(variant, fen, {side: seat}, engine_help=False, watchers=True, clock=clock)
    game.utc_offset = utc_offset
    if key:
        game.id = new_game_id(f"{profile.id} {key}")
    try:
        game_changes.add(app, game)
    except IntegrityError:
        if not key:
            raise
        game = game_changes.load(app, game.id)
    return game_view(game, profile.id, app.now())


def view(app: App, profile: Profile, game_id: str) -> GameView:
    return game_view(game_changes.load(app, game_id), profile.id, app.now())


def unfinished(app: App, profile: Profile) -> list[GameSummary]:
    with app.db.read() as connection:
        return _summaries(connection, profile, games.unfinished(connection, profile.id, _LISTED))


def invitations(app: App, profile: Profile) -> list[GameSummary]:
    with app.db.read() as connection:
        return _summaries(connection, profile, games.invitations(connection, profile.id, _LISTED))


def cancel_invitation(app: App, profile: Profile, game_id: str) -> None:
    game = game_changes.load(app, game_id)
    require_visible(game, profile.id)
    actions.side_of(game, profile.id)
    with app.db.write() as connection:
        if game.status() == "waiting" and games.remove(connection, game):
            return
    game_changes.load(app, game_id)  # Another request may have cancelled it meanwhile.
    raise ConflictError("The game has begun: its seats are taken.", "game_begun")


def take_seat(app: App, profile: Profile, game_id: str) -> GameView:
    game = game_changes.change(
        app, game_id, lambda game, _: actions.take_seat(game, _seat(profile))
    )
    return game_view(game, profile.id, app.now())


def move(app: App, profile: Profile, game_id: str, number: int, text: str) -> GameView:
    return _act(
        app, profile, game_id, lambda g, side, now: actions.move(g, side, number, text, now)
    )


def take_back(
    app: App,
    profile: Profile,
    game_id: str,
    half_moves: int,
    *,
    accept: bool | None = None,
    resume: bool = False,
    key: str | None = None,
) -> GameView:
    def back(game: Game, side: Color, now: datetime) -> None:
        if resume:
            actions.resume(game, side, half_moves, now)
        else:
            actions.take_back(game, side, half_moves, now, accept)

    return _act(app, profile, game_id, back, key)


def offer_draw(
    app: App, profile: Profile, game_id: str, accept: bool | None = None, key: str | None = None
) -> GameView:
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
        actions.offer_draw(game, side, now, accept)
        if accepted:
            actions.offer_draw(game, other, now)
        elif game.is_computer(other):
            actions.decline(game, other)

    return _act(app, profile, game_id, offer, key)


def rematch(
    app: App, profile: Profile, game_id: str, accept: bool | None = None, key: str | None = None
) -> GameView:
    return _act(app, profile, game_id, lambda g, side, _: actions.rematch(g, side, accept), key)


def decline(
    app: App, profile: Profile, game_id: str, offer: Offer | None = None, key: str | None = None
) -> GameView:
    return _act(app, profile, game_id, lambda g, side, _: actions.decline(g, side, offer), key)


def resign(app: App, profile: Profile, game_id: str, key: str | None = None) -> GameView:
    return _act(app, profile, game_id, actions.resign, key)


def answer_pause(
    app: App, profile: Profile, game_id: str, choice: coaching.Choice, key: str | None = None
) -> GameView:
    return _act(app, profile, game_id, lambda g, side, t: coaching.choose(g, side, choice, t), key)


def hand_over_seats(app: App, guest: Profile, account: Profile) -> None:
    """A guest has signed in, and goes on with its invitations and friend games as the account."""
    with app.db.read() as connection:
        game_ids = games.running_with_friends(connection, guest.id)
    for game_id in game_ids:
        with suppress(NotFoundError):
            game = game_changes.change(
                app, game_id, lambda game, _: actions.hand_over(game, guest.id, _seat(account))
            )
            if not game.sides_of(guest.id):
                with app.db.write() as connection:
                    games.remove_entry(connection, game_id, guest.id)


def leave_all(app: App, profile: Profile) -> None:
    """Before a profile is deleted: resign its games with others, and take its name off them."""
    with app.db.read() as connection:
        game_ids = games.shared(connection, profile.id)

    def leave(game: Game, now: datetime) -> None:
        for side in game.sides_of(profile.id):
            actions.leave(game, side, now)

    for game_id in game_ids:
        game_changes.change(app, game_id, leave, even_deleted=True)


def _summaries(
    connection: Connection, profile: Profile, game_ids: Sequence[str]
) -> list[GameSummary]:
    found = [games.find(connection, game_id) for game_id in game_ids]
    return [game_summary(each.game(), profile.id) for each in found if each and not each.is_deleted]


def _seat(profile: Profile) -> Seat:
    return Seat(profile.id, profile.name)


def _act(
    app: App,
    profile: Profile,
    game_id: str,
    action: Callable[[Game, Color, datetime], Game | None],
    key: str | None = None,
) -> GameView:
    """Do something for the side that the profile plays, under the name that it has now."""

    def step(game: Game, now: datetime) -> Game | None:
        require_visible(game, profile.id)
        side = actions.side_of(game, profile.id)
        for each in game.sides_of(profile.id):
            actions.reseat(game, each, _seat(profile))
        return None if key and actions.is_repeat(game, key) else action(game, side, now)

    return game_view(game_changes.change(app, game_id, step), profile.id, app.now())
