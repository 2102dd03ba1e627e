"""Cutting off a limb that holds someone, from inside its grapple or from outside (HL7)."""

from collections.abc import Iterator

from py_rules.engine.choosing import choose
from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.questions import AtLeast, Option, Refusal, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import Blow, attack_roll, blow_damage, full_ac
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands, limbs, modes, rules
from py_rules.games.adnd.revised.action import (
    Action,
    Attempt,
    FreeManeuver,
    HoldManeuver,
    Offer,
    Round,
    Stage,
)
from py_rules.games.adnd.revised.attacks import ac_in_a_hold, blow_modifiers
from py_rules.games.adnd.revised.conditions import OUT
from py_rules.games.adnd.revised.position import Fight, fighters, grapple_of
from py_rules.games.adnd.revised.targets import foes, in_the_hold
from py_rules.melee.holds import Hold, HoldKind

USUAL_DAMAGE = 6


def _needed(state: Fight, hold: Hold) -> int | None:
    """Return the damage that severs the limb of a hold, if it is one that can be cut off."""
    creature = state.fighters[hold.holder]
    attack = limbs.attack_named(creature, hold.limb)
    if attack is None or hold.kind is not HoldKind.GRAPPLE:
        return None
    return attack.sever_damage or (USUAL_DAMAGE if limbs.limb_count(state, attack) > 1 else None)


def _limbs_at(state: Fight, actor: AdndFighter, target: AdndFighter) -> list[Hold]:
    """List the limbs that a target has or is held by. A grappler's own captor comes first."""
    grapple = state.position.shared(actor.id, target.id)
    holds = grapple.holds if grapple else state.position.holds.involving(target.id)
    found = [
        h for h in holds if target.id in h.fighters and h.holder != actor.id and _needed(state, h)
    ]
    return sorted(dict.fromkeys(found), key=lambda hold: hold.target != actor.id)


def _offer(state: Fight, actor: AdndFighter, hold: Hold, *, in_a_hold: bool) -> Offer:
    creature = state.fighters[hold.holder]
    edges = [
        (blow, refusal)
        for _, blow, refusal in hands.blows_in_hand(state, actor, creature, in_a_hold=in_a_hold)
        if hands.has_an_edge(blow)
    ]
    blunt = Blow("fist", Dice(1, 2)), Refusal(f"{actor.name} has no edge in hand", rules.HL7)
    blow, refusal = min(edges, key=lambda edge: edge[1] is not None, default=blunt)
    effect = f"One hit of {_needed(state, hold)} or more with the {blow.name} cuts it off."
    label = f"Sever {hold.limb}"
    return Offer(
        Option("sever", label, effect, rules.HL7, refusal=refusal, reveals=(creature.id,)), blow
    )


def _cut(
    state: Fight,
    actor: AdndFighter,
    blow: Blow,
    hold: Hold,
    attack: Roll[bool],
    context: RuleContext,
) -> Fight:
    creature, victim = fighters(state, hold.fighters)
    limb = f"{creature.name}'s {hold.limb}"
    damage = blow_damage(state, actor, blow, "sever/damage")
    if not (context.ask(attack) and damage):
        context.tell(Line(f"{actor.name}'s {blow.name} misses {limb}.", rules.HL7))
        return state
    if not context.ask(Roll(damage.dice_rolls, AtLeast(_needed(state, hold) or USUAL_DAMAGE))):
        context.tell(Line(f"{actor.name}'s {blow.name} fails to cut through {limb}.", rules.HL7))
        return state
    context.worked(actor.id)
    grapple = grapple_of(state, creature, victim)
    holds = list(grapple.holds)
    holds.remove(hold)
    is_held = any(victim.id in each.fighters for each in holds)
    kept = grapple.linked(holds, *(() if is_held else (victim.id,)))
    severed = tuple(sorted((*state.position.severed, (creature.id, hold.limb))))
    outcome = "is still held" if is_held else "is free"
    context.tell(Line(f"{actor.name} severs {limb}. {victim.name} {outcome}.", rules.HL7))
    return state.at(replace(state.position.regrouped([grapple], kept), severed=severed))


def _offers_inside(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    if own := [hold for hold in _limbs_at(state, actor, foe) if hold.holder == foe.id]:
        yield _offer(state, actor, own[0], in_a_hold=True)


def _change(round_: Round, state: Fight, action: Action) -> Fight:
    actor, foe, blow, start = action.actor, action.target, action.blow, round_.start
    # An ally may have cut the nearest limb already.
    meant = [hold for hold in _limbs_at(start, actor, foe) if hold.holder == foe.id]
    hold = next((each for each in meant if each in state.position.holds), None)
    if hold is None or blow is None:
        return state
    modifiers = blow_modifiers(start, actor, foe, blow.plus, defended=round_.defends(foe))
    attack = attack_roll(start, actor, "sever", ac_in_a_hold(start, actor, foe)[0], *modifiers)
    after = _cut(state, actor, blow, hold, attack, round_.context)
    if modes.is_one_grapple(state) and not after.position.grapples_of(hold.target):
        return after.at(after.position.marking(hold.target, OUT))
    return after


def _holders_and_held(
    state: Fight, actor: AdndFighter, named: AdndFighter | None
) -> list[AdndFighter]:
    if modes.is_one_grapple(state):
        return []
    if named:
        return [named]
    holds, others = state.position.holds, foes(state, actor, None)
    return [each for each in others if any(_needed(state, hold) for hold in holds.by(each.id))]


def _offers_outside(state: Fight, actor: AdndFighter, target: AdndFighter) -> Iterator[Offer]:
    if state.position.shared(actor.id, target.id):
        return
    if holds := _limbs_at(state, actor, target):
        yield _offer(state, actor, holds[0], in_a_hold=False)


def _play(state: Fight, attempt: Attempt, context: RuleContext) -> Fight:
    actor, blow = attempt.actor, attempt.offer.blow
    assert blow is not None  # noqa: S101 (it is offered with one)
    options: dict[Option, Hold] = {}
    for hold in _limbs_at(state, actor, attempt.target):
        name = state.fighters[hold.target].name
        if all(option.id != f"victim:{name}" for option in options):
            options[Option(f"victim:{name}", f"The one on {name}", rule=rules.HL7)] = hold
    hold = next(iter(options.values()))
    if len(options) > 1:
        prompt = f"Which {hold.limb} does {actor.name} cut at?"
        hold = options[choose(context, actor, "limb", prompt, options)]
    creature = state.fighters[hold.holder]
    modifiers = blow_modifiers(state, actor, creature, blow.plus)
    attack = attack_roll(state, actor, "sever", full_ac(creature), *modifiers)
    return _cut(state, actor, blow, hold, attack, context)


SEVER = HoldManeuver(
    "sever",
    rules.HL7,
    in_the_hold,
    _offers_inside,
    "sever one of {target}'s limbs",
    is_in_doubt=True,
    change=_change,
    stage=Stage.SEVERING,
    ending=("escaped", "{actor} has cut free."),
)
SEVER_FROM_OUTSIDE = FreeManeuver(
    "sever-from-outside", rules.HL7, _holders_and_held, _offers_outside, _play, part_of="sever"
)
