"""Opening a pasted text or a dropped file on the analysis board. Nothing is stored."""

from typing import Any

from damka.errors import NotFoundError
from damka.pdn import Game
from damka.pdn.pasting import read_pasted
from damka.pdn.reader import text_as_read
from damka.rules import Board

from .trees import GameTreeView, tree_view
from .views import View

_MOST_FAULTS = 20


class GameFault(View):
    line: int
    move: str | None
    code: str
    message: str
    details: dict[str, Any]


class TextWarning(View):
    """A place where a text could mean something else than what was read."""

    game: int
    line: int
    code: str
    message: str
    details: dict[str, Any]


class EncodingView(View):
    """A code page that was guessed or chosen, and so may be the wrong one."""

    name: str
    sample: str
    """A name, or some other text, as it was read."""


class GameHeading(View):
    white: str
    black: str
    event: str
    result: str


class ReadGame(View):
    game: GameTreeView | None
    """Null if not one move of it could be read."""
    faults: list[GameFault]
    """What could not be played is kept as a comment."""
    warnings: list[TextWarning]
    encoding: EncodingView | None
    continues: bool
    """The text is a line from the position that you gave."""
    games: list[GameHeading]
    """Each game of the text, up to 200."""
    has_more: bool


def read(data: bytes, board: Board, number: int, encoding: str | None = None) -> ReadGame:
    """Game `number` of a text, from 1. `board` is what the user has before them."""
    reading = read_pasted(data, board, encoding)
    if number > len(reading.games):
        raise NotFoundError(f"game in the text as number {number}")
    game = reading.games[number - 1]
    return ReadGame(
        game=tree_view(game) if _has_a_start(game) else None,
        faults=[
            GameFault(line=e.line, move=e.move, code=e.code, message=e.cause, details=e.details)
            for e in game.errors[:_MOST_FAULTS]
        ],
        warnings=warnings_of(game)[:_MOST_FAULTS],
        encoding=next(filter(None, (doubtful_encoding(g, encoding) for g in reading.games)), None),
        continues=reading.continues,
        games=[_heading(each) for each in reading.games],
        has_more=reading.has_more,
    )


def warnings_of(game: Game) -> list[TextWarning]:
    return [TextWarning(**vars(warning), message=warning.cause) for warning in game.warnings]


def doubtful_encoding(game: Game, chosen: str | None) -> EncodingView | None:
    sample = text_as_read(game) if chosen or game.encoding_is_guessed else None
    return EncodingView(name=game.encoding, sample=sample) if game.encoding and sample else None


def _has_a_start(game: Game) -> bool:
    """Whether there is anything to put on the board: a move, or a position that was given."""
    if game.is_whole or game.root.children:
        return True
    return "FEN" in game.tags and game.errors[0].move is not None


def _heading(game: Game) -> GameHeading:
    names = ("white", "black", "event", "result")
    return GameHeading(**{name: game.tags.get(name.title(), "")[:200] for name in names})
