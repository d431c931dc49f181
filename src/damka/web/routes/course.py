"""The course: its steps, the answers to their exercises, and a profile's progress."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Path
from pydantic import Field

from damka.learn.course import step_files
from damka.learn.course.lessons import Lesson
from damka.learn.course.steps import MOST_EXERCISES, Aim, Chapter, Exercise, Step
from damka.store import course as progress
from damka.store.database import Database
from damka.web.deps import CurrentProfile, Db, Engines
from damka.web.errors import ApiError
from damka.web.schemas import MoveText, PositionView, Schema, Text, Variant, position_view
from damka.web.solving import AnswerView, Attempt, ClueView, with_engine

router = APIRouter(prefix="/course", tags=["course"])

Number = Annotated[int, Path(ge=1, le=MOST_EXERCISES, description="Of the exercise, from 1.")]


class StepSummary(Schema):
    id: str
    chapter: Chapter
    title: Text
    solved: list[bool] = Field(description="For each exercise.")


class CourseView(Schema):
    variant: Variant
    steps: list[StepSummary]
    next: str | None = Field(description="The first unfinished step.")
    faults: list[str] = Field(description="What is wrong with each file that was left out.")


class ExerciseView(Schema):
    aim: Aim
    task: Text
    position: PositionView
    squares: list[str] = Field(description="To be named in this order, if that is the aim.")
    numbers: bool = Field(description="Whether the board shows the names of those squares.")
    hint: Text
    done: Text | None = Field(description="Said once the squares are named.")


class StepView(StepSummary):
    number: int
    text: Text
    exercises: list[ExerciseView]
    following: StepSummary | None


class NamedSquares(Schema):
    squares: list[MoveText] = Field(max_length=200)


def _step(variant: Variant, step_id: str) -> Step:
    return _among(step_files.course(variant).steps, step_id)


CurrentStep = Annotated[Step, Depends(_step)]


@router.get("")
def list_courses(profile: CurrentProfile, db: Db) -> list[CourseView]:
    """The course of each rule set that has one, with this profile's progress."""
    return [_course_view(variant, db, profile.id) for variant in step_files.variants()]


@router.delete("/{variant}/progress", status_code=204)
def reset_course(variant: Variant, profile: CurrentProfile, db: Db) -> None:
    with db.write() as connection:
        progress.forget(connection, profile.id, variant)


@router.get("/{variant}/steps/{step_id}")
def get_step(variant: Variant, step_id: str, profile: CurrentProfile, db: Db) -> StepView:
    steps = step_files.course(variant).steps
    step = _among(steps, step_id)
    number = steps.index(step) + 1
    with db.read() as connection:
        solved = progress.solved(connection, profile.id, variant)
    return StepView(
        **dict(_summary(step, solved)),
        number=number,
        text=Text(**step.text),
        exercises=[_exercise_view(variant, exercise) for exercise in step.exercises],
        following=_summary(steps[number], solved) if number < len(steps) else None,
    )


@router.post("/{variant}/steps/{step_id}/{number}/answer")
def answer_exercise(
    step: CurrentStep,
    number: Number,
    attempt: Attempt,
    profile: CurrentProfile,
    db: Db,
    engines: Engines,
) -> AnswerView:
    """Judge the last move. The one that solves the exercise is stored as progress."""
    lesson = _lesson(step, number)
    question = partial(lesson.answer, attempt.moves)
    if lesson.needs_engine(attempt.moves):
        answer = with_engine(question, step.variant, engines, profile.id)
    else:
        answer = question()
    if answer.result == "solved":
        _record(db, profile.id, step, lesson.exercise)
    return AnswerView.of(lesson.problem.board(attempt.moves), answer)


@router.post("/{variant}/steps/{step_id}/{number}/hint")
def hint_at_exercise(
    step: CurrentStep, number: Number, attempt: Attempt, profile: CurrentProfile, engines: Engines
) -> ClueView:
    lesson = _lesson(step, number)
    question = partial(lesson.hint, attempt.moves)
    if lesson.needs_engine(attempt.moves):
        hint = with_engine(question, step.variant, engines, profile.id)
    else:
        hint = question()
    return ClueView.of(lesson.problem.board(attempt.moves), hint)


@router.put("/{variant}/steps/{step_id}/{number}/squares", status_code=204)
def name_squares(
    step: CurrentStep, number: Number, named: NamedSquares, profile: CurrentProfile, db: Db
) -> None:
    """Finish an exercise whose aim is to name squares."""
    exercise = _exercise(step, number)
    if exercise.aim != "squares" or named.squares != exercise.squares.split():
        raise ApiError(409, "wrong_squares", "The exercise does not ask for these squares.")
    _record(db, profile.id, step, exercise)


def _among(steps: list[Step], step_id: str) -> Step:
    for step in steps:
        if step.id == step_id:
            return step
    raise ApiError(404, "not_found", "There is no such step.")


def _exercise(step: Step, number: int) -> Exercise:
    if number > len(step.exercises):
        raise ApiError(404, "not_found", "There is no such exercise.")
    return step.exercises[number - 1]


def _lesson(step: Step, number: int) -> Lesson:
    exercise = _exercise(step, number)
    if exercise.aim == "squares":
        raise ApiError(404, "not_found", "This exercise has squares to name, and no moves.")
    return Lesson(step.variant, exercise)


def _record(db: Database, profile_id: int, step: Step, exercise: Exercise) -> None:
    with db.write() as connection:
        progress.record(connection, profile_id, step.variant, step.id, exercise.key)


def _course_view(variant: str, db: Database, profile_id: int) -> CourseView:
    course = step_files.course(variant)
    with db.read() as connection:
        solved = progress.solved(connection, profile_id, variant)
    steps = [_summary(step, solved) for step in course.steps]
    unfinished = next((step.id for step in steps if not all(step.solved)), None)
    faults = [str(fault) for fault in course.faults]
    return CourseView(variant=variant, steps=steps, next=unfinished, faults=faults)


def _summary(step: Step, solved: set[tuple[str, str]]) -> StepSummary:
    title = Text(**step.title)
    return StepSummary(id=step.id, chapter=step.chapter, title=title, solved=step.solved(solved))


def _exercise_view(variant: str, exercise: Exercise) -> ExerciseView:
    names_squares = exercise.aim == "squares"
    return ExerciseView(
        aim=exercise.aim,
        task=Text(**exercise.task),
        position=position_view(exercise.problem(variant).board()),
        squares=exercise.squares.split() if names_squares else [],
        numbers=exercise.numbers,
        hint=Text(**exercise.hint),
        done=Text(**exercise.done) if names_squares else None,
    )
