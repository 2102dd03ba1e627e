"""Rulings on one of several grapples: leaving it, ending it, splitting and merging (HB4, HL6)."""

from dataclasses import replace

from py_rules.engine.errors import RefusedError, TussleError
from py_rules.engine.fields import Json, Values
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import joining, limbs, rules
from py_rules.games.adnd.revised.conditions import GIVEN_ROOM, PINS
from py_rules.games.adnd.revised.grapples import Grapple
from py_rules.games.adnd.revised.position import Fight, Position, fighters, names_of
from py_rules.games.adnd.revised.sides import crowded_out
from py_rules.melee.holds import Hold
from py_rules.melee.procedure import ALLOW, Ruling, Shortcut, any_fighter, named_fighter


def rulings(state: Fight) -> tuple[Ruling[AdndFighter, Position], ...]:
    who = any_fighter(state)
    foe = replace(who, name="target", label="In the grapple with")
    which = replace(foe, required=False)
    return (
        Ruling("leave", "Leave", (who, which), _leave),
        Ruling("release-pin", "Release pin", (who, which), release_pin, free_action=True),
        Ruling("let-go", "Both sides let go", (replace(who, required=False), which), _let_go),
        Ruling("split", "Split a grapple", (who, foe), _split),
        Ruling("merge", "Merge two grapples", (who, replace(foe, label="With"), ALLOW), _merge),
    )


def _meant(state: Fight, values: Values) -> list[Grapple]:
    """List the grapples that have in them all whom a ruling names."""
    named = [str(values[name]) for name in ("fighter", "target") if values.get(name)]
    return [each for each in state.position.grapples if set(named) <= set(each.members)]


def _the_one_meant(state: Fight, values: Values) -> Grapple:
    grapples = _meant(state, values)
    field = "target" if values.get("fighter") else "fighter"
    if not grapples:
        raise TussleError(field, "there is no such grapple")
    if len(grapples) > 1:
        raise TussleError(field, "must be given, to say which grapple")
    return grapples[0]


