"""An ordinary attack with a weapon, a natural weapon or a monk's open hand (B1, K10, K12)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.dice import Dice
from py_rules.engine.questions import Option, RuleContext
from py_rules.games.adnd import base_rules
from py_rules.games.adnd.blows import Blow, natural_blow
from py_rules.games.adnd.classic.actions import Action, ClassicManeuver, Offer, foes
from py_rules.games.adnd.classic.blows import strike, weapon_of
from py_rules.games.adnd.classic.factors import Matchup
from py_rules.games.adnd.classic.position import Fight
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.sheets.weapons import OnHit

_OPEN_HAND = Blow("open hand", Dice(1, 3), is_natural=True)


def _effect(blow: Blow) -> str:
    effect = f"An ordinary attack, for {'real' if blow.damage else 'no'} damage."
    snares = blow.hold is not OnHit.NONE
    return f"{effect} These rules give it no hold, but the referee may." if snares else effect


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    is_monk = actor.training.character_class == "monk"
    natural = [natural_blow(each) for each in actor.attacks]
    if is_monk and not natural:
        natural = [_OPEN_HAND]
    blows = filter(None, (weapon_of(state, actor, foe), *natural))
    # Two attacks of one name are one option.
    for blow in {each.name: each for each in blows}.values():
        label, effect = f"Attack with {blow.name}", _effect(blow)
        is_open_hand = is_monk and blow.is_natural
        yield Offer(
            Option(f"attack:{blow.name}", label, effect, base_rules.B1),
            partial(_resolve, actor, foe, blow),
            kind="open-hand" if is_open_hand else "attack",
        )


def _resolve(
    actor: AdndFighter, foe: AdndFighter, blow: Blow, state: Fight, _: Action, context: RuleContext
) -> Fight:
    return strike(Matchup(state, actor, foe), blow, context)


ATTACK = ClassicManeuver("attack", base_rules.B1, foes, _offers, is_attack=True)
