"""Lasting effects, and the fighter that they make of the one on the sheet (E2 to E8).

`state.fighters` keeps the sheet's fighters. Steps and cards are given `affected(state)`, so no
maneuver needs to know which effects there are.
"""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any, TypeAlias
from weakref import WeakKeyDictionary

from py_rules.engine.bands import band
from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import Modifier, nonzero, total
from py_rules.engine.questions import Refusal
from py_rules.engine.state import State
from py_rules.games.d20 import effect_rules as rules
from py_rules.games.d20 import tables as d20
from py_rules.games.d20 import weapon_tables
from py_rules.games.d20.changes import Changes
from py_rules.games.d20.combatant import Heft, Strike, Terms
from py_rules.games.d20.economy import D
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.monster_rules import HG8
from py_rules.games.d20.traits import without_finesse
from py_rules.games.d20.turns.conditions import ARMOR_CLASS, always
from py_rules.games.d20.turns.position import T
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.procedure import AnyState
from py_rules.melee.tallies import LOST, Tally
from py_rules.sheets.abilities import Strength
from py_rules.sheets.creatures import size_from


def no_casting(state: AnyState, condition: Condition, kind: str) -> Refusal | None:
    if not kind.startswith("cast"):
        return None
    return Refusal(f"{state.fighters[condition.fighter].name} cannot cast in a rage", rules.E3)


RAGE = ConditionType(
    "rage",
    "Rage",
    rules.E3,
    modifiers={ARMOR_CLASS: always(Modifier(-2, "Rage", rules.E3))},
    refusal=no_casting,
    adjective="raging",
)
FATIGUED = ConditionType("fatigued", "Fatigued", rules.E3)
ENLARGED = ConditionType("enlarged", "Enlarged", rules.E4)
REDUCED = ConditionType("reduced", "Reduced", rules.E4)
BULLS_STRENGTH = ConditionType(
    "bulls-strength", "Bull's strength", rules.E6, adjective="under bull's strength"
)
GREASED = ConditionType("greased", "Greased", rules.E7)
FREEDOM = ConditionType(
    "freedom-of-movement", "Freedom of movement", rules.E8, adjective="under freedom of movement"
)
UNLOCKED = ConditionType("gauntlet-unlocked", "Gauntlet unlocked", rules.E15, is_bookkeeping=True)

_DRAINED = ConditionType("drained", "Ability loss", HG8)

Losses: TypeAlias = frozenset[tuple[str, int]]
"""The points that are lost from each ability."""

EFFECTS = (RAGE, FATIGUED, ENLARGED, REDUCED, BULLS_STRENGTH, GREASED, FREEDOM)
# They are told apart by name, since a game may have its own version of one.
_NAMES = frozenset(each.name for each in (*EFFECTS, UNLOCKED))
_GREASE = Modifier(10, "Greased", rules.E7, type="circumstance")
_RAGE_BY_LEVEL = {1: 4, 11: 6, 20: 8}

_versions: WeakKeyDictionary[D20Fighter, dict[tuple[frozenset[str], Losses], Any]] = (
    WeakKeyDictionary()
)


def rage_bonus(fighter: D20Fighter) -> int:
    """Return what rage adds to Strength and to Constitution."""
    return band(_RAGE_BY_LEVEL, fighter.level)


def rage_hit_points(fighter: D20Fighter) -> int:
    return rage_bonus(fighter) // 2 * fighter.hit_dice


def bonus_hit_points(state: State[D, T], fighter: str) -> int:
    is_raging = any(each.type.name == RAGE.name for each in state.position.conditions.on(fighter))
    rage = rage_hit_points(state.fighters[fighter]) if is_raging else 0
    return rage - drained_hit_points(state, fighter)


def drained_hit_points(state: State[D, T], fighter_id: str) -> int:
    """Return the hit points that have gone with lost Constitution."""
    if not (lost := state.position.count(Tally(LOST, fighter_id, "constitution"))):
        return 0
    fighter = state.fighters[fighter_id]
    score = dict(fighter.scores)["constitution"]
    left = max(0, score - _counted(fighter, lost))
    points = (d20.ability_modifier(score) - d20.ability_modifier(left)) * fighter.hit_dice
    # Each Hit Die keeps at least 1 hit point.
    return max(0, min(points, fighter.max_hit_points - fighter.hit_dice))


