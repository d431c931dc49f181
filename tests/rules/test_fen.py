import pytest

from damka import Board, FenError


@pytest.mark.parametrize(
    ("variant", "text", "fen"),
    [
        ("international", "W:W31-33,K46:B1-2", "W:W31,32,33,K46:B1,2"),
        ("international", "B:B2,1:WK5.", "B:WK5:B1,2"),
        ("international", "W:W31:B:H0:F1", "W:W31:B"),
        ("international", ' "w : w 31, k 07 32 : b 1," \n', "W:WK7,31,32:B1"),
        ("international", "W:WK31-32:B1", "W:WK31,K32:B1"),
        ("russian", "W:W29,32:B1,K4", "W:Wa1,g1:Bb8,Kh8"),
        ("russian", "B:WС3,Ка1:Bb8", "B:Wc3,Ka1:Bb8"),
    ],
)
def test_spellings(variant, text, fen):
    assert Board(variant, text).fen() == fen


def test_a_composition_may_have_many_pieces():
    assert len(Board(fen="W:W26-50:B1-25").pieces()) == 50


@pytest.mark.parametrize(
    ("variant", "text", "code", "words"),
    [
        ("international", "W:W51:B1", "off-board", "51"),
        ("international", "W:W0:B1", "off-board", "0"),
        ("international", "W:W31-9999:B1", "off-board", "9999"),
        ("international", "W:Wc3:B1", "off-board", "c3"),
        ("russian", "W:W33:B1", "off-board", "33"),
        ("russian", "W:Wa2:Bb8", "light-square", "a2"),
        ("international", "W:W31:B31", "square-twice", "31"),
        ("international", "W:W3:B10", "man-on-last-row", "3"),
        ("russian", "W:Wc3:Be1", "man-on-last-row", "e1"),
        ("international", "?:W31:B1", "unknown-turn", "side to move"),
        ("international", "W:W50-31:B1", "malformed", "backwards"),
        ("international", "W:W31", "malformed", "both sides"),
        ("international", "W:W31:W32", "malformed", "both sides"),
        ("international", "", "malformed", "looks like"),
        ("international", 5, "malformed", "not text"),
        ("international", "W:W" + "31," * 1000, "too-long", "2000"),
    ],
)
def test_faults_are_named(variant, text, code, words):
    with pytest.raises(FenError, match=words) as refused:
        Board(variant, text)
    assert [fault.code for fault in refused.value.faults] == [code]


def test_every_fault_is_listed():
    with pytest.raises(FenError) as refused:
        Board(fen="W:W1,60:B46")
    assert [fault.square for fault in refused.value.faults] == ["1", "60", "46"]


def test_unknown_rule_set():
    with pytest.raises(ValueError, match=r"'english'.*russian"):
        Board("english")
