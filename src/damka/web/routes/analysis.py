"""The analysis board's games and positions, to and from text. Nothing here is stored."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import Field

from damka import diagram
from damka.app import pasting
from damka.app.pasting import ReadGame
from damka.app.views import View
from damka.pdn.pasting import MOST_GAMES

from ..body_limit import body_limit
from ..requests import RAW_BODY, TEXT_BYTES, TREE_BYTES, GameTree, MoveText, Setup

router = APIRouter(prefix="/analysis", tags=["analysis"])

_SVG = "image/svg+xml"


class ReadOptions(Setup):
    number: int = Field(1, ge=1, le=MOST_GAMES, description="Which game of several.")
    encoding: str | None = Field(None, max_length=40, description="Detected if not given.")


class DiagramOptions(Setup):
    flipped: bool = False
    arrows: list[MoveText] = Field([], max_length=20)


class WrittenGame(View):
    pdn: str


@router.post("/read", openapi_extra={"requestBody": RAW_BODY, **body_limit(TEXT_BYTES)})
async def read_text(request: Request, options: Annotated[ReadOptions, Query()]) -> ReadGame:
    """Read the body as PDN, a FEN or bare moves. `variant` and `fen` say what is on the board."""
    return await run_in_threadpool(
        pasting.read, await request.body(), options.board(), options.number, options.encoding
    )


@router.post("/write", openapi_extra=body_limit(TREE_BYTES))
def write_tree(tree: GameTree) -> WrittenGame:
    """A tree as PDN 3.0. Every move is checked."""
    return WrittenGame(pdn=str(tree.game()))


@router.get("/diagram", response_class=Response, responses={200: {"content": {_SVG: {}}}})
def draw_diagram(options: Annotated[DiagramOptions, Query()]) -> Response:
    """A position as an SVG file."""
    return Response(
        diagram.svg(options.board(), options.arrows, flipped=options.flipped),
        media_type=_SVG,
        headers={"Content-Disposition": 'attachment; filename="diagram.svg"'},
    )
