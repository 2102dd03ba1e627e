"""Picking up a lost weapon: one's own, or another's (D7, D9)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import Option, Refusal, RuleContext, unless
from py_rules.games.basic.disarm import rules
from py_rules.games.basic.disarm.actions import DisarmManeuver, Offer, Resolved, told
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.position import Duel, LostWeapon
from py_rules.melee.maneuvers import no_target

_HANDS = 2


def _refusal(state: Duel, actor: Duelist) -> Refusal | None:
    held = (state.fighters[owner].weapon for owner in state.position.in_hand(actor.id))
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


def _owners(state: Duel, actor: Duelist, named: Duelist | None) -> list[Duelist]:
    """Return the others whose weapons lie on the ground."""
    lying = (each for each in state.position.lost if not (each.holder or each.is_dangling))
    owners = (state.fighters[each.owner] for each in lying)
    return [each for each in owners if each is not actor and named in {None, each}]


def _pick_up(state: Duel, actor: Duelist, owner: Duelist) -> Iterator[Offer]:
    weapon = f"{owner.name}'s {owner.weapon.name}"

    def resolve(context: RuleContext) -> Resolved:
        text = f"{actor.name} spends a turn picking up {weapon}."
        return told(_taken(state, actor, owner), text, rules.D9, context)

    refusal = _refusal(state, actor)
    option = Option("pick-up", f"Pick up {weapon}", "Takes a turn.", rules.D9, refusal=refusal)
    yield Offer(option, resolve)


RECOVER = DisarmManeuver("recover", rules.D7, no_target, _recover)
PICK_UP = DisarmManeuver("pick-up", rules.D9, _owners, _pick_up)
