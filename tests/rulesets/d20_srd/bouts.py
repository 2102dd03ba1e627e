from tests.support.turns import TurnPlay


class Srd(TurnPlay):
    ruleset_id = "d20-srd"

    @classmethod
    def pinning(cls, a=None, b=None, turn="Ann"):
        bout = cls.grappling(a, b)
        bout.win("pin", target="Bob")
        return bout.turn_of(turn)

    def seize(self, actor, target):
        """It leaves no damage behind."""
        self.turn_of(actor).rule("resist", fighter=target, actor=actor, resists=False)
        self.unopposed("grab", target=target)
        while self.question.dice:
            self.roll(*[20] if self.question.dice == "1d20" else [1] * self.asked()["count"])
        self.choose("move-in")
        self.rule("resist", fighter=target, actor=actor, resists=True)
        self.rule("nonlethal", fighter=target, amount=0)

    def win(self, option, **aim):
        self.choose(option, **aim)
        self.roll(20, *[1] * (len(self.bonuses) - 1))
