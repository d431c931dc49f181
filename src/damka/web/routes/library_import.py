"""Importing a PDN file into the library. The answer reports its progress, a line at a time."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, closing
from tempfile import TemporaryFile
from typing import IO, Annotated

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import TypeAdapter

from damka.api.library import MAX_UPLOAD_BYTES, ImportOptions
from damka.api.routing import InQuery, Router
from damka.app.importing import ImportReport, Options
from damka.app.views import Problem

from ..body_limit import body_limit
from ..dependencies import CurrentApp, CurrentProfile
from ..errors import ApiError, api_error
from ..import_process import import_file
from ..mounting import RAW_BODY
from ..pulse import PULSE_HEADER

router = Router("library", "/library")

STALL_SECONDS = 60
WATCHED_STALL_SECONDS = 4
"""For a client that watches its connection, and so has given up by then and is trying again."""
MAX_AT_ONCE = 4
"""In one process. Each has a process of its own and up to a gigabyte of temporary files."""

_REPORT = TypeAdapter(ImportReport)
_importing: set[tuple[int, int]] = set()
"""The imports that this process is running, by app and profile."""


class JsonLines(StreamingResponse):
    media_type = "application/x-ndjson"


async def _turn(profile: CurrentProfile, app: CurrentApp) -> AsyncIterator[ExitStack]:
    """A turn to import, and a place for what must be cleared away when the answer has ended."""
    turn = (id(app), profile.id)
    if turn in _importing or len(_importing) >= MAX_AT_ONCE:
        raise ApiError(429, "import_running", "Another import is running.", retry_after=1)
    _importing.add(turn)
    try:
        with ExitStack() as cleanup:
            yield cleanup
    finally:
        _importing.discard(turn)


@router.post(
    "/import",
    for_fastapi={
        "response_class": JsonLines,
        "responses": {200: {"model": ImportReport, "description": "One report on each line."}},
        "openapi_extra": {"requestBody": RAW_BODY, **body_limit(MAX_UPLOAD_BYTES)},
    },
)
async def import_games(
    request: Request,
    options: InQuery[ImportOptions],
    profile: CurrentProfile,
    app: CurrentApp,
    cleanup: Annotated[ExitStack, Depends(_turn)],
) -> JsonLines:
    """Import the PDN file in the body, skipping the games that you have already.

    Closing the connection stops it. Whole games stay, and sending the file again adds the rest.
    """
    # A file with no name goes with the process, however that ends.
    file = cleanup.enter_context(TemporaryFile())  # noqa: SIM115
    await _receive(request, file)
    importer = import_file(app, profile, file, Options(**vars(options)))
    reports = cleanup.enter_context(closing(importer))
    # A file that is no PDN at all fails at the first step, while a status can still say so.
    first = await run_in_threadpool(next, reports)
    return JsonLines(_lines(request, first, reports), headers={"X-Accel-Buffering": "no"})


async def _receive(request: Request, upload: IO[bytes]) -> None:
    chunks = request.stream()
    patience = WATCHED_STALL_SECONDS if PULSE_HEADER in request.headers else STALL_SECONDS
    try:
        # An upload that has stalled must not keep its turn for good.
        while chunk := await asyncio.wait_for(anext(chunks, b""), patience):
            await run_in_threadpool(upload.write, chunk)
        await run_in_threadpool(upload.flush)
    except TimeoutError:
        raise ApiError(408, "import_cut_off", "The file stopped arriving.") from None


async def _lines(
    request: Request, first: ImportReport, later: Iterator[ImportReport]
) -> AsyncIterator[str]:
    report = first
    while not await request.is_disconnected():
        yield _line(report)
        try:
            following = await run_in_threadpool(next, later, None)
        except Exception as error:
            if not (known := api_error(error)):
                raise
            yield _line(report, known.problem)
            return
        if following is None:
            return
        report = following


def _line(report: ImportReport, error: Problem | None = None) -> str:
    return _REPORT.dump_json(report.as_told(error)).decode() + "\n"
