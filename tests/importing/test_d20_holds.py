"""Special holds in 3.5 and Pathfinder blocks, in wordings of our own."""

import pytest

from tests.importing.support import only, picked

THIRD = """Fen Thing
Huge Aberration
Hit Dice: 8d8+24 (60 hp)
Armor Class: 17 (-2 size, +9 natural), touch 8, flat-footed 17
Base Attack/Grapple: +6/+20
Full Attack: {attacks}
Special Attacks: {special}
Special Qualities: {qualities}
Saves: Fort +5, Ref -1, Will +6
Abilities: Str 22, Dex 10, Con 17, Int 4, Wis 10, Cha 5
Skills: Climb +14, Hide -2
Feats: Alertness, Power Attack, Weapon Focus (bite)B, Skill Focus (Hide, Spot)
Level Adjustment: -

It keeps to the reeds.

Combat

{text}
"""
PATHFINDER = """Fen Thing CR 6
N Huge aberration
DEFENSE
AC 17, touch 8, flat-footed 17 (+9 natural, -2 size)
hp 60 (8d8+24)
Fort +5, Ref -1, Will +6
Defensive Abilities {qualities}
OFFENSE
Melee {attacks}
Special Attacks {special}
STATISTICS
Str 22, Dex 10, Con 17, Int 4, Wis 10, Cha 5
Base Atk +6; CMB +14 (+18 grapple); CMD 24
Feats Alertness, Power AttackM, Weapon FocusB (bite), Skill Focus (Hide, Spot)
Skills Climb +14
SPECIAL ABILITIES
{text}
"""
LIMBS = "4 feelers +10 melee (1d6+6) and bite +5 melee (2d6+3)"
MARKED = "4 feelers +10 (1d6+6 plus grab), bite +10 (2d6+6 plus grab)"
FEELER_GRAB = "Improved Grab (Ex): It needs a hit with a feeler."


def third(special, text="", attacks=LIMBS, qualities="Scent"):
    return only(THIRD.format(**locals()))


def pathfinder(special, text="", attacks=MARKED, qualities="ferocity"):
    return only(PATHFINDER.format(**locals()))


def row(fighter, name):
    return next(each for each in fighter["sheet"]["attacks"] if each["name"] == name)


def has(values, **expected):
    assert picked(values, expected) == expected


def each_turn(damage, **more):
    return {"when": "holder-start", "damage": damage} | more


@pytest.mark.parametrize("read", [third, pathfinder])
def test_saves_constitution_natural_armor_and_every_feat_are_read(read):
    feats = ["Alertness", "Power Attack", "Weapon Focus (bite)", "Skill Focus (Hide, Spot)"]
    sheet = read("-")["sheet"]
    has(sheet, fortitude=5, reflex=-1, constitution=17, natural_armor=9, climb=14, feats=feats)
    assert "unplayed" not in sheet


@pytest.mark.parametrize(
    "text",
    [
        (
            "With a won grapple check it gulps down a held foe of up to Large size. Those inside "
            "suffer 2d6+4 points of crushing damage and 6 points of acid damage every round. A "
            "victim can hack its way free by inflicting 20 points of damage on the crop (AC 14). "
            "The crop can hold two Large or eight Medium creatures."
        ),
        (
            "It has room for 2 Large, 8 Medium or 32 Small victims.\n\nEach round, a swallowed foe "
            "takes 2d6+4 bludgeoning plus 6 acid. The gullet has AC 14 and 20 hit points."
        ),
    ],
)
def test_a_35_swallow_is_read_from_its_paragraph(text):
    sheet = third("Improved grab, swallow whole", f"Swallow Whole (Ex): {text}")["sheet"]
    harms = [each_turn("2d6+4", damage_type="bludgeoning"), each_turn("6", damage_type="acid")]
    has(sheet["swallow"], up_to="large", limbs=2, smaller=8, cut_ac=14, cut_damage=20, harms=harms)


@pytest.mark.parametrize(
    "figures",
    ["2d6 acid damage, AC 14, 6 hp", "2d6 acid, AC 14, hp 6", "AC 14, 6 HP; 2d6 Acid Damage"],
)
def test_a_pathfinder_swallow_is_read_from_its_brackets(figures):
    sheet = pathfinder(f"Fast Swallow, swallow whole ({figures}), trample (1d8, DC 20)")["sheet"]
    harms = [each_turn("2d6", damage_type="acid")]
    has(sheet["swallow"], attack="bite", fast=True, cut_ac=14, cut_damage=6, harms=harms)
    has(sheet, hit_points=60, ascending_ac=17, cmd=24, unplayed=["Trample"])


def test_an_ability_that_works_like_swallowing_is_a_swallow():
    text = "Pouch (Ex) This acts like swallow whole."
    has(pathfinder("pouch (1d6 cold, AC 12, 9 hp)", text)["sheet"]["swallow"], cut_damage=9)


