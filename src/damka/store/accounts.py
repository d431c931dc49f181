"""Queries on accounts. A public profile without one is a guest."""

import unicodedata
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, exists, select, update

from damka.store import profiles, sessions
from damka.store.database import upsert
from damka.store.profiles import Profile
from damka.store.schema import all_tables, now
from damka.store.tables import accounts as tables
from damka.store.tables.accounts import accounts
from damka.store.tables.profiles import profiles as profile_rows

KEEP_EMPTY_GUEST = timedelta(days=30)


class Account(NamedTuple):
    profile: Profile
    password_hash: str


def name_key(name: str) -> str:
    """Names that differ only in case, spacing or invisible characters are one name."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    visible = "".join(each for each in folded if unicodedata.category(each) != "Cf")
    return " ".join(visible.split())


def create(connection: Connection, profile_id: int, name: str, password_hash: str) -> bool:
    """Give a guest an account. False if the name is taken, or the profile has one already."""
    row = {"profile_id": profile_id, "name_key": name_key(name), "password_hash": password_hash}
    statement = upsert(connection, accounts).values(row).on_conflict_do_nothing()
    if connection.execute(statement.returning(accounts.c.profile_id)).first() is None:
        return False
    profiles.rename(connection, profile_id, name)
    sessions.end_all(connection, profile_id)
    return True


def find(connection: Connection, name: str, *, lock: bool = False) -> Account | None:
    """With `lock`, its password stays as it is until the transaction ends."""
    query = select(profile_rows.c.id, profile_rows.c.name, accounts.c.password_hash).join(accounts)
    query = query.where(accounts.c.name_key == name_key(name))
    row = connection.execute(query.with_for_update(of=accounts) if lock else query).first()
    return Account(Profile(row.id, row.name, local=False), row.password_hash) if row else None


def set_password(connection: Connection, profile_id: int, password_hash: str) -> None:
    """This also signs the account out everywhere."""
    own = accounts.c.profile_id == profile_id
    connection.execute(update(accounts).where(own).values(password_hash=password_hash))
    sessions.end_all(connection, profile_id)


def abandoned_guests(connection: Connection) -> list[Profile]:
    """Guests whom no browser can be any more, and absent ones who have nothing stored."""
    absent = ~_seen_within(KEEP_EMPTY_GUEST)
    query = select(profile_rows.c.id).where(
        ~profile_rows.c.local,
        ~exists().where(accounts.c.profile_id == profile_rows.c.id),
        ~_seen_within(sessions.LIFETIME) | absent & _has_nothing(),
    )
    return [Profile(each, None, local=False) for each in connection.scalars(query)]


def _seen_within(span: timedelta) -> ColumnElement[bool]:
    own = tables.sessions.c.profile_id == profile_rows.c.id
    return exists().where(own, tables.sessions.c.seen_at > now() - span)


def _has_nothing() -> ColumnElement[bool]:
    others = (table for table in all_tables().sorted_tables if table is not tables.sessions)
    keys = (key for table in others for key in table.foreign_keys if key.references(profile_rows))
    return and_(*(~exists().where(key.parent == profile_rows.c.id) for key in keys))
