import pytest

from damka.protocols.dxp import messages
from damka.protocols.dxp.connection import Address
from damka.protocols.dxp.initiator import terms
from damka.protocols.player import Clock, Limit
from damka.rules import Board

NAME = "Some engine".ljust(32)
POSITION = "Z" + "Z" + "e" * 4 + "z" + "e" * 38 + "w" + "e" * 4 + "W"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"R01{NAME}W060065A", messages.GameRequest("Some engine", "white", 60, 65)),
        (
            f"R01{NAME}Z001000B{POSITION}",
            messages.GameRequest("Some engine", "black", 1, 0, POSITION),
        ),
        (f"A{NAME}2", messages.GameAnswer("Some engine", messages.Answer.DECLINED)),
        ("M0003322800", messages.MoveMade([32, 28], 3)),
        ("M0000370803122232", messages.MoveMade([37, 8, 12, 22, 32])),
        ("E21", messages.GameEnd(messages.Ending.DRAWN, last_game=True)),
        ("CWell played", messages.Chat("Well played")),
        ("B005Z", messages.BackRequest(5, "black")),
        ("K0", messages.BackAnswer(messages.Answer.ACCEPTED)),
    ],
)
def test_messages_are_read_and_written(text, message):
    assert messages.parse(text) == message
    assert str(message) == text


def test_a_request_carries_a_position():
    board = messages.parse(f"R01{NAME}Z0.5000B{POSITION}").board()
    assert board.fen() == "B:W45,K50:BK1,6"
    assert (messages.position_of(board), messages.position_of(Board())) == (POSITION, None)


@pytest.mark.parametrize("text", ["", "X", "M00003228", "M000028190223", f"R01{NAME}W...000A"])
def test_a_malformed_message_is_refused(text):
    with pytest.raises(ValueError, match="not a DXP message"):
        messages.parse(text)


@pytest.mark.parametrize(
    ("limit", "minutes_and_moves"),
    [
        (Limit(time=0.1), (1, 600)),
        (Limit(time=0.01), (1, 999)),
        (Limit(time=2), (5, 150)),
        (Limit(clock=Clock(300, 0, 75)), (5, 75)),
    ],
)
def test_a_limit_becomes_minutes_for_moves(limit, minutes_and_moves):
    assert terms(limit) == minutes_and_moves


def test_an_address_is_on_loopback_unless_it_says_otherwise():
    read = [Address.parse(text) for text in ("80", "localhost", "localhost:1", "[::1]:2", "[::1]")]
    assert read == [
        ("127.0.0.1", 80),
        ("localhost", 27531),
        ("localhost", 1),
        ("::1", 2),
        ("::1", 27531),
    ]
    with pytest.raises(ValueError, match="not an address"):
        Address.parse("localhost:99999")
