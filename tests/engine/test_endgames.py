from functools import cache
from random import Random

import pytest

from damka import Board, Engine
from damka.engine.endgames import Ending, probe
from damka.engine.endgames.tablebase import Tablebase
from damka.engine.scores import is_proven
from damka.rules import RULE_SETS, rule_set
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
    assert probe(late) is None
    assert not is_proven(Engine().analyse(late, depth=14).score)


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
