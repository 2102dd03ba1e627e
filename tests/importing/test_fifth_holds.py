"""5e holds, in blocks of our own that are worded as different publishers word them."""

import textwrap

import pytest

from py_rules import Bout
from tests.importing.support import attack, only, picked

TOP = (
    "Mere Thing\nLarge monstrosity, unaligned\nArmor Class 13\nHit Points 60 (8d10 + 16)\n"
    "Speed 20 ft.\nSTR DEX CON INT WIS CHA\n18 (+4) 10 (+0) 14 (+2) 3 (-4) 10 (+0) 5 (-3)\n"
)
HIT = "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 7 (1d6 + 4) bludgeoning damage"


def block(*lines):
    return "\n".join([TOP + "Challenge 3 (700 XP)", *lines])


def blow(name, **more):
    return attack(name, "1d6+4", bonus=6, **more)


def harm(when, damage, kind, **more):
    return {"when": when, "damage": damage, "damage_type": kind} | more


# fmt: off
GRAB = {"hold": "grabs", "escape_dc": 14}
READ = {
    "a save in place of the roll": (
        ["Actions",
         ("Undertow (Recharge 6). One creature within 5 feet must make a DC 15 Dexterity saving "
          "throw. On a failure it takes 9 (2d8) cold damage and is grappled (escape DC 14). On a "
          "success it takes half as much.")],
        {"attacks": [attack("undertow", "2d8", damage_type="cold", save="dexterity", save_dc=15,
                            half_on_save=True, **GRAB)],
         "unplayed": ["Undertow (limited uses)"]}),
    "a save after the hit": (
        ["Actions", (f"Arm. {HIT}, and a target no larger than Medium must succeed on a DC 13 "
                     "Strength save or become grappled (escape DC 14) and restrained.")],
        {"attacks": [blow("arm", starts="hit-and-save", save_dc=13, up_to="medium", restrains=True,
                          **GRAB)], "unplayed": None}),
    "a save against poison is not against the hold": (
        ["Actions", (f"Arm. {HIT}. The target must succeed on a DC 12 Constitution saving throw or "
                     "take 3 (1d6) poison damage. It is also grappled (escape DC 14).")],
        {"attacks": [blow("arm", **GRAB, harms=[
            harm("hit", "1d6", "poison", save="constitution", save_dc=12)])]}),
    "a weapon that holds": (
        ["Actions", f"Flail. {HIT} plus 2 (1d4) fire damage, and it is grappled (escape DC 14)."],
        {"weapon": None, "attacks": [blow("flail", **GRAB, harms=[harm("hit", "1d4", "fire")])]}),
    "a bite that needs a hold": (
        ["Actions", "Nip. " + HIT.replace("target", "target that is grappled or asleep") + "."],
        {"attacks": [blow("nip", needs_held=True)]}),
    "limbs in a trait": (
        [("Brittle Fronds. It has four fronds, each of which can be severed (AC 12, 8 hit points). "
          "A lost frond regrows at the start of its next turn."),
         "Actions", f"Frond. {HIT}, and the target is grabbed (escape DC 14).",
         "Haul. It drags each creature it is grappling up to 15 feet toward itself."],
        {"attacks": [blow("frond", limbs=4, limb_ac=12, limb_hit_points=8, regrows=True, pull_ft=15,
                          **GRAB)], "unplayed": None}),
    "riders, and damage as the victim's turn ends": (
        ["Actions", (f"Hood. {HIT}, and the target is grappled (escape DC 14). While grappled, it "
                     "is blinded and cannot breathe or speak, and at the end of each of its turns "
                     "it takes 5 (2d4) acid damage.")],
        {"attacks": [blow("hood", riders=["blinded", "no-air", "no-speech"], **GRAB,
                          harms=[harm("victim-end", "2d4", "acid")])]}),
    "two hits": (
        ["Actions", ("Multiattack. It makes two paw attacks. If it hits one target with both, that "
                     "target is grappled (escape DC 14)."), f"Paw. {HIT}."],
        {"attacks_per_action": 2, "attacks": [blow("paw", starts="two-hits", **GRAB)]}),
    "two hits by one of several attacks": (
        ["Actions", ("Multiattack. It makes one nip attack and two paw attacks. If both paws hit, "
                     "the target is grappled (escape DC 14)."), f"Nip. {HIT}.", f"Paw. {HIT}."],
        {"attacks": [blow("nip"), blow("paw", starts="two-hits", **GRAB)]}),
    "limbs that are only counted, and riders that come only at times": (
        ["Actions", (f"Arm. {HIT}, and the target is knocked prone and grappled (escape DC 14). "
                     "If it is Small or smaller, it is restrained. On a critical hit, it is "
                     "blinded too. The thing has three arms.")],
        {"attacks": [blow("arm", limbs=3, restrains=True, riders=["prone"], **GRAB)],
         "unplayed": ["Arm (blinded; size limit)"]}),
    "a hold on top of the attacks": (
        ["Actions", "Multiattack. It makes one Butt attack and uses Wrap.", f"Butt. {HIT}.",
         ("Wrap. Strength Saving Throw: DC 14, one creature smaller than itself. Failure: The "
          "target has the Grappled and Restrained conditions (escape DC 14).")],
        {"attacks_per_action": 1, "attacks": [
            blow("butt"), attack("wrap", "0", save_dc=14, extra=True, up_to="medium",
                                 restrains=True, **GRAB)]}),
    "a bonus action": (
        ["Actions", f"Butt. {HIT}.", "Bonus Actions", f"Kick. {HIT}."],
        {"attacks": [blow("butt"), blow("kick", extra=True)]}),
    "attaching": (
        ["Actions", (f"Sucker. {HIT}, and it latches onto the target. While attached, it can't "
                     "attack, and the target loses 3 (1d6) hit points at the start of the thing's "
                     "turn. Anyone can pry it off with a DC 11 Strength (Athletics) check.")],
        {"attacks": [blow("sucker", hold="grabs", attaches=True, blocks_attack=True, escape_dc=11,
                          escape_by="athletics",
                          harms=[{"when": "holder-start", "damage": "1d6"}])]}),
    "one attack that holds, and then swallows": (
        ["Actions", (f"Maw. {HIT}, and the target is grappled (escape DC 14). If it hits a Small "
                     "or smaller creature it is grappling, that creature is swallowed. A swallowed "
                     "creature is blinded and restrained, and takes 7 (2d6) acid damage at the "
                     "start of each of the thing's turns. It can have up to two creatures "
                     "swallowed. If it takes 15 or more damage from inside in a turn, it must "
                     "succeed on a DC 13 Constitution saving throw or spit them out, prone.")],
        {"attacks": [blow("maw", **GRAB)], "unplayed": None,
         "swallow": {"attack": "maw", "needs_held": True, "up_to": "small", "limbs": 2,
                     "riders": ["blinded"], "spit_damage": 15, "spit_dc": 13,
                     "harms": [harm("holder-start", "2d6", "acid")]}}),
    "a swallow in the sentence of the hit": (
        ["Actions", f"Maw. {HIT}, and the target is swallowed if it is Medium or smaller."],
        {"attacks": [blow("maw")], "swallow": {"attack": "maw", "up_to": "medium"}}),
    "engulfing, with a rescue": (
        [("Soft Body. It can hold one Large creature or three Medium creatures. One can pull a "
          "creature out with a DC 13 Strength check, and takes 3 (1d6) cold damage."),
         "Actions",
         ("Roll Over. It moves, and whenever it enters a creature's space, that creature must "
          "succeed on a DC 12 Dexterity saving throw or be engulfed. An engulfed creature is "
          "restrained, and can free itself with a DC 14 Strength check.")],
        {"attacks": [attack("roll over", "0", engulfs=True, starts="entering", save="dexterity",
                            save_dc=12, restrains=True, escape_by="strength", up_to="large",
                            smaller=3, rescue_dc=13, rescue_damage="1d6", **GRAB)]}),
    "glue": (
        ["Tar Skin. A creature that touches it is grappled (escape DC 14)."],
        {"attacks": [attack("tar skin", "0", starts="touch", **GRAB)]}),
    "a fall": (
        ["Actions", f"Tail. {HIT}. It must make a DC 14 Strength save or be knocked prone."],
        {"attacks": [blow("tail", harms=[
            {"when": "hit", "condition": "prone", "save": "strength", "save_dc": 14}])]}),
    "defences in traits": (
        ["Greasy. The thing can't be grappled.", "Clockwork. It doesn't need to breathe."],
        {"ungrappleable": True, "immune": ["no-air"], "unplayed": None}),
    "what is not played is named, and holds come first": (
        ["Keen Nose. It smells well.", "Actions",
         f"Tail. {HIT}. If the target is grappled, it is also cursed.",
         "Toss. It hurls one creature grappled by it 20 feet.",
         f"Hook. {HIT}, and the target is snagged until it escapes the grapple.",
         "Legendary Actions", "Shuffle. It moves."],
        {"attacks": [blow("tail"), blow("hook")],
         "unplayed": ["Tail (curse)", "Toss", "Hook (hold)", "Keen Nose", "Legendary actions"]}),
}
LAYOUTS = {
    "as written": lambda text: text,
    "in a narrow column": lambda text: "\n".join(textwrap.fill(x, 38) for x in text.split("\n")),
    "on one line": lambda text: TOP + text.removeprefix(TOP).replace("\n", " "),
    "with headings in capitals": lambda text: text.replace("Actions", "ACTIONS")
    .replace("Bonus", "BONUS").replace("Legendary", "LEGENDARY"),
}
# fmt: on


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("lines", "expected"), READ.values(), ids=READ)
def test_what_is_printed_is_read(lines, expected, layout):
    assert picked(only(LAYOUTS[layout](block(*lines)))["sheet"], expected) == expected


