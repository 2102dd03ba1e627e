"""The fields of a fighter file. One file serves every ruleset; each reads what it needs."""

from dataclasses import replace
from typing import Any

from py_rules.engine.dice import Dice
from py_rules.engine.errors import inside
from py_rules.engine.fields import (
    Checklist,
    Field,
    Flag,
    Json,
    Measure,
    Notation,
    Record,
    Rows,
    Select,
    Several,
    Text,
    Values,
    Whole,
    check,
    plain_choices,
)
from py_rules.sheets import attack_fields as a
from py_rules.sheets.abilities import Strength
from py_rules.sheets.classes import ADND_CLASSES, CLASSES
from py_rules.sheets.creatures import KINDS, SHAPES, SIZES
from py_rules.sheets.gear import Item
from py_rules.sheets.hit_dice import HitDice
from py_rules.sheets.resistances import RESISTANCES
from py_rules.sheets.weapons import WEAPONS

MOST_HIT_POINTS = 9999
ARMORS = (
    "none",
    "leather",
    "padded",
    "studded",
    "ring",
    "scale",
    "chain",
    "splint",
    "banded",
    "plate",
)

NAME = Text("name", "Name", 60, required=True)
NPC = Flag("npc", "Numbers hidden from players")
TOKEN = Text("token", "Foundry token", 200)
CLASS = Select("class", "Class", plain_choices(*CLASSES), (("mage", "magic-user"),))
LEVEL = Whole("level", "Level", 0, 99)
HIT_DICE = Notation("hit_dice", "Hit Dice", HitDice.parse, hint="For a monster: 4+1, 1-1, 1/2")
HIT_POINTS = Whole("hit_points", "Hit points", 1, MOST_HIT_POINTS)
MAX_HIT_POINTS = Whole("max_hit_points", "Full hit points", 1, MOST_HIT_POINTS)
STRENGTH = Notation("strength", "Strength", Strength.parse, hint="16, 18/76 or 18/00")
DEXTERITY = Whole("dexterity", "Dexterity", 1, 99)
CONSTITUTION = Whole("constitution", "Constitution", 1, 99, hint="For holding breath")
WISDOM = Whole("wisdom", "Wisdom", 1, 99, hint="For a monk's AC")

RACE = Text("race", "Race or kind", suggestions=tuple(KINDS))
SIZE = Select(
    "size",
    "Size",
    plain_choices(*SIZES),
    (("s", "small"), ("m", "medium"), ("man-sized", "medium"), ("l", "large")),
)
SHAPE = Select("shape", "Shape", plain_choices(*SHAPES))
WEIGHT = Measure("weight_lb", "Weight (lb)", 0.01, 10_000_000)
HEIGHT = Measure("height_in", "Height or length (in)", 0.1, 100_000)
ARM_LENGTH = Measure("arm_length_in", "Arm's length (in)", 0, 100_000)
LIFT = Measure("lift_lb", "Can lift (lb)", 0, 100_000_000)
HANDS = Whole("hands", "Hands", 0, 2, hint="Paws that can grab count")
BUILT_TO_GRAPPLE = Flag("built_to_grapple", "Has coils, tentacles or suckers")
TOO_LARGE = Flag("too_large", "Too large to use its whole body")

THAC0 = Whole("thac0", "THAC0", -20, 40)
TO_HIT_AC10 = Whole("to_hit_ac10", "Roll to hit AC 10", -30, 30)
AC = Whole("armor_class", "Armor class", -20, 99, hint="Descending, with everything counted")
ASCENDING_AC = Whole("ascending_ac", "Armor class", -20, 99, hint="With everything counted")
ARMOR = Select(
    "armor",
    "Armor worn",
    plain_choices(*ARMORS),
    (
        *((f"{kind} {word}", kind) for kind in ARMORS for word in ("mail", "armor", "armour")),
        ("studded leather", "studded"),
    ),
)
ARMOR_PLUS = Whole("armor_plus", "Armor's magic plus", -5, 10)
HELMET = Select("helmet", "Helmet", plain_choices("none", "open", "nasal", "visored"))
GORGET = Flag("gorget", "Gorget")
SHIELD = Flag("shield", "Shield")
PROTECTION = Whole("protection", "Protective magic", -10, 10, hint="Ring of protection, bless")
NIMBLENESS = Whole("nimbleness", "AC points from speed or small size", 0, 20)

