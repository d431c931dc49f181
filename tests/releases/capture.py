"""Keeps what a release stores and offers, for later releases to be tested against.

Run it once for each release, with that release's code, and never edit what it wrote:

    PYTHONPATH=RELEASE/src python -m tests.releases.capture tests/releases/NUMBER
"""

import argparse
import gzip
import json
import re
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import httpx

from damka import Board, Engine
from damka.engine.weights import Weights
from tests.fixtures.postgres import Postgres
from tests.fixtures.process import Server, wait_for
from tests.releases import surface
from tests.releases.story import VARIANTS, Story

WEIGHED = {"variant": "russian", "fen": "W:Wa1,c1,e1,g1,b2,h2:Bb8,d8,f8,a7,h6"}


def use_server(url, public):
    """Tell the story to a real server, kill it, and give the record of what it had shown."""
    flags = ["--database", url, *(["--public"] if public else [])]
    with (
        tempfile.TemporaryDirectory() as home,
        Server(home, *flags) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        for variant in VARIANTS:
            wait_for(lambda v=variant: client.get("/api/v1/status").json()["engine"][v] == "ready")
        story = Story(client, public)
        story.tell()
        waiting = story.arrive("waiting")
        story.begin_with_master(waiting)
        began = datetime.now(UTC)
        answers = {role: story.answers(role) for role in story.visitors if role != "waiting"}
        story.leave_a_reply_owing(waiting)
        server.kill()
    return {
        "began": began.isoformat(),
        "moment": datetime.now(UTC).isoformat(),
        "cookies": {role: visitor.cookies for role, visitor in story.visitors.items()},
        "games": story.games,
        "facts": story.facts,
        "answers": answers,
    }


def capture_sqlite(stem, public):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "damka.db")
        record = use_server(f"sqlite:///{file}", public)
        with closing(sqlite3.connect(file)) as connection:
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        stem.with_suffix(".db.gz").write_bytes(gzip.compress(file.read_bytes()))
    return record


def capture_postgres(stem, public):
    with Postgres() as cluster:
        url = cluster.url(cluster.create_database())
        record = use_server(url, public)
        dump = subprocess.check_output([cluster.programs / "pg_dump", "--no-owner", url])
    # Only the latest versions of psql know these two commands.
    stem.with_suffix(".sql").write_bytes(re.sub(rb"(?m)^\\(un)?restrict .*\n", b"", dump))
    return record


def capture_databases(folder):
    for mode in ("local", "public"):
        for kind, capture in (("sqlite", capture_sqlite), ("postgres", capture_postgres)):
            stem = folder / f"{mode}-{kind}"
            record = json.dumps(capture(stem, mode == "public"), ensure_ascii=False)
            stem.with_suffix(".json.gz").write_bytes(gzip.compress(record.encode()))


def capture_weights(folder):
    """Material, and a change in each of three tables that the position's score depends on."""
    weights, file, scores = Weights.material_only(8), folder / "weights.npz", []
    for table in (weights.terms, weights.bands[0, 0], weights.windows[0, 1], None):
        weights.write(file)
        scores.append(Engine(weights=file).analyse(Board(**WEIGHED), depth=1).score)
        if table is not None:
            table[..., 0] += 100
    assert len(set(scores)) == len(scores), f"a change had no effect: {scores}"
    write_json(folder / "weights.json", {"position": WEIGHED, "score": scores[-1]})


def capture_surface(folder):
    with tempfile.TemporaryDirectory() as home, Server(home) as server:
        schema = httpx.get(f"{server.url}/api/v1/openapi.json", trust_env=False, timeout=60)
    write_json(folder / "openapi.json", schema.json())
    write_json(folder / "names.json", surface.names(surface.documented()))
    write_json(folder / "commands.json", surface.commands())


def write_json(file, data):
    file.write_text(json.dumps(data, ensure_ascii=False, indent=1) + "\n", "utf-8")


PARTS = {"databases": capture_databases, "weights": capture_weights, "surface": capture_surface}


def main():
    parser = argparse.ArgumentParser(description="Fills FOLDER from the Damka that is imported.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=PARTS, action="append")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for part in options.only or PARTS:
        PARTS[part](options.folder)


if __name__ == "__main__":
    main()
