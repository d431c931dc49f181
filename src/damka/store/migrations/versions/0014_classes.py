"""Classes, their pupils, homework, and the pupils' work on it."""

import sqlalchemy as sa
from alembic import op

from damka.store.schema import Id, Timestamp, profile_column

revision = "0014"
down_revision = "0013"


def _part_of(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")


def _work_key() -> list[sa.Column[int]]:
    return [
        sa.Column("homework_id", Id, _part_of("homework"), primary_key=True),
        sa.Column("pupil_id", Id, _part_of("pupils"), primary_key=True, index=True),
        profile_column(index=True),
    ]


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", Id, primary_key=True),
        profile_column(index=True),
        sa.Column("name", sa.String(40), nullable=False),
        sa.Column("variant", sa.String(32), nullable=False),
        sa.Column("code", sa.String(16), index=True, unique=True),
        sa.Column("created_at", Timestamp, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "pupils",
        sa.Column("id", Id, primary_key=True),
        sa.Column("class_id", Id, _part_of("classes"), nullable=False, index=True),
        profile_column(),
        sa.Column("name", sa.String(40), nullable=False),
        sa.Column("made_by_coach", sa.Boolean, nullable=False),
        sa.Column("joined_at", Timestamp, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_pupils_profile_id", "pupils", ["profile_id", "class_id"], unique=True)
    op.create_table(
        "homework",
        sa.Column("id", Id, primary_key=True),
        sa.Column("class_id", Id, _part_of("classes"), nullable=False, index=True),
        profile_column(index=True),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("variant", sa.String(32), nullable=False),
        sa.Column("subject", sa.String(64)),
        sa.Column("difficulty", sa.String(16)),
        sa.Column("puzzles", sa.Text, nullable=False),
        sa.Column("lesson_id", Id, _part_of("lessons"), index=True),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("due_on", sa.Date, nullable=False),
        sa.Column("due_at", Timestamp, nullable=False),
        sa.Column("created_at", Timestamp, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "homework_work",
        *_work_key(),
        sa.Column("solved", sa.Text, nullable=False),
        sa.Column("slipped", sa.Text, nullable=False),
        sa.Column("wrong_moves", sa.Integer, nullable=False),
        sa.Column("solved_at", Timestamp),
        sa.Column("lines", sa.Text, nullable=False),
    )
    op.create_table(
        "homework_mistakes",
        *_work_key(),
        sa.Column("fen", sa.Text, primary_key=True),
        sa.Column("move", sa.Text, primary_key=True),
        sa.Column("variant", sa.String(32), nullable=False),
        sa.Column("right_move", sa.Text),
        sa.Column("created_at", Timestamp, nullable=False),
    )
