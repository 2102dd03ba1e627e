"""An attack, which for some monsters takes hold (B2, M1, M2, HV2, HG6)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.prose import capitalised
from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games import corrections
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd5e import rolls, rules, seizing
from py_rules.games.dnd5e.blows import effect_of_blow, graze, hands_refusal, lands, wound
from py_rules.games.dnd5e.fighter import FifthFighter, is_an_engulf, needs_no_roll
from py_rules.games.dnd5e.maneuvers.swallow import after_a_bite
from py_rules.games.dnd5e.monster_rules import HG6, HV2, M3
from py_rules.games.dnd5e.nets import is_net
from py_rules.games.dnd5e.position import FIRST_HIT, Fight, this_turn
from py_rules.melee.holds import HoldKind
from py_rules.sheets.attack_fields import Start
from py_rules.sheets.attacks import NaturalAttack

_VERBS = {HoldKind.ATTACH: "attaches", HoldKind.ENGULF: "engulfs"}


def _offers(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Iterator[Action]:
    for strike in actor.natural:
        if strike.natural:
            yield from _natural_offers(state, actor, foe, strike, strike.natural)
    weapon = hands.weapon_in_hand(state, actor)
    if weapon and not (is_net(weapon.item) and corrections.FIFTH_WEAPONS.applies(state)):
        full = hands_refusal(state, actor, weapon)
        yield _plain(state, actor, foe, "weapon", weapon)._replace(refusal=full)
    if actor.body.shape == "humanoid" or not actor.natural:
        yield _plain(state, actor, foe, "unarmed", actor.fist)


def _plain(
    state: Fight, actor: FifthFighter, foe: FifthFighter, name: str, strike: Strike
) -> Action:
    effect, play = effect_of_blow(state, actor, foe, strike), partial(resolve, strike, grabs=False)
    return Action(name, capitalised(strike.name), effect, play)


def _natural_offers(
    state: Fight, actor: FifthFighter, foe: FifthFighter, strike: Strike, attack: NaturalAttack
) -> Iterator[Action]:
    grabs = strike.takes_hold and not seizing.hold_refusal(state, actor, foe, attack)
    # A monster with no room left inside can still strike.
    is_full = attack.kind is HoldKind.ENGULF and seizing.busy_refusal(
        state, actor, foe, strike, attack
    )
    grabs = grabs and not is_full
    actions = []
    if grabs and not is_an_engulf(attack):
        actions.append(_seize(state, actor, foe, strike, attack))
    only_holds = strike.takes_hold and (attack.starts is Start.ENTERING or needs_no_roll(attack))
    if (attack.replaces_damage and not strike.is_harmless) or not (grabs or only_holds):
        actions.append(_plain(state, actor, foe, f"attack:{strike.name}", strike))
    for action in actions:
        yield with_its_limits(state, actor, foe, strike, attack, action)


def _seize(
    state: Fight, actor: FifthFighter, foe: FifthFighter, strike: Strike, attack: NaturalAttack
) -> Action:
    label, verb = capitalised(strike.name), _VERBS.get(attack.kind, "grapples")
    rule = HG6 if attack.attaches else rules.M1
    then = f"It {verb} too."
    if attack.replaces_damage and not strike.is_harmless:
        label, then = f"Seize with {strike.name}", f"It {verb} instead."
        strike = replace(strike, dice=Dice(0, 0))
    if attack.starts is Start.HIT_AND_SAVE and attack.save_dc:
        then = f"It {verb} on a failed {rolls.save_name(attack.save)}, DC {attack.save_dc}."
    elif attack.starts is Start.TWO_HITS:
        rule, then = HV2, f"A second hit in one turn {verb}."
    elif attack.starts is Start.TOUCH:
        rule, then = M3, f"It {verb} one who has touched it."
    effect = f"{effect_of_blow(state, actor, foe, strike)} {then}"
    play = partial(resolve, strike, grabs=True)
    return Action(f"seize:{strike.name}", label, effect, play, rule=rule)


def with_its_limits(
    state: Fight,
    actor: FifthFighter,
    foe: FifthFighter,
    strike: Strike,
    attack: NaturalAttack,
    action: Action,
) -> Action:
    """Give one use of a natural attack the cost and the refusals that its sheet calls for."""
    refusal = action.refusal
    if attack.kind is not HoldKind.ENGULF:
        refusal = refusal or seizing.busy_refusal(state, actor, foe, strike, attack)
    if attack.needs_held and not refusal:
        refusal = seizing.unheld_refusal(state, actor, foe, any_restraint=not strike.is_harmless)
    # A turn remembers which natural attacks it has made, so odds are quicker without those.
    action = action._replace(
        refusal=refusal, natural=attack if strike.takes_hold or actor.swallow else None
    )
    if attack.starts is Start.TOUCH:
        return action._replace(cost=Cost.FREE)
    return seizing.as_an_extra(state, actor, attack.name, action) if attack.extra else action


def resolve(
    strike: Strike,
    state: Fight,
    actor: FifthFighter,
    foe: FifthFighter,
    context: RuleContext,
    *,
    grabs: bool,
) -> Fight:
    attack, start = strike.natural, state
    if not lands(state, actor, foe, strike, context):
        return graze(state, actor, foe, strike, context)
    follows_a_save = grabs and attack and attack.starts is Start.HIT_AND_SAVE and attack.save_dc
    if not follows_a_save:
        context.worked(actor.id)
    if attack is None:
        return wound(state, actor, foe, strike, context)
    if attack.starts is Start.TWO_HITS:
        first = this_turn(state, FIRST_HIT, foe.id, f"{actor.id} {attack.name}")
        is_second = bool(state.position.count(first))
        state = state.at(state.position.with_count(first, not is_second))
        grabs = grabs and is_second
        if not (is_second or strike.takes_hold):
            # What such an attack adds is a hug, which waits for the second hit.
            strike = replace(strike, natural=replace(attack, harms=()))
    state = wound(state, actor, foe, strike, context)
    if grabs and not is_down(state, foe.id) and not _resists(state, actor, foe, attack, context):
        context.worked(actor.id)
        edge = attack.covers_with_advantage and rolls.attack_edge(start, actor, foe, strike).sign
        state = seizing.take_hold(state, actor, foe, attack, context, had_advantage=edge > 0)
    return after_a_bite(state, actor, foe, strike, context)


def _resists(
    state: Fight,
    actor: FifthFighter,
    foe: FifthFighter,
    attack: NaturalAttack,
    context: RuleContext,
) -> bool:
    if not (attack.starts is Start.HIT_AND_SAVE and attack.save_dc):
        return False
    needed = rolls.printed_dc(attack.save_dc, actor)
    has_saved = rolls.makes_save(state, foe, attack.save, needed, context)
    if has_saved:
        context.tell(Line(f"{foe.name} is not caught.", HV2))
    return has_saved


ATTACK = TurnManeuver("attack", rules.B2, foes, _offers, Cost.ATTACK)