def _counted(fighter: D20Fighter, lost: int) -> int:
    return lost - lost % 2 if fighter.is_pathfinder else lost


def under_effects(usual: D, names: Collection[str], losses: Losses) -> D:
    """Return a fighter with every figure changed by the effects of these names."""
    steps = (ENLARGED.name in names) - (REDUCED.name in names)
    resizing = ENLARGED if steps > 0 else REDUCED
    # No two of these bonuses share a type, so they all count (E1).
    to_strength = {BULLS_STRENGTH: 4, RAGE: rage_bonus(usual), resizing: 2 * steps, FATIGUED: -2}
    to_dexterity = {resizing: -2 * steps, FATIGUED: -2}
    changes_to = (to_strength, to_dexterity, {RAGE: rage_bonus(usual)})
    (strength, by_strength), (dexterity, by_dexterity), (constitution, by_constitution) = (
        _score(
            score,
            ability.capitalize(),
            {**amounts, _DRAINED: -_counted(usual, dict(losses).get(ability, 0))},
            {*names, _DRAINED.name},
        )
        for (ability, score), amounts in zip(usual.scores, changes_to, strict=True)
    )
    size = size_from(usual.body.size, steps)

    def by_size(table: Callable[[str], int]) -> Terms:
        change = table(size) - table(usual.body.size)
        return nonzero(Modifier(change, f"{resizing.label}: size", rules.E4))

    changes = Changes(
        by_strength,
        by_dexterity,
        by_constitution,
        by_size(d20.size_to_ac),
        by_size(d20.size_to_grapple),
    )
    grease = (_GREASE,) if GREASED.name in names else ()
    fighter = replace(
        usual,
        changes=changes,
        body=usual.body._replace(size=size, strength=Strength(strength)),
        dexterity=dexterity,
        constitution=constitution,
        grabs_up_to=size_from(usual.grabs_up_to, steps),
        grapple=usual.grapple + changes.strength + changes.size_to_grapple,
        escape_artist=usual.escape_artist + changes.dexterity + grease,
        climb=usual.climb + changes.strength,
        concentration=usual.concentration + (() if usual.is_pathfinder else changes.constitution),
        grease=grease,
        has_locked_gauntlet=usual.has_locked_gauntlet and UNLOCKED.name not in names,
        moves_freely=usual.moves_freely or FREEDOM.name in names,
    )
    return _rearmed(usual, fighter, steps)


def affected(
    state: State[D, T], change: Callable[[D, Collection[str], Losses], D] = under_effects
) -> State[D, T]:
    """Return the state with its fighters as their effects leave them, or itself if none has any."""
    names: dict[str, frozenset[str]] = {}
    for each in state.position.conditions:
        if each.type.name in _NAMES:
            names[each.fighter] = names.get(each.fighter, frozenset()) | {each.type.name}
    for tally, _ in state.position.tallies:
        if tally.name == LOST:
            names.setdefault(tally.fighter, frozenset())
    if not names:
        return state
    fighters = dict(state.fighters)
    for fighter_id, had in names.items():
        # Menus are reused and compare fighters by identity, so each version is made only once.
        versions = _versions.setdefault(fighters[fighter_id], {})
        key = had, frozenset(state.position.counts(LOST, fighter_id).items())
        if key not in versions:
            versions[key] = change(fighters[fighter_id], *key)
        fighters[fighter_id] = versions[key]
    return replace(state, fighters=fighters)


def effect_notes(fighter: D20Fighter) -> dict[str, object]:
    """Return a card's notes on what effects have changed, each with whether it applies."""
    body, changes = fighter.body, fighter.changes
    parts = {
        body.size.capitalize(): changes.size_to_grapple,
        f"Strength {body.strength.score}": changes.strength,
        f"Dexterity {fighter.dexterity}": changes.dexterity,
    }
    changed = [text for text, terms in parts.items() if terms]
    return {f"Now {', '.join(changed)}": changed, "Cannot be held": fighter.moves_freely}


