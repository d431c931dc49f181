"""Opening a pasted text or a dropped file on the analysis board. Nothing is stored."""

from collections.abc import Sequence
from typing import Any

from damka.errors import NotFoundError
from damka.pdn import Game, scoresheet
from damka.pdn.pasting import read_pasted
from damka.pdn.reader import text_as_read
from damka.pdn.scoresheet import Correction, Slip
from damka.pdn.tree import first_half_move, move_number
from damka.rules import Board

from .trees import GameTreeView, tree_view
from .views import MoveView, Variant, View, line_view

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


class CorrectionView(View):
    """A way to mend a game whose main line has a bad move."""

    id: str
    """Give it in `corrections` to have the text read with this change."""
    slip: Slip
    number: str
    """Of the first move that it changes: `12.` or `12...`."""
    written: list[str]
    """What the text has there."""
    variant: Variant
    fen: str
    moves: list[MoveView]
    """What is played from `fen` in its place."""
    stops_at: str | None
    """The number of the next bad move, or null if all the rest is then legal."""


class ReadGame(View):
    game: GameTreeView | None
    """Null if not one move of it could be read."""
    faults: list[GameFault]
    """What could not be played is kept as a comment."""
    corrections: list[CorrectionView]
    """For the first bad move of the main line, the likeliest first. None is made unasked."""
    warnings: list[TextWarning]
    encoding: EncodingView | None
    continues: bool
    """The text is a line from the position that you gave."""
    games: list[GameHeading]
    """Each game of the text, up to 200."""
    has_more: bool


def read(
    data: bytes,
    board: Board,
    number: int,
    encoding: str | None = None,
    corrections: Sequence[str] = (),
) -> ReadGame:
    """Game `number` of a text, from 1. `board` is what the user has before them.

    `corrections` are the ids of those that the user has chosen so far, in that order.
    """
    reading = read_pasted(data, board, encoding)
    if number > len(reading.games):
        raise NotFoundError(f"game in the text as number {number}")
    game = scoresheet.corrected(reading.games[number - 1], corrections)
    return ReadGame(
        game=tree_view(game) if _has_a_start(game) else None,
        faults=[
            GameFault(line=e.line, move=e.move, code=e.code, message=e.cause, details=e.details)
            for e in game.errors[:_MOST_FAULTS]
        ],
        corrections=[_correction_view(game, each) for each in scoresheet.corrections(game)],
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


def _correction_view(game: Game, correction: Correction) -> CorrectionView:
    first = first_half_move(game.root, game.first_number)
    board = [game.root, *game.nodes()][correction.index].board()
    return CorrectionView(
        id=correction.id,
        slip=correction.slip,
        number=move_number(first + correction.index),
        written=list(correction.written),
        variant=game.variant,
        fen=board.fen(),
        moves=line_view(board, correction.moves),
        stops_at=None if correction.stops_at is None else move_number(first + correction.stops_at),
    )


def _has_a_start(game: Game) -> bool:
    """Whether there is anything to put on the board: a move, or a position that was given."""
    if game.is_whole or game.root.children:
        return True
    return "FEN" in game.tags and game.errors[0].move is not None


def _heading(game: Game) -> GameHeading:
    names = ("white", "black", "event", "result")
    return GameHeading(**{name: game.tags.get(name.title(), "")[:200] for name in names})
