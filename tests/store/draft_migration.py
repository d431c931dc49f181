"""`python -m tests.store.draft_migration` prints what the migrations lack, as Alembic calls."""

import tempfile

from alembic.autogenerate import produce_migrations, render_python_code
from alembic.runtime.migration import MigrationContext

from damka.store.database import Database
from damka.store.migrations import migrate
from damka.store.schema import Id, Timestamp
from damka.store.tables import metadata


def _our_types(kind, item, _context):
    if kind == "type" and isinstance(item, Timestamp):
        return "Timestamp"
    return "Id" if kind == "type" and item is Id else False


def missing_steps(database):
    """The calls that would make a migrated database match the tables, or ''."""
    with database.read() as connection:
        context = MigrationContext.configure(connection)
        steps = produce_migrations(context, metadata).upgrade_ops
    return "" if steps.is_empty() else render_python_code(steps, render_item=_our_types)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        database = Database(f"sqlite:///{folder}/draft.db")
        migrate(database)
        print(missing_steps(database))
        database.close()
