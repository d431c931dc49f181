import json

GOOD = '[White "Анна"]\n1.cd4 fe5 2-0\n'
BAD = '[White "Bad"]\n1. c3-d4 f6-e5\n2. a3-b4 *\n'


def test_check_gives_a_line_of_json_a_game(damka_cli):
    done = damka_cli("pdn", "check", "--json", "-", stdin=(GOOD + BAD).encode("cp1251"))
    good, bad = map(json.loads, done.stdout.splitlines())
    assert (done.status, done.stderr) == (1, "")
    assert good == {
        "tags": {"White": "Анна", "Result": "2-0"},
        "variant": "russian",
        "half_moves": 2,
        "fen": "W:Wd4,a3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,h6,e5",
        "error": None,
    }
    assert (bad["half_moves"], bad["fen"]) == (2, good["fen"])
    assert bad["error"].startswith("game 2, line 5, move 2. a3-b4: a3-b4 is illegal: capture is")


def test_check_of_a_good_file(damka_cli):
    assert damka_cli("pdn", "check", "-", stdin=GOOD) == (0, "-: 1 game, no errors\n", "")


def test_check_warns_when_most_games_fail(damka_cli):
    done = damka_cli("pdn", "check", "-", stdin=GOOD + BAD + BAD)
    assert done.stdout.endswith("-: 3 games, 2 with errors\n")
    assert "2 of 3 games fail, so the file may be another kind of draughts" in done.stderr


def test_an_unreadable_file_does_not_stop_the_others(damka_cli, tmp_path):
    (tmp_path / "empty.pdn").touch()
    files = (tmp_path / "missing.pdn", tmp_path / "empty.pdn", "-")
    done = damka_cli("pdn", "check", *files, stdin=GOOD)
    assert (done.status, done.stdout) == (2, "-: 1 game, no errors\n")
    missing, empty = done.stderr.splitlines()
    assert "missing.pdn: No such file" in missing
    assert empty.endswith("empty.pdn: the file is empty")


def test_convert_writes_clean_pdn(damka_cli):
    done = damka_cli("pdn", "convert", "--encoding", "koi8-r", "-", stdin=GOOD.encode("koi8-r"))
    assert done == (
        0,
        '[White "Анна"]\n[Result "2-0"]\n[GameType "25"]\n\n1. c3-d4 f6-e5 *\n\n',
        "",
    )


def test_convert_keeps_a_bad_game_and_says_so(damka_cli):
    done = damka_cli("pdn", "convert", "-", stdin=BAD)
    assert (done.status, done.stdout) == (1, '[White "Bad"]\n\n1. c3-d4 f6-e5 {2. a3-b4} *\n\n')
    assert done.stderr.startswith("-: game 1, line 3, move 2. a3-b4")


def test_a_binary_file_is_one_message(damka_cli):
    done = damka_cli("pdn", "convert", "-", stdin=bytes(range(256)))
    assert done == (2, "", "damka: -: this is a binary file, not PDN text\n")
