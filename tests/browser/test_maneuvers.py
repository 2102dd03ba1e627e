"""One maneuver from the first screen, with no grapple begun."""

from playwright.sync_api import expect


def test_a_trip_takes_two_fighters_and_the_dice(referee, site):
    referee.page.set_viewport_size({"width": 360, "height": 740})
    referee.open(site).press("Trip or shove")
    referee.pick_game("Pathfinder, first edition")
    referee.start("Monk", "Wizard")
    referee.type_dice(20)
    expect(referee.card("Wizard")).to_contain_text("Prone")
    expect(referee.card("Wizard")).not_to_contain_text("Grappled")


def test_disarm_uses_the_chosen_games_own_rule(referee, site):
    referee.open(site).pick_game("Pathfinder, first edition")
    referee.press("Disarm")
    referee.start("Duelist", "Fighter")
    referee.asks("Duelist's disarm check")


def test_a_refused_maneuver_says_why_and_can_be_allowed(referee, site):
    referee.open(site).press("Trip or shove")
    referee.pick_game("D&D 3.5 by the book")
    referee.press("Bull rush")
    referee.put("Goblin", "Attacker")
    referee.put("Dragon", "Defender")
    referee.press("Start")
    expect(referee.alert).to_contain_text("large")
    referee.press("Allow it anyway")
    expect(referee.story).to_contain_text("The referee allows Goblin")


def test_a_game_we_lack_says_so_and_rolls(referee, site):
    referee.open(site).pick_game("Any other game")
    expect(referee.page.get_by_text("Tussle has no rules for Shadowdark")).to_be_visible()
    referee.start("Hero", "Bandit")
    referee.choose("Grab")
    referee.type_dice(12, 3)
    expect(referee.arena).to_contain_text("Hero holds Bandit.")
    expect(referee.arena).not_to_contain_text("hp")
