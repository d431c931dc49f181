"""Tournaments as values, for the tests of pairing and scoring."""

from datetime import UTC, datetime

from damka.tournament import actions
from damka.tournament.tournament import Tournament

NOW = datetime(2030, 3, 8, tzinfo=UTC)


def new(system, players, rounds=None, tie_breaks=(), **options):
    tournament = Tournament("id", 1, "Cup", "russian", system, 0, [*tie_breaks], **options)
    for number in range(1, players + 1):
        actions.enter(tournament, f"P{number}", None, None)
    actions.plan_rounds(tournament, rounds)
    return tournament


def play_round(tournament, result_of=lambda leg: "white"):
    """Pair the next round and give its games results. Returns its pairs."""
    actions.pair(tournament, len(tournament.rounds) + 1, NOW)
    for board in tournament.rounds[-1].boards:
        for leg in board.legs:
            leg.result = leg.result or result_of(leg)
    return [board.players for board in tournament.rounds[-1].boards]
