"""Old-school holds, in blocks of our own that are worded as different books word them."""

import pytest

from tests.importing.support import attack, only, picked, sheets


def essentials(attacks, *traits):
    head = "Mere Thing\nArmour Class\t6 [13]\nHit Dice\t5* (22hp)\n"
    return "\n".join([f"{head}Attacks\t{attacks}\nTHAC0\t15 [+4]\nMorale\t8\n", *traits])


def basic(attacks, damage, description="", hit_dice="4"):
    return (
        f"Mere Thing\nArmor Class:\t14\nHit Dice:\t{hit_dice}\nNo. of Attacks:\t{attacks}\n"
        f"Damage:\t{damage}\nMovement:\t40'\nSave As:\tFighter: 4\nXP:\t240\n\n{description}"
    )


def advanced(damage, special, description=""):
    return (
        f"MERE THING\nARMOR CLASS: 5\nHIT DICE: 9\nNO. OF ATTACKS: {damage.count('/') + 1}\n"
        f"DAMAGE/ATTACK: {damage}\nSPECIAL ATTACKS: {special}\nSIZE: L\n\n{description}"
    )


def each_round(damage, when="holder-start", **more):
    return [{"when": when, "damage": damage} | more]


def swallow(damage, by="bite", **more):
    return {"attack": by, "starts": "high-roll", "harms": each_round(damage, "holder-end")} | more


