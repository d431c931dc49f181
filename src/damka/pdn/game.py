"""A recorded game: its tags, and its moves as a tree."""

from collections.abc import Iterable, Mapping
from typing import TextIO

from damka.rules import DEFAULT_VARIANT, Board, Move, Position, rule_set
from damka.rules.fen import read_fen, write_fen

from .errors import GameError, GameWarning
from .record import Record
from .tags import Result, read_result, write_result
from .tree import Node
from .writer import game_text


class Game:
    """A game from the start position or a FEN. `str(game)` is its PDN.

    A game that was read has its `number` and `line` in the file, and `errors` if it was not read
    to its end. It then has its moves up to there, and the rest of its text as a comment. Its
    `warnings` name the places where the text could also mean something else.
    """

    def __init__(
        self,
        variant: str = DEFAULT_VARIANT,
        fen: str | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> None:
        self.rules = rule_set(variant)
        geometry = self.rules.geometry
        start = Position.start(geometry) if fen is None else read_fen(geometry, fen)
        self.root = Node(self.rules, start)
        self.tags = dict(tags or {})
        self.errors: list[GameError] = []
        self.warnings: list[GameWarning] = []
        self.encoding: str | None = None
        """The encoding of the bytes that it was read from."""
        self.encoding_is_guessed = False
        """The encoding is a code page that was not stated, so names may be garbled."""
        self.first_number = 1
        """The number of the first move. An excerpt may begin at a later one."""
        self.number = 1
        self.line = 1
        self._record: Record | None = None
        """Its text, kept only where a bad move has cut the main line short, to be corrected."""

    @classmethod
    def from_board(cls, board: Board, tags: Mapping[str, str] | None = None) -> "Game":
        """The game that was played on a board, with its result if it has ended there."""
        game = cls(board.variant, board.start_fen, tags)
        node = game.root
        for move in board.moves:
            node.children.append(Node(game.rules, node.position.after(move), node, move))
            node = node.children[0]
        if "Result" not in game.tags and (outcome := board.outcome()):
            game.set_result(outcome.winner or "draw")
        return game

    @property
    def variant(self) -> str:
        return self.rules.name

    @property
    def start_fen(self) -> str:
        return write_fen(self.rules.geometry, self.root.position)

    @property
    def is_whole(self) -> bool:
        """Whether the main line was read to its end. A variation may still have an error."""
        return all(error.in_variation for error in self.errors)

    @property
    def result(self) -> Result | None:
        """`white`, `black` or `draw`, however the `Result` tag spells it. None if it is neither."""
        return read_result(self.tags.get("Result", ""))

    def set_result(self, result: Result | None) -> None:
        """Set the `Result` tag, spelled as this rule set wants."""
        self.tags["Result"] = write_result(self.rules, result)
        self.tags.pop("ResultAsWritten", None)

    def nodes(self) -> list[Node]:
        """The nodes of the main line, without the root."""
        nodes, node = [], self.root
        while node.children:
            node = node.children[0]
            nodes.append(node)
        return nodes

    def mainline(self) -> list[Move]:
        """The moves of the main line."""
        return [node.move for node in self.nodes() if node.move]

    def board(self) -> Board:
        """A new board at the end of the main line, with the moves as its history."""
        return [self.root, *self.nodes()][-1].board()

    def __str__(self) -> str:
        return game_text(self.root, self.tags, self.errors, self.first_number)

    def __repr__(self) -> str:
        players = " - ".join(self.tags.get(side) or "?" for side in ("White", "Black"))
        return f"<Game {players}, {self.variant}, {len(self.nodes())} half-moves>"


def write(games: Iterable[Game], file: TextIO) -> None:
    """Write games to a text file, which should be UTF-8, each followed by a blank line.

    Raises `PdnError` for a game that could not be read back: one past the limits, or with a tag's
    name, a mark or a glyph that PDN does not allow.
    """
    for game in games:
        file.write(f"{game}\n")
