"""What a user can ask of a world. Each comes from a player's tab, so all of it is checked."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import SystemRandom

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import (
    Flag,
    Json,
    Record,
    Rows,
    Select,
    Several,
    Text,
    Values,
    Whole,
    check,
    plain_choices,
)
from py_rules.melee.open_play import Aim
from py_rules.play import hold_rulings, viewer
from py_rules.play.melee import commands, views
from py_rules.play.melee.moments import FIGHTER_FIELDS
from py_rules.play.melee.shapes import MeleeView, Menus
from py_rules.protocol import melees, moves
from py_rules.protocol.moves import ALLOW, only_the_referee
from py_rules.protocol.ops import Ops, op_field
from py_rules.protocol.requests import VALUES
from py_rules.protocol.vtt_shapes import Done
from py_rules.vtt import (
    attempts,
    cards,
    noticing,
    offers,
    picker,
    sheet_rolls,
    sheets,
    summary,
    turns,
)
from py_rules.vtt.launch import ACTIVITIES, Launch
from py_rules.vtt.links import LinkedBout
from py_rules.vtt.scenes import DISARM, GRAPPLE, SceneMelee, is_played, scene_of
from py_rules.vtt.world import Asking, Fight

BOUT_MOVE = op_field(*moves.MOVES, "resolve", "finish")
_MELEE_MOVE = op_field(*melees.MOVES)

_TOKEN = Text("token", "Token", 200, required=True)
_BY, _HOLDER = (replace(_TOKEN, name=name) for name in ("by", "holder"))
_TARGET = replace(_TOKEN, name="target", required=False)
_ATTACKERS, _TARGETS, _NEAR = (
    Several(name, "Tokens", _TOKEN, 40, default=()) for name in ("attackers", "targets", "near")
)
_LAUNCHED = Select("activity", "activity", plain_choices(*ACTIVITIES), required=True)
_ACTIVITY = Select("activity", "activity", plain_choices(GRAPPLE, DISARM), default=GRAPPLE)
_MANEUVER = Text("maneuver", "maneuver", 200, required=True)
_WEAPON, _LIMB, _KIND = (Text(name, name) for name in ("weapon", "limb", "kind"))
_FIGHT = Text("fight", "fight", required=True)
_MOVE = Record("move", "move", required=True)
_FOLLOWS = Flag("follows", "follows", default=False)
_ATTEMPT = Whole("attempt", "attempt", 1, 1_000_000, required=True)
_OFFER = Text("offer", "offer", required=True)
_LATEST = Whole("latest", "latest", 1, 1_000_000, required=True)
_NAME = Text("name", "name", 500, required=True)
_STRUCK = Rows("targets", "targets", (_TOKEN, Flag("hit", "hit")), 40, required=True)

ORDERS: Ops[Asking] = Ops()
"""These may change the world."""
QUERIES: Ops[Asking] = Ops()


def _done(fight: Fight | None = None, rolls: list[str] | None = None) -> Done:
    name = fight.name if fight else None
    is_bout = isinstance(fight, LinkedBout)
    return {"fight": name, "is_bout": is_bout, "groups": rolls or [], "weapons": [], "pick": None}


def which_weapon(error: attempts.WhichWeaponError) -> Done:
    return _done() | {"weapons": error.weapons}


def _kept(asking: Asking, melee: SceneMelee, picking: tuple[str, str] | None = None) -> Done:
    """Keep a melee that has been played on, and say whose dice that has made due."""
    old = asking.world.fights.get(melee.name)
    played = attempts.attempts_since(old.history if isinstance(old, SceneMelee) else None, melee)
    if isinstance(old, SceneMelee):
        attempts.join_instead(old.history, melee, played)
    attempts.defend_npcs(melee, played)
    melee.picking = picking
    asking.world.keep(melee)
    return _done(melee, list(map(str, played))) | {"pick": picking}


@contextmanager
def _redacted(asking: Asking, fight: Fight | None = None) -> Iterator[None]:
    """Hide a refusal's numbers from a seat that may not know them."""
    try:
        yield
    except TussleError as error:
        if fight:
            raise viewer.redact_error(error, asking.seat(fight)) from None
        if asking.caller.is_referee or asking.shows_npcs:
            raise
        raise viewer.redact_refusal(error) from None


def _allow(asking: Asking, request: Values) -> bool:
    if ALLOW.get(request) and not asking.caller.is_referee:
        raise only_the_referee("allow")
    return ALLOW.get(request)


def _check_referee(asking: Asking) -> None:
    if not asking.caller.is_referee:
        raise only_the_referee("Tussle")


def _check_values(asking: Asking, fight: Fight, request: Values) -> None:
    given = (VALUES.get(request).get(each) for each in fight.ruleset.referees_fields)
    if not asking.caller.is_referee and any(each not in (None, "") for each in given):
        raise TussleError("Tussle", "only the referee may change a foe's numbers")


