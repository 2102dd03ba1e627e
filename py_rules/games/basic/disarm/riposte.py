"""The attack that a foe gains by keeping hold of the weapon (D6)."""

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import AtLeast, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd import disarm_rules
from py_rules.games.basic import tables
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.position import Duel
from py_rules.melee.damage import damage_roll


def riposte(
    state: Duel, foe: Duelist, owner: Duelist, target: Duelist, armor: Sum, context: RuleContext
) -> Duel:
    """Play the foe's attack in return.

    `owner` is the fighter whose sheet has the weapon that the foe holds.
    """
    item, weapon = owner.adnd.gear.weapon_hand, owner.weapon
    plus = item.plus if item else 0
    attack = foe.attack(state, plus, armor)
    needed = attack.against[-1].total
    if not foe.is_adnd:
        needed = min(attack.bonus + 20, max(attack.bonus + 2, needed))
    has_hit = context.ask(Roll((attack,), AtLeast(needed)))
    verb = "hits" if has_hit else "misses"
    context.tell(Line(f"{foe.name} {verb} {target.name} with the {weapon.name}.", disarm_rules.D6))
    if not has_hit:
        return state
    strength = foe.adnd.body.strength
    bonus = strength.damage if foe.is_adnd else tables.strength_modifier(strength.score)
    terms = (
        Modifier(bonus if foe.adnd.is_character else 0, "Strength"),
        Modifier(plus, "Magic weapon"),
    )
    damage = context.ask(damage_roll(state, foe, "riposte", weapon.name, weapon.damage, *terms))
    context.tell(Line(f"{target.name} takes {damage} damage.", disarm_rules.D6))
    return state.hurt(target.id, damage)