# fmt: off
HUG = {"hold": "grabs", "count": 2, "starts": "two-hits", "harms": each_round("2d6", "hit")}
READ = {
    "swallows on either roll": (
        essentials("1 x bite (2d6), 1 x tail (1d8)",
                   "Swallow whole: A man-sized victim goes down on a natural 19 or 20, or a roll "
                   "5 or more over the number needed. Inside the gut: 2d4 damage per round; the "
                   "gut is AC 8 [11]."),
        {"swallow": swallow("2d4", natural_roll=19, margin=5, up_to="medium", cut_ac=8),
         "attacks": [attack("bite", "2d6"), attack("tail", "1d8")], "unplayed": None}),
    "swallows, in prose": (
        basic("1 bite", "1d10",
              "On a natural attack roll of 20 it swallows a dwarf-sized foe, who suffers 1d8 "
              "points each round. It has room for only one victim. A swallowed foe can cut a way "
              "out by dealing 9 points of damage to AC 13."),
        {"swallow": swallow("1d8", natural_roll=20, up_to="small", limbs=1, cut_ac=7,
                            cut_damage=9)}),
    "swallows by a percentage": (
        advanced("3-18", "Swallows whole",
                 "Combat: A hit that is 20% over the score required swallows the victim, who "
                 "takes 2-12 points every round."),
        {"swallow": swallow("2d6", by="attack", margin=4)}),
    "limbs, each with its own cut": (
        essentials("6 x thin vine (1d3 + constriction), 2 x thick vine (1d6 + constriction)",
                   "Constriction: A vine that hits winds tight, and gives a -2 penalty to attacks.",
                   "Severing: One blow of 4 or more damage (thin vines) or 9 or more damage "
                   "(thick vines)."),
        {"attacks": [
            attack("thin vine", "1d3", hold="constricts", count=6, limbs=6, attack_penalty=2,
                   sever_damage=4),
            attack("thick vine", "1d6", hold="constricts", count=2, limbs=2, attack_penalty=2,
                   sever_damage=9)]}),
    "a hug of one round": (
        essentials("2 x claw (1d6), 1 x bite (1d8)",
                   "Hug: Anyone struck by both paws is crushed for 2d6 more."),
        {"attacks": [attack("claw", "1d6", **HUG), attack("bite", "1d8")], "hugs": True}),
    "a hug among the attacks": (
        basic("2 claws, 1 bite + hug", "1d6 claw, 1d8 bite, 2d6 hug"),
        {"attacks": [attack("claw", "1d6", **HUG), attack("bite", "1d8")]}),
    "a hug that is described elsewhere": (
        essentials("2 x claw (1d6)", "Bear hug: As the others."),
        {"attacks": [attack("claw", "1d6", hold="grabs", count=2, starts="two-hits")],
         "unplayed": ["Bear hug (no damage is printed)"]}),
    "a hug on a high roll, on one line": (
        ("Mere Thing: HD 5; AC 5[14]; Atk 2 claws (1d6), bite (1d8); Move 12; Save 12; "
         "Special: hugs for 2d6 per round if a claw's roll is 18+"),
        {"attacks": [attack("claw", "1d6", hold="constricts", squeeze="2d6", count=2,
                            starts="high-roll", natural_roll=18), attack("bite", "1d8")],
         "save_wands": 12, "save_paralysis": 12}),
    "a hug whose description never names it": (
        advanced("1-6/1-6/1-10", "Hug",
                 "A forelimb that hits with an 18 or better deals 2-16 more each round."),
        {"attacks": [attack("attack", "1d6", hold="constricts", squeeze="2d8", count=2,
                            starts="high-roll", natural_roll=18), attack("attack 2", "1d10")]}),
    "a hug that is called a squeeze": (
        basic("3 (2 claws, bite)", "1d6/1d6/1d8",
              "If both claws hit in a round, it squeezes for an extra 2d6."),
        {"attacks": [attack("claw", "1d6", **HUG), attack("bite", "1d8")]}),
    "a squeeze printed as a second attack": (
        advanced("1-4/2-8", "Constriction", "It bites, and then constricts for 2-8 each round."),
        {"attacks": [attack("attack", "1d4", hold="constricts", squeeze="2d4")]}),
    "attaches until death": (
        basic("1 bite + hold", "1d4 bite + 1d3/round hold",
              "When it hits, it fastens on to the wound. It can only be removed by killing it."),
        {"attacks": [attack("bite", "1d4", hold="grabs", attaches=True, until_death=True,
                            harms=each_round("1d3"))]}),
    "attaches until it is full": (
        advanced("1-3", "Drains blood",
                 "After a hit it attaches, and takes 1-4 points per round until 12 points go."),
        {"attacks": [attack("attack", "1d3", hold="grabs", attaches=True,
                            harms=each_round("1d4", leaves_at=12))]}),
    "holds on": (
        basic("1 bite", "1d6 bite", "Having bitten, it hangs on for 1d4 damage every round."),
        {"attacks": [attack("bite", "1d6", hold="grabs", harms=each_round("1d4"))]}),
    "a grab in the list of attacks": (
        basic("- 2 horns, 1 snout grab -", "2d4 horn,1d6 grab"),
        {"attacks": [attack("horn", "2d4", count=2), attack("snout", "1d6", hold="grabs")]}),
    "a grab with no damage": (basic("2 grabs", "Special"),
                              {"attacks": [attack("grab", "0", hold="grabs", count=2)]}),
    "a limb that only the description has": (
        basic("1 bite + special", "2d6", "If its tongue hits, the victim is held."),
        {"attacks": [attack("bite", "2d6"), attack("tongue", "0", hold="grabs")]}),
    "engulfs after two hits": (
        basic("2 slams", "2d4",
              "If both slams hit, a man-sized or smaller foe is engulfed, for 1d6 per round."),
        {"attacks": [attack("slam", "2d4", hold="grabs", count=2, engulfs=True, starts="two-hits",
                            up_to="medium", harms=each_round("1d6"))]}),
    "cannot be grappled": (
        advanced("2-8", "Nil", "Wrestling. Being all slime, it cannot be overborne or grappled."),
        {"ungrappleable": True, "unplayed": None}),
    "an attack bonus after the Hit Dice": (basic("1 bite", "2d6", hit_dice="12** (+7)"),
                                           {"thac0": 13, "hit_dice": "12"}),
    "hit points for each die": (
        essentials("1 x bite (1d6)").replace("5* (22hp)", "6 to 9 (7hp per HD)")
        .replace("15 [+4]", "By HD (14 [+5] to 12 [+7])"), {"hit_points": 42, "thac0": 14}),
    "a touch": (basic("1 touch", "1d8 + rot"),
                {"attacks": [attack("touch", "1d8")], "unplayed": ["Touch (rot)"]}),
    "labels out of order": (
        basic("2 hooves, 1 stinger or 1 breath", "1d4 + poison sting, 6d6 breath 1d6 hoof"),
        {"attacks": [attack("stinger", "1d4"), attack("hoof", "1d6", count=2)],
         "unplayed": ["Stinger (poison)", "Breath"]}),
    "a paragraph that starts like a label": (
        essentials("1 x slam (1d10)", "Damage immunity: Only silver hurts it.",
                   "Weapons: It sometimes picks one up."),
        {"attacks": [attack("slam", "1d10")], "weapon": None}),
}
NO_HOLDS = {
    "Cling: It runs along ceilings.": "Cling",
    "Squeeze: Coils around a boat, for 1d8 hull damage per round.": "Squeeze",
    "Blood drain: It sips 1d4 hit points per round from anyone asleep.": "Blood drain",
    "Engulf: The pack bowls its victim over.": "Engulf",
    "Webs: Whoever blunders in is stuck for a turn.": "Webs",
    "A hit by its web slows anyone.": "Entangling",
    "It likes to swallow its prey at leisure.": "Swallowing",
}
# fmt: on


