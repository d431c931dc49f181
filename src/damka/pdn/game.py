"""A recorded game: its tags, and its moves as a tree."""

from collections.abc import Iterable, Mapping

from damka.rules import DEFAULT_VARIANT, Board, Move, Position, RuleSet, rule_set
from damka.rules.fen import read_fen, write_fen

from .errors import GameError
from .tags import Result, read_result, write_result
from .writer import game_text


class Node:
    """A position in a game's tree, with the move that led to it and what was said of that move.

    The first of `children` goes on with the line, and the others are variations. Reorder them
    to promote one, or remove one to delete it. Only the root has no `move` and no `parent`.
    """

    __slots__ = (
        "children",
        "comment",
        "comment_before",
        "mark",
        "move",
        "nags",
        "parent",
        "position",
        "rules",
    )

    def __init__(
        self,
        rules: RuleSet,
        position: Position,
        parent: "Node | None" = None,
        move: Move | None = None,
    ) -> None:
        self.rules = rules
        self.position = position
        self.parent = parent
        self.move = move
        self.children: list[Node] = []
        self.comment = ""
        self.comment_before = ""
        self.mark = ""
        """Such as `!`, `?!` or `(?)`."""
        self.nags: tuple[int, ...] = ()
        """Numeric annotation glyphs: 3 for `$3`."""

    def add(self, move: Move | str) -> "Node":
        """The child that a move leads to, added last if it is new. The move is checked."""
        board = Board(self.rules.name, write_fen(self.rules.geometry, self.position))
        played = board.push(move)
        for child in self.children:
            if child.move == played:
                return child
        self.children.append(Node(self.rules, board.position, self, played))
        return self.children[-1]

    def add_line(self, moves: Iterable[Move | str]) -> "Node":
        """Add moves one after another, and return the node of the last."""
        node = self
        for move in moves:
            node = node.add(move)
        return node

    def board(self) -> Board:
        """A new board in this position, with the moves that led to it as its history."""
        moves, node = [], self
        while node.parent and node.move:
            moves.append(node.move)
            node = node.parent
        board = Board(self.rules.name, write_fen(self.rules.geometry, node.position))
        for move in reversed(moves):
            board.push(move)
        return board

    def __repr__(self) -> str:
        return f"<Node {self.move or 'root'}{self.mark}>"


class Game:
    """A game from the start position or a FEN. `str(game)` is its PDN.

    A game that was read has its `number` and `line` in the file, and `errors` if it was not read
    to its end. It then has its moves up to there, and the rest of its text as a comment.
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
        self.first_number = 1
        """The number of the first move. An excerpt may begin at a later one."""
        self.number = 1
        self.line = 1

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
        return game_text(self)

    def __repr__(self) -> str:
        players = " - ".join(self.tags.get(side) or "?" for side in ("White", "Black"))
        return f"<Game {players}, {self.variant}, {len(self.nodes())} half-moves>"
