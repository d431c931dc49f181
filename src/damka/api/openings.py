"""Named openings, and a profile's repertoires."""

from typing import Annotated

from damka.app import openings, repertoires
from damka.app.context import App
from damka.app.openings import OpeningList, OpeningPage
from damka.app.repertoires import Drill, DrillAnswer, RepertoireView
from damka.rules import Color
from damka.store.profiles import Profile

from .requests import Fen, GameId, MoveText
from .routing import Router
from .schema import Limits, Schema, field

router = Router("openings")


class DrilledMove(Schema):
    fen: Fen
    move: MoveText | None = field(None, description="Without one, you give up.")


@router.get("/openings")
def list_openings() -> list[OpeningList]:
    """The named openings of each rule set that has some, each before its variations."""
    return openings.lists()


@router.get("/openings/{opening_id}")
def get_opening(opening_id: Annotated[str, Limits(max_length=64)]) -> OpeningPage:
    return openings.page(opening_id)


@router.get("/repertoires")
def list_repertoires(app: App, profile: Profile) -> list[RepertoireView]:
    return repertoires.listed(app, profile)


@router.put("/repertoires/{game_id}/{color}")
def add_repertoire(game_id: GameId, color: Color, app: App, profile: Profile) -> RepertoireView:
    """Begin to drill a game of your library, with its variations, for one side."""
    return repertoires.add(app, profile, game_id, color)


@router.get("/repertoires/{game_id}/{color}")
def get_drill(
    game_id: GameId,
    color: Color,
    app: App,
    profile: Profile,
    after: Annotated[int | None, Limits(ge=0, le=10**6)] = None,
) -> Drill:
    """The first position that is due. With `after`, the one after that number, due or not."""
    return repertoires.drill(app, profile, game_id, color, after)


@router.post("/repertoires/{game_id}/{color}/answers")
def answer_drill(
    game_id: GameId, color: Color, sent: DrilledMove, app: App, profile: Profile
) -> DrillAnswer:
    """Judge a move, and set when its position comes back. It is safe to repeat."""
    return repertoires.answer(app, profile, game_id, color, sent.fen, sent.move)


@router.delete("/repertoires/{game_id}/{color}", status=204)
def remove_repertoire(game_id: GameId, color: Color, app: App, profile: Profile) -> None:
    """Stop drilling it. The game stays in your library."""
    repertoires.remove(app, profile, game_id, color)
