import gzip
import json
import subprocess
from datetime import datetime
from pathlib import Path

import pytest

from tests.releases.visitor import Visitor

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: f"release-{folder.name}")
def release(request):
    """The folder that `capture.py` filled."""
    return request.param


@pytest.fixture(params=["local", "public"])
def mode(request):
    return request.param


@pytest.fixture(params=["sqlite", "postgres"])
def stem(request, release, mode):
    return release / f"{mode}-{request.param}"


@pytest.fixture
def record(stem):
    return json.loads(gzip.decompress(stem.with_suffix(".json.gz").read_bytes()))


@pytest.fixture
def stopped_clock(record, clock):
    """It is still the moment of the capture: no flag has fallen, and nothing has expired."""
    clock.moment = datetime.fromisoformat(record["moment"])


@pytest.fixture
def old_database(request, stem, tmp_path):
    return restored(stem, request, tmp_path)


def restored(stem, request, tmp_path):
    """The URL of a copy of a release's database."""
    if stem.name.endswith("sqlite"):
        file = tmp_path / "damka.db"
        file.write_bytes(gzip.decompress(stem.with_suffix(".db.gz").read_bytes()))
        return f"sqlite:///{file}"
    postgres = request.getfixturevalue("postgres")
    url = postgres.url(postgres.create_database())
    restore = [postgres.programs / "psql", "-X", "-v", "ON_ERROR_STOP=1", "-f"]
    subprocess.run([*restore, stem.with_suffix(".sql"), url], check=True, stdout=subprocess.DEVNULL)
    return url


@pytest.fixture
def visitors(stopped_clock, old_database, make_client, record, mode):
    """The release's users by their roles, back with their cookies at today's app."""
    client = make_client(public=mode == "public", url=old_database)
    return {role: Visitor(client, cookies) for role, cookies in record["cookies"].items()}
