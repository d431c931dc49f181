"""What must hold for any bytes. For a coverage-guided run, install atheris and run

python -m tests.pdn.fuzz -max_total_time=180 [FOLDER OF SAMPLES]
"""

import io
import sys
from contextlib import suppress

from tests.pdn.trees import shape


def check_pdn(data):
    from damka import pdn

    games = []
    with suppress(pdn.PdnError):
        games = list(pdn.read(io.BytesIO(data)))
    for game in games:
        (again,) = pdn.parse(str(game)) if game.tags or game.is_whole else [None]
        if game.is_whole:
            assert (again.errors, again.variant, again.start_fen) == (
                [],
                game.variant,
                game.start_fen,
            )
            assert [each[:4] for each in shape(again.root)] == [
                each[:4] for each in shape(game.root)
            ]
            assert again.result == game.result
            assert str(next(pdn.parse(str(again)))) == str(again)


def check_fen_and_move(text):
    from damka.rules import Board, RulesError

    for variant in ("international", "russian"):
        with suppress(RulesError):
            fen = Board(variant, text).fen()
            assert Board(variant, fen).fen() == fen
        with suppress(RulesError):
            board = Board(variant)
            assert board.parse(text) in board.legal_moves


def check(data):
    check_pdn(data)
    check_fen_and_move(data.decode(errors="replace"))


if __name__ == "__main__":
    import atheris

    with atheris.instrument_imports(include=["damka"]):
        import damka.pdn  # noqa: F401
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
