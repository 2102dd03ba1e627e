"""Swallowing a foe, and the save against spitting one out (HG11)."""

from collections.abc import Iterator

from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import among, foes
from py_rules.games.dnd5e import rolls, seizing
from py_rules.games.dnd5e.blows import effect_of_blow, lands, wound
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.holding import HOLDING
from py_rules.games.dnd5e.monster_rules import HG11, HV3, HV4
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.holds import Hold, HoldKind
from py_rules.sheets.attack_fields import Start, When
from py_rules.sheets.attacks import Harm, Swallow
from py_rules.sheets.creatures import size_rank
from py_rules.sheets.room import has_room

_NAME = "swallow"


def _bite(actor: FifthFighter, swallow: Swallow) -> Strike | None:
    """Return the attack that has to hit first, if one does."""
    if swallow.starts in {Start.SAVE, Start.AUTOMATIC}:
        return None
    named = (each for each in actor.natural if each.name == (swallow.attack or "bite"))
    return next(named, next(iter(actor.natural), None))


def _needs_held(actor: FifthFighter, swallow: Swallow) -> bool:
    """Return whether the victim must be held first.

    Only a save, or a bite that takes no hold, can swallow one who is free.
    """
    bite = _bite(actor, swallow)
    is_sudden = swallow.save_dc or (bite and not bite.takes_hold and swallow.starts is Start.HIT)
    return swallow.needs_held or not is_sudden


def refusal(
    state: Fight, actor: FifthFighter, foe: FifthFighter, swallow: Swallow
) -> Refusal | None:
    inside = state.position.holds.of_kind(HoldKind.SWALLOW).by(actor.id)
    sizes = [*(state.fighters[each.target].body.size for each in inside), foe.body.size]
    fits = not swallow.up_to or size_rank(foe.body.size) <= size_rank(swallow.up_to)
    return (
        seizing.reach_refusal(state, Hold(actor.id, foe.id, kind=HoldKind.SWALLOW))
        or unless(fits, f"{foe.name} is too large to swallow", HV4, actor)
        or unless(has_room(swallow, sizes, None), f"{actor.name} is full", HV3, actor)
        or (seizing.unheld_refusal(state, actor, foe) if _needs_held(actor, swallow) else None)
    )


def _offers(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Iterator[Action]:
    if not (swallow := actor.swallow):
        return
    bite = _bite(actor, swallow)
    test = f"a failed {rolls.save_name(swallow.save)}" if swallow.save_dc else ""
    if bite:
        effect = f"{effect_of_blow(state, actor, foe, bite)} It swallows on {test or 'a hit'}."
    else:
        effect = f"It swallows on {test}, DC {swallow.save_dc}." if test else "No roll."
    why_not = refusal(state, actor, foe, swallow)
    if bite and bite.natural:
        why_not = why_not or seizing.busy_refusal(state, actor, foe, bite, bite.natural)
    aim = f"swallow {foe.name}" if bite or test else ""
    action = Action(_NAME, "Swallow", effect, _resolve, aim, why_not)
    is_extra = swallow.fast or swallow.starts is Start.SAVE
    yield seizing.as_an_extra(state, actor, _NAME, action) if is_extra else action


def _resolve(state: Fight, actor: FifthFighter, foe: FifthFighter, context: RuleContext) -> Fight:
    swallow = actor.swallow or Swallow()
    if bite := _bite(actor, swallow):
        if not lands(state, actor, foe, bite, context):
            return state
        state = wound(state, actor, foe, bite, context)
    return _gulp(state, actor, foe, swallow, context)


def after_a_bite(
    state: Fight, actor: FifthFighter, foe: FifthFighter, strike: Strike, context: RuleContext
) -> Fight:
    """Go on to swallow, if this monster does so with every hit of that attack."""
    swallow = actor.swallow
    bite = _bite(actor, swallow) if swallow and not _needs_held(actor, swallow) else None
    if swallow and bite and bite.name == strike.name and not refusal(state, actor, foe, swallow):
        return _gulp(state, actor, foe, swallow, context)
    return state


def _gulp(
    state: Fight, actor: FifthFighter, foe: FifthFighter, swallow: Swallow, context: RuleContext
) -> Fight:
    hold = Hold(actor.id, foe.id, kind=HoldKind.SWALLOW)
    if seizing.reach_refusal(state, hold):
        return state
    if swallow.save_dc:
        needed = rolls.printed_dc(swallow.save_dc, actor)
        if rolls.makes_save(state, foe, swallow.save, needed, context, "swallow-save"):
            context.tell(Line(f"{foe.name} is not swallowed.", HG11))
            return state
    succeed(context, actor, f"swallows {foe.name}", HG11)
    chewing = [Harm(When.HIT, swallow.damage, "piercing")] if swallow.damage else []
    state = HOLDING.record(state, hold, context)
    return HOLDING.after_hit(state, actor, foe, (*chewing, *swallow.harms), context, _NAME)


def _inside(state: Fight, actor: FifthFighter, named: FifthFighter | None) -> list[FifthFighter]:
    """Return those whom the actor may have to spit out in a melee.

    A bout rolls this save by itself. In a melee the damage may have been dealt at the table.
    """
    can_spit = state.is_melee and actor.swallow and actor.swallow.spit_damage
    holds = state.position.holds.of_kind(HoldKind.SWALLOW).by(actor.id) if can_spit else ()
    return among(state, (each.target for each in holds), named)


def _spit(state: Fight, actor: FifthFighter, _: FifthFighter, context: RuleContext) -> Fight:
    return HOLDING.retch(state, actor, context)


_SPIT = Action("regurgitate", "Save or spit", "If they have hurt it enough this turn.", _spit)
SWALLOW = TurnManeuver(_NAME, HG11, foes, _offers, Cost.ATTACK)
REGURGITATE = TurnManeuver(
    _SPIT.id, HG11, _inside, lambda *_: [_SPIT], Cost.FREE, is_automatic=True
)
