"""The shapes that many routes share: moves, positions and texts."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator

from damka.play.game import Grade
from damka.rules import (
    DEFAULT_VARIANT,
    RULE_SETS,
    Board,
    Color,
    Move,
    Outcome,
    Piece,
    Position,
    RuleSet,
    rule_set,
)
from damka.rules.fen import write_fen
from damka.rules.move import Path
from damka.store.tables.profiles import NAME_LENGTH

HALF_MOVES = 2000

if TYPE_CHECKING:
    Variant = str
else:
    Variant = Literal[tuple(RULE_SETS)]

Fen = Annotated[str, StringConstraints(max_length=1000)]
MoveText = Annotated[str, StringConstraints(max_length=200)]
Name = Annotated[
    str,
    StringConstraints(
        strip_whitespace=True, min_length=1, max_length=NAME_LENGTH, pattern=r"^[^\x00-\x1f\x7f]*$"
    ),
]


class View(BaseModel):
    """The base of what is only ever given, and so need not pay for the checks of `Schema`."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=True, allow_inf_nan=False)


class Schema(View):
    """The base of what routes take."""

    @field_validator("*")
    @classmethod
    def _storable(cls, value: Any) -> Any:
        """PostgreSQL cannot hold a NUL, and UTF-8 cannot hold half of a surrogate pair."""
        if isinstance(value, str):
            if "\0" in value:
                raise ValueError("text may not hold a NUL character")
            value.encode()
        elif isinstance(value, list | dict):
            for item in [*value, *value.values()] if isinstance(value, dict) else value:
                cls._storable(item)
        return value


class Text(View):
    ru: str
    en: str


class RouteView(View):
    path: list[str] = Field(description="The start square and each landing.")
    captured: list[str] = Field(description="The piece that each hop jumps.")
    crowned_at: int | None = Field(description="The index in `path` at which a man is crowned.")


class MoveView(RouteView):
    text: str = Field(description="The move in full notation.")
    routes: list[RouteView] = Field(description="Every way to play it, this one first.")
    passes_crown: bool = Field(description="A man crosses the last row and stays a man.")


class PlayedMove(MoveView):
    color: Color
    fen: str = Field(description="The position after the move.")
    grade: Grade | None = None


class OutcomeView(View):
    winner: Color | None
    reason: str


class CountdownView(View):
    reason: str
    half_moves: int


class SetupView(View):
    fen: str
    turn: Color
    pieces: dict[str, Piece]


class PositionView(SetupView):
    variant: Variant
    legal_moves: list[MoveView]
    outcome: OutcomeView | None
    draw_countdown: CountdownView | None


class PositionQuery(Schema):
    """A position with its history, which repetitions and draw counts depend on."""

    variant: Variant = DEFAULT_VARIANT
    fen: Fen | None = None
    moves: list[MoveText] = Field(default=[], max_length=HALF_MOVES)

    def board(self) -> Board:
        board = Board(self.variant, self.fen)
        for move in self.moves:
            board.push(move)
        return board


def route_view(move: Move) -> RouteView:
    return RouteView(
        path=[str(square) for square in move.path],
        captured=[str(square) for square in move.captured],
        crowned_at=move.crowned_at,
    )


def move_view(board: Board, move: Move) -> MoveView:
    """A legal move of the position on `board`. The view may be shared: do not change it."""
    return _move_view(board.rules, board.position, move)


def line_view(board: Board, moves: Iterable[Move | str]) -> list[MoveView]:
    """Moves that follow one another from `board`, which is left as it was."""
    board = board.copy()
    return [move_view(board.copy(), board.push(move)) for move in moves]


def played_moves(start: Board, moves: Iterable[Move]) -> list[PlayedMove]:
    """Legal moves that follow one another from `start`. The views are shared."""
    views, position = [], start.position
    for move in moves:
        views.append(_played_move(start.variant, position, move, move.path))
        position = position.after(move)
    return views


def play_and_view(board: Board, move: Move | str) -> PlayedMove:
    """Play a move on `board`, and describe it. The view is the caller's own."""
    before = board.position
    played = board.push(move)
    return _played_move(board.variant, before, played, played.path).model_copy()


def setup_view(board: Board) -> SetupView:
    pieces = {str(square): piece for square, piece in board.pieces().items()}
    return SetupView(fen=board.fen(), turn=board.turn, pieces=pieces)


def position_view(board: Board) -> PositionView:
    countdown = board.draw_countdown()
    return PositionView(
        **dict(setup_view(board)),
        variant=board.variant,
        legal_moves=[move_view(board, move) for move in board.legal_moves],
        outcome=outcome_view(board.outcome()),
        draw_countdown=CountdownView(**countdown._asdict()) if countdown else None,
    )


def outcome_view(outcome: Outcome | None) -> OutcomeView | None:
    return OutcomeView(winner=outcome.winner, reason=outcome.reason) if outcome else None


# A game is sent whole at every move, so all its moves but the last have been described before.
@lru_cache(maxsize=20_000)
def _played_move(variant: str, position: Position, move: Move, _route: Path) -> PlayedMove:
    rules = rule_set(variant)
    fen = write_fen(rules.geometry, position.after(move))
    return PlayedMove(**dict(_move_view(rules, position, move)), color=position.turn, fen=fen)


def _move_view(rules: RuleSet, position: Position, move: Move) -> MoveView:
    if not move.captured:
        return _quiet_view(str(move), str(move.start), str(move.end), move.crowned_at)
    others = [route for route in move.by_route() if route.path != move.path]
    routes = [route_view(route) for route in (move, *others)]
    last_row = rules.geometry.crowning_row[position.turn]
    stays_a_man = not move.crowns and not move.start.bit & position.kings
    return MoveView(
        **dict(routes[0]),
        text=str(move),
        routes=routes,
        passes_crown=stays_a_man and any(square.bit & last_row for square in move.path),
    )


@cache
def _quiet_view(text: str, start: str, end: str, crowned_at: int | None) -> MoveView:
    route = RouteView(path=[start, end], captured=[], crowned_at=crowned_at)
    return MoveView(**dict(route), text=text, routes=[route], passes_crown=False)
