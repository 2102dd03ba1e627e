"""Taking a victim inside, the damage there, and coming out again (HS1 to HS4)."""

from math import ceil

from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.questions import Narrator, Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import limbs, modes, rules
from py_rules.games.adnd.revised.conditions import DIGESTED, OUT, PRONE
from py_rules.games.adnd.revised.damage import dealt, plain_damage
from py_rules.games.adnd.revised.position import Fight, Position, fighters
from py_rules.melee.holds import INSIDE, Hold, HoldKind
from py_rules.melee.tallies import damage_to
from py_rules.sheets.attack_fields import When
from py_rules.sheets.attacks import NaturalAttack, Swallow
from py_rules.sheets.creatures import size_rank
from py_rules.sheets.room import has_room

_JAWS = ("bite", "jaw", "beak", "maw", "mouth")


def jaws(monster: AdndFighter) -> NaturalAttack | None:
    """Return the attack that a monster swallows with."""
    named = limbs.attack_named(monster, monster.swallow.attack) if monster.swallow else None
    likely = (each for each in monster.attacks if any(w in each.name.lower() for w in _JAWS))
    return named or next(likely, next(iter(monster.attacks), None))


def swallows_on_a_roll(monster: AdndFighter) -> bool:
    swallow = monster.swallow
    return bool(swallow and (swallow.natural_roll or swallow.margin) and monster.attacks)


def swallow_hold(monster: AdndFighter, victim: AdndFighter) -> Hold:
    return Hold(monster.id, victim.id, kind=HoldKind.SWALLOW)


def _entry(state: Fight, hold: Hold) -> Swallow | NaturalAttack | None:
    monster = state.fighters[hold.holder]
    is_swallow = hold.kind is HoldKind.SWALLOW
    return monster.swallow if is_swallow else limbs.attack_named(monster, hold.limb)


def room_refusal(state: Fight, hold: Hold) -> Refusal | None:
    """Return why a victim does not fit. With no printed size, it must be the smaller of the two."""
    monster, victim = fighters(state, hold.fighters)
    entry = _entry(state, hold)
    rule = rules.HS1 if hold.kind is HoldKind.SWALLOW else rules.HS4
    is_printed = entry is not None and entry.up_to is not None
    largest = size_rank(entry.up_to) if entry and entry.up_to else size_rank(monster.body.size) - 1
    if size_rank(victim.body.size) > largest and (is_printed or swallows_on_a_roll(monster)):
        return Refusal(f"{victim.name} is too large to {hold.kind}", rule, hold.fighters)
    inside = fighters(state, [each.target for each in state.position.contents(monster.id)])
    sizes = [each.body.size for each in (*inside, victim)]
    return unless(
        not entry or has_room(entry, sizes, None), f"{monster.name} is full", rule, monster
    )


def taken_in(state: Fight, hold: Hold) -> Fight:
    """Put the victim inside the monster.

    The victim leaves every other hold. A bout goes on as a brawl, since the monster is free.
    """
    position, victim = state.position.clearing(hold.target, OUT), hold.target
    position = position.ungrappled(victim)
    own = position.contents(victim)
    position = position.ending(h for h in position.holds.involving(victim) if h not in own)
    position = position.holding(hold)
    # In a bout of one grapple, this round is over already.
    position = position.marking(victim, DIGESTED, on=not modes.is_one_grapple(state))
    return state.at(replace(position, is_brawl=not state.is_melee))


def take_in(state: Fight, hold: Hold, narrator: Narrator) -> Fight:
    monster, victim = fighters(state, hold.fighters)
    rule = rules.HS1 if hold.kind is HoldKind.SWALLOW else rules.HS4
    narrator.tell(Line(f"{monster.name} {hold.kind}s {victim.name}, who is out of reach.", rule))
    return taken_in(state, hold)


def damage_inside(state: Fight, hold: Hold) -> list[Dice]:
    entry = _entry(state, hold)
    bite = entry if isinstance(entry, NaturalAttack) else jaws(state.fighters[hold.holder])
    harms = [each for each in entry.harms if each.when is not When.HIT] if entry else []
    printed = [each.damage for each in harms if each.damage and not each.ability]
    return printed or ([bite.damage] if bite else [])


def undigested(state: Fight) -> list[Hold]:
    """List the victims inside who have this round's damage still to take."""
    position = state.position
    return [
        hold
        for hold in position.holds
        if hold.kind in INSIDE
        and not position.has(hold.target, DIGESTED)
        and position.is_present(hold.target)
        and damage_inside(state, hold)
    ]


def digest(state: Fight, hold: Hold, context: RuleContext) -> Fight:
    monster, victim = fighters(state, hold.fighters)
    prompt, told = f"Damage to {victim.name}, inside", f"{monster.name} digests {victim.name}"
    for index, dice in enumerate(damage_inside(state, hold)):
        roll = plain_damage(monster, f"inside/{victim.id}/{index}", prompt, dice)
        state = state.hurt(victim.id, dealt(context, roll, told, rules.HS2))
    return state.at(state.position.marking(victim.id, DIGESTED))


def damage_to_get_out(state: Fight, hold: Hold) -> int:
    """Return what a victim has still to deal."""
    monster, entry = state.fighters[hold.holder], _entry(state, hold)
    printed = entry.cut_damage if isinstance(entry, Swallow) else None
    needed = printed or ceil(monster.max_hit_points / 4)
    return max(1, needed - state.position.count(damage_to(hold)))


def coming_out(position: Position, hold: Hold) -> Position:
    return position.ending([hold]).clearing(hold.target, DIGESTED).marking(hold.target, PRONE)
