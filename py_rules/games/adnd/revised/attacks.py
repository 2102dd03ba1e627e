"""Attack rolls, and the armor classes that they are made against (S5, S9, A3)."""

from dataclasses import replace

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.questions import Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import Blow, attack_roll, blow_damage, full_ac
from py_rules.games.adnd.combat_tables import UNARMORED_AC
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.action import Action
from py_rules.games.adnd.revised.conditions import ATTACKS_ON, GRAPPLED
from py_rules.games.adnd.revised.damage import dealt
from py_rules.games.adnd.revised.limbs import attack_named, is_many_limbed
from py_rules.games.adnd.revised.position import Fight
from py_rules.melee.position import condition_modifiers

PINNED_ARMOR_PENALTY = 4
DEFENDED_PENALTY = -5


def grab_ac(target: AdndFighter) -> Sum:
    terms = nonzero(
        Modifier(UNARMORED_AC, "Armor does not count", rules.S5),
        Modifier(target.defence.dexterity, "Dexterity", rules.S5),
        Modifier(target.defence.protection, "Protective magic", rules.S5),
    )
    return Sum(f"{target.name}'s AC against a grab", terms, (target.id,))


def pinned_ac(target: AdndFighter) -> Sum:
    defence = target.defence
    exposed = max(0, min(PINNED_ARMOR_PENALTY, UNARMORED_AC - defence.base))
    bonuses = defence.shield + min(0, defence.dexterity) + defence.nimbleness
    lost = nonzero(
        Modifier(exposed, "Pinned: armor counts for less", rules.A3),
        Modifier(-bonuses, "Pinned: no shield, Dexterity or speed", rules.A3),
    )
    whole = full_ac(target)
    return replace(whole, terms=whole.terms + lost)


def ac_against_outsiders(grappler: AdndFighter) -> int:
    return grappler.defence.total - min(0, grappler.defence.dexterity)


def from_outside(state: Fight, attacker: AdndFighter, target: AdndFighter, whole: Sum) -> Sum:
    """Take the Dexterity bonus from the AC of one who is in a hold with somebody else."""
    position, cling = state.position, state.position.clinging(target.id)
    is_busy = cling or (position.has(target.id, GRAPPLED) and not is_many_limbed(state, target))
    grapple = position.shared(attacker.id, target.id)
    is_opponent = (cling and cling.target == attacker.id) or (
        grapple and target.id in grapple.foes(attacker.id)
    )
    if is_opponent or not is_busy:
        return whole
    lost = Modifier(-min(0, target.defence.dexterity), "In a hold: no Dexterity", rules.S9)
    return replace(whole, terms=whole.terms + nonzero(lost))


def blow_modifiers(
    state: Fight,
    attacker: AdndFighter,
    target: AdndFighter,
    plus: int = 0,
    *,
    defended: bool = False,
) -> tuple[Modifier, ...]:
    return nonzero(
        Modifier(plus, "Magic weapon"),
        # A creature that is prone gives nothing more for a limb that is down too.
        *condition_modifiers(state, target.id, ATTACKS_ON, attacker.id)[:1],
        Modifier(DEFENDED_PENALTY if defended else 0, f"{target.name} defends", rules.A5),
        Modifier(-_hampering(state, attacker), "Held by limbs", rules.HS5),
    )


def _hampering(state: Fight, victim: AdndFighter) -> int:
    holds = state.position.holds.on(victim.id)
    attacks = (attack_named(state.fighters[each.holder], each.limb) for each in holds)
    return sum(attack.attack_penalty or 0 for attack in attacks if attack)


def ac_in_a_hold(state: Fight, attacker: AdndFighter, foe: AdndFighter) -> tuple[Sum, Rule]:
    grapple = state.position.shared(attacker.id, foe.id)
    if grapple and grapple.is_pinned(foe.id):
        return pinned_ac(foe), rules.A3
    return from_outside(state, attacker, foe, full_ac(foe)), rules.A2


def strike(
    state: Fight, action: Action, context: RuleContext, *, defended: bool, is_riposte: bool = False
) -> int:
    """Make an attack inside a hold, and return its damage."""
    actor, foe, blow = action.actor, action.target, action.blow
    assert blow is not None  # noqa: S101 (every strike is declared with one)
    armor_class, rule = ac_in_a_hold(state, actor, foe)
    modifiers = blow_modifiers(state, actor, foe, blow.plus, defended=defended)
    key = f"{'riposte' if is_riposte else 'strike'}/{foe.id}"
    if not context.ask(attack_roll(state, actor, key, armor_class, *modifiers)):
        context.tell(Line(f"{actor.name}'s {blow.name} misses {foe.name}.", rule))
        return 0
    if not is_riposte:
        context.worked(actor.id)
    roll = blow_damage(state, actor, blow, f"{key}/damage")
    return dealt(context, roll, f"{actor.name}'s {blow.name} hits {foe.name}", rule)


def attack_from_outside(
    state: Fight, actor: AdndFighter, target: AdndFighter, blow: Blow, key: str
) -> Roll[bool]:
    armor_class = from_outside(state, actor, target, full_ac(target))
    modifiers = blow_modifiers(state, actor, target, blow.plus)
    return attack_roll(state, actor, key, armor_class, *modifiers)
