"""Who is who on a public server, and how much each has asked of it."""

from sqlalchemy import Column, Double, String, Table, Text

from damka.store.schema import Timestamp, metadata, now, profile_column

accounts = Table(
    "accounts",
    metadata,
    profile_column(primary_key=True, autoincrement=False),
    # The profile's name as it is compared: see `damka.store.accounts.name_key`.
    Column("name_key", Text, nullable=False, index=True, unique=True),
    Column("password_hash", Text, nullable=False, info={"export": False}),
    Column("created_at", Timestamp, nullable=False, default=now),
)

sessions = Table(
    "sessions",
    metadata,
    # Only a hash, so that a copy of the database signs nobody in.
    Column("token_hash", String(64), primary_key=True, info={"export": False}),
    profile_column(index=True),
    # To the day.
    Column("seen_at", Timestamp, nullable=False, default=now),
)

rates = Table(
    "rates",
    metadata,
    # A hash of the limit's name and of whom it counts.
    Column("key", String(64), primary_key=True),
    # When the whole allowance is back, in seconds since 1970.
    Column("full_at", Double, nullable=False),
)
