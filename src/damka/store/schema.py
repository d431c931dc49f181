"""The kinds of column that the tables and their migrations share."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import BigInteger, Column, DateTime, Dialect, ForeignKey, Integer
from sqlalchemy.types import TypeDecorator

# SQLite numbers rows by itself only in a key declared INTEGER, which has 64 bits there.
Id = BigInteger().with_variant(Integer(), "sqlite")


class Timestamp(TypeDecorator[datetime]):
    """A moment in UTC. SQLite keeps no time zone, so it is put back on reading."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is None:
            return None
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


def profile_column(**options: Any) -> Column[int]:
    """The `profile_id` that makes a row a user's: it is exported and deleted with the profile."""
    owner = ForeignKey("profiles.id", ondelete="CASCADE")
    return Column("profile_id", Id, owner, nullable=False, **options)
