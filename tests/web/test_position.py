import pytest


def ask(client, **query):
    return client.post("/api/v1/position", json=query)


def test_a_typed_move_is_resolved(client):
    view = ask(client, variant="russian", moves=["cd4", "fe5"], move="d:f6").json()
    assert [move["text"] for move in view["moves"]] == ["c3-d4", "f6-e5", "d4:f6"]
    assert view["moves"][-1]["captured"] == ["e5"]
    assert view["moves"][-1]["fen"] == view["fen"]
    assert (view["turn"], view["pieces"]["f6"], view["start"]["pieces"]["f6"]) == (
        "black",
        "w",
        "b",
    )


def test_a_ring_has_both_its_routes_and_the_one_taken_comes_first(client):
    fen = "W:W32:B17,18,27,28"
    (move,) = ask(client, fen=fen).json()["legal_moves"]
    assert len(move["routes"]) == 2
    for route in move["routes"]:
        played = ask(client, fen=fen, move="x".join(route["path"])).json()
        assert played["moves"][0]["routes"][0] == route
        assert played["outcome"] == {"winner": "white", "reason": "no-pieces"}


@pytest.mark.parametrize(("variant", "crowned_at"), [("russian", 1), ("brazilian", None)])
def test_crowning_in_mid_capture(client, variant, crowned_at):
    move = ask(client, variant=variant, fen="W:Wb6:Bc7,e7").json()["legal_moves"][0]
    assert (move["crowned_at"], move["passes_crown"]) == (crowned_at, crowned_at is None)


def test_a_refusal_names_its_rule(client):
    response = ask(client, fen="W:W32,34:B18,27,29", move="32x21")
    assert response.status_code == 422
    assert "34x23x12" in str(response.json()["details"])


def test_the_draw_countdown(client):
    view = ask(client, fen="W:WK46:BK1", moves=["46-41"]).json()
    assert view["draw_countdown"] == {"reason": "two-against-king", "half_moves": 9}


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ('{"variant": "chess"}', "invalid_request"),
        ('{"fen": "W:W99:B1"}', "bad-fen"),
        ('{"fen": "\\u0000"}', "invalid_request"),
        ('{"moves": ["\\ud800"]}', "invalid_request"),
        ('{"moves": [', "invalid_request"),
        ("[" * 100_000, "bad_request"),
    ],
    ids=range(6),
)
def test_bad_input(client, body, code):
    headers = {"Content-Type": "application/json"}
    response = client.post("/api/v1/position", content=body, headers=headers)
    assert response.is_client_error
    assert response.json()["code"] == code