def test_immunities_and_resistances_are_read_in_both_editions_layouts():
    older = "Damage Resistances cold; slashing from nonmagical attacks\nDamage Immunities poison\n"
    older += "Condition Immunities prone, grappled\nSenses passive Perception 10\n"
    newer = "Resistances Cold\nImmunities Poison; Grappled, Prone\nSenses Passive Perception 10\n"
    rows = [{"types": ["poison"], "times": 0}, {"types": ["cold"], "times": 0.5}]
    mundane = {"types": ["slashing"], "times": 0.5, "unless_magic": True}
    for lines, resistances in ((older, [*rows, mundane]), (newer, rows)):
        expected = {"ungrappleable": True, "immune": ["prone"], "resistances": resistances}
        assert picked(only(f"{TOP}{lines}Challenge 3")["sheet"], expected) == expected


def test_a_block_with_modifiers_alone_gets_scores_and_a_note():
    text = block().replace(TOP.split("\n")[-2], "+4 -1 +2 -4 +0 -3")
    thing = only(text)
    assert (thing["sheet"]["strength"], thing["sheet"]["dexterity"]) == ("18", 8)
    assert "Only modifiers" in thing["notes"][0]


def test_a_breath_is_not_taken_for_the_monsters_length():
    breath = (
        "Breath. Dexterity Saving Throw: DC 12, each creature in a 30-foot-long, 5-foot-wide Line."
    )
    assert "height_in" not in only(block("Actions", breath))["sheet"]