@pytest.mark.parametrize(("text", "expected"), READ.values(), ids=READ)
def test_what_is_printed_is_read(text, expected):
    assert picked(only(text)["sheet"], expected) == expected


@pytest.mark.parametrize("last", ["", "XP:\t240\n"])
@pytest.mark.parametrize("after", ["", "\n", "\n\nIt is found in reeds."])
@pytest.mark.parametrize("opening", ["Once it bites,", "If it hits,", "After biting,"])
def test_a_description_may_follow_the_last_label_with_no_blank_line(opening, last, after):
    head = "Mere Thing\nArmor Class:\t14\nHit Dice:\t4\nNo. of Attacks:\t1 bite\nDamage:\t1d6\n"
    text = f"{head}{last}{opening} it hangs on for 1d4 damage every round.{after}"
    held = attack("bite", "1d6", hold="grabs", harms=each_round("1d4"))
    assert only(text)["sheet"]["attacks"] == [held]


@pytest.mark.parametrize(("words", "name"), NO_HOLDS.items())
def test_what_only_sounds_like_a_hold_is_named_and_not_played(words, name):
    expected = {"attacks": [attack("bite", "1d6")], "swallow": None, "unplayed": [name]}
    assert picked(only(essentials("1 x bite (1d6)", words))["sheet"], expected) == expected


def test_the_part_of_a_hold_that_is_not_played_is_named():
    words = "Swallow: On a natural 20. The victim must save vs poison, and drowns in a turn."
    sheet = only(essentials("1 x bite (1d6)", words))["sheet"]
    assert sheet["unplayed"] == ["Swallow (saving throw; drowning)"]


def test_a_table_whose_hit_dice_are_in_hit_points_is_parted():
    text = (
        "Shrew\n\n\tPygmy\tMarsh\nFrequency:\tRare\tCommon\nArmour Class:\t9\t7\n"
        "Hit Dice:\t1 hp\t1d4 hp\nAttacks:\t1\t1\nDamage:\t1d2\t1d3\n"
    )
    read = [(each["name"], each["armor_class"], each["hit_dice"]) for each in sheets(text)]
    assert read == [("Shrew, Pygmy", 9, "1/4"), ("Shrew, Marsh", 7, "1/2")]


@pytest.mark.parametrize(
    "words",
    [
        "When it bites, its jaws lock and it deals 1-4 points each round.",
        "A creature struck is pinned, and takes 1-4 damage a round.",
        "If it hits, the victim is caught and mauled for 1-4 damage each round.",
        "On a hit it clamps shut, for 1-4 damage per round.",
        "A successful attack grapples the foe for 1-4 damage per round.",
        "A hit entangles the victim, who suffers 1d4 points each round thereafter.",
    ],
)
def test_other_words_for_a_grab_in_running_text(words):
    thing = only(advanced("1-6", "Nil", words))
    held = attack("attack", "1d6", hold="grabs", harms=each_round("1d4"))
    assert thing["sheet"]["attacks"] == [held]
    assert f"description: “{words[:20].lower()}" in thing["notes"][0]