@pytest.mark.parametrize(
    ("special", "feeler", "bite"),
    [
        ("constrict (2d4+6)", "2d4+6", "2d4+6"),
        ("constrict (feelers, 2d4+6)", "2d4+6", None),
        ("constrict (bite 1d8+2 or feeler 2d4+6)", "2d4+6", "1d8+2"),
    ],
)
def test_each_limb_constricts_with_its_own_dice(special, feeler, bite):
    fighter = pathfinder(special)
    assert [row(fighter, each).get("squeeze") for each in ("feeler", "bite")] == [feeler, bite]
    assert row(fighter, "bite")["hold"] == ("constricts" if bite else "grabs")


def test_a_grab_and_a_squeeze_are_known_by_what_they_do():
    text = (
        "Ensnare (Ex): When it hits with a feeler, it may start a grapple as a free action.\n\n"
        "Wring (Ex): On a successful grapple check, it deals 3d4+6 points of damage."
    )
    fighter = third("Ensnare, wring", text)
    has(row(fighter, "feeler"), hold="constricts", squeeze="3d4+6")
    assert "hold" not in row(fighter, "bite")


@pytest.mark.parametrize(
    ("words", "limit"),
    [
        ("a foe no larger than Medium", "medium"),
        ("a Large or smaller foe", "large"),
        ("a creature of Small size or smaller", "small"),
        ("a foe at least two sizes smaller than itself", "medium"),
        ("a foe. It can tow a victim of its own size", None),
    ],
)
def test_the_largest_foe_that_it_grabs(words, limit):
    text = f"Improved Grab (Ex): Its feeler must hit {words}."
    assert third("Improved grab", text)["sheet"].get("grabs_up_to") == limit


def test_a_grab_that_needs_both_limbs():
    text = "Improved Grab (Ex): It must strike with both pincers."
    fighter = third("Improved grab", text, "2 pincers +10 melee (1d8+6)")
    has(row(fighter, "pincer"), starts="two-hits", limbs=1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            (
                "Foes may sunder its feelers. Each feeler has AC 15 and 12 hit points. Severing a "
                "feeler deals 4 points of damage to it."
            ),
            {"limb_hit_points": 12, "limb_ac": 15, "sever_cost": 4},
        ),
        (
            "A feeler (8 hp) can be hacked off. It regrows a severed feeler on its next turn.",
            {"limb_hit_points": 8, "regrows": True, "sever_cost": None},
        ),
        ("A feeler can be severed. Each has 7 hit points.", {"limb_hit_points": 7}),
        ("Its feelers drain 5 hit points from a tree each day.", {"limb_hit_points": None}),
    ],
)
def test_limbs_that_can_be_severed(text, expected):
    has(row(third("Improved grab", f"{text}\n\n{FEELER_GRAB}"), "feeler"), **expected)


def test_a_sticky_line_that_reels_in_is_a_tether():
    text = (
        "Lines (Ex): A line reaches up to 40 feet and sticks to whatever it hits. It reels the "
        "victim 15 feet closer each round. Getting loose takes a Strength check (DC 21) or a DC 18 "
        "Escape Artist check. A line has 6 hit points. One caught by a line must make a Fortitude "
        "save (DC 16) or take 1d4 points of Dexterity damage."
    )
    fighter = third("Lines", text, "3 lines +7 ranged touch (see text) and bite +5 melee (2d6)")
    numbing = {"when": "hit", "damage": "1d4", "ability": "dexterity"}
    line = row(fighter, "line")
    has(line, tethers=True, hold="grabs", count=3, bonus=7, reach_ft=40, pull_ft=15)
    has(line, break_dc=21, escape_dc=18, limb_hit_points=6)
    assert line["harms"] == [numbing | {"save": "fortitude", "save_dc": 16}]


def test_an_attacher_drains_and_has_its_own_grapple_bonus():
    text = (
        "Latch On (Ex): Its proboscis fastens on anything that it hits.\n\n"
        "Gorge (Ex): While attached, it sucks blood for 1d2 points of Strength damage as it starts "
        "its turn. After it has taken 6 points, it drops off."
    )
    block = THIRD.format(
        attacks="Proboscis +4 melee (1)", special="Latch on, gorge", qualities="-", text=text
    )
    proboscis = row(only(block.replace("+6/+20", "+6/-4 (+0 while attached)")), "proboscis")
    harms = [each_turn("1d2", ability="strength", leaves_at=6)]
    has(proboscis, attaches=True, hold="grabs", hold_bonus=0, harms=harms)


@pytest.mark.parametrize(
    ("special", "text", "needs_pin"),
    [
        ("blood drain (1d3 Con)", "", None),
        ("sip", "Sip (Su) It drinks the blood of a pinned foe, for 1d3 Constitution damage.", True),
    ],
)
def test_blood_is_drained_as_its_turn_ends(special, text, needs_pin):
    [harm] = row(pathfinder(special, text), "bite")["harms"]
    has(harm, when="holder-end", damage="1d3", ability="constitution", needs_pin=needs_pin)


