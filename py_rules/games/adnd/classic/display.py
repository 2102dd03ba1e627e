"""What the screen shows of a brawl."""

from collections.abc import Iterator

from py_rules.engine.fields import Json
from py_rules.games.adnd.classic.holds import with_article
from py_rules.games.adnd.classic.position import (
    SWITCHES,
    Condition,
    Fight,
    has_full_hands,
    is_out,
    ready_weapon,
)
from py_rules.games.adnd.classic.results import HOLDS, Posture
from py_rules.games.adnd.classic.wounds import is_dying, rounds_out
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.figures import figure
from py_rules.melee.procedure import Card, Shortcut
from py_rules.melee.ruleset import Display

_POSES = {Posture.KNEELING: "kneel", Posture.ALL_FOURS: "ground", Posture.FLAT: "sprawl"}


def display(state: Fight) -> Display:
    hold = state.position.hold
    return Display(
        caption=_caption(state),
        picture={
            "kind": "brawl",
            "phase": "held" if hold else "apart",
            "attacker": None,
            "figures": [_figure(state, fighter) for fighter in state.pair()],
            "holds": [each.hold for each in HOLDS],
            "hold": hold and {"name": hold[1].hold, "side": state.fighters[hold[0]].side},
        },
        cards={fighter.id: _card(state, fighter) for fighter in state.pair()},
        standing={},
        shortcuts=() if state.ending else tuple(_shortcuts(state)),
    )


def _caption(state: Fight) -> str:
    if state.ending:
        return state.ending.text
    for fighter in state.pair():
        if is_out(state, fighter):
            return f"{fighter.name} is out cold."
    for fighter in state.pair():
        if hold := state.position.hold_by(fighter):
            return f"{fighter.name} has {state.foe_of(fighter).name} in {with_article(hold)}."
    a, b = state.pair()
    return f"{a.name} and {b.name} square off."


def _figure(state: Fight, fighter: AdndFighter) -> Json:
    position = state.position
    if is_out(state, fighter):
        return figure(fighter, fighter.body, "down")
    upright = "recoil" if position.has(fighter, Condition.STUNNED) else "guard"
    if position.hold:
        upright = "clinch" if position.hold_by(fighter) else "recoil"
    pose = _POSES.get(position.posture(fighter), upright)
    return figure(fighter, fighter.body, "in" if position.hold else "ready", pose=pose)


def _card(state: Fight, fighter: AdndFighter) -> Card:
    position, badges, notes = state.position, [], []
    if is_out(state, fighter):
        badges.append("Dying" if is_dying(state, fighter) else "Unconscious")
        notes += [f"Out for {rounds_out(state, fighter)}"] * (not is_dying(state, fighter))
    elif position.posture(fighter) is not Posture.UPRIGHT:
        badges.append(position.posture(fighter).capitalize())
    if state.nonlethal(fighter.id):
        notes.append(f"{state.nonlethal(fighter.id)} temporary damage")
    if weapon := ready_weapon(state, fighter):
        notes.append(f"Holds: {weapon.name}")
    switches = (
        () if state.ending else (SWITCHES.shortcut(position, fighter, each) for each in Condition)
    )
    return Card(
        (*badges, *SWITCHES.badges(position, fighter)),
        tuple(notes),
        tuple(switches),
        active=not is_out(state, fighter),
    )


def _shortcuts(state: Fight) -> Iterator[Shortcut]:
    position = state.position
    for fighter in state.pair():
        if has_full_hands(state, fighter) and not is_out(state, fighter):
            yield Shortcut(f"{fighter.name} empties both hands", "drop", {"fighter": fighter.id})
        if position.hold_by(fighter):
            yield Shortcut(
                f"{fighter.name} lets go", "release", {"fighter": fighter.id}, before_dice=True
            )
    if position.first is None:
        a, b = state.pair()
        yield SWITCHES.shortcut(position, a, Condition.CHARGING, f"{a.name} charges")
        yield SWITCHES.shortcut(position, a, Condition.BEHIND, "From behind")
        yield SWITCHES.shortcut(position, b, Condition.SURPRISED, f"{b.name} is surprised")
