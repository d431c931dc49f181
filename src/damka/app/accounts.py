"""Guests, sessions, and accounts: a name and a password that keep a guest across devices."""

import secrets
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from sqlalchemy.exc import OperationalError

from damka.errors import ConflictError, NotAllowedError
from damka.store import accounts, profiles, sessions
from damka.store.accounts import Account
from damka.store.database import Database
from damka.store.profiles import Profile

from . import games, passwords, tournament_players, tournament_results
from .context import App

SESSION_LIFETIME = timedelta(days=400)
"""Since the last visit. Browsers keep a cookie no longer."""
KEEP_EMPTY_GUEST = timedelta(days=30)
_RENEW_AFTER = timedelta(days=1)


class Session(NamedTuple):
    profile: Profile
    new_token: str | None
    """For the browser to keep from now on, if the session has just begun or been renewed."""


def new_guest(app: App) -> Session:
    # Whatever the guest stores next takes this to the disk too.
    with app.db.write(durable=False) as connection:
        profile = profiles.create(connection, None, app.now(), local=False)
        return Session(profile, sessions.start(connection, profile.id, app.now()))


def find_session(app: App, token: str, *, renew: bool) -> Session | None:
    with app.db.read() as connection:
        found = sessions.find(connection, token)
    if found is None or (absence := app.now() - found.seen_at) > SESSION_LIFETIME:
        return None
    if not renew or absence < _RENEW_AFTER:
        return Session(found.profile, None)
    # A full disk must not keep anyone from reading.
    with suppress(OperationalError), app.db.write() as connection:
        sessions.renew(connection, token, app.now())
    return Session(found.profile, token)


def sign_up(app: App, guest: Profile, name: str, password: str) -> Session:
    if guest.name is not None:
        raise ConflictError("You have an account already.", "has_account")
    password_hash = passwords.hash_of(password)
    with app.db.write() as connection:
        if not accounts.create(connection, guest.id, name, password_hash, app.now()):
            raise ConflictError(f"The name {name} is taken.", "name_taken")
        profiles.rename(connection, guest.id, name)
        sessions.end_all(connection, guest.id)
        token = sessions.start(connection, guest.id, app.now())
    return Session(Profile(guest.id, name, local=False), token)


def sign_in(
    app: App, name: str, password: str, old_token: str, guest: Profile | None = None
) -> Session:
    """The account takes over the seats that the browser's `guest` has in games with friends."""
    account = _verified(app, name, password)
    with app.db.write() as connection:
        # The password may have been changed while this one was being checked.
        if accounts.find(connection, name, lock=True) != account:
            raise _wrong_password()
        sessions.end(connection, old_token)
        token = sessions.start(connection, account.profile.id, app.now())
    if guest:
        tournament_players.hand_over_seats(app, guest, account.profile)
        games.hand_over_seats(app, guest, account.profile)
    return Session(account.profile, token)


def sign_out(app: App, token: str) -> None:
    with app.db.write() as connection:
        sessions.end(connection, token)


def change_password(app: App, profile: Profile, password: str, new_password: str) -> Session:
    """Every other device is signed out."""
    if profile.name is None:
        raise ConflictError("A guest has no password.", "no_account")
    _verified(app, profile.name, password)
    password_hash = passwords.hash_of(new_password)
    with app.db.write() as connection:
        accounts.set_password(connection, profile.id, password_hash)
        sessions.end_all(connection, profile.id)
        return Session(profile, sessions.start(connection, profile.id, app.now()))


def reset_password(db: Database, name: str) -> str:
    """The operator's way: give an account a new password, and sign it out everywhere."""
    password = secrets.token_hex(8)
    password_hash = passwords.hash_of(password)
    with db.write() as connection:
        account = accounts.find(connection, name)
        if account is None:
            raise ValueError(f"There is no account called {name} in {db}.")
        accounts.set_password(connection, account.profile.id, password_hash)
        sessions.end_all(connection, account.profile.id)
    return password


def delete(app: App, profile: Profile, password: str) -> None:
    """Delete a guest or an account for good. Friends keep their games, without its name."""
    if profile.name is not None:
        _verified(app, profile.name, password)
    _remove(app, profile)


def exists(app: App, profile_id: int) -> bool:
    with app.db.read() as connection:
        return accounts.has_profile(connection, profile_id)


def remove_expired(app: App) -> None:
    """Forget old sessions, guests whom no browser can be any more, and absent empty ones."""
    now = app.now()
    with app.db.write() as connection:
        sessions.purge(connection, now - SESSION_LIFETIME)
    with app.db.read() as connection:
        absent = accounts.absent_guests(connection, now - SESSION_LIFETIME, now - KEEP_EMPTY_GUEST)
    for guest in absent:
        _remove(app, guest)


def _verified(app: App, name: str, password: str) -> Account:
    with app.db.read() as connection:
        account = accounts.find(connection, name)
    if not passwords.matches(password, account.password_hash if account else None) or not account:
        raise _wrong_password()
    return account


def _wrong_password() -> NotAllowedError:
    return NotAllowedError("The name or the password is wrong.", "wrong_password")


def _remove(app: App, profile: Profile) -> None:
    with app.db.write() as connection:
        tournament_results.forget_player(connection, profile.id, app.now())
    games.leave_all(app, profile)
    with app.db.write() as connection:
        profiles.remove(connection, profile.id)
