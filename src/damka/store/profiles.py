"""Queries on profiles."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, delete, insert, select, update

from .library import remove_games_of
from .tables import profiles


@dataclass(frozen=True, slots=True)
class Profile:
    id: int
    name: str | None
    local: bool


_ALL = select(profiles.c.id, profiles.c.name, profiles.c.local)
_CREATE = insert(profiles).returning(profiles.c.id)
_LOCAL = _ALL.where(profiles.c.local).order_by(profiles.c.id)


def create(connection: Connection, name: str | None, now: datetime, *, local: bool) -> Profile:
    row = {"name": name, "local": local, "created_at": now}
    return Profile(connection.execute(_CREATE, row).scalar_one(), name, local)


def local_profiles(connection: Connection) -> list[Profile]:
    """The profiles of this computer, oldest first. The first is the default."""
    return [Profile(*row) for row in connection.execute(_LOCAL)]


def rename(connection: Connection, profile_id: int, name: str | None) -> None:
    connection.execute(update(profiles).where(profiles.c.id == profile_id).values(name=name))


def remove(connection: Connection, profile_id: int) -> None:
    """Delete a profile and all that is its own. A game with another stays theirs."""
    remove_games_of(connection, profile_id)
    connection.execute(delete(profiles).where(profiles.c.id == profile_id))
