import json
import os
import re
import select
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import llvmlite.binding as llvm
import psutil
import pytest

import damka
from damka.engine.native import cache, portable
from damka.engine.native.compiler import compile_for
from damka.rules import rule_set


def test_a_cold_cache_and_then_a_warm_one(tmp_path):
    def perft():
        command = [sys.executable, "-m", "damka", "perft", "--variant", "brazilian", "--json", "6"]
        output = subprocess.check_output(command, env={**os.environ, "DAMKA_CACHE": str(tmp_path)})
        (file,) = (tmp_path / "kernel").glob("*.bin")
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


@pytest.fixture
def bitcode():
    """The portable code of today's sources: from the package, or else as the compiler cached it."""
    code = (
        "import sys; from damka.engine.native.cache import portable_code;"
        "sys.stdout.buffer.write(portable_code('playing'))"
    )
    return subprocess.check_output([sys.executable, "-c", code])


@pytest.fixture
def installed(tmp_path, bitcode):
    """A copy of the package as the wheel has it, and a way to run it that has no Numba."""
    package = tmp_path / "damka"
    shutil.copytree(Path(damka.__file__).parent, package, ignore=shutil.ignore_patterns("static"))
    (package / "engine/native/bitcode").mkdir(exist_ok=True)
    (package / "engine/native/bitcode" / portable.file_name("playing")).write_bytes(bitcode)
    (tmp_path / "numba.py").write_text("raise ImportError('Numba was wanted')")

    def perft():
        command = [sys.executable, "-m", "damka", "perft", "--variant", "russian", "5"]
        environment = {**os.environ, "DAMKA_CACHE": str(tmp_path), "PYTHONPATH": str(tmp_path)}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    return package, perft


def test_the_shipped_code_needs_no_numba_and_serves_only_its_own_sources(installed):
    package, perft = installed
    assert perft().stdout.startswith("7482 leaves")
    with (package / "engine/kernel/movegen.py").open("a") as source:
        source.write("# edited\n")
    assert "Numba was wanted" in perft().stderr


@pytest.mark.parametrize(
    ("triple", "mark"),
    [
        ("arm64-apple-macosx", b"\xcf\xfa\xed\xfe"),  # Mach-O
        ("x86_64-pc-windows-msvc", b"\x64\x86"),  # COFF
        ("wasm32-unknown-unknown", b"\0asm"),
    ],
    ids=["Mac", "Windows", "WebAssembly"],
)
def test_the_portable_code_compiles_for_other_machines(bitcode, triple, mark):
    assert not re.search(
        r"^target |target-(cpu|features)|dynamic\.globals|x86",
        str(llvm.parse_bitcode(bitcode)),
        re.M,
    )
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(triple).create_target_machine(codemodel="default")
    assert compile_for(bitcode, rule_set("russian"), machine).startswith(mark)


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
