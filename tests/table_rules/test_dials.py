"""Each dial changes the result as it says. Chances are counted over the 400 pairs of d20s."""

from fractions import Fraction

import pytest

from py_rules import RefusedError
from py_rules.games.registry import RULESETS
from py_rules.odds.headline import headline
from py_rules.play.setup import Setup
from tests.rulesets.adnd_classic.bouts import Fight, sheet
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob
from tests.rulesets.arm_wrestling.test_arm_wrestling import Arms
from tests.rulesets.disarm.test_disarm import armored, duel
from tests.table_rules.support import chance, dials, melee_of

PLAIN = {"class": "fighter", "level": 1, "strength": 10, "dexterity": 10, "size": "medium"}
PLAIN |= {"weapon": "none", "armor": "none", "hit_points": 30}
STRONG = PLAIN | {"strength": 12}


def leads(least):
    """Return the chance that one d20 is ahead of another by at least this much."""
    return Fraction(sum(a - b >= least for a in range(1, 21) for b in range(1, 21)), 400)


@pytest.mark.parametrize("margin", [0, 3, 5, 12])
def test_the_outright_margin_sets_the_chance_of_a_hold(margin):
    options = {"table_rules": dials(outright_margin=margin)}
    odds = headline(Setup.read("adnd-revised", {"a": ann(), "b": bob()}, options))
    assert Fraction(odds["chance"]) == Fraction(11, 20) * leads(margin + 1)


def test_a_win_by_the_tables_margin_is_outright():
    bout = Grapple.held(table_rules=dials(outright_margin=2))
    bout.round("damage", "escape", margin=3)
    assert bout.told("Ann wins the contest outright; Bob fails.")


