from datetime import UTC, datetime, timedelta

import pytest

from damka.play import actions
from damka.play.clock import Clock
from damka.play.game import Game, Seat
from damka.rules import Outcome


def at(seconds):
    return datetime(2030, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)


def left(game, seconds):
    return [game.clock.left(side, at(seconds)) / 1000 for side in ("white", "black")]


@pytest.fixture
def game():
    """A minute each and two seconds a move, with White's clock running since second 200."""
    game = Game("international", None, {"white": Seat(profile_id=1)}, clock=Clock.new(60, 2))
    actions.take_seat(game, Seat(profile_id=2))
    actions.move(game, "white", 1, "31-26", at(100))
    actions.move(game, "black", 2, "20-25", at(200))
    return game


def test_first_moves_are_free(game):
    assert left(game, 200) == [60, 60]
    assert left(game, 210) == [50, 60]


def test_a_move_earns_its_increment_once(game):
    actions.move(game, "white", 3, "36-31", at(210))
    actions.move(game, "white", 3, "36-31", at(212))
    assert left(game, 215) == [52, 55]


def test_the_flag_falls_at_zero_and_not_before(game):
    assert game.clock.flag_falls_at() == at(260)
    actions.check_flag(game, at(259.999))
    assert game.outcome is None
    actions.check_flag(game, at(260))
    assert game.outcome == Outcome("black", "time")


def test_a_server_whose_time_is_behind_gives_nothing_away(game):
    assert left(game, 190) == [60, 60]


def test_a_take_back_hands_the_clock_back(game):
    actions.move(game, "white", 3, "36-31", at(210))
    actions.take_back(game, "white", 3, at(211))
    actions.take_back(game, "black", 3, at(214))
    assert left(game, 216) == [50, 56]


def test_the_clock_stops_with_the_game(game):
    actions.resign(game, "black", at(205))
    assert left(game, 1000) == [55, 60]
