"""Tournaments."""

import sqlalchemy as sa
from alembic import op

from damka.store.schema import Id, Timestamp, profile_column

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    is_due = sa.text("due_at IS NOT NULL")
    op.create_table(
        "tournaments",
        sa.Column("id", Id, primary_key=True),
        sa.Column("public_id", sa.String(16), nullable=False, index=True, unique=True),
        profile_column(index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("due_at", Timestamp),
        sa.Column("created_at", Timestamp, nullable=False),
        sa.Index("ix_tournaments_due_at", "due_at", sqlite_where=is_due, postgresql_where=is_due),
    )
    op.create_table(
        "tournament_seats",
        _tournament_column(),
        sa.Column("player", sa.Integer, primary_key=True, autoincrement=False),
        profile_column(index=True),
    )
    op.create_table(
        "tournament_games",
        _tournament_column(),
        sa.Column("round", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("place", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("start_fen", sa.Text),
        sa.Column("moves", sa.Text, nullable=False),
    )


def _tournament_column() -> sa.Column[int]:
    owner = sa.ForeignKey("tournaments.id", ondelete="CASCADE")
    return sa.Column("tournament_id", Id, owner, primary_key=True)
