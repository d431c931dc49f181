"""Saving, exporting, deleting and undoing."""

import pytest

from damka import pdn
from tests.library.samples import CLUB, fen_after

GAMES = "/api/v1/library/games"


def test_a_deleted_game_is_gone_from_every_search_until_it_is_undone(any_library):
    any_library.add(CLUB)
    (game,) = any_library.games(result="white")
    deletion = any_library.client.delete(f"{GAMES}/{game['id']}").json()
    assert any_library.events() == list("bcde")
    assert any_library.moves(fen=fen_after("32-28 19-23")) == (1, [])
    assert "Müller" not in any_library.get("export").text
    assert any_library.client.get(f"{GAMES}/{game['id']}/pdn").status_code == 404

    assert any_library.client.post("/api/v1/library/restore", json=deletion).json() == {"games": 1}
    assert any_library.games(result="white") == [game]


def test_all_that_a_search_finds_is_deleted_only_if_counted_right(library):
    library.add(CLUB)
    refused = library.client.delete(GAMES, params={"plaeyr": "анна", "count": 3})
    assert (refused.status_code, len(library.games())) == (409, 5)
    deletion = library.client.delete(GAMES, params={"player": "анна", "count": 3}).json()
    assert library.events() == ["a", "e"]
    assert library.client.post("/api/v1/library/restore", json=deletion).json() == {"games": 3}


def test_importing_a_deleted_game_brings_it_back(library):
    library.add(CLUB)
    library.client.delete(f"{GAMES}/{library.games()[0]['id']}")
    assert (library.add(CLUB)["added"], len(library.games())) == (1, 5)


def test_an_export_has_the_games_that_match_in_their_order(library):
    library.add(CLUB)
    response = library.get("export", player="анна")
    assert response.headers["content-disposition"] == 'attachment; filename="damka-games.pdn"'
    assert [game.tags["Event"] for game in pdn.parse(response.text)] == ["b", "c", "d"]


def test_a_played_game_is_exported_with_its_start_and_result(library):
    played = library.play("c3:e5", variant="russian-majority", fen="W:Wc3:Bd4")
    (game,) = pdn.parse(library.get(f"games/{played}/pdn").text)
    assert (game.variant, game.start_fen) == ("russian-majority", "W:Wc3:Bd4")
    assert (game.tags["Result"], game.board().fen()) == ("1-0", "B:We5:B")
    assert library.client.put(f"{GAMES}/{played}", json={"pdn": "32-28"}).status_code == 409


def test_an_analysis_is_saved_once_and_can_be_saved_over(any_library):
    client = any_library.client
    saved = client.post(GAMES, json={"pdn": "1. 32-28 {Centre} (1. 31-27)"}).json()
    assert client.post(GAMES, json={"pdn": "32-28 {Centre} (31-27) *"}).json() == saved
    other = client.post(GAMES, json={"pdn": "1. 33-29"}).json()

    replaced = client.put(f"{GAMES}/{saved['id']}", json={"pdn": "1. 33-29"}).json()
    assert replaced == {"id": saved["id"], "version": 2}
    assert any_library.moves() == (2, [("33-29", 2, 0, 0, 0)])
    assert {game["id"] for game in any_library.games(source="analysis")} == {
        saved["id"],
        other["id"],
    }


@pytest.mark.parametrize(
    ("text", "code"),
    [("", "empty"), ("1. 32-29", "man-step"), ("1. 32-28 * 1. 33-28 *", "several_games")],
)
def test_only_one_good_game_can_be_saved(client, text, code):
    response = client.post(GAMES, json={"pdn": text})
    assert (response.status_code, response.json()["code"]) == (422, code)


def test_a_game_opens_and_saves_as_a_tree_over_the_version_that_was_opened(any_client):
    saved = any_client.post(GAMES, json={"pdn": "1. 32-28 {Centre} (1. 31-27)"}).json()
    address = f"{GAMES}/{saved['id']}"
    opened = any_client.get(address).json()
    assert [move["text"] for move in opened["game"]["moves"]] == ["32-28", "31-27"]

    def save(comment):
        body = {"tree": opened["game"] | {"comment": comment}, "version": opened["version"]}
        return any_client.put(address, json=body).json()

    assert save("Mine") == save("Mine") == saved | {"version": opened["version"] + 1}
    assert save("Another tab's")["code"] == "out_of_date"
    assert any_client.get(address).json()["game"] == opened["game"] | {"comment": "Mine"}


@pytest.mark.parametrize("body", [{}, {"pdn": "32-28", "tree": {}}])
def test_a_game_is_saved_from_either_its_text_or_its_tree(client, body):
    assert "either pdn or tree" in client.post(GAMES, json=body).json()["message"]


@pytest.mark.parametrize(
    "tags", ['[White "Ivanov"][WhiteElo "2100"]', '[White "IVANOV"]', '[White "Ivanov"][Note "x"]']
)
@pytest.mark.parametrize("first_is_deleted", [False, True])
def test_what_is_saved_comes_back_with_every_tag(library, tags, first_is_deleted):
    client, text = library.client, f"{tags} 1. 32-28"
    first = client.post(GAMES, json={"pdn": '[White "Ivanov"] 1. 32-28'}).json()["id"]
    if first_is_deleted:
        client.delete(f"{GAMES}/{first}")
    second, again = (client.post(GAMES, json={"pdn": text}).json()["id"] for _ in range(2))
    assert first != second == again
    assert library.get(f"games/{second}/pdn").text == str(next(pdn.parse(text)))
    assert len(library.games()) == 2 - first_is_deleted


@pytest.mark.parametrize(("offset", "day"), [(-13 * 60, "07"), (0, "08"), (12 * 60, "09")])
def test_a_game_is_dated_by_the_player_s_day(library, offset, day):
    played = library.play("32-28", utc_offset=offset)  # At noon on 8 March, in Greenwich.
    library.client.post(f"/api/v1/games/{played}/resign")
    again = library.client.post(f"/api/v1/games/{played}/rematch").json()["rematch_id"]
    library.client.post(f"/api/v1/games/{again}/moves", json={"number": 1, "move": "31-26"})
    found = library.games(since=f"2030-03-{day}", until=f"2030-03-{day}")
    assert [game["day"] for game in found] == [f"2030-03-{day}"] * 2
    assert f'[Date "2030.03.{day}"]' in library.get(f"games/{played}/pdn").text
