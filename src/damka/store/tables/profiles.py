"""The people who use a server."""

from sqlalchemy import Boolean, Column, String, Table

from damka.store.schema import Id, Timestamp, metadata, now

NAME_LENGTH = 40

profiles = Table(
    "profiles",
    metadata,
    Column("id", Id, primary_key=True),
    Column("name", String(NAME_LENGTH)),
    # Anyone at the computer may choose a local profile; a public server never hands one out.
    Column("local", Boolean, nullable=False, index=True),
    Column("created_at", Timestamp, nullable=False, default=now),
    # A cookie may outlive its profile, and must not come to mean a later one.
    sqlite_autoincrement=True,
)
