"""What the DMG's weaponless combat and the arm wrestling built on it have in common."""

from py_rules.engine.citations import Rule
from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import DiceRoll, Roll, Tie
from py_rules.games.adnd.fighter import AdndFighter

D6 = Dice(1, 6)
ATTACKERS_DIE = D6
DEFENDERS_DIE = Dice(1, 4)


def secret_die(fighter: AdndFighter, dice: Dice) -> DiceRoll:
    key, prompt = f"secret-d{dice.sides}/{fighter.id}", f"{fighter.name}'s secret d{dice.sides}"
    return DiceRoll(key, fighter.id, prompt, dice, secret=True)


def higher_d6(first: AdndFighter, second: AdndFighter) -> Roll[bool]:
    """Return whether `first` rolls higher. Ties are rolled again."""
    dice_rolls = (
        DiceRoll(f"initiative/{f.id}", f.id, f"{f.name}'s initiative", D6) for f in (first, second)
    )
    return Roll(tuple(dice_rolls), _first_is_higher)


def _first_is_higher(first: int, second: int) -> bool | Tie:
    return Tie.AGAIN if first == second else first > second


def tenths_greater(own: float, others: float) -> int:
    """Return by how many full tenths of the smaller number `own` is greater, or less."""
    # The allowance keeps a float such as 1.1 / 1 from falling just short of its tenth.
    tenths = int(10 * abs(own - others) / min(own, others) + 1e-9)
    return tenths if own > others else -tenths


def about(fighter: AdndFighter, value: int, label: str, rule: Rule) -> Modifier:
    """Return a modifier that gives away one of this fighter's numbers."""
    return Modifier(value, label, rule, (fighter.id,))
