"""The ladder of opponents."""

from damka.app import ladder
from damka.app.context import App
from damka.app.ladder import LadderView
from damka.app.views import Variant
from damka.rules import DEFAULT_VARIANT
from damka.store.profiles import Profile

from .routing import Router

router = Router("games")


@router.get("/ladder")
def get_ladder(app: App, profile: Profile, variant: Variant = DEFAULT_VARIANT) -> LadderView:
    """Your rating against the computer, your results against each level, and whom to play next."""
    return ladder.view(app, profile, variant)
