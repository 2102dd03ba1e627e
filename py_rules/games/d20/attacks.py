"""Attack rolls and attacks of opportunity (B2, B4)."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.engine.dice import D20, D100
from py_rules.engine.modifiers import Modifier, Sum, nonzero, total
from py_rules.engine.prose import capitalised, signed
from py_rules.engine.questions import (
    AtLeast,
    AtMost,
    Choice,
    DiceRoll,
    Option,
    Refusal,
    Roll,
    RuleContext,
    unless,
)
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20 import base_rules
from py_rules.games.d20.combatant import Strike, Terms
from py_rules.games.d20.conditions import (
    MISS_CHANCE,
    at_range,
    exposure,
    lost_aim,
    lost_finesse,
    prone_shot_refusal,
)
from py_rules.games.d20.damage import deal, deal_counted, is_resisted, strike_damage
from py_rules.games.d20.economy import D, iterative_penalty
from py_rules.games.d20.hold_conditions import is_helpless
from py_rules.games.d20.items import lost_armor
from py_rules.games.d20.special_weapons import (
    is_whip,
    striking_weapon,
    threatening_weapon,
    whip_is_stopped,
)
from py_rules.games.d20.turns.conditions import ATTACK_ROLL, REACTED
from py_rules.games.d20.turns.position import C, T
from py_rules.games.d20.weapon_tables import is_missile
from py_rules.melee.conditions import Condition, Ends
from py_rules.melee.damage import written
from py_rules.melee.holds import HoldKind
from py_rules.melee.position import condition_modifiers
from py_rules.melee.procedure import AnyState

NATURALS = "A natural 1 fails and a natural 20 succeeds."
AGAINST_ITS_NATURE = Modifier(-4, "Not its usual kind of damage", base_rules.B3)
NO_DAMAGE, SPOILED = "no-damage", "spoiled"
TOUCH, OPPORTUNITY, SEIZING = "touch", "opportunity-attack", "grabbing-attack"

R = TypeVar("R")


class Swing(NamedTuple):
    """One way to attack, as a menu lists it."""

    id: str
    label: str
    strike: Strike
    is_lethal: bool = True


def lowest_success(dice_roll: DiceRoll) -> int:
    return min(dice_roll.bonus + 20, max(dice_roll.bonus + 2, dice_roll.against[-1].total))


def with_naturals(dice_roll: DiceRoll) -> Roll[bool]:
    marked = replace(dice_roll, note=NATURALS, has_naturals=True)
    return Roll((marked,), AtLeast(lowest_success(dice_roll)))


def misses_anyway(state: AnyState, dice_roll: DiceRoll, context: RuleContext) -> bool:
    """Roll the attacker's miss chance, if there is one, after a roll that would have hit."""
    attacker = state.fighters[str(dice_roll.fighter)]
    if not (chances := condition_modifiers(state, attacker.id, MISS_CHANCE)):
        return False
    worst = max(chances, key=lambda each: each.value)
    key = f"miss-{dice_roll.key}"
    note, prompt = f"It misses on {worst.value} or less.", f"{attacker.name}'s miss chance"
    chance = DiceRoll(key, attacker.id, prompt, D100, note=note)
    if misses := context.ask(Roll((chance,), AtMost(worst.value))):
        context.tell(Line(f"{attacker.name} is {worst.label.lower()}, and misses.", worst.rule))
    return misses


def adding(strike: Strike, *terms: Modifier) -> Strike:
    return replace(strike, to_hit=strike.to_hit + nonzero(*terms)) if terms else strike


def swings(state: State[D, T], actor: D) -> Iterator[Swing]:
    for strike in (each for each in actor.natural if each.is_rolled):
        yield Swing(f"attack:{strike.name}", capitalised(strike.name), strike)
    iterative = iterative_penalty(state)
    weapon = striking_weapon(state, actor)
    if weapon and is_whip(state, weapon):
        yield Swing("weapon", capitalised(weapon.name), adding(weapon, *iterative), is_lethal=False)
    elif weapon:
        label, flat = capitalised(weapon.name), adding(weapon, AGAINST_ITS_NATURE, *iterative)
        yield Swing("weapon", label, adding(weapon, *iterative))
        yield Swing("weapon-nonlethal", f"{label}, nonlethal", flat, is_lethal=False)
    if actor.body.shape == "humanoid" or not actor.natural:
        fist = adding(actor.unarmed, *iterative)
        yield Swing("unarmed", "Unarmed strike", fist, is_lethal=False)
        lethal = fist if actor.fists_are_weapons else adding(fist, AGAINST_ITS_NATURE)
        yield Swing("unarmed-lethal", "Unarmed, lethal", lethal)


def is_shot(strike: Strike) -> bool:
    return strike.item is not None and is_missile(strike.name)


def shot_refusal(state: State[D, T], actor: D, strike: Strike) -> Refusal | None:
    return prone_shot_refusal(state, actor, strike.name) if is_shot(strike) else None


