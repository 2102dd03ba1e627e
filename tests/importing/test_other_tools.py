"""Other tools' JSON. The files are our own, in the shapes that public code for each tool shows."""

import json
from contextlib import suppress

import pytest

from py_rules import Bout, TussleError
from py_rules.importing import read_fighters
from tests.importing.support import attack, only, picked, sheets

BITE = (
    "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) piercing damage, "
    "and the target is grappled (escape DC 14)."
)
# fmt: off
GULPER = {
    "name": "Sump Gulper", "size": "large", "ascending_ac": 14, "hit_points": 59, "hit_dice": "7",
    "speed_ft": 20, "strength": "18", "dexterity": 12, "constitution": 16, "proficiency": 3,
    "athletics": 7, "acrobatics": None, "strength_save": None, "constitution_save": 6,
    "immune": ["prone"], "attacks": [attack("bite", "2d6+4", hold="grabs", bonus=6, escape_dc=14)],
}
RESISTANCES = [{"types": ["cold"], "times": 0.5},
               {"types": ["bludgeoning", "slashing"], "times": 0.5, "unless_magic": True}]
INITIATIVE = {
    "Id": "x1", "Name": "Sump Gulper", "Type": "Large monstrosity, unaligned", "Player": "",
    "HP": {"Value": 59, "Notes": "(7d10+21)"}, "AC": {"Value": 14, "Notes": "(natural armor)"},
    "Speed": ["walk 20 ft.", "swim 40 ft."], "Abilities": {"Str": 18, "Dex": 12, "Con": 16},
    "Saves": [{"Name": "Con", "Modifier": 6}], "Skills": [{"Name": "Athletics", "Modifier": 7}],
    "DamageResistances": ["cold", "bludgeoning", "and slashing from nonmagical attacks"],
    "ConditionImmunities": ["prone"], "Challenge": "5", "Traits": [],
    "Actions": [{"Name": "Bite", "Content": f"<i>{BITE}</i>", "Usage": ""}],
}
FIVE_E_TOOLS = {
    "name": "Sump Gulper", "size": ["L"], "ac": [{"ac": 14, "from": ["natural armor"]}],
    "hp": {"average": 59, "formula": "7d10 + 21"}, "speed": {"walk": 20, "swim": 40},
    "str": 18, "dex": 12, "con": 16, "save": {"con": "+6"}, "skill": {"athletics": "+7"},
    "resist": ["cold", {"resist": ["bludgeoning", "slashing"], "note": "from nonmagical attacks"}],
    "conditionImmune": ["prone"], "cr": {"cr": "5"},
    "action": [{"name": "Bite", "entries": [
        "{@atk mw} {@hit 6} to hit, reach 5 ft., one target. {@h}11 ({@damage 2d6 + 4}) piercing.",
        {"type": "list", "items": ["It is {@condition grappled|PHB} (escape {@dc 14})."]}]}],
}
OPEN5E = {
    "name": "Sump Gulper", "size": "Large", "armor_class": 14, "hit_points": 59,
    "hit_dice": "7d10+21", "speed": {"walk": 20}, "strength": 18, "dexterity": 12,
    "constitution": 16, "strength_save": None, "constitution_save": 6, "skills": {"athletics": 7},
    "damage_resistances": "cold; bludgeoning and slashing from nonmagical attacks",
    "condition_immunities": "prone", "challenge_rating": "5",
    "actions": [{"name": "Bite", "desc": BITE}],
}
FIVE_E_BITS = OPEN5E | {
    "armor_class": [{"type": "natural", "value": 14}], "speed": {"walk": "20 ft."}, "skills": None,
    "constitution_save": None, "condition_immunities": [{"name": "Prone"}], "challenge_rating": 5,
    "damage_resistances": ["cold", "bludgeoning and slashing from nonmagical weapons"],
    "proficiencies": [{"value": 6, "proficiency": {"index": "saving-throw-con"}},
                      {"value": 7, "proficiency": {"index": "skill-athletics"}}],
}
BEYOND_MONSTER = {
    "name": "Sump Gulper", "sizeId": 5, "armorClass": 14, "averageHitPoints": 59,
    "hitPointDice": {"diceString": "7d10 + 21"}, "challengeRatingId": 9,
    "movements": [{"movementId": 5, "speed": 40}, {"movementId": 1, "speed": 20}],
    "stats": [{"statId": at, "value": score} for at, score in enumerate((18, 12, 16), 1)],
    "savingThrows": [{"statId": 3, "bonusModifier": None}], "skillsHtml": "<a>Athletics</a> +7",
    "conditionImmunities": [12], "damageAdjustments": [7],
    "actionsDescription": "<p><strong>Bite.</strong> "
    + BITE.replace("+6", '[rollable]+6;{"diceNotation":"1d20+6"}[/rollable]') + "</p>",
}
MONSTERS = {
    "Improved Initiative": INITIATIVE,
    "its export": {"Creatures": ["x1"], "Creatures.x1": INITIATIVE, "Spells.s": {"Name": "Sleep"}},
    "its older export": {"ImprovedInitiative.Creatures.x1": json.dumps(INITIATIVE)},
    "its encounter": {"Name": "Ford", "Combatants": [{"StatBlock": INITIATIVE, "Alias": ""}]},
    "5etools": {"_meta": {"sources": [{"json": "Ours"}]}, "monster": [FIVE_E_TOOLS]},
    "Open5e": {"count": 1, "results": [OPEN5E]},
    "5e-bits": FIVE_E_BITS,
    "D&D Beyond": {"data": [BEYOND_MONSTER]},
}


