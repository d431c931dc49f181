import pytest
from playwright.sync_api import expect

# The last move of each diagram's example.
ENDINGS = {
    "international": ["14x23", "32-28", "37x28x19x30", "34x23x12", "10-4", "46x14x25", "34x23"],
    "russian": ["g7:e5", "c3-d4", "c3:e5:g3", "h4:f6", "b6:d8:h4", "a1:e5:h2", "f4:d6"],
}


@pytest.mark.parametrize("variant", ENDINGS)
def test_every_example_is_legal_and_plays_itself(app, variant):
    app.open("/rules", variant=variant)
    expect(app.button("Show me")).to_have_count(len(ENDINGS[variant]))
    app.button("Show me").evaluate_all("buttons => buttons.forEach(button => button.click())")
    expect(app.page.locator("figcaption .notation")).to_contain_text(ENDINGS[variant])
    assert app.page.locator("[data-square]").count() == 0
    app.screenshots(f"rules-{variant}", full_page=True)


def test_a_diagram_takes_moves_and_explains_a_refusal(app):
    app.open("/rules", variant="international", lang="ru")
    diagram = app.page.locator("#choice")
    expect(diagram.locator(".board-active")).to_be_visible()
    diagram.get_by_label("32, белая простая").click()
    expect(diagram).to_contain_text("Бить нужно большинство: 34 берёт 2 шашки.")
    diagram.get_by_label("34, белая простая").click()
    diagram.get_by_label("12, возможный ход").click()
    expect(diagram.locator("figcaption")).to_contain_text("34x23x12 · Ход чёрных")
