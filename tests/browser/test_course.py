"""One exercise of each kind. `tests/app/test_course.py` goes through the whole course."""

import pytest
from playwright.sync_api import expect

from damka.app.course import find_step


def solve(app, exercise):
    app.expect_text(exercise.task["en"])
    if exercise.aim == "squares":
        app.play(*exercise.squares.split())
    else:
        app.play(*exercise.solution.split()[: 1 if exercise.aim == "plan" else None : 2])
    app.expect_text(exercise.done["en"])


def test_a_newcomer_watches_a_step_earns_its_stars_and_finds_where_to_start(new_app, start_server):
    app = new_app(url=start_server().url, phone=True).open("/learn", variant="russian")
    app.screenshots("course")
    app.link("Start").click()
    app.button("Next").click()
    app.expect_text("This one is d4")
    app.button("Next").click()
    app.link("Now you try").click()
    for exercise in find_step("russian", "board").exercises:
        solve(app, exercise)
        if exercise is not find_step("russian", "board").exercises[-1]:
            app.link("Next").click()
    expect(app.page.get_by_role("img", name="Stars: 3 of 3")).to_be_visible()
    app.link("All steps").click()
    app.expect_text("Steps finished: 1 of")
    app.check_accessibility()

    app.page.get_by_role("link", name="Where to start?").click()
    solve(app, find_step("russian", "choice").exercises[1])
    app.button("Next").click()
    app.page.reload()
    solve(app, find_step("russian", "turkish-stroke").exercises[0])
    app.screenshots("quiz")
    app.button("Next").click()
    app.button("Hint").click()
    app.button("Skip").click()
    app.expect_text("Right at the first try: 2 of 3")
    app.expect_text("First tactics: Two for one")
    app.screenshots("quiz-result")

    app.open("/progress", variant="russian")
    app.expect_text("Steps finished: 1 of")
    app.screenshots("course-progress")
    app.open("/learn", variant="russian")
    app.expect_text("You may skip this")
    app.button("Start the course again").click()
    app.page.get_by_role("dialog").get_by_role("button", name="Start the course again").click()
    app.expect_text("Steps finished: 0 of")


def test_an_example_plays_and_a_plan_a_defence_and_a_draw_are_found(app):
    app.open("/learn/russian/shots-removing", exercise=0)
    app.screenshots("lesson-example")
    app.button("Next").click()
    app.expect_piece("a7", "b")

    app.open("/learn/russian/defence-poisoned-attack", exercise=1).expect_text("Attack g5")
    app.check_accessibility()
    app.screenshots("lesson-plan")
    app.page.get_by_role("button", name="Attack g5").click()
    app.expect_text("c5 takes two back")
    app.button("Try again").click()
    app.page.get_by_role("button", name="Strengthen the centre").click()
    app.expect_text("Solved!")

    for step_id in ("defence-threat", "defence-saving-a-draw"):
        app.open(f"/learn/russian/{step_id}", exercise=1)
        solve(app, find_step("russian", step_id).exercises[0])


@pytest.mark.both_editions
def test_a_wrong_move_is_refuted_and_hints_lead_to_the_right_one(app):
    app.open("/learn/international/three-for-one", exercise=1)
    start = app.pieces()
    app.screenshots("lesson")
    app.play("34-30")
    app.expect_text("24x35")
    app.expect_piece("35", "b")
    app.check_accessibility()
    app.screenshots("lesson-wrong")
    app.button("Try again").click()
    app.expect_piece("34", "w")
    assert app.pieces() == start
    for words in ("ready to be jumped", "Look at the man on 34", "Play 34-29"):
        app.button("Hint").click()
        app.expect_text(words)
    app.play("34-29", "39x28x17x8")
    app.expect_text("Solved!")
    app.screenshots("lesson-solved")
    app.page.reload()
    expect(app.link("Exercise 1, solved")).to_be_visible()


def test_a_move_against_the_rules_is_answered_with_the_rule(app):
    app.open("/learn/international/majority", exercise=1)
    app.play("32x21")
    app.expect_text("34 takes 2")


def test_an_ending_shows_its_count_and_can_be_started_again(app):
    app.open("/learn/russian/king-ending", exercise=5)
    app.expect_text("Draw in 15 moves")
    app.screenshots("lesson-ending")
    app.play("c3-a1")
    app.expect_text("Draw in 14 moves")
    app.expect_text("only keeps the win")
    expect(app.page.get_by_text("Right!")).to_have_count(0)
    app.screenshots("lesson-slow")
    app.button("Start this position again").click()
    app.expect_piece("c3", "W")
    app.expect_text("Draw in 15 moves")


def test_an_unknown_step_leads_back_to_the_list(app):
    app.allow_errors("404")
    app.open("/learn/russian/nothing")
    app.link("All steps").click()
    app.expect_text("First tactics")
