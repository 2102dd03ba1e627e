"""An actor's own numbers, rolls and resistances count, and each counts once."""

import pytest

from py_rules.engine.modifiers import total
from py_rules.saves import melee_file
from py_rules.vtt import noticing, sheet_rolls
from py_rules.vtt.tokens import EnteringToken
from tests.actors.examples import dnd5e_lasher, dnd5e_ranger, item, pf1_strangler
from tests.foundry import cast
from tests.vtt.actors import HP, uuid
from tests.vtt.board import Board

RAGE = {
    "system.abilities.str.check.roll.mode": 1,
    "system.abilities.str.save.roll.mode": 1,
    "system.traits.dr.value": ["bludgeoning", "piercing", "slashing"],
}
TOTALS = {"skills.ath.total": 8, "skills.acr.total": 4, "attributes.hp.temp": 0}
TOTALS |= {"abilities.str.save.value": 5, "abilities.dex.save.value": 3}


def lashed(**options):
    """A player's ranger, held by a monster whose escape DC is 16."""
    board = Board("dnd5e", dnd5e_ranger(TOTALS), dnd5e_lasher(), **options).begin()
    board.rule("record-hold", holder="b", target="a")
    return board


def test_a_rage_that_began_in_the_hold_gives_advantage_and_one_sheet_roll_answers_both_dice():
    board = lashed()
    board.update("a", RAGE)
    board.attempt("escape", "a", "b")
    first, second = sheet_rolls.sheet_rolls(board.fight).values()
    asked = {"kind": "skill", "key": "ath", "advantage": False, "disadvantage": False}
    assert (first, second) == (asked | {"token": uuid("a")}, None)
    assert "Advantage, since Wren's sheet gives it" in board.asked[1].note
    board.answer(8, total=8 + 8)
    assert (board.holds, board.asked) == (set(), (None, None))


def test_the_sheet_is_told_of_advantage_that_only_tussle_knows():
    board = lashed()
    board.rule("condition", fighter="a", condition="disadvantage")
    board.attempt("escape", "a", "b")
    assert (board.on_sheet["advantage"], board.on_sheet["disadvantage"]) == (False, True)


@pytest.mark.parametrize(("guidance", "escapes"), [(2, False), (3, True)])
def test_the_log_keeps_the_face_and_the_sheets_total_and_adds_only_the_referees_modifier(
    guidance, escapes
):
    board = lashed()
    board.rule("modifier", fighter="a", value=2, label="greased", roll="grapple")
    board.attempt("escape", "a", "b")
    board.answer(3, total=3 + 8 + guidance)
    board.reload()
    assert (board.holds == set()) == escapes
    assert (board.last_roll.faces, board.last_roll.sum.total) == ((3,), 8 + 2 + guidance)
    assert f'"sheet":{{"bonus":8,"total":{11 + guidance}}}' in melee_file.dump(board.fight.history)


def test_correcting_a_sheets_die_keeps_what_the_sheet_added():
    board = lashed()
    board.attempt("escape", "a", "b")
    board.answer(3, total=3 + 8 + 4)
    history = board.fight.history
    board.fight.history = history.corrected(history.find_roll(board.last_roll.question), [4])
    assert board.holds == set()


def test_the_odds_say_what_they_leave_out():
    board = lashed()
    board.update("a", {"system.bonuses.abilities.save": "+1d4", "system.attributes.exhaustion": 1})
    board.refresh()
    assert sheet_rolls.left_out(board.fight, ["f1"]) == [
        "The odds leave out Wren's 1d4 on saves.",
        "The odds leave out Wren's exhaustion.",
    ]


@pytest.mark.parametrize(("reduction", "taken"), [(0, 5), (-3, 4)])
def test_damage_is_what_the_systems_own_resistances_leave(reduction, taken):
    board = Board("dnd5e", dnd5e_ranger(TOTALS), dnd5e_lasher()).begin()
    board.update("a", RAGE | {f"{HP}.value": 8, "system.traits.dm.amount.bludgeoning": reduction})
    board.settle()
    board.attempt("seize:lash", "b", "a")
    board.answer(19)
    board.answer(3, 4)
    assert (board.hit_points("a"), board.holds) == (8 - taken, {"ba"})
    assert board.fight.state.hit_points["f1"] == 8 - taken
    board.undo()
    assert board.hit_points("a") == 8


