"""What the fighter whose turn it is may do, and why not."""

from collections.abc import Iterator
from dataclasses import dataclass

from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.engine.fields import Select
from py_rules.engine.questions import Option, Refusal, unless
from py_rules.games.d20 import base_rules
from py_rules.games.d20.attacks import bodiless_refusal, squeeze, swing_effect, swings
from py_rules.games.d20.economy import cost_refusal
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.hands import sheathed, weapon_at
from py_rules.games.d20.turns.position import Cost, actor_of, foes_of
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.action import Action, ActionKind
from py_rules.games.dnd35.streamlined.holds import can_seize, hold_refusal
from py_rules.games.dnd35.streamlined.position import Fight
from py_rules.melee.damage import written

VERBAL_SPELLS = Select(
    "verbal_spells",
    "Spells with only a verbal component",
    (("check", "Need the check"), ("free", "Need no check (our variant)")),
    default="check",
)
_UPKEEP = {ActionKind.KEEP_GRAB, ActionKind.TIGHTEN, ActionKind.LET_GO}

Offer = tuple[Option, Action]


def offers(state: Fight) -> dict[Option, Action]:
    menu = _Menu(state, actor_of(state))
    return {
        replace(option, refusal=menu.refusal(action) or option.refusal): action
        for option, action in menu.offers()
    }


