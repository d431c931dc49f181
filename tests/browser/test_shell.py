"""What every screen shares: language, theme, settings and the menu."""

from playwright.sync_api import expect


def test_the_language_comes_from_the_browser_the_address_or_the_switch(new_app):
    app = new_app(locale="ru-RU").open("/rules")
    expect(app.page).to_have_title("Правила · Damka")
    app.open("/rules", lang="en")
    expect(app.page).to_have_title("Rules · Damka")
    app.button("Русский").click()
    expect(app.page).to_have_title("Правила · Damka")
    app.page.reload()
    expect(app.page.locator("html")).to_have_attribute("lang", "ru")


def test_settings_apply_at_once_and_are_kept(new_app):
    app = new_app(dark=True).open("/play", opponent="local")
    root, numbers = app.page.locator("html"), app.page.locator(".names text")
    expect(root).to_have_attribute("data-theme", "dark")
    expect(numbers).to_have_count(50)
    app.button("Settings").click()
    app.page.get_by_label("Light").check()
    app.page.get_by_label("Square names").uncheck()
    app.page.get_by_label("Sound").uncheck()
    app.check_accessibility()
    expect(root).to_have_attribute("data-theme", "light")
    app.page.keyboard.press("Escape")
    expect(app.button("Settings")).to_be_focused()

    app.page.add_init_script("window.AudioContext = () => { throw Error('a muted page played'); }")
    app.page.reload()
    app.play("32-28")
    app.expect_moves("32-28")
    expect(root).to_have_attribute("data-theme", "light")
    expect(numbers).to_have_count(0)


def test_the_menu_on_a_phone_goes_to_a_screen_and_back(new_app):
    app = new_app(phone=True).open("/")
    app.button("Menu").tap()
    app.link("Rules").tap()
    expect(app.page).to_have_title("Rules · Damka")
    expect(app.button("Menu")).to_have_attribute("aria-expanded", "false")
    app.page.go_back()
    expect(app.page).to_have_title("Play draughts · Damka")
