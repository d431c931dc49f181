"""Queries on sessions."""

import hashlib
import secrets

from sqlalchemy import Connection, bindparam, insert, select

from damka.store.profiles import Profile
from damka.store.tables.profiles import profiles
from damka.store.tables.sessions import sessions

_PROFILE = (
    select(profiles.c.id, profiles.c.name, profiles.c.local)
    .join(sessions)
    .where(sessions.c.token_hash == bindparam("token_hash"))
)


def start(connection: Connection, profile_id: int) -> str:
    """A new session's token."""
    token = secrets.token_urlsafe(32)
    connection.execute(insert(sessions), {"token_hash": _hash(token), "profile_id": profile_id})
    return token


def profile_of(connection: Connection, token: str) -> Profile | None:
    row = connection.execute(_PROFILE, {"token_hash": _hash(token)}).first()
    return Profile(*row) if row else None


def _hash(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
