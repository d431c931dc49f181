"""Tournaments in the database, over the board and online, with no server."""

import io
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from sqlalchemy import func, select

from damka import pdn
from damka.app import (
    accounts,
    classes,
    computer,
    expiry,
    games,
    library,
    profiles,
    tournament_changes,
    tournament_games,
    tournament_players,
    tournaments,
)
from damka.app.backup import archive as backup
from damka.rules import RulesError
from damka.store import tables
from damka.store.search import Query
from damka.tournament import swiss
from damka.tournament.tournament import Online
from tests.app.backups import NOTHING_NEW, backup_of, restore

BLITZ = Online(initial=300, increment=2, wait=120, pause=30)
NAMES = ["Аня", "Боря", "Вера", "Гриша"]


@pytest.fixture
def app(app):
    return replace(app, public=True)


def guest(app):
    return accounts.new_guest(app).profile


class Event:
    """A tournament with its organiser."""

    def __init__(self, app, system="swiss", names=NAMES, rounds=None, **options):
        self.app, self.coach = app, options.pop("coach", None) or guest(app)
        made = tournaments.create(
            app, self.coach, "Кубок", "russian", system, rounds, names, **options
        )
        self.id = made.id

    def do(self, action, *arguments, by=None, **options):
        return action(self.app, by or self.coach, self.id, *arguments, **options)

    def view(self, by=None):
        return self.do(tournaments.view, by=by)

    def points(self):
        return {row.name: row.points for row in self.view().standings}

    def seat(self, name, profile=None):
        profile = profile or guest(self.app)
        key = next(link.key for link in self.do(tournament_players.links) if link.name == name)
        self.do(tournament_players.take_seat, key, by=profile)
        return profile

    def game_of(self, profile):
        (own,) = tournaments.listed(self.app, profile, current=True)
        return own.game_id

    def tick(self, clock, seconds):
        clock.advance(seconds=seconds)
        list(expiry.due_games(self.app))
        tournament_changes.start_due_games(self.app)

    def pdn(self):
        return list(pdn.parse("".join(tournament_games.export(self.app, self.id))))


def count(app, table):
    with app.db.read() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def refusal(action, *arguments, **options):
    with pytest.raises(RulesError) as error:
        action(*arguments, **options)
    return error.value.code


def test_requests_at_one_moment_pair_a_round_once_and_lose_no_result(app):
    event = Event(app, names=[f"P{n}" for n in range(12)], online=BLITZ)
    with ThreadPoolExecutor(6) as pool:
        rounds = list(pool.map(lambda _: event.do(tournaments.pair, 1), range(6)))
        assert all(each == rounds[0] for each in rounds)
        assert count(app, tables.games) == 6
        list(pool.map(lambda n: event.do(tournaments.set_result, (1, n, 1), "draw"), range(1, 7)))
    assert set(event.points().values()) == {1}


def test_a_result_that_is_corrected_during_the_pairing_counts_in_it(app, monkeypatch):
    event = Event(app)
    event.do(tournaments.pair, 1)
    for place in (1, 2):
        event.do(tournaments.set_result, (1, place, 1), "white")
    pair = swiss.next_round

    def interrupted(tournament):
        monkeypatch.undo()
        event.do(tournaments.set_result, (1, 1, 1), "black")
        return pair(tournament)

    monkeypatch.setattr(swiss, "next_round", interrupted)
    top = event.do(tournaments.pair, 2).boards[0]
    assert {top.white, top.black} == {"Вера", "Гриша"}


def test_online_rounds_follow_one_another_by_themselves(app, clock):
    event = Event(app, "round-robin", NAMES[:3], online=BLITZ)
    players = {name: event.seat(name) for name in NAMES[:3]}
    event.do(tournaments.pair, 1)
    for number in (1, 2, 3):
        (board,) = event.view().pairings[-1].boards
        white, black = players[board.white], players[board.black]
        game_id = event.game_of(white)
        assert game_id == event.game_of(black) == board.games[0].game_id
        games.move(app, white, game_id, 1, "c3-d4")
        assert games.resign(app, black, game_id).players.black.name == board.black
        event.tick(clock, 29)
        assert len(event.view().pairings) == number
        event.tick(clock, 2)
    assert (event.view().status, event.points()) == ("finished", dict.fromkeys(NAMES[:3], 2))
    assert tournaments.listed(app, white, current=True) == []
    assert '[Event "Кубок"]' in "".join(library.export(app, white, Query()))


