import pytest

from damka.lab.match.control import Timekeeper, limit_of
from damka.lab.match.entrants import Entrant
from damka.lab.match.yardsticks import CarefulMover
from damka.protocols.player import Clock, ForfeitError, Limit
from damka.rules import Board


def careful_moves(fen):
    return {str(move) for move in CarefulMover().candidates(Board("international", fen))}


def test_the_careful_mover_sees_only_the_next_capture():
    assert careful_moves("W:W32:B22") == {"32-27", "32-28"}  # Both lose the man.
    assert careful_moves("W:W32,45:B22") == {"45-40"}
    assert careful_moves("W:W32:B23") == {"32-27"}


def test_a_players_own_limit_replaces_the_matchs():
    default = Limit(time=0.1)
    assert Entrant.parse("master nodes=500", default).limit == Limit(nodes=500)
    assert Entrant.parse("master tables=false", default).limit == default


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("novice", "novice"),
        ("weights=new.npz", "master weights=new.npz"),
        ("hub='\"/my engines/scan.exe\" hub' param.book=false", "scan"),
        ("dxp-connect=27531 name='Old Dam'", "Old Dam"),
    ],
)
def test_names(text, name):
    assert Entrant.parse(text, Limit()).name == name


def test_a_clock_gains_its_increment_and_its_next_period():
    keeper = Timekeeper.under(limit_of(None, None, None, "2/10+1"))
    allowed = []
    for seconds in (3, 4, 15):
        allowed.append(keeper.begin_move().clock)
        keeper.end_move(seconds, forced=seconds == 4)
    assert allowed == [Clock(11, 1, 2), Clock(9, 1, 1), Clock(16, 1, 2)]
    assert (keeper.seconds, keeper.decisions) == (18, 2)
    keeper.begin_move()
    with pytest.raises(ForfeitError, match=r"by 0\.500 s"):
        keeper.end_move(2.5, forced=False)
