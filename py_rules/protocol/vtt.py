"""The requests of a shared table's authority. They are private, and come from no player."""

from dataclasses import dataclass
from itertools import count
from typing import NoReturn

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Values, as_object, check
from py_rules.engine.house_rules import HouseRuleError, MissingRuleError
from py_rules.importing.actors import find_system
from py_rules.play.melee.history import MeleeHistory
from py_rules.protocol import odds_requests, vtt_orders
from py_rules.protocol import vtt_shapes as shapes
from py_rules.protocol.melees import MELEE
from py_rules.protocol.ops import Ops, op_field
from py_rules.protocol.requests import BOUT, SEAT, TOURNAMENT
from py_rules.vtt import cards, marks, offers, prompts, records, summary, turns
from py_rules.vtt.attempts import WhichWeaponError
from py_rules.vtt.cards import CardChange
from py_rules.vtt.paths import Paths, paths
from py_rules.vtt.reconcile import reconcile
from py_rules.vtt.scenes import SceneMelee, scene_of
from py_rules.vtt.tokens import Caller, EnteringToken, Snapshot, Snapshots
from py_rules.vtt.world import Asking, Fight, UnreadTokensError, World

_JOB_OPS = ("odds-continue", "odds-cancel")
_BOUT_ODDS = op_field(
    *(name for name, op in odds_requests.OPS.items() if BOUT in (op.fields or ())), *_JOB_OPS
)
_MELEE_ODDS = op_field("odds-melee", *_JOB_OPS)

OPS: Ops["Handler"] = Ops()


@dataclass
class _Seen:
    """A fight as it was last reconciled, so that one which has not changed costs nothing."""

    history: object
    edition: int
    record: tuple[str, str | None]
    settled_on: object = None


