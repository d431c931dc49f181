"""Finding the games in a file, among whatever else is there."""

from collections.abc import Iterable, Iterator

from . import syntax
from .errors import PdnError
from .limits import MAX_GAME_CHARS
from .parser import Parser
from .record import Record, joined
from .window import Window

_KEPT = ("brace", "remark", "squares")
"""Of the text between games, comments are kept, and so is what may be a position."""


def scan(chunks: Iterable[str]) -> Iterator[Record]:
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
