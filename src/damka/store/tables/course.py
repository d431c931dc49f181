"""Progress in the course, a row for each exercise solved."""

from sqlalchemy import Column, String, Table

from damka.store.schema import Timestamp, metadata, profile_column

solved_exercises = Table(
    "solved_exercises",
    metadata,
    profile_column(primary_key=True),
    Column("variant", String(32), primary_key=True),
    Column("step", String(64), primary_key=True),
    # `Exercise.key`.
    Column("exercise", String(16), primary_key=True),
    Column("solved_at", Timestamp, nullable=False),
)
