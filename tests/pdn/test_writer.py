import io
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from damka import pdn
from damka.pdn import limits
from damka.rules import RULE_SETS, Board, IllegalMoveError
from tests.pdn.strict import read_strictly
from tests.pdn.trees import shape
from tests.positions import random_board


def test_a_game_is_written_as_the_standard_wants():
    game = pdn.Game("russian", tags={"White": 'Анна "Дамка"'})
    game.set_result("draw")
    first = game.root.add("cd4")
    first.mark, first.comment = "!?", "В центр"
    first.add_line(["fe5", "d:f6"]).nags = (3,)
    first.add("d6-c5").comment_before = "Или"
    assert str(game) == (
        '[White "Анна \\"Дамка\\""]\n[Result "1/2-1/2"]\n[GameType "25"]\n\n'
        "1. c3-d4!? {В центр} f6-e5 ({Или} 1... d6-c5) 2. d4:f6 $3 *\n"
    )


@pytest.mark.parametrize(
    ("variant", "tags", "capture"),
    [
        ("russian-majority", '[GameType "25"]\n[CaptureRule "majority"]', "d4:b2"),
        ("brazilian", '[GameType "26"]', "d4xb2"),
    ],
)
def test_a_finished_board_becomes_a_game(variant, tags, capture):
    board = Board(variant, "B:Wc3:Bd4")
    board.push("d4:b2")
    text = str(pdn.Game.from_board(board))
    assert text == f'[Result "0-1"]\n{tags}\n[FEN "B:Wc3:Bd4"]\n\n1... {capture} *\n'


@pytest.mark.parametrize(
    ("moves", "score", "tags"),
    [
        ("32-28", "1-0", {"Result": "2-0"}),
        ("32-28", "½:½", {"Result": "1-1"}),
        ("c3-d4", "0 - 2", {"Result": "0-1"}),
        ("c3-d4", "ничья", {"Result": "1/2-1/2"}),
        ("c3-d4", "0:0", {"Result": "0-0"}),
        ("32-28", "?", {"Result": "*"}),
        ("32-28", "1,5-0,5", {"Result": "1 1/2 - 1/2", "ResultFormat": "Delfts"}),
        ("32-28", "1--1+", {"Result": "1- - 1+", "ResultFormat": "Plus draw"}),
        ("32-28", "1.01-0.99", {"Result": "1.01-0.99", "ResultFormat": "Goes"}),
        ("32-28", "4-6", {"Result": "1-1", "ResultAsWritten": "4-6"}),
        ("32-28", "+:-", {"Result": "2-0", "ResultAsWritten": "+:-"}),
        ("32-28", "adjourned", {"Result": "*", "ResultAsWritten": "adjourned"}),
    ],
)
def test_a_result_is_spelled_for_its_game_type(moves, score, tags):
    (game,) = pdn.parse(f'[Result "{score}"] {moves}')
    (again,) = pdn.parse(str(game))
    del again.tags["GameType"]
    assert (again.tags, again.result) == (tags, game.result)
    assert read_strictly(str(game)) == game.board().fen()


def test_a_new_result_replaces_the_score_as_it_was_written():
    game = pdn.Game(tags={"Result": "1-1", "ResultAsWritten": "4-6"})
    game.set_result("white")
    assert game.tags == {"Result": "2-0"}


def test_tags_get_valid_names_and_an_empty_one_is_left_out():
    game = pdn.Game(tags={"Round": "-", "white-club": "A", "Événement": "B", "Судья": "C"})
    assert str(game) == '[White_club "A"]\n[Evenement "B"]\n[GameType "20"]\n\n{Судья: C;} *\n'


def test_a_king_that_goes_straight_on_lands_just_behind_its_victim():
    (game,) = pdn.parse('[FEN "W:WK47,50:B14,19,29,31,42"] 1. 47x33x24x13x36')
    assert str(game).endswith("1. 47x38x24x13x36 *\n")


@pytest.mark.parametrize(
    "text",
    [
        "1. 32-28 {a {b} c} *",
        '[white "A"] *',
        '[Round "-"] *',
        '[Result "1-0"] *',
        "1. 32-28 2-0",
        "1. 32x28 *",
        '[FEN "W:WK47,50:B14,19,29,31,42"] 1. 47x33x24x13x36 *',
    ],
)
def test_the_strict_reader_refuses_what_the_standard_forbids(text):
    with pytest.raises(AssertionError):
        read_strictly(f'[GameType "20"] {text}')


