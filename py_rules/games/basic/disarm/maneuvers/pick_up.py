"""Picking up a lost weapon: one's own, or another's (D7, D9)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import Option, Refusal, RuleContext, unless
from py_rules.games.basic.disarm import rules
from py_rules.games.basic.disarm.actions import DisarmManeuver, Offer, Resolved, told
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.position import Duel, LostWeapon, held_weapons
from py_rules.melee.maneuvers import no_target
from py_rules.melee.presence import gone

_HANDS = 2


def _refusal(state: Duel, actor: Duelist) -> Refusal | None:
    if state.is_melee and actor.is_beast:
        return Refusal(f"{actor.name} has no hands", rules.D9)
    held = (owner.weapon for owner in held_weapons(state, actor))
    used = sum(_HANDS if each.two_handed else 1 for each in held)
    return unless(used < _HANDS, f"{actor.name} has no free hand", rules.D9)


def _taken(state: Duel, actor: Duelist, owner: Duelist) -> Duel:
    return state.at(state.position.moving(LostWeapon(owner.id, holder=actor.id)))


def _recover(state: Duel, actor: Duelist, _target: None) -> Iterator[Offer]:
    lost, name = state.position.lost_weapon(actor.id), actor.weapon.name
    if lost and not lost.holder:
        label, refusal = f"Recover the {name}", _refusal(state, actor)
        text = f"{actor.name} spends a turn recovering the {name}."
        yield Offer(
            Option("recover", label, "Takes a turn.", rules.D7, refusal=refusal),
            partial(told, _taken(state, actor, actor), text, rules.D7),
        )


def _owners(state: Duel, actor: Duelist, named: Duelist | None) -> list[Duelist | None]:
    """Return the others whose weapons lie on the ground. `None` stands for all who have left."""
    return [
        *(
            each
            for each in _with_lying_weapons(state)
            if each is not actor and named in {None, each}
        ),
        None,
    ]


def _with_lying_weapons(state: Duel) -> list[Duelist]:
    lying = (each for each in state.position.lost if not (each.holder or each.is_dangling))
    return [state.fighters[each.owner] for each in lying]


def _pick_up(state: Duel, actor: Duelist, owner: Duelist | None) -> list[Offer]:
    if owner:
        return [_offer(state, actor, owner, "pick-up")]
    left = (each for each in _with_lying_weapons(state) if each.id in gone(state))
    return [_offer(state, actor, each, f"pick-up:{each.id}") for each in left]


def _offer(state: Duel, actor: Duelist, owner: Duelist, option_id: str) -> Offer:
    weapon = f"{owner.name}'s {owner.weapon.name}"

    def resolve(context: RuleContext) -> Resolved:
        text = f"{actor.name} spends a turn picking up {weapon}."
        return told(_taken(state, actor, owner), text, rules.D9, context)

    refusal = _refusal(state, actor)
    option = Option(option_id, f"Pick up {weapon}", "Takes a turn.", rules.D9, refusal=refusal)
    return Offer(option, resolve)


RECOVER = DisarmManeuver("recover", rules.D7, no_target, _recover)
PICK_UP = DisarmManeuver("pick-up", rules.D9, _owners, _pick_up)
