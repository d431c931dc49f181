"""The rules, for a client that has none of its own."""

from damka.app.views import ReplayView, replay_view

from .requests import MoveText, PositionQuery
from .routing import Router
from .schema import field

router = Router("position")


class PositionRequest(PositionQuery):
    move: MoveText | None = field(None, description="One more move, in any notation.")


@router.post("/position")
def describe_position(request: PositionRequest) -> ReplayView:
    """The position after `moves` and `move`, or why one of them is refused. Nothing is stored."""
    moves = request.moves if request.move is None else [*request.moves, request.move]
    return replay_view(request.variant, request.fen, moves)
