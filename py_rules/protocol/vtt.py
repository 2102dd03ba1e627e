"""The requests of the Foundry module's authority. They are private, and come from no player."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from random import SystemRandom

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json, Select, as_object, check, plain_choices
from py_rules.importing.actors import System, find_system
from py_rules.play import views
from py_rules.play.history import History
from py_rules.play.seats import Seat
from py_rules.protocol import odds_requests
from py_rules.protocol.moves import MOVES, only_the_referee
from py_rules.vtt import cards, marks, records, turns
from py_rules.vtt.launch import Launch, WhichWeaponError
from py_rules.vtt.links import LinkedBout
from py_rules.vtt.reconcile import reconcile
from py_rules.vtt.tokens import Caller, Entrant, Snapshot

ENDED_BOUTS_KEPT = 5
_MOVE = Select("op", "op", plain_choices(*MOVES, "resolve", "finish"), required=True)
_ODDS_OP = Select(
    "op",
    "op",
    plain_choices(*odds_requests.ON_A_BOUT, "odds-continue", "odds-cancel"),
    required=True,
)


class Handler:
    def __init__(self, odds: odds_requests.Handler) -> None:
        self._odds = odds
        self._system: System = find_system("")
        self._bouts: dict[str, LinkedBout] = {}
        self._dumped: dict[str, tuple[History, str, int]] = {}
        self._editions = count(1)

    def answer(self, op: str, request: Json) -> Json:
        handlers: dict[str, Callable[[Json], Json]] = {
            "world-paths": lambda request: _paths(find_system(request["system"])),
            "world-open": self._open,
            "world-launch": self._launch,
            "world-move": self._move,
            "world-turn": self._turn,
            "world-reconcile": self._reconcile,
            "world-view": self._view,
            "world-odds": self._odds_request,
        }
        return handlers[Select("op", "op", plain_choices(*handlers)).get({"op": op})](request)

    def _open(self, request: Json) -> Json:
        settings = as_object(request.get("system_settings", {}), "system_settings")
        system = self._system = find_system(request["system"]).following(settings)
        self._bouts, self._dumped, unopened = {}, {}, []
        for name, text in request["records"].items():
            try:
                self._bouts[name] = records.load(name, system, text, request["secrets"].get(name))
            except TussleError as error:
                unopened.append(error.problem)
        return {
            "unopened": unopened,
            "links": self._links(),
            "defaults": {"grapple": system.grapple, "options": dict(system.options)},
            "paths": _paths(system),
        }

    def _links(self) -> dict[str, str]:
        links = (link for bout in self._bouts.values() for link in bout.links.values())
        return {link.token: link.actor for link in links}

    def _launch(self, request: Json) -> Json:
        caller = Caller(**request["caller"])
        attackers, targets = ([Entrant(**e) for e in request[n]] for n in ("attackers", "targets"))
        if request["allow"] and not caller.is_referee:
            raise only_the_referee("allow")
        if not (caller.is_referee or all(each.token in caller.tokens for each in attackers)):
            raise TussleError("Token", "that fighter is another player's")
        asked = (request["settings"], attackers, targets, request["weapon"], request["allow"])
        launch = Launch(request["activity"], self._system, *asked)
        try:
            if bout := launch.under_way(self._bouts.values()):
                launch.join(bout)
            else:
                bout = launch.start(request["bout"])
                bout.round_offset = request["round"] and request["round"] - 1
                self._add(bout)
        except WhichWeaponError as error:
            return {"bout": None, "weapons": error.weapons, "links": self._links()}
        except TussleError as error:
            if caller.is_referee or request["shows_npcs"]:
                raise
            raise views.redact_refusal(error) from None
        return {"bout": bout.name, "weapons": [], "links": self._links()}

    def _add(self, bout: LinkedBout) -> None:
        ended = [each for each in self._bouts.values() if not each.is_live]
        for index, each in enumerate(reversed(ended)):
            # Undoing an old bout would fight the new one over the same tokens.
            each.is_closing |= index >= ENDED_BOUTS_KEPT or bool(each.links.keys() & bout.links)
        self._bouts[bout.name] = bout

    def _bout(self, request: Json) -> LinkedBout:
        bout = self._bouts.get(str(request["bout"]))
        if bout is None or bout.is_closing:
            raise TussleError("Bout", "it has been put away")
        return bout

    def _move(self, request: Json) -> Json:
        bout, values = self._bout(request), as_object(request["move"], "move")
        seat = bout.seat(Caller(**request["caller"]), shows_npcs=request["shows_npcs"])
        op, before = _MOVE.get(values), bout.history
        move = MOVES.get(op)
        if not (seat.is_referee or (move and not move.referee_only)):
            raise only_the_referee("op")
        if move:
            check((_MOVE, *move.fields), values)
            try:
                bout.history = move.make(before, seat, values)
            except TussleError as error:
                raise views.redact_error(error, seat) from None
            if request["follows"] and op == "roll" and before.undos:
                bout.history = replace(bout.history, undos=before.undos)
        elif op == "resolve" and _can_resolve(bout, seat):
            bout.history = turns.played_out(before, SystemRandom())
            cards.skip_to_last_card(bout)
        elif op == "finish":
            bout.is_closing = True
        return {}

    def _odds_request(self, request: Json) -> Json:
        bout, values = self._bout(request), as_object(request["request"], "request")
        op = _ODDS_OP.get(values)
        check((_ODDS_OP, *(odds_requests.ON_A_BOUT | odds_requests.OTHERS)[op]), values)
        # Work is named by its owner, so that nobody can collect another seat's figures.
        values = {**values, "job": f"{request['user']} {values.get('job')}"}
        if op in odds_requests.OTHERS:
            return self._odds.answer(op, values)
        seat = bout.seat(Caller(**request["caller"]), shows_npcs=request["shows_npcs"])
        return self._odds.on_bout(op, values, bout.name, bout.history.replay, seat)

    def _turn(self, request: Json) -> Json:
        for bout in self._bouts.values():
            turn = (request["order"], request["token"], request["round"])
            turns.follow_tracker(bout, *turn, is_next=request["is_next"])
        return {}

    def _reconcile(self, request: Json) -> Json:
        given = request["snapshots"]
        snapshots = {token: Snapshot(**given.get(token, {})) for token in self._links()}
        bouts = list(self._bouts.values())
        writes = reconcile(bouts, snapshots, moves_tokens=request["moves_tokens"])
        is_settled = not writes or request["is_last"]
        changed: Json = {}
        for bout in bouts:
            before = self._dumped.get(bout.name)
            if is_settled and not bout.is_closing:
                writes += cards.card_writes(bout, shows_npcs=request["shows_npcs"])
            if is_settled and bout.is_closing:
                del self._bouts[bout.name]
                self._dumped.pop(bout.name, None)
                changed[bout.name] = None
                continue
            record, secret = records.dump(bout)
            is_same = before is not None and before[0] is bout.history
            if not (before and is_same and before[1] == record):
                edition = before[2] if before and is_same else next(self._editions)
                self._dumped[bout.name] = bout.history, record, edition
                changed[bout.name] = {"record": record, "secret": secret}
        return {
            "writes": writes,
            "is_settled": is_settled,
            "records": changed,
            "links": self._links(),
            "editions": {name: edition for name, (_, _, edition) in self._dumped.items()},
        }

    def _view(self, request: Json) -> Json:
        bout, caller = self._bouts[request["bout"]], Caller(**request["caller"])
        seat = bout.seat(caller, shows_npcs=request["shows_npcs"])
        own = {link.token: f.id for link, f in bout.linked() if link.token in caller.tokens}
        return {
            "title": cards.title(bout),
            "view": views.view(bout.history, seat),
            "tokens": [link.token for link, _ in bout.linked()],
            "own": own,
            "notes": [
                f"{fighter.name}: {note}"
                for link, fighter in bout.linked()
                for note in link.notes
                if seat.acts_for(fighter.id)
            ],
            "can_resolve": _can_resolve(bout, seat),
        }


def _can_resolve(bout: LinkedBout, seat: Seat) -> bool:
    is_quick = bout.setup.ruleset.tournament_options is not None
    return seat.is_referee and is_quick and bout.is_live


def _paths(system: System) -> Json:
    """Where the host should look. Hit points and their maximum come first."""
    health = vars(system.health).values() if system.health else ()
    return {
        "live": system.live_paths,
        "settings": list(system.settings),
        "damage": system.health and system.health.damage_method,
        "watched": [
            *(path for path in health if isinstance(path, str)),
            *marks.condition_paths(system).values(),
        ],
        "equipped": system.equipped and system.equipped.path,
    }
