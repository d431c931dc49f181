import pytest
from playwright.sync_api import expect


def name_it(app, name):
    app.page.get_by_label("Name", exact=True).fill(name)
    app.button("Save").click()


def in_header(app):
    return app.page.locator("header").get_by_title("Profiles")


@pytest.mark.both_editions
def test_children_take_turns_at_one_computer(new_app, start_server):
    app = new_app(url=start_server().url).open("/profiles")
    app.allow_errors("409")
    app.button("New profile").click()
    name_it(app, "<b>Маша</b>")
    expect(in_header(app)).to_have_text("<b>Маша</b>")

    app.button("Rename: Player").click()
    name_it(app, "<B>маша</B>")
    app.expect_text("This name is already taken.")
    name_it(app, "Петя")
    expect(app.button("Choose: Петя")).to_be_visible()
    app.check_accessibility()
    app.screenshots("profiles")

    app.open("/learn/russian/move", exercise=1)
    app.play("c3-d4")
    expect(app.link("Exercise 1, solved")).to_be_visible()
    other_tab = app.second_tab()
    expect(in_header(other_tab)).to_have_text("<b>Маша</b>")
    in_header(app).click()
    app.button("Петя").click()
    expect(app.link("Exercise 1")).to_be_visible()
    expect(in_header(other_tab)).to_have_text("Петя")

    app.open("/profiles")
    app.button("Delete: Петя").click()
    app.button("Delete").click()
    expect(in_header(app)).to_have_text("<b>Маша</b>")
    expect(app.page.get_by_role("button", name="Delete")).to_have_count(0)


def test_a_public_server_has_no_profiles(new_app, start_server):
    app = new_app(url=start_server("--public").url).open("/profiles")
    app.expect_text("only when Damka runs on your own computer")
    expect(in_header(app)).to_have_count(0)


def test_a_tab_does_not_act_for_a_profile_that_it_does_not_show(new_app, start_server):
    app = new_app(url=start_server().url)
    app.allow_errors("409")
    elsewhere, api = app.api, f"{app.url}/api/v1"
    masha = elsewhere.post(f"{api}/profiles", data={"name": "Маша"}).json()
    app.open("/learn/russian/move", exercise=1).wait_for_turn()
    elsewhere.put(f"{api}/profile", data=masha)
    app.play("c3-d4")
    app.expect_text("Another tab has changed who is playing.")
    expect(in_header(app)).to_have_text("Маша")
    expect(app.link("Exercise 1")).to_be_visible()
