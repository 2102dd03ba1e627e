"""Who can be swallowed or engulfed, going in, and struggling out (HV4, HG9, HG12)."""

from fractions import Fraction
from typing import Any

from py_rules.engine.copying import replace
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.state import State
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.damage import deal, strike_damage
from py_rules.games.d20.economy import D
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.holding import D20Holding, is_new_hold
from py_rules.games.d20.latching import unholdable_refusal
from py_rules.games.d20.monster_rules import HG9, HG12, HV4
from py_rules.games.d20.turns.action import Action, Play, succeed
from py_rules.games.d20.turns.position import Cost, T
from py_rules.melee.damage import written
from py_rules.melee.holds import Hold, HoldKind
from py_rules.sheets.attacks import NaturalAttack, Swallow
from py_rules.sheets.creatures import size_from, size_rank

BACK_TO_THE_MOUTH = "A won check leads only back to the mouth."
_PER_SIZE = 4
_TRIED = "tried to swallow {}"


def can_swallow(state: State[D, T], actor: D, foe: D) -> bool:
    """Return whether to list a swallow at all."""
    return bool(actor.swallow and state.position.grapples.find(actor.id, foe.id))


def is_fast(monster: D20Fighter) -> bool:
    return bool(monster.swallow and monster.swallow.fast)


def mouth(monster: D20Fighter) -> Strike | None:
    names = (monster.swallow.attack if monster.swallow else "", "bite", "bites")
    named = (each for name in names for each in monster.natural if each.name == name)
    return next(named, None) or next((each for each in monster.natural if each.seizes), None)


def room_refusal(
    state: State[D, T], monster: D, foe: D, entry: NaturalAttack | Swallow
) -> Refusal | None:
    is_stomach = isinstance(entry, Swallow)
    largest = size_rank(entry.up_to or size_from(monster.body.size, -1 if is_stomach else 0))
    if foe.opposed_size > largest:
        return Refusal(f"{foe.name} is too large", HV4)
    if not (room := entry.limbs or (0 if is_stomach else 1)):
        return None
    kind = HoldKind.SWALLOW if is_stomach else HoldKind.ENGULF
    inside = (state.fighters[h.target] for h in state.position.holds.of_kind(kind).by(monster.id))
    per_size = Fraction(entry.smaller, room) if entry.smaller else Fraction(_PER_SIZE)
    taken = sum(per_size ** min(0, size_rank(e.body.size) - largest) for e in (foe, *inside))
    return unless(taken <= room, f"{monster.name} has no room for {foe.name}", HV4)


def swallow_refusal(state: State[D, T], actor: D, foe: D) -> Refusal | None:
    position = state.position
    jaws = mouth(actor)
    entry = actor.swallow or Swallow()
    limbs = {hold.limb for hold in position.grapples.between(actor.id, foe.id)}
    is_in_mouth = not (jaws and jaws.seizes) or jaws.name in limbs
    is_in_time = entry.fast or not is_new_hold(position, foe.id)
    return (
        unholdable_refusal(state, actor, foe)
        or room_refusal(state, actor, foe, entry)
        or unless(is_in_mouth, f"{foe.name} is not in {actor.name}'s mouth", HG9)
        or unless(is_in_time, f"{actor.name} did not begin the turn holding {foe.name}", HG9)
        or unless(_TRIED.format(foe.id) not in position.turn.notes, "It has tried this turn", HG9)
    )


def _bite(monster: D20Fighter) -> Strike | None:
    jaws = mouth(monster)
    dice = monster.swallow and monster.swallow.damage
    bite = replace(jaws or monster.unarmed, dice=dice, to_damage=()) if dice else jaws
    return None if bite is None or bite.is_harmless else bite


def swallow_action(state: State[D, T], actor: D, foe: D, check: str, play: Play) -> Action:
    """Return the offer to swallow. `check` names the game's roll, to begin a sentence."""
    bite = _bite(actor)
    damage = f", for {written(strike_damage(state, actor, bite))}" if bite else ""
    return Action(
        "swallow",
        "Swallow",
        f"{check} swallows them{damage}.",
        play,
        f"swallow {foe.name}",
        swallow_refusal(state, actor, foe),
        cost=Cost.FREE if is_fast(actor) else None,
        is_due=is_fast(actor),
        uses_up=_TRIED.format(foe.id) if is_fast(actor) else "",
    )


def gulp(
    holding: D20Holding[Any, Any], state: State[D, T], actor: D, foe: D, context: RuleContext
) -> State[D, T]:
    """Swallow a victim, once the check is won."""
    succeed(context, actor, f"swallows {foe.name}", HG9)
    state = holding.taking(state, Hold(actor.id, foe.id, kind=HoldKind.SWALLOW), context)
    if bite := _bite(actor):
        roll = strike_damage(state, actor, bite, "swallow-damage")
        state = deal(state, foe, roll, context, lethal=True)
    return holding.after_hit(state, actor, foe, (actor.swallow or Swallow()).harms, context)


def struggle_out(
    holding: D20Holding[Any, Any], state: State[D, T], victim: D, inside: Hold, context: RuleContext
) -> State[D, T]:
    """Play an escape that one who is swallowed or engulfed has won."""
    monster, state = state.fighters[inside.holder], state.at(state.position.ending([inside]))
    if inside.kind is HoldKind.ENGULF:
        succeed(context, victim, f"struggles out of {monster.name}", HG12)
        return state
    succeed(context, victim, f"struggles back into {monster.name}'s mouth", HG9)
    jaws = mouth(monster)
    return holding.taking(state, Hold(monster.id, victim.id, jaws.name if jaws else ""), context)
