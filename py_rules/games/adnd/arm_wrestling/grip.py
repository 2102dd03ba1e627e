"""Before the first push: the crowd, initiative and the secret dice (W1 to W3, T4)."""

from dataclasses import dataclass, replace
from functools import partial

from py_rules.engine.bands import Banded
from py_rules.engine.dice import D100
from py_rules.engine.modifiers import Modifier
from py_rules.engine.prose import listed
from py_rules.engine.questions import DiceRoll, Roll, RuleContext, each_total
from py_rules.engine.story import Line
from py_rules.games.adnd.arm_wrestling import dials, rules
from py_rules.games.adnd.arm_wrestling.position import WATCHERS, Contest, Match, wrestlers
from py_rules.games.adnd.arm_wrestling.tables import reaction_table
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.weaponless import ATTACKERS_DIE, D6, DEFENDERS_DIE, higher_d6, secret_die

_DISLIKE = Modifier(-10, "Nobody likes a stickler", rules.T4)


def play_crowd(state: Contest, context: RuleContext) -> Contest:
    context.tell(Line("A stickler insists that fouls be called.", rules.T4))
    dice_rolls = tuple(
        DiceRoll(f"reaction/{number}", None, f"Watcher {number}'s reaction", D100, (_DISLIKE,))
        for number in range(1, WATCHERS.get(state.options) + 1)
    )
    if dice_rolls:
        reactions = context.ask(Roll(dice_rolls, Banded(reaction_table(state.options))))
        told = " ".join(f"Watcher {n} is {word}." for n, word in enumerate(reactions, 1))
        context.tell(Line(told, rules.R3))
    return state.at(replace(state.position, crowd_has_reacted=True))


def play_grip(state: Contest, match: Match, context: RuleContext) -> Contest:
    a, b = wrestlers(state, match)
    context.tell(Line(f"{a.name} and {b.name} take the grip, arms upright.", rules.W1))
    first = context.part("initiative", partial(_take_initiative, state, a, b))
    dice_rolls = tuple(
        secret_die(each, ATTACKERS_DIE if each is first else DEFENDERS_DIE) for each in (a, b)
    )
    secret_dice = context.ask(Roll(dice_rolls, each_total))
    context.tell(Line("Each rolls a secret die for their bonus.", rules.W3))
    gripped = match._replace(
        secret_dice=secret_dice,
        initiative=first.id,
        larger_die=first.id,
        save_bonus=dials.SAVE_BONUS.of(state.options),
    )
    return state.at(state.position.with_match(gripped))


def _take_initiative(
    state: Contest, a: AdndFighter, b: AdndFighter, context: RuleContext
) -> AdndFighter:
    first, why = _initiative(state, a, b, context)
    context.tell(Line(f"{first.name} has the initiative, {why}.", rules.W2))
    return first


@dataclass(frozen=True)
class _Surprised:
    highest: int

    def __call__(self, *faces: int) -> tuple[bool, ...]:
        return tuple(face <= self.highest for face in faces)


def _initiative(
    state: Contest, a: AdndFighter, b: AdndFighter, context: RuleContext
) -> tuple[AdndFighter, str]:
    highest = dials.SURPRISE.of(state.options)
    faces = listed(map(str, range(1, highest + 1)), "or") or "no roll"
    note = f"{dials.SURPRISE.marked(state.options, f'Surprised on {faces}')}."
    dice_rolls = tuple(
        DiceRoll(f"surprise/{f.id}", f.id, f"{f.name}'s surprise", D6, note=note) for f in (a, b)
    )
    a_is_surprised, b_is_surprised = context.ask(Roll(dice_rolls, _Surprised(highest)))
    if a_is_surprised != b_is_surprised:
        return (b if a_is_surprised else a), "by surprise"
    if a.dexterity != b.dexterity:
        return max(a, b, key=lambda each: each.dexterity), "by Dexterity"
    return (a if context.ask(higher_d6(a, b)) else b), "by the higher roll"
