"""What many routes take, with its limits."""

from typing import Annotated

from damka import pdn
from damka.app import trees
from damka.app.views import Result, Variant
from damka.pdn.limits import MAX_GAME_CHARS, MAX_HALF_MOVES
from damka.rules import DEFAULT_VARIANT, Board
from damka.rules.replay import replay
from damka.store.tables import NAME_LENGTH

from .schema import Limits, Schema, field

HALF_MOVES = 2000
LONGEST_ATTEMPT = 400
TEXT_BYTES = 2 * MAX_GAME_CHARS
TREE_BYTES = TEXT_BYTES + 50 * trees.MOST_MOVES

PUZZLE_ID = "^[a-z2-7]{1,16}$"
_NAME = r"^[^\x00-\x1f\x7f]*$"
PATTERNS = {
    PUZZLE_ID: "a puzzle's id has up to 16 small Latin letters and digits from 2 to 7",
    _NAME: "a name may not hold a tab, a line break or another control character",
}
"""What to tell somebody whose text does not fit a pattern."""

RowId = Annotated[int, Limits(ge=1, le=2**53)]
GameId = Annotated[str, Limits(max_length=64)]
Fen = Annotated[str, Limits(max_length=1000)]
MoveText = Annotated[str, Limits(max_length=200)]
Prose = Annotated[str, Limits(max_length=MAX_GAME_CHARS)]
Name = Annotated[
    str,
    Limits(strip_whitespace=True, min_length=1, max_length=NAME_LENGTH, pattern=_NAME),
]
Title = Annotated[str, Limits(strip_whitespace=True, min_length=1, max_length=80, pattern=_NAME)]
CollectionName = Annotated[str, Limits(strip_whitespace=True, max_length=80, pattern=_NAME)]


class Setup(Schema):
    variant: Variant = DEFAULT_VARIANT
    fen: Fen | None = None

    def board(self) -> Board:
        return Board(self.variant, self.fen)


class PositionQuery(Setup):
    """A position with its history, which repetitions and draw counts depend on."""

    moves: list[MoveText] = field([], max_length=HALF_MOVES)

    def board(self) -> Board:
        return replay(self.variant, self.fen, self.moves)


class Attempt(Schema):
    moves: list[MoveText] = field(
        default=[], max_length=LONGEST_ATTEMPT, description="All that both sides have played."
    )


class TreeMove(Schema):
    ply: int = field(
        ge=1,
        le=MAX_HALF_MOVES,
        description="It follows the last move before it whose `ply` is one less.",
    )
    text: MoveText
    mark: str = field("", max_length=18)
    nags: list[Annotated[int, Limits(ge=0, lt=10**9)]] = field([], max_length=1000)
    comment: Prose = ""
    comment_before: Prose = ""


class GameTree(Setup):
    first_number: int = field(1, ge=1, le=10**9)
    tags: dict[Prose, Prose] = field({}, max_length=10_000)
    result: Result | None = field(None, description="Overrules a `Result` tag that says otherwise.")
    comment: Prose = field("", description="Stands before the first move.")
    moves: list[TreeMove] = field(
        [], max_length=trees.MOST_MOVES, description="Depth first, the main line before variations."
    )

    def game(self) -> pdn.Game:
        """Raises the rules' errors for a bad position or move."""
        game = pdn.Game(self.variant, self.fen, self.tags)
        game.first_number, game.root.comment = self.first_number, self.comment
        if "result" in self.given and game.result != self.result:
            game.set_result(self.result)
        trees.add_moves(game, (trees.NotedMove(**vars(move)) for move in self.moves))
        return game
