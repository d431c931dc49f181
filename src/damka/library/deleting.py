"""Deleting games, and undoing that. The server removes them for good a day later."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select

from damka.store.database import Database
from damka.store.schema import now
from damka.store.tables.games import games

from .pacing import short_write
from .storing import set_deleted

_BATCH = 300


def delete_games(db: Database, game_ids: Sequence[int]) -> datetime:
    """Gives the moment of the deletion, by which it is undone."""
    moment = now()
    _mark(db, game_ids, moment)
    return moment


def restore_games(db: Database, profile_id: int, moment: datetime) -> int:
    """Bring back the profile's games that were deleted at a moment, and say how many."""
    deleted = select(games.c.id).where(
        games.c.deleted_at == moment, games.c.profile_id == profile_id
    )
    with db.read() as connection:
        game_ids = connection.scalars(deleted).all()
    _mark(db, game_ids, None)
    return len(game_ids)


def _mark(db: Database, game_ids: Sequence[int], moment: datetime | None) -> None:
    for at in range(0, len(game_ids), _BATCH):
        with short_write(db) as connection:
            set_deleted(connection, game_ids[at : at + _BATCH], moment)
