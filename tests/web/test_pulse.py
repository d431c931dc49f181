"""Signs of life, for clients that ask for them."""

import asyncio
import json

import pytest
from fastapi import APIRouter, FastAPI
from fastapi.responses import StreamingResponse
from fastapi.testclient import TestClient

from damka.web import pulse
from damka.web.errors import ApiError
from tests.web.playing import Player

ASKING = {"Damka-Pulse": "1"}


@pytest.fixture
def slow(monkeypatch):
    """A client of routes that answer only after the pulse has had a few turns."""
    monkeypatch.setattr(pulse, "PULSE_SECONDS", 0)
    app, router = FastAPI(), APIRouter()

    async def dawdle():
        for _ in range(10):
            await asyncio.sleep(0)

    async def lines():
        for line in ("1\n", "2\n"):
            yield line
            await dawdle()

    @router.get("/{ending}")
    async def answer(ending: str):
        await dawdle()
        if ending == "refusal":
            raise ApiError(429, "busy", "Busy.", retry_after=3)
        if ending == "lines":
            return StreamingResponse(lines(), media_type="application/x-ndjson")
        return {"answer": "да"}[ending]

    app.include_router(router, prefix="/account", tags=["accounts"])
    app.include_router(router)
    app.add_middleware(pulse.Pulse)
    return TestClient(app, raise_server_exceptions=False)


def unwrapped(response):
    assert response.headers["content-type"] == "application/x-damka-late"
    assert response.text.startswith("\n")
    head, _, body = response.text.lstrip("\n").partition("\n")
    return json.loads(head), body


@pytest.mark.parametrize("path", ["/answer", "/refusal"])
def test_a_late_answer_holds_the_real_one(slow, path):
    plain = slow.get(path)
    head, body = unwrapped(slow.get(path, headers=ASKING))
    assert (head, body) == ({"status": plain.status_code, "headers": plain.headers}, plain.text)


def test_a_late_fault_is_an_answer_too(slow):
    assert unwrapped(slow.get("/fault", headers=ASKING))[0]["status"] == 500


def test_only_who_asks_gets_empty_lines_in_a_stream(slow):
    assert slow.get("/lines").text == "1\n2\n"
    _, body = unwrapped(slow.get("/lines", headers=ASKING))
    assert (body.split(), "1\n\n" in body) == (["1", "2"], True)


def test_an_answer_that_may_set_a_cookie_is_never_wrapped(client, monkeypatch):
    monkeypatch.setattr(pulse, "PULSE_SECONDS", 0.0001)
    unwrapped(client.post("/api/v1/games", json={}, headers=ASKING))
    assert "set-cookie" in client.put("/api/v1/profile", json={"id": 1}, headers=ASKING).headers


def test_sockets_send_a_ping_back_and_nothing_else(client):
    game = Player.start(client, opponent="local")
    with game.live() as socket:
        socket.receive_json()
        socket.send_text("ping")
        socket.send_text(pulse.PING)
        assert socket.receive_text() == pulse.PING
    with client.websocket_connect("ws://localhost/api/v1/analysis/live") as socket:
        socket.send_text(pulse.PING)
        assert socket.receive_text() == pulse.PING
