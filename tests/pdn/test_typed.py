"""Games as people type them into forums, books and word processors."""

import csv
import json
import re
from pathlib import Path

import pytest

from damka import pdn
from damka.pdn.errors import WARNINGS
from tests.pdn.strict import read_strictly

TYPED = Path(__file__).parents[1] / "data" / "typed"
with (TYPED / "EXPECTED.tsv").open(encoding="utf-8") as table:
    EXPECTED = {name: result for name, _, result in list(csv.reader(table, delimiter="\t"))[1:]}
REPORTED = {
    "move-number-gap.pdn": "move 2 is missing",
    "last-move-typo.pdn": "move 2. 37.32: '37.32' is not a move",
    "variant-tag-other-game.pdn": "Antidraughts",
    "flying-ballot.pdn": "give the start as a FEN",
    "gametype-20-algebraic.pdn": "GameType 20 conflicts with the game's 8x8 moves",
    "unclosed-comment.pdn": "} is missing",
}
TEN = "32-28 18-23 33-29 23x32 37x28"
EIGHT = "c3-d4 f6-g5 b2-c3 g7-f6 a1-b2"


def moves(game):
    return " ".join(map(str, game.mainline()))


def codes(game):
    return [each.code for each in (*game.errors, *game.warnings)]


def body(game):
    return " ".join(str(game).partition("\n\n")[2].split())


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_gives_its_result(damka_cli, name):
    done = damka_cli("pdn", "check", "--json", TYPED / name)
    games = [json.loads(line) for line in done.stdout.splitlines()]
    if name in REPORTED:
        assert REPORTED[name] in " ".join([games[0]["error"] or "", *games[0]["warnings"]])
        return
    for game, expected in zip(games, EXPECTED[name].split(" | "), strict=True):
        variant, count, fen = re.match(r"(\w+), (\d+)(?:, ([^\s;]+))?", expected).groups()
        assert (game["error"], game["variant"], game["half_moves"]) == (None, variant, int(count))
        assert fen in (None, game["fen"])
        assert set(re.findall(r"(\w+)=([^;]+)", expected)) <= game["tags"].items()
    for game in pdn.read(TYPED / name):
        assert read_strictly(str(game)) == game.board().fen()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("threat-in-brackets", "2. b2-c3 {(с идеей 3. g3-h4)} g7-f6 *"),
        ("two-lines-one-bracket", "b6-a5 3. g3-h4 {Или же}) (2... d6-c5 3. c3-b4) 3. a1-b2 *"),
        ("leading-variation", "1. c3-d4 (1. e3-d4 d6-e5) f6-g5 *"),
        ("unclosed-comment", "1. 32-28 {idea 19-23 2. 28x19 14x23} *"),
        ("prose-moves-nl", "{Hier stopte de partij, na 17-22 komt 28x17} *"),
        ("sentence-ends-in-number", "{Wit kijkt naar veld 29. Daarom nu} 2. 33-29 23x32 *"),
    ],
)
def test_the_remarks_of_a_sample_are_kept(name, text):
    (game,) = pdn.read(TYPED / f"{name}.pdn")
    assert " ".join(str(game).split()).endswith(text)


@pytest.mark.parametrize(
    ("text", "played"),
    [
        ("1. 32-28 (18-23!) 2. 33-29 (23x32*) 3. 37x28", TEN),
        ("32-28 (18-23) 33-29 (23x32) 37x28", TEN),
        ("1. 32-28 (18-23) 2. 33-29 (23x32)", TEN[:-6]),
        ("1. 32-28 (18-23) (1... 19-23) 2. 33-29 (23x32) 3. 37x28", TEN),
        ('[FEN "B:W45:B7"] 1... (7-12) 2. 45-40', "7-12 45-40"),
        ("[b]1. 32-28 18-23[/b] [color=red]2. 33-29[/color] 23x32 3. 37x28", TEN),
        ("**1. 32-28 18-23** 2. 33-29 23x32 **3. 37x28**", TEN),
        ("> 1. 32-28 18-23\n> 2. 33-29 23x32\n> 3. 37x28", TEN),
        ("| 1. | 32-28 | 18-23 |\n| 2. | 33-29 | 23x32 |\n| 3. | 37x28 | |", TEN),
        ("1.\t32–28\t18–23\x0b2.\t33–29\t23×32\x0b3.\t37×28", TEN),
        ("\u200e1. 32-28 \u200b18-23 2. 33-29 23*32 3. 37*28", TEN),
        ("l. З2-28 l8-2З 2. ЗЗ-29 23x32 З. 37x28", TEN),
        ("1. 32-28 2. 18-23 3. 33-29 4. 23x32 5. 37x28", TEN),
        ("1. 32-28 18-23 2. 33-29 23x32 3. 37x28X 2-0", TEN),
        ("1. 32-28 18-23 2. 33-29 23x32 3. 37x28 X", TEN),
        ("1. 32-28 18-23 2. 33-29 23x32 3. 37x28+ [Black resigns]", TEN),
        ("1. 32-28 18-23 2. 33-29 23x32 3. 37x28\n[Black resigns]", TEN),
        ("1.32-28.18-23 2.33-29/23x32 3.37x28", TEN),
        ("1. 32-28 18-23 2. 33-29 23x32 * 3. 37x28 *", TEN),
        ("Partij: 32-28 18-23 33-29 23x32 37x28", TEN),
        ("1. 32-28 18-23\nEen bekende zet.\n2. 33-29 23x32\nGedwongen.\n3. 37x28", TEN),
        ("1. сЗ-d4 f6-g5 2. в2-сз g7-fб 3. aI-B2", EIGHT),
        ("1.cd4 fg5 2.bcЗ gf6 3.ab2х", EIGHT),
        ("1. c3-d4 f6-g5 2. b2-c3\nХороший ход.\n2. g7-f6 3. a1-b2", EIGHT),
        ("1. c3-d4 f6-g5 2. b2-c3 (грозит g3-h4) g7-f6 3. a1-b2", EIGHT),
    ],
)
def test_what_is_clear_is_read_without_a_warning(text, played):
    (game,) = pdn.parse(text)
    assert (moves(game), codes(game)) == (played, [])


