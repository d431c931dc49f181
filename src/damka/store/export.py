"""Everything that is stored about one profile.

The tables are found through their foreign keys, so a new one cannot be forgotten. A table or a
column opts out with `info={"export": False}`.
"""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, select

from damka.store.schema import all_tables
from damka.store.tables.profiles import profiles


def rows_of(connection: Connection, profile_id: int) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each row of the profile's, with the name of its table: lazily, a table at a time."""
    for table in all_tables().sorted_tables:
        owned = _owned(table, profile_id)
        if owned is None or not table.info.get("export", True):
            continue
        columns = [column for column in table.columns if column.info.get("export", True)]
        query = select(*columns).where(owned).order_by(*table.primary_key)
        for row in connection.execute(query.execution_options(yield_per=500)).mappings():
            yield table.name, dict(row)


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
