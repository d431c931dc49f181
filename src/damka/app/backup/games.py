"""Restoring games, with their reviews and repertoires.

Every game gets a new id. An imported or saved one is known again by its fingerprint, and one that
was played by the moment at which it began. No seat is ever given to another profile: a game with a
friend comes back as its PDN, with both names.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple, get_args

from sqlalchemy import Connection

from damka import pdn
from damka.coach import Verdict
from damka.coach.grades import Grade
from damka.coach.searches import DEEP_NODES
from damka.engine.levels import LEVELS
from damka.learn.openings.repertoire import questions_of
from damka.learn.puzzles.repetition import Memory
from damka.pdn.limits import MAX_GAME_CHARS, MAX_HALF_MOVES
from damka.play.clock import MOST_INCREMENT, MOST_INITIAL, Clock
from damka.play.game import COLORS, Coaching, Game, Seat
from damka.rules import Color, Outcome
from damka.rules.replay import replay
from damka.store import backup, games, library, repertoires, reviews
from damka.store.library import Entry, GameRows
from damka.store.repertoires import Card

from ..game_changes import due_at
from ..game_texts import (
    pdn_of,
    played_fingerprint,
    played_tags,
    rows_of,
    text_fingerprint,
)
from ..library import one_game
from ..repertoires import MOST_REPERTOIRES
from ..views import Result, verdict_view
from .merging import Place, Target
from .row import LONGEST_FEN, LONGEST_TITLE, Row
from .training import read_memory

_MOST_SCORE = 10**6
_MOST_MILLISECONDS = 1000 * (MOST_INITIAL + MAX_HALF_MOVES * MOST_INCREMENT)
_WINS = ("no-pieces", "no-moves", "resignation", "time")
_DRAWS = (
    *("agreement", "repetition", "king-moves", "two-against-king", "three-against-king"),
    *("long-diagonal", "unchanged-balance", "no-captures"),
)


@dataclass(frozen=True)
class SavedGame:
    ids: tuple[int, str]
    source: str
    collection: str | None


@dataclass(frozen=True)
class TextGame(SavedGame):
    rows: GameRows


@dataclass(frozen=True)
class PlayedGame(SavedGame):
    game: Game
    """Its people's seats have no profile yet."""
    day: date
    created_at: datetime
    updated_at: datetime


class SavedVerdict(NamedTuple):
    game: int
    number: int
    verdict: dict[str, Any]


class SavedCard(NamedTuple):
    game: int
    color: Color
    fen: str
    memory: Memory


def read_game(row: Row) -> SavedGame | None:
    if row.has("deleted_at"):
        return None
    ids = row.id(), row.text("public_id", 16)
    collection = row.label("collection", 80) if row.has("collection") else None
    source = row.choice("source", ("computer", "local", "friend", "imported", "analysis"))
    if source in ("imported", "analysis"):
        text = row.text("pdn", 2 * MAX_GAME_CHARS)
        rows = rows_of(one_game(text))
        # It was kept beside a game that an import would take for the same.
        if row.data.get("fingerprint") in (None, text_fingerprint(text)):
            rows.entry["fingerprint"] = text_fingerprint(rows.game["pdn"])
        return TextGame(ids, source, collection, rows)

    variant, fen = row.variant(), row.text_or_none("start_fen", LONGEST_FEN)
    moves = row.text("moves", MAX_GAME_CHARS).split()
    row.require(0 < len(moves) <= MAX_HALF_MOVES, "moves")
    board = replay(variant, fen, moves)
    names = {color: row.text(color, LONGEST_TITLE) for color in COLORS}
    day = date.fromisoformat(row.text("played_on", 10))
    row.require(day.year > 1900, "played_on")
    if source == "friend":
        result = row.choice("result", (None, *get_args(Result)))
        reason, event = row.text_or_none("reason", 32), row.text("event", LONGEST_TITLE)
        tags = played_tags(variant, names, day, result, reason, event)
        return TextGame(ids, "imported", collection, rows_of(pdn.Game.from_board(board, tags)))

    state = Row(json.loads(row.text("state", MAX_GAME_CHARS)))
    seats = {color: Seat(name=name or None) for color, name in names.items()}
    game = Game(variant, fen and board.start_fen, seats, moves=[str(each) for each in board.moves])
    game.outcome = _outcome(row) or board.outcome()
    game.helped = not state.has("helped") or state.flag("helped")
    if state.has("utc_offset"):
        game.utc_offset = state.utc_offset()
    if state.has("clock"):
        game.clock = _clock(state.part("clock"), None if game.outcome else board.turn)
    if source == "computer":
        own, level = row.color(), row.choice("level", LEVELS)
        game.seats = {each: seats[each] if each == own else Seat(level=level) for each in COLORS}
        game.coach = _coaching(state.part("coach"), game) if state.has("coach") else None
    moments = row.moment("created_at"), row.moment("updated_at")
    return PlayedGame(ids, source, collection, game, day, *moments)


