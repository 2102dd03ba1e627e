"""Casting off a weapon that hangs by its lanyard, or dropping another's (F6, D9)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import Option
from py_rules.games.adnd import disarm_rules
from py_rules.games.basic.disarm import rules
from py_rules.games.basic.disarm.actions import DisarmManeuver, Offer, told
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.position import Duel, LostWeapon
from py_rules.melee.maneuvers import no_target


def _offers(state: Duel, actor: Duelist, _target: None) -> Iterator[Offer]:
    position = state.position
    own = position.lost_weapon(actor.id)
    taken = [state.fighters[each] for each in position.in_hand(actor.id) if each != actor.id]
    if own and own.is_dangling:
        owner, effect = actor, "Frees the hand, and loses the weapon."
        option = Option("let-go", "Cast it off", effect, disarm_rules.F6)
        text = f"{actor.name} lets the {actor.weapon.name} go for good."
    elif taken:
        owner = taken[-1]
        weapon = f"{owner.name}'s {owner.weapon.name}"
        option = Option("let-go", f"Drop {weapon}", "Frees the hand.", rules.D9)
        text = f"{actor.name} drops {weapon}."
    else:
        return
    after = state.at(position.moving(LostWeapon(owner.id, lost_by=actor.id)))
    yield Offer(option, partial(told, after, text, option.rule))


LET_GO = DisarmManeuver("let-go", disarm_rules.F6, no_target, _offers)
