"""What the screen shows of a bout."""

from py_rules.engine.fields import Json
from py_rules.engine.state import other
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import conditions as c
from py_rules.games.adnd.revised import modes, regrouping
from py_rules.games.adnd.revised.cards import cards, victims
from py_rules.games.adnd.revised.contest import standing
from py_rules.games.adnd.revised.grapples import Grapple
from py_rules.games.adnd.revised.position import Fight, fighters, names_of, standing_ready
from py_rules.games.adnd.revised.rulings import able_to_retry, switches
from py_rules.games.adnd.revised.sides import sides_of
from py_rules.games.figures import bonds, figure
from py_rules.melee.procedure import Shortcut
from py_rules.melee.ruleset import Display

_MOST_NAMED = 4


def display(state: Fight) -> Display:
    position = state.position
    phase = "held" if position.has_a_formed_grapple else "caught" if position.grapples else "apart"
    sums = {}
    if len(position.grapples) == 1:
        first, second = sides_of(state, position.grapples[0])
        sums = {
            first.key: standing(state, first, second),
            second.key: standing(state, second, first),
        }
    return Display(
        caption=state.ending.words if state.ending else _caption(state),
        picture={
            "kind": "grapple",
            "phase": phase,
            "attacker": None if state.ending else _attacker(state),
            "figures": [_figure(state, fighter) for fighter in state.fighters.values()],
        },
        cards=cards(state),
        standing=sums,
        shortcuts=tuple(_shortcuts(state)),
    )


def _attacker(state: Fight) -> str | None:
    position = state.position
    if modes.is_one_grapple(state):
        return position.attacker
    return next((caught.source for caught in position.conditions.of_type(c.CAUGHT)), None)


def _caption(state: Fight) -> str:
    position = state.position
    sentences = [_describe(state, grapple) for grapple in position.grapples]
    for hold in filter(None, map(position.clinging, state.fighters)):
        clinger, carrier = fighters(state, hold.fighters)
        sentences.append(f"{clinger.name} clings to {carrier.name}.")
    for hold in filter(None, map(position.inside_of, state.fighters)):
        monster, victim = fighters(state, hold.fighters)
        sentences.append(f"{victim.name} is inside {monster.name}.")
    if modes.is_brawl(state):
        return " ".join(dict.fromkeys(sentences)) or "Nobody has a hold."
    return " ".join(sentences) or f"{state.fighters[position.attacker].name} closes in."


def _describe(state: Fight, grapple: Grapple) -> str:
    for caught in grapple.riders(c.CAUGHT):
        attacker, target = fighters(state, (caught.source, caught.fighter))
        return f"{attacker.name} has caught {target.name}."
    if pinners := [each for each in fighters(state, grapple.members) if grapple.pinned_by(each.id)]:
        return " ".join(f"{each.name} pins {victims(state, each)}." for each in pinners)
    first, second = grapple.sides
    attacking = state.fighters[state.position.attacker].side
    if modes.is_one_grapple(state) and state.fighters[first[0]].side != attacking:
        first, second = second, first
    verb = "grapples" if len(first) == 1 else "grapple"
    return f"{_few_of(state, first)} {verb} with {_few_of(state, second)}."


def _few_of(state: Fight, side: tuple[str, ...]) -> str:
    """Name a side briefly, since a crowd's names would push the buttons off the screen."""
    if len(side) <= _MOST_NAMED:
        return names_of(state, side)
    return f"{state.fighters[side[0]].name} and {len(side) - 1} others"


def _figure(state: Fight, fighter: AdndFighter) -> Json:
    position = state.position
    grapples, cling = position.grapples_of(fighter.id), position.clinging(fighter.id)
    status = "in" if grapples or cling or position.clingers(fighter.id) else "ready"
    if not position.is_present(fighter.id):
        status = "down" if position.has(fighter.id, c.DOWN) else "out"
    drawn = figure(
        fighter,
        fighter.body,
        status,
        prone=position.has(fighter.id, c.PRONE),
        pinned=position.is_pinned(fighter.id),
        pins=[victim for each in grapples for victim in each.pinned_by(fighter.id)],
    )
    return drawn | bonds(position.holds, fighter.id)


def _shortcuts(state: Fight) -> list[Shortcut]:
    position, switch = state.position, switches(state).shortcut
    attacker = state.fighters[position.attacker]
    if state.ending:
        able = sorted(able_to_retry(state), key=lambda fighter: fighter is not attacker)
        return [Shortcut(f"{each.name} grabs next", "again", {"fighter": each.id}) for each in able]
    for caught in position.conditions.of_type(c.CAUGHT):
        target = state.fighters[caught.fighter]
        return [switch(position, target, c.SURPRISED, f"{target.name} is surprised")]
    if modes.is_brawl(state):
        return [
            each for grapple in position.grapples for each in regrouping.shortcuts(state, grapple)
        ]
    if position.grapples:
        return _shortcuts_in_a_hold(state, position.grapples[0])
    return [
        switch(position, attacker, c.NO_INITIATIVE, f"{attacker.name} lost initiative"),
        *(
            switch(position, each, c.HINDERED, f"{each.name} is hindered")
            for each in standing_ready(state, other(attacker.side))
        ),
    ]


def _shortcuts_in_a_hold(state: Fight, grapple: Grapple) -> list[Shortcut]:
    found = regrouping.in_any_grapple(state, grapple)
    for side in filter(lambda side: all(map(grapple.is_pinned, side)), grapple.sides):
        reason = f"The pin holds, and {names_of(state, side)} can struggle no more."
        found.append(Shortcut("End on the pin", "end", {"reason": reason}, before_dice=True))
    return [*found, Shortcut("Both sides let go", "let-go", before_dice=True)]
