"""Letting a die pick a monster's mode of attack (K10)."""

from collections.abc import Iterator

from py_rules.engine.dice import Dice
from py_rules.engine.questions import DiceRoll, Option, Roll, RuleContext, each_total
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.actions import Action, ClassicManeuver, Offer, foes
from py_rules.games.adnd.classic.position import Fight
from py_rules.games.adnd.fighter import AdndFighter


def _offers(_state: Fight, actor: AdndFighter, _foe: AdndFighter) -> Iterator[Offer]:
    def resolve(state: Fight, action: Action, context: RuleContext) -> Fight:
        prompt = f"{actor.name}'s mode of attack"
        dice_roll = DiceRoll("mode", actor.id, prompt, Dice(1, len(action.modes)))
        (face,) = context.ask(Roll((dice_roll,), each_total))
        return action.modes[face - 1].resolve(state, action, context)

    if not actor.is_character:
        yield Offer(
            Option("random", "Pick at random", "As a dull monster does.", rules.K10),
            resolve,
            closes=True,
        )


AT_RANDOM = ClassicManeuver("random", rules.K10, foes, _offers, is_attack=True, picks_mode=True)