def test_an_imported_hold_on_top_of_the_attacks_is_offered_after_them():
    thing = only(block(*READ["a hold on top of the attacks"][0]))["sheet"]
    bout = Bout("dnd-5e", thing, {"name": "Orrin", "hit_points": 50, "size": "medium"})
    bout.choose("attack:butt")
    bout.roll(1)
    assert "seize:wrap" in bout.question.options


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("It attacks twice with its arms and once with its beak.", 3),
        ("It attacks three times, or twice with its spear.", 3),
        ("It makes a beak attack and two with its arms.", 3),
        ("It makes three attacks, one with its beak and two with its arms.", 3),
        ("It makes one Arm attack and uses Reel twice.", 1),
    ],
)
def test_a_multiattack_is_counted_however_it_is_worded(words, count):
    sheet = only(block("Actions", f"Multiattack. {words}", f"Arm. {HIT}."))["sheet"]
    assert sheet["attacks_per_action"] == count


@pytest.mark.parametrize(
    ("words", "more"),
    [
        ("The target is grappled (DC 14).", {}),
        ("The target is grappled (escape 14).", {}),
        ("If it isn't Large or larger, it is grappled (escape DC 14).", {"up_to": "medium"}),
        ("It is grappled (escape DC 14) if no more than one size larger.", {"up_to": "huge"}),
        (
            "It is grappled (escape DC 14). The arm has AC 12 and 15 hit points.",
            {"limb_ac": 12, "limb_hit_points": 15},
        ),
        (
            "It is grappled (escape DC 14) and takes 5 ongoing acid damage.",
            {"harms": [harm("victim-end", "5", "acid")]},
        ),
        (
            "It must make a DC 13 Strength save or be knocked prone and grappled (escape DC 14).",
            {"starts": "hit-and-save", "save_dc": 13, "riders": ["prone"]},
        ),
    ],
)
def test_other_wordings_of_a_grapple(words, more):
    sheet = only(block("Actions", f"Arm. {HIT}. {words}"))["sheet"]
    assert (sheet["attacks"], sheet.get("unplayed")) == ([blow("arm", **GRAB, **more)], None)


