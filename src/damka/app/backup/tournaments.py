"""Restoring the tournaments that a profile has organised.

Each comes back as one that is played over the board, with its players as names: an online game, a
personal link and a player's profile all belong to the server that it was held on.
"""

import json
from collections.abc import Sequence
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple, get_args

from sqlalchemy import Connection

from damka.pdn.limits import MAX_GAME_CHARS, MAX_HALF_MOVES
from damka.play.game import new_game_id
from damka.rules.replay import replay
from damka.store import backup, tournaments
from damka.store.tournaments import Record
from damka.tournament import actions
from damka.tournament.tournament import (
    Attendance,
    Format,
    Leg,
    Opening,
    Pairing,
    Player,
    Result,
    Round,
    Scoring,
    System,
    TieBreak,
    Tournament,
)

from ..tournament_views import tournament_view
from ..tournaments import MOST_TOURNAMENTS
from .merging import Target
from .row import LONGEST_FEN, LONGEST_TITLE, Row

_MOST_ROUNDS = 2 * actions.MOST_PLAYERS["round-robin"]
_MOST_NUMBER = 10**6


class SavedTournament(NamedTuple):
    id: int
    tournament: Tournament
    """With no owner yet, and with no game's moves."""
    created_at: datetime


class SavedRecord(NamedTuple):
    tournament: int
    where: tuple[int, int, int]
    record: Record


def read_tournament(row: Row) -> SavedTournament:
    state, created_at = Row(json.loads(row.text("state", 2**22))), row.moment("created_at")
    tie_breaks = state.items("tie_breaks")
    tournament = Tournament(
        new_game_id(),
        0,
        state.label("name", LONGEST_TITLE),
        state.variant(),
        state.choice("system", get_args(System)),
        state.whole("length", 1, _MOST_ROUNDS),
        [*dict.fromkeys(tie_breaks.choice(each, get_args(TieBreak)) for each in tie_breaks.data)],
        state.choice("scoring", get_args(Scoring)),
        state.choice("format", get_args(Format)),
        players=[_player(each) for each in state.rows("players")],
        utc_offset=state.utc_offset(),
    )
    ids = {player.id for player in tournament.players}
    most = actions.MOST_PLAYERS[tournament.system]
    state.require(2 <= len(ids) == len(tournament.players) <= most, "players")
    tournament.last_player_id = state.whole("last_player_id", max(ids), _MOST_NUMBER)
    rounds, openings = state.rows("rounds"), state.rows("openings")
    state.require(len(rounds) <= tournament.length, "rounds")
    state.require(len(openings) <= _MOST_ROUNDS, "openings")
    tournament.rounds = [_round(each, tournament, ids) for each in rounds]
    tournament.openings = [_opening(each, tournament.variant) for each in openings]
    if not any(player.is_late for player in tournament.players):
        actions.set_length(tournament, tournament.length)  # refuses too many
    tournament_view(tournament, created_at)
    row.notes["tournament", row.id()] = tournament.variant
    return SavedTournament(row.id(), tournament, created_at)


def _player(row: Row) -> Player:
    return Player(
        row.whole("id", 1, _MOST_NUMBER),
        row.label("name", LONGEST_TITLE),
        attendance=row.choice("attendance", get_args(Attendance)),
        is_late=row.flag("is_late"),
    )


def _round(row: Row, tournament: Tournament, ids: set[int]) -> Round:
    boards = [_pairing(each, tournament) for each in row.rows("boards")]
    free, excused = (
        [items.whole(each, 1, _MOST_NUMBER) for each in items.data]
        for items in (row.items("free"), row.items("excused"))
    )
    named = [*free, *excused, *(player for board in boards for player in board.players)]
    row.require(len(named) == len(ids.intersection(named)), "boards")
    return Round(boards, row.moment("paired_at"), free, excused)


