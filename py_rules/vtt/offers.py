"""Offering the referee a hold that was taken at the table: by a sheet's attack, or an icon."""

from collections.abc import Callable, Collection, Sequence

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json
from py_rules.engine.prose import listed
from py_rules.melee.holds import HoldKind
from py_rules.melee.procedure import Shortcut
from py_rules.play import hold_rulings
from py_rules.play.melee import commands
from py_rules.vtt import actions, cards
from py_rules.vtt.cards import ChatCard
from py_rules.vtt.scenes import SceneMelee
from py_rules.vtt.tokens import EnteringToken

_MOST_OFFERS = 8
_VERBS: dict[str, str] = {HoldKind.SWALLOW: "swallow", HoldKind.ENGULF: "engulf"}


def can_record(melee: SceneMelee, values: Json) -> bool:
    try:
        commands.rule(melee.history, hold_rulings.RECORD, values)
    except TussleError:
        return False
    return True


def after_attack(melee: SceneMelee, attack: str, holds: Sequence[Json]) -> None:
    """Offer the holds that an attack may have taken. Each is the values of a `record-hold`."""
    for pair in dict.fromkeys((each["holder"], each["target"]) for each in holds):
        _offer(melee, attack, [each for each in holds if (each["holder"], each["target"]) == pair])


def _offer(melee: SceneMelee, attack: str, ways: Sequence[Json]) -> None:
    holder, target = (melee.state.fighters[ways[0][each]] for each in ("holder", "target"))
    verbs = listed(dict.fromkeys(_VERBS.get(each["kind"], "take hold of") for each in ways), "or")
    shortcuts = (
        Shortcut(f"Record the {_VERBS.get(each['kind'], 'hold')}", hold_rulings.RECORD, each)
        for each in ways
    )
    token = melee.token_of(target.id)
    offer = {
        "holder": melee.token_of(holder.id),
        "target": token,
        "text": f"{holder.name}'s {attack} can {verbs} {target.name}.",
        "actions": [actions.from_shortcut(melee, each) for each in shortcuts],
    }
    # The attack says more than an icon that the same roll has put on.
    withdraw(melee, lambda each: not each["holder"] and each["target"] == token)
    _add(melee, f"offer {holder.id} {target.id}", offer)


def after_icon(melee: SceneMelee, target: str, near: Sequence[EnteringToken]) -> None:
    """Ask who holds a token that has been given a Grappled icon, unless that is known or asked."""
    fighter = melee.state.fighters[melee.id_at(target)]
    is_asked = any(each["target"] == target for each in melee.offers.values())
    if is_asked or not near or melee.state.position.holds.involving(fighter.id):
        return
    orders = ((e.name, {"op": "world-hold", "holder": e.token, "target": target}) for e in near)
    offer = {
        "holder": None,
        "target": target,
        "text": f"{fighter.name} is Grappled. Who has the hold?",
        "actions": [actions.action(*each, is_for_referee=True) for each in orders],
    }
    _add(melee, f"offer {fighter.id}", offer)


def _add(melee: SceneMelee, key: str, offer: Json) -> None:
    others = [each for each in melee.offers.items() if each[0] != key]
    melee.offers = dict([*others, (key, offer)][-_MOST_OFFERS:])


def withdraw(melee: SceneMelee, is_over: Callable[[Json], bool]) -> None:
    melee.offers = {key: each for key, each in melee.offers.items() if not is_over(each)}


def after_hold(melee: SceneMelee, holder: str, target: str) -> None:
    withdraw(melee, lambda each: each["target"] == target and each["holder"] in {None, holder})


def after_icons(melee: SceneMelee, unexplained: Collection[str]) -> None:
    """Withdraw the question about each icon that has gone, or that a hold now explains."""
    withdraw(melee, lambda each: not each["holder"] and each["target"] not in unexplained)


def withdraw_overtaken(melee: SceneMelee) -> None:
    """Withdraw each attack's offer that can no longer be taken, as when its holder has fallen."""

    def is_possible(order: Json) -> bool:
        fighters = {name: melee.fighter_at(order[name]) for name in ("holder", "target")}
        how = {name: order[name] for name in ("limb", "kind") if name in order}
        return can_record(melee, how | {name: each and each.id for name, each in fighters.items()})

    withdraw(
        melee,
        lambda offer: (
            offer["holder"] and not any(is_possible(e["order"]) for e in offer["actions"])
        ),
    )


def offer_cards(melee: SceneMelee) -> list[ChatCard]:
    return [
        {
            "key": key,
            "kind": "offer",
            "title": "",
            "subtitle": "",
            "lines": cards.plain_lines([offer["text"]]),
            "ending": None,
            "actions": [
                *offer["actions"],
                actions.action(
                    "No hold",
                    {"op": "world-decline", "fight": melee.name, "offer": key},
                    is_for_referee=True,
                ),
            ],
            "audience": cards.REFEREE,
        }
        for key, offer in melee.offers.items()
    ]
