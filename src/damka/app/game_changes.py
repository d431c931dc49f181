"""Loading and storing games in progress, with the players' libraries kept in step.

The database holds the only copy of a game, and a change is stored only over the version that it was
made from. So any server may take any request, and what was acknowledged outlives them all.
"""

from collections.abc import Callable
from datetime import datetime, timedelta

from sqlalchemy import Connection

from damka.errors import NotFoundError
from damka.play import actions, coaching
from damka.play.game import Game
from damka.store import games, library
from damka.store.games import StoredGame
from damka.store.notifications import notify

from . import homework_log, ladder, tournament_results
from .context import App

LEASE = timedelta(seconds=5)
"""How long a server has for the computer's move before any other may take over."""

Step = Callable[[Game, datetime], Game | None]
"""Changes a game at a moment, and may return a new one. It may be called more than once."""


def load(app: App, game_id: str) -> Game:
    return _find(app, game_id).game()


def add(app: App, game: Game) -> None:
    now = app.now()
    with app.db.write() as connection:
        insert(connection, game, now)
    app.announce(game)


def insert(connection: Connection, game: Game, now: datetime) -> None:
    """Store a new game as part of a larger change. Announce it afterwards."""
    games.add(connection, game, now, due_at(game, now))


def change(app: App, game_id: str, step: Step, *, even_deleted: bool = False) -> Game:
    """Apply `step` to the game and store it, along with any new game that `step` returns."""
    while True:
        if changed := change_if_latest(app, _find(app, game_id, even_deleted).game(), step):
            return changed


def change_if_latest(app: App, before: Game, step: Step) -> Game | None:
    """Like `change`, for a game in hand. None if another change to it was stored first."""
    game, now = before.copy(), app.now()
    actions.check_flag(game, now)
    sequel = step(game, now)
    if game == before:
        return game
    game.version += 1
    due = due_at(game, now)
    with app.db.write() as connection:
        if not (saved := games.save(connection, game, now, due)):
            return None
        _update_libraries(connection, *saved, before, game, now)
        if game.outcome != before.outcome:
            ladder.note_outcome(connection, game, now)
            tournament_results.note_outcome(connection, game, now)
            homework_log.note_outcome(connection, game, now)
        if sequel:
            insert(connection, sequel, now)
        notify(connection, game.id, game.version)
    app.announce(game)
    if sequel:
        app.announce(sequel)
    return game


def check_time(app: App, game_id: str) -> Game:
    """The game, ended if its flag has fallen."""
    return change(app, game_id, lambda _game, _now: None)


def note_help(app: App, game_id: str) -> None:
    """The player has had the engine's help, so a game in progress is no longer rated."""
    change(app, game_id, lambda game, _: coaching.note_help(game))


def _find(app: App, game_id: str, even_deleted: bool = False) -> StoredGame:
    with app.db.read() as connection:
        stored = games.find(connection, game_id)
    if stored is None or (stored.is_deleted and not even_deleted):
        raise NotFoundError("game")
    return stored


def due_at(game: Game, now: datetime) -> datetime | None:
    if game.awaits():
        return now + LEASE
    if game.fixture and game.fixture.move_by:
        return game.fixture.move_by
    return game.clock.flag_falls_at() if game.clock else None


def _update_libraries(
    connection: Connection, key: int, is_indexed: bool, before: Game, game: Game, now: datetime
) -> None:
    """A game is in its players' libraries while it has moves, and is indexed when it ends.

    So the usual move changes nothing here.
    """
    reseated = game.seats != before.seats
    if reseated:
        games.save_players(connection, key, game)
    if not game.moves:
        if before.moves:
            library.withdraw(connection, key)
        return
    if not before.moves or game.outcome != before.outcome:
        library.enter(connection, key, game, game.profile_ids(), game.day_at(now))
    elif newcomers := set(game.profile_ids()) - set(before.profile_ids()):
        library.enter(connection, key, game, newcomers, game.day_at(now))
    if reseated or game.outcome != before.outcome or (is_indexed and game.moves != before.moves):
        library.refresh(connection, key, game, index=game.outcome is not None)
