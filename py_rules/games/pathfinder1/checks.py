"""The combat maneuver check, and the attack of opportunity before it (C2, C3, C4)."""

from dataclasses import dataclass

from py_rules.engine.copying import replace
from py_rules.engine.fields import Whole
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.questions import Choice, DiceRoll, Option, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.engine.table_rules import MARK
from py_rules.games.corrections import PATHFINDER_ATTACK_ROLL, PATHFINDER_AUTOMATIC
from py_rules.games.d20.attacks import (
    NATURALS,
    SPOILED,
    Swing,
    lowest_success,
    misses_anyway,
    opportunity,
    shared_blow,
    with_naturals,
)
from py_rules.games.d20.combatant import Strike, Terms
from py_rules.games.d20.conditions import DEXTERITY, lost_finesse, lowered_guard
from py_rules.games.d20.effect_rules import E15
from py_rules.games.d20.hold_conditions import is_helpless
from py_rules.games.d20.holding import HoldingBlows
from py_rules.games.d20.turns.conditions import ATTACK_ROLL
from py_rules.games.pathfinder1 import dials, rules
from py_rules.games.pathfinder1.conditions import AID, AIDED, INCAPACITATED, MANEUVERS_AGAINST
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.position import Fight
from py_rules.games.pathfinder1.special_holds import HOLDING
from py_rules.melee.position import condition_modifiers

_BLOWS = HoldingBlows(HOLDING)
_DAMAGE = Whole("damage", "Damage dealt", 1, 999, default=1)
_EFFECTS = (
    "Its damage is a penalty on the check.",
    "Give its damage for the penalty, and enter it as a ruling.",
)


@dataclass(frozen=True, eq=False)
class Outcome:
    """Two are equal if they differ only in a part of the margin that no rule counts."""

    succeeds: bool
    margin: int = 0
    """By how much the check is over CMD."""

    @property
    def steps(self) -> int:
        """How many full fives a success is over CMD."""
        return self.margin // 5 if self.succeeds and self.margin > 0 else 0

    @property
    def fails_by_ten(self) -> bool:
        return not self.succeeds and self.margin <= -10

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and self._counted == other._counted

    def __hash__(self) -> int:
        return hash(self._counted)

    @property
    def _counted(self) -> tuple[bool, int, bool]:
        return self.succeeds, self.steps, self.fails_by_ten


@dataclass(frozen=True)
class _ByMargin:
    lowest_success: int
    needed: int

    def __call__(self, total: int) -> Outcome:
        return Outcome(total >= self.lowest_success, total - self.needed)


def offence(state: Fight, fighter: PathfinderFighter, usual: Terms, foe: str = "") -> Terms:
    """Return what a fighter adds to a check. `usual` is the CMB for this kind of maneuver."""
    terms = usual + condition_modifiers(state, fighter.id, ATTACK_ROLL, foe)
    if fighter.maneuvers_by_dexterity:
        terms += condition_modifiers(state, fighter.id, DEXTERITY)
    if PATHFINDER_ATTACK_ROLL.applies(state):
        terms += state.referee_modifiers("attack", fighter.id)
    return state.stacking(terms + state.referee_modifiers("grapple", fighter.id))


def defence(state: Fight, fighter: PathfinderFighter, usual: Terms) -> Sum:
    terms = usual + fighter.changes.strength + fighter.size_changes
    terms += lowered_guard(state, fighter.id) + state.referee_modifiers("cmd", fighter.id)
    if dials.CMD_BASE.is_turned(state.options):
        base = dials.CMD_BASE.of(state.options)
        terms += (Modifier(base - dials.USUAL_BASE, f"A base of {base} {MARK}", rules.C1),)
    return Sum(f"{fighter.name}'s CMD", state.stacking(terms), (fighter.id,))


def finesse(state: Fight, fighter: PathfinderFighter, means: Strike) -> Terms:
    """Return what Weapon Finesse adds to a disarm, trip or sunder made with a weapon or fist."""
    if fighter.maneuvers_by_dexterity:
        return ()
    gain = fighter.finesse(means)
    return gain + lost_finesse(state, fighter.id, gain)


def gauntlet(fighter: PathfinderFighter) -> Terms:
    """Return what a locked gauntlet adds to CMD, against a disarm of the weapon that is in it."""
    return (Modifier(10, "Locked gauntlet", E15),) if fighter.has_locked_gauntlet else ()


def aid(state: Fight, fighter: PathfinderFighter) -> Terms:
    return condition_modifiers(state, fighter.id, AID)


def unaided(state: Fight, fighter: PathfinderFighter) -> Fight:
    return state.at(state.position.clearing(fighter.id, AIDED))


def _against(state: Fight, dice_roll: DiceRoll, target: PathfinderFighter) -> DiceRoll:
    easier = condition_modifiers(state, target.id, MANEUVERS_AGAINST)
    return replace(
        dice_roll, modifiers=dice_roll.modifiers + easier, note=NATURALS, has_naturals=True
    )


def _is_automatic(state: Fight, target: PathfinderFighter, context: RuleContext) -> bool:
    position = state.position
    is_unable = bool(position.stored(target.id, INCAPACITATED)) or is_helpless(position, target.id)
    if is_unable:
        context.tell(Line(f"{target.name} is incapacitated, so no roll is needed.", rules.C4))
    return is_unable


def succeeds(
    state: Fight, dice_roll: DiceRoll, target: PathfinderFighter, context: RuleContext
) -> bool:
    return _is_automatic(state, target, context) or (
        context.ask(with_naturals(_against(state, dice_roll, target)))
        and not misses_anyway(state, dice_roll, context)
    )


def outcome(
    state: Fight, dice_roll: DiceRoll, target: PathfinderFighter, context: RuleContext
) -> Outcome:
    dice_roll = _against(state, dice_roll, target)
    read = _ByMargin(lowest_success(dice_roll), dice_roll.against[-1].total)
    if _is_automatic(state, target, context):
        as_twenty = read(dice_roll.bonus + 20)
        return as_twenty if PATHFINDER_AUTOMATIC.applies(state) else Outcome(succeeds=True)
    result = context.ask(Roll((dice_roll,), read, is_amount=True))
    if result.succeeds and misses_anyway(state, dice_roll, context):
        return Outcome(succeeds=False)
    return result


def provoke(
    state: Fight, actor: PathfinderFighter, target: PathfinderFighter, context: RuleContext
) -> tuple[Fight, Terms]:
    """Return the state after the target's attack of opportunity, and its penalty on the check."""
    if not state.position.threatens(target.id):
        return state, ()
    state, swing = opportunity(state, target, context, _EFFECTS, rules.C3)
    damage = 0
    if swing == SPOILED:
        go_on = (Option("go-on", "Go on"),)
        asked = Choice(f"wound/{target.id}", target.id, "How hard did it hit?", go_on, (_DAMAGE,))
        damage = _DAMAGE.get(context.ask(asked).values)
    elif isinstance(swing, Swing):
        state, damage = shared_blow(_BLOWS.hinder, state, target, actor, swing, context)
    return state, nonzero(Modifier(-damage, "Hurt by the attack of opportunity", rules.C3))
