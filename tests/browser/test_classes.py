"""A coach's week in the page: on a public server, and on one computer with profiles."""

from playwright.sync_api import expect

from tests.browser.test_lessons import printed
from tests.browser.test_puzzles import on_board, solve
from tests.classes.test_homework import shot, wrong_move


def lesson():
    fields = {name: getattr(shot(), name) for name in ("variant", "fen", "aim", "solution")}
    return {"title": "Our shots", "exercises": [fields]}


def make_class(coach):
    coach.button("New class").click()
    coach.page.get_by_label("Name of the class").fill("Tuesday")
    coach.page.get_by_label("Rule set").select_option("russian")
    coach.button("Create").click()


def set_homework(coach, kind, choose):
    coach.button("Set homework").click()
    dialog = coach.page.get_by_role("dialog")
    dialog.get_by_text(kind, exact=True).click()
    choose(dialog)
    coach.screenshot(f"class-set-{kind}")
    coach.button("Set").click()
    expect(dialog).to_have_count(0)


def test_pupils_come_by_link_and_by_card_and_the_coach_sees_a_wrong_move(new_app, club, tmp_path):
    coach, masha = new_app(url=club.url), new_app(url=club.url, phone=True)
    account = {"name": "Olga of the classes", "password": "two for one"}
    coach.page.request.post(f"{club.url}/api/v1/account", data=account)
    make_class(coach.open("/teach/classes"))
    coach.button("Copy the link").click()
    link = coach.page.evaluate("navigator.clipboard.readText()")
    coach.page.get_by_label("Names, one on each line").fill("Petya Ivanov\nAnya\nanya\nKolya")
    coach.button("Make accounts and cards").click()
    coach.expect_text("has a pupil called anya already")
    coach.allow_errors("409")
    expect(coach.page.get_by_label("Names, one on each line")).to_have_value("anya\nKolya")
    name, password = coach.page.locator(".class-card").first.locator("dd").all_inner_texts()[1:]
    coach.check_accessibility()
    coach.screenshot("class-cards", full_page=True)
    coach.page.emulate_media(media="print")
    expect(coach.page.locator("main svg:visible")).to_have_count(2)
    coach.screenshot("class-cards-print")
    (sheet,) = printed(coach, tmp_path / "cards.pdf")
    assert f"{name} " in sheet
    assert password in sheet
    coach.page.emulate_media(media="screen")
    coach.button("Put them away").click()
    coach.button("Put them away").last.click()
    set_homework(coach, "Course", lambda it: it.locator("[name=step]").select_option("two-for-one"))
    set_homework(coach, "Puzzles", lambda it: it.get_by_label("How many").fill("1"))

    masha.page.goto(link)
    masha.expect_text("What your coach sees")
    masha.page.get_by_label("Your name").fill("Masha")
    masha.check_accessibility()
    masha.screenshot("class-join", full_page=True)
    masha.button("Join").click()
    masha.page.get_by_role("link", name="Two for one").click()
    masha.link("Exercise 1").click()
    problem = shot().problem
    masha.play(wrong := wrong_move(problem))
    masha.button("Try again").click()
    solve(masha, problem)

    petya = new_app(url=club.url, phone=True).open("/account", name=name, back="/")
    petya.page.get_by_label("Password", exact=True).fill(password)
    petya.button("Sign in").click()
    petya.expect_text("Easy puzzles")
    petya.screenshot("class-home")
    petya.page.get_by_role("link", name="Easy puzzles").click()
    solve(petya, on_board(petya))
    petya.screenshot("class-puzzle")
    petya.link("To my homework").last.click()
    petya.expect_text("Done and earlier tasks (1)")
    petya.check_accessibility()
    petya.screenshot("class-homework", full_page=True)

    coach.button("Refresh").click()
    row = coach.page.get_by_role("row", name="Petya Ivanov")
    expect(row.get_by_role("button", name="Done at the first try")).to_be_visible()
    coach.screenshots("class-grid")
    coach.page.get_by_role("button", name="1 wrong move").click()
    expect(coach.page.get_by_role("dialog")).to_contain_text(f"{wrong}?")
    coach.check_accessibility()
    coach.screenshot("class-cell")
    coach.button("Close").click()
    coach.button("More").click()
    with coach.page.expect_download() as download:
        coach.link("Download the grid as CSV").click()
    assert '"Petya Ivanov",1,' in download.value.path().read_text("utf-8")
    coach.page.get_by_role("tab", name="Mistakes").click()
    coach.expect_text("1 pupil went wrong here")
    coach.screenshot("class-mistakes")

    masha.open("/homework").button("Leave the class").click()
    masha.button("Leave the class").last.click()
    masha.expect_text("You are in no class")
    coach.page.reload()
    coach.expect_text("No mistakes yet")


def test_on_one_computer_a_profile_plays_its_homework_and_the_coach_reviews_it(
    new_app, start_server
):
    app = new_app(url=start_server().url).open("/teach/classes")
    api = f"{app.url}/api/v1"
    coach = app.api.get(f"{api}/profile").json()
    masha = app.api.post(f"{api}/profiles", data={"name": "Masha"}).json()
    make_class(app)
    app.button("Masha").click()
    expect(app.link("Masha")).to_be_visible()
    app.screenshot("class-local")
    app.api.post(f"{api}/lessons", data=lesson())
    set_homework(app, "My lesson", lambda it: it.locator("[name=lesson]").select_option("1"))
    set_homework(app, "Games", lambda it: it.get_by_text("Win", exact=True).click())

    app.switch_profile(masha["id"])
    app.open("/").page.get_by_role("link", name="Our shots").click()
    solve(app, shot().problem)
    app.link("To my homework").click()
    app.expect_text("Done and earlier tasks (1)")
    app.page.get_by_role("link", name="Beat the computer, level 1").click()
    app.wait_for_turn()
    app.play(app.game()["position"]["legal_moves"][0]["text"])
    app.button("Resign").click()
    app.button("Resign").last.click()
    expect(app.link("Homework: 0 of 2")).to_be_visible()

    app.switch_profile(coach["id"])
    app.open("/teach/classes/1").link("Masha").click()
    app.expect_text("Lost")
    app.screenshot("class-pupil")
    app.link("Chick").click()
    expect(app.page.locator(".review-name")).to_contain_text(["Masha"])
