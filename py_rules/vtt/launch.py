"""Grapple, Disarm, Join and Arm wrestle: what one press does with the chosen tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle

from py_rules.engine.errors import TussleError
from py_rules.engine.state import SIDES, other
from py_rules.importing.actors import read_actor
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.open_play import Aim
from py_rules.play import commands
from py_rules.play.history import History
from py_rules.play.melee import commands as melee_commands
from py_rules.play.replay import Replay
from py_rules.play.setup import Setup
from py_rules.vtt.attempts import JOIN, first_legal, holding_weapon, options_on
from py_rules.vtt.links import LinkedBout
from py_rules.vtt.scenes import DISARM, GRAPPLE, SceneMelee, scene_of
from py_rules.vtt.sheets import enter
from py_rules.vtt.world import Asking, new_name

ARM_WRESTLE = "arm-wrestle"
ACTIVITIES = (GRAPPLE, DISARM, ARM_WRESTLE, JOIN)


@dataclass(frozen=True)
class Launch:
    asking: Asking
    activity: str
    attackers: Sequence[str]
    targets: Sequence[str]
    weapon: str | None
    allow: bool

    def check(self) -> None:
        if not self.attackers or not (self.targets or self.activity == JOIN):
            raise TussleError("Token", "select a token, and target another")
        if set(self.attackers) & set(self.targets):
            raise TussleError("Token", "a token cannot be on both sides")
        if self.activity == DISARM and len([*self.attackers, *self.targets]) > 2:
            raise TussleError("Disarm", "select one token, and target one other")
        self.asking.entrants([*self.attackers, *self.targets])
        self.asking.check_owns(self.attackers)

    def bout(self) -> LinkedBout | None:
        """Return the bout that this belongs to, if it is arm wrestling or one is under way."""
        tokens = [*self.attackers, *self.targets]
        live = [each for each in self.asking.world.bouts if each.is_live]
        if self.activity in {ARM_WRESTLE, DISARM}:
            ruleset = self.asking.ruleset(self.activity)
            same = (b for b in live if b.ruleset is ruleset and list(b.links) == tokens)
            return next(same, None) or (self._new_bout() if self.activity == ARM_WRESTLE else None)
        grapples = [each for each in live if isinstance(each.ruleset, GrapplingRuleset)]
        if self.activity == JOIN and not self.targets:
            scene = scene_of(tokens[0])
            found = [each for each in grapples if scene in map(scene_of, each.links)]
        else:
            found = [each for each in grapples if any(map(each.fighter_at, tokens))]
        if found:
            self._join_bout(found[0])
        return found[0] if found else None

    def _new_bout(self) -> LinkedBout:
        asking, system = self.asking, self.asking.world.system
        ruleset = asking.ruleset(self.activity)
        if max(len(self.attackers), len(self.targets)) > ruleset.most_per_side:
            most = ruleset.most_per_side
            raise TussleError(ruleset.activity, f"these rules take at most {most} on each side")
        options = asking.options(ruleset)
        entered = {
            side: [
                enter(each, read_actor(each.data, system), ruleset, options)
                for each in asking.entrants(tokens)
            ]
            for side, tokens in zip(SIDES, (self.attackers, self.targets), strict=True)
        }
        sheets = {side: [values for values, _ in pairs] for side, pairs in entered.items()}
        setup = Setup.read(ruleset.id, sheets, options)
        links = {link.token: link for pairs in entered.values() for _, link in pairs}
        bout = LinkedBout(new_name(), system, setup, History(Replay.of(setup)), links)
        asking.world.add(bout)
        return bout

    def _join_bout(self, bout: LinkedBout) -> None:
        """Bring every newcomer into a stored bout. If one is refused, none joins."""
        history = bout.history
        links = dict(bout.links)
        side = self._attackers_side(bout)
        for own, tokens in ((side, self.attackers), (other(side), self.targets)):
            for entrant in self.asking.entrants([e for e in tokens if not bout.fighter_at(e)]):
                reading = read_actor(entrant.data, bout.system)
                values, link = enter(entrant, reading, bout.ruleset, bout.state.options)
                joining = {"side": own, "sheet": values, "allow": self.allow}
                history = history.adding(commands.ruling_entry(history.replay, JOIN, joining))
                links[link.token] = link
        if history is not bout.history:
            bout.history, bout.links = history.as_one_step_from(bout.history), links

    def _attackers_side(self, bout: LinkedBout) -> str:
        for tokens, choose in ((self.attackers, str), (self.targets, other)):
            for fighter in filter(None, map(bout.fighter_at, tokens)):
                return choose(fighter.side)
        is_npc = self.asking.entrants(self.attackers)[0].is_npc
        alike = {each.side for each in bout.state.fighters.values() if each.npc == is_npc}
        if len(alike) != 1:
            raise TussleError("Join", "target a foe, to show which side they are against")
        return str(alike.pop())

    def melee(self) -> tuple[SceneMelee, tuple[str, str] | None]:
        """Return the melee with the attempts begun, and any pair that must pick its maneuver."""
        if self.activity == JOIN:
            return self._joined()
        pairs = list(zip(self.attackers, cycle(self.targets)))
        tokens, asking = [*self.attackers, *self.targets], self.asking
        if self.activity == DISARM:
            target = asking.entrants(self.targets)[0]
            readings = {target.token: holding_weapon(target, asking.world.system, self.weapon)}
            melee = asking.draft(tokens, asking.disarm_activity(*pairs[0]), readings)
            melee.check_armed(target.token)
        else:
            melee = asking.draft(tokens)
        undecided = [pair for pair in pairs if not self._opens(melee, *map(melee.id_at, pair))]
        return melee, next(iter(undecided), None)

    def _opens(self, melee: SceneMelee, by: str, target: str) -> bool:
        """Begin the obvious maneuver, if the rules allow it and no limb offers another way."""
        ruleset, name = melee.ruleset, DISARM if self.activity == DISARM else melee.ruleset.opening
        has_limbs = isinstance(ruleset, GrapplingRuleset) and ruleset.limbs(
            melee.state.fighters[by]
        )
        is_grappling = melee.state.position.holds.between(by, target)
        if name is None or (self.activity == GRAPPLE and (has_limbs or is_grappling)):
            return False
        # A second press finds the first one's attempt under way.
        aims = (step.aim for step in melee.history.moment.steps)
        if any((each.actor, each.target) == (by, target) for each in aims):
            return True
        if option := first_legal(melee, by, target, [name]):
            aim = Aim(by, target)
            melee.history = melee_commands.attempt(melee.history, option.id, aim, {}, allow=False)
        return option is not None

    def _joined(self) -> tuple[SceneMelee, tuple[str, str] | None]:
        foe_token = self.targets[0] if self.targets else self._only_foe()
        melee = self.asking.draft([*self.attackers, foe_token])
        foe, undecided = melee.id_at(foe_token), []
        if not any(foe in pair for pair in [*_engaged(melee), *_picking(melee)]):
            raise TussleError("Join", "target a foe who is in the grapple to be joined")
        friends = [each.other(foe) for each in melee.state.position.holds.involving(foe)]
        for token in self.attackers:
            by = melee.id_at(token)
            if {by, foe} in _engaged(melee):
                continue
            # Some games have a maneuver for joining a friend. In the others, one grabs the foe.
            if friends and any(each.id == JOIN for each in options_on(melee, by, friends[0])):
                name, aim = JOIN, Aim(by, friends[0])
            elif grab := first_legal(melee, by, foe, [melee.ruleset.opening or GRAPPLE]):
                name, aim = grab.id, Aim(by, foe)
            else:
                undecided.append((token, foe_token))
                continue
            melee.history = melee_commands.attempt(melee.history, name, aim, {}, allow=self.allow)
        return melee, next(iter(undecided), None)

    def _only_foe(self) -> str:
        """Return the foe in the scene's only grapple: an NPC for a player, and the other way."""
        if melee := self.asking.world.melee(scene_of(self.attackers[0])):
            groups = melee.state.position.holds.groups or _engaged(melee) or _picking(melee)
            is_npc = self.asking.entrants(self.attackers)[0].is_npc
            members = groups[0] if len(groups) == 1 else ()
            foes = (each for each in members if melee.state.fighters[each].npc != is_npc)
            if token := melee.token_of(next(foes, None)):
                return token
        raise TussleError("Join", "target a foe who is in the grapple to be joined")


def _engaged(melee: SceneMelee) -> list[set[str]]:
    """Return each pair that is in a hold, or in an attempt whose dice are still to come."""
    aims = (step.aim for step in melee.history.moment.steps)
    trying = [{each.actor, each.target} for each in aims if each.target]
    return [*(set(hold.fighters) for hold in melee.state.position.holds), *trying]


def _picking(melee: SceneMelee) -> list[set[str]]:
    fighters = filter(None, map(melee.fighter_at, melee.picking or ()))
    return [{each.id for each in fighters}] if melee.picking else []
