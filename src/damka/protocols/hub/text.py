"""Hub's lines, positions and moves."""

import re

from damka.protocols import notation
from damka.rules import DEFAULT_VARIANT, RULE_SETS, Board, Move, RuleSet
from damka.rules.errors import quoted

VARIANTS = {"normal" if name == DEFAULT_VARIANT else name: name for name in RULE_SETS}
"""Hub's name for each rule set, and ours."""
HUB_NAMES = {ours: theirs for theirs, ours in VARIANTS.items()}

_LETTERS = "wWbBe"
_ARGUMENT = re.compile(r'([^\s="]+)(?:=(?:"([^"]*)"?|(\S*)))?')
_MOVE = re.compile(r"[0-9]{1,2}(?:[-x][0-9]{1,2})+")


def parse(line: str) -> tuple[str, dict[str, str]]:
    """A line's command and arguments. A flag has the empty string as its value."""
    command, *rest = line.split(maxsplit=1) or [""]
    found = _ARGUMENT.findall(rest[0]) if rest else []
    return command, {name: in_quotes or bare for name, in_quotes, bare in found}


def compose(command: str, /, **arguments: object) -> str:
    """A line. Arguments that are None are left out, and `move_time` is written `move-time`."""
    given = {name: value for name, value in arguments.items() if value is not None}
    pairs = (f"{name.replace('_', '-')}={_value(value)}" for name, value in given.items())
    return " ".join([command, *pairs])


def _value(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    # Hub has no escapes, so a quote or a line break cannot stand in a value.
    text = re.sub(r"\s", " ", str(value)).replace('"', "'")
    return f'"{text}"' if not text or " " in text or "=" in text else text


def write_position(board: Board) -> str:
    return notation.write_position(board, _LETTERS)


def read_position(rules: RuleSet, text: str) -> Board:
    return notation.read_position(rules, text, _LETTERS)


def write_move(move: Move, from_below: bool = False) -> str:
    """`32-28`, or start, end and victims: `28x19x23`. See `_renumbered` for `from_below`."""
    numbers = notation.numbers_of(move)
    if from_below:
        numbers = _renumbered(numbers, move.start.size)
    return ("x" if move.captured else "-").join(map(str, numbers))


def read_move(board: Board, text: str, from_below: bool = False) -> Move:
    """The legal move that the text means. Raises `ValueError` if there is none."""
    if not _MOVE.fullmatch(text):
        raise ValueError(f"{quoted(text)} is not a Hub move, such as 32-28 or 28x19x23")
    numbers = [int(number) for number in re.split("[-x]", text)]
    if from_below:
        numbers = _renumbered(numbers, board.rules.size)
    move = notation.find_move(board, numbers)
    if move is None:
        raise ValueError(f"{quoted(text)} is illegal in {board.fen()}")
    return move


def _renumbered(numbers: list[int], size: int) -> list[int]:
    """Count the rows from White's side, as pydraughts 0.6 does on 8x8: 1 is a1, not b8."""
    width = size // 2
    places = [divmod(number - 1, width) for number in numbers]
    return [(size - 1 - row) * width + index + 1 for row, index in places]
