"""Cutting or breaking a limb that holds someone (HG2)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.choosing import choose
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.severing import wound_limb
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd5e import rolls
from py_rules.games.dnd5e.blows import hands_refusal
from py_rules.games.dnd5e.damage import damage_of
from py_rules.games.dnd5e.fighter import FifthFighter, save_dc_of
from py_rules.games.dnd5e.monster_rules import HG2
from py_rules.games.dnd5e.nets import is_net
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.damage import counted
from py_rules.melee.holds import Hold
from py_rules.melee.tallies import SEVERED, Tally
from py_rules.sheets.attacks import NaturalAttack

_Limb = tuple[Hold, NaturalAttack]


def _limbs(state: Fight, actor: FifthFighter, target: FifthFighter) -> list[_Limb]:
    """List the limbs that a monster holds with, or that hold a victim who has been named."""
    position = state.position
    holds = position.grapples.by(target.id)
    if state.is_melee and target.side == actor.side:
        holds = position.grapples.on(target.id) or holds
    pairs = ((each, state.fighters[each.holder].attack_named(each.limb)) for each in holds)
    return [(hold, attack) for hold, attack in pairs if attack and hold.holder != actor.id]


def _which(state: Fight, actor: FifthFighter, limbs: list[_Limb], context: RuleContext) -> _Limb:
    """Pick the limb to cut. A victim goes for their own captor, and anyone else is asked."""
    own = [limb for limb in limbs if limb[0].target == actor.id]
    options: dict[Option, _Limb] = {}
    for hold, attack in reversed(own or limbs):
        name = state.fighters[hold.target].name
        options[Option(f"victim:{name}", f"The one on {name}", rule=HG2)] = hold, attack
    if len(options) == 1:
        return next(iter(options.values()))
    prompt = f"Which {limbs[0][1].name} does {actor.name} go for?"
    return options[choose(context, actor, "limb", prompt, reversed(options))]


def _sever_offers(state: Fight, actor: FifthFighter, target: FifthFighter) -> Iterator[Action]:
    if limbs := [limb for limb in _limbs(state, actor, target) if limb[1].can_be_severed]:
        natural = (each for each in actor.natural if not (each.is_harmless or save_dc_of(each)))
        weapon = hands.weapon_in_hand(state, actor)
        strike = weapon if weapon and not is_net(weapon.item) else next(natural, actor.fist)
        name = limbs[0][1].name
        effect = f"The {strike.name}, against the limb's AC. It may take several blows."
        play, refusal = partial(_sever, limbs, strike), hands_refusal(state, actor, strike)
        yield Action("sever", f"Sever {name}", effect, play, f"sever the {name}", refusal)


def _sever(
    limbs: list[_Limb],
    strike: Strike,
    state: Fight,
    actor: FifthFighter,
    _: FifthFighter,
    context: RuleContext,
) -> Fight:
    hold, attack = _which(state, actor, limbs, context)
    monster, roll = state.fighters[hold.holder], damage_of(state, actor, strike)
    armor = Modifier(monster.armor_class if attack.limb_ac is None else attack.limb_ac, "AC", HG2)
    needed = Sum(f"The {attack.name}'s AC", (armor,), (monster.id,))
    if not (rolls.hits_object(state, actor, needed, strike, context, monster) and roll):
        context.tell(Line(f"{monster.name}'s {attack.name} is unharmed.", HG2))
        return state
    # The amount decides what happens next, so exact odds must branch on it.
    state = wound_limb(state, hold, attack, context.ask(counted(roll)), context)
    if hold not in state.position.holds:
        context.worked(actor.id)
    return state


def _break_offers(state: Fight, actor: FifthFighter, target: FifthFighter) -> Iterator[Action]:
    if limbs := [limb for limb in _limbs(state, actor, target) if limb[1].break_dc]:
        name, effect = limbs[0][1].name, "The action: Strength, against the printed DC."
        play = partial(_break, limbs)
        yield Action("break-limb", f"Break {name}", effect, play, f"break the {name}")


def _break(
    limbs: list[_Limb], state: Fight, actor: FifthFighter, _: FifthFighter, context: RuleContext
) -> Fight:
    hold, attack = _which(state, actor, limbs, context)
    needed = Sum(
        "DC to break it", (Modifier(attack.break_dc or 0, "As printed", HG2),), (hold.holder,)
    )
    edges = rolls.powerful_build(actor) if hold.target == actor.id else ()
    check = rolls.strength_check(state, actor, *edges)
    if not check.meets(needed, context):
        context.tell(Line(f"The {attack.name} does not break.", HG2))
        return state
    victim = state.fighters[hold.target].name
    succeed(context, actor, f"breaks the {attack.name}, which lets go of {victim}", HG2)
    position = state.position.ending([hold])
    return state.at(position.counting(Tally(SEVERED, hold.holder, attack.name), 1))


SEVER = TurnManeuver("sever", HG2, foes, _sever_offers, Cost.ATTACK, prolongs_turn=False)
BREAK_LIMB = TurnManeuver("break-limb", HG2, foes, _break_offers, Cost.STANDARD)
