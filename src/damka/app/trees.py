"""A game with its variations, as the analysis board gets it and gives it back.

The tree travels as a flat list, since JSON readers recurse and a game is thousands of moves deep.
"""

from collections.abc import Iterable, Iterator
from dataclasses import field

from damka.pdn import Game, Node, PdnError
from damka.rules import Board

from .views import Result, RouteView, Variant, View, route_view

MOST_MOVES = 100_000
"""In all the lines of one tree."""


class NotedMove(View):
    ply: int
    """It follows the last move before it whose `ply` is one less."""
    text: str
    mark: str = ""
    nags: list[int] = field(default_factory=list)
    comment: str = ""
    comment_before: str = ""


class TreeMoveView(NotedMove, RouteView):
    pass


class GameTreeView(View):
    variant: Variant
    fen: str
    first_number: int
    tags: dict[str, str]
    result: Result | None
    comment: str
    """Stands before the first move."""
    moves: list[TreeMoveView]
    """Depth first, the main line before its variations."""


def add_moves(game: Game, moves: Iterable[NotedMove]) -> None:
    """Grow an empty game's tree. Raises the rules' errors for a bad move."""
    board, line = Board(game.variant, game.start_fen), [game.root]
    for move in moves:
        if move.ply > len(line):
            raise PdnError(f"no move comes before half-move {move.ply}", "tree-gap")
        while len(line) > move.ply:
            line.pop()
            board.pop()
        # Not `Node.add`, which would merge a variation that begins with the game's own move.
        played = board.push(move.text)
        node = Node(game.rules, board.position, line[-1], played)
        node.mark, node.nags = move.mark, tuple(move.nags)
        node.comment, node.comment_before = move.comment, move.comment_before
        line[-1].children.append(node)
        line.append(node)


def tree_view(game: Game) -> GameTreeView:
    """Raises `PdnError` for a game of more than `MOST_MOVES`."""
    moves = list(_flattened(game.root))
    if len(moves) > MOST_MOVES:
        message = f"the game has more than {MOST_MOVES} moves in all its variations"
        raise PdnError(message, "too-many-moves", limit=MOST_MOVES)
    return GameTreeView(
        variant=game.variant,
        fen=game.start_fen,
        first_number=game.first_number,
        tags=game.tags,
        result=game.result,
        comment=game.root.comment,
        moves=moves,
    )


def _flattened(root: Node) -> Iterator[TreeMoveView]:
    waiting = [(root, 0)]
    while waiting:
        node, ply = waiting.pop()
        waiting += [(child, ply + 1) for child in reversed(node.children)]
        if node.move:
            yield TreeMoveView(
                **vars(route_view(node.move)),
                ply=ply,
                text=str(node.move),
                mark=node.mark,
                nags=list(node.nags),
                comment=node.comment,
                comment_before=node.comment_before,
            )
