"""Melees in which a monster's special hold is played, with what its tests ask of them."""

import pytest

from py_rules import RefusedError
from tests.support.turns import TurnMelee, ann

SRD, STREAMLINED, PATHFINDER = D20_GAMES = ("d20-srd", "d20-streamlined", "pathfinder-1e")
every_d20_game = pytest.mark.parametrize("game", D20_GAMES)


class MonsterMelee(TurnMelee):
    @property
    def game(self):
        return self.view()["ruleset"]

    def check(self, *, wins=True):
        """Return the faces that settle a grapple check, which Pathfinder alone does not oppose."""
        faces = (20, 1) if wins else (1, 20)
        return faces[:1] if self.game == PATHFINDER else faces

    def seize(self, limb, by, target, *faces):
        """Attack so as to take hold, which in the streamlined rules any attack does."""
        self.do(f"{'attack' if self.game == STREAMLINED else 'seize'}:{limb}", by, target, *faces)

    def refusal(self, maneuver, by, target=None):
        with pytest.raises(RefusedError) as refused:
            self.attempt(maneuver, by, target)
        return refused.value.rule

    def card(self, name):
        cards = (card for side in self.view()["sides"] for card in side["fighters"])
        return next(card for card in cards if card["name"] == name)

    def notes(self, name):
        return self.card(name)["numbers"]["notes"]

    def tap(self, name, label):
        shortcut = next(each for each in self.card(name)["shortcuts"] if each["label"] == label)
        self.rule(shortcut["ruling"], **shortcut["values"])

    @property
    def asked(self):
        """The open roll as a person would say it, and the number that it must reach."""
        roll = self.view()["questions"][0]
        bonus = f"{roll['bonus']:+}" if roll["bonus"] else ""
        return f"{roll['count']}d{roll['sides']}{bonus}", roll["against"] and roll["against"][
            "total"
        ]

    @property
    def kinds(self):
        return [(hold.target, hold.kind) for hold in self.holds]


def fight(game, monster, *victims):
    return MonsterMelee(game, [monster, list(victims)])


def pair(game, monster, victim=None):
    return fight(game, monster, victim or ann())


def pass_to(bout, name):
    """End turns until it is this fighter's next one."""
    while bout.question.options and bout.question.fighter != name:
        bout.choose("end-turn")
