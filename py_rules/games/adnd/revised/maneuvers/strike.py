"""An attack with a light weapon or a fist, inside a hold (A2, A3)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option
from py_rules.games.adnd.blows import blow_damage
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands, rules
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round
from py_rules.games.adnd.revised.attacks import strike
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import in_the_hold
from py_rules.melee.damage import written


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    for name, blow, refusal in hands.blows_in_hand(state, actor, foe, in_a_hold=True):
        damage = blow_damage(state, actor, blow, name)
        effect = f"An attack roll, for {written(damage) if damage else 'no damage'}."
        yield Offer(
            Option(name, f"Strike with {blow.name}", effect, rules.A2, refusal=refusal), blow
        )


def _harm(round_: Round, state: Fight, action: Action) -> Fight:
    return round_.deal(state, action, strike, defended=round_.defends(action.target))


STRIKE = HoldManeuver(
    "strike",
    rules.A2,
    in_the_hold,
    _offers,
    "strike {target} with the {means}",
    while_clinging=True,
    is_in_doubt=True,
    harm=_harm,
)
