"""The browser edition's Python, run in CPython, with memory in place of the browser's storage."""

import asyncio
import inspect
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from damka.browser.build.packs import empty_database
from damka.browser.requests import Request
from damka.browser.tab import Tab


@dataclass
class Stored:
    content: bytes
    version: int = 0
    trouble: str | None = None
    """What saving answers, if it is not to work."""


class FileMirror:
    def __init__(self, file, stored):
        self._file, self._stored, self._read = file, stored, None
        self.before_saving = None
        """Awaited once, between some work and its saving."""

    async def catch_up(self):
        if self._read == self._stored.version and self._file.read_bytes() == self._stored.content:
            return "same"
        self._file.write_bytes(self._stored.content)
        self._read = self._stored.version
        self._before = self._stored.content
        return "changed"

    async def save(self):
        if (content := self._file.read_bytes()) == self._before:
            return "saved"
        if meanwhile := self.before_saving:
            self.before_saving = None
            await meanwhile()
        if self._stored.trouble or self._read != self._stored.version:
            return self._stored.trouble or "overtaken"
        self._stored.content = self._before = content
        self._stored.version = self._read = self._read + 1
        return "saved"


@dataclass
class Channel:
    status: int | None = None
    parts: list = field(default_factory=list)
    news: asyncio.Queue = field(default_factory=asyncio.Queue)
    ended: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self):
        return "".join(self.parts)

    def json(self):
        return json.loads(self.text)


class Page:
    def __init__(self, file, stored):
        self.mirror, self._channels = FileMirror(file, stored), []
        self.tab = Tab(file, self.mirror, self)

    def open(self, method, path, body=None, **options):
        content = body if isinstance(body, bytes) else json.dumps(body).encode() if body else b""
        self._channels.append(channel := Channel())
        channel.number = len(self._channels) - 1
        address = path if path.startswith("/api/") else f"/api/v1{path}"
        self.tab.open(channel.number, Request(method, address, body=content, **options))
        return channel

    async def ask(self, *request, **options):
        await (channel := self.open(*request, **options)).ended.wait()
        return channel

    def head(self, channel, status, media_type, file_name):
        self._channels[channel].status = status

    def data(self, channel, content):
        self._channels[channel].parts.append(content)
        self._channels[channel].news.put_nowait(content)

    def end(self, channel):
        self._channels[channel].ended.set()


@pytest.fixture(scope="session")
def _empty(tmp_path_factory):
    return empty_database(tmp_path_factory.mktemp("empty") / "damka.db")


@pytest.fixture
def stored(_empty):
    return Stored(_empty)


@pytest.fixture
def new_page(stored, tmp_path):
    """Opens another tab on the same storage. Call it on a running event loop."""
    files = (Path(tmp_path, f"{number}.db") for number in range(99))
    return lambda: Page(next(files), stored)


def pytest_pyfunc_call(pyfuncitem):
    """On a thread of its own, since Playwright leaves an event loop running on this one."""
    if not inspect.iscoroutinefunction(test := pyfuncitem.obj):
        return None
    arguments = {name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, asyncio.wait_for(test(**arguments), 120)).result()
    return True
