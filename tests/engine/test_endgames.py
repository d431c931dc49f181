import shutil
from functools import cache
from random import Random

import numpy as np
import pytest

from damka import Board, Engine
from damka.engine.endgames import tablebase as tablebases
from damka.engine.endgames.compressed import CompressedTable
from damka.engine.endgames.probing import probe
from damka.engine.endgames.tablebase import Tablebase
from damka.engine.native.state import BLOCK_SIZE
from damka.engine.results import Ending, move_endings
from damka.engine.scores import WIN, half_moves_to_end
from damka.rules import RULE_SETS, Position, rule_set
from damka.rules.draws import Counts, short_ending
from damka.rules.fen import write_fen
from tests.positions import known, random_board


def solved(variant, pieces, draw_counts=True):
    tables = Tablebase(rule_set(variant), None, draw_counts)
    tables.build(pieces)
    return tables


@cache
def four_pieces(variant):
    return solved(variant, 4)


def test_the_published_distances_without_the_draw_counts():
    tables = solved("international", 4, draw_counts=False)
    for case in known("endgames"):
        assert probe(Board(fen=case["fen"]), tables) == Ending("win", case["win_in_plies"]), case


def wandered(variant, random, pieces):
    """An ending after some aimless moves, which use up the draw counts."""
    board = random_board(variant, random, pieces=pieces, king_share=random.choice([0.3, 0.8]))
    for _ in range(random.choice([0, 3, 8, 24])):
        quiet = [m for m in board.legal_moves if not m.captured]
        if not quiet or board.outcome():
            break
        board.push(random.choice(quiet))
    return board


def replies(board, tables):
    for move in board.legal_moves:
        board.push(move)
        ending = probe(board, tables)
        board.pop()
        yield move, ending


@pytest.mark.parametrize("variant", RULE_SETS)
def test_every_win_that_is_claimed_can_be_played_out_under_the_rules(variant):
    """The rules referee. The loser plays at random, or resists longest."""
    pieces = 3 if RULE_SETS[variant].size == 10 else 4
    tables, random, wins = solved(variant, 3) if pieces == 3 else four_pieces(variant), Random(1), 0
    for _ in range(400):
        board = wandered(variant, random, pieces)
        claim = probe(board, tables)
        if not claim or claim.result != "win":
            continue
        wins, winner, deadline = wins + 1, board.turn, len(board.moves) + claim.half_moves
        while not board.outcome():
            options = list(replies(board, tables))
            if board.turn == winner:
                winning = [(e.half_moves, i) for i, (_, e) in enumerate(options) if is_loss(e)]
                board.push(options[min(winning)[1]][0])
            else:
                assert all(ending.result == "win" for _, ending in options), board
                longest = max(options, key=lambda option: option[1].half_moves)
                board.push((longest if random.random() < 0.8 else random.choice(options))[0])
        assert board.outcome().winner == winner
        assert len(board.moves) <= deadline
    assert wins > 50


def is_loss(ending):
    return ending is not None and ending.result == "loss"


@pytest.mark.parametrize("variant", ["russian", "russian-majority"])
def test_a_draw_has_no_winning_move_and_one_that_does_not_lose(variant):
    tables, random, draws = four_pieces(variant), Random(2), 0
    for _ in range(600):
        board = random_board(variant, random, pieces=4)
        if probe(board, tables).result == "draw":
            draws += 1
            after = [ending for _, ending in replies(board, tables)]
            assert not any(map(is_loss, after)), board
            assert any(not ending or ending.result == "draw" for ending in after), board
    assert draws > 50


def test_three_kings_beat_one_unless_it_holds_the_long_diagonal():
    tables = four_pieces("russian")
    assert probe(Board("russian", "W:WKa1,Kc1,Ke1:BKb8"), tables).result == "win"
    assert probe(Board("russian", "W:WKa3,Kc1,Ke1:BKh8"), tables).result == "draw"


def test_a_win_that_no_longer_fits_in_the_count_is_not_called_one():
    board = Board(fen="W:WK2,6:BK50")
    assert probe(board) == Ending("win", 9)
    late = Board(fen="W:WK8,6:BK45")
    late.push("8-2")
    late.push("45-50")
    assert late.position == board.position
    assert probe(late) == Ending("draw", None)
    assert Engine().analyse(late, depth=1).score == 0


def running_out(variant, random):
    """A won ending of the tables that are built unasked, with a count that ends about when its
    fastest win does."""
    rules = RULE_SETS[variant]
    while True:
        board = random_board(variant, random, pieces=3, king_share=0.6)
        if random.random() < 0.4:
            lone, *three = (square.bit for square in random.sample(rules.geometry.squares, 4))
            kings = Position(sum(three), lone, sum(three) + lone, board.turn)
            board = Board(variant, write_fen(rules.geometry, kings))
        distance, nearest = probe(board).half_moves, board.draw_countdown()
        if distance and distance > 2 and nearest:
            gone = max(0, nearest.half_moves - random.randint(max(1, distance - 6), distance))
            has_ending = short_ending(rules, board.position) is not None
            board._counts[-1] = Counts(gone, gone, gone, gone * has_ending)
            return board


