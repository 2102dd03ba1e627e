"""What the screen shows of a brawl."""

from collections.abc import Iterator

from py_rules.engine.fields import Json
from py_rules.games.adnd.classic.conditions import (
    BEHIND,
    CHARGING,
    FALLEN,
    MELEE_SWITCHES,
    STUNNED,
    SURPRISED,
    SWITCHES,
)
from py_rules.games.adnd.classic.holds import describe
from py_rules.games.adnd.classic.position import Fight, has_full_hands, is_out, ready_weapon
from py_rules.games.adnd.classic.results import HOLDS, Posture
from py_rules.games.adnd.classic.rulings import MOST_ROUNDS_OF_REST
from py_rules.games.adnd.classic.wounds import is_dying, rounds_out
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.figures import figure
from py_rules.games.unplayed import unplayed_notes
from py_rules.melee.procedure import Card, Shortcut
from py_rules.melee.ruleset import Display

_POSES = {Posture.KNEELING: "kneel", Posture.ALL_FOURS: "ground", Posture.FLAT: "sprawl"}


def display(state: Fight) -> Display:
    hold = next(iter(state.position.holds), None)
    return Display(
        caption=_caption(state),
        picture={
            "kind": "brawl",
            "phase": "held" if hold else "apart",
            "attacker": None,
            "figures": [_figure(state, fighter) for fighter in state.pair()],
            "holds": [each.hold for each in HOLDS],
            "hold": hold
            and {"name": state.position.grip(hold).hold, "side": state.fighters[hold.holder].side},
        },
        cards={fighter.id: card(state, fighter) for fighter in state.pair()},
        standing={},
        shortcuts=() if state.ending else tuple(_shortcuts(state)),
    )


def _caption(state: Fight) -> str:
    if state.ending:
        return state.ending.text
    for fighter in state.pair():
        if is_out(state, fighter):
            return f"{fighter.name} is out cold."
    if state.position.holds:
        return describe(state, state.position.holds[0])
    a, b = state.pair()
    return f"{a.name} and {b.name} square off."


def _figure(state: Fight, fighter: AdndFighter) -> Json:
    position = state.position
    if is_out(state, fighter):
        return figure(fighter, fighter.body, "down")
    upright = "recoil" if position.has(fighter.id, STUNNED) else "guard"
    if position.holds:
        upright = "clinch" if position.holds.by(fighter.id) else "recoil"
    pose = _POSES.get(position.posture(fighter.id), upright)
    return figure(fighter, fighter.body, "in" if position.holds else "ready", pose=pose)


def card(state: Fight, fighter: AdndFighter) -> Card:
    position = state.position
    badges = []
    notes = []
    if is_out(state, fighter):
        badges += [kind.label for kind in FALLEN if position.has(fighter.id, kind)]
        if not is_dying(state, fighter):
            notes.append(f"Out for {rounds_out(state, fighter)}")
    elif position.posture(fighter.id) is not Posture.UPRIGHT:
        badges.append(position.posture(fighter.id).capitalize())
    if state.nonlethal(fighter.id):
        notes.append(f"{state.nonlethal(fighter.id)} temporary damage")
    if weapon := ready_weapon(state, fighter):
        notes.append(f"Holds: {weapon.name}")
    notes += unplayed_notes(fighter.sheet)
    switches = MELEE_SWITCHES if state.is_melee else SWITCHES
    badges += switches.badges(position, fighter)
    shortcuts = [] if state.ending else switches.shortcuts(position, fighter)
    if state.is_melee:
        # A bout has its caption and its own row of shortcuts for these.
        badges += [each.type.label for each in position.conditions.on(fighter.id) if each.hold]
        shortcuts += _emptying_hands(state, fighter) + _waking(state, fighter)
    return Card(tuple(badges), tuple(notes), tuple(shortcuts), active=not is_out(state, fighter))


def _emptying_hands(state: Fight, fighter: AdndFighter) -> list[Shortcut]:
    if is_out(state, fighter) or not has_full_hands(state, fighter):
        return []
    return [Shortcut(f"{fighter.name} empties both hands", "drop", {"fighter": fighter.id})]


def _waking(state: Fight, fighter: AdndFighter) -> list[Shortcut]:
    if not is_out(state, fighter) or is_dying(state, fighter):
        return []
    rounds = min(MOST_ROUNDS_OF_REST, 1 - state.hit_points[fighter.id])
    values = {"fighter": fighter.id, "rounds": rounds}
    return [Shortcut(f"{fighter.name} comes round", "rest", values)]


def letting_go(holder: AdndFighter) -> Shortcut:
    return Shortcut(f"{holder.name} lets go", "release", {"fighter": holder.id}, before_dice=True)


def _shortcuts(state: Fight) -> Iterator[Shortcut]:
    position = state.position
    for fighter in state.pair():
        yield from _emptying_hands(state, fighter)
        if position.holds.by(fighter.id):
            yield letting_go(fighter)
    if position.first is None:
        a, b = state.pair()
        yield SWITCHES.shortcut(position, a, CHARGING, f"{a.name} charges")
        yield SWITCHES.shortcut(position, a, BEHIND, "From behind")
        yield SWITCHES.shortcut(position, b, SURPRISED, f"{b.name} is surprised")
