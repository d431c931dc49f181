"""Queries on rate limits, which are counted here so that they hold across all servers.

All that is stored of an allowance is when it will be full again, in seconds since 1970.
"""

from sqlalchemy import Connection, bindparam, delete, select, text

from .tables import rates

_FULL_AT = select(rates.c.full_at).where(rates.c.key == bindparam("key"))
# As text, which both databases read alike, since SQLAlchemy would compile an upsert at every call.
_POSTPONE = text(
    "INSERT INTO rates (key, full_at) VALUES (:key, :now + :seconds) ON CONFLICT (key) DO UPDATE "
    "SET full_at = CASE WHEN rates.full_at > :now THEN rates.full_at ELSE :now END + :seconds "
    "RETURNING full_at"
)


def full_at(connection: Connection, key: str) -> float:
    return connection.scalar(_FULL_AT, {"key": key}) or 0.0


def postpone(connection: Connection, key: str, now: float, seconds: float) -> float:
    """Put off the moment at which an allowance is full, and return it."""
    values = {"key": key, "now": now, "seconds": seconds}
    return float(connection.execute(_POSTPONE, values).scalar_one())


def purge(connection: Connection, now: float) -> None:
    connection.execute(delete(rates).where(rates.c.full_at < now))
