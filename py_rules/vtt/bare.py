"""What stands in for icons, chat and a combat tracker, at a host that has none of them."""

from py_rules.melee.procedure import Shortcut
from py_rules.play import time_rulings
from py_rules.play.setup import melee_rules
from py_rules.vtt import actions, prompts
from py_rules.vtt.actions import Action
from py_rules.vtt.cards import ChatCard
from py_rules.vtt.scenes import GRAPPLE, SceneMelee
from py_rules.vtt.tokens import Caller


def fighters(melee: SceneMelee, caller: Caller) -> dict[str, str]:
    """Return each token's fighter, for a referee's rulings on it."""
    return {link.token: each.id for link, each in melee.linked()} if caller.is_referee else {}


def conditions(melee: SceneMelee) -> dict[str, list[str]]:
    """Return the conditions to write on each token. Every seat may know them."""
    state, found = melee.state, {}
    shown = melee_rules(melee.ruleset).cards(state)
    for link, fighter in melee.linked():
        borne = state.position.conditions_on(fighter.id)
        labels = {each.type.label for each in borne if not each.type.is_bookkeeping}
        marks = (mark.capitalize() for mark in melee.token_status(link).marks)
        badges = (each for each in shown[fighter.id].badges if each in labels)
        if words := list(dict.fromkeys((*marks, *badges))):
            found[link.token] = words
    return found


def due(melee: SceneMelee, caller: Caller) -> list[ChatCard]:
    """Return the prompts that chat would have whispered to this user."""
    # A maneuver that is under way is shown already, so a button that leads to it is of no use.
    waiting = [e for e in prompts.prompts(melee) if prompts.CONTINUE not in e["actions"]]
    if caller.is_referee:
        return waiting
    return [
        each | {"actions": [one for one in each["actions"] if not one["is_for_referee"]]}
        for each in waiting
        if each["audience"] in caller.tokens
    ]


def start_turn(melee: SceneMelee | None, token: str) -> list[Action]:
    """Return the referee's button that begins a token's turn, if that could matter."""
    fighter = melee.present_at(token) if melee else None
    if not (melee and fighter and (melee.state.position.holds or melee.state.position.conditions)):
        return []
    label, values = f"Start {fighter.name}'s turn", {"fighter": fighter.id}
    return [actions.from_shortcut(melee, Shortcut(label, time_rulings.START_TURN, values))]


def next_round(melee: SceneMelee, caller: Caller) -> list[Action]:
    if not (caller.is_referee and melee.activity == GRAPPLE):
        return []
    return [actions.from_shortcut(melee, Shortcut("Next round", "next-round", {}))]


def launching(label: str, activity: str, by: str, target: str) -> Action:
    sides = {"attackers": [by], "targets": [target]}
    return actions.action(label, {"op": "world-launch", "activity": activity, **sides})
