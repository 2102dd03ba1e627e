"""Hit points, kept in step both ways.

What the fight does is written to the actor, and reversed by what the write really changed. What
happens to the actor outside is copied into the fight. Those copies are made afresh after an undo,
so an undo never takes back a cleric's healing.

A write is one update, which also puts a receipt in the actor's flags. So whether it landed is read
from the actor, and never guessed from hit points that anyone else may have changed too.
"""

from collections import Counter
from collections.abc import Sequence
from zlib import crc32

from py_rules.engine.fields import Json
from py_rules.engine.state import Fighter
from py_rules.vtt import sending
from py_rules.vtt.links import Link, Linked
from py_rules.vtt.outcomes import Wound, from_outside
from py_rules.vtt.pools import Pools
from py_rules.vtt.tokens import Snapshot
from py_rules.vtt.writes import AssessWrite, ValuesWrite

RECEIPTS = "flags.tussle.receipts"
_RECEIPTS_KEPT = 12
_WRITE, _ASSESS = "health", "assess"


def _receipts(snapshot: Snapshot) -> list[str]:
    return str(snapshot.values.get(RECEIPTS) or "").split()


def _new_receipt(fight: Linked, link: Link, snapshot: Snapshot) -> str:
    counts = (each.partition(":")[0] for each in _receipts(snapshot))
    count = max((int(each) for each in counts if each.isdecimal()), default=0)
    return f"{count + 1}:{crc32(f'{fight.name} {link.token}'.encode()):x}"


def confirm(fight: Linked, link: Link, snapshot: Snapshot) -> None:
    """Record what the last write did. One that neither landed nor resolved is planned again."""
    pending = link.pending
    link.pending = None
    pools = Pools.of(fight.system, snapshot)
    link.switched = [path for path in link.switched if snapshot.values.get(path)]
    if not (pending and pools):
        return
    if "receipt" not in pending:
        _confirm_released(link, pending, pools)
        return
    said = sending.result(fight, link, _WRITE, snapshot)
    if said is None and pending["receipt"] not in _receipts(snapshot):
        if pools.now != pending["before"]:
            link.sent.pop(_WRITE, None)
        return
    link.wounds, link.overwritten = pending["wounds"], {}
    if pending["receipt"] not in _receipts(snapshot) and pools.now == pending["before"]:
        # Another module vetoed it, so there is nothing for an undo to give back.
        for row in link.wounds[len(link.wounds) - pending["new"] :]:
            row.update(made={}, owed=0)
    elif said and "found" in said:
        found = Snapshot(values=said["found"])
        crossed = {p: (found.number(p) or 0) - pending["before"][p] for p in pending["changed"]}
        link.overwritten = {path: change for path, change in crossed.items() if change}
    ours = {*link.switched, *pending["unset"]}
    link.switched = sorted(path for path in ours if snapshot.values.get(path))
    _finish(link)


def note_erased(fight: Linked, link: Link, snapshot: Snapshot) -> None:
    """Owe an actor again whatever of this fight's writes someone else's has erased."""
    pools = Pools.of(fight.system, snapshot)
    for write_id, changes in snapshot.erased.items():
        if not (pools and sending.is_from(fight, write_id)):
            continue
        for stored, change in changes.items():
            path = pools.paths.value if stored == pools.paths.offset else stored
            link.overwritten[path] = link.overwritten.get(path, 0) + change


def _confirm_released(link: Link, pending: Json, pools: Pools) -> None:
    """Confirm a wound that the first release left pending.

    The first release wrote no receipt, so any change is taken as its own.
    """
    if pools.now != pending["before"]:
        del link.wounds[pending["keep"] :]
        if pending["key"]:
            made = {path: now - pending["before"].get(path, now) for path, now in pools.now.items()}
            link.wounds.append({"key": pending["key"], "made": made})


def _finish(link: Link) -> None:
    for key in [key for key in link.sent if key.startswith((_WRITE, _ASSESS))]:
        del link.sent[key]


def _matched(fight: Linked, link: Link) -> tuple[list[Json], list[Json], list[Wound]]:
    """Return the recorded wounds that stand, those that were undone, and the unwritten ones."""
    asked: dict[str, list[Wound]] = {}
    wounds = fight.wounds(link)
    for wound in wounds:
        asked.setdefault(wound.key, []).append(wound)
    standing = []
    undone = []
    written = set()
    for row in link.wounds:
        if row.get("call", 0) <= fight.folded:
            continue
        if alike := asked.get(row["key"]):
            written.add(id(wound := alike.pop(0)))
            standing.append(row | {"call": wound.call})
        else:
            undone.append(row)
    return standing, undone, [wound for wound in wounds if id(wound) not in written]


