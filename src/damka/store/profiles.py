"""Queries on profiles."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from damka.store.tables.plays import plays
from damka.store.tables.profiles import profiles


@dataclass(frozen=True, slots=True)
class Profile:
    id: int
    name: str | None
    local: bool


_ALL = select(profiles.c.id, profiles.c.name, profiles.c.local)
_BY_ID = _ALL.where(profiles.c.id == bindparam("id"))
_LOCAL = _ALL.where(profiles.c.local).order_by(profiles.c.id)


def create(connection: Connection, name: str | None = None, *, local: bool) -> Profile:
    statement = insert(profiles).values(name=name, local=local).returning(profiles.c.id)
    return Profile(connection.execute(statement).scalar_one(), name, local)


def find(connection: Connection, profile_id: int) -> Profile | None:
    row = connection.execute(_BY_ID, {"id": profile_id}).first()
    return Profile(*row) if row else None


def local_profiles(connection: Connection) -> list[Profile]:
    """The profiles of this computer, oldest first. The first is the default."""
    return [Profile(*row) for row in connection.execute(_LOCAL)]


def ensure_default(connection: Connection) -> Profile:
    """The default profile, which is made if there is none."""
    existing = local_profiles(connection)
    return existing[0] if existing else create(connection, local=True)


def rename(connection: Connection, profile_id: int, name: str | None) -> None:
    connection.execute(update(profiles).where(profiles.c.id == profile_id).values(name=name))


def remove(connection: Connection, profile_id: int) -> None:
    """Delete a profile and all that is its own. A friend game passes to the other player."""
    hosted = (plays.c.profile_id == profile_id) & plays.c.guest_id.is_not(None)
    connection.execute(update(plays).where(hosted).values(profile_id=plays.c.guest_id))
    connection.execute(delete(profiles).where(profiles.c.id == profile_id))