def _melee(asking: Asking, request: Values) -> SceneMelee:
    fight = asking.world.fight(_FIGHT.get(request))
    if not isinstance(fight, SceneMelee):
        raise _FIGHT.error("is a bout, and not a melee")
    return fight


@ORDERS.add("world-launch", _LAUNCHED, _ATTACKERS, _TARGETS, _WEAPON, ALLOW)
def _launch(asking: Asking, request: Values) -> Done:
    sides = (list(dict.fromkeys(each.get(request))) for each in (_ATTACKERS, _TARGETS))
    how = (_WEAPON.find(request), _allow(asking, request))
    launch = Launch(asking, _LAUNCHED.get(request), next(sides), next(sides), *how)
    launch.check()
    with _redacted(asking):
        if bout := launch.bout():
            return _done(bout, [str(bout.history.replay.at)])
        melee, pair = launch.melee()
    return _kept(asking, melee, pair)


@ORDERS.add("world-attempt", _ACTIVITY, _MANEUVER, _BY, _TARGET, VALUES, _WEAPON, ALLOW)
def _attempt(asking: Asking, request: Values) -> Done:
    by = _BY.get(request)
    target = _TARGET.find(request)
    maneuver = _MANEUVER.get(request)
    asking.check_owns([by])
    allow, readings = _allow(asking, request), {}
    if target and maneuver == DISARM:
        foe, system = asking.entrants([target])[0], asking.world.system
        readings[target] = attempts.holding_weapon(foe, system, _WEAPON.find(request))
    melee = asking.draft([by, target] if target else [by], _ACTIVITY.get(request), readings)
    _check_values(asking, melee, request)
    if readings:
        melee.check_armed(_TARGET.get(request))
    aim = Aim(melee.id_at(by), target and melee.id_at(target))
    with _redacted(asking, melee):
        values = VALUES.get(request)
        melee.history = commands.attempt(melee.history, maneuver, aim, values, allow=allow)
    return _kept(asking, melee)


@ORDERS.add("world-take-back", _FIGHT, _ATTEMPT)
def _take_back(asking: Asking, request: Values) -> Done:
    melee = _melee(asking, request)
    attempts.take_back(melee, _ATTEMPT.get(request), asking.seat(melee))
    return _done(melee)


@ORDERS.add("world-hold", _HOLDER, replace(_TARGET, required=True), _LIMB, _KIND)
def _hold(asking: Asking, request: Values) -> Done:
    _check_referee(asking)
    holder, target = _HOLDER.get(request), _TARGET.get(request)
    melee = asking.draft([holder, target])
    pair = {"holder": melee.id_at(holder), "target": melee.id_at(target)}
    how = {"limb": _LIMB.find(request), "kind": _KIND.find(request)}
    melee.make((hold_rulings.RECORD, pair | how))
    offers.after_hold(melee, holder, target)
    return _kept(asking, melee)


@ORDERS.add("world-release", _HOLDER, _TARGET, _LIMB)
def _release(asking: Asking, request: Values) -> Done:
    """End a token's holds. A referee rules it, and a player lets go as the rules allow."""
    token, target = _HOLDER.get(request), _TARGET.find(request)
    asking.check_owns([token])
    melee = asking.draft([token])
    holder = melee.id_at(token)
    held = dict.fromkeys(each.target for each in melee.state.position.holds.by(holder))
    victims = [each for each in held if target in {None, melee.token_of(each)}]
    if not victims:
        raise TussleError("Release", f"{melee.state.fighters[holder].name} has no such hold")
    if asking.caller.is_referee:
        ends = ({"holder": holder, "target": e, "limb": _LIMB.find(request)} for e in victims)
        melee.make(*((hold_rulings.END, values) for values in ends))
        return _kept(asking, melee)
    for victim in victims:
        option = attempts.way_to_let_go(melee, holder, victim)
        if option is None:
            raise TussleError("Release", "these rules give no way to let go now; ask the referee")
        aim = Aim(holder, victim)
        melee.history = commands.attempt(melee.history, option.id, aim, {}, allow=False)
    return _kept(asking, melee)


@ORDERS.add("world-attack", _TOKEN, _NAME, _STRUCK)
def _attack(asking: Asking, request: Values) -> Done:
    """Offer the hold that an attack from a sheet may have taken. Any other changes nothing."""
    token, name = _TOKEN.get(request), _NAME.get(request)
    asking.check_owns([token])
    struck = [each for each in _STRUCK.get(request) if each.get("hit") is not False]
    targets = [each["token"] for each in struck if each["token"] != token]
    if not (targets and noticing.may_hold(asking.entrants([token])[0], asking.world.system, name)):
        return _done()
    melee = asking.draft([token, *targets])
    holds = noticing.holds_from(melee, token, name, targets)
    holds = [each for each in holds if offers.can_record(melee, each)]
    offers.after_attack(melee, name, holds)
    return _kept(asking, melee) if holds else _done()


