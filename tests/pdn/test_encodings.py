import io

import pytest

from damka import pdn
from damka.pdn.decoding import CODE_PAGES, DecodedText
from damka.pdn.pasting import read_pasted
from damka.pdn.reader import text_as_read
from damka.rules import Board

HEADERS = {
    "cp1250": ("Mistrzostwa Polski w Łodzi", "Sołtysiak, Michał", "Kędzierska, Małgorzata"),
    "cp1251": ("Кубок СССР", "Цирик З.И.", "Щёголев В."),
    "koi8-r": ("Кубок СССР", "Цирик З.И.", "Щёголев В."),
    "cp866": ("Кубок СССР", "Цирик З.И.", "Щёголев В."),
    "cp1252": ("Championnat de Liège", "João Gonçalves", "Müller, Jörg"),
    "cp1257": ("Latvijas čempionāts", "Kalniņš, Mārtiņš", "Liepiņa, Anita"),
}


def game_of(name):
    return f'[White "{name}"]\n\n1. 32-28 19-23 *\n'


def names(data, encoding=None):
    return [game.tags["White"] for game in pdn.read(io.BytesIO(data), encoding)]


@pytest.mark.parametrize("padding", [b"", b"\x1a", bytes(200)])
@pytest.mark.parametrize("encoding", CODE_PAGES)
def test_a_code_page_is_guessed_and_named(encoding, padding):
    tags = dict(zip(("Event", "White", "Black"), HEADERS[encoding], strict=True))
    (game,) = pdn.read(io.BytesIO(str(pdn.Game(tags=tags)).encode(encoding) + padding))
    assert tags.items() <= game.tags.items()
    assert (game.encoding, game.encoding_is_guessed) == (encoding, True)
    assert text_as_read(game) == tags["White"]


@pytest.mark.parametrize("name", ["Anna", "Анна"])
def test_ascii_and_unicode_are_no_guess(name):
    (game,) = pdn.read(io.BytesIO(game_of(name).encode()))
    assert (game.encoding, game.encoding_is_guessed) == ("utf-8", False)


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
    ],
)
def test_one_line_tells_its_encoding(text, encoding):
    assert "".join(DecodedText([text.encode(encoding)])) == text


def test_the_first_foreign_letter_may_come_late():
    data = b" " * 600_000 + game_of("Иванов").encode("cp1251")
    assert names(data) == ["Иванов"]


def test_a_character_is_not_cut_between_two_pieces():
    text = "{" + "Шашки " * 3000
    data = text.encode()
    assert "".join(DecodedText(data[at : at + 1001] for at in range(0, len(data), 1001))) == text


def test_a_damaged_byte_is_warned_of():
    data = game_of("Иванов#").encode().replace(b"#", b"\xff")
    (game,) = pdn.read(io.BytesIO(data), "utf-8")
    assert (game.tags["White"], game.warnings[0].code) == ("Иванов\ufffd", "bad-characters")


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


def test_a_pasted_text_names_its_encoding_and_takes_another():
    data = game_of("Фёдорова").encode("cp866")
    (guessed,), (stated,) = (read_pasted(data, Board(), name).games for name in (None, "cp1251"))
    assert (guessed.encoding, guessed.encoding_is_guessed) == ("cp866", True)
    assert (stated.encoding, stated.encoding_is_guessed) == ("cp1251", False)
    assert text_as_read(guessed) == "Фёдорова" != text_as_read(stated)
