"""Routes that take a large file, and answer with their progress, a line of JSON at a time."""

import asyncio
from collections.abc import AsyncIterator, Callable, Generator, Iterator
from contextlib import ExitStack, closing
from functools import cache
from tempfile import TemporaryFile
from typing import IO, Annotated, Any, Protocol

from fastapi import Depends, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from pydantic import TypeAdapter

from damka.app.views import Problem

from .body_limit import body_limit
from .dependencies import CurrentApp, CurrentProfile
from .errors import ApiError, api_error
from .mounting import RAW_BODY
from .pulse import PULSE_HEADER

STALL_SECONDS = 60
WATCHED_STALL_SECONDS = 4
"""For a client that watches its connection, and so has given up by then and is trying again."""
MAX_AT_ONCE = 4
"""In one process. Each may have a process of its own and up to a gigabyte of temporary files."""

_running: set[tuple[int, int]] = set()
"""The uploads that this process is working on, by app and profile."""


class Report(Protocol):
    def as_told(self, error: Problem | None = None) -> object: ...


class JsonLines(StreamingResponse):
    media_type = "application/x-ndjson"


def declared(report: type, most_bytes: int) -> dict[str, Any]:
    """The `for_fastapi` of such a route."""
    return {
        "response_class": JsonLines,
        "responses": {200: {"model": report, "description": "One report on each line."}},
        "openapi_extra": {"requestBody": RAW_BODY, **body_limit(most_bytes)},
    }


async def _turn(profile: CurrentProfile, app: CurrentApp) -> AsyncIterator[ExitStack]:
    turn = (id(app), profile.id)
    if turn in _running or len(_running) >= MAX_AT_ONCE:
        raise ApiError(429, "import_running", "Another import is running.", retry_after=1)
    _running.add(turn)
    try:
        with ExitStack() as cleanup:
            yield cleanup
    finally:
        _running.discard(turn)


Turn = Annotated[ExitStack, Depends(_turn)]
"""A turn to upload, and a place for what must be cleared away when the answer has ended."""


async def work_on_body(
    request: Request, turn: ExitStack, work: Callable[[IO[bytes]], Generator[Report, None, None]]
) -> JsonLines:
    """Closing the connection stops the work between two of its steps."""
    # A file with no name goes with the process, however that ends.
    file = turn.enter_context(TemporaryFile())  # noqa: SIM115
    await _receive(request, file)
    reports = turn.enter_context(closing(work(file)))
    # A file of quite another kind fails at the first step, while a status can still say so.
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
    return _writer(type(report)).dump_json(report.as_told(error)).decode() + "\n"


_writer: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)
