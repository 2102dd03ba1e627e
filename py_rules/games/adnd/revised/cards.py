"""What a fighter's card shows, and the referee's switches on it."""

from py_rules.engine.prose import capitalised, listed, number
from py_rules.games.adnd.disarming import FULL_ARMOR
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import conditions as c
from py_rules.games.adnd.revised import hands, limbs, modes, swallowing
from py_rules.games.adnd.revised.attacks import ac_against_outsiders
from py_rules.games.adnd.revised.maneuvers.disarm import DISARM_METHOD
from py_rules.games.adnd.revised.position import Fight, names_of
from py_rules.games.adnd.revised.rulings import switches
from py_rules.games.adnd.revised.sides import sides_of
from py_rules.melee.holds import HoldKind
from py_rules.melee.procedure import Card, Shortcut
from py_rules.sheets.attack_fields import When
from py_rules.sheets.attacks import NaturalAttack


def cards(state: Fight) -> dict[str, Card]:
    rolling, crowded = set[AdndFighter](), set[AdndFighter]()
    for side in (side for grapple in state.position.grapples for side in sides_of(state, grapple)):
        crowded.update(each for each in side.members if each not in side.counted)
        if len(side.members) > 1:
            rolling.add(side.principal)
    return {
        each.id: Card(
            badges=_badges(state, each, rolls=each in rolling, is_crowded=each in crowded),
            notes=tuple(_notes(state, each)),
            shortcuts=() if state.ending else _shortcuts(state, each, is_crowded=each in crowded),
            active=state.position.is_present(each.id),
        )
        for each in state.fighters.values()
    }


def victims(state: Fight, pinner: AdndFighter) -> str:
    pinned = [
        v for each in state.position.grapples_of(pinner.id) for v in each.pinned_by(pinner.id)
    ]
    return names_of(state, pinned)


def _notes(state: Fight, fighter: AdndFighter) -> list[str]:
    position, notes = state.position, []
    if in_hand := hands.held(hands.gear_of(state, fighter)):
        notes.append(f"Holds: {listed(item.name for item in in_hand)}")
    for attack in fighter.attacks:
        if limbs.limb_count(state, attack) > 1:
            free = limbs.free_limbs(state, fighter, attack)
            left = limbs.limbs_left(state, fighter, attack)
            notes.append(f"{capitalised(attack.name)}: {free} of {max(0, left)} free")
    for hold in position.contents(fighter.id):
        left, victim = swallowing.damage_to_get_out(state, hold), state.fighters[hold.target]
        notes.append(f"{victim.name} is {left} damage from cutting a way out")
    if held_on := [each.name for each in fighter.attacks if _harms_while_grappling(each)]:
        notes.append(f"Not played: the harm each turn of its {listed(held_on)}")
    is_busy = position.grapples_of(fighter.id) and not limbs.is_many_limbed(state, fighter)
    armor_class = ac_against_outsiders(fighter)
    if (is_busy or position.clinging(fighter.id)) and armor_class != fighter.defence.total:
        notes.append(f"AC {number(armor_class)} against outsiders")
    return notes


def _harms_while_grappling(attack: NaturalAttack) -> bool:
    """Return whether an attack has harms that repeat during a grapple.

    In a grapple, only constriction deals damage by itself (M3).
    """
    is_grapple = attack.kind in {HoldKind.GRAPPLE, HoldKind.TETHER}
    return is_grapple and any(harm.when is not When.HIT for harm in attack.harms)


def _badges(
    state: Fight, fighter: AdndFighter, *, rolls: bool, is_crowded: bool
) -> tuple[str, ...]:
    position = state.position
    has = {each.type for each in position.conditions_on(fighter.id)}
    pinned, cling = victims(state, fighter), position.clinging(fighter.id)
    carrier = state.fighters[cling.target].name if cling else ""
    shown = {
        c.DOWN.label: c.DOWN in has,
        c.OUT.label: c.OUT in has and not state.ending,
        c.PINNED.label: c.PINNED in has,
        f"Pins {pinned}": bool(pinned),
        "Rolls for the side": rolls,
        "No room": is_crowded,
        f"Clings to {carrier}": bool(cling),
    }
    kinds = (
        c.LOOSENED,
        c.LIMB_PINNED,
        c.LIMB_DOWN,
        c.HOLDING_TIGHT,
        c.SWALLOWED,
        c.ENGULFED,
        c.READY,
        *c.SWITCHED,
    )
    shown |= {kind.label: kind in has for kind in kinds}
    return tuple(badge for badge, applies in shown.items() if applies)


def _shortcuts(state: Fight, fighter: AdndFighter, *, is_crowded: bool) -> tuple[Shortcut, ...]:
    position, who = state.position, {"fighter": fighter.id}
    if position.has(fighter.id, c.DOWN):
        return ()
    if position.has(fighter.id, c.OUT):
        return (Shortcut("Rejoin", "rejoin", who),)
    if position.has(fighter.id, c.GRAPPLED):
        idle = {c.NO_INITIATIVE, c.SURPRISED, c.HINDERED}
        if not is_crowded:
            idle.add(c.GIVEN_ROOM)
    else:
        idle = {c.PINNED, *c.ENDING_WITH_THE_GRAPPLE} - {c.PRONE}
    if limbs.is_many_limbed(state, fighter):
        idle.add(c.PINNED)
    if DISARM_METHOD.get(state.options) != FULL_ARMOR:
        idle.add(c.OUTMATCHED)
    kinds = (kind for kind in c.SWITCHED if kind not in idle or position.has(fighter.id, kind))
    found = [switches(state).shortcut(position, fighter, kind) for kind in kinds]
    if modes.is_one_grapple(state) or position.grapples_of(fighter.id):
        found.append(Shortcut("Take out of the grapple", "leave", who))
    return tuple(found)
