"""No request that can be made from the OpenAPI schema, valid or not, gets a 5xx.

`DAMKA_FUZZ_EXAMPLES=200 pytest tests/web/test_schemathesis.py` looks harder, on PostgreSQL too.
"""

import os
import subprocess
import sys
from datetime import date, timedelta

import httpx
import pytest

from tests.fixtures.process import Server
from tests.web.playing import Player
from tests.web.test_isolation import LESSON

EXAMPLES = os.environ.get("DAMKA_FUZZ_EXAMPLES")


@pytest.mark.parametrize("kind", ["sqlite", "postgres"] if EXAMPLES else ["sqlite"])
def test_no_request_gets_a_server_error(kind, request, tmp_path):
    # A public server would soon answer only with 429; a local one has no accounts to try.
    for flags, selection in ([], "--exclude-tag"), (["--public"], "--include-tag"):
        url = request.getfixturevalue(f"{kind}_url")
        with Server(tmp_path, "--database", url, *flags) as server:
            (tmp_path / "schemathesis.toml").write_text(real_ids(server), encoding="utf-8")
            options = f"--checks not_a_server_error --phases fuzzing --seed 1 {selection} accounts"
            options += f" --max-examples {EXAMPLES or 5} --suppress-health-check all --no-shrink"
            options += " --generation-database none --request-timeout 60 --warnings off"
            # A build would fill the cache with tables, and so change other tests' answers.
            options += " --exclude-operation-id build_tables"
            command = [sys.executable, "-c", "from schemathesis.cli import schemathesis as s; s()"]
            command += ["run", f"{server.url}/api/v1/openapi.json", *options.split()]
            env = {**os.environ, "NO_PROXY": "127.0.0.1", "PYTHONUTF8": "1"}
            run = subprocess.run(
                command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8"
            )
        print(run.stdout[-600:])
        assert run.returncode == 0, run.stdout + run.stderr


def real_ids(server):
    """Settings that get most requests past "not found"."""
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as client:
        games = [Player.start(client, opponent="local") for _ in range(3)]
        for game in games:
            game.play("32-28", "19-23")
        steps = [step["id"] for step in client.get("/api/v1/course").json()[0]["steps"]]
        puzzle = client.get("/api/v1/puzzles/next").json()["id"]
        rows = class_ids(client) | tournament_ids(client)
        lesson = client.post("/api/v1/lessons", json=LESSON).json()
    known = {"game_id": [game.id for game in games], "step_id": steps, "puzzle_id": [puzzle]}
    known |= {"lesson_id": [lesson["id"]], "exercise_id": [lesson["exercises"][0]["id"]]}
    known |= rows
    lines = [f"[dictionaries.{name}]\nvalues = {values}" for name, values in known.items()]
    uses = [f'"path.{name}" = {{ dictionary = "{name}", probability = 0.8 }}' for name in known]
    return "\n".join([*lines, "[parameters]", *uses])


def tournament_ids(client):
    """Several, since some will be deleted, and numbers that name their rounds and boards."""
    ids = []
    for system in ("swiss", "round-robin") * 3:
        wanted = {"name": "Cup", "system": system, "players": [*"ABCDE"], "format": "micro-match"}
        ids.append(client.post("/api/v1/tournaments", json=wanted).json()["id"])
        client.post(f"/api/v1/tournaments/{ids[-1]}/rounds", json={"number": 1})
    return {"tournament_id": ids, "number": [1, 2], "place": [1, 2], "player_id": [1, 5]}


def class_ids(client):
    """A class with a pupil and a task. A public server's guest can have none."""
    if (made := client.post("/api/v1/classes", json={"name": "Club"})).is_error:
        return {}
    path = f"/api/v1/classes/{made.json()['id']}"
    pupil = client.post(f"{path}/pupils", json={"name": "Masha"}).json()
    task = {"kind": "puzzles", "due_on": str(date.today() + timedelta(days=7))}
    task = client.post(f"{path}/homework", json=task).json()
    return {"class_id": [made.json()["id"]], "pupil_id": [pupil["id"]], "task_id": [task["id"]]}
