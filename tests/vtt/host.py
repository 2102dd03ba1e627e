"""The least that a host must do: report its tokens, and make the writes that Python plans."""

import json
from copy import deepcopy
from functools import reduce

from py_rules.protocol import Session

REFEREE = {"is_referee": True, "tokens": []}


class RequestError(Exception):
    pass


def uuid(token):
    return f"Scene.scene.Token.{token}"


def get(document, path):
    return reduce(lambda place, key: (place or {}).get(key), path.split("."), document)


def put(document, path, value):
    *parents, key = path.split(".")
    reduce(lambda place, parent: place.setdefault(parent, {}), parents, document)[key] = value


def player(*tokens):
    return {"is_referee": False, "tokens": [uuid(token) for token in tokens]}


class Host:
    def __init__(self, system, **settings):
        self.system, self.settings, self.moves_tokens = system, settings, True
        self.actors, self.spots, self.defeated, self.players = {}, {}, set(), set()
        self.records, self.secrets, self.cards, self.bout = {}, {}, {}, None
        self.reload()

    def reload(self):
        self._session = Session()
        self.opened = self.ask("open", records=self.records, secrets=self.secrets)
        self.settle()

    def place(self, token, data, *, is_player=False, linked_to=None):
        fresh = deepcopy(data) | {"id": token, "marks": set(), "edits": {}}
        self.actors[token] = self.actors[linked_to] if linked_to else fresh
        self.spots[token] = [100 * len(self.spots), 0]
        self.players |= {token} if is_player else set()

    def ask(self, op, **fields):
        request = {"op": f"world-{op}", "system": self.system, "shows_npcs": False} | fields
        reply = json.loads(self._session.handle(json.dumps(request)))
        if "error" in reply:
            raise RequestError(reply["error"]["problem"])
        return reply["result"]

    def launch(self, activity, attackers, targets=(), *, by=REFEREE, **more):
        request = {
            "bout": f"bout{len(self.records)}", "activity": activity, "caller": by,
            "attackers": [self._entrant(each) for each in attackers],
            "targets": [self._entrant(each) for each in targets],
            "settings": self.settings, "weapon": None, "allow": False, "round": None,
        }  # fmt: skip
        self.bout = self.ask("launch", **request | more)["bout"]
        self.settle()
        return self.bout

    def view(self, by=REFEREE):
        return self.ask("view", bout=self.bout, caller=by)["view"]

    def move(self, op, *, by=REFEREE, settles=True, **fields):
        self.ask("move", bout=self.bout, caller=by, follows=False, move={"op": op} | fields)
        if settles:
            self.settle()

    def play(self, *answers):
        """An option's id, or the faces of the first open roll."""
        for answer in answers:
            question = self.view()["questions"][0]["id"]
            if isinstance(answer, str):
                self.move("choose", questions=[question], option=answer)
            else:
                self.move("roll", dice=[{"question": question, "faces": [answer]}])

    def rule(self, ruling, *, settles=True, **values):
        self.move("rule", ruling=ruling, values=values, settles=settles)

    def hurt(self, fighter, amount, **how):
        self.rule("hit-points", fighter=fighter, change="damage", amount=amount, **how)

    def turn(self, order, token, number):
        order = [uuid(each) for each in order]
        self.ask("turn", order=order, token=uuid(token), round=number, is_next=True)
        self.settle()

    def edit(self, token, path, value):
        put(self.actors[token], path, value)
        self.settle()

    def settle(self):
        for _ in range(200):
            planned = self.plan()
            self.write(planned["writes"])
            if planned["is_settled"]:
                return
        raise AssertionError("bouts and tokens never came to agree")

    def plan(self):
        snapshots = {uuid(token): self._snapshot(token) for token in self.actors}
        planned = self.ask(
            "reconcile", snapshots=snapshots, moves_tokens=self.moves_tokens, is_last=False
        )
        for name, change in planned["records"].items():
            self.records[name], self.secrets[name] = change.values() if change else (None, None)
        self.records = {name: text for name, text in self.records.items() if text}
        return planned

    def write(self, writes):
        for write in writes:
            token = write.get("token", "").rpartition(".")[2]
            actor, kind = self.actors.get(token), write["kind"]
            for path, value in write.get("values", {}).items():
                items = (each for each in actor["items"] if each["_id"] == write.get("item"))
                put(next(items, actor), path, value)
                if path.endswith("hp.offset"):  # pf1 derives the value from it.
                    health = get(actor, "system.attributes.hp")
                    health["value"] = health["max"] + value
            if kind == "mark":
                (actor["marks"].add if write["on"] else actor["marks"].discard)(write["mark"])
            elif kind == "move":
                self.spots[token] = [write["x"], write["y"]]
            elif kind == "edits":
                edits = actor["edits"] | write["changes"]
                actor["edits"] = {name: edit for name, edit in edits.items() if edit}
            elif kind == "card":
                self.cards[write["card"]["bout"], write["card"]["step"]] = write["card"]
            elif kind == "no-card":
                del self.cards[write["bout"], write["step"]]

    def _entrant(self, token):
        actor = self.actors[token]
        return {
            "token": uuid(token), "actor": actor["id"], "name": actor["name"],
            "is_npc": token not in self.players, "edits": actor["edits"],
            "data": {key: actor[key] for key in ("name", "type", "system", "items")},
        }  # fmt: skip

    def _snapshot(self, token):
        actor, paths = self.actors[token], self.opened["paths"]
        flag = paths["equipped"]
        return {
            "has_actor": True, "is_gone": token not in self.spots,
            "is_defeated": token in self.defeated, "marks": sorted(actor["marks"]),
            "values": {path: get(actor, path) for path in paths["watched"]},
            "equipped": {each["_id"]: flag and get(each, flag) for each in actor["items"]},
            "spot": self.spots.get(token), "pixels_per_foot": 20, "square_px": 100,
        }  # fmt: skip


def facing(system, attacker, target, **settings):
    """The tokens `a`, a player's, and `b`, an NPC's, after Grapple was pressed."""
    host = Host(system, **settings)
    host.place("a", attacker, is_player=True)
    host.place("b", target)
    host.launch("grapple", ["a"], ["b"])
    return host
