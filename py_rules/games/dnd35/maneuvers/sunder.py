"""Striking what a foe holds or carries (T9, T10, T11)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.copying import replace
from py_rules.engine.fields import Select, plain_choices
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.prose import capitalised
from py_rules.engine.questions import Choice, Option, Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20 import items, weapon_tables
from py_rules.games.d20 import tables as d20
from py_rules.games.d20.attacks import BLOWS, adding
from py_rules.games.d20.combatant import Heft, Strike
from py_rules.games.d20.damage import strike_damage
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.footing import incorporeal_refusal
from py_rules.games.d20.item_tables import can_sunder, can_sunder_with
from py_rules.games.d20.items import Piece
from py_rules.games.d20.opposed import beats_all, check
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.contest import Contests, dexterity, improved
from py_rules.games.dnd35.heap import G, Heap
from py_rules.games.dnd35.maneuver_rules import T1, T9, T10
from py_rules.games.dnd35.opposed_attacks import heft_modifier, roll_terms
from py_rules.melee.damage import counted
from py_rules.sheets.creatures import SIZES, size_from

_SIZES_SMALLER = {Heft.LIGHT: 2, Heft.ONE_HANDED: 1, Heft.TWO_HANDED: 0}
_SOMETHING_ELSE = Option("item", "Something else", "Such as a wand, a pouch or a torch.", T10)
_SIZE = Select("size", "Size of something else", plain_choices(*SIZES), default="tiny")


def sunder(contests: Contests) -> TurnManeuver:
    offers = partial(_offers, contests)
    return TurnManeuver("sunder", T9, foes, offers, Cost.ATTACK, prolongs_turn=False)


def _means(state: Heap[G], actor: D20Fighter) -> Strike | None:
    """Return the first of a fighter's weapon, natural attacks and fists that can sunder."""
    iterative, weapon = iterative_penalty(state), hands.weapon_in_hand(state, actor)
    if weapon and can_sunder(weapon.name):
        return adding(weapon, *iterative)
    if natural := next(filter(can_sunder_with, actor.natural), None):
        return natural
    return adding(actor.unarmed, *iterative) if actor.fists_are_weapons else None


def _offers(
    contests: Contests, state: Heap[G], actor: D20Fighter, foe: D20Fighter
) -> Iterator[Action]:
    means = _means(state, actor)
    refusal: Refusal | None = (
        contests.busy_refusal(state, actor)
        or incorporeal_refusal(actor, foe, T1)
        or unless(means, f"{actor.name} has no slashing or bludgeoning weapon in hand", T9)
    )
    # The referee can allow it anyway.
    strike = means or hands.weapon_in_hand(state, actor) or actor.unarmed
    held = (each for each in items.pieces_of(state, foe) if each.gear.slot != hands.ARMOR)
    for index, piece in enumerate(held):
        yield Action(
            f"sunder:{piece.gear.name}" if index else "sunder",
            f"Sunder {piece.gear.name}",
            "Opposed attack rolls, then damage to it.",
            partial(_strike_held, contests, strike, piece=piece),
            f"sunder {foe.name}'s {piece.gear.name}",
            refusal,
            natural=strike.natural,
        )
    if foe.body.shape == "humanoid":
        yield Action(
            "sunder-carried",
            "Sunder something carried",
            "An attack on a sheathed weapon, a wand or the like.",
            partial(_strike_carried, contests, strike),
            f"sunder something that {foe.name} carries",
            refusal,
            T10,
            natural=strike.natural,
        )


def _provoke(
    contests: Contests, state: Heap[G], actor: D20Fighter, foe: D20Fighter, context: RuleContext
) -> Heap[G]:
    if improved(actor, "Sunder"):
        return state
    return contests.opportunities.provoke(state, actor, [foe], context, T9)


