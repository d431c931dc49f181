"""That the benchmark runs and counts rightly. Speed itself is never asserted."""

import json
import shlex
import sys

import pytest

from damka.lab.bench import Figure, report
from damka.lab.bench.parts.search import signature
from damka.lab.bench.positions import boards
from damka.rules import RULE_SETS

PYTHON = shlex.quote(sys.executable)


@pytest.fixture
def bench(damka_cli):
    def run(*arguments):
        finished = damka_cli("bench", "--quick", "--json", *arguments)
        assert finished.status == 0, finished.stderr
        return json.loads(finished.stdout)["figures"]

    return run


@pytest.mark.parametrize("part", sorted(set(report.PARTS) - {"imports"}))
def test_every_part_measures_something(bench, part):
    figures = bench(part)
    assert figures
    assert all(figure["value"] > 0 and figure["part"] == part for figure in figures)


def test_importing_damka_loads_no_numba(bench):
    seconds, modules = bench("imports")
    assert (seconds["unit"], modules["value"]) == ("ms", 0)


@pytest.mark.parametrize(
    ("part", "option", "command"),
    [
        ("search", "--hub", f"{PYTHON} -m damka hub"),
        ("perft", "--perft", f"{PYTHON} -m damka perft {{depth}}"),
        ("api", "--python", f"{PYTHON} damka.rules:Board international"),
    ],
    ids=["hub", "perft", "python"],
)
def test_a_peer_is_measured_in_the_same_run(bench, part, option, command):
    figures = bench(part, option, f"Twin={command}")
    ours, theirs = (
        {figure["name"] for figure in figures if figure["subject"] == subject and figure["value"]}
        for subject in ("Damka", "Twin")
    )
    assert theirs
    assert theirs <= ours


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["speed"], "unknown part 'speed'"),
        (["--hub", "scan"], "is not NAME=COMMAND"),
        (["perft", "--perft", f"Liar={PYTHON} -c print(42)"], "did not print perft 7"),
        (["api", "--python", f"Nobody={PYTHON} no_such_module"], "No module named"),
        (["search", "--hub", f"Mute={PYTHON} -c pass"], "Mute failed: it ended"),
    ],
)
def test_bad_arguments_name_their_cause(damka_cli, arguments, cause):
    finished = damka_cli("bench", "--quick", *arguments)
    assert finished.status == 2
    assert cause in finished.stderr


def test_a_peer_stands_under_our_figure_with_the_ratio():
    figures = [Figure("Speed", 4.0, "a/s", "Other"), Figure("Speed", 10.0, "a/s")]
    assert [line.split() for line in report.lines(figures)] == [
        ["Speed", "10.0", "a/s"],
        ["Other", "4.00", "a/s", "(Damka:", "2.50x)"],
    ]


def test_the_signature_repeats():
    positions = boards("russian")
    assert signature(positions, 6) == signature(positions, 6) < signature(positions, 7)


@pytest.mark.parametrize("variant", RULE_SETS)
def test_every_position_leaves_a_choice(variant):
    assert all(len(board.legal_moves) > 3 for board in boards(variant))
