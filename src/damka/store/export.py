"""Everything that is stored about one profile.

The tables are followed through their foreign keys, so a new one cannot be forgotten.
"""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Table, select

from . import library
from .tables import entries, games, metadata, profiles


def rows_of(connection: Connection, profile_id: int) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each row of the profile's, with the name of its table: lazily, a table at a time."""
    for name, query in _queries(profile_id):
        for row in connection.execute(query.execution_options(yield_per=500)).mappings():
            yield name, dict(row)


def _queries(profile_id: int) -> Iterator[tuple[str, Select[Any]]]:
    # A game's row comes with its players' names, and with the profile's entry for it.
    whole = library.WHOLE.add_columns(games.c.state)
    yield "games", whole.where(entries.c.profile_id == profile_id).order_by(entries.c.id)
    for table in metadata.sorted_tables:
        owned = _owned(table, profile_id)
        if owned is not None and table.info.get("export", True):
            named = {column: column.info.get("export", column.name) for column in table.columns}
            columns = [column.label(name) for column, name in named.items() if name]
            yield table.name, select(*columns).where(owned).order_by(*table.primary_key)


def _owned(table: Table, profile_id: int) -> ColumnElement[bool] | None:
    if table is profiles:
        return profiles.c.id == profile_id
    if "profile_id" in table.columns:
        return table.c.profile_id == profile_id
    for key in table.foreign_keys:
        parent = key.column.table
        if parent is not table and (owned := _owned(parent, profile_id)) is not None:
            return key.parent.in_(select(key.column).where(owned))
    return None
