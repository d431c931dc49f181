"""A tournament's link lets anybody watch it, and nothing more."""

from tests.tournament.operations import FOR_ORGANISER, WITH_A_KEY, WITH_THE_LINK
from tests.web.test_isolation import Visitor, stored
from tests.web.test_tournaments import CUP, NAMES, ONLINE


def test_only_the_organiser_runs_a_tournament(make_client):
    organiser, player, watcher = (Visitor(make_client(public=True)) for _ in range(3))
    made = organiser.call("create_tournament", json=CUP | ONLINE | {"players": NAMES}).json()
    for visitor in (organiser, player, watcher):
        visitor.ids["tournament_id"] = made["id"]
    keys = [link["key"] for link in organiser.call("list_seat_links").json()]
    assert player.call("take_tournament_seat", json={"key": keys[1]}).json()["you"] == 2
    organiser.call("pair_round", json={"number": 1})
    site, owner = organiser.client.app.state.site, organiser.call("get_profile").json()["id"]
    before = stored(site, owner)

    for visitor in (player, watcher):
        for name, body in FOR_ORGANISER.items():
            answer = visitor.call(name, json=body)
            assert (answer.status_code, answer.json()["code"]) == (403, "not_organiser"), name
        for name in WITH_THE_LINK:
            answer = visitor.call(name)
            assert answer.is_success
            assert not any(key in answer.text for key in keys)
        for name in WITH_A_KEY:
            for wrong in ({"key": ""}, {"key": made["id"]}):
                assert visitor.call(name, params=wrong, json=wrong).status_code == 404
    for own in ({"name": "Чемпион"}, {"attendance": "excused"}):
        assert player.call("change_player", {"player_id": 2}, json=own).status_code == 403
    assert watcher.call("list_tournaments").json() == []
    assert stored(site, owner) == before

    assert player.call(
        "change_player", {"player_id": 2}, json={"attendance": "withdrawn"}
    ).is_success
    for name, body in FOR_ORGANISER.items():
        assert organiser.call(name, json=body).status_code not in (403, 404), name
