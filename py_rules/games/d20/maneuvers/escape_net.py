"""Slipping out of a net or a lasso, bursting it, cutting it, or pulling its rope away (N3, N4)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20 import items, snares
from py_rules.games.d20.attacks import misses_anyway, swings, with_naturals
from py_rules.games.d20.bodily_checks import slips_or_bursts, strength_check
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.conditions import PLAIN_ATTACK, lost_finesse
from py_rules.games.d20.damage import strike_damage
from py_rules.games.d20.economy import D
from py_rules.games.d20.item_tables import can_sunder
from py_rules.games.d20.net_rules import N3
from py_rules.games.d20.opposed import beats_all, check
from py_rules.games.d20.snares import SNARES
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.conditions import ATTACK_ROLL
from py_rules.games.d20.turns.position import Arm, Cost, T, ThrownSnare
from py_rules.games.d20.turns.targets import allies
from py_rules.melee.damage import counted
from py_rules.melee.maneuvers import no_target
from py_rules.melee.position import condition_modifiers


def _arm_of(state: State[D, T], thrown: ThrownSnare) -> Arm | None:
    """Return where a snare is on its owner's sheet, unless an edit has taken it off."""
    names = [weapon.name for weapon in state.fighters[thrown.owner].weapons]
    return (thrown.owner, names.index(thrown.name)) if thrown.name in names else None


def _rope_holder(state: State[D, T], thrown: ThrownSnare) -> D | None:
    arm = _arm_of(state, thrown)
    holders = (each for each in state.fighters.values() if hands.arm_in_hand(state, each) == arm)
    return next(holders, None) if arm else None


def _destroying(state: State[D, T], thrown: ThrownSnare) -> State[D, T]:
    state = snares.freeing(state, thrown)
    if not (arm := _arm_of(state, thrown)):
        return state
    bearer = _rope_holder(state, thrown) or state.fighters[thrown.owner]
    return items.destroying(state, bearer, items.piece_at(state, arm))


def _own_offers(state: State[D, T], actor: D, _: None) -> Iterator[Action]:
    # One who is caught in several deals with them one at a time.
    for thrown in snares.snares_on(state, actor.id)[:1]:
        snare, name = SNARES[thrown.kind], thrown.name
        for option, verb, effect, by_skill in (
            ("escape-net-artist", "slip", f"Escape Artist, DC {snare.skill_dc}.", True),
            ("escape-net", "burst", f"Strength, DC {snare.strength_dc}.", False),
        ):
            play, aim = partial(_escape, thrown, by_skill=by_skill), f"{verb} the {name}"
            yield Action(
                option, aim.capitalize(), f"{effect} A full round.", play, aim, rule=snare.rule
            )
        yield from _cut_offers(state, actor, actor)
        holder = _rope_holder(state, thrown)
        if holder and holder.id != actor.id and not state.position.is_out(holder.id):
            effect, aim = "Opposed Strength, to move off.", f"pull the rope from {holder.name}"
            free = unless(
                not state.position.is_grappled(actor.id), f"{actor.name} is grappling", N3
            )
            play = partial(_pull, holder.id)
            yield Action("pull-rope", "Pull on the rope", effect, play, aim, free, cost=Cost.MOVE)


def _escape(
    thrown: ThrownSnare,
    state: State[D, T],
    actor: D,
    _: None,
    context: RuleContext,
    *,
    by_skill: bool,
) -> State[D, T]:
    snare = SNARES[thrown.kind]
    dc = Modifier(snare.skill_dc if by_skill else snare.strength_dc, f"A {snare.word}", snare.rule)
    if not slips_or_bursts(state, actor, dc, context, by_skill=by_skill):
        context.tell(Line(f"The {thrown.name} holds.", snare.rule))
        return state
    says = f"slips out of the {thrown.name}" if by_skill else f"bursts the {thrown.name}"
    succeed(context, actor, says, snare.rule)
    return snares.freeing(state, thrown) if by_skill else _destroying(state, thrown)


def _pull(holder: str, state: State[D, T], actor: D, _: None, context: RuleContext) -> State[D, T]:
    rival = state.fighters[holder]
    own, theirs = (
        check(state, each, "rope", strength_check(state, each), name="Strength check")
        for each in (actor, rival)
    )
    if not beats_all(own, [theirs], state, context):
        context.tell(Line(f"{rival.name} keeps {actor.name} on the rope.", N3))
        return state
    succeed(context, actor, f"pulls the rope from {rival.name}, and can move off entangled", N3)
    return hands.dropping(state, rival)


def _cut_offers(state: State[D, T], actor: D, victim: D) -> Iterator[Action]:
    for thrown in snares.snares_on(state, victim.id)[:1]:
        ways = [
            swing.strike
            for swing in swings(state, actor)
            if (swing.id == "weapon" and can_sunder(swing.strike.name))
            or (swing.strike.natural and not swing.strike.is_harmless)
        ]
        strike, snare = (*ways, actor.unarmed)[0], SNARES[thrown.kind]
        yield Action(
            "cut-net" if victim.id == actor.id else "cut-loose",
            f"Cut the {thrown.name}",
            f"An attack on AC 10. It has {snare.hit_points - thrown.damage} hp.",
            partial(_cut, thrown, strike),
            f"cut the {thrown.name}",
            unless(ways, f"{actor.name} has nothing ready to cut it with", snare.rule),
            snare.rule,
            Cost.ATTACK,
            strike.natural,
        )


def _cut(
    thrown: ThrownSnare,
    strike: Strike,
    state: State[D, T],
    actor: D,
    _victim: object,
    context: RuleContext,
) -> State[D, T]:
    snare = SNARES[thrown.kind]
    terms = strike.to_hit + condition_modifiers(state, actor.id, ATTACK_ROLL, "")
    terms += lost_finesse(state, actor.id, strike.to_hit)
    terms += condition_modifiers(state, actor.id, PLAIN_ATTACK)
    terms += state.referee_modifiers("attack", actor.id)
    armor_class = Sum(f"The {thrown.name}'s AC", (Modifier(10, f"A {snare.word}", snare.rule),))
    dice_roll = check(state, actor, "cut", terms, armor_class, name="attack")
    if not context.ask(with_naturals(dice_roll)) or misses_anyway(state, dice_roll, context):
        context.tell(Line(f"{actor.name} does not cut the {thrown.name}.", snare.rule))
        return state
    # A snare's damage is part of the position, so exact odds have to branch on it.
    damage = context.ask(counted(strike_damage(state, actor, strike)))
    if thrown.damage + damage < snare.hit_points:
        context.tell(Line(f"The {thrown.name} takes {damage} damage, and holds.", snare.rule))
        return snares.recording(state, thrown._replace(damage=thrown.damage + damage))
    succeed(context, actor, f"cuts the {thrown.name} apart", snare.rule)
    return _destroying(state, thrown)


def _caught_allies(state: State[D, T], actor: D, named: D | None) -> list[D]:
    return allies(state, actor, named) if state.position.snares else []


ESCAPE_NET = TurnManeuver("escape-net", N3, no_target, _own_offers, Cost.FULL)
CUT_LOOSE = TurnManeuver("cut-loose", N3, _caught_allies, _cut_offers, Cost.ATTACK)
