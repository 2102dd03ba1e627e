"""The server's half of the stand-in: documents, who may change them, and the tabs that listen."""

from copy import deepcopy
from dataclasses import dataclass, field
from queue import Queue
from threading import Lock

OWNER = 3


@dataclass
class Tab:
    user: str
    events: Queue = field(default_factory=Queue)


class World:
    def __init__(self, system, generation, users):
        """`users` says of each id whether it is a GM's."""
        self.system, self.generation, self.users = system, generation, users
        self.documents = {
            kind: {} for kind in ("Actor", "Token", "ChatMessage", "Combat", "Setting")
        }
        self.tabs = {}
        self.refusals = []
        self.written = []
        """The name and the length of each setting that has been written."""
        self._lock = Lock()

    def connect(self, tab_id, user):
        with self._lock:
            if user not in self._online():
                self._broadcast({"type": "presence", "user": user, "active": True})
            tab = self.tabs[tab_id] = Tab(user)
            state = {"system": self.system, "generation": self.generation, "users": self.users}
            state |= {"online": sorted(self._online()), "documents": deepcopy(self.documents)}
            tab.events.put({"type": "world", **state})
            return tab

    def disconnect(self, tab_id):
        with self._lock:
            user = self.tabs.pop(tab_id).user
            if user not in self._online():
                self._broadcast({"type": "presence", "user": user, "active": False})

    def handle(self, tab_id, request):
        with self._lock:
            if tab := self.tabs.get(tab_id):
                (self._relay if request["type"] == "socket" else self._change)(tab, request)

    def _online(self):
        return {tab.user for tab in self.tabs.values()}

    def _broadcast(self, event):
        for tab in self.tabs.values():
            tab.events.put(event)

    def _relay(self, sender, request):
        # Before version 14 we assume the worst: that naming recipients does nothing.
        recipients = request["recipients"] if self.generation >= 14 else None
        for tab in self.tabs.values():
            if tab is not sender and (recipients is None or tab.user in recipients):
                tab.events.put(request | {"sender": sender.user})

    def _change(self, tab, request):
        kind, name = request["kind"], request["id"]
        before = self.documents[kind].get(name)
        if before is None and request["action"] != "create":
            problem = f"{kind} {name} does not exist"
        elif not self._may(tab.user, kind, before or request["data"]):
            problem = f"User {tab.user} lacks permission to {request['action']} {kind} {name}"
        else:
            after = self._changed(before, request)
            self.documents[kind][name] = after
            if after is None:
                del self.documents[kind][name]
            if kind == "Setting":
                self.written.append((name, len(str(after["value"]))))
            self._broadcast(request | {"document": after})
            return
        self.refusals.append(problem)
        tab.events.put({"type": "refused", "request": request["request"], "problem": problem})

    @staticmethod
    def _changed(before, request):
        if request["action"] != "update":
            return request["data"]
        after = deepcopy(before)
        for path, value in request["data"].items():
            *parents, last = path.split(".")
            target = after
            for key in parents:
                target = (
                    target[int(key)] if isinstance(target, list) else target.setdefault(key, {})
                )
            target[last] = value
        return after

    def _may(self, user, kind, document):
        if self.users[user]:
            return True
        if kind == "ChatMessage":
            return document["author"] == user
        if kind == "Token":
            document = self.documents["Actor"][document["actorId"]]
        return kind in {"Actor", "Token"} and document["ownership"].get(user) == OWNER
