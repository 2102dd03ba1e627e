"""A host with nothing but tokens, each of which carries a fighter file."""

import json

from py_rules.protocol import Session

SYSTEM = "fighter-files"


class BareHost:
    def __init__(self, **rules):
        self.rules, self.tokens, self.written, self.records = rules, {}, {}, {}
        self._session = Session()
        self._watched = self._ask("open", system=SYSTEM, records={}, secrets={})["paths"]["watched"]

    def place(self, token, name, sheet, player=None):
        self.tokens[token] = {"name": name, "sheet": sheet, "player": player}
        self.written[token] = {}

    def _ask(self, op, **fields):
        reply = json.loads(self._session.handle(json.dumps({"op": f"world-{op}", **fields})))
        assert "error" not in reply, reply
        return reply["result"]

    def _asker(self, user):
        own = [token for token, each in self.tokens.items() if each["player"] == user]
        return {"caller": {"is_referee": user is None, "tokens": own}, "shows_npcs": False}

    def _entrant(self, token):
        each = self.tokens[token]
        data = {"name": each["name"], "sheet": each["sheet"], "written": self.written[token]}
        known = {"token": token, "actor": token, "name": each["name"], "edits": {}}
        return known | {"is_npc": each["player"] is None, "data": data}

    def _for_user(self, op, request, user):
        read = {token: self._entrant(token) for token in self.tokens}
        known = {"user": str(user), "rules": self.rules, "read": read, "acting": []}
        return self._ask(op, request=request, **known, **self._asker(user))["result"]

    def send(self, order, user=None, *, settles=True):
        self.fight = self._for_user("order", order, user)["fight"]
        if settles:
            self.settle()

    def move(self, op, *, settles=True, **fields):
        order = {"op": "world-move", "fight": self.fight, "move": {"op": op, **fields}}
        self.send(order, settles=settles)

    def picker(self, by, target, user=None):
        return self._for_user("query", {"op": "world-picker", "by": by, "target": target}, user)

    def view(self):
        request = {"op": "world-melee-view", "fight": self.fight, "latest": 10_000}
        return self._for_user("query", request, None)

    def summary(self, user=None):
        return self._ask("view", bout=self.fight, **self._asker(user))

    def _snapshot(self, token):
        values = self.tokens[token]["sheet"] | self.written[token]
        watched = {path: values.get(path) for path in self._watched}
        return {"has_actor": True, "is_gone": False, "values": watched}

    def settle(self):
        how = {"moves_tokens": False, "shows_npcs": False, "is_last": False}
        for _ in range(20):
            snapshots = {token: self._snapshot(token) for token in self.tokens}
            planned = self._ask("reconcile", snapshots=snapshots, **how)
            assert planned["cards"] == []
            self.records |= {name: e and e["record"] for name, e in planned["records"].items()}
            for write in planned["writes"]:
                self.written[write["token"]] |= write["values"]
            if planned["is_settled"]:
                return
        raise AssertionError("fights and tokens never came to agree")
