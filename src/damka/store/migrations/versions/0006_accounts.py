"""Accounts, sessions and rate limits."""

import sqlalchemy as sa
from alembic import op

from damka.store.schema import Timestamp, profile_column

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "accounts",
        profile_column(primary_key=True, autoincrement=False),
        sa.Column("name_key", sa.Text, nullable=False, index=True, unique=True),
        sa.Column("password_hash", sa.Text, nullable=False),
        sa.Column("created_at", Timestamp, nullable=False),
    )
    op.create_table(
        "sessions",
        sa.Column("token_hash", sa.String(64), primary_key=True),
        profile_column(index=True),
        sa.Column("seen_at", Timestamp, nullable=False),
    )
    op.create_table(
        "rates",
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("full_at", sa.Double, nullable=False),
    )
