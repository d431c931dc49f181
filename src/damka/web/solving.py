"""What the course and the puzzles share: a move is sent, and answered or hinted at."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pydantic import Field

from damka.coach.advice import Hint
from damka.learn import solving
from damka.learn.solving import Answer, Problem, Result
from damka.play.engines import EngineQueue, Priority
from damka.rules import Board
from damka.web.schemas import (
    MoveText,
    MoveView,
    PositionView,
    Schema,
    Text,
    line_view,
    position_view,
)

T = TypeVar("T")

LONGEST_ATTEMPT = 400


class Attempt(Schema):
    moves: list[MoveText] = Field(
        default=[], max_length=LONGEST_ATTEMPT, description="All that both sides have played."
    )


class AnswerView(Schema):
    result: Result = Field(description="`aside` wins too, but is not what is asked: no failure.")
    line: list[MoveView] = Field(description="The reply, the end of the line, or the refutation.")
    position: PositionView = Field(description="Where the solver moves next.")
    text: Text | None

    @classmethod
    def of(cls, board: Board, answer: Answer) -> "AnswerView":
        """`board` stands after the move that is answered."""
        next_up = board.copy()
        if answer.result in ("wrong", "aside"):
            next_up.pop()
        else:
            for move in answer.line:
                next_up.push(move)
        return cls(
            result=answer.result,
            line=line_view(board, answer.line),
            position=position_view(next_up),
            text=Text(**answer.text) if answer.text else None,
        )


class ClueView(Schema):
    steps: list[Text] = Field(description="The idea, the piece, the move.")
    move: MoveView
    line: list[MoveView] = Field(description="The rest of a right line.")

    @classmethod
    def of(cls, board: Board, hint: Hint) -> "ClueView":
        line = line_view(board, hint.line)
        return cls(steps=[Text(**step) for step in hint.steps], move=line[0], line=line)


def answer_view(
    problem: Problem, moves: Sequence[str], engines: EngineQueue, owner: int
) -> AnswerView:
    answer = _ask(solving.answer, problem, moves, engines, owner)
    return AnswerView.of(problem.board(moves), answer)


def clue_view(problem: Problem, moves: Sequence[str], engines: EngineQueue, owner: int) -> ClueView:
    return ClueView.of(problem.board(moves), _ask(solving.hint, problem, moves, engines, owner))


def with_engine(question: Callable[..., T], variant: str, engines: EngineQueue, owner: int) -> T:
    """Wait for `question(engine=, stop=)`, which is asked on an engine's thread."""
    job = engines.submit(
        lambda task: question(engine=task.engine, stop=task.stop),
        variant=variant,
        priority=Priority.ANSWER,
        owner=owner,
    )
    return job.result()


def _ask(
    question: Callable[..., T],
    problem: Problem,
    moves: Sequence[str],
    engines: EngineQueue,
    owner: int,
) -> T:
    if problem.follows(moves):
        return question(problem, moves)
    return with_engine(partial(question, problem, moves), problem.variant, engines, owner)
