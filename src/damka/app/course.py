"""The course: its steps and quizzes, the answers to their exercises, and a profile's progress."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import TypeVar

from sqlalchemy import Connection

from damka.errors import ConflictError, NotFoundError
from damka.learn.course import quizzes, step_files
from damka.learn.course.lessons import Lesson
from damka.learn.course.quizzes import QuizName
from damka.learn.course.record import Question, Record, Solved
from damka.learn.course.steps import CHAPTERS, Exercise, Outline, Step
from damka.store import course as progress
from damka.store.profiles import Profile
from damka.store.puzzles import lock_player

from . import homework_log
from .context import App
from .course_views import (
    ChapterView,
    CourseView,
    QuestionView,
    QuizView,
    StepView,
    exercise_view,
    scene_views,
    score_view,
    step_summary,
)
from .solving import AnswerView, ClueView, answer_view, clue_view, search_in_full

T = TypeVar("T")


def courses(app: App, profile: Profile) -> list[CourseView]:
    return [_course_view(app, profile, variant) for variant in step_files.variants()]


def reset(app: App, profile: Profile, variant: str) -> None:
    with app.db.write() as connection:
        progress.forget(connection, profile.id, variant)


def step_view(app: App, profile: Profile, variant: str, step_id: str) -> StepView:
    steps, earned = step_files.outline(variant).steps, _earned(app, profile, variant)
    listed = _among(steps, step_id)
    step, number = step_files.read_step(variant, listed), steps.index(listed) + 1
    chapter = [each for each in steps if each.chapter == step.chapter]
    return StepView(
        **vars(step_summary(variant, step, *earned)),
        number=number,
        text=step.text,
        example=scene_views(variant, step.example) if step.example else [],
        exercises=[exercise_view(variant, exercise) for exercise in step.exercises],
        following=step_summary(variant, steps[number], *earned) if steps[number:] else None,
        ends_chapter=chapter[-1] is listed and any(each.revisable for each in chapter),
    )


def find_step(variant: str, step_id: str) -> Step:
    return step_files.read_step(variant, _among(step_files.outline(variant).steps, step_id))


def answer(
    app: App,
    profile: Profile,
    step: Step,
    number: int,
    moves: Sequence[str],
    quiz: QuizName | None = None,
) -> AnswerView:
    lesson = _lesson(step, number)
    found = _ask(app, profile, lesson, lesson.answer, moves)
    if found.result in ("solved", "wrong"):
        _note(app, profile, step, lesson.exercise, quiz, solved=found.result == "solved")
    item = homework_log.in_step(step, lesson.exercise)
    homework_log.note_answer(app, profile, item, lesson.problem, moves, found)
    return answer_view(lesson.problem.board(moves), found)


def hint(
    app: App,
    profile: Profile,
    step: Step,
    number: int,
    moves: Sequence[str],
    quiz: QuizName | None = None,
) -> ClueView:
    lesson = _lesson(step, number)
    found = _ask(app, profile, lesson, lesson.hint, moves)
    _note(app, profile, step, lesson.exercise, quiz, solved=False)
    homework_log.note_hint(app, profile, homework_log.in_step(step, lesson.exercise))
    return clue_view(lesson.problem.board(moves), found)


def name_squares(app: App, profile: Profile, step: Step, number: int, squares: list[str]) -> None:
    exercise = _exercise(step, number)
    if exercise.aim != "squares" or squares != exercise.squares.split():
        raise ConflictError("The exercise does not ask for these squares.", "wrong_squares")
    _note(app, profile, step, exercise, None, solved=True)
    homework_log.note_squares(app, profile, homework_log.in_step(step, exercise))


def quiz_view(app: App, profile: Profile, variant: str, name: QuizName) -> QuizView:
    steps, (record, solved) = step_files.outline(variant).steps, _earned(app, profile, variant)
    questions = record.quizzes.get(name, [])
    views = _question_views(variant, steps, questions)
    is_over = bool(views) and all(view.right is not None for view in views)
    following = _next_step(steps, record, solved)
    return QuizView(
        name=name,
        questions=views,
        score=score_view(quizzes.score_of(questions) if is_over else None),
        next=step_summary(variant, following, record, solved) if following else None,
    )


def start_quiz(app: App, profile: Profile, variant: str, name: QuizName) -> QuizView:
    """A quiz that is under way goes on, so that a miss cannot be wiped out."""
    steps, now = step_files.outline(variant).steps, app.now()
    chance, whole = Random(str(now)), partial(step_files.read_step, variant)
    with app.db.write() as connection, _changing(connection, profile, variant) as record:
        latest = _question_views(variant, steps, record.quizzes.get(name, []))
        if all(question.right is not None for question in latest):
            if name == "placement":
                questions = quizzes.placement_test(whole(step) for step in steps if step.places)
            elif name == "revision":
                solved = progress.solved(connection, profile.id, variant)
                due = quizzes.due(steps, record, solved, now)[: quizzes.LONGEST_REVISION]
                questions = quizzes.revision(map(whole, due), chance)
            else:
                chapter = [whole(step) for step in steps if step.chapter == name]
                questions = quizzes.chapter_test(chapter, chance)
            record.quizzes[name] = questions
    return quiz_view(app, profile, variant, name)


def _question_views(
    variant: str, steps: Sequence[Outline], questions: Sequence[Question]
) -> list[QuestionView]:
    """There are none once an author has removed an exercise: that quiz has to start again."""
    by_id, views = {step.id: step for step in steps}, []
    for question in questions:
        step = (
            step_files.read_step(variant, by_id[question.step]) if question.step in by_id else None
        )
        keys = [exercise.key for exercise in step.all_exercises] if step else []
        if step is None or question.key not in keys:
            return []
        place = keys.index(question.key)
        views.append(
            QuestionView(
                step=step.id,
                title=step.title,
                number=place + 1,
                exercise=exercise_view(variant, step.all_exercises[place]),
                right=question.right,
            )
        )
    return views


def _among(steps: Sequence[Outline], step_id: str) -> Outline:
    for step in steps:
        if step.id == step_id:
            return step
    raise NotFoundError("step")


def _exercise(step: Step, number: int) -> Exercise:
    if number > len(step.all_exercises):
        raise NotFoundError("exercise")
    return step.all_exercises[number - 1]


def _lesson(step: Step, number: int) -> Lesson:
    exercise = _exercise(step, number)
    if exercise.aim == "squares":
        raise NotFoundError("exercise with moves: this one has squares to name")
    return Lesson(step.variant, exercise)


def _ask(
    app: App, profile: Profile, lesson: Lesson, question: Callable[..., T], moves: Sequence[str]
) -> T:
    if lesson.needs_engine(moves):
        return search_in_full(app, profile, lesson.variant, partial(question, moves))
    return question(moves)


def _earned(app: App, profile: Profile, variant: str) -> tuple[Record, Solved]:
    with app.db.read() as connection:
        owner = connection, profile.id, variant
        return progress.record(*owner), progress.solved(*owner)


@contextmanager
def _changing(connection: Connection, profile: Profile, variant: str) -> Iterator[Record]:
    """The record is stored as the block leaves it."""
    lock_player(connection, profile.id)
    record = progress.record(connection, profile.id, variant)
    yield record
    progress.set_record(connection, profile.id, variant, record)


def _note(
    app: App, profile: Profile, step: Step, exercise: Exercise, quiz: QuizName | None, solved: bool
) -> None:
    """An exercise was solved, or else there was a wrong move or a hint."""
    variant, key, now = step.variant, exercise.key, app.now()
    steps = step_files.outline(variant).steps if quiz else []
    with app.db.write() as connection, _changing(connection, profile, variant) as record:
        if quiz:
            finished = progress.solved(connection, profile.id, variant)
            quizzes.settle(record, quiz, Question(step.id, key, solved), steps, finished, now)
        elif not exercise.test:
            record.note(step.id, key, solved=solved)
            if solved:
                progress.add_solved(connection, profile.id, variant, step.id, key, now)


def _next_step(steps: Sequence[Outline], record: Record, solved: Solved) -> Outline | None:
    unfinished = (step for step in steps if not all(step.solved(solved)))
    return min(unfinished, key=lambda step: step.chapter in record.known, default=None)


def _course_view(app: App, profile: Profile, variant: str) -> CourseView:
    course, (record, solved) = step_files.outline(variant), _earned(app, profile, variant)
    steps, following = course.steps, _next_step(course.steps, record, solved)
    chapters = [
        ChapterView(
            id=chapter,
            has_test=any(step.revisable for step in own),
            best=score_view(record.best.get(chapter)),
            known=chapter in record.known,
        )
        for chapter in CHAPTERS
        if (own := [step for step in steps if step.chapter == chapter])
    ]
    return CourseView(
        variant=variant,
        steps=[step_summary(variant, step, record, solved) for step in steps],
        chapters=chapters,
        next=following.id if following else None,
        due=len(quizzes.due(steps, record, solved, app.now())),
        has_placement=any(step.places for step in steps),
        faults=[str(fault) for fault in course.faults],
    )
