"""What the analysis board's tests do again and again."""

from playwright.sync_api import expect


def open_quietly(app, path="/analysis", **query):
    """Open the board with the engine switched off, for a test that needs no advice."""
    app.page.context.add_init_script("localStorage.setItem('damka.analysis.engine', 'false')")
    app.open(path, **query)
    return app


def expect_tree(app, *moves):
    """Wait until the tree has just these moves. Those of a variation carry their numbers."""
    expect(app.page.locator(".analysis-move")).to_have_text(list(moves))


def expect_current(app, move):
    expect(app.page.locator(".analysis-move[aria-current]")).to_have_text([move] if move else [])


def press(app, *keys):
    for key in keys:
        app.page.keyboard.press(key)


def choose(app, menu, item):
    app.button(menu).click()
    app.page.locator(".menu-item", has_text=item).click()
    expect(app.page.locator(".menu-popup")).to_have_count(0)


def paste(app, text):
    app.button("Open").click()
    app.page.get_by_label("FEN, PDN or a list of moves").fill(text)
    app.button("Load").click()


def drop(app, content):
    """Drop a file with these bytes on the page."""
    app.wait_for_turn()
    files = app.page.evaluate_handle(
        """bytes => {
            const files = new DataTransfer();
            files.items.add(new File([new Uint8Array(bytes)], "games.pdn"));
            return files;
        }""",
        list(content),
    )
    app.page.dispatch_event("body", "dragover", {"dataTransfer": files})
    app.expect_text("Drop a PDN file")
    app.page.dispatch_event("body", "drop", {"dataTransfer": files})


def copied(app, action):
    """What a button of the Share dialog puts on the clipboard."""
    app.button("Share").click()
    app.page.evaluate("navigator.clipboard.writeText('')")
    app.button(action).click()
    app.expect_text("Copied")
    text = app.page.evaluate("navigator.clipboard.readText()")
    app.button("Close").click()
    return text
