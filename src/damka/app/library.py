"""My games: searching, opening, saving, deleting and exporting."""

import dataclasses
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice
from typing import Literal

from sqlalchemy import Connection

from damka import pdn
from damka.errors import ConflictError, NotAllowedError, NotFoundError
from damka.rules import Board, Color, RulesError
from damka.store import classes, library, search
from damka.store.library import Entry
from damka.store.profiles import Profile
from damka.store.search import Matches, Query
from damka.store.search_keys import folded

from . import game_changes, openings, repertoire_cards
from .context import App
from .game_texts import pdn_of, rows_of, text_fingerprint
from .openings import OpeningName
from .trees import GameTreeView, tree_view
from .views import Result, Variant, View

_BATCH = 200


class LibraryGame(View):
    id: str
    source: Literal["computer", "local", "friend", "imported", "analysis"]
    variant: Variant
    white: str
    black: str
    color: Color | None
    """The side that you played."""
    level: str | None
    result: Result | None
    reason: str | None
    half_moves: int
    event: str
    date: str
    """As the game's file wrote it."""
    day: str | None
    """The date as YYYY-MM-DD, where it is certain."""
    fen: str
    """The last position."""
    engine_help: bool
    """Whether it may be analysed and reviewed: a friend game may only when it is over."""
    opening: OpeningName | None
    collection: str | None
    """Null for your own games."""


class LibraryPage(View):
    total: int
    games: list[LibraryGame]


class CollectionView(View):
    name: str
    games: int


class Collections(View):
    own: int
    """How many games are in none."""
    collections: list[CollectionView]


class Moved(View):
    games: int


class LibraryMove(View):
    move: str
    games: int
    white: int
    """How many of the games White won."""
    draws: int
    black: int


class LibraryMoves(View):
    games: int
    """The games that reached the position, or ended in it."""
    moves: list[LibraryMove]


class SavedGame(View):
    id: str
    version: int
    """Send it when you save over the game, and a change made meanwhile is not overwritten."""


class OpenedGame(SavedGame):
    game: GameTreeView


class Deletion(View):
    deleted_at: datetime
    """Send it to `/library/restore` within a day to undo the deletion."""


class Restored(View):
    games: int


def page(
    app: App, profile: Profile, query: Query, offset: int, limit: int, *, by_date: bool
) -> LibraryPage:
    with app.db.read() as connection:
        matches = Matches(connection, profile.id, query)
        found = library.listed(connection, matches.page(offset, limit, by_date=by_date))
        total = len(found) if not offset and len(found) < limit else matches.count()
    return LibraryPage(total=total, games=[listed_game(entry) for entry in found])


def moves_from(app: App, profile: Profile, board: Board, among: Query) -> LibraryMoves:
    with app.db.read() as connection:
        total, results = search.continuations(connection, profile.id, board, among)
    moves = [
        LibraryMove(
            move=str(move), games=n.total(), white=n["white"], draws=n["draw"], black=n["black"]
        )
        for move, n in results.items()
    ]
    return LibraryMoves(games=total, moves=sorted(moves, key=lambda each: -each.games))


def collections(app: App, profile: Profile) -> Collections:
    with app.db.read() as connection:
        counts = library.collections(connection, profile.id)
    names = sorted(filter(None, counts), key=folded)
    named = [CollectionView(name=name, games=counts[name]) for name in names]
    return Collections(own=counts.get(None, 0), collections=named)


def move_matching(app: App, profile: Profile, query: Query, collection: str | None) -> Moved:
    """Put all the games that a query finds into a collection, or with None among one's own."""
    entry_ids = _matching(app, profile, query)
    for batch in _batches(entry_ids):
        with app.db.write_batch() as connection:
            library.set_collection(connection, batch, collection)
    return Moved(games=len(entry_ids))


def find(app: App, profile: Profile, game_id: str) -> Entry:
    with app.db.read() as connection:
        entry = library.find(connection, profile.id, game_id)
    if entry is None:
        raise NotFoundError("game in your library")
    return entry


def find_to_study(app: App, profile: Profile, game_id: str) -> Entry:
    """For the analysis board and the review, which both have the engine."""
    entry = find(app, profile, game_id)
    if not entry.allows_engine:
        raise NotAllowedError("There is no engine help until this game is over.", "no_engine_help")
    return entry


def find_to_review(app: App, profile: Profile, game_id: str) -> Entry:
    """One's own game, or else a pupil's that their coach may see."""
    with app.db.read() as connection:
        is_own = library.find(connection, profile.id, game_id) is not None
        if not is_own and (found := classes.pupil_game(connection, profile.id, game_id)):
            entries = library.listed(connection, [found.entry_id])
            for entry in as_coach_sees(connection, found.class_id, entries):
                return entry
    return find_to_study(app, profile, game_id)


def as_coach_sees(connection: Connection, class_id: int, entries: list[Entry]) -> list[Entry]:
    """Pupils' games, with the names that the class knows, and none for a player outside it."""
    names = classes.names_in_games(connection, class_id, [entry.public_id for entry in entries])
    return [
        dataclasses.replace(
            entry,
            white=names.get((entry.public_id, "white"), ""),
            black=names.get((entry.public_id, "black"), ""),
            collection=None,
        )
        for entry in entries
    ]


