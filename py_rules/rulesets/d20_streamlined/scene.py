"""What the screen shows of a 3.5 grapple."""

from collections.abc import Iterator

from py_rules.engine.fields import Json
from py_rules.engine.modifiers import Sum
from py_rules.engine.prose import listed
from py_rules.engine.ruleset import Card, Scene, Shortcut
from py_rules.engine.state import SIDES
from py_rules.fighters.d20 import D20Fighter
from py_rules.procedures.figures import figure
from py_rules.rulesets.d20_streamlined.attacks import weapon_in_hand
from py_rules.rulesets.d20_streamlined.checks import grapple_terms
from py_rules.rulesets.d20_streamlined.position import (
    Melee,
    in_grapple_with,
    is_staggered,
    resists,
    standing,
)
from py_rules.rulesets.d20_streamlined.rulings import can_play_on
from py_rules.rulesets.d20_streamlined.turns import actor_of


def scene(state: Melee) -> Scene:
    position = state.position
    acting = None if state.ending else position.turn.fighter
    alone = [side[0] for side in map(state.on_side, SIDES) if len(side) == 1]
    return Scene(
        caption=state.ending.text if state.ending else _caption(state),
        picture={
            "kind": "turns",
            "phase": "held" if position.grapples else "apart",
            "attacker": acting,
            "order": list(position.order),
            "figures": [_figure(state, fighter) for fighter in state.fighters.values()],
        },
        cards={fighter.id: _card(state, fighter) for fighter in state.fighters.values()},
        standing={
            f.side: Sum(f"{f.name}'s grapple check", grapple_terms(state, f), (f.id,))
            for f in alone
        },
        shortcuts=tuple(_shortcuts(state)),
    )


def _names(state: Melee, fighters: list[str] | tuple[str, ...]) -> str:
    return listed(state.fighters[each].name for each in fighters)


def _caption(state: Melee) -> str:
    position = state.position
    sentences = [
        *(
            f"{f.name} pins {_names(state, victims)}."
            for f in standing(state)
            if (victims := position.pinned_by(f.id))
        ),
        *(
            f"{_names(state, members)} are grappling."
            for members in position.grapples
            if not any(map(position.is_pinned, members))
        ),
        *(
            f"{f.name} hangs on to {_names(state, [host])}."
            for f in standing(state)
            if (host := position.grabbed_by(f.id))
        ),
    ]
    return " ".join(sentences) or f"{actor_of(state).name} closes in."


def _figure(state: Melee, fighter: D20Fighter) -> Json:
    position = state.position
    status = (
        "down"
        if fighter.id in position.down
        else "in"
        if position.grapple_of(fighter.id)
        else "ready"
    )
    return figure(
        fighter,
        fighter.body,
        status,
        pinned=position.is_pinned(fighter.id),
        pins=position.pinned_by(fighter.id),
        rides=position.grabbed_by(fighter.id),
    )


def _card(state: Melee, fighter: D20Fighter) -> Card:
    position, is_down = state.position, fighter.id in state.position.down
    badges = {
        "Dying" if state.hit_points[fighter.id] < 0 else "Unconscious": is_down,
        "Staggered": is_staggered(state, fighter.id),
        "Grappling": position.grapple_of(fighter.id),
        "Hanging on": position.grabbed_by(fighter.id),
        "Pinned": position.is_pinned(fighter.id),
    }
    weapon = weapon_in_hand(state, fighter)
    notes = {
        f"{state.passing(fighter.id)} nonlethal": state.passing(fighter.id),
        f"Holds: {weapon and weapon.name}": weapon,
        f"AC {fighter.armor_class - fighter.dexterity_bonus} against outsiders": (
            position.is_grappled(fighter.id) and fighter.dexterity_bonus
        ),
    }
    shortcuts = {
        ("Take the turn now", "take-turn"): not is_down and fighter is not actor_of(state),
        ("Lift the pin", "unpin"): position.is_pinned(fighter.id),
        ("Take out of the grapple", "leave"): position.is_grappled(fighter.id),
    }
    return Card(
        tuple(badge for badge, applies in badges.items() if applies),
        tuple(note for note, applies in notes.items() if applies),
        tuple(
            Shortcut(*names, {"fighter": fighter.id})
            for names, applies in shortcuts.items()
            if applies and not state.ending
        ),
        active=not is_down,
    )


def _shortcuts(state: Melee) -> Iterator[Shortcut]:
    if state.ending:
        yield from [Shortcut("Play on", "again")] * can_play_on(state)
        return
    actor = actor_of(state)
    others = in_grapple_with(state, actor) or [f for f in standing(state) if f.side != actor.side]
    for each in others:
        does = resists(state, each, actor)
        values = {"fighter": each.id, "actor": actor.id, "resists": not does}
        yield Shortcut(f"{each.name} resists", "resist", values, does, before_dice=True)
    for each in standing(state):
        if state.position.pinned_by(each.id):
            yield Shortcut(f"{each.name} releases the pin", "release-pin", {"fighter": each.id})
