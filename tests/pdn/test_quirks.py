"""PDN as people save it: a small text of our own for each kind of quirk."""

import pytest

from damka import pdn

OPENING = "32-28 19-23 28x19 14x23"
RUSSIAN = "c3-d4 f6-e5 d4:f6 g7:e5"


def moves(game):
    return " ".join(map(str, game.mainline()))


def only(text, **options):
    (game,) = pdn.parse(text, **options)
    assert game.errors == []
    return game


@pytest.mark.parametrize(
    "text",
    [
        OPENING,
        "1.32-28 19-23 2.28x19 14x23",
        "01. 32-28 19-23 02. 28x19 14x23",
        "1 32-28 19-23 2 28x19 14x23",
        "1) 32-28 19-23 2) 28x19 14x23",
        "1. 32-28 1... 19-23 2. 28x19 2. ... 14x23",
        "1. 32-28 1… 19-23 2 . 28x19 14x23.",
        "1. 32-28, 19-23; 2. 28x19, 14x23;",
        "1. 32-28 - 19-23 2. 28x19 - 14x23",
        "1. 32 - 28 19- 23 2. 28\xa0x\xa019 14 x23",
        "1. 32–28 19—23 2. 28×19 14х23",
        "1. 32x28 19:23 2. 28-19 14X23",
        "1. 32-\n28 19-23 2.\n28\nx19 14x23",
        '[Site "x"] 1. 3228 1923 2. 2819 1423',
        "1. 32 28 19 23 2. 28 19 14 23",
        "1.\t32-28\t19-23\r2.\t28x19\t14x23\r\x1a",
        "1. 32-28 19-23 2. 28x19 14x23 3. - - 4. - - 1-1",
        "1. 32-28 19-23 2. 28x19 14x23 3. 0-2",
        "1. 32-28 19-23 2. 28x19 14x23 3. White resigned",
        "1. 32-28 (0.05) 19-23 (0:12) 2. 28x19 1.58 14x23 1.57",
        "1. 32-28 (see the diagram) 19-23 += 2. 28x19 Diagram 14x23 +-",
        "1. 32-28 [%clk 0:01:00] 19-23 ; the usual\n2. 28x19 14x23",
        '<p>1.32-28 19-23 <a href="go(3)">2.28x19</a>&nbsp;14x23</p>',
        "1. 32-28 19-23) 2. 28x19 } 14x23",
        "1. 32-28 19-23 2. 28x19* 14x23*",
        "Ivanov - Petrov, 1999: 1. 32-28 19-23 2. 28x19 14x23",
        '[White "A"][Black "B"] 1. 32-28 19-23 2. 28x19 14x23 *',
        '[White "A"]\n\nIvanov - Petrov\n\n1. 32-28 19-23\n\nAnd now\n\n2. 28x19 14x23 *',
    ],
)
def test_spellings_of_an_international_game(text):
    game = only(text)
    assert (game.variant, moves(game)) == ("international", OPENING)


@pytest.mark.parametrize(
    "text",
    [
        RUSSIAN,
        "1. c3-d4 f6-e5 2. d4xf6 g7xe5",
        "1. C3-D4 F6-E5 2. D4:F6 G7:E5",
        "1. с3-d4 f6-е5 2. d4хf6 g7:е5",
        "1.cd4 fe5 2.d:f6 g:e5",
        "1. c3d4 f6e5 2. d4f6 g7e5",
        "1. c3 - d4 f6 - e5 2. d4 : f6 g7 : e5",
        "1. 22-18 11-15 2. 18x11 8x15",
        '[FEN "W:W21-32:B1-12."] 1. c3-d4 f6-e5 2. d4:f6 g7:e5',
        '[GameType " 25,W,8,8,A0,0 "] 1. c3-d4 f6-e5 2. d4:f6 g7:e5',
        '[GameType ""] [FEN ""] 1. c3-d4 f6-e5 2. d4:f6 g7:e5',
    ],
)
def test_spellings_of_a_russian_game(text):
    game = only(text)
    assert (game.variant, moves(game)) == ("russian", RUSSIAN)


def test_a_capture_written_hop_by_hop():
    game = only('[FEN "W:W33:B1,18,28"] 1. 33x22 {Two} 22x13! 1-6')
    assert moves(game) == "33x22x13 1-6"
    assert (game.nodes()[0].comment, game.nodes()[0].mark) == ("Two", "!")


def test_leading_zeros_and_padded_squares():
    game = only("1. 32-28 17-21 2. 37-32 11-17 3. 41-37 06-11 4. 46-41 1- 6")
    assert moves(game).endswith("6-11 46-41 1-6")