@pytest.mark.parametrize(
    "remark",
    [
        "Лучше 2. g3-h4.",
        "Лучше 2. g3-h4 g7-f6 и затем 3. h2-g3.",
        "Грозит 3. g3-h4.",
        "с идеей g3-h4.",
        "Если 2... g5-f4, то 3. e3:g5 h6:f4 4. g3:e5 с выигрышем.",
        "Интересно 2... g5-h4 3. c3-b4\n",
        "На 2... g5-f4 последует 3. e3:g5, поэтому",
        "В матче при счёте 1-1 здесь было 2... g5-h4.",
        "слабее 2. g3-f4\n",
    ],
)
def test_moves_in_a_remark_are_not_played(remark):
    (game,) = pdn.parse(f"1. c3-d4 f6-g5 2. b2-c3 {remark} 2... g7-f6 3. a1-b2")
    assert (moves(game), game.errors, game.result) == (EIGHT, [], None)
    assert "moves-in-remark" in codes(game)
    assert set(re.findall(r"\w+", remark)) <= set(re.findall(r"\w+", game.nodes()[2].comment))


@pytest.mark.parametrize(
    "text",
    [
        "1. 32-28 18-23 Beter was 19-23 2. 33-29 23x32 3. 37x28",
        "1. 32-28 18-23 2. 33-29 23x32 Niet 2... 23x34. 3. 37x28",
        "1. 32-28 18-23 2. 33-29 23x32 3. 37x28 Zwart gaf op. 3... 17-22 4. 28x17 wint.",
        "1. 32-28 18-23 2. 33-29 23x32 3. 37x28 and Black resigned in view of 3... 17-22 2-0",
        "1. 32-28 18-23 2. 33-29 23x32 3. 37x28\nBetter was 3. 38x27 12-18 4. 37-32",
        "1. 32-28 18-23; daarna 2. 33-29 23x32; en 3. 37x28",
        "1. 32-28 Zwart kijkt naar veld 23. 18-23 2. 33-29 23x32 3. 37x28",
        '[White "A"]\n10-12 mei 1999\n1. 32-28 18-23 2. 33-29 23x32 3. 37x28',
    ],
)
def test_the_game_is_found_among_words_with_a_warning(text):
    (game,) = pdn.parse(text)
    assert (moves(game), game.errors) == (TEN, [])
    assert game.warnings


@pytest.mark.parametrize(
    ("brackets", "written"),
    [
        ("2... b6-a5; 2... d6-c5", "g7-f6 (2... b6-a5) (2... d6-c5) 3."),
        ("b6-a5 или d6-c5", "g7-f6 (2... b6-a5 {или}) (2... d6-c5) 3."),
        ("2... b6-a5 3. g3-h4 или 3. a1-b2", "(2... b6-a5 3. g3-h4 {или} (3. a1-b2)) 3."),
        ("2... b6-a5 с угрозой 3... a5-b4", "(2... b6-a5 {с угрозой 3... a5-b4}) 3."),
        ("раньше можно 2. g3-h4", "2. b2-c3 ({раньше можно} 2. g3-h4) g7-f6 3."),
        ("грозит 3... g5-h4", "g7-f6 {(грозит 3... g5-h4)} 3."),
        ("см. партию 10-12", "g7-f6 {(см. партию 10-12)} 3."),
    ],
)
def test_a_variation_goes_where_its_number_says(brackets, written):
    (game,) = pdn.parse(f"1. c3-d4 f6-g5 2. b2-c3 g7-f6 ({brackets}) 3. a1-b2")
    assert (moves(game), codes(game)) == (EIGHT, [])
    assert written in body(game)


