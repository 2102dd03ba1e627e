from playwright.sync_api import expect


def set_up(referee, site, settings):
    referee.open(site).press("Arm wrestle")
    referee.press("Tournament")
    referee.fill(settings, referee.page)


def standings(referee):
    return referee.page.get_by_role("table", name="Standings").get_by_role("rowheader")


def test_one_bout_by_hand_across_a_reload_and_the_rest_in_a_click(referee, site):
    set_up(referee, site, {})
    for name in ("Champion", "Sailor", "Wizard"):
        referee.press(name)
    referee.press("Start")
    expect(referee.page.get_by_role("group", name="Champion against Bye")).to_be_visible()

    referee.press("Play", referee.page.get_by_role("group", name="Sailor against Wizard"))
    referee.type_dice(6, 1)
    referee.type_dice(1, 1)
    referee.reload()
    referee.choose("Add it to my push", "Add it to my push")
    for face in (100, 1, 20):  # A stun, a feeble second push, and the save against a foul.
        referee.type_dice(face)
    referee.press("Record the result")

    final = referee.page.get_by_role("group", name="Champion against Sailor")
    referee.press("Resolve", final)
    expect(referee.page.get_by_role("heading", name=" wins.")).to_be_visible()
    referee.press("Undo")
    expect(final.get_by_role("button", name="Resolve")).to_be_visible()
    final.get_by_role("button", name="Champion").click()
    referee.press("Award a bout to Sailor")
    outcome = referee.page.get_by_role("heading", name="Sailor wins.")
    expect(outcome).to_be_visible()
    referee.reload()
    expect(outcome).to_be_visible()
    expect(standings(referee)).to_have_text(["Sailor", "Champion", "Wizard"])


def test_teams_over_best_of_three(referee, site):
    set_up(referee, site, {"Format": "Teams", "Each match": "Best of 3", "How many a tap": "2"})
    for team, name in (("Docks", "Sailor"), ("Farms", "Farmhand"), ("Watch", "Guard")):
        referee.fill({"To the team": team}, referee.page)
        referee.press(name)
    referee.press("Start")
    referee.press("Resolve all")
    expect(referee.page.get_by_text("Round 3 of 3")).to_be_visible()
    expect(referee.page.get_by_role("button", name="Resolve")).to_have_count(0)
    assert sorted(standings(referee).all_inner_texts()) == ["Docks", "Farms", "Watch"]


def test_a_double_elimination_of_256(referee, site):
    set_up(referee, site, {"Format": "Double elimination", "How many a tap": "128"})
    referee.press("Champion")
    referee.press("Wizard")
    referee.press("Start")
    referee.press("Resolve all")
    expect(referee.page.get_by_role("heading", name=" wins.")).to_be_visible(timeout=240_000)
    expect(standings(referee)).to_have_count(256)
