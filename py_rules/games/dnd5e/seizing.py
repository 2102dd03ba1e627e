"""Whom a natural attack can hold, and taking that hold (M1, M3, HV2, HV3, HV4, HG6, HG13)."""

from py_rules.engine.questions import Narrator, Refusal, unless
from py_rules.engine.story import Line
from py_rules.games import corrections
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.turns.action import Action
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.severing import limbs_left
from py_rules.games.d20.turns.special_rules import HV9
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.conditions import INCAPACITATED, RESTRAINED
from py_rules.games.dnd5e.fighter import FifthFighter, is_grapple
from py_rules.games.dnd5e.holding import COVERING, HOLDING
from py_rules.games.dnd5e.monster_rules import HG6, HG13, HV2, HV3, HV4, M3
from py_rules.games.dnd5e.position import Fight
from py_rules.games.dnd5e.riders import HELPLESS
from py_rules.melee.holds import Hold, HoldKind
from py_rules.sheets.attack_fields import Start
from py_rules.sheets.attacks import NaturalAttack
from py_rules.sheets.creatures import size_rank
from py_rules.sheets.room import has_room


def hold_of(actor: FifthFighter, foe: FifthFighter, attack: NaturalAttack) -> Hold:
    kind = HoldKind.GRAPPLE if attack.kind is HoldKind.TETHER else attack.kind
    return Hold(actor.id, foe.id, attack.name, kind)


def hold_refusal(
    state: Fight, actor: FifthFighter, foe: FifthFighter, attack: NaturalAttack
) -> Refusal | None:
    """Return why an attack that takes hold would only hurt this foe."""
    fits = size_rank(foe.body.size) <= size_rank(attack.up_to or actor.grabs_up_to)
    is_immune = foe.is_ungrappleable and is_grapple(attack)
    return (
        unless(fits, f"{foe.name} is too large", HV4, actor)
        or unless(not is_immune, f"{foe.name} cannot be grappled", HV9, foe)
        or reach_refusal(state, hold_of(actor, foe, attack))
    )


def reach_refusal(state: Fight, hold: Hold) -> Refusal | None:
    """Refuse a new hold by or on one who is inside a monster. No referee can allow it."""
    for each in hold.fighters:
        inside = state.position.inside_of(each)
        is_deeper = inside and inside.fighters == hold.fighters and hold.kind is HoldKind.SWALLOW
        if inside and (inside == hold or not is_deeper):
            victim, monster = (state.fighters[one].name for one in reversed(inside.fighters))
            return Refusal(f"{victim} is inside {monster}", HG13)
    return None


def busy_refusal(
    state: Fight, actor: FifthFighter, foe: FifthFighter, strike: Strike, attack: NaturalAttack
) -> Refusal | None:
    """Refuse an attack whose limbs all hold somebody else."""
    holds = state.position.holds.by(actor.id)
    held = [each.target for each in holds if each.limb == attack.name and not each.is_rope]
    if not held or foe.id in held:
        return None
    if attack.smaller or attack.starts is Start.TOUCH:
        sizes = [state.fighters[each].body.size for each in (*held, foe.id)]
        return unless(has_room(attack, sizes, None), f"{actor.name} has no room left", HV3, actor)
    is_one_hold = attack.starts is Start.TWO_HITS or attack.attaches
    most = (attack.limbs or 1) if is_one_hold else limbs_left(state, actor, attack)
    reason = f"{actor.name}'s {attack.name} {strike.verb('holds', 'hold')} another"
    return unless(len(held) < most, reason, rules.M1)


def unheld_refusal(
    state: Fight, actor: FifthFighter, foe: FifthFighter, *, any_restraint: bool = False
) -> Refusal | None:
    position, hold = state.position, state.position.holds.find(actor.id, foe.id)
    stopped = (RESTRAINED, INCAPACITATED, *HELPLESS) if any_restraint else ()
    is_held = (hold and hold.kind is not HoldKind.CLING and not hold.is_rope) or any(
        position.stored(foe.id, kind) for kind in stopped
    )
    return unless(is_held, f"{actor.name} must hold {foe.name} first", HV2)


def as_an_extra(state: Fight, actor: FifthFighter, name: str, action: Action) -> Action:
    """Make an action free, once a turn."""
    used = f"has used {name}"
    is_unused = state.is_melee or used not in state.position.turn.notes
    again = unless(is_unused, f"{actor.name} has done that once this turn", HG13)
    return action._replace(
        cost=Cost.FREE, refusal=action.refusal or again, is_due=True, uses_up=used
    )


def take_hold(
    state: Fight,
    actor: FifthFighter,
    foe: FifthFighter,
    attack: NaturalAttack,
    narrator: Narrator,
    *,
    had_advantage: bool = False,
) -> Fight:
    hold = hold_of(actor, foe, attack)
    if reach_refusal(state, hold):
        return state
    if hold.kind is HoldKind.GRAPPLE:
        also = " and restrained" if attack.restrains and RESTRAINED.name not in foe.immune else ""
        narrator.tell(Line(f"{foe.name} is grappled{also}.", rules.M1))
        if not corrections.FIFTH_HOLDS.applies(state):
            state = state.at(state.position.letting_go(actor.id, foe.id))
    elif hold.kind is HoldKind.ATTACH:
        narrator.tell(Line(f"{actor.name} attaches to {foe.name}.", HG6))
    else:
        narrator.tell(Line(f"{actor.name} engulfs {foe.name}.", HG13))
    state = HOLDING.record(state, hold, narrator)
    for word in attack.riders:
        if word in COVERING and attack.covers_with_advantage and had_advantage:
            state = HOLDING.afflict(state, actor, foe, word, narrator, hold)
    return state


def touch(state: Fight, toucher: FifthFighter, monster: FifthFighter, narrator: Narrator) -> Fight:
    """Stick a fighter to an adhesive monster that they have touched."""
    for strike in monster.natural:
        attack = strike.natural
        if not (attack and strike.takes_hold and attack.starts is Start.TOUCH):
            continue
        is_stuck = hold_of(monster, toucher, attack) in state.position.holds
        is_up = state.hit_points[monster.id] > 0 and state.hit_points[toucher.id] > 0
        refusal = hold_refusal(state, monster, toucher, attack)
        refusal = refusal or busy_refusal(state, monster, toucher, strike, attack)
        if is_up and not (is_stuck or refusal):
            narrator.tell(Line(f"{toucher.name} sticks to {monster.name}.", M3))
            state = take_hold(state, monster, toucher, attack, narrator)
    return state