class Handler:
    def __init__(self, jobs: odds_requests.Jobs) -> None:
        self._jobs = jobs
        self._world = World(find_system(""))
        self._seen: dict[str, _Seen] = {}
        self._editions = count(1)

    def answer(self, request: Values) -> object:
        return OPS.answer(self, request)

    @OPS.add_unchecked("world-paths")
    def _paths(self, request: shapes.PathsRequest) -> Paths:
        return paths(find_system(request["system"]))

    @OPS.add_unchecked("world-open")
    def _open(self, request: shapes.OpenRequest) -> shapes.OpenedWorld:
        settings = as_object(request.get("system_settings", {}), "system_settings")
        system = find_system(request["system"]).following(settings)
        self._world = World(system)
        self._seen = {}
        unopened = []
        unplayable: list[shapes.UnplayableRecord] = []
        for name, text in request["records"].items():
            try:
                secret = request["secrets"].get(name)
                self._world.fights[name] = records.load(name, system, text, secret)
            except MissingRuleError as error:
                file, digest = error.needed
                named: shapes.UnplayableRecord = {
                    "record": name,
                    "file": file,
                    "hash": digest,
                    "is_changed": error.is_changed,
                    "problem": error.problem,
                    "story": error.story,
                }
                unplayable.append(named)
                self._world.waiting[name] = file
            except (TussleError, HouseRuleError) as error:
                unopened.append(error.problem if isinstance(error, TussleError) else str(error))
        return {
            "unopened": unopened,
            "needing_rules": unplayable,
            "links": self._links(),
            "defaults": {"grapple": system.grapple, "options": dict(system.options)},
            "paths": paths(system),
        }

    def _links(self) -> shapes.Links:
        links = (link for fight in self._world.fights.values() for link in fight.links.values())
        return {link.token: link.actor for link in links}

    @OPS.add_unchecked("world-order")
    def _order(self, request: shapes.UserRequest) -> shapes.Answered:
        return self._for_user(vtt_orders.ORDERS, request)

    @OPS.add_unchecked("world-query")
    def _query(self, request: shapes.UserRequest) -> shapes.Answered:
        return self._for_user(vtt_orders.QUERIES, request)

    def _for_user(self, ops: Ops[Asking], request: shapes.UserRequest) -> shapes.Answered:
        read = request["read"].items()
        asking = Asking(
            self._world,
            request["user"],
            Caller(**request["caller"]),
            request["shows_npcs"],
            request["rules"],
            {token: EnteringToken(**each) if each else None for token, each in read},
            request["acting"],
        )
        try:
            result = ops.answer(asking, as_object(request["request"], "request"))
        except UnreadTokensError as error:
            return {"unread": error.tokens, "result": None, "links": self._links()}
        except WhichWeaponError as error:
            result = vtt_orders.which_weapon(error)
        return {"unread": [], "result": result, "links": self._links()}

    @OPS.add_unchecked("world-odds")
    def _odds(self, request: shapes.UserOddsRequest) -> object:
        name, values = str(request["bout"]), as_object(request["request"], "request")
        fight = self._world.previews.get(name) or self._world.fight(name)
        ops = _MELEE_ODDS if isinstance(fight, SceneMelee) else _BOUT_ODDS
        op = odds_requests.OPS[ops.get(values)]
        # The player names neither the fight nor the seat.
        check((ops, *(each for each in op.fields or () if each not in (BOUT, MELEE, SEAT))), values)
        seat = fight.seat(Caller(**request["caller"]), shows_npcs=request["shows_npcs"])
        melees: dict[str, MeleeHistory] = {}
        if isinstance(fight, SceneMelee):
            melees[name] = fight.history

        def seated() -> odds_requests.SeatedBout:
            assert not isinstance(fight, SceneMelee)  # noqa: S101 (its op is a bout's)
            return odds_requests.SeatedBout(name, fight.history.replay, seat)

        handler = odds_requests.Handler(self._jobs, seated, _no_tournament, melees, seat)
        # A job's name includes its user, so that nobody can collect another seat's figures.
        job = f"{request['user']} {values.get('job')}"
        return op.answer(handler, {**values, "job": job, "melee": name})

    @OPS.add_unchecked("world-turn")
    def _turn(self, request: shapes.TurnRequest) -> None:
        token, order, is_next = request["token"], request["order"], request["is_next"]
        for bout in self._world.bouts if token else ():
            turns.follow_tracker(bout, order, token or "", request["round"], is_next=is_next)
        for scene in set(map(scene_of, order)):
            for melee in self._world.melees(scene):
                is_new_round = request["is_new_round"]
                turns.tell_the_turn(melee, token, is_next=is_next, is_new_round=is_new_round)

    @OPS.add_unchecked("world-reconcile")
    def _reconcile(self, request: shapes.ReconcileRequest) -> shapes.Reconciled:
        due, given = self._due(request), request["snapshots"]
        tokens = {token for fight in due for token in fight.links}
        snapshots = {token: Snapshot(**given.get(token, {})) for token in tokens}
        writes = reconcile(due, snapshots, moves_tokens=request["moves_tokens"])
        is_settled = not writes or request["is_last"]
        chat: list[CardChange] = []
        changed: dict[str, shapes.FightRecord | None] = {}
        for fight in due:
            if is_settled:
                chat += _chat(fight, snapshots, shows_npcs=request["shows_npcs"])
            if is_settled and fight.is_closing:
                del self._world.fights[fight.name]
                self._seen.pop(fight.name, None)
                changed[fight.name] = None
                continue
            before, record = self._seen.get(fight.name), records.dump(fight)
            is_same = before is not None and before.history is fight.history
            edition = before.edition if before and is_same else next(self._editions)
            # A write that has failed is tried again at the next look, whatever has changed.
            is_owing = writes or any(link.sent for link in fight.links.values())
            settled_on = None if is_owing else _basis(fight, request)
            self._seen[fight.name] = _Seen(fight.history, edition, record, settled_on)
            if not before or before.record != record:
                text, secret = record
                length = records.log_length(text)
                changed[fight.name] = {"record": text, "log_length": length, "secret": secret}
        return {
            "writes": writes,
            "cards": chat,
            "is_settled": is_settled,
            "records": changed,
            "links": self._links(),
            "editions": {name: seen.edition for name, seen in self._seen.items()},
        }

    def _due(self, request: shapes.ReconcileRequest) -> list[Fight]:
        """Return the fights that have changed or whose tokens have, and all that share an actor."""

        def has_changed(fight: Fight) -> bool:
            seen = self._seen.get(fight.name)
            is_same = seen is not None and seen.history is fight.history
            return not (seen and is_same and seen.settled_on == _basis(fight, request))

        fights = self._world.fights
        actors = {name: {e.actor for e in fight.links.values()} for name, fight in fights.items()}
        due = {name for name, fight in fights.items() if has_changed(fight)}
        while more := {n for n in actors.keys() - due if any(actors[n] & actors[d] for d in due)}:
            due |= more
        return [fight for name, fight in fights.items() if name in due]

    @OPS.add_unchecked("world-view")
    def _view(self, request: shapes.ViewRequest) -> summary.BoutSummary | summary.MeleeSummary:
        fight, caller = self._world.fights[request["bout"]], Caller(**request["caller"])
        if isinstance(fight, SceneMelee):
            return summary.of_melee(fight, caller, shows_npcs=request["shows_npcs"])
        return summary.of_bout(fight, caller, shows_npcs=request["shows_npcs"])


def _basis(fight: Fight, request: shapes.ReconcileRequest) -> object:
    """Return all that reconciling a fight depends on, besides its history."""
    offered = dict(fight.offers) if isinstance(fight, SceneMelee) else None
    snapshots = [request["snapshots"].get(token) for token in fight.links]
    return fight.is_closing, offered, snapshots, request["moves_tokens"], request["shows_npcs"]


def _chat(fight: Fight, snapshots: Snapshots, *, shows_npcs: bool) -> list[CardChange]:
    if not isinstance(fight, SceneMelee):
        if fight.is_closing or fight.system.is_bare:
            return []
        return cards.changes(fight, cards.of_bout(fight, shows_npcs=shows_npcs))
    # A melee whose scene or tokens are all deleted has nothing left to remember.
    fight.is_closing |= all(snapshots[token].is_gone for token in fight.links)
    if fight.system.is_bare:
        return []
    told = cards.of_maneuvers(fight, shows_npcs=shows_npcs)
    if fight.is_closing:
        return cards.changes(fight, told)
    offers.after_icons(fight, marks.foreign_holds(fight, snapshots))
    offers.withdraw_overtaken(fight)
    return cards.changes(fight, [*told, *prompts.prompts(fight), *offers.offer_cards(fight)])


def _no_tournament() -> NoReturn:
    raise TOURNAMENT.error("a world has none")
