"""Brings .venv up to date with the checkout, then runs a Python module in it.

    python script/bootstrap.py [--dev | --site] [MODULE [ARGUMENT...]]

It needs only the standard library, and does nothing slow unless something has changed.
"""

import hashlib
import os
import subprocess
import sys
import venv
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
UI = ROOT / "ui"
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
NOT_SOURCES = {"node_modules", "schema.d.ts", ".DS_Store"}
COVERS = {None: [""], "site": ["", "-site"], "dev": ["", "-site", "-dev"]}
"""The stamps that an install with each extra earns."""


def main(arguments: list[str]) -> None:
    extra = arguments.pop(0)[2:] if arguments[:1] in (["--dev"], ["--site"]) else None
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    make_venv()
    install_package(extra)
    if extra:
        install_page_tools()
    if arguments:
        command = [str(PYTHON), "-m", *arguments]
        if os.name == "nt":
            sys.exit(subprocess.call(command))
        os.execv(PYTHON, command)


def make_venv() -> None:
    if not PYTHON.exists():
        say("Making a virtual environment in .venv")
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    # One that another tool made has no pip, but may hold much else: add to it, not replace it.
    if not any(PROGRAMS.glob("pip*")):
        adding = [str(PYTHON), "-m", "ensurepip", "--default-pip"]
        if subprocess.call(adding, stdout=subprocess.DEVNULL):
            sys.exit("This Python has no pip. On Debian and Ubuntu: apt install python3-venv")


def install_package(extra: str | None) -> None:
    """An editable install, which also builds the page and the kernel: see hatch_build.py."""
    wanted = digest([ROOT / "pyproject.toml", ROOT / "hatch_build.py", *page_sources()])
    stamps = [VENV / f"installed{name}" for name in COVERS[extra]]
    page = ROOT / "src/damka/web/static/index.html"
    if page.exists() and all(is_current(stamp, wanted) for stamp in stamps):
        return
    say("Installing Damka and building its page and engine; the first time takes a minute or two")
    quietly = ["--quiet", "--disable-pip-version-check"]
    run(
        [PYTHON, "-m", "pip", "install", *quietly, "--editable", f".[{extra}]" if extra else "."],
        ROOT,
    )
    for stamp in stamps:
        stamp.write_text(wanted)


def install_page_tools() -> None:
    wanted = digest([UI / "package.json", UI / "package-lock.json"])
    stamp = UI / "node_modules" / ".installed"
    if not is_current(stamp, wanted):
        say("Installing the page's tools in ui/node_modules")
        run([PROGRAMS / "npm", "ci", "--no-audit", "--no-fund"], UI)
        stamp.write_text(wanted)


def page_sources() -> list[Path]:
    found = []
    for folder, folders, files in os.walk(UI):
        folders[:] = set(folders) - NOT_SOURCES
        found += [Path(folder, name) for name in set(files) - NOT_SOURCES]
    return sorted(found)


def digest(files: Iterable[Path]) -> str:
    """Of the files' contents and full paths: a checkout that has moved must be installed again."""
    total = hashlib.sha256(str(PYTHON.resolve()).encode())
    for file in files:
        total.update(os.fsencode(file) + hashlib.sha256(file.read_bytes()).digest())
    return total.hexdigest()


def is_current(stamp: Path, wanted: str) -> bool:
    return stamp.exists() and stamp.read_text() == wanted


def run(command: list[str | Path], folder: Path) -> None:
    # Standard output belongs to the command that follows: it may be JSON, or a protocol.
    if subprocess.call(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("Setting up failed, for the reason above. Run this again once that is mended.")


def say(step: str) -> None:
    print(f"{step}...", file=sys.stderr, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
