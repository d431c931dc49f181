"""A profile's library of games: searching, saving, deleting and exporting."""

from datetime import UTC, date, datetime
from itertools import islice
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Path, Query, Response
from fastapi.responses import StreamingResponse
from pydantic import AwareDatetime, Field
from sqlalchemy import Connection, Row

from damka import pdn
from damka.library import deleting, exporting, search, storing
from damka.library.filing import Filed, file_game
from damka.pdn.limits import MAX_GAME_CHARS
from damka.rules import DEFAULT_VARIANT, Board, Color
from damka.store import games
from damka.store.games import GameRecord
from damka.web.deps import CurrentProfile, Db
from damka.web.errors import ApiError
from damka.web.limits import body_limit
from damka.web.schemas import Fen, Schema, Variant
from damka.web.site import Site

router = APIRouter(prefix="/library", tags=["library"])

GameId = Annotated[str, Path(max_length=64)]
Result = Literal["white", "black", "draw"]

_PDN_TYPE = "application/x-pdn"
_PDN_FILE: dict[str, Any] = {
    "response_class": Response,
    "responses": {200: {"content": {_PDN_TYPE: {"schema": {"type": "string"}}}}},
}
_ONE_GAME = body_limit(2 * MAX_GAME_CHARS)


def install(site: Site) -> None:
    site.hooks.game_stored.append(storing.index_played_game)


class LibraryFilter(Schema):
    player: str = Field("", max_length=100, description="Parts of the players' names, in any case.")
    variant: Variant | None = None
    result: Result | Literal["none"] | None = None
    source: Literal["played", "imported", "analysis"] | None = None
    since: date | None = None
    until: date | None = None
    fen: Fen | None = Field(None, description="A position of the main line, under `variant`.")

    def query(self) -> search.Query:
        board = Board(self.variant or DEFAULT_VARIANT, self.fen) if self.fen else None
        return search.Query(
            self.player, self.variant, self.result, self.source, self.since, self.until, board
        )


class LibraryPaging(LibraryFilter):
    order: Literal["added", "date"] = "added"
    offset: int = Field(0, ge=0, le=10**7)
    limit: int = Field(30, ge=1, le=200)


class LibrarySelection(LibraryFilter):
    count: int = Field(ge=0, le=10**7, description="How many games you expect this to delete.")


class LibraryGame(Schema):
    id: str
    source: Literal["computer", "local", "friend", "imported", "analysis"]
    variant: Variant
    white: str
    black: str
    color: Color | None = Field(description="The side that you played.")
    level: str | None
    result: Result | None
    reason: str | None
    half_moves: int
    event: str
    date: str = Field(description="As the game's file wrote it.")
    day: str | None = Field(description="The date as YYYY-MM-DD, where it is certain.")
    fen: str = Field(description="The last position.")


class LibraryPage(Schema):
    total: int
    games: list[LibraryGame]


class LibraryMove(Schema):
    move: str
    games: int
    white: int = Field(description="How many of the games White won.")
    draws: int
    black: int


class LibraryMoves(Schema):
    games: int = Field(description="The games that reached the position, or ended in it.")
    moves: list[LibraryMove]


class GameText(Schema):
    pdn: str = Field(max_length=MAX_GAME_CHARS)


class SavedGame(Schema):
    id: str


class Deletion(Schema):
    deleted_at: AwareDatetime = Field(
        ge=datetime(2000, 1, 1, tzinfo=UTC),
        le=datetime(9000, 1, 1, tzinfo=UTC),
        description="Send it to `/library/restore` within a day to undo the deletion.",
    )


class Restored(Schema):
    games: int


@router.get("/games")
def search_library(
    wanted: Annotated[LibraryPaging, Query()], profile: CurrentProfile, db: Db
) -> LibraryPage:
    """Your games, played and imported, that match every filter given."""
    query, by_date = wanted.query(), wanted.order == "date"
    with db.read() as connection:
        rows = search.page(connection, profile.id, query, by_date, wanted.offset, wanted.limit)
        is_all = not wanted.offset and len(rows) < wanted.limit
        total = len(rows) if is_all else search.count(connection, profile.id, query)
    return LibraryPage(total=total, games=[_listed(row) for row in rows])


