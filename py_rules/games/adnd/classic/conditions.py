"""What can be the matter with a brawler, and what each condition does to rolls and options."""

from collections.abc import Callable, Collection
from enum import StrEnum

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal
from py_rules.games.adnd import base_rules
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.results import HOLDS, Mode, Posture
from py_rules.games.adnd.combat_tables import PRONE_TARGET_BONUS
from py_rules.melee.conditions import Condition, ConditionType, ModifierSource
from py_rules.melee.procedure import AnyState
from py_rules.melee.switches import ConditionSwitches

HINDRANCE = "hindrance"
"""The type of the modifiers of which only the largest counts (K3, K9)."""
OWN_OVERBEAR = "own-overbear"
"""The result roll of the condition's own bearer."""


class Against(StrEnum):
    """The rolls that are made against a condition's bearer."""

    PUMMEL_CHANCE = "pummel-chance"
    SEIZE_CHANCE = "seize-chance"
    """The chance to grapple or to overbear."""
    PUMMEL_RESULT = "pummel-result"
    GRAPPLE_RESULT = "grapple-result"
    OVERBEAR_RESULT = "overbear-result"
    ATTACK = "attack"


_RULES = {
    Against.PUMMEL_CHANCE: rules.H1,
    Against.SEIZE_CHANCE: rules.H2,
    Against.PUMMEL_RESULT: rules.R1,
    Against.GRAPPLE_RESULT: rules.R2,
    Against.OVERBEAR_RESULT: rules.R3,
    Against.ATTACK: base_rules.B2,
}


def _gives(words: str, modifier_type: str, **values: int) -> dict[str, ModifierSource]:
    """Return the modifiers that read "{name} is {words}", by the lower-case name of each roll."""

    def source(value: int, rule: Rule) -> ModifierSource:
        def terms(state: AnyState, condition: Condition, _: str | None) -> tuple[Modifier]:
            label = f"{state.fighters[condition.fighter].name} is {words}"
            return (Modifier(value, label, rule, type=modifier_type),)

        return terms

    rolls = {Against[name.upper()]: value for name, value in values.items()}
    return {roll: source(value, _RULES[roll]) for roll, value in rolls.items()}


def _refuses(
    reason: str, rule: Rule, kinds: Collection[str] | None = None
) -> Callable[[AnyState, Condition, str], Refusal | None]:
    """Refuse these kinds of option, or with no kinds, every option but passing."""

    def refusal(state: AnyState, condition: Condition, kind: str) -> Refusal | None:
        if kind == "pass" or (kinds is not None and kind not in kinds):
            return None
        return Refusal(reason.format(name=state.fighters[condition.fighter].name), rule)

    return refusal


_EASY_TARGET = _gives("prone or stunned", HINDRANCE, attack=PRONE_TARGET_BONUS)


def _helpless(name: str) -> ConditionType:
    modifiers = _gives("helpless", HINDRANCE, seize_chance=20, pummel_result=30, grapple_result=30)
    return ConditionType(
        name,
        name.capitalize(),
        rules.K5,
        modifiers=modifiers | _EASY_TARGET,
        refusal=_refuses(f"{{name}} is {name}", rules.K5),
        severity=2,
    )


# fmt: off
SURPRISED = ConditionType("surprised", "Surprised", rules.K2)
CHARGING = ConditionType("charging", "Charging", rules.K2,
    modifiers={OWN_OVERBEAR: lambda *_: (Modifier(15, "A rush or leap", rules.R3),)})
BEHIND = ConditionType("behind", "Attacking from behind", rules.K9)
BRACED = ConditionType("braced", "Braced", rules.R3,
    modifiers=_gives("braced", "", overbear_result=-10))
SLOWED = ConditionType("slowed", "Slowed", rules.K3,
    modifiers=_gives("slowed", HINDRANCE, pummel_chance=10, seize_chance=20,
        pummel_result=10, grapple_result=10, overbear_result=10))
HASTED = ConditionType("hasted", "Hasted", rules.H1,
    modifiers=_gives("hasted", "", pummel_chance=-10, seize_chance=-20))
STUNNED = ConditionType("stunned", "Stunned", rules.K11,
    modifiers=_EASY_TARGET | _gives("stunned", HINDRANCE, pummel_chance=20, seize_chance=20,
        pummel_result=20, grapple_result=20, overbear_result=20),
    refusal=_refuses("{name} is stunned", rules.K11), severity=1)
FOOT_HELD = ConditionType("foot-held", "One foot held", rules.T3,
    modifiers=_gives("held by the feet", HINDRANCE, overbear_result=10))
FEET_HELD = ConditionType("feet-held", "Both feet held", rules.R3,
    modifiers=_gives("held by the feet", HINDRANCE, overbear_result=20))
EMPTY_HANDED = ConditionType("empty-handed", "Has dropped everything", rules.K7)

KNEELING = ConditionType("kneeling", "On the knees", rules.T3)
ON_ALL_FOURS = ConditionType("on-all-fours", "On all fours", rules.T3)
FLAT = ConditionType("flat", "Flat", rules.K12, modifiers=_EASY_TARGET,
    refusal=_refuses("{name} is flat on the ground", rules.K12, {Mode.PUMMEL, Mode.OVERBEAR}))

OVERBORE = ConditionType("overbore", "Has just overborne", rules.K7, is_bookkeeping=True,
    refusal=_refuses("Another form of attack must follow an overbear", rules.K7, {Mode.OVERBEAR}))
HURT = ConditionType("hurt", "Hurt this round", rules.K4, is_bookkeeping=True)

# These two are read off the holds and the posture, and are never stored.
GRAPPLED = ConditionType("grappled", "Grappled", rules.K12,
    refusal=_refuses("In a hold, only grappling is possible", rules.K12,
        {Mode.PUMMEL, Mode.OVERBEAR, "attack"}))
PRONE = ConditionType("prone", "Prone", rules.K12)
# fmt: on

HELPLESS, BOUND = _helpless("helpless"), _helpless("bound")
UNCONSCIOUS, DYING, DEAD = FALLEN = tuple(map(_helpless, ("unconscious", "dying", "dead")))

POSTURES = {Posture.KNEELING: KNEELING, Posture.ALL_FOURS: ON_ALL_FOURS, Posture.FLAT: FLAT}
GRIPS = {
    ConditionType(each.hold.replace(" ", "-"), each.hold.capitalize(), rules.T2): each
    for each in HOLDS
}
"""What each hold does. One of these rides on every hold, and is borne by its target."""

OPENING = (SURPRISED, CHARGING, BEHIND, BRACED)
"""These last for one round (K2)."""
FOR_A_TURN = (STUNNED, FOOT_HELD)
"""These last until their bearer's next turn has gone by (K11, T3)."""

SWITCHES = ConditionSwitches(
    (*OPENING, SLOWED, HASTED, HELPLESS, STUNNED, FOOT_HELD, FEET_HELD, EMPTY_HANDED)
)
MELEE_SWITCHES = ConditionSwitches((*SWITCHES.types, BOUND))
STORED = (*MELEE_SWITCHES.types, *FALLEN, *POSTURES.values(), *GRIPS, OVERBORE, HURT)
