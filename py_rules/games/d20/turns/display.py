"""What the screen shows of a fight by turns."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Generic

from py_rules.engine.fields import Json
from py_rules.engine.modifiers import Sum
from py_rules.engine.state import SIDES, State
from py_rules.games.d20.turns.hands import lost_items, weapon_in_hand
from py_rules.games.d20.turns.order import can_play_on, how_fallen
from py_rules.games.d20.turns.position import C, T, actor_of, is_staggered
from py_rules.games.figures import figure
from py_rules.melee.procedure import Card, Shortcut
from py_rules.melee.ruleset import Display


class DisplayBuilder(ABC, Generic[C, T]):
    """Badges and notes are given as each text with whether it applies."""

    def __init__(self, state: State[C, T]) -> None:
        self.state, self.position = state, state.position

    @abstractmethod
    def sentences(self) -> Iterable[str]:
        """Who holds whom."""

    @abstractmethod
    def badges(self, fighter: C) -> Mapping[str, object]: ...

    @abstractmethod
    def notes(self, fighter: C) -> Mapping[str, object]: ...

    @abstractmethod
    def standing(self, fighter: C) -> Sum: ...

    def stance(self, fighter: C) -> Json:  # noqa: ARG002
        return {}

    def is_entangled(self, fighter: C) -> bool:
        return self.position.is_in_a_hold(fighter.id)

    def switches(self, fighter: C) -> Iterable[Shortcut]:  # noqa: ARG002
        return ()

    def shortcuts(self) -> Iterable[Shortcut]:
        return ()

    def display(self) -> Display:
        state, fighters = self.state, self.state.fighters.values()
        alone = [side[0] for side in map(state.on_side, SIDES) if len(side) == 1]
        caption = " ".join(self.sentences()) or f"{actor_of(state).name} closes in."
        afterwards = [Shortcut("Play on", "again")] * can_play_on(state)
        return Display(
            caption=state.ending.text if state.ending else caption,
            picture={
                "kind": "turns",
                "phase": "held" if any(map(self.is_entangled, fighters)) else "apart",
                "attacker": None if state.ending else self.position.turn.fighter,
                "order": list(self.position.order),
                "figures": [self._figure(fighter) for fighter in fighters],
            },
            cards={fighter.id: self._card(fighter) for fighter in fighters},
            standing={fighter.side: self.standing(fighter) for fighter in alone},
            shortcuts=tuple(afterwards if state.ending else self.shortcuts()),
        )

    def _figure(self, fighter: C) -> Json:
        position, status = self.position, "in" if self.is_entangled(fighter) else "ready"
        return figure(
            fighter,
            fighter.body,
            "down" if fighter.id in position.down else status,
            pinned=position.is_pinned(fighter.id),
            pins=position.pinned_by(fighter.id),
            **self.stance(fighter),
        )

    def _card(self, fighter: C) -> Card:
        state, is_down = self.state, fighter.id in self.position.down
        weapon = weapon_in_hand(state, fighter)
        badges = {
            how_fallen(state, fighter).capitalize(): is_down,
            "Staggered": is_staggered(state, fighter.id),
            **self.badges(fighter),
            "Disarmed": not weapon and lost_items(state, fighter),
        }
        notes = {
            f"{state.nonlethal(fighter.id)} nonlethal": state.nonlethal(fighter.id),
            f"Holds: {weapon and weapon.name}": weapon,
            **self.notes(fighter),
        }
        return Card(
            tuple(badge for badge, applies in badges.items() if applies),
            tuple(note for note, applies in notes.items() if applies),
            () if state.ending else (*self._rulings_on(fighter), *self.switches(fighter)),
            active=not is_down,
        )

    def _rulings_on(self, fighter: C) -> Iterator[Shortcut]:
        position, who = self.position, {"fighter": fighter.id}
        if fighter.id not in {*position.down, position.turn.fighter}:
            yield Shortcut("Take the turn now", "take-turn", who)
        if position.is_pinned(fighter.id):
            yield Shortcut("Lift the pin", "unpin", who)
        if position.is_grappled(fighter.id) or self.is_entangled(fighter):
            yield Shortcut("Take out of the grapple", "leave", who)