@pytest.mark.parametrize(
    ("text", "fen"),
    [
        ("FEN: W:W32,40:B12,19\n1. 32-28", "W:W32,40:B12,19"),
        ('FEN "W:W32,40:B12,19" 1. 32-28', "W:W32,40:B12,19"),
        ("W:W32,40:B12,19. 1. 32-28", "W:W32,40:B12,19"),
        ("W:W32,40:B12,19 32-28", "W:W32,40:B12,19"),
        ("[W:W32,40:B12,19]\n\n1. 32-28", "W:W32,40:B12,19"),
        ("[FEN 'W:W32,40:B12,19'] 1. 32-28", "W:W32,40:B12,19"),
        ('[Event "x"]\nStand: W:W32,\n40:B12,19:H0:F1\nWit wint.\n35. 32-28', "W:W32,40:B12,19"),
        ("B:Wa3:BKh8\n1... h8-g7", "B:Wa3:BKh8"),
        ("Wit: 2 schijven op 32 en 40. Zwart: 12 en 19.\n1. 32-28", "W:W32,40:B12,19"),
        ("Wit: 32, 40\nZwart: 12, 19\n1. 32-28", "W:W32,40:B12,19"),
        ("Zwart 12 19, wit 32 40.\n1. 32-28", "W:W32,40:B12,19"),
        ("White (2): 32, 40. Black (2): 12, 19.\n1... 19-24", "B:W32,40:B12,19"),
        ("Белые: с3, е3 (2). Черные: f6, h8 (2). Ход чёрных.", "B:Wc3,e3:Bh8,f6"),
        ("Белые — c3 и e3; чёрные — f6, h8\n\n1. fg5", "B:Wc3,e3:Bh8,f6"),
        ("Белые: дамка a1, простые c3, e3. Чёрные: дамки b8, h8\n1. cb4", "W:Wc3,e3,Ka1:BKb8,Kh8"),
        ("Б: Дa1, c3 Ч: h8 (дамка), a7\n1. cb4", "W:Wc3,Ka1:BKh8,a7"),
    ],
)
def test_a_position_above_the_moves_is_their_start(text, fen):
    (game,) = pdn.parse(text)
    assert (game.start_fen, game.errors) == (fen, [])
    assert codes(game) in ([], ["position-in-words"])


def test_each_position_begins_a_game_unless_the_moves_go_on():
    problems = "№1\nW:W32,40:B12\n1. 32-28\n№2\nБелые: c3, e3; чёрные: h8\n1. cd4\nB:W45:B7"
    assert [moves(game) for game in pdn.parse(problems)] == ["32-28", "c3-d4", ""]
    (game,) = pdn.parse("1. 32-28 18-23\nW:W28,31,33-50:B1-17,19,20,23\n2. 33-29 23x32 3. 37x28")
    assert (moves(game), codes(game)) == (TEN, [])


@pytest.mark.parametrize(
    "text",
    [
        "1. 32-28 19-23 2. 28x19 1. 33-28 18-22 2. 39-33",
        "1. 32-28 19-23 2. 28x19 Goed.\n1. 33-28 18-22 2. 39-33 Ook goed.",
        "1. 32-28 19-23 2. 28x19\nPartij 2: 1. 33-28 18-22 2. 39-33 2-0",
    ],
)
def test_move_one_begins_another_game(text):
    assert [moves(game) for game in pdn.parse(text)] == ["32-28 19-23 28x19", "33-28 18-22 39-33"]


@pytest.mark.parametrize(
    "header",
    [
        "[white Anna]\n[gametype 26]",
        "[Club De Dam]\n[Site Hall [old]]\n[White Anna]\n[GameType 26]",
        "[White 'Anna'] [GameType '26']",
        "[White: Anna]\n[GameType=26]",
        '[White="Anna"][GameType 26"]',
        '[Белые Anna]\n[GameType "26"]',
        "[White Anna]\n[GameType 26]\nAnna - Tom 1-0\n",
    ],
)
def test_tags_without_their_quotes(header):
    games = list(pdn.parse(f"{header}\n1. c3-d4 f6-g5\n{header} 1. e3-d4"))
    assert [(game.tags["White"], game.variant, codes(game)) for game in games] == [
        ("Anna", "brazilian", [])
    ] * 2