def test_a_tournament_game_has_no_take_back_help_or_rematch(app):
    event = Event(app, names=NAMES[:2], online=BLITZ)
    anna = event.seat("Аня")
    event.do(tournaments.pair, 1)
    game_id = event.game_of(anna)
    games.move(app, anna, game_id, 1, "c3-d4")
    assert games.take_seat(app, guest(app), game_id).you == []
    assert refusal(games.take_back, app, anna, game_id, 1) == "tournament_game"
    assert refusal(computer.hint, app, anna, game_id) == "no_engine_help"
    games.resign(app, anna, game_id)
    assert refusal(games.rematch, app, anna, game_id) == "tournament_game"


def test_whoever_does_not_come_loses_after_the_stated_time(app, clock):
    names = [f"P{n}" for n in range(1, 7)]
    event = Event(app, names=names, online=BLITZ, format="micro-match")
    moves, waits = event.seat("P1"), event.seat("P2")
    boards = event.do(tournaments.pair, 1).boards
    assert [(each.white, each.black) for each in boards] == [
        ("P1", "P4"),
        ("P5", "P2"),
        ("P3", "P6"),
    ]
    games.take_seat(app, waits, event.game_of(waits))
    event.tick(clock, 100)
    games.move(app, moves, event.game_of(moves), 1, "c3-d4")

    def results():
        return [[game.result for game in each.games] for each in event.view().pairings[0].boards]

    event.tick(clock, 19)
    assert results() == [[None, None]] * 3
    event.tick(clock, 2)
    assert results() == [[None, None], ["white-absent", "black-absent"], ["both-absent"] * 2]
    event.tick(clock, 100)
    assert results()[0] == ["black-absent", "white-absent"]
    assert event.points() == dict.fromkeys(names, 0) | {"P1": 2, "P2": 2}


def test_a_micro_match_is_played_from_one_drawn_opening_with_both_colours(app, clock):
    options = {"format": "micro-match", "openings": ["Кол = 1. c3-d4 b6-a5"], "scoring": "1-0.5-0"}
    event = Event(app, names=NAMES[:2], online=BLITZ, **options)
    anna, boris = event.seat("Аня"), event.seat("Боря")
    opening = event.do(tournaments.pair, 1).opening
    assert (opening.name["ru"], opening.moves) == ("Кол", ["c3-d4", "b6-a5"])
    for white, black in ((anna, boris), (boris, anna)):
        game_id = event.game_of(white)
        assert games.move(app, white, game_id, 1, "d4-c5").start.fen == opening.fen
        games.resign(app, black, game_id)
        event.tick(clock, 1)
        for player in (anna, boris):
            library.delete(app, player, game_id)
    assert event.points() == {"Аня": 0.5, "Боря": 0.5}

    clock.advance(days=30)
    expiry.tidy_games(app)
    assert count(app, tables.games) == 0
    first, second = event.pdn()
    assert [*map(str, second.mainline())] == ["c3-d4", "b6-a5", "d4-c5"]
    assert (first.tags["White"], second.tags["White"], second.tags["Round"]) == (
        "Аня",
        "Боря",
        "1.2",
    )
    assert (first.result, second.result) == ("white", "white")


def test_no_named_opening_is_drawn_twice_or_shown_before_its_round(app):
    event = Event(app, "round-robin", [f"P{n}" for n in range(12)], openings="named")
    assert event.view().pairings == []
    assert len({event.do(tournaments.pair, n).opening.fen for n in range(1, 12)}) == 11


def test_a_link_brings_its_player_to_a_game_that_has_begun_on_any_device(app):
    event = Event(app, names=NAMES[:2], online=BLITZ)
    game_id = event.do(tournaments.pair, 1).boards[0].games[0].game_id
    assert games.view(app, event.coach, game_id).left is None
    phone = event.seat("Аня")
    games.move(app, phone, game_id, 1, "c3-d4")
    laptop = event.seat("Аня")
    assert [games.view(app, each, game_id).you for each in (phone, laptop)] == [[], ["white"]]
    assert refusal(event.seat, "Боря", laptop) == "already_seated"
    assert refusal(event.do, tournament_players.take_seat, "ключ", by=phone) == "wrong_link"

    accounts.sign_up(app, guest(app), "anna2017", "три за одну")
    account = accounts.sign_in(app, "anna2017", "три за одну", "", laptop).profile
    seen = games.view(app, account, event.game_of(account))
    assert (seen.you, seen.players.white.name) == (["white"], "Аня")