@pytest.mark.parametrize(
    ("onset", "more", "unplayed"),
    [
        ("When it hits a Small or smaller foe with an arm", GRAB | {"up_to": "small"}, None),
        ("If it moves 20 feet and hits a foe with an arm", {}, ["Clutch"]),
    ],
)
def test_a_trait_gives_an_attack_its_hold_if_every_hit_takes_it(onset, more, unplayed):
    trait = f"Clutch. {onset}, the target is grappled (escape DC 14)."
    sheet = only(block(trait, "Actions", f"Arm. {HIT}."))["sheet"]
    assert (sheet["attacks"], sheet.get("unplayed")) == ([blow("arm", **more)], unplayed)


def test_an_attempt_to_grapple_after_a_hit_is_named_and_is_no_hold():
    sheet = only(block("Actions", f"Arm. {HIT}, and it can try to grapple the target."))["sheet"]
    assert (sheet["attacks"], sheet["unplayed"]) == ([blow("arm")], ["Arm (hold)"])


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        (
            (
                f"Maw. {HIT}. If the target is Medium or smaller, it makes a DC 15 Dexterity "
                "saving throw. On a failure, it is swallowed."
            ),
            {"attack": "maw", "starts": "hit-and-save", "save": "dexterity", "save_dc": 15},
        ),
        (
            "Gulp. It swallows a Medium or smaller creature it is grappling, who is then inside.",
            {"starts": "automatic", "needs_held": True},
        ),
    ],
)
def test_other_wordings_of_a_swallow(action, expected):
    acid = "It takes 7 (2d6) acid damage at the start of each of the thing's turns."
    inside = {"up_to": "medium", "harms": [harm("holder-start", "2d6", "acid")]}
    assert only(block("Actions", f"{action} {acid}"))["sheet"]["swallow"] == expected | inside


def test_a_challenge_beside_the_name_is_no_part_of_it():
    assert only(block().replace("Thing", "Thing CHALLENGE 3"))["name"] == "Mere Thing"


@pytest.mark.parametrize(
    "text",
    [
        block("Arm +6 (1d6+4 bludgeoning plus grapple, escape DC 14)"),
        (
            "Mere Thing: AC 13; HP 60 (8d10+16); Melee arm (+6, 1d6+4 plus grab, escape DC 14); "
            "Str +4, Dex +0, Con +2, Int -4, Wis +0, Cha -3; CR 3."
        ),
        block("Actions", f"Arm. {HIT} and is grappled (escape DC 14).", "Monster Tags: Bog Beast"),
    ],
    ids=["a short attack", "one line", "D&D Beyond's page"],
)
def test_shorter_and_longer_layouts(text):
    expected = {"strength": "18", "attacks": [blow("arm", **GRAB)], "unplayed": None}
    assert picked(only(text)["sheet"], expected) == expected
