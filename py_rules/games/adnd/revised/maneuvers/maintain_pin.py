"""Keeping a foe pinned (A7)."""

from collections.abc import Iterator

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Option, unless
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import limbs, rules
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round
from py_rules.games.adnd.revised.position import Fight, fighters, grapple_of
from py_rules.games.adnd.revised.sides import principal
from py_rules.games.adnd.revised.targets import in_the_hold


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    grapple = grapple_of(state, actor, foe)
    is_pinning = foe.id in grapple.pinned_by(actor.id)
    if not (is_pinning or state.is_shown):
        return
    refusal = unless(is_pinning, f"{actor.name} is not pinning {foe.name}", rules.A7)
    rolls = principal(fighters(state, grapple.side_of(actor.id))) is actor
    bonus = "+4 in the contest" if rolls else "No +4, since an ally rolls"
    more = "it constricts" if limbs.squeezes(state, actor, foe) else "nothing else"
    yield Offer(
        Option("maintain-pin", "Maintain pin", f"{bonus}, and {more}.", rules.A7, refusal=refusal)
    )


def _term(_: AdndFighter) -> Modifier:
    return Modifier(4, "Maintaining a pin", rules.C7)


def _change(round_: Round, state: Fight, action: Action) -> Fight:
    actor, foe = action.actor, action.target
    if foe.id in grapple_of(state, actor, foe).pinned_by(actor.id):
        round_.context.tell(Line(f"{actor.name} keeps {foe.name} pinned.", rules.A7))
    return state


MAINTAIN_PIN = HoldManeuver(
    "maintain-pin",
    rules.A7,
    in_the_hold,
    _offers,
    "keep {target} pinned",
    term=_term,
    change=_change,
)
