from tests.support.turns import TurnPlay


class Pathfinder(TurnPlay):
    ruleset_id = "pathfinder-1e"

    @classmethod
    def pinning(cls, a=None, b=None, turn="Ann"):
        bout = cls.grappling(a, b)
        bout.do("pin", 20)
        return bout.turn_of(turn)

    def seize(self, actor, target):
        self.turn_of(actor).unopposed("grab", target=target)
        self.roll(20)

    def numbers(self, option, **aim):
        """The bonus and the number to reach, without playing it."""
        twin = type(self).restore(self.save())
        twin.unopposed(option, **aim)
        return twin.bonuses[0], twin.needs
