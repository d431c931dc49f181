import pytest

from damka.lab.mining.journal import Journal
from damka.lab.mining.mine import Mine
from damka.lab.mining.proving import Proof, is_evident, prove
from damka.lab.mining.selection import graded_path, in_varied_order, without_overlaps
from damka.lab.pool import Pool
from damka.learn.puzzles.collection import Collection, shipped
from damka.learn.puzzles.puzzle import Puzzle
from damka.rules import Board

NODES = 20_000
SHOT = "W:W27,32,33,34,37-50:B1-10,13-18,20,26"


def quietly(_done):
    pass


def test_a_shot_is_proved_as_far_as_its_gain():
    puzzle = prove(Board(fen=SHOT), NODES).puzzle
    assert puzzle.solution == ("27-21", "16x27", "32x21x12x23")
    assert puzzle.themes == ("three-for-one",)


@pytest.mark.parametrize(
    "fen",
    [
        pytest.param(None, id="nothing wins"),
        pytest.param("W:W32,45,50:B27,5", id="the move is forced"),
        pytest.param("W:W27,32,33,34,37-50:B1-3,16-18,26", id="every move wins"),
    ],
)
def test_what_is_no_puzzle(fen):
    assert prove(Board(fen=fen), NODES) is None


def test_a_win_that_only_the_endgame_tables_see_is_not_evident():
    subtle = Puzzle("international", "W:W17,20:B10,12,14", ("17x8", "14x25", "8-2"), "", (), 1)
    assert prove(subtle.board(), NODES).puzzle.solution == subtle.solution
    assert not is_evident(subtle, NODES)
    assert is_evident(prove(Board(fen=SHOT), NODES).puzzle, NODES)


def test_a_longer_puzzle_is_rated_higher():
    path = shipped("international").path
    easy, hard = (prove(each.board(), 30 * NODES, each.line()[0]) for each in (path[0], path[-1]))
    assert hard.puzzle.rating > easy.puzzle.rating + 500


def test_mining_repeats_whether_stopped_on_the_way_or_shared_among_workers(tmp_path):
    whole, pieces = Mine(tmp_path / "a", "russian"), Mine(tmp_path / "b", "russian")
    with Pool() as pool:
        whole.prospect(pool, 7, 2, 150, quietly)
        pieces.prospect(pool, 7, 1, 150, quietly)
        confirmed = whole.confirm(pool, 6, NODES, quietly)
    played = []
    with Pool(workers=2) as pool:
        pieces.prospect(pool, 7, 2, 150, played.append)
        pieces.confirm(pool, 3, NODES, quietly)
        assert pieces.confirm(pool, 6, NODES, quietly) == confirmed
    assert (played, len(confirmed)) == ([2], 6)
    assert pieces.candidates() == whole.candidates()


def test_the_commands_mine_and_then_ask_for_more_games(damka_cli, tmp_path):
    mined = damka_cli("lab", "mine", tmp_path, "--batches", 1, "--games", 100)
    assert int(mined.stdout.split()[0]) > 0
    finished = damka_cli("lab", "puzzles", tmp_path, "--nodes", 1000, "-o", tmp_path / "out")
    assert (finished.status, (tmp_path / "out").exists()) == (2, False)
    assert "mine more" in finished.stderr


def test_confirmed_candidates_become_a_collection_with_a_path(damka_cli, tmp_path):
    puzzles = shipped("russian")
    found = [[each.as_json(), 100] for each in puzzles.path + puzzles.rest[:250]]
    Journal(tmp_path / "russian-candidates.jsonl").add("batch", found)
    options = ("--variant", "russian", "--count", 220, "--nodes", NODES, "-o", tmp_path / "out")
    finished = damka_cli("lab", "puzzles", tmp_path, *options)
    assert finished.status == 0, finished.stderr
    made = Collection.read(tmp_path / "out", "russian")
    assert (len(made.path), len(made.rest)) == (50, 170)
    assert made.by_id.keys() <= puzzles.by_id.keys()


def test_a_rare_sort_is_not_crowded_out():
    def proof(number, theme):
        return Proof(Puzzle("russian", f"{number}", (f"{number}",), f"{number}", (theme,), 1), 100)

    candidates = [proof(number, "shot" if number > 4 else "fork") for number in range(1000)]
    assert sum(puzzle.themes == ("fork",) for puzzle in in_varied_order(candidates)[:100]) == 5


def test_the_tail_of_a_puzzle_is_left_out():
    whole = shipped("russian").path[-1]
    tail = Puzzle("russian", whole.board(whole.solution[:2]).fen(), whole.solution[2:], "t", (), 1)
    assert without_overlaps([whole, tail]) == [whole]


def test_a_path_names_the_stage_that_it_lacks_puzzles_for():
    with pytest.raises(ValueError, match="Three for one"):
        graded_path([each for each in shipped("russian") if "three-for-one" not in each.themes])


def test_a_journal_drops_half_a_line_and_refuses_another_file(tmp_path):
    file = tmp_path / "journal"
    file.write_text('["a", 1]\n["b", ')
    Journal(file).add("c", None)
    assert Journal(file).values == {"a": 1, "c": None}
    file.write_text("notes\nof mine")
    with pytest.raises(ValueError, match="damaged"):
        Journal(file)
    assert file.read_text() == "notes\nof mine"
