"""Played games in the library."""

from datetime import timedelta

import pytest
from sqlalchemy import func, select, update

from damka.play import actions
from damka.play.errors import NoSuchGameError
from damka.play.game import Game, Seat
from damka.play.games import Games
from damka.play.hooks import Hooks
from damka.play.upkeep import Upkeep
from damka.rules import Board
from damka.store import export, profiles
from damka.store import games as records
from damka.store.schema import now
from damka.store.tables.games import games as games_table
from damka.store.tables.plays import plays


@pytest.fixture
def hooks():
    return Hooks()


@pytest.fixture
def games(database, hooks):
    return Games(database, hooks)


@pytest.fixture
def friend(database):
    with database.write() as connection:
        return profiles.create(connection, "Петя", local=False)


def start(games, profile, against="local"):
    return games.add(actions.new_game(Seat(profile_id=profile.id), Board(), against))


def play(games, game, profile, text):
    def action(game, side, moment):
        actions.move(game, side, len(game.moves) + 1, text, moment)

    return games.act(game.id, profile, action)


def take_back(game, side, moment):
    actions.take_back(game, side, len(game.moves), moment)


def find(database, profile, game):
    with database.read() as connection:
        return records.find(connection, profile.id, game.id)


def with_friend(games, profile, friend):
    game = start(games, profile, "friend")
    games.change(game.id, lambda game, _: actions.take_seat(game, Seat(profile_id=friend.id)))
    play(games, game, profile, "32-28")
    return play(games, game, friend, "19-23")


def delete(database, profile, days_ago):
    when = now() - timedelta(days=days_ago)
    with database.write() as connection:
        mine = games_table.c.profile_id == profile.id
        connection.execute(update(games_table).where(mine).values(deleted_at=when))


def test_a_game_is_in_the_library_while_it_has_moves(database, games, profile):
    game = start(games, profile)
    assert find(database, profile, game) is None
    game = play(games, game, profile, "32-28")
    assert find(database, profile, game).board().fen() == game.board().fen()
    games.act(game.id, profile, take_back)
    assert find(database, profile, game) is None


def test_each_friend_has_a_record(database, games, profile, friend):
    game = games.act(with_friend(games, profile, friend).id, friend, actions.resign)
    for player, color in ((profile, "white"), (friend, "black")):
        record = find(database, player, game)
        assert (record.color, record.black, record.moves) == (color, "Петя", "32-28 19-23")
        assert (record.source, record.result, record.reason) == ("friend", "white", "resignation")


def test_the_hook_learns_which_moves_stayed(games, hooks, profile):
    calls = []
    hooks.game_stored.append(lambda _c, _id, board, kept: calls.append((len(board.moves), kept)))
    game = start(games, profile)
    for move in ("32-28", "19-23"):
        play(games, game, profile, move)
    games.act(game.id, profile, take_back)
    games.act(game.id, profile, actions.resign)
    assert calls == [(1, 0), (2, 1), (1, 1)]


def test_a_move_is_stored_whole_or_not_at_all(database, games, hooks, profile):
    game = play(games, start(games, profile), profile, "32-28")
    hooks.game_stored.append(lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        play(games, game, profile, "19-23")
    assert games.get(game.id) == game
    assert find(database, profile, game).moves == "32-28"


@pytest.mark.parametrize(("days_ago", "rows_left"), [(0.5, 1), (2, 0)])
def test_a_deleted_game_is_gone_at_once_and_purged_later(
    database, games, profile, days_ago, rows_left
):
    game = play(games, start(games, profile), profile, "32-28")
    delete(database, profile, days_ago)
    Upkeep(database, games, computer=None).purge()
    with pytest.raises(NoSuchGameError):
        games.get(game.id)
    with database.read() as connection:
        assert connection.scalar(select(func.count()).select_from(games_table)) == rows_left


def test_deleting_a_friend_game_leaves_the_friend_s(database, games, profile, friend):
    game = with_friend(games, profile, friend)
    delete(database, profile, days_ago=2)
    Upkeep(database, games, computer=None).purge()
    assert games.get(game.id) == game
    assert find(database, friend, game)


def test_only_unplayed_games_expire(database, games, profile):
    start(games, profile)
    played = play(games, start(games, profile), profile, "32-28")
    with database.write() as connection:
        connection.execute(update(plays).values(updated_at=now() - timedelta(days=8)))
    fresh = start(games, profile)
    Upkeep(database, games, computer=None).purge()
    with database.read() as connection:
        assert set(connection.scalars(select(plays.c.id))) == {played.id, fresh.id}


def test_an_export_holds_one_s_own_rows_alone(database, games, profile, friend):
    play(games, start(games, profile), profile, "31-26")
    with_friend(games, profile, friend)
    with database.read() as connection:
        rows = list(export.rows_of(connection, friend.id))
    assert [row["name"] for table, row in rows if table == "profiles"] == ["Петя"]
    assert [row["moves"] for table, row in rows if table == "games"] == ["32-28 19-23"]


def test_the_first_stored_format_still_opens():
    game = Game.model_validate_json(
        """{"format": 1, "id": "a", "version": 3, "opponent": "computer", "variant": "russian",
        "level": "novice", "seats": {"white": {"profile_id": 1}}, "moves": ["c3-d4"],
        "coach": {"grades": {"1": "blunder"}, "number": 1, "stage": "paused"}}"""
    )
    assert (game.status(), game.coach.grades) == ("paused", {1: "blunder"})


@pytest.mark.parametrize("sequel", ["reply", "resignation"])
def test_a_move_that_awaits_the_computer_is_written_with_what_follows(
    database, games, hooks, profile, sequel
):
    def reply(text):
        games.change(game.id, lambda g, moment: actions.play(g, g.board().parse(text), moment))

    game = games.add(
        actions.new_game(Seat(profile_id=profile.id), Board(), "computer", level="novice")
    )
    play(games, game, profile, "32-28")
    reply("19-24")
    calls = []
    hooks.game_stored.append(lambda _c, _id, board, kept: calls.append((len(board.moves), kept)))
    play(games, game, profile, "37-32")
    if sequel == "reply":
        reply("14-19")
    else:
        games.act(game.id, profile, actions.resign)
    assert calls == [(4 if sequel == "reply" else 3, 2)]
    assert find(database, profile, game).moves.startswith("32-28 19-24 37-32")
