"""The analysis board's games and positions, to and from text. Nothing here is stored."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from damka import diagram
from damka.analysis.reading import MOST_GAMES, read_pasted
from damka.pdn import Game
from damka.pdn.limits import MAX_GAME_CHARS
from damka.rules import DEFAULT_VARIANT, Board
from damka.web.errors import ApiError
from damka.web.limits import body_limit
from damka.web.schemas import Fen, MoveText, Schema, Variant, View
from damka.web.tree_views import MOST_MOVES, GameTree, GameTreeView, tree_view

router = APIRouter(prefix="/analysis", tags=["analysis"])

TEXT_BYTES = 2 * MAX_GAME_CHARS
TREE_BYTES = TEXT_BYTES + 50 * MOST_MOVES
_MOST_FAULTS = 20
_BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_SVG = "image/svg+xml"


class Setup(Schema):
    variant: Variant = DEFAULT_VARIANT
    fen: Fen | None = None


class ReadOptions(Setup):
    number: int = Field(1, ge=1, le=MOST_GAMES, description="Which game of several.")


class DiagramOptions(Setup):
    flipped: bool = False
    arrows: list[MoveText] = Field([], max_length=20)


class GameFault(View):
    line: int
    move: str | None
    code: str
    message: str
    details: dict[str, Any]


class GameHeading(View):
    white: str
    black: str
    event: str
    result: str


class ReadGame(View):
    game: GameTreeView | None = Field(description="Null if not one move of it could be read.")
    faults: list[GameFault] = Field(description="What could not be played is kept as a comment.")
    continues: bool = Field(description="The text is a line from the position that you gave.")
    games: list[GameHeading] = Field(description=f"Each game of the text, up to {MOST_GAMES}.")
    has_more: bool


class WrittenGame(View):
    pdn: str


@router.post("/read", openapi_extra={"requestBody": {"content": _BYTES}, **body_limit(TEXT_BYTES)})
async def read_text(request: Request, options: Annotated[ReadOptions, Query()]) -> ReadGame:
    """Read the body as PDN, a FEN or bare moves. `variant` and `fen` say what is on the board."""
    return await run_in_threadpool(_read, await request.body(), options)


@router.post("/write", openapi_extra=body_limit(TREE_BYTES))
def write_tree(tree: GameTree) -> WrittenGame:
    """A tree as PDN 3.0. Every move is checked."""
    return WrittenGame(pdn=str(tree.game()))


@router.get("/diagram", response_class=Response, responses={200: {"content": {_SVG: {}}}})
def draw_diagram(options: Annotated[DiagramOptions, Query()]) -> Response:
    """A position as an SVG file."""
    board = Board(options.variant, options.fen)
    return Response(
        diagram.svg(board, options.arrows, flipped=options.flipped),
        media_type=_SVG,
        headers={"Content-Disposition": 'attachment; filename="diagram.svg"'},
    )


def _read(data: bytes, options: ReadOptions) -> ReadGame:
    reading = read_pasted(data, Board(options.variant, options.fen))
    if options.number > len(reading.games):
        raise ApiError(404, "not_found", f"The text has no game number {options.number}.")
    game = reading.games[options.number - 1]
    return ReadGame(
        game=tree_view(game) if _has_a_start(game) else None,
        faults=[
            GameFault(**{**vars(error), "message": error.cause})
            for error in game.errors[:_MOST_FAULTS]
        ],
        continues=reading.continues,
        games=[_heading(each) for each in reading.games],
        has_more=reading.has_more,
    )


def _has_a_start(game: Game) -> bool:
    """Whether there is anything to put on the board: a move, or a position that was given."""
    if game.is_whole or game.root.children:
        return True
    return "FEN" in game.tags and game.errors[0].move is not None


def _heading(game: Game) -> GameHeading:
    names = GameHeading.model_fields
    return GameHeading(**{name: game.tags.get(name.title(), "")[:200] for name in names})
