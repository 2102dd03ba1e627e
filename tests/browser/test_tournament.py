from playwright.sync_api import expect


def set_up(referee, site, settings):
    referee.open(site).press("Arm wrestle")
    referee.press("Tournament")
    referee.fill(settings, referee.page)


def standings(referee):
    return referee.page.get_by_role("table", name="Standings").get_by_role("rowheader")


def begin_bout(referee):
    referee.type_dice(6, 1)
    referee.type_dice(1, 1)


def finish_bout(referee):
    referee.choose("Add it to my push", "Add it to my push")
    for face in (100, 1, 20):  # A stun, a feeble second push, and the save against a foul.
        referee.type_dice(face)


def test_one_bout_by_hand_across_a_reload_and_the_rest_in_a_click(referee, site):
    set_up(referee, site, {})
    for name in ("Champion", "Sailor", "Wizard"):
        referee.press(name)
    referee.press("Start")
    expect(referee.page.get_by_role("group", name="Champion against Bye")).to_be_visible()

    referee.press("Play", referee.page.get_by_role("group", name="Sailor against Wizard"))
    begin_bout(referee)
    referee.reload()
    finish_bout(referee)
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
    referee.press("Undo")
    expect(referee.page.get_by_text("Round 1 of 3")).to_be_visible()


def test_a_double_elimination_of_256(referee, site):
    set_up(referee, site, {"Format": "Double elimination", "How many a tap": "128"})
    referee.press("Champion")
    referee.press("Wizard")
    referee.press("Start")
    referee.press("Resolve all")
    expect(referee.page.get_by_role("heading", name=" wins.")).to_be_visible(timeout=240_000)
    expect(standings(referee)).to_have_count(256)
    referee.press("Undo")
    expect(referee.page.get_by_role("heading", name="Matches played: 0")).to_be_visible()


def test_bouts_played_by_hand_count_are_kept_and_come_back_after_a_reload(referee, site):
    set_up(referee, site, {})
    for name in ("Sailor", "Guard", "Champion", "Wizard", "Start"):
        referee.press(name)
    page = referee.page
    won, half = (
        page.get_by_role("group", name=name)
        for name in ("Sailor against Wizard", "Guard against Champion")
    )
    referee.press("Play", won)
    begin_bout(referee)
    finish_bout(referee)
    referee.asks("Sailor wins.")
    expect(page.get_by_role("button", name="Rematch")).to_have_count(0)
    referee.press("Bracket")
    expect(won).to_contain_text("Bout won by Sailor, not yet recorded")
    referee.press("Play", half)
    begin_bout(referee)
    question = referee.prompt.get_attribute("data-question")
    referee.press("Bracket")

    page.get_by_role("button", name="Resolve all").dblclick()
    expect(page.get_by_role("heading", name=" wins.")).to_be_visible()
    referee.reload()
    referee.press("Sailor against Wizard Won by Sailor", referee.side("Played by hand"))
    expect(referee.story).to_contain_text("Sailor and Wizard take the grip")
    expect(referee.story.get_by_role("button")).to_have_count(0)
    referee.press("Close")

    referee.press("Undo")
    referee.press("Go on", half)
    expect(referee.prompt).to_have_attribute("data-question", question)
    referee.press("Bracket")
    referee.press("Go on", won)
    referee.press("Record the result")
    won.get_by_role("button", name="Wizard").click()
    referee.press("Clear this result, and any that follow from it")
    expect(page.get_by_text("The bout of Sailor against Wizard was set aside.")).to_be_visible()
    referee.press("Undo")
    expect(page.get_by_role("heading", name="Matches played: 1")).to_be_visible()
    referee.press("Undo")
    referee.press("Go on", won)
    referee.asks("Sailor wins.")


def test_a_rematch_in_a_best_of_three_is_the_next_bout(referee, site):
    set_up(referee, site, {"Each match": "Best of 3"})
    for name in ("Sailor", "Wizard", "Start", "Play"):
        referee.press(name)
    begin_bout(referee)
    finish_bout(referee)
    referee.press("Rematch")
    score = referee.page.get_by_text("Bout 2 of a best of 3: Sailor 1–0 Wizard")
    expect(score).to_be_visible()
    referee.reload()
    expect(score).to_be_visible()
    begin_bout(referee)
    finish_bout(referee)
    expect(referee.page.get_by_role("button", name="Record the result")).to_be_visible()
    expect(referee.page.get_by_role("button", name="Rematch")).to_have_count(0)
    referee.press("Record the result")
    expect(referee.page.get_by_role("heading", name="Sailor wins.")).to_be_visible()
