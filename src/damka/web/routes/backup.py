"""Restoring a backup. `GET /account/export` makes one."""

from functools import partial

from fastapi import Request

from damka.api.routing import Router
from damka.app.backup import archive, restoring
from damka.app.backup.merging import RestoreReport

from ..dependencies import CurrentApp, CurrentProfile
from ..throttle import count_restore
from ..uploads import JsonLines, Turn, declared, work_on_body

router = Router("profiles")


@router.post("/account/restore", for_fastapi=declared(RestoreReport, archive.MOST_BYTES))
async def restore_backup(
    request: Request, profile: CurrentProfile, app: CurrentApp, turn: Turn
) -> JsonLines:
    """Merge the backup in the body into your profile. Nothing is stored until all is checked.

    Closing the connection stops it. Sending the file again adds only what is still missing.
    """
    allow = partial(count_restore, app, request)
    return await work_on_body(request, turn, partial(restoring.restore, app, profile, allow=allow))
