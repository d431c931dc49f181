"""The rules, for a client that has none of its own."""

from fastapi import APIRouter
from pydantic import Field

from damka.rules import Board
from damka.web.schemas import (
    MoveText,
    PlayedMove,
    PositionQuery,
    PositionView,
    SetupView,
    play_and_view,
    position_view,
    setup_view,
)

router = APIRouter(tags=["position"])


class PositionRequest(PositionQuery):
    move: MoveText | None = Field(None, description="One more move, in any notation.")


class ReplayView(PositionView):
    start: SetupView
    moves: list[PlayedMove]


@router.post("/position")
def describe_position(request: PositionRequest) -> ReplayView:
    """The position after `moves` and `move`, or why one of them is refused. Nothing is stored."""
    board = Board(request.variant, request.fen)
    start = setup_view(board)
    texts = request.moves if request.move is None else [*request.moves, request.move]
    moves = [play_and_view(board, text) for text in texts]
    return ReplayView(**dict(position_view(board)), start=start, moves=moves)
