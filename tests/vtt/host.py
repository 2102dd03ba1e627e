"""The least that a host must do: report its tokens, and make the writes that Python plans."""

import json

from py_rules.protocol import Session
from tests.vtt.actors import Actors, get, put, uuid

__all__ = ["Host", "RequestError", "facing", "get", "player", "uuid"]

REFEREE = {"is_referee": True, "tokens": []}


class RequestError(Exception):
    pass


def player(*tokens):
    return {"is_referee": False, "tokens": [uuid(token) for token in tokens]}


class Host(Actors):
    def __init__(self, system, **settings):
        super().__init__(system)
        self.settings, self.moves_tokens = settings, True
        self.records, self.secrets, self.cards, self.bout = {}, {}, {}, None
        self.reload()

    def reload(self):
        self._session, self.results = Session(), {}
        self.opened = self.ask("open", records=self.records, secrets=self.secrets)
        self.settle()

    def ask(self, op, **fields):
        request = {"op": f"world-{op}", "system": self.system, "shows_npcs": False} | fields
        reply = json.loads(self._session.handle(json.dumps(request)))
        if "error" in reply:
            raise RequestError(reply["error"]["problem"])
        return reply["result"]

    def launch(self, activity, attackers, targets=(), *, by=REFEREE, **more):
        request = {
            "bout": f"bout{len(self.records)}", "activity": activity, "caller": by,
            "attackers": [self.entrant(each) for each in attackers],
            "targets": [self.entrant(each) for each in targets],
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
        snapshots = {uuid(token): self.snapshot(token) for token in self.actors}
        planned = self.ask(
            "reconcile", snapshots=snapshots, moves_tokens=self.moves_tokens, is_last=False
        )
        for name, change in planned["records"].items():
            self.records[name], self.secrets[name] = change.values() if change else (None, None)
        self.records = {name: text for name, text in self.records.items() if text}
        return planned

    def write(self, writes):
        for write in writes:
            if write["kind"] == "card":
                self.cards[write["card"]["bout"], write["card"]["step"]] = write["card"]
            elif write["kind"] == "no-card":
                del self.cards[write["bout"], write["step"]]
            else:
                self.make(write)


def facing(system, attacker, target, **settings):
    """The tokens `a`, a player's, and `b`, an NPC's, after Grapple was pressed."""
    host = Host(system, **settings)
    host.place("a", attacker, is_player=True)
    host.place("b", target)
    host.launch("grapple", ["a"], ["b"])
    return host
