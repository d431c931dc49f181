import re

import pytest
from playwright.sync_api import expect

from damka.learn.puzzles import collection
from damka.learn.puzzles.collection import shipped
from tests.browser.driver import json_of
from tests.coach.examples import SHOT_FEN
from tests.fixtures.process import wait_for


@pytest.fixture
def app(new_app):
    """A browser with a profile of its own, as the server is shared."""
    app = new_app()
    api = f"{app.url}/api/v1"
    name = f"Solver {len(app.api.get(f'{api}/profiles').json())}"
    profile = app.api.post(f"{api}/profiles", data={"name": name}).json()
    app.api.put(f"{api}/profile", data={"id": profile["id"]})
    yield app
    if not app.base:
        app.page.goto("about:blank")
        app.api.delete(f"{api}/profiles/{profile['id']}")


def on_board(app):
    """The shipped puzzle that the address names, once it stands on the board."""
    app.page.wait_for_url(re.compile("[?&]id="))
    puzzle = collection.find(re.search(r"[?&]id=(\w+)", app.page.url)[1])
    expect_position(app, puzzle.board())
    return puzzle


def expect_position(app, board):
    pieces = {str(square): piece for square, piece in board.pieces().items()}
    wait_for(lambda: app.pieces() == pieces)


def solve(app, puzzle):
    for played in range(0, len(puzzle.solution), 2):
        expect_position(app, puzzle.board(puzzle.solution[:played]))
        app.play(puzzle.solution[played])
    app.expect_text("Solved!")


def go_on(app):
    before = app.page.url
    app.link("Next puzzle").click()
    app.page.wait_for_url(lambda url: url != before and "after=" not in url)
    return on_board(app)


@pytest.mark.both_editions
def test_a_newcomer_solves_the_first_puzzle_and_goes_on(app):
    first, second = shipped("international").path[:2]
    assert on_board(app.open("/puzzles")) == first
    app.expect_text("Find the shot")
    app.check_accessibility()
    app.screenshots("puzzle-first")
    solve(app, first)
    expect(app.page.get_by_text(re.compile(r"^\+\d+$"))).to_be_visible()
    expect(app.link("Two for one")).to_be_visible()
    expect(app.link("Open in analysis")).to_have_attribute("href", re.compile("moves="))
    app.check_accessibility()
    app.screenshots("puzzle-solved")
    app.button(first.solution[0]).click()
    expect_position(app, first.board(first.solution[:1]))
    assert go_on(app) == second
    expect(app.link("1: solved")).to_be_visible()
    app.page.reload()
    assert on_board(app) == second
    app.page.go_back()
    assert on_board(app) == first


@pytest.mark.parametrize("variant", collection.variants())
def test_puzzles_of_each_kind_are_solved(app, variant):
    tasks = {"shot": "Find the shot", "piece": "Win a piece", "breakthrough": "Break through"}
    last_of_kind = {puzzle.kind: puzzle for puzzle in shipped(variant).path}
    for kind, task in tasks.items():
        app.open("/puzzles", variant=variant, id=last_of_kind[kind].id)
        app.expect_text(task)
        solve(app, last_of_kind[kind])


@pytest.mark.server_only
def test_a_wrong_move_is_refuted_and_the_solution_can_be_shown(app):
    puzzle = on_board(app.open("/puzzles", theme="two-for-one", variant="russian"))
    app.screenshots("puzzle-rated")
    board = puzzle.board()
    board.push(next(move for move in board.legal_moves if str(move) != puzzle.solution[0]))
    with app.page.expect_response("**/moves") as answer:
        app.play(str(board.moves[0]))
    app.expect_text("Not quite")
    for move in json_of(answer.value)["line"]:
        board.push(move["text"])
    assert len(board.moves) > 1
    expect_position(app, board)
    app.screenshots("puzzle-wrong")
    app.button("Show the solution").click()
    expect_position(app, puzzle.board(puzzle.solution))
    app.expect_text("It comes back in My mistakes in 10 minutes")
    assert go_on(app) != puzzle
    app.page.get_by_label("My mistakes").check()
    app.expect_text("Nothing to repeat now")
    expect(app.page.get_by_label("My mistakes")).to_be_focused()
    app.screenshots("puzzle-none-due")


