"""The My games screen."""

import re
import uuid

import pytest
from playwright.sync_api import expect

from damka import pdn
from tests.fixtures.process import wait_for
from tests.library.samples import CLUB, fen_after

BAD = '[White "<img src=x onerror=alert(1)>"]\n1. 32-28 19-23\n2. 33-29 *\n'


def with_own_library(app):
    """The server is shared, so take a new profile."""
    request, address = app.api, f"{app.url}/api/v1/profile"
    profile = request.post(f"{address}s", data={"name": uuid.uuid4().hex[:8]}).json()
    assert request.put(address, data={"id": profile["id"]}).ok
    return app


@pytest.fixture
def app(new_app):
    return with_own_library(new_app())


def fill(app, text=CLUB):
    assert app.api.post(f"{app.url}/api/v1/library/import", data=text.encode()).ok


def upload(app, data):
    app.button("Import").click()
    with app.page.expect_file_chooser() as chooser:
        app.button("Choose a file").click()
    chooser.value.set_files({"name": "club.pdn", "mimeType": "text/plain", "buffer": data})


def rows(app):
    return app.page.locator(".games-row")


def act_on(row, action):
    row.get_by_role("button", name="Actions").click()
    row.get_by_text(action).click()


def test_importing_a_file_with_a_bad_game(app):
    app.open("/games").expect_text("No games yet")
    app.screenshots("games-empty")
    upload(app, (CLUB + BAD).encode())
    app.expect_text("5 games added. With errors: 1.")
    app.expect_text("Game 6, line 18")
    app.expect_text("2. 33-29 — You must capture.")
    expect(rows(app)).to_have_count(5)
    app.check_accessibility()
    app.screenshots("games-imported")

    app.button("Import those too, up to the error").click()
    app.expect_text("1 game added. Already there: 5.")
    expect(rows(app).first).to_contain_text("<img src=x onerror=alert(1)> – Black")


def test_it_asks_before_storing_a_file_that_mostly_fails(app):
    upload(app.open("/games"), ('[White "Dvořák"] 32-28 *\n' + BAD * 2).encode("cp1250"))
    app.page.get_by_label("Encoding").select_option("cp1250")
    app.expect_text("Dvořák")
    app.button("It reads right: import").click()
    app.expect_text("This may be another kind of draughts")
    app.expect_text("No games yet")
    app.screenshots("games-asking")
    app.button("Import the rest anyway").click()
    expect(rows(app)).to_contain_text(["Dvořák"])


