"""Chooses a varied collection from the candidates, and a graded path from the collection."""

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from statistics import fmean

from damka.learn.puzzles.path import PLACES, STAGES
from damka.learn.puzzles.puzzle import Puzzle

from .proving import Proof
from .standards import FEW_PIECES

_LONG = 6
_AMPLE_MARGIN = 130
_EVENING = 0.55
"""A sort's share grows as this power of its number of candidates: 0 would give all the same."""
_SHARE_OF_LENGTH = {1: 0.45, 2: 0.7, 3: 0.85, 4: 1.3, 5: 2, 6: 2}
_SHARE_OF_THEME = {
    "breakthrough": 0.55,
    "king-trap": 0.5,
    "attack": 0.75,
    "two-for-one": 1.3,
    "three-for-one": 1.3,
}
"""Crownings and kings come with so many other themes that they would crowd out the plain ones."""
_PATH_RATINGS = (600, 1800)
_PATH_CURVE = 1.6
"""The ratings rise slowly at first."""
_FAULT = 200
_PER_PIECE = 24
"""At the start of the path, the rating points that one piece fewer on the board is worth."""


def in_varied_order(candidates: Iterable[Proof]) -> list[Puzzle]:
    """The candidates, such that any start of the list is spread over themes and lengths."""
    sorts = defaultdict[object, list[Proof]](list)
    for proof in candidates:
        puzzle = proof.puzzle
        sorts[puzzle.themes, min(puzzle.length, _LONG), puzzle.pieces <= FEW_PIECES].append(proof)
    ranked = []
    for proofs in sorts.values():
        proofs.sort(key=_preference)
        puzzles = distinct(proof.puzzle for proof in proofs)
        share = len(puzzles) ** _EVENING * _SHARE_OF_LENGTH[min(puzzles[0].length, _LONG)]
        share *= math.prod(_SHARE_OF_THEME.get(theme, 1) for theme in puzzles[0].themes)
        ranked += [((rank + 0.5) / share, each.id, each) for rank, each in enumerate(puzzles)]
    return [puzzle for *_, puzzle in sorted(ranked, key=lambda row: row[:2])]


def _preference(proof: Proof) -> tuple[bool, int, str]:
    """Men before kings, whose endings are often drawn; then the clearest, which stand best."""
    return "K" in proof.puzzle.fen, -min(proof.margin, _AMPLE_MARGIN), proof.puzzle.id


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


def graded_path(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """The best puzzle for each place of the path, each stage in the order of their ratings.
    A stage has none easier than the mean of the one before, if there are enough.

    Raises `ValueError` if there are too few of some stage's puzzles.
    """
    path, left, floor = list[Puzzle](), list(puzzles), 0.0
    for stage in STAGES:
        fitting, chosen = [puzzle for puzzle in left if stage.admits(puzzle)], []
        harder = [puzzle for puzzle in fitting if (puzzle.rating or 0) >= floor]
        fitting = harder if len(harder) >= stage.size else fitting
        if len(fitting) < stage.size:
            raise ValueError(f"too few puzzles for the path's stage {stage.title['en']}: mine more")
        for place in range(len(path), len(path) + stage.size):
            chosen.append(min(fitting, key=partial(_misfit, place=place)))
            fitting.remove(chosen[-1])
            left.remove(chosen[-1])
        path += sorted(chosen, key=lambda puzzle: puzzle.rating or 0)
        floor = fmean(puzzle.rating or 0 for puzzle in chosen)
    return path


def _misfit(puzzle: Puzzle, place: int) -> float:
    """The first places want few pieces, no kings and one idea, for a child. A stage with several
    themes wants each in turn, and no place wants to begin with a capture."""
    (first, last), way = _PATH_RATINGS, place / (len(PLACES) - 1)
    wanted = first + (last - first) * math.pow(way, _PATH_CURVE)
    themes = PLACES[place].themes
    clutter = puzzle.pieces + 4 * len(puzzle.themes) + 20 * puzzle.fen.count("K")
    faults = (themes[place % len(themes)] not in puzzle.themes) + ("-" not in puzzle.solution[0])
    return abs((puzzle.rating or 0) - wanted) + _PER_PIECE * clutter * (1 - way) + _FAULT * faults
