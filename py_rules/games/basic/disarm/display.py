"""What the screen shows of a disarm."""

from py_rules.engine.prose import number
from py_rules.games.adnd.disarming import FULL_ARMOR, METHOD, Result, weapon_ac
from py_rules.games.adnd.landing import IN_SQUARES, in_feet
from py_rules.games.basic.disarm.position import OUTMATCHED, SWITCHES, Duel
from py_rules.melee.procedure import Card, Shortcut
from py_rules.melee.ruleset import Display

_ATTACKERS_BADGES = {
    Result.FELL: "Fallen",
    Result.FUMBLED: "Dropped own weapon",
    Result.IMPALED: "Wounded",
    Result.LOST_INITIATIVE: "Loses next initiative",
}
_FOES_BADGES = {
    Result.RIPOSTE: "Attacks at once",
    Result.LANDED: "Disarmed",
    Result.CAUGHT: "Disarmed",
    Result.DANGLING: "Hand tangled",
}


def display(state: Duel) -> Display:
    attacker, foe = state.pair()
    outcome = state.position.outcome
    is_full_armor = METHOD.get(state.options) == FULL_ARMOR
    flight = IN_SQUARES if is_full_armor else in_feet(state.options)
    landing = outcome and outcome.landing
    shortcuts = []
    if state.ending:
        shortcuts.append(Shortcut("Another attempt", "again"))
    elif is_full_armor and not outcome:
        label = "Outmatched: only a natural 20"
        shortcuts.append(SWITCHES.shortcut(state.position, attacker, OUTMATCHED, label))
    return Display(
        caption=_caption(state, is_full_armor=is_full_armor),
        picture={
            "kind": "landing",
            "weapon": outcome.result.value if outcome and state.position.is_disarmed else "held",
            "distance": landing.distance if landing else 0,
            "direction": landing.direction if landing else None,
            "furthest": flight.dice.highest,
            "unit": flight.unit,
        },
        cards={
            fighter.id: Card(
                (badges[outcome.result],) if outcome and outcome.result in badges else (), ()
            )
            for fighter, badges in ((attacker, _ATTACKERS_BADGES), (foe, _FOES_BADGES))
        },
        standing={},
        shortcuts=tuple(shortcuts),
    )


def _caption(state: Duel, *, is_full_armor: bool) -> str:
    attacker, foe = state.pair()
    outcome = state.position.outcome
    name = foe.weapon.name
    if outcome and outcome.landing:
        return f"The {name} lands {outcome.landing}."
    if outcome and outcome.result is Result.CAUGHT:
        return f"{attacker.name} has caught the {name}."
    if outcome and outcome.result is Result.DANGLING:
        return f"The {name} hangs by its lanyard."
    if state.ending:
        return state.ending.text
    if is_full_armor:
        return f"{attacker.name} goes for the {name}."
    return f"The {name} is AC {number(weapon_ac(state.options, foe.weapon).total)}."
