import json

import pytest

from damka.cli.common import print_json, printable_output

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
        "warnings": [],
        "encoding": "cp1251",
    }
    assert (bad["half_moves"], bad["fen"]) == (2, good["fen"])
    assert bad["error"].startswith("game 2, line 5, move 2. a3-b4: a3-b4 is illegal: capture is")


def test_check_of_a_good_file(damka_cli):
    assert damka_cli("pdn", "check", "-", stdin=GOOD) == (0, "-: 1 game, no errors\n", "")


def test_warnings_and_a_guessed_encoding_are_named(damka_cli):
    text = '[White "Фёдорова"]\n1. c3-d4 f6-g5\n3. b2-c3'.encode("cp866")
    warning = "-: warning: game 1, line 3: move 2 is missing"
    guess = '-: the encoding was guessed to be cp866, which gives "Фёдорова"'
    checked = damka_cli("pdn", "check", "-", stdin=text)
    assert (checked.status, checked.stdout[: len(warning)]) == (0, warning)
    assert checked.stdout.endswith("1 game, no errors, 1 with warnings\n")
    assert checked.stderr.startswith(guess)
    converted = damka_cli("pdn", "convert", "-", stdin=text)
    assert warning in converted.stderr
    assert guess in converted.stderr
    assert damka_cli("pdn", "check", "--encoding", "cp866", "-", stdin=text).stderr == ""


@pytest.mark.parametrize("control", "\x9b\x1b\x07\x7f\r")
def test_no_control_character_reaches_the_terminal(damka_cli, tmp_path, control):
    file = tmp_path / "games.pdn"
    file.write_bytes(f'[White "a{control}2J"] 1. 32-28 {{{control}2J}} 19-2{control}z'.encode())
    commands = [("pdn", "check"), ("pdn", "check", "--json"), ("pdn", "convert"), ("review",)]
    printed = [damka_cli(*command, f"{file}{control}2J") for command in commands]
    printed += [damka_cli(*command, file) for command in commands[:3]]
    printed.append(damka_cli("diagram", "--fen", f"W:W{control}2J:B1"))
    printed.append(damka_cli("hub", stdin=f"set-param name=weights value={control}2J\nhub\n"))
    for done in printed:
        assert done.stdout + done.stderr
        assert control not in done.stdout + done.stderr


def test_json_is_the_same_value_on_one_line_when_it_is_made_printable(capsys):
    with printable_output():
        print_json("a\x9b\u2028\x1b")
    (line,) = capsys.readouterr().out.splitlines()
    assert (line.isascii(), json.loads(line)) == (True, "a\x9b\u2028\x1b")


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
        '[White "Анна"]\n[Result "1-0"]\n[GameType "25"]\n\n1. c3-d4 f6-e5 *\n\n',
        "",
    )


def test_convert_keeps_a_bad_game_and_says_so(damka_cli):
    done = damka_cli("pdn", "convert", "-", stdin=BAD)
    assert (done.status, done.stdout) == (1, '[White "Bad"]\n\n1. c3-d4 f6-e5 {2. a3-b4} *\n\n')
    assert done.stderr.startswith("-: game 1, line 3, move 2. a3-b4")


def test_a_binary_file_is_one_message(damka_cli):
    done = damka_cli("pdn", "convert", "-", stdin=bytes(range(256)))
    assert done == (2, "", "damka: -: this is a binary file, not PDN text\n")
