"""The secret dice, and where each fighter puts the variable that they give (K1)."""

from collections.abc import Sequence
from functools import lru_cache

from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.fields import Select
from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Choice, Option, Roll, RuleContext, each_total
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.position import Fight, SecretDie, is_out
from py_rules.games.adnd.classic.results import Mode
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.weaponless import ATTACKERS_DIE, DEFENDERS_DIE, secret_die

TO_CHANCE, TO_RESULT = "chance", "result"


def roll_secret_dice(
    state: Fight, wanted: Sequence[tuple[AdndFighter, Dice]], context: RuleContext
) -> Fight:
    dice_rolls = tuple(secret_die(*each) for each in wanted)
    faces = context.ask(Roll(dice_rolls, each_total, is_amount=True))
    rolled = (
        SecretDie(fighter.id, dice.sides, face)
        for (fighter, dice), face in zip(wanted, faces, strict=True)
    )
    return state.at(replace(state.position, secret_dice=(*state.position.secret_dice, *rolled)))


def roll_missing_dice(
    state: Fight, attacker: AdndFighter, defender: AdndFighter, context: RuleContext
) -> Fight:
    """Roll each secret die that this attack is the first to need."""
    needed = [(attacker, ATTACKERS_DIE, "attack")]
    if not is_out(state, defender):
        needed.append((defender, DEFENDERS_DIE, "defend"))
    for fighter, dice, use in needed:
        if state.position.secret_face(fighter.id, dice) is None:
            state = roll_secret_dice(state, [(fighter, dice)], context)
            context.tell(Line(f"{fighter.name} rolls a secret die to {use} with.", rules.K1))
    return state


def _variable(state: Fight, fighter: AdndFighter, dice: Dice) -> int:
    return fighter.column + (state.position.secret_face(fighter.id, dice) or 0)


def placing_field(state: Fight, attacker: AdndFighter) -> Select:
    amount = f"+{_variable(state, attacker, ATTACKERS_DIE)}"
    if state.position.secret_face(attacker.id, ATTACKERS_DIE) is None:
        amount = f"d{ATTACKERS_DIE.sides}{amount}"
    choices = ((TO_CHANCE, "The hit chance"), (TO_RESULT, "The result"))
    return Select("variable", f"The secret {amount} goes to", choices, default=TO_RESULT)


def place_variables(
    state: Fight,
    fighters: tuple[AdndFighter, AdndFighter],
    mode: Mode,
    placed: str,
    context: RuleContext,
) -> dict[str, list[Modifier]]:
    """Ask where the defender's variable goes, and return the terms that each roll gains."""
    attacker, defender = fighters
    terms: dict[str, list[Modifier]] = {TO_CHANCE: [], TO_RESULT: []}
    value = _variable(state, attacker, ATTACKERS_DIE)
    terms[placed].append(Modifier(value, "Secret variable", rules.K1, secret_of=attacker.id))
    if is_out(state, defender):
        return terms
    value = _variable(state, defender, DEFENDERS_DIE)
    pick = context.ask(_placing(defender.id, defender.name, value, mode))
    label = f"{defender.name}'s secret variable"
    terms[pick.option.id].append(Modifier(-value, label, rules.K1, secret_of=defender.id))
    return terms


@lru_cache(maxsize=64)
def _placing(fighter: str, name: str, value: int, mode: Mode) -> Choice:
    options = (
        Option(TO_CHANCE, "The hit chance", f"−{value}% to be hit.", rules.K1),
        Option(TO_RESULT, "The result", f"−{value} on the {mode} table.", rules.K1),
    )
    prompt = f"Where does {name} put the secret variable?"
    return Choice(f"variable/{fighter}", fighter, prompt, options)