def _guard(state: Heap[G], bearer: D20Fighter, piece: Piece) -> Strike:
    """Return what the bearer rolls with, which has the heft of the item that is struck."""
    weapon = hands.weapon_in_hand(state, bearer)
    if weapon and piece.gear.slot >= 0:
        return weapon
    heft = Heft.LIGHT if weapon_tables.is_light(piece.gear.name) else Heft.ONE_HANDED
    return replace(bearer.unarmed, heft=heft)


def _strike_held(
    contests: Contests,
    strike: Strike,
    state: Heap[G],
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
    *,
    piece: Piece,
) -> Heap[G]:
    state = _provoke(contests, state, actor, foe, context)
    if is_down(state, actor.id):
        return state
    guard = _guard(state, foe, piece)
    offence = roll_terms(state, actor, foe, strike, T9) + nonzero(heft_modifier(strike.heft, T9))
    defence = roll_terms(state, foe, actor, guard, T9) + nonzero(heft_modifier(guard.heft, T9))
    own = check(state, actor, "sunder", offence + improved(actor, "Sunder"), name="sunder roll")
    rival = check(state, foe, "sunder", defence, name="roll to guard it")
    if not beats_all(own, [rival], state, context):
        context.tell(Line(f"{foe.name} keeps the {piece.gear.name} from harm.", T9))
        return state
    context.worked(actor.id)
    context.tell(Line(f"{actor.name} strikes the {piece.gear.name}.", T9))
    return _damage(state, actor, foe, strike, piece, context)


def _ask_what(
    state: Heap[G], actor: D20Fighter, foe: D20Fighter, context: RuleContext
) -> tuple[Piece | None, str]:
    """Return the sheathed weapon that is aimed at, if it is one, and the thing's size."""
    arms = hands.by_name(state, hands.sheathed(state, foe))
    ways = {Option(f"item:{name}", capitalised(name), rule=T10): arm for name, arm in arms.items()}
    prompt, options = f"What does {actor.name} strike?", (*ways, _SOMETHING_ELSE)
    pick = context.ask(Choice(f"item/{actor.id}", actor.id, prompt, options, (_SIZE,)))
    if not (arm := ways.get(pick.option)):
        return None, _SIZE.get(pick.values)
    smaller = _SIZES_SMALLER[hands.weapon_at(state, arm).heft]
    return items.piece_at(state, arm), size_from(foe.body.size, -smaller)


def _strike_carried(
    contests: Contests,
    strike: Strike,
    state: Heap[G],
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
) -> Heap[G]:
    piece, size = _ask_what(state, actor, foe, context)
    state = _provoke(contests, state, actor, foe, context)
    if is_down(state, actor.id):
        return state
    name = piece.gear.name if piece else "item"
    terms = strike.to_hit + improved(actor, "Sunder")
    small = Modifier(d20.size_to_ac(size), f"It is {size}", T10)
    parts = (Modifier(10, "Base", T10), *nonzero(small, *dexterity(state, foe)))
    attack = BLOWS.attack_roll(state, actor, foe, terms, "sunder", is_touch=False)
    attack = replace(attack, against=(Sum(f"The {name}'s AC", parts, (foe.id,)),))
    has_hit = BLOWS.hits(state, attack, foe, context)
    context.tell(Line(f"{actor.name} {'strikes' if has_hit else 'misses'} the {name}.", T10))
    if not has_hit:
        return state
    context.worked(actor.id)
    if piece:
        return _damage(state, actor, foe, strike, piece, context)
    damage = context.ask(counted(strike_damage(state, actor, strike)))
    context.tell(Line(f"It takes {damage} damage, less its hardness.", T10))
    return state


def _damage(
    state: Heap[G],
    actor: D20Fighter,
    bearer: D20Fighter,
    strike: Strike,
    piece: Piece,
    context: RuleContext,
) -> Heap[G]:
    through = items.damage_through(piece, strike_damage(state, actor, strike), context)
    if (left := items.hit_points_left(state, piece) - through) > 0:
        return items.leaving_at(state, piece, left)
    context.tell(Line(f"{bearer.name}'s {piece.gear.name} is destroyed.", T9))
    return items.destroying(state, bearer, piece)
