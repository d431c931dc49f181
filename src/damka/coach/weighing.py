"""Scores a move against the best one."""

from dataclasses import dataclass

from damka.engine.interface import Line
from damka.rules import Board, Move

from .chances import winning_chances
from .grades import EQUAL, ERRORS, SERIOUS, grade_of, is_decided
from .searches import USUAL, Searches

FIRST_LOOK = 0.5
"""The share of the usual nodes that two moves need to be searched as deep as all of them were."""
SECOND_LOOK = 3
"""How many times the usual nodes are spent on a move that is in doubt."""
DOUBT = 0.04
"""The loss of winning chances that puts it in doubt. A deep error first shows as a small one."""
DOUBTFUL_COST = 20
"""The same as a score, for a side that is so far ahead or behind that its chances hardly move."""


@dataclass(frozen=True)
class Preparation:
    """The search of a position, which can be done before its move is known."""

    key: tuple[object, ...]
    nodes: int
    lines: tuple[Line, ...]
    """The best two."""


def prepare(board: Board, searches: Searches = USUAL) -> Preparation:
    """Do the part of `judge` that needs no move. It saves time and changes no verdict."""
    return Preparation(_key(board), searches.nodes, searches.best_two(board))


def top_lines(searches: Searches, board: Board, prepared: Preparation | None) -> tuple[Line, ...]:
    if prepared and prepared.key == _key(board) and prepared.nodes >= searches.nodes:
        return prepared.lines
    return searches.best_two(board)


def weigh(
    searches: Searches, board: Board, played: Move, top: tuple[Line, ...]
) -> tuple[Line, Line]:
    """The lines of the best move and of the one played, searched equally deep."""

    def line_of_played(lines: tuple[Line, ...]) -> Line:
        return next(line for line in lines if line.moves[0] == played)

    lines, rivals = top, [line.moves[0] for line in top if line.moves[0] != played]
    if len(rivals) == len(top):
        lines = searches.compare(board, [rivals[0], played], FIRST_LOOK)
    if is_doubtful(board, lines[0], line_of_played(lines)):
        lines = searches.compare(board, [rivals[0], played], SECOND_LOOK)
    best, chosen = lines[0], line_of_played(lines)
    return chosen if best.score - chosen.score <= EQUAL else best, chosen


def looks_wrong(board: Board, best: Line, chosen: Line) -> bool:
    """Whether a move is an error, or would be one if it turned out to lose material."""
    return grade_of(board.rules, best.score, chosen.score, loses_material=True) in ERRORS


def stands_out(board: Board, top: tuple[Line, ...]) -> bool:
    """Whether there is a choice, and the second best move is already a serious error."""
    return len(top) > 1 and grade_of(board.rules, top[0].score, top[1].score) in SERIOUS


def is_doubtful(board: Board, best: Line, chosen: Line) -> bool:
    """Whether a longer search may well find the move to be an error."""
    before, after = (winning_chances(board.rules, line.score) for line in (best, chosen))
    is_open = not is_decided(board.rules, best.score, chosen.score)
    return before - after >= DOUBT or (is_open and best.score - chosen.score >= DOUBTFUL_COST)


def _key(board: Board) -> tuple[object, ...]:
    """All that a search depends on: the draw rules look at the game's history too."""
    return board.variant, board.counts, *board.repeatable()
