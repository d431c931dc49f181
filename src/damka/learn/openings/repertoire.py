"""A repertoire: what an analysis says that one side should play."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from damka.pdn import Game, Node
from damka.rules import Color, Position
from damka.rules.fen import write_fen
from damka.rules.movegen import legal_moves

MOST_POSITIONS = 2000
DEEPEST = 120
"""In half-moves."""
LONGEST_COMMENT = 1000
_BAD_NAGS = {2, 4, 6}
"""The numbers of `?`, `??` and `?!`."""


@dataclass(frozen=True)
class Question:
    """A position in which the side has a choice."""

    fen: str
    line: tuple[str, ...]
    """The first way there, from the start of the analysis."""
    answers: dict[str, str] = field(default_factory=dict)
    """Each right move, with its comment."""


def questions_of(game: Game, color: Color) -> list[Question]:
    """In the order of the analysis, a line at a time. A position that recurs is asked once."""
    found: dict[Position, Question] = {}
    for node, line in _lines(game.root, color):
        right = _followed(node, color)
        if node.position.turn != color or not right:
            continue
        if node.position not in found:
            if len(found) == MOST_POSITIONS or len(legal_moves(game.rules, node.position)) == 1:
                continue
            found[node.position] = Question(write_fen(game.rules.geometry, node.position), line)
        answers = found[node.position].answers
        for child in right:
            move = str(child.move)
            answers[move] = answers.get(move) or _words(child.comment)
    return list(found.values())


def _lines(root: Node, color: Color) -> Iterator[tuple[Node, tuple[str, ...]]]:
    waiting = [(root, tuple[str, ...]())]
    while waiting:
        node, line = waiting.pop()
        if len(line) < DEEPEST:
            yield node, line
            children = reversed(_followed(node, color))
            waiting += [(child, (*line, str(child.move))) for child in children]


def _followed(node: Node, color: Color) -> list[Node]:
    """All the opponent's moves, and those of one's own that are not marked as bad."""
    if node.position.turn != color:
        return node.children
    return [child for child in node.children if not _is_marked_bad(child)]


def _is_marked_bad(node: Node) -> bool:
    return node.mark.lstrip("(").startswith("?") or not _BAD_NAGS.isdisjoint(node.nags)


def _words(comment: str) -> str:
    """Without the commands that hold arrows, marked squares or a clock, such as `[%cal G3228]`."""
    return re.sub(r"\[%[^\[\]]*\]", "", comment).strip()[:LONGEST_COMMENT]
