"""Getting out of one holder's grasp (G4)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import holders
from py_rules.games.dnd5e import rolls, rules
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.overpowering import grapple_dc
from py_rules.games.dnd5e.position import Fight, holding_attack


def _escape_dc(state: Fight, actor: FifthFighter, holder: FifthFighter) -> Sum | None:
    """Return the DC, or `None` if it takes a contest instead."""
    hold = state.position.grapples.find(holder.id, actor.id)
    attack = holding_attack(holder, hold) if hold else None
    if attack and attack.escape_dc:
        return Sum("Escape DC", (Modifier(attack.escape_dc, "As printed", rules.M1),), (holder.id,))
    if is_2024(state.options):
        return grapple_dc(holder)
    usual = (Modifier(10, "Base", rules.M1), *holder.athletics)
    return Sum("Escape DC", usual, (holder.id,)) if attack else None


def _offers(state: Fight, actor: FifthFighter, holder: FifthFighter) -> Iterator[Action]:
    against = "their escape DC" if _escape_dc(state, actor, holder) else "their Athletics"
    for name, skill in (("escape", "Athletics"), ("escape-nimbly", "Acrobatics")):
        play = partial(_resolve, is_nimble=skill == "Acrobatics")
        yield Action(name, f"Escape by {skill}", f"The action, against {against}.", play, "escape")


def _resolve(
    state: Fight,
    actor: FifthFighter,
    holder: FifthFighter,
    context: RuleContext,
    *,
    is_nimble: bool,
) -> Fight:
    own = rolls.skill(state, actor, is_nimble=is_nimble, to_escape=True)
    needed = _escape_dc(state, actor, holder)
    if needed:
        is_out = own.against(needed).reaches(needed.total, context)
    else:
        is_out = rolls.wins_contest(own, rolls.skill(state, holder), context)
    if not is_out:
        context.tell(Line(f"{holder.name} holds on.", rules.G4))
        return state
    succeed(context, actor, f"breaks free of {holder.name}", rules.G4)
    return state.at(state.position.letting_go(holder.id, actor.id))


ESCAPE = TurnManeuver("escape", rules.G4, holders, _offers, Cost.STANDARD)
