"""Snatching something that a foe wears or has sheathed (U14)."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from py_rules.engine.fields import Text
from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Choice, Option, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.footing import incorporeal_refusal
from py_rules.games.d20.special_weapons import is_whip
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Arm, Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1.combat_maneuver import CombatManeuver, means_terms
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.maneuver_rules import U14, U16
from py_rules.games.pathfinder1.position import Fight

_STEAL = CombatManeuver("Steal", U14)
_FASTENED = (Modifier(5, "The item is fastened", U14),)
_NAME = Text("item", "What it is", 60, hint="Such as: brooch")


class _Prize(NamedTuple):
    name: str
    harder: Terms = ()
    arm: Arm | None = None


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    weapon = hands.weapon_in_hand(state, actor)
    has_hand = hands.free_hands(state, actor) > 0
    aim, refusal = f"steal from {foe.name}", incorporeal_refusal(actor, foe, U14)
    whip = weapon if weapon and is_whip(state, weapon) else None
    if has_hand or not whip:
        full = unless(has_hand, f"{actor.name} has no empty hand", U14)
        effect = "A check takes something loose or fastened."
        yield Action("steal", "Steal", effect, partial(_resolve, ()), aim, refusal or full)
    if whip:
        terms = (Modifier(-4, "With a whip", U14), *means_terms(state, actor, whip))
        play, effect = partial(_resolve, terms, provokes=True), "A check at −4, from up to 15 ft."
        name = "steal-whip" if has_hand else "steal"
        yield Action(name, f"Steal with {whip.name}", effect, play, aim, refusal)


def _named_prize(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> _Prize:
    loose = Option("loose", "Something loose", "Such as a brooch.", U14)
    fastened = Option("fastened", "Something fastened", "A cloak or pouch: +5 to CMD.", U14)
    prizes = {loose: _Prize("loose item"), fastened: _Prize("fastened item", _FASTENED)}
    for arm in hands.sheathed(state, foe):
        name = hands.weapon_at(state, arm).name
        option = Option(f"sheathed:{name}", f"The {name}", "Sheathed: +5 to CMD.", U14)
        prizes[option] = _Prize(name, _FASTENED, arm)
    prompt = f"What does {actor.name} go for?"
    pick = context.ask(Choice(f"prize/{actor.id}", actor.id, prompt, tuple(prizes), (_NAME,)))
    prize = prizes[pick.option]
    return prize if prize.arm else prize._replace(name=_NAME.find(pick.values) or prize.name)


def _resolve(
    extra: Terms,
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    context: RuleContext,
    *,
    provokes: bool | None = None,
) -> Fight:
    prize = _named_prize(state, actor, foe, context)
    cmd = _STEAL.cmd(foe) + prize.harder
    state, outcome = _STEAL.attempt(state, actor, foe, context, extra, cmd=cmd, provokes=provokes)
    if not outcome:
        return state
    if not outcome.succeeds:
        context.tell(Line(f"{foe.name} keeps the {prize.name}.", U14))
        return state
    context.tell(Line(f"{actor.name} steals the {prize.name} from {foe.name}.", U14))
    if _STEAL.is_greater(actor):
        context.tell(Line(f"{foe.name} does not notice, until it is wanted.", U16))
    if not prize.arm:
        return state
    if hands.can_catch(state, actor):
        return hands.wielding(state, actor, prize.arm)
    return hands.letting_fall(state, prize.arm)


STEAL = TurnManeuver("steal", U14, foes, _offers, Cost.STANDARD, prolongs_turn=False)