def _outcome(row: Row) -> Outcome | None:
    if not row.has("result"):
        return None
    if row.data["result"] == "draw":
        return Outcome(None, row.choice("reason", _DRAWS))
    return Outcome(row.color("result"), row.choice("reason", _WINS))


def _clock(row: Row, turn: Color | None) -> Clock:
    clock = Clock.new(
        row.whole("initial", 1, MOST_INITIAL), row.whole("increment", 0, MOST_INCREMENT)
    )
    clock.banked = {each: row.part("banked").whole(each, 0, _MOST_MILLISECONDS) for each in COLORS}
    if turn and row.has("running"):
        running = row.items("running", "side", "since")
        clock.start(running.choice("side", [turn]), running.moment("since"))
    return clock


def _coaching(row: Row, game: Game) -> Coaching:
    grades = row.part("grades")
    coach = Coaching(
        {int(number): grades.choice(number, get_args(Grade)) for number in grades.data},
        _verdict(row.part("verdict"), 1) if row.has("verdict") else None,
        row.whole("number", 0, len(game.moves)),
        row.choice("stage", ("idle", "judging", "paused", "unavailable")),
        row.flag("shown"),
    )
    row.require(coach.stage != "paused" or (coach.verdict and not game.outcome), "stage")
    return coach


def _verdict(row: Row, number: int) -> dict[str, Any]:
    """It is proved sound by making of it all that a page is sent."""
    row.choice("grade", get_args(Grade))
    row.choice("shot", (None, "missed", "found"))
    for key in ("chances_before", "chances_after"):
        row.number(key, 0, 1)
    for key in ("punished", "clear", "decided", *(["settled"] if "settled" in row.data else [])):
        row.flag(key)
    if row.has("scores"):
        scores = row.items("scores", "best", "played", "rival", "nodes")
        for key in ("best", "played", "rival"):
            scores.whole(key, -_MOST_SCORE, _MOST_SCORE)
        # The rest of the review would be searched at this size.
        scores.whole("nodes", 1, DEEP_NODES)
    if row.has("reason"):
        reason = row.part("reason")
        reason.whole("at", 0, len(reason.texts("line", LONGEST_FEN)))
        counts = reason.items("counts")
        for key in counts.data:
            counts.whole(key, -_MOST_SCORE, _MOST_SCORE)
        reason.flag("missed")
    if row.has("merit"):
        row.part("merit").choice("kind", ("meets", "makes"))
    verdict = Verdict.from_json(row.data)
    row.require(verdict.fen == verdict.board().fen() and verdict.variant == row.variant(), "fen")
    row.require(verdict.better, "better")
    verdict_view(number, verdict, personal=False)
    return verdict.to_json()


def new_games(connection: Connection, target: Target, batch: Sequence[SavedGame]) -> int:
    """How many games the library would grow by."""
    twins = _twins(connection, target, batch)
    return sum(twin is None or twin.deleted_at is not None for twin in twins)


def merge_games(connection: Connection, target: Target, batch: Sequence[SavedGame]) -> None:
    pairs = zip(batch, _twins(connection, target, batch), strict=True)
    # Neighbours of a kind are stored together, which is quick and keeps the library's order.
    for (source, collection), run in groupby(pairs, lambda p: (p[0].source, p[0].collection)):
        texts = []
        for saved, twin in run:
            if twin is None and isinstance(saved, TextGame):
                texts.append(saved)
            else:
                _note_place(target, saved, _merge_game(connection, target, saved, twin))
        if texts:
            owner, rows = target.profile.id, [each.rows for each in texts]
            added = library.add(connection, owner, rows, source, target.now, collection)
            target.report.games += added
            stored = backup.games_by_fingerprint(connection, owner, [r.fingerprint for r in rows])
            for each in texts:
                _note_place(target, each, stored[each.rows.fingerprint])


def _note_place(target: Target, saved: SavedGame, entry: Entry) -> None:
    target.places |= dict.fromkeys(saved.ids, Place(entry.id, entry.public_id))


def _twins(
    connection: Connection, target: Target, batch: Sequence[SavedGame]
) -> list[Entry | None]:
    """For each game, the profile's own copy of it."""
    owner = target.profile.id
    prints = [each.rows.fingerprint for each in batch if isinstance(each, TextGame)]
    moments = [each.created_at for each in batch if isinstance(each, PlayedGame)]
    by_print = backup.games_by_fingerprint(connection, owner, prints)
    begun = backup.games_begun_at(connection, owner, moments) if moments else []
    if missing := set(prints) - by_print.keys():
        if target.own_texts is None:
            target.own_texts = {
                text_fingerprint(each.pdn) if each.pdn else played_fingerprint(each): each.id
                for each in backup.games_without_fingerprint(connection, owner)
            }
        for each in missing & target.own_texts.keys():
            for own in library.listed(connection, [target.own_texts[each]]):
                by_print[each] = own

    def twin(saved: SavedGame) -> Entry | None:
        if isinstance(saved, TextGame):
            return by_print.get(saved.rows.fingerprint)
        assert isinstance(saved, PlayedGame)
        copies = [own for own in begun if _is_same_game(saved, own)]
        had = (own for own in copies if _has_all_of(own, saved))
        return next(had, None) or next((own for own in copies if _goes_on(saved, own)), None)

    return [twin(saved) for saved in batch]


