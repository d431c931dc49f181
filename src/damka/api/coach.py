"""Questions to the coach: about any move, and about its ideas."""

from damka.app import analysis, computer, ideas
from damka.app.context import App
from damka.app.ideas import IdeaView, RecurringError
from damka.app.views import Variant, VerdictView
from damka.store.profiles import Profile

from .requests import GameId, MoveText, PositionQuery
from .reviews import OtherMove
from .routing import Router

router = Router("coach", "/coach")


class MoveQuery(PositionQuery):
    move: MoveText


@router.post("/verdicts")
def judge_move(query: MoveQuery, app: App, profile: Profile) -> VerdictView:
    """The verdict on any move in a position, with its reason. Nothing is stored."""
    return analysis.verdict(app, profile, query.board(), query.move)


@router.post("/games/{game_id}/verdicts")
def judge_move_in_game(
    game_id: GameId, other: OtherMove, app: App, profile: Profile
) -> VerdictView:
    """The same for a move of your game, played or not. A running game is then not rated."""
    return computer.why_not(app, profile, game_id, other.number, other.move)


@router.get("/ideas")
def list_ideas(variant: Variant) -> list[IdeaView]:
    """Every theme that a verdict may have, with its lesson and whether it has puzzles."""
    return ideas.ideas(variant)


@router.get("/errors")
def list_recurring_errors(variant: Variant, app: App, profile: Profile) -> list[RecurringError]:
    """The causes that keep coming back in the profile's coached and reviewed games."""
    return ideas.recurring(app, profile, variant)
