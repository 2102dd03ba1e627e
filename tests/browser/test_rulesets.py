"""Each of the other rulesets, played to its end."""

from playwright.sync_api import expect

ARMS = ("Challenger", "Opponent")


def test_the_pinned_wizard_argues(referee, site):
    def change_hit_points(change, amount):
        referee.card("Wizard").click()
        referee.press("Hit points", referee.dialog)
        referee.dialog.get_by_label(change).check()
        referee.dialog.get_by_role("textbox").fill(str(amount))
        referee.apply({})

    def add_two(reason):
        referee.card("Wizard").click()
        referee.press("Modifier", referee.dialog)
        referee.apply({"Modifier": 2, "Reason": reason})

    referee.open(site).pick_game("Streamlined grappling for D&D 3.5")
    referee.start("Ogre", "Wizard")
    referee.choose("Grab", "No damage")
    referee.type_dice(12)
    referee.type_dice(10, 10)
    referee.choose("End turn", "Escape")
    referee.type_dice(5, 10)
    referee.choose("End turn", "Pin")
    referee.type_dice(10, 10)
    referee.choose("End turn")
    change_hit_points("Damage", 12)

    referee.prompt.get_by_text("Not allowed now").click()
    why = referee.prompt.get_by_role("listitem").filter(has_text="Cast a spell")
    expect(why).to_contain_text("Wizard is pinned, and can only try to break the pin. P2")
    add_two("greased")
    referee.answer(lambda: referee.press("Allow anyway: Cast a spell"))
    referee.type_dice(10, 3)  # 10 + 2 + 2 greased, against 3 + 12.
    expect(referee.story).to_contain_text("Wizard loses the check")
    change_hit_points("Heal", 8)

    referee.answer(lambda: referee.menu("Undo, keep the dice"))
    add_two("blessed")
    referee.prompt.get_by_text("Not allowed now").click()
    referee.answer(lambda: referee.press("Allow anyway: Cast a spell"))
    expect(referee.story).to_contain_text("Wizard casts the spell.")
    referee.has_hit_points("Wizard", 17)

    referee.press("Wizard resists")
    referee.choose("Greatclub")
    referee.type_dice(20)
    referee.type_dice("8 8")
    referee.asks("Ogre wins.")


def test_arm_wrestling_with_an_edited_table_that_is_kept(referee, site):
    referee.open(site).press("Arm wrestle")
    referee.page.get_by_text("Reconstructed tables").click()
    expect(referee.page.get_by_text("not the author's tables")).to_be_visible()
    referee.page.get_by_label("Degrees").nth(3).fill("50")
    referee.reload()
    referee.start("Sailor", "Farmhand", ARMS)
    referee.type_dice(3, 3)
    referee.type_dice(1, 1)
    referee.choose("Add it to my push", "Take it from theirs")
    referee.type_dice(50)  # 50 + 15 - 2 for Strength, + 3 - 2 for the bonuses.
    referee.type_dice(5)
    expect(referee.arena.get_by_role("img")).to_have_attribute("data-angle", "50")
    referee.answer(lambda: referee.press("Change", referee.prompt))
    referee.choose("Add it to my push", "Add it to my push")
    referee.type_dice(60, 1)
    referee.asks("Sailor wins.")
    expect(referee.arena.get_by_role("img")).to_have_attribute("data-angle", "90")

    referee.press("New bout")
    referee.page.get_by_text("Reconstructed tables").click()
    referee.press("Put the tables back")
    expect(referee.page.get_by_label("Degrees").nth(3)).to_have_value("45")
    referee.press("Back to the bout")
    referee.press("Rules and our rulings")
    referee.dialog.get_by_text("The options and tables in use").click()
    expect(referee.dialog.get_by_label("Degrees").nth(3)).to_have_value("50")


def test_a_classic_brawl_to_a_knock_out(referee, site):
    referee.open(site).pick_game("Classic weaponless combat for AD&D 1e")
    referee.start("Brawler", "Drunk")
    referee.type_dice(1, 1, 1, 1)
    expect(referee.option("Grapple")).to_contain_text("result +40")  # 17 + 13 + 10 for weight.
    referee.choose("Grapple", "The hit chance")
    referee.type_dice(15)
    referee.choose("Bear hug")
    expect(referee.story).to_contain_text("Drunk takes 4 damage, 1 of it real.")
    expect(referee.arena.locator("[aria-current=true]")).to_have_text("bear hug")
    referee.choose("No attack", "Keep the bear hug")
    expect(referee.card("Drunk")).to_contain_text("Out for 4 rounds")
    referee.choose("Bind Drunk")
    referee.asks("Brawler binds Drunk.")
