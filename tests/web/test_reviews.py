import pytest
from sqlalchemy import delete, func, select, update

from damka.rules import Board
from damka.store import games
from damka.store.tables.games import games as games_table
from damka.store.tables.reviews import reviewed_moves
from damka.web.routes import reviews
from tests.coach.examples import HUNG_MAN, SHOT_FEN, after

GAME = HUNG_MAN["international"]


def store(client, board=None, source="imported", **columns):
    """Give the client's profile a game, and return the address of its review."""
    profile_id = client.get("/api/v1/profile").json()["id"]
    with client.app.state.site.db.write() as connection:
        board = board or after("international", GAME)
        game = games.add(connection, profile_id, board, source=source, **columns)
    return f"/api/v1/reviews/{game.public_id}"


def finish(client, url):
    while (step := client.post(f"{url}/steps").json())["done"] < step["total"]:
        pass
    return client.get(url).json()


def missed_shot():
    board = Board(fen=SHOT_FEN)
    board.push("44-40")
    return board


@pytest.fixture
def heard(site):
    moves = []
    site.hooks.move_judged.append(lambda *event: moves.append(str(event[-1].move)))
    return moves


def test_a_review_is_stored_and_goes_with_its_game(any_client):
    url = store(any_client, color="white", white="Анна")
    assert any_client.get(url).json()["done"] == 0
    review = finish(any_client, url)
    assert (review["done"], review["turning_points"], len(review["chances"])) == (4, [3], 5)
    assert (review["white"]["name"], review["white"]["blunders"]) == ("Анна", 1)
    blunder = review["verdicts"][2]
    assert blunder["refutation"][0]["captured"] == ["30"]
    assert blunder["text"]["en"] == "Hanging piece: Black takes one man with 24x35."
    assert len(blunder["hints"]) == 3
    assert finish(any_client, url) == review
    with any_client.app.state.site.db.write() as connection:
        connection.execute(delete(games_table))
        assert connection.scalar(select(func.count()).select_from(reviewed_moves)) == 0


def test_another_server_carries_on_where_one_stopped(make_client, monkeypatch):
    monkeypatch.setattr(reviews, "STEP_SECONDS", 0)
    first, second = make_client(), make_client()
    url = store(first)
    assert first.post(f"{url}/steps").json()["done"] == 1
    assert len(second.get(url).json()["verdicts"]) == 1
    assert second.post(f"{url}/steps").json()["done"] == 2


def test_verdicts_on_moves_that_were_taken_back_are_made_anew(any_client):
    url = store(any_client)
    finish(any_client, url)
    changed = games.columns_of(after("international", "35-30 20-24 30-25"))
    with any_client.app.state.site.db.write() as connection:
        connection.execute(update(games_table).values(**changed))
    assert any_client.get(url).json()["done"] == 2
    assert finish(any_client, url)["turning_points"] == []


def test_a_review_can_be_discarded(client):
    url = store(client)
    finish(client, url)
    assert client.delete(url).status_code == 204
    assert client.get(url).json()["done"] == 0


@pytest.mark.parametrize(("color", "subject"), [("white", "You missed"), (None, "White missed")])
def test_only_the_owners_side_is_spoken_to(client, color, subject):
    review = finish(client, store(client, missed_shot(), color=color))
    assert review["verdicts"][0]["text"]["en"].startswith(subject)


def test_the_owners_moves_are_passed_on_for_puzzles(client, heard):
    finish(client, store(client, color="white"))
    assert heard == ["35-30", "32-28"]


def test_mistakes_of_an_imported_game_are_passed_on_only_when_asked(client, heard):
    url = store(client, missed_shot())
    assert finish(client, url)["white"]["puzzles"] == 1
    assert client.post(f"{url}/mistakes", json={"color": "black"}).json() == {"count": 0}
    assert heard == []
    assert client.post(f"{url}/mistakes", json={"color": "white"}).json() == {"count": 1}
    assert heard == ["44-40"]


def test_a_mistake_can_be_tried_again(client):
    url = store(client, missed_shot())

    def attempt(move, number=1):
        return client.post(f"{url}/attempts", json={"number": number, "move": move})

    assert attempt("31-27").json()["shot"] == "found"
    assert attempt("45-40").json()["shot"] == "missed"
    assert attempt("31-22").status_code == 422
    assert attempt("31-27", number=2).status_code == 404


def test_a_game_with_no_moves_has_an_empty_review(client):
    review = finish(client, store(client, Board()))
    assert (review["chances"], review["white"]["accuracy"]) == ([], None)


def test_a_game_with_a_friend_is_not_reviewed_until_it_is_over(client):
    url = store(client, source="friend")
    assert client.post(f"{url}/steps").json()["code"] == "no_engine_help"
    assert client.post(f"{url}/attempts", json={"number": 1, "move": "32-28"}).status_code == 403
    assert client.get(store(client, source="friend", result="draw")).status_code == 200


def test_another_profile_has_no_such_game(client):
    url = store(client)
    other = client.post("/api/v1/profiles", json={"name": "Boris"}).json()
    client.put("/api/v1/profile", json={"id": other["id"]})
    answers = client.get(url), client.post(f"{url}/steps"), client.delete(url)
    assert [answer.status_code for answer in answers] == [404] * 3
