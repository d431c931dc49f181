"""Where the worker enters Python. `damka_page` is a module that the worker provides."""

import gc
import importlib
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import damka_page
from pyodide.ffi import to_js

from damka.engine.wasm import download

if TYPE_CHECKING:
    pass

ROOT = Path(__file__).parents[2]
LATER_MODULES = ROOT / "later.json"
"""For each module that a game does not need, the pack that it is in."""


class LaterModules:
    """Unpacks a module's pack when it is first imported."""

    def __init__(self) -> None:
        self._packs: dict[str, str] = json.loads(LATER_MODULES.read_bytes())

    def find_spec(self, name: str, _path: Any = None, _target: Any = None) -> None:
        if pack := self._packs.get(name):
            damka_page.unpack(to_js(download(pack)))
            self._packs = {each: other for each, other in self._packs.items() if other != pack}
            importlib.invalidate_caches()


class Worker:
    """`Tab`, with values as JavaScript has them. The worker calls it, and it calls `page`."""

    def __init__(self, file: str, mirror: Any, page: Any) -> None:
        from .tab import Tab

        self._page = page
        self.head, self.end = page.head, page.end
        self.tab: Tab = Tab(Path(file), mirror, self)

    def open(self, channel: int, fields: str, body: Any) -> None:
        from .requests import Request

        self.tab.open(channel, Request(**json.loads(fields), body=body.to_bytes()))

    def data(self, channel: int, content: str | bytes) -> None:
        self._page.data(channel, to_js(content))


def start(file: str, mirror: Any, page: Any) -> Worker:
    sys.meta_path.insert(0, LaterModules())
    # Loading makes much that lasts and little garbage, so collecting it meanwhile is wasted time.
    gc.disable()
    worker = Worker(file, mirror, page)
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
    gc.enable()
    return worker
