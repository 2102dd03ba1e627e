"""The fields of a natural attack, and of the special hold that it can begin (HV1 to HV8)."""

from enum import StrEnum

from py_rules.engine.dice import Dice
from py_rules.engine.fields import (
    Checklist,
    Flag,
    Notation,
    Rows,
    Select,
    Text,
    Whole,
    plain_choices,
)
from py_rules.sheets.creatures import SIZES
from py_rules.sheets.weapons import OnHit


class Start(StrEnum):
    """How a hold begins (HV2)."""

    HIT = "hit"
    """As the game has it: on a hit, or on a hit and a check."""
    HIT_AND_SAVE = "hit-and-save"
    SAVE = "save"
    """On a failed save, with no attack roll."""
    TWO_HITS = "two-hits"
    HIGH_ROLL = "high-roll"
    ENTERING = "entering"
    """By moving into the victim's space."""
    TOUCH = "touch"
    """When anyone touches the monster."""
    AUTOMATIC = "automatic"
    """With no roll at all, as when a monster swallows one whom it holds."""


class Rider(StrEnum):
    """What a hold brings with it, besides restraint (HV5)."""

    BLINDED = "blinded"
    POISONED = "poisoned"
    PRONE = "prone"
    NO_AIR = "no-air"
    NO_SPEECH = "no-speech"
    WEAKENED = "weakened"
    """Disadvantage on Strength checks and saves."""
    HARD_TO_ESCAPE = "hard-to-escape"
    """Disadvantage on the escape."""
    SHARES_DAMAGE = "shares-damage"
    """The victim takes half of the damage that is dealt to the holder."""
    EXPOSED = "exposed"
    """The holder attacks the victim with advantage."""


class When(StrEnum):
    """When a harm falls due (HV6)."""

    HIT = "hit"
    HOLDER_START = "holder-start"
    HOLDER_END = "holder-end"
    VICTIM_START = "victim-start"
    VICTIM_END = "victim-end"
    ON_USE = "on-use"
    """When the holder spends an attack on it, against one whom it holds."""


_STARTS = (
    (Start.HIT.value, "a hit"),
    (Start.HIT_AND_SAVE.value, "a hit, then a failed save"),
    (Start.SAVE.value, "a failed save"),
    (Start.TWO_HITS.value, "two hits"),
    (Start.HIGH_ROLL.value, "a high roll"),
    (Start.ENTERING.value, "entering their space"),
    (Start.TOUCH.value, "any touch"),
    (Start.AUTOMATIC.value, "no roll"),
)
_RIDERS = (
    *plain_choices(Rider.BLINDED.value, Rider.POISONED.value, Rider.PRONE.value),
    (Rider.NO_AIR.value, "without air"),
    (Rider.NO_SPEECH.value, "unable to speak"),
    (Rider.WEAKENED.value, "weakened"),
    (Rider.HARD_TO_ESCAPE.value, "stuck fast"),
    (Rider.SHARES_DAMAGE.value, "sharing its damage"),
    (Rider.EXPOSED.value, "open to its attacks"),
)
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_TIMES = (
    (When.HIT.value, "on the hit"),
    (When.HOLDER_START.value, "as the holder's turn starts"),
    (When.HOLDER_END.value, "as the holder's turn ends"),
    (When.VICTIM_START.value, "as the victim's turn starts"),
    (When.VICTIM_END.value, "as the victim's turn ends"),
    (When.ON_USE.value, "when the holder uses it"),
)

NAME = Text("name", "Attack", 40, ("bite", "claw", "slam", "coils"), required=True)
DAMAGE = Notation("damage", "Damage", Dice.parse, required=True)
DAMAGE_TYPE = Text("damage_type", "Damage type", 20, ("bludgeoning", "piercing", "slashing"))
HOLD = Select(
    "hold",
    "On a hit",
    ((OnHit.NONE.value, "only hurts"), *plain_choices(OnHit.GRABS.value, OnHit.CONSTRICTS.value)),
    default=OnHit.NONE.value,
)
SQUEEZE = Notation("squeeze", "Squeeze", Dice.parse, hint="If it differs")
COUNT = Whole("count", "How many", 1, 20)
BONUS = Whole("bonus", "Attack bonus", -20, 99)
TRIPS = Flag("trips", "It trips on a hit")
TRIP_BONUS = Whole("trip_bonus", "Trip modifier", -99, 199, hint="With everything counted")

ATTACHES = Flag("attaches", "It attaches on a hit")
TETHERS = Flag("tethers", "It holds by a strand")
ENGULFS = Flag("engulfs", "It engulfs")
STARTS = Select("starts", "The hold starts on", _STARTS)
SAVE = Select("save", "Saving throw", plain_choices(*ABILITIES, "fortitude", "reflex", "will"))
SAVE_DC = Whole(
    "save_dc", "Save DC", 1, 99, hint="In place of an attack roll, unless set to follow one"
)
HALF_ON_SAVE = Flag("half_on_save", "A save halves the damage")
NATURAL_ROLL = Whole("natural_roll", "Natural roll that starts it", 1, 20)
MARGIN = Whole("margin", "Margin that starts it", 1, 20, hint="Over the roll needed to hit")
REPLACES_DAMAGE = Flag("replaces_damage", "It holds in place of its damage")
NEEDS_HELD = Flag("needs_held", "It needs a target that is already held")
IS_EXTRA = Flag("extra", "It comes on top of the other attacks")
ADHESIVE_DC = Whole("adhesive_dc", "Glue DC", 1, 99)

