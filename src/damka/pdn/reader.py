"""Reading games from a file or a text, among whatever else is there."""

import os
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import IO, Any

from damka.rules import RULE_SETS, RuleSet, rule_set

from . import syntax
from .decoding import DecodedText
from .errors import PdnError
from .game import Game
from .inference import to_game
from .limits import MAX_GAME_CHARS
from .parser import Parser
from .record import Record, excerpt, joined
from .window import Window

_CHUNK = 1 << 18
_FEW_MOVES = 4
_KEPT = ("brace", "remark", "squares")
"""Of the text between games, comments are kept, and so is what may be a position."""


def read(source: str | os.PathLike[str] | IO[Any], encoding: str | None = None) -> Iterator[Game]:
    """The games of a file, one by one: a path, or a file that is open for bytes or text.

    The encoding is detected unless it is given. A bad game comes with its `errors`, and the next is
    read as usual. Raises `PdnError` for a file that is empty, is binary or has no game in it.
    """
    if isinstance(source, str | os.PathLike):
        with Path(source).open("rb") as file:
            yield from read(file, encoding)
        return
    first = source.read(_CHUNK)
    chunks = chain([first], iter(lambda: source.read(_CHUNK), first[:0]))
    if isinstance(first, str):
        yield from _games(chunks, None)
        return
    text = DecodedText(chunks, encoding)
    for game in _games(text, None):
        game.encoding, game.encoding_is_guessed = text.encoding, text.is_guessed
        yield game


def parse(text: str, variant: str | None = None) -> Iterator[Game]:
    """The games of a text, which may be a bare list of moves. Otherwise like `read`.

    `variant` is the rule set to try first for a game that does not state its own.
    """
    chunks = (text[at : at + _CHUNK] for at in range(0, len(text), _CHUNK))
    return _games(chunks, rule_set(variant) if variant else None)


def mostly_fail(failed: int, total: int) -> bool:
    """Whether so many of a file's games fail that it may be of another kind of draughts."""
    return 2 * failed > total


def text_as_read(game: Game) -> str | None:
    """A name, or else another text of the game, by which to see whether its encoding is right."""
    names = [game.tags.get("White", ""), game.tags.get("Black", ""), *game.tags.values()]
    texts = chain(names, (node.comment for node in (game.root, *game.nodes())))
    return next((excerpt(text) for text in texts if not excerpt(text).isascii()), None)


def _games(chunks: Iterable[str], preferred: RuleSet | None) -> Iterator[Game]:
    count = 0
    doubtful = None
    likely = preferred
    for record in _records(chunks):
        game = to_game(record, count + 1, likely)
        if _is_stray(record, game):
            doubtful = doubtful or (game if record.main.entries else None)
            continue
        count += 1
        # A forfeit has no moves to tell its board by, but its neighbours have.
        if all(warning.code != "board-guessed" for warning in game.warnings):
            likely = preferred or _usual(game.rules)
        yield game
    if not count and doubtful:
        yield doubtful
    elif not count:
        raise PdnError("no game was found: there are no tags and no moves", "no-games")


def _records(chunks: Iterable[str]) -> Iterator[Record]:
    """The record of each game. Raises `PdnError` if there is no text at all.

    A comment between two games goes to the first if no blank line parts them, else to the second.
    """
    window = Window(chunks)
    last: Record | None = None
    while True:
        trailing, leading, in_prose = _pass_stray_text(window)
        if window.at == len(window.text):
            break
        if last:
            last.add_last_comment(trailing)
            yield last
        else:
            leading = joined(trailing, leading)
        last = Parser(window).record()
        last.comment = joined(leading, last.comment)
        last.starts_in_prose = in_prose
    if last:
        last.add_last_comment(joined(trailing, leading))
        yield last
    elif window.is_blank:
        raise PdnError("the file is empty", "empty")


def _pass_stray_text(window: Window) -> tuple[str, str, bool]:
    """Move to the next game.

    Gives the comments before the first blank line on the way, those after it, and whether the game
    begins in the middle of a line of text.
    """
    trailing: list[str] = []
    leading: list[str] = []
    parted, size = False, 0
    adjoins = window.is_at(syntax.GAME_START)
    line = window.line()
    while (match := window.seek(syntax.GAME_START)) and match.lastgroup in _KEPT:
        start = match.start()
        parted = parted or window.line() > line + 1 or match.lastgroup == "squares"
        comment, window.at = match[0], match.end()
        if match.lastgroup == "brace":
            end = window.comment_end(start)
            if end is None:
                window.seek(syntax.NEXT_GAME)
                continue
            comment, window.at = window.text[start + 1 : end], end + 1
        size += len(comment) + 1
        if size > MAX_GAME_CHARS // 2:
            window.seek(syntax.NEXT_GAME)
        else:
            (leading if parted else trailing).append(comment.strip())
        line = window.line()
    before = window.text[max(0, window.at - 3) : window.at].rpartition("\n")[2]
    is_mid_line = bool(before.strip(" *012-")) and before[-1] not in "]>" and not adjoins
    in_prose = is_mid_line and bool(match and match.lastgroup == "first")
    return joined(*trailing), joined(*leading), in_prose


def _usual(rules: RuleSet) -> RuleSet:
    """The default rule set of the same board."""
    return next(each for each in RULE_SETS.values() if each.geometry is rules.geometry)


def _is_stray(record: Record, game: Game) -> bool:
    """Whether it is only text with a date or a score in it, such as "10-12 May"."""
    entries = record.main.entries
    if record.tag_starts or len(entries) >= _FEW_MOVES:
        return False
    if not entries:
        return True
    has_prose = record.has_prose or record.starts_in_prose
    if game.root.children:
        return has_prose and not record.ending and (record.starts_in_prose or not entries[0].number)
    return has_prose or entries[0].number is None
