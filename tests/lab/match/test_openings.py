from itertools import islice

import pytest

from damka.lab.match.openings import from_fens, generate, read_fens


def ends(variant, seed, count=12):
    return [opening.board(variant) for opening in islice(generate(variant, seed), count)]


@pytest.mark.parametrize("variant", ["international", "russian"])
def test_openings_are_distinct_quiet_and_equal_in_material(variant):
    boards = ends(variant, seed=1)
    assert len({board.position for board in boards}) == len(boards)
    for board in boards:
        assert board.position.white.bit_count() == board.position.black.bit_count()
        assert not board.legal_moves[0].captured


def test_a_seed_repeats_and_another_gives_other_openings():
    first, again, other = ([b.fen() for b in ends("international", s)] for s in (1, 1, 2))
    assert first == again
    assert not set(first) & set(other)


def test_a_file_of_positions_is_gone_round(tmp_path):
    path = tmp_path / "starts.fen"
    path.write_text("# Two endings\nW:W32:B18\n\nB:WK1:B20  # the second\n")
    played = islice(from_fens("international", read_fens("international", path), 0), 4)
    assert sorted(opening.fen for opening in played) == ["B:WK1:B20"] * 2 + ["W:W32:B18"] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no positions"), ("\nW:W51:B1", "line 2: bad FEN"), ("W:W:B1", "already over")],
)
def test_a_bad_file_of_positions_names_the_cause(tmp_path, text, cause):
    path = tmp_path / "starts.fen"
    path.write_text(text)
    with pytest.raises(ValueError, match=cause):
        read_fens("international", path)