UP_TO = Select("up_to", "Largest victim", plain_choices(*SIZES))
LIMBS = Whole("limbs", "Victims it can hold", 1, 20, hint="One for each limb")
SMALLER = Whole("smaller", "Or, of one size smaller", 1, 99)
REACH = Whole("reach_ft", "Reach (ft)", 0, 999)
PULL = Whole("pull_ft", "Pulls its victim (ft)", 1, 999)
STAYS_FREE = Flag("stays_free", "Its holds do not grapple it")
BLOCKS_ATTACK = Flag("blocks_attack", "It cannot make this attack while it holds")
HOLD_BONUS = Whole("hold_bonus", "Grapple bonus while attached", -99, 199)

RESTRAINS = Flag("restrains", "Its hold restrains")
RIDERS = Checklist("riders", "Its victim is", Select("rider", "Rider", _RIDERS))
COVERS_WITH_ADVANTAGE = Flag("covers_with_advantage", "It blinds and smothers only with advantage")
ATTACK_PENALTY = Whole("attack_penalty", "Victim's attack penalty", 1, 20, hint="For each limb")

ESCAPE_DC = Whole("escape_dc", "Escape DC", 1, 99)
ESCAPE_BY = Select("escape_by", "Escape by only", plain_choices("strength", "athletics"))
BREAK_DC = Whole("break_dc", "Strength DC to break it", 1, 99)
RESCUE_DC = Whole("rescue_dc", "A rescuer's DC", 1, 99)
RESCUE_DAMAGE = Notation("rescue_damage", "Damage to a rescuer", Dice.parse)
UNTIL_DEATH = Flag("until_death", "Only death detaches it")
SEVER_DAMAGE = Whole("sever_damage", "Damage that severs a limb", 1, 999, hint="In one hit")
LIMB_HIT_POINTS = Whole("limb_hit_points", "A limb's hit points", 1, 999)
LIMB_AC = Whole("limb_ac", "A limb's AC", -20, 99)
SEVER_COST = Whole("sever_cost", "Hit points that a lost limb costs it", 1, 999)
REGROWS = Flag("regrows", "A lost limb is back next turn")

HARM_WHEN = Select("when", "When", _TIMES, required=True)
HARM_DAMAGE = Notation("damage", "Damage", Dice.parse)
HARM_ABILITY = Select("ability", "Lost from", plain_choices(*ABILITIES), hint="If not hit points")
HARM_CONDITION = Text("condition", "Condition", 20, ("paralyzed", "poisoned", "prone", "stunned"))
HARM_LASTS = Text("lasts", "It lasts", 40, hint="Such as: 3d6 rounds")
HARM_SAVE_DC = Whole("save_dc", "Save DC", 1, 99)
HARM_LEAVES_AT = Whole("leaves_at", "It lets go at a total of", 1, 999)
HARM_NEEDS_PIN = Flag("needs_pin", "Only while it pins")
HARMS = Rows(
    "harms",
    "Further harm",
    (
        HARM_WHEN, HARM_DAMAGE, DAMAGE_TYPE, HARM_ABILITY, HARM_CONDITION, HARM_LASTS,
        SAVE, HARM_SAVE_DC, HALF_ON_SAVE, HARM_LEAVES_AT, HARM_NEEDS_PIN,
    ),
    most=6,
)  # fmt: skip

BASICS = (NAME, DAMAGE, HOLD, SQUEEZE)
ALL = (
    *BASICS, COUNT, BONUS, ESCAPE_DC, SAVE_DC, RESTRAINS, TRIPS, TRIP_BONUS, DAMAGE_TYPE,
    ATTACHES, TETHERS, ENGULFS,
    STARTS, SAVE, HALF_ON_SAVE, NATURAL_ROLL, MARGIN, REPLACES_DAMAGE, NEEDS_HELD,
    IS_EXTRA, ADHESIVE_DC, UP_TO, LIMBS, SMALLER, REACH, PULL, STAYS_FREE, BLOCKS_ATTACK, RIDERS,
    COVERS_WITH_ADVANTAGE, ATTACK_PENALTY,
    ESCAPE_BY, BREAK_DC, RESCUE_DC, RESCUE_DAMAGE, UNTIL_DEATH,
    SEVER_DAMAGE, LIMB_HIT_POINTS, LIMB_AC, SEVER_COST, REGROWS, HOLD_BONUS, HARMS,
)  # fmt: skip

SWALLOW_ATTACK = Text("attack", "With the attack", 40, ("bite",))
SWALLOW_DAMAGE = Notation("damage", "Damage as it swallows", Dice.parse, hint="If not the bite's")
SWALLOW_IS_FAST = Flag("fast", "It swallows at any time, for free")
CUT_AC = Whole("cut_ac", "AC inside", -20, 99)
CUT_DAMAGE = Whole("cut_damage", "Damage that cuts a way out", 1, 999)
SPIT_DAMAGE = Whole("spit_damage", "Damage that may make it spit", 1, 999)
SPIT_DC = Whole("spit_dc", "Its save DC against that", 1, 99)
SWALLOW = (
    SWALLOW_ATTACK, STARTS, NEEDS_HELD, SAVE, SAVE_DC, NATURAL_ROLL, MARGIN, SWALLOW_DAMAGE,
    SWALLOW_IS_FAST, UP_TO, LIMBS, SMALLER, BLOCKS_ATTACK, RIDERS,
    CUT_AC, CUT_DAMAGE, SPIT_DAMAGE, SPIT_DC, HARMS,
)  # fmt: skip
