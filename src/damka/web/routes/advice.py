"""The coach's help before a move."""

from collections.abc import Callable
from typing import TypeVar

from fastapi import APIRouter
from pydantic import Field

from damka.play import thinking
from damka.play.coaching import board_to_advise_on
from damka.play.engines import EngineQueue, Priority
from damka.rules import Board
from damka.web.deps import CurrentProfile, CurrentSite, Engines
from damka.web.schemas import MoveView, Schema, Text, line_view, move_view
from damka.web.site import Site

T = TypeVar("T")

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
def get_hint(
    game_id: str, profile: CurrentProfile, site: CurrentSite, engines: Engines
) -> HintView:
    """All three steps of a hint, to be shown one by one."""
    board, found = _ask(thinking.hint, game_id, profile.id, site, engines)
    steps = [Text(**step) for step in found.steps]
    move = move_view(board, found.move)
    return HintView(idea=steps[0], square=move.path[0], move=move, steps=steps)


@router.get("/threat")
def get_threat(
    game_id: str, profile: CurrentProfile, site: CurrentSite, engines: Engines
) -> ThreatView | None:
    """What the opponent would win if it were their move, or null."""
    board, found = _ask(thinking.threat, game_id, profile.id, site, engines)
    if found is None:
        return None
    line = line_view(Board(board.variant, found.fen), found.line)
    return ThreatView(text=Text(**found.text), line=line)


def _ask(
    question: Callable[..., T], game_id: str, profile_id: int, site: Site, engines: EngineQueue
) -> tuple[Board, T]:
    game = site.games.get(game_id)
    board, prepared = board_to_advise_on(game, profile_id), site.computer.prepared(game)
    job = engines.submit(
        lambda task: question(task, board, prepared),
        variant=game.variant,
        priority=Priority.ANSWER,
        owner=profile_id,
    )
    return board, job.result()
