"""Solving a position move by move: replies, refutations, and other moves that win too.

Nothing is kept between moves. Each call is given all the half-moves played so far, and the searches
are limited by nodes, so the same moves get the same answer.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from damka.coach.advice import Hint, hint_for
from damka.coach.grades import A_MAN, ERRORS, SERIOUS, grade_of
from damka.coach.judging import verdict_from
from damka.coach.lines import PROOF, Gain, Variation
from damka.coach.searches import USUAL, Searches
from damka.coach.texts import Text, in_both
from damka.engine.interface import Line
from damka.rules import Board, Move, RulesError
from damka.rules.replay import replay

Result = Literal["right", "solved", "wrong", "aside"]

DETOUR = 4
"""How many half-moves longer than the solution another way to the same gain may be."""
_DASH_SHARE = 8

_ASIDE = Text(
    en="A good move, but there is a quicker and stronger one. Look for it!",
    ru="Хороший ход, но есть другой — быстрее и сильнее. Поищите его!",
)
_NOT_IT = Text(
    en="That move misses the chance. There is a stronger one.",
    ru="Этот ход упускает шанс. Есть ход сильнее.",
)


class TurnError(RulesError):
    """The moves do not end where the question needs them to."""

    def __init__(self, message: str) -> None:
        super().__init__(message, "not_your_turn")


@dataclass(frozen=True)
class Problem:
    """A position for the side to move, and one right line with both sides' moves."""

    variant: str
    fen: str
    solution: tuple[str, ...]

    def board(self, moves: Sequence[str] = ()) -> Board:
        """The position after some moves. Raises the rules' errors for an illegal one."""
        return replay(self.variant, self.fen, moves)

    def line(self) -> list[Move]:
        return self.board(self.solution).moves

    def follows(self, moves: Sequence[str]) -> bool:
        """Whether the moves keep to the solution, so that no search is needed."""
        return self.board(moves).moves == self.line()[: len(moves)]


@dataclass(frozen=True)
class Answer:
    """`aside` is a move that wins too, but slowly or less. It is taken back and is no failure."""

    result: Result
    line: list[Move]
    """What follows the move: the reply, the end of the line, or the refutation."""
    text: Text | None = None

    @classmethod
    def going_on(cls, rest: Sequence[Move]) -> "Answer":
        """For a right move, of whose line `rest` is left."""
        return cls("right" if len(rest) > 1 else "solved", list(rest[:1]))


def answer(problem: Problem, moves: Sequence[str], searches: Searches = USUAL) -> Answer:
    """Judge the last of `moves`, which must be the solver's."""
    board = after_own_move(problem, moves)
    if problem.follows(moves):
        return Answer.going_on(problem.line()[len(moves) :])
    move = board.pop()
    on_line = problem.follows(moves[:-1]) and len(moves) <= len(problem.solution)
    right = problem.line()[len(moves) - 1] if on_line else searches.best(board).moves[0]
    lines = searches.compare(board, list(dict.fromkeys([right, move])))
    chosen = next(line for line in lines if line.moves[0] == move)
    grade = grade_of(board.rules, lines[0].score, chosen.score)
    way = _way_to_gain(problem, board, chosen, searches)
    if way and grade not in SERIOUS:
        return Answer.going_on(way[1:])
    if grade not in ERRORS:
        # A solver whom we let leave the solution must not be left with no move that counts.
        if not on_line or not _gain_of(problem):
            return Answer("solved", [])
        if chosen.score >= A_MAN:
            return Answer("aside", [], _ASIDE)
    return _refuted(board, lines, chosen, searches)


def hint(problem: Problem, moves: Sequence[str], searches: Searches = USUAL) -> Hint:
    """Help with the solver's next move. Its `line` is all that is left of a right line."""
    board = before_own_move(problem, moves)
    if problem.follows(moves):
        rest = problem.line()[len(moves) :]
        if not rest:
            raise TurnError("the position is already solved")
    else:
        rest = _rest_of_detour(problem, board, searches)
    found = hint_for(board, rest)
    return Hint(found.move, rest, found.themes, found.steps)


