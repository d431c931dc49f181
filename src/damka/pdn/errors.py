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
