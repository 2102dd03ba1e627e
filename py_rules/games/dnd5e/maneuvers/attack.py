"""An attack, which for some monsters grapples on a hit (B2, M1, M2)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier, Sum, total
from py_rules.engine.prose import capitalised, signed
from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import blow_line, busy_limb, deal, strike_damage
from py_rules.games.d20.combatant import Heft, Strike, grabs_on_a_hit
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd5e import rolls, rules
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.position import Fight, spare_hands
from py_rules.melee.damage import written
from py_rules.melee.holds import Hold

_EDGES = {1: " With advantage.", 0: "", -1: " With disadvantage."}


def _offers(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Iterator[Action]:
    for strike in actor.natural:
        busy = busy_limb(actor, foe, strike, state.position.grapples.by(actor.id), rules.M1)
        grabs = grabs_on_a_hit(actor, foe, strike) and not foe.is_ungrappleable
        name = f"{'seize' if grabs else 'attack'}:{strike.name}"
        yield _action(state, actor, foe, name, strike, grabs=grabs)._replace(refusal=busy)
    if weapon := hands.weapon_in_hand(state, actor):
        has_hands = weapon.heft is not Heft.TWO_HANDED or spare_hands(state, actor) > 0
        full = unless(has_hands, f"The {weapon.name} takes both hands", rules.B2)
        yield _action(state, actor, foe, "weapon", weapon)._replace(refusal=full)
    if actor.body.shape == "humanoid" or not actor.natural:
        yield _action(state, actor, foe, "unarmed", actor.unarmed)


def _action(
    state: Fight,
    actor: FifthFighter,
    foe: FifthFighter,
    name: str,
    strike: Strike,
    *,
    grabs: bool = False,
) -> Action:
    roll = strike_damage(state, actor, strike)
    damage = f"{written(roll)} damage" if _is_harmful(strike) else "no damage"
    if strike.natural and strike.natural.save_dc:
        effect = f"A Strength save, DC {strike.natural.save_dc}, or {damage}."
    else:
        edge = _EDGES[rolls.attack_edge(state, actor, foe).sign]
        effect = f"{signed(total(strike.to_hit))} to hit, for {damage}.{edge}"
    effect, rule = (f"{effect} It grapples too.", rules.M1) if grabs else (effect, None)
    play = partial(_resolve, strike, grabs=grabs)
    return Action(name, capitalised(strike.name), effect, play, rule=rule)


def _is_harmful(strike: Strike) -> bool:
    """Some attacks only grab, and a weakling's fist does nothing."""
    return strike.dice.highest + total(strike.to_damage) > 0


def _resolve(
    strike: Strike,
    state: Fight,
    actor: FifthFighter,
    foe: FifthFighter,
    context: RuleContext,
    *,
    grabs: bool,
) -> Fight:
    if printed := strike.natural and strike.natural.save_dc:
        needed = Sum("Save DC", (Modifier(printed, "As printed", rules.M2),), (actor.id,))
        has_hit = not rolls.save(state, foe).against(needed).reaches(printed, context)
    else:
        has_hit = rolls.hits(state, actor, foe, strike, context)
    context.tell(blow_line(actor, foe, strike, has_hit=has_hit))
    if not has_hit:
        return state
    context.worked(actor.id)
    if _is_harmful(strike):
        state = deal(state, foe, strike_damage(state, actor, strike), context, lethal=True)
    if not grabs or is_down(state, foe.id):
        return state
    hold = Hold(actor.id, foe.id, strike.name)
    position = state.position.taking(hold, actor)
    also = " and restrained" if position.restrains(hold) else ""
    context.tell(Line(f"{foe.name} is grappled{also}.", rules.M1))
    return state.at(position)


ATTACK = TurnManeuver("attack", rules.B2, foes, _offers, Cost.ATTACK)
