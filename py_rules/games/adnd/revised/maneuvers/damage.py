"""Grappling damage, or a slam, claw or bite in its place (A1)."""

from collections.abc import Iterator

from py_rules.engine.copying import replace
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.games.adnd.blows import natural_blow
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import limbs, rules
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round, by_its_target
from py_rules.games.adnd.revised.damage import damage_of, damage_options, dealt
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import in_the_hold
from py_rules.melee.holds import HoldKind


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    reason = f"{actor.name} constricts with every successful action instead"
    instead = unless(not limbs.squeezes(state, actor, foe), reason, rules.M3)
    if state.position.holds.of_kind(HoldKind.ATTACH).find(actor.id, foe.id):
        instead = Refusal(f"{actor.name} is attached, and drains every round instead", rules.HC4)
    for option, attack in damage_options(state, actor, foe).items():
        blow = natural_blow(attack) if attack else None
        yield Offer(replace(option, refusal=instead or option.refusal), blow)


def _damage(state: Fight, action: Action, context: RuleContext) -> int:
    means = f" with the {action.means}" if action.blow else ""
    told = f"{action.actor.name} hurts {action.target.name}{means}"
    return dealt(context, damage_of(state, action, action.blow), told, rules.A1)


def _harm(round_: Round, state: Fight, action: Action) -> Fight:
    return round_.deal(state, action, _damage)


DAMAGE = HoldManeuver(
    "damage",
    rules.A1,
    in_the_hold,
    _offers,
    "hurt {target}",
    while_clinging=True,
    opens=True,
    is_stopped_by=by_its_target,
    harm=_harm,
)
