"""Writing games as PDN 3.0."""

import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, TextIO

from damka.rules import Position
from damka.rules.errors import quoted

from . import limits, syntax
from .errors import PdnError
from .tags import rule_tags, tag_name

if TYPE_CHECKING:
    from .game import Game, Node

WIDTH = 80
_NEEDS_ESCAPE = re.compile(r'"|\\(?=["\\]|$)')
_BREAKS = re.compile(r"[\x00-\x08\x0a-\x1f]+")
_LINE_BREAKS = re.compile(r"\n\s*")
_UNREAD_START = {"game-type", "bad-fen"}


def write(games: Iterable["Game"], file: TextIO) -> None:
    """Write games to a text file, which should be UTF-8, each followed by a blank line.

    Raises `PdnError` for a game that could not be read back: one past the limits, or with a tag's
    name, a mark or a glyph that PDN does not allow.
    """
    for game in games:
        file.write(game_text(game) + "\n")


def game_text(game: "Game") -> str:
    header = "".join(_tag(name, value) for name, value in _tags(game).items())
    start = first_half_move(game)
    words = [*_comment(game.root.comment), *_Movetext(start).after(game.root, start), "*"]
    text = f"{header}\n{_wrapped(words)}\n".lstrip()
    if len(text) > limits.MAX_GAME_CHARS:
        raise limits.too_much_text()
    return text


def first_half_move(game: "Game") -> int:
    """The index of the game's first half-move, for `move_number`."""
    return 2 * (game.first_number - 1) + (game.root.position.turn == "black")


def move_number(half_move: int) -> str:
    """`1.` for half-move 0, `1...` for half-move 1, and so on."""
    return f"{half_move // 2 + 1}{'...' if half_move % 2 else '.'}"


def _tags(game: "Game") -> dict[str, str]:
    tags = {tag_name(name): value for name, value in game.tags.items()}
    faults = {error.code for error in game.errors if not error.in_variation}
    if faults & _UNREAD_START:
        return tags
    stated = rule_tags(game.rules)
    usual = f"{stated['GameType']},W,{game.rules.size},{game.rules.size},"
    if tags.get("GameType", "").startswith(usual + ("A" if game.rules.geometry.algebraic else "N")):
        del stated["GameType"]
    if "CaptureRule" not in stated and not game.rules.majority:
        tags.pop("CaptureRule", None)
    # A game that failed under a guessed rule set may be of another kind: do not vouch for it.
    if not faults or "GameType" in tags:
        tags |= stated
    if "FEN" in tags or game.root.position != Position.start(game.rules.geometry):
        tags["FEN"] = game.start_fen
    return tags


def _tag(name: str, value: str) -> str:
    if not re.fullmatch(syntax.TAG_NAME, name):
        raise PdnError(f"{quoted(name)} cannot be the name of a tag", "tag-name", name=name[:60])
    escaped = _NEEDS_ESCAPE.sub(r"\\\g<0>", _BREAKS.sub(" ", str(value)).strip())
    return f'[{name} "{escaped}"]\n'


class _Movetext:
    def __init__(self, first_half_move: int) -> None:
        self._end = first_half_move + limits.MAX_HALF_MOVES

    def after(self, node: "Node", half_move: int, depth: int = 0) -> Iterator[str]:
        """The words of the line that goes on from a node, with its variations."""
        while node.children:
            main, *others = node.children
            # Black's number is optional, and other programs' readers trip over a repeated one.
            yield from self._move(main, half_move, numbered=node.parent is None)
            for other in others:
                if depth >= limits.MAX_NESTING:
                    raise limits.too_deep()
                words = [*self._move(other, half_move, numbered=True)]
                words += self.after(other, half_move + 1, depth + 1)
                words[0] = "(" + words[0]
                words[-1] += ")"
                yield from words
            node, half_move = main, half_move + 1

    def _move(self, node: "Node", half_move: int, numbered: bool) -> Iterator[str]:
        if half_move >= self._end:
            raise limits.too_long()
        if node.mark and not re.fullmatch(syntax.MARK, node.mark):
            raise PdnError(f"{quoted(node.mark)} is not a mark such as ! or ?!", "mark")
        yield from _comment(node.comment_before)
        number = move_number(half_move) + " " if numbered or not half_move % 2 else ""
        move = str(node.move).replace(node.rules.capture_sign, node.rules.pdn_capture_sign)
        yield f"{number}{move}{node.mark}"
        for nag in node.nags:
            if not re.fullmatch(syntax.NAG, f"${nag}"):
                raise PdnError(f"{quoted(nag)} is not the number of a glyph", "mark")
            yield f"${nag}"
        yield from _comment(node.comment)


def _comment(text: str) -> list[str]:
    if not text:
        return []
    text = syntax.clean(text).strip()
    # At the start of a line, a tag would end the game for a reader that looks for a lost brace.
    text = _LINE_BREAKS.sub(
        lambda gap: " " if syntax.TAG_START.match(text, gap.end()) else gap[0], text
    )
    return ["{" + _balanced(text) + "}"] if text else []


def _balanced(text: str) -> str:
    """PDN has no escape for a brace, so one without a partner becomes its full-width twin."""
    opened: list[int] = []
    lone: list[int] = []
    for brace in re.finditer("[{}]", text):
        if brace[0] == "{":
            opened.append(brace.start())
        elif opened:
            opened.pop()
        else:
            lone.append(brace.start())
    letters = list(text)
    for at in opened + lone:
        letters[at] = "｛" if text[at] == "{" else "｝"
    return "".join(letters)


def _wrapped(words: list[str]) -> str:
    """Lines of `WIDTH`. A comment is one word: breaking it would change it."""
    lines = [words[0]]
    for word in words[1:]:
        if len(lines[-1]) + 1 + len(word) <= WIDTH:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return "\n".join(lines)
