import json
import os
import select
import signal
import subprocess
import sys

import psutil
import pytest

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


ENDLESS_COMPILER = """
import os, sys, threading

def work(*_):
    pipe = open(os.path.join(os.environ["DAMKA_CACHE"], "started"), "w")
    print(os.getpid(), file=pipe, flush=True)
    threading.Event().wait()

if "damka.engine.native.compiler" in sys.orig_argv:
    import llvmlite.binding
    llvmlite.binding.get_process_triple = work
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGINT", "SIGKILL"])
def test_the_compiler_ends_with_the_server(tmp_path, ending):
    """The compiler's work never ends here, so only its parent's end can stop it."""
    os.mkfifo(tmp_path / "started")
    (tmp_path / "sitecustomize.py").write_text(ENDLESS_COMPILER)
    command = [sys.executable, "-m", "damka", "serve", "--no-browser", "--port", "0"]
    environment = {**os.environ, "DAMKA_CACHE": str(tmp_path), "PYTHONPATH": str(tmp_path)}
    with (
        subprocess.Popen(command, env=environment) as server,
        (tmp_path / "started").open() as pipe,
    ):
        compiler = psutil.Process(int(pipe.readline()))
        server.send_signal(getattr(signal, ending))
        # The pipe becomes readable, at its end, when the compiler has gone.
        has_ended = bool(select.select([pipe], [], [], 60)[0])
        if not has_ended:
            compiler.kill()
            server.kill()
    assert has_ended
