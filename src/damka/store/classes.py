"""Queries on classes, their pupils, and those games of a pupil's that the coach may see."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from .library import KEPT
from .tables import (
    classes,
    entries,
    error_causes,
    games,
    mistakes,
    players,
    profiles,
    pupils,
)


@dataclass(frozen=True, slots=True)
class Class:
    id: int
    coach_id: int
    coach_name: str | None
    name: str
    variant: str
    code: str | None


@dataclass(frozen=True, slots=True)
class Pupil:
    id: int
    class_id: int
    profile_id: int
    name: str
    made_by_coach: bool
    joined_at: datetime
    profile_name: str | None


class PupilGame(NamedTuple):
    entry_id: int
    class_id: int


class Mistake(NamedTuple):
    pupil_id: int
    variant: str
    fen: str
    move: str
    right_move: str | None


_CLASSES = (
    select(classes.c.id, classes.c.profile_id, profiles.c.name)
    .add_columns(*classes.c["name", "variant", "code"])
    .join(profiles)
    .order_by(classes.c.id)
)
_PUPILS = (
    select(*pupils.c["id", "class_id", "profile_id", "name", "made_by_coach", "joined_at"])
    .add_columns(profiles.c.name)
    .join(profiles)
    .order_by(pupils.c.id)
)
# The games that a pupil began here after joining and has finished, unless they are deleted.
_PUPILS_GAMES = pupils.join(entries, (entries.c.profile_id == pupils.c.profile_id) & KEPT).join(
    games,
    (games.c.id == entries.c.game_id)
    & games.c.state.is_not(None)
    & games.c.result.is_not(None)
    & (games.c.created_at >= pupils.c.joined_at),
)


def create(
    connection: Connection, coach_id: int, name: str, variant: str, code: str | None, now: datetime
) -> int:
    row = {"profile_id": coach_id, "name": name, "variant": variant, "code": code}
    statement = insert(classes).values(**row, created_at=now).returning(classes.c.id)
    return int(connection.execute(statement).scalar_one())


def find(connection: Connection, class_id: int) -> Class | None:
    return next(iter(_classes(connection, classes.c.id == class_id)), None)


def with_code(connection: Connection, code: str) -> Class | None:
    return next(iter(_classes(connection, classes.c.code == code)), None)


def of_coach(connection: Connection, coach_id: int) -> list[Class]:
    return _classes(connection, classes.c.profile_id == coach_id)


def lock(connection: Connection, class_id: int) -> None:
    """Until the transaction ends, nobody else adds a pupil or a task to the class."""
    own = select(classes.c.id).where(classes.c.id == class_id)
    connection.execute(own.with_for_update(key_share=True))


def change(connection: Connection, class_id: int, **columns: str | None) -> None:
    connection.execute(update(classes).where(classes.c.id == class_id).values(**columns))


def remove(connection: Connection, class_id: int) -> None:
    connection.execute(delete(classes).where(classes.c.id == class_id))


def pupils_of(connection: Connection, class_id: int) -> list[Pupil]:
    return _pupils(connection, pupils.c.class_id == class_id)


def places_of(connection: Connection, profile_id: int) -> list[Pupil]:
    """The profile as a pupil, in each class that it is in."""
    return _pupils(connection, pupils.c.profile_id == profile_id)


def add_pupil(
    connection: Connection,
    class_id: int,
    profile_id: int,
    name: str,
    now: datetime,
    *,
    made_by_coach: bool,
) -> Pupil:
    row = {"class_id": class_id, "profile_id": profile_id, "name": name, "joined_at": now}
    statement = insert(pupils).values(**row, made_by_coach=made_by_coach).returning(pupils.c.id)
    return _pupils(connection, pupils.c.id == connection.execute(statement).scalar_one())[0]


def rename_pupil(connection: Connection, pupil_id: int, name: str) -> None:
    connection.execute(update(pupils).where(pupils.c.id == pupil_id).values(name=name))


def remove_pupil(connection: Connection, pupil_id: int) -> None:
    connection.execute(delete(pupils).where(pupils.c.id == pupil_id))


def games_of(connection: Connection, pupil_id: int, limit: int) -> list[int]:
    """The ids of the pupil's library entries, the latest first."""
    query = select(entries.c.id).select_from(_PUPILS_GAMES).where(pupils.c.id == pupil_id)
    return list(connection.scalars(query.order_by(entries.c.id.desc()).limit(limit)))


def pupil_game(connection: Connection, coach_id: int, public_id: str) -> PupilGame | None:
    """The game of that id, if a pupil of the coach's has it."""
    if not public_id.isalnum():
        return None
    query = select(entries.c.id, pupils.c.class_id).select_from(_PUPILS_GAMES.join(classes))
    query = query.where(classes.c.profile_id == coach_id, games.c.public_id == public_id)
    row = connection.execute(query.order_by(entries.c.id).limit(1)).first()
    return PupilGame(*row) if row else None


def names_in_games(
    connection: Connection, class_id: int, public_ids: Sequence[str]
) -> dict[tuple[str, str], str]:
    """By game and colour, the names of the players who are pupils of the class."""
    seated = players.join(games).join(pupils, pupils.c.profile_id == players.c.profile_id)
    query = select(games.c.public_id, players.c.color, pupils.c.name).select_from(seated)
    query = query.where(pupils.c.class_id == class_id, games.c.public_id.in_(public_ids))
    return {(game, color): name for game, color, name in connection.execute(query)}


def mistakes_in_games(connection: Connection, class_id: int) -> list[Mistake]:
    """Those that a review or a coached game has found."""
    own = (mistakes.c.profile_id == pupils.c.profile_id) & (mistakes.c.game == games.c.public_id)
    query = select(pupils.c.id, *mistakes.c["variant", "fen", "played", "solution"])
    query = query.select_from(_PUPILS_GAMES.join(mistakes, own))
    rows = connection.execute(query.where(pupils.c.class_id == class_id).order_by(games.c.id))
    return [
        Mistake(pupil_id, variant, fen, played, solution.split()[0])
        for pupil_id, variant, fen, played, solution in rows
    ]


def causes_in_games(
    connection: Connection, class_id: int, pupil_id: int | None
) -> list[tuple[str, int, int]]:
    """Each cause of errors, with how many pupils it has, and how many errors."""
    rows = error_causes.c
    own = (rows.profile_id == pupils.c.profile_id) & (rows.game == games.c.public_id)
    query = select(rows.theme, func.count(pupils.c.id.distinct()), func.count())
    query = query.select_from(_PUPILS_GAMES.join(error_causes, own)).group_by(rows.theme)
    query = query.where(pupils.c.class_id == class_id)
    if pupil_id is not None:
        query = query.where(pupils.c.id == pupil_id)
    return [(theme, many, errors) for theme, many, errors in connection.execute(query)]


def _classes(connection: Connection, which: ColumnElement[bool]) -> list[Class]:
    return [Class(*row) for row in connection.execute(_CLASSES.where(which))]


def _pupils(connection: Connection, which: ColumnElement[bool]) -> list[Pupil]:
    return [Pupil(*row) for row in connection.execute(_PUPILS.where(which))]
