"""Real servers, and the system's Chromium, for tests that use the page as a person does."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from damka.web.pages import BUNDLE
from tests.browser.driver import DESKTOP, PHONE, TIMEOUT_MS, UI, App
from tests.fixtures.process import Server
from tests.fixtures.static_host import StaticHost

# The headless shell draws no window round each page, which saves a second or two a test.
BROWSERS = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "msedge",
]
QUIET = ["--disable-gpu", "--disable-quic"]
# Optimising Python's WebAssembly would take a third of a short test's processor time.
QUICK_START = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


def _missing(what):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"browser tests need {what}")


def _is_stale():
    page = BUNDLE / "index.html"
    sources = [*UI.glob("*.*"), *(UI / "src").rglob("*"), *(UI / "public").iterdir()]
    return not page.exists() or any(path.stat().st_mtime > page.stat().st_mtime for path in sources)


@pytest.fixture(scope="session")
def bundle():
    """The built page, built again if its sources have changed."""
    if not (UI / "node_modules").exists():
        _missing("the page's packages: run `npm ci` in ui/")
    if _is_stale():
        npm = shutil.which("npm") or _missing("npm, to build the page")
        subprocess.run(
            [npm, "run", "--silent", "build", "--", "--logLevel=warn"], cwd=UI, check=True
        )


@pytest.fixture(scope="session")
def chromium(bundle):
    """DAMKA_CHROMIUM names the browser, where it is not on PATH."""
    expect.set_options(timeout=TIMEOUT_MS)
    with sync_playwright() as playwright:
        names = [os.environ.get("DAMKA_CHROMIUM", ""), *BROWSERS]
        path = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
        if not Path(path).exists():
            _missing("Chromium, on PATH or in DAMKA_CHROMIUM")
        browser = playwright.chromium.launch(executable_path=path, args=[*QUIET, QUICK_START])
        yield browser
        browser.close()


def pytest_generate_tests(metafunc):
    """Each page load of the browser edition starts Python, which takes seconds. So it gets the
    marked tests of each screen, and with DAMKA_EDITIONS=all every test that can run there."""
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    can_run = "server_only" not in marks and "club" not in metafunc.fixturenames
    is_wanted = "both_editions" in marks or (can_run and os.environ.get("DAMKA_EDITIONS") == "all")
    if is_wanted and "edition" in metafunc.fixturenames:
        metafunc.parametrize("edition", ["server", "site"])


def _is_for_both(request):
    return "edition" in getattr(getattr(request.node, "callspec", None), "params", ())


@pytest.fixture
def edition():
    return "server"


@pytest.fixture(scope="session")
def site_folder(bundle, tmp_path_factory):
    """The browser edition, built once for all workers. DAMKA_SITE names one that is built."""
    if built := os.environ.get("DAMKA_SITE"):
        return Path(built)
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "damka.browser.build", UI, folder], check=True)
    return folder


@pytest.fixture
def host(site_folder, request):
    """The browser edition on a file server: a plain one, unless the test is a server's too."""
    with StaticHost(site_folder, has_404_page=_is_for_both(request)) as serving:
        yield serving


@pytest.fixture(scope="session")
def shared_server(bundle, tmp_path_factory):
    """One server for the whole run, so its database is not empty."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="session")
def club(bundle, tmp_path_factory):
    """One server in public mode, for the whole run."""
    with Server(tmp_path_factory.mktemp("club"), "--public") as server:
        yield server


@pytest.fixture
def start_server(bundle, _sqlite_template, tmp_path_factory, edition, request):
    """Start a server of the test's own, with an empty database: `start_server("--public")`."""
    host = request.getfixturevalue("host") if edition == "site" else None

    def start(*flags, env=None):
        if host and (flags or env):
            pytest.skip("it needs a server")
        if host:
            return host
        folder = tmp_path_factory.mktemp("server")
        shutil.copy(_sqlite_template, folder / "damka.db")
        return servers.enter_context(Server(folder, *flags, env=env))

    with ExitStack() as servers:
        yield start


# It asks for start_server so that pages close before their servers do.
@pytest.fixture
def new_app(chromium, start_server, edition, request):
    """Open another browser, with cookies of its own. Errors in its console fail the test."""
    apps = []

    def open_browser(*, url=None, phone=False, dark=False, motion=False, locale="en-US"):
        context = chromium.new_context(
            viewport=PHONE if phone else DESKTOP,
            has_touch=phone,
            is_mobile=phone,
            locale=locale,
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
            permissions=["clipboard-read", "clipboard-write"],
        )
        context.set_default_timeout(TIMEOUT_MS)
        usual = "host" if edition == "site" else "shared_server"
        apps.append(App(context.new_page(), url or request.getfixturevalue(usual).url))
        return apps[-1]

    yield open_browser
    errors = [error for app in apps for error in app.errors()]
    for app in apps:
        app.page.context.close()
    assert not errors, "the page reported errors"


@pytest.fixture
def app(new_app):
    return new_app()
