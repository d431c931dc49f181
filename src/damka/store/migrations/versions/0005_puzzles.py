"""Puzzle ratings and repetition."""

import sqlalchemy as sa
from alembic import op

from damka.store.schema import Id, Timestamp

revision = "0005"
down_revision = "0004"


def _owner() -> sa.Column[int]:
    owner = sa.ForeignKey("profiles.id", ondelete="CASCADE")
    return sa.Column("profile_id", Id, owner, primary_key=True)


def _glicko() -> list[sa.Column[float]]:
    names = "value", "deviation", "volatility"
    return [sa.Column(name, sa.Double, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "player_ratings",
        _owner(),
        sa.Column("variant", sa.String(32), primary_key=True),
        *_glicko(),
        sa.Column("rated_at", Timestamp, nullable=False),
    )
    op.create_table(
        "puzzle_ratings",
        sa.Column("variant", sa.String(32), primary_key=True),
        sa.Column("puzzle_id", sa.String(16), primary_key=True),
        *_glicko(),
    )
    op.create_table(
        "puzzle_results",
        _owner(),
        sa.Column("variant", sa.String(32), primary_key=True),
        sa.Column("puzzle_id", sa.String(16), primary_key=True),
        sa.Column("solved", sa.Boolean, nullable=False),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("themes", sa.Text, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("created_at", Timestamp, nullable=False),
    )
    op.create_table(
        "mistakes",
        _owner(),
        sa.Column("puzzle_id", sa.String(16), primary_key=True),
        sa.Column("variant", sa.String(32), nullable=False),
        sa.Column("fen", sa.Text, nullable=False),
        sa.Column("solution", sa.Text, nullable=False),
        sa.Column("themes", sa.Text, nullable=False),
        sa.Column("played", sa.Text),
        sa.Column("game", sa.String(16)),
        sa.Column("due_at", Timestamp, nullable=False),
        sa.Column("state", sa.Integer, nullable=False),
        sa.Column("stability", sa.Double),
        sa.Column("difficulty", sa.Double),
        sa.Column("reviewed_at", Timestamp),
    )
    op.create_index("ix_mistakes_due_at", "mistakes", ["profile_id", "due_at"])
