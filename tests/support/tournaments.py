"""Drives a tournament through the protocol."""

import json

from py_rules.protocol import Session


def entrants(count, teams=""):
    sheets = ({"name": f"P{seed}", "class": "fighter"} for seed in range(1, count + 1))
    return [
        {"sheet": sheet} | ({"team": teams[i]} if teams else {}) for i, sheet in enumerate(sheets)
    ]


class Client:
    def __init__(self, count=4, teams="", options=None, **settings):
        self.session = Session()
        given = {"options": options or {}, "settings": settings, "entrants": entrants(count, teams)}
        self.view = self.send("start", ruleset="arm-wrestling", **given)

    def raw(self, **request):
        reply = json.loads(self.session.handle(json.dumps(request)))
        return reply.get("result") or reply["error"]

    def send(self, op, **fields):
        self.view = self.raw(op=f"tournament-{op}", tournament="cup", **fields)
        return self.view

    def award(self, *results):
        for result in results:
            match, winner = result.split()
            self.send("award", match=match, winner=winner)

    @property
    def table(self):
        return [
            (row["place"], row["name"], *row["figures"]) for row in self.view["standings"]["rows"]
        ]

    def reload(self):
        """Save it, and open it in a new session."""
        saved, self.session = self.send("save")["saved"], Session()
        return self.send("restore", saved=saved)

    def bout(self):
        return self.raw(op="view", bout="b")

    def push(self, winner, answers=1000):
        """Answer the open bout's questions, with high dice for one side and low for the other."""
        view = self.bout()
        for _ in range(answers):
            if view["ending"]:
                break
            asked = view["questions"][0]
            if asked["kind"] == "choice":
                view = self.raw(op="choose", bout="b", questions=[asked["id"]], option="own")
                continue
            is_high = asked["sides"] == 20 or asked["fighter"] == {"a": "f1", "b": "f2"}[winner]
            faces = [asked["sides"] if is_high else 1] * asked["count"]
            view = self.raw(op="roll", bout="b", dice=[{"question": asked["id"], "faces": faces}])
        return view

    def win(self, match, winner):
        self.send("play", match=match, bout="b")
        view = self.push(winner)
        assert view["ending"]["winner"] == winner
        return view

    @property
    def by_hand(self):
        return [(each["title"], each["note"]) for each in self.view["by_hand"]]
