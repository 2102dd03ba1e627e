"""A world of the stand-in, as a release's own module left it, plays on under today's."""

from playwright.sync_api import expect

from tests.saves.support import FIXTURES, VERSION_2, left_in


def resumed(new_game, folder):
    """In both worlds Halvard is held, has lost 2 hit points, and has chosen in secret to escape."""
    game = new_game("ose")
    game.resume(left_in("world", folder))
    cards = dict(game.world.documents["ChatMessage"])
    gm, alice = game.gather("alice")
    expect(gm.prompt).to_contain_text("Halvard has chosen in secret.", timeout=60_000)
    assert (game.hit_points("halvard"), game.world.documents["ChatMessage"].keys()) == (
        18,
        cards.keys(),
    )
    return game, gm, alice


def test_the_first_releases_bout_plays_on_and_moves_to_a_record_of_its_own(new_game):
    game, gm, alice = resumed(new_game, FIXTURES)
    gm.load_dice(1)
    gm.choose("Pin")
    alice.roll(20)
    game.shows_icons({})
    assert game.setting("bouts") == '{"records":{}}'
    assert "tussle-linked-bout" in game.stored()


def test_version_2s_melee_plays_on_from_its_pages_under_its_table_rules(new_game):
    game, gm, alice = resumed(new_game, VERSION_2)
    assert [e["text"] for e in gm.macro("holds")] == ["Bandit holds Ysolde", "Guard holds Halvard"]
    gm.load_dice(1)
    gm.choose("Defend")
    alice.roll_step(20)
    game.shows_icons({"bandit": {"grappled"}, "ysolde": {"grappled"}})
    expect(alice.cards.last).to_contain_text("Wrestling proficiency (table rule)")
    gm.open_menu("Rules and options")
    expect(gm.page.get_by_label("Name of the set")).to_have_value("Thursday night")
