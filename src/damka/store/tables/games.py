"""Each profile's record of the games that it played or imported."""

from sqlalchemy import Column, Date, Index, Integer, String, Table, Text, text

from damka.store.schema import Id, Timestamp, metadata, now, profile_column

_DELETED = text("deleted_at IS NOT NULL")

games = Table(
    "games",
    metadata,
    Column("id", Id, primary_key=True),
    # The id in addresses. Both players of a friend game have a row, with the same one.
    Column("public_id", String(16), nullable=False),
    profile_column(),
    # "computer", "local" or "friend" for a game played here, else "imported" or "analysis".
    Column("source", String(16), nullable=False),
    Column("variant", String(32), nullable=False),
    Column("start_fen", Text),
    # The main line in full notation, separated by spaces.
    Column("moves", Text, nullable=False),
    Column("half_moves", Integer, nullable=False),
    Column("white", Text, nullable=False, default=""),
    Column("black", Text, nullable=False, default=""),
    # The side that the profile played.
    Column("color", String(5)),
    Column("level", String(16)),
    # "white", "black", "draw", or null while there is none.
    Column("result", String(5)),
    Column("reason", String(32)),
    Column("played_on", Date),
    Column("pdn", Text),
    Column("fingerprint", String(64)),
    Column("created_at", Timestamp, nullable=False, default=now),
    Column("updated_at", Timestamp, nullable=False, default=now),
    Column("deleted_at", Timestamp),
    Index("ix_games_public_id", "public_id", "profile_id", unique=True),
    Index("ix_games_profile_id", "profile_id", "id"),
    Index("ix_games_deleted_at", "deleted_at", sqlite_where=_DELETED, postgresql_where=_DELETED),
    sqlite_autoincrement=True,
)
