"""Running through a foe's space (U7)."""

from collections.abc import Iterator

from py_rules.engine.choosing import choose
from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.footing import is_prone
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1.combat_maneuver import CombatManeuver, extra_legs, movement_refusal
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.maneuver_rules import U7
from py_rules.games.pathfinder1.position import Fight
from py_rules.games.pathfinder1.tripping import floor

_OVERRUN = CombatManeuver("Overrun", U7)
_BLOCK = Option("block", "Stand firm", "They need a check to get past.", U7)
_STEP_ASIDE = Option("step-aside", "Step aside", "They pass, and nobody is hurt.", U7)


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    refusal = _OVERRUN.bulk_refusal(state, actor, foe) or movement_refusal(state, actor, U7)
    effect = "A check takes you past them. By 5 or more, they fall."
    yield Action("overrun", "Overrun", effect, _resolve, f"overrun {foe.name}", refusal)


def _resolve(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    hurt: Terms = ()
    if is_plain := not _OVERRUN.is_improved(actor):
        state, hurt = _OVERRUN.provoke(state, actor, foe, context)
    if is_plain and not is_down(state, actor.id) and not movement_refusal(state, foe, U7):
        prompt = f"Does {foe.name} stand in the way?"
        if choose(context, foe, "avoid", prompt, (_BLOCK, _STEP_ASIDE)) == _STEP_ASIDE:
            succeed(context, actor, f"passes, as {foe.name} steps aside", U7)
            return state
    cmd = _OVERRUN.cmd(foe) + extra_legs(foe)
    state, outcome = _OVERRUN.attempt(state, actor, foe, context, hurt, cmd=cmd, provokes=False)
    if not (outcome and context.plays_on):
        return state
    if not outcome.succeeds:
        context.tell(Line(f"{actor.name} stops in front of {foe.name}.", U7))
        return state
    context.tell(Line(f"{actor.name} moves through {foe.name}'s space.", U7))
    if outcome.margin >= 5 and not is_prone(state, foe):
        return floor(_OVERRUN, state, actor, foe, context)
    return state


OVERRUN = TurnManeuver("overrun", U7, foes, _offers, Cost.STANDARD, prolongs_turn=False)