def test_the_organiser_s_result_ends_a_game_and_stands(app, clock):
    event = Event(app, online=replace(BLITZ, pause=None))
    game_id = event.do(tournaments.pair, 1).boards[0].games[0].game_id
    event.do(tournaments.set_result, (1, 1, 1), "white-absent")
    assert games.view(app, event.coach, game_id).outcome.winner == "black"
    event.tick(clock, 3600)
    event.tick(clock, 3600)
    assert [[each.result for each in r.boards] for r in event.view().pairings] == [
        ["white-absent", "both-absent"]
    ]
    event.do(tournaments.change, pause=10)
    event.tick(clock, 11)
    assert len(event.view().pairings) == 2


def test_moves_that_are_typed_in_are_in_the_pdn(app):
    event = Event(app, openings=["c3-d4 b6-a5"])
    event.do(tournaments.pair, 1)
    event.do(tournament_games.set_moves, (1, 1, 1), "2. d4-c5 d6:b4")
    for place, result in ((1, "black"), (2, "draw")):
        event.do(tournaments.set_result, (1, place, 1), result)
    assert refusal(event.do, tournament_games.set_moves, (1, 2, 1), "c3-d4 a1-b2") == "bad_moves"
    assert [(len(game.mainline()), game.result) for game in event.pdn()] == [
        (4, "black"),
        (2, "draw"),
    ]


def test_only_one_s_own_pupils_can_be_entered(app):
    local = replace(app, public=False)
    coach, other = (profiles.find(local, profiles.create(local, name).id) for name in "AB")
    pupil = classes.add_profile(
        local, coach, classes.create(local, coach, "1", "russian").id, "Оля"
    )
    assert refusal(Event, local, pupils=[pupil.id], coach=other) == "not_found"
    assert refusal(Event, local, online=BLITZ, coach=coach) == "needs_public"
    event = Event(local, pupils=[pupil.id], coach=coach)
    assert event.view(by=profiles.find(local, pupil.profile_id)).you == 1
    profiles.delete(local, pupil.profile_id)
    assert "Оля" not in event.points()


def test_export_and_deletion_cover_a_tournament(app):
    event = Event(app, names=NAMES[:2], online=BLITZ)
    anna = event.seat("Аня")
    event.do(tournaments.pair, 1)
    games.move(app, anna, event.game_of(anna), 1, "c3-d4")

    def exported(profile):
        backup.write(app, profile, file := io.BytesIO())
        archive = zipfile.ZipFile(file)
        return {n: archive.read(n).decode() for n in archive.namelist() if "tournament" in n}

    assert [*exported(anna)] == ["tournament_seats.jsonl"]
    assert "Аня" in exported(event.coach)["tournaments.jsonl"]
    accounts.delete(app, anna, "")
    assert event.points() == {"Боря": 2, "#1": 0}
    assert "c3-d4" in exported(event.coach)["tournament_games.jsonl"]
    assert "Аня" not in str(exported(event.coach))
    accounts.delete(app, event.coach, "")
    own = (tables.tournaments, tables.tournament_seats, tables.tournament_games)
    assert [count(app, table) for table in own] == [0, 0, 0]


def test_a_backup_has_the_organiser_s_tournament_and_a_player_s_game(app, clock):
    long_name = "Константинопольская Александра Владимировна"
    event = Event(app, names=[long_name, *NAMES[1:]], online=BLITZ)
    player = event.seat(long_name)
    event.do(tournaments.pair, 1)
    games.move(app, player, event.game_of(player), 1, "c3-d4")
    event.tick(clock, 121)
    for profile in (player, event.coach):
        again = restore(app, profile, backup_of(app, profile))
        assert again == replace(NOTHING_NEW, had_ties=profile is player)
    assert restore(app, guest(app), backup_of(app, player)).games == 1

    original, moves = event.view(), [game.mainline() for game in event.pdn()]
    data, event.coach = backup_of(app, event.coach), guest(app)
    assert restore(app, event.coach, data).tournaments == 1
    event.id = tournaments.listed(app, event.coach)[0].id
    assert (event.view().standings, event.view().online) == (original.standings, None)
    assert [game.mainline() for game in event.pdn()] == moves != []
    assert len(event.do(tournaments.pair, 2).boards) == 2
    assert [each.id for each in tournaments.listed(app, player)] == [original.id]
