"""The fields of a fighter that this ruleset reads, in the order that a referee needs them."""

from py_rules.melee.ruleset import FormPart
from py_rules.sheets import attack_fields as a
from py_rules.sheets import hold_forms as holds
from py_rules.sheets import sheet as s

_TIMES = ("hit", "holder-start", "holder-end", "victim-start", "victim-end")
_HARMS = holds.harms(holds.only(a.HARM_WHEN, *_TIMES), a.HARM_DAMAGE)
_ATTACKS = holds.attacks(
    (a.NAME, a.DAMAGE, a.HOLD, a.COUNT),
    (
        a.ATTACHES, a.ENGULFS, holds.only(a.STARTS, "hit", "two-hits"), a.UP_TO, a.LIMBS,
        a.SQUEEZE, a.ATTACK_PENALTY, _HARMS, a.SEVER_DAMAGE, a.UNTIL_DEATH,
    ),
)  # fmt: skip
_SWALLOW = holds.swallow(
    a.NATURAL_ROLL, a.MARGIN, a.UP_TO, a.LIMBS, a.SMALLER, a.CUT_AC, a.CUT_DAMAGE, _HARMS
)
ON_THE_CARD = (s.CLASS, s.LEVEL, s.HIT_DICE, s.STRENGTH, s.WEIGHT, s.HEIGHT, s.AC)
FIGHTER_FORM = (
    FormPart("Who", (s.NAME, s.HIT_POINTS, s.ADND_CLASS, s.LEVEL, s.HIT_DICE, s.AC)),
    FormPart("Body", (s.STRENGTH, s.DEXTERITY, s.WEIGHT, s.HEIGHT)),
    FormPart("Arms and armor", (s.WEAPON, s.SHEATHED, s.ARMOR, s.SHIELD, _ATTACKS)),
    FormPart("Swallowing", (_SWALLOW,), folded=True),
    FormPart(
        "Size and shape",
        (s.RACE, s.SIZE, s.SHAPE, s.HANDS, s.ARM_LENGTH, s.LIFT, s.BUILT_TO_GRAPPLE, s.TOO_LARGE),
        folded=True,
    ),
    FormPart(
        "More gear, magic and skills",
        (
            *(s.OFF_HAND, s.PACKED, s.WEAPON_LENGTH, s.WEAPON_SPACE, s.TWO_HANDED, s.SECURED),
            *(s.ESCAPE_ARTIST, s.PICK_POCKETS, s.PROTECTION, s.FREE_ACTION),
        ),
        folded=True,
    ),
    FormPart("Dangerous to touch", (s.TOUCH_DAMAGE, s.TOUCH_EFFECT), folded=True),
    FormPart(
        "THAC0 and other numbers",
        (s.THAC0, s.TO_HIT_AC10, s.SAVE_WANDS, s.MAX_HIT_POINTS, s.NIMBLENESS, s.NPC),
        folded=True,
    ),
)
