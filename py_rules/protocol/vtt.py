"""The requests of the Foundry module's authority. They are private, and come from no player."""

from dataclasses import replace
from itertools import count
from random import SystemRandom
from typing import NoReturn

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Values, as_object, check
from py_rules.importing.actors import System, find_system
from py_rules.play import viewer, views
from py_rules.play.history import History
from py_rules.play.seats import Seat
from py_rules.protocol import odds_requests
from py_rules.protocol import vtt_shapes as shapes
from py_rules.protocol.moves import MOVES, only_the_referee
from py_rules.protocol.ops import Ops, op_field
from py_rules.protocol.requests import BOUT, SEAT, TOURNAMENT
from py_rules.vtt import cards, records, turns
from py_rules.vtt.launch import Launch, WhichWeaponError
from py_rules.vtt.links import LinkedBout
from py_rules.vtt.paths import Paths, paths
from py_rules.vtt.reconcile import reconcile
from py_rules.vtt.tokens import Caller, EnteringToken, Snapshot

ENDED_BOUTS_KEPT = 5
MOVE_OP = op_field(*MOVES, "resolve", "finish")
ODDS_OP = op_field(
    *(name for name, op in odds_requests.OPS.items() if BOUT in (op.fields or ())),
    "odds-continue",
    "odds-cancel",
)

OPS: Ops["Handler"] = Ops()


class Handler:
    def __init__(self, jobs: odds_requests.Jobs) -> None:
        self._jobs = jobs
        self._system: System = find_system("")
        self._bouts: dict[str, LinkedBout] = {}
        self._dumped: dict[str, tuple[History, str, int]] = {}
        self._editions = count(1)

    def answer(self, request: Values) -> object:
        return OPS.answer(self, request)

    @OPS.add_unchecked("world-paths")
    def _paths(self, request: shapes.PathsRequest) -> Paths:
        return paths(find_system(request["system"]))

    @OPS.add_unchecked("world-open")
    def _open(self, request: shapes.OpenRequest) -> shapes.OpenedWorld:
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
            "paths": paths(system),
        }

    def _links(self) -> shapes.Links:
        links = (link for bout in self._bouts.values() for link in bout.links.values())
        return {link.token: link.actor for link in links}

    @OPS.add_unchecked("world-launch")
    def _launch(self, request: shapes.LaunchRequest) -> shapes.Launched:
        caller = Caller(**request["caller"])
        attackers = [EnteringToken(**each) for each in request["attackers"]]
        targets = [EnteringToken(**each) for each in request["targets"]]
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
            raise viewer.redact_refusal(error) from None
        return {"bout": bout.name, "weapons": [], "links": self._links()}

    def _add(self, bout: LinkedBout) -> None:
        ended = [each for each in self._bouts.values() if not each.is_live]
        for index, each in enumerate(reversed(ended)):
            # Undoing an old bout would fight the new one over the same tokens.
            each.is_closing |= index >= ENDED_BOUTS_KEPT or bool(each.links.keys() & bout.links)
        self._bouts[bout.name] = bout

    def _bout(self, request: shapes.BoutRequest) -> LinkedBout:
        bout = self._bouts.get(str(request["bout"]))
        if bout is None or bout.is_closing:
            raise TussleError("Bout", "it has been put away")
        return bout

    @OPS.add_unchecked("world-move")
    def _move(self, request: shapes.MoveRequest) -> None:
        bout, values = self._bout(request), as_object(request["move"], "move")
        seat = bout.seat(Caller(**request["caller"]), shows_npcs=request["shows_npcs"])
        op, before = MOVE_OP.get(values), bout.history
        move = MOVES.get(op)
        if not (seat.is_referee or (move and not move.referee_only)):
            raise only_the_referee("op")
        if move:
            check((MOVE_OP, *move.fields), values)
            try:
                bout.history = move.make(before, seat, values)
            except TussleError as error:
                raise viewer.redact_error(error, seat) from None
            if request["follows"] and op == "roll" and before.undos:
                bout.history = replace(bout.history, undos=before.undos)
        elif op == "resolve" and _can_resolve(bout, seat):
            bout.history = turns.played_out(before, SystemRandom())
            cards.skip_to_last_card(bout)
        elif op == "finish":
            bout.is_closing = True

    @OPS.add_unchecked("world-odds")
    def _odds(self, request: shapes.UserOddsRequest) -> object:
        bout, values = self._bout(request), as_object(request["request"], "request")
        op = odds_requests.OPS[ODDS_OP.get(values)]
        # The player names neither the bout nor the seat.
        check((ODDS_OP, *(each for each in op.fields or () if each not in (BOUT, SEAT))), values)
        seat = bout.seat(Caller(**request["caller"]), shows_npcs=request["shows_npcs"])
        seated = odds_requests.SeatedBout(bout.name, bout.history.replay, seat)
        handler = odds_requests.Handler(self._jobs, lambda: seated, _no_tournament)
        # A job's name includes its user, so that nobody can collect another seat's figures.
        return op.answer(handler, {**values, "job": f"{request['user']} {values.get('job')}"})

    @OPS.add_unchecked("world-turn")
    def _turn(self, request: shapes.TurnRequest) -> None:
        for bout in self._bouts.values():
            turn = (request["order"], request["token"], request["round"])
            turns.follow_tracker(bout, *turn, is_next=request["is_next"])

    @OPS.add_unchecked("world-reconcile")
    def _reconcile(self, request: shapes.ReconcileRequest) -> shapes.Reconciled:
        given = request["snapshots"]
        snapshots = {token: Snapshot(**given.get(token, {})) for token in self._links()}
        bouts = list(self._bouts.values())
        writes = reconcile(bouts, snapshots, moves_tokens=request["moves_tokens"])
        is_settled = not writes or request["is_last"]
        changed: dict[str, shapes.BoutRecord | None] = {}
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

    @OPS.add_unchecked("world-view")
    def _view(self, request: shapes.BoutRequest) -> shapes.WorldView:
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


def _no_tournament() -> NoReturn:
    raise TOURNAMENT.error("a world has none")
