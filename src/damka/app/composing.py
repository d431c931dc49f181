"""Making an exercise with the engine's help. Nothing here is stored."""

from functools import partial

from damka.coach.searches import Searches
from damka.coach.texts import Text
from damka.learn import composing
from damka.learn.own_exercises import OwnAim, OwnExercise
from damka.rules import Board
from damka.store.profiles import Profile

from .context import App
from .solving import search_in_full
from .views import MoveView, View, line_view


class Proposal(View):
    aim: OwnAim
    solution: list[MoveView]


class RivalView(View):
    after: int
    """How many half-moves of the solution come before it."""
    move: MoveView
    counts: bool
    """It reaches the aim. Otherwise it is good in another way, and the solver is asked again."""


class Findings(View):
    faults: list[Text]
    """Where the engine disagrees with the solution. The exercise may be saved all the same."""
    rivals: list[RivalView]
    """Second solutions: the first three that were found."""


def propose(app: App, profile: Profile, board: Board, aim: OwnAim | None) -> Proposal:
    """A solution from the board's start, which begins with the moves that were made on it."""
    question = partial(composing.propose, board, aim)
    aim, moves = search_in_full(app, profile, board.variant, question)
    return Proposal(aim=aim, solution=line_view(Board(board.variant, board.start_fen), moves))


def check(app: App, profile: Profile, draft: OwnExercise) -> Findings:
    """Raises the rules' errors for an exercise that could not be saved."""
    exercise = draft.checked()

    def findings(searches: Searches) -> Findings:
        faults = composing.faults(exercise, searches)
        rivals = [
            RivalView(
                after=rival.after,
                move=line_view(
                    exercise.problem.board(exercise.solution[: rival.after]), [rival.move]
                )[0],
                counts=rival.counts,
            )
            for rival in composing.rivals(exercise, searches)
        ]
        return Findings(faults=faults, rivals=rivals)

    return search_in_full(app, profile, exercise.variant, findings)
