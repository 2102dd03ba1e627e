from playwright.sync_api import expect

from tests.support.storage import stored


def to_the_opening_contest(referee, site):
    referee.open(site).start("Guard", "Guard")
    referee.choose("Grab")
    referee.type_dice(10)
    referee.choose("Grappling damage", "Escape")


def test_a_refusal_gives_its_reason_and_the_referee_can_allow_it(referee, site):
    referee.open(site).start("Goblin", "Hill giant")
    referee.prompt.get_by_text("Not allowed now").click()
    expect(referee.prompt).to_contain_text("That is a clinch")
    referee.press("Rule S4")
    expect(referee.dialog).to_contain_text("After Celebrim")
    referee.page.keyboard.press("Escape")
    referee.answer(lambda: referee.press("Allow anyway: Grab"))
    referee.type_dice(20)
    referee.choose("Takedown", "Defend")
    referee.type_dice(1, 20)

    referee.menu("Join")
    referee.press("Giant rat", referee.dialog)
    referee.press("Apply")
    expect(referee.alert).to_contain_text("too light to join")
    referee.apply({}, "Allow anyway")
    expect(referee.card("Giant rat")).to_be_visible()
    referee.menu("End bout")
    referee.apply({"How it ends": "The roof falls in."})
    referee.asks("The roof falls in.")


def test_undo_keeps_the_dice_and_a_past_round_can_be_amended(referee, site):
    to_the_opening_contest(referee, site)
    referee.type_dice(16, 10)
    referee.type_dice(2)
    referee.has_hit_points("Guard 2", 4)
    referee.press("Undo")
    referee.has_hit_points("Guard 2", 6)
    referee.press("Redo")
    referee.has_hit_points("Guard 2", 4)

    referee.menu("Undo, keep the dice")
    expect(referee.prompt).to_contain_text("Dice kept for the replay: 16, 10, 2")
    referee.choose("Takedown", "Escape")
    referee.has_hit_points("Guard 2", 4)
    expect(referee.card("Guard 2")).to_contain_text("Prone")

    referee.press("Forgot a modifier?")
    referee.dialog.get_by_label("Guard 2").check()
    referee.apply({"Modifier": 2, "Reason": "greased"})
    referee.asks("No grapple forms.")

    referee.story.get_by_text("Both succeed").click()
    expect(referee.story).to_contain_text("greased (referee)")
    referee.press("Change Guard's contest roll")
    referee.apply({"What the 1d20 showed": 18})
    referee.asks("Guard's grappling damage")


def test_bad_input_names_its_field_and_loses_nothing(referee, site):
    to_the_opening_contest(referee, site)
    referee.type_dice(12)
    before = stored(referee.page)
    referee.dice_box.press_sequentially("21\n")
    expect(referee.alert).to_have_text(
        "Guard 2's contest roll (d20): must be a whole number from 1 to 20, not “21”."
    )
    expect(referee.dice_box).to_have_value("21")

    referee.card("Guard").click()
    referee.press("Edit sheet")
    referee.fill({"Weight (lb)": -5})
    referee.press("Save")
    expect(referee.dialog.get_by_role("alert")).to_contain_text("Weight (lb): must be a number")
    expect(referee.dialog.get_by_label("Weight (lb)")).to_have_attribute("aria-invalid", "true")
    assert stored(referee.page) == before


def test_a_double_tap_does_not_choose_for_the_other_side(referee, site):
    to_the_opening_contest(referee, site)
    for _ in range(2):
        referee.answer(lambda: referee.press("Undo"))
    referee.choose("Takedown")
    referee.option("Escape").dispatch_event("click", {"detail": 2})
    referee.choose("Defend")
    expect(referee.story).to_contain_text("Guard 2 tries to defend.")


def test_a_typed_name_stays_text_and_outlives_a_reload(referee, site):
    name = "<img src=x onerror=alert(1)>"
    referee.open(site).press("Enter your own")
    referee.apply({"Name": name}, "Save")
    referee.reload()
    referee.press("Start")
    expect(referee.alert).to_have_text("Defender: needs at least one fighter.")
    referee.press("Orc")
    referee.press("Start")
    referee.choose("Grab")
    expect(referee.story).to_contain_text(f"{name} reaches for Orc")
    expect(referee.page.locator("img")).to_have_count(0)
