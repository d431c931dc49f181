import json

import pytest


def test_perft(damka_cli):
    done = damka_cli("perft", "--variant", "russian", "--json", 5)
    assert json.loads(done.stdout).keys() == {"nodes", "seconds"}
    assert json.loads(done.stdout)["nodes"] == 7482
    assert damka_cli("perft", 0).stdout.startswith("1 leaves")


def test_analyse(damka_cli):
    done = damka_cli("analyse", "--depth", 5, "--lines", 2, "--threads", 2, "--json")
    found = json.loads(done.stdout)
    assert found.keys() == {"depth", "nodes", "seconds", "lines"}
    assert found["depth"] == 5
    assert [list(line) for line in found["lines"]] == [["score", "moves"]] * 2
    assert "win in 1  13x2x11" in damka_cli("analyse", "--fen", "W:W13:B7,8").stdout
    assert "Black has no move" in damka_cli("analyse", "--fen", "B:W41,47:B36").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["perft", "--fen", "W:W51:B1", 2], "51"),
        (["perft", "--variant", "polish", 2], "polish"),
        (["perft", 99], "depth"),
        (["perft", "--", -1], "depth"),
        (["analyse", "--time", "nan"], "time"),
        (["analyse", "--lines", 0], "lines"),
        (["analyse", "--threads", 1000], "threads"),
        (["tablebase", "--pieces", 6], "pieces"),
        (["tablebase", "--threads", 3], "threads"),
        (["nonsense"], "nonsense"),
    ],
)
def test_bad_input_is_one_message_and_status_2(damka_cli, arguments, cause):
    done = damka_cli(*arguments)
    assert (done.status, done.stdout) == (2, "")
    assert cause in done.stderr


def test_tablebase(damka_cli, tmp_path, monkeypatch):
    damka_cli("perft", "--variant", "russian", 1)
    monkeypatch.setenv("DAMKA_CACHE", str(tmp_path))
    assert "(16 were built" in damka_cli("tablebase", "--variant", "russian", "--pieces", 3).stdout
    assert "(0 were built" in damka_cli("tablebase", "--variant", "russian", "--pieces", 3).stdout


def test_help_lists_every_command(damka_cli):
    listing = damka_cli("--help").stdout
    for name in ("serve", "perft", "analyse", "pdn", "review", "diagram", "hub", "match", "lab"):
        assert f" {name} " in listing
