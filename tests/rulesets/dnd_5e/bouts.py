"""At level 1, Ann and Bob have proficiency +2, and as fighters add it to Strength saves."""

from tests.support import turns
from tests.support.turns import TurnPlay


def person(name, **changes):
    return turns.person(name, **{"level": 1} | changes)


def ann(**changes):
    return person("Ann", **changes)


def bob(**changes):
    return person("Bob", **changes)


class Fifth(TurnPlay):
    ruleset_id = "dnd-5e"

    @classmethod
    def apart(cls, a=None, b=None, edition="2014"):
        return super().apart(a, b, edition=edition)

    def seize(self, actor, target, option="grab"):
        self.turn_of(actor).choose(option, target=target)
        self.choose("yield")

    def edge(self, option, **aim):
        """1 if it is rolled with advantage, and -1 with disadvantage, found by rolling 20 and 1."""
        twin = type(self).restore(self.save())
        twin.choose(option, **aim)
        if len(twin.bonuses) == 1:
            return 0
        twin.roll(20, 1)
        return -1 if " miss" in " ".join(twin.story[len(self.story) :]) else 1
