import io

import pytest

from damka import pdn
from damka.pdn.decoding import decode

RUSSIAN = ["Иванов И.", "Ли", "Цирик З.И.", "ПЕТРОВ", "Кубок СССР", "белые сдались", "Щёголев В."]
WESTERN = ["Müller", "40° Campionato", "Città di Arco", "Éric", "João Gonçalves", "à Paris", "Één"]


def game_of(name):
    return f'[White "{name}"]\n\n1. 32-28 19-23 *\n'


def names(data, encoding=None):
    return [game.tags["White"] for game in pdn.read(io.BytesIO(data), encoding)]


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "cp866"])
@pytest.mark.parametrize("name", RUSSIAN)
def test_one_short_russian_name_is_enough(name, encoding):
    assert names(game_of(name).encode(encoding)) == [name]


@pytest.mark.parametrize("name", WESTERN)
def test_one_western_name_is_enough(name):
    assert names(game_of(name).encode("cp1252")) == [name]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_unicode_with_any_line_end(encoding, line_end):
    data = (game_of("Сергей 高") * 2).replace("\n", line_end).encode(encoding)
    found = [(game.tags["White"], game.line) for game in pdn.read(io.BytesIO(data))]
    assert found == [("Сергей 高", 1), ("Сергей 高", 4)]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("1. с3-d4 f6-е5 2. d4хf6", "cp1251"),
        ("1. с3-d4 f6-е5 2. d4хf6", "koi8-r"),
        ("М. Иванов", "cp1251"),
        ("1. 32–28 19–23 2. 28×19 ½-½", "cp1252"),
    ],
)
def test_one_line_tells_its_encoding(text, encoding):
    assert "".join(decode([text.encode(encoding)])) == text


def test_files_joined_end_to_end():
    parts = [("Пётр", "utf-8-sig"), ("Иванов", "cp1251"), ("Jörg", "utf-8-sig")]
    data = b"".join(game_of(name).encode(encoding) for name, encoding in parts)
    assert names(data) == ["Пётр", "Иванов", "Jörg"]


def test_the_first_foreign_letter_may_come_late():
    data = b" " * 600_000 + game_of("Иванов").encode("cp1251")
    assert names(data) == ["Иванов"]


def test_a_character_is_not_cut_between_two_pieces():
    text = "{" + "Шашки " * 3000
    data = text.encode()
    assert "".join(decode(data[at : at + 1001] for at in range(0, len(data), 1001))) == text


def test_one_damaged_byte_does_not_change_the_encoding():
    assert names(game_of("Иванов#").encode().replace(b"#", b"\xff")) == ["Иванов\ufffd"]


def test_a_long_number_beside_a_foreign_letter_is_not_slow_to_weigh():
    name = "1" * 20 + "–" + "1" * 39 + "z"
    assert names(game_of(name).encode("cp1252") * 50) == [name] * 50


def test_the_encoding_can_be_stated():
    assert names(game_of("Dvořák").encode("cp1250"), "cp1250") == ["Dvořák"]


@pytest.mark.parametrize("encoding", ["klingon", "base64", "utf-16", "a\0"])
def test_an_unusable_encoding_is_named(encoding):
    with pytest.raises(pdn.PdnError, match="encoding"):
        names(game_of("A").encode(), encoding)


def test_a_path_or_an_open_file(tmp_path):
    file = tmp_path / "партии.pdn"
    file.write_text(game_of("Анна"), encoding="utf-8-sig")
    with file.open(encoding="utf-8") as text:
        for source in (file, str(file), text):
            assert [game.tags for game in pdn.read(source)] == [{"White": "Анна"}]
