"""Queries on the causes of a profile's errors."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from .database import upsert
from .tables import error_causes

_rows = error_causes.c


class Cause(NamedTuple):
    variant: str
    game: str
    fen: str
    move: str
    theme: str


def add(connection: Connection, profile_id: int, causes: Iterable[Cause]) -> None:
    """An error that is there already gets the new theme."""
    key = [_rows.profile_id, _rows.game, _rows.fen, _rows.move]
    for cause in causes:
        insert = upsert(connection, error_causes).values(profile_id=profile_id, **cause._asdict())
        connection.execute(
            insert.on_conflict_do_update(index_elements=key, set_={"theme": cause.theme})
        )


def remove(
    connection: Connection, profile_id: int, game: str, moves: Collection[tuple[str, str]]
) -> None:
    """Forget those of a game's errors that are among the pairs of position and move."""
    of_game = (_rows.profile_id == profile_id) & (_rows.game == game)
    query = select(_rows.id, _rows.fen, _rows.move).where(of_game)
    gone = [row.id for row in connection.execute(query) if (row.fen, row.move) in moves]
    connection.execute(delete(error_causes).where(_rows.id.in_(gone)))


def latest(connection: Connection, profile_id: int, variant: str, limit: int | None) -> list[Cause]:
    query = select(*(_rows[name] for name in Cause._fields))
    query = query.where(_rows.profile_id == profile_id, _rows.variant == variant)
    return [Cause(*row) for row in connection.execute(query.order_by(_rows.id.desc()).limit(limit))]
