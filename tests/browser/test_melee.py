"""The melee screen: its open steps, its drawing, its keyboard, and what it keeps."""

import json

import pytest
from playwright.sync_api import expect

from py_rules import Melee
from py_rules.cli.build import built_site
from py_rules.games.registry import RULESETS
from tests.browser.test_access import FOCUSED
from tests.browser.test_hosts import IN_CONTROL, until
from tests.support.melee_referee import MeleeReferee
from tests.support.servers import file_server
from tests.support.storage import stored

FIFTH = RULESETS["dnd-5e"]
SHEETS = {each.label: each.sheet for each in FIFTH.ready_made[0]}
KRAKENS = "Kraken holds Guard (tentacle). Restrained"
ORCS = "Orc holds Fighter"
HEAR_CHANGES = "heard = []; addEventListener('tussle-change', ({ detail }) => heard.push(detail))"


def two_grapples():
    melee = Melee(FIFTH.id, [SHEETS[name] for name in ("Kraken", "Guard", "Orc", "Fighter")])
    melee.rule("record-hold", holder="Kraken", target="Guard")
    melee.rule("record-hold", holder="Orc", target="Fighter")
    return melee


def opened(referee, melee):
    referee.send("drop", melee.save(), "melee.json")
    referee.apply({}, "Import")
    expect(referee.panel).to_be_visible()
    return referee


def test_a_duel_is_still_three_taps_and_a_melee_starts_from_the_same_picks(phone):
    phone.count_taps()
    phone.start("Fighter", "Ogre")
    assert phone.taps == 3
    phone.press("New bout")
    phone.open_melee()
    phone.shows_free("Fighter", "Ogre")

    phone.press("+ Add fighters")
    phone.press("Side B Ogre")
    phone.press("Enter your own")
    phone.fill({"Name": "<b>Grub</b>"})
    phone.press("Save")
    expect(phone.dialog.get_by_role("status")).to_have_text("Added <b>Grub</b>.")
    phone.press("Done")
    expect(phone.tile("<b>Grub</b>").get_by_role("img")).to_have_accessible_name("Side B")

    phone.record("Ogre")
    phone.tap("Ogre")
    phone.press("More")
    phone.press("Leave the melee")
    phone.tells("Ogre's hold on Fighter ends.")
    phone.shows_free("Fighter", "<b>Grub</b>")
    phone.press("+ Add fighters")
    phone.press("Ogre", phone.dialog.get_by_role("group", name="Bring back"))
    phone.shows_free("Fighter", "Ogre", "<b>Grub</b>")


def test_every_ruleset_with_a_melee_plays_a_maneuver_in_it(phone):
    for ruleset in (each for each in RULESETS.values() if each.melee()):
        phone.pick(ruleset)
        phone.open_melee()
        phone.arena.locator(".tile").first.click()
        expect(phone.maneuvers).to_have_attribute("aria-busy", "false")
        phone.answer(phone.panel.locator(".options > button").first.click)
        for _ in range(4):
            phone.do_anything()
        expect(phone.story.get_by_role("listitem").first).to_be_visible()
        expect(phone.alert).to_have_count(0)
        phone.press("Set-up")


def test_two_open_rolls_wait_with_their_grapples_and_each_is_undone_alone(phone):
    opened(phone, two_grapples())
    phone.attempt("Guard", "Escape by Athletics")
    phone.attempt("Fighter", "Escape by Athletics")
    phone.press("Later")
    first, second = phone.grapples.all()
    expect(first.get_by_role("button", name="Roll: Guard's Athletics")).to_be_visible()
    expect(second.get_by_role("button", name="Roll: Fighter's Athletics")).to_be_visible()

    phone.reload()
    phone.asks("Fighter's Athletics check")
    phone.type_dice(1)
    first.get_by_role("button", name="Enter the dice").click()
    phone.type_dice(20)
    phone.shows_holds([ORCS])

    phone.arena.get_by_role("button", name="Undo here: Orc and Fighter").click()
    expect(phone.arena).to_contain_text("Fighter's Athletics check")
    phone.shows_holds([ORCS])
    phone.arena.get_by_role("button", name="Enter the dice").click()
    phone.answer(lambda: phone.press("Call off"))
    phone.tells("The referee calls off what Fighter was trying.")
    phone.is_idle()
    phone.press("Undo")
    phone.press("Later")
    phone.arena.get_by_role("button", name="Roll: Fighter's Athletics").click()
    expect(phone.result.locator(".totals > span")).to_have_count(1)
    phone.is_idle()

    phone.attempt("Guard", "Shove prone", "Orc")
    phone.asks("Orc's Strength save")
    phone.answer(lambda: phone.press("Change", phone.panel))
    phone.asks("How does Orc resist?")


def test_the_referee_overrules_corrects_a_die_and_ends_a_hold_with_one_tap(phone):
    opened(phone, two_grapples())
    phone.attempt("Fighter", "Escape by Athletics")
    phone.type_dice(1)
    phone.shows_holds([KRAKENS], [ORCS])
    phone.result.locator("summary").last.click()
    expect(phone.result.get_by_role("table").first).to_contain_text("Total")
    phone.result.get_by_role("button", name="Change").click()
    phone.apply({"What the 1d20 showed": 2})
    phone.press("Forgot a modifier? Fighter's Athletics check", phone.result)
    phone.apply({"Modifier": 9, "Reason": "greased"})
    phone.shows_holds([KRAKENS])

    phone.tap("Fighter", "Kraken")
    phone.panel.get_by_text("Not allowed now").click()
    phone.answer(lambda: phone.press("Allow anyway: Shove prone"))
    expect(phone.prompt).to_contain_text("Kraken")
    phone.answer(lambda: phone.press("Call off"))

    phone.record("Orc", "Fighter")
    # The second arrow moves up into the place of the first.
    phone.hold(KRAKENS).dblclick(delay=150)
    phone.tells("Kraken's hold on Guard ends.")
    phone.tile("Guard").dblclick()
    expect(phone.maneuvers).to_contain_text("Guard: tap on whom")
    phone.shows_holds([ORCS])