def plan(fight: Linked, link: Link, snapshot: Snapshot) -> list[ValuesWrite | AssessWrite] | None:
    """Return `None` if the actor has all that the fight did to it, or else the next write.

    The list is empty while a write that keeps failing is left alone.
    """
    standing, undone, new = _matched(fight, link)
    start = Pools.of(fight.system, snapshot)
    if start is None or not (undone or new or link.overwritten):
        link.wounds = standing + [{"key": w.key, "call": w.call, "made": {}} for w in new]
        link.overwritten = {}
        _finish(link)
        return None
    amounts = _assessed(fight, link, snapshot, new)
    if isinstance(amounts, dict):
        return [amounts]
    pools, rows = _reversed(start.remade(link.overwritten), standing, undone)
    pools = pools.limited(start, max((row.get("excess", 0) for row in undone), default=0))
    for wound, amount in zip(new, amounts, strict=True):
        rows.append(_row(pools, wound, amount))
        pools = pools.plus(rows[-1]["made"])
    values: Json = pools.stored(start, snapshot)
    if undone and pools.at(pools.paths.value) >= 0:
        values |= {path: False for path in link.switched if snapshot.values.get(path)}
        # The icons that go with these were not taken off by hand.
        link.marks_seen = [m for m in link.marks_seen if not any(p.endswith(m) for p in values)]
    if not values:
        link.wounds, link.overwritten = rows, {}
        _finish(link)
        return None
    if not (write_id := sending.next_id(fight, link, _WRITE)):
        return []
    receipt = _new_receipt(fight, link, snapshot)
    link.pending = {
        "receipt": receipt,
        "before": dict(start.now),
        "changed": [path for path, now in pools.now.items() if now != start.at(path)],
        "wounds": rows,
        "new": len(new),
        "unset": [path for path in fight.system.wound_switches if not snapshot.values.get(path)],
    }
    values[RECEIPTS] = " ".join([*_receipts(snapshot), receipt][-_RECEIPTS_KEPT:])
    expects = {path: snapshot.values.get(path) for path in (*start.paths.paths, RECEIPTS)}
    return [
        {
            "kind": "values",
            "token": link.token,
            "id": write_id,
            "values": values,
            "expects": expects,
        }
    ]


def _row(pools: Pools, wound: Wound, amount: int) -> Json:
    if amount > 0:
        # Coming round from below the system's floor does not show until it is reached.
        amount = pools.floored(wound.left) - pools.floored(wound.left - amount)
    made = pools.changes_for(amount, wound.nonlethal)
    row: Json = {"key": wound.key, "call": wound.call, "made": made}
    extras = {"owed": min(0, amount + pools.total - pools.plus(made).total), "excess": pools.excess}
    return row | {name: value for name, value in extras.items() if value}


def _reversed(pools: Pools, standing: list[Json], undone: list[Json]) -> tuple[Pools, list[Json]]:
    """Give back what undone wounds took. A later one that met the floor then takes its due."""
    rows = []
    for row in undone:
        pools = pools.plus({path: -change for path, change in row["made"].items()})
    first = min((row.get("call", 0) for row in undone), default=None)
    for row in standing:
        if first is None or not row.get("owed") or row["call"] < first:
            rows.append(row)
            continue
        made = pools.changes_for(row["owed"], 0)
        pools, total = pools.plus(made), Counter[str](row["made"])
        total.update(made)
        rows.append(row | {"made": dict(total), "owed": row["owed"] - sum(made.values())})
    return pools, rows


def _assessed(
    fight: Linked, link: Link, snapshot: Snapshot, wounds: Sequence[Wound]
) -> list[int] | AssessWrite:
    """Return each wound's hit points after the system's own resistances, or ask the system."""
    injuries = [injury for wound in wounds for injury in wound.injuries]
    usual, key = [each.hit_points for each in wounds], " ".join((_ASSESS, *(w.key for w in wounds)))
    if not (injuries and fight.system.assesses_damage):
        return usual
    said = sending.result(fight, link, key, snapshot)
    if said is None and (write_id := sending.next_id(fight, link, key)):
        return {
            "kind": "assess",
            "token": link.token,
            "id": write_id,
            "damage": [
                {"value": each.rolled, "type": each.kind.type, "is_magic": each.kind.is_magic}
                for each in injuries
            ],
        }
    amounts = (said or {}).get("amounts")
    if not amounts or len(amounts) != len(injuries):
        return usual
    theirs = iter(amounts)
    return [w.hit_points + sum(each.taken - next(theirs) for each in w.injuries) for w in wounds]


def copy_from_outside(
    fight: Linked, fighter: Fighter, snapshot: Snapshot, *, is_owed: bool
) -> None:
    """Copy into the fight any change to an actor's health that Tussle did not make.

    `is_owed` says that the actor has yet to be given a wound, so its numbers say nothing.
    """
    ruleset, state = fight.ruleset, fight.state
    cause = "gone" if snapshot.is_gone else "defeated" if snapshot.is_defeated else "changed"
    now = state.hit_points[fighter.id]
    pools = Pools.of(fight.system, snapshot)
    nonlethal = 0
    if ruleset.down_at is None or (is_owed and cause == "changed"):
        target = now
    elif cause != "changed":
        target = min(now, ruleset.down_at)
    elif pools:
        bonus = ruleset.bonus_hit_points(state, fighter.id)
        target = now if pools.floored(now - bonus) == pools.total else pools.total + bonus
        if ruleset.has_nonlethal and (pools.paths.nonlethal or pools.paths.reserve):
            nonlethal = pools.at(pools.paths.nonlethal) - state.nonlethal(fighter.id)
    else:
        # With no hit points to read, all that was ever copied in is a defeat, which is now over.
        copied = from_outside([entry for _, entry in fight.entries()], "hit_points")
        target = now - copied[fighter.id]
    is_revival = ruleset.down_at is not None and now <= ruleset.down_at < target
    ends_it = cause != "changed" and ruleset.most_per_side == 1 and not state.is_melee
    if is_revival or (fight.is_live and (target != now or nonlethal or ends_it)):
        amounts = {"hit_points": target - now, "nonlethal": nonlethal}
        fight.copy_in({"fighter": fighter.id, "cause": cause} | amounts)
