"""Endings from the tables: random positions in which only one move wins, or only one draws.

The tables are exact, so these need no search. Only the tables that have been built yield any.
"""

import math
from collections.abc import Iterator
from itertools import islice
from random import Random

from damka.coach.lines import Variation
from damka.engine.endgames.material import USUAL_PIECES, Material, pairs
from damka.engine.endgames.probing import probe
from damka.engine.endgames.tablebase import tablebase
from damka.engine.native.loader import load
from damka.engine.native.state import new_state
from damka.engine.packing import bitboards
from damka.engine.results import move_endings
from damka.engine.scores import material_lead
from damka.learn.puzzles.puzzle import Puzzle
from damka.learn.puzzles.themes import ENDING, SAVED_DRAW
from damka.rules import Board, Move, Position, RuleSet, rule_set
from damka.rules.movegen import capture_routes, legal_moves
from damka.rules.replay import board_at

from .proving import Proof
from .standards import LONGEST_ENDING, MARGIN, SLOWEST_LOSS
from .tagging import tags

_FEWEST_MOVES = 3
_SHORTEST = 5
_LONGEST_DRAW = 7
"""Both in half-moves."""
_OF_ONE_MATERIAL = 0.001
"""The most that one kind of material may yield, for each position tried."""
_DRAWS_TRIED = 0.2

Line = tuple[Move, ...]


class Tables:
    """The tables, read with no regard to the draw counts. That is fast, and `is_exact` follows."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules, self._kernel, self._state = rules, load("playing", rules.name), new_state()
        tablebase(rules).attach(self._state)

    def distance(self, position: Position) -> int:
        """Odd if the side to move wins, even if it loses, and negative for a draw."""
        if not position.own:
            return 0
        return self._kernel.table_distance(self._state, *bitboards(position))

    def distances(self, position: Position) -> dict[Move, int]:
        moves = legal_moves(self.rules, position)
        return {move: self.distance(position.after(move)) for move in moves}

    def win(self, position: Position) -> Line:
        """The game to its end against the longest defence, if only one move wins at each turn."""
        wins = {move: d for move, d in self.distances(position).items() if d >= 0 and d % 2 == 0}
        if wins and not any(wins.values()):
            return (next(iter(wins)),)
        if len(wins) != 1:
            return ()
        ((move, distance),) = wins.items()
        after = position.after(move)
        longest = (reply for reply, d in self.distances(after).items() if d == distance - 1)
        lines = ((move, r, *rest) for r in longest if (rest := self.win(after.after(r))))
        return next(lines, ())

    def draw(self, position: Position, half_moves: int) -> Line:
        """The longest line found in which only one move draws at each turn."""
        distances = self.distances(position)
        draws = [move for move, distance in distances.items() if distance < 0]
        if len(draws) != 1 or half_moves < 1:
            return ()
        if any(d > SLOWEST_LOSS or (d >= 0 and d % 2 == 0) for d in distances.values()):
            return ()
        after = position.after(draws[0])
        for reply, distance in self.distances(after).items():
            if distance < 0 and (rest := self.draw(after.after(reply), half_moves - 2)):
                return (draws[0], reply, *rest)
        return () if capture_routes(self.rules, after) else (draws[0],)


def endings(variant: str, seed: int, number: int, positions: int) -> list[Proof]:
    """The puzzles among so many random endings. The same batch always repeats."""
    rules, chance = rule_set(variant), Random(f"{variant} endings {seed} {number}")
    tables = Tables(rules)
    kinds = [kind for pair in pairs(USUAL_PIECES[rules.size]) for kind in pair if sum(kind) > 2]
    # With many kings, there are many ways to win.
    kinds = [kind for kind in kinds if kind.other_kings < 2 and kind.kings < 4]
    found = list[Proof]()
    for kind in kinds:
        tried = (_random_position(rules, kind, chance) for _ in range(positions // len(kinds)))
        lines = filter(
            None, (puzzle_at(tables, each, chance.random() < _DRAWS_TRIED) for each in tried)
        )
        most = math.ceil(positions * _OF_ONE_MATERIAL)
        found += [Proof(puzzle, MARGIN) for puzzle in islice(lines, most)]
    return found


def is_exact(puzzle: Puzzle) -> bool:
    """Whether, under the draw counts, each move of the solver's is the only one to keep the
    result. Moves that end the game at once count as one."""
    board, wanted = puzzle.board(), "draw" if puzzle.goal == "save" else "win"
    for played, move in enumerate(puzzle.line()):
        if played % 2 == 0 and not _keeps_alone(board, move, wanted):
            return False
        board.push(move)
    return True


def _keeps_alone(board: Board, move: Move, wanted: str) -> bool:
    endings = move_endings(board, probe)
    right = endings.pop(move)
    if right is None or right.result != wanted:
        return False
    worse = ("loss",) if wanted == "draw" else ("loss", "draw")
    return all(
        other is not None and (other.result in worse or other.half_moves == right.half_moves == 1)
        for other in endings.values()
    )


def puzzle_at(tables: Tables, position: Position, draws: bool) -> Puzzle | None:
    """The ending as a puzzle, if it is one. Saved draws are looked for only with `draws`."""
    rules, distance = tables.rules, tables.distance(position)
    is_won = distance % 2 == 1 and _SHORTEST <= distance <= LONGEST_ENDING
    is_hard_to_draw = draws and distance < 0 and material_lead(position) <= 0
    if not (is_won or is_hard_to_draw) or capture_routes(rules, position):
        return None
    if len(legal_moves(rules, position)) < _FEWEST_MOVES:
        return None
    moves = tables.win(position) if is_won else tables.draw(position, _LONGEST_DRAW)
    if len(moves) < 3:
        return None
    line = Variation.of(board_at(rules, position), moves)
    sorts = (ENDING.id,) if is_won else (SAVED_DRAW.id, ENDING.id)
    return (
        Puzzle.of_line(line, tags(line, sorts)) if is_exact(Puzzle.of_line(line, sorts)) else None
    )


def _random_position(rules: RuleSet, kind: Material, chance: Random) -> Position:
    geometry = rules.geometry
    while True:
        bits: Iterator[int] = (square.bit for square in chance.sample(geometry.squares, sum(kind)))
        men, kings, other_men, other_kings = (sum(next(bits) for _ in range(n)) for n in kind)
        if not (men & geometry.rows[0] or other_men & geometry.rows[-1]):
            return Position(men | kings, other_men | other_kings, kings | other_kings, "white")
