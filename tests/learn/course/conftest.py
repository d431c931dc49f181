import pytest

from damka import paths

STEP = """
title.en = "Our club’s shot"
title.ru = "Удар нашего клуба"
text.en = "Give one, take two."
text.ru = "Отдайте одну, заберите две."

[[exercise]]
aim = "gain"
fen = "W:Wh4,g3,h2:Ba7,d6,h6"
solution = "hg5 h6:f4 g3:c7"
shows = ["two-for-one"]
task = {en = "Win a man.", ru = "Выиграйте шашку."}
hint = {en = "Give first.", ru = "Сначала отдайте."}
done = {en = "Well done.", ru = "Молодец."}
"""


@pytest.fixture
def add_step():
    """Put a step in the user's own folder: a sound one, with some of its text replaced."""

    def add(old="", new="", name="15-club.toml", encoding="utf-8"):
        assert old in STEP
        path = paths.home() / "course" / "russian" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(STEP.replace(old, new), encoding)

    return add