def test_an_npc_takes_its_better_defence_and_a_player_is_asked():
    nimble = dnd5e_ranger(TOTALS | {"abilities.dex.save.value": 9})
    nimble["items"].pop()  # The shield, so that a hand is free.
    for by, target, defence in (("a", "b", "dexterity"), ("b", "a", None)):
        board = Board("dnd5e", nimble, nimble).begin()
        board.attempt("grab", by, target)
        assert sheet_rolls.npc_defence(board.fight, board.asked[1]) == defence


def stranglers():
    """Each has CMB 9, or 15 to grapple with grab and Greater Grapple, and CMD 21."""
    return Board("pf1", pf1_strangler(), pf1_strangler()).begin()


def test_pf1s_own_penalties_for_our_conditions_are_not_counted_again():
    board = stranglers()
    free = dict(board.sheet("b"))
    board.rule("record-hold", holder="a", target="b")
    board.rule("condition", fighter="b", condition="prone")
    calls = board.fight.history
    board.refresh()
    assert (board.sheet("b"), board.fight.history) == (free, calls)


def test_a_spell_that_is_cast_in_the_hold_counts_once_in_the_roll():
    board = stranglers()
    board.rule("record-hold", holder="a", target="b")
    board.change("b", 3, "system.attributes.cmb.total")
    board.settle()
    board.attempt("escape", "b", "a")
    assert (board.sheet("b")["cmb"], board.on_sheet["kind"]) == (12, "maneuver")
    usual = total(board.asked[1].modifiers)
    # The sheet takes 2 off for being grappled, which the rules do not do for an escape.
    board.answer(5, total=5 + 12 - 2)
    assert board.last_roll.sum.total == usual >= 12


@pytest.mark.parametrize(
    ("face", "added", "works"), [(1, 30, False), (20, -30, True), (9, 3, True), (9, 2, False)]
)
def test_a_natural_1_or_20_holds_whatever_the_sheet_adds(face, added, works):
    board = stranglers()
    board.attempt("dirty-trick", "a", "b")
    board.answer("no-damage")
    board.answer(face, total=face + 9 + added)
    assert (board.asked[1] is not None) == works  # Which trick it is, is asked only then.


def test_d35es_grapple_is_its_total_with_spells_and_without_its_grappled_penalty():
    board = Board("D35E", cast.BRANNOC, cast.ORC).begin()
    board.rule("record-hold", holder="b", target="a")
    board.change("a", 4, "system.attributes.cmb.total")
    board.settle()
    board.attempt("escape", "a", "b")
    assert (total(board.asked[1].modifiers), board.on_sheet) == (6 + 4, None)
    assert board.sheet("a")["dexterity"] == 10


def test_reading_afresh_is_no_undo_step_and_is_never_remembered_as_an_edit():
    board = stranglers()
    board.rule("edit", fighter="a", changes={"weight_lb": 222})
    board.hurt("b", 1)
    board.change("a", 4, "system.abilities.str.total")
    board.refresh()
    assert (board.sheet("a")["strength"], board.sheet("a")["weight_lb"]) == ("24", 222)
    board.undo()
    assert (board.hit_points("b"), list(board.actors["a"]["edits"])) == (25, ["weight_lb"])
    board.refresh()
    assert board.sheet("a")["strength"] == "24"


def test_reading_afresh_leaves_a_fallen_fighters_hit_points_alone():
    board = stranglers()
    board.hurt("b", 28)
    board.change("b", 4, "system.abilities.str.total")
    board.refresh()
    board.settle()
    assert (board.fight.state.hit_points["f2"], board.hit_points("b")) == (-3, -3)


def swallower():
    data = pf1_strangler()
    data["items"].append(item("Swallow Whole (2d6 acid, AC 13, 5 hp)", "feat", {"subType": "misc"}))
    return data


def test_a_holding_attack_is_offered_once_and_a_swallow_only_as_the_sheet_allows():
    prey = pf1_strangler({"traits.size": "sm"})
    board = Board("pf1", swallower(), prey, ruleset="adnd-revised").begin()
    entrant = EnteringToken(**board.entrant("a"))
    names = ("Tentacles (2)", "Club", "Swallow Whole", "Grapple/Shove")
    assert [noticing.may_hold(entrant, board.game, name) for name in names] == [
        True,
        False,
        True,
        True,
    ]

    def offered(name):
        return noticing.holds_from(board.fight, uuid("a"), name, [uuid("b")])

    [grab] = offered("Tentacle")
    board.rule("record-hold", **grab)
    assert (grab["limb"], board.holds) == ("tentacle", {"ab"})
    [swallow] = offered("Swallow Whole")
    board.rule("record-hold", **swallow)
    assert (swallow["kind"], offered("Swallow Whole"), offered("Tentacle")) == ("swallow", [], [])
