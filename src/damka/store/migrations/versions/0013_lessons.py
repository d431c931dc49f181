"""A coach's own lessons and their exercises."""

import sqlalchemy as sa
from alembic import op

from damka.store.schema import Id, Timestamp, profile_column

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "lessons",
        sa.Column("id", Id, primary_key=True),
        profile_column(index=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("created_at", Timestamp, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "exercises",
        sa.Column("id", Id, primary_key=True),
        sa.Column("lesson_id", Id, sa.ForeignKey("lessons.id", ondelete="CASCADE"), nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("variant", sa.String(32), nullable=False),
        sa.Column("fen", sa.Text, nullable=False),
        sa.Column("aim", sa.String(16), nullable=False),
        sa.Column("solution", sa.Text, nullable=False),
        sa.Column("exact", sa.Boolean, nullable=False),
        sa.Column("mistakes", sa.Text, nullable=False),
        sa.Column("task", sa.Text, nullable=False),
        sa.Column("hint", sa.Text, nullable=False),
        sa.Column("done", sa.Text, nullable=False),
        sa.Index("ix_exercises_lesson_id", "lesson_id", "place"),
        sqlite_autoincrement=True,
    )
