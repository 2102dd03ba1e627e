"""One attack, from its menu on. A bout and a melee both play it (K6, K7, K10)."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from py_rules.engine.copying import replace
from py_rules.engine.questions import Choice, Option, Refusal, RuleContext
from py_rules.games.adnd.classic import dials, rules
from py_rules.games.adnd.classic.actions import Action, ClassicManeuver, Close, Offer
from py_rules.games.adnd.classic.conditions import OVERBORE
from py_rules.games.adnd.classic.position import Attack, Fight, Kind
from py_rules.games.adnd.classic.variables import placing_field
from py_rules.melee.maneuvers import aimed
from py_rules.melee.position import condition_refusal

_PROMPTS = {
    Kind.TURN: "What does {} do?",
    Kind.SECOND: "{}'s second attack",
    Kind.AGAIN: "{} attacks again",
    Kind.COUNTER: "{} may counter",
}
_PUMMELING_ONLY = Refusal("This attack is part of a round of pummeling", rules.K6)


class _Entry(NamedTuple):
    option: Option
    offer: Offer
    maneuver: ClassicManeuver
    target: str | None
    modes: Sequence[Offer] = ()


class _Menu(NamedTuple):
    choice: Choice
    entries: dict[tuple[str, str | None], _Entry]
    can_attack: bool


def play_attack(
    state: Fight,
    due: Attack,
    maneuvers: Sequence[ClassicManeuver],
    close: Close,
    context: RuleContext,
) -> Fight:
    key = "menu", due, state.as_key()
    menu = context.part(key, lambda _: _lay_out(state, due, maneuvers), lasting=True)
    pick = context.ask(menu.choice)
    (placing,) = menu.choice.fields
    entry = menu.entries[pick.option.id, pick.option.target]
    # A creature with no other form of attack can only pause between overbears.
    if entry.maneuver.is_attack or not menu.can_attack:
        state = state.at(state.position.clearing(due.fighter, OVERBORE))
    aimed_due = due if due.target == entry.target else due._replace(target=entry.target)
    action = Action(aimed_due, placing.get(pick.values), entry.modes, close)
    state = entry.offer.resolve(state, action, context)
    return state if entry.offer.closes else close(state, context)


def _lay_out(state: Fight, due: Attack, maneuvers: Sequence[ClassicManeuver]) -> _Menu:
    actor, entries = state.fighters[due.fighter], _menu(state, due, maneuvers)
    placing, prompt = placing_field(state, actor), _PROMPTS[due.kind].format(actor.name)
    if due.kind is Kind.SECOND and dials.PUMMELS.is_turned(state.options):
        prompt = dials.PUMMELS.marked(state.options, f"{actor.name}'s next attack")
    options = tuple([each.option for each in entries])
    return _Menu(
        Choice(f"action/{actor.id}", actor.id, prompt, options, (placing,)),
        {(each.option.id, each.option.target): each for each in reversed(entries)},
        any(each.maneuver.is_attack and not each.option.refusal for each in entries),
    )


def _menu(state: Fight, due: Attack, maneuvers: Sequence[ClassicManeuver]) -> list[_Entry]:
    menu: list[_Entry] = []
    for _, entries in groupby(_entries(state, due, maneuvers), lambda each: each.target):
        menu += _with_modes(list(entries))
    return menu


def _entries(state: Fight, due: Attack, maneuvers: Sequence[ClassicManeuver]) -> Iterator[_Entry]:
    actor = state.fighters[due.fighter]
    named = state.fighters[due.target] if due.target else None
    for maneuver, foe in aimed(maneuvers, state, actor, named):
        if maneuver.takes_turn and due.kind is not Kind.TURN:
            continue
        target = foe.id if foe else None
        for offer in maneuver.offers(state, actor, foe):
            refusal = condition_refusal(state, actor.id, offer.kind or maneuver.id)
            if maneuver.is_attack and due.mode not in {None, offer.mode}:
                refusal = _PUMMELING_ONLY
            option = offer.option
            named_target = target if state.is_melee else None
            refusal = maneuver.switched_off(state.options) or refusal or option.refusal
            # A bout has one foe, so its options name no target.
            if refusal is not option.refusal or named_target != option.target:
                option = replace(option, refusal=refusal, target=named_target)
            yield _Entry(option, offer, maneuver, target)


def _with_modes(entries: Sequence[_Entry]) -> Iterator[_Entry]:
    """Compare the legal modes of attack on one target, and mark the one that hurts most."""
    modes = [each.offer for each in entries if each.offer.mode and not each.option.refusal]
    best = max(modes, key=lambda each: each.likely_damage) if len(modes) > 1 else None
    for entry in entries:
        if entry.offer is best and entry.option.effect:
            effect = f"{entry.option.effect} Most damage on average."
            yield entry._replace(option=replace(entry.option, effect=effect))
        elif not entry.maneuver.picks_mode:
            yield entry
        elif len(modes) > 1:
            yield entry._replace(modes=modes)