def find_to_analyse(app: App, profile: Profile, game_id: str) -> Entry:
    """The same where the engine is about to speak. In a running game that counts as help."""
    entry = find_to_review(app, profile, game_id)
    if entry.source == "computer" and entry.result is None:
        game_changes.note_help(app, game_id)
    return entry


def open_game(app: App, profile: Profile, game_id: str) -> OpenedGame:
    entry = find_to_analyse(app, profile, game_id)
    return OpenedGame(
        id=game_id, version=entry.version, game=tree_view(next(pdn.parse(pdn_of(entry))))
    )


def one_game(text: str) -> pdn.Game:
    """Raises unless the text is one game with no error."""
    game, *others = islice(pdn.parse(text), 2)
    if others:
        raise RulesError("This is more than one game: import it instead.", "several_games")
    for error in game.errors:
        raise RulesError(str(error), error.code, **error.details)
    return game


def save(app: App, profile: Profile, game: pdn.Game) -> SavedGame:
    """Store a game, unless the library has the very same."""
    rows = rows_of(game)
    with app.db.read() as connection:
        twin = library.twin_of(connection, profile.id, rows)
    # An import would skip this game, but whoever saves it must get every tag back.
    if twin and str(next(pdn.parse(pdn_of(twin)))) != rows.game["pdn"]:
        rows.entry["fingerprint"] = text_fingerprint(rows.game["pdn"])
    with app.db.write() as connection:
        library.add(connection, profile.id, [rows], "analysis", app.now())
        saved = library.twin_of(connection, profile.id, rows)
    assert saved is not None
    return SavedGame(id=saved.public_id, version=saved.version)


def replace(
    app: App, profile: Profile, game_id: str, game: pdn.Game, version: int | None
) -> SavedGame:
    """Save over an imported or saved game, if it is still at the `version` that was opened."""
    rows, entry = rows_of(game), find(app, profile, game_id)
    if entry.pdn is None:
        raise ConflictError("A game played here cannot be changed: save a copy.", "played_game")
    if entry.pdn == rows.game["pdn"]:
        return SavedGame(id=game_id, version=entry.version)
    with app.db.write() as connection:
        if version in (None, entry.version) and library.replace(connection, entry, rows, app.now()):
            repertoire_cards.follow(connection, entry, game, app.now())
            return SavedGame(id=game_id, version=entry.version + 1)
    raise ConflictError("The game has been changed since it was opened.", "out_of_date")


def export(app: App, profile: Profile, query: Query) -> Iterator[str]:
    """The games' PDN, piece by piece. No connection is held between the pieces."""

    def text(batch: Sequence[int]) -> str:
        with app.db.read() as connection:
            found = library.listed(connection, batch, pdn=True)
        return "".join(pdn_of(entry) + "\n" for entry in found)

    return map(text, _batches(_matching(app, profile, query)))


def delete(app: App, profile: Profile, game_id: str) -> Deletion:
    return _delete(app, [find(app, profile, game_id).id])


def delete_matching(app: App, profile: Profile, query: Query, count: int) -> Deletion:
    """Delete all the games that a query finds, if there are `count` of them."""
    entry_ids = _matching(app, profile, query)
    if len(entry_ids) != count:
        message = f"{len(entry_ids)} games match, not {count}. Nothing was deleted."
        raise ConflictError(message, "count_differs", count=len(entry_ids))
    return _delete(app, entry_ids)


def restore(app: App, profile: Profile, deleted_at: datetime) -> Restored:
    with app.db.read() as connection:
        entry_ids = library.deleted_at(connection, profile.id, deleted_at)
    _set_deleted(app, entry_ids, None)
    return Restored(games=len(entry_ids))


def _matching(app: App, profile: Profile, query: Query) -> list[int]:
    with app.db.read() as connection:
        return Matches(connection, profile.id, query).ids()


def _delete(app: App, entry_ids: Sequence[int]) -> Deletion:
    deletion = Deletion(deleted_at=app.now())
    _set_deleted(app, entry_ids, deletion.deleted_at)
    return deletion


def _set_deleted(app: App, entry_ids: Sequence[int], moment: datetime | None) -> None:
    for batch in _batches(entry_ids):
        with app.db.write_batch() as connection:
            library.set_deleted(connection, batch, moment)


def _batches(entry_ids: Sequence[int]) -> Iterator[Sequence[int]]:
    return (entry_ids[at : at + _BATCH] for at in range(0, len(entry_ids), _BATCH))


def listed_game(entry: Entry) -> LibraryGame:
    is_certain = entry.first_day and entry.first_day == entry.last_day
    return LibraryGame(
        id=entry.public_id,
        source=entry.source,
        variant=entry.variant,
        white=entry.white,
        black=entry.black,
        color=entry.color,
        level=entry.level,
        result=entry.result,
        reason=entry.reason,
        half_moves=entry.half_moves,
        event=entry.event,
        date=entry.date,
        day=str(entry.first_day) if is_certain else None,
        fen=entry.last_fen or entry.board().fen(),
        engine_help=entry.allows_engine,
        opening=openings.name_of(entry.variant, entry.start_fen, entry.moves.split()),
        collection=entry.collection,
    )
