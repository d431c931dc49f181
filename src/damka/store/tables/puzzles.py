"""Puzzle results, ratings, and the mistakes that come back."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, String, Table, Text

from damka.store.schema import Timestamp, metadata, profile_column


def _glicko() -> list[Column[float]]:
    return [Column(name, Double, nullable=False) for name in ("value", "deviation", "volatility")]


player_ratings = Table(
    "player_ratings",
    metadata,
    profile_column(primary_key=True),
    Column("variant", String(32), primary_key=True),
    *_glicko(),
    Column("rated_at", Timestamp, nullable=False),
)

# The shipped puzzles whose rating has moved from its first estimate. They belong to nobody.
puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("variant", String(32), primary_key=True),
    Column("puzzle_id", String(16), primary_key=True),
    *_glicko(),
)

# A profile's first try at a shipped puzzle: the only one that is rated.
puzzle_results = Table(
    "puzzle_results",
    metadata,
    profile_column(primary_key=True),
    Column("variant", String(32), primary_key=True),
    Column("puzzle_id", String(16), primary_key=True),
    # With no wrong move and no hint.
    Column("solved", Boolean, nullable=False),
    # Played to its end, at this try or a later one.
    Column("finished", Boolean, nullable=False),
    # Separated by spaces, and kept here as a later release may not have the puzzle.
    Column("themes", Text, nullable=False),
    # The player's, afterwards.
    Column("rating", Integer, nullable=False),
    Column("created_at", Timestamp, nullable=False),
)

# A failed puzzle or an error in a game, whole, with when it is to be asked again.
mistakes = Table(
    "mistakes",
    metadata,
    profile_column(primary_key=True),
    Column("puzzle_id", String(16), primary_key=True),
    Column("variant", String(32), nullable=False),
    Column("fen", Text, nullable=False),
    Column("solution", Text, nullable=False),
    Column("themes", Text, nullable=False),
    # For an error in a game: the move, and the game's public id. The mistake outlasts the game.
    Column("played", Text),
    Column("game", String(16)),
    Column("due_at", Timestamp, nullable=False),
    Column("state", Integer, nullable=False),
    Column("stability", Double),
    Column("difficulty", Double),
    Column("reviewed_at", Timestamp),
    Index("ix_mistakes_due_at", "profile_id", "due_at"),
)
