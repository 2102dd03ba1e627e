"""House rules in D&D 3.5, where each fighter in a grapple holds the other."""

from py_rules.games.d20.turns.extension import TurnExtension
from py_rules.melee.procedure import AnyState


class HeapExtension(TurnExtension):
    def holds(self, state: AnyState, holder: str, target: str) -> bool:
        is_mutual = bool(state.position.grapples.find(target, holder))
        return is_mutual or super().holds(state, holder, target)

    def release(self, state: AnyState, holder: str, target: str) -> AnyState:
        state = super().release(state, holder, target)
        return state.at(state.position.ending(state.position.grapples.between(holder, target)))
