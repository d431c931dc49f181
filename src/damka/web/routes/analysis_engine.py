"""The engine's advice on the analysis board."""

import asyncio
from contextlib import suppress
from typing import Literal

from anyio import CancelScope, create_task_group, to_thread
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.exceptions import RequestValidationError
from pydantic import Field, ValidationError

from damka.analysis import advice
from damka.coach.chances import winning_chances
from damka.engine import Analysis
from damka.engine.endgames import Ending, probe
from damka.play.engines import EngineQueue, Priority, Task
from damka.rules import Board
from damka.web.deps import CurrentProfile, Engines
from damka.web.errors import Problem, api_error
from damka.web.schemas import MoveView, PositionQuery, Text, View, line_view

router = APIRouter(prefix="/analysis", tags=["analysis"])

LONGEST_SECONDS = 120
MOST_LINES = 5
_SHOWN_HALF_MOVES = 16
_UPDATE_SECONDS = 0.1


class Question(PositionQuery):
    id: int = Field(0, ge=0, lt=2**53)
    lines: int = Field(3, ge=0, le=MOST_LINES, description="With 0, only stop the last search.")
    seconds: float = Field(10, ge=0.01, le=LONGEST_SECONDS)


class LineView(View):
    score: int
    chances: float
    moves: list[MoveView]


class TablesView(View):
    ending: Ending
    moves: dict[str, Ending | None]


class Answer(View):
    """Scores, chances and endings are for the side to move."""

    id: int | None
    state: Literal["preparing", "searching", "done", "failed"]
    depth: int = 0
    nodes: int = 0
    seconds: float = 0
    lines: list[LineView] = Field(default=[])
    tables: TablesView | None = None
    error: Problem | None = None


class PassedTurn(View):
    text: Text | None = Field(description="What the line gains, or null if it gains nothing.")
    line: list[MoveView] = Field(description="The other side moves first. Empty if it cannot.")


@router.post("/threat")
async def find_threat(
    query: PositionQuery, profile: CurrentProfile, engines: Engines
) -> PassedTurn:
    """What the other side would play if it were its move."""
    board = await to_thread.run_sync(query.board)
    found = await engines.run(
        lambda task: advice.threat(board, task.engine, task.stop),
        variant=board.variant,
        priority=Priority.ANSWER,
        owner=profile.id,
    )
    if found is None:
        return PassedTurn(text=None, line=[])
    text = Text(**found.text) if found.text else None
    return PassedTurn(text=text, line=line_view(found.board, found.line))


@router.websocket("/live")
async def analyse_live(socket: WebSocket, profile: CurrentProfile, engines: Engines) -> None:
    """Answers each `Question` as its search deepens. The next question, or closing, stops it."""
    await socket.accept()

    async def answer(text: str | bytes, scope: CancelScope) -> None:
        with scope, suppress(WebSocketDisconnect):
            await _answer(socket, text, engines, profile.id)

    async with create_task_group() as tasks:
        search = CancelScope()
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            search.cancel()
            search = CancelScope()
            tasks.start_soon(answer, message.get("text") or message.get("bytes") or "", search)
            # A client that asks without pause gets no more than its share.
            await asyncio.sleep(_UPDATE_SECONDS / 2)
        search.cancel()


async def _answer(socket: WebSocket, text: str | bytes, engines: EngineQueue, owner: int) -> None:
    question = None
    try:
        question = _question(text)
        if question.lines:
            await _search(socket, question, engines, owner)
    except Exception as error:
        if not (known := api_error(error)):
            raise
        asked = question.id if question else None
        await _send(socket, Answer(id=asked, state="failed", error=known.problem))


async def _search(socket: WebSocket, question: Question, engines: EngineQueue, owner: int) -> None:
    board = advice.live_board(await to_thread.run_sync(question.board))
    last = Answer(id=question.id, state="preparing")

    def work(task: Task) -> None:
        tables = _tables_view(board)

        def report(found: Analysis) -> None:
            task.emit((found, tables))

        time, lines = task.seconds(question.seconds), question.lines
        report(task.engine.analyse(board, time=time, lines=lines, stop=task.stop, on_depth=report))

    async with engines.stream(
        work, variant=board.variant, priority=Priority.ANALYSIS, owner=owner
    ) as updates:
        if engines.kernels.status(board.variant) != "ready":
            await _send(socket, last)
        async for found, tables in updates:
            last = await to_thread.run_sync(_progress, question.id, board, found, tables)
            await _send(socket, last)
            await asyncio.sleep(_UPDATE_SECONDS)
    await _send(socket, last.model_copy(update={"state": "done"}))


def _question(text: str | bytes) -> Question:
    try:
        return Question.model_validate_json(text)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None


async def _send(socket: WebSocket, answer: Answer) -> None:
    await socket.send_text(answer.model_dump_json())


def _tables_view(board: Board) -> TablesView | None:
    if (ending := probe(board)) is None:
        return None
    moves = {str(move): after for move, after in advice.move_endings(board).items()}
    return TablesView(ending=ending, moves=moves)


def _progress(asked: int, board: Board, found: Analysis, tables: TablesView | None) -> Answer:
    lines = [
        LineView(
            score=line.score,
            chances=winning_chances(board.rules, line.score),
            moves=line_view(board, line.moves[:_SHOWN_HALF_MOVES]),
        )
        for line in found.lines
    ]
    return Answer(
        id=asked,
        state="searching",
        depth=found.depth,
        nodes=found.nodes,
        seconds=found.seconds,
        lines=lines,
        tables=tables,
    )