def swing_effect(state: State[D, T], actor: D, foe: D, swing: Swing) -> str:
    if not state.is_shown:
        return ""
    strike = swing.strike
    to_hit = strike.to_hit + condition_modifiers(state, actor.id, ATTACK_ROLL, foe.id)
    if is_shot(strike):
        to_hit = at_range(to_hit)
    to_hit += lost_finesse(state, actor.id, to_hit) + lost_aim(state, actor.id, strike)
    damage = "no damage" if strike.is_harmless else written(strike_damage(state, actor, strike))
    kind = "" if swing.is_lethal else " nonlethal"
    return f"{signed(total(state.stacking(to_hit)))} to hit, for {damage}{kind}."


def blow_line(attacker: C, target: C, strike: Strike, *, has_hit: bool) -> Line:
    verb = strike.verb("hits", "hit") if has_hit else strike.verb("misses", "miss")
    return Line(f"{attacker.name}'s {strike.name} {verb} {target.name}.", base_rules.B2)


class Blows:
    """Attacks, in a form that lets a game change who rolls them."""

    def armor_class(self, state: State[D, T], attacker: D, target: D, *, touch: bool) -> Sum:
        name = "touch AC" if touch else "AC"
        usual = Modifier(target.touch_ac if touch else target.armor_class, f"Usual {name}")
        terms = (usual, *exposure(state, target.id, attacker.id))
        if not touch:
            terms += (*lost_armor(state, target), *state.position.damaged_armor(state, target))
        return Sum(f"{target.name}'s {name}", terms, (target.id,))

    def attack_roll(
        self,
        state: State[D, T],
        attacker: D,
        target: D,
        terms: Terms,
        key: str,
        *,
        is_touch: bool,
        is_ranged: bool = False,
    ) -> DiceRoll:
        prompt = f"{attacker.name}'s {'touch attack' if is_touch else 'attack'}"
        terms += lost_finesse(state, attacker.id, terms)
        terms += condition_modifiers(state, attacker.id, ATTACK_ROLL, target.id)
        terms = state.stacking(terms + state.referee_modifiers("attack", attacker.id))
        defence = self.armor_class(state, attacker, target, touch=is_touch)
        if is_ranged:
            terms, defence = at_range(terms), replace(defence, terms=at_range(defence.terms))
        return DiceRoll(f"{key}/{attacker.id}", attacker.id, prompt, D20, terms, (defence,))

    def hits(
        self,
        state: State[D, T],
        dice_roll: DiceRoll,
        target: D,  # noqa: ARG002
        context: RuleContext,
    ) -> bool:
        has_hit = context.ask(with_naturals(dice_roll))
        return has_hit and not misses_anyway(state, dice_roll, context)

    def touches(
        self, state: State[D, T], actor: D, target: D, penalty: Terms, context: RuleContext
    ) -> bool:
        dice_roll = self.attack_roll(
            state,
            actor,
            target,
            actor.touch_attack + actor.grab_focus + penalty,
            TOUCH,
            is_touch=True,
        )
        return self.hits(state, dice_roll, target, context)

    def lands(
        self,
        state: State[D, T],
        attacker: D,
        target: D,
        strike: Strike,
        context: RuleContext,
        key: str,
    ) -> bool:
        is_strand = strike.natural is not None and strike.natural.kind is HoldKind.TETHER
        is_touch = is_strand or strike.name.lower().endswith("touch")
        dice_roll = self.attack_roll(
            state,
            attacker,
            target,
            strike.to_hit + lost_aim(state, attacker.id, strike),
            key,
            is_touch=is_touch,
            is_ranged=is_shot(strike),
        )
        has_hit = self.hits(state, dice_roll, target, context)
        context.tell(blow_line(attacker, target, strike, has_hit=has_hit))
        if has_hit:
            context.worked(attacker.id)
        return has_hit

    def attack(
        self,
        state: State[D, T],
        attacker: D,
        target: D,
        swing: Swing,
        context: RuleContext,
        key: str = "attack",
    ) -> tuple[State[D, T], bool]:
        if not self.lands(state, attacker, target, swing.strike, context, key):
            return state, False
        is_stopped = whip_is_stopped(state, swing.strike, target, context)
        if not is_stopped and not swing.strike.is_harmless:
            roll = strike_damage(state, attacker, swing.strike, f"{key}-damage")
            state = deal(state, target, roll, context, lethal=swing.is_lethal)
        return self.after_hit(state, attacker, target, swing.strike, context, key), True

    def after_hit(
        self,
        state: State[D, T],
        attacker: D,  # noqa: ARG002
        target: D,  # noqa: ARG002
        strike: Strike,  # noqa: ARG002
        context: RuleContext,  # noqa: ARG002
        key: str,  # noqa: ARG002
    ) -> State[D, T]:
        """Play whatever a hit does besides damage."""
        return state

    def hinder(
        self, state: State[D, T], attacker: D, target: D, swing: Swing, context: RuleContext
    ) -> tuple[State[D, T], int]:
        """Play an attack of opportunity whose amount of damage matters, and return that amount."""
        strike, taken = swing.strike, 0
        if not self.lands(state, attacker, target, strike, context, OPPORTUNITY):
            return state, taken
        if not strike.is_harmless:
            roll = strike_damage(state, attacker, strike, f"{OPPORTUNITY}-damage")
            state, taken = deal_counted(state, target, roll, context, lethal=swing.is_lethal)
        return self.after_hit(state, attacker, target, strike, context, OPPORTUNITY), taken

    def punish(
        self, state: State[D, T], attacker: D, target: D, swing: Swing, context: RuleContext
    ) -> tuple[State[D, T], bool]:
        """Play an attack of opportunity, and return whether it hits."""
        return self.attack(state, attacker, target, swing, context, OPPORTUNITY)

    def is_spoiled(
        self,
        state: State[D, T],
        actor: D,
        target: D,
        context: RuleContext,
        attempt: str,
        rule: Rule,
    ) -> tuple[State[D, T], bool]:
        """Offer the target an attack of opportunity, whose damage ends the attempt."""
        effects = (
            f"Any damage spoils the {attempt}.",
            f"The {attempt} is spoiled. Enter the damage as a ruling.",
        )
        state, swing = opportunity(state, target, context, effects, rule)
        is_hurt = swing == SPOILED
        if isinstance(swing, Swing) and is_resisted(actor, swing.strike):
            state, taken = shared_blow(self.hinder, state, target, actor, swing, context)
            is_hurt = taken > 0
        elif isinstance(swing, Swing):
            state, has_hit = shared_blow(self.punish, state, target, actor, swing, context)
            is_hurt = has_hit and not swing.strike.is_harmless
        if is_hurt:
            context.tell(Line(f"{target.name}'s blow spoils the {attempt}.", rule))
        return state, is_hurt


