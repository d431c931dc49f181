"""`damka users`: the accounts of a public server."""

import secrets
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
    from damka.store import accounts
    from damka.web import passwords
    from damka.web.site import Settings, open_database

    password = secrets.token_hex(8)
    password_hash = passwords.hash_of(password)
    with closing(open_database(Settings(database, public=True))) as db, db.write() as connection:
        account = accounts.find(connection, name)
        if account is None:
            raise ValueError(f"There is no account called {name} in {db}.")
        accounts.set_password(connection, account.profile.id, password_hash)
    print(password)
