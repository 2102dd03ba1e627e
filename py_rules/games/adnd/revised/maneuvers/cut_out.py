"""Cutting a way out of a monster, or only waiting inside it (HS3)."""

from collections.abc import Iterator

from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.questions import Option, Refusal
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import attack_roll, blow_damage, full_ac, natural_blow
from py_rules.games.adnd.combat_tables import UNARMORED_AC
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands, rules, swallowing
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import in_the_hold
from py_rules.melee.damage import counted, written
from py_rules.melee.tallies import damage_to

_CRAMPED = Modifier(-4, "Attacking from inside", rules.HS3)


def _offers(state: Fight, actor: AdndFighter, monster: AdndFighter) -> Iterator[Offer]:
    in_hand = hands.blows_in_hand(state, actor, monster, in_a_hold=True)
    ways = [(blow, refusal) for _, blow, refusal in in_hand if hands.is_sharp(blow)]
    ways += [(blow, None) for blow in map(natural_blow, actor.attacks) if hands.is_sharp(blow)]
    unarmed = None, Refusal(f"{actor.name} has nothing sharp in hand", rules.HS3)
    blow, refusal = min(ways, key=lambda way: way[1] is not None, default=unarmed)
    damage = blow_damage(state, actor, blow, "damage") if blow else None
    effect = "An attack at −4" + (f", for {written(damage)}." if damage else ".")
    yield Offer(Option("cut-out", "Cut a way out", effect, rules.HS3, refusal=refusal), blow)


def _ac_inside(monster: AdndFighter) -> Sum:
    printed = monster.swallow.cut_ac if monster.swallow else None
    if printed is None:
        return full_ac(monster)
    is_ascending = monster.is_from_later_game or printed > UNARMORED_AC
    term = Modifier(2 * UNARMORED_AC - printed if is_ascending else printed, "As printed")
    return Sum(f"{monster.name}'s AC inside", (term,), (monster.id,))


def _change(round_: Round, state: Fight, action: Action) -> Fight:
    actor, monster, context = action.actor, action.target, round_.context
    hold = state.position.inside_of(actor.id)
    blow = action.blow or hands.fist(action.actor)
    roll = blow_damage(state, actor, blow, "damage")
    terms = nonzero(_CRAMPED, Modifier(blow.plus, "Magic weapon"))
    attack = attack_roll(state, actor, "attack", _ac_inside(monster), *terms)
    if not (hold and roll and context.ask(attack)):
        context.tell(Line(f"{actor.name}'s {blow.name} makes no cut.", rules.HS3))
        return state
    # The amount decides what happens next, so exact odds must branch on it.
    damage = context.ask(counted(roll))
    context.tell(Line(f"{actor.name} cuts {monster.name} for {damage} damage.", rules.HS3))
    state = state.hurt(monster.id, damage)
    if damage < swallowing.damage_to_get_out(state, hold) and state.hit_points[monster.id] > 0:
        return state.at(state.position.counting(damage_to(hold), damage))
    context.worked(actor.id)
    context.tell(Line(f"{actor.name} cuts a way out, and falls prone.", rules.HS3))
    return state.at(swallowing.coming_out(state.position, hold))


def _wait_offers(state: Fight, _actor: AdndFighter, _: AdndFighter) -> Iterator[Offer]:
    if not state.is_melee:
        yield Offer(Option("wait", "Wait", "Nothing this round.", rules.HS3))


def _wait(round_: Round, state: Fight, action: Action) -> Fight:
    round_.context.tell(Line(f"{action.actor.name} waits."))
    return state


CUT_OUT = HoldManeuver(
    "cut-out",
    rules.HS3,
    in_the_hold,
    _offers,
    "cut a way out",
    in_a_grapple=False,
    while_inside=True,
    is_in_doubt=True,
    change=_change,
    ending=("escaped", "{actor} has cut a way out."),
)
WAIT = HoldManeuver(
    "wait",
    rules.HS3,
    in_the_hold,
    _wait_offers,
    "wait",
    in_a_grapple=False,
    while_inside=True,
    is_aimed=False,
    change=_wait,
)