@router.get("/moves")
def library_moves(
    profile: CurrentProfile,
    db: Db,
    variant: Variant = DEFAULT_VARIANT,
    fen: Annotated[Fen | None, Query()] = None,
) -> LibraryMoves:
    """The moves that your games played from a position, the most usual first."""
    board = Board(variant, fen)
    with db.read() as connection:
        total, found = search.continuations(connection, profile.id, board)
    moves = [
        LibraryMove(
            move=str(each.move),
            games=each.results.total(),
            white=each.results["white"],
            draws=each.results["draw"],
            black=each.results["black"],
        )
        for each in found
    ]
    return LibraryMoves(games=total, moves=moves)


@router.post("/games", status_code=201, openapi_extra=_ONE_GAME)
def save_library_game(text: GameText, profile: CurrentProfile, db: Db) -> SavedGame:
    """Save one game. If you have the very same already, its id is given."""
    filed = _filed(text.pdn)
    with db.write() as connection:
        return SavedGame(id=storing.save_analysis(connection, profile.id, filed))


@router.put("/games/{game_id}", openapi_extra=_ONE_GAME)
def replace_library_game(
    game_id: GameId, text: GameText, profile: CurrentProfile, db: Db
) -> SavedGame:
    """Save a game over an imported or saved one. One that was played here stays as it was."""
    filed = _filed(text.pdn)
    with db.write() as connection:
        record = _find(connection, profile.id, game_id)
        if record.source in search.SOURCES["played"]:
            raise ApiError(409, "played_game", "A game played here cannot be changed: save a copy.")
        storing.replace_game(connection, profile.id, record.id, filed)
    return SavedGame(id=game_id)


@router.get("/games/{game_id}/pdn", **_PDN_FILE)
def export_library_game(game_id: GameId, profile: CurrentProfile, db: Db) -> Response:
    with db.read() as connection:
        record = _find(connection, profile.id, game_id)
    return Response(exporting.pdn_of(record), headers=_download(f"damka-{record.public_id}"))


@router.get("/export", **_PDN_FILE)
def export_library(
    wanted: Annotated[LibraryFilter, Query()], profile: CurrentProfile, db: Db
) -> Response:
    """All your games, or those that match the filters, as one PDN file."""
    with db.read() as connection:
        game_ids = search.ids(connection, profile.id, wanted.query())
    return StreamingResponse(exporting.export(db, game_ids), headers=_download("damka-games"))


@router.delete("/games/{game_id}")
def delete_library_game(game_id: GameId, profile: CurrentProfile, db: Db) -> Deletion:
    with db.read() as connection:
        record = _find(connection, profile.id, game_id)
    return Deletion(deleted_at=deleting.delete_games(db, [record.id]))


@router.delete("/games")
def delete_library_games(
    wanted: Annotated[LibrarySelection, Query()], profile: CurrentProfile, db: Db
) -> Deletion:
    """Delete all the games that match the filters, if there are `count` of them."""
    with db.read() as connection:
        game_ids = search.ids(connection, profile.id, wanted.query())
    if len(game_ids) != wanted.count:
        message = f"{len(game_ids)} games match, not {wanted.count}. Nothing was deleted."
        raise ApiError(409, "count_differs", message, count=len(game_ids))
    return Deletion(deleted_at=deleting.delete_games(db, game_ids))


@router.post("/restore")
def restore_library_games(deletion: Deletion, profile: CurrentProfile, db: Db) -> Restored:
    """Undo a deletion."""
    return Restored(games=deleting.restore_games(db, profile.id, deletion.deleted_at))


def _find(connection: Connection, profile_id: int, game_id: str) -> GameRecord:
    record = games.find(connection, profile_id, game_id)
    if record is None:
        raise ApiError(404, "not_found", "There is no such game in your library.")
    return record


def _filed(text: str) -> Filed:
    game, *others = islice(pdn.parse(text), 2)
    if others:
        raise ApiError(422, "several_games", "This is more than one game: import it instead.")
    for error in game.errors:
        raise ApiError(422, error.code, str(error), **error.details)
    return file_game(game)


def _listed(row: Row[Any]) -> LibraryGame:
    day = row.first_day.isoformat() if row.first_day and row.first_day == row.last_day else None
    return LibraryGame(**{**row._mapping, "id": row.public_id, "fen": row.last_fen, "day": day})


def _download(name: str) -> dict[str, str]:
    return {
        "Content-Type": f"{_PDN_TYPE}; charset=utf-8",
        "Content-Disposition": f'attachment; filename="{name}.pdn"',
    }
