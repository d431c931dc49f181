import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from damka import Board, pdn
from tests.coach.examples import HUNG_MAN, SHOT_FEN, after

TRAP = "32-28 18-23 37-32 23-29 33x24 20x29 34x23 17-22 28x17 19x26"


def saved(app, board):
    """Put a game in the library, and return the address of its review."""
    game = pdn.Game.from_board(board, {"White": "<b>Anna</b>", "Event": uuid4().hex})
    answer = app.api.post(f"{app.url}/api/v1/library/games", data={"pdn": str(game)})
    return f"/analysis/review/{answer.json()['id']}"


def turning_point(app, move):
    points = app.page.get_by_role("list", name="Turning points")
    return points.get_by_role("button", name=re.compile(rf"^\d+\S {move}"))


def comment(app):
    return app.page.locator(".review-comment")


@pytest.mark.parametrize("variant", ["international", "russian"])
def test_a_blunder_is_explained_and_shown_with_a_better_move(app, variant):
    *_, blunder, capture = HUNG_MAN[variant].split()
    taker, landing = re.split("[x:]", capture)
    app.open(saved(app, after(variant, HUNG_MAN[variant])))
    turning_point(app, blunder).click()
    expect(comment(app)).to_contain_text(f"Black takes one man with {capture}")
    expect(app.page.get_by_role("region", name="White")).to_contain_text("<b>Anna</b>")
    expect(app.page.get_by_role("region", name="White")).to_contain_text("1 blunder")

    app.button("Show why").click()
    app.expect_piece(landing, "b")
    app.button("Back to the game").click()
    app.expect_piece(taker, "b")

    app.button("Better move").click()
    expect(comment(app)).to_contain_text("Better is")
    app.expect_piece(blunder.split("-")[1], None)


def test_a_cause_is_shown_move_by_move_and_any_other_move_can_be_asked_about(new_app):
    app, board = new_app(phone=True), Board("russian", "W:Wg5,f4,a3:Bb8,g7,c5,c3")
    board.push("g5-h6")
    app.open(saved(app, board))
    expect(app.page.get_by_role("list", name="What to work on")).to_contain_text("Zugzwang")
    turning_point(app, "g5-h6").click()
    expect(comment(app)).to_contain_text("White has no safe move left")
    app.screenshots("review-cause")
    app.button("Show why").click()
    comment(app).get_by_role("button", name="a3-b4").click()
    app.expect_piece("c5", None)
    app.check_accessibility()
    app.screenshots("review-tries")
    app.button("Back to the game").click()
    app.button("Why not this?").click()
    app.play("g5-f6")
    app.expect_text("g5-f6?? · Blunder")
    app.screenshots("why-not")
    app.button("Another move").click()
    app.play("f4-e5")
    app.expect_text("The only good move")


def test_the_graph_is_clickable_and_the_place_survives_a_reload(app):
    app.open(saved(app, after("international", TRAP)))
    expect(turning_point(app, "37-32")).to_be_visible()
    graph = app.page.get_by_role("slider", name="Winning chances")
    graph.click(position={"x": graph.bounding_box()["width"] * 0.3, "y": 20})
    expect(comment(app)).to_contain_text("2. 37-32?? · Blunder")
    app.check_accessibility()
    app.screenshots("review")

    expect(app.page).to_have_url(re.compile("move=3"))
    steps = []
    app.page.on("request", lambda request: steps.append(request.url.endswith("/steps")))
    app.page.reload()
    app.button("Next turning point").click()
    expect(comment(app)).to_contain_text("Well spotted!")
    assert not any(steps)


def test_a_review_can_be_stopped_and_carried_on(app):
    held = []
    app.page.route("**/steps", lambda route: held.append(route))
    app.open(saved(app, after("russian", HUNG_MAN["russian"])))
    expect(app.page.get_by_role("progressbar")).to_be_visible()
    app.screenshots("review-working")
    app.button("Stop").click()
    app.page.reload()
    app.expect_text("Stopped at 0%")
    app.page.unroute("**/steps")
    app.button("Carry on").click()
    expect(turning_point(app, "g3-h4")).to_be_visible()
    expect(app.page.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.server_only
def test_a_review_that_breaks_off_says_so_and_can_go_on(app):
    app.allow_errors("507")
    problem = {"code": "disk_full", "message": "", "details": {}}
    app.page.route("**/steps", lambda route: route.fulfill(status=507, json=problem), times=1)
    app.open(saved(app, after("russian", HUNG_MAN["russian"])))
    app.expect_text("The review broke off")
    app.button("Try again").click()
    expect(turning_point(app, "g3-h4")).to_be_visible()


def test_a_mistake_is_retried_until_it_is_put_right(new_app):
    app, board = new_app(phone=True), Board(fen=SHOT_FEN)
    board.push("44-40")
    app.open(saved(app, board))
    app.link("Retry as White").click()
    app.expect_text("The game went 1. 44-40. Find a better move.")
    expect(app.link("Open in analysis")).to_have_count(0)
    app.play("45-40")
    app.expect_text("You missed a shot")
    app.screenshots("review-retry")
    app.button("Try again").click()
    app.button("Hint").click()
    app.expect_text("Give up one piece and take two.")
    app.check_accessibility()
    app.play("31-27")
    app.expect_text("That's it!")
    app.expect_piece("16", "w")
    app.page.keyboard.press("Home")
    app.expect_piece("31", "w")
    app.button("Next").click()
    app.expect_text("You put right 1 of 1 mistake")
    app.link("Back to the review").click()
    app.button("More").click()
    app.page.get_by_text("Add 1 of White's errors to My mistakes").click()
    app.expect_text("1 position added")
    app.button("More").click()
    app.page.get_by_text("Add 1 of White's errors to My mistakes").click()
    app.expect_text("Nothing new to add")


def test_an_excerpt_keeps_its_move_numbers(app):
    text = f'[Event "{uuid4().hex}"]\n[FEN "{SHOT_FEN}"]\n35. 44-40 *'
    answer = app.api.post(f"{app.url}/api/v1/library/games", data={"pdn": text})
    app.open(f"/analysis/review/{answer.json()['id']}")
    expect(turning_point(app, "44-40")).to_contain_text("35. 44-40")
    app.page.get_by_role("tab", name="Moves").click()
    expect(app.page.locator(".move-number")).to_have_text("35")


@pytest.mark.both_editions
def test_a_played_game_is_reviewed_from_the_players_side(app):
    app.open("/play", variant="international", level="novice", color="white", fen=SHOT_FEN)
    app.play("44-40")
    app.expect_piece("40", "w")
    app.wait_for_turn()
    game = re.search(r"/game/(\w+)", app.page.url)[1]
    app.open(f"/analysis/review/{game}", lang="ru")
    app.expect_text("Вы не заметили удар")
    expect(app.link("Работа над ошибками")).to_be_visible()


def test_a_game_that_does_not_exist_is_an_error(app):
    app.allow_errors("404")
    app.open("/analysis/review/nosuchgame")
    expect(app.page.get_by_role("alert")).to_be_visible()
