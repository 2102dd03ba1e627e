"""Ann and Bob are Medium, with base attack +1 and no modifiers, until a test says otherwise."""

from tests.support.play import Play

PLAIN = {"class": "fighter", "base_attack": 1, "strength": 10, "dexterity": 10, "hit_points": 30}
BITE = {"name": "bite", "damage": "1d6+2"}


def person(name, **changes):
    return {"name": name, "size": "medium"} | PLAIN | changes


def ann(**changes):
    return person("Ann", **changes)


def bob(**changes):
    return person("Bob", **changes)


class Melee(Play):
    @classmethod
    def apart(cls, a=None, b=None, **options):
        return cls("d20-streamlined", a or ann(), b or bob(), options=options)

    @classmethod
    def grappling(cls, a=None, b=None, turn="Ann", **options):
        bout = cls.apart(a, b, **options)
        bout.seize("Ann", "Bob")
        bout.rule("take-turn", fighter=turn)
        return bout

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
