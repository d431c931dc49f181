"""What the course and the puzzles share: a move is sent, and answered or hinted at."""

from collections.abc import Callable
from typing import TypeVar

from damka.coach.advice import Hint
from damka.coach.searches import Searches
from damka.coach.texts import Text
from damka.learn.solving import Answer, Result
from damka.rules import Board
from damka.store.profiles import Profile

from .context import App, Priority, Task
from .views import MoveView, PositionView, View, line_view, position_view

T = TypeVar("T")


class AnswerView(View):
    result: Result
    """`aside` wins too, but is not what is asked: no failure."""
    line: list[MoveView]
    """The reply, the end of the line, or the refutation."""
    position: PositionView
    """Where the solver moves next."""
    text: Text | None
    slow: bool
    """A right move that only keeps the aim within reach: there was a quicker one."""


class ClueView(View):
    steps: list[Text]
    """The idea, the piece, the move."""
    move: MoveView
    line: list[MoveView]
    """The rest of a right line."""


def search_in_full(
    app: App, profile: Profile, variant: str, question: Callable[[Searches], T]
) -> T:
    """Like `App.search`, but never shortened under load: right and wrong must not depend on it."""

    def work(task: Task) -> T:
        return question(Searches(task.engine, stop=task.stop))

    return app.engines.run(work, variant, Priority.ANSWER, profile.id)


def answer_view(board: Board, answer: Answer) -> AnswerView:
    """`board` stands after the move that is answered."""
    next_up = board.copy()
    if answer.result in ("wrong", "aside"):
        next_up.pop()
    else:
        for move in answer.line:
            next_up.push(move)
    line, position = line_view(board, answer.line), position_view(next_up)
    return AnswerView(
        result=answer.result, line=line, position=position, text=answer.text, slow=answer.slow
    )


def clue_view(board: Board, hint: Hint) -> ClueView:
    line = line_view(board, hint.line)
    return ClueView(steps=list(hint.steps), move=line[0], line=line)
