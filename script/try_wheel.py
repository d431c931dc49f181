"""Builds the wheel, installs it far from the checkout, and plays it through its web server.

    script/bootstrap --dev && .venv/bin/python script/try_wheel.py [REQUIREMENT]

A requirement, such as git+file:///path/to/damka, is installed in place of the wheel. Nothing but
the new environment is on PATH while it plays, so there is no Node and no compiler.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path
from random import Random
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parents[1]
PATIENCE = 180
VARIANTS = ("international", "russian")
EXPORTS = ("course", "puzzles")


def main(requirement: str | None = None) -> None:
    with tempfile.TemporaryDirectory(prefix="damka-wheel-") as name:
        folder = Path(name)
        damka = install(requirement or build(folder), folder / "venv")
        outside: dict[str, Any] = {"cwd": folder, "env": bare_environment(folder, damka.parent)}
        for command in EXPORTS:
            exported = subprocess.check_output([damka, command, "export", "--json"], **outside)
            require(exported, f"the wheel has no {command}")
        serve = [str(damka), "serve", "--no-browser", "--port", "0"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **outside) as server:
            try:
                assert server.stdout
                address = re.findall(r"http://\S+", server.stdout.readline())
                require(address, "the server did not start")
                check_page(address[0])
                for variant in VARIANTS:
                    play(address[0], variant)
            finally:
                server.terminate()
        # The compiler caches portable code only when it has had to make that itself.
        require(not list(folder.glob("cache/kernel/*.bc")), "the wheel has no portable kernel")


def build(folder: Path) -> str:
    """By way of the source distribution, so that this is tried too."""
    subprocess.run([sys.executable, "-m", "build", "--quiet", "--outdir", folder, ROOT], check=True)
    return str(next(folder.glob("*.whl")))


def install(requirement: str, folder: Path) -> Path:
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    quietly = ["--quiet", "--disable-pip-version-check", "--no-compile"]
    subprocess.run([programs / "pip", "install", *quietly, requirement], check=True)
    return programs / "damka"


def bare_environment(folder: Path, programs: Path) -> dict[str, str]:
    kept = {n: v for n, v in os.environ.items() if not n.startswith(("DAMKA", "NUMBA", "PYTHON"))}
    own = {"PATH": programs, "DAMKA_HOME": folder / "home", "DAMKA_CACHE": folder / "cache"}
    return kept | {name: str(path) for name, path in own.items()}


def check_page(address: str) -> None:
    assets = re.findall(r'"(/assets/[^"]+)"', fetch(address).decode())
    require(assets, "the wheel has no page")
    for asset in assets:
        require(fetch(address + asset), f"{asset} is empty")


def play(address: str, variant: str) -> None:
    """A whole game of random moves against the computer."""
    random, deadline = Random(1), time.monotonic() + PATIENCE
    terms = {"variant": variant, "level": "easy", "color": "white"}
    game = json.loads(fetch(f"{address}/api/v1/games", terms))
    url = f"{address}/api/v1/games/{game['id']}"
    while not game["outcome"]:
        require(time.monotonic() < deadline, f"the {variant} game took over {PATIENCE} s")
        if game["position"]["turn"] == "white":
            move = random.choice(game["position"]["legal_moves"])["text"]
            game = json.loads(
                fetch(f"{url}/moves", {"number": len(game["moves"]) + 1, "move": move})
            )
        else:
            time.sleep(0.1)
            game = json.loads(fetch(url))
    print(f"The wheel played {variant}: {len(game['moves'])} half-moves, {game['outcome']}")


def fetch(url: str, body: object = None) -> bytes:
    data = None if body is None else json.dumps(body).encode()
    request = Request(url, data, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
        content: bytes = response.read()
        return content


def require(condition: object, failure: str) -> None:
    if not condition:
        sys.exit(f"Failed: {failure}")


if __name__ == "__main__":
    main(*sys.argv[1:])
