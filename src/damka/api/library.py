"""A profile's library of games."""

from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Literal

from damka.app import library, openings
from damka.app.context import App
from damka.app.game_texts import pdn_of
from damka.app.library import (
    Collections,
    Deletion,
    LibraryMoves,
    LibraryPage,
    Moved,
    OpenedGame,
    Restored,
    SavedGame,
)
from damka.app.views import Result, Variant
from damka.pdn import Game
from damka.rules import DEFAULT_VARIANT, Board, Color
from damka.store import search
from damka.store.profiles import Profile

from .requests import TREE_BYTES, CollectionName, Fen, GameId, GameTree, Prose, Setup
from .routing import Download, InQuery, Router
from .schema import Schema, field, fields

router = Router("library", "/library")

MAX_UPLOAD_BYTES = 200 * 2**20
_PDN = "application/x-pdn; charset=utf-8"


class GameFilter(Schema):
    player: str = field("", max_length=100, description="Parts of the players' names, in any case.")
    color: Color | None = field(None, description="The side of `player`, or else your own.")
    collection: CollectionName | None = field(None, description="Empty for your own games.")
    result: Result | Literal["none"] | None = None
    source: Literal["played", "imported", "analysis"] | None = None
    since: date | None = None
    until: date | None = None

    def query(self) -> search.Query:
        return search.Query(**{name: getattr(self, name) for name in fields(GameFilter)})


class ExploredPosition(GameFilter, Setup):
    pass


class LibraryFilter(GameFilter):
    variant: Variant | None = None
    fen: Fen | None = field(None, description="A position of the main line, under `variant`.")
    opening: str | None = field(None, max_length=64, description="An opening's id.")

    def query(self) -> search.Query:
        return replace(
            super().query(),
            variant=self.variant,
            reached=Board(self.variant or DEFAULT_VARIANT, self.fen) if self.fen else None,
            opening=openings.board_of(self.opening) if self.opening else None,
        )


class LibraryPaging(LibraryFilter):
    order: Literal["added", "date"] = "added"
    offset: int = field(0, ge=0, le=10**7)
    limit: int = field(30, ge=1, le=200)


class LibrarySelection(LibraryFilter):
    count: int = field(ge=0, le=10**7, description="How many games you expect this to delete.")


class Destination(Schema):
    collection: CollectionName = field(description="Empty for your own games.")


class ImportOptions(Schema):
    encoding: str | None = field(None, max_length=40, description="Detected if not given.")
    keep_partial: bool = field(False, description="Store bad games too, up to their bad move.")
    confirmed: bool = field(False, description="Store the good games even if most games fail.")
    ask_encoding: bool = field(False, description="Store nothing if `encoding` is in doubt.")
    collection: CollectionName = field("", description="For the new games. Empty: your own.")


class GameToSave(Schema):
    """A game as either its text or its tree."""

    pdn: Prose | None = None
    tree: GameTree | None = None

    def check(self) -> None:
        if (self.pdn is None) == (self.tree is None):
            raise ValueError("give either pdn or tree")

    def game(self) -> Game:
        return library.one_game(str(self.tree.game()) if self.tree else self.pdn or "")


class NextVersion(GameToSave):
    version: int | None = field(None, ge=1, description="The one that you opened.")


class DeletionToUndo(Schema):
    deleted_at: datetime = field(
        ge=datetime(2000, 1, 1, tzinfo=UTC), le=datetime(9000, 1, 1, tzinfo=UTC)
    )


@router.get("/games")
def search_library(wanted: InQuery[LibraryPaging], app: App, profile: Profile) -> LibraryPage:
    """Your games, played and imported, that match every filter given."""
    by_date = wanted.order == "date"
    return library.page(app, profile, wanted.query(), wanted.offset, wanted.limit, by_date=by_date)


@router.get("/moves")
def library_moves(wanted: InQuery[ExploredPosition], app: App, profile: Profile) -> LibraryMoves:
    """The moves played from a position in the games that match, the most usual first."""
    return library.moves_from(app, profile, wanted.board(), wanted.query())


@router.get("/collections")
def list_collections(app: App, profile: Profile) -> Collections:
    """Your collections, by name. One lasts for as long as it has a game."""
    return library.collections(app, profile)


@router.post("/move")
def move_library_games(
    wanted: InQuery[LibraryFilter],
    sent: Destination,
    app: App,
    profile: Profile,
) -> Moved:
    """Put all the games that match the filters into a collection, which is how one is renamed."""
    return library.move_matching(app, profile, wanted.query(), sent.collection or None)


@router.post("/games", status=201, body_limit=TREE_BYTES)
def save_library_game(sent: GameToSave, app: App, profile: Profile) -> SavedGame:
    """Save one game. If you have the very same already, its id is given."""
    return library.save(app, profile, sent.game())


@router.get("/games/{game_id}")
def open_library_game(game_id: GameId, app: App, profile: Profile) -> OpenedGame:
    """A game as a tree, with its version."""
    return library.open_game(app, profile, game_id)


@router.put("/games/{game_id}", body_limit=TREE_BYTES)
def replace_library_game(
    game_id: GameId, sent: NextVersion, app: App, profile: Profile
) -> SavedGame:
    """Save a game over an imported or saved one. One that was played here stays as it was."""
    return library.replace(app, profile, game_id, sent.game(), sent.version)


@router.get("/games/{game_id}/pdn", media_type=_PDN)
def export_library_game(game_id: GameId, app: App, profile: Profile) -> Download:
    entry = library.find(app, profile, game_id)
    return Download(f"damka-{entry.public_id}.pdn", pdn_of(entry))


@router.get("/export", media_type=_PDN)
def export_library(wanted: InQuery[LibraryFilter], app: App, profile: Profile) -> Download:
    """All your games, or those that match the filters, as one PDN file."""
    return Download("damka-games.pdn", library.export(app, profile, wanted.query()))


@router.delete("/games/{game_id}")
def delete_library_game(game_id: GameId, app: App, profile: Profile) -> Deletion:
    return library.delete(app, profile, game_id)


@router.delete("/games")
def delete_library_games(wanted: InQuery[LibrarySelection], app: App, profile: Profile) -> Deletion:
    """Delete all the games that match the filters, if there are `count` of them."""
    return library.delete_matching(app, profile, wanted.query(), wanted.count)


@router.post("/restore")
def restore_library_games(sent: DeletionToUndo, app: App, profile: Profile) -> Restored:
    """Undo a deletion."""
    return library.restore(app, profile, sent.deleted_at)
