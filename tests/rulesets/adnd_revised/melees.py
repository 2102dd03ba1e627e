"""A melee that can be asked what its screen would show, and the creatures of the examples."""

from fractions import Fraction

from py_rules import Melee
from py_rules.protocol import Session
from tests.rulesets.adnd_revised.bouts import person
from tests.saves.support import ask

TENTACLE = {"name": "tentacle", "damage": "1d3", "hold": "constricts", "count": 8}


def man(name, **changes):
    return person(name, **{"weight_lb": 175} | changes)


def octopus(**tentacle):
    body = {"strength": 18, "weight_lb": 500, "height_in": 144, "shape": "tentacled", "hands": 0}
    attacks = [TENTACLE | tentacle, {"name": "beak", "damage": "1d6"}]
    return person("Octopus", hit_dice="8", armor_class=7, attacks=attacks, **body)


def dragon(**changes):
    body = {"strength": 21, "weight_lb": 7000, "height_in": 360, "shape": "beast"}
    attacks = [{"name": "claw", "damage": "1d6", "count": 2}, {"name": "bite", "damage": "2d8"}]
    return person("Dragon", hit_dice="10", armor_class=2, attacks=attacks, **body | changes)


def rat(**attack):
    bite = {"name": "bite", "damage": "1d3", "hold": "grabs"} | attack
    body = {"strength": 3, "weight_lb": 4, "height_in": 24, "shape": "beast", "hands": 0}
    return person("Rat", hit_dice="1/2", attacks=[bite], **body)


class Scene(Melee):
    @classmethod
    def of(cls, *sides, **options):
        return cls("adnd-revised", list(sides), options=options)

    def hold(self, holder, *targets, **values):
        for target in targets:
            self.rule("record-hold", holder=holder, target=target, **values)

    def declare(self, actor, option, target=None, **others):
        """One fighter begins a contest, and the others, by name, answer."""
        self.attempt(option, actor, target)
        for name, answer in others.items():
            self.attempt(answer, name, actor)

    def margin(self, margin):
        """Roll the highest contest dice that put the first to roll ahead by this much."""
        first, second = self.bonuses
        gap = margin - (first - second)
        self.roll(min(20, 20 + gap), min(20, 20 - gap))

    @property
    def bonuses(self):
        return tuple(each["bonus"] for each in self.view()["questions"] if each["kind"] == "dice")

    @property
    def needs(self):
        return self.view()["questions"][0]["against"]["total"]

    @property
    def cards(self):
        return {each["name"]: each for side in self.view()["sides"] for each in side["fighters"]}

    @property
    def grapples(self):
        names = {card["id"]: name for name, card in self.cards.items()}
        return [{names[each] for each in g["fighters"]} for g in self.view()["grapples"]]

    def tap(self, label):
        offered = (each for grapple in self.view()["grapples"] for each in grapple["shortcuts"])
        shortcut = next(each for each in offered if each["label"] == label)
        self.rule(shortcut["ruling"], **shortcut["values"])

    def _ask(self, **request):
        session = Session()
        ask(session, op="melee-restore", melee="m", saved=self.save())
        return ask(session, melee="m", **request)["result"]

    def refusing_rule(self, option, by, target=None):
        menus = self._ask(op="melee-maneuvers", by=by, target=target)["menus"]
        found = next(each for menu in menus for each in menu["options"] if each["id"] == option)
        return found["refusal"] and found["refusal"]["rule"]

    def odds(self, by, target=None):
        reply = self._ask(op="odds-melee", by=by, target=target, full=True)
        return {each["id"]: each for each in reply["result"]["options"]}

    def chance(self, option, by, target=None, against=None):
        """Return an option's exact chance, against the reply with this label if there are any."""
        odds = self.odds(by, target)[option]
        if against:
            return Fraction(next(r["chance"] for r in odds["table"] if r["reply"] == against))
        assert odds["chance"]["low"] == odds["chance"]["high"]
        return Fraction(odds["chance"]["low"])
