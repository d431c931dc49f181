"""Other people's files, and another program's reader."""

import csv
from collections import Counter
from random import Random

import pytest

from damka import pdn
from damka.rules import Board
from damka.rules.fen import write_fen
from tests.pdn.strict import read_strictly
from tests.pdn.trees import shape


@pytest.fixture(scope="module")
def files(shared_data):
    return {file.name: list(pdn.read(file)) for file in (shared_data / "pdn").glob("*.pdn")}


def last_fen(game):
    return write_fen(game.rules.geometry, [game.root, *game.nodes()][-1].position)


def test_every_game_ends_in_its_known_position(files, shared_data):
    with (shared_data / "pdn" / "EXPECTED.tsv").open(encoding="utf-8") as table:
        expected = Counter(tuple(row.values()) for row in csv.DictReader(table, delimiter="\t"))
    found = Counter(
        (name, game.variant, str(len(game.mainline())), last_fen(game))
        for name, games in files.items()
        for game in games
        if not game.errors
    )
    assert (expected.total(), expected - found) == (769, Counter())


def test_only_czech_games_and_an_unknown_side_to_move_fail(files):
    failed = {name: sum(bool(game.errors) for game in games) for name, games in files.items()}
    assert +Counter(failed) == {"mrcd2006.pdn": 34, "fen.pdn": 1}


def test_an_old_encoding_gives_the_same_tags(files):
    names = ("ussr1947.pdn", "ussr1947.cp1251.pdn")
    utf8, cp1251 = ([game.tags for game in files[name]] for name in names)
    assert utf8 == cp1251


def test_annotations_survive_a_round_trip(files):
    for name in ("nk-ronde-01.pdn", "nk-ronde-02.pdn", "windragon.pdn", "PROF2.pdn"):
        for game in files[name]:
            (again,) = pdn.parse(str(game))
            assert shape(again.root) == shape(game.root)
            assert again.result == game.result
            same = {name: value for name, value in game.tags.items() if value != "-"}
            assert again.tags | {"Result": ""} == {"GameType": "20"} | same | {"Result": ""}


def test_every_whole_game_is_written_as_strict_pdn(files):
    for game in (game for games in files.values() for game in games[:12] if game.is_whole):
        assert read_strictly(str(game)) == last_fen(game)


def assert_pydraughts_agrees(game):
    draughts = pytest.importorskip("draughts")
    (theirs,) = pytest.importorskip("draughts.PDN").PDNReader(pdn_text=str(game)).games
    board = draughts.Board(theirs.variant, theirs.tags.get("FEN", "startpos"))
    # It lists the first move twice whenever Black begins, in its own files too.
    for move in theirs.moves[game.start_fen.startswith("B") :]:
        board.push(draughts.Move(board, pdn_move=move))
    assert Board(fen=board.fen).fen() == last_fen(game)


def test_pydraughts_reads_our_own_annotated_game():
    random, game = Random(1), pdn.Game(tags={"Result": "2-0"})
    node, board = game.root, Board()
    for _ in range(36):
        main, *others = random.sample(board.legal_moves, len(board.legal_moves))
        node = node.add(board.push(main))
        node.mark, node.nags, node.comment = "!?", (14,), "Good (see 5. 32-28)"
        node.parent.add_line(others[:1])
    assert_pydraughts_agrees(game)


def test_pydraughts_reads_real_compositions_as_we_write_them(files):
    for game in files["Cat.D1.pdn"]:
        assert_pydraughts_agrees(game)
