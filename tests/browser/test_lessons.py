"""A coach's own material: an exercise from the editor to paper, and a game from paper to paper."""

import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.analysing import choose, copied, open_quietly, paste, press
from tests.browser.test_worksheet import is_grey, poppler
from tests.pdn.test_scoresheet import TRUE

SHOT = {"variant": "russian", "fen": "W:Wb4,a3,g3,a1:Bc7,b6,d6,d4", "aim": "gain"}
SHOT["solution"] = ["b4-c5", "d6:b4", "a3:c5:a7"]
LESSON = {"title": "Удары", "text": "Ищите пустые поля.", "exercises": [SHOT]}
NEXT_WEEK = str(datetime.now(UTC).date() + timedelta(days=7))


def printed(app, pdf):
    """The text of each page, once the first is known to be black and white."""
    app.page.pdf(path=pdf, format="A4", print_background=True)
    assert is_grey(pdf, 1)
    pages = poppler("pdftotext", "-enc", "UTF-8", pdf, "-").decode().split("\f")[:-1]
    return [" ".join(page.split()) for page in pages]


def post(app, path, **body):
    answer = app.api.post(f"{app.url}/api/v1{path}", data=body)
    assert answer.ok, answer.text()
    return answer.json()


def test_an_exercise_is_made_changed_solved_and_printed(app, tmp_path):
    page, lesson = app.page, post(app, "/lessons", title="<i>Удары</i>")
    app.open(f"/lessons/{lesson['id']}").link("Add an exercise").wait_for()
    app.open("/editor", variant="russian", fen=SHOT["fen"]).link("Exercise").click()
    app.expect_text("There is a second solution")
    app.screenshots("exercise")
    app.allow_errors("422.*/exercises/check")
    app.play("g3-h4")
    app.expect_text("This line wins no piece")
    app.play("d4-c3")
    page.keyboard.press("Home")
    app.play(*SHOT["solution"])
    app.expect_text("a3:c5:e3 works too, and will count")
    page.get_by_label("Only my line counts").check()
    page.get_by_label("Task").fill("Отдайте одну и заберите две")
    page.wait_for_function("localStorage['damka.lessons.unsaved'].includes('заберите')")
    page.reload()
    app.expect_text("a3:c5:a7")
    app.button("Save").click()
    expect(page.locator("h1")).to_have_text(lesson["title"])
    app.screenshots("lesson")

    app.link("Try it").click()
    app.play("b4-c5")
    app.expect_text("Right!")
    app.play("a3:c5:e3")
    app.expect_text("your coach has another move in mind")
    app.screenshots("solving")
    app.play("a3:c5:a7")
    app.link("All solved").click()

    app.link("Print").click()
    expect(page.locator("figure")).to_have_count(1)
    tasks, answers = printed(app, tmp_path / "lesson.pdf")
    assert "Отдайте одну и заберите две" in tasks
    assert lesson["title"] in tasks
    assert "b4-c5" not in tasks
    assert "1. b4-c5 d6:b4 2. a3:c5:a7" in answers


def test_a_classs_mistakes_are_printed_without_names_and_become_a_lesson(
    new_app, start_server, tmp_path
):
    coach, name = new_app(url=start_server().url), "Маша"
    own = coach.api.get(f"{coach.url}/api/v1/profile").json()["id"]
    lesson, group = post(coach, "/lessons", **LESSON), post(coach, "/classes", name="Вторник")["id"]
    profile = post(coach, f"/classes/{group}/pupils", name=name)["profile_id"]
    homework = {"kind": "lesson", "lesson_id": lesson["id"], "due_on": NEXT_WEEK}
    post(coach, f"/classes/{group}/homework", **homework)
    coach.switch_profile(profile)
    coach.open(f"/lessons/{lesson['id']}").play("g3-h4")
    coach.expect_text("Not quite")
    coach.switch_profile(own)

    coach.open("/worksheet").page.get_by_label("Made from").select_option(f"class={group}")
    expect(coach.page.locator("figure")).to_have_count(1)
    coach.check_accessibility()
    coach.screenshots("mistakes")
    tasks, answers = printed(coach, tmp_path / "mistakes.pdf")
    assert re.search(r"1\. b4-c5 d6:b4 2\. a3:c5:\w+ Played: g3-h4", answers)
    assert name not in tasks + answers
    coach.button("Make a lesson").click()
    expect(coach.page.locator(".lessons-exercise")).to_contain_text("b4-c5")


def test_a_scoresheet_is_corrected_drawn_on_and_printed(app, tmp_path):
    page = open_quietly(app, variant="international").page
    paste(app, '[White "Анна"] ' + TRUE.replace("41-37", "41-87").replace("44-39 ", ""))
    page.get_by_role("button", name="3. 41-37 in place of 41-87").click()
    app.expect_text("Take back correction 1")
    app.check_accessibility()
    app.screenshots("corrections")
    page.get_by_role("button", name="Add 9. 44-39 Then all the rest is legal").click()
    expect(page.locator(".analysis-move")).to_have_count(24)

    def right_drag(start, end):
        page.mouse.move(*app.centre(start))
        page.mouse.down(button="right")
        page.mouse.move(*app.centre(end), steps=2)
        page.mouse.up(button="right")

    right_drag("25", "34")
    right_drag("3", "3")
    right_drag("3", "3")
    page.keyboard.down("Shift")
    right_drag("30", "30")
    page.keyboard.up("Shift")
    press(app, "p")
    app.click("28", "22")
    app.type("9-20")
    app.check_accessibility()
    app.screenshots("drawing")
    press(app, "n")
    expect(page.get_by_label("Comment on 12… 20-25")).to_have_value("")
    page.keyboard.type("The man on 30 hangs")
    text = copied(app, "Copy the PDN")
    assert "{[%csl R30][%cal G2534,G2822,G0920] The man on 30 hangs}" in text

    app.open("/analysis", variant="russian")
    paste(app, text)
    expect(page.locator(".board .arrow")).to_have_count(3)
    expect(page.locator(".analysis-comment")).to_have_text("The man on 30 hangs")
    choose(app, "More", "Print the game")
    expect(page.locator("figure .arrow")).to_have_count(3)
    app.check_accessibility()
    app.screenshots("printout")
    [sheet] = printed(app, tmp_path / "game.pdf")
    for words in "Анна", "3. 41-37 7-12", "After 12… 20-25", "The man on 30 hangs":
        assert words in sheet
    assert not re.search("%c|Print|Diagrams", sheet)
    app.link("To the board").click()
    expect(page.locator(".board .mark")).to_have_count(1)
    app.button("Share").click()
    diagram = app.link("Diagram, SVG").get_attribute("href")
    assert diagram.endswith("&arrows=25-34&arrows=28-22&arrows=9-20")
