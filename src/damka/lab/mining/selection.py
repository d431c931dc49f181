"""Chooses a varied collection from the candidates, and a graded path from the collection."""

import math
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from statistics import fmean

from damka.coach.lines import Variation
from damka.learn.puzzles.path import PLACES, STAGES
from damka.learn.puzzles.puzzle import Puzzle
from damka.rules import Position
from damka.rules.replay import board_at

from .proving import Proof
from .standards import FEW_PIECES, IDEA_OF_ENDING, SAME_START

_OF_EACH_THEME = 45
"""So many candidates of every theme come before all the others."""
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
        sort = puzzle.themes[:2], min(puzzle.length, _LONG), puzzle.pieces <= FEW_PIECES
        sorts[sort].append(proof)
    ranked = []
    for proofs in sorts.values():
        proofs.sort(key=_preference)
        puzzles = [proof.puzzle for proof in proofs]
        share = len(puzzles) ** _EVENING * _SHARE_OF_LENGTH[min(puzzles[0].length, _LONG)]
        share *= math.prod(_SHARE_OF_THEME.get(theme, 1) for theme in puzzles[0].themes)
        ranked += [((rank + 0.5) / share, each.id, each) for rank, each in enumerate(puzzles)]
    first, later, counts = list[Puzzle](), list[Puzzle](), Counter[str]()
    for *_, puzzle in sorted(ranked, key=lambda row: row[:2]):
        is_needed = any(counts[theme] < _OF_EACH_THEME for theme in puzzle.themes)
        counts.update(puzzle.themes if is_needed else ())
        (first if is_needed else later).append(puzzle)
    return first + later


def _preference(proof: Proof) -> tuple[bool, int, str]:
    """Men before kings, whose endings are often drawn; then the clearest, which stand best."""
    return "K" in proof.puzzle.fen, -min(proof.margin, _AMPLE_MARGIN), proof.puzzle.id


class Originals:
    """Remembers puzzles, to tell those that repeat one: its position, its moves in another
    setting, or a position on its way. Colours make no difference."""

    def __init__(self) -> None:
        self._seen = set[object]()
        self._starts, self._passed = set[Position](), set[Position]()

    def lacks(self, puzzle: Puzzle) -> bool:
        """A quick test of a puzzle with White to move, which `add` may still refuse."""
        return self._seen.isdisjoint(_marks(puzzle))

    def add(self, puzzle: Puzzle) -> bool:
        """Whether the puzzle repeats none. Only then is it remembered."""
        white = puzzle if puzzle.fen.startswith("W") else turned(puzzle)
        way = [step.before for step in white.variation().steps]
        # An ending goes on to the end of the game, and different ideas finish alike.
        marks = _marks(white) | set(way[:IDEA_OF_ENDING] if puzzle.is_ending else way)
        if way[0] in self._passed or self._starts.intersection(way) or self._seen & marks:
            return False
        self._seen |= marks
        self._starts.add(way[0])
        self._passed.update(way)
        return True


def _marks(puzzle: Puzzle) -> set[object]:
    """A defence of one move is told by its position alone, as there are few such moves."""
    is_one_step = puzzle.goal == "defend" and puzzle.length == 1
    return {puzzle.fen} if is_one_step else {puzzle.fen, puzzle.solution[:SAME_START]}


def turned(puzzle: Puzzle) -> Puzzle:
    """The same puzzle for the other colour."""
    line = puzzle.variation()
    geometry = line.rules.geometry
    board = board_at(line.rules, line.start.mirrored(geometry))
    ahead = board.copy()
    for move in line.moves:
        sign = line.rules.capture_sign if move.captured else "-"
        ahead.push(sign.join(geometry.opposite(square).name for square in move.path))
    made = Puzzle.of_line(Variation.of(board, ahead.moves), puzzle.themes)
    return replace(made, rating=puzzle.rating)


def in_either_colour(puzzle: Puzzle) -> Puzzle:
    """Half of all puzzles are turned round, always the same ones."""
    return turned(puzzle) if zlib.crc32(puzzle.id.encode()) % 2 else puzzle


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
