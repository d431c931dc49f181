"""Positions as text: `W:W31,32,K46:B1-20`."""

import re

from .errors import Fault, FenError, quoted
from .geometry import Geometry, Square
from .notation import plain
from .position import Color, Position

MAX_LENGTH = 2000
_COLORS: dict[str, Color] = {"w": "white", "b": "black"}
_COUNTER = re.compile(r"[hf][0-9]*")
_ITEM = re.compile(r"(k?)(?:([a-z][0-9]{1,2})|0*([0-9]{1,4})(?:-k?0*([0-9]{1,4}))?)")
_SHAPE = "a FEN looks like W:W31,32,K46:B1-20"


def write_fen(geometry: Geometry, position: Position) -> str:
    """The FEN of a position, with the squares in the order of their numbers and no ranges."""

    def side(bits: int) -> str:
        squares = geometry.squares_of(bits)
        return ",".join(["K" + s.name if s.bit & position.kings else s.name for s in squares])

    return f"{position.turn[0].upper()}:W{side(position.white)}:B{side(position.black)}"


def read_fen(geometry: Geometry, text: str) -> Position:
    """The position of a FEN. Raises `FenError` with everything that is wrong with it."""
    turn, sides = _split(text)
    faults: list[Fault] = []
    pieces = {"white": 0, "black": 0}
    kings = 0
    for color, items in sides.items():
        for item in items:
            for square in _squares(geometry, item, faults):
                name = square.name
                if square.bit & (pieces["white"] | pieces["black"]):
                    faults.append(Fault("square-twice", f"square {name} is used twice", name))
                elif item.startswith("k"):
                    kings |= square.bit
                elif square.bit & geometry.crowning_row[color]:
                    message = f"a {color} man cannot stand on {name}, where it would be a king"
                    faults.append(Fault("man-on-last-row", message, name))
                pieces[color] |= square.bit
    if faults:
        raise FenError(*dict.fromkeys(faults))
    return Position(pieces["white"], pieces["black"], kings, turn)


def _split(text: str) -> tuple[Color, dict[Color, list[str]]]:
    """The side to move, and each side's comma-separated items."""
    if not isinstance(text, str):
        raise FenError(Fault("malformed", f"{quoted(text)} is not text: {_SHAPE}"))
    if len(text) > MAX_LENGTH:
        raise FenError(Fault("too-long", f"it is longer than {MAX_LENGTH} characters"))
    # Spaces may pad anything, but must not join "3 1" into square 31.
    spaced = re.sub(r"(?<=[0-9])\s+(?=[0-9a-z])", ",", plain(text))
    turn, *fields = "".join(spaced.split()).strip("\"'").rstrip(".:").split(":")
    while fields and _COUNTER.fullmatch(fields[-1]):
        fields.pop()
    if sorted(field[:1] for field in fields) != ["b", "w"]:
        message = f"{quoted(text)} must name the side to move and both sides' pieces: {_SHAPE}"
        raise FenError(Fault("malformed", message))
    if turn not in _COLORS:
        message = f"the side to move must be W or B, not {quoted(turn.upper())}"
        raise FenError(Fault("unknown-turn", message))
    sides = {_COLORS[f[0]]: [item for item in f[1:].split(",") if item] for f in fields}
    return _COLORS[turn], sides


def _squares(geometry: Geometry, item: str, faults: list[Fault]) -> list[Square]:
    """The squares of one item, such as `k46`, `c3` or `1-20`. What is wrong goes to `faults`."""
    match = _ITEM.fullmatch(item)
    if not match:
        faults.append(Fault("malformed", f"{quoted(item)} is not a square"))
        return []
    names = [name for name in match.groups()[1:] if name]
    ends = [geometry.find(name) for name in names]
    faults += [_missing(geometry, name) for name, end in zip(names, ends, strict=True) if not end]
    first, last = ends[0], ends[-1]
    if first is None or last is None:
        return []
    if first > last:
        faults.append(Fault("malformed", f"the range {item} runs backwards"))
    return list(geometry.squares[first - 1 : last])


def _missing(geometry: Geometry, name: str) -> Fault:
    if geometry.algebraic and re.fullmatch("[a-h][1-8]", name):
        return Fault("light-square", f"{name} is a light square", name)
    size = geometry.size
    return Fault("off-board", f"square {name} is not on the {size}x{size} board", name)
