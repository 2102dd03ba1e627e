"""Cutting a way out of a stomach, in D&D 3.5 and Pathfinder (HG10)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import Swing, swing_effect
from py_rules.games.d20.combatant import Heft, Strike
from py_rules.games.d20.cutting import hits_at, means_of
from py_rules.games.d20.damage import deal, strike_damage
from py_rules.games.d20.economy import D
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.holding import HoldingBlows
from py_rules.games.d20.item_tables import is_sharp
from py_rules.games.d20.monster_rules import HG10
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, T
from py_rules.games.d20.turns.targets import among
from py_rules.melee.damage import counted
from py_rules.melee.holds import Hold, HoldKind
from py_rules.melee.tallies import damage_to
from py_rules.sheets import sheet


def cut_out(blows: HoldingBlows) -> TurnManeuver:
    return TurnManeuver("cut-out", HG10, _swallower, partial(_offers, blows), Cost.ATTACK)


def _inner_armor(monster: D20Fighter) -> Sum:
    if monster.swallow and monster.swallow.cut_ac is not None:
        terms: tuple[Modifier, ...] = (Modifier(monster.swallow.cut_ac, "As listed", HG10),)
    else:
        hide = sheet.NATURAL_ARMOR.find(monster.sheet)
        hide = max(0, monster.armor_class - monster.touch_ac) if hide is None else hide
        terms = nonzero(Modifier(10, "Base", HG10), Modifier(hide // 2, "Half natural armor", HG10))
    return Sum(f"{monster.name}'s AC inside", terms, (monster.id,))


def _swallower(state: State[D, T], actor: D, named: D | None) -> list[D]:
    return among(state, filter(None, [state.position.swallower_of(actor.id)]), named)


def _offers(blows: HoldingBlows, state: State[D, T], actor: D, monster: D) -> Iterator[Action]:
    strike, is_fit = means_of(state, actor, lambda e: e.heft is Heft.LIGHT and is_sharp(e))
    yield Action(
        "cut-out",
        "Cut a way out",
        f"With the {strike.name}: {swing_effect(state, actor, monster, Swing('', '', strike))}",
        partial(_resolve, blows, strike),
        f"cut a way out of {monster.name}",
        unless(is_fit, f"{actor.name} has no light slashing or piercing weapon in hand", HG10),
        natural=strike.natural,
    )


def _resolve(
    blows: HoldingBlows,
    strike: Strike,
    state: State[D, T],
    actor: D,
    monster: D,
    context: RuleContext,
) -> State[D, T]:
    if not hits_at(blows, strike, state, actor, monster, context, against=_inner_armor(monster)):
        context.tell(Line(f"{actor.name} makes no cut.", HG10))
        return state
    context.worked(actor.id)
    # The hole is part of the position, so exact odds have to branch on the damage.
    roll = counted(strike_damage(state, actor, strike))
    after = deal(state, monster, roll, context, lethal=True)
    hold = Hold(monster.id, actor.id, kind=HoldKind.SWALLOW)
    dealt = state.hit_points[monster.id] - after.hit_points[monster.id]
    position = after.position.counting(damage_to(hold), dealt)
    if position.count(damage_to(hold)) < blows.holding.damage_to_cut(monster):
        return after.at(position)
    context.tell(Line(f"{actor.name} cuts a way out of {monster.name}.", HG10))
    return blows.holding.cut_open(after.at(position.ending([hold])), monster, actor)
