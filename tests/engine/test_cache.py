import json
import os
import subprocess
import sys

from damka.engine.native import cache


def test_a_cold_cache_and_then_a_warm_one(tmp_path):
    def perft():
        command = [sys.executable, "-m", "damka", "perft", "--variant", "brazilian", "--json", "6"]
        output = subprocess.check_output(command, env={**os.environ, "DAMKA_CACHE": str(tmp_path)})
        (file,) = (tmp_path / "kernel").iterdir()
        return json.loads(output)["nodes"], file.stat().st_ino

    stale = tmp_path / "kernel" / "playing-brazilian-old.bin"
    stale.parent.mkdir()
    stale.touch()
    os.utime(stale, (0, 0))
    cold = perft()
    assert cold[0] == 37628
    assert perft() == cold


def test_damaged_code_is_never_run(tmp_path, monkeypatch):
    monkeypatch.setenv("DAMKA_CACHE", str(tmp_path))
    builds = iter([b"first", b"second"])
    monkeypatch.setattr(cache, "_compile", lambda *_: next(builds))
    assert cache.object_code("playing", "russian") == b"first"
    assert cache.object_code("playing", "russian") == b"first"
    (file,) = (tmp_path / "kernel").iterdir()
    file.write_bytes(file.read_bytes()[:-1])
    assert cache.object_code("playing", "russian") == b"second"


def test_a_running_engine_does_not_load_numba():
    code = "import sys, damka; damka.Engine().analyse(damka.Board(), depth=2); print(*sys.modules)"
    assert "numba" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()
