"""What can be wrong with a file, and with one game in it."""

from dataclasses import dataclass
from typing import Any

from damka.rules import RulesError


class PdnError(RulesError):
    """The text cannot be read, or the game cannot be written, as PDN."""


@dataclass(frozen=True)
class GameError:
    """Why a game, or one variation of it, was not read to its end."""

    game: int
    """The game's number in its file, from 1."""
    line: int
    move: str | None
    """The move as written, after its number: `12... 19-23`. None if no move is to blame."""
    cause: str
    code: str
    """With `details`, the cause in a form that can be put into another language."""
    details: dict[str, Any]
    in_variation: bool = False
    """The main line is whole as far as this error goes."""

    def __str__(self) -> str:
        place = f"game {self.game}, line {self.line}"
        if self.move:
            place += f", move {self.move}"
        if self.in_variation:
            place += " (in a variation)"
        return f"{place}: {self.cause}"


@dataclass(frozen=True)
class GameWarning:
    """A place where a game's text could mean something else than what was read."""

    game: int
    line: int
    code: str
    """With `details`, the doubt in a form that can be put into another language."""
    details: dict[str, Any]

    @property
    def cause(self) -> str:
        return WARNINGS[self.code].format_map(self.details)

    def __str__(self) -> str:
        return f"game {self.game}, line {self.line}: {self.cause}"


WARNINGS = {
    "move-number": "move {expected} is missing or misnumbered: the text has move {found} there",
    "moves-after-words": "moves follow loose words, and were played as the game's own: {text}",
    "moves-in-remark": "moves among loose words were kept as a comment, and not played: {text}",
    "not-a-move": "{text} may be a mistyped move, and was kept as a comment",
    "bracket-as-comment": "({text}) fits no move of the game, and was kept as a comment",
    "landings-only": "the moves name only their landing squares, and were completed by the rules",
    "lone-bracket": "a {bracket} has no partner, so moves and remarks may be mixed up",
    "position-ignored": "this may be a position, but was not used: {text}; give it as a FEN tag",
    "position-in-words": "the position in words was read as {fen}: check its kings",
    "board-guessed": "the numbers fit both boards, and were read as {size}x{size}: add a GameType",
    "variant-tag": "Variant {text} was ignored, and the game was read as {variant}",
    "tag-twice": "the tag {name} is given twice: {text} was dropped",
    "unknown-result": "the result {text} is not understood",
    "result-conflict": "the Result tag says {tag}, but the moves end in {ending}: the tag was kept",
    "bad-characters": "some characters could not be decoded: the encoding may be another",
}
"""The message of each warning's code, with the names of its details."""
