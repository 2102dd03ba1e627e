from tests.support.turns import TurnPlay, ann, bob, person

__all__ = ["BITE", "Fight", "ann", "bob", "person"]

BITE = {"name": "bite", "damage": "1d6+2"}


class Fight(TurnPlay):
    ruleset_id = "d20-streamlined"

    @classmethod
    def hanging_on(cls, a=None, b=None, turn="Ann"):
        bout = cls.apart(a, b)
        bout.choose_each("leap-on", "no-damage")
        bout.roll(20)
        bout.rule("take-turn", fighter=turn)
        return bout

    def seize(self, actor, target):
        """With a target who chooses to lose, just this once."""
        self.rule("take-turn", fighter=actor)
        self.rule("resist", fighter=target, actor=actor, resists=False)
        self.choose("grab", target=target)
        if "no-damage" in self.question.options:
            self.choose("no-damage")
        self.roll(1 if "defence" in self.question.prompt else 20)
        self.rule("resist", fighter=target, actor=actor, resists=True)

    def win(self, option, **aim):
        self.choose(option, **aim)
        self.roll(20, *[1] * (len(self.bonuses) - 1))

    def lose(self, option):
        self.choose(option)
        self.roll(1, 20)

    @property
    def rollers(self):
        return [question["prompt"].partition("'")[0] for question in self.view()["questions"]]
