import json

from damka import Board, Engine
from damka.lab.deep_shots import DeepShot, is_found
from tests.positions import known


def test_the_shots_are_real_and_are_kept(damka_cli, tmp_path):
    options = ["--batches", 2, "--games", 150, "--nodes", 2000]
    done = damka_cli("lab", "shots", tmp_path, *options)
    first, second = sorted(tmp_path.iterdir())
    shots = json.loads(first.read_text()) + json.loads(second.read_text())
    assert shots
    # So short a search does not look for forcing moves.
    assert done.stdout.count("finds 0\n") == 2
    for shot in shots:
        board = Board(shot["variant"], shot["fen"])
        assert str(Engine(hash_mb=8).analyse(board, nodes=400_000).best) == shot["move"]
        board.push(shot["move"])
        assert board.legal_moves[0].captured

    # A stored move that the search plays stands for a shot that a better search finds.
    first.write_text(json.dumps([shots[0] | {"fen": "W:W28:B22", "move": "28x17"}]))
    again = damka_cli("lab", "shots", tmp_path, *options)
    assert again.stdout.splitlines()[0].endswith("finds 1")


def test_the_search_finds_most_of_the_shots_that_one_without_forcing_moves_misses():
    found = [is_found(400_000, DeepShot(**shot)) for shot in known("deep-shots")["tuning"][:16]]
    assert sum(found) > len(found) / 2
