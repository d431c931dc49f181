"""Openings, preparing for an opponent, and drilling a repertoire."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_games import rows, upload, with_own_library
from tests.library.samples import CLUB


@pytest.fixture
def app(new_app):
    return with_own_library(new_app())


@pytest.mark.both_editions
def test_an_opening_is_found_studied_and_played(app):
    app.open("/openings", variant="russian").expect_text("Main openings")
    app.screenshots("openings")
    app.page.get_by_label("Find an opening").fill("перекресток ef4")
    expect(app.page.locator(".link-card")).to_have_count(1)
    app.page.locator(".link-card").click()
    app.expect_text("form a cross")
    app.expect_piece("f4", "w")
    app.screenshots("opening")
    app.page.get_by_label("Lines").select_option(label="Trap 1")
    app.expect_text("f8-e7 is a mistake")
    app.expect_text("White gives 1 man, takes 2 and gets a king.")
    app.screenshots("opening-trap")
    app.page.get_by_role("button", name="Last").click()
    app.expect_piece("f8", "W")

    app.link("Play it").click()
    app.button("Play").click()
    app.wait_for_turn()
    expect(app.page.locator(".opening-name")).to_have_text("Crossroads")
    app.screenshots("opening-played")


def test_preparing_for_an_opponent_and_drilling_the_answer(app):
    upload(app.open("/games"), CLUB.encode())
    expect(rows(app)).to_have_count(5)
    expect(app.page.get_by_label("Collection").locator(":checked")).to_have_text("club (5)")
    app.page.get_by_label("Player").fill("Семенов")
    app.page.get_by_label("Colour").select_option(label="As Black")
    expect(rows(app)).to_contain_text(["Chefneux Variation"])
    expect(rows(app)).to_have_count(1)
    app.screenshots("games-collection")
    app.button("More").click()
    app.button("Explore their moves").click()
    app.expect_text("Семенов · As Black · club")
    app.play("32-28")
    explored = app.page.locator(".analysis-explorer th button")
    expect(explored).to_have_text(["18-23"])
    expect(app.page.locator(".opening-name")).to_have_text("Raphaël Opening")
    app.screenshots("explorer-filtered")
    app.page.get_by_title("Filters", exact=True).click()
    app.screenshots("explorer-filters")
    app.page.get_by_label("Colour").select_option(label="As White")
    app.button("Show").click()
    expect(explored).to_have_text(["19-23"])
    app.button("Clear filters").click()
    expect(explored).to_have_count(2)

    app.play("18-23", "33-29")
    app.button("More").click()
    app.button("Drill as White").click()
    app.expect_text("What does your repertoire play here?")
    app.play("31-26")
    app.expect_text("Play 32-28. This position will come back.")
    app.screenshots("drill-wrong")
    app.play("32-28")
    app.expect_piece("23", "b")
    app.play("33-29")
    app.expect_text("That is all for now")
    app.expect_text("1 of 2 positions learned")
    app.button("Go through it all").click()
    app.expect_text("2 to go")
    app.open("/openings").expect_text("Next time: in 10 minutes.")
    app.screenshots("repertoires")
