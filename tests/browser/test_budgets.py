"""What the common things cost on a return visit, on a small phone. Every tap is counted."""

import pytest
from playwright.sync_api import expect

from tests.support.referee import Referee

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
WHOLLY = {"ratio": 0.99}


@pytest.fixture
def first_visit(new_referee, site):
    return new_referee(**SMALL_PHONE).open(site)


def returning(referee, site):
    """Close the tab, open the site's own address in a new one, and count taps from there."""
    context = referee.page.context
    referee.page.close()
    again = Referee(context.new_page()).open(site)
    again.count_taps()
    return again


def in_sight(referee, *parts):
    for part in (referee.prompt.get_by_role("heading", level=2), *parts):
        expect(part).to_be_in_viewport(**WHOLLY)
    assert referee.page.evaluate("scrollY") == 0
    assert referee.prompt.evaluate("element => element.scrollTop") == 0


def latest(referee, text):
    return referee.page.locator(".latest").get_by_text(text)


def test_the_basement_disarm_with_four_real_dice_takes_seven_taps(first_visit, site):
    first_visit.press("Disarm")
    first_visit.page.get_by_label("B/X").check()
    first_visit.press("Grapple")
    first_visit.start("Fighter", "Ogre")

    referee = returning(first_visit, site)
    referee.page.context.set_offline(True)
    referee.press("Disarm")
    expect(referee.page.get_by_label("B/X")).to_be_checked()
    for name in ("Long sword", "Start"):
        expect(referee.page.get_by_role("button", name=name)).to_be_in_viewport(**WHOLLY)
        referee.press(name)
    pad = referee.prompt.locator(".keys")
    in_sight(referee, referee.arena.get_by_text("The long sword is AC 4."), pad)
    # THAC0 19 hits AC 4 on 6 faces, and then a save of 13 fails on 12.
    expect(referee.prompt).to_contain_text("Chance to disarm: 18%")
    referee.type_dice(15)
    expect(referee.prompt).to_contain_text("Chance to disarm: 60%")
    referee.type_dice(12, 7, 3)
    diagram = referee.arena.get_by_role("img", name="The long sword lands 7 ft off")
    expect(diagram).to_have_attribute("data-direction", "3")
    in_sight(referee, diagram, referee.option("Retreat"))
    assert referee.taps == 7
    referee.choose("Retreat")
    referee.asks("Disarmed. Enemy retreats.")


def test_a_5e_monsters_name_is_six_taps_from_its_grabs_result(first_visit, site):
    first_visit.pick_game("D&D 5e")
    first_visit.start("Wizard", "Orc")
    first_visit.press("New bout")
    first_visit.press("Arm wrestle")
    first_visit.press("Grapple")

    referee = returning(first_visit, site)
    referee.find("roper", "Roper")
    referee.press("Wizard", referee.picker.get_by_role("group", name="Party"))
    referee.press("Start")
    referee.answer(referee.prompt.get_by_role("button", name="Tentacle").first.click)
    referee.type_dice(19)
    in_sight(referee, referee.card("Wizard").get_by_text("Grappled"))
    assert referee.taps == 6

    referee.press("New bout")
    expect(referee.picker.get_by_role("group", name="Recent foes")).to_contain_text("RoperOrc")
    assert referee.picker.get_by_role("button").count() <= 9


def test_a_round_of_a_1e_duel_with_real_dice_takes_four_taps_and_the_damage_die(first_visit, site):
    first_visit.start("Fighter", "Ogre")
    first_visit.choose("Grab")
    first_visit.type_dice(19)
    first_visit.choose("Grappling damage", "Escape")
    first_visit.type_dice(20, 1, 1)

    referee = returning(first_visit, site)
    referee.press("Back to the bout")
    referee.count_taps()
    in_sight(referee, referee.option("Grappling damage"))
    referee.choose("Grappling damage", "Escape")
    in_sight(referee, referee.prompt.locator(".keys"))
    referee.type_dice(20, 1)
    assert referee.taps == 4
    referee.type_dice(2)
    referee.asks("What does Fighter try?")
    in_sight(referee, latest(referee, "Fighter hurts Ogre"))
    assert referee.taps == 5


def test_a_round_of_arm_wrestling_with_rolled_dice_takes_one_tap(first_visit, site):
    first_visit.press("Arm wrestle")
    first_visit.start("Sailor", "Sailor", ("Challenger", "Opponent"))
    first_visit.type_dice(6, 1, 1, 1)
    first_visit.choose("Add it to my push", "Take it from theirs")
    first_visit.type_dice(30, 30)
    first_visit.menu("Tussle rolls")

    referee = returning(first_visit, site)
    referee.press("Back to the bout")
    expect(referee.prompt).to_contain_text("Sailor 2: Take it from theirs")
    expect(referee.prompt.locator(".keys")).to_have_count(0)
    referee.count_taps()
    referee.roll()
    expect(referee.prompt.locator(".eyebrow")).not_to_have_text("Round 2")
    in_sight(referee, referee.arena.get_by_role("img"))
    assert referee.taps == 1
