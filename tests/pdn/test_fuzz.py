from hypothesis import given, settings
from hypothesis import strategies as st

from tests.pdn.fuzz import check

PIECES = [
    *'[]{}()"\\*!?$%;/.-x:, \n\r\0²٣½ßх',
    *("32-28", "19-23", "28x19", "33-28", "18-22", "c3-d4", "fe5", "d:f6", "4-6", "2-0", "3228"),
    *("1.", "2.", "1...", "$1", "\n\n", "word", "<b>", "1.58", '/FEN "B:W45:B7"/', "7-12"),
    *("3.", "2...", "или", "грозит", "сдался", "Белые:", "чёрные:", "c3", "[Round ", "З", "1/2"),
    *(
        '[White "',
        '[FEN "',
        '[GameType "',
        '[Result "',
        '"]\n',
        "25",
        "W:W",
        ":B",
        "?:",
        "K1",
        "a1",
    ),
]


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=30), st.booleans())
def test_any_text_is_read_or_refused(pieces, spaced):
    check((" " if spaced else "").join(pieces).encode())


@settings(max_examples=200)
@given(st.binary())
def test_any_bytes_are_read_or_refused(data):
    check(data)
