"""The fields of a fighter that this ruleset reads, in the order that a referee needs them."""

from py_rules.melee.ruleset import FormPart
from py_rules.sheets import sheet as s

ON_THE_CARD = (s.CLASS, s.LEVEL, s.HIT_DICE, s.STRENGTH, s.WEIGHT, s.HEIGHT, s.AC)
FIGHTER_FORM = (
    FormPart("Who", (s.NAME, s.HIT_POINTS, s.ADND_CLASS, s.LEVEL, s.HIT_DICE, s.AC)),
    FormPart("Body", (s.STRENGTH, s.DEXTERITY, s.WEIGHT, s.HEIGHT)),
    FormPart("Arms and armor", (s.WEAPON, s.SHEATHED, s.ARMOR, s.SHIELD, s.LIMBED_ATTACKS)),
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
