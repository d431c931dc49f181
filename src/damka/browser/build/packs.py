"""The site's large files. They are gzipped here, since a plain file server compresses nothing."""

import gzip
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path
from zipfile import ZipFile

import damka
from damka.app import profiles
from damka.app.context import App
from damka.engine import wasm
from damka.engine.wasm import packing
from damka.rules import RULE_SETS
from damka.store.migrations import migrate

from ..engines import TabEngine
from ..storage import TabDatabase
from .node import run_under_pyodide

LIBRARIES = (
    "alembic",
    "caissify_pairings",
    "chardet",
    "fsrs",
    "mako",
    "markupsafe",
    "networkx",
    "platformdirs",
    "sqlalchemy",
    "typing_extensions",
)
"""What `app/` and `store/` import, with what those need. Each is taken as pure Python."""
_NATIVE_ONLY = (
    "cli",
    "lab",
    "protocols",
    "web",
    "browser/build",
    "engine/kernel",
    "engine/weights",
)
_UNUSED = {"testing", "tests", "templates"}
_COMPILED = {".so", ".pyd", ".dll", ".dylib", ".pyc", ".pyi", ".pyx", ".pxd", ".c", ".bc"}
_REHEARSAL = """
from damka.browser.rehearsal import rehearse
await rehearse("/packs/compiled.zip")
"""

Files = dict[str, bytes]
"""By their paths in Python's tree."""


def engine_packs() -> dict[str, bytes]:
    packs = {}
    for name, rules in RULE_SETS.items():
        packs[wasm.kernel_file(name)] = packing.kernel(rules)
        packs[wasm.tables_file(name)] = packing.tables(rules)
    for size in {rules.size for rules in RULE_SETS.values()}:
        packs[wasm.weights_file(size)] = packing.weights(size)
    return {name: _gzip(content) for name, content in packs.items()}


def python_packs(ui: Path, work: Path) -> dict[str, bytes]:
    """`python` is the interpreter. `modules` has Damka and all that a rehearsal under Pyodide
    imported, compiled. The rest of each library is a pack of sources, fetched if it is needed.

    The folder `work` must hold the engine's packs.
    """
    pyodide = ui / "node_modules" / "pyodide"
    with ZipFile(pyodide / "python_stdlib.zip") as archive:
        names = [name for name in archive.namelist() if not name.endswith("/")]
        later = {"library": {name: archive.read(name) for name in names}}
    later |= {name: _library(name) for name in LIBRARIES}
    first = {**dict(_own_files()), "damka.db": empty_database(work / "damka.db")}
    everything = first | {path: data for files in later.values() for path, data in files.items()}
    (work / "modules").write_bytes(gzip.compress(_joined(everything), compresslevel=0))
    run_under_pyodide(ui, work, _REHEARSAL)
    with ZipFile(work / "compiled.zip") as archive:
        for path in archive.namelist():
            first[path] = archive.read(path)
            for files in (first, *later.values()):
                files.pop(path.removesuffix("c"), None)
    later = {pack: files for pack, files in later.items() if files}
    index = {_module(path): pack for pack in later for path in later[pack] if path.endswith(".py")}
    first["later.json"] = json.dumps(index).encode()
    packs = {name: _joined(files) for name, files in {"modules": first, **later}.items()}
    packs["python"] = (pyodide / "pyodide.asm.wasm").read_bytes()
    return {name: _gzip(content) for name, content in packs.items()}


def empty_database(file: Path) -> bytes:
    """With its tables and first profile, so that a first visit has no migration to run."""
    migrate(db := TabDatabase(f"sqlite:///{file}"))
    # Not the time of the build, which would make each build a new version to download.
    moment = datetime(2026, 1, 1, tzinfo=UTC)
    profiles.ensure_default(App(db, TabEngine(), lambda _game: None, now=lambda: moment))
    db.close()
    return file.read_bytes()


def _own_files() -> Iterator[tuple[str, bytes]]:
    package = Path(damka.__file__).parent
    for file in sorted(package.rglob("*")):
        path = file.relative_to(package)
        is_native = any(path.is_relative_to(folder) for folder in _NATIVE_ONLY)
        if file.is_file() and file.suffix not in _COMPILED and not is_native:
            yield f"damka/{path.as_posix()}", file.read_bytes()


def _library(name: str) -> Files:
    return {
        file.as_posix(): file.read_binary()
        for file in metadata.files(name) or ()
        if file.suffix not in _COMPILED
        and not file.parts[0].endswith((".dist-info", ".."))
        and not _UNUSED.intersection(file.parts)
    }


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _joined(files: Files) -> bytes:
    """As `unpack` in the worker reads it."""
    paths = sorted(files)
    lengths = json.dumps({path: len(files[path]) for path in paths})
    return b"".join([f"{lengths}\n".encode(), *map(files.__getitem__, paths)])


def _gzip(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=7, mtime=0)
