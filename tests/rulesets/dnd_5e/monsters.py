"""Holding monsters of our own, and a melee that can be asked what a roll would be."""

from tests.rulesets.dnd_5e.bouts import ann, bob, person
from tests.support.turns import TurnMelee

ACID = [{"when": "holder-start", "damage": "2d6", "damage_type": "acid"}]
GRIP = {"name": "grip", "damage": "1d6", "hold": "grabs", "bonus": 5, "escape_dc": 13}
SLIME = {
    "name": "flow",
    "damage": "2d4",
    "engulfs": True,
    "starts": "entering",
    "up_to": "large",
    "save": "dexterity",
    "save_dc": 12,
    "escape_dc": 12,
    "escape_by": "strength",
    "restrains": True,
    "riders": ["no-air"],
    "harms": ACID,
}


def monster(*attacks, **changes):
    """Return Maw, who is Large, with 60 hit points, AC 10 and no modifiers."""
    own = {"size": "large", "shape": "beast", "hit_points": 60, "class": "thief"}
    return person("Maw", attacks=list(attacks), **own | changes)


def gulper(**swallow):
    gullet = {"attack": "grip", "needs_held": True, "riders": ["blinded"], "harms": ACID}
    return monster(GRIP | {"restrains": True}, swallow=gullet | swallow)


class Scene(TurnMelee):
    @classmethod
    def of(cls, beast, *party, edition="2014"):
        return cls("dnd-5e", [beast, list(party or (ann(), bob()))], options={"edition": edition})

    @property
    def kinds(self):
        return {(hold.target, hold.kind) for hold in self.holds}

    def notes(self, name):
        cards = (each for side in self.view()["sides"] for each in side["fighters"])
        return next(each for each in cards if each["name"] == name)["numbers"]["notes"]

    def edge(self, maneuver, by, target):
        """Return 1 if its first roll has advantage, and -1 if it has disadvantage."""
        twin = type(self).restore(self.save())
        twin.attempt(maneuver, by, target)
        note = twin.view()["questions"][0]["note"]
        return note.startswith("Advantage, ") - note.startswith("Disadvantage, ")

    def take_due(self, holder, victim, *faces):
        self.do("due", holder, victim, *faces)


def held(beast, *party, edition="2014", **how):
    scene = Scene.of(beast, *party, edition=edition)
    scene.hold("Maw", "Ann", **how)
    return scene
