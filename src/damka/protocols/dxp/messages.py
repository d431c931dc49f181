"""DXP's messages: a letter, then fields of fixed width."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

from damka.protocols import notation
from damka.rules import DEFAULT_VARIANT, Board, Color, rule_set
from damka.rules.errors import quoted

VERSION = 1
MAX_NUMBER = 999
"""The most minutes or moves that a request can hold."""
RULES = rule_set(DEFAULT_VARIANT)
_LETTERS = "wWzZe"
_COLORS: dict[str, Color] = {"W": "white", "Z": "black"}
_COLOR_LETTERS = {color: letter for letter, color in _COLORS.items()}


class Answer(IntEnum):
    ACCEPTED = 0
    UNSUPPORTED = 1
    DECLINED = 2


class Ending(IntEnum):
    """How a game ended, for the sender."""

    UNKNOWN = 0
    LOST = 1
    DRAWN = 2
    WON = 3

    @classmethod
    def of(cls, color: Color, winner: Color | None) -> "Ending":
        return cls.DRAWN if winner is None else cls.WON if winner == color else cls.LOST


@dataclass(frozen=True)
class GameRequest:
    """`color` is the receiver's. Each side has `minutes` for `moves`; 0 moves is a whole game."""

    name: str
    color: Color
    minutes: float
    moves: int
    position: str | None = None
    version: int = VERSION

    def __str__(self) -> str:
        start = "A" if self.position is None else f"B{self.position}"
        terms = f"{_COLOR_LETTERS[self.color]}{self.minutes:03.0f}{self.moves:03}"
        return f"R{self.version:02}{self.name:32.32}{terms}{start}"

    def board(self) -> Board:
        """Raises `ValueError` if the position is not a legal one."""
        if self.position is None:
            return Board(RULES.name)
        return notation.read_position(RULES, self.position, _LETTERS)


@dataclass(frozen=True)
class GameAnswer:
    name: str
    answer: int

    def __str__(self) -> str:
        return f"A{self.name:32.32}{self.answer:d}"


@dataclass(frozen=True)
class MoveMade:
    """`squares` are the start, the end and the victims."""

    squares: list[int]
    seconds: int = 0

    def __str__(self) -> str:
        start, end, *victims = self.squares
        numbers = "".join(f"{number:02}" for number in (start, end, len(victims), *victims))
        return f"M{min(self.seconds, 9999):04}{numbers}"


@dataclass(frozen=True)
class GameEnd:
    ending: int
    last_game: bool = False

    def __str__(self) -> str:
        return f"E{self.ending:d}{self.last_game:d}"


@dataclass(frozen=True)
class Chat:
    text: str

    def __str__(self) -> str:
        return f"C{self.text:.125}"


@dataclass(frozen=True)
class BackRequest:
    """Go back to where `color` is about to play move `number`; a game starts at move 1."""

    number: int
    color: Color

    def __str__(self) -> str:
        return f"B{self.number:03}{_COLOR_LETTERS[self.color]}"


@dataclass(frozen=True)
class BackAnswer:
    answer: int

    def __str__(self) -> str:
        return f"K{self.answer:d}"


Message = GameRequest | GameAnswer | MoveMade | GameEnd | Chat | BackRequest | BackAnswer


def position_of(board: Board) -> str | None:
    """The `position` of a request for a game that starts where this board stands."""
    usual = board.position == Board(RULES.name).position
    return None if usual else notation.write_position(board, _LETTERS)


def _request(
    version: str, name: str, color: str, minutes: str, moves: str, position: str | None
) -> GameRequest:
    terms = _COLORS[color], float(minutes), int(moves)
    return GameRequest(name.strip(), *terms, position, int(version))


def _move(seconds: str, start: str, end: str, count: str, victims: str) -> MoveMade:
    taken = [int(victims[2 * index : 2 * index + 2]) for index in range(int(count))]
    return MoveMade([int(start), int(end), *taken], int(seconds))


# Some programs write a fraction of a minute, such as 0.5, where the protocol has three digits.
_FORMS: dict[str, Callable[..., Message]] = {
    r"R(\d\d)(.{32})([WZ])([\d. ]{3})([\d ]{3})(?:A|B(.{51}))": _request,
    r"A(.{32})(\d)": lambda name, answer: GameAnswer(name.strip(), int(answer)),
    r"M(\d{4})(\d\d)(\d\d)(\d\d)((?:\d\d)*)": _move,
    r"E(\d)(\d)": lambda ending, stop: GameEnd(int(ending), stop != "0"),
    r"C(.*)": Chat,
    r"B(\d{3})([WZ])": lambda number, color: BackRequest(int(number), _COLORS[color]),
    r"K(\d)": lambda answer: BackAnswer(int(answer)),
}


def parse(text: str) -> Message:
    """The message that a text begins with. Raises `ValueError` if it is none."""
    for pattern, build in _FORMS.items():
        if match := re.match(pattern, text, re.DOTALL):
            try:
                return build(*match.groups())
            except ValueError:
                break
    raise ValueError(f"{quoted(text)} is not a DXP message")
