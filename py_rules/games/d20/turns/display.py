"""What the screen shows of a fight by turns."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Generic

from py_rules.engine.fields import Json, folded
from py_rules.engine.modifiers import Sum
from py_rules.engine.state import SIDES, State
from py_rules.games.d20.snares import snare_notes
from py_rules.games.d20.turns import aftermath, hands
from py_rules.games.d20.turns.conditions import FALLEN
from py_rules.games.d20.turns.falling import can_play_on
from py_rules.games.d20.turns.hold_rules import HoldRules
from py_rules.games.d20.turns.position import C, T, actor_of, is_staggered, standing
from py_rules.games.figures import bonds, figure
from py_rules.melee.holds import HoldKind
from py_rules.melee.procedure import Card, Shortcut
from py_rules.melee.ruleset import Display
from py_rules.melee.token_status import TokenCondition
from py_rules.sheets import sheet

_SPECIAL = {
    HoldKind.ATTACH: "{} is attached to {}.",
    HoldKind.TETHER: "{} has caught {} with its {}.",
    HoldKind.SWALLOW: "{} has swallowed {}.",
    HoldKind.ENGULF: "{} has engulfed {}.",
}


class DisplayBuilder(ABC, Generic[C, T]):
    """Badges and notes are given as each text with whether it applies."""

    feats: ClassVar[Collection[str]] = ()
    """The feats and traits that the game plays. A card marks any other that is on the sheet."""

    def __init__(self, state: State[C, T], holding: HoldRules[C, T]) -> None:
        self.state, self.position, self.holding = state, state.position, holding

    @abstractmethod
    def sentences(self) -> Iterable[str]:
        """Say who holds whom."""

    @abstractmethod
    def badges(self, fighter: C) -> Mapping[str, object]: ...

    @abstractmethod
    def notes(self, fighter: C) -> Mapping[str, object]: ...

    @abstractmethod
    def standing(self, fighter: C) -> Sum: ...

    @abstractmethod
    def switches(self, fighter: C) -> Iterable[Shortcut]: ...

    def shortcuts(self) -> Iterable[Shortcut]:
        """Return the one-tap rulings on a bout's turn."""
        return self.grapple_shortcuts(self.position.order)

    def grapple_shortcuts(self, members: Sequence[str]) -> Iterable[Shortcut]:  # noqa: ARG002
        return ()

    def display(self) -> Display:
        state, fighters = self.state, self.state.fighters.values()
        alone = [side[0] for side in map(state.on_side, SIDES) if len(side) == 1]
        afterwards = [Shortcut("Play on", "again")] if can_play_on(state) else []
        return Display(
            caption=state.ending.words if state.ending else self._caption(),
            picture={
                "kind": "turns",
                "phase": "held" if any(map(self._is_entangled, fighters)) else "apart",
                "attacker": None if state.ending else self.position.turn.fighter,
                "order": list(self.position.order),
                "figures": [self._figure(fighter) for fighter in fighters],
            },
            cards=self.cards(),
            standing={fighter.side: self.standing(fighter) for fighter in alone},
            shortcuts=tuple(afterwards if state.ending else self.shortcuts()),
        )

    def cards(self) -> dict[str, Card]:
        return {fighter.id: self._card(fighter) for fighter in self.state.fighters.values()}

    def _caption(self) -> str:
        told = " ".join((*self.sentences(), *self._special_holds(), *self._postures()))
        return told or f"{actor_of(self.state).name} closes in."

    def _special_holds(self) -> Iterator[str]:
        for hold in self.position.holds:
            if hold.is_special:
                yield _SPECIAL[hold.kind].format(
                    *(self.state.fighters[each].name for each in hold.fighters), hold.limb
                )

    def _postures(self) -> Iterator[str]:
        for each in standing(self.state):
            if host := self.position.carrier_of(each.id):
                yield f"{each.name} hangs on to {self.state.fighters[host].name}."
            if self._is_prone(each):
                yield f"{each.name} is prone."

    def _is_prone(self, fighter: C) -> bool:
        return any(
            each.type.name == TokenCondition.PRONE
            for each in self.position.conditions.on(fighter.id)
        )

    def _is_entangled(self, fighter: C) -> bool:
        position = self.position
        return bool(position.grapples.involving(fighter.id)) or position.is_pinned(fighter.id)

    def _figure(self, fighter: C) -> Json:
        position = self.position
        status = "in" if self._is_entangled(fighter) else "ready"
        return figure(
            fighter,
            fighter.body,
            "down" if position.is_out(fighter.id) else status,
            pinned=position.is_pinned(fighter.id),
            pins=position.pinned_by(fighter.id),
            prone=self._is_prone(fighter),
            **bonds(position.holds, fighter.id),
        )

    def _card(self, fighter: C) -> Card:
        state, position = self.state, self.position
        weapon = hands.weapon_in_hand(state, fighter)
        badges = {
            **{kind.label: position.stored(fighter.id, kind) for kind in FALLEN},
            "Staggered": is_staggered(state, fighter.id),
            **self.badges(fighter),
            **{e.type.label: True for e in aftermath.afflictions(self.holding, state, fighter)},
            "Hanging on": position.carrier_of(fighter.id),
            "Disarmed": hands.is_disarmed(state, fighter),
        }
        unplayed = self._unplayed(fighter)
        notes = {
            f"{state.nonlethal(fighter.id)} nonlethal": state.nonlethal(fighter.id),
            f"Holds: {weapon and weapon.name}": weapon,
            **self.notes(fighter),
            **dict.fromkeys(snare_notes(state, fighter.id), True),
            **dict.fromkeys(aftermath.notes(self.holding, state, fighter), True),
            f"Not played: {', '.join(unplayed)}": unplayed,
        }
        return Card(
            tuple(badge for badge, applies in badges.items() if applies),
            tuple(note for note, applies in notes.items() if applies),
            () if state.ending else (*self._rulings_on(fighter), *self.switches(fighter)),
            active=not position.is_out(fighter.id),
        )

    def _unplayed(self, fighter: C) -> list[str]:
        listed = sheet.FEATS.find(fighter.sheet) or ()
        played = tuple(map(folded, self.feats)) if listed else ()
        return [each for each in listed if not folded(each).startswith(played)]

    def _rulings_on(self, fighter: C) -> Iterator[Shortcut]:
        position, who = self.position, {"fighter": fighter.id}
        is_waiting = fighter.id != position.turn.fighter and not position.is_out(fighter.id)
        if is_waiting and not self.state.is_melee:
            yield Shortcut("Take the turn now", "take-turn", who)
        if position.is_pinned(fighter.id):
            yield Shortcut("Lift the pin", "unpin", who)
        if self._is_entangled(fighter) or position.carrier_of(fighter.id):
            yield Shortcut("Take out of the grapple", "leave", who)
        for hold in position.holds.on(fighter.id):
            if hold.is_special and not self.state.is_melee:
                label = f"Free from {self.state.fighters[hold.holder].name}"
                yield Shortcut(label, "end-hold", {"holder": hold.holder, "target": fighter.id})
        yield from aftermath.shortcuts(self.holding, self.state, fighter)
