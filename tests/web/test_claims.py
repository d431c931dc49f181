"""A request that says whom it acts for is never done for anybody else."""

import pytest
from sqlalchemy import func, select
from starlette.websockets import WebSocketDisconnect

from damka.store.tables import profiles
from tests.classes.operations import CLASS_OPERATIONS
from tests.tournament.operations import TOURNAMENT_OPERATIONS
from tests.web.playing import Player
from tests.web.test_isolation import BY_ID, OWN, READS, Visitor

MASHA = {"name": "Маша", "password": "три за одну"}
FOR_NOBODY = {
    "get_status",
    "get_worksheet",
    "describe_position",
    "read_text",
    "write_tree",
    "draw_diagram",
    "list_ideas",
    "list_openings",
    "get_opening",
}


def claiming(profile_id):
    return {"Damka-Profile": str(profile_id)}


def me(client):
    return client.get("/api/v1/profile").json()["id"]


def count_profiles(client):
    with client.app.state.site.db.read() as connection:
        return connection.scalar(select(func.count()).select_from(profiles))


def end_the_session(make_client):
    other = make_client(public=True)
    other.post("/api/v1/session", json=MASHA)
    other.put("/api/v1/account/password", json={**MASHA, "new_password": "большая дорога"})


def signed_out(make_client):
    visitor = Visitor(make_client(public=True))
    claim = visitor.call("sign_up", json=MASHA).json()["id"]
    end_the_session(make_client)
    return visitor, claim, (401, "signed_out")


def signed_out_beside_a_guest(make_client):
    visitor = Visitor(make_client(public=True))
    make_client(public=True).post("/api/v1/account", json=MASHA)
    claim = visitor.call("sign_in", json=MASHA).json()["id"]
    end_the_session(make_client)
    return visitor, claim, (401, "signed_out")


def signed_in_by_another_tab(make_client):
    visitor = Visitor(make_client(public=True))
    claim = me(visitor.client)
    make_client(public=True).post("/api/v1/account", json=MASHA)
    visitor.call("sign_in", json=MASHA)
    return visitor, claim, (409, "other_profile")


def switched_by_another_tab(make_client):
    visitor = Visitor(make_client())
    claim = me(visitor.client)
    visitor.call("switch_profile", json=visitor.call("create_profile", json=MASHA).json())
    return visitor, claim, (409, "other_profile")


def deleted_by_another_tab(make_client):
    visitor = Visitor(make_client())
    masha = visitor.call("create_profile", json=MASHA).json()
    visitor.call("switch_profile", json=masha)
    visitor.call("delete_profile", {"profile_id": masha["id"]})
    return visitor, masha["id"], (409, "other_profile")


@pytest.mark.parametrize(
    "story",
    [
        signed_out,
        signed_out_beside_a_guest,
        signed_in_by_another_tab,
        switched_by_another_tab,
        deleted_by_another_tab,
    ],
)
def test_every_route_and_socket_refuses_a_claim_that_is_no_longer_true(make_client, story):
    visitor, claim, refusal = story(make_client)
    before, ids = count_profiles(visitor.client), {"game_id": "any", "puzzle_id": "any"}
    skipped = FOR_NOBODY | {"sign_in"} | ({"sign_out"} if refusal[0] == 401 else set())
    for name in sorted({*BY_ID, *READS, *OWN, *CLASS_OPERATIONS, *TOURNAMENT_OPERATIONS} - skipped):
        answer = visitor.call(name, ids, json=MASHA, headers=claiming(claim))
        assert (answer.status_code, answer.json().get("code")) in (
            refusal,
            (403, "needs_public"),
        ), name
    for path in ("games/any", "tournaments/any", "analysis"):
        address = f"ws://localhost/api/v1/{path}/live?profile={claim}"
        with (
            visitor.client.websocket_connect(address) as socket,
            pytest.raises(WebSocketDisconnect) as closed,
        ):
            socket.receive_json()
        assert (closed.value.code - 4000, closed.value.reason) == refusal
    assert count_profiles(visitor.client) == before


def test_a_page_that_opens_is_told_of_an_ended_session_until_it_signs_out(make_client):
    visitor, claim, _ = signed_out(make_client)
    assert visitor.call("get_profile", headers=claiming("unknown")).json()["code"] == "signed_out"
    assert visitor.call("sign_out", headers=claiming(claim)).is_success
    assert visitor.call("get_profile", headers=claiming("unknown")).json()["name"] is None


def test_a_deletion_that_is_repeated_succeeds_and_spares_the_guest(make_client):
    make_client(public=True).post("/api/v1/account", json=MASHA)
    browser = make_client(public=True)
    game = Player.start(browser, opponent="local")
    claim = claiming(browser.post("/api/v1/session", json=MASHA).json()["id"])
    for _ in range(2):
        assert browser.post("/api/v1/account/deletion", json=MASHA, headers=claim).is_success
    assert game.get()["you"] == ["white", "black"]