def modifier(kind, name, value=None, **more):
    return {"type": kind, "subType": name, "value": value, "restriction": ""} | more


def feature(name, level=1, text="", key=None):
    return {"definition": {"id": key, "name": name, "requiredLevel": level, "description": text}}


def gear(name, *modifiers, equipped=True, attuned=False, **definition):
    return {"equipped": equipped, "isAttuned": attuned,
            "definition": {"name": name, "grantedModifiers": modifiers} | definition}


def stats(*values):
    return [{"id": at, "name": None, "value": value} for at, value in enumerate(values, 1)]


BARBARIAN = [feature("Rage"), feature("Reckless Swing", 2, "Attack with advantage."),
             feature("Brute", 9, "More damage.", key=90)]
HEDDA = {
    "name": "Hedda Voss", "height": "6'2\"", "weight": 210, "baseHitPoints": 50,
    "bonusHitPoints": None, "overrideHitPoints": None, "removedHitPoints": 9,
    "stats": stats(15, 14, 13, 8, 12, 10), "bonusStats": stats(*[None] * 6),
    "overrideStats": stats(*[None] * 6),
    "race": {"fullName": "Goliath", "sizeId": 4, "weightSpeeds": {"normal": {"walk": 30}},
             "racialTraits": [feature("Powerful Build"), feature("Age", text="You attack.")]},
    "classes": [
        {"level": 4, "isStartingClass": True, "definition": {"name": "Barbarian"},
         "classFeatures": BARBARIAN},
        {"level": 2, "isStartingClass": False, "definition": {"name": "Rogue"},
         "classFeatures": [feature("Proficiencies", key=91)]}],
    "feats": [feature("Grappler"), feature("Tough", text="More hit points.")],
    "modifiers": {
        "race": [modifier("bonus", "strength-score", 2), modifier("resistance", "cold"),
                 modifier("bonus", "constitution-score", 1)],
        "class": [modifier("proficiency", "strength-saving-throws"),
                  modifier("proficiency", "constitution-saving-throws"),
                  modifier("proficiency", "dexterity-saving-throws", componentId=91,
                           availableToMulticlass=False),
                  modifier("expertise", "athletics"),
                  modifier("set", "unarmored-armor-class", statId=3),
                  modifier("bonus", "strength-score", 4, componentId=90),
                  modifier("resistance", "slashing", restriction="While raging")],
        "feat": [modifier("bonus", "hit-points-per-level", 2)]},
    "inventory": [
        gear("Longbow", filterType="Weapon", attackType=2),
        gear("Oathkeeper", modifier("bonus", "magic", 1), filterType="Weapon", attackType=1,
             type="Battleaxe", damage={"diceString": "1d8"}),
        gear("Shield", armorTypeId=4, armorClass=2),
        gear("Plate", equipped=False, armorTypeId=3, armorClass=18),
        gear("Giant's Belt", modifier("set", "strength-score", 23), canAttune=True)],
}
# fmt: on


def character(**changes):
    return only(json.dumps({"success": True, "data": HEDDA | changes}))


@pytest.mark.parametrize("tool", MONSTERS)
def test_one_monster_reads_alike_from_every_tool(tool):
    monster = only(json.dumps(MONSTERS[tool]))
    assert (picked(monster["sheet"], GULPER), monster["ruleset"]) == (GULPER, "dnd-5e")
    if tool == "D&D Beyond":
        assert monster["sheet"]["unplayed"] == ["Damage resistances"]
    else:
        assert monster["sheet"]["resistances"] == RESISTANCES


