"""The chance of one maneuver, tried once by the first fighter of a new bout."""

from fractions import Fraction
from typing import NamedTuple

from py_rules.engine.errors import TussleError
from py_rules.engine.odds_model import best_of_kind, kind_of, preferred
from py_rules.engine.prose import listed, quoted
from py_rules.engine.questions import Choice, Option, Pick
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.explorer import Explorer
from py_rules.odds.losses import Markers, sturdy
from py_rules.play.replay import Replay
from py_rules.play.setup import Setup


class ManeuverChance(NamedTuple):
    chance: Fraction
    label: str
    means: str
    refused: str | None


def maneuver_chance(setup: Setup, maneuver: str, like: AnyRuleset | None = None) -> ManeuverChance:
    """An attempt that the rules do not allow has a chance of 0. An unknown one is an error.

    The bout is set up as the ruleset `like` would have it, if that is given.
    """
    ruleset, odds_model, (a, b) = setup.ruleset, setup.ruleset.odds_model(), setup.state.pair()
    state, premise = (like or ruleset).arranged_for(setup.state, maneuver)
    questions = Replay.of(Setup(ruleset, state)).waiting.open
    asked = next((each for each in questions if each.fighter == a.id), questions[0])
    menu = asked.options if isinstance(asked, Choice) and asked.fighter == a.id else ()
    option = best_of_kind(menu, maneuver)
    if not isinstance(asked, Choice) or option is None:
        tried = _with_a_chance(setup, asked) if isinstance(asked, Choice) and menu else []
        _check_known(Setup(like or ruleset, state), tried, maneuver)
        reason = f"{a.name} cannot try that on {b.name} at the start of a fight."
        return ManeuverChance(Fraction(0), "Chance", "", reason)
    label = f"Chance {odds_model.success_label(asked, option) or 'to work'}"
    means = (
        f"{premise} {a.name} tries “{option.label}” once on {b.name}, who resists as well as "
        "possible. No attack of opportunity deals damage."
    ).strip()
    if refusal := option.refusal:
        reason = f"{refusal.reason} (rule {refusal.rule.id})."
        return ManeuverChance(Fraction(0), label, means, reason)

    def reply(_: AnyState, choice: Choice) -> Pick:
        return preferred(choice, odds_model.trial[1:])

    lottery = Explorer(ruleset, Markers()).explore(sturdy(state), {asked.key: Pick(option)}, reply)
    ways = sum(ways for _, worked, ways in lottery.branches if a.id in worked)
    return ManeuverChance(Fraction(ways, lottery.total), label, means, None)


def _with_a_chance(setup: Setup, choice: Choice) -> list[Option]:
    """Leave out moving, ending the turn and the like. Some games' options name no target."""
    odds_model = setup.ruleset.odds_model()
    options = [each for each in choice.options if not each.refusal]
    aimed = [each for each in options if each.target]
    return aimed or [each for each in options if odds_model.success_label(choice, each)]


def _check_known(setup: Setup, tried: list[Option], maneuver: str) -> None:
    ruleset = setup.ruleset
    own = ruleset.maneuvers if isinstance(ruleset, GrapplingRuleset) else ()
    if kind_of(maneuver) not in {*(each.id for each in own), *ruleset.house_maneuvers}:
        opening = ruleset.odds_model().trial[0]
        ids = dict.fromkeys(
            [opening, *(kind_of(each.id) for each in tried), *ruleset.house_maneuvers]
        )
        problem = f"{ruleset.id} has no {quoted(maneuver)}; try {listed(ids, 'or')}"
        raise TussleError("--maneuver", problem)
