"""`damka hub` in its own process: by hand, and under the client of pydraughts."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Thread
from time import monotonic

import draughts
import pytest
from draughts.engine import HubEngine, Limit

from damka.protocols.hub import text
from damka.protocols.program import Program
from damka.rules import Board

COMMAND = [sys.executable, "-m", "damka", "hub"]
START = f"pos pos={text.write_position(Board())}"
FIRST_MOVES = {str(move) for move in Board().legal_moves}


class Gui(Program):
    def until(self, wanted, *lines):
        """Send the lines, and return all that comes back, up to the wanted command."""
        self.send(*lines)
        answers = []
        while not answers or answers[-1][0] != wanted:
            answers.append(text.parse(self.receive(monotonic() + 120)))
        return answers

    def search(self, *lines):
        """The last info, and the done."""
        *infos, done = (arguments for _, arguments in self.until("done", *lines))
        return infos[-1] if infos else None, done


@pytest.fixture(scope="module")
def engine():
    engine = Gui(COMMAND, None)
    yield engine
    engine.close()


@pytest.fixture
def gui(engine):
    settings = ["set-param name=variant value=normal", "set-param name=level value=master"]
    engine.until("ready", "stop", *settings, "new-game", "init")
    return engine


def test_it_introduces_itself(gui):
    (command, identity), *parameters, _ = gui.until("wait", "hub")
    assert (command, identity["name"]) == ("id", "Damka")
    assert parameters[0][1] == {
        "name": "variant",
        "value": "normal",
        "type": "enum",
        "values": "normal russian russian-majority brazilian",
    }


def test_depth_nodes_and_the_line(gui):
    info, done = gui.search(START, "level depth=6", "go think")
    assert info["depth"] == "6"
    assert info["pv"].split()[:2] == [done["move"], done["ponder"]]
    assert abs(float(info["score"])) < 1
    info, _ = gui.search("new-game", START, "level nodes=20000", "go think")
    assert 1000 < int(info["nodes"]) < 30000


def test_level_lines_add_up_and_hold_until_there_are_new_ones(gui):
    assert gui.search(START, "level depth=3", "level move-time=500", "go think")[0]["depth"] == "3"
    assert gui.search(START, "go think")[0]["depth"] == "3"
    assert int(gui.search(START, "level nodes=50000", "go think")[0]["depth"]) > 3


@pytest.mark.parametrize(
    "level", ["move-time=0.01", "time=0.3", "moves=20 time=0.3", "time=0 inc=0.05", "time=-1"]
)
def test_it_moves_under_every_kind_of_clock(gui, level):
    assert gui.search(START, f"level {level}", "go think")[1]["move"] in FIRST_MOVES


def test_an_endless_search_answers_ping_and_ends_at_stop(gui):
    gui.until("info", START, "level infinite", "go analyze")
    assert "done" not in dict(gui.until("pong", "ping"))
    assert gui.search("stop")[1]["move"] in FIRST_MOVES


@pytest.mark.parametrize("ending", ["ponder-hit", "stop"])
def test_the_clock_does_not_run_while_it_ponders(gui, ending):
    gui.send(START, "level move-time=0.001", "go ponder")
    answers = []
    while not answers or float(answers[-1][1]["time"]) < 0.05:
        answers += gui.until("info")
    assert "done" not in dict(answers + gui.until("pong", "ping"))
    assert gui.search(ending)[1]["move"] in FIRST_MOVES


def test_a_forced_move_is_searched_only_in_analysis(gui):
    forced = f'{START} moves="32-28 19-23"'
    assert gui.search(forced, "level depth=4", "go think") == (None, {"move": "28x19x23"})
    assert gui.search("go analyze")[0]["depth"] == "4"


def test_it_follows_a_game_forward_and_back(gui):
    for moves in ("32-28 19-23 28x19x23", "32-28", "33-28 18-23", ""):
        board = Board()
        for move in moves.split():
            board.push(text.read_move(board, move))
        _, done = gui.search(f'{START} moves="{moves}"', "level depth=2", "go think")
        assert text.read_move(board, done["move"]) in board.legal_moves


def test_it_plays_on_past_a_draw_that_the_other_program_does_not_call(gui):
    position = text.write_position(Board("international", "W:WK50,35:BK1,16"))
    moves = "50-44 1-7 44-50 7-1 " * 3
    assert (
        "move" in gui.search(f'pos pos={position} moves="{moves}"', "level depth=3", "go think")[1]
    )


def test_a_level_and_a_rule_set_are_parameters(gui):
    gui.send("set-param name=variant value=russian", "set-param name=level value=novice")
    board = Board("russian")
    info, done = gui.search(f"pos pos={text.write_position(board)}", "level time=60", "go think")
    assert info is None
    assert text.read_move(board, done["move"]) in board.legal_moves


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pos pos=Wbw", "has 51 letters, not 3"),
        ("pos", "has 51 letters, not 0"),
        ("pos pos=W" + "x" * 50, "'x' is not one of"),
        ("pos pos=e" + "e" * 50, "side to move"),
        ("pos pos=Ww" + "e" * 48 + "B", "cannot stand on 1"),
        (f"{START} moves=32-23", "'32-23' is illegal"),
        (f"{START} moves=e2e4", "not a Hub move"),
        ("level depth=deep", "depth must be a number"),
        ("level move-time=nan", "move-time must be a number"),
        ("level nodes=-5", "nodes must be a whole number"),
        ("set-param name=threads value=0", "threads must be from 1 to"),
        ("set-param name=variant value=frisian", "variant must be one of"),
    ],
)
def test_a_bad_line_gets_an_error(gui, line, cause):
    (command, error), _ = gui.until("pong", line, "ping")
    assert command == "error"
    assert cause in error["message"]


@pytest.mark.parametrize("position", ["W", "W" + "b" + "e" * 49])
def test_a_search_that_cannot_be_made_still_ends(gui, position):
    assert gui.until("done", f"pos pos={position}", "go think")[-2][0] == "error"
    assert gui.search(START, "level depth=1", "go think")[1]["move"] in FIRST_MOVES


def test_what_it_does_not_know_is_ignored(gui):
    lines = ["", "dance", "set-param name=book value=false", "level mood=calm", "ponder-hit"]
    assert gui.until("pong", *lines, "ping") == [("pong", {})]


@pytest.mark.parametrize("ending", ["quit\nping\n", ""])
def test_it_quits_in_mid_search_when_told_or_when_its_input_ends(damka_cli, ending):
    finished = damka_cli("hub", stdin=f"{START}\nlevel infinite\ngo analyze\n{ending}")
    assert finished.status == 0
    assert finished.stdout.splitlines()[-1].startswith("done move=")


@pytest.mark.parametrize(
    ("theirs", "ours", "opening", "capture"),
    [
        ("standard", "normal", ["32-28", "19-23"], "28x19x23"),
        ("russian", "russian", ["10-14", "23-19"], "14x23x19"),
    ],
)
def test_pydraughts_plays_with_it(theirs, ours, opening, capture):
    # Its client resolves links, which would lead out of the virtual environment's Python.
    client = HubEngine(["/usr/bin/env", *COMMAND] if sys.platform != "win32" else COMMAND)
    try:
        assert ours in client.variants
        client.configure({"variant": ours, "numbering": "pydraughts", "tables": False})
        client.init()
        client.ping()
        board = draughts.Board(theirs)
        for move in opening:
            board.push(draughts.Move(board, hub_move=move))
        limits = [Limit(depth=4), Limit(nodes=999), Limit(movetime=0.01), Limit(0.2, inc=0.01)]
        for limit in limits * 2:
            board.push(client.play(board, limit, ponder=False).move)
        assert board.move_stack[2].hub_move == capture
        Thread(target=client.ponderhit, daemon=True).start()
        pondered = client.play(draughts.Board(theirs), Limit(movetime=0.01), ponder=True)
        assert pondered.info["pv"].strip('"').split()[0] == pondered.move.hub_move
        client.quit()
        assert client.p.wait(60) == 0
    finally:
        client.p.kill()
        client.p.communicate()


@pytest.fixture(scope="module")
def old_pydraughts(tmp_path_factory):
    """A folder with the version that lidraughts-bot pins, which cannot be beside the new one."""
    folder = tmp_path_factory.mktemp("pydraughts")
    install = ["install", "--quiet", "--no-deps", "--target", folder, "pydraughts==0.5.7"]
    if subprocess.call([sys.executable, "-m", "pip", *install]):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("pip cannot get pydraughts 0.5.7")
    return folder


@pytest.mark.parametrize(("version", "numbering"), [("0.5.7", "standard"), ("new", "pydraughts")])
@pytest.mark.parametrize(
    ("theirs", "ours"), [("standard", "normal"), ("russian", "russian"), ("brazilian", "brazilian")]
)
def test_each_pydraughts_plays_with_the_numbering_that_the_manual_gives(
    request, version, numbering, theirs, ours
):
    path = {} if version == "new" else {"PYTHONPATH": request.getfixturevalue("old_pydraughts")}
    bot = [sys.executable, Path(__file__).with_name("pydraughts_bot.py"), theirs, ours, numbering]
    printed = subprocess.check_output(bot, env=os.environ | path, text=True, timeout=300)
    used, *moves = printed.split()
    assert used == (draughts.__version__ if version == "new" else version)
    board = Board(text.VARIANTS[ours])
    for move in moves:
        board.push(text.read_move(board, move, numbering == "pydraughts" and ours != "normal"))
    assert len(moves) == 30
    assert any(move.captured for move in board.moves)
