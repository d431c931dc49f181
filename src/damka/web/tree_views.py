"""A game with its variations, as the analysis board gets it and gives it back.

The tree travels as a flat list, since JSON readers recurse and a game is thousands of moves deep.
"""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints

from damka.pdn import Game, Node, PdnError
from damka.pdn.limits import MAX_GAME_CHARS, MAX_HALF_MOVES
from damka.rules import DEFAULT_VARIANT, Board
from damka.web.schemas import Fen, MoveText, RouteView, Schema, Variant, route_view

MOST_MOVES = 100_000
"""In all the lines of one tree."""

Prose = Annotated[str, StringConstraints(max_length=MAX_GAME_CHARS)]
Result = Literal["white", "black", "draw"]


class TreeMove(Schema):
    ply: int = Field(
        ge=1,
        le=MAX_HALF_MOVES,
        description="It follows the last move before it whose `ply` is one less.",
    )
    text: MoveText
    mark: str = Field("", max_length=18)
    nags: list[Annotated[int, Field(ge=0, lt=10**9)]] = Field([], max_length=1000)
    comment: Prose = ""
    comment_before: Prose = ""


class TreeMoveView(TreeMove, RouteView):
    pass


class _Heading(Schema):
    variant: Variant = DEFAULT_VARIANT
    fen: Fen | None = None
    first_number: int = Field(1, ge=1, le=10**9)
    tags: dict[Prose, Prose] = Field({}, max_length=10_000)
    result: Result | None = Field(None, description="Overrules a `Result` tag that says otherwise.")
    comment: Prose = Field("", description="Stands before the first move.")


class GameTree(_Heading):
    moves: list[TreeMove] = Field(
        [], max_length=MOST_MOVES, description="Depth first, the main line before its variations."
    )

    def game(self) -> Game:
        """Raises the rules' errors for a bad position or move."""
        game, board = Game(self.variant, self.fen, self.tags), Board(self.variant, self.fen)
        game.first_number, game.root.comment = self.first_number, self.comment
        if "result" in self.model_fields_set and game.result != self.result:
            game.set_result(self.result)
        line = [game.root]
        for move in self.moves:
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
        return game


class GameTreeView(_Heading):
    fen: Fen
    moves: list[TreeMoveView]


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
        moves=[TreeMoveView(**move) for move in moves],
    )


def _flattened(root: Node) -> Iterator[dict[str, Any]]:
    waiting = [(root, 0)]
    while waiting:
        node, ply = waiting.pop()
        waiting += [(child, ply + 1) for child in reversed(node.children)]
        if node.move:
            yield {
                **dict(route_view(node.move)),
                "ply": ply,
                "text": str(node.move),
                "mark": node.mark,
                "nags": node.nags,
                "comment": node.comment,
                "comment_before": node.comment_before,
            }
