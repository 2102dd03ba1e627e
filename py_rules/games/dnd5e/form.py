"""The options of a 5e fight, and the fields of a fighter."""

from dataclasses import replace

from py_rules.engine.fields import Select, Values
from py_rules.games.d20.form import WHO
from py_rules.melee.ruleset import FormPart
from py_rules.sheets import attack_fields as a
from py_rules.sheets import hold_forms as holds
from py_rules.sheets import sheet as s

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
    a.HARM_DAMAGE, a.DAMAGE_TYPE, a.HARM_CONDITION, a.HARM_LASTS,
    _SAVE, a.HARM_SAVE_DC, a.HARM_LEAVES_AT, a.HALF_ON_SAVE,
)  # fmt: skip
_STARTS = ("hit", "hit-and-save", "save", "automatic")
_ATTACKS = holds.attacks(
    (a.NAME, a.DAMAGE, a.HOLD, a.BONUS),
    (
        a.ATTACHES, a.ENGULFS, holds.only(a.STARTS, *_STARTS, "two-hits", "entering", "touch"),
        _SAVE, a.SAVE_DC, a.HALF_ON_SAVE, a.REPLACES_DAMAGE, a.NEEDS_HELD, a.IS_EXTRA,
        a.COUNT, a.UP_TO, a.LIMBS, a.SMALLER,
        replace(a.SQUEEZE, hint="As the victim's turn starts"),
        a.DAMAGE_TYPE, a.PULL, a.RESTRAINS, a.BLOCKS_ATTACK, a.COVERS_WITH_ADVANTAGE,
        a.RIDERS, _HARMS, a.ESCAPE_DC, a.ESCAPE_BY, a.BREAK_DC, a.RESCUE_DC, a.RESCUE_DAMAGE,
        a.SEVER_DAMAGE, a.LIMB_HIT_POINTS, a.LIMB_AC, a.SEVER_COST, a.REGROWS, a.UNTIL_DEATH,
    ),
)  # fmt: skip
_SWALLOW = holds.swallow(
    holds.only(a.STARTS, *_STARTS), _SAVE, a.SAVE_DC, a.SWALLOW_DAMAGE, a.UP_TO, a.LIMBS,
    a.SMALLER, a.SPIT_DAMAGE, a.SPIT_DC, a.NEEDS_HELD,
    replace(a.SWALLOW_IS_FAST, label="It is a bonus action"),
    a.BLOCKS_ATTACK, holds.only(a.RIDERS, "blinded", "poisoned", "no-air", "no-speech"), _HARMS,
)  # fmt: skip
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
