import json

from damka import Board, Engine


def test_the_shots_are_real_and_are_kept_to_measure_a_later_search(damka_cli, tmp_path):
    options = ["--variant", "russian", "--batches", 2, "--games", 150, "--nodes", 300]
    done = damka_cli("lab", "shots", tmp_path, *options)
    first, second = sorted(tmp_path.iterdir())
    shots = json.loads(first.read_text()) + json.loads(second.read_text())
    assert len(shots) > 1
    # The search that walked into them avoids none.
    assert done.stdout.count("avoids 0\n") == 2
    for shot in shots:
        board, engine = Board(shot["variant"], shot["fen"]), Engine(hash_mb=1)
        best = engine.analyse(board, nodes=30_000).score
        board.push(shot["blunder"])
        assert -engine.analyse(board, nodes=30_000).score < best - 30
        board.push(shot["shot"])
        assert board.legal_moves[0].captured

    # A stored blunder that the search does not prefer stands for one that a better search avoids.
    moves = set(map(str, Board("russian", shots[0]["fen"]).legal_moves))
    first.write_text(json.dumps([shots[0] | {"blunder": min(moves - {shots[0]["blunder"]})}]))
    again = damka_cli("lab", "shots", tmp_path, *options)
    assert again.stdout.splitlines()[0].endswith("avoids 1")
