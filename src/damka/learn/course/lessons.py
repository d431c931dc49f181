"""Answers and hints for an exercise, whatever its aim."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from damka.coach.advice import Hint, hint_for
from damka.coach.lines import Variation
from damka.coach.searches import USUAL, Searches
from damka.coach.texts import Text
from damka.learn import solving
from damka.learn.solving import Answer, Problem, TurnError

from . import endings, single_moves
from .steps import Exercise

_OWN_WAY = Text(
    en="You found a way of your own, and it works too.",
    ru="Вы нашли свой путь, и он тоже ведёт к цели.",
)


@dataclass(frozen=True)
class Lesson:
    """An exercise that is solved by moves, with its rule set."""

    variant: str
    exercise: Exercise

    @property
    def problem(self) -> Problem:
        return self.exercise.problem(self.variant)

    @property
    def is_ending(self) -> bool:
        return self.exercise.aim in ("win", "draw")

    def needs_engine(self, moves: Sequence[str]) -> bool:
        if self.is_ending:
            return bool(moves)
        return self.exercise.aim == "gain" and not self.problem.follows(moves)

    def answer(self, moves: Sequence[str], searches: Searches = USUAL) -> Answer:
        """Judge the last of `moves`, which must be the learner's."""
        exercise, problem = self.exercise, self.problem
        board = solving.after_own_move(problem, moves)
        move, follows = board.pop(), problem.follows(moves)
        if self.is_ending:
            found = endings.answer(
                exercise.aim, board, move, replace(searches, nodes=endings.NODES)
            )
        elif exercise.aim == "gain":
            found = solving.answer(problem, moves, searches)
        else:
            _refuse_beyond_first(board.moves)
            found = single_moves.answer(exercise, board, move)
        if found.result == "solved":
            return replace(found, text=exercise.done if self._is_authors_way(moves) else _OWN_WAY)
        return replace(found, text=None, slow=False) if found.slow and follows else found

    def hint(self, moves: Sequence[str], searches: Searches = USUAL) -> Hint:
        """The author's hint opens the help with the first move; the coach words the rest."""
        aim = self.exercise.aim
        if self.is_ending and moves:
            board = solving.before_own_move(self.problem, moves)
            best = replace(searches, nodes=endings.NODES).best(board)
            found = hint_for(board, best.moves[:1])
            return _with_idea(found, endings.idea_of(aim, board, found.move))
        if aim == "gain" and moves:
            return solving.hint(self.problem, moves, searches)
        _refuse_beyond_first(moves)
        line = self.problem.line()
        found = replace(hint_for(self.problem.board(), line[:1]), line=line)
        return _with_idea(found, self.exercise.hint)

    def _is_authors_way(self, moves: Sequence[str]) -> bool:
        """Whether the author's closing words fit: the same first move, and the same sacrifice."""
        problem = self.problem
        given = Variation.of(problem.board(), problem.board(moves).moves).gain.given
        same = problem.follows(moves[:1]) and given == problem.gain().given
        return same or self.exercise.aim == "move" or problem.follows(moves)


def _with_idea(hint: Hint, idea: Text) -> Hint:
    return replace(hint, steps=hint.steps._replace(idea=idea))


def _refuse_beyond_first(earlier: Sequence[object]) -> None:
    if earlier:
        raise TurnError("this exercise is one move long")