def test_twelve_fighters_and_all_their_holds_are_in_sight_on_a_phone(phone):
    long_name = "Sir Aldous Featherstonehaugh the Younger"
    party = [SHEETS[name] for name in ("Fighter", "Rogue", "Halfling")]
    party.append(SHEETS["Wizard"] | {"name": long_name})
    guards, orcs = [SHEETS["Guard"]] * 3, [SHEETS["Orc"]] * 3
    melee = Melee(FIFTH.id, [SHEETS["Kraken"], guards, party, SHEETS["Dragon"], orcs])
    for name in ("Guard", "Guard 2", "Guard 3"):
        melee.rule("record-hold", holder="Kraken", target=name)
    melee.rule("record-hold", holder="Halfling", target="Dragon", kind="cling")
    for name in ("Orc", "Orc 2"):
        melee.rule("record-hold", holder=name, target=long_name)
    opened(phone, melee).shows_holds(
        [KRAKENS.replace("Guard", name) for name in ("Guard", "Guard 2", "Guard 3")],
        ["Halfling clings to Dragon"],
        [f"{name} holds {long_name}" for name in ("Orc", "Orc 2")],
    )

    expect(phone.arena.locator(".tile")).to_have_count(12)
    panel_top = phone.panel.bounding_box()["y"]
    for each in phone.arena.locator(".tile, .hold").all():
        box = each.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["x"] <= 360 - box["width"]
        assert 0 <= box["y"] <= panel_top - box["height"]
    arrow = phone.hold("Halfling clings to Dragon")
    row = [
        each.bounding_box()["x"] for each in (phone.tile("Halfling"), arrow, phone.tile("Dragon"))
    ]
    assert row == sorted(row)


def test_a_melee_by_keyboard_never_loses_the_focus(phone):
    keys = opened(phone, two_grapples()).page.keyboard

    def press(start, key="Tab"):
        for _ in range(40):
            keys.press(key)
            if phone.page.evaluate(FOCUSED).startswith(start):
                return keys.press("Enter")
        raise AssertionError(f"{key} never reached {start}")

    press("Fighter")
    expect(phone.panel.get_by_role("heading", name="Fighter on Orc")).to_be_focused()
    expect(phone.option("Escape by Athletics")).to_be_visible()
    press("Escape by Athletics")
    expect(phone.dice_box).to_be_focused()
    keys.type("20\n")
    expect(phone.panel.locator("[aria-live=polite]").first).to_contain_text("Fighter")
    expect(phone.panel).to_be_focused()
    press("tentacle", "Shift+Tab")
    phone.shows_holds()
    expect(phone.panel).to_be_focused()


@pytest.mark.own_worker
def test_a_melee_outlives_its_worker_and_plays_on_offline(new_referee):
    referee = MeleeReferee(new_referee(service_workers="allow").page)
    with file_server(built_site()) as url:
        opened(referee.open(url), two_grapples())
        until(referee.page, IN_CONTROL)
    referee.page.context.set_offline(True)
    referee.page.workers[0].evaluate("setTimeout(() => close())")
    referee.attempt("Fighter", "Escape by Athletics")
    referee.reload()
    referee.type_dice(20)
    referee.shows_holds([KRAKENS])
    (saved,) = stored(referee.page).values()
    assert [hold.target for hold in Melee.restore(saved).holds] == ["Guard"]


def test_a_melee_is_listed_announced_linked_written_and_backed_up(phone):
    phone.page.evaluate(HEAR_CHANGES)
    opened(phone, two_grapples()).hold(ORCS).click()
    phone.shows_holds([KRAKENS])
    before, after = phone.page.evaluate("heard")
    assert (after["ruleset"], after["round"], after["ending"]) == (FIFTH.id, 1, None)
    assert [len(Melee.restore(each["saved"]).holds) for each in (before, after)] == [2, 1]

    phone.menu("Share or export")
    expect(phone.dialog.get_by_role("button", name="Copy the story")).to_be_enabled()
    assert "Orc's hold on Fighter ends." in phone.dialog.get_by_label("Story").input_value()
    link = phone.dialog.get_by_label("Link").input_value()
    assert phone.download("Export the melee as a file") == after["saved"]
    phone.page.keyboard.press("Escape")

    phone.press("Set-up")
    phone.press("Saved")
    backup = phone.download("Export everything")
    assert json.loads(backup)["items"] == [json.loads(after["saved"])]
    phone.press("Delete Melee of Kraken and 3 others")
    phone.send("drop", backup, "backup.json")
    phone.apply({}, "Import")
    phone.shows_holds([KRAKENS])
    phone.press("Set-up")
    phone.press("Saved")
    phone.press("Delete Melee of Kraken and 3 others")
    phone.page.goto(link)
    phone.shows_holds([KRAKENS])
