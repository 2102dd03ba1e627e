"""What each grappler may choose, and why not (S6, S7, A1 to A15)."""

from collections.abc import Iterator
from dataclasses import dataclass

from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.prose import number
from py_rules.engine.questions import Option, Refusal, unless
from py_rules.engine.state import other
from py_rules.games.adnd import disarm_rules
from py_rules.games.adnd.blows import Blow, blow_damage, natural_blow, weapon_blow
from py_rules.games.adnd.combat_tables import MAIL
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands, rules
from py_rules.games.adnd.revised.action import ESCAPES, Action, ActionKind
from py_rules.games.adnd.revised.contest import escape_artist_chance
from py_rules.games.adnd.revised.damage import damage_options
from py_rules.games.adnd.revised.maneuvers.disarm import disarm_refusal
from py_rules.games.adnd.revised.maneuvers.move import move_distance_ft
from py_rules.games.adnd.revised.maneuvers.throw import throw_distance_ft
from py_rules.games.adnd.revised.position import Condition, Fight, Phase, grapplers
from py_rules.games.adnd.revised.sides import side_of
from py_rules.melee.damage import written
from py_rules.sheets.gear import Item

_OPENING_ATTACKS = {ActionKind.DAMAGE, ActionKind.MOVE, ActionKind.TAKEDOWN}
_WILLING_REPLIES = {
    ActionKind.RETRIEVE,
    ActionKind.SNATCH,
    ActionKind.DEFEND,
    ActionKind.MOVE,
    ActionKind.TAKEDOWN,
}
_UNAIMED = ESCAPES | {ActionKind.DEFEND, ActionKind.RETRIEVE, ActionKind.ACTIVATE}
_WHILE_PINNED = {ActionKind.DEFEND, ActionKind.ESCAPE_PIN}

Offer = tuple[Option, Action]


def offers(state: Fight, actor: AdndFighter) -> dict[Option, Action]:
    found: dict[Option, Action] = {}
    for foe in grapplers(state, other(actor.side)):
        squeezes = hands.constriction(state, actor, foe)
        for option, action in _Menu(state, actor, foe).offers():
            refusal = (
                _opening_refusal(state, action) or _pinned_refusal(state, action) or option.refusal
            )
            # A constrictor squeezes whoever its action is aimed at, whatever the action.
            is_aimed = action.kind not in (ESCAPES if squeezes else _UNAIMED)
            found.setdefault(
                replace(option, target=foe.id if is_aimed else None, refusal=refusal), action
            )
    return found


def _opening_refusal(state: Fight, action: Action) -> Refusal | None:
    if state.position.phase is not Phase.CAUGHT:
        return None
    if action.actor.id == state.position.attacker:
        reason = "The attacker opens with grappling damage, a move or a takedown"
        return None if action.kind in _OPENING_ATTACKS else Refusal(reason, rules.S6)
    if action.kind is ActionKind.ESCAPE:
        return None
    if state.position.has(action.actor.id, Condition.SURPRISED):
        return Refusal(f"{action.actor.name} is surprised, and can only try to escape", rules.S7)
    reason = "The defender's first reply is to escape, retrieve, defend, move or take down"
    return None if action.kind in _WILLING_REPLIES else Refusal(reason, rules.S7)


def _pinned_refusal(state: Fight, action: Action) -> Refusal | None:
    if state.position.is_pinned(action.actor.id) and action.kind not in _WHILE_PINNED:
        return Refusal(
            f"{action.actor.name} is pinned, and can only defend or break the pin", rules.A6
        )
    return None


def _one_of_each(items: list[Item]) -> list[Item]:
    return list({item.name: item for item in items}.values())


