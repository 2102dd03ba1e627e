"""The maneuvers that one token can try on another, as one seat may see them."""

from typing import TypedDict

from py_rules.engine.fields import FormField
from py_rules.engine.odds_model import kind_of
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.procedure import Shortcut
from py_rules.play import shapes
from py_rules.play.melee import views
from py_rules.play.melee.shapes import Menus
from py_rules.vtt import actions, bare, sheet_rolls
from py_rules.vtt.actions import Action
from py_rules.vtt.launch import ARM_WRESTLE
from py_rules.vtt.scenes import DISARM, GRAPPLE, SceneMelee, scene_of
from py_rules.vtt.summary import notice
from py_rules.vtt.world import Asking

_ORDINARY = {"attack", "weapon", "weapon-nonlethal", "unarmed", "unarmed-lethal", "charge"}
"""Attacks that are rolled from the sheet, unless a hold changes them or there is no sheet."""
_ROUTINE = {"charge", "crawl", "draw", "drop", "use-item", "other", "pass", "wait"}


class PickerMenu(TypedDict):
    """`fight`, `by` and `target` are what to ask its odds about. `more` are folded away."""

    activity: str
    title: str
    fight: str
    by: str
    target: str | None
    options: list[shapes.Option]
    more: list[shapes.Option]
    fields: list[FormField]


class Picker(TypedDict):
    """`target` is the token that it is about, which a hold may have made obvious.

    `sheet_notes` say how the actors were read.
    """

    title: str
    target: str | None
    rules: str
    notice: str
    menus: list[PickerMenu]
    actions: list[Action]
    notes: list[str]
    sheet_notes: list[str]


def picker(asking: Asking, by: str, target: str | None) -> Picker:
    asking.check_owns([by])
    partners = _partners(asking, by)
    if target is None and len(partners) == 1:
        target = next(iter(partners))
    tokens = [by, target] if target else [by]
    melee = asking.draft(tokens)
    menus, shown = _menus(asking, melee, tokens)
    # The rules for disarms and for arm wrestling count no hit points.
    is_up = not any(melee.ruleset.is_down(melee.state, melee.id_at(each)) for each in tokens)
    if target and is_up and _lists_other_disarm(asking, by, target):
        menus += _menus(asking, asking.draft(tokens, DISARM), tokens)[0]
    fighters = [melee.state.fighters[melee.id_at(each)] for each in tokens]
    seat, own = asking.seat(melee), [each.id for each in fighters]
    recordings = (Shortcut(s["label"], s["ruling"], dict(s["values"])) for s in shown["shortcuts"])
    is_bare = asking.world.system.is_bare
    notes = [
        shown["note"],
        "" if target or is_bare else "Target a token for the maneuvers on it.",
        *sheet_rolls.left_out(melee, own if seat.knows(own) else ()),
    ]
    others = {token: name for token, name in partners.items() if token != target}
    return {
        "title": " on ".join(each.name for each in fighters),
        "target": target,
        "rules": melee.ruleset.title,
        "notice": notice(melee),
        "menus": menus,
        "actions": [
            *(actions.from_shortcut(melee, each) for each in recordings),
            *(actions.picking(f"On {name}", by, token) for token, name in others.items()),
            *(_tools(asking, by, target if is_up else None) if is_bare else ()),
        ],
        "notes": list(filter(None, notes)),
        "sheet_notes": [
            f"{fighter.name}: {note}"
            for token, fighter in zip(tokens, fighters, strict=True)
            for note in melee.links[token].notes
            if seat.acts_for(fighter.id)
        ],
    }


def _tools(asking: Asking, by: str, target: str | None) -> list[Action]:
    """Return the buttons that another host has in its toolbar and its combat tracker."""
    found = []
    if target and not _partners(asking, by):
        is_apart = asking.disarm_activity(by, target) == DISARM
        if is_apart and not _lists_other_disarm(asking, by, target):
            found.append(bare.launching("Disarm", DISARM, by, target))
        found.append(bare.launching("Arm wrestle", ARM_WRESTLE, by, target))
    if asking.caller.is_referee:
        found += bare.start_turn(asking.world.melee(scene_of(by)), by)
    return found


def _lists_other_disarm(asking: Asking, by: str, target: str) -> bool:
    """Return whether the picker offers the separate rules for disarming.

    Rules that are made for disarming are listed. Borrowed ones are only once they are in use.
    """
    if asking.disarm_activity(by, target) != DISARM:
        return False
    is_borrowed = isinstance(asking.ruleset(DISARM), GrapplingRuleset)
    return not is_borrowed or asking.world.melee(scene_of(by), DISARM) is not None


def _partners(asking: Asking, by: str) -> dict[str, str]:
    """Return the names, by token, of those whom a token holds or is held by."""
    melee = asking.world.melee(scene_of(by))
    fighter = melee.fighter_at(by) if melee else None
    if not (melee and fighter):
        return {}
    others = (hold.other(fighter.id) for hold in melee.state.position.holds.involving(fighter.id))
    names = melee.state.fighters
    return {token: names[each].name for each in others if (token := melee.token_of(each))}


def _menus(asking: Asking, melee: SceneMelee, tokens: list[str]) -> tuple[list[PickerMenu], Menus]:
    by, target = melee.id_at(tokens[0]), melee.id_at(tokens[1]) if tokens[1:] else None
    shown = views.menus(melee.history, asking.seat(melee), by, target)
    preview = f"{asking.user} {melee.activity}"
    asking.world.previews[preview] = melee
    is_held = bool(melee.state.position.holds.involving(by))
    lists_attacks = is_held or asking.world.system.is_bare
    # Grappling rules that are borrowed for their disarm lend nothing else.
    is_borrowed = melee.activity != GRAPPLE and isinstance(melee.ruleset, GrapplingRuleset)

    def is_listed(option: shapes.Option) -> bool:
        kind = kind_of(option["id"])
        if kind == DISARM and tokens[1:] and melee.has_nothing_to_drop(tokens[1]):
            return False
        if is_borrowed:
            return kind in {DISARM, "pick-up"}
        return option["target"] in {None, target} and (lists_attacks or kind not in _ORDINARY)

    def is_main(option: shapes.Option) -> bool:
        kind = kind_of(option["id"])
        return not (option["refusal"] or kind in _ROUTINE or (kind == "move" and not is_held))

    kept_back = () if asking.caller.is_referee else melee.ruleset.referees_fields
    menus: list[PickerMenu] = []
    for menu in shown["menus"]:
        options = list(filter(is_listed, menu["options"])) if menu["target"] == target else []
        title = menu["title"] if len(shown["menus"]) > 1 else ""
        if options:
            menus.append(
                {
                    "activity": melee.activity,
                    "title": title if melee.activity == GRAPPLE else melee.ruleset.title,
                    "fight": preview,
                    "by": by,
                    "target": target,
                    "options": list(filter(is_main, options)),
                    "more": [each for each in options if not is_main(each)],
                    "fields": [each for each in menu["fields"] if each["name"] not in kept_back],
                }
            )
    return menus, shown
