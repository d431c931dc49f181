"""Queries on sessions."""

import hashlib
import secrets
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from .profiles import Profile
from .tables import profiles, sessions

_FIND = (
    select(profiles.c.id, profiles.c.name, sessions.c.seen_at)
    .join(sessions)
    .where(sessions.c.token_hash == bindparam("token_hash"), ~profiles.c.local)
)


class Session(NamedTuple):
    profile: Profile
    seen_at: datetime


def start(connection: Connection, profile_id: int, now: datetime) -> str:
    """A new session's token."""
    token = secrets.token_urlsafe(32)
    row = {"token_hash": _hash(token), "profile_id": profile_id, "seen_at": now}
    connection.execute(insert(sessions), row)
    return token


def find(connection: Connection, token: str) -> Session | None:
    row = connection.execute(_FIND, {"token_hash": _hash(token)}).first()
    return Session(Profile(row.id, row.name, local=False), row.seen_at) if row else None


def renew(connection: Connection, token: str, now: datetime) -> None:
    this = sessions.c.token_hash == _hash(token)
    connection.execute(update(sessions).where(this).values(seen_at=now))


def end(connection: Connection, token: str) -> None:
    connection.execute(delete(sessions).where(sessions.c.token_hash == _hash(token)))


def end_all(connection: Connection, profile_id: int) -> None:
    connection.execute(delete(sessions).where(sessions.c.profile_id == profile_id))


def purge(connection: Connection, seen_before: datetime) -> None:
    connection.execute(delete(sessions).where(sessions.c.seen_at < seen_before))


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
