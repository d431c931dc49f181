"""Reading what is pasted, and writing a tree back."""

from random import Random
from xml.etree import ElementTree

import pytest

from damka import Board, pdn
from damka.app import trees
from damka.pdn.pasting import MOST_GAMES
from damka.rules import RULE_SETS
from tests.analysis.samples import ANNOTATED, deep_game, long_game

SHOT = "W:W32,34:B18,27,29"


def read(client, text, **query):
    content = text.encode() if isinstance(text, str) else text
    return client.post("/api/v1/analysis/read", content=content, params=query)


def write(client, **tree):
    return client.post("/api/v1/analysis/write", json=tree)


def texts(game):
    return [move["text"] for move in game["moves"]]


def round_trip(client, text):
    return write(client, **read(client, text).json()["game"]).json()["pdn"]


def test_a_tree_comes_depth_first_with_its_notes_and_routes(client):
    game = read(client, ANNOTATED).json()["game"]
    assert [(move["ply"], move["text"]) for move in game["moves"]] == [
        *[(1, "32-28"), (2, "19-23"), (3, "28x19"), (4, "14x23")],
        *[(1, "33-29"), (2, "19-23"), (3, "35-30"), (2, "17-22")],
        *[(1, "32-28"), (2, "18-23")],
    ]
    first, _, capture, *_ = game["moves"]
    assert (first["mark"], first["nags"]) == ("!", [14])
    assert (capture["path"], capture["captured"]) == (["28", "19"], ["23"])
    assert (game["comment"], game["result"]) == ("An <i>open</i> game", "white")


@pytest.mark.parametrize(
    "make",
    [
        pytest.param(lambda: ANNOTATED, id="annotated"),
        pytest.param(lambda: f'[FEN "B{SHOT[1:]}"] 37... 27x38 *', id="excerpt"),
        pytest.param(lambda: long_game(4000), id="longest"),
        pytest.param(lambda: deep_game(200), id="deepest"),
    ],
)
def test_nothing_is_lost_on_the_way_to_the_board_and_back(client, make):
    text = make()
    [game] = pdn.parse(text)
    assert not game.errors
    assert round_trip(client, text) == str(game)


@pytest.mark.parametrize("variant", RULE_SETS)
def test_random_trees_survive_too(client, variant):
    random, game = Random(variant), pdn.Game(variant)
    nodes = [game.root]
    for _ in range(150):
        node = nodes[-1] if random.random() < 0.9 else random.choice(nodes)
        if moves := node.board().legal_moves:
            nodes.append(node.add(random.choice(random.choice(moves).by_route())))
            nodes[-1].comment = random.choice(["", "", "да (так)", "two\nlines"])
    assert round_trip(client, str(game)) == str(game)


@pytest.mark.parametrize(
    ("text", "board", "variant", "fen"),
    [
        ("W:W31-50:B1-20.", "russian", "international", Board().fen()),
        ("\ufeff w:w28:b18 \r\n", "russian", "international", "W:W28:B18"),
        (f'[FEN "{SHOT}"]', "russian", "international", SHOT),
        (f'FEN: "{SHOT}"', "international", "international", SHOT),
        ("B:Wc3:BKf6", "international", "russian", "B:Wc3:BKf6"),
        ("B:Wс3:BKf6", "brazilian", "brazilian", "B:Wc3:BKf6"),
    ],
)
def test_a_fen_is_a_game_without_moves(client, text, board, variant, fen):
    game = read(client, text, variant=board).json()["game"]
    assert (game["variant"], game["fen"], game["moves"]) == (variant, fen, [])


@pytest.mark.parametrize("separator", ["\n", "\r", " ", ". "])
def test_moves_may_follow_a_fen(client, separator):
    game = read(client, f"{SHOT}{separator}1. 34x12").json()["game"]
    assert (game["fen"], texts(game)) == (SHOT, ["34x23x12"])


@pytest.mark.parametrize(
    ("text", "board", "variant", "moves"),
    [
        ("32-28 19-23", "russian", "international", ["32-28", "19-23"]),
        ("32-28, 19-23", "international", "international", ["32-28", "19-23"]),
        ("1.cd4 fe5", "international", "russian", ["c3-d4", "f6-e5"]),
        ("cd4", "russian-majority", "russian-majority", ["c3-d4"]),
        ('[White "A"] 1. c3-d4', "brazilian", "russian", ["c3-d4"]),
    ],
)
def test_bare_moves_take_the_board_s_rule_set_where_it_fits(client, text, board, variant, moves):
    found = read(client, text, variant=board).json()
    assert (found["game"]["variant"], texts(found["game"])) == (variant, moves)
    assert not found["continues"]


@pytest.mark.parametrize(
    ("text", "continues"),
    [
        ("31-27", True),
        ("21. 31-27", True),
        ("1. 31-27", False),
        ("1. 46-41", True),
        ("32-28", False),
    ],
)
def test_bare_moves_go_on_from_the_board_unless_they_begin_a_game(client, text, continues):
    found = read(client, text, fen="W:W31,46:B5").json()
    assert (found["continues"], len(found["game"]["moves"])) == (continues, 1)


