"""The engine's advice on the analysis board."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from anyio import CancelScope, create_task_group, to_thread
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter, ValidationError

from damka.api.analysis import LONGEST_SECONDS, Question
from damka.app import analysis
from damka.app.analysis import Answer
from damka.app.context import Priority, Task
from damka.engine.engine import Engine

from ..dependencies import CurrentProfile, CurrentSite
from ..engine_queue import EngineQueue
from ..errors import ApiError, api_error
from ..mounting import checked
from ..pulse import messages
from ..site import Site

router = APIRouter(prefix="/analysis", tags=["analysis"])

_LONG_HASH_MB = 256
_QUESTION: TypeAdapter[Question] = TypeAdapter(checked(Question))
_ANSWER = TypeAdapter(Answer)
_UPDATE_SECONDS = 0.1


@router.websocket("/live")
async def analyse_live(socket: WebSocket, profile: CurrentProfile, site: CurrentSite) -> None:
    """Answers each `Question` as its search deepens. The next question, or closing, stops it."""
    await socket.accept()

    async def answer(text: str | bytes, scope: CancelScope) -> None:
        with scope, suppress(WebSocketDisconnect):
            await _answer(socket, text, site, profile.id)

    async with create_task_group() as tasks:
        search = CancelScope()
        async for message in messages(socket):
            search.cancel()
            search = CancelScope()
            tasks.start_soon(answer, message, search)
            # A client that asks without pause gets no more than its share.
            await asyncio.sleep(_UPDATE_SECONDS / 2)
        search.cancel()


async def _answer(socket: WebSocket, text: str | bytes, site: Site, owner: int) -> None:
    question = None
    try:
        question = _question(text)
        if question.is_heavy and site.settings.public:
            limits = f"{LONGEST_SECONDS} seconds and one thread"
            raise ApiError(422, "invalid_request", f"On a public server a search has {limits}.")
        if question.lines:
            await _search(socket, question, site.engines, owner)
    except Exception as error:
        if not (known := api_error(error)):
            raise
        asked = question.id if question else None
        await _send(socket, Answer(id=asked, state="failed", error=known.problem))


async def _search(socket: WebSocket, question: Question, engines: EngineQueue, owner: int) -> None:
    board = await to_thread.run_sync(question.board)
    last = Answer(id=question.id, state="preparing")

    def work(task: Task, report: Callable[[Answer], None]) -> None:
        if question.is_heavy:
            task = replace(task, engine=Engine(question.threads, hash_mb=_LONG_HASH_MB))
        analysis.analyse(question.id, board, question.lines, question.seconds, task, report)

    async with engines.stream(work, board.variant, Priority.ANALYSIS, owner) as updates:
        if engines.kernels.status(board.variant) != "ready":
            await _send(socket, last)
        async for last in updates:
            await _send(socket, last)
            await asyncio.sleep(_UPDATE_SECONDS)
    await _send(socket, replace(last, state="done"))


def _question(text: str | bytes) -> Question:
    try:
        return _QUESTION.validate_json(text)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


async def _send(socket: WebSocket, answer: Answer) -> None:
    await socket.send_text(_ANSWER.dump_json(answer).decode())
