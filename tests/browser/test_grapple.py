"""Whole bouts, through the real interface on real Pyodide."""

from playwright.sync_api import expect


def test_a_newcomer_enters_a_fighter_and_a_monster_and_plays_to_a_pin_and_a_throw(referee, site):
    referee.open(site)
    referee.press("Enter your own")
    brannoc = {"Name": "Brannoc", "Class": "fighter", "Level": 3, "Strength": "18/76"}
    referee.apply(brannoc | {"Weight (lb)": 190, "Hit points": 24}, "Save")
    referee.press("Enter your own")
    referee.fill({"Name": "Gnoll", "Hit Dice": 2, "Armor class": 5, "Hit points": 11})
    expect(referee.dialog.get_by_label("Weight (lb)")).to_have_attribute("placeholder", "≈ 300")
    referee.press("+ Add attack")
    referee.apply({"Attack": "bite", "Damage": "2-8"}, "Save")
    referee.press("Start")

    referee.choose("Grab")
    expect(referee.prompt).to_contain_text("Brannoc needs 8")
    referee.type_dice(6)
    referee.choose("Grappling damage", "Escape")
    referee.type_dice(15, 10)  # 15 - 8 - 2 + 4 = 9, against 10 - 6 - 3 + 1 = 2.
    referee.type_dice(1)
    referee.has_hit_points("Gnoll", 8)

    referee.story.get_by_text("Brannoc wins the contest outright").click()
    breakdown = referee.story.get_by_role("table", name="Brannoc's contest roll")
    expect(breakdown.get_by_role("cell")).to_have_text(["15", "−8", "−2", "+4", "9"])
    expect(referee.story).to_contain_text("Tussle's ruling")

    referee.choose("Pin", "Bite")
    referee.type_dice(10, 10)
    referee.type_dice("3 4")
    referee.has_hit_points("Brannoc", 17)
    expect(referee.arena.get_by_role("img", name="Brannoc pins Gnoll.")).to_be_visible()
    expect(referee.arena.locator("[data-pose=pinned]")).to_have_count(1)

    referee.choose("Throw", "Break the pin")
    referee.type_dice(12, 2)
    referee.fill({"Distance (ft)": 5}, referee.prompt)
    referee.choose("Throw")
    referee.roll()
    referee.asks("Brannoc has thrown Gnoll.")
    referee.press("Gnoll grabs next")
    referee.asks("How does Gnoll go for the hold?")


def test_a_constrictor_on_a_phone_under_the_independent_reading(referee, site):
    referee.page.set_viewport_size({"width": 360, "height": 700})
    referee.open(site).page.get_by_text("Rule options").click()
    referee.page.get_by_label("Independent").check()
    referee.start("Constrictor", "Thief")
    referee.choose("Already hit with coils", "Takedown", "Escape")
    referee.type_dice(1, 13)  # 0 against -1: an escape only under the opposed reading.
    expect(referee.story).to_contain_text("locked in a grapple")
    referee.choose("Defend", "Escape Artist")
    expect(referee.prompt.get_by_role("button", name="Roll")).to_be_in_viewport()
    referee.type_dice(35)
    referee.type_dice(20)
    referee.type_dice("1 1")
    referee.asks("Thief has escaped.")
    referee.has_hit_points("Thief", 15)
    assert referee.page.evaluate("document.documentElement.scrollWidth") == 360


def test_three_guards_pile_on(referee, site):
    referee.open(site).start("Cleric", "Fighter")
    referee.choose("Drop footman's mace and grab")
    referee.type_dice(15)
    referee.choose("Move", "Defend")
    referee.type_dice(18, 10)
    cleric, fighter = referee.side("Attacker"), referee.side("Defender")

    referee.menu("Join")
    referee.press("Guard", referee.dialog)
    referee.apply({"How many": 3})
    expect(referee.card("Guard 3")).to_contain_text("No room")
    referee.card("Cleric").click()
    referee.press("Take out of the grapple")
    expect(referee.card("Guard 3")).not_to_contain_text("No room")
    expect(referee.card("Guard 2")).to_contain_text("≈Str 10≈175 lb")
    expect(cleric).to_contain_text("Rolls at −11")  # -10, -3 weaker, +2 allies.
    expect(fighter).to_contain_text("Rolls at −9")  # -8, +3 Strength, -4 for 525 lb to 200.
    referee.press("Rolls at −9")
    expect(referee.dialog).to_contain_text("(525 lb to 200 lb)")
    referee.press("Close")

    referee.card("Guard 2").click()
    referee.press("Edit sheet")
    referee.apply({"Weight (lb)": 210}, "Save")
    expect(referee.card("Guard 2")).to_contain_text("Rolls for the side")

    referee.prompt.get_by_label("The same for Guard 2 and Guard 3").check()
    referee.choose("Pin")
    expect(referee.prompt).to_contain_text("Guard, Guard 2 and Guard 3 have chosen in secret.")
    expect(referee.story).not_to_contain_text("to pin")
    referee.choose("Escape")
    referee.type_dice(15, 5)
    expect(referee.card("Fighter")).to_contain_text("Pinned")

    referee.card("Guard 2").click()
    referee.press("Hit points", referee.dialog)
    referee.dialog.get_by_role("textbox").fill("7")
    referee.apply({})
    expect(referee.card("Guard 2")).to_contain_text("Down")
    expect(referee.card("Guard 2")).not_to_contain_text("Pins")
    expect(cleric).to_contain_text("Rolls at −12")
    expect(fighter).to_contain_text("Rolls at −11")  # Now pinned, -4, but only -2 for weight.

    def all_from_the_question_down():
        expect(referee.prompt.locator(".odds").first).to_contain_text("%")
        return referee.page.get_by_role("main").aria_snapshot().split("The open question")[1]

    referee.prompt.get_by_role("checkbox", name="The same for Guard 3", checked=True).uncheck()
    referee.choose("Maintain pin")
    before = all_from_the_question_down()
    referee.reload()
    assert all_from_the_question_down() == before
    referee.choose("Grappling damage", "Break the pin")
    referee.type_dice(20, 1)
    referee.roll()
    referee.press("End on the pin")
    referee.asks("The pin holds, and Fighter can struggle no more.")
