"""Ann and Bob are Medium, with base attack +1 and no modifiers, until a test says otherwise."""

from tests.support.play import Play

PLAIN = {"class": "fighter", "base_attack": 1, "strength": 10, "dexterity": 10, "hit_points": 30}


def person(name, **changes):
    return {"name": name, "size": "medium"} | PLAIN | changes


def ann(**changes):
    return person("Ann", **changes)


def bob(**changes):
    return person("Bob", **changes)


def jaws(hold="grabs", **changes):
    return [{"name": "bite", "damage": "1d6+2", "hold": hold} | changes]


class TurnPlay(Play):
    ruleset_id = ""

    @classmethod
    def apart(cls, a=None, b=None, **options):
        return cls(cls.ruleset_id, a or ann(), b or bob(), options=options)

    @classmethod
    def grappling(cls, a=None, b=None, turn="Ann", **options):
        bout = cls.apart(a, b, **options)
        bout.seize("Ann", "Bob")
        return bout.turn_of(turn)

    def seize(self, actor, target):
        raise NotImplementedError

    def turn_of(self, name):
        self.rule("take-turn", fighter=name)
        return self

    def do(self, option, *faces, **aim):
        self.choose(option, **aim)
        if faces:
            self.roll(*faces)

    def unopposed(self, option, **aim):
        """Choose something that provokes, and have the attack of opportunity come to nothing."""
        self.choose(option, **aim)
        if "no-damage" in self.question.options:
            self.choose("no-damage")

    def notes(self, name):
        return self.card(name)["numbers"]["notes"]

    def marks(self, name):
        state = self._history.replay.state
        return set(self._setup.ruleset.token_status(state, state.fighters[self.id_of(name)]).marks)

    @property
    def prompt(self):
        return self.question and self.question.prompt
