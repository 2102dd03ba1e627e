"""Ann and Bob are 1st-level fighters with no adjustments, until a test says otherwise."""

from tests.support.play import Play

PLAIN = {"strength": 10, "dexterity": 10, "weight_lb": 170, "height_in": 72, "hit_points": 30}
COILS = {"attacks": [{"name": "coils", "damage": "1d4", "hold": "constricts", "squeeze": "2d4"}]}
JAWS = {"attacks": [{"name": "jaws", "damage": "1d6", "hold": "grabs"}]}
CLAW = {"attacks": [{"name": "claw", "damage": "1d8"}]}


def person(name, **changes):
    training = {} if "hit_dice" in changes else {"class": "fighter", "level": 1}
    return {"name": name, "armor": "none", "shape": "humanoid"} | training | PLAIN | changes


def ann(**changes):
    return person("Ann", **changes)


def bob(**changes):
    return person("Bob", **changes)


class Grapple(Play):
    @classmethod
    def apart(cls, a=None, b=None, **options):
        return cls("adnd-revised", a or ann(), b or bob(), options=options)

    @classmethod
    def caught(cls, a=None, b=None, **options):
        bout = cls.apart(a, b, **options)
        bout.choose("grab", target=bout.view()["sides"][1]["fighters"][0]["name"], allow=True)
        bout.roll(20)
        return bout

    @classmethod
    def held(cls, a=None, b=None, **options):
        """After an opening in which nothing happened, and which both won if they could."""
        bout = cls.caught(a, b, **options)
        bout.choose("defend", allow=True)
        bout.choose("defend")
        first, second = bout.bonuses
        bout.margin(max(first - second - 19, min(first - second + 19, 0)))
        return bout

    @classmethod
    def pinned(cls, a=None, b=None, **options):
        """Ann has Bob pinned."""
        bout = cls.held(a, b, **options)
        bout.mark("Bob", "pinned")
        return bout

    def margin(self, margin):
        """Roll the highest contest dice that put side A ahead by this much."""
        first, second = self.bonuses
        gap = margin - (first - second)
        self.roll(min(20, 20 + gap), min(20, 20 - gap))

    def round(self, *options, margin):
        self.choose_each(*options)
        self.margin(margin)

    def join(self, side, sheet, **values):
        self.rule("join", side=side, sheet=sheet, **values)

    @property
    def standing(self):
        return tuple(side["standing"]["total"] for side in self.view()["sides"])

    def term(self, side, rule):
        terms = self.view()["sides"]["ab".index(side)]["standing"]["terms"]
        return sum(term["value"] for term in terms if term["rule"] == rule)

    @property
    def damage(self):
        return tuple(30 - value for value in self.hit_points.values())

    def is_pinned(self, name):
        return "Pinned" in self.badges(name)
