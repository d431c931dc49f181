import pytest
from playwright.sync_api import expect

from damka.learn.course.step_files import course

WORDS = {
    "en": ("Start", "Next", "Next step", "Finish", "You have finished the course!"),
    "ru": ("Начать", "Дальше", "Следующий урок", "Завершить", "Курс пройден!"),
}


def send(app, move):
    """Play a move, and return the server's answer to it."""
    with app.page.expect_response("**/answer") as response:
        app.play(move)
    return response.value.json()


def solve(app, address, exercise):
    """An ending is played by the hints, since its replies are the engine's own."""
    if exercise.aim == "squares":
        app.play(*exercise.squares.split())
        return
    moves, result = [], "right"
    while result == "right":
        if exercise.aim in ("win", "draw"):
            hint = app.page.request.post(f"{address}/hint", data={"moves": moves})
            move = hint.json()["move"]["text"]
        else:
            move = exercise.solution.split()[len(moves)]
        answer = send(app, move)
        moves += [move, *(reply["text"] for reply in answer["line"])]
        result = answer["result"]
    assert result == "solved"


@pytest.mark.parametrize(
    ("variant", "lang", "phone"), [("international", "en", False), ("russian", "ru", True)]
)
def test_a_learner_finishes_the_course(new_app, start_server, variant, lang, phone):
    begin, onward, next_step, finish, finished = WORDS[lang]
    app = new_app(url=start_server().url, phone=phone).open("/learn", variant=variant, lang=lang)
    app.link(begin).click()
    steps = course(variant).steps
    for step in steps:
        for number, exercise in enumerate(step.exercises, 1):
            app.expect_text(exercise.task[lang])
            solve(app, f"{app.url}/api/v1/course/{variant}/steps/{step.id}/{number}", exercise)
            app.expect_text(exercise.done[lang])
            after_step = finish if step is steps[-1] else next_step
            app.link(onward if number < len(step.exercises) else after_step).click()
    app.expect_text(finished)
    app.open("/")
    app.expect_text(finished)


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


def test_the_home_page_offers_the_next_step(new_app, start_server):
    app = new_app(url=start_server().url).open("/")
    app.page.get_by_role("link", name="Step 1 of 14").click()
    app.play("2")
    app.expect_text("That one is 2.")
    app.screenshots("lesson-squares")
    for exercise in course("international").steps[0].exercises:
        app.expect_text(exercise.task["en"])
        solve(app, None, exercise)
        app.page.get_by_role("link", name="Next").click()
    app.open("/")
    app.expect_text("Step 2 of 14: The move")
    app.open("/learn")
    app.expect_text("Steps finished: 1 of 14")
    app.check_accessibility()
    app.screenshots("course")
    app.button("Start the course again").click()
    app.page.get_by_role("dialog").get_by_role("button", name="Start the course again").click()
    app.expect_text("Steps finished: 0 of 14")


def test_an_unknown_step_leads_back_to_the_list(app):
    app.allow_errors("404")
    app.open("/learn/russian/nothing")
    app.link("All steps").click()
    app.expect_text("First tactics")
