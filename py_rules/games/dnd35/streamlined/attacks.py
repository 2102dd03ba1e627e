"""Attack rolls, which the players may make for both sides (O1)."""

from py_rules.engine.dice import D20
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import DiceRoll, RuleContext
from py_rules.games.d20.attacks import misses_anyway, with_naturals
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.checks import PLAYERS_BASE, players_roll_for
from py_rules.games.dnd35.tripping import HOLDING, TrippingBlows
from py_rules.melee.procedure import AnyState


class _Blows(TrippingBlows):
    def hits(
        self, state: AnyState, dice_roll: DiceRoll, target: D20Fighter, context: RuleContext
    ) -> bool:
        attacker = state.fighters[str(dice_roll.fighter)]
        if not players_roll_for(state, attacker, target):
            return super().hits(state, dice_roll, target, context)
        base = Modifier(PLAYERS_BASE, "Base", rules.O1)
        needed = Sum(f"{target.name} needs", (base, *dice_roll.modifiers), (attacker.id,))
        dodge = (*dice_roll.against[-1].terms, Modifier(-10, "Less 10", rules.O1))
        key, prompt = f"{dice_roll.key.rpartition('/')[0]}/defence", f"{target.name}'s defence"
        defence = with_naturals(DiceRoll(key, target.id, prompt, D20, dodge, (needed,)))
        return not context.ask(defence) and not misses_anyway(state, dice_roll, context)


BLOWS = _Blows(HOLDING)
