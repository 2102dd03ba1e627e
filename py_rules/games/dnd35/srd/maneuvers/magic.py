"""Spells and magic items in a grapple (A7, A8, A9)."""

from collections.abc import Iterator

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.maneuvers.cast import cast, concentrating, spell
from py_rules.games.d20.turns.action import Action, Play, TurnManeuver, done
from py_rules.games.d20.turns.position import Cost
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.conditions import HAS_COMPONENT, SILENCED
from py_rules.games.dnd35.srd.position import Fight
from py_rules.melee.conditions import Condition
from py_rules.melee.maneuvers import no_target

_CONCENTRATE = concentrating((Modifier(20, "Grappling", rules.A7),), rules.A7)
_NO_GESTURES = Refusal("Nobody can make a spell's gestures in a grapple", rules.A7)
_NO_SCROLLS = Refusal("A spell cannot be completed from a scroll in a grapple", rules.A9)


def _with_component(state: Fight, actor: D20Fighter, _: None, context: RuleContext) -> Fight:
    return _CONCENTRATE(
        state.at(state.position.clearing(actor.id, HAS_COMPONENT)), actor, None, context
    )


def _when_grappled(state: Fight, actor: D20Fighter) -> Iterator[Action]:
    position, effect = state.position, "Concentration, DC 20 plus its level."
    mute = unless(
        not position.stored(actor.id, SILENCED), f"{actor.name} is kept from speaking", rules.P2
    )
    empty = unless(
        position.stored(actor.id, HAS_COMPONENT), "The component is not in hand", rules.A7
    )
    spells: list[tuple[str, str, Play, Refusal | None]] = [
        ("cast", "Cast by voice alone", _CONCENTRATE, mute),
        ("cast-component", "Cast with a component", _with_component, mute or empty),
        ("cast-somatic", "Cast with gestures", _CONCENTRATE, _NO_GESTURES),
    ]
    if mute:
        spells.append(("cast-silent", "Cast without a word", _CONCENTRATE, None))
    for name, label, play, refusal in spells:
        yield spell(actor, name, label, effect, play, rules.A7, refusal=refusal)
    in_hand = Condition(HAS_COMPONENT, actor.id)
    fetch = done("gets out a component", rules.A8, lambda position: position.adding(in_hand))
    action = spell(actor, "fetch-component", "Get a component", "A full round.", fetch, rules.A8)
    yield action._replace(cost=Cost.FULL)
    read = done("reads a scroll", rules.A9)
    yield Action("read-scroll", "Read a scroll", "", read, refusal=_NO_SCROLLS, rule=rules.A9)


def _item_offers(state: Fight, actor: D20Fighter, _: None) -> Iterator[Action]:
    effect = (
        "Anything but a scroll." if state.position.is_grappled(actor.id) else "A standard action."
    )
    yield Action("use-item", "Activate an item", effect, done("activates an item", rules.A9))


CAST = cast(_when_grappled)
USE_ITEM = TurnManeuver("use-item", rules.A9, no_target, _item_offers, Cost.STANDARD)