@dataclass(frozen=True)
class _Menu:
    state: Fight
    actor: D20Fighter

    def refusal(self, action: Action) -> Refusal | None:
        position, name = self.state.position, self.actor.name
        if position.is_pinned(self.actor.id) and action.kind not in {
            ActionKind.ESCAPE_PIN,
            ActionKind.END_TURN,
        }:
            return Refusal(f"{name} is pinned, and can only try to break the pin", rules.P2)
        if position.owes_upkeep and action.kind not in _UPKEEP:
            return Refusal(f"{name} must first let go, keep the grab or start a grapple", rules.H2)
        return cost_refusal(self.state, action.cost, action.natural)

    def offers(self) -> Iterator[Offer]:
        for foe in foes_of(self.state, self.actor):
            for option, action in (*self._holds(foe), *self._strikes(foe)):
                yield replace(option, target=foe.id), action
        yield from self._escapes()
        yield from self._anything_else()

    def _action(self, kind: ActionKind, cost: Cost, target: D20Fighter | None = None) -> Action:
        return Action(kind, cost, self.actor, target or self.actor)

    def _holds(self, foe: D20Fighter) -> Iterator[Offer]:
        state, actor, position = self.state, self.actor, self.state.position

        def offer(
            name: str,
            label: str,
            effect: str,
            rule: Rule,
            kind: ActionKind,
            refusal: Refusal | None = None,
        ) -> Offer:
            cost = Cost.FREE if kind is ActionKind.LET_GO else Cost.ATTACK
            return Option(name, label, effect, rule, refusal=refusal), self._action(kind, cost, foe)

        no_hold = hold_refusal(state, actor, foe)
        if foe.id in position.grapple_of(actor.id):
            yield offer(
                "pin", "Pin", "For a round, they can only break the pin.", rules.P1, ActionKind.PIN
            )
            if roll := squeeze(state, actor):
                yield offer(
                    "constrict",
                    "Constrict",
                    f"Deals {written(roll)}.",
                    rules.B5,
                    ActionKind.CONSTRICT,
                )
        elif position.grabbed_by(actor.id) == foe.id:
            yield offer(
                "keep-grab", "Keep the grab", "An opposed check.", rules.H2, ActionKind.KEEP_GRAB
            )
            yield offer(
                "tighten",
                "Start a grapple",
                "An opposed check.",
                rules.H2,
                ActionKind.TIGHTEN,
                no_hold,
            )
            yield offer("let-go", "Let go", "A free action.", rules.H2, ActionKind.LET_GO)
        elif not position.is_grappled(actor.id):
            label, rule = (
                ("Join the grapple", rules.G7)
                if position.grapple_of(foe.id)
                else ("Grab", rules.G1)
            )
            yield offer(
                "grab",
                label,
                "A touch attack, then an opposed check.",
                rule,
                ActionKind.GRAB,
                no_hold,
            )
            yield offer(
                "leap-on",
                "Leap on",
                "Grab without holding: a touch attack.",
                rules.H1,
                ActionKind.LEAP_ON,
                bodiless_refusal(actor, foe, rules.B5),
            )
        if position.grabbed_by(foe.id) == actor.id:
            yield offer(
                "shake-off",
                "Shake off",
                "An opposed check breaks the grab.",
                rules.H3,
                ActionKind.SHAKE_OFF,
            )

    def _strikes(self, foe: D20Fighter) -> Iterator[Offer]:
        state, actor = self.state, self.actor
        for swing in swings(state, actor):
            grabs = can_seize(state, actor, foe, swing.strike)
            option = Option(
                swing.id, swing.label, swing_effect(state, actor, swing, grabs=grabs), base_rules.B2
            )
            yield (
                option,
                Action(ActionKind.STRIKE, Cost.ATTACK, actor, foe, swing, swing.strike.name),
            )

    def _escapes(self) -> Iterator[Offer]:
        position, actor = self.state.position, self.actor
        if position.grapple_of(actor.id):
            refusal = unless(position.is_pinned(actor.id), f"{actor.name} is not pinned", rules.P2)
            option = Option(
                "escape-pin",
                "Break the pin",
                "Still in the grapple afterwards.",
                rules.P2,
                refusal=refusal,
            )
            yield option, self._action(ActionKind.ESCAPE_PIN, Cost.ATTACK)
            yield (
                Option("escape", "Escape", "Get out of the grapple.", rules.G6),
                self._action(ActionKind.ESCAPE, Cost.ATTACK),
            )

    def _anything_else(self) -> Iterator[Offer]:
        state, actor, position = self.state, self.actor, self.state.position
        in_grapple = bool(position.grapple_of(actor.id))
        no_spells = unless(actor.casts_spells, f"{actor.name} has no spells", rules.G4, actor)
        option = Option(
            "cast", "Cast a spell", "Any spell: a standard action.", rules.G4, refusal=no_spells
        )
        yield option, self._action(ActionKind.CAST, Cost.STANDARD)
        if in_grapple and VERBAL_SPELLS.get(state.options) == "free":
            option = Option(
                "cast-verbal", "Cast by voice alone", "Needs no check.", rules.O3, refusal=no_spells
            )
            yield option, self._action(ActionKind.CAST_VERBAL, Cost.STANDARD)
        yield (
            Option("use-item", "Use an item", "Any item: a standard action.", rules.G4),
            self._action(ActionKind.USE_ITEM, Cost.STANDARD),
        )
        for arm in sheathed(state, actor):
            name = weapon_at(state, arm).name
            option = Option(f"draw:{name}", f"Draw {name}", "A move action.", rules.G4)
            yield option, replace(self._action(ActionKind.DRAW, Cost.MOVE), means=name, arm=arm)
        clings = unless(
            not position.grabbed_by(actor.id),
            f"{actor.name} is hanging on, and cannot move",
            rules.H1,
        )
        effect = (
            f"Drag the grapple {actor.speed_ft // 2} ft."
            if in_grapple
            else f"Up to {actor.speed_ft} ft."
        )
        yield (
            Option("move", "Move", effect, rules.G4, refusal=clings),
            self._action(ActionKind.MOVE, Cost.MOVE),
        )
        yield (
            Option("other", "Something else", "Whatever the player describes.", rules.G4),
            self._action(ActionKind.OTHER, Cost.FREE),
        )
        yield Option("end-turn", "End turn"), self._action(ActionKind.END_TURN, Cost.FREE)
