"""An exercise that a coach has made in the app, in one language.

It is judged as an exercise of the course is. Words that the coach left out are Damka's own, and so
come in the reader's language.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from damka.coach.advice import Hint
from damka.coach.lines import Variation
from damka.coach.searches import USUAL, Searches
from damka.coach.texts import Text
from damka.rules import RulesError

from . import solving
from .course import endings
from .course.lessons import Lesson
from .course.steps import Exercise
from .solving import Answer, Problem, TurnError

OwnAim = Literal["gain", "sound", "defend", "save", "win", "draw"]
"""As in the course. `sound` asks for a good move where there is nothing to win."""

LONGEST_SOLUTION = 60
"""In half-moves."""

TASKS: dict[OwnAim, Text] = {
    "gain": Text(en="Find the winning line.", ru="Найдите выигрывающее продолжение."),
    "sound": Text(en="Find a good move.", ru="Найдите хороший ход."),
    "defend": Text(en="Find a defence.", ru="Найдите защиту."),
    "save": Text(en="Find a way to a draw.", ru="Найдите путь к ничьей."),
    "win": Text(en="Win this ending.", ru="Выиграйте это окончание."),
    "draw": Text(en="Hold the draw in this ending.", ru="Удержите ничью в этом окончании."),
}
_ANOTHER = Text(
    en="That works too, but your coach has another move in mind. Look for it!",
    ru="Так тоже можно, но тренер задумал другой ход. Поищите его!",
)
_MISTAKE = Text(
    en="That is the very mistake that was made here. There is a better move.",
    ru="Именно эту ошибку здесь и допустили. Есть ход сильнее.",
)


class SolutionError(RulesError):
    """The line cannot be the solution of such an exercise."""


@dataclass(frozen=True, kw_only=True)
class OwnExercise:
    variant: str
    fen: str
    aim: OwnAim
    solution: tuple[str, ...]
    exact: bool = False
    """Only the solution counts. Another move that works is taken back, and is no failure."""
    mistakes: tuple[str, ...] = ()
    """First moves that were played here and found wrong. They never count, however they score."""
    task: str = ""
    hint: str = ""
    done: str = ""

    @property
    def is_ending(self) -> bool:
        """Whether it is played to the last move against the engine."""
        return self.aim in ("win", "draw")

    @property
    def problem(self) -> Problem:
        goal = self.aim if self.aim == "defend" or self.aim == "save" else "gain"
        return Problem(self.variant, self.fen, self.solution, goal=goal)

    @property
    def task_text(self) -> Text:
        return _as_written(self.task) if self.task else TASKS[self.aim]

    def checked(self) -> "OwnExercise":
        """The same in full notation. Raises the rules' errors for one that cannot be solved."""
        if not self.solution:
            raise SolutionError("An exercise needs a solution.", "no_solution")
        if len(self.solution) > LONGEST_SOLUTION:
            message = f"A solution has at most {LONGEST_SOLUTION} half-moves."
            raise SolutionError(message, "long_solution", limit=LONGEST_SOLUTION)
        start, end = self.problem.board(), self.problem.board(self.solution)
        line, outcome = Variation.of(start, end.moves), end.outcome()
        if outcome and outcome.winner not in self._winners(start.turn):
            raise SolutionError("The game ends otherwise than the task asks.", "wrong_end")
        if not (outcome or self.is_ending or line.is_settled):
            raise SolutionError("The solution ends with a capture still to be made.", "unsettled")
        if self.aim == "gain" and not line.gain:
            raise SolutionError("The solution wins no piece, no king and no game.", "no_gain")
        solution, exact = tuple(map(str, end.moves)), self.exact and not self.is_ending
        wrong = dict.fromkeys(map(start.parse, self.mistakes))
        mistakes = tuple(str(move) for move in wrong if move != end.moves[0])
        return replace(self, fen=start.fen(), solution=solution, exact=exact, mistakes=mistakes)

    def needs_engine(self, moves: Sequence[str]) -> bool:
        return self._as_in_course.needs_engine(moves)

    def answer(self, moves: Sequence[str], searches: Searches = USUAL) -> Answer:
        """Judge the last of `moves`, which must be the solver's."""
        self._refuse_detour(moves[:-1])
        found = self._as_in_course.answer(moves, searches)
        if found.result != "wrong" and self._begins_with_mistake(moves):
            return Answer("wrong", [], _MISTAKE)
        if self.exact and found.result in ("right", "solved") and not self.problem.follows(moves):
            return Answer("aside", [], _ANOTHER)
        return found

    def clue(self, moves: Sequence[str], searches: Searches = USUAL) -> Hint:
        self._refuse_detour(moves)
        return self._as_in_course.hint(moves, searches)

    def _winners(self, solver: str) -> tuple[str | None, ...]:
        return (solver,) if self.aim in ("gain", "win") else (solver, None)

    def _begins_with_mistake(self, moves: Sequence[str]) -> bool:
        start = self.problem.board()
        return bool(moves) and start.parse(moves[0]) in map(start.parse, self.mistakes)

    def _refuse_detour(self, moves: Sequence[str]) -> None:
        if self._begins_with_mistake(moves) or (self.exact and not self.problem.follows(moves)):
            raise TurnError("these moves are not the solution's: start again")

    @cached_property
    def _as_in_course(self) -> Lesson:
        exercise = Exercise(
            aim="gain" if self.aim == "sound" else self.aim,
            fen=self.fen,
            solution=" ".join(self.solution),
            task=self.task_text,
            hint=_as_written(self.hint) if self.hint else self._first_idea(),
            done=_as_written(self.done),
        )
        return Lesson(self.variant, exercise)

    def _first_idea(self) -> Text:
        if self.aim == "win" or self.aim == "draw":
            return endings.idea_of(self.aim, self.problem.board(), self.problem.line()[0])
        return solving.hint(self.problem, []).steps.idea


def _as_written(words: str) -> Text:
    """The coach's words are shown as they are, whichever language the reader has chosen."""
    return Text(en=words, ru=words)
