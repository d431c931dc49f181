"""Progress in the course."""

import sqlalchemy as sa
from alembic import op

from damka.store.schema import Timestamp, profile_column

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "solved_exercises",
        profile_column(primary_key=True),
        sa.Column("variant", sa.String(32), primary_key=True),
        sa.Column("step", sa.String(64), primary_key=True),
        sa.Column("exercise", sa.String(16), primary_key=True),
        sa.Column("solved_at", Timestamp, nullable=False),
    )
