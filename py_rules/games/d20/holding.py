"""How D&D 3.5 and Pathfinder play a monster's special hold (HG6, HG8, HG14, HG16)."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from py_rules.engine.errors import TussleError
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20 import hold_conditions, saving_throws
from py_rules.games.d20 import monster_rules as rules
from py_rules.games.d20.attacks import Blows, is_shot, with_naturals
from py_rules.games.d20.combatant import Strike, Terms
from py_rules.games.d20.conditions import ABILITY_CHECK, PRONE
from py_rules.games.d20.economy import D
from py_rules.games.d20.effects import drained_hit_points
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.form import SAVES
from py_rules.games.d20.hold_conditions import ATTACHED, GLUED, HELPLESS, SUFFOCATING
from py_rules.games.d20.opposed import check, meets_dc
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.hold_rules import HoldRules
from py_rules.games.d20.turns.position import T, TurnPosition, is_down
from py_rules.games.d20.turns.special_rules import HV5
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.holds import INSIDE, Hold, HoldKind
from py_rules.melee.position import condition_modifiers
from py_rules.melee.procedure import AnyState
from py_rules.melee.tallies import LOST, ROUNDS_LEFT, Tally
from py_rules.sheets import sheet

_GLUE_ROUNDS = 5
_FORTITUDE, _REFLEX = {"fortitude", "constitution", "strength"}, {"reflex", "dexterity"}


def by_name(*kinds: ConditionType) -> Mapping[str, ConditionType]:
    return MappingProxyType({kind.name: kind for kind in kinds})


COMMON_CONDITIONS = (
    PRONE, ATTACHED, GLUED, HELPLESS, SUFFOCATING,
    hold_conditions.NO_AIR, hold_conditions.NO_SPEECH, hold_conditions.PARALYZED,
)  # fmt: skip


def is_new_hold(position: TurnPosition, victim: str) -> bool:
    """Return whether the acting monster took hold of a victim in this turn."""
    return f"seized {victim}" in position.turn.notes


def while_attached(state: AnyState, fighter: D20Fighter, usual: Terms) -> Terms:
    """Return a grapple bonus, or the one that the fighter's sheet lists for being attached."""
    for hold in state.position.holds.of_kind(HoldKind.ATTACH).by(fighter.id):
        if (attack := fighter.attack_named(hold.limb)) and attack.hold_bonus is not None:
            given = Modifier(attack.hold_bonus, "While attached, as given", rules.HG6)
            return (given, *fighter.changes.strength)
    return usual


