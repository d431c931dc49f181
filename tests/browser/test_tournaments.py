import re

from playwright.sync_api import expect

from damka import pdn
from tests.browser.test_worksheet import poppler

NAMES = ["Анна Иванова", "Борис", "Вера", "Гриша", "Даша"]


def fill_in(app, names):
    app.open("/teach/tournaments/new")
    app.page.get_by_label("Name", exact=True).fill("Кубок клуба")
    app.page.get_by_label("Rule set").select_option("russian")
    app.page.get_by_label(re.compile("^(Names|Other players)")).fill("\n".join(names))


def tab(app, name):
    app.page.get_by_role("tab", name=name).click()


def printed(app, file):
    app.page.pdf(path=file, prefer_css_page_size=True)
    return poppler("pdftotext", "-layout", "-enc", "UTF-8", file, "-").decode()


def test_a_coach_runs_a_swiss_over_the_board_and_prints_it(app, tmp_path):
    app.allow_errors("422")
    fill_in(app, [*NAMES, "борис"])
    app.expect_text("Online tournaments need")
    app.page.get_by_label("Drawn openings").select_option("own")
    app.page.get_by_label("Add a named opening").select_option(index=1)
    app.button("Create the tournament").click()
    app.expect_text("Two players are called борис")
    app.screenshots("tournament-new", full_page=True)
    app.page.get_by_label(re.compile("^(Names|Other players)")).fill("\n".join(NAMES))
    app.button("Create the tournament").click()

    app.button("Pair round 1").click()
    app.page.get_by_title("Анна Иванова won").click()
    app.expect_text("1 game without a result")
    sheet = printed(app, tmp_path / "pairings.pdf")
    assert re.search(r"Анна Иванова +2 ?: ?0 +Вера", sheet)
    assert re.search(r"Гриша +: +Борис", sheet)
    assert "Bye, which scores a win: Даша" in sheet
    assert "Print" not in sheet
    app.button("Other results").last.click()
    app.button("Гриша did not come").click()
    app.button("Pair round 2").click()
    app.expect_text("2 games without a result")
    app.screenshots("tournament-round")

    tab(app, "Table")
    app.screenshots("tournament-table")
    app.check_accessibility()
    table = printed(app, tmp_path / "table.pdf")
    assert re.search(r"Анна Иванова +2 +\d +\dw 2", table)
    assert table.count("\f") == 1
    app.button("More").click()
    with app.page.expect_download() as download:
        app.link("Download the games (PDN)").click()
    (game,) = pdn.parse(download.value.path().read_text("utf-8"))
    assert (game.tags["White"], game.result) == ("Анна Иванова", "white")


def test_a_player_is_led_through_an_online_micro_match(new_app, club):
    coach, anna = new_app(url=club.url), new_app(url=club.url, phone=True)
    fill_in(coach, NAMES[:2])
    coach.page.get_by_label("Online").check()
    coach.page.get_by_label("In each round").select_option("micro-match")
    coach.button("Create the tournament").click()
    coach.button("Link for Анна Иванова").click()
    coach.screenshots("tournament-players")
    anna.page.goto(coach.page.evaluate("navigator.clipboard.readText()"))
    anna.expect_text("Are you Анна Иванова?")
    anna.check_accessibility()
    anna.button("Yes, I will play").click()
    anna.expect_text("You play as Анна Иванова")
    anna.screenshot("tournament-waiting")
    coach.expect_text("has come")

    coach.button("Start round 1").click()
    coach.page.get_by_role("dialog").get_by_role("button", name="Start round 1").click()
    anna.expect_text("Make your first move")
    anna.screenshot("tournament-game")
    expect(anna.button("Take back")).to_have_count(0)
    assert anna.overflow() == (0, 0)
    anna.open("/")
    anna.expect_text("Your tournament game has started")
    anna.screenshot("tournament-home")
    anna.link("To the board").first.click()
    anna.play("c3-d4")
    coach.screenshots("tournament-online")
    coach.button("Other results").first.click()
    coach.button("Анна Иванова won").click()
    coach.button("End it").click()
    anna.expect_text("By the organiser's decision")
    anna.screenshot("tournament-after")
    anna.link("To the next game").click()
    anna.expect_text("Round 1, game 2")
    coach.link("2 : 0 Watch the game").click()
    coach.expect_moves("c3-d4")
