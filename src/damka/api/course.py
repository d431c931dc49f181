"""The course."""

from typing import Annotated

from damka.app import course
from damka.app.context import App
from damka.app.course_views import CourseView, QuizView, StepView
from damka.app.solving import AnswerView, ClueView
from damka.app.views import Variant
from damka.learn.course.quizzes import QuizName
from damka.learn.course.steps import MOST_EXERCISES
from damka.store.profiles import Profile

from .requests import Attempt, MoveText
from .routing import Router
from .schema import Limits, Schema, field

router = Router("course", "/course")

Number = Annotated[int, Limits(ge=1, le=MOST_EXERCISES, description="Of the exercise, from 1.")]
InQuiz = Annotated[QuizName | None, Limits(description="The quiz in which it is asked, if any.")]


class NamedSquares(Schema):
    squares: list[MoveText] = field(max_length=200)


@router.get("")
def list_courses(app: App, profile: Profile) -> list[CourseView]:
    """The course of each rule set that has one, with this profile's progress."""
    return course.courses(app, profile)


@router.delete("/{variant}/progress", status=204)
def reset_course(variant: Variant, app: App, profile: Profile) -> None:
    course.reset(app, profile, variant)


@router.get("/{variant}/steps/{step_id}")
def get_step(variant: Variant, step_id: str, app: App, profile: Profile) -> StepView:
    return course.step_view(app, profile, variant, step_id)


@router.post("/{variant}/steps/{step_id}/{number}/answer")
def answer_exercise(
    variant: Variant,
    step_id: str,
    number: Number,
    attempt: Attempt,
    app: App,
    profile: Profile,
    quiz: InQuiz = None,
) -> AnswerView:
    """Judge the last move. The one that solves the exercise is stored as progress."""
    step = course.find_step(variant, step_id)
    return course.answer(app, profile, step, number, attempt.moves, quiz)


@router.post("/{variant}/steps/{step_id}/{number}/hint")
def hint_at_exercise(
    variant: Variant,
    step_id: str,
    number: Number,
    attempt: Attempt,
    app: App,
    profile: Profile,
    quiz: InQuiz = None,
) -> ClueView:
    step = course.find_step(variant, step_id)
    return course.hint(app, profile, step, number, attempt.moves, quiz)


@router.put("/{variant}/steps/{step_id}/{number}/squares", status=204)
def name_squares(
    variant: Variant, step_id: str, number: Number, named: NamedSquares, app: App, profile: Profile
) -> None:
    """Finish an exercise whose aim is to name squares."""
    step = course.find_step(variant, step_id)
    course.name_squares(app, profile, step, number, named.squares)


@router.get("/{variant}/quizzes/{quiz}")
def get_quiz(variant: Variant, quiz: QuizName, app: App, profile: Profile) -> QuizView:
    """The latest test of a chapter, placement test or revision. Empty until one is started."""
    return course.quiz_view(app, profile, variant, quiz)


@router.post("/{variant}/quizzes/{quiz}")
def start_quiz(variant: Variant, quiz: QuizName, app: App, profile: Profile) -> QuizView:
    """Start it anew, unless one is under way."""
    return course.start_quiz(app, profile, variant, quiz)
