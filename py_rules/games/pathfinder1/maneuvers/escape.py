"""Breaking a hold, or turning it around (G7)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Sum, total
from py_rules.engine.questions import DiceRoll, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.bodily_checks import escape_artist_check
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.hold_limits import freedom_refusal, slips_free
from py_rules.games.d20.maneuvers.detach import Pull
from py_rules.games.d20.opposed import check, meets_dc
from py_rules.games.d20.swallowing import BACK_TO_THE_MOUTH, struggle_out
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1 import checks, rules
from py_rules.games.pathfinder1.effects import RAGE
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import grapples, is_holding
from py_rules.games.pathfinder1.position import Fight
from py_rules.games.pathfinder1.special_holds import HOLDING
from py_rules.melee.holds import Hold, HoldKind

WAYS_OUT = (("", "", False), ("-artist", " by Escape Artist", True))
"""The end of the option's id, the end of its label, and whether it is by skill."""


def escape_terms(state: Fight, fighter: PathfinderFighter, *, by_skill: bool) -> Terms:
    if not by_skill:
        return checks.offence(state, fighter, fighter.cmb + fighter.grease)
    return state.stacking(escape_artist_check(state, fighter))


def prefers_skill(state: Fight, fighter: PathfinderFighter) -> bool:
    if state.position.has(fighter.id, RAGE):
        return False
    skill, cmb = (total(escape_terms(state, fighter, by_skill=way)) for way in (True, False))
    return skill > cmb


def escape_check(
    state: Fight, fighter: PathfinderFighter, extra: Terms, needed: Sum, *, by_skill: bool
) -> DiceRoll:
    terms = escape_terms(state, fighter, by_skill=by_skill) + extra + checks.aid(state, fighter)
    name = "Escape Artist check" if by_skill else "check to escape"
    return check(state, fighter, "escape", terms, needed, name=name)


def gets_out(
    state: Fight,
    fighter: PathfinderFighter,
    holder: PathfinderFighter,
    extra: Terms,
    context: RuleContext,
    *,
    by_skill: bool,
) -> tuple[Fight, bool]:
    if slips_free(fighter, context):
        return state, True
    needed = checks.defence(state, holder, holder.grapple_cmd)
    dice_roll = escape_check(state, fighter, extra, needed, by_skill=by_skill)
    if by_skill:
        is_out = meets_dc(dice_roll, context)
    else:
        is_out = checks.succeeds(state, dice_roll, holder, context)
    return checks.unaided(state, fighter), is_out


def _offers(state: Fight, actor: PathfinderFighter, holder: PathfinderFighter) -> Iterator[Action]:
    inside = state.position.inside_of(actor.id)
    if inside and inside.holder == holder.id:
        is_swallowed = inside.kind is HoldKind.SWALLOW
        effect = BACK_TO_THE_MOUTH if is_swallowed else "Against their CMD."
        for suffix, how, by_skill in WAYS_OUT:
            play = partial(_struggle, inside, by_skill=by_skill)
            yield Action(f"escape{suffix}", f"Escape{how}", effect, play, "escape")
        return
    if not is_holding(state, holder, actor):
        return
    tied = unless(not state.position.tied_by(actor.id), f"{actor.name} is tied up", rules.G6)
    for suffix, how, by_skill in WAYS_OUT:
        for name, effect, aim in (
            ("escape", "Against their CMD.", "escape"),
            ("reverse", "The same check, to hold them.", "reverse the hold"),
        ):
            play = partial(_resolve, by_skill=by_skill, reverses=name == "reverse")
            refusal = tied or (freedom_refusal(holder) if name == "reverse" else None)
            yield Action(name + suffix, name.capitalize() + how, effect, play, aim, refusal)


def _resolve(
    state: Fight,
    actor: PathfinderFighter,
    holder: PathfinderFighter,
    context: RuleContext,
    *,
    by_skill: bool,
    reverses: bool,
) -> Fight:
    state, is_out = gets_out(state, actor, holder, (), context, by_skill=by_skill)
    if not is_out:
        context.tell(Line(f"{holder.name} holds on.", rules.G7))
        return state
    if reverses:
        succeed(context, actor, f"turns the hold around, and now holds {holder.name}", rules.G7)
        return state.at(state.position.taking(Hold(actor.id, holder.id)))
    succeed(context, actor, "breaks free", rules.G7)
    return state.at(state.position.letting_go(holder.id, actor.id))


def _struggle(
    inside: Hold,
    state: Fight,
    actor: PathfinderFighter,
    monster: PathfinderFighter,
    context: RuleContext,
    *,
    by_skill: bool,
) -> Fight:
    state, is_out = gets_out(state, actor, monster, (), context, by_skill=by_skill)
    if is_out:
        return struggle_out(HOLDING, state, actor, inside, context)
    context.tell(Line(f"{actor.name} stays inside {monster.name}.", rules.G7))
    return state


def pulls(_: Fight) -> list[Pull]:
    """Return the checks that get an attached creature off (HG7)."""

    def by_grapple(
        state: Fight, actor: PathfinderFighter, holder: PathfinderFighter, context: RuleContext
    ) -> tuple[Fight, bool]:
        return grapples(state, actor, holder, (), context)

    def by_skill(
        state: Fight, actor: PathfinderFighter, holder: PathfinderFighter, context: RuleContext
    ) -> tuple[Fight, bool]:
        return gets_out(state, actor, holder, (), context, by_skill=True)

    suffix, how, _skill = WAYS_OUT[1]
    return [
        Pull("", "", "A grapple check against its CMD.", by_grapple),
        Pull(suffix, how, "Against its CMD.", by_skill),
    ]


ESCAPE = TurnManeuver("escape", rules.G7, foes, _offers, Cost.STANDARD)
