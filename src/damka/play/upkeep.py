"""What a server does for games without being asked."""

import time
from contextlib import suppress
from datetime import timedelta

from damka.play.computer import Computer
from damka.play.errors import NoSuchGameError
from damka.play.games import LEASE, Games
from damka.store import games as records
from damka.store import plays
from damka.store.database import Database
from damka.store.schema import now

UNDO_DELETE = timedelta(days=1)
# For an invitation that nobody took up, or a game in which nobody moved.
KEEP_UNPLAYED = timedelta(days=7)
_BATCH = 100


class Upkeep:
    def __init__(self, database: Database, games: Games, computer: Computer) -> None:
        self._database = database
        self._games = games
        self._computer = computer
        # A server that has just started may be the one that died holding a lease.
        self._look_ahead = LEASE

    def attend_to_due(self) -> None:
        """End games whose flag has fallen, and make the moves that another server did not."""
        horizon = now() + self._look_ahead
        with self._database.read() as connection:
            due = plays.due(connection, horizon)
        for first in range(0, len(due), _BATCH):
            with self._database.write() as connection:
                claimed = plays.claim(
                    connection, due[first : first + _BATCH], horizon, now() + LEASE
                )
            for game_id in claimed:
                with suppress(NoSuchGameError):
                    self._computer.attend(self._games.change(game_id, lambda _game, _now: None))
        self._look_ahead = timedelta()

    def purge(self) -> None:
        """Remove deleted and unplayed games, in batches that do not hold up live ones."""
        while self._purge_deleted() + self._purge_unplayed():
            time.sleep(0.05)

    def _purge_deleted(self) -> int:
        with self._database.write() as connection:
            return records.purge(connection, now() - UNDO_DELETE, _BATCH)

    def _purge_unplayed(self) -> int:
        with self._database.read() as connection:
            unplayed = plays.unrecorded(connection, now() - KEEP_UNPLAYED, _BATCH)
        if unplayed:
            with self._database.write() as connection:
                plays.remove(connection, unplayed)
        return len(unplayed)
