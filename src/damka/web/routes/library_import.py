"""Importing a PDN file into the library. The answer reports its progress, a line at a time."""

import asyncio
import errno
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import Field

from damka.library.importing import Options, Report, Stage, import_file
from damka.web.deps import CurrentProfile, Db
from damka.web.errors import ApiError, Problem, api_error
from damka.web.limits import body_limit
from damka.web.schemas import Schema

router = APIRouter(prefix="/library", tags=["library"])

MAX_UPLOAD_BYTES = 200 * 2**20
STALL_SECONDS = 60
MAX_AT_ONCE = 4
"""In one process. Each has a process of its own and up to a gigabyte of temporary files."""

_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_importing: set[tuple[int, int]] = set()
"""The imports that this process is running, by database and profile."""


class ImportOptions(Schema):
    encoding: str | None = Field(None, max_length=40, description="Detected if not given.")
    keep_partial: bool = Field(False, description="Store bad games too, up to their bad move.")
    confirmed: bool = Field(False, description="Store the good games even if most games fail.")


class ImportProblem(Schema):
    game: int = Field(description="The game's number in the file, from 1.")
    line: int
    white: str
    black: str
    move: str | None
    in_variation: bool = Field(description="The game is stored, with that line as a comment.")
    cause: str
    code: str
    details: dict[str, Any]


class ImportReport(Schema):
    stage: Stage = Field(
        description="The last line has `done`, or `asking` if most games fail and none was stored."
    )
    fraction: float = Field(description="How much of this stage is done.")
    games: int
    added: int
    duplicates: int
    failed: int
    partial: int = Field(description="Failed games that have moves before the bad one.")
    mostly_failed: bool
    problems: list[ImportProblem] = Field(description="The first 500, in the last line only.")
    error: Problem | None = Field(None, description="What ended the import early.")


class JsonLines(StreamingResponse):
    media_type = "application/x-ndjson"


async def _turn(profile: CurrentProfile, db: Db) -> AsyncIterator[ExitStack]:
    """A turn to import, and a place for what must be cleared away when the answer has ended."""
    turn = (id(db), profile.id)
    if turn in _importing or len(_importing) >= MAX_AT_ONCE:
        raise ApiError(429, "import_running", "Another import is running.", retry_after=5)
    _importing.add(turn)
    try:
        with ExitStack() as cleanup:
            yield cleanup
    finally:
        _importing.discard(turn)


@router.post(
    "/import",
    response_class=JsonLines,
    responses={200: {"model": ImportReport, "description": "One report on each line."}},
    openapi_extra={"requestBody": {"content": _FILE}, **body_limit(MAX_UPLOAD_BYTES)},
)
async def import_games(
    request: Request,
    options: Annotated[ImportOptions, Query()],
    profile: CurrentProfile,
    db: Db,
    cleanup: Annotated[ExitStack, Depends(_turn)],
) -> JsonLines:
    """Import the PDN file in the body, skipping the games that you have already.

    Closing the connection stops it. Whole games stay, and sending the file again adds the rest.
    """
    file = Path(cleanup.enter_context(TemporaryDirectory(prefix="damka-import-"))) / "games.pdn"
    await _receive(request, file)
    importer = import_file(db, profile.id, file, Options(**options.model_dump()))
    reports = cleanup.enter_context(closing(importer))
    # A file that is no PDN at all fails at the first step, while a status can still say so.
    first = await run_in_threadpool(next, reports)
    return JsonLines(_lines(request, first, reports), headers={"X-Accel-Buffering": "no"})


async def _receive(request: Request, file: Path) -> None:
    chunks = request.stream()
    try:
        with file.open("wb") as upload:
            # An upload that has stalled must not keep its turn for good.
            while chunk := await asyncio.wait_for(anext(chunks, b""), STALL_SECONDS):
                await run_in_threadpool(upload.write, chunk)
    except TimeoutError:
        raise ApiError(408, "import_cut_off", "The file stopped arriving.") from None
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        raise ApiError(507, "disk_full", "The server has no room for the file.") from None


async def _lines(request: Request, first: Report, later: Iterator[Report]) -> AsyncIterator[str]:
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


def _line(report: Report, error: Problem | None = None) -> str:
    is_last = error or report.stage in ("asking", "done")
    fields = {**vars(report), "problems": report.problems if is_last else [], "error": error}
    return ImportReport.model_validate(fields).model_dump_json() + "\n"
