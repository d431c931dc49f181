"""Object code on disk, under a name that changes with anything that it depends on."""

import hashlib
import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from damka import paths
from damka.files import write_atomically

from .target import processor

_PACKAGE = Path(__file__).parents[2]
_SOURCES = (
    "engine/kernel/*.py",
    "engine/native/*.py",
    "engine/layout.py",
    "engine/scores.py",
    "rules/geometry.py",
    "rules/ruleset.py",
)
_CHECKSUM_SIZE = hashlib.sha256().digest_size
_KEEP_SECONDS = 14 * 24 * 3600
"""Another installation may share the folder, so its files go only once they lie unused."""


class CompileError(RuntimeError):
    """The kernel could not be compiled on this machine."""


def object_code(unit: str, variant: str) -> bytes:
    """A unit's machine code: from the cache, or compiled if that is missing or damaged."""
    path = _path(unit, variant)
    with suppress(OSError):
        stored = path.read_bytes()
        checksum, code = stored[:_CHECKSUM_SIZE], stored[_CHECKSUM_SIZE:]
        if hashlib.sha256(code).digest() == checksum:
            with suppress(OSError):
                path.touch()
            return code
    code = _compile(unit, variant)
    with suppress(OSError):  # a cache that cannot be written only costs time
        write_atomically(path, hashlib.sha256(code).digest() + code)
        for old in path.parent.iterdir():
            if time.time() - old.stat().st_mtime > _KEEP_SECONDS:
                old.unlink()
    return code


def _compile(unit: str, variant: str) -> bytes:
    # The compiler optimises the whole unit at the end, so Numba need not do each function.
    environment = {
        **{name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")},
        "NUMBA_OPT": "0",
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
    }
    command = [sys.executable, "-P", "-m", f"{__package__}.compiler", unit, variant]
    # The compiler exits when its input closes, and the system closes this pipe however we end.
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as lifeline, os.fdopen(writing, "wb"):
        done = subprocess.run(command, stdin=lifeline, capture_output=True, env=environment)
    if done.returncode:
        details = done.stderr.decode(errors="replace").strip()
        raise CompileError(f"the engine could not be compiled:\n{details}")
    return done.stdout


def _path(unit: str, variant: str) -> Path:
    return paths.cache() / "kernel" / f"{unit}-{variant}-{_fingerprint()}.bin"


@cache
def _fingerprint() -> str:
    digest = hashlib.sha256(repr((processor(), version("numba"))).encode())
    for pattern in _SOURCES:
        for source in sorted(_PACKAGE.glob(pattern)):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
