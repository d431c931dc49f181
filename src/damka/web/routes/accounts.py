"""Accounts and sessions, and which local profile a browser uses."""

import asyncio
import re
from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

from fastapi import Request
from fastapi.concurrency import run_in_threadpool

from damka.api.profiles import ProfileChoice
from damka.api.refusals import InvalidRequestError
from damka.api.requests import Name
from damka.api.routing import Router
from damka.api.schema import Limits, Schema, field
from damka.app import accounts, profiles
from damka.app.context import App
from damka.app.profiles import ProfileView
from damka.store.accounts import name_key
from damka.store.profiles import Profile

from ..cookies import read_cookie, set_cookie
from ..dependencies import CurrentSite
from ..identity import (
    ACCOUNT_COOKIE,
    GUEST_COOKIE,
    PROFILE_COOKIE,
    as_claimed,
    claim_of,
    current_profile,
    keep_session,
    session_profile,
)
from ..site import Site
from ..throttle import count_guess

T = TypeVar("T")

router = Router("accounts")

Password = Annotated[str, Limits(max_length=200)]
NewPassword = Annotated[str, Limits(min_length=8, max_length=200)]


class Credentials(Schema):
    name: Name
    password: Password


class NewAccount(Schema):
    name: Name
    password: NewPassword

    def check(self) -> None:
        if not name_key(self.name):
            raise InvalidRequestError({"name": "a name needs a visible character"})


class PasswordChange(Schema):
    password: Password
    new_password: NewPassword


class Confirmation(Schema):
    password: Password = field("", description="A guest has none.")


@router.put("/profile", only="local", tag="profiles")
def switch_profile(choice: ProfileChoice, app: App, request: Request) -> ProfileView:
    """Use another profile in this browser."""
    profile = profiles.find(app, choice.id)
    set_cookie(request, PROFILE_COOKIE, str(profile.id))
    return profiles.view(profile)


@router.post("/account", status=201, only="public")
async def sign_up(
    wanted: NewAccount, site: CurrentSite, profile: Profile, request: Request
) -> ProfileView:
    """Give this guest a name and a password. Its games and progress stay."""
    work = partial(accounts.sign_up, site.app, profile, wanted.name, wanted.password)
    session = await _with_password(site, request, work, guessed_for=None)
    set_cookie(request, GUEST_COOKIE, None)
    return profiles.view(keep_session(request, ACCOUNT_COOKIE, session))


@router.post("/session", only="public")
async def sign_in(given: Credentials, site: CurrentSite, request: Request) -> ProfileView:
    """This browser's guest is set aside until it signs out, but for its seats with friends."""
    old_token = read_cookie(request, ACCOUNT_COOKIE)
    guest = await run_in_threadpool(session_profile, request, GUEST_COOKIE)
    work = partial(accounts.sign_in, site.app, given.name, given.password, old_token, guest)
    session = await _with_password(site, request, work, guessed_for=given.name)
    return profiles.view(keep_session(request, ACCOUNT_COOKIE, session))


@router.delete("/session", status=204, only="public")
def sign_out(app: App, request: Request) -> None:
    if account := session_profile(request, ACCOUNT_COOKIE):
        as_claimed(request, account)
    if token := read_cookie(request, ACCOUNT_COOKIE):
        accounts.sign_out(app, token)
        set_cookie(request, ACCOUNT_COOKIE, None)


@router.put("/account/password", status=204, only="public")
async def change_password(
    change: PasswordChange, site: CurrentSite, profile: Profile, request: Request
) -> None:
    """Every other device is signed out."""
    work = partial(accounts.change_password, site.app, profile, **vars(change))
    session = await _with_password(site, request, work, guessed_for=profile.name)
    keep_session(request, ACCOUNT_COOKIE, session)


@router.post("/account/deletion", status=204, only="public")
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
