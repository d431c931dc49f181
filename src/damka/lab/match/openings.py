"""Where the games of a match begin."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from damka.engine import Engine
from damka.rules import Board, FenError, Position

HALF_MOVES = range(5, 13)
IMBALANCE = range(15, 81)
"""How far from level an opening may be, in hundredths of a man. Equal engines draw nearly every
game from a level one, and a lost one tells nothing either."""
_MOST_LEVEL = 10
"""After so many level positions one will do: an evaluation may see no slight imbalances."""
_DEPTH = 8


class Opening(NamedTuple):
    fen: str | None
    moves: tuple[str, ...] = ()

    def board(self, variant: str) -> Board:
        board = Board(variant, self.fen)
        for move in self.moves:
            board.push(move)
        return board


def generate(variant: str, seed: int) -> Iterator[Opening]:
    """Endless random openings with equal material, no capture pending and a slight imbalance.

    No two end in the same position. They depend on the seed and on the shipped evaluation.
    """
    random = Random(f"openings {seed}")
    engine = Engine(hash_mb=1, tables=False)
    seen: set[Position] = set()
    level_in_a_row = 0
    while True:
        board = _random_start(variant, random)
        if board.position in seen or not _is_quiet_and_even(board):
            continue
        seen.add(board.position)
        engine.clear()
        lead = abs(engine.analyse(board, depth=_DEPTH).score)
        level_in_a_row += lead < IMBALANCE.start
        if lead in IMBALANCE or level_in_a_row > _MOST_LEVEL:
            level_in_a_row = 0
            yield Opening(None, tuple(map(str, board.moves)))


def from_fens(variant: str, fens: list[str], seed: int) -> Iterator[Opening]:
    """These positions in a shuffled order, round and round."""
    openings = [Opening(Board(variant, fen).fen()) for fen in fens]
    Random(f"openings {seed}").shuffle(openings)
    return cycle(openings)


def read_fens(variant: str, path: Path) -> list[str]:
    """A file's positions: a FEN a line, with blank lines and `#` comments allowed."""
    fens = []
    lines = path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    for number, line in enumerate(lines, 1):
        if text := line.partition("#")[0].strip():
            try:
                board = Board(variant, text)
            except FenError as error:
                raise ValueError(f"{path}, line {number}: {error}") from None
            if board.outcome():
                raise ValueError(f"{path}, line {number}: the game is already over")
            fens.append(board.fen())
    if not fens:
        raise ValueError(f"{path} has no positions")
    return fens


def _random_start(variant: str, random: Random) -> Board:
    board = Board(variant)
    for _ in range(random.choice(HALF_MOVES)):
        if legal := board.legal_moves:
            board.push(random.choice(legal))
    return board


def _is_quiet_and_even(board: Board) -> bool:
    white, black, kings, _ = board.position
    even = white.bit_count() == black.bit_count() and not kings
    return even and not board.outcome() and not board.legal_moves[0].captured
