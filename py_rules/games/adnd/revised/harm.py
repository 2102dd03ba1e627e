"""All the damage of one round (A1 to A3, A5, A12, A13, M1, M3, X6 to X8).

Effects are simultaneous, so each is worked out from `start`, the state as the round began.
"""

from collections.abc import Sequence
from typing import NamedTuple

from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.engine.questions import Choice, Roll, RuleContext
from py_rules.engine.state import other
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import attack_roll, blow_damage, full_ac, natural_blow
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands, rules
from py_rules.games.adnd.revised.action import ESCAPES, Action, ActionKind
from py_rules.games.adnd.revised.attacks import blow_modifiers, pinned_ac
from py_rules.games.adnd.revised.contest import Contest
from py_rules.games.adnd.revised.damage import damage_options, grappling_damage, plain_damage
from py_rules.games.adnd.revised.maneuvers import throw
from py_rules.games.adnd.revised.maneuvers.disarm import play_disarm
from py_rules.games.adnd.revised.position import Fight, Phase, grapplers

_HARMFUL = {ActionKind.DAMAGE, ActionKind.STRIKE, ActionKind.TAKEDOWN, ActionKind.THROW}


class Harm(NamedTuple):
    start: Fight
    contest: Contest
    context: RuleContext

    def deal(self, actions: Sequence[Action]) -> Fight:
        """`deeds` are the ones that take effect."""
        start, context = self.start, self.context
        has_special_foes = context.part("special foes", self._has_special_foes)
        state = self._hit_again(start) if has_special_foes else start
        for action in actions:
            if action.kind in _HARMFUL:
                state = self._by_action(state, action)
            elif action.kind is ActionKind.DISARM:
                defended = self._defends(action.target)
                state, riposte = play_disarm(start, state, action, context, defended=defended)
                state = self._strike(state, riposte, "riposte") if riposte else state
        if not has_special_foes:
            return state
        if start.position.phase is Phase.HELD:
            for action in self.contest.successes:
                state = self._constrict(state, action)
        for fighter in grapplers(start):
            state = self._touch(state, fighter)
        return self._loosen_coils(state)

    def _has_special_foes(self, _: RuleContext) -> bool:
        start = self.start
        return any(
            each.touch_damage
            or each.touch_effect
            or hands.constriction(start, each, start.foe_of(each))
            for each in grapplers(start)
        )

    def _by_action(self, state: Fight, action: Action) -> Fight:
        """All that it needs to know of the foe's action is in the part's key."""
        foe, start = action.target, self.start

        def damage(context: RuleContext) -> int:
            after = Harm(start, self.contest, context).act(action)
            return start.hit_points[foe.id] - after.hit_points[foe.id]

        key = (
            action,
            action.kind is ActionKind.STRIKE and self._defends(foe),
            action.kind is ActionKind.TAKEDOWN and self._succeeded(foe),
        )
        dealt = self.context.part(key, damage)
        return state.hurt(foe.id, dealt) if dealt else state

    def act(self, action: Action) -> Fight:
        state, actor, foe = self.start, action.actor, action.target
        if action.kind is ActionKind.DAMAGE:
            means = f" with the {action.means}" if action.blow else ""
            return self._hurt(
                state,
                self._grappling(action),
                foe,
                f"{actor.name} hurts {foe.name}{means}",
                rules.A1,
            )
        if action.kind is ActionKind.STRIKE:
            return self._strike(state, action, "strike")
        if action.kind is ActionKind.TAKEDOWN:
            self.context.tell(
                Line(f"{actor.name} takes {foe.name} down. Both are prone.", rules.A13)
            )
            return (
                state
                if self._succeeded(foe)
                else self._slam(state, action, "The takedown", rules.A13)
            )
        landing = throw.aim_throw(state, action, self.context)
        return throw.land(
            self._slam(state, action, "The throw", rules.A12), action, landing, self.context
        )

    def _grappling(self, action: Action) -> Roll[int] | None:
        if action.blow:
            return blow_damage(self.start, action.actor, action.blow, "damage")
        return grappling_damage(self.start, action.actor, action.target)

    def _slam(self, state: Fight, action: Action, cause: str, rule: Rule) -> Fight:
        """The grappling damage that goes with a throw or a takedown."""
        actor, foe = action.actor, action.target
        if hands.constriction(self.start, actor, foe):
            return state
        options = damage_options(self.start, actor, foe) if actor.attacks else {}
        if sum(not option.refusal for option in options) > 1:
            prompt = f"Which damage does {actor.name} deal?"
            pick = self.context.ask(Choice(f"means/{actor.id}", actor.id, prompt, tuple(options)))
            if attack := options[pick.option]:
                action = replace(action, blow=natural_blow(attack))
        return self._hurt(state, self._grappling(action), foe, f"{cause} hurts {foe.name}", rule)

    def _strike(self, state: Fight, action: Action, key: str) -> Fight:
        actor, foe, blow = action.actor, action.target, action.blow
        assert blow is not None  # noqa: S101 (every strike is declared with one)
        is_pinned = self.start.position.is_pinned(foe.id)
        armor_class, rule = (pinned_ac(foe), rules.A3) if is_pinned else (full_ac(foe), rules.A2)
        modifiers = blow_modifiers(self.start, foe, blow.plus, defended=self._defends(foe))
        is_chosen, key = key == "strike", f"{key}/{foe.id}"
        if not self.context.ask(attack_roll(self.start, actor, key, armor_class, *modifiers)):
            self.context.tell(Line(f"{actor.name}'s {blow.name} misses {foe.name}.", rule))
            return state
        if is_chosen:
            self.context.worked(actor.id)
        roll = blow_damage(self.start, actor, blow, f"{key}/damage")
        return self._hurt(state, roll, foe, f"{actor.name}'s {blow.name} hits {foe.name}", rule)

    def _hit_again(self, state: Fight) -> Fight:
        for pair in sorted(state.position.loosened):
            constrictor, victim = (state.fighters[each] for each in pair)
            blow = hands.constriction(state, constrictor, victim)
            if blow is None:
                continue
            modifiers = blow_modifiers(state, victim, blow.plus, defended=self._defends(victim))
            roll = attack_roll(
                state, constrictor, f"regrip/{victim.id}", full_ac(victim), *modifiers
            )
            has_hit = self.context.ask(roll)
            outcome = "gets a new grip" if has_hit else "cannot get a new grip"
            self.context.tell(Line(f"{constrictor.name} {outcome} on {victim.name}.", rules.X8))
            if has_hit:
                state = state.at(replace(state.position, loosened=state.position.loosened - {pair}))
        return state

    def _constrict(self, state: Fight, action: Action) -> Fight:
        actor, foe = action.actor, action.target
        blow = hands.constriction(self.start, actor, foe)
        if not blow or action.kind in ESCAPES or (actor.id, foe.id) in state.position.loosened:
            return state
        if self._defends(foe):
            self.context.tell(Line(f"{foe.name} holds off {actor.name}'s {blow.name}.", rules.M3))
            return state
        roll = blow_damage(self.start, actor, blow, "squeeze")
        return self._hurt(state, roll, foe, f"{actor.name} constricts {foe.name}", rules.M3)

    def _touch(self, state: Fight, creature: AdndFighter) -> Fight:
        if not (creature.touch_damage or creature.touch_effect):
            return state
        for foe in grapplers(self.start, other(creature.side)):
            told = f"{creature.name}'s touch harms {foe.name}"
            if creature.touch_effect:
                told += f" ({creature.touch_effect})"
            roll = None
            if creature.touch_damage:
                prompt = f"{creature.name}'s touch on {foe.name}"
                roll = plain_damage(creature, f"touch/{foe.id}", prompt, creature.touch_damage)
            state = self._hurt(state, roll, foe, told, rules.M1)
        return state

    def _loosen_coils(self, state: Fight) -> Fight:
        for victim in filter(self._defends, grapplers(self.start)):
            for foe in grapplers(self.start, other(victim.side)):
                pair, loosened = (foe.id, victim.id), state.position.loosened
                is_gripped = hands.constriction(self.start, foe, victim) and pair not in loosened
                if is_gripped and not self._succeeded(foe):
                    text = f"{victim.name} works loose: {foe.name} must hit again to constrict."
                    self.context.tell(Line(text, rules.A5))
                    state = state.at(replace(state.position, loosened=loosened | {pair}))
        return state

    def _hurt(
        self, state: Fight, roll: Roll[int] | None, victim: AdndFighter, told: str, rule: Rule
    ) -> Fight:
        damage = self.context.ask(roll) if roll else 0
        self.context.tell(Line(f"{told} for {damage} damage." if roll else f"{told}.", rule))
        return state.hurt(victim.id, damage)

    def _succeeded(self, fighter: AdndFighter) -> bool:
        return fighter in [action.actor for action in self.contest.successes]

    def _defends(self, fighter: AdndFighter) -> bool:
        successes = self.contest.successes
        return fighter in [action.actor for action in successes if action.kind is ActionKind.DEFEND]
