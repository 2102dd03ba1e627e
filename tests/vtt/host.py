"""The least that a host must do: report its tokens, and make the writes that Python plans."""

import json

from py_rules.games.registry import find_ruleset
from py_rules.importing.actors import find_system, read_actor
from py_rules.play.history import History
from py_rules.play.replay import Replay
from py_rules.play.setup import Setup, read_options
from py_rules.protocol import Session
from py_rules.vtt import records, sheets
from py_rules.vtt.links import LinkedBout
from py_rules.vtt.tokens import EnteringToken
from tests.vtt.actors import Actors, get, put, uuid

__all__ = ["Host", "RequestError", "facing", "get", "player", "uuid"]

REFEREE = {"is_referee": True, "tokens": []}


class RequestError(Exception):
    pass


def player(*tokens):
    return {"is_referee": False, "tokens": [uuid(token) for token in tokens]}


class Host(Actors):
    """`bout` names the fight that was last played, which may be a melee."""

    def __init__(self, system, **settings):
        super().__init__(system)
        self.settings, self.moves_tokens, self.acting = settings, True, []
        self.records, self.secrets, self.cards, self.bout = {}, {}, {}, None
        self.reload()

    def reload(self, session=None):
        self._session, self.results = session or Session(), {}
        stored = {"records": self.records, "secrets": self.secrets}
        self.opened = self.ask("open", **stored, system_settings=self.system_settings)
        self.settle()

    def ask(self, op, **fields):
        request = {"op": f"world-{op}", "system": self.system, "shows_npcs": False} | fields
        reply = json.loads(self._session.handle(json.dumps(request)))
        if "error" in reply:
            raise RequestError(reply["error"]["problem"])
        return reply["result"]

    def _caller(self, by):
        npcs = [uuid(token) for token in self.actors if token not in self.players]
        return by | {"tokens": npcs} if by["is_referee"] else by

    def _for_user(self, op, request, by):
        read, known = {}, {"user": "user", "rules": self.settings, "acting": self.acting}
        while True:
            reply = self.ask(op, request=request, caller=self._caller(by), read=read, **known)
            if not reply["unread"]:
                return reply["result"]
            for each in reply["unread"]:
                token = each.rpartition(".")[2]
                read[each] = self.entrant(token) if token in self.spots else None

    def send(self, order, *, by=REFEREE, settles=True):
        done = self._for_user("order", order, by)
        self.bout = done["fight"] or self.bout
        if settles:
            self.settle()
        return done

    def order(self, op, **fields):
        return self.send({"op": f"world-{op}", **fields})

    def launch(self, activity, attackers, targets=(), *, by=REFEREE, **more):
        sides = {"attackers": [*map(uuid, attackers)], "targets": [*map(uuid, targets)]}
        order = {"op": "world-launch", "activity": activity, **sides, **more}
        return self.send(order, by=by)["fight"]

    def attempt(self, maneuver, token, target, *answers, by=REFEREE):
        """The answers go to this attempt, whatever else is open."""
        aim = {"maneuver": maneuver, "by": uuid(token), "target": target and uuid(target)}
        groups = self.send({"op": "world-attempt", **aim}, by=by)["groups"]
        self.play(*answers, within=f"{groups[0]}.")

    def hold(self, holder, target, **how):
        self.order("hold", holder=uuid(holder), target=uuid(target), **how)

    def store_bout(self, attacker, target):
        """Add a grapple between two tokens, as the first release began and stored one."""
        system = find_system(self.system).following(self.system_settings)
        ruleset = find_ruleset(self.settings.get("grapple") or system.grapple)
        chosen = self.settings.get("options", {}).get(ruleset.id, {})
        options = read_options(ruleset, system.options.get(ruleset.id, {}) | chosen)
        entrants = [EnteringToken(**self.entrant(each)) for each in (attacker, target)]
        (first, _), (second, _) = entered = [
            sheets.enter(each, read_actor(each.data, system), ruleset, options) for each in entrants
        ]
        setup = Setup.read(ruleset.id, {"a": first, "b": second}, options)
        links = {link.token: link for _, link in entered}
        self.bout = f"bout{len(self.records)}"
        bout = LinkedBout(self.bout, system, setup, History(Replay.of(setup)), links)
        self.records[self.bout] = records.dump(bout)[0]
        self.reload()
        options = self.view()["questions"][0].get("options", ())
        is_legal = any(each["id"] == ruleset.opening and not each["refusal"] for each in options)
        if is_legal and not first.get("attacks"):
            self.play(ruleset.opening)
        return self.bout

    def picker(self, token, target, *, by=REFEREE):
        request = {"op": "world-picker", "by": uuid(token), "target": target and uuid(target)}
        return self._for_user("query", request, by)

    def summary(self, by=REFEREE):
        return self.ask("view", bout=self.bout, caller=self._caller(by))

    def view(self, by=REFEREE):
        request = {"op": "world-melee-view", "fight": self.bout, "latest": 1000}
        return self.summary(by).get("view") or self._for_user("query", request, by)

    def id_of(self, token):
        fighters = (each for side in self.view()["sides"] for each in side["fighters"])
        return next(e["id"] for e in fighters if e["numbers"]["sheet"]["token"] == uuid(token))

    def holds(self):
        return [each["text"] for each in self.summary()["holds"]]

    def icons(self):
        return {token: shown for token in self.actors if (shown := self.shown(token))}

    def chat(self, kind=None):
        return [card for card in self.cards.values() if kind in {None, card["kind"]}]

    def move(self, op, *, by=REFEREE, settles=True, **fields):
        order = {"op": "world-move", "fight": self.bout, "move": {"op": op} | fields}
        self.send(order, by=by, settles=settles)

    def play(self, *answers, within=""):
        """An option's id, or the faces of the first open roll."""
        for answer in answers:
            names = (each["id"] for each in self.view()["questions"])
            question = next(each for each in names if each.startswith(within))
            if isinstance(answer, str):
                self.move("choose", questions=[question], option=answer)
            else:
                faces = answer if isinstance(answer, list) else [answer]
                self.move("roll", dice=[{"question": question, "faces": faces}])

    def rule(self, ruling, *, settles=True, **values):
        self.move("rule", ruling=ruling, values=values, settles=settles)

    def hurt(self, fighter, amount, **how):
        self.rule("hit-points", fighter=fighter, change="damage", amount=amount, **how)

    def turn(self, order, token, number, *, is_next=True, is_new_round=False):
        turn = {"order": [*map(uuid, order)], "token": token and uuid(token), "round": number}
        self.ask("turn", **turn, is_next=is_next, is_new_round=is_new_round)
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
        raise AssertionError("fights and tokens never came to agree")

    def plan(self):
        snapshots = {uuid(token): self.snapshot(token) for token in self.actors}
        planned = self.ask(
            "reconcile", snapshots=snapshots, moves_tokens=self.moves_tokens, is_last=False
        )
        for name, change in planned["records"].items():
            self.records[name] = change and change["record"]
            self.secrets[name] = change and change["secret"]
        self.records = {name: text for name, text in self.records.items() if text}
        for change in planned["cards"]:
            self.cards[change["fight"], change["key"]] = change["card"]
        self.cards = {key: card for key, card in self.cards.items() if card}
        return planned

    def write(self, writes):
        for write in writes:
            self.make(write)


def facing(system, attacker, target, **settings):
    """The tokens `a`, a player's, and `b`, an NPC's, in a stored bout that has just begun."""
    host = Host(system, **settings)
    host.place("a", attacker, is_player=True)
    host.place("b", target)
    host.store_bout("a", "b")
    return host