def _score(
    score: int, ability: str, amounts: dict[ConditionType, int], names: Collection[str]
) -> tuple[int, Terms]:
    """Return a changed score, which stays above 0, and what each effect does to its modifier."""
    terms = []
    for effect, amount in amounts.items():
        if effect.name in names:
            before, score = score, max(1, score + amount)
            change = d20.ability_modifier(score) - d20.ability_modifier(before)
            terms.append(Modifier(change, f"{effect.label}: {ability}", effect.rule))
    return score, nonzero(*terms)


def _rearmed(usual: D, fighter: D, steps: int) -> D:
    """Change every attack. `fighter` has its new scores and size already."""

    def to_hit(terms: Terms, strike: Strike) -> Terms:
        changes = fighter.changes
        ability = changes.dexterity if strike.is_aimed else changes.strength
        return without_finesse(terms) + ability + changes.size_to_ac + fighter.finesse(strike)

    def printed(dice: Dice) -> Terms:
        return tuple(_to_damage(usual, fighter, partial(_share, halves=_halves_in(dice, usual))))

    def natural(strike: Strike) -> Strike:
        attack = strike.natural
        return replace(
            strike,
            to_hit=to_hit(strike.to_hit, strike),
            dice=d20.stepped(strike.dice, steps),
            to_damage=() if strike.is_harmless else strike.to_damage + printed(strike.dice),
            natural=attack and replace(attack, squeeze=d20.stepped(attack.squeeze, steps)),
            to_squeeze=printed(attack.squeeze) if attack else (),
        )

    def wielded(strike: Strike, dice: Dice) -> Strike:
        share = partial(_share, halves=3 if strike.heft is Heft.TWO_HANDED else 2)
        if strike.is_aimed:
            share = partial(
                weapon_tables.strength_in_a_shot, strike.name, total(usual.strength_terms)
            )
        return replace(
            strike,
            to_hit=to_hit(strike.to_hit, strike),
            dice=dice,
            usual_dice=strike.dice,
            to_damage=(*strike.to_damage, *_to_damage(usual, fighter, share)),
        )

    size = fighter.body.size
    fist = d20.unarmed_damage(size, usual.level if usual.is_monk else 0)
    return replace(
        fighter,
        touch_attack=to_hit(usual.touch_attack, usual.unarmed),
        unarmed=wielded(usual.unarmed, fist),
        weapons=tuple(
            wielded(each, _weapon_dice(each, usual.body.size, size, steps))
            for each in usual.weapons
        ),
        natural=tuple(map(natural, usual.natural)),
        rake=usual.rake and natural(usual.rake),
    )


def _weapon_dice(weapon: Strike, usual_size: str, size: str, steps: int) -> Dice:
    """Two Medium dice can shrink to the same, so a listed weapon is resized from the table."""
    dice = weapon.dice
    listed, _ = weapon_tables.full_entry(weapon.name)
    if listed and d20.resized(listed[0], usual_size).bare == dice.bare:
        return d20.resized(replace(listed[0], plus=dice.plus), size)
    return d20.stepped(dice, steps)


def _share(strength: int, halves: int) -> int:
    """Return so many halves of a Strength bonus. A penalty always counts whole."""
    return strength * halves // 2 if strength > 0 else strength


def _halves_in(damage: Dice, fighter: D20Fighter) -> int:
    """Return how many halves of the Strength bonus a printed damage figure has in it."""
    strength = total(fighter.strength_terms)
    return next((halves for halves in (2, 3, 1) if _share(strength, halves) == damage.plus), 2)


def _to_damage(
    usual: D20Fighter, fighter: D20Fighter, share: Callable[[int], int]
) -> Iterator[Modifier]:
    """List what changes of Strength add to damage.

    `share` gives how much of a Strength modifier is in the damage.
    """
    strength = total(usual.strength_terms)
    for term in fighter.changes.strength:
        before, strength = strength, strength + term.value
        yield from nonzero(replace(term, value=share(strength) - share(before)))
