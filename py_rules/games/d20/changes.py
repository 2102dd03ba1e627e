"""What a fighter's effects have changed, as terms for the rolls that rest on it (E2)."""

from dataclasses import dataclass

from py_rules.games.d20.combatant import Terms


@dataclass(frozen=True)
class Changes:
    """Each field has a term for every effect that alters it.

    The terms of a score have no type, because a type belongs to the bonus on the score. Rage's
    morale bonus to Strength therefore stacks with a morale bonus on attack rolls.
    """

    strength: Terms = ()
    dexterity: Terms = ()
    constitution: Terms = ()
    size_to_ac: Terms = ()
    """Attack rolls change by the same."""
    size_to_grapple: Terms = ()


UNCHANGED = Changes()
