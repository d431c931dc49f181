"""Queries on sessions."""

import hashlib
import secrets
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from damka.store.profiles import Profile
from damka.store.schema import now
from damka.store.tables.accounts import sessions
from damka.store.tables.profiles import profiles

# Since the last visit. Browsers keep a cookie no longer.
LIFETIME = timedelta(days=400)

_FIND = (
    select(profiles.c.id, profiles.c.name, sessions.c.seen_at)
    .join(sessions)
    .where(sessions.c.token_hash == bindparam("token_hash"), ~profiles.c.local)
)


class Session(NamedTuple):
    profile: Profile
    seen_at: datetime


def start(connection: Connection, profile_id: int) -> str:
    """A new session's token."""
    token = secrets.token_urlsafe(32)
    connection.execute(insert(sessions), {"token_hash": _hash(token), "profile_id": profile_id})
    return token


def find(connection: Connection, token: str) -> Session | None:
    row = connection.execute(_FIND, {"token_hash": _hash(token)}).first()
    if row is None or row.seen_at < now() - LIFETIME:
        return None
    return Session(Profile(row.id, row.name, local=False), row.seen_at)


def renew(connection: Connection, token: str) -> None:
    this = sessions.c.token_hash == _hash(token)
    connection.execute(update(sessions).where(this).values(seen_at=now()))


def end(connection: Connection, token: str) -> None:
    connection.execute(delete(sessions).where(sessions.c.token_hash == _hash(token)))


def end_all(connection: Connection, profile_id: int) -> None:
    connection.execute(delete(sessions).where(sessions.c.profile_id == profile_id))


def purge(connection: Connection) -> None:
    connection.execute(delete(sessions).where(sessions.c.seen_at < now() - LIFETIME))


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
