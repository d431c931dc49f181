"""How moves, positions and verdicts are shown."""

import ast
import inspect
import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal, dataclass_transform

from damka.coach import Verdict
from damka.coach.advice import hint_for
from damka.coach.drawings import Drawing, Tone, drawings_of
from damka.coach.grades import ERRORS, Grade
from damka.coach.reasons import texts_of
from damka.coach.texts import Text, in_both
from damka.rules import RULE_SETS, Board, Color, Move, Outcome, Piece, Position, RuleSet, rule_set
from damka.rules.fen import write_fen
from damka.rules.move import Path
from damka.rules.replay import positions_of, replay

if TYPE_CHECKING:
    Variant = str
else:
    Variant = Literal[tuple(RULE_SETS)]

Result = Literal["white", "black", "draw"]


@cache
def _classes_in(module: str) -> dict[str, ast.ClassDef]:
    source = ast.parse(inspect.getsource(sys.modules[module]))
    return {each.name: each for each in source.body if isinstance(each, ast.ClassDef)}


def _describe_fields(schema: dict[str, Any], view: type) -> None:
    """Pydantic can read these docstrings too, but would at every start, for two seconds."""
    for each in view.__mro__[: view.__mro__.index(View)]:
        for pair in pairwise(ast.iter_child_nodes(_classes_in(each.__module__)[each.__name__])):
            match pair:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    schema["properties"][name]["description"] = text


@dataclass_transform(kw_only_default=True)
class View:
    """Each subclass is a dataclass that a use case returns. A view may be shared: do not change it.

    The server makes its OpenAPI schema from these, with the fields' docstrings as descriptions.
    """

    __pydantic_config__ = {  # noqa: RUF012
        "json_schema_extra": _describe_fields,
        "json_schema_serialization_defaults_required": True,
    }

    def __init_subclass__(cls) -> None:
        dataclass(cls, kw_only=True)


class Problem(View):
    """Why something could not be done."""

    code: str
    """Names the cause, for programs and for translation."""
    message: str
    """The cause in English."""
    details: dict[str, Any]


class RouteView(View):
    path: list[str]
    """The start square and each landing."""
    captured: list[str]
    """The piece that each hop jumps."""
    crowned_at: int | None
    """The index in `path` at which a man is crowned."""


class MoveView(RouteView):
    text: str
    """The move in full notation."""
    routes: list[RouteView]
    """Every way to play it, this one first."""
    passes_crown: bool
    """A man crosses the last row and stays a man."""


class PlayedMove(MoveView):
    color: Color
    fen: str
    """The position after the move."""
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


class ReplayView(PositionView):
    start: SetupView
    moves: list[PlayedMove]


class ArrowView(View):
    path: list[str]
    captured: list[str]
    tone: Tone
    faint: bool


class MarkView(View):
    square: str
    tone: Tone


class DrawingView(View):
    line: Literal["refutation", "better"]
    at: int
    """After how many half-moves of that line. The refutation at 0 is the board after the move."""
    arrows: list[ArrowView]
    marks: list[MarkView]
    tries: list[list[MoveView]]
    """Where every move loses something: each of them, with its refutation."""


class VerdictView(View):
    number: int
    """Which half-move it is about, from 1."""
    grade: Grade
    text: Text
    """What happens. It does not give the better move away."""
    advice: Text
    """Names the better move; empty if there was none."""
    theme: str | None
    """The checked cause, or the idea of a shot that was found."""
    themes: list[str]
    """That, and the other ideas in the line, among them the name of a standard shot."""
    drawings: list[DrawingView]
    """What the board shows beside `text` and `advice`."""
    routine: bool
    """A sound move, of which there is nothing to say."""
    shot: str | None
    """`found` or `missed`, where there was one."""
    refutation: list[MoveView]
    """From the position after the move."""
    better: list[MoveView]
    """From the position before it."""
    punished: bool
    """The refutation ends with a gain for the opponent."""
    hints: list[Text]
    """For an error: the idea, the piece and the better move."""


def route_view(move: Move) -> RouteView:
    return RouteView(
        path=[square.name for square in move.path],
        captured=[square.name for square in move.captured],
        crowned_at=move.crowned_at,
    )


def line_view(board: Board, moves: Iterable[Move]) -> list[MoveView]:
    """Legal moves that follow one another from the position on `board`."""
    views, position = [], board.position
    for move in moves:
        views.append(_move_view(board.rules, position, move))
        position = position.after(move)
    return views


