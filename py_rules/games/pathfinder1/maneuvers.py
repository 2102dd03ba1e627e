"""The combat maneuver check, and the attack of opportunity before it (C2, C3, C4)."""

from dataclasses import dataclass
from enum import IntEnum

from py_rules.engine.copying import replace
from py_rules.engine.fields import Whole
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.questions import Choice, DiceRoll, Option, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import (
    NATURALS,
    OPPORTUNITY,
    SPOILED,
    Swing,
    lowest_success,
    opportunity,
    strike_damage,
    suffer,
    with_naturals,
)
from py_rules.games.d20.opposed import check
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.conditions import BLOWS, clumsiness, exposure
from py_rules.games.pathfinder1.fighter import PathfinderFighter, Terms
from py_rules.games.pathfinder1.position import FLAT_FOOTED, HELPLESS, STUNNED, Fight

_DAMAGE = Whole("damage", "Damage dealt", 1, 999, default=1)
_EFFECTS = (
    "Its damage is a penalty on the check.",
    "Give its damage for the penalty, and enter it as a ruling.",
)


class Margin(IntEnum):
    FAR_SHORT = -2
    SHORT = -1
    ENOUGH = 1
    FAR_OVER = 2


@dataclass(frozen=True)
class _ByTen:
    lowest_success: int
    needed: int

    def __call__(self, total: int) -> Margin:
        if total >= self.lowest_success:
            return Margin.FAR_OVER if total >= self.needed + 10 else Margin.ENOUGH
        return Margin.FAR_SHORT if total <= self.needed - 10 else Margin.SHORT


def offence(state: Fight, fighter: PathfinderFighter, usual: Terms) -> Terms:
    """`usual` is the CMB for this kind of maneuver."""
    clumsy = clumsiness(state.position, fighter) * fighter.maneuvers_by_dexterity
    return usual + clumsy + state.referee_modifiers("grapple", fighter.id)


def defence(state: Fight, fighter: PathfinderFighter, usual: Terms) -> Sum:
    terms = usual + exposure(state.position, fighter) + state.referee_modifiers("cmd", fighter.id)
    return Sum(f"{fighter.name}'s CMD", terms, (fighter.id,))


def aid(state: Fight, fighter: PathfinderFighter) -> Terms:
    helpers = (each for each in state.position.order if (each, fighter.id) in state.position.aid)
    return tuple(Modifier(2, f"Aid from {state.fighters[each].name}", rules.G8) for each in helpers)


def _against(state: Fight, dice_roll: DiceRoll, target: PathfinderFighter) -> DiceRoll:
    stunned = Modifier(
        4 * state.position.has(target.id, STUNNED), "The target is stunned", rules.C4
    )
    return replace(dice_roll, modifiers=dice_roll.modifiers + nonzero(stunned), note=NATURALS)


def _is_automatic(state: Fight, target: PathfinderFighter, context: RuleContext) -> bool:
    is_helpless = state.position.has(target.id, HELPLESS)
    if is_helpless:
        context.tell(Line(f"{target.name} is incapacitated, so no roll is needed.", rules.C4))
    return is_helpless


def succeeds(
    state: Fight, dice_roll: DiceRoll, target: PathfinderFighter, context: RuleContext
) -> bool:
    return _is_automatic(state, target, context) or context.ask(
        with_naturals(_against(state, dice_roll, target))
    )


def margin(
    state: Fight, dice_roll: DiceRoll, target: PathfinderFighter, context: RuleContext
) -> Margin:
    if _is_automatic(state, target, context):
        return Margin.ENOUGH
    dice_roll = _against(state, dice_roll, target)
    return context.ask(
        Roll((dice_roll,), _ByTen(lowest_success(dice_roll), dice_roll.against[-1].total))
    )


def grapple_check(
    state: Fight, actor: PathfinderFighter, target: PathfinderFighter, extra: Terms
) -> DiceRoll:
    terms = offence(state, actor, actor.grapple) + extra + aid(state, actor)
    return check(actor, "check", terms, defence(state, target, target.grapple_cmd))


def provoke(
    state: Fight, actor: PathfinderFighter, target: PathfinderFighter, context: RuleContext
) -> tuple[Fight, Terms]:
    """The state after the target's attack of opportunity, and its penalty on the maneuver."""
    position = state.position
    is_off_guard = position.has(target.id, FLAT_FOOTED) or position.cannot_act(target.id)
    if is_off_guard or position.is_grappled(target.id):
        return state, ()
    state, swing = opportunity(state, target, context, _EFFECTS, rules.C3)
    damage = 0
    if swing == SPOILED:
        go_on = (Option("go-on", "Go on"),)
        asked = Choice(f"wound/{target.id}", target.id, "How hard did it hit?", go_on, (_DAMAGE,))
        damage = _DAMAGE.get(context.ask(asked).values)
    elif (
        isinstance(swing, Swing)
        and BLOWS.lands(state, target, actor, swing.strike, context, OPPORTUNITY)
        and not swing.strike.is_harmless
    ):
        roll = strike_damage(state, target, swing.strike, f"{OPPORTUNITY}-damage")
        # The amount sways the check, so exact odds have to branch on it.
        damage = context.ask(replace(roll, is_damage=False))
        state = suffer(state, actor, damage, context, lethal=swing.is_lethal)
    return state, nonzero(Modifier(-damage, "Hurt by the attack of opportunity", rules.C3))
