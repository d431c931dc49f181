import pytest


def names(client):
    return [profile["name"] for profile in client.get("/api/v1/profiles").json()]


def test_the_default_profile_is_the_same_in_every_browser(make_client):
    first, second = (make_client().get("/api/v1/profile").json() for _ in range(2))
    assert first == second
    assert first["name"] is None


def test_create_choose_rename_delete(any_client):
    client = any_client
    default = client.get("/api/v1/profile").json()
    masha = client.post("/api/v1/profiles", json={"name": " Маша "}).json()
    client.put("/api/v1/profile", json={"id": masha["id"]})
    assert client.get("/api/v1/profile").json() == {"id": masha["id"], "name": "Маша"}

    client.patch(f"/api/v1/profiles/{masha['id']}", json={"name": "<b>Мария</b>"})
    assert names(client) == [None, "<b>Мария</b>"]

    assert client.delete(f"/api/v1/profiles/{masha['id']}").status_code == 204
    client.post("/api/v1/profiles", json={"name": "Петя"})
    assert client.get("/api/v1/profile").json() == default


def test_names_differ_by_more_than_case(client):
    client.post("/api/v1/profiles", json={"name": "Маша"})
    assert client.post("/api/v1/profiles", json={"name": "маша"}).json()["code"] == "name_taken"


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\nb", "a\0b"])
def test_bad_names(client, name):
    assert client.post("/api/v1/profiles", json={"name": name}).status_code == 422
    assert names(client) == [None]


def test_the_last_profile_stays(client):
    only = client.get("/api/v1/profile").json()["id"]
    assert client.delete(f"/api/v1/profiles/{only}").json()["code"] == "last_profile"


def test_a_public_server_does_not_list_profiles(make_client):
    assert make_client(public=True).get("/api/v1/profiles").json()["code"] == "local_only"
