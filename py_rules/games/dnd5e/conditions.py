"""The conditions of 5e. Each gives advantage as +1 and disadvantage as −1, with the reason."""

from collections.abc import Iterable

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal
from py_rules.games import corrections
from py_rules.games.d20.turns.conditions import ATTACK_ROLL, refusing
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.maneuver_rules import V4
from py_rules.melee.conditions import Condition, ConditionType, ModifierSource
from py_rules.melee.holds import HoldKind
from py_rules.melee.position import H
from py_rules.melee.procedure import AnyState
from py_rules.melee.switches import switched

STRENGTH_CHECK, STRENGTH_SAVE, ABILITY_CHECK = "Strength check", "Strength save", "ability check"
CHECK, DEXTERITY_SAVE, ATTACKED = "check or save", "Dexterity save", "attacked"
"""Names under which a condition gives an edge. `ATTACKED` is for whoever attacks its bearer."""

NO_ACTION = {"move", "stand", "slip-free", "keep-footing", "drop"}


def edge(sign: int, reason: str) -> ModifierSource:
    def source(state: AnyState, condition: Condition, _other: str | None) -> tuple[Modifier]:
        name = state.fighters[condition.fighter].name
        return (Modifier(sign, reason.format(name=name), condition.type.rule),)

    return source


def _distracted(state: AnyState, condition: Condition, target: str | None) -> Iterable[Modifier]:
    holders = {each.holder for each in state.position.grips_on(condition.fighter)}
    if is_2024(state.options) and target not in holders:
        return edge(-1, "{name} is held by another")(state, condition, target)
    return ()


def _on_its_back(state: AnyState, condition: Condition, target: str | None) -> Iterable[Modifier]:
    if target == state.position.carrier_of(condition.fighter):
        return edge(1, "{name} clings to the foe")(state, condition, target)
    return ()


def _cannot_act(state: AnyState, condition: Condition, kind: str) -> Refusal | None:
    reason = f"{state.fighters[condition.fighter].name} is incapacitated"
    if not corrections.FIFTH_INCAPACITATED.applies(state):
        return Refusal(reason, rules.G6)
    return None if kind in NO_ACTION else Refusal(reason, V4)


GRAPPLED = ConditionType(
    "grappled",
    "Grappled",
    rules.K1,
    modifiers={ATTACK_ROLL: _distracted},
    refusal=refusing("{name}'s speed is 0", rules.K1, only={"move", "stand"}),
)
PRONE = ConditionType(
    "prone",
    "Prone",
    rules.K2,
    modifiers={ATTACK_ROLL: edge(-1, "{name} is prone"), ATTACKED: edge(1, "{name} is prone")},
)
RESTRAINED = ConditionType(
    "restrained",
    "Restrained",
    rules.K3,
    modifiers={
        **dict.fromkeys((ATTACK_ROLL, DEXTERITY_SAVE), edge(-1, "{name} is restrained")),
        ATTACKED: edge(1, "{name} is restrained"),
    },
    refusal=refusing("{name}'s speed is 0", rules.K3, only={"move", "stand"}),
)
CLINGING = ConditionType(
    "clinging",
    "Hanging on",
    rules.HG18,
    modifiers={ATTACK_ROLL: _on_its_back},
    refusal=refusing("{name} is hanging on, and is carried", rules.HG18, only={"move"}),
)
INCAPACITATED = ConditionType("incapacitated", "Incapacitated", V4, refusal=_cannot_act, severity=1)
ADVANTAGE = ConditionType(
    "advantage",
    "Advantage on checks and saves",
    rules.B5,
    modifiers={CHECK: edge(1, "the referee says so")},
)
DISADVANTAGE = ConditionType(
    "disadvantage",
    "Disadvantage on checks and saves",
    rules.B5,
    modifiers={CHECK: edge(-1, "the referee says so")},
)


def switch_condition(position: H, fighter: str, kind: ConditionType, *, on: bool) -> H:
    """Set or lift a condition. Whoever is then incapacitated lets go."""
    position = switched(position, fighter, kind, on=on)
    for each in position.conditions.of_type(INCAPACITATED):
        position = dropping_holds(position, each.fighter)
    return position


def dropping_holds(position: H, fighter: str) -> H:
    """End the holds that take an effort to keep (G6). A net or a stomach takes none."""
    grappling = {each.hold for each in position.conditions.of_type(GRAPPLED)}
    return position.ending(
        hold
        for hold in position.holds.by(fighter)
        if hold.kind in {HoldKind.GRAPPLE, HoldKind.CLING} or hold in grappling
    )
