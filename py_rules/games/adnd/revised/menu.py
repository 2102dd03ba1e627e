"""Menus, made from the maneuvers, with what a fighter's situation refuses (S6, S7, S9)."""

from collections.abc import Collection, Sequence
from typing import TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.questions import Option, Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.engine.table_rules import OPTION
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import limbs, rules
from py_rules.games.adnd.revised.action import (
    Action,
    Attempt,
    FreeManeuver,
    HoldManeuver,
    RevisedManeuver,
)
from py_rules.games.adnd.revised.conditions import CAUGHT, PRONE, SURPRISED
from py_rules.games.adnd.revised.grapples import Grapple
from py_rules.games.adnd.revised.position import Fight
from py_rules.melee.maneuvers import SWITCHED_OFF, aimed

Maneuvers: TypeAlias = Sequence[RevisedManeuver]


def hold_menu(
    state: Fight, maneuvers: Maneuvers, actor: AdndFighter, foe: AdndFighter, side: str = ""
) -> dict[Option, Action]:
    """List what the actor can try in their grapple with a foe, clinging to it, or inside it."""
    grapple = state.position.shared(actor.id, foe.id)
    by_id = {each.id: each for each in maneuvers if isinstance(each, HoldManeuver)}
    if state.position.inside_of(actor.id):
        usable = [each for each in by_id.values() if each.while_inside]
    else:
        usable = [m for m in by_id.values() if (m.in_a_grapple if grapple else m.while_clinging)]
    refusals = _refusals(state, grapple, actor, by_id.values())
    squeezes: dict[AdndFighter, bool] = {}
    found: dict[Option, Action] = {}
    for listed, target in aimed(usable, state, actor, foe):
        assert target is not None  # noqa: S101 (every hold has two ends)
        if target not in squeezes:
            squeezes[target] = bool(limbs.squeezes(state, actor, target))
        for option, blow, item, by_skill_for in listed.offers(state, actor, target):
            maneuver = by_id[by_skill_for] if by_skill_for else listed
            # A constrictor squeezes whoever its action is aimed at, whatever the action.
            is_aimed = not maneuver.is_escape if squeezes[target] else maneuver.is_aimed
            refusal = (
                refusals.get(maneuver.id) or option.refusal or listed.switched_off(state.options)
            )
            found.setdefault(
                replace(option, target=target.id if is_aimed else None, refusal=refusal),
                Action(maneuver, actor, target, side, blow, item, bool(by_skill_for)),
            )
    return found if OPTION not in state.options else _with_something_left(found)


def _with_something_left(menu: dict[Option, Action]) -> dict[Option, Action]:
    """Restore switched-off actions if no other is legal, since everyone must choose one."""
    if not all(option.refusal for option in menu):
        return menu
    return {
        replace(option, refusal=None) if option.refusal is SWITCHED_OFF else option: action
        for option, action in menu.items()
    }


def _refusals(
    state: Fight, grapple: Grapple | None, actor: AdndFighter, maneuvers: Collection[HoldManeuver]
) -> dict[str, Refusal]:
    """Return, by maneuver, the first reason that the actor's situation gives against it."""
    found: dict[str, Refusal] = {}
    for caught in grapple.riders(CAUGHT) if grapple else ():
        is_attacker = grapple is not None and actor.id in grapple.side_of(caught.source)
        for maneuver in maneuvers:
            if refusal := _opening_refusal(state, actor, maneuver, is_attacker=is_attacker):
                found.setdefault(maneuver.id, refusal)
    # What rides on a hold counts only in that grapple (HL4).
    riding = [each for each in grapple.conditions if each.fighter == actor.id] if grapple else []
    others = [each for each in state.position.conditions.on(actor.id) if not each.hold]
    for each in (*riding, *others):
        if refuse := each.type.refusal:
            for maneuver in maneuvers:
                if maneuver.id not in found and (refusal := refuse(state, each, maneuver.id)):
                    found[maneuver.id] = refusal
    return found


def _opening_refusal(
    state: Fight, actor: AdndFighter, maneuver: HoldManeuver, *, is_attacker: bool
) -> Refusal | None:
    if is_attacker:
        reason = "The attacker opens with grappling damage, a move or a takedown"
        return unless(maneuver.opens, reason, rules.S6)
    if maneuver.id == "escape":
        return None
    if state.position.has(actor.id, SURPRISED):
        return Refusal(f"{actor.name} is surprised, and can only try to escape", rules.S7)
    reason = "The defender's first reply is to escape, retrieve, defend, move or take down"
    return unless(maneuver.replies, reason, rules.S7)


def free_menu(
    state: Fight, maneuvers: Maneuvers, actor: AdndFighter, named: AdndFighter | None = None
) -> dict[Option, Attempt]:
    """List what the actor can try from outside any grapple."""
    usable = [each for each in maneuvers if isinstance(each, FreeManeuver)]
    busy = _busy_refusal(state, actor)
    has_limbs = limbs.is_many_limbed(state, actor) and not state.position.clinging(actor.id)
    # A turn in a bout is made of natural attacks, so only a melee has a place for a further grab.
    can_grab = has_limbs and state.is_melee and limbs.has_a_spare_hand(state, actor)
    found = {}
    for maneuver, target in aimed(usable, state, actor, named):
        for offer in maneuver.offers(state, actor, target):
            attempt = Attempt(maneuver, actor, target or actor, offer)
            is_free = (has_limbs and attempt.is_one_attack) or (can_grab and maneuver.id == "grab")
            is_free = is_free or maneuver.is_automatic
            refusal = (busy if target and not is_free else None) or offer.option.refusal
            refusal = maneuver.switched_off(state.options) or refusal
            option = replace(offer.option, target=target.id if target else None, refusal=refusal)
            found[option] = attempt
    return found


def play_attempt(state: Fight, attempt: Attempt, context: RuleContext) -> Fight:
    """Play what a fighter has picked from their free menu, in a melee or a brawl."""
    actor, position = attempt.actor, state.position
    can_rise = not (position.grapples_of(actor.id) or attempt.maneuver.is_automatic)
    if position.has(actor.id, PRONE) and can_rise:
        context.tell(Line(f"{actor.name} gets up.", rules.HB1))
        state = state.at(position.clearing(actor.id, PRONE))
    return attempt.maneuver.play(state, attempt, context)


def _busy_refusal(state: Fight, actor: AdndFighter) -> Refusal | None:
    if state.position.grapples_of(actor.id):
        return Refusal(f"{actor.name} is in a grapple, and limited to its actions", rules.S9)
    is_free = not state.position.clinging(actor.id)
    return unless(is_free, f"{actor.name} must let go first", rules.HC2)
