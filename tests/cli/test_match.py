import json
import shlex
import sys

import pytest

from damka import pdn
from tests.protocols.fake_engine import described


@pytest.fixture
def match(damka_cli):
    def run(*arguments):
        finished = damka_cli("match", *arguments, "--json")
        assert finished.status == 0, finished.stderr
        return json.loads(finished.stdout)

    return run


def moves_by_round(path):
    return {game.tags["Round"]: list(map(str, game.mainline())) for game in pdn.read(path)}


def test_each_opening_is_played_with_both_colours_and_recorded(match, tmp_path):
    path = tmp_path / "games.pdn"
    path.write_text("what an earlier match left")
    result = match("hard", "random", "--variant", "russian", "--games", 4, "--pdn", path)
    assert (result["wins"], result["pairs"], result["elo"]) == (4, [0, 0, 0, 0, 2], None)
    assert result["players"][0]["move_seconds"] > 0
    games = list(pdn.read(path))
    assert [(game.tags["White"], game.result) for game in games] == [
        ("hard", "white"),
        ("random", "black"),
    ] * 2
    assert all(not game.errors and game.board().outcome().winner == game.result for game in games)
    openings = [game.mainline()[:5] for game in games]
    assert openings[0] == openings[1] != openings[2] == openings[3]


def test_the_games_are_the_same_on_any_number_of_workers(match, tmp_path):
    for workers in (1, 2):
        terms = ["--nodes", 300, "--games", 6, "--variant", "russian", "--workers", workers]
        match("master tables=false", "novice", *terms, "--pdn", tmp_path / f"{workers}.pdn")
    assert moves_by_round(tmp_path / "1.pdn") == moves_by_round(tmp_path / "2.pdn")


def test_a_match_runs_on_a_cluster(match, scheduler):
    terms = ["careful", "random", "--games", 8]
    assert match(*terms, "--scheduler", scheduler)["pairs"] == match(*terms)["pairs"]


def test_a_match_that_was_killed_goes_on_where_it_stood(match, tmp_path):
    saved, terms = tmp_path / "match.jsonl", ["careful", "random", "--games", 8]
    match(*terms, "--checkpoint", saved, "--pdn", tmp_path / "whole.pdn")
    header, first, _, third, fourth = saved.read_bytes().splitlines(keepends=True)
    saved.write_bytes(header + first + third + fourth[:40])
    assert match(*terms, "--checkpoint", saved, "--pdn", tmp_path / "resumed.pdn")["games"] == 8
    assert moves_by_round(tmp_path / "resumed.pdn") == moves_by_round(tmp_path / "whole.pdn")
    numbers = [json.loads(line)["number"] for line in saved.read_text().splitlines()[1:]]
    assert numbers == [1, 3, 2, 4]


def test_another_matchs_checkpoint_is_refused_and_nothing_is_lost(match, damka_cli, tmp_path):
    files = ["--checkpoint", tmp_path / "match.jsonl", "--pdn", tmp_path / "games.pdn"]
    match("careful", "random", "--games", 2, *files)
    before = [path.read_bytes() for path in files[1::2]]
    finished = damka_cli("match", "careful", "random", "--seed", 5, *files)
    assert (finished.status, "another seed" in finished.stderr) == (2, True)
    finished = damka_cli("match", "careful", "random", "--checkpoint", files[3])
    assert (finished.status, "not a match's checkpoint" in finished.stderr) == (2, True)
    assert [path.read_bytes() for path in files[1::2]] == before


@pytest.mark.parametrize(("order", "verdict"), [(1, "H1"), (-1, "H0")])
def test_the_sequential_test_stops_the_match(match, order, verdict):
    result = match(*["careful", "random"][::order], "--sprt", "0,100", "--variant", "russian")
    assert result["sprt"]["verdict"] == verdict
    assert result["games"] < 60


def test_damka_plays_itself_through_hub_as_it_does_directly(match, tmp_path):
    command = shlex.quote(shlex.join([sys.executable, "-m", "damka", "hub"]))
    terms = ["--variant", "russian", "--depth", 3, "--games", 2, "--pdn", tmp_path / "games.pdn"]
    result = match(f"hub={command} param.tables=false", "master tables=false", *terms)
    assert [player["forfeits"] for player in result["players"]] == [{}, {}]
    games = moves_by_round(tmp_path / "games.pdn")
    assert games["1.1"] == games["1.2"]


def test_the_report_counts_forfeits(damka_cli, tmp_path):
    terms = ["--games", 2, "--pdn", tmp_path / "games.pdn"]
    finished = damka_cli("match", described("hub", "crash"), "hard", *terms)
    assert "Games  2: +0 =0 -2\nScore  0.0% " in finished.stdout
    assert "ms a move, forfeits: 1 by crash\nhard: " in finished.stdout
    assert finished.stderr == "game 1.1: Fake forfeits: it ended with status 1: out of cheese\n"
    assert "out of cheese" in next(pdn.read(tmp_path / "games.pdn")).nodes()[-1].comment


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["grandmaster"], "unknown player 'grandmaster'"),
        (["hub="], "unknown player"),
        (["hub='scan"], "no closing quotation"),
        (["hub=scan hub"], "put a command with arguments in quotes"),
        (["hub=./no-such-engine"], "no-such-engine"),
        (["novice depth=3"], "novice does not take 'depth=3'"),
        (["master nodes=many"], "nodes must be a whole number"),
        (["master threads=0"], "threads"),
        (["weights=no-such-file"], "no-such-file"),
        (["easy", "--games", 3], "must be even"),
        (["easy", "--time", "nan"], "time must be a number of seconds"),
        (["easy", "--clock", "soon"], "a clock is in seconds"),
        (["easy", "--variant", "czech"], "unknown rule set"),
        (["easy", "--workers", 0], "workers must be"),
        (["dxp=engine"], "{port}"),
        (["dxp=engine", "--variant", "russian"], "only for international"),
        (["dxp=engine", "--nodes", 5], "DXP has no depth"),
        (["dxp=engine", "--clock", 90], "whole minutes"),
        (["dxp-listen=0", "--workers", 2], "one game at a time"),
        ([described("hub"), "--variant", "russian"], "does not offer russian"),
        ([described("hub") + " param.bok=false"], "no parameter bok: it has book"),
    ],
)
def test_bad_arguments_name_their_cause(damka_cli, arguments, cause):
    finished = damka_cli("match", "random", *arguments)
    assert (finished.status, finished.stdout) == (2, "")
    assert cause in finished.stderr
