"""Guests and accounts, on a public server."""

import zipfile

import pytest
from playwright.sync_api import expect

PASSWORD = "long diagonal"
NEW_PASSWORD = "turkish stroke"


def fill(app, button, **fields):
    form = app.page.locator("form").filter(has=app.button(button))
    for name, text in fields.items():
        form.locator(f"[name={name}]").fill(text)
    app.button(button).click()


def guest_with_a_game(new_app, club, **options):
    app = new_app(url=club.url, **options).open("/play", opponent="local", variant="russian")
    # A request that is on its way while the session changes is refused, and the page asks again.
    app.allow_errors("401")
    app.play("c3-d4")
    app.wait_for_turn()
    return app, app.page.url


def test_an_account_keeps_a_guests_game_across_devices(new_app, club):
    name = "<i>Anna</i>"
    laptop, game = guest_with_a_game(new_app, club)
    laptop.link("Sign in").click()
    laptop.page.get_by_role("tab", name="I am new here").click()
    laptop.button("Show the password").click()
    expect(laptop.page.get_by_label("Password", exact=True)).to_have_attribute("type", "text")
    laptop.check_accessibility()
    laptop.screenshot("account-guest")
    fill(laptop, "Create the account", name=name, password=PASSWORD)
    expect(laptop.link(name)).to_be_visible()

    phone = new_app(url=club.url, phone=True, locale="ru-RU").open("/account")
    phone.allow_errors("401", "403", "409")
    phone.page.get_by_role("tab", name="Регистрация").click()
    fill(phone, "Создать аккаунт", name=name, password=PASSWORD)
    phone.expect_text("Это имя уже занято.")
    phone.page.get_by_role("tab", name="Вход").click()
    fill(phone, "Войти", name=name, password="short diagonal")
    phone.expect_text("Неверное имя или пароль.")
    phone.screenshot("account-refused")
    fill(phone, "Войти", password=PASSWORD)
    expect(phone.button("Выйти")).to_be_visible()
    phone.check_accessibility()
    phone.screenshot("account-member")
    assert phone.overflow()[0] == 0
    phone.page.goto(game)
    phone.expect_moves("c3-d4")

    laptop.button("Change the password").click()
    fill(laptop, "Save", password=PASSWORD, new=NEW_PASSWORD)
    laptop.expect_text("The password is changed.")
    expect(phone.open("/").link("Войти")).to_be_visible()
    phone.expect_text("Нужно войти заново")

    other_tab = laptop.second_tab()
    expect(other_tab.link(name)).to_be_visible()
    laptop.button("Sign out").click()
    expect(other_tab.link("Sign in")).to_be_visible()


def test_all_that_is_mine_can_be_downloaded_and_deleted(new_app, club):
    app, game = guest_with_a_game(new_app, club)
    app.allow_errors("403", "404")
    app.open("/account").page.get_by_role("tab", name="I am new here").click()
    fill(app, "Create the account", name="Boris", password=PASSWORD)
    expect(app.link("Boris")).to_be_visible()

    with app.page.expect_download() as download:
        app.link("Download a backup").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        (games,) = [name for name in archive.namelist() if name.endswith(".pdn")]
        assert b"c3-d4" in archive.read(games)

    app.button("Delete all").click()
    fill(app, "Delete for good", password="a guess")
    app.expect_text("The password is wrong.")
    app.check_accessibility()
    fill(app, "Delete for good", password=PASSWORD)
    expect(app.link("Sign in")).to_be_visible()
    app.page.goto(game)
    app.expect_text("Game not found")


def test_a_rate_limit_says_how_long_to_wait(new_app, club):
    app = new_app(url=club.url).open("/account", lang="ru")
    app.allow_errors("429")
    refusal = {"code": "rate_limited", "message": "", "details": {"retry_after": 290}}
    app.page.route("**/session", lambda route: route.fulfill(status=429, json=refusal))
    fill(app, "Войти", name="Вера", password=PASSWORD)
    app.expect_text("Попробуйте снова через 5 минут.")
    expect(app.page.get_by_label("Имя")).to_have_value("Вера")


def sign_in_twice(app, new_app, name):
    """Sign `app` and another device in to a new account. The result changes its password there."""
    other, account = new_app(url=app.url).page.request, {"name": name, "password": PASSWORD}
    assert other.post(f"{app.url}/api/v1/account", data=account).ok
    assert app.page.request.post(f"{app.url}/api/v1/session", data=account).ok
    app.allow_errors("401")
    change = {"password": PASSWORD, "new_password": NEW_PASSWORD}
    return lambda: other.put(f"{app.url}/api/v1/account/password", data=change)


def test_a_signed_out_page_says_so_and_leads_back_with_its_move(new_app, club):
    app = new_app(url=club.url, phone=True)
    sign_out = sign_in_twice(app, new_app, "Galina")
    app.open("/play", opponent="local").wait_for_turn()
    sign_out()
    app.play("32-28")
    expect(app.page.get_by_role("heading", name="You are signed out")).to_be_visible()
    expect(app.link("Galina")).to_have_count(0)
    expect(app.page.get_by_label("Name", exact=True)).to_have_value("Galina")
    app.check_accessibility()
    app.screenshots("signed-out")

    app.page.reload()
    fill(app, "Sign in", name="Galina", password=NEW_PASSWORD)
    app.wait_for_turn()
    assert [move["text"] for move in app.game()["moves"]] == ["32-28"]
    assert [cookie["name"] for cookie in app.page.context.cookies()] == ["damka_account"]


@pytest.mark.parametrize("action", ["Delete all", "Download a backup"])
def test_a_signed_out_page_leaves_the_browser_s_guest_alone(new_app, club, action):
    app, game = guest_with_a_game(new_app, club)
    sign_out, downloads = sign_in_twice(app, new_app, action), []
    app.page.on("download", lambda download: downloads.append(download))
    app.open("/account").button("Sign out").wait_for()
    sign_out()
    app.page.locator("main .button", has_text=action).click()
    if action == "Delete all":
        fill(app, "Delete for good", password=PASSWORD)
    app.button("Go on as a guest").click()
    app.expect_text("You are playing as a guest.")
    expect(app.page.get_by_text("Everything is deleted.")).to_have_count(0)
    app.page.goto(game)
    app.expect_moves("c3-d4")
    assert downloads == []


def test_signing_in_after_opening_an_invitation_keeps_the_seat(new_app, club):
    account = {"name": "Dina", "password": PASSWORD}
    assert new_app(url=club.url).page.request.post(f"{club.url}/api/v1/account", data=account).ok
    host = new_app(url=club.url).open("/play", opponent="friend")
    friend = new_app(url=club.url).open(f"/game/{host.game()['id']}")
    host.play("32-28")
    friend.link("Sign in").click()
    fill(friend, "Sign in", **account)
    host.expect_text("Dina")
    friend.play("19-23")
    host.expect_moves("32-28", "19-23")
