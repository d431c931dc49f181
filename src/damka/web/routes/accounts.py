"""Accounts: a name and a password that keep a guest's games and progress across devices."""

from collections.abc import Iterator
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field, field_validator

from damka.store import accounts, profiles, rates, sessions
from damka.store.accounts import Account
from damka.store.database import Database
from damka.store.profiles import Profile
from damka.web import passwords, throttle
from damka.web.archive import write_archive
from damka.web.cookies import read_cookie, set_cookie
from damka.web.deps import CurrentProfile, CurrentSite, Db
from damka.web.errors import ApiError
from damka.web.identity import ACCOUNT_COOKIE, GUEST_COOKIE
from damka.web.routes.profiles import ProfileView
from damka.web.schemas import Name, Schema
from damka.web.site import Site

router = APIRouter(tags=["accounts"])

Password = Annotated[str, Field(max_length=200)]
NewPassword = Annotated[str, Field(min_length=8, max_length=200)]

_ZIP = "application/zip"


class Credentials(Schema):
    name: Name
    password: Password


class NewAccount(Schema):
    name: Name
    password: NewPassword

    @field_validator("name")
    @classmethod
    def _visible(cls, name: str) -> str:
        if not accounts.name_key(name):
            raise ValueError("a name needs a visible character")
        return name


class PasswordChange(Schema):
    password: Password
    new_password: NewPassword


class Confirmation(Schema):
    password: Password = Field("", description="A guest has none.")


def install(site: Site) -> None:
    if site.settings.public:
        site.engines.meter = throttle.EngineMeter(site.db)
        site.every(3600, partial(forget_the_expired, site))


def forget_the_expired(site: Site) -> None:
    with site.db.write() as connection:
        rates.purge(connection)
        sessions.purge(connection)
    with site.db.read() as connection:
        abandoned = accounts.abandoned_guests(connection)
    for guest in abandoned:
        _remove(site, guest)


async def _public_only(site: CurrentSite) -> None:
    if not site.settings.public:
        raise ApiError(403, "needs_public", "A local server has profiles in place of accounts.")


PUBLIC_ONLY = [Depends(_public_only)]


@router.post("/account", status_code=201, dependencies=PUBLIC_ONLY)
def sign_up(wanted: NewAccount, profile: CurrentProfile, db: Db, request: Request) -> ProfileView:
    """Give this guest a name and a password. Its games and progress stay."""
    if profile.name is not None:
        raise ApiError(409, "has_account", "You have an account already.")
    password_hash = passwords.hash_of(wanted.password)
    with db.write() as connection:
        if not accounts.create(connection, profile.id, wanted.name, password_hash):
            raise ApiError(409, "name_taken", f"The name {wanted.name} is taken.")
        token = sessions.start(connection, profile.id)
    set_cookie(request, ACCOUNT_COOKIE, token)
    set_cookie(request, GUEST_COOKIE, None)
    return ProfileView(id=profile.id, name=wanted.name)


@router.post("/session", dependencies=PUBLIC_ONLY)
def sign_in(given: Credentials, db: Db, request: Request) -> ProfileView:
    """This browser's guest is set aside until it signs out."""
    account = _verified(db, request, given.name, given.password)
    with db.write() as connection:
        # The password may have been changed while this one was being checked.
        if accounts.find(connection, given.name, lock=True) != account:
            raise _wrong_password()
        sessions.end(connection, read_cookie(request, ACCOUNT_COOKIE))
        token = sessions.start(connection, account.profile.id)
    set_cookie(request, ACCOUNT_COOKIE, token)
    return ProfileView(id=account.profile.id, name=account.profile.name)


@router.delete("/session", status_code=204, dependencies=PUBLIC_ONLY)
def sign_out(db: Db, request: Request) -> None:
    if token := read_cookie(request, ACCOUNT_COOKIE):
        with db.write() as connection:
            sessions.end(connection, token)
        set_cookie(request, ACCOUNT_COOKIE, None)


@router.put("/account/password", status_code=204, dependencies=PUBLIC_ONLY)
def change_password(
    change: PasswordChange, profile: CurrentProfile, db: Db, request: Request
) -> None:
    """Every other device is signed out."""
    if profile.name is None:
        raise ApiError(409, "no_account", "A guest has no password.")
    _verified(db, request, profile.name, change.password)
    password_hash = passwords.hash_of(change.new_password)
    with db.write() as connection:
        accounts.set_password(connection, profile.id, password_hash)
        token = sessions.start(connection, profile.id)
    set_cookie(request, ACCOUNT_COOKIE, token)


@router.get("/account/export", response_class=Response, responses={200: {"content": {_ZIP: {}}}})
def export_account(profile: CurrentProfile, db: Db) -> Response:
    """All that is stored about you: your games as PDN, and each table's rows as JSON lines."""
    # By way of a file, so that a slow download holds no database connection.
    file = TemporaryFile()  # noqa: SIM115
    write_archive(file, db, profile.id)
    download = {"Content-Disposition": 'attachment; filename="damka.zip"'}
    return StreamingResponse(_chunks(file), media_type=_ZIP, headers=download)


@router.post("/account/deletion", status_code=204, dependencies=PUBLIC_ONLY)
def delete_account(
    given: Confirmation, profile: CurrentProfile, site: CurrentSite, request: Request
) -> None:
    """Delete all that is yours, for good. Friends keep their games with you, without your name."""
    if profile.name is not None:
        _verified(site.db, request, profile.name, given.password)
    _remove(site, profile)
    set_cookie(request, GUEST_COOKIE if profile.name is None else ACCOUNT_COOKIE, None)


def _verified(db: Database, request: Request, name: str, password: str) -> Account:
    key = accounts.name_key(name)
    throttle.GUESSES.spend(db, (key, throttle.address_of(request)))
    throttle.GUESSES_FROM_ANYWHERE.spend(db, key)
    with db.read() as connection:
        account = accounts.find(connection, name)
    if not passwords.matches(password, account.password_hash if account else None) or not account:
        raise _wrong_password()
    return account


def _wrong_password() -> ApiError:
    return ApiError(403, "wrong_password", "The name or the password is wrong.")


def _remove(site: Site, profile: Profile) -> None:
    site.games.leave_all(profile)
    with site.db.write() as connection:
        profiles.remove(connection, profile.id)


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, 2**18), b"")
