"""The fields of a fighter in D&D 3.5 and Pathfinder."""

from dataclasses import replace
from typing import Any

from py_rules.engine.fields import Field
from py_rules.games.d20.tables import D20_CLASSES
from py_rules.melee.ruleset import FormPart
from py_rules.sheets import attack_fields as a
from py_rules.sheets import hold_forms as holds
from py_rules.sheets import sheet as s

WHO = FormPart("Who", (s.NAME, s.HIT_POINTS, s.class_field(*D20_CLASSES), s.LEVEL))
BY_THE_BOOK = (s.ESCAPE_ARTIST_BONUS, s.CLIMB, s.CONCENTRATION, s.OFF_HAND, s.UNGRAPPLEABLE)
SAVES = ("save", "Saving throws")
ROLLS = (("attack", "Attack rolls"), ("damage", "Damage rolls"), ("skill", "Skill checks"), SAVES)

_SAVE = holds.only(a.SAVE, "fortitude", "reflex", "will")
_RIDERS = holds.only(a.RIDERS, "blinded", "prone", "no-air", "no-speech")
_HARMS = holds.harms(
    a.HARM_WHEN, a.HARM_DAMAGE, a.DAMAGE_TYPE, a.HARM_ABILITY, a.HARM_CONDITION, a.HARM_LASTS,
    _SAVE, a.HARM_SAVE_DC, a.HARM_LEAVES_AT, a.HALF_ON_SAVE, a.HARM_NEEDS_PIN,
)  # fmt: skip
_ATTACKS = holds.attacks(
    (a.NAME, a.DAMAGE, a.HOLD, a.BONUS),
    (
        a.ATTACHES, a.TETHERS, a.ENGULFS, holds.only(a.STARTS, "hit", "two-hits", "entering"),
        replace(a.SAVE_DC, hint="Against being engulfed"),
        a.REPLACES_DAMAGE, a.NEEDS_HELD, a.ADHESIVE_DC, a.COUNT, a.UP_TO, a.LIMBS, a.SMALLER,
        a.SQUEEZE, a.DAMAGE_TYPE, a.TRIP_BONUS, a.PULL, a.HOLD_BONUS,
        a.TRIPS, a.STAYS_FREE, a.BLOCKS_ATTACK, _RIDERS, _HARMS, a.ESCAPE_DC, a.BREAK_DC,
        a.SEVER_DAMAGE, a.LIMB_HIT_POINTS, a.LIMB_AC, a.SEVER_COST, a.REGROWS, a.UNTIL_DEATH,
    ),
)  # fmt: skip
_SWALLOW = holds.swallow(
    a.SWALLOW_DAMAGE, a.UP_TO, a.LIMBS, a.SMALLER, a.CUT_AC, a.CUT_DAMAGE,
    a.SWALLOW_IS_FAST, _RIDERS, _HARMS,
)  # fmt: skip
_IMMUNE = holds.only(s.IMMUNE, "blinded", "paralyzed", "prone", "no-air")


def fighter_form(
    numbers: tuple[Field[Any], ...], other: tuple[Field[Any], ...] = (), grab: str = "improved grab"
) -> tuple[FormPart, ...]:
    basics = (s.SIZE, s.STRENGTH, s.DEXTERITY, s.BASE_ATTACK)
    usual = (
        s.GRABS_UP_TO,
        s.SPEED,
        s.SHAPE,
        s.LEGS,
        s.MAX_HIT_POINTS,
        s.TWO_HANDED,
        s.CASTS_SPELLS,
        s.NPC,
    )
    traits = (s.RACE, s.WISDOM, s.FREE_ACTION, s.EFFECTS)
    return (
        WHO,
        FormPart("Numbers", (*basics, *numbers, s.ASCENDING_AC, s.TOUCH_AC, s.FEATS)),
        FormPart(
            "Attacks",
            (s.WEAPON, s.SHEATHED, _ATTACKS),
            note=f"An attack that grabs or constricts has {grab}. Natural damage, and "
            "a weapon's if it has a plus (1d8+4), includes Strength.",
        ),
        FormPart(
            "Swallowing",
            (_SWALLOW, replace(s.NATURAL_ARMOR, hint="For the AC inside")),
            folded=True,
        ),
        FormPart("Rake", (s.RAKE, s.RAKE_BONUS, s.RAKE_COUNT), folded=True),
        FormPart(
            "Against monsters' holds", (s.CONSTITUTION, s.FORTITUDE, s.REFLEX, _IMMUNE), folded=True
        ),
        FormPart("Other", (*other, *traits, *usual), folded=True),
    )
