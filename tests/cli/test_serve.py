import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import psutil
import pytest

from damka.cli import serve
from damka.web import serving
from tests.fixtures.process import Server, wait_for
from tests.load import crashes
from tests.load.stage import stage
from tests.web.playing import Player


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as other:
        yield other.getsockname()[1]


def test_a_busy_port_is_named(damka_cli, busy_port):
    finished = damka_cli("serve", "--no-browser", "--port", busy_port)
    assert finished.status == 2
    assert f"Port {busy_port} is in use" in finished.stderr


def test_a_busy_default_port_gives_way_to_the_next(busy_port, monkeypatch):
    monkeypatch.setattr(serving, "DEFAULT_PORT", busy_port)
    with serving.listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] > busy_port


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "club.example"])
def test_only_a_public_server_listens_beyond_loopback(damka_cli, monkeypatch, host):
    monkeypatch.setattr(serving, "listen", lambda *_: pytest.fail("it went on to listen"))
    finished = damka_cli("serve", "--no-browser", "--host", host)
    assert finished.status == 2
    assert "Add --public" in finished.stderr


def test_a_shared_server_names_the_address_that_others_can_use(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "192.168.0.2",
        "wifi": "192.168.1.5",
    }
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=cards[name])] for name in cards
    }
    states = {name: SimpleNamespace(isup=name != "eth0") for name in cards}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8432))
    assert serve._address(listener) == "http://192.168.1.5:8432"


@pytest.mark.parametrize("url", ["mysql://localhost/damka", "damka.db", "sqlite://"])
def test_a_bad_database_address(damka_cli, url):
    finished = damka_cli("serve", "--no-browser", "--port", 0, "--database", url)
    assert (finished.status, finished.stdout) == (2, "")
    assert "sqlite:///FILE or postgresql://" in finished.stderr


def test_a_missing_database_is_named_without_its_password(damka_cli, postgres):
    url = postgres.url("nowhere").replace("damka@", "damka:secret@")
    finished = damka_cli("serve", "--no-browser", "--port", 0, "--database", url)
    assert finished.status == 2
    assert "nowhere" in finished.stderr
    assert "secret" not in finished.stderr


def test_workers_serve_and_end_with_their_parent(tmp_path, database_url):
    options = ["--workers", 2, "--database", database_url]
    with Server(tmp_path, *options) as server, httpx.Client(base_url=server.url) as client:
        game = Player.start(client, variant="russian", level="novice", color="black")
        assert len(game.settled()["moves"]) == 1
        workers = psutil.Process(server.process.pid).children()
        assert len(workers) >= 2
        server.kill()
        wait_for(lambda: not any(map(is_alive, workers)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_a_killed_server_loses_no_move():
    with stage() as staged, ThreadPoolExecutor() as pool:
        tally, _owed = pool.submit(asyncio.run, crashes.run(staged, [crashes.kill_server])).result()
    assert tally.failures
    assert len(tally.acknowledged) >= 2 * len(crashes.LEVELS)
