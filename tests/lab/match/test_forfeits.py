"""Real processes that misbehave. Each fault strikes as White, so a pair has one good game too."""

from itertools import count

import pytest

from damka.lab.match import referee
from damka.lab.match.control import limit_of
from damka.lab.match.entrants import Entrant
from damka.lab.match.pairs import Match
from damka.lab.match.runner import play_match
from damka.protocols import player
from damka.protocols.player import Limit
from tests.protocols.fake_engine import described

BY_THE_RULES = {"no-pieces", "no-moves", "repetition", "king-moves", "two-against-king"}
BRIEF = Limit(time=0.01)


def play(protocol, fault, limit=BRIEF):
    entrants = Entrant.parse(described(protocol, fault), limit), Entrant.parse("random", Limit())
    match = Match("international", entrants, fens=["W:W31-50:B1-20"])
    (pair,) = play_match(match, 1, patience=60)
    return pair.games


@pytest.mark.parametrize(
    ("protocol", "fault", "reason", "detail"),
    [
        ("hub", "crash", "crash", "status 1: out of cheese"),
        ("hub", "illegal", "illegal-move", "'1x50' is illegal in W:"),
        ("dxp", "crash", "crash", "connection"),
        ("dxp", "illegal", "illegal-move", "M0000015000 is illegal in W:"),
    ],
)
def test_a_faulty_engine_forfeits_and_then_plays_on(protocol, fault, reason, detail):
    lost, played = play(protocol, fault)
    assert (lost.winner, lost.reason, len(lost.moves.split())) == ("black", reason, 2)
    assert detail in lost.forfeit
    assert played.reason in BY_THE_RULES


@pytest.mark.parametrize(
    ("protocol", "fault"), [("hub", "hang"), ("hub", "flood"), ("dxp", "hang")]
)
def test_an_engine_that_never_moves_forfeits(protocol, fault, monkeypatch):
    # Patience is cut for the one move that hangs, so that a busy machine cannot fail the others.
    waits = iter([60, 0.1])
    for module in ("hub.client", "dxp.initiator"):
        monkeypatch.setattr(f"damka.protocols.{module}.longest_wait", lambda *_: next(waits, 60))
    lost, played = play(protocol, fault)
    assert (lost.winner, lost.reason) == ("black", "hang")
    assert played.reason in BY_THE_RULES


def test_patience_comes_on_top_of_the_limit():
    assert player.longest_wait(Limit(time=2), 30) == 32
    assert player.longest_wait(limit_of(None, None, None, "60"), 30) == 90
    assert player.longest_wait(Limit(depth=5), 30) == 30


def test_a_player_that_oversteps_its_clock_forfeits(monkeypatch):
    """Every move takes a second, so White's fourth is too much for a clock of three and a half."""
    monkeypatch.setattr(referee, "perf_counter", count().__next__)
    clock = limit_of(None, None, None, "3.5")
    entrants = Entrant.parse("random", clock), Entrant.parse("random", Limit())
    (pair,) = play_match(Match("international", entrants, fens=["W:W31-50:B1-20"]), 1, patience=60)
    lost = pair.games[0]
    assert (lost.winner, lost.reason, len(lost.moves.split())) == ("black", "time", 6)


def test_a_resignation_is_a_loss_but_no_forfeit():
    lost, played = play("dxp", "resigns")
    assert (lost.winner, lost.reason, lost.forfeit) == ("black", "resignation", None)
    assert played.reason in BY_THE_RULES


def test_a_false_claim_of_a_draw_is_played_on():
    assert {game.reason for game in play("dxp", "claims")} <= BY_THE_RULES


def test_an_engine_that_will_not_play_on_forfeits():
    games = play("dxp", "stubborn")
    assert [(game.winner, game.reason) for game in games] == [
        ("black", "refusal"),
        ("white", "refusal"),
    ]
