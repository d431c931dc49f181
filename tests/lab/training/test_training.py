import json

import numpy as np
import pytest

from damka import Board, Engine
from damka.engine.native.loader import load, new_state
from damka.engine.scores import PROVEN
from damka.engine.weights import Weights, shipped_file
from damka.lab.training import fit as fitting
from damka.lab.training.descent import Descent
from damka.lab.training.factors import Factors
from damka.lab.training.selfplay import FULL_POINT, QUIET, SEARCHED, Batch, games, label, play
from damka.rules import rule_set


def test_labels_run_back_from_the_result_for_each_side():
    lost = SEARCHED | -9999 << 8
    game = np.array([[1, 2, 0, QUIET | SEARCHED | ply % 2] for ply in range(4)] + [[0, 2, 0, lost]])
    labels = (label(game, 100)[:, 3] >> 8) / FULL_POINT
    assert labels == pytest.approx([0.3418, 0.7109, 0.2188, 0.875], abs=1e-4)


def test_a_random_ending_is_played_on_when_its_win_is_proven():
    played = list(games(Batch("russian", Weights.read(shipped_file(8)), 50, 50, 1, endings=1)))
    assert max(int(game[0, 0] | game[0, 1]).bit_count() for game in played) <= 8
    assert max(np.sum(abs(game[:, 3] >> 8) > PROVEN) for game in played) > 6


@pytest.mark.parametrize("variant", ["russian", "international"])
def test_the_kernel_evaluates_what_was_fitted(monkeypatch, variant):
    """The fit splits each row into parameters, and the file and the kernel add them up."""
    rules = rule_set(variant)
    rows = play(Batch(variant, Weights.read(shipped_file(rules.size)), 300, 50, seed=1))
    descent = Descent(Factors.of(rules.size), np.random.default_rng(1))
    monkeypatch.setattr(fitting, "Descent", lambda *_: descent)
    weights = fitting.fit(rules, rows, seed=1)
    _, logits = descent.sweep(*fitting._examples(rules, rows[:2000]), 0)

    state, array, scores = new_state(), weights.assemble(), []
    state.point("weights", array.ctypes.data)
    for state.own, state.other, state.kings, word in rows[:2000].tolist():
        state.side = word & 1
        scores.append(load("playing", variant).static_score(state))
    errors = np.abs(scores - logits * weights.about["points_per_logit"])
    assert np.percentile(errors, 99) < 5
    assert np.std(scores) > 30


def test_training_is_seeded_goes_on_and_beats_bare_material(damka_cli, tmp_path):
    def train(name):
        options = ["--games", 1200, "--nodes", 30, "--test-games", 20, "--generations", 1, "--json"]
        done = damka_cli("lab", "train", tmp_path / name, "--variant", "russian", *options)
        return json.loads(done.stdout)

    report = train("first")
    assert report["won"]
    generation = tmp_path / "first" / "generation-01"
    kept = (generation / "games-0000.npy").stat().st_mtime_ns
    for name in ("games-0001.npy", "weights.npz", "match.jsonl", "report.json"):
        (generation / name).unlink()
    assert train("first") == report
    assert (generation / "games-0000.npy").stat().st_mtime_ns == kept

    engine = Engine(weights=tmp_path / "first" / "best.npz")
    assert engine.analyse(Board("brazilian"), depth=3).best
    with pytest.raises(ValueError, match="8x8"):
        engine.analyse(Board(), depth=3)
    assert "8x8" in damka_cli("lab", "train", tmp_path / "first").stderr


@pytest.mark.parametrize("size", [8, 10])
def test_the_shipped_weights_say_how_they_were_made(size):
    generations = Weights.read(shipped_file(size)).about["generations"]
    assert len(generations) >= 4
    assert generations[-1]["won"]
    assert shipped_file(size).stat().st_size < 10_000_000
