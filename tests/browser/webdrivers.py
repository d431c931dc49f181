"""WebKit and Firefox as the system has them, through WebDriver: Playwright drives only its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.fixtures.server import missing

# geckodriver switches off updates, telemetry and the like. With no names, the rest gets nowhere.
QUIET_FIREFOX = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
}


def _program(*names):
    """With a path given, Selenium does not go looking for a download."""
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0])


def _environment(home):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(home), "LANG": "C.UTF-8", "LANGUAGE": "en", "no_proxy": "*"}


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    service = webdriver.FirefoxService(_program("geckodriver"), env=_environment(home))
    with webdriver.Firefox(options, service) as browser:
        yield browser


@contextmanager
def webkit(home):
    driver = _program("WebKitWebDriver")
    with _screen() as display:
        # Drawing by the processor directly is much quicker than through an imitated graphics card.
        plain = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        # As in Firefox: optimising Python's WebAssembly would take longer than the game.
        plain["JSC_useOMGJIT"] = "false"
        environment = _environment(home) | plain | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(driver, env=environment)
        with webdriver.WebKitGTK(service=service) as browser:
            yield browser


@contextmanager
def _screen():
    """WebKitGTK has no headless mode."""
    command = [
        _program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "900x900x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
