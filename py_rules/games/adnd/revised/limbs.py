"""Creatures that hold several victims, and what a constrictor squeezes with (HL1 to HL3, M3)."""

from dataclasses import replace

from py_rules.engine.questions import Refusal, unless
from py_rules.games.adnd.blows import Blow, natural_blow
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands, modes, rules
from py_rules.games.adnd.revised.position import Fight
from py_rules.melee.holds import HoldKind
from py_rules.sheets.attack_fields import Start, When
from py_rules.sheets.attacks import NaturalAttack
from py_rules.sheets.weapons import OnHit

USUAL_TENTACLES = 8
_WHOLE_BODY = {HoldKind.ATTACH, HoldKind.ENGULF}


def attack_named(fighter: AdndFighter, name: str) -> NaturalAttack | None:
    return next((attack for attack in fighter.attacks if attack.name == name), None)


def limb_count(state: Fight, attack: NaturalAttack) -> int:
    is_one_hold = attack.kind in _WHOLE_BODY or attack.starts is Start.TWO_HITS
    if attack.hold is OnHit.NONE or is_one_hold or modes.is_one_grapple(state):
        return 1
    if attack.limbs or attack.count > 1:
        return attack.limbs or attack.count
    return USUAL_TENTACLES if attack.name.lower().endswith("tentacles") else 1


def is_many_limbed(state: Fight, fighter: AdndFighter) -> bool:
    return bool(fighter.attacks) and any(
        limb_count(state, attack) > 1 for attack in fighter.attacks
    )


def limbs_left(state: Fight, fighter: AdndFighter, attack: NaturalAttack) -> int:
    whole = attack.count if attack.hold is OnHit.NONE else limb_count(state, attack)
    if attack.starts is Start.TWO_HITS:
        whole = max(2, attack.count)
    return whole - state.position.severed.count((fighter.id, attack.name))


def free_limbs(state: Fight, fighter: AdndFighter, attack: NaturalAttack) -> int:
    position = state.position
    inside = position.contents(fighter.id)
    holding = [
        h for h in position.holds.by(fighter.id) if h.limb == attack.name and h not in inside
    ]
    return max(0, limbs_left(state, fighter, attack) - len(holding))


def has_a_spare(state: Fight, fighter: AdndFighter, limb: str) -> bool:
    attack = attack_named(fighter, limb)
    return attack is not None and free_limbs(state, fighter, attack) > 0


def has_a_spare_hand(state: Fight, fighter: AdndFighter) -> bool:
    holding = [hold for hold in state.position.holds.by(fighter.id) if not hold.limb]
    return hands.free_hands(fighter, hands.gear_of(state, fighter)) > len(holding)


def busy_refusal(state: Fight, fighter: AdndFighter, blow: Blow) -> Refusal | None:
    attack = attack_named(fighter, blow.name) if blow.is_natural else None
    is_free = attack is None or free_limbs(state, fighter, attack)
    return unless(is_free, f"{fighter.name} has no {blow.name} free", rules.HL1)


def limbs_on(state: Fight, holder: AdndFighter, victim: AdndFighter) -> list[NaturalAttack]:
    """Return the attack of each limb that holds one victim."""
    holds = state.position.holds.find_all(holder.id, victim.id)
    attacks = (attack_named(holder, each.limb) for each in holds)
    return [attack for attack in attacks if attack]


def drain(attack: NaturalAttack) -> Blow:
    """Return what an attached creature deals each round, which by default is its hit's damage."""
    each_round = (h for h in attack.harms if h.when is not When.HIT and not h.ability)
    damage = next((harm.damage for harm in each_round if harm.damage), attack.damage)
    return replace(natural_blow(attack), damage=damage)


def squeezes(state: Fight, fighter: AdndFighter, foe: AdndFighter) -> list[Blow]:
    """Return what constricts a foe: once, or once for each limb that is on them."""
    own = [each for each in fighter.attacks if each.hold is OnHit.CONSTRICTS]
    if own:
        holding = [each for each in limbs_on(state, fighter, foe) if each in own]
        if not (holding and is_many_limbed(state, fighter)):
            holding = [each for each in own if limbs_left(state, fighter, each) > 0][:1]
        blows = [replace(natural_blow(each), damage=each.squeeze) for each in holding]
    else:
        grabbing = hands.grabbing_blows(state, fighter, foe)
        blows = [blow for blow in grabbing if blow.hold is OnHit.CONSTRICTS][:1]
    # One who only clings has no grip to squeeze with.
    return blows if blows and state.position.shared(fighter.id, foe.id) else []
