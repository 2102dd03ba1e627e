"""Pinning a foe (A6, HL4)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, Refusal, unless
from py_rules.engine.story import Line
from py_rules.engine.table_rules import MARK
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import dials, limbs, rules
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round, Stage
from py_rules.games.adnd.revised.conditions import LIMB_PINNED, PINNED, PINS
from py_rules.games.adnd.revised.position import Fight, Position, grapple_of
from py_rules.games.adnd.revised.targets import in_the_hold


def wins_refusal(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Refusal | None:
    """Refuse a pin to one who has not won enough contests in a row."""
    wins, needed = grapple_of(state, actor, foe).wins(actor.id), dials.PIN_WINS.of(state.options)
    if wins >= needed:
        return None
    if needed == 1:
        return Refusal(f"{actor.name} did not win the last contest", rules.A6)
    return Refusal(
        f"A pin needs {needed} wins in a row, and {actor.name} has {wins} {MARK}", rules.A6
    )


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    grapple = grapple_of(state, actor, foe)
    busy = unless(not grapple.pinned_by(actor.id), f"{actor.name} already holds a pin", rules.A6)
    refusal = busy or wins_refusal(state, actor, foe)
    effect = f"{foe.name} can then only defend or break the pin."
    if limbs.is_many_limbed(state, foe):
        effect = f"In this grapple, {effect}"
    yield Offer(Option("pin", "Pin", effect, rules.A6, refusal=refusal))


def pinning(state: Fight, pinner: AdndFighter, victim: AdndFighter) -> Position:
    """Pin a victim, which ends any pin that the victim has on someone else."""
    pins = grapple_of(state, pinner, victim).riders(*PINS)
    kind = LIMB_PINNED if limbs.is_many_limbed(state, victim) else PINNED
    lost = (
        p for p in pins if p.source == victim.id or (p.source, p.fighter) == (pinner.id, victim.id)
    )
    return state.position.lifting(lost).riding(kind, victim.id, pinner.id)


def _excludes(pin: Action, another: Action) -> bool:
    is_throw = another.maneuver.id == "throw"
    resists = (is_throw or another.maneuver.is_escape) and another.actor is pin.target
    return resists or (is_throw and another.target is pin.actor)


def _change(round_: Round, state: Fight, action: Action) -> Fight:
    actor, foe, context = action.actor, action.target, round_.context
    if any(each.maneuver is action.maneuver and each.target is actor for each in round_.actions):
        context.tell(Line(f"{actor.name} is caught before pinning {foe.name}.", rules.J4))
        return state
    context.worked(actor.id)
    if limbs.is_many_limbed(state, foe):
        context.tell(Line(f"{actor.name} pins {foe.name}'s limbs in this grapple.", rules.HL4))
    else:
        context.tell(Line(f"{actor.name} pins {foe.name}.", rules.A6))
    return state.at(pinning(state, actor, foe))


PIN = HoldManeuver(
    "pin",
    rules.A6,
    in_the_hold,
    _offers,
    "pin {target}",
    is_in_doubt=True,
    excludes=_excludes,
    stalemate=Line("Pin meets pin, so neither is pinned.", rules.A6),
    change=_change,
    stage=Stage.PINNING,
)
