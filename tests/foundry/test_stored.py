"""A world of the stand-in, as a release's own module left it, plays on under today's."""

from copy import deepcopy

from playwright.sync_api import expect

from tests.saves.support import FIXTURES, TABLETOPS, VERSION_2, left_in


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


def test_a_world_with_two_melees_an_offer_and_an_agreed_house_rule_opens_whole(new_game):
    game = new_game("dnd5e")
    game.resume(left_in("world", TABLETOPS))
    before = deepcopy(game.world.documents)
    gm = game.join("gm")
    # The bout is a house rule's, which this browser has agreed to already.
    expect(gm.prompt).to_contain_text("What does Cultist do?", timeout=60_000)
    expect(gm.story).to_contain_text("Mugs for Rook: 1.")
    gm.shows_holds("Toad holds Wren (bite)")
    for kind in ("Actor", "Token", "ChatMessage"):
        assert game.world.documents[kind] == before[kind]
    gm.press("Close window", gm.big_windows)

    expect(gm.prompts).to_contain_text("Wren is held by Toad")
    gm.press("Record the swallow")
    gm.shows_holds("Toad has swallowed Wren")
    gm.press("Undo", gm.cards.first)
    rapier = [each["name"] for each in game.actor("rook")["items"]].index("Rapier")
    game.until(lambda: game.actor("rook")["items"][rapier]["system"]["equipped"])
    edits = game.world.documents["Actor"]["toad"]["flags"]
    assert edits == before["Actor"]["toad"]["flags"] != {}
    expect(gm.notifications.get_by_role("listitem")).to_have_count(0)
