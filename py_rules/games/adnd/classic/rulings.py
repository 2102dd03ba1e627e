"""Changes from outside the round: empty hands, holds, posture and rest."""

from dataclasses import replace

from py_rules.engine.fields import Select, Values, Whole, plain_choices
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.holds import with_article
from py_rules.games.adnd.classic.position import SWITCHES, Condition, Fight, Position
from py_rules.games.adnd.classic.results import HOLDS, Posture
from py_rules.games.adnd.classic.wounds import recover
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.procedure import Ruling, fighter_field, named_fighter

_HOLD = Select(
    "hold", "Has this hold", plain_choices(*(each.hold for each in HOLDS)), required=True
)
_POSTURE = Select("posture", "Is", plain_choices(*(each.value for each in Posture)), required=True)
_ROUNDS = Whole("rounds", "Rounds", 1, 9999, default=10)


def rulings(state: Fight) -> tuple[Ruling[AdndFighter, Position], ...]:
    if state.ending:
        return (Ruling("rest", "Rest", (_ROUNDS,), _rest, has_form=True),)
    who = fighter_field(state.pair())
    return (
        SWITCHES.ruling(state),
        Ruling("hold", "Hold", (who, _HOLD), _set_hold, has_form=True),
        Ruling("posture", "Posture", (who, _POSTURE), _set_posture, has_form=True),
        Ruling("drop", "Empty both hands", (who,), _drop, free_action=True),
        Ruling("release", "Release the hold", (who,), _release, free_action=True),
    )


def _rest(state: Fight, values: Values, narrator: Narrator) -> Fight:
    narrator.tell(Line(f"Rounds of rest: {_ROUNDS.get(values)}.", by_referee=True))
    return recover(
        state.at(replace(state.position, hurt=frozenset())), _ROUNDS.get(values), narrator
    )


def _set_hold(state: Fight, values: Values, narrator: Narrator) -> Fight:
    holder = named_fighter(state, values)
    hold = next(each for each in HOLDS if each.hold == _HOLD.get(values))
    narrator.tell(Line(f"The referee gives {holder.name} {with_article(hold)}.", by_referee=True))
    return state.at(replace(state.position, hold=(holder.id, hold)))


def _set_posture(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter, posture = named_fighter(state, values), Posture(_POSTURE.get(values))
    narrator.tell(Line(f"The referee rules that {fighter.name} is {posture}.", by_referee=True))
    return state.at(state.position.posing(fighter, posture))


def _drop(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter = named_fighter(state, values)
    narrator.tell(Line(f"{fighter.name} empties both hands.", rules.K7))
    return state.at(state.position.marking(fighter, Condition.EMPTY_HANDED))


def _release(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter = named_fighter(state, values)
    narrator.tell(Line(f"{fighter.name} lets go.", rules.T2))
    return state.at(state.position.releasing(fighter))
