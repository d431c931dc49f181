"""How a coach's own lessons and their exercises are shown."""

from collections.abc import Container

from damka.coach.texts import Text
from damka.learn.own_exercises import OwnAim, OwnExercise
from damka.store.lessons import Lesson, Listed

from .views import (
    MoveView,
    PositionView,
    SetupView,
    Variant,
    View,
    line_view,
    position_view,
    start_view,
)


class LessonPicture(SetupView):
    variant: Variant


class LessonSummary(View):
    id: int
    title: str
    exercises: int
    picture: LessonPicture | None
    """The position of its first exercise."""


class AuthorsView(View):
    """What only the author of an exercise is shown. Words that were left out are empty."""

    solution: list[MoveView]
    exact: bool
    """Only the solution counts, and no other way to the aim."""
    mistakes: list[MoveView]
    """First moves that never count."""
    task: str
    hint: str
    done: str


class OwnExerciseView(View):
    id: int
    aim: OwnAim
    task: Text
    position: PositionView
    solved: bool
    """As homework. Nothing is kept of other tries."""
    authors: AuthorsView | None


class LessonView(View):
    id: int
    title: str
    text: str
    own: bool
    """Whether you made it, and so may change it."""
    exercises: list[OwnExerciseView]


def lesson_summary(listed: Listed) -> LessonSummary:
    lesson, picture = listed.lesson, None
    if first := listed.first:
        picture = LessonPicture(**vars(start_view(first.variant, first.fen)), variant=first.variant)
    return LessonSummary(id=lesson.id, title=lesson.title, exercises=listed.count, picture=picture)


def lesson_view(
    lesson: Lesson, exercises: dict[int, OwnExercise], solved: Container[str] = (), *, own: bool
) -> LessonView:
    views = [
        _exercise_view(key, exercise, own=own, solved=str(key) in solved)
        for key, exercise in exercises.items()
    ]
    return LessonView(id=lesson.id, title=lesson.title, text=lesson.text, own=own, exercises=views)


def _exercise_view(
    exercise_id: int, exercise: OwnExercise, *, own: bool, solved: bool
) -> OwnExerciseView:
    board = exercise.problem.board()
    authors = AuthorsView(
        solution=line_view(board, exercise.problem.line()),
        exact=exercise.exact,
        mistakes=[line_view(board, [board.parse(move)])[0] for move in exercise.mistakes],
        task=exercise.task,
        hint=exercise.hint,
        done=exercise.done,
    )
    return OwnExerciseView(
        id=exercise_id,
        aim=exercise.aim,
        task=exercise.task_text,
        position=position_view(board),
        solved=solved,
        authors=authors if own else None,
    )
