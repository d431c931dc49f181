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
    played_moves,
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
    start, board = Board(request.variant, request.fen), request.board()
    if request.move is not None:
        board.push(request.move)
    moves = played_moves(start, board.moves)
    return ReplayView(**dict(position_view(board)), start=setup_view(start), moves=moves)