def after_own_move(problem: Problem, moves: Sequence[str]) -> Board:
    if len(moves) % 2 == 0:
        raise TurnError("the last move must be the solver's")
    return problem.board(moves)


def before_own_move(problem: Problem, moves: Sequence[str]) -> Board:
    board = problem.board(moves)
    if len(moves) % 2 or not board.legal_moves:
        raise TurnError("the solver has no move to make here")
    return board


def _gain_of(problem: Problem) -> Gain:
    return Variation.of(problem.board(), problem.line()).gain


def _rest_of_detour(problem: Problem, board: Board, searches: Searches) -> list[Move]:
    """The shorter way to the gain: by the best move, or by the piece that moved last."""
    best = searches.best(board)
    onward = [move for move in board.legal_moves if move.start == board.moves[-2].end]
    lines = [best, *(searches.compare(board, onward)[:1] if onward else ())]
    sound = [line for line in lines if grade_of(board.rules, best.score, line.score) not in SERIOUS]
    ways = filter(None, (_way_to_gain(problem, board, line, searches) for line in sound))
    return min(ways, key=len, default=list(best.moves[:1]))


def _way_to_gain(problem: Problem, board: Board, line: Line, searches: Searches) -> list[Move]:
    """A line from `board`, cut where it has gained what the solution does; empty if it does not."""
    played, aim = board.moves, _gain_of(problem)
    longest = len(problem.solution) + DETOUR

    def cut(start: Sequence[Move]) -> list[Move]:
        ahead = searches.played_out(board, start, longest + PROOF - len(played))
        for point in Variation.of(problem.board(), [*played, *ahead]).lasting_gains():
            if len(played) < len(point.steps) <= longest and _is_as_good(point.gain, aim):
                return list(point.moves[len(played) :])
        return []

    way = cut(line.moves)
    if not way and aim.crowned:
        way = cut(_dash(board, line.moves[0], longest - len(played), searches))
    return way


def _dash(board: Board, first: Move, half_moves: int, searches: Searches) -> list[Move]:
    """The line in which one man runs straight for its crown.

    The engine is in no hurry to crown a man that cannot be stopped, but a solver is.
    """
    ahead, quick = board.copy(), replace(searches, nodes=searches.nodes // _DASH_SHARE)
    line = [ahead.push(first)]
    while len(line) < half_moves and ahead.legal_moves and not line[-1].crowns:
        line.append(ahead.push(quick.best(ahead).moves[0]))
        onward = [move for move in ahead.legal_moves if move.start == line[-2].end]
        if not onward:
            break
        line.append(ahead.push(quick.compare(ahead, onward)[0].moves[0]))
    return line


def _is_as_good(gain: Gain, aim: Gain) -> bool:
    if gain.wins or not aim:
        return gain.wins
    if aim.worth > 0:
        return gain.worth >= aim.worth
    return aim.kings > 0 and (gain.kings > 0 or gain.worth > 0)


def _refuted(board: Board, lines: tuple[Line, ...], chosen: Line, searches: Searches) -> Answer:
    verdict = verdict_from(board, lines, lines[0], chosen, searches)
    text = in_both(verdict.explain)
    if verdict.punished and _is_easy_to_follow(verdict.refutation):
        return Answer("wrong", verdict.refutation, text)
    escape = Variation.of(board, searches.played_out(board, chosen.moves, 2)).until_rest(2)
    fits = verdict.grade in ERRORS and not verdict.punished
    return Answer("wrong", list(escape.moves[1:]), text if fits else _NOT_IT)


def _is_easy_to_follow(refutation: Sequence[Move]) -> bool:
    """Whether the solver has at most one free move in it. A slow squeeze explains nothing."""
    return sum(not move.captured for move in refutation[1::2]) <= 1
