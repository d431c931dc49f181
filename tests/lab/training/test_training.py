import json

import numpy as np
import pytest

from damka import Board, Engine
from damka.engine.native.loader import load
from damka.engine.native.state import new_state
from damka.engine.scores import PROVEN
from damka.engine.weights import Weights, shipped_file
from damka.lab.training import fit as fitting
from damka.lab.training import generations
from damka.lab.training.descent import Descent
from damka.lab.training.factors import Factors, Parameters, summed
from damka.lab.training.selfplay import (
    FULL_POINT,
    LAMBDA,
    MOST_IN_ENDING,
    QUIET,
    SEARCHED,
    Batch,
    games,
    label,
    play,
)
from damka.rules import rule_set

MOST_BYTES = 3_000_000
"""What a phone may be asked to download for one board."""


def test_labels_run_back_from_the_result_for_each_side():
    """Every search says "level", which is a chance of 1/2, and yet the side to move at the end has
    lost. Each half-move back keeps a share lambda of that surprise, with the sign changed."""
    lost = SEARCHED | -9999 << 8
    game = np.array([[1, 2, 0, QUIET | SEARCHED | ply % 2] for ply in range(4)] + [[0, 2, 0, lost]])
    labels = (label(game, 100)[:, 3] >> 8) / FULL_POINT
    expected = [0.5 - 0.5 * (-LAMBDA) ** before_the_end for before_the_end in (4, 3, 2, 1)]
    assert labels == pytest.approx(expected, abs=1 / FULL_POINT)


def test_a_random_ending_is_played_on_when_its_win_is_proven():
    played = list(games(Batch("russian", Weights.read(shipped_file(8)), 50, 50, 1, endings=1)))
    assert max(int(game[0, 0] | game[0, 1]).bit_count() for game in played) <= 2 * MOST_IN_ENDING
    # A game that stopped at its proof would have one proven position, or two with its result.
    assert max(np.sum(abs(game[:, 3] >> 8) > PROVEN) for game in played) > 2


@pytest.mark.parametrize("variant", ["russian", "international"])
def test_the_kernel_evaluates_what_was_fitted(monkeypatch, variant):
    """The fit splits each row into parameters, and the file and the kernel add them up."""
    rules = rule_set(variant)
    rows = play(Batch(variant, Weights.read(shipped_file(rules.size)), 300, 50, seed=1))
    factors = Factors.of(rules.size)
    descent = Descent(factors, Parameters.new(factors, np.random.default_rng(1)))
    monkeypatch.setattr(fitting, "Descent", lambda *_: descent)
    weights = fitting.fit(rules, rows, seed=1)
    _, logits = descent.sweep(*fitting._examples(rules, rows[:2000]), 0)

    state, array, scores = new_state(), weights.assemble(), []
    state.point("weights", array.ctypes.data)
    for state.own, state.other, state.kings, word in rows[:2000].tolist():
        state.side = word & 1
        scores.append(load("playing", variant).static_score(state))
    errors = np.abs(scores - logits * weights.about["points_per_logit"])
    # Rounding to 16 bits costs about a point. A row that was left out or misplaced would cost a
    # good part of the scores' own spread.
    assert np.percentile(errors, 99) < np.std(scores) / 20


@pytest.mark.parametrize("size", [8, 10])
def test_a_fit_that_goes_on_starts_at_the_weights_that_it_was_given(size):
    weights, factors = Weights.read(shipped_file(size)), Factors.of(size)
    again = summed(size, Parameters.of(weights, factors), factors, weights.about)
    for name in ("terms", "bands", "windows", "scale"):
        assert np.array_equal(getattr(again, name), getattr(weights, name)), name
    # The heads are interpolated between two rounded ends.
    assert np.abs(again.heads - weights.heads).max() <= 1


def test_training_goes_on_from_the_shipped_weights_and_keeps_their_history(
    damka_cli, tmp_path, monkeypatch
):
    # So few games prove nothing, so the match is declared won.
    monkeypatch.setattr(generations, "_has_won", lambda _: True)
    options = ["--variant", "russian", "--games", 100, "--nodes", 30, "--test-games", 2]
    done = damka_cli("lab", "train", tmp_path, *options, "--generations", 1, "--from-shipped")
    old, new = Weights.read(shipped_file(8)), Weights.read(tmp_path / "best.npz")
    *history, last = new.about["generations"]
    assert history == old.about["generations"]
    assert (last["generation"], last["games"]) == (len(history) + 1, 100)
    assert done.stdout.startswith(f"generation {len(history) + 1}:")
    # A hundred games alone would leave nearly every window at zero.
    assert np.corrcoef(new.windows.ravel(), old.windows.ravel())[0, 1] > 0.9
    assert not np.array_equal(new.windows, old.windows)
    assert "add --from-shipped" in damka_cli("lab", "train", tmp_path, *options).stderr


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
    about = Weights.read(shipped_file(size)).about
    history = about["generations"]
    assert [each["generation"] for each in history] == list(range(1, len(history) + 1))
    assert history[-1]["won"]
    assert history[-1]["held_out_loss"] == about["held_out_loss"]
    assert shipped_file(size).stat().st_size < MOST_BYTES
