from tests.support.turns import TurnMelee, TurnPlay, ann, bob

SWORD = {"weapon": "long sword"}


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


class PathfinderMelee(TurnMelee):
    def mark(self, name, condition):
        self.rule("condition", fighter=name, condition=condition, on=True)

    def until_dice(self, maneuver, target="Bob", answers=()):
        """Have Ann try a maneuver that nobody hinders. Return those who had a choice to make."""
        self.attempt(maneuver, "Ann", target)
        asked, usual = [], (*answers, "no-damage", "block", "loose")
        while self.question.options:
            asked.append(self.question.fighter)
            self.choose(next(each for each in usual if each in self.question.options))
        return asked

    def numbers(self, maneuver, target="Bob"):
        """Return Ann's bonus and the number to reach, without playing it."""
        twin = type(self).restore(self.save())
        twin.until_dice(maneuver, target)
        (asked,) = twin.view()["questions"]
        return asked["bonus"], asked["against"]["total"]


def melee_of(*fighters):
    return PathfinderMelee("pathfinder-1e", list(fighters))


def numbers(maneuver, a, b):
    return melee_of(a, b).numbers(maneuver)


def played(maneuver, *faces, a=None, b=None, others=()):
    melee = melee_of(a or ann(), b or bob(), *others)
    melee.until_dice(maneuver)
    melee.roll(*faces)
    return melee