@pytest.mark.parametrize(
    ("ending", "tag", "result"),
    [
        ("2-0", "2-0", "white"),
        ("0 - 2", "0-2", "black"),
        ("1-1", "1-1", "draw"),
        ("1–0", "1-0", "white"),
        ("0:1", "0-1", "black"),
        ("1/2-1/2", "1/2-1/2", "draw"),
        ("½-½", "1/2-1/2", "draw"),
        ("1½-½", "1 1/2-1/2", "draw"),
        ("1/2 - 1 1/2", "1/2-1 1/2", "draw"),
        ("1.01-0.99", "1.01-0.99", "draw"),
        ("0,98:1,02", "0,98-1,02", "draw"),
        ("1.1-0.9", "1.1-0.9", "draw"),
        ("½", "1/2", "draw"),
        ("(2-0)", "2-0", "white"),
        ("1+ - 1-", "1+ - 1-", "draw"),
        ("0-0", "0-0", None),
        ("4-6", "4-6", "draw"),
        ("5-5", "5-5", "draw"),
        ("10-0", "10-0", "white"),
        ("*", None, None),
        ("", None, None),
    ],
)
def test_results(ending, tag, result):
    first, second = pdn.parse(f"1. 32-28 19-23 {ending}\n\n1. 33-28 18-22 {ending}")
    for game in (first, second):
        assert (len(game.mainline()), game.errors) == (2, [])
        assert (game.tags.get("Result"), game.result) == (tag, result)


def test_a_score_that_is_also_a_legal_move():
    start = '[FEN "B:W50:B2"]'
    assert moves(only(f'{start} [Result "2-8"] 2-8')) == ""
    assert moves(only(f'{start} [Result "2-8"] 1... 2-8 2-8')) == "2-8"
    assert moves(only(f"{start} 2-8")) == "2-8"


def test_the_result_tag_outranks_the_terminator():
    assert only('[Result "2-0"] 1. 32-28 1-1').result == "white"
    assert only('[Result "*"] 1. 32-28 1-1').result == "draw"


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ('[ white   " Анна " ]', {"White": "Анна"}),
        ('[EVENT "x"][fen "W:W31:B1"][mine ""]', {"Event": "x", "FEN": "W:W31:B1", "Mine": ""}),
        (r'[Site "\"64\", 1974"]', {"Site": '"64", 1974'}),
        ('[Site "Club "Dam" [old]"]', {"Site": 'Club "Dam" [old]'}),
        ('[Site "C:\\games\\"] [Round "1"]', {"Site": "C:\\games\\", "Round": "1"}),
        ("[Site “Riga”]\n[Round 3]", {"Site": "Riga", "Round": "3"}),
        ('[Site "Riga"\n[Round "3]', {"Site": "Riga", "Round": "3"}),
        ('[Site "Riga,\nLatvia"]', {"Site": "Riga, Latvia"}),
        ('[Site "{1. 32-28} 2-0 %"]', {"Site": "{1. 32-28} 2-0 %"}),
        ('[Date "17 april \'09"]\n\n[Site "x"]', {"Date": "17 april '09", "Site": "x"}),
    ],
)
def test_tags(text, tags):
    assert only(f"{text}\n\n*").tags == tags


@pytest.mark.parametrize("ending", ["2-0", "*", ""])
@pytest.mark.parametrize(
    "stray",
    [
        "Round 2",
        "-----------\n*** 2009-2010 ***",
        "12-05-2009 Amsterdam",
        "Тур 2 (10-12 мая), счёт 3-1",
        "1. Ivanov 12 points\n2. Petrov 9 points",
        "Sent from my phone :-) [see below]",
    ],
)
def test_stray_text_is_no_game_and_no_error(stray, ending):
    game = f'[White "A"]\n[Black "B"]\n\n1. 32-28 19-23 {ending}'
    games = list(pdn.parse("\n\n".join([stray, game, stray, game, stray])))
    assert [(moves(each), each.errors) for each in games] == [("32-28 19-23", [])] * 2
    assert "{" not in "".join(map(str, games))


@pytest.mark.parametrize("stray", ["36x27 1-0", "10-12 May", "He likes 1. 32-28 best", "{ oops"])
def test_a_scrap_of_notation_between_games_is_no_game(stray):
    games = pdn.parse(f'[White "A"] 32-28 *\n\n{stray}\n\n[White "B"] 33-28 *')
    assert [(moves(game), game.errors) for game in games] == [("32-28", []), ("33-28", [])]


@pytest.mark.parametrize(
    "text",
    [
        '[White "A"] 1. 32-28 19-23 [White "B"] 1. 33-28 18-22',
        "1. 32-28 19-23\n1. 33-28 18-22",
        "1. 32-28 19-23* 1. 33-28 18-22*",
        "32-28 19-23 * 33-28 18-22 *",
        "32-28 19-23 2-0 33-28 18-22 1-1",
        "32-28 19-23 2-0\n33-28 18-22 1-1",
    ],
)
def test_where_one_game_ends_and_the_next_begins(text):
    assert [moves(game) for game in pdn.parse(text)] == ["32-28 19-23", "33-28 18-22"]


def test_a_forfeit_has_only_tags_and_the_board_of_its_neighbours():
    text = '[White "A"] c3-d4 *\n[White "B"]\n[Black "C"]\n\n[White "D"]\n1. 0-2'
    found = [(game.tags["White"], game.variant) for game in pdn.parse(text)]
    assert found == [("A", "russian"), ("B", "russian"), ("D", "russian")]