@pytest.mark.parametrize("needed", [0, 1, 2, 3])
def test_a_pin_opens_after_so_many_wins_in_a_row(needed):
    bout = Grapple.held(table_rules=dials(pin_wins=needed))
    for margin, wins in ((-1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (-1, 0), (1, 1)):
        bout.round("defend", "defend", margin=margin)
        bout = Grapple.restore(bout.save())
        assert ("pin" in bout.legal("Ann")) == (wins >= needed)


def test_level_totals_can_be_a_win_for_nobody():
    assert "pin" in Grapple.held().legal("Ann")
    assert "pin" not in Grapple.held(table_rules=dials(ties="neither")).legal("Ann")


@pytest.mark.parametrize(("weight", "rule"), [(680, None), (681, "S4")])
def test_the_weight_limit(weight, rule):
    bout = Grapple.apart(b=bob(weight_lb=weight), table_rules=dials(weight_limit=4))
    assert bout.refusing_rule("grab") == rule


def test_the_weaker_side_and_room():
    bout = Grapple.held(b=bob(strength=11), table_rules=dials(weaker_penalty=7, room=1))
    assert bout.term("a", "C3") == -7
    bout.join("a", ann() | {"name": "Cy"})
    assert bout.term("a", "J2") == 0


@pytest.mark.parametrize("ruleset", ["d20-srd", "d20-streamlined"])
@pytest.mark.parametrize(
    ("turned", "expected"),
    [
        ({}, leads(-1)),
        ({"ties": "attacker"}, leads(-1)),
        ({"ties": "defender"}, leads(0)),
        ({"ties": "reroll"}, leads(0) / (1 - Fraction(19, 400))),
        ({"pin_wins": 2}, leads(-1) ** 2),
        ({"pin_wins": 3, "ties": "defender"}, leads(0) ** 3),
    ],
)
def test_ties_and_wins_for_a_pin_in_35(ruleset, turned, expected):
    melee = melee_of(ruleset, STRONG, PLAIN, dials(**turned))
    melee.rule("record-hold", holder="Ann", target="Bob")
    assert chance(melee, "pin") == expected


@pytest.mark.parametrize(("ties", "expected"), [("attacker", leads(0)), ("defender", leads(1))])
def test_ties_in_a_35_contest(ties, expected):
    assert chance(melee_of("d20-srd", PLAIN, PLAIN, dials(ties=ties)), "bull-rush") == expected


@pytest.mark.parametrize("checks", ["flat", "players-roll"])
def test_the_flat_base_gives_the_same_odds_whoever_rolls(checks):
    npc, player = PLAIN | {"npc": True}, PLAIN | {"npc": False}
    melee = melee_of("d20-streamlined", npc, player, dials(flat_base=14), checks=checks)
    melee.rule("record-hold", holder="Ann", target="Bob")
    assert chance(melee, "pin") == Fraction(7, 20)


@pytest.mark.parametrize(
    ("ruleset", "dial", "maneuver"),
    [
        *((each, "size_limit", "grab") for each in ("d20-srd", "d20-streamlined", "pathfinder-1e")),
        *((each, "size_limit", way) for each in ("dnd-5e", "any-game") for way in ("grab", "push")),
        *(
            ("d20-srd", "maneuver_size_limit", "trip"),
            ("pathfinder-1e", "maneuver_size_limit", "trip"),
        ),
        ("d20-streamlined", "maneuver_size_limit", "overrun"),
        ("pathfinder-1e", "maneuver_size_limit", "bull-rush"),
    ],
)
@pytest.mark.parametrize(("limit", "largest"), [(0, "medium"), (2, "huge"), ("any", "colossal")])
def test_size_limits(ruleset, dial, maneuver, limit, largest):
    sizes = ["medium", "large", "huge", "gargantuan", "colossal"]
    for size in sizes:
        melee = melee_of(ruleset, PLAIN, PLAIN | {"size": size}, dials(**{dial: limit}))
        is_legal = maneuver in melee.maneuvers("Ann", "Bob")
        assert is_legal == (sizes.index(size) <= sizes.index(largest))


@pytest.mark.parametrize(("ruleset", "room"), [("d20-srd", 1), ("d20-streamlined", 2)])
def test_room_in_35(ruleset, room):
    melee = melee_of(ruleset, PLAIN, PLAIN, dials(room=room))
    melee.rule("record-hold", holder="Ann", target="Bob")
    melee.rule("join", sheet=PLAIN | {"name": "Cy"})
    with pytest.raises(RefusedError, match=r"no room.*\(table rule\)"):
        melee.attempt("grab", by="Cy", target="Bob")


@pytest.mark.parametrize(
    ("turned", "needed", "wins"),
    [({}, 15, 1), ({"cmd_base": 8}, 13, 1), ({"pin_wins": 2}, 15, 2)],
)
def test_pathfinders_cmd_and_pin(turned, needed, wins):
    # CMB +1 against CMD 18, less 2 for the grappled foe's Dexterity.
    melee = melee_of("pathfinder-1e", PLAIN, PLAIN | {"cmd": 18}, dials(hold_bonus=0, **turned))
    melee.rule("record-hold", holder="Ann", target="Bob")
    assert chance(melee, "pin") == Fraction(21 - needed, 20) ** wins


def test_a_pathfinder_pin_that_loses_its_second_check_keeps_the_hold():
    melee = melee_of("pathfinder-1e", PLAIN, PLAIN, dials(pin_wins=2, hold_bonus=3))
    melee.rule("record-hold", holder="Ann", target="Bob")
    melee.attempt("maintain", by="Ann", target="Bob")
    melee.roll(20)
    melee.attempt("pin", by="Ann", target="Bob")
    assert melee.view()["questions"][0]["bonus"] == 1 + 3
    melee.roll(20, 1)
    assert melee.conditions["Bob"] == {"grappled"}


def test_ties_and_the_dc_in_5e():
    even = PLAIN | {"athletics": 0, "acrobatics": 0, "strength_save": 0, "dexterity_save": 0}
    old = melee_of("dnd-5e", even, even, dials(ties="attacker"), edition="2014")
    assert chance(old, "grab") == leads(0)
    # A base of 12 and proficiency make DC 14, which 1 to 13 fail.
    new = melee_of("dnd-5e", even, even, dials(dc_base=12), edition="2024")
    assert chance(new, "grab") == Fraction(13, 20)


def test_the_lead_and_the_pin_in_any_game():
    melee = melee_of("any-game", {}, {}, dials(margin=3, pin_wins=2))
    assert chance(melee, "grab") == leads(3)
    melee.rule("record-hold", holder="Ann", target="Bob")
    assert chance(melee, "pin") == leads(3) ** 2


def classic(b=None, **turned):
    options = {"table_rules": dials(**turned)}
    bout = Fight("adnd-classic", sheet("Ann", {}), sheet("Bob", b or {}), options=options)
    bout.roll(1, 1, 1, 1, 6, 1)
    return bout


@pytest.mark.parametrize(
    ("turned", "mode", "total", "told"),
    [
        ({"real_percent": 100}, "pummel", 61, "6 damage, 6 of it real (table rule)."),
        ({"overbear_real_percent": 0}, "overbear", 61, "2 damage, none of it real (table rule)."),
    ],
)
def test_real_damage_in_the_classic_rules(turned, mode, total, told):
    bout = classic(**turned)
    bout.land(mode, total)
    assert bout.told(told)


@pytest.mark.parametrize("pummels", [1, 2, 3])
def test_pummels_a_round(pummels):
    bout = classic(pummels=pummels)
    for _ in range(pummels):
        assert bout.question.fighter == "Ann"
        bout.land("pummel", 21)
    assert bout.question.fighter == "Bob"


@pytest.mark.parametrize(
    ("mode", "turned", "change"),
    [
        ("grapple", {"grapple_weight": 1}, 2 * (5 - 1)),
        ("overbear", {"overbear_weight": 20}, 2 * (10 - 20)),
        ("grapple", {"height": 0}, 5),
    ],
)
def test_weight_and_height_in_the_classic_rules(mode, turned, change):
    larger = {"weight_lb": 120, "height_in": 66}
    assert (
        classic(larger, **turned).result_bonus(mode) == classic(larger).result_bonus(mode) + change
    )


def test_the_disarms_dials():
    assert duel(table_rules=dials(weapon_ac=-2)).needs == duel().needs + 2
    bout = duel(table_rules=dials(flight="1d4"))
    bout.roll(20, 1)
    assert bout.question.dice == "1d4"
    assert duel({"class": "thief"}, table_rules=dials(anyone_may_try=True)).question.dice
    assert duel(b={"weapon": "two-handed sword"}, table_rules=dials(two_handed=True)).question.dice


@pytest.mark.parametrize(("most", "face", "is_one"), [(3, 3, True), (3, 4, False), (0, 1, False)])
def test_a_mishap(most, face, is_one):
    bout = armored(table_rules=dials(mishap=most))
    bout.roll(face)
    assert bout.told("rolls a natural") == is_one


def test_the_lead_that_wins_at_arm_wrestling():
    bout = Arms.in_round_two(table_rules=dials(winning_angle=30))
    bout.round(21, 20)
    assert (bout.angle, bout.ending_kind) == (45, None)
    bout.round(21, 20)
    assert (bout.angle, bout.ending_kind) == (90, "won")


def test_fouls_and_surprise_at_arm_wrestling():
    bout = Arms.gripped(setting="tournament", table_rules=dials(foul_angle=15, save_bonus=9))
    bout.round(21, 20)
    assert bout.dice == "1d20+9"
    bout = Arms.seated({"dexterity": 18}, table_rules=dials(surprise=4))
    bout.roll(4, 5)
    assert bout.told("Bob has the initiative, by surprise.")


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=list(RULESETS))
def test_every_dial_rewords_the_phrases_that_it_makes_untrue(ruleset):
    listed = [rule for section in ruleset.reference for rule in section.rules]
    assert len(ruleset.dials) >= 3
    for dial in ruleset.dials:
        assert dial.rewordings
        for rule, old, _ in dial.rewordings:
            assert rule in listed
            assert old in f"{rule.text} {rule.ours}"
    if hasattr(ruleset, "maneuvers"):
        assert dict(ruleset.switchable).keys() <= {each.id for each in ruleset.maneuvers}
