"""A coach's own lessons, and the engine's help in making their exercises."""

from typing import Annotated, Any

from damka.app import composing, lessons
from damka.app.composing import Findings, Proposal
from damka.app.context import App
from damka.app.lesson_views import LessonSummary, LessonView
from damka.app.solving import AnswerView, ClueView
from damka.app.views import Variant
from damka.learn.course.steps import MOST_EXERCISES
from damka.learn.own_exercises import LONGEST_SOLUTION, OwnAim, OwnExercise
from damka.rules.replay import replay
from damka.store.profiles import Profile

from .requests import LONGEST_ATTEMPT, Attempt, CollectionName, Fen, MoveText, RowId, Setup
from .routing import Router
from .schema import Limits, Schema, field

router = Router("lessons")

Words = Annotated[str, Limits(strip_whitespace=True, max_length=200)]
_EXERCISE = "/lessons/{lesson_id}/exercises/{exercise_id}"


class ExerciseDraft(Schema):
    variant: Variant
    fen: Fen
    aim: OwnAim
    solution: list[MoveText] = field(max_length=LONGEST_ATTEMPT, description="Both sides' moves.")
    exact: bool = field(False, description="Only the solution counts.")
    mistakes: list[MoveText] = field(
        [], max_length=100, description="First moves that never count."
    )
    task: Words = field("", description="This, `hint` and `done` may be left to Damka.")
    hint: Words = ""
    done: Words = ""

    def exercise(self) -> OwnExercise:
        moves: dict[str, Any] = {"solution": tuple(self.solution), "mistakes": tuple(self.mistakes)}
        return OwnExercise(**vars(self) | moves)


class LessonWords(Schema):
    title: CollectionName = field(min_length=1)
    text: str = field("", max_length=4000, description="An empty line starts a paragraph.")


class NewLesson(LessonWords):
    exercises: list[ExerciseDraft] = field([], max_length=MOST_EXERCISES)


class ExercisePlace(Schema):
    number: int = field(ge=1, le=MOST_EXERCISES)


class ProposalRequest(Setup):
    moves: list[MoveText] = field(
        [], max_length=LONGEST_SOLUTION, description="The solution is to begin with these."
    )
    aim: OwnAim | None = field(None, description="With null, the engine chooses.")


@router.get("/lessons")
def list_lessons(app: App, profile: Profile) -> list[LessonSummary]:
    """Those that you have made, the newest first."""
    return lessons.own_lessons(app, profile)


@router.post("/lessons", status=201)
def create_lesson(new: NewLesson, app: App, profile: Profile) -> LessonView:
    exercises = [draft.exercise() for draft in new.exercises]
    return lessons.create(app, profile, new.title, new.text, exercises)


@router.get("/lessons/{lesson_id}")
def get_lesson(lesson_id: RowId, app: App, profile: Profile) -> LessonView:
    """Your own, or one that is your homework. Only its author is given the solutions."""
    return lessons.open_lesson(app, profile, lesson_id)


@router.put("/lessons/{lesson_id}")
def reword_lesson(lesson_id: RowId, words: LessonWords, app: App, profile: Profile) -> LessonView:
    return lessons.reword(app, profile, lesson_id, words.title, words.text)


@router.delete("/lessons/{lesson_id}", status=204)
def delete_lesson(lesson_id: RowId, app: App, profile: Profile) -> None:
    """Homework that consists of it goes too."""
    lessons.delete(app, profile, lesson_id)


@router.post("/lessons/{lesson_id}/exercises", status=201)
def add_own_exercise(
    lesson_id: RowId, draft: ExerciseDraft, app: App, profile: Profile
) -> LessonView:
    return lessons.add_exercise(app, profile, lesson_id, draft.exercise())


@router.put(_EXERCISE)
def change_own_exercise(
    lesson_id: RowId, exercise_id: RowId, draft: ExerciseDraft, app: App, profile: Profile
) -> LessonView:
    """All but its position may change."""
    return lessons.change_exercise(app, profile, lesson_id, exercise_id, draft.exercise())


@router.put(f"{_EXERCISE}/place")
def place_own_exercise(
    lesson_id: RowId, exercise_id: RowId, place: ExercisePlace, app: App, profile: Profile
) -> LessonView:
    """Give it another number in its lesson."""
    return lessons.place_exercise(app, profile, lesson_id, exercise_id, place.number)


@router.delete(_EXERCISE)
def delete_own_exercise(
    lesson_id: RowId, exercise_id: RowId, app: App, profile: Profile
) -> LessonView:
    return lessons.delete_exercise(app, profile, lesson_id, exercise_id)


@router.post(f"{_EXERCISE}/answer")
def answer_in_lesson(
    lesson_id: RowId, exercise_id: RowId, attempt: Attempt, app: App, profile: Profile
) -> AnswerView:
    """Judge the last move."""
    return lessons.answer(app, profile, lesson_id, exercise_id, attempt.moves)


@router.post(f"{_EXERCISE}/hint")
def hint_in_lesson(
    lesson_id: RowId, exercise_id: RowId, attempt: Attempt, app: App, profile: Profile
) -> ClueView:
    return lessons.hint(app, profile, lesson_id, exercise_id, attempt.moves)


@router.post("/exercises/proposal")
def propose_solution(asked: ProposalRequest, app: App, profile: Profile) -> Proposal:
    """The engine's aim and solution for a position. Nothing is stored."""
    board = replay(asked.variant, asked.fen, asked.moves)
    return composing.propose(app, profile, board, asked.aim)


@router.post("/exercises/check")
def check_solution(draft: ExerciseDraft, app: App, profile: Profile) -> Findings:
    """The faults of a solution, and second solutions. Nothing is stored."""
    return composing.check(app, profile, draft.exercise())
