"""What `script/site` runs under Pyodide, to learn which modules a usual visit imports.

Those are shipped compiled, in the first download: compiling them is most of a start from sources.
"""

import asyncio
import json
import py_compile
import sys
from importlib.util import cache_from_source
from pathlib import Path
from typing import Any, Literal
from zipfile import ZipFile

from damka import api
from damka.learn.course import step_files

from .requests import Request
from .start import ROOT
from .tab import Tab


class _Visit:
    """Stands in for the page and for the browser's storage."""

    def __init__(self) -> None:
        self._tab = Tab(ROOT / "damka.db", self, self)

    async def ask(self, method: str, path: str, body: object = None) -> Any:
        self._ended, self._text = asyncio.Event(), ""
        content = b"" if body is None else json.dumps(body).encode()
        self._tab.open(1, Request(method, api.PREFIX + path, body=content))
        await self._ended.wait()
        if self._status >= 400:
            raise RuntimeError(f"{method} {path} failed: {self._text}")
        return json.loads(self._text)

    async def catch_up(self) -> Literal["same"]:
        return "same"

    async def save(self) -> Literal["saved"]:
        return "saved"

    def head(self, channel: int, status: int, media_type: str, file_name: str) -> None:
        self._status = status

    def data(self, channel: int, content: str | bytes) -> None:
        self._text += str(content)

    def end(self, channel: int) -> None:
        self._ended.set()


async def rehearse(archive: str) -> None:
    """Write a zip of the compiled modules: Damka's own, and those that the visit imported."""
    visit = _Visit()
    list(api.routers())
    game = (await visit.ask("POST", "/games", {"variant": "russian", "coach": True}))["id"]
    await visit.ask("POST", f"/games/{game}/moves", {"number": 1, "move": "c3-d4"})
    step = step_files.outline("russian").steps[0].id
    for path in ("/course", f"/course/russian/steps/{step}", "/puzzles", "/ladder", "/openings"):
        await visit.ask("GET", path)
    await visit.ask("POST", "/analysis/threat", {"variant": "russian"})
    await visit.ask("GET", "/library/games")
    await visit.ask("GET", "/puzzles/next")

    imported = {Path(getattr(module, "__file__", None) or "") for module in sys.modules.values()}
    # Alembic reads the migrations as sources.
    own = {file for file in ROOT.glob("damka/**/*.py") if "migrations" not in file.parts}
    with ZipFile(archive, "w") as compiled:
        for source in own | {file for file in imported if file.is_relative_to(ROOT)}:
            if not Path(cached := cache_from_source(str(source))).exists():
                py_compile.compile(str(source), cached, doraise=True)
            # Its header holds the time of the build, which would make each build a new version.
            code = bytearray(Path(cached).read_bytes())
            code[4:16] = bytes(12)
            compiled.writestr(f"{source.relative_to(ROOT)}c", code)
