"""Reading a move as people write it. Writing one is `str(move)`."""

import re
from functools import lru_cache
from typing import NamedTuple

from .errors import InvalidMoveError, quoted
from .geometry import FILES, Geometry
from .move import Move, Path

MAX_LENGTH = 400
_LOOK_ALIKES = str.maketrans(
    {"а": "a", "с": "c", "е": "e", "в": "b", "н": "h", "к": "k", "х": "x", "×": "x"}
    | dict.fromkeys("‐‑‒–—―−﹣－", "-")
    | dict.fromkeys("\u200b\ufeff\u00ad")
)
_DIGITS = str.maketrans("зliбoо", "311600")
_LIKE_A_DIGIT = re.compile("(?<=[a-h])[зliб]|(?<=[0-9])[зloо]|[зl]{1,2}(?![a-z])|i(?=[0-9])")
"""Letters that typewriters and scanners put for digits: `сЗ` is c3, and `al` is a1."""
_NUMERIC = re.compile(r"[0-9]+(?:(?:\s*[-x:*]+\s*|\s+)[0-9]+)+")
_ALGEBRAIC = re.compile(r"(?:[a-w][0-9]{0,2}[-x:]*)+[a-w][0-9]{1,2}")


def plain(text: str) -> str:
    """Text in lower case, with Latin letters for Cyrillic look-alikes and one kind of dash."""
    return text.lower().translate(_LOOK_ALIKES)


class Written(NamedTuple):
    """A move's text, read: for each square that it names, a bitboard of what that can mean.

    That is one square, or a whole file for the first letter of a short form such as `cd4`.
    """

    text: str
    stops: tuple[int, ...]

    def is_exactly(self, path: Path) -> bool:
        return self.stops == tuple([square.bit for square in path])

    def fits(self, path: Path) -> bool:
        """Whether it names the start, the end and, in order, any of the landings between."""
        first, *between, last = self.stops
        if not (path[0].bit & first and path[-1].bit & last):
            return False
        landings = iter(path[1:-1])
        return all(any(square.bit & stop for square in landings) for stop in between)

    def candidates(self, moves: list[Move]) -> list[Move]:
        """The moves that it can mean, each by the route that fits. A full path means only one."""
        first, last = self.stops[0], self.stops[-1]
        found: dict[Move, Move] = {}
        for move in moves:
            if move.key[0] & first and move.key[1] & last:
                for route in move.by_route():
                    if self.is_exactly(route.path):
                        return [route]
                    if self.fits(route.path):
                        found.setdefault(move, route)
        return list(found.values())


def read_move(geometry: Geometry, text: str) -> Written:
    """Read a move's text, legal or not. Raises `InvalidMoveError` if it is not a move."""
    if not isinstance(text, str) or len(text) > MAX_LENGTH:
        raise _not_a_move(geometry, text)
    return _read(geometry, text)


@lru_cache(maxsize=8192)
def _read(geometry: Geometry, text: str) -> Written:
    spaced = _LIKE_A_DIGIT.sub(lambda letter: letter[0].translate(_DIGITS), plain(text).strip())
    packed = "".join(spaced.split())
    if _NUMERIC.fullmatch(spaced):
        names = re.findall("[0-9]+", spaced)
    elif geometry.algebraic and _ALGEBRAIC.fullmatch(packed):
        names = re.findall("[a-w][0-9]*", packed)
    else:
        raise _not_a_move(geometry, text)
    return Written(" ".join(text.split()), tuple(_stop(geometry, name, text) for name in names))


def read_landing(geometry: Geometry, text: str) -> Written:
    """Read a move that is written as the square on which it ends."""
    return Written(text, (geometry.mask, _stop(geometry, plain(text), text)))


def _stop(geometry: Geometry, name: str, text: str) -> int:
    if len(name) == 1 and name in FILES:
        return sum(square.bit for square in geometry.squares if square.name[0] == name)
    square = geometry.find(name)
    if square is None:
        name, board = name[:10], f"{geometry.size}x{geometry.size} board"
        message = f"{quoted(text)} is not a move: {name} is not a dark square of the {board}"
        raise InvalidMoveError(message, "no-such-square", square=name)
    return square.bit


def _not_a_move(geometry: Geometry, text: object) -> InvalidMoveError:
    example = "c3-d4" if geometry.algebraic else "32-28"
    message = f"{quoted(text)} is not a move: write one like {example}"
    return InvalidMoveError(message, "invalid-move", example=example)
