"""Changes from outside the round: conditions, letting go, coming and going (J1, X1, A9)."""

from dataclasses import replace

from py_rules.engine.errors import RefusedError
from py_rules.engine.fields import Select, Values
from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator
from py_rules.engine.state import other
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import endings, rules, sides
from py_rules.games.adnd.revised.position import (
    Condition,
    Fight,
    Phase,
    Position,
    Status,
    fighters_with,
    grapplers,
)
from py_rules.melee.procedure import ALLOW, Ruling, fighter_field, named_fighter
from py_rules.melee.switches import ON, marked_line

PINNED = "pinned"
LABELS: dict[str, str] = {
    PINNED: "Pinned",
    Condition.PRONE: "Prone",
    Condition.NO_INITIATIVE: "Lost initiative",
    Condition.SURPRISED: "Surprised",
    Condition.HINDERED: "Hindered",
    Condition.ADRIFT: "No way of moving",
    Condition.WEAPON_ARM_PINNED: "Weapon arm pinned",
    Condition.OFF_ARM_PINNED: "Other arm pinned",
    Condition.GIVEN_ROOM: "Counts in full",
    Condition.OUTMATCHED: "Disarms only on a 20",
}
_CONDITION = Select(
    "condition",
    "Condition",
    tuple((str(key), label) for key, label in LABELS.items()),
    required=True,
)
_PASSING = {Condition.NO_INITIATIVE, Condition.SURPRISED, Condition.SENT_AWAY}


def rulings(state: Fight) -> tuple[Ruling[AdndFighter, Position], ...]:
    if state.ending:
        return (Ruling("again", "Try again", (fighter_field(able_to_retry(state)),), _again),)
    everyone = fighter_field(list(state.fighters.values()))
    present = fighter_field([*grapplers(state), *fighters_with(state, Status.READY)])
    outside = fighter_field(fighters_with(state, Status.OUT))
    always = (
        Ruling("condition", "Condition", (everyone, _CONDITION, ON), _set_condition),
        Ruling("leave", "Leave", (present,), _leave),
        Ruling("rejoin", "Rejoin", (outside, ALLOW), _rejoin),
    )
    if state.position.phase is not Phase.HELD:
        return always
    return (
        *always,
        Ruling(
            "release-pin",
            "Release pin",
            (fighter_field(pinners(state)),),
            _release,
            free_action=True,
        ),
        Ruling("let-go", "Both sides let go", (), _let_go),
    )


def pinners(state: Fight) -> list[AdndFighter]:
    return [fighter for fighter in grapplers(state) if state.position.pinned_by(fighter.id)]


def able_to_retry(state: Fight) -> list[AdndFighter]:
    if endings.beaten_sides(state):
        return []
    return [fighter for fighter in state.fighters.values() if state.hit_points[fighter.id] > 0]


def admit(state: Fight, fighter: AdndFighter, narrator: Narrator, *, allowed: bool) -> Fight:
    if state.position.phase is not Phase.HELD:
        narrator.tell(Line(f"{fighter.name} stands ready to join.", rules.J1))
        return state.at(state.position.without(fighter.id, Status.READY))
    if refusal := sides.join_refusal(state, fighter):
        if not allowed:
            raise RefusedError("fighter", refusal.reason, refusal.rule, refusal.reveals)
        narrator.tell(Line(f"The referee lets {fighter.name} join anyway.", by_referee=True))
    return sides.join(state, fighter, narrator)


def _set_condition(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter, name, on = named_fighter(state, values), _CONDITION.get(values), ON.get(values)
    position = state.position
    if name != PINNED:
        position = position.marking(fighter.id, Condition(name), on=on)
    elif not on:
        position = position.unpinning(fighter.id)
    elif position.phase is Phase.HELD and position.is_in(fighter.id):
        foes = sides.side_of(state, other(fighter.side))
        free = [foe for foe in foes.members if not position.is_pinned(foe.id)]
        pinner = free[0] if free and foes.principal not in free else foes.principal
        position = position.unpinning(pinner.id).pinning(pinner.id, fighter.id)
    else:
        raise _CONDITION.error(f"{fighter.name} must be in a grapple to be pinned")
    narrator.tell(marked_line(fighter, LABELS[name], on=on))
    return state.at(position)


def _leave(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter = named_fighter(state, values)
    narrator.tell(Line(f"{fighter.name} is taken out of the grapple.", by_referee=True))
    return state.at(
        state.position.without(fighter.id, Status.OUT).marking(fighter.id, Condition.SENT_AWAY)
    )


def _rejoin(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter = named_fighter(state, values)
    state = state.at(state.position.marking(fighter.id, Condition.SENT_AWAY, on=False))
    return admit(state, fighter, narrator, allowed=ALLOW.get(values))


def _release(state: Fight, values: Values, narrator: Narrator) -> Fight:
    pinner = named_fighter(state, values)
    victims = listed(state.fighters[each].name for each in state.position.pinned_by(pinner.id))
    narrator.tell(Line(f"{pinner.name} releases the pin on {victims}.", rules.X1))
    return state.at(state.position.releasing(pinner.id))


def _let_go(state: Fight, _: Values, narrator: Narrator) -> Fight:
    narrator.tell(Line("Both sides agree to let go.", rules.X1))
    return endings.end(state, "agreed", "The grapple ends by agreement.")


def _again(state: Fight, values: Values, narrator: Narrator) -> Fight:
    attacker = named_fighter(state, values)
    position = state.position
    able = able_to_retry(state)
    wanted = [
        each for each in able if each is attacker or not position.has(each.id, Condition.SENT_AWAY)
    ]
    if all(each.side == attacker.side for each in wanted):
        wanted += [each for each in able if each.side != attacker.side]
    for fighter in wanted:
        stays_down = fighter is not attacker and position.has(fighter.id, Condition.PRONE)
        position = position.without(fighter.id, Status.READY).marking(
            fighter.id, Condition.PRONE, on=stays_down
        )
        for condition in _PASSING:
            position = position.marking(fighter.id, condition, on=False)
    narrator.tell(Line(f"{attacker.name} goes for a new hold.", rules.A9))
    return replace(state, position=replace(position, attacker=attacker.id), ending=None)
