"""A melee of Ann and Bob, which can be asked what the dice of a maneuver would be."""

from typing import NamedTuple

import pytest

from py_rules.play.melee.commands import menus
from tests.support.turns import TurnMelee


class Fight(TurnMelee):
    def mark(self, name, condition, on=True):
        self.rule("condition", fighter=name, condition=condition, on=on)
        return self

    def trying(self, maneuver, by="Ann"):
        """Return a copy in which the maneuver has got as far as its first dice."""
        twin = type(self).restore(self.save())
        twin.begin(maneuver, by, "Bob" if by == "Ann" else "Ann")
        return twin

    @property
    def bonuses(self):
        return tuple(each["bonus"] for each in self.view()["questions"])

    def bonus(self, maneuver, by="Ann"):
        return self.trying(maneuver, by).bonuses[0]

    def needed(self, maneuver, by="Ann"):
        return self.trying(maneuver, by).view()["questions"][0]["against"]["total"]

    def terms(self, maneuver, by="Ann"):
        """Return the arithmetic of the first roll, as the story tells it."""
        twin = self.trying(maneuver, by)
        twin.roll(*[20, 1][: len(twin.bonuses)])
        view = twin.view()
        lines = [line for part in (*view["story"], *view["steps"]) for line in part["lines"]]
        rolled = next(each for line in lines for each in line["workings"])
        return {each["label"]: each["value"] for each in rolled["terms"]}

    def effect(self, maneuver):
        """Return what Ann's button says that it does."""
        (menu,) = menus(self._history, "f1", "f2")
        return next(each.effect for each in menu.choice.options if each.id == maneuver)

    def card(self, name):
        return next(
            each
            for side in self.view()["sides"]
            for each in side["fighters"]
            if each["name"] == name
        )


class Game(NamedTuple):
    ruleset: str

    def apart(self, *sheets, **options):
        return Fight(self.ruleset, list(sheets), options=options)

    def holding(self, *sheets):
        fight = self.apart(*sheets)
        fight.hold("Ann", "Bob")
        return fight


def in_games(*games):
    return pytest.mark.parametrize("game", games, ids=[each.ruleset for each in games])


SRD, STREAMLINED, PATHFINDER = map(Game, ("d20-srd", "d20-streamlined", "pathfinder-1e"))
GAMES = in_games(SRD, STREAMLINED, PATHFINDER)
