"""Attack rolls and damage (G1, G3, B2, B3)."""

from dataclasses import replace

from py_rules.engine.dice import D20
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.questions import AtLeast, Cast, Choice, Option, Roll, Table, unless
from py_rules.engine.story import Line
from py_rules.fighters.d20 import D20Fighter, Strike
from py_rules.procedures.damage import damage_roll
from py_rules.rulesets.d20_streamlined.checks import PLAYERS_BASE, players_roll_for
from py_rules.rulesets.d20_streamlined.position import Melee, weapon_index
from py_rules.tables.adnd_weapons import Hold


def armor_class(state: Melee, attacker: D20Fighter, target: D20Fighter, *, touch: bool) -> Sum:
    position = state.position
    is_exposed = position.is_grappled(target.id) and not position.is_engaged_with(
        target.id, attacker.id
    )
    name = "touch AC" if touch else "AC"
    terms = (
        Modifier(target.touch_ac if touch else target.armor_class, f"Usual {name}"),
        *nonzero(Modifier(-target.dexterity_bonus * is_exposed, "Grappling: no Dexterity", "G3")),
    )
    return Sum(f"{target.name}'s {name}", terms, (target.id,))


def hits(
    state: Melee,
    attacker: D20Fighter,
    target: D20Fighter,
    terms: tuple[Modifier, ...],
    table: Table,
    *,
    touch: bool,
    key: str,
) -> bool:
    terms += state.referee_modifiers("attack", attacker.id)
    defence = armor_class(state, attacker, target, touch=touch)
    if players_roll_for(state, attacker, target):
        needed = Sum(
            f"{target.name} needs", (Modifier(PLAYERS_BASE, "Base", "O1"), *terms), (attacker.id,)
        )
        dodge = (*defence.terms, Modifier(-10, "Less 10", "O1"))
        cast = Cast(f"{key}/defence", target.id, f"{target.name}'s defence", D20, dodge, (needed,))
        return not table.ask(_with_naturals(cast))
    prompt = f"{attacker.name}'s {'touch attack' if touch else 'attack'}"
    return table.ask(
        _with_naturals(Cast(f"{key}/{attacker.id}", attacker.id, prompt, D20, terms, (defence,)))
    )


def _with_naturals(cast: Cast) -> Roll[bool]:
    lowest = min(cast.bonus + 20, max(cast.bonus + 2, cast.against[-1].total))
    return Roll(
        (replace(cast, note="A natural 1 fails and a natural 20 succeeds."),), AtLeast(lowest)
    )


def strike_damage(
    state: Melee, attacker: D20Fighter, strike: Strike, key: str = "damage"
) -> Roll[int]:
    return damage_roll(state, attacker, key, strike.name, strike.dice, *strike.to_damage)


def deal(state: Melee, target: D20Fighter, roll: Roll[int], table: Table, *, lethal: bool) -> Melee:
    damage = table.ask(roll)
    table.tell(Line(f"{target.name} takes {damage} {'' if lethal else 'nonlethal '}damage.", "B3"))
    if lethal:
        return state.hurt(target.id, damage)
    return state.with_passing(target.id, state.passing(target.id) + damage)


def attack(
    state: Melee,
    attacker: D20Fighter,
    target: D20Fighter,
    strike: Strike,
    table: Table,
    *,
    lethal: bool,
    key: str,
) -> tuple[Melee, bool]:
    has_hit = hits(state, attacker, target, strike.to_hit, table, touch=False, key=key)
    table.tell(
        Line(
            f"{attacker.name}'s {strike.name} {'hits' if has_hit else 'misses'} {target.name}.",
            "B2",
        )
    )
    if has_hit:
        table.worked(attacker.id)
        state = deal(
            state,
            target,
            strike_damage(state, attacker, strike, f"{key}-damage"),
            table,
            lethal=lethal,
        )
    return state, has_hit


def squeeze(state: Melee, fighter: D20Fighter) -> Roll[int] | None:
    for strike in fighter.natural:
        if strike.natural and strike.natural.hold is Hold.CONSTRICTS:
            return damage_roll(state, fighter, "squeeze", "constriction", strike.natural.squeeze)
    return None


def weapon_in_hand(state: Melee, fighter: D20Fighter) -> Strike | None:
    index = weapon_index(state, fighter)
    return None if index is None else fighter.weapons[index]


def is_spoiled(
    state: Melee, grabber: D20Fighter, target: D20Fighter, table: Table
) -> tuple[Melee, bool]:
    """Offer the target its attack of opportunity."""
    position = state.position
    if grabber.improved_grapple or position.is_grappled(target.id) or target.id in position.reacted:
        return state, False
    weapon = weapon_in_hand(state, target)
    unarmed = unless(target.is_monk, "An unarmed fighter threatens nobody", "B4")
    strikes = {
        Option(
            f"attack:{each.name}",
            f"Attack with {each.name}",
            "Any damage spoils the grab.",
            "G1",
            refusal=unarmed if each is target.unarmed else None,
        ): each
        for each in (*([weapon] if weapon else []), *target.natural, target.unarmed)
    }
    options = (
        *strikes,
        Option("no-damage", "No damage", "No attack, or one that missed at the table.", "G1"),
        Option(
            "spoiled",
            "It hit at the table",
            "The grab is spoiled. Enter the damage as a ruling.",
            "G1",
        ),
    )
    prompt = f"{target.name} gets an attack of opportunity"
    option = table.ask(Choice(f"opportunity/{target.id}", target.id, prompt, options)).option
    if option.id == "no-damage":
        return state, False
    state, has_hit = state.at(replace(position, reacted=position.reacted | {target.id})), True
    if strike := strikes.get(option):
        is_lethal = strike is not target.unarmed or target.is_monk
        state, has_hit = attack(
            state, target, grabber, strike, table, lethal=is_lethal, key="opportunity-attack"
        )
    if has_hit:
        table.tell(Line(f"{target.name}'s blow spoils the grab.", "G1"))
    return state, has_hit
