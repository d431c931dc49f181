"""Compiled code on disk, under names that change with anything that it depends on."""

import hashlib
import os
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import llvmlite

from damka import paths
from damka.files import write_atomically
from damka.rules import rule_set

from . import portable
from .constants import Constants
from .target import processor

_CHECKSUM_SIZE = hashlib.sha256().digest_size
_KEEP_SECONDS = 14 * 24 * 3600
"""Another installation may share the folder, so its files go only once they lie unused."""


class CompileError(RuntimeError):
    """The kernel could not be compiled on this machine."""


def object_code(unit: str, variant: str) -> bytes:
    """A unit's machine code, for a rule set and this processor."""
    constants = Constants.of(rule_set(variant))
    inputs = portable.file_name(unit), constants, processor(), llvmlite.__version__
    digest = hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
    return _cached(f"{unit}-{variant}-{digest}.bin", lambda: _compile(unit, variant))


def portable_code(unit: str) -> bytes:
    """A unit's portable code. If the package has none for its sources, this may load Numba."""
    shipped = portable.shipped_file(unit)
    if shipped.exists():
        return shipped.read_bytes()
    return _cached(shipped.name, lambda: portable.translate(unit))


def _cached(name: str, make: Callable[[], bytes]) -> bytes:
    """Code from the cache, or made now if that is missing or damaged."""
    path = paths.cache() / "kernel" / name
    with suppress(OSError):
        stored = path.read_bytes()
        checksum, code = stored[:_CHECKSUM_SIZE], stored[_CHECKSUM_SIZE:]
        if hashlib.sha256(code).digest() == checksum:
            with suppress(OSError):
                path.touch()
            return code
    code = make()
    with suppress(OSError):  # a cache that cannot be written only costs time
        write_atomically(path, hashlib.sha256(code).digest() + code)
        for old in path.parent.iterdir():
            if time.time() - old.stat().st_mtime > _KEEP_SECONDS:
                old.unlink()
    return code


def _compile(unit: str, variant: str) -> bytes:
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    command = [sys.executable, "-P", "-m", f"{__package__}.compiler", unit, variant]
    # The compiler exits when its input closes, and the system closes this pipe however we end.
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as lifeline, os.fdopen(writing, "wb"):
        done = subprocess.run(command, stdin=lifeline, capture_output=True, env=environment)
    if done.returncode:
        details = done.stderr.decode(errors="replace").strip()
        raise CompileError(f"the engine could not be compiled:\n{details}")
    return done.stdout
