"""Queries on a profile's progress in the course."""

from datetime import datetime

from sqlalchemy import Connection, delete, select

from .database import upsert
from .tables import solved_exercises

_rows = solved_exercises.c


def solved(connection: Connection, profile_id: int, variant: str) -> set[tuple[str, str]]:
    """The step's id and the exercise's key of all that is solved."""
    query = select(_rows.step, _rows.exercise).where(
        _rows.profile_id == profile_id, _rows.variant == variant
    )
    return {(step, exercise) for step, exercise in connection.execute(query)}


def record(
    connection: Connection, profile_id: int, variant: str, step: str, key: str, now: datetime
) -> None:
    """Solving an exercise again changes nothing."""
    row = {"profile_id": profile_id, "variant": variant, "step": step, "exercise": key}
    insert = upsert(connection, solved_exercises).values(**row, solved_at=now)
    connection.execute(insert.on_conflict_do_nothing())


def forget(connection: Connection, profile_id: int, variant: str) -> None:
    connection.execute(
        delete(solved_exercises).where(_rows.profile_id == profile_id, _rows.variant == variant)
    )