BOARD = ". b . b . b . b\n" + ". . . . . . . .\n" * 6 + "w . w . w . w .\n"
DOUBTS = [
    ("1. 32-28 18-23 3. 37-32", "move-number"),
    ("1. 32-28 18-23 2. 37-32 12-18 2. 41-37", "move-number"),
    ("7. 32-28 18-23", "move-number"),
    ("1. 32-28 18-23 en nu 2. 33-29", "moves-after-words"),
    ("32-28 18-23 en nu komt 33-29", "moves-after-words"),
    ("1. 32-28 18-23 Beter was 1... 19-23", "moves-in-remark"),
    *((f"1. 32-28 {typo} 2-0", "not-a-move") for typo in ("18.23", "18=23", "18/23", "1823", "18")),
    *(
        (f"1. c3-d4 {typo}", "not-a-move")
        for typo in ("g5", "f6.g5", "f6g", "f6_g5", "fg", "fй5", "fg.5", "=fg5")
    ),
    ("1. 32-28 (18-23)", "bracket-as-comment"),
    ("1. 32-28 18-23 (3. 37-32) 2. 33-29", "bracket-as-comment"),
    ("1. 32-28 (9. 33-28) 18-23", "move-number"),
    ('[FEN "W:W33:B7"] 1. 28 12 2. 23', "landings-only"),
    ("1. 32-28 {idea 19-23 2. 28x19 {good} *", "lone-bracket"),
    ("1. 32-28 19-23) 2. 28x19", "lone-bracket"),
    ("Позиция: c3, e3, g1 против f6, h8\n1. cd4 fg5", "position-ignored"),
    ("Brancas: 32, 40\nPretas: 12, 19\n1. 32-28", "position-ignored"),
    ("W32,33,40 B12,19\n1. 32-28", "position-ignored"),
    ('[FEN "W:W32,45:B12"]\nW:W32,40:B12,19\n1. 32-28', "position-ignored"),
    ("{W:W32,40:B12,19} 1. 32-28", "position-ignored"),
    ('[Position "W:W32,40:B12,19"] 1. 32-28', "position-ignored"),
    (f"{BOARD}\n1. c3-d4", "position-ignored"),
    ("Wit: dam 46, 32. Zwart: 12, 19.", "position-in-words"),
    ('[FEN "W:W21,22:B9,10"] *', "board-guessed"),
    ('[Variant "Поддавки"] 1. c3-d4', "variant-tag"),
    ('[Variant "Brazilian"] [GameType "25"] 1. c3-d4', "variant-tag"),
    ('[White "A"] [White "B"] 1. 32-28', "tag-twice"),
    ('[Result "adjourned"] 1. 32-28', "unknown-result"),
    ('[Result "2-0"] 1. 32-28 0-2', "result-conflict"),
    ('[White "J\ufffdrg"] 1. 32-28', "bad-characters"),
]


@pytest.mark.parametrize(("text", "code"), DOUBTS)
def test_what_is_doubtful_is_warned_of(text, code):
    (game,) = pdn.parse(text)
    assert (codes(game), game.is_whole) == ([code], True)
    (warning,) = game.warnings
    assert str(warning).startswith("game 1, line ")
    assert json.loads(json.dumps(warning.details)) == warning.details


def test_every_warning_is_tested_and_documented():
    manual = (Path(__file__).parents[2] / "docs/programmers/pdn.md").read_text(encoding="utf-8")
    assert {code for _, code in DOUBTS} == WARNINGS.keys()
    assert [code for code in WARNINGS if f"`{code}`" not in manual] == []


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("1. 32=28 19-23 2. 28x19", "invalid-move"),
        ("1. 32-28 19-23 2. 28,19", "invalid-move"),
        ("W:W32,4O:B12,19\n1. 32-28", "bad-fen"),
        ("Белые: c3, c4; чёрные: f6\n1. cd4", "bad-fen"),
        ('[GameType "25"] 1. 34-30 19-23', "game-type-conflict"),
        ('[GameType "20"] [FEN "W:Wc3:Bh8"] *', "game-type-conflict"),
    ],
)
def test_a_mistake_is_an_error_even_between_good_games(text, code):
    games = pdn.parse(f"1. 33-28 *\n\n{text}\n\n1. 31-27 *")
    assert [[error.code for error in game.errors] for game in games] == [[], [code], []]


@pytest.mark.parametrize("character", "\u2028\u2029\x85\x0b\x0c\x1c\x9b")
def test_no_character_cuts_a_tag_short(character):
    text = f'[Site "Club \\"Dam\\"{character}[old] hall"]{character}[Round "1"] 1. 32-28'
    (game,) = pdn.parse(text)
    assert game.tags == {"Site": 'Club "Dam" [old] hall', "Round": "1"}
    game.tags["Site"] = f"a{character}b"
    assert str(game).startswith('[Site "a b"]\n')
