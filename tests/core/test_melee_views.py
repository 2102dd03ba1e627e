"""What a melee's view tells a screen, beyond who holds whom."""

import pytest

from py_rules import Melee
from py_rules.games.registry import RULESETS
from py_rules.protocol import Session
from tests.core.test_melee import KRAKEN, TENTACLE, person
from tests.saves.support import ask


def ready_made(ruleset, *sides):
    sheets = {each.label: each.sheet for each in RULESETS[ruleset].ready_made[0]}
    return Melee(ruleset, [[sheets[name] for name in side] for side in sides])


def names(melee):
    return {f["id"]: f["name"] for side in melee.view()["sides"] for f in side["fighters"]}


def obvious(melee):
    named = names(melee)
    return {named[by]: named[on] for by, on in melee.view()["obvious_targets"].items()}


def menus(melee, by, target):
    session = Session()
    ask(session, op="melee-restore", melee="m", saved=melee.save())
    return ask(session, op="melee-maneuvers", melee="m", by=by, target=target)["result"]


@pytest.fixture
def boat():
    melee = ready_made("adnd-revised", ["Giant octopus"], ["Sailor"] * 3)
    for name in ("Sailor", "Sailor 2"):
        melee.rule("record-hold", holder="Giant octopus", target=name)
    return melee


def test_a_target_is_obvious_in_a_single_hold_or_against_a_lone_foe():
    melee = Melee("dnd-5e", [[person("Ann"), person("Bob")], KRAKEN, person("Dee")])
    assert obvious(melee) == {}
    melee.rule("record-hold", holder="Kraken", target="Ann")
    assert obvious(melee) == {"Ann": "Kraken", "Kraken": "Ann"}
    melee.rule("hit-points", fighter="Dee", change="set", amount=0)
    melee.rule("record-hold", holder="Kraken", target="Bob")
    assert obvious(melee) == {"Ann": "Kraken", "Bob": "Kraken"}
    melee.rule("end-hold", holder="Kraken", target="Bob")
    assert obvious(melee) == {"Ann": "Kraken", "Bob": "Kraken", "Kraken": "Ann"}


def test_an_arm_wrestlers_obvious_target_is_the_one_across_the_table():
    melee = ready_made("arm-wrestling", ["Sailor"], ["Orc"], ["Ogre"])
    melee.attempt("challenge", by="Sailor", target="Ogre")
    while melee.question:
        melee.roll()
    assert obvious(melee) == {"Sailor": "Ogre", "Ogre": "Sailor"}


def test_an_open_step_belongs_to_its_own_grapple_or_to_none(boat):
    boat.attempt("escape", by="Sailor 2")
    boat.attempt("punch", by="Sailor 3")
    view = boat.view()
    assert [step["grapple"] for step in view["steps"]] == [1, None]
    assert view["last_call"] == {"lines": [], "step": view["steps"][1]["id"]}


def test_the_last_call_tells_what_it_settled_while_an_older_step_stays_open(boat):
    boat.attempt("punch", by="Sailor 3")
    boat.rule("end-hold", holder="Giant octopus", target="Sailor")
    last_call = boat.view()["last_call"]
    assert last_call["lines"][0]["text"] == "Giant octopus's hold on Sailor ends."
    assert last_call["step"] is None
    (chapter,) = boat.view()["story"]
    assert chapter["lengths"] == [1, 1, len(last_call["lines"])]


def test_a_grapples_undo_never_goes_by_a_creature_that_is_in_another_too(boat):
    undo_by = [names(boat)[each["undo_by"]] for each in boat.view()["grapples"]]
    assert undo_by == ["Sailor", "Sailor 2"]
    boat.undo(by=undo_by[0])
    assert [hold.target for hold in boat.holds] == ["Sailor 2"]


def test_a_creature_with_a_limb_to_spare_has_a_menu_inside_and_one_outside(boat):
    titles = [each["title"] for each in menus(boat, "Giant octopus", "Sailor")["menus"]]
    assert titles == ["In the grapple", "From outside"]


def test_a_fighter_with_no_menu_is_told_why(boat):
    boat.attempt("escape", by="Sailor")
    assert "Next: What does Giant octopus try" in menus(boat, "Sailor", None)["note"]
    boat.rule("hit-points", fighter="Sailor 3", change="set", amount=0)
    assert menus(boat, "Sailor 3", None)["note"] == "Sailor 3 is down, and can try nothing."


def test_already_holding_is_offered_for_each_limb_that_could_still_be_recorded():
    kraken = KRAKEN | {"attacks": [TENTACLE, TENTACLE | {"name": "beak"}]}
    melee = Melee("dnd-5e", [kraken, person("Ann")])

    def offered(by, target):
        return {each["label"]: each for each in menus(melee, by, target)["shortcuts"]}

    assert list(offered("Ann", "Kraken")) == ["Already holding", "Already clinging"]
    limbs = offered("Kraken", "Ann")
    assert list(limbs) == ["Already holding: tentacle", "Already holding: beak"]
    melee.rule("record-hold", **limbs["Already holding: beak"]["values"])
    assert [hold.limb for hold in melee.holds] == ["beak"]
    assert "Already holding: beak" not in offered("Kraken", "Ann")


@pytest.mark.parametrize(
    "ruleset", ["adnd-revised", "d20-srd", "d20-streamlined", "dnd-5e", "pathfinder-1e"]
)
def test_a_plain_hold_or_cling_leaves_no_badge_that_only_repeats_it(ruleset):
    melee = ready_made(ruleset, ["Fighter", "Halfling"], ["Orc", "Kraken"])
    melee.rule("record-hold", holder="Fighter", target="Orc")
    melee.rule("record-hold", holder="Halfling", target="Kraken", kind="cling")
    view = melee.view()
    holds = [hold for grapple in view["grapples"] for hold in grapple["holds"]]
    badges = {badge for side in view["sides"] for f in side["fighters"] for badge in f["badges"]}
    assert badges
    assert badges <= {badge for hold in holds for badge in hold["implies"]}
