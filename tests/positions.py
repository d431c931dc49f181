"""Known answers and random positions, for the tests of the rules and of the kernel."""

import json
from pathlib import Path

from damka.rules import Board, Position, rule_set
from damka.rules.fen import write_fen


def known(name):
    """The cases of a file in tests/data."""
    return json.loads((Path(__file__).parent / "data" / f"{name}.json").read_text())


def random_board(variant, random, pieces=None, king_share=None):
    """Pieces strewn over the board, from none of them kings to all."""
    geometry = rule_set(variant).geometry
    pieces = pieces or random.randint(2, len(geometry.squares) * 2 // 3)
    king_share = random.choice([0, 0.1, 0.5, 1]) if king_share is None else king_share
    white_share = random.choice([0.2, 0.5, 0.8])
    sides, kings = {"white": 0, "black": 0}, 0
    for index, square in enumerate(random.sample(geometry.squares, pieces)):
        white = index == 0 or (index > 1 and random.random() < white_share)
        color = "white" if white else "black"
        sides[color] |= square.bit
        if random.random() < king_share or square.bit & geometry.crowning_row[color]:
            kings |= square.bit
    position = Position(sides["white"], sides["black"], kings, random.choice(list(sides)))
    return Board(variant, write_fen(geometry, position))


def leaves(board, depth):
    """Perft by the rules' own move generator."""
    if depth == 1:
        return len(board.legal_moves)
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += leaves(board, depth - 1)
        board.pop()
    return total
