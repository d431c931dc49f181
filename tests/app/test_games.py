"""Played games in the database and the library, with no server."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from sqlalchemy import event, func, select

from damka.app import accounts, computer, expiry, game_changes, games, library
from damka.app.context import Task
from damka.errors import ConflictError, NotFoundError
from damka.play.clock import Clock
from damka.rules.replay import replay
from damka.store import export, tables
from damka.store.search import Query


@pytest.fixture
def app(app):
    return replace(app, public=True)


@pytest.fixture
def anna(app):
    return accounts.new_guest(app).profile


@pytest.fixture
def petya(app):
    return replace(accounts.new_guest(app).profile, name="Петя")


def play(app, profile, game_id, *moves):
    for move in moves:
        number = len(games.view(app, profile, game_id).moves) + 1
        games.move(app, profile, game_id, number, move)
    return game_id


def alone(app, profile, *moves):
    return play(app, profile, games.start(app, profile, "local").id, *moves)


def together(app, white, black, **options):
    game_id = games.start(app, white, "friend", **options).id
    games.take_seat(app, black, game_id)
    return play(app, black, play(app, white, game_id, "32-28"), "19-23")


def found(app, profile, moves=None, **query):
    reached = replay("international", None, moves.split()) if moves else None
    return library.page(app, profile, Query(reached=reached, **query), 0, 9, by_date=False).games


def count(app, table):
    with app.db.read() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_a_game_is_in_the_library_while_it_has_moves(app, anna):
    game_id = alone(app, anna)
    assert found(app, anna) == []
    played = games.move(app, anna, game_id, 1, "32-28")
    assert [game.fen for game in found(app, anna)] == [played.position.fen]
    games.take_back(app, anna, game_id, 1)
    assert found(app, anna) == []


def test_friends_share_one_game_and_each_finds_it(app, anna, petya):
    games.resign(app, petya, together(app, anna, petya))
    assert (count(app, tables.games), count(app, tables.players)) == (1, 2)
    for player, color in ((anna, "white"), (petya, "black")):
        (game,) = found(app, player, "32-28", player="петя", result="white")
        assert (game.color, game.black, game.half_moves) == (color, "Петя", 2)
        assert (game.source, game.reason) == ("friend", "resignation")


def test_a_move_in_the_middle_of_a_game_writes_one_row(app, anna):
    game_id, statements = alone(app, anna, "32-28"), []
    event.listen(app.db.engine, "before_cursor_execute", lambda *a: statements.append(a[2].split()))
    games.move(app, anna, game_id, 2, "19-23")
    writes = [words[:2] for words in statements if words[0] not in ("SELECT", "BEGIN")]
    assert writes == [["UPDATE", "games"]]


def test_a_game_is_indexed_when_it_ends_or_is_left_and_is_found_at_every_stage(app, anna, clock):
    def stage():
        with app.db.read() as connection:
            indexed = bool(connection.scalar(select(func.count()).select_from(tables.phases)))
        return indexed, [len(found(app, anna, line)) for line in ("32-28", "32-28 19-23")]

    game_id = alone(app, anna, "32-28")
    assert stage() == (False, [1, 0])
    clock.advance(hours=2)
    expiry.tidy_games(app)
    assert stage() == (True, [1, 0])
    play(app, anna, game_id, "19-23")
    assert stage() == (False, [1, 1])
    games.resign(app, anna, game_id)
    assert stage() == (True, [1, 1])
    games.take_back(app, anna, game_id, 2)
    assert (stage()[1][0], found(app, anna, result="black")) == (1, [])


def test_a_move_is_stored_whole_or_not_at_all(app, anna, monkeypatch):
    game_id = alone(app, anna)
    monkeypatch.setattr("damka.store.library.enter", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        play(app, anna, game_id, "32-28")
    assert games.view(app, anna, game_id).moves == []


def test_of_moves_sent_at_once_exactly_one_is_played(app, anna):
    game_id, moves = alone(app, anna), ["31-26", "31-27", "32-27", "32-28", "33-28", "33-29"]

    def send(move):
        try:
            return games.move(app, anna, game_id, 1, move).moves[0].text
        except ConflictError:
            return None

    with ThreadPoolExecutor(len(moves)) as tabs:
        acknowledged = list(filter(None, tabs.map(send, moves)))
    assert acknowledged == game_changes.load(app, game_id).moves


@pytest.mark.parametrize(("hours", "rows_left"), [(23, 1), (25, 0)])
def test_a_deleted_game_is_gone_at_once_and_purged_later(app, anna, clock, hours, rows_left):
    game_id = alone(app, anna, "32-28")
    library.delete(app, anna, game_id)
    clock.advance(hours=hours)
    expiry.tidy_games(app)
    with pytest.raises(NotFoundError):
        games.view(app, anna, game_id)
    assert count(app, tables.games) == rows_left


def test_a_game_stays_until_the_last_library_lets_it_go(app, anna, petya, clock):
    game_id = together(app, anna, petya)
    for player, left in ((anna, 1), (petya, 0)):
        library.delete(app, player, game_id)
        clock.advance(days=2)
        expiry.tidy_games(app)
        assert (count(app, tables.games), len(found(app, petya))) == (left, left)


def test_a_game_outlives_either_player_without_the_name(app, anna, petya):
    game_id = together(app, anna, petya)
    accounts.delete(app, replace(petya, name=None), "")
    view = games.view(app, anna, game_id)
    assert (view.outcome.winner, view.players.black.name) == ("white", None)
    assert (len(found(app, anna)), found(app, anna, player="петя")) == (1, [])
    accounts.delete(app, anna, "")
    assert count(app, tables.games) == 0


def test_only_unplayed_games_expire(app, anna, clock):
    alone(app, anna)
    played = alone(app, anna, "32-28")
    clock.advance(days=8)
    fresh = alone(app, anna)
    expiry.tidy_games(app)
    with app.db.read() as connection:
        assert set(connection.scalars(select(tables.games.c.public_id))) == {played, fresh}


def test_a_flag_falls_with_nobody_there(app, anna, petya, clock):
    together(app, anna, petya, clock=Clock.new(60, 0))
    clock.advance(seconds=59)
    assert list(expiry.due_games(app)) == []
    clock.advance(seconds=2)
    assert [game.outcome.reason for game in expiry.due_games(app)] == ["time"]


def test_a_reply_to_a_move_that_was_taken_back_is_not_played(app, anna, engine):
    game_id = play(app, anna, games.start(app, anna, "computer", level="novice").id, "32-28")
    awaiting = game_changes.load(app, game_id)
    reply = computer.find_reply(Task(engine), awaiting)
    games.take_back(app, anna, game_id, 1)
    play(app, anna, game_id, "31-26")
    computer.store_reply(app, awaiting, reply)
    assert game_changes.load(app, game_id).moves == ["31-26"]


def test_an_export_holds_one_s_own_rows_alone(app, anna, petya):
    alone(app, anna, "31-26")
    together(app, anna, petya)
    with app.db.transaction() as connection:
        rows = list(export.rows_of(connection, petya.id))
    assert [row["id"] for table, row in rows if table == "profiles"] == [petya.id]
    exported = [(row["moves"], row["color"]) for table, row in rows if table == "games"]
    assert exported == [("32-28 19-23", "black")]


def test_a_deleted_game_does_not_come_back_when_the_opponent_leaves(app, anna, petya, clock):
    game_id = games.resign(app, petya, together(app, anna, petya)).id
    library.delete(app, petya, game_id)
    clock.advance(days=2)
    expiry.tidy_games(app)
    accounts.delete(app, anna, "")
    assert (found(app, petya), count(app, tables.games)) == ([], 0)


def test_resuming_keeps_the_moves_and_undoes_only_what_one_person_decided(app, anna, petya):
    game_id = games.resign(app, anna, alone(app, anna, "32-28")).id
    for _ in range(2):
        resumed = games.take_back(app, anna, game_id, 1, resume=True)
        assert (resumed.outcome, len(resumed.moves), found(app, anna)[0].result) == (None, 1, None)
    won = play(app, anna, games.start(app, anna, "local", fen="W:W32:B28").id, "32x23")
    lost = games.resign(app, anna, together(app, anna, petya)).id
    for game_id, half_moves in [(won, 1), (lost, 2)]:
        with pytest.raises(ConflictError):
            games.take_back(app, anna, game_id, half_moves, resume=True)
