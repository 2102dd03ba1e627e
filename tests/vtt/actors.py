"""Tokens and actors, with what each game system does to them as the fact sheets describe it."""

from copy import deepcopy
from functools import reduce

from py_rules.importing.actors import find_system
from py_rules.vtt.paths import paths

HP, SWITCHES = "system.attributes.hp", "system.attributes.conditions"
PF1_PENALTIES = {
    "grappled": {
        "attributes.cmb.total": -2, "attributes.cmd.total": -2, "skills.esc.mod": -2,
        "attributes.ac.normal.total": -2, "attributes.ac.touch.total": -2,
        "abilities.dex.total": -4,
    },
    "pinned": {
        "attributes.cmd.total": -6, "attributes.ac.normal.total": -6,
        "attributes.ac.touch.total": -6,
    },
    "prone": {"attributes.attack.melee": -4},
}  # fmt: skip
OLD_D35E_PENALTIES = {"abilities.dex.total": -4, "attributes.cmb.total": -2}


def uuid(token):
    return f"Scene.scene.Token.{token}"


def get(document, path):
    def step(place, key):
        return place.get(key) if isinstance(place, dict) else None

    return reduce(step, path.split("."), document)


def put(document, path, value):
    *parents, key = path.split(".")
    reduce(lambda place, parent: place.setdefault(parent, {}), parents, document)[key] = value


