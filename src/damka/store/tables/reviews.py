"""The coach's review of a game, a row for each half-move."""

from sqlalchemy import Column, ForeignKey, Integer, Table, Text

from damka.store.schema import Id, metadata

reviewed_moves = Table(
    "reviewed_moves",
    metadata,
    Column("game_id", Id, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    # Of the half-move, from 1.
    Column("number", Integer, primary_key=True, autoincrement=False),
    # `Verdict.to_json`, which carries its version.
    Column("verdict", Text, nullable=False),
)