def test_black_moves_first():
    for body in ("1... 7-12", "1. ... 7-12", "1. - 7-12", "7-12"):
        assert moves(only(f'[FEN "B:W45:B7"] {body} 2. 45-40')) == "7-12 45-40"


def test_the_first_move_settles_an_unknown_side_to_move():
    assert only('[FEN "?:W45:B7"] 1. 7-12').start_fen == "B:W45:B7"
    assert only('[FEN "?:W45:B7"] 1. 45-40').start_fen == "W:W45:B7"
    assert next(pdn.parse('[FEN "?:W45:B7"] *')).errors[0].code == "bad-fen"


def test_a_setup_before_the_first_move_is_the_start():
    assert only('/FEN "W:W31-50:B1-20"/ /FEN "B:W45:B7"/ 1... 7-12').start_fen == "B:W45:B7"


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        ('[GameType "26"] c3-d4', "brazilian"),
        ('[GameType "25"] [CaptureRule "Majority"] c3-d4', "russian-majority"),
        ('[Variant "Brazilian"] c3-d4', "brazilian"),
        ('[FEN "W:Wb6:Bc7,f6"] b6:d8:h4', "russian"),
        ('[FEN "W:Wb6:Bc7,f6"] b6xd8', "brazilian"),
        ('[FEN "W:W28:B1"] 28-23', "international"),
        ('[FEN "W:W28:B1"] 28-24', "russian"),
        ('[FEN "W:W21-32:B1-12"] *', "russian"),
        ('[FEN "W:W31-50:B1-20:H0:F1"] *', "international"),
    ],
)
def test_the_rule_set_is_stated_or_inferred(text, variant):
    assert only(text).variant == variant


def test_a_preferred_rule_set_is_tried_first():
    assert only("c3-d4", variant="brazilian").variant == "brazilian"
    assert only("32-28", variant="brazilian").variant == "international"
    assert only('[GameType "25"] c3-d4', variant="brazilian").variant == "russian"


def test_a_game_goes_on_past_a_draw():
    assert len(only('[FEN "W:WK1:BK50"] ' + "1-7 50-44 7-1 44-50 " * 20).mainline()) == 80


TWO_WAYS = '[FEN "W:WK47,50:B14,19,29,31,42"] 1. 47x36'


@pytest.mark.parametrize(
    ("reply", "move"), [("14-20", "47x38x24x13x36"), ("19-23", "47x38x20x9x36")]
)
def test_later_moves_settle_an_ambiguous_one(reply, move):
    assert str(only(f"{TWO_WAYS} {reply}").mainline()[0]).split("x")[2:] == move.split("x")[2:]


def test_an_ambiguous_move_is_never_guessed():
    (error,) = next(pdn.parse(TWO_WAYS)).errors
    assert (error.code, len(error.details["candidates"])) == ("ambiguous-move", 2)


def test_comments_marks_and_variations_go_to_their_moves():
    game = only(
        "% From the club\n{Start} 1. 32-28 ! {a} {b {c}} 19-23(?) $14 ({If} 1... 18-23 {d} "
        "(1... 17-22) 2-0) {Now} 2. 28x19* {[%clock 1:00:00]} 2-0 {Resigned}"
    )
    first, second, third = game.nodes()
    assert game.root.comment == "% From the club Start"
    assert (first.mark, first.comment) == ("!", "a b {c}")
    assert (second.mark, second.nags) == ("(?)", (14,))
    assert [(str(each.move), each.comment_before, each.comment) for each in first.children] == [
        ("19-23", "", ""),
        ("18-23", "If", "d 2-0"),
        ("17-22", "", ""),
    ]
    assert (third.comment_before, third.nags) == ("Now", (7,))
    assert third.comment == "[%clock 1:00:00] Resigned"


@pytest.mark.parametrize(
    "comment", ["a { b", "1-0 * (", 'see\n\n[FEN "W:W31:B1"]\nthere', "50%\n% more"]
)
def test_what_a_comment_may_hold(comment):
    game = only(f"1. 32-28 {{{comment}}} 19-23 *")
    assert (game.nodes()[0].comment, moves(game)) == (comment, "32-28 19-23")


def test_a_comment_between_games_goes_to_the_nearer():
    first, second = pdn.parse('32-28 * {After}\n\n{Before}\n[White "A"] 33-28 *\n\n% The end')
    assert (first.nodes()[0].comment, second.root.comment) == ("After", "Before")
    assert second.nodes()[0].comment == "% The end"


def test_a_variation_written_before_the_move_that_it_replaces():
    game = only("1. 32-28 (1... 18-23) 19-23 (2. 28x19)")
    assert [str(each.move) for each in game.nodes()[0].children] == ["19-23", "18-23"]
    assert (moves(game), game.nodes()[1].comment) == ("32-28 19-23", "(2. 28x19)")
