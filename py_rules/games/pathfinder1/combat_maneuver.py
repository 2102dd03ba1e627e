"""What all the maneuvers besides grappling share: the check, its feats and its limits."""

from dataclasses import dataclass, replace

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.corrections import PATHFINDER_DISARM
from py_rules.games.d20.combatant import Strike, Terms
from py_rules.games.d20.conditions import PLAIN_ATTACK
from py_rules.games.d20.footing import incorporeal_refusal, size_refusal
from py_rules.games.d20.holding import HoldingBlows
from py_rules.games.d20.opposed import check
from py_rules.games.d20.provoking import Opportunities
from py_rules.games.d20.strikes import quality
from py_rules.games.d20.traits import focus
from py_rules.games.d20.turns.action import Play
from py_rules.games.d20.turns.position import is_down
from py_rules.games.pathfinder1 import checks
from py_rules.games.pathfinder1.checks import Outcome
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.maneuver_rules import U1, U5, U9, U15, U16
from py_rules.games.pathfinder1.position import Fight, Position
from py_rules.games.pathfinder1.special_holds import HOLDING
from py_rules.melee.position import condition_modifiers, condition_refusal

OPPORTUNITIES = Opportunities(HoldingBlows(HOLDING), Position.threatens)


@dataclass(frozen=True)
class CombatManeuver:
    name: str
    """As its feats spell it: `Bull Rush`."""
    rule: Rule
    improved_rule: Rule = U15
    greater_rule: Rule = U16
    meets_stability: bool = False
    """Whether a dwarf's stability counts against it."""
    asks_the_unarmed: bool = False
    """Whether a foe who threatens nobody is still asked about a hit that was made at the table."""

    def is_improved(self, fighter: PathfinderFighter) -> bool:
        return f"Improved {self.name}" in fighter.feats

    def is_greater(self, fighter: PathfinderFighter) -> bool:
        return f"Greater {self.name}" in fighter.feats

    def cmb(self, actor: PathfinderFighter) -> Terms:
        greater = Modifier(2, f"Greater {self.name}", self.greater_rule)
        return actor.cmb + self._improved(actor) + ((greater,) if self.is_greater(actor) else ())

    def cmd(self, foe: PathfinderFighter) -> Terms:
        return foe.cmd + self._improved(foe) + (foe.stability if self.meets_stability else ())

    def _improved(self, fighter: PathfinderFighter) -> Terms:
        improved = Modifier(2, f"Improved {self.name}", self.improved_rule)
        return (improved,) if self.is_improved(fighter) else ()

    def provoke(
        self, state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
    ) -> tuple[Fight, Terms]:
        if self.asks_the_unarmed or OPPORTUNITIES.can_strike(state, foe):
            return checks.provoke(state, actor, foe, context)
        return state, ()

    def attempt(  # noqa: PLR0913 (the defaults are the plain maneuver)
        self,
        state: Fight,
        actor: PathfinderFighter,
        foe: PathfinderFighter,
        context: RuleContext,
        extra: Terms = (),
        *,
        cmb: Terms = (),
        cmd: Terms = (),
        provokes: bool | None = None,
    ) -> tuple[Fight, Outcome | None]:
        """Play the attack of opportunity and the check. There is no outcome if the actor falls.

        `cmb` and `cmd` replace the usual figures. `provokes` overrides the Improved feat.
        """
        hurt: Terms = ()
        if not self.is_improved(actor) if provokes is None else provokes:
            state, hurt = self.provoke(state, actor, foe, context)
        if is_down(state, actor.id):
            return state, None
        terms = checks.offence(state, actor, cmb or self.cmb(actor), foe.id)
        terms += condition_modifiers(state, actor.id, PLAIN_ATTACK) + extra + hurt
        needed = checks.defence(state, foe, cmd or self.cmd(foe))
        word = self.name.lower()
        dice_roll = check(state, actor, word.replace(" ", "-"), terms, needed, name=f"{word} check")
        outcome = checks.outcome(state, dice_roll, foe, context)
        if outcome.succeeds:
            context.worked(actor.id)
        return state, outcome

    def bulk_refusal(
        self, state: Fight, actor: PathfinderFighter, foe: PathfinderFighter
    ) -> Refusal | None:
        """Refuse a maneuver that moves or floors its target, if the target is too large for it."""
        return incorporeal_refusal(actor, foe, self.rule) or size_refusal(
            state, actor, foe, self.rule
        )

    def forcing(self, says: str, further: str) -> Play:
        """Return the resolution of a maneuver that only moves its target.

        `says` may name `{foe}` and `{distance}`. `further` is added if it goes more than 5 ft.
        """

        def play(
            state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
        ) -> Fight:
            state, outcome = self.attempt(state, actor, foe, context)
            if not (outcome and context.is_heard):
                return state
            if outcome.succeeds:
                told = says.format(foe=foe.name, distance=distance(outcome))
                self.tell_forced_move(
                    actor, foe, told + further if outcome.steps else told, context
                )
            else:
                context.tell(Line(f"{foe.name} does not budge.", self.rule))
            return state

        return play

    def tell_forced_move(
        self, actor: PathfinderFighter, foe: PathfinderFighter, says: str, context: RuleContext
    ) -> None:
        context.tell(Line(f"{actor.name} {says}.", self.rule))
        if self.is_greater(actor):
            text = f"{foe.name} provokes attacks of opportunity from {actor.name}'s allies."
            context.tell(Line(text, U16))


def distance(outcome: Outcome) -> str:
    """Say how far a forced move goes."""
    return f"5 ft, or up to {5 + 5 * outcome.steps} ft" if outcome.steps else "5 ft"


def movement_refusal(state: Fight, fighter: PathfinderFighter, rule: Rule) -> Refusal | None:
    is_free = not state.position.grapples.by(fighter.id) and fighter.speed_ft
    return condition_refusal(state, fighter.id, "move") or unless(
        is_free, f"{fighter.name} is not free to move", rule
    )


def extra_legs(foe: PathfinderFighter) -> Terms:
    return nonzero(Modifier(2 * max(0, foe.legs - 2), f"{foe.legs} legs", U5))


def means_terms(state: Fight, actor: PathfinderFighter, means: Strike) -> Terms:
    """Return what the weapon or fist that makes a maneuver adds to it (U1)."""
    if not PATHFINDER_DISARM.applies(state):
        return ()
    return nonzero(
        *(replace(each, rule=U1) for each in quality(means.item)),
        *focus(actor.focused, means.name),
        *checks.finesse(state, actor, means),
        *(each for each in means.to_hit if each.rule is U9),
    )
