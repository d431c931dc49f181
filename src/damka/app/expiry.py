"""What happens with time alone: flags fall, replies are overdue, and old things are removed."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

from damka.errors import NotFoundError
from damka.play.game import Game
from damka.store import games, library

from . import game_changes
from .context import App

UNDO_DELETE = timedelta(days=1)
KEEP_UNPLAYED = timedelta(days=7)
"""For an invitation that nobody took up, or a game in which nobody moved."""
INDEX_IDLE = timedelta(hours=1)
"""A search by position replays the games that are not indexed, so abandoned ones must be."""
_BATCH = 100


def due_games(app: App, *, after_restart: bool = False) -> Iterator[Game]:
    """End the games whose flag has fallen, and give those whose reply no server has made in time.

    A server that has just started may be the one that died owing it, and does not wait.
    """
    horizon = app.now() + after_restart * game_changes.LEASE
    with app.db.read() as connection:
        due = games.due(connection, horizon)
    for first in range(0, len(due), _BATCH):
        with app.db.write() as connection:
            until = app.now() + game_changes.LEASE
            claimed = games.claim(connection, due[first : first + _BATCH], horizon, until)
        for game_id in claimed:
            with suppress(NotFoundError):
                yield game_changes.check_time(app, game_id)


def tidy_games(app: App) -> None:
    """Remove deleted and unplayed games, and index idle ones, in batches that hold nobody up."""
    busy = True
    while busy:
        with app.db.write_batch() as connection:
            now = app.now()
            deleted = library.purge(connection, now - UNDO_DELETE, _BATCH)
            unplayed = games.purge_unplayed(connection, now - KEEP_UNPLAYED, _BATCH)
            idle = games.idle_and_unindexed(connection, now - INDEX_IDLE, _BATCH // 10)
            for stored in filter(None, (games.find(connection, game_id) for game_id in idle)):
                library.refresh(connection, stored.key, stored.game(), index=True)
        busy = bool(deleted or unplayed or idle)