def test_a_line_that_goes_wrong_later_is_still_read_from_the_board(client):
    found = read(client, "46-41 5-10 41-46", fen="W:W31,46:B5").json()
    assert (found["continues"], found["faults"][0]["code"]) == (True, "man-backward")
    assert found["faults"][0]["line"] == 1


def test_an_old_encoding_is_read(client):
    found = read(client, '[White "Иванов"]\n1. c3-d4 {сильный ход} *'.encode("cp1251")).json()
    assert found["game"]["tags"]["White"] == "Иванов"


def test_a_file_of_many_games_is_listed_and_any_can_be_had(client):
    text = "".join(f'[White "P{n}"]\n1. 32-28 *\n' for n in range(1, MOST_GAMES + 2))
    found = read(client, text, number=7).json()
    assert (len(found["games"]), found["has_more"]) == (MOST_GAMES, True)
    assert found["games"][6]["white"] == found["game"]["tags"]["White"] == "P7"
    assert read(client, "1. 32-28", number=2).status_code == 404


def test_a_bad_move_is_named_and_the_rest_is_kept(client):
    found = read(client, "\n1. 32-28 19-23\n2. 31-27 23x32").json()
    [fault] = found["faults"]
    assert (fault["line"], fault["move"], fault["code"]) == (3, "2. 31-27", "capture-compulsory")
    assert texts(found["game"]) == ["32-28", "19-23"]
    assert "23x32" in found["game"]["moves"][-1]["comment"]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("W:W1,51:B20", "bad-fen"),
        ("W:W31", "bad-fen"),
        ('[GameType "21"] 1. 11-15', "game-type"),
        ("1. 32-23", "man-step"),
    ],
)
def test_a_game_with_nothing_to_show_has_only_its_fault(client, text, code):
    found = read(client, text).json()
    assert (found["game"], found["faults"][0]["code"]) == (None, code)


@pytest.mark.parametrize("board", [{}, {"fen": SHOT}], ids=["start", "later"])
@pytest.mark.parametrize(
    ("content", "status", "code"),
    [
        (b"", 422, "empty"),
        (b"Dear coach", 422, "no-games"),
        (bytes(range(256)), 422, "binary"),
        (b" " * 4_000_001, 413, "too_large"),
    ],
    ids=["empty", "prose", "binary", "large"],
)
def test_what_is_no_game_is_refused_by_name(client, board, content, status, code):
    response = read(client, content, **board)
    assert (response.status_code, response.json()["code"]) == (status, code)


def test_a_tree_that_could_not_be_sent_back_is_not_opened(client, monkeypatch):
    monkeypatch.setattr(trees, "MOST_MOVES", 9)
    assert read(client, ANNOTATED).json()["code"] == "too-many-moves"


@pytest.mark.parametrize(
    ("tree", "code"),
    [
        ({"moves": [{"ply": 2, "text": "32-28"}]}, "tree-gap"),
        ({"moves": [{"ply": 1, "text": "32-23"}]}, "man-step"),
        ({"moves": [{"ply": 1, "text": "32-28", "mark": ") *"}]}, "mark"),
        ({"tags": {'A"]': "b"}}, "tag-name"),
        ({"comment": "\0"}, "invalid_request"),
        ({"fen": "W:W1:B20"}, "bad-fen"),
    ],
)
def test_a_bad_tree_is_refused_by_name(client, tree, code):
    response = write(client, **tree)
    assert (response.status_code, response.json()["code"]) == (422, code)


def test_a_user_s_words_cannot_become_moves_or_tags(client):
    move = {"ply": 1, "text": "32-28", "comment": "} 19-23 {"}
    text = write(client, tags={"White": '"]\n[Black "x'}, moves=[move]).json()["pdn"]
    [game] = pdn.parse(text)
    assert (len(game.mainline()), "Black" in game.tags) == (1, False)


@pytest.mark.parametrize(
    ("given", "tag"),
    [
        ({}, "1.01-0.99"),
        ({"result": "draw"}, "1.01-0.99"),
        ({"result": "white"}, "2-0"),
        ({"result": None}, "*"),
    ],
)
def test_the_result_keeps_its_spelling_until_it_changes(client, given, tag):
    assert f'[Result "{tag}"]' in write(client, tags={"Result": "1.01-0.99"}, **given).json()["pdn"]


def test_a_diagram_is_an_svg_file(client):
    plain = client.get("/api/v1/analysis/diagram", params={"fen": SHOT})
    assert "attachment" in plain.headers["content-disposition"]
    assert ElementTree.fromstring(plain.text).findtext("{*}title") == SHOT
    for more in ({"flipped": True}, {"arrows": ["34x12"]}):
        other = client.get("/api/v1/analysis/diagram", params={"fen": SHOT, **more})
        assert (other.status_code, other.text == plain.text) == (200, False)
    assert client.get("/api/v1/analysis/diagram", params={"arrows": "<g>"}).status_code == 422
