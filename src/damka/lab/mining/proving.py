"""Finds a position's solution, and tests at every turn of the solver's that it is the only one."""

import math
import threading
from dataclasses import dataclass

from damka.coach.lines import PROOF, Variation, cut_at_gain
from damka.coach.searches import Searches
from damka.coach.themes import themes_in
from damka.engine import Analysis, Engine, Line, Stop
from damka.learn.puzzles.puzzle import Puzzle, puzzle_id
from damka.rules import Board, Move

from .standards import LONGEST, NOT_WINNING, WINNING, is_clear, shown_gain

_AFTERMATH_NODES = 32_000
_SECOND_SHARE = 12
_LATER_SHARE = 3
"""Later turns get this fraction of the nodes: less is left to see by then."""

_BASE_RATING, _PER_MOVE, _PER_DOUBLING = 100, 150, 70

_of_thread = threading.local()


@dataclass(frozen=True)
class Proof:
    puzzle: Puzzle
    margin: int
    """By how much the right move beats the second best, at the closest of the solver's turns."""


def prove(board: Board, nodes: int, first: Move | None = None) -> Proof | None:
    """The position as a puzzle, or None if a search of so many nodes finds fault with it.

    `first` is the move to test, if one is known.
    """
    if len(board.legal_moves) < 2:
        return None
    engine = _engine(hash_mb=1 if nodes < 100_000 else 16)
    engine.clear()
    ahead, line, margins = board.copy(), list[Move](), list[int]()
    plan = [first] if first else []
    while len(line) < LONGEST and not ahead.outcome():
        effort = nodes // _LATER_SHARE if line else nodes
        if len(ahead.legal_moves) > 1:
            found = _only_move(engine, ahead, plan[0] if plan else None, effort)
            if found is None:
                return None
            plan = list(found[0].moves)
            margins.append(found[1])
        plan = plan or ahead.legal_moves
        line.append(ahead.push(plan.pop(0)))
        if _is_finished(board, line, plan):
            return _proof(board, line, min(margins), nodes)
        if ahead.outcome():
            break
        plan = plan or list(engine.analyse(ahead, nodes=effort // _LATER_SHARE).lines[0].moves)
        line.append(ahead.push(plan.pop(0)))
    return None


def confirm(candidate: Puzzle, nodes: int) -> Puzzle | None:
    """The candidate solved anew by a long search, if it stands that and `is_evident`."""
    proof = prove(candidate.board(), nodes, candidate.line()[0])
    return proof.puzzle if proof and is_evident(proof.puzzle, nodes // _SECOND_SHARE) else None


def is_evident(puzzle: Puzzle, nodes: int) -> bool:
    """Whether each right move stands out without the endgame tables too.

    That a king wins on one square and only draws on the next may be true, but is no puzzle.
    """
    engine = _engine(hash_mb=1, tables=False)
    engine.clear()
    for played, move in list(enumerate(puzzle.line()))[::2]:
        board = puzzle.board(puzzle.solution[:played])
        if len(board.legal_moves) > 1 and not _only_move(engine, board, move, nodes):
            return False
    return True


def estimated_rating(length: int, nodes: int) -> int:
    """From the solver's moves, and the nodes after which the engine has seen the point."""
    return round(_BASE_RATING + _PER_MOVE * length + _PER_DOUBLING * math.log2(nodes))


def _only_move(
    engine: Engine, board: Board, expected: Move | None, nodes: int
) -> tuple[Line, int] | None:
    """The best line and its margin, if no other move comes near it.

    The move and its rivals are searched apart, which is cheaper than asking for two lines.
    """
    move = expected or engine.analyse(board, nodes=nodes // 5).lines[0].moves[0]
    best = engine.analyse(board, moves=[move], nodes=nodes // 3).lines[0]
    if best.score < WINNING:
        return None
    rivals = [other for other in board.legal_moves if other != move]
    second = engine.analyse(board, moves=rivals, nodes=2 * nodes // 3).score
    return (best, best.score - second) if is_clear(best.score, second) else None


def _is_finished(board: Board, line: list[Move], plan: list[Move]) -> bool:
    """Whether the gain is on the board, and the play that follows does not undo it."""
    so_far = Variation.of(board, line)
    if not so_far.gain or not so_far.is_settled:
        return False
    if len(plan) < PROOF:
        searches = Searches(_engine(hash_mb=1), _AFTERMATH_NODES)
        whole = searches.played_out(board, line + plan, len(line) + PROOF)
    else:
        whole = (*line, *plan)
    return 0 < len(cut_at_gain(board, whole)) <= len(line)


def _proof(board: Board, line: list[Move], margin: int, nodes: int) -> Proof | None:
    whole = Variation.of(board, line)
    if shown_gain(whole) != whole:
        return None
    fen, length = board.fen(), len(whole.own)
    rating = estimated_rating(length, _nodes_needed(board, line[0], nodes))
    solution = tuple(str(move) for move in line)
    puzzle = Puzzle(
        board.variant, fen, solution, puzzle_id(board.variant, fen), themes_in(whole), rating
    )
    return Proof(puzzle, margin)


def _nodes_needed(board: Board, move: Move, most: int) -> int:
    """The size of the first search that picks the move, and sees that it wins."""
    engine = _engine(hash_mb=1)
    engine.clear()
    stop, needed = Stop(), [most]

    def note(found: Analysis) -> None:
        if found.best == move and found.score >= NOT_WINNING and not stop.is_set():
            needed[0] = found.nodes
            stop.set()

    engine.analyse(board, nodes=most, stop=stop, on_depth=note)
    return needed[0]


def _engine(hash_mb: int, tables: bool = True) -> Engine:
    """This thread's own, as a worker of a cluster may run several jobs at once."""
    engines: dict[tuple[int, bool], Engine] = vars(_of_thread).setdefault("engines", {})
    if (hash_mb, tables) not in engines:
        engines[hash_mb, tables] = Engine(hash_mb=hash_mb, tables=tables)
    return engines[hash_mb, tables]
