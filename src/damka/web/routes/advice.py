"""The coach's help before a move."""

from fastapi import APIRouter
from pydantic import Field

from damka.play.coaching import board_to_advise_on
from damka.play.engines import Priority
from damka.rules import Board
from damka.web.deps import CurrentProfile, CurrentSite, Engines
from damka.web.schemas import MoveView, Schema, Text, line_view, move_view

router = APIRouter(prefix="/games/{game_id}", tags=["games"])


class HintView(Schema):
    idea: Text
    square: str = Field(description="Where the piece to move stands.")
    move: MoveView
    steps: list[Text] = Field(description="In words: the idea, the piece, the move.")


class ThreatView(Schema):
    text: Text
    line: list[MoveView] = Field(description="The opponent moves first.")


@router.get("/hint")
def get_hint(game_id: str, profile: CurrentProfile, site: CurrentSite, engines: Engines) -> HintView:
    """All three steps of a hint, to be shown one by one."""
    from damka.coach.advice import hint

    game = site.games.get(game_id)
    board, prepared = board_to_advise_on(game, profile.id), site.computer.prepared(game)
    found = engines.submit(
        lambda task: hint(board, engine=task.engine, prepared=prepared, stop=task.stop),
        variant=game.variant,
        priority=Priority.ANSWER,
        owner=profile.id,
    ).result()
    steps = [Text(**step) for step in found.steps]
    move = move_view(board, found.move)
    return HintView(idea=steps[0], square=move.path[0], move=move, steps=steps)


@router.get("/threat")
def get_threat(
    game_id: str, profile: CurrentProfile, site: CurrentSite, engines: Engines
) -> ThreatView | None:
    """What the opponent would win if it were their move, or null."""
    from damka.coach.advice import threat

    game = site.games.get(game_id)
    board, prepared = board_to_advise_on(game, profile.id), site.computer.prepared(game)
    found = engines.submit(
        lambda task: threat(board, engine=task.engine, prepared=prepared, stop=task.stop),
        variant=game.variant,
        priority=Priority.ANSWER,
        owner=profile.id,
    ).result()
    if found is None:
        return None
    return ThreatView(text=Text(**found.text), line=line_view(Board(game.variant, found.fen), found.line))
