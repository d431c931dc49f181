"""The browser edition's speed and memory: `python -m tests.browser.benchmark FOLDER [--slow]`.

FOLDER is what `script/site` wrote. With `--slow` the browser runs for a quarter of the time, as on
a cheap phone. Chromium's own throttling would not do: it leaves workers alone.
"""

import gzip
import shutil
import sys
import threading
import time
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from playwright.sync_api import expect, sync_playwright

from damka import Board, Engine
from damka.lab.bench.positions import boards
from tests.browser.conftest import BROWSERS, QUIET
from tests.browser.driver import PHONE, App
from tests.fixtures.static_host import StaticHost

VARIANT = "international"
TURNS = 25
SEARCH_SECONDS = 2
# Times are taken in the page, so that they leave out the driver's own.
NOTE_TIMES = """
    window.times = {moves: []};
    addEventListener("pointerup", () => (times.tapped = performance.now()), true);
    new MutationObserver(() => {
        if (document.querySelector(".home-board svg")) times.board ??= performance.now();
        times.moves[document.querySelectorAll(".move-list .move").length] ??= performance.now();
    }).observe(document, {childList: true, subtree: true});
"""
ANALYSE = """(question) => new Promise((resolve) => {
    const channel = (window.lines = (window.lines ?? 2e6) + 1), started = performance.now();
    damkaWorker.addEventListener("message", ({data}) => {
        const answer = data.channel === channel && data.content && JSON.parse(data.content);
        if (answer?.state === "done") resolve([answer, (performance.now() - started) / 1000]);
    });
    const asked = {method: "LISTEN", address: "/api/v1/analysis/live"};
    damkaWorker.postMessage({kind: "open", channel, asked, body: new Uint8Array()});
    damkaWorker.postMessage({kind: "tell", channel, text: JSON.stringify(question)});
})"""


def browser_processes(kind=""):
    found = []
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "chrom" in process.name() and kind in " ".join(process.cmdline()):
                found.append(process)
    return found


@contextmanager
def quarter_speed():
    done = threading.Event()

    def hold_back():
        while not done.is_set():
            processes = browser_processes()
            for _ in range(50):
                for act, seconds in (
                    (psutil.Process.suspend, 0.015),
                    (psutil.Process.resume, 0.005),
                ):
                    for process in processes:
                        with suppress(psutil.Error):
                            act(process)
                    time.sleep(seconds)

    (thread := threading.Thread(target=hold_back)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def visit(app, path, **query):
    """A real load, which starts Python."""
    app.page.goto("about:blank")
    return app.open(path, **query)


def play_turn(app, move, number):
    """The seconds from the page's start, and from the last tap, until the reply is shown."""
    app.play(str(move))
    app.page.wait_for_function(f"() => times.moves[{number + 1}]")
    times = app.page.evaluate("times")
    return times["moves"][number + 1] / 1000, (times["moves"][number + 1] - times["tapped"]) / 1000


def first_move(app, **options):
    visit(app, "/play", variant=VARIANT, level="novice", **options)
    return play_turn(app, "32-28", 1)[0]


def repeat_visits(app):
    drawn, answered = [], []
    for _ in range(3):
        visit(app, "/").page.wait_for_function("() => times.board")
        drawn.append(app.page.evaluate("times.board") / 1000)
        answered.append(first_move(app))
    return median(drawn), median(answered)


def weak_game(app):
    """The waits for its replies, and its moves, which have a beginner's share of blunders."""
    engine, board, waits = Engine(seed=1), Board(VARIANT), []
    visit(app, "/play", variant=VARIANT, level="amateur")
    while len(waits) < TURNS and not board.outcome():
        move = board.push(engine.play(board, "amateur"))
        waits.append(play_turn(app, move, len(board.moves))[1])
        board.push(app.page.locator(".move-list .move").last.text_content())
    return waits, [str(move) for move in board.moves]


def verdict_waits(app, moves):
    """With nothing prepared on the player's time."""
    for count in Random(1).sample(range(len(moves)), min(40, len(moves))):
        asked = {"variant": VARIANT, "moves": moves[:count], "move": moves[count]}
        started = time.perf_counter()
        assert app.api.post("/api/v1/coach/verdicts", asked).ok
        yield time.perf_counter() - started


def speeds(app):
    """Nodes a second, and the mean depth: in the browser, and natively."""
    ours, native = [], []
    for board in boards(VARIANT)[:4]:
        question = {"variant": VARIANT, "fen": board.fen(), "lines": 1, "seconds": SEARCH_SECONDS}
        answer, seconds = app.page.evaluate(ANALYSE, question)
        ours.append((answer["nodes"] / seconds, answer["depth"]))
        found = Engine(hash_mb=16).analyse(board, time=SEARCH_SECONDS)
        native.append((found.nodes / found.seconds, found.depth))
    return [[sum(column) / 4 for column in zip(*rows, strict=True)] for rows in (ours, native)]


def megabytes(files):
    return sum(len(gzip.compress(Path(file).read_bytes())) for file in set(files)) / 1e6


def measure(app, host):
    first_move(app, coach=1)
    yield "Download before the first move of a coached game", f"{megabytes(host.served):.1f} MB"
    app.expect_text("works without a connection")
    yield "Download in all", f"{megabytes(host.served):.1f} MB"
    yield "Repeat visit: board, first reply", "{:.2f} s, {:.2f} s".format(*repeat_visits(app))
    waits, moves = weak_game(app)
    yield "Amateur's reply: median, longest", f"{median(waits):.2f} s, {max(waits):.2f} s"
    waits = list(verdict_waits(app, moves))
    slow = quantiles(waits, n=20)[-1]
    yield "A verdict: median, 95th percentile", f"{median(waits):.2f} s, {slow:.2f} s"
    (ours, depth), (native, native_depth) = speeds(app)
    yield "Million nodes a second; share of native", f"{ours / 1e6:.2f}; {ours / native:.2f}"
    yield "Mean depth; natively", f"{depth:.1f}; {native_depth:.1f}"
    app.page.close()
    app = App(app.page.context.new_page(), app.url)
    first_move(app, coach=1)
    app.page.wait_for_timeout(10_000)
    memory = max(each.memory_full_info().pss for each in browser_processes("--type=renderer"))
    yield "The tab's process in a coached game (PSS)", f"{memory / 1e6:.0f} MB"


def main(folder, *flags):
    with StaticHost(Path(folder)) as host, sync_playwright() as playwright:
        path = next(filter(None, map(shutil.which, BROWSERS)))
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        context = browser.new_context(viewport=PHONE, locale="en-US", reduced_motion="reduce")
        context.set_default_timeout(120_000)
        expect.set_options(timeout=120_000)
        context.add_init_script(NOTE_TIMES)
        with quarter_speed() if "--slow" in flags else nullcontext():
            for name, figure in measure(App(context.new_page(), host.url), host):
                print(f"{name}: {figure}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
