"""Telling other servers that a game has changed, with PostgreSQL's LISTEN and NOTIFY."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, bindparam, func, select

from .database import Database

if TYPE_CHECKING:
    import psycopg

_CHANNEL = "damka_games"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))


def notify(connection: Connection, game_id: str, version: int) -> None:
    """Sent when the transaction commits. SQLite has no such thing, and its servers poll."""
    if connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, {"payload": f"{game_id} {version}"})


class Listener:
    """A connection that listens from the moment that it is made."""

    def __init__(self, database: Database) -> None:
        pooled = database.engine.raw_connection()
        assert pooled.driver_connection is not None
        self._connection: psycopg.Connection[Any] = pooled.driver_connection
        # The pool must neither lend this connection out nor close it when we drop its wrapper.
        pooled.detach()
        self._pooled = pooled
        self._connection.autocommit = True
        self._connection.execute(f"LISTEN {_CHANNEL}")

    def receive(self, seconds: float) -> dict[str, int]:
        """The new versions of games, as soon as there are any. Raises if the connection is lost."""
        news = self._connection.notifies(timeout=seconds, stop_after=1)
        pairs = [notification.payload.split() for notification in news]
        return {game_id: int(version) for game_id, version in pairs}

    def close(self) -> None:
        self._pooled.invalidate()
