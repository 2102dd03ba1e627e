"""Every change to a released rule that would tell an old log differently.

A log entry records the revision of the rules that it was made under. Rule code asks a correction
whether it `applies`, so old entries replay as they were told, and new ones get the right result.
To correct a rule after a release, raise `REVISION` and add a `Correction` with that number.
`tests/release/corrected.py` lists the released transcripts that each one changes.
"""

from typing import Any, NamedTuple, cast

from py_rules.engine.fields import Values
from py_rules.engine.state import State

REVISION = 3
FIGHTER_REVISION = "revision"
"""The key that is added to the options when a fighter is worked out for an old entry."""


class Correction(NamedTuple):
    revision: int
    """The first revision that has it."""
    summary: str

    def applies(self, state: State[Any, Any]) -> bool:
        return (state.revision or REVISION) >= self.revision

    def applies_to_fighter(self, options: Values) -> bool:
        """Return whether it applies while a sheet is read, when there are options but no state."""
        return cast("int", options.get(FIGHTER_REVISION, REVISION)) >= self.revision


class RenamedQuestion(NamedTuple):
    """A new name for the part of a question's key that comes before the first `/`."""

    revision: int
    ruleset: str
    old: str
    new: str


RENAMED_QUESTIONS: tuple[RenamedQuestion, ...] = ()

LATE_RULING = Correction(2, "A ruling made part-way through a step erases no roll that was told.")
EDIT_KEEPS_CHANGES = Correction(2, "An edit records only the fields that it changes.")
KEPT_RULINGS = Correction(2, "Rulings that an undo keeps for later stay in sight.")
D20_TRAITS = Correction(
    2,
    "In 3.5 and Pathfinder, Agile Maneuvers, Combat Casting, Defensive Combat Training, Powerful "
    "Build, Weapon Finesse and a ring of free action count.",
)
ONE_NATURAL_WEAPON = Correction(2, "In d20-srd, a grappler attacks with only one natural weapon.")
D20_MONKS = Correction(
    2, "In 3.5 and Pathfinder, a monk has the class's AC, Maneuver Training and fists by size."
)
PATHFINDER_GAUNTLET = Correction(
    2, "In Pathfinder, a locked gauntlet adds to CMD against a disarm."
)
FIFTH_FEATS = Correction(2, "In 5e, Grappler, Powerful Build and Weapon Mastery count.")
FIFTH_HOLDS = Correction(
    2,
    "In 5e, a monster's hold has no size limit unless one is given, each limb's hold is separate, "
    "and a listed squeeze is dealt each turn.",
)
FIFTH_INCAPACITATED = Correction(2, "In 5e, one who is incapacitated can still move.")
FIFTH_MONKS = Correction(2, "In 5e, a monk has the class's fists, weapons, bonus strike and DC.")
FIFTH_WEAPONS = Correction(
    2,
    "In 5e, a net deals no damage, the table has missile, versatile and rarer weapons, and a "
    "weapon that is picked up keeps its finesse and magic.",
)
FIFTH_ZERO_DAMAGE = Correction(2, "In 5e, a penalty can bring damage down to 0.")
LOST_OPENING = Correction(
    2, "In adnd-revised, those who stand ready carry on if a ruling breaks up the opening."
)
PATHFINDER_ATTACK_ROLL = Correction(
    2, "In Pathfinder, the referee's modifiers to attack rolls count on every maneuver."
)
PATHFINDER_AUTOMATIC = Correction(
    2, "In Pathfinder, a maneuver that succeeds automatically has the margin of a natural 20."
)
PATHFINDER_DISARM = Correction(
    2, "In Pathfinder, a disarm counts its weapon's bonuses, and a bare hand takes the item."
)
RIPOSTE_ROLLED = Correction(2, "In disarm, the attack that a foe gains by a made save is rolled.")
WORN_GAUNTLET = Correction(2, "In adnd-classic, a gauntlet is a mailed fist, and fills no hand.")
LIGHT_GAUNTLET = Correction(2, "In adnd-revised, a gauntlet is a mailed hand, and so is light.")
SNATCH_SHEATHED = Correction(2, "In adnd-revised, a pickpocket can take what is sheathed.")
CARRY_ESTIMATE = Correction(2, "In adnd-revised, a move won by 10 goes as far as a carry would.")
D20_NETS_AND_WHIPS = Correction(
    2, "In 3.5 and Pathfinder, nets, lassos, bolas and whips follow their own rules."
)
D20_LIMB_SQUEEZE = Correction(
    2, "In 3.5 and Pathfinder, a monster constricts with the limb that holds, if that one can."
)
D20_RAKE = Correction(2, "In Pathfinder and d20-streamlined, a turn waits for a monster's rake.")
PATHFINDER_GRAB_DAMAGE = Correction(
    2, "In Pathfinder, a check won after the round of a grab deals that attack's damage again."
)
PATHFINDER_SEVERAL_HOLDS = Correction(2, "In Pathfinder, one standard action keeps every hold.")
STREAMLINED_SEVERAL_VICTIMS = Correction(
    2, "In a d20-streamlined bout, a spare limb can seize another victim."
)
WEAPON_FOCUS = Correction(2, "In 3.5 and Pathfinder, Weapon Focus counts on attack rolls.")
LOCKED_WEAPON = Correction(2, "In 3.5 and Pathfinder, a weapon that is locked in stays in hand.")
D20_WEAPONS = Correction(
    2,
    "In 3.5 and Pathfinder, masterwork counts, a taken weapon keeps its bonuses, a shot rests on "
    "Dexterity, and more weapons are in the table.",
)
D20_DEATH = Correction(2, "In 3.5 and Pathfinder, one who is far enough below 0 is dead.")
NO_WEAPON = Correction(3, "In a melee of disarm, a beast holds no weapon.")
