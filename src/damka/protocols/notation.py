"""What Hub and DXP have in common: a position is a letter a square, and a move is its start,
its end and its victims in any order."""

from collections.abc import Sequence

from damka.rules import Board, Move, RuleSet
from damka.rules.errors import quoted

_PIECES = ("w", "W", "b", "B", None)


def write_position(board: Board, letters: str) -> str:
    """The side to move, then every square. `letters` spells w, W, b, B and an empty square."""
    position = board.position
    spelling = dict(zip(_PIECES, letters, strict=True))
    squares = (spelling[position.piece_at(square)] for square in board.rules.geometry.squares)
    return spelling["W" if position.turn == "white" else "B"] + "".join(squares)


def read_position(rules: RuleSet, text: str, letters: str) -> Board:
    """The reverse of `write_position`. Raises `ValueError` if the text is no legal position."""
    squares = rules.geometry.squares
    if len(text) != 1 + len(squares):
        raise ValueError(
            f"a position in {rules.name} draughts has {1 + len(squares)} letters, not {len(text)}"
        )
    meaning = dict(zip(letters, _PIECES, strict=True))
    if unknown := set(text) - set(letters):
        raise ValueError(f"{quoted(min(unknown))} is not one of a position's letters, {letters}")
    sides: dict[str, list[str]] = {"W": [], "B": []}
    for square, letter in zip(squares, text[1:], strict=True):
        if piece := meaning[letter]:
            sides[piece.upper()].append(f"K{square}" if piece.isupper() else str(square))
    turn = meaning[text[0]] or text[0]
    return Board(rules.name, f"{turn}:W{','.join(sides['W'])}:B{','.join(sides['B'])}")


def numbers_of(move: Move) -> list[int]:
    """The numbers of a move's start, end and victims."""
    return [int(move.start), int(move.end), *sorted(map(int, move.captured))]


def find_move(board: Board, numbers: Sequence[int]) -> Move | None:
    """The legal move with that start, end and victims, if there is one."""
    wanted = [*numbers[:2], *sorted(numbers[2:])]
    for move in board.legal_moves:
        if move.start == wanted[0] and numbers_of(move) == wanted:
            return move
    return None