def test_a_theme_is_practised_and_shows_in_the_progress(app):
    app.open("/progress").expect_text("Your rating appears after your first puzzle")
    app.screenshots("progress-empty")
    app.link("Solve puzzles").click()
    app.page.get_by_label("By rating").check()
    app.page.get_by_label("Theme").select_option("two-for-one")
    app.page.wait_for_url(re.compile("theme=two-for-one&id="))
    puzzle = on_board(app)
    for _ in range(3):
        assert "two-for-one" in puzzle.themes
        solve(app, puzzle)
        puzzle = go_on(app)
    game = app.api.post(f"{app.url}/api/v1/games", data={"level": "novice"}).json()
    path = f"{app.url}/api/v1/games/{game['id']}"
    app.api.post(f"{path}/moves", data={"number": 1, "move": "32-28"})
    app.api.post(f"{path}/resign")
    app.link("My progress").click()
    app.expect_text("3 of 3 puzzles solved at the first try")
    expect(app.page.get_by_role("listitem").filter(has_text="Two for one")).to_contain_text(
        "strong"
    )
    expect(app.page.get_by_role("row", name="Chick 0 0 1")).to_be_visible()
    app.check_accessibility()
    app.screenshots("progress", full_page=True)


def test_a_shot_missed_in_a_game_comes_back_as_a_puzzle(app):
    app.open("/play", level="novice", coach=1, fen=SHOT_FEN).play("44-40")
    wait_for(lambda: app.api.get(f"{app.url}/api/v1/puzzles").json()["mistakes"]["due"])
    app.open("/puzzles", mode="mistakes").expect_text("In the game you played 44-40")
    app.screenshots("puzzle-mistake")
    app.button("Show the solution").click()
    expect(app.link("The game")).to_be_visible()
    app.button("Don’t repeat").click()
    app.expect_text("No mistakes yet")


def test_a_man_hung_in_a_game_comes_back_and_the_blunder_is_not_accepted(new_app, start_server):
    app = new_app(url=start_server().url)
    app.open("/play", level="novice", coach=1, fen="W:W34,35,36,40,45,50:B1-5,26").play("36-31")
    wait_for(lambda: app.api.get(f"{app.url}/api/v1/puzzles").json()["mistakes"]["due"])
    app.open("/puzzles", mode="mistakes").expect_text("In the game you played 36-31")
    app.play("36-31")
    app.expect_text("That is the mistake from your game.")
    app.screenshots("puzzle-blunder")
    app.button("Try again").click()
    app.play("50-44")
    app.expect_text("Solved!")


@pytest.mark.server_only
def test_nothing_on_an_unsolved_puzzles_page_leads_to_its_answer(app):
    puzzle = on_board(app.open("/puzzles", variant="international", theme="blockade"))
    expect(app.button("Hint")).to_be_visible()
    expect(app.page.locator("a[href*='fen=']")).to_have_count(0)
    with app.page.expect_response("**/api/v1/worksheet?*") as sheet:
        app.link("Worksheet").click()
    printed = [each["id"] for each in json_of(sheet.value)["puzzles"]]
    assert printed
    assert puzzle.id not in printed


def test_an_unknown_puzzle_offers_another(app):
    app.allow_errors("404")
    app.open("/puzzles", id="zzzz", lang="ru").expect_text("Такой задачи нет")
    app.link("Другая задача").click()
    on_board(app)


def test_theme_links_stay_in_the_puzzles_own_game(app):
    puzzle = shipped("russian").path[0]
    app.open("/puzzles", variant="international", mode="mistakes", id=puzzle.id)
    app.button("Show the solution").click()
    link = app.page.locator("a[href*='theme=']").first
    expect(link).to_have_attribute("href", re.compile("variant=russian"))


def test_the_daily_puzzle_and_a_timed_run_that_outlasts_a_reload(app):
    def run():
        return app.api.get(f"{app.url}/api/v1/puzzle-run?variant=russian").json()

    app.open("/puzzles", variant="russian").link("Daily puzzle").click()
    expect(app.page.get_by_role("heading", name="Daily puzzle")).to_be_visible()
    app.screenshots("puzzle-daily")
    app.link("Against the clock").click()
    app.button("Start").click()
    expect(app.page.get_by_role("timer")).to_be_visible()
    first = collection.find(run()["puzzle"]["id"])
    for played in range(0, len(first.solution), 2):
        expect_position(app, first.board(first.solution[:played]))
        app.play(first.solution[played])
    wait_for(lambda: run()["score"] == 1)
    second = collection.find(run()["puzzle"]["id"])
    expect_position(app, second.board())
    app.page.reload()
    expect_position(app, second.board())
    app.check_accessibility()
    app.screenshots("puzzle-run")
    while now := run()["puzzle"]:
        for move in now["position"]["legal_moves"]:
            if move["text"] != collection.find(now["id"]).solution[0]:
                body = {"puzzle_id": now["id"], "moves": [move["text"]]}
                sent = app.api.post(f"{app.url}/api/v1/puzzle-run/moves", data=body)
                if sent.json()["result"] == "wrong":
                    break
    app.page.reload()
    app.expect_text("A new best!")
    app.screenshots("puzzle-run-over")
    app.link("1: solved").click()
    assert on_board(app) == first