BLOWS = Blows()


def opportunity(
    state: State[D, T],
    fighter: D,
    context: RuleContext,
    effects: tuple[str, str],
    rule: Rule,
    key: str = "opportunity",
) -> tuple[State[D, T], Swing | str]:
    """Return the attack that a fighter chooses, `NO_DAMAGE`, or `SPOILED` if told of a hit."""
    position = state.position
    if position.stored(fighter.id, REACTED) or is_helpless(position, fighter.id):
        return state, NO_DAMAGE
    lay_out = partial(_ways_to_strike, state, fighter, effects, rule, key)
    choice, ways = context.part((key, fighter, effects, rule.id, position), lay_out)
    way = ways[context.ask(choice).option.id]
    # In a melee it is the table that counts attacks of opportunity.
    if way is NO_DAMAGE or state.is_melee:
        return state, way
    reacted = Condition(REACTED, fighter.id, fighter.id, ends=Ends.SOURCE_TURN_STARTS)
    return state.at(position.adding(reacted)), way


def _ways_to_strike(
    state: State[D, T], fighter: D, effects: tuple[str, str], rule: Rule, key: str, _: RuleContext
) -> tuple[Choice, dict[str, Swing | str]]:
    weapon = threatening_weapon(state, fighter)
    unarmed = unless(
        fighter.fists_are_weapons, "An unarmed fighter threatens nobody", base_rules.B4
    )
    ways: dict[Option, Swing | str] = {}
    natural = (each for each in fighter.natural if each.is_rolled)
    for strike in (*([weapon] if weapon else []), *natural, fighter.unarmed):
        refusal = unarmed if strike is fighter.unarmed else None
        swing = Swing(f"attack:{strike.name}", f"Attack with {strike.name}", strike, not refusal)
        ways[Option(swing.id, swing.label, effects[0], rule, refusal=refusal)] = swing
    declined = Option(NO_DAMAGE, "No damage", "No attack, or one that missed at the table.", rule)
    ways[declined] = NO_DAMAGE
    ways[Option(SPOILED, "It hit at the table", effects[1], rule)] = SPOILED
    prompt = f"{fighter.name} gets an attack of opportunity"
    choice = Choice(f"{key}/{fighter.id}", fighter.id, prompt, tuple(ways))
    return choice, {option.id: way for option, way in ways.items()}


def shared_blow(
    blow: Callable[[State[D, T], D, D, Swing, RuleContext], R],
    state: State[D, T],
    attacker: D,
    target: D,
    swing: Swing,
    context: RuleContext,
) -> R:
    """Play an attack of opportunity. A menu's odds work it out once for all that provoke it."""
    if context.plays_on:
        return blow(state, attacker, target, swing, context)
    key = blow, attacker, target, swing.id, state.as_key()
    return context.part(key, partial(blow, state, attacker, target, swing))
