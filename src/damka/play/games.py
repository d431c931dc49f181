"""Loading, changing and storing games.

The database holds the only copy of a game, and each change is one transaction on its locked row.
So any server may take any request, and what was acknowledged outlives them all.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection

from damka.play import actions
from damka.play.errors import NoSuchGameError
from damka.play.game import Game
from damka.play.hooks import Hooks
from damka.play.records import record
from damka.rules import Color
from damka.store import plays
from damka.store.database import Database
from damka.store.notifications import notify
from damka.store.profiles import Profile
from damka.store.schema import now

# How long a server has for the computer's move before any other may take over.
LEASE = timedelta(seconds=5)


class Games:
    def __init__(self, database: Database, hooks: Hooks) -> None:
        self._database = database
        self._hooks = hooks
        self.listeners: list[Callable[[Game], None]] = []
        """Each is given every game that this process has just stored, and must not change it."""

    def add(self, game: Game) -> Game:
        with self._database.write() as connection:
            plays.add(connection, game.id, _columns(game, now()))
        self._tell(game)
        return game

    def get(self, game_id: str) -> Game:
        with self._database.read() as connection:
            return _parse(plays.state(connection, game_id))

    def unfinished(self, profile_id: int, limit: int = 10) -> list[Game]:
        with self._database.read() as connection:
            return [_parse(state) for state in plays.unfinished(connection, profile_id, limit)]

    def change(self, game_id: str, step: Callable[[Game, datetime], Game | None]) -> Game:
        """Apply `step` to the game and store it, along with any new game that `step` returns."""
        with self._database.write() as connection:
            state = plays.state(connection, game_id, lock=True)
            before, game, moment = _parse(state), _parse(state), now()
            actions.check_flag(game, moment)
            sequel = step(game, moment)
            if game == before:
                return game
            self._save(connection, before, game, moment)
            if sequel:
                plays.add(connection, sequel.id, _columns(sequel, moment))
        self._tell(game)
        if sequel:
            self._tell(sequel)
        return game

    def act(
        self, game_id: str, profile: Profile, action: Callable[[Game, Color, datetime], Game | None]
    ) -> Game:
        """Like `change`, for the side that `profile` plays."""

        def step(game: Game, moment: datetime) -> Game | None:
            side = actions.side_of(game, profile.id)
            for own in game.sides_of(profile.id):
                game.seats[own].name = profile.name
            return action(game, side, moment)

        return self.change(game_id, step)

    def leave_all(self, profile: Profile) -> None:
        """Before a profile is deleted: resign its friend games, and take its name off them."""
        with self._database.read() as connection:
            game_ids = plays.shared(connection, profile.id)
        for game_id in game_ids:
            self.act(game_id, profile, actions.leave)

    def _save(self, connection: Connection, before: Game, game: Game, moment: datetime) -> None:
        game.version += 1
        plays.save(connection, game.id, _columns(game, moment))
        record(connection, before, game, self._hooks, moment)
        notify(connection, game.id, game.version)

    def _tell(self, game: Game) -> None:
        for listener in self.listeners:
            listener(game)


def _parse(state: str | None) -> Game:
    if state is None:
        raise NoSuchGameError
    return Game.model_validate_json(state)


def _columns(game: Game, moment: datetime) -> dict[str, Any]:
    owner, *guest = game.profile_ids()
    flag_falls_at = game.clock.flag_falls_at() if game.clock else None
    return {
        "profile_id": owner,
        "guest_id": guest[0] if guest else None,
        "version": game.version,
        "state": game.model_dump_json(),
        "over": game.outcome is not None,
        "due_at": moment + LEASE if game.awaits() else flag_falls_at,
        "updated_at": moment,
    }
