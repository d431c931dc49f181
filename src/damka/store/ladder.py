"""Queries on a profile's results against the computer."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, delete, select

from .database import upsert
from .tables import ladder_results

_rows = ladder_results.c


@dataclass(frozen=True)
class Result:
    game: str
    """Its public id."""
    level: str
    result: Literal["win", "draw", "loss"]
    rated: bool
    finished_at: datetime


def results(connection: Connection, profile_id: int, variant: str) -> list[Result]:
    """The earliest first."""
    query = select(*_rows["game", "level", "result", "rated", "finished_at"]).where(
        _rows.profile_id == profile_id, _rows.variant == variant
    )
    rows = connection.execute(query.order_by(_rows.finished_at, _rows.id))
    return [Result(*row) for row in rows]


def add(connection: Connection, profile_id: int, variant: str, result: Result) -> None:
    row = {"profile_id": profile_id, "variant": variant, **vars(result)}
    # A restored backup may have brought a result for this game.
    connection.execute(upsert(connection, ladder_results).on_conflict_do_nothing(), row)


def remove(connection: Connection, profile_id: int, game_id: str) -> None:
    own = (_rows.profile_id == profile_id) & (_rows.game == game_id)
    connection.execute(delete(ladder_results).where(own))
