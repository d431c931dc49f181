"""The routes that the browser edition has in its own way. `web/routes/` has the server's."""

from dataclasses import dataclass

import damka
from damka.api.profiles import ProfileChoice
from damka.api.routing import Router
from damka.api.status import KernelStatus, StatusView
from damka.app import profiles
from damka.app.context import App
from damka.app.profiles import ProfileView
from damka.rules import RULE_SETS
from damka.store.profiles import Profile

router = Router("browser")


@dataclass(frozen=True)
class WatchedGame:
    game_id: str
    profile_id: int


class AnalysisLine:
    """Stands for a connection on which questions will come."""


@router.get("/status")
def get_status() -> StatusView:
    ready: dict[str, KernelStatus] = dict.fromkeys(RULE_SETS, "ready")
    return StatusView(version=damka.__version__, public=False, engine=ready, cores=None)


@router.put("/profile")
def switch_profile(choice: ProfileChoice, app: App) -> ProfileView:
    """The page remembers the choice."""
    return profiles.view(profiles.find(app, choice.id))


@router.add("LISTEN", "/games/{game_id}/live")
def watch_game(game_id: str, profile: Profile) -> WatchedGame:
    return WatchedGame(game_id, profile.id)


@router.add("LISTEN", "/analysis/live")
def analyse_live(profile: Profile) -> AnalysisLine:
    return AnalysisLine()