def _is_same_game(saved: PlayedGame, own: Entry) -> bool:
    game = saved.game
    terms = saved.created_at, saved.source, game.variant, game.fen, game.level
    return terms == (own.created_at, own.source, own.variant, own.start_fen, own.level)


def _has_all_of(own: Entry, saved: PlayedGame) -> bool:
    """Whether the profile's copy is the saved one, or has gone on from it."""
    game, moves = saved.game, own.moves.split()
    if moves[: len(game.moves)] != game.moves:
        return False
    if game.outcome is None or saved.updated_at <= own.updated_at:
        return True
    return moves == game.moves and own.result == (game.outcome.winner or "draw")


def _goes_on(saved: PlayedGame, own: Entry) -> bool:
    """Whether the saved copy has gone on from the profile's. If both have, both are kept."""
    moves = own.moves.split()
    return own.result is None and saved.game.moves[: len(moves)] == moves


def _merge_game(
    connection: Connection, target: Target, saved: SavedGame, twin: Entry | None
) -> Entry:
    entry = twin
    if isinstance(saved, PlayedGame) and not (twin and _has_all_of(twin, saved)):
        entry = _store_played(connection, target, saved, twin)
    assert entry is not None
    if twin is None or twin.deleted_at:
        library.set_deleted(connection, [entry.id], None)
        library.set_collection(connection, [entry.id], saved.collection)
    target.report.games += entry is not twin or entry.deleted_at is not None
    return entry


def _store_played(
    connection: Connection, target: Target, saved: PlayedGame, earlier: Entry | None
) -> Entry:
    game, owner = saved.game, target.profile.id
    for color, seat in game.seats.items():
        game.seats[color] = replace(seat, profile_id=owner if seat.is_human else None)
    due = due_at(game, target.now)
    next_version = earlier and replace(game, id=earlier.public_id, version=earlier.version + 1)
    # If a move has been made in the earlier copy this very moment, both are kept.
    if next_version and (stored := games.save(connection, next_version, target.now, due)):
        game = next_version
        games.save_players(connection, stored[0], game)
    else:
        games.add(connection, game, saved.created_at, due)
    if game is next_version or game.awaits():
        target.changed.append(game)
    return backup.enter_played(connection, owner, game, saved.day, saved.updated_at)


def read_verdict(row: Row) -> SavedVerdict:
    number = row.whole("number", 1, MAX_HALF_MOVES)
    verdict = _verdict(Row(json.loads(row.text("verdict", 100_000))), number)
    return SavedVerdict(row.id("game_id"), number, verdict)


def merge_reviews(connection: Connection, target: Target, batch: Sequence[SavedVerdict]) -> None:
    """The review that has got further stays."""
    for game, saved in groupby(batch, attrgetter("game")):
        verdicts = {each.number: each.verdict for each in saved}
        place = target.places.get(game)
        if place and len(verdicts) > backup.reviewed_half_moves(connection, place.entry_id):
            reviews.discard(connection, place.entry_id)
            reviews.keep(connection, place.entry_id, verdicts)
            target.report.reviews += 1


def read_card(row: Row) -> SavedCard:
    fen = row.text("fen", LONGEST_FEN)
    return SavedCard(row.id("game_id"), row.color(), fen, read_memory(row))


def merge_repertoires(connection: Connection, target: Target, batch: Sequence[SavedCard]) -> None:
    """The questions are made anew from the game. Of each, the later practice counts."""
    for (game, color), saved in groupby(batch, attrgetter("game", "color")):
        place = target.places.get(game)
        for entry in library.listed(connection, [place.entry_id] if place else [], pdn=True):
            if entry.allows_engine:
                memories = {each.fen: each.memory for each in saved}
                _merge_repertoire(connection, target, entry, color, memories)


def _merge_repertoire(
    connection: Connection, target: Target, entry: Entry, color: Color, memories: dict[str, Memory]
) -> None:
    if own := repertoires.cards(connection, entry, color):
        for card in own:
            memory = memories.get(card.question.fen)
            if memory and memory.is_later_than(card.memory):
                repertoires.reschedule(connection, entry, color, card.question.fen, memory)
                target.report.progress = True
    elif len(repertoires.tallies(connection, entry.profile_id, target.now)) >= MOST_REPERTOIRES:
        target.report.left_out += 1
    elif questions := questions_of(next(pdn.parse(pdn_of(entry))), color):
        cards = [
            Card(number, each, memories.get(each.fen) or Memory(target.now))
            for number, each in enumerate(questions, 1)
        ]
        repertoires.replace(connection, entry, color, cards)
        target.report.repertoires += 1
