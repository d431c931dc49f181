"""`damka dxp` in its own process, on loopback."""

import shlex
import socket
import subprocess
import sys
from time import monotonic

import pytest

from damka import pdn
from damka.protocols import notation
from damka.protocols.dxp.connection import MAX_MESSAGE, Address, connect, listen
from damka.protocols.dxp.messages import (
    Answer,
    BackAnswer,
    BackRequest,
    Ending,
    GameEnd,
    GameRequest,
    MoveMade,
    position_of,
)
from damka.rules import Board

COMMAND = [sys.executable, "-m", "damka", "dxp"]


def serving(*flags):
    command = [*COMMAND, "--port", "0", *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield Address.parse(process.stderr.readline().split()[-1])
        finally:
            process.kill()


@pytest.fixture(scope="module")
def server():
    yield from serving("--time", "0.002")


@pytest.fixture
def slow_server():
    yield from serving()


class Initiator:
    def __init__(self, address):
        self.connection = connect(address)

    def ask(self, *messages):
        for message in messages:
            self.connection.send(message)
        return self.connection.receive(monotonic() + 60)

    def start(self, color, fen=None, minutes=1, moves=0):
        position = position_of(Board("international", fen))
        return self.ask(GameRequest("Test", color, minutes, moves, position)).answer


@pytest.fixture
def other(server):
    other = Initiator(server)
    yield other
    other.connection.close()


def test_it_listens_on_loopback(server):
    assert server.host == "127.0.0.1"


def test_it_plays_a_set_position_and_says_when_it_has_lost(other):
    assert other.start("white", "W:W37:B3,12,22,32") == Answer.ACCEPTED
    assert other.ask().squares == [37, 8, 12, 22, 32]
    assert other.ask(MoveMade([3, 12, 8])) == GameEnd(Ending.LOST)
    other.connection.send(GameEnd(Ending.UNKNOWN))
    assert other.start("black") == Answer.ACCEPTED


def test_it_ends_the_game_after_the_moves_that_were_agreed(other):
    other.start("black", moves=1)
    other.ask(MoveMade([35, 30]))
    assert other.ask(MoveMade([31, 26])) == GameEnd(Ending.UNKNOWN)


def test_moves_are_taken_back(other):
    other.start("white", "B:W46-50:B1-5")
    other.ask(MoveMade([1, 6]))
    assert other.ask(BackRequest(1, "white")) == BackAnswer(Answer.DECLINED)
    assert other.ask(BackRequest(3, "white")) == BackAnswer(Answer.DECLINED)
    assert other.ask(BackRequest(1, "black")) == BackAnswer(Answer.ACCEPTED)
    other.ask(MoveMade([1, 7]))
    assert other.ask(BackRequest(2, "white")) == BackAnswer(Answer.ACCEPTED)
    assert notation.find_move(Board("international", "W:W46-50:B2-5,7"), other.ask().squares)


def test_bad_messages_are_answered_and_the_game_goes_on(other):
    assert "not your move" in other.ask(MoveMade([32, 28])).text
    assert other.ask(GameRequest("Test", "black", 1, 0, version=2)).answer == Answer.UNSUPPORTED
    assert "cannot stand" in other.ask(GameRequest("Test", "black", 1, 0, "W" + "w" * 50)).text
    assert other.ask().answer == Answer.DECLINED
    other.start("black")
    assert "not a DXP message" in other.ask("Mumble").text
    assert "not a legal move" in other.ask(MoveMade([32, 23])).text
    assert isinstance(other.ask(MoveMade([32, 28])), MoveMade)


def test_an_endless_message_costs_only_its_connection(server):
    with socket.create_connection(server, timeout=60) as flooding:
        flooding.sendall(b"C" * (MAX_MESSAGE + 1))
        assert flooding.recv(1) == b""
    other = Initiator(server)
    assert other.start("black") == Answer.ACCEPTED
    other.connection.close()


def test_the_end_of_the_game_interrupts_its_thinking(slow_server):
    other = Initiator(slow_server)
    other.start("white", minutes=999, moves=1)
    assert other.ask(GameEnd(Ending.LOST, last_game=True)) == GameEnd(Ending.UNKNOWN, True)
    with pytest.raises(ConnectionError):
        other.ask()
    other.connection.close()


def test_it_asks_a_server_for_games(server, damka_cli, tmp_path):
    terms = ["--pairs", 1, "--level", "novice", "--pdn", tmp_path / "games.pdn"]
    finished = damka_cli("dxp", "--connect", "--port", server.port, *terms)
    assert finished.stdout.count("forfeits: none") == 2
    games = list(pdn.read(tmp_path / "games.pdn"))
    assert [game.tags["White"] for game in games] == ["Damka", "Opponent"]
    assert all(game.board().outcome() for game in games)


def test_it_asks_a_client_for_games(damka_cli):
    command = [*COMMAND, "--port", "0", "--pairs", "1", "--level", "medium"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as asking:
        try:
            port = Address.parse(asking.stderr.readline().split()[-1]).port
            following = damka_cli("dxp", "--connect", "--port", port, "--level", "novice")
            assert asking.communicate(timeout=120)[0].count("forfeits: none") == 2
        finally:
            asking.kill()
    assert (following.status, following.stderr.count("against 'Damka'")) == (0, 2)


def test_it_is_the_client_of_a_match(damka_cli):
    command = shlex.join([*COMMAND, "--connect", "--port", "{port}", "--level", "medium"])
    finished = damka_cli("match", f"dxp={shlex.quote(command)}", "random", "--games", 2)
    assert " -0\nScore" in finished.stdout
    assert finished.stdout.count("forfeits: none") == 2


def test_a_busy_port_and_a_missing_server_are_named(damka_cli):
    with listen(Address(port=0)) as listener:
        port = listener.getsockname()[1]
        assert f"cannot listen on 127.0.0.1:{port}" in damka_cli("dxp", "--port", port).stderr
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        finished = damka_cli("dxp", "--connect", "--port", deaf.getsockname()[1])
    assert (finished.status, "cannot connect to 127.0.0.1" in finished.stderr) == (2, True)
