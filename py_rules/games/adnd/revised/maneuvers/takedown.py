"""Going to the ground together (A13, HL4)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import limbs, rules
from py_rules.games.adnd.revised.action import (
    Action,
    HoldManeuver,
    Offer,
    Round,
    Stage,
    by_its_target,
)
from py_rules.games.adnd.revised.conditions import LIMB_DOWN, PRONE
from py_rules.games.adnd.revised.damage import impact
from py_rules.games.adnd.revised.position import Fight, grapple_of
from py_rules.games.adnd.revised.targets import in_the_hold


def _outcome(state: Fight, actor: AdndFighter, foe: AdndFighter, verb: str) -> str:
    for creature in (actor, foe):
        if limbs.is_many_limbed(state, creature):
            return f"Both {verb} prone, but of {creature.name} only the limbs in this grapple."
    return f"Both {verb} prone."


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    effect = _outcome(state, actor, foe, "go")
    if not limbs.squeezes(state, actor, foe):
        effect += " Damage too, if the foe fails."
    elif not grapple_of(state, actor, foe).is_opening:
        effect += " It constricts too."
    yield Offer(Option("takedown", "Takedown", effect, rules.A13))


def _damage(state: Fight, action: Action, context: RuleContext, *, is_resisted: bool) -> int:
    actor, foe = action.actor, action.target
    outcome = _outcome(state, actor, foe, "are")
    context.tell(Line(f"{actor.name} takes {foe.name} down. {outcome}", rules.A13))
    return 0 if is_resisted else impact(state, action, context, "The takedown")


def _harm(round_: Round, state: Fight, action: Action) -> Fight:
    return round_.deal(state, action, _damage, is_resisted=round_.succeeded(action.target))


def _change(_: Round, state: Fight, action: Action) -> Fight:
    position = state.position
    for one, another in ((action.actor, action.target), (action.target, action.actor)):
        if limbs.is_many_limbed(state, one):
            position = position.riding(LIMB_DOWN, one.id, another.id)
        else:
            position = position.marking(one.id, PRONE)
    return state.at(position)


TAKEDOWN = HoldManeuver(
    "takedown",
    rules.A13,
    in_the_hold,
    _offers,
    "take {target} down",
    opens=True,
    replies=True,
    is_stopped_by=by_its_target,
    harm=_harm,
    change=_change,
    stage=Stage.FALLING,
)
