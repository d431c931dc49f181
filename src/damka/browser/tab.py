"""One tab's stand-in for the server. The page opens a channel to it for each request."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

from damka import api
from damka.api.refusals import OUR_FAULT, Refusal, refusal_of
from damka.api.routing import Download, Router
from damka.app import expiry
from damka.app.context import App

from . import routes, values
from .engines import TabEngine
from .games import Games
from .requests import Call, RefusedError, Request, find_call
from .storage import FULL, Mirror, Storage

MOST_GAMES = 10_000
"""In one profile's library."""
_JSON = "application/json"
_TIDY_AFTER_SECONDS = 20

log = logging.getLogger(__name__)


class Page(Protocol):
    """The other end of the channels. An answer is a `head`, its `data` and an `end`. A live
    connection has only `data`, unless it is refused."""

    def head(self, channel: int, status: int, media_type: str, file_name: str) -> None: ...
    def data(self, channel: int, content: str | bytes) -> None: ...
    def end(self, channel: int) -> None: ...


class Tab:
    """Make it on a running event loop."""

    def __init__(self, file: Path, mirror: Mirror, page: Page) -> None:
        self._page, self._storage = page, Storage(file, mirror)
        self._shown, self._engines = asyncio.Event(), TabEngine()
        self._games = Games(self._storage, self._shown)
        self.app = self._games.app = App(
            self._storage.db, self._engines, self._games.announce, most_games=MOST_GAMES
        )
        self._questions: dict[int, asyncio.Queue[str]] = {}
        self._open: set[int] = set()
        self._streams: dict[int, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._shown.set()
        self._spawn(self._games.work())
        self._spawn(self._tidy())

    def open(self, channel: int, request: Request) -> None:
        self._open.add(channel)
        self._questions[channel] = asyncio.Queue()
        self._spawn(self._serve(channel, request))

    def tell(self, channel: int, message: str) -> None:
        if channel in self._open:
            self._questions[channel].put_nowait(message)

    def close(self, channel: int) -> None:
        """A request that has not begun is dropped. One that has is finished, and stored."""
        self._open.discard(channel)
        if stream := self._streams.get(channel):
            stream.cancel()

    def show(self, is_shown: bool) -> None:
        (self._shown.set if is_shown else self._shown.clear)()
        self.refresh()

    def refresh(self) -> None:
        """Another tab has stored something."""
        self._games.wake_watchers()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    async def _tidy(self) -> None:
        await asyncio.sleep(_TIDY_AFTER_SECONDS)
        try:
            await self._storage.run(self._games.take_up_due)
            await self._storage.run(partial(expiry.tidy_games, self.app))
        except RefusedError:
            pass  # The next visit tries again.

    async def _serve(self, channel: int, request: Request) -> None:
        try:
            call = find_call(request, all_routers())
            if call.route.can_wait:
                await self._shown.wait()
            answer = await self._storage.run(partial(self._answer, channel, call))
            await self._send(channel, call, answer)
        except Exception as error:
            status, problem = _refusal(error)
            self._page.head(channel, status, _JSON, "")
            self._page.data(channel, values.write(problem))
        finally:
            self._open.discard(channel)
            del self._questions[channel]
            self._page.end(channel)

    def _answer(self, channel: int, call: Call) -> Any:
        if channel not in self._open:
            return None
        answer = call(self.app)
        if isinstance(answer, Download) and not isinstance(answer.content, str | bytes):
            # Its parts are read from the database as they are asked for.
            return replace(answer, content=list(answer.content))  # type: ignore[arg-type]
        return answer

    async def _send(self, channel: int, call: Call, answer: Any) -> None:
        head, data = partial(self._page.head, channel), partial(self._page.data, channel)
        if isinstance(answer, Download):
            head(200, call.route.media_type or "", answer.name)
            whole = isinstance(answer.content, str | bytes)
            for part in [answer.content] if whole else answer.content:
                data(part)  # type: ignore[arg-type]
        elif isinstance(answer, Iterator):
            await self._send_steps(channel, answer)
        elif isinstance(answer, routes.WatchedGame):
            await self._stream(channel, _tell_all(self._games.watch(**vars(answer)), data))
        elif isinstance(answer, routes.AnalysisLine):
            await self._stream(channel, self._analyse(self._questions[channel], data))
        else:
            text = values.write(answer)
            head(call.route.status, _JSON, "")
            if call.route.status != 204:
                data(text)

    async def _send_steps(self, channel: int, steps: Iterator[Any]) -> None:
        """An import's reports, a line each. Closing the channel stops it between two steps."""
        step = partial(self._storage.run, partial(next, steps, None), repeatable=False)
        report = await step()
        self._page.head(channel, 200, "application/x-ndjson", "")
        while report and channel in self._open:
            self._page.data(channel, f"{values.write(report)}\n")
            try:
                report = await step()
            except Exception as error:
                last = report.as_told(_refusal(error).problem)
                self._page.data(channel, f"{values.write(last)}\n")
                return

    async def _stream(self, channel: int, work: Coroutine[Any, Any, None]) -> None:
        self._streams[channel] = task = self._spawn(work)
        if channel not in self._open:
            task.cancel()
        await asyncio.wait([task])
        del self._streams[channel]
        if not task.cancelled():
            task.result()

    async def _analyse(self, questions: asyncio.Queue[str], data: Callable[[str], None]) -> None:
        from .analysis import answer_each

        await answer_each(questions, self._engines.engine, self._shown, data)


async def _tell_all(views: AsyncIterator[Any], data: Callable[[str], None]) -> None:
    async for view in views:
        data(values.write(view))


def all_routers() -> Iterator[Router]:
    yield routes.router
    yield from api.routers()
    yield import_module(f"{__package__}.importing").router


def _refusal(error: Exception) -> Refusal:
    if isinstance(error, RefusedError):
        return error.refusal
    if refused := refusal_of(error):
        return FULL if refused.problem.code == "disk_full" else refused
    log.error("A request failed.", exc_info=error)
    return OUR_FAULT
