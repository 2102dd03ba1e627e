"""What the fighter whose turn it is may do, and why not."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import total
from py_rules.engine.prose import capitalised, signed
from py_rules.engine.questions import Refusal, unless
from py_rules.games.d20.attacks import limb_refusal, strike_damage
from py_rules.games.d20.combatant import Heft, Strike, grabs_on_a_hit, sizes_larger
from py_rules.games.d20.turns.hands import free_hands, weapon_in_hand
from py_rules.games.d20.turns.menu import Action, Menu, done, refused
from py_rules.games.d20.turns.position import Cost, foes_of, names_of, standing
from py_rules.games.dnd5e import play, rules
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.position import INCAPACITATED, PRONE, Fight, Hold, Position
from py_rules.games.dnd5e.rolls import attack_edge
from py_rules.melee.damage import written

_MOVED = "moved"
_EDGES = {1: " With advantage.", 0: "", -1: " With disadvantage."}


class FifthMenu(Menu[FifthFighter, Position]):
    def __init__(self, state: Fight) -> None:
        super().__init__(state)
        self.holds = self.position.holds_by(self.actor.id)
        self.hands = free_hands(state, self.actor) - sum(not hold.attack for hold in self.holds)

    def refusal(self, action: Action) -> Refusal | None:
        actor, turn = self.actor, self.position.turn
        if self.position.has(actor.id, INCAPACITATED):
            return Refusal(f"{actor.name} is incapacitated", rules.G6)
        if action.refusal or action.cost is Cost.FREE:
            return action.refusal
        if action.cost is Cost.MOVE:
            held = unless(
                not self.position.is_grappled(actor.id), f"{actor.name}'s speed is 0", rules.K1
            )
            return held or unless(
                _MOVED not in turn.notes, f"{actor.name} has moved already", rules.B4
            )
        if action.cost is Cost.ATTACK and turn.attacks:
            has_more = len(turn.attacks) < actor.attacks_per_action
            return unless(has_more, f"{actor.name} has no attack left this turn", rules.B4)
        return unless(
            not turn.standard_used, f"{actor.name} has no action left this turn", rules.B4
        )

    def actions(self) -> Iterator[Action]:
        state, actor = self.state, self.actor
        for hold in self.position.holds_on(actor.id):
            yield from self._escapes(hold)
        for foe in foes_of(state, actor):
            yield from self._wrestling(foe)
            yield from self._attacks(foe)
        for ally in standing(state):
            if ally.side == actor.side and ally is not actor and self.position.is_grappled(ally.id):
                yield self._push(ally)
        for hold in self.holds:
            victim = state.fighters[hold.victim]
            lets_go = done(f"lets go of {victim.name}", rules.G6, partial(_letting_go, hold))
            yield Action(
                "release", "Let go", "No action.", rules.G6, Cost.FREE, lets_go, target=victim
            )
        yield from self._movement()
        has_room = self.hands > 0 or weapon_in_hand(state, actor)
        for action in self.rearming(Cost.FREE, "No action.", rules.B4):
            yield refused(action, unless(has_room, f"{actor.name} has no free hand", rules.B4))
        yield from self.emptying_hands(rules.B4)
        effect, acts = "A spell, say, or a potion.", done("takes some other action", rules.B4)
        yield Action("other", "Some other action", effect, rules.B4, Cost.STANDARD, acts)

    def _test(self) -> str:
        return "A save against the DC" if is_2024(self.state.options) else "A contest of Athletics"

    def _too_large(self, foe: FifthFighter) -> Refusal | None:
        fits = sizes_larger(foe, self.actor) <= 1
        return unless(fits, f"{foe.name} is more than one size larger", rules.G1)

    def _wrestling(self, foe: FifthFighter) -> Iterator[Action]:
        actor, position = self.actor, self.position
        refusal = (
            unless(not foe.is_ungrappleable, f"{foe.name} cannot be grappled", rules.G1, foe)
            or self._too_large(foe)
            or unless(not position.hold(actor.id, foe.id), f"{foe.name} is held already", rules.G1)
            or unless(self.hands > 0, f"{actor.name} has no free hand", rules.G1)
        )
        effect, grab = f"{self._test()}, to hold them in place.", partial(play.grab, foe)
        aim = f"grapple {foe.name}"
        yield Action("grab", "Grapple", effect, rules.G1, Cost.ATTACK, grab, aim, foe, refusal)
        lying = unless(not position.has(foe.id, PRONE), f"{foe.name} is prone already", rules.G7)
        effect, shove = f"{self._test()}, to knock them prone.", partial(play.knock_down, foe)
        aim, refusal = f"knock {foe.name} down", self._too_large(foe) or lying
        yield Action(
            "shove", "Shove prone", effect, rules.G7, Cost.ATTACK, shove, aim, foe, refusal
        )
        yield self._push(foe)

    def _push(self, target: FifthFighter) -> Action:
        effect, push = f"{self._test()}, to push them 5 ft.", partial(play.push, target)
        aim, refusal = f"push {target.name} away", self._too_large(target)
        return Action(
            "push", "Shove away", effect, rules.G7, Cost.ATTACK, push, aim, target, refusal
        )

    def _escapes(self, hold: Hold) -> Iterator[Action]:
        holder = self.state.fighters[hold.holder]
        against = "their escape DC" if play.escape_dc(self.state, hold) else "their Athletics"
        for name, skill in (("escape", "Athletics"), ("escape-nimbly", "Acrobatics")):
            escape = partial(play.escape, hold, is_nimble=skill == "Acrobatics")
            label, effect = f"Escape by {skill}", f"The action, against {against}."
            yield Action(name, label, effect, rules.G4, Cost.STANDARD, escape, "escape", holder)

    def _attacks(self, foe: FifthFighter) -> Iterator[Action]:
        actor = self.actor
        for strike in actor.natural:
            holding = [hold.victim for hold in self.holds if hold.attack == strike.name]
            busy = limb_refusal(actor, foe, strike, holding, rules.M1)
            grabs = grabs_on_a_hit(actor, foe, strike) and not foe.is_ungrappleable
            name = f"{'seize' if grabs else 'attack'}:{strike.name}"
            yield refused(self._strike(name, foe, strike, grabs=grabs), busy)
        if weapon := weapon_in_hand(self.state, actor):
            has_hands = weapon.heft is not Heft.TWO_HANDED or self.hands > 0
            full = unless(has_hands, f"The {weapon.name} takes both hands", rules.B2)
            yield refused(self._strike("weapon", foe, weapon), full)
        if actor.body.shape == "humanoid" or not actor.natural:
            yield self._strike("unarmed", foe, actor.unarmed)

    def _strike(
        self, name: str, foe: FifthFighter, strike: Strike, *, grabs: bool = False
    ) -> Action:
        state, actor = self.state, self.actor
        roll = strike_damage(state, actor, strike)
        damage = f"{written(roll)} damage" if play.is_harmful(strike) else "no damage"
        if strike.natural and strike.natural.save_dc:
            effect = f"A Strength save, DC {strike.natural.save_dc}, or {damage}."
        else:
            edge = _EDGES[attack_edge(state, actor, foe).sign]
            effect = f"{signed(total(strike.to_hit))} to hit, for {damage}.{edge}"
        effect, rule = (f"{effect} It grapples too.", rules.M1) if grabs else (effect, rules.B2)
        attack = partial(play.attack, foe, strike, grabs=grabs)
        return Action(name, capitalised(strike.name), effect, rule, Cost.ATTACK, attack, target=foe)

    def _movement(self) -> Iterator[Action]:
        state, actor = self.state, self.actor
        is_prone = self.position.has(actor.id, PRONE)
        if is_prone:
            rises = done("stands up", rules.K2, _standing_up)
            yield Action(
                "stand", "Stand up", "Half the turn's movement.", rules.K2, Cost.MOVE, rises
            )
        victims = [state.fighters[hold.victim] for hold in self.holds]
        is_laden = any(play.is_a_burden(state, actor, each) for each in victims)
        left = actor.speed_ft // 2 if self.position.turn.moves else actor.speed_ft
        feet = left // (1 + is_laden + is_prone)
        names = names_of(state.fighters, (each.id for each in victims))
        label, says, rule = (
            ("Drag", f"drags {names}", rules.G5) if victims else ("Move", "moves", rules.B4)
        )
        moves = done(says, rule, _having_moved, feet=feet)
        yield Action("move", label, f"Up to {feet} ft.", rule, Cost.MOVE, moves)


def _letting_go(hold: Hold, state: Fight) -> Fight:
    return state.at(state.position.letting_go(hold.holder, hold.victim))


def _standing_up(state: Fight) -> Fight:
    return state.at(state.position.lying(state.position.turn.fighter, is_prone=False))


def _having_moved(state: Fight) -> Fight:
    return state.at(state.position.noting(_MOVED))
