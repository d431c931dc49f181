"""The tie-breaks, against published figures.

The two cross-tables and their figures are those of Mario Held's "Exercises in Tie-Breaking" (FIDE,
revision 2403220900, for the regulations of 2023), as other programs' tests transcribe them.
"""

import pytest

from damka.tournament.standings import Meeting, standings, value_of
from damka.tournament.tournament import Leg, Pairing, Round
from tests.tournament.events import NOW, new, play_round

# A round is the result, and the colour and the opponent; F is a forfeit. After the bar come the
# points, Buchholz, Buchholz cut 1, Sonneborn-Berger, and the games won.
SWISS = """
    +W9  =B13 =W2  +B15 =W4  | 3.5 12.5 11   8    2
    +B10 +W7  =B1  +W16 =B3  | 4   13   12   9.5  3
    =W11 +B6  +W8  =B4  =W2  | 3.5 15.5 13   10.5 2
    +B12 =BYE +W13 =W3  =B1  | 3.5 15   11.5 9.75 2
    -W13 -B15 +W11 =B7  +W10 | 2.5 8.5  7.5  4.25 2
    -B14 -W3  +BYE +W10 +B8  | 3   12   11   6.5  2
    +W15 -B2  -B16 =W5  -B11 | 1.5 14.5 12.5 3.25 1
    =B16 +W14 -B3  +W13 -W6  | 2.5 13.5 12   5.25 2
    -B1  -W10 =BYE -F11 +BYE | 1.5 9    7.5  2.25 0
    -W2  +B9  -W15 -B6  -B5  | 1   13   11.5 1.5  1
    =B3  -W16 -B5  +F9  +W7  | 2.5 13.5 12   5.75 1
    -W4  +BYE +F14 --   --   | 2   11.5 9.5  4    0
    +B5  =W1  -B4  -B8  -W14 | 1.5 14   12   4.25 1
    +W6  -B8  -F12 --   +B13 | 2   11   9    4.5  2
    -B7  +W5  +B10 -W1  -B16 | 2   12   11   3.5  2
    =W8  +B11 +W7  -B2  +W15 | 3.5 12.5 11   7.25 3
"""
# The points, Sonneborn-Berger, and the place by the direct encounter.
ROUND_ROBIN = """
    =W5 +W2 +B3 -W4 +B6 | 3.5 9.25 1
    +W6 -B1 +W5 =W3 +B4 | 3.5 6.25 2
    +W4 +B6 -W1 =B2 +W5 | 3.5 6.25 2
    -B3 -B5 =W6 +B1 -W2 | 1.5 4.25 6
    =B1 +W4 -B2 -F6 -B3 | 1.5 3.25 5
    -B2 -W3 =B4 +F5 -W1 | 1.5 2.25 4
"""


def published(table):
    return [[*map(float, line.split("|")[1].split())] for line in table.strip().splitlines()]


def ranked(table, system, *tie_breaks, scoring="1-0.5-0"):
    """The standings of a cross-table, in the order of its lines."""
    cards = [line.split("|")[0].split() for line in table.strip().splitlines()]
    tournament = new(system, len(cards), len(cards[0]), tie_breaks, scoring=scoring)
    for entries in zip(*cards, strict=True):
        tournament.rounds.append(paired := Round([], NOW))
        for player, entry in enumerate(entries, 1):
            if entry[1:] == "BYE":
                (paired.free if entry[0] == "+" else paired.excused).append(player)
            elif entry[1] == "W" or entry[:2] == "+F":
                result = {"+W": "white", "=W": "draw", "-W": "black", "+F": "black-absent"}
                paired.boards.append(Pairing([Leg(player, int(entry[2:]), result[entry[:2]])]))
    return sorted(standings(tournament), key=lambda row: row.player)


def test_a_swiss_with_byes_forfeits_and_a_withdrawal():
    rows = ranked(SWISS, "swiss", "buchholz", "buchholz-cut", "sonneborn-berger", "wins")
    assert [[row.points, *row.tie_breaks] for row in rows] == published(SWISS)
    assert [row.player for row in sorted(rows, key=lambda row: row.place)][:5] == [2, 3, 4, 1, 16]


def test_the_direct_encounter_leaves_a_tie_that_unplayed_games_could_turn():
    places = {row.player: row.place for row in ranked(SWISS, "swiss", "direct")}
    assert [places[each] for each in (1, 3, 4, 16, 5, 8, 11)] == [2, 2, 2, 2, 7, 7, 7]


def test_a_round_robin():
    by_berger = ranked(ROUND_ROBIN, "round-robin", "sonneborn-berger")
    direct = ranked(ROUND_ROBIN, "round-robin", "direct")
    rows = [[a.points, *a.tie_breaks, b.place] for a, b in zip(by_berger, direct, strict=True)]
    assert rows == published(ROUND_ROBIN)


def test_shmulyan_follows_from_the_published_figures():
    """Wins less losses is twice the wins and once the draws, less all the games."""
    for row, (_, buchholz, _, berger, _) in zip(
        ranked(SWISS, "swiss", "shmulyan"), published(SWISS), strict=True
    ):
        assert row.tie_breaks == [2 * berger - buchholz]


@pytest.mark.parametrize(
    ("opponents", "figures"), [([0, 3, 3, 4, 5], [15, 15, 10]), ([3, 2, 5, 3, 3], [16, 14, 9])]
)
def test_the_median(opponents, figures):
    """The worked example of the Youth Enrichment League's page "Median Tiebreak"."""
    meetings = [Meeting(points, 0, was_skipped=False) for points in opponents]
    names = ("buchholz", "buchholz-cut", "buchholz-median")
    assert [value_of(new("swiss", 8), name, [], meetings) for name in names] == figures


def test_two_points_for_a_win_change_the_figures_but_no_place():
    order = ("buchholz", "sonneborn-berger", "shmulyan")
    doubled = ranked(SWISS, "swiss", *order, scoring="2-1-0")
    for one, two in zip(ranked(SWISS, "swiss", *order), doubled, strict=True):
        buchholz, berger, shmulyan = one.tie_breaks
        assert (two.place, two.points) == (one.place, 2 * one.points)
        assert two.tie_breaks == [2 * buchholz, 4 * berger, 2 * shmulyan]


@pytest.mark.parametrize(
    ("first", "second", "as_match", "as_games"),
    [
        ("white", "draw", [2, 0], [3, 1]),
        ("white", "white", [1, 1], [2, 2]),
        ("black", "white", [0, 2], [0, 4]),
        ("white-absent", "black-absent", [0, 2], [0, 4]),
        ("both-absent", "both-absent", [0, 0], [0, 0]),
        ("white", None, [0, 0], [2, 0]),
    ],
)
def test_two_games_score_as_a_match_or_each_alone(first, second, as_match, as_games):
    for form, points in (("micro-match", as_match), ("double", as_games)):
        tournament = new("round-robin", 2, format=form)
        play_round(tournament, lambda leg: first if leg.white == 1 else second)
        rows = sorted(standings(tournament), key=lambda row: row.player)
        assert [row.points for row in rows] == points
