"""Where a lost weapon comes down (D5, F2, F4)."""

from dataclasses import dataclass

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Values, Whole
from py_rules.engine.questions import Choice, DiceRoll, Option, Roll, RuleContext, each_total
from py_rules.engine.state import Fighter
from py_rules.games.adnd import disarm_dials, disarm_rules

_DIRECTIONS = (
    "toward the referee",
    *(f"{degrees}° clockwise from the referee" for degrees in (45, 90, 135)),
    "away from the referee",
    *(f"{degrees}° anticlockwise from the referee" for degrees in (135, 90, 45)),
)


@dataclass(frozen=True)
class Flight:
    """How far a weapon can fly."""

    dice: Dice
    unit: str


IN_SQUARES = Flight(Dice(1, 6, -2), "squares")


def in_feet(options: Values) -> Flight:
    return Flight(Dice(1, int(disarm_dials.FLIGHT.of(options).removeprefix("1d"))), "ft")


@dataclass(frozen=True)
class Landing:
    distance: int
    direction: int
    """1 is toward the referee, counting clockwise to 8."""
    flight: Flight

    def __str__(self) -> str:
        if not self.distance:
            return "at its owner's feet"
        unit = self.flight.unit.removesuffix("s") if self.distance == 1 else self.flight.unit
        return f"{self.distance} {unit} off, {_DIRECTIONS[self.direction - 1]}"


def roll_landing(attacker: Fighter, flight: Flight, context: RuleContext) -> Landing:
    dice_rolls = (
        DiceRoll(f"distance/{attacker.id}", attacker.id, f"Distance ({flight.unit})", flight.dice),
        DiceRoll(f"direction/{attacker.id}", attacker.id, "Direction", Dice(1, len(_DIRECTIONS))),
    )
    distance, direction = context.ask(
        Roll(dice_rolls, each_total if context.is_heard else _roughly)
    )
    return Landing(max(0, distance), direction, flight)


def _roughly(distance: int, _: int) -> tuple[int, ...]:
    """Beyond the story, all that matters is whether it lands at its owner's feet."""
    return int(distance > 0), 1


def choose_landing(attacker: Fighter, flight: Flight, context: RuleContext) -> Landing:
    most = flight.dice.highest
    distance = Whole("distance", f"Distance ({flight.unit})", 0, most, default=most)
    options = tuple(
        Option(str(face), f"Direction {face}", words.capitalize() + ".", disarm_rules.F4)
        for face, words in enumerate(_DIRECTIONS, 1)
    )
    prompt = "Where does the weapon land?"
    pick = context.ask(Choice(f"landing/{attacker.id}", attacker.id, prompt, options, (distance,)))
    return Landing(distance.get(pick.values), int(pick.option.id), flight)
