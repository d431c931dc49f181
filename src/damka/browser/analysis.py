"""Analysis in slices, between which the worker hears from the page."""

import asyncio
import json
from collections.abc import Callable, Iterator
from dataclasses import replace

from damka.api.analysis import Question
from damka.app import analysis
from damka.app.analysis import Answer
from damka.app.context import Task
from damka.app.views import Problem
from damka.engine.interface import Searcher
from damka.rules import RulesError

from . import values

_SLICE_SECONDS = 0.15


async def answer_each(
    questions: asyncio.Queue[str],
    engine: Searcher,
    shown: asyncio.Event,
    send: Callable[[str], None],
) -> None:
    """Answer each `Question` as its search deepens, until the next one comes."""
    while True:
        text, question = await questions.get(), None
        try:
            question = values.read(Question, json.loads(text), "")
            slices = _answers(question, engine) if question.lines else iter(())
            while await _is_wanted(questions, shown) and (answer := next(slices, None)):
                send(values.write(answer))
        except RulesError as error:
            problem = Problem(code=error.code, message=str(error), details=error.details)
            send(values.write(Answer(id=question and question.id, state="failed", error=problem)))


async def _is_wanted(questions: asyncio.Queue[str], shown: asyncio.Event) -> bool:
    """Lets the page's messages in, and rests while the tab is hidden."""
    await asyncio.sleep(0.001)
    await shown.wait()
    return questions.empty()


def _answers(question: Question, engine: Searcher) -> Iterator[Answer]:
    """The deepest answer after each slice, and then once more as done.

    A slice starts from the first depth, and the transposition table soon brings it to the last.
    """
    board, best = question.board(), Answer(id=question.id, state="preparing")
    nodes, seconds = 0, 0.0
    while question.seconds is None or seconds < question.seconds:
        found: list[Answer] = []
        analysis.analyse(
            question.id, board, question.lines, _SLICE_SECONDS, Task(engine), found.append
        )
        last = found[-1]
        nodes, seconds = nodes + last.nodes, seconds + last.seconds
        if last.depth >= best.depth:
            best = last
        yield (best := replace(best, nodes=nodes, seconds=seconds))
        if last.seconds < _SLICE_SECONDS / 2:  # It ended by itself: the result is proven.
            break
    yield replace(best, state="done")
