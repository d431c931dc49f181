"""The library of games."""

import sqlalchemy as sa
from alembic import op

from damka.store.schema import Id, profile_column

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_index("ix_games_fingerprint", "games", ["profile_id", "fingerprint"], unique=True)
    op.create_table(
        "library_entries",
        sa.Column("game_id", Id, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
        profile_column(),
        sa.Column("deleted", sa.Boolean, nullable=False),
        sa.Column("source", sa.String(16), nullable=False),
        sa.Column("variant", sa.String(32), nullable=False),
        sa.Column("result", sa.String(5)),
        sa.Column("first_day", sa.Date),
        sa.Column("last_day", sa.Date),
        sa.Column("players", sa.Text, nullable=False),
        sa.Column("date", sa.Text, nullable=False),
        sa.Column("event", sa.Text, nullable=False),
        sa.Column("last_fen", sa.Text, nullable=False),
    )
    op.create_index("ix_library_entries_profile_id", "library_entries", ["profile_id", "game_id"])
    op.create_table(
        "library_phases",
        sa.Column("owner_id", Id, nullable=False),
        sa.Column("phase", sa.Integer, nullable=False),
        sa.Column("game_id", Id, sa.ForeignKey("games.id", ondelete="CASCADE"), nullable=False),
        sa.Column("positions", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("owner_id", "phase", "game_id"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_library_phases_game_id", "library_phases", ["game_id"])
