import json
import mimetypes
import re

import pytest
from fastapi import Request
from fastapi.routing import APIRouter
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from damka.api.requests import PATTERNS
from damka.web.body_limit import BODY_BYTES, body_limit
from damka.web.pages import pages


@pytest.fixture
def built(client, tmp_path):
    (tmp_path / "assets").mkdir()
    (tmp_path / "index.html").write_text("<title>Damka</title>")
    (tmp_path / "assets" / "main-1a2b.js").write_text("start()")
    client.app.router.default = pages(client.app.router.not_found, tmp_path)
    return client


def test_health(client):
    assert client.get("/healthz").status_code == 200


@pytest.mark.parametrize("path", ["/", "/play?variant=russian", "/game/abc", "/%2e%2e/secret"])
def test_any_address_gives_the_page(built, path):
    response = built.get(path)
    assert (response.text, response.headers["cache-control"]) == (
        "<title>Damka</title>",
        "no-cache",
    )


def test_assets_are_cached_for_good_and_never_stood_in_for(built):
    response = built.get("/assets/main-1a2b.js")
    assert response.headers["content-type"].startswith("text/javascript")
    assert "immutable" in response.headers["cache-control"]
    assert built.get("/assets/main-old.js").status_code == 404


def test_the_api_answers_for_itself(built):
    assert built.get("/api/v1/nothing").json()["code"] == "not_found"
    wrong_method = built.get("/api/v1/position")
    assert (wrong_method.status_code, wrong_method.headers["allow"]) == (405, "POST")


def test_operation_ids_are_unique(client):
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    ids = [operation["operationId"] for path in paths.values() for operation in path.values()]
    assert len(ids) == len(set(ids)) > 0


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "localhost.example.org"},
        {"Host": "["},
        {"Origin": "http://example.org"},
        {"Origin": "http://localhost:3000"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_site_cannot_drive_the_server(client, headers):
    response = client.post("/api/v1/profiles", json={"name": "Eve"}, headers=headers)
    assert (response.status_code, response.json()["code"]) == (403, "foreign_origin")
    assert len(client.get("/api/v1/profiles").json()) == 1
    with (
        pytest.raises(WebSocketDisconnect) as closed,
        client.websocket_connect("/api/v1/games/abc/live", headers=dict(headers)),
    ):
        pass
    assert closed.value.code == 1008


@pytest.mark.parametrize("host", ["localhost:8432", "127.0.0.1:8432", "[::1]:8432"])
def test_its_own_page_can(client, host):
    headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert client.get("/api/v1/status", headers=headers).status_code == 200


def test_a_link_from_another_site_opens_the_page(built):
    assert built.get("/play", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200


@pytest.mark.parametrize("announced", [True, False])
def test_a_large_body_is_refused(client, announced):
    body = b" " * (BODY_BYTES + 1)
    response = client.post("/api/v1/position", content=body if announced else iter([body]))
    assert (response.status_code, response.json()["details"]) == (413, {"limit": BODY_BYTES})


def test_a_route_may_take_more(client):
    router = APIRouter()

    @router.post("/upload", openapi_extra=body_limit(2 * BODY_BYTES))
    async def upload(request: Request):
        return len(await request.body())

    client.app.include_router(router, prefix="/api")
    assert client.post("/api/upload", content=b" " * 2 * BODY_BYTES).json() == 2 * BODY_BYTES
    assert client.post("/api/upload", content=b" " * 3 * BODY_BYTES).status_code == 413


@pytest.mark.parametrize(
    ("ending", "kind"),
    [("js", "javascript"), ("css", "text/css"), ("svg", "image/svg+xml"), ("html", "text/html")],
)
def test_the_system_cannot_give_the_page_s_files_wrong_types(tmp_path, monkeypatch, ending, kind):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, f".{ending}", "text/plain")
    assert mimetypes.guess_type(f"a.{ending}")[0] == "text/plain"
    (tmp_path / f"a.{ending}").write_text("")
    assert kind in TestClient(pages(None, tmp_path)).get(f"/a.{ending}").headers["content-type"]


def test_no_refusal_quotes_a_regular_expression(client):
    patterns = re.findall(r'"pattern": ("[^"]*")', json.dumps(client.app.openapi()))
    assert set(map(json.loads, patterns)) == set(PATTERNS)
    refusal = client.post("/api/v1/profiles", json={"name": "Anna\tIvanova"}).json()
    assert refusal["message"].startswith("name: a name may not hold a tab")
