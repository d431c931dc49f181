"""Two browsers play each other, and a third watches."""

from playwright.sync_api import expect


def join(new_app, host, **options):
    guest = new_app(url=host.url, **options)
    guest.page.goto(host.page.url)
    guest.pieces()
    return guest


def test_a_game_with_a_friend_from_the_invitation_to_the_rematch(new_app, club):
    host = new_app(url=club.url).open("/")
    host.page.get_by_role("tab", name="A friend").click()
    host.page.get_by_label("10+5").check()
    host.button("Invite a friend").click()
    host.button("Copy the link").click()
    assert host.page.evaluate("navigator.clipboard.readText()") == host.page.url
    host.check_accessibility()
    host.screenshots("invitation")

    # A messenger's preview fetches the page and runs no script.
    preview = new_app(url=club.url)
    assert preview.page.request.get(host.page.url).ok
    assert host.game()["status"] == "waiting"

    guest = join(new_app, host, phone=True)
    watcher = join(new_app, host)
    watcher.expect_text("Watching")
    host.play("32-28")
    guest.play("19-23")
    watcher.expect_moves("32-28", "19-23")
    expect(host.page.get_by_role("timer", name="White's clock")).to_contain_text("9:")
    for app in (host, guest, watcher):
        expect(app.button("Hint")).to_have_count(0)
        expect(app.link("Open in analysis")).to_have_count(0)
    expect(watcher.button("Resign")).to_have_count(0)

    guest.button("Take back").click()
    host.expect_text("asks to take a move back")
    host.screenshots("offer")
    host.button("Accept").click()
    guest.expect_moves("32-28")

    host.button("Offer a draw").click()
    guest.button("Decline").click()
    host.expect_text("The draw was declined.")
    guest.button("Offer a draw").click()
    host.button("Accept").click()
    watcher.expect_text("By agreement")
    expect(guest.link("Game review")).to_be_visible()

    first_game = host.page.url
    host.button("Rematch").click()
    guest.button("Accept").click()
    host.page.wait_for_url(lambda url: url != first_game)
    guest.page.wait_for_url(host.page.url)
    guest.play("31-27")
    host.expect_moves("31-27")
    expect(watcher.link("To the rematch")).to_be_visible()


def test_a_dropped_connection_comes_back_and_a_flag_falls(new_app, club):
    host = new_app(url=club.url).open("/play", opponent="friend", minutes=0.02)
    host.expect_text("Waiting for your friend")
    guest = new_app(url=club.url)
    # The real socket is kept where the test can cut it.
    guest.page.add_init_script("""
        window.firstSocket = new Promise(resolve => { window.opened = resolve; });
        window.WebSocket = class extends WebSocket {
            constructor(url) { super(url); this.addEventListener("open", () => opened(this)); }
        };
    """)
    guest.page.goto(host.page.url)
    guest.page.evaluate("firstSocket.then(socket => socket.close())")
    host.play("32-28")
    guest.play("19-23")
    guest.expect_text("You won!")
    host.expect_text("White ran out of time")


def test_a_new_visitor_becomes_one_guest(new_app, club):
    app, responses = new_app(url=club.url), []
    app.page.on("response", lambda response: responses.append(response))
    app.open("/play", opponent="local").play("32-28")
    app.wait_for_turn()
    (welcome,) = [each.url for each in responses if each.header_value("set-cookie")]
    assert welcome.endswith("/profile")


def test_a_local_server_says_how_to_let_a_friend_in(app):
    app.allow_errors("403")
    app.open("/play", opponent="friend").expect_text("damka serve --public --host 0.0.0.0")
    app.open("/").page.get_by_role("tab", name="A friend").click()
    app.expect_text("damka serve --public --host 0.0.0.0")
    app.screenshots("home-network")


def test_an_invitation_is_found_again_and_cancelled(new_app, club):
    host = new_app(url=club.url, phone=True).open("/play", opponent="friend")
    host.expect_text("Waiting for your friend")
    host.screenshots("invitation")
    link = host.page.url
    host.open("/").expect_text("Your invitation")
    host.screenshots("home-invitation", full_page=True)
    host.page.get_by_role("link", name="Your invitation").click()
    host.button("Cancel the invitation").click()
    host.page.get_by_role("dialog").get_by_role("button", name="Cancel the invitation").click()
    host.expect_text("The invitation is cancelled.")
    host.allow_errors("404")
    host.page.goto(link)
    host.expect_text("an invitation that was cancelled")


def test_no_button_does_what_it_does_not_say_or_nothing(new_app, club):
    host = new_app(url=club.url, phone=True).open("/play", opponent="friend")
    host.expect_text("Waiting for your friend")
    host.allow_errors("409")
    guest = join(new_app, host)
    host.play("32-28")
    guest.play("19-23")
    guest.button("Take back").click()
    host.expect_text("asks to take a move back")
    host.button("Take back").click()
    host.expect_text("Answer your opponent's offer first.")
    assert len(host.game()["moves"]) == 2

    guest.button("Resign").click()
    guest.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    host.button("Rematch").click()
    guest.button("Decline").click()
    host.expect_text("The rematch was declined.")
    expect(host.button("Rematch")).to_have_count(0)
    expect(host.link("New game")).to_be_visible()
    host.screenshots("rematch-declined")

    assert host.page.request.post(f"{club.url}/api/v1/account/deletion", data={}).ok
    host.page.close()
    guest.expect_text("Your opponent has deleted their account")
    expect(guest.button("Rematch")).to_have_count(0)
    guest.screenshots("opponent-left")
