"""Ann goes first. Each has a secret variable of 3, until a test says otherwise."""

from tests.support.play import Play

PLAIN = {"strength": 10, "dexterity": 10, "weight_lb": 100, "height_in": 60, "armor": "none"}


def sheet(name, changes):
    training = {} if "hit_dice" in changes else {"class": "fighter", "level": 1}
    return {"name": name, "hit_points": 40} | training | PLAIN | changes


class Fight(Play):
    @classmethod
    def facing(cls, a=None, b=None, dice=(1, 1, 1, 1)):
        bout = cls("adnd-classic", sheet("Ann", a or {}), sheet("Bob", b or {}))
        bout.roll(*dice)
        return bout

    @classmethod
    def begun(cls, a=None, b=None, marks=(), dice=(1, 1, 1, 1)):
        bout = cls.facing(a, b, dice)
        if bout.question.dice:
            bout.roll(6, 1)
        for name, condition in marks:
            bout.mark(name, condition)
        if bout.question.fighter != "Ann":
            bout.choose("pass")
        return bout

    def swing(self, mode, own="result", theirs="result", **how):
        """Up to the result roll, hitting on the way."""
        self.choose(mode, variable=own, **how)
        if "variable" in self.question.prompt:
            self.choose(theirs)
        if "to hit" in self.question.prompt:
            self.roll(1)

    def land(self, mode, total, then=None):
        """A referee's modifier for this one roll makes any total reachable."""
        fighter = self.question.fighter
        self.swing(mode)
        if not 1 <= total - self.asked()["bonus"] <= 100:
            gap = total - self.asked()["bonus"] - 50
            self.rule("modifier", fighter=fighter, value=gap, label="test", roll="result")
        self.roll(total - self.asked()["bonus"])
        if then:
            self.choose(then)

    def chance(self, mode):
        """The hit chance, with both variables on the result."""
        self.choose(mode, allow=True)
        self.choose("result")
        if "to hit" in self.question.prompt:
            return self.needs
        lines = [line for chapter in self.view()["story"] for line in chapter["lines"]]
        return next(each["total"] for line in reversed(lines) for each in line["workings"])

    def result_bonus(self, mode):
        self.swing(mode, "chance", "chance", allow=True)
        return self.asked()["bonus"]

    @property
    def damage(self):
        return tuple(40 - value for value in self.hit_points.values())

    def notes(self, name):
        return self.card(name)["numbers"]["notes"]