def test_engulfing_is_an_attack_of_its_own_with_a_save():
    fighter = pathfinder("engulf (DC 19, 2d6 fire and burn)")
    harms = [each_turn("2d6", damage_type="fire")]
    has(row(fighter, "engulf"), engulfs=True, hold="grabs", save="reflex", save_dc=19, harms=harms)
    assert fighter["sheet"]["unplayed"] == ["Engulf (in part)"]


def test_glue_holds_with_no_check():
    text = (
        "Tar (Ex): It is so sticky that it automatically grapples whatever its bite hits. A blade "
        "that strikes it is caught unless its wielder makes a Reflex save (DC 15)."
    )
    has(row(third("Tar", text), "bite"), hold="grabs", adhesive_dc=15)


def test_a_limb_may_leave_it_free_pull_and_choke():
    text = (
        "Long Feelers (Ex) It doesn't gain the grappled condition when a feeler holds a foe.\n"
        "Gag (Ex) A foe that it grapples cannot speak, and must hold its breath."
    )
    fighter = pathfinder("gag, pull (feeler, 10 ft.)", text)
    has(row(fighter, "feeler"), stays_free=True, pull_ft=10, riders=["no-speech", "no-air"])
    has(row(fighter, "bite"), stays_free=None, pull_ft=None)


def test_rakes_death_rolls_and_trip_modifiers():
    sheet = pathfinder("death roll (2d6+9 plus trip), rake (4 talons +9; 1d4+6)")["sheet"]
    has(sheet, death_roll="2d6+9", rake="1d4+6", rake_bonus=9, rake_count=4)
    fighter = third("Trip", "Trip (Ex): A hit with a feeler lets it trip (+13 check modifier).")
    has(row(fighter, "feeler"), trips=True, trip_bonus=13)
    assert "trips" not in row(fighter, "bite")


@pytest.mark.parametrize(
    ("fighter", "is_free"),
    [
        (lambda: pathfinder("-", qualities="freedom of movement; DR 5/magic"), True),
        (lambda: third("-", "Freedom of Movement (Su): It always has this effect."), True),
        (lambda: pathfinder("-", "Constant-blur, freedom of movement"), True),
        (lambda: pathfinder("-", "Constant-blur\n1/day-freedom of movement"), False),
    ],
)
def test_only_lasting_freedom_of_movement_is_read(fighter, is_free):
    assert ("effects" in fighter()["sheet"]) is is_free


@pytest.mark.parametrize(
    ("read", "qualities"),
    [
        (third, "Immunity to acid and paralysis, resistance to cold 5 and fire 5, scent"),
        (third, "Immunity to acid and paralysis, cold resistance 5, fire resistance 5"),
        (pathfinder, "DR 5/cold iron; Immune acid, paralysis; Resist cold 5, fire 5; SR 12"),
    ],
)
def test_defences_against_what_a_hold_does(read, qualities):
    rows = [{"types": ["acid"], "times": 0}, {"types": ["cold", "fire"], "less": 5}]
    has(read("-", qualities=qualities)["sheet"], immune=["paralyzed"], resistances=rows)


def test_what_is_not_played_is_named_with_holds_first():
    text = (
        "Barbs (Ex) Anyone who grapples it takes 1d4 damage.\nKeen Nose (Ex) It smells well.\n"
        "Constrict (Ex) Its victim faints without a DC 20 Fortitude save."
    )
    attacks = "flail +9 (1d8+6 plus trip), tail +5 (1d6+3 plus grab and poison)"
    fighter = pathfinder("howl, constrict (1d6+3), web (DC 14)", text, attacks, "DR 5/good")
    named = ["Constrict (in part)", "Web", "Trip with its flail", "Barbs", "Howl", "Poison"]
    assert fighter["sheet"]["unplayed"] == [*named, "Damage reduction"]
    assert {"label": "Not played", "field": "unplayed"}.items() <= fighter["read"][-1].items()


@pytest.mark.parametrize("special", ["clinging fumes", "grasping gaze", "crush (2d8, DC 19)"])
def test_a_word_in_a_name_makes_no_hold(special):
    sheet = pathfinder(special, attacks="bite +10 (2d6+6)")["sheet"]
    assert "hold" not in sheet["attacks"][0]
    assert len(sheet["unplayed"]) == 1


def test_an_ability_is_named_however_its_title_is_marked():
    text = "Sour Sap: A foe that it grapples is burned.\nPods [Su] Anyone it pins is sown."
    assert pathfinder("-", text)["sheet"]["unplayed"] == ["Sour sap", "Pods"]


def test_the_preview_words_a_hold_plainly():
    fighter = pathfinder("swallow whole (2d6 acid, AC 14, 6 hp)", attacks="bite +9 (1d8 plus grab)")
    lines = {each["label"]: each["text"] for each in fighter["read"]}
    assert lines["Natural attacks"] == "bite +9 (1d8, grabs)"
    assert lines["Swallows"] == (
        "with its bite, AC 14 inside, 6 damage cuts a way out, 2d6 acid as the holder's turn starts"
    )
