"""What the screen shows of a grapple."""

from py_rules.engine.fields import Json
from py_rules.engine.prose import listed, number
from py_rules.engine.state import SIDES, other
from py_rules.games.adnd.disarming import FULL_ARMOR
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands
from py_rules.games.adnd.revised.attacks import ac_against_outsiders
from py_rules.games.adnd.revised.contest import standing
from py_rules.games.adnd.revised.maneuvers.disarm import DISARM_METHOD
from py_rules.games.adnd.revised.position import (
    GRAPPLE_CONDITIONS,
    Condition,
    Fight,
    Phase,
    Status,
    fighters_with,
    grapplers,
)
from py_rules.games.adnd.revised.rulings import LABELS, PINNED, able_to_retry, pinners
from py_rules.games.adnd.revised.sides import crowded_out, side_of
from py_rules.games.figures import figure
from py_rules.melee.procedure import Card, Shortcut
from py_rules.melee.ruleset import Display
from py_rules.melee.switches import switch


def display(state: Fight) -> Display:
    in_contact = state.position.phase is not Phase.APART
    return Display(
        caption=_caption(state),
        picture={
            "kind": "grapple",
            "phase": state.position.phase.value,
            "attacker": None if state.ending else state.position.attacker,
            "figures": [_figure(state, fighter) for fighter in state.fighters.values()],
        },
        cards={fighter.id: _card(state, fighter) for fighter in state.fighters.values()},
        standing={side: standing(state, side) for side in SIDES if in_contact},
        shortcuts=tuple(_shortcuts(state)),
    )


def _names(state: Fight, side: str) -> str:
    return listed(fighter.name for fighter in grapplers(state, side))


def _victims(state: Fight, pinner: AdndFighter) -> str:
    return listed(state.fighters[each].name for each in state.position.pinned_by(pinner.id))


def _caption(state: Fight) -> str:
    position = state.position
    attacker = state.fighters[position.attacker]
    if state.ending:
        return state.ending.text
    if position.phase is Phase.APART:
        return f"{attacker.name} closes in."
    if position.phase is Phase.CAUGHT:
        return f"{attacker.name} has caught {_names(state, other(attacker.side))}."
    if position.pins:
        return " ".join(f"{each.name} pins {_victims(state, each)}." for each in pinners(state))
    verb = "grapples" if len(grapplers(state, attacker.side)) == 1 else "grapple"
    return f"{_names(state, attacker.side)} {verb} with {_names(state, other(attacker.side))}."


def _figure(state: Fight, fighter: AdndFighter) -> Json:
    position = state.position
    return figure(
        fighter,
        fighter.body,
        position.member(fighter.id).status.value,
        prone=position.has(fighter.id, Condition.PRONE),
        pinned=position.is_pinned(fighter.id),
        pins=position.pinned_by(fighter.id),
    )


def _card(state: Fight, fighter: AdndFighter) -> Card:
    member = state.position.member(fighter.id)
    notes = []
    if in_hand := hands.held(member.gear):
        notes.append(f"Holds: {listed(item.name for item in in_hand)}")
    if member.status is Status.IN and ac_against_outsiders(fighter) != fighter.defence.total:
        notes.append(f"AC {number(ac_against_outsiders(fighter))} against outsiders")
    return Card(
        badges=tuple(_badges(state, fighter)),
        notes=tuple(notes),
        shortcuts=() if state.ending else tuple(_fighter_shortcuts(state, fighter)),
        active=member.status in {Status.IN, Status.READY},
    )


def _badges(state: Fight, fighter: AdndFighter) -> list[str]:
    position = state.position
    member = position.member(fighter.id)
    side = side_of(state, fighter.side)
    is_in = member.status is Status.IN
    shown = {
        "Down": member.status is Status.DOWN,
        "Out of the grapple": member.status is Status.OUT and not state.ending,
        "Pinned": position.is_pinned(fighter.id),
        f"Pins {_victims(state, fighter)}": bool(position.pinned_by(fighter.id)),
        "Rolls for the side": is_in and len(side.members) > 1 and side.principal is fighter,
        "No room": fighter in crowded_out(state, fighter.side),
        "Must hit again": any(holder == fighter.id for holder, _ in position.loosened),
    }
    conditions = [label for name, label in LABELS.items() if name in member.conditions]
    return [badge for badge, applies in shown.items() if applies] + conditions


def _switch(state: Fight, fighter: AdndFighter, condition: str, label: str = "") -> Shortcut:
    if condition == PINNED:
        is_on = state.position.is_pinned(fighter.id)
    else:
        is_on = state.position.has(fighter.id, Condition(condition))
    return switch(fighter, condition, label or LABELS[condition], is_on=is_on)


def _fighter_shortcuts(state: Fight, fighter: AdndFighter) -> list[Shortcut]:
    member = state.position.member(fighter.id)
    if member.status is Status.DOWN:
        return []
    if member.status is Status.OUT:
        return [Shortcut("Rejoin", "rejoin", {"fighter": fighter.id})]
    if state.position.phase is Phase.HELD:
        idle: set[str] = {Condition.NO_INITIATIVE, Condition.SURPRISED, Condition.HINDERED}
        if fighter not in crowded_out(state, fighter.side):
            idle.add(Condition.GIVEN_ROOM)
    else:
        idle = {PINNED, *GRAPPLE_CONDITIONS - {Condition.PRONE}}
    if DISARM_METHOD.get(state.options) != FULL_ARMOR:
        idle.add(Condition.OUTMATCHED)
    return [
        *(_switch(state, fighter, name) for name in LABELS if name not in idle - member.conditions),
        Shortcut("Take out of the grapple", "leave", {"fighter": fighter.id}),
    ]


def _shortcuts(state: Fight) -> list[Shortcut]:
    position = state.position
    attacker = state.fighters[position.attacker]
    if state.ending:
        able = sorted(able_to_retry(state), key=lambda fighter: fighter is not attacker)
        return [Shortcut(f"{each.name} grabs next", "again", {"fighter": each.id}) for each in able]
    if position.phase is Phase.APART:
        targets = fighters_with(state, Status.READY, other(attacker.side))
        return [
            _switch(state, attacker, Condition.NO_INITIATIVE, f"{attacker.name} lost initiative"),
            *(
                _switch(state, each, Condition.HINDERED, f"{each.name} is hindered")
                for each in targets
            ),
        ]
    if position.phase is Phase.CAUGHT:
        (target,) = grapplers(state, other(attacker.side))
        return [_switch(state, target, Condition.SURPRISED, f"{target.name} is surprised")]
    return _shortcuts_in_a_hold(state)


def _shortcuts_in_a_hold(state: Fight) -> list[Shortcut]:
    found = [
        Shortcut(
            f"{each.name} releases the pin", "release-pin", {"fighter": each.id}, before_dice=True
        )
        for each in pinners(state)
    ]
    for side in SIDES:
        for fighter in crowded_out(state, side):
            values = {"fighter": fighter.id, "condition": Condition.GIVEN_ROOM.value}
            found.append(Shortcut(f"Count {fighter.name} in full", "condition", values))
        if all(state.position.is_pinned(each.id) for each in grapplers(state, side)):
            reason = f"The pin holds, and {_names(state, side)} can struggle no more."
            found.append(Shortcut("End on the pin", "end", {"reason": reason}, before_dice=True))
    return [*found, Shortcut("Both sides let go", "let-go", before_dice=True)]
