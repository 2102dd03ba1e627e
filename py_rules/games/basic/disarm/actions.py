"""What every maneuver of this ruleset is made of, and the menu that is made from them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from py_rules.engine.citations import Rule
from py_rules.engine.questions import Narrator, Option, Pick, RuleContext
from py_rules.engine.story import Line
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.position import DISARMED, Duel, Position
from py_rules.melee.maneuvers import Maneuver, aimed
from py_rules.melee.position import condition_refusal


class Resolved(NamedTuple):
    state: Duel
    summary: str
    """A sentence with which a bout can end."""


class Offer(NamedTuple):
    """One option of a menu, and what picking it does."""

    option: Option
    resolve: Callable[[RuleContext], Resolved]


@dataclass(frozen=True)
class DisarmManeuver(Maneuver[Duelist, Position, Offer]):
    is_attempt: bool = False
    """Whether a bout offers it to the attacker. It offers the others to a disarmed foe."""


def if_disarmed(state: Duel, actor: Duelist, _named: Duelist | None) -> tuple[None, ...]:
    """Offer a maneuver with no target, and only to a fighter who holds no weapon."""
    return (None,) if state.position.has(actor.id, DISARMED) else ()


def told(state: Duel, text: str, rule: Rule, narrator: Narrator) -> Resolved:
    narrator.tell(Line(text, rule))
    return Resolved(state, text)


def menu(
    state: Duel, maneuvers: Sequence[DisarmManeuver], actor: Duelist, named: Duelist | None
) -> list[Offer]:
    offers = []
    for maneuver, target in aimed(maneuvers, state, actor, named):
        refusal = maneuver.switched_off(state.options) or condition_refusal(
            state, actor.id, maneuver.id
        )
        # A bout has one foe, so its options name no target.
        aimed_at = target.id if target and state.is_melee else None
        for option, resolve in maneuver.offers(state, actor, target):
            listed = replace(option, target=aimed_at, refusal=refusal or option.refusal)
            offers.append(Offer(listed, resolve))
    return offers


def picked(offers: Sequence[Offer], pick: Pick) -> Offer:
    wanted = pick.option.id, pick.option.target
    return next(each for each in offers if (each.option.id, each.option.target) == wanted)
