"""What a step's file holds. `docs/programmers/course-files.md` describes it for authors."""

import zlib
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, get_args

from damka.coach.texts import Text
from damka.learn.solving import Problem

Aim = Literal["squares", "move", "gain", "defend", "save", "plan", "win", "draw"]
Chapter = Literal[
    "rules",
    "tactics",
    "winning",
    "shots",
    "defence",
    "endings",
    "named",
    "position",
    "openings",
    "extra",
]
CHAPTERS: tuple[Chapter, ...] = get_args(Chapter)

MOST_EXERCISES = 100


@dataclass(frozen=True, kw_only=True)
class Plan:
    """One of the plans to choose from."""

    move: str
    text: Text
    refutation: str = ""
    """What follows the move of a wrong plan."""
    why: Text | None = None
    """Why a wrong plan fails."""


@dataclass(frozen=True, kw_only=True)
class Claim:
    """A position and a line, with what `damka course check` is to confirm of them."""

    aim: Aim | None = None
    fen: str
    after: str = ""
    """The moves that lead to the position from the start of a game."""
    solution: str = ""
    """One right line, with both sides' moves."""
    shows: tuple[str, ...] = ()

    def problem(self, variant: str) -> Problem:
        goal = self.aim if self.aim == "defend" or self.aim == "save" else "gain"
        return Problem(variant, self.fen, tuple(self.solution.split()), goal=goal)


@dataclass(frozen=True, kw_only=True)
class Exercise(Claim):
    aim: Aim = "gain"
    squares: str = ""
    """Those to name, in order; or those on one of which the move must end."""
    takes: int = 0
    crowns: bool = False
    safe: bool = False
    """The move must leave nothing to capture."""
    numbers: bool = True
    """Whether the squares to name have their names written on the board."""
    plans: tuple[Plan, ...] = ()
    test: bool = False
    """It is kept out of the step, so that it is new in the chapter's test."""
    placement: bool = False
    """It is asked in the placement test too."""
    task: Text
    hint: Text
    done: Text

    @property
    def key(self) -> str:
        """What progress is stored under: it survives new wording and a new place in the step."""
        return f"{zlib.crc32(f'{self.aim} {self.fen} {self.squares}'.encode()):08x}"


@dataclass(frozen=True, kw_only=True)
class Scene:
    """A few moves of an example, and the words that go with them."""

    moves: str = ""
    arrows: str = ""
    """Such as `c3-d4 a3-c5-e7`. They are drawn once the moves are made, and need not be legal."""
    marks: str = ""
    text: Text


@dataclass(frozen=True, kw_only=True)
class Example(Claim):
    """Shows a step's idea before anything is asked. Its solution is the moves of its scenes."""

    scenes: tuple[Scene, ...]


@dataclass(frozen=True, kw_only=True)
class Outline:
    """What a list of the steps needs to know of one."""

    id: str
    file: str
    """As it is named in messages: `russian/08-two-for-one.toml`."""
    chapter: Chapter
    title: Text
    themes: tuple[str, ...]
    """What it teaches, by the ids that the coach's explanations and the puzzles use."""
    fen: str
    """Its picture."""
    keys: tuple[str, ...]
    """Of its exercises."""
    revisable: bool
    """Whether it has an exercise with moves, as a test or a revision needs."""
    places: bool
    """Whether it has an exercise for the placement test."""

    def solved(self, keys: Collection[tuple[str, str]]) -> list[bool]:
        """Which exercises are among the stored pairs of step id and key."""
        return [(self.id, key) in keys for key in self.keys]


@dataclass(frozen=True, kw_only=True)
class Step(Outline):
    variant: str
    text: Text
    example: Example | None
    exercises: tuple[Exercise, ...]
    tests: tuple[Exercise, ...]
    """The exercises that are kept for the chapter's test."""

    @property
    def all_exercises(self) -> tuple[Exercise, ...]:
        """In the order in which they are numbered."""
        return self.exercises + self.tests
