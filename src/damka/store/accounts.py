"""Queries on accounts. A public profile without one is a guest."""

import unicodedata
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, exists, select, update

from . import tables
from .database import upsert
from .profiles import Profile
from .tables import accounts, profiles, sessions


class Account(NamedTuple):
    profile: Profile
    password_hash: str


def name_key(name: str) -> str:
    """Names that differ only in case, spacing or invisible characters are one name."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    visible = "".join(each for each in folded if unicodedata.category(each) != "Cf")
    return " ".join(visible.split())


def create(
    connection: Connection, profile_id: int, name: str, password_hash: str, now: datetime
) -> bool:
    """Give a guest an account. False if the name is taken, or the profile has one already."""
    row = {"profile_id": profile_id, "name_key": name_key(name), "password_hash": password_hash}
    statement = upsert(connection, accounts).values(**row, created_at=now).on_conflict_do_nothing()
    return connection.execute(statement.returning(accounts.c.profile_id)).first() is not None


def find(connection: Connection, name: str, *, lock: bool = False) -> Account | None:
    """With `lock`, its password stays as it is until the transaction ends."""
    query = select(profiles.c.id, profiles.c.name, accounts.c.password_hash).join(accounts)
    query = query.where(accounts.c.name_key == name_key(name))
    row = connection.execute(query.with_for_update(of=accounts) if lock else query).first()
    return Account(Profile(row.id, row.name, local=False), row.password_hash) if row else None


def has_profile(connection: Connection, profile_id: int) -> bool:
    return bool(connection.scalar(select(exists().where(profiles.c.id == profile_id))))


def set_password(connection: Connection, profile_id: int, password_hash: str) -> None:
    own = accounts.c.profile_id == profile_id
    connection.execute(update(accounts).where(own).values(password_hash=password_hash))


def absent_guests(connection: Connection, since: datetime, empty_since: datetime) -> list[Profile]:
    """Guests who were not seen `since`, or have nothing stored and were not seen `empty_since`."""
    query = select(profiles.c.id).where(
        ~profiles.c.local,
        ~exists().where(accounts.c.profile_id == profiles.c.id),
        ~_seen(since) | ~_seen(empty_since) & _has_nothing(),
    )
    return [Profile(each, None, local=False) for each in connection.scalars(query)]


def _seen(since: datetime) -> ColumnElement[bool]:
    own = sessions.c.profile_id == profiles.c.id
    return exists().where(own, sessions.c.seen_at > since)


def _has_nothing() -> ColumnElement[bool]:
    others = (table for table in tables.metadata.sorted_tables if table is not sessions)
    keys = (key for table in others for key in table.foreign_keys if key.references(profiles))
    return and_(*(~exists().where(key.parent == profiles.c.id) for key in keys))
