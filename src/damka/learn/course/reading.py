"""Finds the steps' files, reads them, and says what is wrong with a malformed one."""

import re
import tomllib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from damka import paths
from damka.rules import RULE_SETS, rule_set

from . import single_moves
from .motifs import MOTIFS
from .steps import Exercise, Step, StepFile

SHIPPED = Path(__file__).parent.parent / "content" / "course"
LARGEST_FILE = 1 << 20
_NAME = re.compile(r"\d+[a-z]?-(?P<id>[a-z0-9][a-z0-9-]{0,63})")
_MESSAGES = {"missing": "this is missing", "extra_forbidden": "there is no such key"}


class ContentError(ValueError):
    """A step's file is malformed. The message names the file, the step and the exercise."""

    def __init__(self, file: str, step: str, cause: str, exercise: int | None = None) -> None:
        place = f", exercise {exercise}" if exercise else ""
        super().__init__(f"{file}, step {step}{place}: {cause}")


@dataclass(frozen=True)
class Course:
    variant: str
    steps: list[Step]
    faults: list[ContentError]
    """One for each file that had to be left out."""


def variants() -> list[str]:
    """The rule sets that have a course."""
    return [variant for variant in RULE_SETS if _files(variant)]


def course(variant: str) -> Course:
    """The shipped steps and the user's own, in the order of their files' names.

    A file is read again when it has changed, so an author sees each edit at once.
    """
    steps: dict[str, Step] = {}
    faults = []
    for path in _files(rule_set(variant).name):
        try:
            step = read_step(variant, path)
        except ContentError as fault:
            faults.append(fault)
            continue
        if (first := steps.setdefault(step.id, step)) is not step:
            faults.append(ContentError(step.file, step.id, f"{first.file} has the same id"))
    return Course(variant, list(steps.values()), faults)


def read_step(variant: str, path: Path) -> Step:
    """Raises `ContentError`. It replays each solution, but leaves judging it to `checking`."""
    file, named = f"{variant}/{path.name}", _NAME.fullmatch(path.stem)
    if not named:
        cause = "name the file with a number and an id in small Latin letters, as 15-my-step.toml"
        raise ContentError(file, path.stem, cause)
    try:
        with path.open("rb") as stream:
            content = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise ContentError(file, named["id"], error.strerror or "it cannot be read") from error
    return _parsed(variant, file, named["id"], content)


def _files(variant: str) -> list[Path]:
    folders = (SHIPPED / variant, paths.home() / "course" / variant)
    found = [path for folder in folders for path in folder.glob("*.toml")]
    return sorted((path for path in found if not path.name.startswith(".")), key=_place)


def _place(path: Path) -> tuple[int, str]:
    """So that 9 comes before 10, and 08a after 08."""
    number = re.match(r"\d*", path.name)
    return int(number[0]) if number and number[0] else 0, path.name.lstrip("0123456789")


@lru_cache(maxsize=256)
def _parsed(variant: str, file: str, step_id: str, content: bytes) -> Step:
    if len(content) > LARGEST_FILE:
        raise ContentError(file, step_id, "the file is larger than 1 MB")
    try:
        found = StepFile.model_validate(tomllib.loads(content.decode("utf-8-sig")))
    except UnicodeDecodeError as error:
        raise ContentError(file, step_id, "the file must be saved as UTF-8") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ContentError(file, step_id, f"this is not TOML: {error}") from error
    except ValidationError as error:
        raise ContentError(file, step_id, *_first_fault(error)) from error
    exercises = []
    for number, exercise in enumerate(found.exercise, 1):
        try:
            exercises.append(_in_full(variant, exercise))
        except ValueError as error:
            raise ContentError(file, step_id, str(error), number) from error
    return Step(step_id, variant, file, found.chapter, found.title, found.text, tuple(exercises))


def _first_fault(error: ValidationError) -> tuple[str, int | None]:
    # A misspelt key is both unknown and missing, and the first is the more helpful.
    fault = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    place, number = fault["loc"], None
    if len(place) > 1 and place[0] == "exercise" and isinstance(index := place[1], int):
        place, number = place[2:], index + 1
    key = ".".join(map(str, place)) or "exercise"
    return f"{key}: {_MESSAGES.get(fault['type'], fault['msg'])}", number


def _in_full(variant: str, exercise: Exercise) -> Exercise:
    """The exercise with its position, moves and squares as the rules write them."""
    problem = exercise.problem(variant)
    board = problem.board()
    squares = [board.rules.geometry.square(name.lower()) for name in exercise.squares.split()]
    written = exercise.model_copy(
        update={
            "fen": board.fen(),
            "solution": " ".join(map(str, problem.line())),
            "squares": " ".join(map(str, squares)),
        }
    )
    _check_keys(written)
    if written.aim == "move" and single_moves.answer(written, board, problem.line()[0]).text:
        raise ValueError("the solution does not meet the exercise's own conditions")
    return written


def _check_keys(exercise: Exercise) -> None:
    aim, length = exercise.aim, len(exercise.solution.split())
    conditions = exercise.takes or exercise.crowns or exercise.safe
    if unknown := [name for name in exercise.shows if name not in MOTIFS]:
        raise ValueError(f"shows: {unknown[0]} is not one of {', '.join(MOTIFS)}")
    if aim == "squares" and (length or conditions or exercise.shows or not exercise.squares):
        raise ValueError('the aim "squares" takes squares, and no solution, conditions or shows')
    if aim == "move" and (length != 1 or not (conditions or exercise.squares)):
        raise ValueError('the aim "move" takes one move, and squares, takes, crowns or safe')
    if aim in ("gain", "win", "draw") and (not length or conditions or exercise.squares):
        raise ValueError(f'the aim "{aim}" takes a solution, and no squares, takes, crowns or safe')
