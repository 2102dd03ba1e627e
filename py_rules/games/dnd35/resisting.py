"""Who resists a check in a heap, and the switch that changes it."""

from collections.abc import Callable, Collection, Sequence

from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.engine.fields import Flag, Values
from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Combatant
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.hold_conditions import is_helpless
from py_rules.games.d20.monster_rules import HG8
from py_rules.games.dnd35.heap import RESISTS, YIELDS, G, Heap, captors_of, opponents_of
from py_rules.melee.conditions import Condition
from py_rules.melee.procedure import Ruling, Shortcut, any_fighter, named_fighter

_RESISTS = Flag("resists", "Resists", required=True)


def resists(state: Heap[G], resister: str, actor: str, *, usually: bool) -> bool:
    for each in state.position.conditions.on(resister):
        if each.source == actor and each.type in {RESISTS, YIELDS}:
            return each.type is RESISTS
    return usually


def wins_against(
    state: Heap[G],
    actor: D20Fighter,
    others: Sequence[D20Fighter],
    beats: Callable[[Sequence[D20Fighter]], bool],
    context: RuleContext,
    rule: Rule,
    *,
    aimed_at: Collection[Combatant | None],
) -> bool:
    """Return whether the actor wins a check. `beats` rolls it, against those who resist.

    In a bout the other side resists. In a melee, opponents in the heap do, and anyone aimed at.
    """
    foes: list[Combatant | None]
    if state.is_melee:
        foes = [*opponents_of(state, actor), *captors_of(state, actor), *aimed_at]
    else:
        foes = [each for each in others if each.side != actor.side]
    if helpless := [each for each in others if is_helpless(state.position, each.id)]:
        context.tell(Line(f"{listed(each.name for each in helpless)} cannot resist.", HG8))
        others = [each for each in others if each not in helpless]
    resisters = [each for each in others if resists(state, each.id, actor.id, usually=each in foes)]
    yielding = [each.name for each in others if each in foes and each not in resisters]
    if yielding:
        verb = "chooses" if len(yielding) == 1 else "choose"
        context.tell(Line(f"{listed(yielding)} {verb} to lose.", rule))
    if not resisters:
        return True
    has_won = beats(resisters)
    verb = "wins" if has_won else "loses"
    names = listed(each.name for each in resisters)
    context.tell(Line(f"{actor.name} {verb} the check against {names}.", rule))
    return has_won


def resist_ruling(state: Heap[G]) -> Ruling[D20Fighter, G]:
    everyone = any_fighter(state)
    fields = (everyone, replace(everyone, name="actor", label="Actor"), _RESISTS)
    return Ruling("resist", "Resist", fields, _resist, free_action=True)


def resist_switch(state: Heap[G], resister: D20Fighter, actor: D20Fighter, label: str) -> Shortcut:
    usually = state.is_melee or resister.side != actor.side
    does = resists(state, resister.id, actor.id, usually=usually)
    values = {"fighter": resister.id, "actor": actor.id, "resists": not does}
    return Shortcut(label, "resist", values, does, before_dice=True)


def _resist(state: Heap[G], values: Values, _: Narrator) -> Heap[G]:
    """Note whether a fighter resists. The story tells of it only when a check is made."""
    resister, actor = named_fighter(state, values), state.fighters[str(values["actor"])]
    resisting, yielding = (Condition(each, resister.id, actor.id) for each in (RESISTS, YIELDS))
    position, does = state.position.lifting((resisting, yielding)), _RESISTS.get(values)
    if not state.is_melee and does == (resister.side != actor.side):
        return state.at(position)
    return state.at(position.adding(resisting if does else yielding))
