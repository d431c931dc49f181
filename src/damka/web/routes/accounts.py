"""Accounts and sessions."""

import asyncio
import re
from collections.abc import Callable, Iterator
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Annotated, TypeVar

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import Field, field_validator

from damka.app import accounts, profiles
from damka.app.context import App
from damka.app.profiles import ProfileView
from damka.store.accounts import name_key

from ..cookies import read_cookie, set_cookie
from ..dependencies import CurrentApp, CurrentProfile, CurrentSite
from ..errors import ApiError
from ..identity import (
    ACCOUNT_COOKIE,
    GUEST_COOKIE,
    as_claimed,
    claim_of,
    current_profile,
    keep_session,
    session_profile,
)
from ..requests import Name, Schema
from ..site import Site
from ..throttle import count_guess

T = TypeVar("T")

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
        if not name_key(name):
            raise ValueError("a name needs a visible character")
        return name


class PasswordChange(Schema):
    password: Password
    new_password: NewPassword


class Confirmation(Schema):
    password: Password = Field("", description="A guest has none.")


async def _public_only(app: CurrentApp) -> None:
    if not app.public:
        raise ApiError(403, "needs_public", "A local server has profiles in place of accounts.")


PUBLIC_ONLY = [Depends(_public_only)]


@router.post("/account", status_code=201, dependencies=PUBLIC_ONLY)
async def sign_up(
    wanted: NewAccount, site: CurrentSite, profile: CurrentProfile, request: Request
) -> ProfileView:
    """Give this guest a name and a password. Its games and progress stay."""
    work = partial(accounts.sign_up, site.app, profile, wanted.name, wanted.password)
    session = await _with_password(site, request, work, guessed_for=None)
    set_cookie(request, GUEST_COOKIE, None)
    return profiles.view(keep_session(request, ACCOUNT_COOKIE, session))


@router.post("/session", dependencies=PUBLIC_ONLY)
async def sign_in(given: Credentials, site: CurrentSite, request: Request) -> ProfileView:
    """This browser's guest is set aside until it signs out, but for its seats with friends."""
    old_token = read_cookie(request, ACCOUNT_COOKIE)
    guest = await run_in_threadpool(session_profile, request, GUEST_COOKIE)
    work = partial(accounts.sign_in, site.app, given.name, given.password, old_token, guest)
    session = await _with_password(site, request, work, guessed_for=given.name)
    return profiles.view(keep_session(request, ACCOUNT_COOKIE, session))


@router.delete("/session", status_code=204, dependencies=PUBLIC_ONLY)
def sign_out(app: CurrentApp, request: Request) -> None:
    if account := session_profile(request, ACCOUNT_COOKIE):
        as_claimed(request, account)
    if token := read_cookie(request, ACCOUNT_COOKIE):
        accounts.sign_out(app, token)
        set_cookie(request, ACCOUNT_COOKIE, None)


@router.put("/account/password", status_code=204, dependencies=PUBLIC_ONLY)
async def change_password(
    change: PasswordChange, site: CurrentSite, profile: CurrentProfile, request: Request
) -> None:
    """Every other device is signed out."""
    work = partial(accounts.change_password, site.app, profile, **vars(change))
    session = await _with_password(site, request, work, guessed_for=profile.name)
    keep_session(request, ACCOUNT_COOKIE, session)


@router.get("/account/export", response_class=Response, responses={200: {"content": {_ZIP: {}}}})
def export_account(app: CurrentApp, profile: CurrentProfile) -> Response:
    """All that is stored about you: your games as PDN, and each table's rows as JSON lines."""
    # By way of a file, so that a slow download holds no database connection.
    file = TemporaryFile()  # noqa: SIM115
    profiles.export(app, profile, file)
    download = {"Content-Disposition": 'attachment; filename="damka.zip"'}
    return StreamingResponse(_chunks(file), media_type=_ZIP, headers=download)


@router.post("/account/deletion", status_code=204, dependencies=PUBLIC_ONLY)
async def delete_account(given: Confirmation, site: CurrentSite, request: Request) -> None:
    """Delete all that is yours, for good. Friends keep their games with you, without your name."""
    if await run_in_threadpool(_claims_deleted_profile, site.app, request):
        return
    profile = await run_in_threadpool(current_profile, request)
    work = partial(accounts.delete, site.app, profile, given.password)
    await _with_password(site, request, work, guessed_for=profile.name)
    set_cookie(request, GUEST_COOKIE if profile.name is None else ACCOUNT_COOKIE, None)


def _claims_deleted_profile(app: App, request: Request) -> bool:
    """Whether this repeats a deletion whose answer was lost. If so, its cookie is removed now."""
    claim = claim_of(request) or ""
    if not re.fullmatch("[0-9]{1,15}", claim) or accounts.exists(app, int(claim)):
        return False
    if not session_profile(request, ACCOUNT_COOKIE):
        set_cookie(request, ACCOUNT_COOKIE, None)
    return True


async def _with_password(
    site: Site, request: Request, work: Callable[[], T], guessed_for: str | None
) -> T:
    """Run work that hashes a password, counted as a guess if that is an existing account's."""
    await run_in_threadpool(count_guess, site.app, request, guessed_for)
    return await asyncio.wrap_future(site.password_threads.submit(work))


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        yield from iter(partial(file.read, 2**18), b"")