WEAPON = Notation(
    "weapon", "Weapon in hand", Item.parse, tuple(WEAPONS), hint="dagger +1, or kris 1d4"
)
WEAPON_LENGTH = Measure("weapon_length_ft", "Weapon length (ft)", 0, 100)
WEAPON_SPACE = Measure("weapon_space_ft", "Space it needs (ft)", 0, 100)
TWO_HANDED = Flag("two_handed", "Held in both hands")
SECURED = Select(
    "secured",
    "Weapon tied on",
    (("none", "no"), ("lanyard", "by a lanyard"), ("locked", "locked or tied in the hand")),
)
KNUCKLES = Select(
    "knuckles",
    "Pummels with",
    (("bare", "a bare fist"), ("mailed", "a mailed fist or wooden butt"), ("pommel", "a pommel")),
)
OFF_HAND = Notation("off_hand", "In the other hand", Item.parse, tuple(WEAPONS))
SHEATHED = Several("sheathed", "Sheathed or in reach", WEAPON, hint="With commas between")
PACKED = Several("packed", "In a pack or pouch", WEAPON, hint="With commas between")

ATTACKS = Rows("attacks", "Natural attacks", a.ALL)
SWALLOW = Record("swallow", "Swallows", a.SWALLOW)
IMMUNE = Checklist(
    "immune",
    "Immune to",
    Select(
        "condition",
        "Condition",
        (
            *plain_choices("blinded", "paralyzed", "poisoned", "prone", "restrained"),
            ("no-air", "lack of air"),
        ),
    ),
)
UNPLAYED = Several("unplayed", "Abilities that Tussle does not play", Text("ability", "Ability"))
SOURCE = Text("source", "Source", 120)
TOUCH_DAMAGE = Notation("touch_damage", "Damage to those it touches", Dice.parse)
TOUCH_EFFECT = Text("touch_effect", "Other effect of its touch", hint="Such as: level drain")

ESCAPE_ARTIST = Whole("escape_artist", "Escape Artist (%)", 0, 200)
PICK_POCKETS = Whole("pick_pockets", "Pick pockets (%)", 0, 200)
FREE_ACTION = Flag("free_action", "Ring of free action")

COLUMN = Whole("attack_column", "Attack-matrix column", 1, 20)
SAVE_WANDS = Whole("save_wands", "Save against wands", 1, 20)
SAVE_PARALYSIS = Whole("save_paralysis", "Save against paralyzation", 1, 20)
MORALE = Whole("morale", "Morale", 2, 12)
MOVE = Whole("move", "Move (inches)", 0, 99)
HUGS = Flag("hugs", "Hugs its prey")

BASE_ATTACK = Whole("base_attack", "Base attack", 0, 99)
TOUCH_AC = Whole("touch_ac", "Touch AC", -20, 99)
GRAPPLE_BONUS = Whole("grapple_bonus", "Grapple bonus", -99, 199)
FEATS = Several("feats", "Feats", Text("feat", "Feat"), 60, hint="Improved Grapple counts")
_EFFECT_NAMES = (
    "rage", "enlarged", "reduced", "bulls-strength", "greased", "freedom-of-movement",
)  # fmt: skip
EFFECTS = Several(
    "effects",
    "Starts with these effects",
    Select("effect", "Effect", plain_choices(*_EFFECT_NAMES)),
    hint="Such as: rage, enlarged",
)
SPEED = Whole("speed_ft", "Speed (ft)", 0, 999)
GRABS_UP_TO = replace(SIZE, name="grabs_up_to", label="Grabs foes of up to")
CASTS_SPELLS = Flag("casts_spells", "Casts spells")
LIGHT_WEAPON = Flag("light_weapon", "The weapon is light")
UNGRAPPLEABLE = Flag("ungrappleable", "Cannot be grappled", hint="A swarm, or incorporeal")
ESCAPE_ARTIST_BONUS = Whole("escape_artist_bonus", "Escape Artist", -99, 199)
LEGS = Whole("legs", "Legs", 0, 100, hint="More than two are harder to trip")
CLIMB = Whole("climb", "Climb", -99, 199)
CONCENTRATION = Whole("concentration", "Concentration", -99, 199)
RAKE = Notation("rake", "Rake damage", Dice.parse, hint="For each of two claws")
RAKE_BONUS = Whole("rake_bonus", "Rake attack bonus", -20, 99)
RAKE_COUNT = Whole("rake_count", "Rakes", 1, 20, hint="If not two")
DEATH_ROLL = Notation("death_roll", "Death roll damage", Dice.parse)
NATURAL_ARMOR = Whole("natural_armor", "Natural armor", 0, 99)
FORTITUDE = Whole("fortitude", "Fortitude save", -20, 99)
REFLEX = Whole("reflex", "Reflex save", -20, 99)

