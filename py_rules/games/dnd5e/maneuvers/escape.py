"""Getting out of one hold (G4, HG13)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import among
from py_rules.games.dnd5e import rolls, rules
from py_rules.games.dnd5e.fighter import FifthFighter, is_grapple
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.overpowering import grapple_dc
from py_rules.games.dnd5e.position import Fight
from py_rules.games.dnd5e.riders import HARD_TO_ESCAPE
from py_rules.melee.holds import Hold


def _holders(state: Fight, actor: FifthFighter, named: FifthFighter | None) -> list[FifthFighter]:
    return among(state, sorted({each.holder for each in state.position.grips_on(actor.id)}), named)


def _escape_dc(state: Fight, hold: Hold) -> Sum | None:
    """Return the DC, or `None` if it takes a contest instead."""
    holder = state.fighters[hold.holder]
    attack = holder.attack_named(hold.limb)
    if attack and attack.escape_dc:
        return Sum("Escape DC", (Modifier(attack.escape_dc, "As printed", rules.M1),), (holder.id,))
    if is_2024(state.options):
        return grapple_dc(holder)
    usual = (Modifier(10, "Base", rules.M1), *holder.athletics)
    return Sum("Escape DC", usual, (holder.id,)) if attack else None


def _offers(state: Fight, actor: FifthFighter, holder: FifthFighter) -> Iterator[Action]:
    hold = next(each for each in state.position.grips_on(actor.id) if each.holder == holder.id)
    attack = holder.attack_named(hold.limb)
    against = "their escape DC" if _escape_dc(state, hold) else "their Athletics"
    ways = {"escape": "athletics", "escape-nimbly": "acrobatics"}
    if attack and attack.escape_by:
        ways = {"escape": attack.escape_by}
    for name, skill in ways.items():
        label, effect = f"Escape by {skill.capitalize()}", f"The action, against {against}."
        yield Action(name, label, effect, partial(_resolve, hold, skill), "escape")


def _resolve(
    hold: Hold,
    skill: str,
    state: Fight,
    actor: FifthFighter,
    holder: FifthFighter,
    context: RuleContext,
) -> Fight:
    edges = [
        Modifier(-1, f"{actor.name} is stuck fast", each.type.rule)
        for each in state.position.stored(actor.id, HARD_TO_ESCAPE)
        if each.hold == hold
    ]
    attack = holder.attack_named(hold.limb)
    if not attack or is_grapple(attack):
        edges += rolls.powerful_build(actor)
    if skill == "strength":
        own = rolls.strength_check(state, actor, *edges)
    else:
        own = rolls.skill(state, actor, *edges, is_nimble=skill == "acrobatics")
    if needed := _escape_dc(state, hold):
        is_out = own.meets(needed, context)
    else:
        is_out = rolls.wins_contest(state, own, rolls.skill(state, holder), context)
    if not is_out:
        context.tell(Line(f"{holder.name} holds on.", rules.G4))
        return state
    position = state.position.ending([hold])
    is_held = position.grapples.find(holder.id, actor.id)
    what = f"{holder.name}'s {hold.limb or 'hand'}" if is_held else holder.name
    succeed(context, actor, f"breaks free of {what}", rules.G4)
    return state.at(position)


ESCAPE = TurnManeuver("escape", rules.G4, _holders, _offers, Cost.STANDARD)