def played_out_exactly(board):
    """Each answer must be the best of the answers one move on, down to the end of the game, where
    the rules decide. Only the exact answers are all like that. Returns the first."""
    first, began = probe(board), len(board.moves)
    while not board.outcome():
        endings = move_endings(board, probe)
        assert None not in endings.values(), board
        move, best = next(iter(endings.items()))
        assert probe(board) == best, board
        board.push(move)
    assert bool(board.outcome().winner) == (first.result != "draw")
    assert first.half_moves in (None, len(board.moves) - began)
    return first


@pytest.mark.parametrize("variant", RULE_SETS)
def test_the_small_tables_are_exact_for_the_counts_as_they_stand(variant):
    random = Random(3)
    results = [played_out_exactly(running_out(variant, random)).result for _ in range(60)]
    assert 5 < results.count("draw") < 55


@pytest.mark.parametrize("variant", RULE_SETS)
def test_the_search_scores_every_move_as_the_tables_do_under_the_counts(variant):
    random, engine = Random(8), Engine(hash_mb=1)
    for _ in range(60):
        board = running_out(variant, random)
        endings = move_endings(board, probe)
        for line in engine.analyse(board, depth=random.choice([1, 6]), lines=len(endings)).lines:
            ending = endings[line.moves[0]]
            sign = {"win": 1, "draw": 0, "loss": -1}[ending.result]
            assert line.score == sign * (WIN - (ending.half_moves or 0)), (board, board.counts)


def with_two_half_moves_left(fen):
    board = Board(fen=fen)
    gone = board.draw_countdown().half_moves - 2
    board._counts[-1] = Counts(gone, gone, gone, gone)
    return board


def test_a_slower_win_is_found_where_a_sacrifice_restarts_the_count():
    fen = "W:WK1,K24,K44:BK6"
    assert probe(Board(fen=fen)) == Ending("win", 3)
    assert played_out_exactly(with_two_half_moves_left(fen)).half_moves > 3


@pytest.mark.parametrize("variant", RULE_SETS)
def test_no_win_of_the_small_tables_is_lost_to_fresh_counts(variant):
    """So a draw there is a true one, and never a win that only a slower way would keep."""
    rules = rule_set(variant)
    counted, uncounted = tablebases.tablebase(rules), Tablebase(rules, None, draw_counts=False)
    uncounted.open()
    for material, table in uncounted.uncompressed.items():
        ours, theirs = (t.labels[t.entries] >> 24 for t in (counted.uncompressed[material], table))
        assert np.array_equal(ours, theirs), material


def test_a_win_goes_round_a_position_that_has_stood_twice():
    """The game is led to a won position whose fastest move would repeat one a third time."""
    random, slower = Random(4), 0
    for _ in range(300):
        goal = random_board("russian", random, pieces=4, king_share=1)
        fresh = probe(goal)
        if fresh is None or fresh.result != "win" or fresh.half_moves < 5:
            continue
        there = [goal.push(next(iter(move_endings(goal, probe))))]
        board = Board("russian", goal.fen())
        there.append(board.legal_moves[0])
        (fastest, reply), (undo, back) = map(str, there), (f"{m.end}-{m.start}" for m in there)
        try:
            for move in [reply, undo, back, fastest, reply, undo, back]:
                board.push(move)
        except ValueError:  # a capture stands in the way
            continue
        if not board.outcome():
            assert move_endings(board, probe)[board.parse(fastest)] == Ending("draw", None)
            slower += (played_out_exactly(board).half_moves or 0) > fresh.half_moves
    assert slower


def test_every_move_is_listed_with_its_result_the_best_first():
    board = Board(fen="W:WK2,6:BK50")
    endings = move_endings(board, probe)
    assert set(endings) == set(board.legal_moves)
    assert next(iter(endings.values())) == Ending("win", 9)
    results = [ending.result for ending in endings.values()]
    assert results == sorted(results, key=["win", "draw", "loss"].index)
    assert results[-1] == "draw"
    board.push(next(iter(endings)))
    losses = [ending.half_moves for ending in move_endings(board, probe).values()]
    assert losses == sorted(losses, reverse=True)
    assert losses[0] == 8


def test_a_large_position_has_no_table():
    assert probe(Board()) is None


@pytest.mark.parametrize("damage", ["flip", "cut", "empty", "swap", "delete"])
def test_a_damaged_file_is_found_and_built_again(tmp_path, damage):
    rules = rule_set("russian")
    assert Tablebase(rules, tmp_path).build(3) == 16
    victim = tmp_path / "1110.bin"
    good = victim.read_bytes()
    if damage == "delete":
        victim.unlink()
    else:
        other = (tmp_path / "1011.bin").read_bytes()
        flipped = good[:900] + bytes([good[900] ^ 1]) + good[901:]
        victim.write_bytes({"flip": flipped, "cut": good[:-2], "empty": b"", "swap": other}[damage])
    Tablebase(rules, tmp_path).open()
    assert victim.read_bytes() == good
    assert Tablebase(rules, tmp_path).build(3) == 0


