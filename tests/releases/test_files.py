"""A coach's step and a file of weights, as a release took them."""

import json
import shutil
import tomllib

from damka import Board, Engine, paths
from tests.releases.visitor import Visitor


def test_a_coachs_step_is_shown_and_solved(release, client):
    file, folder = release / "15-every-key.toml", paths.home() / "course" / "russian"
    folder.mkdir(parents=True)
    shutil.copy(file, folder)
    written, pupil = tomllib.loads(file.read_text("utf-8")), Visitor(client)
    path = "/course/russian/steps/every-key"

    step = pupil.get(path)
    assert (step["chapter"], step["title"]) == ("tactics", written["title"])
    assert step["text"]["ru"] == "Первый абзац.\n\nВторой."
    for shown, exercise in zip(step["exercises"], written["exercise"], strict=True):
        assert all(shown[key] == exercise[key] for key in ("aim", "task", "hint"))
        assert shown["position"]["fen"] == Board("russian", exercise["fen"]).fen()
    assert (step["exercises"][0]["squares"], step["exercises"][0]["numbers"]) == (
        ["a1", "h8"],
        False,
    )

    pupil.ask("PUT", f"{path}/1/squares", {"squares": ["a1", "h8"]})
    for number, exercise in enumerate(written["exercise"][1:4], 2):
        answer = pupil.post(f"{path}/{number}/answer", {"moves": exercise["solution"].split()})
        assert (answer["result"], answer["text"]) == ("solved", exercise["done"])
    assert pupil.post(f"{path}/5/answer", {"moves": ["c1-d2"]})["result"] != "wrong"
    assert pupil.get(path)["solved"][:4] == [True] * 4


def test_weights_give_the_score_that_they_gave(release):
    recorded = json.loads((release / "weights.json").read_text("utf-8"))
    engine = Engine(weights=release / "weights.npz")
    assert engine.analyse(Board(**recorded["position"]), depth=1).score == recorded["score"]
