"""Game review."""

from damka.app import reviews
from damka.app.context import App
from damka.app.reviews import KeptMistakes, ReviewProgress, ReviewView
from damka.app.trees import GameTreeView
from damka.app.views import VerdictView
from damka.coach.texts import Language
from damka.rules import Color
from damka.store.profiles import Profile

from .requests import GameId, MoveText
from .routing import Router
from .schema import Schema, field

router = Router("reviews", "/reviews")


class OtherMove(Schema):
    number: int = field(ge=1, le=100_000, description="The half-move to replace, from 1.")
    move: MoveText


class SideChoice(Schema):
    color: Color


@router.get("/{game_id}")
def get_review(game_id: GameId, app: App, profile: Profile) -> ReviewView:
    """A game of the profile's, with as much of its review as has been made."""
    return reviews.view(app, profile, game_id)


@router.get("/{game_id}/annotated")
def get_annotated_game(
    game_id: GameId, app: App, profile: Profile, lang: Language = "en"
) -> GameTreeView:
    """The game with its finished review as marks, comments and variations. Nothing is stored."""
    return reviews.annotated(app, profile, game_id, lang)


@router.post("/{game_id}/steps", can_wait=True)
def advance_review(
    game_id: GameId, app: App, profile: Profile, deep: bool = False
) -> ReviewProgress:
    """Judge and store the next few moves. Repeat it until `done` is `total`.

    With `deep`, a slower and deeper review takes the place of an ordinary one.
    """
    return reviews.advance(app, profile, game_id, deep=deep)


@router.delete("/{game_id}", status=204)
def discard_review(game_id: GameId, app: App, profile: Profile) -> None:
    """Forget a game's review, so that it can be made anew."""
    reviews.discard(app, profile, game_id)


@router.post("/{game_id}/attempts")
def retry_reviewed_move(
    game_id: GameId, other: OtherMove, app: App, profile: Profile
) -> VerdictView:
    """Judge another move in place of one that was played. Nothing is stored."""
    return reviews.retry(app, profile, game_id, other.number, other.move)


@router.post("/{game_id}/mistakes")
def keep_reviewed_mistakes(
    game_id: GameId, side: SideChoice, app: App, profile: Profile
) -> KeptMistakes:
    """Make puzzles of one side's mistakes, in a game that does not say which side was yours."""
    return reviews.keep_mistakes(app, profile, game_id, side.color)