class D20Holding(HoldRules[D, T]):
    conditions = by_name(*COMMON_CONDITIONS, hold_conditions.blinded(HV5))
    by_kind = MappingProxyType(
        {
            HoldKind.SWALLOW: hold_conditions.SWALLOWED,
            HoldKind.ENGULF: hold_conditions.ENGULFED,
            HoldKind.TETHER: hold_conditions.TETHERED,
        }
    )
    has_ropes = False
    """Whether the game can tie a foe up."""

    def record(self, state: State[D, T], hold: Hold, narrator: Narrator) -> State[D, T]:
        if hold.is_rope and not self.has_ropes:
            raise TussleError("limb", "must name the strand that holds", label="With")
        return super().record(state, hold, narrator)

    def taking(self, state: State[D, T], hold: Hold, narrator: Narrator) -> State[D, T]:
        if hold.kind in INSIDE or not hold.is_special:
            return super().taking(state, hold, narrator)
        position = state.position
        if hold.kind is HoldKind.ATTACH:
            position = position.dropping_off(hold.holder)
            position = position.ending(position.holds.of_kind(HoldKind.ATTACH).by(hold.holder))
        return self.with_riders(state.at(position.holding(hold)), hold, narrator)

    def seized(self, state: State[D, T], hold: Hold, narrator: Narrator) -> State[D, T]:
        """Follow a grapple that has just been won, and is in the position already."""
        holder = state.fighters[hold.holder]
        if holder.swallow or holder.rake:
            state = state.at(state.position.noting(f"seized {hold.target}"))
        return self.with_riders(state, hold, narrator) if hold.limb else state

    def riders(self, holder: D, hold: Hold) -> Sequence[str]:
        attack = holder.attack_named(hold.limb)
        is_gluey = hold.kind is HoldKind.GRAPPLE and attack and attack.adhesive_dc
        return (*super().riders(holder, hold), *([GLUED.name] if is_gluey else []))

    def with_riders(self, state: State[D, T], hold: Hold, narrator: Narrator) -> State[D, T]:
        if hold.kind is HoldKind.ATTACH:
            state = state.at(state.position.adding(Condition(ATTACHED, hold.holder, hold=hold)))
        return state if hold.is_rope else super().with_riders(state, hold, narrator)

    def saves(
        self, state: State[D, T], fighter: D, save: str, dc: int, context: RuleContext, key: str
    ) -> bool:
        if save in _FORTITUDE:
            name, terms = "Fortitude save", saving_throws.fortitude(fighter)
        elif save in _REFLEX:
            name, terms = "Reflex save", saving_throws.reflex(state, fighter)
        else:
            return super().saves(state, fighter, save, dc, context, key)
        terms += condition_modifiers(state, fighter.id, ABILITY_CHECK)
        terms += state.referee_modifiers(SAVES[0], fighter.id)
        needed = Sum("The save's DC", (Modifier(dc, "As listed"),))
        return context.ask(with_naturals(check(state, fighter, key, terms, needed, name=name)))

    def lose_ability(
        self, state: State[D, T], victim: D, ability: str, amount: int, narrator: Narrator
    ) -> State[D, T]:
        after = super().lose_ability(state, victim, ability, amount, narrator)
        if change := drained_hit_points(after, victim.id) - drained_hit_points(state, victim.id):
            verb = "loses" if change > 0 else "regains"
            told = f"{victim.name} {verb} {{}}hit points with it."
            text, plain = told.format(f"{abs(change)} "), told.format("")
            narrator.tell(Line(text, rules.HG8, reveals=(victim.id,), redacted=plain))
            after = after.hurt(victim.id, change)
        lost = after.position.counts(LOST, victim.id)
        spent = {name for name, score in victim.scores if lost.get(name, 0) >= score}
        if not spent:
            return after.at(after.position.clearing(victim.id, HELPLESS))
        if "constitution" in spent:
            narrator.tell(Line(f"{victim.name} has no Constitution left, and dies.", rules.HG8))
            return _down_to(after, victim, victim.dead_at)
        if not after.position.stored(victim.id, HELPLESS):
            narrator.tell(Line(f"{victim.name} is helpless.", rules.HG8))
        return after.at(after.position.adding(Condition(HELPLESS, victim.id)))

    def damage_to_cut(self, monster: D) -> int:
        listed = monster.swallow and monster.swallow.cut_damage
        return listed or max(1, monster.max_hit_points // 10)

    def breath_rounds(self, fighter: D) -> int:
        return 2 * dict(fighter.scores)["constitution"]

    def suffocate(
        self, state: State[D, T], hold: Hold, turns_over: int, context: RuleContext
    ) -> State[D, T]:
        victim, now = state.fighters[hold.target], state.hit_points[hold.target]
        if state.position.stored(victim.id, SUFFOCATING):
            says = "drops to −1 hit points" if now >= 0 else "dies"
            context.tell(Line(f"{victim.name} {says}, for want of air.", rules.HG14))
            return _down_to(state, victim, -1 if now >= 0 else victim.dead_at)
        parts = (Modifier(10, "Base", rules.HG14), Modifier(turns_over - 1, "Earlier checks"))
        terms = saving_throws.constitution_terms(victim)
        terms += condition_modifiers(state, victim.id, ABILITY_CHECK)
        needed = Sum("DC to hold on", nonzero(*parts))
        dice_roll = check(state, victim, "breath", terms, needed, name="Constitution check")
        if meets_dc(dice_roll, context):
            context.tell(Line(f"{victim.name} holds out for another round.", rules.HG14))
            return state
        context.tell(Line(f"{victim.name} suffocates, and drops to 0 hit points.", rules.HG14))
        choking = Condition(SUFFOCATING, victim.id, hold=hold)
        return _down_to(state.at(state.position.adding(choking)), victim, 0)

    def holder_falls(self, state: State[D, T], holder: D, narrator: Narrator) -> State[D, T]:
        position = state.position
        for glued in position.conditions.of_type(GLUED):
            if glued.hold and glued.source == holder.id:
                name = state.fighters[glued.fighter].name
                narrator.tell(Line(f"{name} stays glued for {_GLUE_ROUNDS} rounds.", rules.HG16))
                left = Tally(ROUNDS_LEFT, glued.fighter, GLUED.name)
                position = position.adding(glued._replace(hold=None)).with_count(left, _GLUE_ROUNDS)
        return super().holder_falls(state.at(position), holder, narrator)

    def cut_open(self, state: State[D, T], monster: D, victim: D) -> State[D, T]:  # noqa: ARG002
        """Follow a victim's cutting a way out."""
        return state

    def after_blow(
        self,
        state: State[D, T],
        attacker: D,
        target: D,
        strike: Strike,
        context: RuleContext,
        key: str,
    ) -> State[D, T]:
        """Play a natural attack's further harms, or the glue that catches a weapon."""
        if strike.natural:
            return self.after_hit(state, attacker, target, strike.natural.harms, context, key)
        if not target.glue_dc or is_shot(strike) or is_down(state, target.id):
            return state
        arm = hands.arm_in_hand(state, attacker)
        if not (strike.item and arm and hands.weapon_at(state, arm).name == strike.name):
            return state
        if self.saves(state, attacker, "reflex", target.glue_dc, context, f"{key}-glue"):
            context.tell(
                Line(f"{attacker.name} keeps the {strike.name} from sticking.", rules.HG16)
            )
            return state
        context.tell(Line(f"The {strike.name} sticks to {target.name}.", rules.HG16))
        return hands.sticking(state, attacker, target)


def _down_to(state: State[D, T], fighter: D, hit_points: int) -> State[D, T]:
    now = state.hit_points[fighter.id]
    # Exact odds give a fighter endless hit points, and then read what was lost.
    now = fighter.max_hit_points if now > 2 * sheet.MOST_HIT_POINTS else now
    return state.hurt(fighter.id, max(0, now - hit_points))


class HoldingBlows(Blows):
    """Attacks whose hits bring whatever the two fighters' sheets add to them."""

    def __init__(self, holding: D20Holding[Any, Any]) -> None:
        self.holding = holding

    def after_hit(
        self,
        state: AnyState,
        attacker: D20Fighter,
        target: D20Fighter,
        strike: Strike,
        context: RuleContext,
        key: str,
    ) -> AnyState:
        return self.holding.after_blow(state, attacker, target, strike, context, key)
