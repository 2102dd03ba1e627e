"""Hanging on, and nothing else (HC2)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import blow_damage
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import limbs, rules
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round
from py_rules.games.adnd.revised.conditions import HOLDING_TIGHT
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import in_the_hold
from py_rules.melee.conditions import Condition
from py_rules.melee.damage import written
from py_rules.melee.holds import HoldKind


def _offers(state: Fight, actor: AdndFighter, carrier: AdndFighter) -> Iterator[Offer]:
    option = Option("hold-tight", "Hold tight", "+4 against being shaken off.", rules.HC2)
    hold = state.position.holds.of_kind(HoldKind.ATTACH).find(actor.id, carrier.id)
    attack = limbs.attack_named(actor, hold.limb) if hold else None
    if attack and (damage := blow_damage(state, actor, limbs.drain(attack), "drain")):
        option = Option("drain", "Drain", f"Holds tight, and deals {written(damage)}.", rules.HC4)
    yield Offer(option)


def _change(round_: Round, state: Fight, action: Action) -> Fight:
    actor, position = action.actor, state.position
    round_.context.tell(Line(f"{actor.name} holds tight to {action.target.name}.", rules.HC2))
    grip = Condition(HOLDING_TIGHT, actor.id, actor.id, position.clinging(actor.id))
    return state.at(position.adding(grip))


HOLD_TIGHT = HoldManeuver(
    "hold-tight",
    rules.HC2,
    in_the_hold,
    _offers,
    "hold tight",
    in_a_grapple=False,
    while_clinging=True,
    is_aimed=False,
    change=_change,
)
