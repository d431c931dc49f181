"""Profiles and games."""

import sqlalchemy as sa
from alembic import op

from damka.store.schema import Id, Timestamp, profile_column

revision = "0001"
down_revision = None


def upgrade() -> None:
    _profiles()
    _games()
    _plays()


def _profiles() -> None:
    op.create_table(
        "profiles",
        sa.Column("id", Id, primary_key=True),
        sa.Column("name", sa.String(40)),
        sa.Column("local", sa.Boolean, nullable=False, index=True),
        sa.Column("created_at", Timestamp, nullable=False),
        sqlite_autoincrement=True,
    )


def _games() -> None:
    op.create_table(
        "games",
        sa.Column("id", Id, primary_key=True),
        sa.Column("public_id", sa.String(16), nullable=False),
        profile_column(),
        sa.Column("source", sa.String(16), nullable=False),
        sa.Column("variant", sa.String(32), nullable=False),
        sa.Column("start_fen", sa.Text),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("half_moves", sa.Integer, nullable=False),
        sa.Column("white", sa.Text, nullable=False),
        sa.Column("black", sa.Text, nullable=False),
        sa.Column("color", sa.String(5)),
        sa.Column("level", sa.String(16)),
        sa.Column("result", sa.String(5)),
        sa.Column("reason", sa.String(32)),
        sa.Column("played_on", sa.Date),
        sa.Column("pdn", sa.Text),
        sa.Column("fingerprint", sa.String(64)),
        sa.Column("created_at", Timestamp, nullable=False),
        sa.Column("updated_at", Timestamp, nullable=False),
        sa.Column("deleted_at", Timestamp),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_games_public_id", "games", ["public_id", "profile_id"], unique=True)
    op.create_index("ix_games_profile_id", "games", ["profile_id", "id"])
    deleted = sa.text("deleted_at IS NOT NULL")
    op.create_index(
        "ix_games_deleted_at",
        "games",
        ["deleted_at"],
        sqlite_where=deleted,
        postgresql_where=deleted,
    )


def _plays() -> None:
    op.create_table(
        "plays",
        sa.Column("id", sa.String(16), primary_key=True),
        profile_column(index=True),
        sa.Column("guest_id", Id, sa.ForeignKey("profiles.id", ondelete="SET NULL"), index=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("due_at", Timestamp, index=True),
        sa.Column("updated_at", Timestamp, nullable=False),
    )