@pytest.mark.parametrize(
    ("words", "roll"),
    [
        ("On a natural 19 or 20 it swallows them.", {"natural_roll": 19}),
        ("A hit that is 4 or more greater than needed swallows them.", {"margin": 4}),
    ],
)
def test_other_words_for_the_roll_that_swallows(words, roll):
    text = advanced("2-12", "See below", f"{words} They take 1-8 points per round.")
    assert only(text)["sheet"]["swallow"] == swallow("1d8", "attack", **roll)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (advanced("1-6", "Nil", "On a roll of 18 the victim is carried off."), "Carrying off"),
        (advanced("1-6", "Nil", "A hit drags the victim under the water."), "Dragging"),
        ("Wind thug HD 9 AC 3 MV 24 XP 900; pins smaller creatures on a hit", "Pinning"),
    ],
)
def test_what_is_like_a_hold_in_running_text_is_named(text, name):
    assert only(text)["sheet"]["unplayed"] == [name]


def test_a_titled_hold_may_say_how_its_limb_is_severed():
    words = "Constrict: Save or be held, for 1d6 each round. A frond is severed by 5 damage."
    sheet = only(essentials("1 x frond (1d4)", words))["sheet"]
    frond = attack("frond", "1d4", hold="constricts", squeeze="1d6", sever_damage=5)
    assert (sheet["attacks"], sheet["unplayed"]) == ([frond], ["Constrict (saving throw)"])


@pytest.mark.parametrize(
    "text",
    [
        "Mere Thing: Atk bite +4 melee (1d6); AC 14; HD 4d8; hp 18; SP constrict (2d4 per round).",
        (
            "Mere Thing\nLarge Bug\N{EM DASH}Animal Intelligence\N{EM DASH}Neutral\n"
            "Level 4 AC 14 HP 4d8 (18) Saves D10 R11 H12 B13 S14\nAttacks Bite (+3, 1d6)\n"
            "Speed 30 Morale 8\nConstriction: After a bite, it deals 2d4 damage per round."
        ),
    ],
    ids=["Dungeon Crawl Classics", "Dolmenwood"],
)
def test_the_layouts_of_later_old_school_games(text):
    expected = {"name": "Mere Thing", "hit_dice": "4", "hit_points": 18, "ascending_ac": 14}
    expected |= {"attacks": [attack("bite", "1d6", hold="constricts", squeeze="2d4")]}
    assert picked(only(text)["sheet"], expected) == expected


def test_of_unnamed_attacks_the_strongest_swallows():
    words = "It can swallow a halfling on an attack throw of 20, for 1-8 damage per round."
    sheet = only(advanced("1-4/1-4/3-18", "See below", words))["sheet"]
    assert sheet["attacks"][1] == attack("attack 2", "3d6")
    assert sheet["swallow"] == swallow("1d8", "attack 2", natural_roll=20, up_to="small")


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        (
            "#AT 1; D 1d6; SA swallows on a natural 19, 2d6 hp damage per round",
            {"swallow": swallow("2d6", "attack", natural_roll=19), "unplayed": None},
        ),
        (
            "#AT 1; D 1d6; SA bite holds for 2d4 per round",
            {"attacks": [attack("attack", "1d6", hold="grabs", harms=each_round("2d4"))]},
        ),
        (
            "hp 18. They attack with a bite for 1d6 damage. They can swallow whole",
            {"attacks": [attack("bite", "1d6")], "unplayed": ["Swallowing"]},
        ),
    ],
)
def test_holds_in_a_one_liner(rest, expected):
    assert picked(only(f"Mere Thing (AC 5; HD 4; {rest}.)")["sheet"], expected) == expected
