"""Pairings: the Berger tables, the rules of a Swiss, and players who come and go."""

import random
from collections import Counter
from itertools import combinations

import pytest

from damka.rules import RulesError
from damka.tournament import actions, swiss
from damka.tournament.cards import cards_of, total
from tests.tournament.events import NOW, new, play_round


def by_lot(seed):
    lots = random.Random(seed)
    return lambda _leg: lots.choice(["white", "white", "black", "black", "draw"])


def play_out(tournament, result_of=lambda leg: "white"):
    while len(tournament.rounds) < tournament.length:
        play_round(tournament, result_of)
    return Counter(frozenset(b.players) for each in tournament.rounds for b in each.boards)


def everybody(players):
    return Counter(map(frozenset, combinations(range(1, players + 1), 2)))


def test_a_round_robin_follows_the_berger_table():
    tournament = new("round-robin", 6)
    assert [play_round(tournament) for _ in range(5)] == [
        [(1, 6), (2, 5), (3, 4)],
        [(6, 4), (5, 3), (1, 2)],
        [(2, 6), (3, 1), (4, 5)],
        [(6, 5), (1, 4), (2, 3)],
        [(3, 6), (4, 2), (5, 1)],
    ]


def test_the_free_round_of_an_odd_round_robin_scores_nothing():
    tournament = new("round-robin", 5)
    assert play_out(tournament, lambda _: "draw") == everybody(5)
    assert sorted(each.free for each in tournament.rounds) == [[1], [2], [3], [4], [5]]
    assert {total(card) for card in cards_of(tournament).values()} == {4}


@pytest.mark.parametrize(("players", "played"), [(4, 1), (5, 2), (8, 6)])
def test_a_latecomer_to_a_round_robin_still_meets_everybody(players, played):
    tournament = new("round-robin", players)
    for _ in range(played):
        play_round(tournament)
    actions.enter(tournament, "Late", None, None)
    actions.fit_length(tournament)
    assert play_out(tournament) == everybody(players + 1)
    assert tournament.length <= played + players + 1
    assert all(each.boards for each in tournament.rounds)


def test_a_player_who_leaves_a_round_robin_loses_the_rest_by_default():
    tournament = new("round-robin", 4)
    play_round(tournament)
    actions.set_attendance(tournament, 1, "withdrawn")
    play_out(tournament, lambda _: "draw")
    assert [(entry.kind, entry.points) for entry in cards_of(tournament)[1]] == [
        ("played", 2),
        ("forfeit", 0),
        ("forfeit", 0),
    ]


def test_a_swiss_begins_with_the_upper_half_against_the_lower():
    tournament = new("swiss", 9, 4)
    assert play_round(tournament) == [(1, 5), (6, 2), (3, 7), (8, 4)]
    assert (tournament.rounds[0].free, total(cards_of(tournament)[9])) == ([9], 2)


def test_of_two_who_are_due_white_the_one_with_more_points_gets_it():
    tournament = new("swiss", 6, 3)
    results = {1: "draw", 5: "white", 3: "black"}
    assert play_round(tournament, lambda leg: results[leg.white]) == [(1, 4), (5, 2), (3, 6)]
    for player in (1, 3, 5, 6):
        actions.set_attendance(tournament, player, "excused")
    assert play_round(tournament) == [(4, 2)]


@pytest.mark.parametrize("players", range(2, 13))
def test_a_swiss_can_be_played_for_as_many_rounds_as_it_is_allowed(players):
    """Left to itself, the Dutch system often ends with players who have all met."""
    tournament = new("swiss", players, players - 1 + players % 2)
    assert play_out(tournament, by_lot(players)) == everybody(players)


@pytest.mark.parametrize("white_wins", [False, True])
def test_a_field_that_is_paired_in_sections_keeps_the_rules(monkeypatch, white_wins):
    monkeypatch.setattr(swiss, "WHOLE_FIELD", 8)
    monkeypatch.setattr(swiss, "_SECTION_BOARDS", 6)
    tournament = new("swiss", 45, 5)
    meetings = play_out(tournament, (lambda _: "white") if white_wins else by_lot(1))
    assert (len(meetings), max(meetings.values())) == (22 * 5, 1)
    assert len({bye for each in tournament.rounds for bye in each.free}) == 5
    cards = cards_of(tournament)
    for card in cards.values():
        colors = "".join(entry.color[0] for entry in card[:-1] if entry.color)
        assert "www" not in colors
        assert "bbb" not in colors
    gaps = [abs(total(cards[a][:1]) - total(cards[b][:1])) for a, b in _pairs(tournament, 2)]
    assert sum(map(bool, gaps)) <= 2


def _pairs(tournament, number):
    return [board.players for board in tournament.round(number).boards]


def test_players_come_late_miss_a_round_and_leave_a_swiss():
    tournament = new("swiss", 8, 4)
    play_round(tournament, lambda leg: "black-absent" if leg.white == 1 else "draw")
    actions.enter(tournament, "Late", None, None)
    actions.set_attendance(tournament, 2, "excused")
    actions.set_attendance(tournament, 3, "withdrawn")
    play_out(tournament, by_lot(3))
    cards = cards_of(tournament)
    assert (cards[1][0].kind, cards[1][0].points) == ("forfeit", 2)
    assert (cards[2][1].kind, cards[2][1].points, cards[2][2].kind) == ("excused", 1, "played")
    assert [entry.kind for entry in cards[3]] == ["played", "absent", "absent", "absent"]
    assert [entry.kind == "absent" for entry in cards[9]] == [True, False, False, False]
    assert 1 not in tournament.round(2).free


def test_a_swiss_whose_players_have_all_met_says_so():
    tournament = new("swiss", 4, 3)
    for player in play_round(tournament)[0]:
        actions.set_attendance(tournament, player, "withdrawn")
    with pytest.raises(RulesError, match="new opponent"):
        actions.pair(tournament, 2, NOW)
    actions.set_length(tournament, 1)
    assert tournament.status == "finished"


def test_a_round_that_is_taken_back_can_have_a_latecomer():
    tournament = new("round-robin", 4)
    actions.pair(tournament, 1, NOW)
    actions.enter(tournament, "Late", None, None)
    actions.unpair(tournament, 1)
    assert (tournament.length, play_round(tournament)) == (5, [(2, 5), (3, 4)])
    with pytest.raises(RulesError, match="before any of its games"):
        actions.unpair(tournament, 1)