@ORDERS.add("world-icon", _TOKEN, _NEAR)
def _icon(asking: Asking, request: Values) -> Done:
    """Ask who holds a token that was given a Grappled icon. `near` are the likeliest holders."""
    _check_referee(asking)
    token, world = _TOKEN.get(request), asking.world
    old = world.melee(scene_of(token))
    is_in_a_bout = any(each.is_live and each.fighter_at(token) for each in world.bouts)
    if is_in_a_bout or (old and old.grappling_with([token])):
        return _done()
    melee = asking.draft([token])
    offers.after_icon(melee, token, asking.entrants((), _NEAR.get(request)))
    return _kept(asking, melee)


@ORDERS.add("world-decline", _FIGHT, _OFFER)
def _decline(asking: Asking, request: Values) -> Done:
    _check_referee(asking)
    _melee(asking, request).offers.pop(_OFFER.get(request), None)
    return _done()


@ORDERS.add("world-move", _FIGHT, _MOVE, _FOLLOWS)
def _move(asking: Asking, request: Values) -> Done:
    """Make a move of a fight's own screen. A bout's roll that `follows` is undone with the last."""
    fight = asking.world.fight(_FIGHT.get(request))
    values = sheet_rolls.with_totals(fight, _MOVE.get(request))
    _check_values(asking, fight, values)
    with _redacted(asking, fight):
        if isinstance(fight, SceneMelee):
            return _move_melee(asking, fight, values)
        return _move_bout(asking, fight, values, follows=_FOLLOWS.get(request))


def _move_melee(asking: Asking, old: SceneMelee, values: Json) -> Done:
    op, seat = _MELEE_MOVE.get(values), asking.seat(old)
    move = melees.MOVES[op]
    if move.referee_only and not seat.is_referee:
        raise only_the_referee("op")
    check((_MELEE_MOVE, *move.fields), values)
    if op == "undo" and not moves.KEEP_DICE.get(values):
        by = melees.BY.find(values)
        old.history = old.history.undone(by, stops_at=is_played)
        return _done(old)
    melee = old.copy()
    for entrant in asking.entrants((), _tokens_to_read(old, op, values)):
        sheets.refresh(melee, entrant)
    melee.history = move.make(melee.history, seat, values)
    if op in {"attempt", "choose", "roll", "rule"}:
        return _kept(asking, melee)
    asking.world.keep(melee)
    return _done(melee)


def _tokens_to_read(melee: SceneMelee, op: str, values: Json) -> list[str]:
    """Return the tokens whose numbers a maneuver or a ruling from the window may use."""
    if op == "attempt":
        named = [values.get("by"), values.get("target")]
    elif op == "rule" and values["ruling"] != "edit":
        named = [VALUES.get(values).get(each) for each in FIGHTER_FIELDS]
    else:
        return []
    tokens = [token for each in named if isinstance(each, str) and (token := melee.token_of(each))]
    return [*tokens, *melee.grappling_with(tokens)]


def _move_bout(asking: Asking, bout: LinkedBout, values: Json, *, follows: bool) -> Done:
    op = BOUT_MOVE.get(values)
    seat = asking.seat(bout)
    before = bout.history
    move = moves.MOVES.get(op)
    if not (seat.is_referee or (move and not move.referee_only)):
        raise only_the_referee("op")
    if move:
        check((BOUT_MOVE, *move.fields), values)
        bout.history = move.make(before, seat, values)
        if follows and op == "roll" and before.undos:
            bout.history = replace(bout.history, undos=before.undos)
    elif op == "resolve" and summary.can_resolve(bout, seat):
        bout.history = turns.played_out(before, SystemRandom())
        cards.skip_to_last_card(bout)
    elif op == "finish":
        bout.is_closing = True
    return _done(bout, [str(before.replay.at)] if op in {"choose", "roll"} else [])


@QUERIES.add("world-picker", _BY, _TARGET)
def _picker(asking: Asking, request: Values) -> picker.Picker:
    return picker.picker(asking, _BY.get(request), _TARGET.find(request))


@QUERIES.add("world-melee-view", _FIGHT, _LATEST)
def _melee_view(asking: Asking, request: Values) -> MeleeView:
    melee = _melee(asking, request)
    return views.view(melee.history, asking.seat(melee), _LATEST.get(request))


@QUERIES.add("world-melee-maneuvers", _FIGHT, melees.ACTOR, moves.TARGET)
def _melee_maneuvers(asking: Asking, request: Values) -> Menus:
    melee = _melee(asking, request)
    seat = asking.seat(melee)
    aim = melees.read_aim(melee.history, seat, request)
    return views.menus(melee.history, seat, aim.actor, aim.target)
