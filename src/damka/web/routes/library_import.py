"""Importing a PDN file into the library. The answer reports its progress, a line at a time."""

from functools import partial

from fastapi import Request

from damka.api.library import MAX_UPLOAD_BYTES, ImportOptions
from damka.api.routing import InQuery, Router
from damka.app.importing import ImportReport, Options

from ..dependencies import CurrentApp, CurrentProfile
from ..import_process import import_file
from ..uploads import JsonLines, Turn, declared, work_on_body

router = Router("library", "/library")


@router.post("/import", for_fastapi=declared(ImportReport, MAX_UPLOAD_BYTES))
async def import_games(
    request: Request,
    options: InQuery[ImportOptions],
    profile: CurrentProfile,
    app: CurrentApp,
    turn: Turn,
) -> JsonLines:
    """Import the PDN file in the body, skipping the games that you have already.

    Closing the connection stops it. Whole games stay, and sending the file again adds the rest.
    """
    work = partial(import_file, app, profile, options=Options(**vars(options)))
    return await work_on_body(request, turn, work)
