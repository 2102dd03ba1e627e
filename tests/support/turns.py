"""Ann and Bob are Medium, with base attack +1 and no modifiers, until a test says otherwise."""

from py_rules import Melee
from py_rules.play.melee import commands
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


def halfling(**changes):
    """Return a Small rogue with a dagger, Dexterity +3, Climb +8 and Acrobatics +6."""
    own = {"size": "small", "dexterity": 16, "weapon": "dagger", "climb": 8, "acrobatics": 6}
    return person("Pip", **own | changes)


def dragon(**changes):
    """Return a Huge beast with Strength +8, Dexterity +1 and AC 20."""
    own = {"size": "huge", "shape": "beast", "strength": 26, "dexterity": 12, "ascending_ac": 20}
    return person("Wyrm", **own | {"hit_points": 200, "attacks": jaws("none")} | changes)


def kraken(count=8, **changes):
    """Return a Huge beast whose tentacles grab, with a grapple bonus of +26 in 3.5."""
    tentacles = [{"name": "tentacle", "damage": "1d4", "hold": "grabs", "count": count} | changes]
    own = {"size": "huge", "shape": "tentacled", "strength": 26, "base_attack": 10}
    return person("Kraken", **own, hit_points=200, attacks=tentacles)


class TurnMelee(Melee):
    """A melee that can be asked what its screen would show."""

    def do(self, maneuver, by, target=None, *faces):
        """Play a maneuver, with no attack of opportunity."""
        self.begin(maneuver, by, target)
        if faces:
            self.roll(*faces, by=by)

    def begin(self, maneuver, by, target=None):
        self.attempt(maneuver, by, target)
        if self.questions and "no-damage" in self.questions[-1].options:
            self.choose("no-damage", by=target)

    def rolls(self, maneuver, by, target=None):
        """Return the bonus and the number to reach of a maneuver's first dice, without playing."""
        twin = type(self).restore(self.save())
        twin.begin(maneuver, by, target)
        asked = twin.view()["questions"]
        return [(each["bonus"], each["against"] and each["against"]["total"]) for each in asked]

    def label(self, maneuver, by, target):
        actor, aimed, _ = self._aim(by, target)
        menus = commands.menus(self._history, actor, aimed)
        options = (each for menu in menus for each in commands.options_on(menu, aimed))
        return next(each.label for each in options if each.id == maneuver)

    def hold(self, holder, target, **how):
        self.rule("record-hold", holder=holder, target=target, **how)

    def turn_of(self, name):
        self.rule("start-turn", fighter=name)

    def having(self, condition):
        return {name for name, had in self.conditions.items() if condition in had}

    @property
    def pairs(self):
        return {(hold.holder, hold.target) for hold in self.holds}

    @property
    def reminders(self):
        return [each["text"] for each in self.view()["reminders"]]
