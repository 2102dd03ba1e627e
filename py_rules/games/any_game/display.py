"""What the screen and the map show."""

from py_rules.engine.modifiers import Sum
from py_rules.engine.prose import signed
from py_rules.games.any_game.contest import bonus_of, terms_of
from py_rules.games.any_game.position import (
    DISARMED,
    GRAPPLED,
    PINNED,
    PRONE,
    SWITCHES,
    Fight,
    PlainFighter,
)
from py_rules.games.unplayed import unplayed_notes
from py_rules.melee.procedure import Card, Shortcut
from py_rules.melee.ruleset import Display
from py_rules.melee.token_status import RulingCall, TokenCondition, TokenStatus, switching_off
from py_rules.sheets import sheet


def cards(state: Fight) -> dict[str, Card]:
    return {fighter.id: _card(state, fighter) for fighter in state.fighters.values()}


def _card(state: Fight, fighter: PlainFighter) -> Card:
    position, bonus = state.position, bonus_of(state, fighter)
    badges = [kind.label for kind in (GRAPPLED, PINNED) if position.has(fighter.id, kind)]
    shortcuts = [] if state.ending else SWITCHES.shortcuts(position, fighter)
    if position.has(fighter.id, PINNED) and not state.ending:
        shortcuts.append(Shortcut("Lift the pin", "unpin", {"fighter": fighter.id}))
    # On a fighter's own turn, and at any time in a melee, letting go is on the menu.
    if not (state.is_melee or state.ending or position.turn == fighter.id):
        for captive in sorted({hold.target for hold in position.holds.by(fighter.id)}):
            label = f"Let go of {state.fighters[captive].name}"
            shortcuts.append(Shortcut(label, "release", {"fighter": fighter.id, "target": captive}))
    typed = (f"Bonus {signed(bonus)}, as typed",) if bonus != fighter.bonus else ()
    return Card(
        (*badges, *SWITCHES.badges(position, fighter)),
        (*typed, *unplayed_notes(fighter.sheet)),
        tuple(shortcuts),
    )


def display(state: Fight) -> Display:
    position, fighters = state.position, state.fighters
    sentences = [
        f"{fighters[hold.holder].name} "
        f"{'pins' if position.pins_on(hold.target) else 'holds'} {fighters[hold.target].name}."
        for hold in position.holds
    ]
    caption = " ".join(sentences) or f"{fighters[position.turn].name} closes in."
    return Display(
        caption=state.ending.words if state.ending else caption,
        picture={
            "kind": "turns",
            "phase": "held" if position.holds else "apart",
            "attacker": None if state.ending else position.turn,
            "order": list(fighters),
            "figures": [_figure(state, each) for each in fighters.values()],
        },
        cards=cards(state),
        standing={
            each.side: Sum(f"{each.name}'s roll", terms_of(state, each), (each.id,))
            for each in fighters.values()
        },
        shortcuts=(Shortcut("Play on", "again"),) if state.ending else (),
    )


def _figure(state: Fight, fighter: PlainFighter) -> dict[str, object]:
    position = state.position
    pins = position.conditions.of_type(PINNED)
    return {
        "fighter": fighter.id,
        "side": fighter.side,
        "shape": sheet.SHAPE.find(fighter.sheet) or "humanoid",
        "size": sheet.SIZE.find(fighter.sheet) or "medium",
        "status": "in" if position.holds.involving(fighter.id) else "ready",
        "prone": position.has(fighter.id, PRONE),
        "pinned": position.has(fighter.id, PINNED),
        "pins": [pin.fighter for pin in pins if pin.source == fighter.id],
    }


def token_status(state: Fight, fighter: PlainFighter) -> TokenStatus:
    position, who = state.position, {"fighter": fighter.id}
    marks: dict[TokenCondition, RulingCall | None] = {}
    for hold in position.holds.on(fighter.id):
        marks[TokenCondition.GRAPPLED] = RulingCall(
            "end-hold", {"holder": hold.holder, "target": fighter.id}
        )
    if position.has(fighter.id, PINNED):
        marks[TokenCondition.PINNED] = RulingCall("unpin", who)
    if position.has(fighter.id, PRONE):
        marks[TokenCondition.PRONE] = switching_off(fighter.id, TokenCondition.PRONE)
    partners = {hold.other(fighter.id) for hold in position.holds.involving(fighter.id)}
    weapon = sheet.WEAPON.find(fighter.sheet)
    dropped = (weapon.text,) if weapon and position.has(fighter.id, DISARMED) else ()
    return TokenStatus(marks, dropped, tuple(sorted(partners)))
