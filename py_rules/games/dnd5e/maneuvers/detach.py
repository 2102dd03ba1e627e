"""Pulling off a monster that has attached, and its leaving by itself (HG7)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import among
from py_rules.games.dnd5e import rolls
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.monster_rules import HG7
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.holds import Hold, HoldKind


def _targets(state: Fight, actor: FifthFighter, named: FifthFighter | None) -> list[FifthFighter]:
    """List the attached monsters and the actor's own victim. A victim can be named instead."""
    found = []
    for hold in state.position.holds.of_kind(HoldKind.ATTACH):
        is_foe = state.fighters[hold.holder].side != actor.side
        if hold.holder == actor.id:
            found.append(hold.target)
        elif named:
            found += hold.fighters
        elif is_foe or hold.target == actor.id:
            found.append(hold.holder)
    return among(state, dict.fromkeys(each for each in found if each != actor.id), named)


def _offers(state: Fight, actor: FifthFighter, target: FifthFighter) -> Iterator[Action]:
    holds = state.position.holds.of_kind(HoldKind.ATTACH)
    if own := holds.find(actor.id, target.id):
        yield Action("detach", "Detach", "5 ft of movement.", partial(_leave, own), cost=Cost.FREE)
        return
    hold = (holds.by(target.id) or holds.on(target.id))[0]
    monster = state.fighters[hold.holder]
    attack = monster.attack_named(hold.limb)
    effect = "The action, and a check." if attack and attack.escape_dc else "The action. No roll."
    can_part = not (attack and attack.until_death)
    refusal = unless(can_part, f"Only death detaches {monster.name}", HG7, monster)
    yield Action(
        "detach", "Detach", effect, partial(_pull, hold), f"detach {monster.name}", refusal
    )


def _leave(
    hold: Hold, state: Fight, actor: FifthFighter, victim: FifthFighter, context: RuleContext
) -> Fight:
    succeed(context, actor, f"drops off {victim.name}", HG7)
    return state.at(state.position.ending([hold]))


def _pull(hold: Hold, state: Fight, actor: FifthFighter, _: object, context: RuleContext) -> Fight:
    monster, victim = (state.fighters[each] for each in hold.fighters)
    attack = monster.attack_named(hold.limb)
    if attack and attack.escape_dc:
        needed = Sum(
            "DC to detach", (Modifier(attack.escape_dc, "As printed", HG7),), (monster.id,)
        )
        check = rolls.heave(state, actor, attack.escape_by)
        if not check.meets(needed, context):
            context.tell(Line(f"{monster.name} stays attached.", HG7))
            return state
    whom = "" if victim.id == actor.id else f" {victim.name}"
    succeed(context, actor, f"pulls {monster.name} off{whom}", HG7)
    return state.at(state.position.ending([hold]))


DETACH = TurnManeuver("detach", HG7, _targets, _offers, Cost.STANDARD)
