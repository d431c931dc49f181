"""The state of games played here: seats, clocks, offers and the coach's pause."""

from sqlalchemy import Boolean, Column, ForeignKey, Integer, String, Table, Text

from damka.store.schema import Id, Timestamp, metadata, profile_column

plays = Table(
    "plays",
    metadata,
    # The `public_id` of the players' rows in `games`.
    Column("id", String(16), primary_key=True),
    profile_column(index=True),
    # The other player of a friend game.
    Column("guest_id", Id, ForeignKey("profiles.id", ondelete="SET NULL"), index=True),
    Column("version", Integer, nullable=False),
    # A `damka.play.game.Game` as JSON.
    Column("state", Text, nullable=False),
    Column("over", Boolean, nullable=False),
    # When any server should look at the game unasked: a flag falls, or a reply is overdue.
    Column("due_at", Timestamp, index=True),
    Column("updated_at", Timestamp, nullable=False),
    # Each player's own record is in `games`.
    info={"export": False},
)