def _leave(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter, position = named_fighter(state, values), state.position
    if values.get("target"):
        position = position.leaving(_the_one_meant(state, values), fighter.id)
    elif position.grapples_of(fighter.id):
        position = position.ungrappled(fighter.id)
    else:
        raise TussleError("fighter", f"{fighter.name} is in no grapple")
    narrator.tell(Line(f"{fighter.name} leaves the grapple, and nobody stops it.", rules.HB4))
    return state.at(position)


def release_pin(state: Fight, values: Values, narrator: Narrator) -> Fight:
    pinner, grapples = named_fighter(state, values), _meant(state, values)
    victims = [victim for each in grapples for victim in each.pinned_by(pinner.id)]
    if not victims:
        raise TussleError("fighter", f"{pinner.name} holds no such pin")
    names = names_of(state, victims)
    narrator.tell(Line(f"{pinner.name} releases the pin on {names}.", rules.X1))
    pins = (pin for each in grapples for pin in each.riders(*PINS) if pin.source == pinner.id)
    return state.at(state.position.lifting(pins))


def _let_go(state: Fight, values: Values, narrator: Narrator) -> Fight:
    grapple = _the_one_meant(state, values)
    names = names_of(state, grapple.members)
    narrator.tell(Line(f"{names} agree to let go.", rules.X1))
    return state.at(state.position.regrouped([grapple]))


def _splitting(state: Fight, grapple: Grapple, one: str, another: str) -> list[list[Hold]]:
    """Return the holds of the rest and of a pair that breaks off, or nothing if it cannot."""
    pair = {one, another}
    own = [hold for hold in grapple.holds if set(hold.fighters) == pair]
    others = [hold for hold in grapple.holds if hold not in own]
    # A many-limbed creature that is alone on its side stays in both.
    leaving = [
        each
        for each in pair
        if len(grapple.side_of(each)) > 1 or not limbs.is_many_limbed(state, state.fighters[each])
    ]
    rest = grapple.linked(others, *leaving) if leaving and not grapple.is_opening else []
    return [rest, own or [Hold(one, another)]] if rest and another in grapple.foes(one) else []


def _split(state: Fight, values: Values, narrator: Narrator) -> Fight:
    one, another = named_fighter(state, values), state.fighters[str(values["target"])]
    grapple = state.position.shared(one.id, another.id)
    groups = _splitting(state, grapple, one.id, another.id) if grapple else []
    if not (grapple and groups):
        problem = f"must be a foe of {one.name} in a grapple that can go on without the two"
        raise TussleError("target", problem)
    text = f"By agreement, {one.name} and {another.name} break off into a grapple of their own."
    narrator.tell(Line(text, rules.HB4))
    return state.at(state.position.regrouped([grapple], *groups))


def _mergers(state: Fight, grapple: Grapple) -> list[tuple[str, Grapple]]:
    """List each creature in a grapple with each other grapple of its own that could merge."""
    position = state.position
    return [
        (creature, other)
        for creature in grapple.members
        for other in position.grapples_of(creature)
        if other is not grapple
        and not (grapple.is_opening or other.is_opening)
        and joining.can_merge(position, grapple, creature, other, creature)
    ]


def _merge(state: Fight, values: Values, narrator: Narrator) -> Fight:
    mover, other = named_fighter(state, values), state.fighters[str(values["target"])]
    for ours in state.position.grapples_of(mover.id):
        for creature, theirs in _mergers(state, ours):
            if mover.id not in ours.foes(creature) or other.id not in theirs.foes(creature):
                continue
            for each in fighters(state, ours.foes(creature)):
                refusal = joining.weight_refusal(state, each, theirs.side_of(creature))
                if refusal and not ALLOW.get(values):
                    raise RefusedError("fighter", refusal.reason, refusal.rule, refusal.reveals)
            name = state.fighters[creature].name
            text = f"{mover.name} reaches {other.name}, and they are now one side against {name}."
            narrator.tell(Line(text, rules.HL6))
            return state.at(state.position.regrouped([ours, theirs], [*ours.holds, *theirs.holds]))
    raise TussleError("target", f"must be in another grapple with the one who holds {mover.name}")


def in_any_grapple(state: Fight, grapple: Grapple) -> list[Shortcut]:
    """Return the shortcuts that a bout's one grapple has too."""
    found = []
    for each in fighters(state, grapple.members):
        if victims := grapple.pinned_by(each.id):
            values: Json = {"fighter": each.id}
            if len(state.position.grapples_of(each.id)) > 1:
                values["target"] = victims[0]
            label = f"{each.name} releases the pin"
            found.append(Shortcut(label, "release-pin", values, before_dice=True))
    for each in crowded_out(state, grapple):
        values = {"fighter": each.id, "condition": GIVEN_ROOM.name}
        found.append(Shortcut(f"Count {each.name} in full", "condition", values))
    return found


def shortcuts(state: Fight, grapple: Grapple) -> list[Shortcut]:
    def ruling(label: str, name: str, fighter: str, target: str) -> Shortcut:
        names = (state.fighters[each].name for each in (fighter, target))
        values = {"fighter": fighter, "target": target}
        return Shortcut(label.format(*names), name, values, before_dice=True)

    found = in_any_grapple(state, grapple)
    for member in grapple.members:
        if len(grapple.side_of(member)) > 1:
            found.append(ruling("Let {} leave", "leave", member, grapple.foes(member)[0]))
    for pair in {frozenset(hold.fighters): hold.fighters for hold in grapple.holds}.values():
        if _splitting(state, grapple, *pair):
            found.append(ruling("Split off {} and {}", "split", *pair))
    for creature, other in _mergers(state, grapple):
        victims = grapple.foes(creature)[0], other.foes(creature)[0]
        found.append(ruling("{} has moved next to {}", "merge", *victims))
    label = "Both sides let go" if state.is_melee else "{} and {} let go"
    return [*found, ruling(label, "let-go", *grapple.holds[0].fighters)]
