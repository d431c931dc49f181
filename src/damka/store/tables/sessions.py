"""Which browser is whose, on a public server."""

from sqlalchemy import Column, String, Table

from damka.store.schema import Timestamp, metadata, now, profile_column

sessions = Table(
    "sessions",
    metadata,
    # Only a hash, so that a copy of the database signs nobody in.
    Column("token_hash", String(64), primary_key=True),
    profile_column(index=True),
    Column("created_at", Timestamp, nullable=False, default=now),
    info={"export": False},
)
