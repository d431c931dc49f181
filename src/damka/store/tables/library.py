"""The index over `games` that the library is searched by. All of it can be derived again."""

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    PrimaryKeyConstraint,
    String,
    Table,
    Text,
)

from damka.store.schema import Id, metadata, profile_column
from damka.store.tables.games import games

Index("ix_games_fingerprint", games.c.profile_id, games.c.fingerprint, unique=True)

# A row a game. It is narrow, so that a search need not read the games' texts.
entries = Table(
    "library_entries",
    metadata,
    Column("game_id", Id, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    profile_column(),
    Column("deleted", Boolean, nullable=False, default=False),
    Column("source", String(16), nullable=False),
    Column("variant", String(32), nullable=False),
    # "white", "black", "draw" or "none". Null for a game played here, whose result is in `games`.
    Column("result", String(5)),
    # The days on which it may have been played: a whole year, if the date says no more.
    Column("first_day", Date),
    Column("last_day", Date),
    # Both names, without case or accents.
    Column("players", Text, nullable=False),
    Column("date", Text, nullable=False),
    Column("event", Text, nullable=False),
    Column("last_fen", Text, nullable=False),
    Index("ix_library_entries_profile_id", "profile_id", "game_id"),
    info={"export": False},
)

# The positions of each game's main line: see `damka.library.keys`.
phases = Table(
    "library_phases",
    metadata,
    # The game's own key cascades here, so the profile's need not.
    Column("owner_id", Id, nullable=False),
    Column("phase", Integer, nullable=False),
    Column("game_id", Id, ForeignKey("games.id", ondelete="CASCADE"), nullable=False),
    Column("positions", Text, nullable=False),
    PrimaryKeyConstraint("owner_id", "phase", "game_id"),
    Index("ix_library_phases_game_id", "game_id"),
    sqlite_with_rowid=False,
    info={"export": False},
)
