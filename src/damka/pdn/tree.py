"""The moves of a game as a tree, and their numbers."""

from collections.abc import Iterable

from damka.rules import Board, Move, Position, RuleSet
from damka.rules.replay import board_at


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
        board = board_at(self.rules, self.position)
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
        board = board_at(self.rules, node.position)
        for move in reversed(moves):
            board.push(move)
        return board

    def __repr__(self) -> str:
        return f"<Node {self.move or 'root'}{self.mark}>"


def first_half_move(root: Node, first_number: int) -> int:
    """The index of a game's first half-move, for `move_number`."""
    return 2 * (first_number - 1) + (root.position.turn == "black")


def move_number(half_move: int) -> str:
    """`1.` for half-move 0, `1...` for half-move 1, and so on."""
    return f"{half_move // 2 + 1}{'...' if half_move % 2 else '.'}"
