"""All the damage of one round (A1 to A3, A5, A12, A13, M1, M3, X6 to X8).

Effects are simultaneous, so each is worked out from `start`, the state as the round began.
"""

from collections.abc import Sequence
from typing import NamedTuple

from py_rules.engine.copying import replace
from py_rules.engine.questions import Choice, Roll, Table
from py_rules.engine.state import other
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import attack_roll, blow_damage, full_ac, natural_blow
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands, throws
from py_rules.games.adnd.revised.attacks import blow_modifiers, pinned_ac
from py_rules.games.adnd.revised.contest import Contest
from py_rules.games.adnd.revised.damage import damage_options, grappling_damage, plain_damage
from py_rules.games.adnd.revised.deeds import ESCAPES, Action, Deed
from py_rules.games.adnd.revised.disarms import play_disarm
from py_rules.games.adnd.revised.position import Grapple, Phase, grapplers

_HARMFUL = {Action.DAMAGE, Action.STRIKE, Action.TAKEDOWN, Action.THROW}


class Harm(NamedTuple):
    start: Grapple
    contest: Contest
    table: Table

    def deal(self, deeds: Sequence[Deed]) -> Grapple:
        """`deeds` are the ones that take effect."""
        start, table = self.start, self.table
        has_special_foes = table.part("special foes", self._has_special_foes)
        state = self._hit_again(start) if has_special_foes else start
        for deed in deeds:
            if deed.action in _HARMFUL:
                state = self._by_action(state, deed)
            elif deed.action is Action.DISARM:
                defended = self._defends(deed.target)
                state, riposte = play_disarm(start, state, deed, table, defended=defended)
                state = self._strike(state, riposte, "riposte") if riposte else state
        if not has_special_foes:
            return state
        if start.position.phase is Phase.HELD:
            for deed in self.contest.successes:
                state = self._constrict(state, deed)
        for fighter in grapplers(start):
            state = self._touch(state, fighter)
        return self._loosen_coils(state)

    def _has_special_foes(self, _: Table) -> bool:
        start = self.start
        return any(
            each.touch_damage
            or each.touch_effect
            or hands.constriction(start, each, start.foe_of(each))
            for each in grapplers(start)
        )

    def _by_action(self, state: Grapple, deed: Deed) -> Grapple:
        """All that it needs to know of the foe's action is in the part's key."""
        foe, start = deed.target, self.start

        def damage(table: Table) -> int:
            after = Harm(start, self.contest, table).act(deed)
            return start.hit_points[foe.id] - after.hit_points[foe.id]

        key = (
            deed,
            deed.action is Action.STRIKE and self._defends(foe),
            deed.action is Action.TAKEDOWN and self._succeeded(foe),
        )
        dealt = self.table.part(key, damage)
        return state.hurt(foe.id, dealt) if dealt else state

    def act(self, deed: Deed) -> Grapple:
        state, actor, foe = self.start, deed.actor, deed.target
        if deed.action is Action.DAMAGE:
            means = f" with the {deed.means}" if deed.blow else ""
            return self._hurt(
                state, self._grappling(deed), foe, f"{actor.name} hurts {foe.name}{means}", "A1"
            )
        if deed.action is Action.STRIKE:
            return self._strike(state, deed, "strike")
        if deed.action is Action.TAKEDOWN:
            self.table.tell(Line(f"{actor.name} takes {foe.name} down. Both are prone.", "A13"))
            return state if self._succeeded(foe) else self._slam(state, deed, "The takedown", "A13")
        landing = throws.aim_throw(state, deed, self.table)
        return throws.land(self._slam(state, deed, "The throw", "A12"), deed, landing, self.table)

    def _grappling(self, deed: Deed) -> Roll[int] | None:
        if deed.blow:
            return blow_damage(self.start, deed.actor, deed.blow, "damage")
        return grappling_damage(self.start, deed.actor, deed.target)

    def _slam(self, state: Grapple, deed: Deed, cause: str, rule: str) -> Grapple:
        """The grappling damage that goes with a throw or a takedown."""
        actor, foe = deed.actor, deed.target
        if hands.constriction(self.start, actor, foe):
            return state
        options = damage_options(self.start, actor, foe) if actor.attacks else {}
        if sum(not option.refusal for option in options) > 1:
            prompt = f"Which damage does {actor.name} deal?"
            pick = self.table.ask(Choice(f"means/{actor.id}", actor.id, prompt, tuple(options)))
            if attack := options[pick.option]:
                deed = replace(deed, blow=natural_blow(attack))
        return self._hurt(state, self._grappling(deed), foe, f"{cause} hurts {foe.name}", rule)

    def _strike(self, state: Grapple, deed: Deed, key: str) -> Grapple:
        actor, foe, blow = deed.actor, deed.target, deed.blow
        assert blow is not None  # noqa: S101 (every strike is declared with one)
        is_pinned = self.start.position.is_pinned(foe.id)
        armor_class, rule = (pinned_ac(foe), "A3") if is_pinned else (full_ac(foe), "A2")
        modifiers = blow_modifiers(self.start, foe, blow.plus, defended=self._defends(foe))
        is_chosen, key = key == "strike", f"{key}/{foe.id}"
        if not self.table.ask(attack_roll(self.start, actor, key, armor_class, *modifiers)):
            self.table.tell(Line(f"{actor.name}'s {blow.name} misses {foe.name}.", rule))
            return state
        if is_chosen:
            self.table.worked(actor.id)
        roll = blow_damage(self.start, actor, blow, f"{key}/damage")
        return self._hurt(state, roll, foe, f"{actor.name}'s {blow.name} hits {foe.name}", rule)

    def _hit_again(self, state: Grapple) -> Grapple:
        for pair in sorted(state.position.loosened):
            constrictor, victim = (state.fighters[each] for each in pair)
            blow = hands.constriction(state, constrictor, victim)
            if blow is None:
                continue
            modifiers = blow_modifiers(state, victim, blow.plus, defended=self._defends(victim))
            roll = attack_roll(
                state, constrictor, f"regrip/{victim.id}", full_ac(victim), *modifiers
            )
            has_hit = self.table.ask(roll)
            outcome = "gets a new grip" if has_hit else "cannot get a new grip"
            self.table.tell(Line(f"{constrictor.name} {outcome} on {victim.name}.", "X8"))
            if has_hit:
                state = state.at(replace(state.position, loosened=state.position.loosened - {pair}))
        return state

    def _constrict(self, state: Grapple, deed: Deed) -> Grapple:
        actor, foe = deed.actor, deed.target
        blow = hands.constriction(self.start, actor, foe)
        if not blow or deed.action in ESCAPES or (actor.id, foe.id) in state.position.loosened:
            return state
        if self._defends(foe):
            self.table.tell(Line(f"{foe.name} holds off {actor.name}'s {blow.name}.", "M3"))
            return state
        roll = blow_damage(self.start, actor, blow, "squeeze")
        return self._hurt(state, roll, foe, f"{actor.name} constricts {foe.name}", "M3")

    def _touch(self, state: Grapple, creature: AdndFighter) -> Grapple:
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
            state = self._hurt(state, roll, foe, told, "M1")
        return state

    def _loosen_coils(self, state: Grapple) -> Grapple:
        for victim in filter(self._defends, grapplers(self.start)):
            for foe in grapplers(self.start, other(victim.side)):
                pair, loosened = (foe.id, victim.id), state.position.loosened
                is_gripped = hands.constriction(self.start, foe, victim) and pair not in loosened
                if is_gripped and not self._succeeded(foe):
                    text = f"{victim.name} works loose: {foe.name} must hit again to constrict."
                    self.table.tell(Line(text, "A5"))
                    state = state.at(replace(state.position, loosened=loosened | {pair}))
        return state

    def _hurt(
        self, state: Grapple, roll: Roll[int] | None, victim: AdndFighter, told: str, rule: str
    ) -> Grapple:
        damage = self.table.ask(roll) if roll else 0
        self.table.tell(Line(f"{told} for {damage} damage." if roll else f"{told}.", rule))
        return state.hurt(victim.id, damage)

    def _succeeded(self, fighter: AdndFighter) -> bool:
        return fighter in [deed.actor for deed in self.contest.successes]

    def _defends(self, fighter: AdndFighter) -> bool:
        successes = self.contest.successes
        return fighter in [deed.actor for deed in successes if deed.action is Action.DEFEND]
