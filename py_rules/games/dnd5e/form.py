"""Setting up a 5e grapple. The ready-made fighters' numbers are ours."""

from dataclasses import replace

from py_rules.engine.fields import Json, Select, Values
from py_rules.games.d20.form import WHO, scores
from py_rules.melee.ruleset import FormPart, by_name
from py_rules.sheets import attack_fields as a
from py_rules.sheets import hold_forms as holds
from py_rules.sheets import sheet as s
from py_rules.sheets.ready_made import attack, character

EDITION = Select(
    "edition", "Edition", (("2014", "2014 (SRD 5.1)"), ("2024", "2024 (SRD 5.2.1)")), default="2024"
)
OPTION_FORM = (FormPart("Rules", (EDITION,)),)

_RARE = (
    s.WISDOM_SAVE,
    s.PROFICIENCY,
    s.GRAPPLE_DC,
    s.GRABS_UP_TO,
    s.UNGRAPPLEABLE,
    s.HANDS,
    s.OFF_HAND,
)
_FEATS = replace(s.FEATS, hint="Grappler, Powerful Build and Weapon Mastery count")
_SAVE = holds.only(
    a.SAVE, "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"
)
_HARMS = holds.harms(
    holds.only(a.HARM_WHEN, "hit", "holder-start", "holder-end", "victim-start", "victim-end"),
    *(a.HARM_DAMAGE, a.DAMAGE_TYPE, a.HARM_CONDITION, a.HARM_LASTS),
    *(_SAVE, a.HARM_SAVE_DC, a.HARM_LEAVES_AT, a.HALF_ON_SAVE),
)
_STARTS = ("hit", "hit-and-save", "save", "automatic")
_ATTACKS = holds.attacks(
    (a.NAME, a.DAMAGE, a.HOLD, a.BONUS),
    (
        *(a.ATTACHES, a.ENGULFS, holds.only(a.STARTS, *_STARTS, "two-hits", "entering", "touch")),
        *(_SAVE, a.SAVE_DC, a.HALF_ON_SAVE, a.REPLACES_DAMAGE, a.NEEDS_HELD, a.IS_EXTRA),
        *(a.COUNT, a.UP_TO, a.LIMBS, a.SMALLER),
        replace(a.SQUEEZE, hint="As the victim's turn starts"),
        *(a.DAMAGE_TYPE, a.PULL, a.RESTRAINS, a.BLOCKS_ATTACK, a.COVERS_WITH_ADVANTAGE),
        *(a.RIDERS, _HARMS, a.ESCAPE_DC, a.ESCAPE_BY, a.BREAK_DC, a.RESCUE_DC, a.RESCUE_DAMAGE),
        *(a.SEVER_DAMAGE, a.LIMB_HIT_POINTS, a.LIMB_AC, a.SEVER_COST, a.REGROWS, a.UNTIL_DEATH),
    ),
)
_SWALLOW = holds.swallow(
    *(holds.only(a.STARTS, *_STARTS), _SAVE, a.SAVE_DC, a.SWALLOW_DAMAGE, a.UP_TO, a.LIMBS),
    *(a.SMALLER, a.SPIT_DAMAGE, a.SPIT_DC, a.NEEDS_HELD),
    replace(a.SWALLOW_IS_FAST, label="It is a bonus action"),
    *(a.BLOCKS_ATTACK, holds.only(a.RIDERS, "blinded", "poisoned", "no-air", "no-speech"), _HARMS),
)
FIGHTER_FORM = (
    WHO,
    FormPart("Numbers", (s.SIZE, s.STRENGTH, s.DEXTERITY, s.CONSTITUTION, s.ASCENDING_AC, _FEATS)),
    FormPart(
        "Skills and saves",
        (s.ATHLETICS, s.ACROBATICS, s.STRENGTH_SAVE, s.DEXTERITY_SAVE, s.CONSTITUTION_SAVE),
        note="Each is the whole bonus, with any proficiency.",
    ),
    FormPart(
        "Attacks",
        (s.WEAPON, s.SHIELD, s.SHEATHED, s.ATTACKS_PER_ACTION, _ATTACKS),
        note="An attack that grabs or constricts grapples on a hit. Natural damage, and a "
        "weapon's if it has a plus (1d8+4), includes the ability modifier.",
    ),
    FormPart("Swallowing", (_SWALLOW,), folded=True),
    FormPart("Armor and effects", (s.ARMOR, s.RACE, s.EFFECTS, s.IMMUNE), folded=True),
    FormPart(
        "Other", (*_RARE, s.TWO_HANDED, s.SPEED, s.SHAPE, s.MAX_HIT_POINTS, s.NPC), folded=True
    ),
)


def is_2024(options: Values) -> bool:
    return EDITION.get(options) == "2024"


def _monster(name: str, hit_points: int, **rest: object) -> Json:
    return {"name": name, "hit_points": hit_points, "proficiency": 2} | rest


# fmt: off
FIGHTERS = by_name(
    character("Fighter", "fighter", 5, 44, **scores("medium", 18, 12, 17), weapon="long sword",
              athletics=7),
    character("Barbarian", "barbarian", 4, 41, **scores("medium", 18, 14, 14), athletics=6),
    character("Monk", "monk", 5, 35, **scores("medium", 12, 18, 16), athletics=4, acrobatics=7),
    character("Rogue", "rogue", 5, 33, **scores("medium", 10, 18, 16), weapon="rapier",
              acrobatics=10),
    character("Wizard", "wizard", 5, 27, **scores("medium", 8, 14, 12), sheathed=["dagger"]),
    character("Guard", "fighter", 1, 12, **scores("medium", 14, 11, 14), weapon="spear", npc=True),
    _monster("Goblin", 8, **scores("small", 9, 15, 14), weapon="scimitar"),
    _monster("Orc", 16, **scores("medium", 17, 11, 13), weapon="battle axe", athletics=5),
    _monster("Ogre", 62, **scores("large", 20, 9, 12), weapon="greatclub 2d8"),
    _monster("Crocodile", 21, **scores("large", 16, 10, 13), hands=0, grabs_up_to="medium",
             attacks=[attack("bite", "1d8+3", "grabs", escape_dc=13, restrains=True)]),
    _monster("Constrictor", 18, **scores("large", 16, 13, 12), grabs_up_to="medium", attacks=[
        attack("coils", "2d6", "constricts", escape_dc=13, save_dc=13), attack("bite", "1d6+3")]),
    _monster("Giant octopus", 48, **scores("large", 18, 12, 12), attacks=[
        attack("tentacles", "2d6+4", "grabs", escape_dc=14, restrains=True)]),
    _monster("Rat swarm", 20, **scores("medium", 8, 12, 11), hands=0, ungrappleable=True,
             attacks=[attack("bites", "2d4", bonus=3)]),
    _monster("Dragon", 210, **scores("huge", 25, 10, 19), proficiency=5, shape="beast",
             attacks=[attack("bite", "2d10+7"), attack("claw", "2d6+7", count=2)]),
    _monster("Kraken", 420, **scores("gargantuan", 28, 11, 18), proficiency=6, shape="tentacled",
             hands=0, attacks_per_action=3, attacks=[
        attack("tentacle", "2d8+9", "grabs", count=8, escape_dc=19, restrains=True)]),
    character("Halfling", "rogue", 5, 31, **scores("small", 8, 18, 15), weapon="dagger",
              acrobatics=10),
)
# fmt: on
