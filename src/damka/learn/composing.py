"""The engine's help in making an exercise: a solution, its faults, and second solutions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from damka.coach.advice import threat
from damka.coach.diagnosis import EXPLAINED, tellable_gains
from damka.coach.grades import A_MAN, CHEAPEST_MAN, SERIOUS, grade_of
from damka.coach.lines import Variation
from damka.coach.searches import LONGEST_LINE, Searches
from damka.coach.texts import Text
from damka.engine.scores import material_lead
from damka.rules import Board, Move

from .course import endings
from .course.checking import line_faults
from .own_exercises import LONGEST_SOLUTION, OwnAim, OwnExercise, SolutionError

MOST_RIVALS = 3
MOST_TRIED = 6
"""How many of the other moves that look good are played out, in the whole line."""
MOST_FAULTS = 3
_PROPOSAL_EFFORT = 4
_QUICK_SHARE = 4
"""Each move of a line is checked with this fraction of the nodes."""

_NOT_WON = Text(en="the engine finds no win here", ru="движок не находит здесь выигрыша")
_NOT_DRAWN = Text(en="the engine finds no draw here", ru="движок не находит здесь ничьей")
_MORE_THAN_DRAWN = Text(
    en="the engine finds more than a draw here", ru="движок находит здесь больше, чем ничью"
)


@dataclass(frozen=True)
class Rival:
    """Another move for the solver that works too."""

    after: int
    """How many half-moves of the solution come before it."""
    move: Move
    counts: bool
    """It reaches the aim. Otherwise it is good in another way, and the solver is asked again."""


def propose(board: Board, aim: OwnAim | None, searches: Searches) -> tuple[OwnAim, list[Move]]:
    """An aim, unless one is given, and a solution that begins with the moves made on the board."""
    start = Board(board.variant, board.start_fen)
    if start.outcome():
        raise SolutionError("The game is over in this position.", "game_over_here")
    line = Variation.of(start, [*board.moves, *_best_play(board, searches)])
    given = max(len(board.moves), 1)
    gains = [gain for gain in tellable_gains(line) if len(gain.steps) >= given]
    aim = aim or _aim_of(start, gains, searches)
    if aim == "win":
        moves = (
            *board.moves,
            *searches.played_out(board, line.moves[len(board.moves) :], LONGEST_LINE),
        )
    elif aim == "gain" and gains:
        moves = gains[0].moves
    else:
        moves = line.until_rest(given).moves
    return aim, list(moves[:LONGEST_SOLUTION])


def faults(exercise: OwnExercise, searches: Searches) -> list[Text]:
    """Where the engine disagrees with a solution. The coach may know better."""
    found = line_faults(exercise.aim, exercise.problem, _quick(searches))
    return [*_ending_faults(exercise, searches), *islice(found, MOST_FAULTS)]


def rivals(exercise: OwnExercise, searches: Searches) -> list[Rival]:
    """Second solutions. Each is put to the judge of the pupils' moves, so the two agree."""
    lenient, found = replace(exercise, exact=False), []
    for after, move in islice(_other_good_moves(exercise, _quick(searches)), MOST_TRIED):
        result = lenient.answer([*exercise.solution[:after], str(move)], searches).result
        # A defence that is taken back is one that may well fail.
        if result in ("right", "solved") or (result == "aside" and exercise.aim == "gain"):
            found.append(Rival(after, move, counts=result != "aside"))
        if len(found) == MOST_RIVALS:
            break
    return found


def _best_play(board: Board, searches: Searches) -> Sequence[Move]:
    if board.outcome():
        return []
    best = replace(searches, nodes=_PROPOSAL_EFFORT * searches.nodes).best(board)
    return searches.played_out(board, best.moves, EXPLAINED)


def _aim_of(start: Board, gains: list[Variation], searches: Searches) -> OwnAim:
    ahead, is_behind = endings.outlook(start, searches), material_lead(start.position) < 0
    if ahead.result == "draw" and is_behind:
        return "save"
    # A king that is made on the way to a draw or a loss is no gain.
    least = -A_MAN if is_behind else CHEAPEST_MAN
    if gains and ahead.score >= least and ahead.result != "draw":
        return "gain"
    if ahead.result == "win":
        return "win"
    return "defend" if threat(start, searches) else "sound"


def _ending_faults(exercise: OwnExercise, searches: Searches) -> Iterator[Text]:
    if exercise.is_ending:
        likely = endings.outlook(exercise.problem.board(), searches).likely
        if exercise.aim == "win" and likely != "win":
            yield _NOT_WON
        if exercise.aim == "draw" and likely != "draw":
            yield _MORE_THAN_DRAWN if likely == "win" else _NOT_DRAWN


def _other_good_moves(exercise: OwnExercise, searches: Searches) -> Iterator[tuple[int, Move]]:
    """The solver's other moves that are no serious error, the earliest and best first.

    An ending can be played in many ways, so only its first move is looked at.
    """
    line = exercise.problem.line()
    for after in range(0, 1 if exercise.is_ending else len(line), 2):
        board = exercise.problem.board(exercise.solution[:after])
        if len(board.legal_moves) == 1:
            continue
        lines = searches.compare(board, board.legal_moves)
        own = next(each.score for each in lines if each.moves[0] == line[after])
        for other in lines:
            is_sound = grade_of(board.rules, own, other.score) not in SERIOUS
            if is_sound and _differs(other.moves[0], line[after], is_last=after + 1 == len(line)):
                yield after, other.moves[0]


def _differs(move: Move, own: Move, *, is_last: bool) -> bool:
    """Where a king lands after the last capture makes no second solution."""
    if is_last and own.captured:
        return (move.start, set(move.captured)) != (own.start, set(own.captured))
    return move != own


def _quick(searches: Searches) -> Searches:
    return replace(searches, nodes=max(searches.nodes // _QUICK_SHARE, 1))
