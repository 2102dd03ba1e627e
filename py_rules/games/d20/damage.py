"""Rolling and dealing damage (B3)."""

from py_rules.engine.copying import replace
from py_rules.engine.questions import Roll, RuleContext
from py_rules.engine.state import State
from py_rules.engine.story import DamageKind, Injury, Line
from py_rules.games.d20 import base_rules
from py_rules.games.d20.combatant import Combatant, Strike
from py_rules.games.d20.conditions import DAMAGE_ROLL
from py_rules.games.d20.turns.position import C, T
from py_rules.melee.damage import BLUNT, counted, damage_roll
from py_rules.melee.position import condition_modifiers
from py_rules.sheets.resistances import NO_RESISTANCE, PHYSICAL, Resisted, resistance_to


def strike_damage(
    state: State[C, T], attacker: C, strike: Strike, key: str = "damage"
) -> Roll[int]:
    terms = strike.to_damage + condition_modifiers(state, attacker.id, DAMAGE_ROLL)
    return damage_roll(
        state, attacker, key, strike.name, strike.dice, *terms, kind=strike.damage_kind
    )


def deal(
    state: State[C, T], target: C, roll: Roll[int], context: RuleContext, *, lethal: bool
) -> State[C, T]:
    """Roll damage, and have the target take it."""
    kind = roll.damage_kind
    if not context.is_heard and (met := resistance_to(target.sheet, kind)) != NO_RESISTANCE:
        # Exact odds can only subtract a damage roll, so its reading has to count the resistance.
        roll = replace(roll, read=Resisted(roll.read, met))
    return suffer(state, target, context.ask(roll), context, lethal=lethal, kind=kind)


def deal_counted(
    state: State[C, T], target: C, roll: Roll[int], context: RuleContext, *, lethal: bool
) -> tuple[State[C, T], int]:
    """Deal damage, and return how much was taken. Exact odds have to branch on the amount."""
    rolled, kind = context.ask(counted(roll)), roll.damage_kind
    taken = resistance_to(target.sheet, kind).leaves(rolled)
    damage = rolled if context.is_heard else taken
    return suffer(state, target, damage, context, lethal=lethal, kind=kind), taken


def is_resisted(target: Combatant, strike: Strike) -> bool:
    return resistance_to(target.sheet, strike.damage_kind) != NO_RESISTANCE


def suffer(
    state: State[C, T],
    target: C,
    damage: int,
    context: RuleContext,
    *,
    lethal: bool,
    kind: DamageKind = BLUNT,
) -> State[C, T]:
    """Have the target take an amount of damage. Resistance counts only if the story is heard."""
    if context.is_heard:
        rolled, damage = damage, resistance_to(target.sheet, kind).leaves(damage)
        # A blow's own type is plain from the weapon, but a rider's, such as acid, is not.
        named = "" if kind.type.lower() in PHYSICAL else kind.type.lower()
        what = " ".join(filter(None, ("" if lethal else "nonlethal", named, "damage")))
        text = f"{target.name} takes {damage} {what}"
        if damage != rolled:
            text += f" ({rolled} before {'vulnerability' if damage > rolled else 'resistance'})"
        injury = Injury(target.id, rolled, damage, kind) if lethal else None
        context.tell(Line(f"{text}.", base_rules.B3, injury=injury))
    if lethal:
        return state.hurt(target.id, damage)
    return state.with_nonlethal(target.id, state.nonlethal(target.id) + damage)
