import json
import random
from dataclasses import astuple

import pytest

from damka.coach.chances import logistic
from damka.lab.curves import Sample, fit_scale
from damka.lab.verdicts import Agreement, Comparison


def test_the_fit_finds_the_curve_that_made_the_results():
    chance = random.Random(1)
    scores = [chance.randint(-300, 300) for _ in range(4000)]
    samples = [Sample(score, float(chance.random() < logistic(score, 80))) for score in scores]
    assert fit_scale(samples) == pytest.approx(80, abs=6)


def test_a_fitted_curve_repeats_and_leaves_the_other_board_alone(damka_cli, tmp_path):
    file = tmp_path / "curves.json"
    file.write_text('{"10": {"scale": 1}}')
    command = ("lab", "curve", "--variant", "russian", "--games", 5, "-o", file)
    first = damka_cli(*command)
    curves = json.loads(file.read_text())
    assert first.stdout.startswith(f"Scale {curves['8']['scale']},")
    assert curves["10"] == {"scale": 1}
    assert damka_cli(*command) == first


def test_agreement_counts_misses_and_false_alarms():
    pairs = ["blunder blunder", "mistake blunder", "good blunder", "blunder good", "best best"]
    found = Agreement.of(Comparison("", "", *pair.split()) for pair in pairs)
    assert astuple(found) == (5, 3, 1, 3, 1, 2, 1, 2, 1)
    thinned = Agreement.of([Comparison("", "", "good", "blunder", weight=8)])
    assert (thinned.sampled_blunders, thinned.blunders) == (1, 8)


def test_the_check_of_verdicts_repeats(damka_cli):
    command = ("lab", "verdicts", "--variant", "russian", "--moves", 12, "--nodes", 500, "--json")
    first = damka_cli(*command)
    assert json.loads(first.stdout)["moves"] == 12
    assert damka_cli(*command) == first


def test_causes_are_counted_the_same_through_a_cache(damka_cli, tmp_path):
    command = ("lab", "causes", "--games", 1, "--seed", 2, "--nodes", 500, "--json")
    plain = json.loads(damka_cli(*command).stdout)
    assert any(error["themes"] for error in plain["errors"])
    for _ in range(2):
        assert json.loads(damka_cli(*command, "--cache", tmp_path / "searches").stdout) == plain