def _pairing(row: Row, tournament: Tournament) -> Pairing:
    legs = [
        Leg(
            each.whole("white", 1, _MOST_NUMBER),
            each.whole("black", 1, _MOST_NUMBER),
            each.choice("result", (None, *get_args(Result))),
        )
        for each in row.rows("legs")
    ]
    sides = [(leg.white, leg.black) for leg in legs]
    wanted = [sides[0]] if tournament.format == "single" else [sides[0], sides[0][::-1]]
    row.require(sides == wanted, "legs")
    return Pairing(legs)


def _opening(row: Row, variant: str) -> Opening:
    name = row.part("name") if row.has("name") else None
    names = {code: name.text(code, LONGEST_FEN) for code in ("en", "ru")} if name else None
    return Opening(names, *_record(row, variant, "fen", row.texts("moves", LONGEST_FEN)))


def _record(row: Row, variant: str, fen_key: str, moves: list[str]) -> Record:
    fen = row.text_or_none(fen_key, LONGEST_FEN)
    row.require(len(moves) <= MAX_HALF_MOVES, "moves")
    board = replay(variant, fen, moves)
    return Record(board.start_fen if fen else None, [str(move) for move in board.moves])


def merge_tournaments(
    connection: Connection, target: Target, batch: Sequence[SavedTournament]
) -> None:
    """The copy that has gone further stays. If they went different ways, both do."""
    owner = target.profile.id
    for key, saved, created_at in batch:
        ids = backup.tournaments_made_at(connection, owner, created_at)
        copies = [own for each in ids if (own := tournaments.find(connection, each, lock=True))]
        same = [own for own in copies if own.variant == saved.variant]
        facts, saved.owner = _facts(saved), owner
        if later := next((own for own in same if facts <= _facts(own)), None):
            target.tournaments[key] = later.id
            continue
        if earlier := next((own for own in same if not own.online and _facts(own) < facts), None):
            _go_on(connection, earlier, saved)
        elif tournaments.organised_by(connection, owner) < MOST_TOURNAMENTS:
            tournaments.add(connection, saved, created_at)
        else:
            target.report.left_out += 1
            continue
        target.tournaments[key] = saved.id
        target.report.tournaments += 1


def _facts(tournament: Tournament) -> set[object]:
    """Its players, pairings and results, to which playing on only adds."""
    facts: set[object] = {(player.id, player.name) for player in tournament.players}
    for where, leg in tournament.legs():
        facts |= {(where, leg.white, leg.black, result) for result in (None, leg.result)}
    return facts


def _go_on(connection: Connection, earlier: Tournament, saved: Tournament) -> None:
    saved.id, saved.version = earlier.id, earlier.version
    for player in earlier.players:
        saved.player(player.id).profile_id = player.profile_id
    for where, leg in earlier.legs():
        saved.leg(*where).has_moves = leg.has_moves
    tournaments.save(connection, saved, None)


def read_record(row: Row) -> SavedRecord | None:
    """None for moves that were removed, and for a tournament made while the backup was written."""
    key, moves = row.id("tournament_id"), row.text("moves", MAX_GAME_CHARS).split()
    variant = row.notes.get(("tournament", key))
    if not variant or not (moves or row.has("start_fen")):
        return None
    number, place, game = (row.whole(k, 1, _MOST_NUMBER) for k in ("round", "place", "number"))
    return SavedRecord(key, (number, place, game), _record(row, variant, "start_fen", moves))


def merge_records(connection: Connection, target: Target, batch: Sequence[SavedRecord]) -> None:
    """A game that has moves here keeps them."""
    for key, records in groupby(batch, attrgetter("tournament")):
        tournament = tournaments.find(connection, target.tournaments.get(key, ""), lock=True)
        if tournament is None or tournament.online:
            continue
        lacking = {where: leg for where, leg in tournament.legs() if not leg.has_moves}
        if new := {each.where: each.record for each in records if each.where in lacking}:
            for where, record in new.items():
                tournaments.save_record(connection, tournament.id, where, record)
                lacking[where].has_moves = True
            tournaments.save(connection, tournament, None)
            target.report.tournament_games += len(new)