def test_an_interrupted_build_goes_on(tmp_path):
    def interrupt(done, total):
        if done > total / 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Tablebase(rule_set("russian"), tmp_path).build(3, interrupt)
    assert 0 < Tablebase(rule_set("russian"), tmp_path).build(3) < 16


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path):
    (tmp_path / "file").touch()
    tables = Tablebase(rule_set("russian"), tmp_path / "file" / "tables")
    tables.open()
    assert probe(Board("russian", "W:WKa1,Kc1:Bh8"), tables).result == "win"


def test_too_little_disk_is_refused_before_the_work_starts(tmp_path, monkeypatch):
    tables, usage = Tablebase(rule_set("russian"), tmp_path), shutil.disk_usage(tmp_path)
    needed = tables.bytes_to_build(3)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=needed - 1))
        with pytest.raises(OSError, match=r"need .* MB more in .* set DAMKA_CACHE"):
            tables.build(3)
    assert not list(tmp_path.iterdir())
    tables.build(3)
    assert sum(file.stat().st_size for file in tmp_path.iterdir()) == pytest.approx(needed, 0.02)
    assert tables.bytes_to_build(3) == 0


def small_compressed(folder):
    """Four pieces stand in for the large set, which takes too long to build."""
    return Tablebase(rule_set("russian"), folder, compress_above=3)


@pytest.fixture(scope="module")
def built_once(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables") / "russian"
    small_compressed(folder).build(4)
    return folder


@pytest.fixture
def folder(built_once, tmp_path):
    return shutil.copytree(built_once, tmp_path / "russian")


def opened(folder):
    tables = small_compressed(folder)
    tables.open()
    return tables


def test_compressed_tables_answer_as_plain_ones_do(folder):
    tables, plain, random = opened(folder), four_pieces("russian"), Random(5)
    assert len(list(folder.glob("*.blocks"))) > 20
    for _ in range(3000):
        board = random_board("russian", random, pieces=4)
        assert probe(board, tables) == probe(board, plain), board


def test_a_table_with_more_labels_than_two_bytes_can_number(tmp_path):
    labels = np.random.default_rng(1).integers(1 << 32, size=70_000, dtype=np.uint32)
    table = CompressedTable(tmp_path / "table", len(labels))
    table.write(labels, np.ones(len(labels), bool))
    read = np.concatenate([table.read_block(n) for n in range(len(labels) // BLOCK_SIZE + 1)])
    assert np.array_equal(read[: len(labels)], labels)


@pytest.mark.parametrize("threads", [1, 2])
def test_the_search_reads_compressed_tables(folder, monkeypatch, threads):
    tables, random, wins = opened(folder), Random(6), 0
    monkeypatch.setitem(tablebases._shared, tables.rules, tables)
    engine = Engine(threads, hash_mb=1)
    for pieces in [4] * 60 + [5] * 60:
        board = random_board("russian", random, pieces=pieces, king_share=0.3)
        if board.outcome() or (pieces == 5 and not board.legal_moves[0].captured):
            continue
        ending = next(iter(move_endings(board, lambda ahead: probe(ahead, tables)).values()))
        # From five pieces, the tables are read only at some distance from the horizon.
        score = engine.analyse(board, depth=1 if pieces == 4 else 12).score
        assert half_moves_to_end(score) == ending.half_moves, board
        wins += (ending.half_moves or 0) > 15
    assert wins > 10


@pytest.mark.parametrize("damage", ["header", "labels", "block", "cut", "empty", "swap", "delete"])
def test_a_damaged_compressed_table_is_never_believed_and_is_built_again(folder, caplog, damage):
    tables, plain, victim = opened(folder), four_pieces("russian"), folder / "1111.blocks"
    good = victim.read_bytes()
    if damage == "delete":
        victim.unlink()
    elif at := {"header": 9, "labels": 17, "block": len(good) // 2}.get(damage):
        victim.write_bytes(good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :])
    else:
        other = (folder / "2110.blocks").read_bytes()
        victim.write_bytes({"cut": good[: len(good) // 2], "empty": b"", "swap": other}[damage])
    random, geometry = Random(7), tables.rules.geometry
    for _ in range(20_000):
        man, king, enemy, enemy_king = (s.bit for s in random.sample(geometry.squares, 4))
        if man & geometry.rows[0] or enemy & geometry.rows[-1]:
            continue
        position = Position(man | king, enemy | enemy_king, king | enemy_king, "white")
        board = Board("russian", write_fen(geometry, position))
        if (ending := probe(board, tables)) is None:
            break
        assert ending == probe(board, plain)
    assert ending is None
    assert "damka tablebase --variant russian --pieces 4" in caplog.text
    assert small_compressed(folder).build(4) == 1
    assert victim.read_bytes() == good