def played_moves(game: Board, grades: dict[int, Grade] | None = None) -> list[PlayedMove]:
    """The moves made on a board, with the `grades` that they have, by their numbers from 1."""
    pairs = zip(positions_of(game), game.moves, strict=False)
    views = [_played_move(game.variant, position, move, move.path) for position, move in pairs]
    for number, grade in (grades or {}).items():
        views[number - 1] = replace(views[number - 1], grade=grade)
    return views


def setup_view(board: Board) -> SetupView:
    pieces = {square.name: piece for square, piece in board.pieces().items()}
    return SetupView(fen=board.fen(), turn=board.turn, pieces=pieces)


@lru_cache(maxsize=256)
def start_view(variant: str, fen: str | None) -> SetupView:
    return setup_view(Board(variant, fen))


def position_view(board: Board) -> PositionView:
    countdown = board.draw_countdown()
    return PositionView(
        **vars(setup_view(board)),
        variant=board.variant,
        legal_moves=[_move_view(board.rules, board.position, move) for move in board.legal_moves],
        outcome=outcome_view(board.outcome()),
        draw_countdown=CountdownView(**countdown._asdict()) if countdown else None,
    )


def replay_view(variant: str, fen: str | None, moves: Iterable[str]) -> ReplayView:
    board = replay(variant, fen, moves)
    start = start_view(variant, fen)
    return ReplayView(**vars(position_view(board)), start=start, moves=played_moves(board))


def outcome_view(outcome: Outcome | None) -> OutcomeView | None:
    return OutcomeView(winner=outcome.winner, reason=outcome.reason) if outcome else None


def verdict_view(number: int, verdict: Verdict, *, personal: bool = True) -> VerdictView:
    board = verdict.board()
    return VerdictView(
        number=number,
        grade=verdict.grade,
        text=in_both(lambda language: verdict.explain(language, personal=personal)),
        advice=in_both(lambda language: verdict.advise(language, personal=personal)),
        theme=next(iter(verdict.themes), None),
        themes=list(verdict.themes),
        drawings=[_drawing_view(verdict, drawing) for drawing in drawings_of(verdict)],
        routine=verdict.is_routine,
        shot=verdict.shot,
        refutation=line_view(board, [verdict.move, *verdict.refutation])[1:],
        better=line_view(board, verdict.better),
        punished=verdict.punished,
        hints=list(hint_for(board, verdict.better).steps) if verdict.grade in ERRORS else [],
    )


def _drawing_view(verdict: Verdict, drawing: Drawing) -> DrawingView:
    line = verdict.better if drawing.line == "better" else [verdict.move, *verdict.refutation]
    there = replay(verdict.variant, verdict.fen, line[: drawing.at + (drawing.line != "better")])
    return DrawingView(
        line=drawing.line,
        at=drawing.at,
        arrows=[
            ArrowView(
                path=texts_of(each.path),
                captured=texts_of(each.captured),
                tone=each.tone,
                faint=each.faint,
            )
            for each in drawing.arrows
        ],
        marks=[MarkView(square=square.name, tone=tone) for square, tone in drawing.marks],
        tries=[line_view(there, each) for each in drawing.tries],
    )


# A game is sent whole at every move, so all its moves but the last have been described before.
@lru_cache(maxsize=40_000)
def _played_move(variant: str, position: Position, move: Move, _route: Path) -> PlayedMove:
    rules = rule_set(variant)
    fen = write_fen(rules.geometry, position.after(move))
    return PlayedMove(**vars(_move_view(rules, position, move)), color=position.turn, fen=fen)


def _move_view(rules: RuleSet, position: Position, move: Move) -> MoveView:
    if not move.captured:
        return _quiet_view(str(move), move.start.name, move.end.name, move.crowned_at)
    others = [route for route in move.by_route() if route.path != move.path]
    routes = [route_view(route) for route in (move, *others)]
    last_row = rules.geometry.crowning_row[position.turn]
    stays_a_man = not move.crowns and not move.start.bit & position.kings
    return MoveView(
        **vars(routes[0]),
        text=str(move),
        routes=routes,
        passes_crown=stays_a_man and any(square.bit & last_row for square in move.path),
    )


@cache
def _quiet_view(text: str, start: str, end: str, crowned_at: int | None) -> MoveView:
    route = RouteView(path=[start, end], captured=[], crowned_at=crowned_at)
    return MoveView(**vars(route), text=text, routes=[route], passes_crown=False)
