"""Free claw attacks, for a monster that began its turn grappling (HG5)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.questions import unless
from py_rules.engine.state import State
from py_rules.games.d20.attacks import Blows, Swing, adding
from py_rules.games.d20.combatant import Combatant
from py_rules.games.d20.conditions import PLAIN_ATTACK
from py_rules.games.d20.economy import D
from py_rules.games.d20.holding import is_new_hold
from py_rules.games.d20.maneuvers.attack import striking
from py_rules.games.d20.turns.action import Action, Applies, TurnManeuver
from py_rules.games.d20.turns.position import Cost, T, TurnPosition
from py_rules.games.d20.turns.targets import foes
from py_rules.melee.position import condition_modifiers
from py_rules.melee.procedure import AnyState


def rakes_made(position: TurnPosition) -> int:
    return sum(note.startswith(("rake ", "raked ")) for note in position.turn.notes)


@dataclass(frozen=True)
class Raking:
    """One game's rules for it."""

    rule: Rule
    blows: Blows
    is_in_time: Callable[[AnyState, Any], bool]
    """Given the foe, says whether the grapple is from before this turn."""
    is_due: Callable[[AnyState], bool] = lambda _: True
    is_hindered: bool = False
    """Whether a grappler's penalty on attacks applies."""

    def maneuver(self, applies: Applies) -> TurnManeuver:
        return TurnManeuver("rake", self.rule, foes, self._offers, Cost.FREE, applies)

    def _offers(self, state: State[D, T], actor: D, foe: D) -> Iterator[Action]:
        if not actor.rake:
            return
        penalty = condition_modifiers(state, actor.id, PLAIN_ATTACK) if self.is_hindered else ()
        swing = Swing("rake", "Rake", adding(actor.rake, *penalty))
        claw, position = striking(state, actor, foe, swing, self.blows), state.position
        too_soon = f"{actor.name} did not begin the turn grappling"
        spent = f"{actor.name} has raked with {'both claws' if actor.rakes == 2 else 'every claw'}"
        refusal = unless(self.is_in_time(state, foe), too_soon, self.rule)
        refusal = refusal or unless(rakes_made(position) < actor.rakes, spent, self.rule)
        yield claw._replace(
            uses_up=f"rake {rakes_made(position) + 1}",
            refusal=None if position.turn.stands_alone else refusal,
            is_due=self.is_due(state),
        )


def is_older_hold(state: AnyState, foe: Combatant) -> bool:
    return not is_new_hold(state.position, foe.id)
