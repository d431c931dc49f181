"""What docs/operators/hosting.md tells an operator to do."""

import json
import os
import re
import shutil
import socket
import sqlite3
import ssl
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.fixtures.postgres import free_port
from tests.fixtures.process import Server, wait_for
from tests.fixtures.server import missing
from tests.web.playing import Player, texts

MANUAL = Path(__file__).parents[2] / "docs/operators/hosting.md"
NGINX = shutil.which("nginx", path=os.pathsep.join([os.environ["PATH"], "/usr/sbin"]))


@contextmanager
def nginx(folder, ports):
    """Runs the manual's configuration, and gives its address and what trusts its certificate."""
    request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout damka.key -out damka.crt"
    names = "-subj /CN=localhost -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(f"{request} {names}".split(), cwd=folder, check=True, capture_output=True)
    port = free_port()
    site = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)[1]
    ours = {":8001;": f":{ports[0]};", ":8002;": f":{ports[1]};", "/etc/ssl/": f"{folder}/"}
    for written, used in {**ours, "listen 443": f"listen 127.0.0.1:{port}"}.items():
        site = site.replace(written, used)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f"http {{ access_log off; {paths} {site} }}"
    )
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            wait_for(lambda: is_listening(port) or process.poll() is not None)
            yield (
                f"https://127.0.0.1:{port}",
                ssl.create_default_context(cafile=folder / "damka.crt"),
            )
        finally:
            process.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def watch(player, url, trust):
    cookies = "; ".join(f"{name}={value}" for name, value in player.client.cookies.items())
    address = f"wss{url.removeprefix('https')}{player.path}/live"
    return connect(
        address, ssl=trust, origin=url, additional_headers={"Cookie": cookies}, proxy=None
    )


def see(socket, half_moves):
    while len((view := json.loads(socket.recv(timeout=20)))["moves"]) < half_moves:
        pass
    return view


def test_two_servers_behind_nginx_host_one_game(postgres_url, tmp_path):
    if NGINX is None:
        missing("nginx")
    flags = ("--public", "--database", postgres_url)
    with (
        Server(tmp_path, *flags) as first,
        Server(tmp_path, *flags) as second,
        nginx(tmp_path, [first.port, second.port]) as (url, trust),
        httpx.Client(base_url=url, verify=trust, headers={"Origin": url}, timeout=60) as anna,
        httpx.Client(base_url=url, verify=trust, headers={"Origin": url}, timeout=60) as boris,
    ):
        white = Player.start(anna, opponent="friend")
        black = Player(boris, white.id)
        black.post("seat")
        assert all(cookie.secure for cookie in anna.cookies.jar)
        # nginx takes its servers in turn, so these two connections go to different ones.
        with watch(white, url, trust) as whites, watch(black, url, trust) as blacks:
            for number, (player, move) in enumerate([(white, "32-28"), (black, "19-23")], 1):
                player.play(move)
                assert texts(see(whites, number))[-1] == texts(see(blacks, number))[-1] == move
        first.kill()
        with watch(black, url, trust) as blacks:
            white.play("28x19")
            assert see(blacks, 3)["you"] == ["black"]


def test_backup_and_restore(database_url, make_client, request, tmp_path):
    game = Player.start(make_client(url=database_url), opponent="local")
    saved = game.play("32-28")
    if database_url.startswith("sqlite"):
        with closing(sqlite3.connect(database_url.removeprefix("sqlite:///"))) as live:
            live.execute("VACUUM INTO ?", [str(tmp_path / "backup.db")])
        restored = f"sqlite:///{tmp_path / 'backup.db'}"
    else:
        postgres = request.getfixturevalue("postgres")
        restored = postgres.url(postgres.create_database())
        postgres.run("pg_dump", "--format", "custom", "--file", "backup.dump", database_url)
        postgres.run("pg_restore", "--no-owner", "--dbname", restored, "backup.dump")
    game.play("19-23")
    resumed = Player(make_client(url=restored), game.id)
    assert resumed.get() == saved
    assert texts(resumed.play("18-22")) == ["32-28", "18-22"]
