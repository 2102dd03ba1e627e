"""The options that D&D 3.5 and Pathfinder offer alike."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.prose import capitalised
from py_rules.engine.questions import AtLeast, Choice, Option, Refusal, Roll, RuleContext, unless
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20 import base_rules
from py_rules.games.d20.attacks import Blows, Swing, swing_effect
from py_rules.games.d20.combatant import grabs_on_a_hit
from py_rules.games.d20.economy import D, described, iterative_penalty
from py_rules.games.d20.opposed import check
from py_rules.games.d20.turns.menu import Action, Menu, Play, done, refused
from py_rules.games.d20.turns.position import Cost, T, actor_of

_SPELL_LEVELS = range(10)


class D20Menu(Menu[D, T]):
    blows: Blows[D, T]
    grab_rule: Rule
    limb_rule: Rule

    def __init__(self, state: State[D, T]) -> None:
        super().__init__(state)
        self.later = iterative_penalty(state)

    def strike(self, foe: D, swing: Swing, rule: Rule, refusal: Refusal | None = None) -> Action:
        blows, actor = self.blows, self.actor

        def play(state: State[D, T], context: RuleContext) -> State[D, T]:
            return blows.attack(state, actor, foe, swing, context)[0]

        effect, natural = swing_effect(self.state, actor, swing), swing.strike.natural
        return Action(
            swing.id, swing.label, effect, rule, Cost.ATTACK, play, "", foe, refusal, natural
        )

    def seizings(
        self,
        foe: D,
        swing: Swing,
        seize: Callable[..., Any],
        no_hold: Refusal | None,
        no_limb: Refusal | None,
    ) -> Iterator[Action]:
        """A natural attack that grabs on a hit: in full, and lightly, which is at −20."""
        fits = grabs_on_a_hit(self.actor, foe, swing.strike)
        too_large = unless(fits, f"{foe.name} is too large for that grab", self.grab_rule)
        for rule, is_light in ((self.grab_rule, False), (self.limb_rule, True)):
            play = partial(seize, foe, swing, is_light=is_light)
            action = self._seizing(foe, swing, play, rule, is_light=is_light)
            yield refused(action, no_hold or too_large or no_limb)

    def _seizing(self, foe: D, swing: Swing, play: Play, rule: Rule, *, is_light: bool) -> Action:
        name = swing.strike.name
        kind, label = ("seize-lightly", "hold at −20") if is_light else ("seize", "grab")
        then = "holds without being grappled." if is_light else "grapples."
        return Action(
            f"{kind}:{name}",
            f"{capitalised(name)} and {label}",
            f"{swing_effect(self.state, self.actor, swing)} Then a free check {then}",
            rule,
            Cost.ATTACK,
            play,
            f"seize {foe.name}",
            foe,
            natural=swing.strike.natural,
        )

    def spell(self, name: str, label: str, effect: str, rule: Rule, play: Play) -> Action:
        actor = self.actor
        refusal = unless(actor.casts_spells, f"{actor.name} has no spells", rule, actor)
        return Action(name, label, effect, rule, Cost.STANDARD, play, refusal=refusal)

    def free_spell(self) -> Action:
        return self.spell(
            "cast",
            "Cast a spell",
            "A standard action.",
            base_rules.B4,
            done("casts a spell", base_rules.B4),
        )

    def walk(self, refusal: Refusal | None) -> Action:
        effect, play = f"Up to {self.actor.speed_ft} ft.", done("moves", base_rules.B4)
        return Action("move", "Move", effect, base_rules.B4, Cost.MOVE, play, refusal=refusal)

    def something_else(self, refusal: Refusal | None) -> Iterator[Action]:
        effect = "Whatever the player describes."
        yield Action(
            "other", "Something else", effect, base_rules.B4, Cost.FREE, _improvise, refusal=refusal
        )


def _improvise(state: State[D, T], context: RuleContext) -> State[D, T]:
    cost, words = described(state, context)
    context.tell(Line(f"{actor_of(state).name} tries to {words}.", base_rules.B4))
    return state.at(state.position.with_turn(state.position.turn.spending(cost)))


def concentrating(difficulty: tuple[Modifier, ...], rule: Rule, *reveals: str) -> Play:
    """Casting in a grapple. The spell's level is asked for, and added to `difficulty`."""
    return partial(_concentrate, difficulty, rule, reveals)


def _concentrate(
    difficulty: tuple[Modifier, ...],
    rule: Rule,
    reveals: tuple[str, ...],
    state: State[D, T],
    context: RuleContext,
) -> State[D, T]:
    actor = actor_of(state)
    levels = {Option(f"level:{each}", f"Level {each}", rule=rule): each for each in _SPELL_LEVELS}
    choice = Choice(f"spell/{actor.id}", actor.id, "What level is the spell?", tuple(levels))
    level = Modifier(levels[context.ask(choice).option], "Spell level", rule)
    needed = Sum("Concentration DC", (*difficulty, level), reveals)
    terms = (actor.concentration, *state.referee_modifiers("skill", actor.id))
    dice_roll = check(actor, "concentration", terms, needed, name="Concentration check")
    if context.ask(Roll((dice_roll,), AtLeast(needed.total))):
        context.worked(actor.id)
        context.tell(Line(f"{actor.name} casts the spell.", rule))
    else:
        context.tell(Line(f"{actor.name} loses the spell.", rule))
    return state
