"""What the stand-in's server knows: who is connected, the room, its scenes and their limits."""

import json
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count
from queue import SimpleQueue
from threading import RLock

MOST_BYTES = 16_000
"""The smaller reading of the docs' 16 kB, for a room's metadata and for a broadcast."""
DPI = 150


class RefusalError(Exception):
    """A limit or a role was broken, which fails the test."""


class TooManyError(Exception):
    """The rate limit, whose size Owlbear does not publish. An extension has to try again."""


class NoSceneError(Exception):
    """An extension cannot always know of this in time, so it is only answered with an error."""


def size_of(value):
    return len(json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode())


@dataclass
class Scene:
    metadata: dict = field(default_factory=dict)
    items: dict = field(default_factory=dict)


@dataclass
class Connection:
    player: dict
    events: SimpleQueue = field(default_factory=SimpleQueue)


class Room:
    def __init__(self, roles):
        self.roles, self.metadata, self.scene = dict(roles), {}, Scene()
        self.connections, self.refusals = {}, []
        self.public = []
        """Every broadcast and every write of metadata, as any player could have read them."""
        self.broadcasts, self.lost = [], []
        self.loses = lambda sender, receiver, data: False  # noqa: ARG005
        self.is_too_many = lambda request: False  # noqa: ARG005
        self._lock, self._numbers = RLock(), count(1)

    def connect(self, user):
        with self._lock:
            name = f"connection{next(self._numbers)}"
            player = {"id": user, "connectionId": name, "role": self.roles[user], "metadata": {}}
            player |= {"name": user.capitalize(), "color": "#888", "syncView": False}
            self.connections[name] = Connection(player)
            self.connections[name].events.put({"welcome": player})
            self._tell_party(name)
            return self.connections[name]

    def disconnect(self, connection):
        with self._lock:
            del self.connections[connection.player["connectionId"]]
            self._tell_party(connection.player["connectionId"])

    def set_role(self, user, role):
        with self._lock:
            self.roles[user] = role
            for each in list(self.connections.values()):
                if each.player["id"] == user:
                    self._change_player(each, role=role)

    def open_scene(self, scene):
        """As unkindly as can be: the old scene is emptied before anyone is told that it closed."""
        with self._lock:
            self.scene = None
            self._tell("OBR_SCENE_ITEMS_EVENT_CHANGE", items=[])
            self._tell("OBR_SCENE_METADATA_EVENT_CHANGE", metadata={})
            self._tell("OBR_SCENE_EVENT_READY_CHANGE", ready=False)
            self.scene = scene
            if scene:
                self._tell("OBR_SCENE_EVENT_READY_CHANGE", ready=True)

    def write_for_another(self, value):
        """Use some of the room's metadata, as another extension would."""
        with self._lock:
            self.metadata["another/data"] = value
            self._tell("OBR_ROOM_METADATA_EVENT_CHANGE", metadata=self.metadata)

    def put_items(self, *items):
        with self._lock:
            self.scene.items |= {each["id"]: each for each in items}
            self._tell_items()

    def delete_item(self, name):
        with self._lock:
            item = self.scene.items.pop(name)
            self._tell_items()
            return item

    def handle(self, name, request):
        """Answer a request. The answer goes down the same line as events, to keep them in order."""
        with self._lock:
            connection, reply = self.connections.get(name), {"reply": request["number"]}
            if connection is None:
                return
            answer = getattr(self, "_on_" + request["id"].removeprefix("OBR_").lower(), None)
            try:
                if answer is None:
                    raise RefusalError("is not modelled")  # noqa: TRY301
                if self.is_too_many(request):
                    raise TooManyError  # noqa: TRY301
                reply["result"] = deepcopy(answer(connection, **request["data"]) or {})
            except TooManyError:
                reply["error"] = {"name": "RateLimitHit", "message": "Too many requests"}
            except NoSceneError:
                reply["error"] = {"name": "MissingDataError", "message": "No scene found"}
            except (RefusalError, TypeError) as error:
                self.refusals.append(f"{request['id']} from {connection.player['id']}: {error}")
                reply["error"] = {"name": "ValidationError", "message": str(error)}
            connection.events.put(reply)

    def _tell(self, event, to=None, **data):
        for each in self.connections.values() if to is None else to:
            each.events.put({"event": event, "data": deepcopy(data)})

    def _tell_items(self):
        self._tell("OBR_SCENE_ITEMS_EVENT_CHANGE", items=list(self.scene.items.values()))

    def _tell_party(self, changed):
        for name, each in self.connections.items():
            if name != changed:
                self._tell("OBR_PARTY_EVENT_CHANGE", [each], **self._on_party_get_players(each))

    def _change_player(self, connection, **changes):
        connection.player |= changes
        self._tell("OBR_PLAYER_EVENT_CHANGE", [connection], player=connection.player)
        self._tell_party(connection.player["connectionId"])

    def _open(self):
        if self.scene is None:
            raise NoSceneError
        return self.scene

    def _check_write(self, connection, update):
        """Owlbear may let players write more than this. Tussle has no need to."""
        if connection.player["role"] != "GM":
            raise RefusalError("a player may not write that")
        if any("/" not in key for key in update):
            raise RefusalError("a key of metadata needs a prefix")
        self.public.append(update)

    def _on_party_get_players(self, connection):
        return {"players": [e.player for e in self.connections.values() if e is not connection]}

    def _on_player_get_connection_id(self, connection):
        return {"connectionId": connection.player["connectionId"]}

    def _on_player_get_role(self, connection):
        return {"role": connection.player["role"]}

    def _on_player_get_name(self, connection):
        return {"name": connection.player["name"]}

    def _on_player_get_metadata(self, connection):
        return {"metadata": connection.player["metadata"]}

    def _on_player_set_metadata(self, connection, update):
        self.public.append(update)
        self._change_player(connection, metadata=connection.player["metadata"] | update)

    def _on_player_select(self, connection, items):
        self._change_player(connection, selection=items)

    def _on_room_get_metadata(self, _):
        return {"metadata": self.metadata}

    def _on_room_set_metadata(self, connection, update):
        self._check_write(connection, update)
        if size_of(self.metadata | update) >= MOST_BYTES:
            raise RefusalError("the room's metadata must be under 16 kB")
        self.metadata |= update
        self._tell("OBR_ROOM_METADATA_EVENT_CHANGE", metadata=self.metadata)

    def _on_scene_is_ready(self, _):
        return {"ready": self.scene is not None}

    def _on_scene_grid_get_dpi(self, _):
        return self._open() and {"dpi": DPI}

    def _on_scene_get_metadata(self, _):
        return {"metadata": self._open().metadata}

    def _on_scene_set_metadata(self, connection, update):
        self._check_write(connection, update)
        self._open().metadata |= update
        self._tell("OBR_SCENE_METADATA_EVENT_CHANGE", metadata=self.scene.metadata)

    def _on_scene_items_get_all_items(self, _):
        return {"items": list(self._open().items.values())}

    def _on_scene_items_get_items(self, _, ids):
        return {"items": [each for name, each in self._open().items.items() if name in ids]}

    def _on_scene_items_update_items(self, connection, updates):
        for each in updates:
            if not {"id", "type"} <= set(each):
                raise RefusalError("an update names its item's id and type")
            self._check_write(connection, each.get("metadata", {}))
            if each["id"] in self._open().items:
                self.scene.items[each["id"]] |= each
        self._tell_items()

    def _on_broadcast_send_message(self, connection, channel, data, options=None):
        if size_of(data) > MOST_BYTES:
            raise RefusalError("a broadcast holds at most 16 KB")
        self.public.append(data)
        self.broadcasts.append(data)
        destination = (options or {}).get("destination", "REMOTE")
        if destination not in {"LOCAL", "REMOTE", "ALL"}:
            raise RefusalError(f"{destination} is no destination")
        sender = connection.player
        for each in self.connections.values():
            if destination not in {"ALL", "LOCAL" if each is connection else "REMOTE"}:
                continue
            if self.loses(sender["id"], each.player["id"], data):
                self.lost.append(data)
            else:
                event = f"OBR_BROADCAST_MESSAGE_{channel}"
                self._tell(event, [each], data=data, connectionId=sender["connectionId"])
