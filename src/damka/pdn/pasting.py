"""Making sense of whatever is pasted or dropped: PDN, a FEN, or a bare list of moves."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from damka.rules import Board, Position
from damka.rules.notation import plain

from . import syntax
from .decoding import DecodedText
from .errors import PdnError
from .game import Game
from .reader import parse
from .tags import rule_tags

MOST_GAMES = 200
"""Of a longer file only this many are offered. The library is the place for the rest."""

_FIRST_MOVE = re.compile(r"(?<![0-9])1\s*\.")
_ALGEBRAIC = re.compile("(?<!:)(?<!: )[a-h][1-8]")
"""A square of the small board, which the `:B18` of a FEN is not."""


@dataclass(frozen=True)
class Reading:
    games: list[Game]
    has_more: bool = False
    continues: bool = False
    """The text is a line from the position on the board."""


def read_pasted(data: bytes, board: Board, encoding: str | None = None) -> Reading:
    """The games of a text in any encoding. A FEN, with or without moves under it, is a game.

    `board` is what the user has before them, and settles what bare moves and FENs leave unsaid.
    Raises `PdnError` if there is no game at all.
    """
    decoded = DecodedText([data], encoding)
    text = "".join(decoded).lstrip("\ufeff")
    # Numbers alone nearly always mean the large board, whatever the user was looking at.
    variant = board.variant if _ALGEBRAIC.search(plain(text.lstrip()[:200])) else None
    has_tags = syntax.TAG_START.search(text)
    reading = _first_of(parse(text)) if has_tags else _bare_moves(text, variant, board)
    for game in reading.games:
        game.encoding, game.encoding_is_guessed = decoded.encoding, decoded.is_guessed
    return reading


def _bare_moves(text: str, variant: str | None, board: Board) -> Reading:
    """A line from the board or a new game, whichever plays further. Move number 1 breaks a tie."""
    line = _line_from(board, text)
    try:
        game = _first_of(parse(text, variant))
    except PdnError:
        if line is None:
            raise
        return line
    if line is None or "FEN" in game.games[0].tags:
        return game
    readings = (game, line) if _FIRST_MOVE.search(text) else (line, game)
    return max(readings, key=lambda reading: len(reading.games[0].nodes()))


def _line_from(board: Board, text: str) -> Reading | None:
    if board.position == Position.start(board.rules.geometry):
        return None
    tags = {**rule_tags(board.rules), "FEN": board.fen()}
    # On the text's own first line, so that a fault is reported at the line that the user sees.
    header = "".join(f'[{name} "{value}"]' for name, value in tags.items())
    game, *others = islice(parse(header + text), 2)
    return Reading([game], continues=True) if game.root.children and not others else None


def _first_of(games: Iterator[Game]) -> Reading:
    return Reading(list(islice(games, MOST_GAMES)), has_more=next(games, None) is not None)
