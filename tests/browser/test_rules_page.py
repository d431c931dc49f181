import pytest
from playwright.sync_api import expect

# The last move of each diagram's example.
ENDINGS = {
    "international": ["14x23", "32-28", "37x28x19x30", "34x23x12", "10-4", "46x14x25", "34x23"],
    "russian": ["g7:e5", "c3-d4", "c3:e5:g3", "h4:f6", "b6:d8:h4", "a1:e5:h2", "f4:d6"],
    "russian-majority": ["g7:e5", "c3-d4", "c3:e5:g3", "a3:c5:e7", "b6:d8:h4", "a1:e5:h2", "f4:d6"],
    "brazilian": ["g7:e5", "c3-d4", "c3:e5:g3", "a3:c5:e7", "g7-h8", "a1:e5:h2", "f4:d6"],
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


@pytest.mark.parametrize(
    ("variant", "choice", "crowning", "draws"),
    [
        ("russian", "you choose any of them", "crowned at once", 5),
        ("russian-majority", "takes the most pieces", "crowned at once", 1),
        ("brazilian", "takes the most pieces", "stays a man", 5),
    ],
)
def test_a_game_leads_to_the_rules_that_it_is_played_by(app, variant, choice, crowning, draws):
    app.open("/play", opponent="local", variant=variant).button("More").click()
    app.link("Rules of this game").click()
    expect(app.page.get_by_label("Rule set")).to_have_value(variant)
    expect(app.page.locator("#choice")).to_contain_text(choice)
    expect(app.page.locator("#crowning")).to_contain_text(crowning)
    expect(app.page.locator("#draws li")).to_have_count(draws)
    expect(app.link("Take the course")).to_have_attribute(
        "href", f"{app.base}/learn?variant={variant}"
    )

    expect(app.page.locator("#choice .board-active")).to_be_visible()
    app.page.locator("#choice").get_by_label("h4, white man").click()
    if "most" in choice:
        app.expect_text("You must take the most: a3 takes 2.")
    else:
        expect(app.page.get_by_label("f6, possible move")).to_be_visible()
