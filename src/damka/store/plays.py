"""Queries on the state of games played here."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, bindparam, delete, exists, insert, select, update

from damka.store.tables.games import games
from damka.store.tables.plays import plays

_RECORDED = games.c.public_id == plays.c.id
_OWN_RECORD = _RECORDED & (games.c.profile_id == plays.c.profile_id)
_ALONE = plays.c.guest_id.is_(None)
# A player cannot take a game away from a friend by deleting their own record of it.
_KEPT = ~(_ALONE & exists().where(_OWN_RECORD, games.c.deleted_at.is_not(None)))

_STATE = select(plays.c.state).where(plays.c.id == bindparam("id"), _KEPT)
_LOCKED_STATE = _STATE.with_for_update(of=plays)
_SAVE = update(plays).where(plays.c.id == bindparam("key"))
_VERSIONS = select(plays.c.id, plays.c.version).where(plays.c.id.in_(bindparam("ids")))
_DUE = select(plays.c.id).where(plays.c.due_at <= bindparam("now")).order_by(plays.c.due_at)


def state(connection: Connection, game_id: str, *, lock: bool = False) -> str | None:
    """A game's state. With `lock`, nobody else changes it until the transaction ends."""
    if not game_id.isalnum():
        return None
    return connection.execute(_LOCKED_STATE if lock else _STATE, {"id": game_id}).scalar()


def add(connection: Connection, game_id: str, columns: dict[str, Any]) -> None:
    connection.execute(insert(plays), {"id": game_id, **columns})


def save(connection: Connection, game_id: str, columns: dict[str, Any]) -> None:
    connection.execute(_SAVE, {"key": game_id, **columns})


def versions(connection: Connection, game_ids: Collection[str]) -> dict[str, int]:
    rows = connection.execute(_VERSIONS, {"ids": list(game_ids)})
    return {row.id: row.version for row in rows}


def unfinished(connection: Connection, profile_id: int, limit: int) -> Sequence[str]:
    """The states of a profile's games that have begun and not ended, the latest first."""
    mine = (plays.c.profile_id == profile_id) | (plays.c.guest_id == profile_id)
    begun = exists().where(
        _RECORDED, games.c.profile_id == profile_id, games.c.deleted_at.is_(None)
    )
    query = select(plays.c.state).where(mine, ~plays.c.over, begun | ~_ALONE)
    return connection.scalars(query.order_by(plays.c.updated_at.desc()).limit(limit)).all()


def shared(connection: Connection, profile_id: int) -> Sequence[str]:
    """The ids of the games that a profile has with a friend."""
    mine = (plays.c.guest_id == profile_id) | (plays.c.profile_id == profile_id) & ~_ALONE
    return connection.scalars(select(plays.c.id).where(mine)).all()


def due(connection: Connection, now: datetime) -> Sequence[str]:
    """The ids of the games that a server should have looked at by `now`."""
    return connection.scalars(_DUE, {"now": now}).all()


def claim(
    connection: Connection, game_ids: Sequence[str], now: datetime, until: datetime
) -> Sequence[str]:
    """Keep other servers off these games for a while. Returns those that were still unclaimed."""
    free = select(plays.c.id).where(plays.c.id.in_(game_ids), plays.c.due_at <= now)
    statement = update(plays).where(plays.c.id.in_(free.with_for_update(skip_locked=True)))
    return connection.scalars(statement.values(due_at=until).returning(plays.c.id)).all()


def unrecorded(connection: Connection, before: datetime, limit: int) -> Sequence[str]:
    """The ids of games in nobody's library, and untouched since `before`."""
    query = select(plays.c.id).where(plays.c.updated_at < before, ~exists().where(_RECORDED))
    return connection.scalars(query.limit(limit)).all()


def remove(connection: Connection, game_ids: Sequence[str]) -> None:
    connection.execute(delete(plays).where(plays.c.id.in_(game_ids)))