@dataclass(frozen=True)
class _Menu:
    """One grappler's actions against one foe."""

    state: Fight
    actor: AdndFighter
    foe: AdndFighter

    def offers(self) -> Iterator[Offer]:
        yield from self._pins()
        yield from self._escapes()
        yield from self._damage()
        yield from self._strikes()
        yield from self._maneuvers()
        yield from self._disarms()
        yield from self._handling()

    def _action(
        self, kind: ActionKind, blow: Blow | None = None, item: Item | None = None
    ) -> Action:
        return Action(kind, self.actor, self.foe, blow, item)

    def _pins(self) -> Iterator[Offer]:
        position, actor, foe = self.state.position, self.actor, self.foe
        victims = position.pinned_by(actor.id)
        refusal = unless(not victims, f"{actor.name} already holds a pin", rules.A6) or unless(
            actor.side in position.winners, f"{actor.name} did not win the last contest", rules.A6
        )
        effect = f"{foe.name} can then only defend or break the pin."
        yield Option("pin", "Pin", effect, rules.A6, refusal=refusal), self._action(ActionKind.PIN)
        refusal = unless(foe.id in victims, f"{actor.name} is not pinning {foe.name}", rules.A7)
        rolls = side_of(self.state, actor.side).principal is actor
        bonus = "+4 in the contest" if rolls else "No +4, since an ally rolls"
        squeezes = hands.constriction(self.state, actor, foe)
        effect = f"{bonus}, and {'it constricts' if squeezes else 'nothing else'}."
        option = Option("maintain-pin", "Maintain pin", effect, rules.A7, refusal=refusal)
        yield option, self._action(ActionKind.MAINTAIN_PIN)

    def _escapes(self) -> Iterator[Offer]:
        actor = self.actor
        is_pinned = self.state.position.is_pinned(actor.id)
        refusal = unless(is_pinned, f"{actor.name} is not pinned", rules.A8)
        effect = "Ends the pin, but not the grapple."
        option = Option("escape-pin", "Break the pin", effect, rules.A8, refusal=refusal)
        yield option, self._action(ActionKind.ESCAPE_PIN)
        yield (
            Option("escape", "Escape", "Get out of the grapple.", rules.A9),
            self._action(ActionKind.ESCAPE),
        )
        action = replace(
            self._action(ActionKind.ESCAPE_PIN if is_pinned else ActionKind.ESCAPE), by_skill=True
        )
        skill = actor.escape_artist
        refusal = unless(skill, f"{actor.name} has no Escape Artist skill", rules.A10, actor)
        chance = f"{escape_artist_chance(actor, skill).total}%" if skill else "A percentile roll"
        effect = f"{chance} to {action.aim}, in place of the contest."
        yield Option("escape-artist", "Escape Artist", effect, rules.A10, refusal=refusal), action

    def _damage(self) -> Iterator[Offer]:
        state, actor, foe = self.state, self.actor, self.foe
        reason = f"{actor.name} constricts with every successful action instead"
        constricts = unless(not hands.constriction(state, actor, foe), reason, rules.M3)
        for option, attack in damage_options(state, actor, foe).items():
            action = self._action(ActionKind.DAMAGE, natural_blow(attack) if attack else None)
            yield replace(option, refusal=constricts or option.refusal), action

    def _strikes(self) -> Iterator[Offer]:
        state, actor, foe = self.state, self.actor, self.foe
        gear = hands.gear_of(state, actor)
        for name, item in (("weapon", gear.weapon_hand), ("off-hand", gear.off_hand)):
            if item and item.weapon:
                refusal = hands.strike_refusal(
                    state, actor, item, foe, in_off_hand=name != "weapon"
                )
                yield from self._strike(name, weapon_blow(item, foe), refusal)
        if actor.hands and actor.body.shape == "humanoid":
            is_mailed = actor.defence.armor in MAIL
            fist = Blow("mailed fist", Dice(1, 3)) if is_mailed else Blow("fist", Dice(1, 2))
            off_hand_is_full = gear.off_hand or actor.defence.shield or actor.hands == 1
            off_arm = hands.arm_refusal(state, actor, Condition.OFF_ARM_PINNED)
            weapon_arm = hands.arm_refusal(state, actor, Condition.WEAPON_ARM_PINNED) or unless(
                not hands.is_tangled(actor, gear),
                "A weapon hangs from that hand's lanyard",
                disarm_rules.F6,
            )
            arms = [weapon_arm] * (not gear.weapon_hand) + [off_arm] * (not off_hand_is_full)
            no_hand = unless(
                hands.free_hands(actor, gear), f"{actor.name} has no free hand", rules.A2
            )
            yield from self._strike("punch", fist, no_hand or (arms[0] if all(arms) else None))

    def _strike(self, name: str, blow: Blow | None, refusal: Refusal | None) -> Iterator[Offer]:
        if blow:
            damage = blow_damage(self.state, self.actor, blow, name)
            effect = f"An attack roll, for {written(damage) if damage else 'no damage'}."
            option = Option(name, f"Strike with {blow.name}", effect, rules.A2, refusal=refusal)
            yield option, self._action(ActionKind.STRIKE, blow)

    def _maneuvers(self) -> Iterator[Offer]:
        actor, foe = self.actor, self.foe
        effect = "Both go prone."
        if not hands.constriction(self.state, actor, foe):
            effect += " Damage too, if the foe fails."
        elif self.state.position.phase is Phase.HELD:
            effect += " It constricts too."
        yield Option("takedown", "Takedown", effect, rules.A13), self._action(ActionKind.TAKEDOWN)
        can_lift = foe.body.weight_lb <= actor.lift_lb
        refusal = unless(can_lift, f"{actor.name} cannot lift {foe.name}", rules.A12, actor, foe)
        effect = f"Up to {number(throw_distance_ft(actor, foe))} ft, with damage. Ends the hold."
        option = Option("throw", "Throw", effect, rules.A12, refusal=refusal, reveals=(foe.id,))
        yield option, self._action(ActionKind.THROW)
        can_move = not self.state.position.has(actor.id, Condition.ADRIFT)
        refusal = unless(can_move, f"{actor.name} has no natural way of moving here", rules.A11)
        effect = f"Drag the grapple {number(move_distance_ft(actor))} ft; further on a big win."
        yield (
            Option("move", "Move", effect, rules.A11, refusal=refusal),
            self._action(ActionKind.MOVE),
        )
        effect = "Stops grappling damage, throws, moves and takedowns. Strikes are at −5."
        yield Option("defend", "Defend", effect, rules.A5), self._action(ActionKind.DEFEND)

    def _disarms(self) -> Iterator[Offer]:
        for item in _one_of_each(hands.held(hands.gear_of(self.state, self.foe))):
            if item.weapon:
                action = self._action(ActionKind.DISARM, item=item)
                label, effect = f"Disarm: {item.name}", "An attack on the weapon, to knock it away."
                refusal = disarm_refusal(self.state, action)
                yield (
                    Option(f"disarm:{item.name}", label, effect, rules.A14, refusal=refusal),
                    action,
                )

    def _handling(self) -> Iterator[Offer]:
        actor, foe = self.actor, self.foe
        gear = hands.gear_of(self.state, actor)
        no_hands = hands.taking_refusal(actor, gear)
        effect = (
            f"Ready the {gear.in_reach[0].name}," if gear.in_reach else "Ready a sheathed item,"
        )
        option = Option(
            "retrieve", "Retrieve", f"{effect} or anything in reach.", rules.A4, refusal=no_hands
        )
        yield option, self._action(ActionKind.RETRIEVE)
        no_skill = unless(actor.pick_pockets, f"{actor.name} cannot pick pockets", rules.A4, actor)
        for item in _one_of_each(hands.held(hands.gear_of(self.state, foe))):
            label, effect = f"Snatch {item.name}", "Needs a pick pockets roll as well."
            refusal = no_hands or no_skill or hands.lock_refusal(foe, item)
            option = Option(f"snatch:{item.name}", label, effect, rules.A4, refusal=refusal)
            yield option, self._action(ActionKind.SNATCH, item=item)
        effect = "If a phrase or a simple gesture will do."
        magical = [
            item for item in hands.held(gear) if item.plus or not (item.weapon and item.weapon.name)
        ]
        for item in _one_of_each(magical):
            option = Option(f"activate:{item.name}", f"Activate {item.name}", effect, rules.A15)
            yield option, self._action(ActionKind.ACTIVATE, item=item)
        if not magical:
            refusal = Refusal(f"{actor.name} has no magic item in hand", rules.A15)
            option = Option("activate", "Activate item", effect, rules.A15, refusal=refusal)
            yield option, self._action(ActionKind.ACTIVATE)
