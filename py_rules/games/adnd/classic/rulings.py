"""Changes from outside the round: empty hands, holds, posture and rest."""

from dataclasses import replace

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Select, Values, Whole, plain_choices
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.conditions import (
    EMPTY_HANDED,
    FOR_A_TURN,
    HURT,
    MELEE_SWITCHES,
    SWITCHES,
)
from py_rules.games.adnd.classic.holds import with_article
from py_rules.games.adnd.classic.position import Fight, Position, is_out
from py_rules.games.adnd.classic.results import HOLDS, Posture
from py_rules.games.adnd.classic.wounds import recover
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.holds import Hold
from py_rules.melee.procedure import Ruling, any_fighter, named_fighter
from py_rules.melee.switches import switched

_HOLD = Select(
    "hold", "Has this hold", plain_choices(*(each.hold for each in HOLDS)), required=True
)
_POSTURE = Select("posture", "Is", plain_choices(*(each.value for each in Posture)), required=True)
MOST_ROUNDS_OF_REST = 9999
_ROUNDS = Whole("rounds", "Rounds", 1, MOST_ROUNDS_OF_REST, default=10)


def rulings(state: Fight) -> tuple[Ruling[AdndFighter, Position], ...]:
    if state.ending:
        return (Ruling("rest", "Rest", (_ROUNDS,), _rest, has_form=True),)
    who = any_fighter(state)
    common: tuple[Ruling[AdndFighter, Position], ...] = (
        Ruling("posture", "Posture", (who, _POSTURE), _set_posture, has_form=True),
        Ruling("drop", "Empty both hands", (who,), _drop, free_action=True),
        Ruling("release", "Release the hold", (who,), _release, free_action=True),
    )
    if not state.is_melee:
        hold = Ruling("hold", "Hold", (who, _HOLD), _set_hold, has_form=True)
        return (SWITCHES.ruling(state), hold, *common)
    target = replace(who, name="target", label="On")
    resting = replace(who, label="Only", required=False)
    return (
        MELEE_SWITCHES.ruling(state),
        Ruling("hold", "Hold", (who, _HOLD, target), _set_hold, has_form=True),
        *common,
        Ruling("rest", "Rest", (_ROUNDS, resting), _rest, has_form=True),
    )


def _rest(state: Fight, values: Values, narrator: Narrator) -> Fight:
    rounds, position = _ROUNDS.get(values), state.position
    resting, text = list(state.fighters.values()), "Rounds of rest"
    if values.get("fighter"):
        resting = [named_fighter(state, values)]
        text += f" for {resting[0].name}"
    narrator.tell(Line(f"{text}: {rounds}.", by_referee=True))
    over = (HURT, *FOR_A_TURN) if state.is_melee else (HURT,)
    for fighter in resting:
        position = position.clearing(fighter.id, *over)
    return recover(state.at(position), resting, rounds, narrator)


def _set_hold(state: Fight, values: Values, narrator: Narrator) -> Fight:
    holder = named_fighter(state, values)
    grip = next(each for each in HOLDS if each.hold == _HOLD.get(values))
    text = f"The referee gives {holder.name} {with_article(grip)}"
    if state.is_melee:
        target = state.fighters[str(values["target"])]
        if target is holder:
            raise TussleError("target", f"{holder.name} cannot be both holder and target")
        for field, fighter in (("fighter", holder), ("target", target)):
            if is_out(state, fighter):
                raise TussleError(field, f"{fighter.name} is down, and so can be in no hold")
        text += f" on {target.name}"
    else:
        target = state.foe_of(holder)
    narrator.tell(Line(f"{text}.", by_referee=True))
    hold = state.position.holds.find(holder.id, target.id) or Hold(holder.id, target.id)
    return state.at(state.position.gripping(hold, grip))


def _set_posture(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter, posture = named_fighter(state, values), Posture(_POSTURE.get(values))
    narrator.tell(Line(f"The referee rules that {fighter.name} is {posture}.", by_referee=True))
    return state.at(state.position.with_posture(fighter.id, posture))


def _drop(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter = named_fighter(state, values)
    narrator.tell(Line(f"{fighter.name} empties both hands.", rules.K7))
    return state.at(switched(state.position, fighter.id, EMPTY_HANDED, on=True))


def _release(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter = named_fighter(state, values)
    narrator.tell(Line(f"{fighter.name} lets go.", rules.T2))
    return state.at(state.position.releasing(fighter.id))
