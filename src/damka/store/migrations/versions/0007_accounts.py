"""Accounts and sessions."""

import sqlalchemy as sa
from alembic import op

from damka.store.schema import Timestamp, profile_column

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "sessions",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        profile_column(index=True),
        sa.Column("created_at", Timestamp, nullable=False),
    )