class Actors:
    """`actors` has what is stored. Its `marks` are stock conditions, and `effects` any others."""

    def __init__(self, system):
        self.system, self.paths, self.system_settings = system, paths(find_system(system)), {}
        self.actors, self.spots, self.defeated, self.players = {}, {}, set(), set()
        self.results, self.written, self.walled, self.erased = {}, [], set(), {}

    def place(self, token, data, *, is_player=False, linked_to=None):
        fresh = deepcopy(data) | {"id": token, "marks": set(), "effects": [], "edits": {}}
        self.actors[token] = self.actors[linked_to] if linked_to else fresh
        self.spots[token] = [100 * len(self.spots), 0]
        self.players |= {token} if is_player else set()

    def belongings(self):
        """Return all that a player would miss."""
        kept = ("system", "items", "marks", "effects", "edits")
        actors = {token: {key: each[key] for key in kept} for token, each in self.actors.items()}
        return deepcopy((actors, self.spots))

    def shown(self, token):
        actor = self.actors[token]
        switched = {name for name, is_on in (get(actor, SWITCHES) or {}).items() if is_on}
        others = (each["statuses"] for each in actor["effects"])
        return actor["marks"].union(switched, *others) - self._immunities(actor)

    @staticmethod
    def _immunities(actor):
        return set(get(actor, "system.traits.ci.value") or ())

    def live(self, token):
        actor, shown = self.actors[token], self.shown(token)
        live = {"type": actor["type"], "system": deepcopy(actor["system"])}
        live |= {"flags": actor.get("flags"), "settings": self.system_settings}
        penalties = {"pf1": PF1_PENALTIES, "D35E": {"grappled": OLD_D35E_PENALTIES}}
        for mark, changes in penalties.get(self.system, {}).items():
            for path, change in changes.items() if mark in shown else ():
                put(live["system"], path, (get(live["system"], path) or 0) + change)
        if self.system == "pf1" and get(live, "system.attributes.attack.melee") is None:
            put(live, "system.attributes.attack.melee", 0)
        if self.system == "dnd5e":
            health = get(live, HP)
            health["effectiveMax"] = health["max"] + health.get("tempmax", 0)
        return live

    def entrant(self, token):
        actor, live = self.actors[token], self.live(token)
        data = {"name": actor["name"], "items": actor["items"], "marks": sorted(self.shown(token))}
        return {
            "token": uuid(token), "actor": actor["id"], "name": actor["name"],
            "is_npc": token not in self.players, "edits": actor["edits"], "data": data | live,
        }  # fmt: skip

    def snapshot(self, token):
        actor, flag, live = self.actors[token], self.paths["equipped"], self.live(token)
        return {
            "has_actor": True, "is_gone": token not in self.spots,
            "is_defeated": token in self.defeated or "dead" in self.shown(token),
            "marks": sorted(self.shown(token)),
            "values": {path: get(live, path) for path in self.paths["watched"]},
            "equipped": {each["_id"]: flag and get(each, flag) for each in actor["items"]},
            "spot": self.spots.get(token), "pixels_per_foot": 20, "square_px": 100,
            "results": dict(self.results.get(token, {})), "erased": self.erased.pop(token, {}),
        }  # fmt: skip

    def update(self, token, values):
        """Change an actor, as its system's own `update` would."""
        actor = self.actors[token]
        if self.system == "D35E":
            values = self._with_switches(actor, dict(values))
        for path, value in values.items():
            put(actor, path, value)
        if self.system == "pf1":
            health = get(actor, HP)
            if f"{HP}.value" in values:
                health["offset"] = health["value"] - health["max"]
            health["value"] = health["max"] + health["offset"]

    @staticmethod
    def _with_switches(actor, values):
        left = values.get(f"{HP}.value", 0)
        if left < 0:
            values |= {f"{SWITCHES}.dead": left <= -10, f"{SWITCHES}.dying": left > -10}
        for cause, effect in (("dying", "unconscious"), ("unconscious", "helpless")):
            if values.get(f"{SWITCHES}.{cause}") and not get(actor, f"{SWITCHES}.{cause}"):
                values[f"{SWITCHES}.{effect}"] = True
        return values

    def make(self, write, *, meanwhile=None, is_answered=True):
        """Make one write. `meanwhile` reaches the server after the host's check, and before it."""
        token = write["token"].rpartition(".")[2]
        expects, said = write.get("expects", {}), {}
        if any(get(self.live(token), path) != value for path, value in expects.items()):
            return
        if meanwhile:
            meanwhile()
            said["found"] = {path: get(self.live(token), path) for path in expects}
        self.written.append(write)
        said |= getattr(self, f"_{write['kind']}")(token, write) or {}
        if is_answered:
            self.results.setdefault(token, {})[write["id"]] = said

    def make_and_erase(self, write, path, by):
        """Make a write, and then a change that left its own tab before that write arrived."""
        token = write["token"].rpartition(".")[2]
        before, count = deepcopy(self.actors[token]), len(self.written)
        self.make(write)
        self.update(token, {path: get(before, path) + by})
        stored = f"{HP}.offset" if (self.system, path) == ("pf1", f"{HP}.value") else path
        if len(self.written) > count and stored in write.get("values", ()):
            change = write["values"][stored] - get(before, stored)
            self.erased.setdefault(token, {})[write["id"]] = {stored: change}

    def _values(self, token, write):
        self.update(token, write["values"])

    def _assess(self, token, write):
        traits = get(self.actors[token], "system.traits")

        def left(value, kind):
            value += int(get(traits, f"dm.amount.{kind}") or 0)
            return value // 2 if kind in (get(traits, "dr.value") or ()) else value

        return {"amounts": [left(each["value"], each["type"]) for each in write["damage"]]}

    def _mark(self, token, write):
        actor, mark, origins = self.actors[token], write["mark"], write["origins"]
        assert not (self.system == "pf2e" and mark == "pinned"), "pf2e has no such condition"
        if not write["on"]:
            actor["marks"].discard(mark)
            actor["effects"] = [
                each
                for each in actor["effects"]
                if mark not in each["statuses"]
                or not (
                    origins is None or "grappled" in each["statuses"] or each["origin"] in origins
                )
            ]
        elif not (self.system == "pf1" and mark in self._immunities(actor)):
            actor["marks"].add(mark)
            if (self.system, mark) == ("dnd5e", "unconscious"):
                actor["marks"].add("prone")

    def _item(self, token, write):
        item = next(each for each in self.actors[token]["items"] if each["_id"] == write["item"])
        for path, value in write["values"].items():
            put(item, path, value)

    def _move(self, token, write):
        if token not in self.walled:
            self.spots[token] = [write["x"], write["y"]]

    def _edits(self, token, write):
        edits = self.actors[token]["edits"] | write["changes"]
        self.actors[token]["edits"] = {name: edit for name, edit in edits.items() if edit}
