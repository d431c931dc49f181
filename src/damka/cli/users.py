"""`damka users`: the accounts of a public server."""

from contextlib import closing
from typing import Annotated

import typer

from .serve import DatabaseUrl

app = typer.Typer(help="Look after the accounts of a public server.", no_args_is_help=True)


@app.command("reset-password")
def reset_password(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The account's name.")],
    database: DatabaseUrl = None,
) -> None:
    """Give an account a new password, print it, and sign the account out everywhere."""
    from damka.app import accounts
    from damka.store.database import Database
    from damka.store.migrations import migrate

    with closing(Database(database)) as db:
        migrate(db)
        print(accounts.reset_password(db, name))
