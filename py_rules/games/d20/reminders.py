"""What is due on a turn in D&D 3.5 and Pathfinder alike."""

from collections.abc import Iterator

from py_rules.engine.citations import Rule
from py_rules.engine.state import State
from py_rules.games.d20 import monster_rules as rules
from py_rules.games.d20.constriction import squeeze
from py_rules.games.d20.economy import D
from py_rules.games.d20.hold_conditions import is_helpless
from py_rules.games.d20.holding import is_new_hold
from py_rules.games.d20.maneuvers.rake import rakes_made
from py_rules.games.d20.swallowing import can_swallow, swallow_refusal
from py_rules.games.d20.turns.position import T, actor_of
from py_rules.games.d20.turns.targets import among
from py_rules.melee.holds import HoldKind
from py_rules.melee.open_play import Reminder
from py_rules.melee.position import condition_refusal

_WAYS_OUT = {
    HoldKind.SWALLOW: (
        "{} is inside {}, and can cut or struggle.",
        rules.HG10,
        ("cut-out", "escape"),
    ),
    HoldKind.ENGULF: ("{} is engulfed by {}, and can try to break out.", rules.HG12, ("escape",)),
    HoldKind.TETHER: (
        "{} is caught by {}, and can try to get loose.",
        rules.HV1,
        ("sever", "escape"),
    ),
    HoldKind.ATTACH: ("{} can try to pull {} off.", rules.HG7, ("detach",)),
}


def squeezes(state: State[D, T], rule: Rule) -> Iterator[Reminder]:
    position, turn = state.position, state.position.turn
    if turn.fighter and not turn.standard_used:
        actor = actor_of(state)
        for each in position.partners(actor.id):
            if squeeze(state, actor, each):
                text = f"{actor.name} can squeeze {state.fighters[each].name}."
                yield Reminder(actor.id, text, rule, each, maneuvers=("constrict", "damage"))


def special_holds(state: State[D, T], rake_rule: Rule) -> Iterator[Reminder]:
    """Say what a monster can do to its victims this turn, or a victim about a special hold."""
    position, turn = state.position, state.position.turn
    if not turn.fighter or position.is_out(turn.fighter) or is_helpless(position, turn.fighter):
        return
    actor = actor_of(state)
    for foe in among(state, position.partners(actor.id), None):
        can_rake = actor.rake and rakes_made(position) < actor.rakes
        if can_rake and not is_new_hold(position, foe.id):
            text = f"{actor.name} can rake {foe.name}."
            yield Reminder(actor.id, text, rake_rule, foe.id, maneuvers=("rake",))
        if can_swallow(state, actor, foe) and not turn.standard_used:
            barred = condition_refusal(state, actor.id, "swallow")
            if not (barred or swallow_refusal(state, actor, foe)):
                text = f"{actor.name} can swallow {foe.name}."
                yield Reminder(actor.id, text, rules.HG9, foe.id, maneuvers=("swallow",))
    holds = () if turn.standard_used else position.holds.on(actor.id)
    for holder, kind in dict.fromkeys((h.holder, h.kind) for h in holds if h.is_special):
        text, rule, ways = _WAYS_OUT[kind]
        told = text.format(actor.name, state.fighters[holder].name)
        yield Reminder(actor.id, told, rule, holder, maneuvers=ways)
