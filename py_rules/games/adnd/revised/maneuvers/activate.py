"""Using a magic item that is in hand (A15)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, Refusal
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands, rules
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round, Stage
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import in_the_hold


def _offers(state: Fight, actor: AdndFighter, _: AdndFighter) -> Iterator[Offer]:
    effect = "If a phrase or a simple gesture will do."
    in_hand = hands.held(hands.gear_of(state, actor))
    magical = [item for item in in_hand if item.plus or not (item.weapon and item.weapon.name)]
    for name, item in {item.name: item for item in magical}.items():
        yield Offer(Option(f"activate:{name}", f"Activate {name}", effect, rules.A15), item=item)
    if not magical:
        refusal = Refusal(f"{actor.name} has no magic item in hand", rules.A15)
        yield Offer(Option("activate", "Activate item", effect, rules.A15, refusal=refusal))


def _change(round_: Round, state: Fight, action: Action) -> Fight:
    round_.context.tell(Line(f"{action.actor.name} activates the {action.means}.", rules.A15))
    return state


ACTIVATE = HoldManeuver(
    "activate",
    rules.A15,
    in_the_hold,
    _offers,
    "activate the {means}",
    while_clinging=True,
    while_inside=True,
    is_aimed=False,
    change=_change,
    stage=Stage.ACTIVATING,
)
