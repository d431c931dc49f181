"""What a class has only on a public server: its code, and the accounts that its coach makes."""

import asyncio

from fastapi import Request

from damka.api.classes import CLASS, PUPIL
from damka.api.profiles import Naming
from damka.api.requests import RowId
from damka.api.routing import Router
from damka.api.schema import Schema, field
from damka.app import classes, pupil_accounts
from damka.app.classes import ClassInvitation, ClassView
from damka.app.context import App
from damka.app.pupil_accounts import SignInCard
from damka.store.profiles import Profile

from ..dependencies import CurrentSite
from ..throttle import trying_a_code

router = Router("accounts", only="public")


class Joining(Schema):
    open: bool


class ClassCode(Schema):
    code: str = field(max_length=40, description="In either case, with or without dashes.")


class JoinRequest(ClassCode, Naming):
    pass


@router.put(f"{CLASS}/code")
def set_class_code(class_id: RowId, joining: Joining, app: App, profile: Profile) -> ClassView:
    """Give the class a new code, or close it to newcomers. The old code stops working."""
    return classes.set_joining(app, profile, class_id, is_open=joining.open)


@router.post("/invitation")
def read_class_code(
    given: ClassCode, app: App, profile: Profile, request: Request
) -> ClassInvitation:
    """Which class a code is for."""
    with trying_a_code(app, request):
        return classes.invitation(app, profile, given.code)


@router.post("/memberships", status=204)
def join_class(given: JoinRequest, app: App, profile: Profile, request: Request) -> None:
    """Join under the name by which the coach knows you. It is safe to repeat."""
    with trying_a_code(app, request):
        classes.join(app, profile, given.code, given.name)


@router.post(f"{CLASS}/accounts", status=201)
async def create_pupil_account(
    class_id: RowId, naming: Naming, site: CurrentSite, profile: Profile
) -> SignInCard:
    work = site.password_threads.submit(
        pupil_accounts.create, site.app, profile, class_id, naming.name
    )
    return await asyncio.wrap_future(work)


@router.post(f"{PUPIL}/password")
async def reset_pupil_password(
    class_id: RowId, pupil_id: RowId, site: CurrentSite, profile: Profile
) -> SignInCard:
    """Only for an account that you made. The pupil is signed out everywhere."""
    work = site.password_threads.submit(
        pupil_accounts.reset_password, site.app, profile, class_id, pupil_id
    )
    return await asyncio.wrap_future(work)
