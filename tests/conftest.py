import gc
import io
import os
import signal
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from damka import paths
from damka.cli import main

pytest_plugins = ["tests.fixtures.server", "tests.fixtures.cluster"]

# A shell starts a background job with Ctrl+C ignored, and some tests send it.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# As in the server. By default the collector takes up to a fifth of the tests' time.
gc.set_threshold(20_000, 20, 20)

# Long files go first, so that no worker is left alone with one at the end. The browser's go
# together: they wait much, so they do not slow each other as a search would slow them.
LONGEST_FIRST = ("browser", "engine", "lab", "cli", "releases", "learn", "web", "app")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More workers than cores, since a test of the page waits for nearly half of its time."""
    return 2 * (os.cpu_count() or 1)


def pytest_collection_modifyitems(items):
    places = {f"tests/{folder}": place for place, folder in enumerate(LONGEST_FIRST)}
    items.sort(key=lambda item: places.get("/".join(item.nodeid.split("/")[:2]), len(places)))


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session")
def _homes(tmp_path_factory):
    """In a folder of their own, since pytest lists all of its own whenever it makes one."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def _own_home(_homes, monkeypatch):
    """No test touches the data of whoever runs it."""
    monkeypatch.setenv("DAMKA_HOME", tempfile.mkdtemp(dir=_homes))


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    """A cache with the compiled kernels and no endgame tables."""
    kernels = paths.cache() / "kernel"
    kernels.mkdir(parents=True, exist_ok=True)
    (tmp_path / "kernel").symlink_to(kernels)
    monkeypatch.setenv("DAMKA_CACHE", str(tmp_path))
    monkeypatch.setattr("damka.engine.endgames.tablebase._shared", {})
    return tmp_path


@pytest.fixture(scope="session")
def shared_data():
    """Other people's game files, which lie beside the checkout since they are not ours to ship."""
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip(f"other people's game files are not part of the project, and not in {folder}")
    return folder


class Finished(NamedTuple):
    status: int
    stdout: str
    stderr: str


@pytest.fixture
def damka_cli(capsys, monkeypatch):
    """Run a command in this process: `damka_cli("perft", 3, stdin=b"")`."""

    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="utf-8"))
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Finished(stopped.value.code or 0, *capsys.readouterr())

    return run
