"""The three result tables. The descriptions are ours."""

from dataclasses import dataclass
from enum import Enum, StrEnum


class Mode(StrEnum):
    PUMMEL = "pummel"
    GRAPPLE = "grapple"
    OVERBEAR = "overbear"


class Then(Enum):
    NOTHING = "nothing"
    COUNTER = "counter"
    AGAIN = "again"


class Posture(StrEnum):
    UPRIGHT = "upright"
    KNEELING = "on the knees"
    ALL_FOURS = "on all fours"
    FLAT = "flat"

    def is_below(self, other: "Posture") -> bool:
        return list(Posture).index(self) > list(Posture).index(other)


@dataclass(frozen=True, eq=False)
class Result:
    damage: int
    told: str
    """What the attacker does, unless they take the hold. `{foe}` stands for the foe's name."""
    then: Then = Then.NOTHING
    stuns: bool = False
    posture: Posture | None = None
    hold: str = ""
    holds_a_leg: bool = False


# Each row is keyed by the lowest modified roll that reaches it.
TABLES = {
    Mode.PUMMEL: {
        0: Result(0, "swings wide, and is left open", Then.COUNTER),
        1: Result(0, "taps {foe} harmlessly, and can swing again", Then.AGAIN),
        21: Result(2, "grazes {foe}, and stumbles"),
        41: Result(4, "grazes {foe}, and can swing again", Then.AGAIN),
        61: Result(6, "lands a hard punch on {foe}, and stumbles"),
        81: Result(8, "lands a hard punch on {foe}, and can swing again", Then.AGAIN),
        101: Result(10, "rocks {foe} with a huge blow", stuns=True),
    },
    Mode.GRAPPLE: {
        20: Result(0, "", Then.COUNTER, hold="waist clinch"),
        21: Result(1, "drives an elbow into {foe}", hold="arm lock"),
        41: Result(2, "bites {foe}", hold="finger lock"),
        56: Result(3, "trips {foe}", posture=Posture.FLAT, hold="bear hug"),
        71: Result(5, "flips {foe} over", posture=Posture.FLAT, hold="headlock"),
        86: Result(6, "butts {foe}", hold="stranglehold"),
        96: Result(8, "knees {foe} viciously", Then.AGAIN, stuns=True),
    },
    Mode.OVERBEAR: {
        20: Result(0, "rebounds off {foe}, and is left open", Then.COUNTER),
        21: Result(0, "loses footing, but catches {foe} by a leg", holds_a_leg=True),
        41: Result(1, "sends {foe} reeling, and can attack again", Then.AGAIN),
        61: Result(2, "drives {foe} to the knees", posture=Posture.KNEELING),
        81: Result(3, "drives {foe} down on all fours", posture=Posture.ALL_FOURS),
        101: Result(4, "flattens {foe}", stuns=True, posture=Posture.FLAT),
    },
}
HOLDS = tuple(result for result in TABLES[Mode.GRAPPLE].values() if result.hold)
"""The results that are holds, from the lowest to the highest."""
ALTERNATIVES = dict(
    zip(HOLDS[1:], ("Elbow smash", "Bite", "Trip", "Flip", "Head butt"), strict=True)
)
