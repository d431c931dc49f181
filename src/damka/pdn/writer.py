"""Writing games as PDN 3.0."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from damka.rules import Move, Position
from damka.rules.errors import quoted
from damka.rules.fen import write_fen

from . import limits, syntax
from .errors import GameError, PdnError
from .tags import result_tags, rule_tags, tag_name
from .tree import Node, first_half_move, move_number

WIDTH = 80
_NEEDS_ESCAPE = re.compile(r'"|\\(?=["\\]|$)')
_LINE_BREAKS = re.compile(r"\n\s*")
_BRACES = str.maketrans("{}", "｛｝")
"""PDN has no escape for a brace inside a comment. The reader turns these back."""
_STRICT_NAME = re.compile("[A-Z][a-zA-Z0-9_]*")
_UNREAD_START = {"game-type", "game-type-conflict", "bad-fen"}


def game_text(
    root: Node, tags: Mapping[str, str], errors: list[GameError], first_number: int
) -> str:
    header, others = _header(_stated_tags(root, tags, errors))
    start = first_half_move(root, first_number)
    opening = _comment(" ".join([*others, root.comment]))
    words = [*opening, *_Movetext(start).after(root, start), "*"]
    text = f"{header}\n{_wrapped(words)}\n".lstrip()
    if len(text) > limits.MAX_GAME_CHARS:
        raise limits.too_much_text()
    return text


def _stated_tags(root: Node, given: Mapping[str, str], errors: list[GameError]) -> dict[str, str]:
    """The tags, with the rule set, the start position and the result as the standard has them."""
    rules = root.rules
    # The standard leaves out a tag that has no value, where chess writes a dash.
    tags = {tag_name(name): str(value) for name, value in given.items() if value != "-"}
    faults = {error.code for error in errors if not error.in_variation}
    if faults & _UNREAD_START:
        return tags
    # A format of the tournament's own may allow any score.
    if "Result" in tags and tags.get("ResultFormat", "") in ("", "Plus draw", "Delfts", "Goes"):
        tags |= result_tags(rules, tags["Result"])
    stated = rule_tags(rules)
    notation = "A0" if rules.geometry.algebraic else "N2"
    if tags.get("GameType") == f"{stated['GameType']},W,{rules.size},{rules.size},{notation},0":
        del stated["GameType"]
    if "CaptureRule" not in stated and not rules.majority:
        tags.pop("CaptureRule", None)
    # A game that failed under a guessed rule set may be of another kind: do not vouch for it.
    if not faults or "GameType" in tags:
        tags |= stated
    if "FEN" in tags or root.position != Position.start(rules.geometry):
        tags["FEN"] = write_fen(rules.geometry, root.position)
    return tags


def _header(tags: dict[str, str]) -> tuple[str, list[str]]:
    """The lines of the tags, and as text those whose names cannot be spelled in Latin letters."""
    lines, others = {}, []
    for name, value in tags.items():
        if not re.fullmatch(syntax.TAG_NAME, name):
            raise PdnError(
                f"{quoted(name)} cannot be the name of a tag", "tag-name", name=name[:60]
            )
        unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", name))
        strict = re.sub("[.-]", "_", unaccented)
        value = syntax.clean(value).replace("\n", " ").strip()
        is_taken = strict != name and (strict in tags or strict in lines)
        if is_taken or not _STRICT_NAME.fullmatch(strict):
            others.append(f"{name}: {value};")
        else:
            escaped = _NEEDS_ESCAPE.sub(r"\\\g<0>", value)
            lines[strict] = f'[{strict} "{escaped}"]\n'
    return "".join(lines.values()), others


def standard_path(move: Move) -> list[str]:
    """A move's squares. Where a king goes straight on, PDN has it land just behind a victim."""
    path = list(move.path)
    for at, victim in enumerate(move.captured[:-1], 1):
        ray = next(ray for ray in victim.rays if path[at] in ray)
        if move.captured[at] in ray:
            path[at] = ray[0]
    return [square.name for square in path]


class _Movetext:
    def __init__(self, first_half_move: int) -> None:
        self._end = first_half_move + limits.MAX_HALF_MOVES

    def after(self, node: Node, half_move: int, depth: int = 0) -> Iterator[str]:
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

    def _move(self, node: Node, half_move: int, numbered: bool) -> Iterator[str]:
        if half_move >= self._end:
            raise limits.too_long()
        if node.mark and not re.fullmatch(syntax.MARK, node.mark):
            raise PdnError(f"{quoted(node.mark)} is not a mark such as ! or ?!", "mark")
        yield from _comment(node.comment_before)
        number = move_number(half_move) + " " if numbered or not half_move % 2 else ""
        assert node.move
        sign = node.rules.pdn_capture_sign if node.move.captured else "-"
        yield f"{number}{sign.join(standard_path(node.move))}{node.mark}"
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
    return ["{" + text.translate(_BRACES) + "}"] if text else []


def _wrapped(words: list[str]) -> str:
    """Lines of `WIDTH`. A comment is one word: breaking it would change it."""
    lines = [words[0]]
    for word in words[1:]:
        if len(lines[-1]) + 1 + len(word) <= WIDTH:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return "\n".join(lines)