def test_a_monster_that_only_copies_another_is_left_out_with_a_note():
    copy = {"name": "Big Gulper", "_copy": {"name": "Sump Gulper"}}
    result = read_fighters(json.dumps({"monster": [FIVE_E_TOOLS, copy]}))
    assert (len(result["fighters"]), "left out" in result["notes"][0]) == (1, True)


def test_an_improved_initiative_character_keeps_its_class_level_and_wounds():
    block = INITIATIVE | {"Type": "Dwarf Paladin", "Player": "player", "Challenge": "6"}
    saved = {"Name": "Brannoch", "CurrentHP": 31, "StatBlock": block}
    expected = {"name": "Brannoch", "class": "paladin", "level": 6, "hit_dice": None}
    expected |= {"hit_points": 31, "max_hit_points": 59}
    [sheet] = sheets(json.dumps({"PersistentCharacters.p": saved}))
    assert picked(sheet, expected) == expected


def test_a_dnd_beyond_characters_totals_are_worked_out():
    expected = {
        "class": "barbarian", "level": 4, "proficiency": 3, "size": "medium", "speed_ft": 30,
        "strength": "17", "dexterity": 14, "constitution": 14, "height_in": 74, "weight_lb": 210,
        "max_hit_points": 50 + 6 * 2 + 6 * 2, "hit_points": 65, "ascending_ac": 10 + 2 + 2 + 2,
        "athletics": 3 + 6, "acrobatics": None, "strength_save": None, "dexterity_save": None,
        "weapon": "Battleaxe +1 1d8", "sheathed": None, "shield": True, "armor": None,
        "resistances": [{"types": ["cold"], "times": 0.5}],
        "feats": ["Grappler", "Powerful Build"], "unplayed": ["Tough", "Reckless Swing"],
    }  # fmt: skip
    sheet = character()["sheet"]
    assert picked(sheet, expected) == expected
    assert Bout("dnd-5e", sheet, {"name": "Orrin"}).question


def test_a_dnd_beyond_characters_scores_may_be_saved_as_text():
    stats = [{key: str(value) for key, value in each.items()} for each in HEDDA["stats"]]
    assert character(stats=stats)["sheet"] == character()["sheet"]


def test_a_dnd_beyond_characters_attuned_magic_and_armor_count():
    ring = modifier("bonus", "armor-class", 1), modifier("bonus", "saving-throws", 1)
    inventory = [
        gear("Chain Shirt", armorTypeId=2, armorClass=13),
        gear("Ring", *ring, canAttune=True, attuned=True),
        gear("Belt", modifier("set", "strength-score", 23), canAttune=True, attuned=True),
    ]
    sheet = character(inventory=inventory, stats=stats(15, 18, 13, 8, 12, 10))["sheet"]
    expected = {"ascending_ac": 13 + 2 + 1, "strength": "23", "strength_save": 6 + 3 + 1}
    assert picked(sheet, expected) == expected


def test_what_a_player_typed_into_dnd_beyond_wins_or_is_noted():
    typed = [{"typeId": 1, "value": 21}, {"typeId": 24, "value": 2}]
    hedda = character(characterValues=typed, overrideHitPoints=40, overrideStats=stats(9))
    expected = {"ascending_ac": 21, "max_hit_points": 40, "strength": "9"}
    assert picked(hedda["sheet"], expected) == expected
    assert any("skills and saves are not read" in note for note in hedda["notes"])


def test_dnd_beyonds_answer_for_a_private_character_is_explained():
    with pytest.raises(TussleError, match="make the character public"):
        read_fighters('{"success": false, "message": "Unauthorized", "data": {"errorCode": "1"}}')


def damaged(value, junk):
    """Yield copies of some JSON, each with one part replaced."""
    yield junk
    if isinstance(value, dict):
        yield from (value | {k: each} for k, part in value.items() for each in damaged(part, junk))
    elif isinstance(value, list) and value:
        yield from ([each, *value[1:]] for each in damaged(value[0], junk))


@pytest.mark.slow
@pytest.mark.parametrize("junk", [None, "x", -1e9, [[]], {"a": {}}])
def test_a_damaged_file_is_read_or_refused(junk):
    read = 0
    for document in (INITIATIVE, FIVE_E_TOOLS, FIVE_E_BITS, BEYOND_MONSTER, HEDDA):
        for each in damaged(json.loads(json.dumps(document)), junk):
            with suppress(TussleError):
                read += len(sheets(json.dumps(each)))
    assert read > 200
