"""What the fighter whose turn it is may do, and why not."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Modifier, nonzero, total
from py_rules.engine.questions import Refusal, unless
from py_rules.games.d20 import base_rules
from py_rules.games.d20.attacks import (
    Swing,
    adding,
    bodiless_refusal,
    limb_refusal,
    strike_damage,
    swings,
)
from py_rules.games.d20.combatant import Heft
from py_rules.games.d20.economy import cost_refusal
from py_rules.games.d20.menu import D20Menu, concentrating
from py_rules.games.d20.turns.hands import weapon_in_hand
from py_rules.games.d20.turns.menu import Action, done, refused
from py_rules.games.d20.turns.position import Cost, foes_of, standing
from py_rules.games.pathfinder1 import grappling, rules
from py_rules.games.pathfinder1.conditions import BLOWS, hindrance
from py_rules.games.pathfinder1.disarming import disarm, held_things
from py_rules.games.pathfinder1.fighter import PathfinderFighter, Terms
from py_rules.games.pathfinder1.position import Fight, Hold, Position
from py_rules.melee.damage import written

_WHILE_PINNED = {
    *("escape", "escape-artist", "reverse", "reverse-artist"),
    *("slip-ropes", "slip-ropes-artist", "cast"),
}
_SKILLS = (("", "", False), ("-artist", " by Escape Artist", True))
_TWO_HANDS = Refusal("Nothing that takes two hands can be done while grappled", rules.K1)


class PathfinderMenu(D20Menu[PathfinderFighter, Position]):
    blows, grab_rule, limb_rule = BLOWS, rules.M1, rules.M2

    def __init__(self, state: Fight) -> None:
        super().__init__(state)
        self.is_grappled = self.position.is_grappled(self.actor.id)

    def refusal(self, action: Action) -> Refusal | None:
        actor = self.actor
        if condition := self.position.cannot_act(actor.id):
            return Refusal(f"{actor.name} is {condition}, and cannot act", rules.C4)
        if self.position.is_pinned(actor.id) and action.kind not in _WHILE_PINNED:
            return Refusal(f"{actor.name} is pinned, and can only struggle or speak", rules.K2)
        return action.refusal or cost_refusal(self.state, action.cost, action.natural)

    def parting(self) -> str:
        is_due = any(not hold.is_kept for hold in self.position.holds)
        return "A hold that is not kept is lost." if is_due else ""

    def actions(self) -> Iterator[Action]:
        state, actor, position = self.state, self.actor, self.position
        for foe in foes_of(state, actor):
            if hold := position.hold(actor.id, foe.id):
                yield from self._upkeep(hold, foe)
            elif position.hold(foe.id, actor.id):
                yield from self._escapes(foe)
            else:
                yield from self._grabs(foe)
            yield from self._attacks(foe)
        yield from self._ropes()
        yield from self._aid()
        yield from self._magic()
        yield self.walk(
            unless(not self.is_grappled, f"{actor.name} is grappled", rules.K1)
            or unless(not position.holds_by(actor.id), "Moving a captive takes a check", rules.G5)
        )
        yield from self.rearming(Cost.MOVE, "A move action.", base_rules.B4)
        yield from self.emptying_hands(rules.G1)
        yield from self.something_else(None)

    def _grabs(self, foe: PathfinderFighter) -> Iterator[Action]:
        state, actor, position = self.state, self.actor, self.position
        refusal = (
            bodiless_refusal(actor, foe, rules.G1)
            or unless(not self.is_grappled, f"{actor.name} is in a grapple already", rules.G1)
            or unless(
                not position.holds_on(foe.id), f"{foe.name} is held, so help instead", rules.G8
            )
        )
        full = " At −4, without two free hands." * bool(grappling.full_hands(state, actor))
        effect, play = f"A check against their CMD.{full}", partial(grappling.grab, foe)
        aim = f"grapple {foe.name}"
        yield Action("grab", "Grapple", effect, rules.G1, Cost.STANDARD, play, aim, foe, refusal)
        for swing in swings(state, actor):
            if swing.strike.takes_hold:
                yield from self.seizings(
                    foe, swing, grappling.seize, refusal, self._limb(foe, swing)
                )

    def _limb(self, foe: PathfinderFighter, swing: Swing) -> Refusal | None:
        holds = self.position.holds_by(self.actor.id)
        held = [hold.victim for hold in holds if hold.limb == swing.strike.name]
        return limb_refusal(self.actor, foe, swing.strike, held, rules.M2)

    def _attacks(self, foe: PathfinderFighter) -> Iterator[Action]:
        state, actor = self.state, self.actor
        for swing in swings(state, actor):
            hampered = adding(swing.strike, *hindrance(self.position, actor))
            refusal = self._heavy(hampered.heft) or self._limb(foe, swing)
            yield self.strike(foe, swing._replace(strike=hampered), base_rules.B2, refusal)
        if things := held_things(state, foe):
            weapon = weapon_in_hand(state, actor)
            effect = f"A check against their CMD, for the {things[0]}."
            play, aim = partial(disarm, foe, self.later), f"disarm {foe.name}"
            heavy = self._heavy(weapon.heft) if weapon else None
            yield Action("disarm", "Disarm", effect, rules.D1, Cost.ATTACK, play, aim, foe, heavy)

    def _heavy(self, heft: Heft) -> Refusal | None:
        return _TWO_HANDS if self.is_grappled and heft is Heft.TWO_HANDED else None

    def _upkeep(self, hold: Hold, foe: PathfinderFighter) -> Iterator[Action]:
        actor = self.actor

        def action(
            name: str,
            label: str,
            then: str,
            rule: Rule,
            outcome: grappling.Outcome,
            extra: Terms = (),
        ) -> Action:
            play, cost = (
                partial(grappling.maintain, hold, extra, outcome),
                grappling.upkeep_cost(actor),
            )
            effect, aim = f"A check keeps the hold{then}.", f"keep hold of {foe.name}"
            return Action(name, label, effect, rule, cost, play, aim, foe)

        weapon = weapon_in_hand(self.state, actor)
        harmful = [strike for strike in actor.natural if not strike.is_harmless]
        ways = [(f"damage:{s.name}", f"Damage, with {s.name}", s, True) for s in harmful]
        if weapon:
            ways.append(("damage-weapon", f"Damage, with {weapon.name}", weapon, True))
        if actor.body.shape == "humanoid" or not actor.natural:
            ways.append(("damage", "Damage", actor.unarmed, False))
            ways.append(("damage-lethal", "Damage, lethal", actor.unarmed, True))
        for name, label, strike, lethal in ways:
            dice = written(strike_damage(self.state, actor, strike)) + " nonlethal" * (not lethal)
            outcome = partial(grappling.hurt, strike, lethal=lethal)
            yield refused(
                action(name, label, f" and deals {dice}", rules.G3, outcome),
                self._heavy(strike.heft),
            )
        if not hold.is_pin:
            yield action("pin", "Pin", " and pins them", rules.G4, grappling.pin)
        yield action("maintain", "Only hold on", "", rules.G2, grappling.nothing_more)
        yield action(
            "drag", "Move", f" and drags them {actor.speed_ft // 2} ft", rules.G5, grappling.drag
        )
        then = ". They get a free escape at +4"
        yield action(
            "drag-hazard", "Move into a hazard", then, rules.G5, grappling.drag_into_danger
        )
        loose = nonzero(Modifier(-10 * (not hold.is_pin), "Tying one who is not pinned", rules.G6))
        effect = f"A check{' at −10' * bool(loose)} leaves them in ropes, and you free."
        yield replace(
            action("tie-up", "Tie up", "", rules.G6, grappling.tie_up, loose), effect=effect
        )
        play = done(f"lets go of {foe.name}", rules.G2, partial(_letting_go, hold))
        yield Action("release", "Let go", "A free action.", rules.G2, Cost.FREE, play, target=foe)

    def _escapes(self, holder: PathfinderFighter) -> Iterator[Action]:
        is_tied = self.position.tied_by(self.actor.id)
        tied = unless(not is_tied, f"{self.actor.name} is tied up", rules.G6)
        for suffix, how, by_skill in _SKILLS:
            for name, label, effect, aim in (
                ("escape", "Escape", "Against their CMD.", "escape"),
                ("reverse", "Reverse", "The same check, to hold them.", "reverse the hold"),
            ):
                reverses = name == "reverse"
                play = partial(grappling.escape, holder, by_skill=by_skill, reverses=reverses)
                cost = Cost.STANDARD
                yield Action(
                    name + suffix, label + how, effect, rules.G7, cost, play, aim, holder, tied
                )

    def _ropes(self) -> Iterator[Action]:
        tier = self.position.tied_by(self.actor.id)
        for suffix, how, by_skill in _SKILLS if tier else ():
            play = partial(grappling.slip_ropes, self.state.fighters[str(tier)], by_skill=by_skill)
            label, effect = f"Slip the ropes{how}", "Against 20 plus the CMB that tied them."
            yield Action(
                f"slip-ropes{suffix}", label, effect, rules.G6, Cost.STANDARD, play, "get loose"
            )

    def _aid(self) -> Iterator[Action]:
        for ally in standing(self.state):
            is_ally = ally.side == self.actor.side and ally is not self.actor
            if is_ally and self.position.is_in_a_hold(ally.id):
                effect, play = (
                    "Hit AC 10 to add 2 to their check.",
                    partial(grappling.lend_aid, ally),
                )
                yield Action(
                    "aid", "Aid", effect, rules.G8, Cost.STANDARD, play, f"help {ally.name}", ally
                )

    def _magic(self) -> Iterator[Action]:
        actor, position = self.actor, self.position
        if not self.is_grappled:
            yield self.free_spell()
            return
        rivals = [*position.held_with(actor.id), *filter(None, [position.tied_by(actor.id)])]
        rival = max(map(self.state.fighters.__getitem__, rivals), key=_cmb)
        cmb = Modifier(_cmb(rival), f"{rival.name}'s CMB", rules.K3)
        play = concentrating((Modifier(10, "Base", rules.K3), cmb), rules.K3, rival.id)
        effect = "Concentration, DC 10 plus their CMB and its level."
        action = self.spell("cast", "Cast without gestures", effect, rules.K3, play)
        yield action
        yield replace(action, id="cast-somatic", label="Cast with gestures")


def _cmb(fighter: PathfinderFighter) -> int:
    return total(fighter.cmb)


def _letting_go(hold: Hold, state: Fight) -> Fight:
    return state.at(state.position.letting_go(hold.holder, hold.victim))