CMB = Whole("cmb", "CMB", -99, 199)
CMD = Whole("cmd", "CMD", -99, 199)
GRAPPLE_CMB = Whole("grapple_cmb", "CMB to grapple", -99, 199, hint="With feats and grab")
TRIP_CMD = Whole("trip_cmd", "CMD against trips", -99, 199, hint="With legs and feats")
GRAPPLE_CMD = Whole("grapple_cmd", "CMD against grapples", -99, 199)

PROFICIENCY = Whole("proficiency", "Proficiency bonus", 0, 20)
ATHLETICS = Whole("athletics", "Athletics", -20, 50)
ACROBATICS = Whole("acrobatics", "Acrobatics", -20, 50)
STRENGTH_SAVE = Whole("strength_save", "Strength save", -20, 50)
DEXTERITY_SAVE = Whole("dexterity_save", "Dexterity save", -20, 50)
CONSTITUTION_SAVE = Whole("constitution_save", "Constitution save", -20, 50, hint="Against Topple")
WISDOM_SAVE = Whole("wisdom_save", "Wisdom save", -20, 50)
GRAPPLE_DC = Whole("grapple_dc", "Grapple and shove DC", 1, 50, hint="For the 2024 rules")
_CHECKS = plain_choices(
    "Athletics check", "Acrobatics check", "Strength check",
    "Strength save", "Dexterity save", "Constitution save", "Wisdom save",
)  # fmt: skip
ADVANTAGE = Several("advantage", "Advantage on", Select("roll", "Roll", _CHECKS))
DISADVANTAGE = replace(ADVANTAGE, name="disadvantage", label="Disadvantage on")
BONUS = Whole("bonus", "Bonus", -99, 199, hint="On every opposed roll")
ATTACKS_PER_ACTION = Whole("attacks_per_action", "Attacks in an action", 1, 10)

FIELDS: tuple[Field[Any], ...] = (
    NAME, NPC, TOKEN, CLASS, LEVEL, HIT_DICE, HIT_POINTS, MAX_HIT_POINTS, STRENGTH, DEXTERITY,
    RACE, SIZE, SHAPE, WEIGHT, HEIGHT, ARM_LENGTH, LIFT, HANDS, BUILT_TO_GRAPPLE, TOO_LARGE,
    THAC0, TO_HIT_AC10, AC, ARMOR, SHIELD, PROTECTION, NIMBLENESS,
    WEAPON, WEAPON_LENGTH, WEAPON_SPACE, OFF_HAND, SHEATHED, PACKED,
    ATTACKS, TOUCH_DAMAGE, TOUCH_EFFECT, ESCAPE_ARTIST, PICK_POCKETS, FREE_ACTION,
    ARMOR_PLUS, HELMET, GORGET, TWO_HANDED, SECURED, KNUCKLES,
    COLUMN, SAVE_WANDS, SAVE_PARALYSIS, MORALE, MOVE, HUGS,
    BASE_ATTACK, ASCENDING_AC, TOUCH_AC, GRAPPLE_BONUS, FEATS, SPEED, GRABS_UP_TO, CASTS_SPELLS,
    LIGHT_WEAPON, UNGRAPPLEABLE, ESCAPE_ARTIST_BONUS, CONCENTRATION, RAKE, RAKE_BONUS,
    CLIMB, LEGS, CMB, CMD, GRAPPLE_CMB, GRAPPLE_CMD, TRIP_CMD,
    WISDOM, EFFECTS,
    PROFICIENCY, ATHLETICS, ACROBATICS, STRENGTH_SAVE, DEXTERITY_SAVE, GRAPPLE_DC,
    CONSTITUTION_SAVE, ATTACKS_PER_ACTION,
    BONUS,
    WISDOM_SAVE, ADVANTAGE, DISADVANTAGE, RESISTANCES,
    CONSTITUTION, RAKE_COUNT, DEATH_ROLL, NATURAL_ARMOR, FORTITUDE, REFLEX,
    SWALLOW, IMMUNE, UNPLAYED, SOURCE,
)  # fmt: skip


def class_field(*names: str) -> Select:
    """Return `CLASS` with only the choices that one game's form offers."""
    return replace(CLASS, choices=plain_choices(*names))


ADND_CLASS = class_field(*ADND_CLASSES)


class SheetField(Record):
    """A whole fighter, for which the page offers its picker."""

    control = "fighter"

    def parse(self, raw: object) -> Json:
        values = super().parse(raw)
        with inside(self.name):
            return check_sheet(values)


def check_sheet(values: Values) -> Json:
    return check(FIELDS, values)
