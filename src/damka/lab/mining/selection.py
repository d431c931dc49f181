"""Chooses a varied collection from the candidates, and a graded path from the collection."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from damka.learn.puzzles.path import PLACES
from damka.learn.puzzles.puzzle import Puzzle

from .proving import Proof

_FEW_PIECES = 11
_LONG = 6
_AMPLE_MARGIN = 130
_EVENING = 0.4
"""A sort's share grows as this power of its number of candidates: 0 would give all the same."""
_SHARE_OF_LENGTH = {1: 0.5, 2: 0.8}
_PATH_RATINGS = (550, 1750)
_PER_PIECE = 12
"""On the path, the rating points that one piece fewer on the board is worth."""


def in_varied_order(candidates: Iterable[Proof]) -> list[Puzzle]:
    """The candidates, such that any start of the list is spread over themes and lengths.

    Within a sort the clearest come first, as they are the likeliest to stand a longer search.
    """
    sorts = defaultdict[object, list[Proof]](list)
    for proof in candidates:
        puzzle = proof.puzzle
        sorts[puzzle.themes, min(puzzle.length, _LONG), puzzle.pieces <= _FEW_PIECES].append(proof)
    ranked = []
    for proofs in sorts.values():
        proofs.sort(key=lambda proof: (-min(proof.margin, _AMPLE_MARGIN), proof.puzzle.id))
        puzzles = distinct(proof.puzzle for proof in proofs)
        share = len(puzzles) ** _EVENING * _SHARE_OF_LENGTH.get(puzzles[0].length, 1)
        ranked += [((rank + 0.5) / share, each.id, each) for rank, each in enumerate(puzzles)]
    return [puzzle for *_, puzzle in sorted(ranked, key=lambda row: row[:2])]


def distinct(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """Without those that repeat an earlier one's position, or its moves in another setting."""
    seen, kept = set[object](), []
    for puzzle in puzzles:
        marks = {puzzle.fen, puzzle.solution, puzzle.solution[:5]}
        if seen.isdisjoint(marks):
            seen |= marks
            kept.append(puzzle)
    return kept


def without_overlaps(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """Without those whose line passes through a position of an earlier one's."""
    seen, kept = set[object](), []
    for puzzle in puzzles:
        board = puzzle.board()
        positions = {board.position}
        for move in puzzle.solution[:-1]:
            board.push(move)
            positions.add(board.position)
        if seen.isdisjoint(positions):
            seen |= positions
            kept.append(puzzle)
    return kept


def graded_path(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """A puzzle for each place of the path, with ratings that rise as evenly as they can.

    Raises `ValueError` if there are too few of some stage's puzzles.
    """
    rising = sorted(puzzles, key=lambda puzzle: (puzzle.rating, puzzle.id))
    # The cheapest start of a path among the puzzles before each index, and its cost.
    best: list[tuple[float, list[Puzzle]]] = [(0, [])] * (len(rising) + 1)
    for place, stage in enumerate(PLACES):
        longer: list[tuple[float, list[Puzzle]]] = [(math.inf, [])]
        for puzzle, (cost, start) in zip(rising, best, strict=False):
            cost += _misfit(puzzle, place) if stage.admits(puzzle) else math.inf
            longer.append((cost, [*start, puzzle]) if cost < longer[-1][0] else longer[-1])
        if not longer[-1][1]:
            raise ValueError(f"too few puzzles for the path's stage {stage.title['en']}: mine more")
        best = longer
    return best[-1][1]


def _misfit(puzzle: Puzzle, place: int) -> float:
    """The first places want few pieces and one idea, for a child."""
    (first, last), way = _PATH_RATINGS, place / (len(PLACES) - 1)
    wanted = first + (last - first) * way**1.3
    clutter = _PER_PIECE * puzzle.pieces + 50 * (len(puzzle.themes) - 1)
    return abs((puzzle.rating or 0) - wanted) + 2 * clutter * (1 - way)
