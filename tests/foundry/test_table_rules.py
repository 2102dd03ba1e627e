"""The scene "Our table's rule", in the stand-in."""

from playwright.sync_api import expect

from tests.foundry import cast
from tests.support.table_rules import set_our_rule


def test_our_tables_rule(new_game):
    game = new_game("ose")
    game.place("halvard", cast.HALVARD, owner="alice")
    game.place("guard", cast.GUARD)
    gm, alice = game.gather("alice")
    gm.open_menu("Rules and options")
    set_our_rule(gm, "Halvard")
    exported = gm.download("Export")
    gm.press("Delete")
    file = {"name": "rules.json", "mimeType": "text/plain", "buffer": exported.encode("utf-16")}
    with gm.page.expect_file_chooser() as choosing:
        gm.press("Import")
    choosing.value.set_files(file)
    expect(gm.page.get_by_label("Name of the set")).to_have_value("Thursday night")
    gm.press("Save")
    expect(gm.windows).to_have_count(0)

    # It is there next week.
    for person in (gm, alice):
        person.page.close()
    gm, alice = game.gather("alice")
    gm.load_dice(18, 1)
    expect(gm.windows).to_have_count(0)
    gm.use_tool("Grapple", ["guard"], ["halvard"])
    alice.choose("Defend")
    gm.choose("Grappling damage")
    alice.roll(20)
    game.shows_icons({"halvard": {"grappled"}, "guard": {"grappled"}})
    expect(alice.cards.last).to_contain_text("Wrestling proficiency (table rule)")
    alice.use_hud("Maneuvers", "halvard", "guard")
    expect(alice.picker).to_contain_text(
        "A pin needs 2 wins in a row, and Halvard has 1 (table rule)"
    )