def test_a_dropped_file_that_is_not_text(app):
    app.allow_errors("422")
    app.open("/games", lang="ru").expect_text("Партий пока нет")
    app.page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(300)], "photo.jpg"));
        dispatchEvent(new DragEvent("drop", {dataTransfer, cancelable: true}));
    }""")
    app.expect_text("Это не текстовый файл")


def test_a_stopped_import_ends_on_the_server_too(app):
    games = (f'[Round "{number}"] 32-28 19-23 *\n' for number in range(100_000))
    upload(app.open("/games"), "".join(games).encode())
    app.expect_text("Reading:")
    app.button("Stop").click()
    app.expect_text("The import was stopped")
    address = f"{app.url}/api/v1/library/import"
    wait_for(lambda: app.api.post(address, data=b"32-28").ok)
    app.open("/games")
    expect(rows(app)).to_have_count(1)


def test_a_search_survives_a_reload_and_back(app):
    fill(app)
    app.open("/games").page.get_by_label("Player").fill("иванова")
    expect(rows(app)).to_have_count(3)
    app.page.get_by_label("Result", exact=True).select_option("draw")
    expect(rows(app)).to_contain_text(["ИВАНОВА Анна – Семенов П."])
    app.page.reload()
    expect(app.page.get_by_label("Player")).to_have_value("иванова")
    app.page.get_by_label("From", exact=True).fill("2030-01-01")
    app.expect_text("No game matches")
    app.page.go_back()
    expect(rows(app)).to_have_count(3)


def test_the_games_that_reached_a_position(new_app):
    app, fen = with_own_library(new_app(phone=True)), fen_after("32-28 19-23")
    fill(app)
    app.open("/games", variant="international", fen=fen)
    app.expect_text("Games that reached this position")
    expect(rows(app)).to_have_count(2)
    expect(rows(app).first.get_by_role("link")).to_have_attribute("href", re.compile(f"&at={fen}$"))
    app.button("Filters").click()
    app.check_accessibility()
    app.screenshots("games-position")
    app.button("Any position").click()
    expect(rows(app)).to_have_count(4)


def test_deleting_and_undoing(app):
    fill(app, "".join(f'[White "Player {number}"] 32-28 *\n' for number in range(31)))
    app.open("/games").button("Next").click()
    expect(rows(app)).to_contain_text(["Player 0"])
    act_on(rows(app).first, "Delete")
    expect(rows(app)).to_have_count(30)
    app.button("Undo").click()
    app.expect_text("31 games")

    app.button("More").click()
    app.button("Delete all").click()
    app.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    app.expect_text("No games yet")
    app.button("Undo").click()
    app.expect_text("31 games")


@pytest.mark.both_editions
def test_downloading_one_game_or_all(app):
    fill(app)
    with app.open("/games").page.expect_download() as one:
        act_on(rows(app).last, "Download PDN")
    assert [game.tags["White"] for game in pdn.read(one.value.path())] == ["Семёнов Пётр"]
    app.button("More").click()
    with app.page.expect_download() as everything:
        app.link("Download all as PDN").click()
    assert len(list(pdn.read(everything.value.path()))) == 5


def test_resuming_an_unfinished_game(app):
    request, games = app.api, f"{app.url}/api/v1/games"
    game = request.post(games, data={"opponent": "local"}).json()
    assert request.post(f"{games}/{game['id']}/moves", data={"number": 1, "move": "32-28"}).ok
    app.open("/games").link("Resume").click()
    app.expect_piece("28", "w")


def test_a_game_found_by_position_opens_in_analysis_there(app):
    fill(app)
    app.open("/games", fen=fen_after("32-28 19-23")).link("Семёнов Пётр – Müller, Jörg").click()
    app.expect_piece("28", "w")
    app.expect_piece("14", "b")


def test_a_typed_fen_and_the_rule_set_do_not_undo_each_other(new_app):
    app = with_own_library(new_app())
    app.allow_errors("422")
    app.open("/games", fen="W:W")
    fen, rule_set = app.page.get_by_placeholder("W:W31-50:B1-20"), app.page.get_by_label("Rule set")
    fen.fill("W:Wc3:Bh8")
    expect(rule_set).to_have_value("russian")
    rule_set.select_option("brazilian")
    app.page.wait_for_url(re.compile("variant=brazilian&fen=W:Wc3:Bh8"))

    app.open("/games", variant="international")
    fen.fill("W:Wc3:Bh8")
    expect(rule_set).to_have_value("russian")


def test_a_guessed_encoding_is_shown_and_can_be_changed_before_anything_is_stored(new_app):
    app = with_own_library(new_app(phone=True))
    text = '[Event "Первенство Москвы"][White "Романов"][Black "Семёнов"] 1. 32-28 19-23 5. 28x19'
    app.open("/games")
    upload(app, text.encode("cp1251"))
    encoding = app.page.get_by_label("Encoding")
    expect(encoding).to_have_value("cp1251")
    app.expect_text("Романов")
    app.screenshots("games-encoding")
    encoding.select_option("koi8-r")
    app.expect_text("Романов".encode("cp1251").decode("koi8-r"))
    expect(rows(app)).to_have_count(0)
    encoding.select_option("cp1251")
    app.expect_text("Романов")
    app.button("It reads right: import").click()
    expect(rows(app)).to_contain_text("Романов – Семёнов")
    app.expect_text("Move 2 is missing or misnumbered")