def test_an_excerpt_keeps_its_move_numbers():
    (game,) = pdn.parse('[FEN "B:W45:B7"] 31... 7-12 32. 45-40')
    assert str(game).endswith("31... 7-12 32. 45-40 *\n")


def test_a_game_of_another_kind_is_not_relabelled():
    (game,) = pdn.parse('[GameType "21"] [FEN "B:W21:B9"] 1. 9-13 *')
    assert str(game) == '[GameType "21"]\n[FEN "B:W21:B9"]\n\n{1. 9-13} *\n'


def test_users_text_stays_text():
    game = pdn.Game(tags={"White": '"]\n[Black "x\\'})
    game.root.add("32-28").comment = '} 19-23 2-0\n\n[Event "x"]\n1. 33-28 {'
    (again,) = pdn.parse(str(game))
    assert again.tags == {"White": '"] [Black "x\\', "GameType": "20"}
    assert [node.comment for node in again.nodes()] == ['} 19-23 2-0 [Event "x"]\n1. 33-28 {']


def test_a_move_is_checked_and_added_once():
    root = pdn.Game().root
    assert root.add("32-28") is root.add("32x28")
    with pytest.raises(IllegalMoveError):
        root.add("32-29")
    assert len(root.children) == 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda game, node: game.tags.update({"two words": "x"}),
        lambda game, node: setattr(node, "mark", "} 2-0"),
        lambda game, node: setattr(node, "nags", (-1,)),
        lambda game, node: setattr(node, "comment", "x" * limits.MAX_GAME_CHARS),
    ],
)
def test_what_could_not_be_read_back_is_not_written(spoil):
    game = pdn.Game()
    spoil(game, game.root.add("32-28"))
    with pytest.raises(pdn.PdnError):
        str(game)


LETTERS = st.characters(
    exclude_categories=["Cc", "Cs", "Zl", "Zp"], exclude_characters="｛｝\ufeff"
)
PIECES = ['"', "\\", "]", "(", ")", " * ", " 2-0 ", "1. 32-28", "%", ";", "$1", "{x}", "[%clk 1]"]
TEXT = st.lists(st.text(LETTERS, max_size=5) | st.sampled_from(PIECES), max_size=5).map(
    lambda parts: "".join(parts).strip()
)


@st.composite
def games(draw):
    random = Random(draw(st.integers()))
    variant = draw(st.sampled_from(list(RULE_SETS)))
    fen = random_board(variant, random).fen() if draw(st.booleans()) else None
    tags = draw(st.dictionaries(st.sampled_from(["White", "Event", "My_tag"]), TEXT))
    tags = {name: value for name, value in tags.items() if value != "-"}
    texts = [*draw(st.lists(TEXT, max_size=4)), "two\nlines", "", "", ""]
    game = pdn.Game(variant, fen, tags)
    game.root.comment = random.choice(texts)
    nodes = [game.root]
    for _ in range(random.randrange(40)):
        parent = nodes[-1] if random.random() < 0.7 else random.choice(nodes)
        if moves := parent.board().legal_moves:
            node = parent.add(random.choice(random.choice(moves).by_route()))
            node.comment = random.choice(texts)
            node.comment_before = random.choice(texts) if node is not parent.children[0] else ""
            node.mark = random.choice(["", "", "!", "??", "?!", "(!)"])
            node.nags = tuple(random.sample(range(256), random.choice([0, 0, 1, 2])))
            nodes.append(node)
    return game


@settings(max_examples=100)
@given(st.lists(games(), min_size=1, max_size=2))
def test_whatever_is_written_reads_back_the_same(written):
    file = io.StringIO()
    pdn.write(written, file)
    read = list(pdn.read(io.BytesIO(file.getvalue().encode())))
    for game, again in zip(written, read, strict=True):
        assert (again.errors, again.variant, again.start_fen) == ([], game.variant, game.start_fen)
        assert shape(again.root) == shape(game.root)
        assert {name: again.tags[name] for name in game.tags} == game.tags
        assert read_strictly(str(game)) == game.board().fen()
