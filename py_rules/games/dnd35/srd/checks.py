"""Grapple checks, and what a grapple does to armor class (B1, G1, P2, M2)."""

from collections.abc import Sequence

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import DiceRoll, RuleContext
from py_rules.games.d20.attacks import Blows
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.opposed import beats_all, check
from py_rules.games.d20.tables import ability_modifier
from py_rules.games.d20.turns.position import actor_of
from py_rules.games.dnd35.heap import wins_against
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.position import Fight, Position

Terms = tuple[Modifier, ...]
ONE_LIMB = Modifier(-20, "Holding with one limb", rules.M2)


def grapple_terms(state: Fight, fighter: D20Fighter) -> Terms:
    light = (ONE_LIMB,) * (fighter.id in state.position.one_limbed)
    return fighter.grapple + light + state.referee_modifiers("grapple", fighter.id)


def grapple_check(state: Fight, extra: Terms = ()) -> DiceRoll:
    actor = actor_of(state)
    return check(actor, "check", grapple_terms(state, actor) + extra)


def escape_artist_check(state: Fight) -> DiceRoll:
    actor = actor_of(state)
    terms = (actor.escape_artist, *state.referee_modifiers("skill", actor.id))
    return check(actor, "escape-artist", terms, name="Escape Artist check")


def wins(
    state: Fight, own: DiceRoll, others: Sequence[D20Fighter], context: RuleContext, rule: Rule
) -> bool:
    def beats(resisters: Sequence[D20Fighter]) -> bool:
        rivals = [check(each, "check", grapple_terms(state, each)) for each in resisters]
        return beats_all(own, rivals, state.fighters, context)

    return wins_against(state, others, beats, context, rule)


def exposure(position: Position, target: D20Fighter, attacker: str | None) -> Terms:
    """`attacker` is `None` for anyone outside the grapple."""
    if position.is_pinned(target.id):
        return nonzero(
            Modifier(-5 - ability_modifier(target.dexterity), "Pinned: Dexterity 0", rules.P2),
            Modifier(-4 * (attacker not in position.pinners_of(target.id)), "Pinned", rules.P2),
        )
    if position.is_grappled(target.id) and attacker not in position.grapple_of(target.id):
        return nonzero(Modifier(-target.dexterity_bonus, "Grappling: no Dexterity", rules.G1))
    return ()


class _Blows(Blows[D20Fighter, Position]):
    def exposure(self, state: Fight, attacker: D20Fighter, target: D20Fighter) -> Terms:
        return exposure(state.position, target, attacker.id)


BLOWS = _Blows()
