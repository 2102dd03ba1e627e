"""What the fighter whose turn it is may do, and why not."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.games.d20 import base_rules
from py_rules.games.d20.attacks import Swing, adding, limb_refusal, squeeze, strike_damage, swings
from py_rules.games.d20.combatant import Heft
from py_rules.games.d20.economy import cost_refusal
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.menu import D20Menu, concentrating
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.menu import Action, done, refused
from py_rules.games.d20.turns.position import Cost, foes_of
from py_rules.games.dnd35.srd import rules, starting, wrestling
from py_rules.games.dnd35.srd.checks import BLOWS, escape_artist_check, grapple_check
from py_rules.games.dnd35.srd.disarming import disarms
from py_rules.games.dnd35.srd.position import BEGAN_GRAPPLING, Fight, Position
from py_rules.melee.damage import written

_WHILE_PINNED = {
    *("escape-pin", "escape-pin-artist"),
    *("cast", "cast-component", "cast-somatic", "cast-silent"),
}
_NOT_WHILE_PINNING = {
    **dict.fromkeys(
        ("attack", "weapon", "weapon-nonlethal", "unarmed", "unarmed-lethal"), "make an attack"
    ),
    **dict.fromkeys(("escape", "escape-artist"), "escape"),
    "draw": "draw a weapon",
    "fetch-component": "get a component",
    "break-pin": "break a pin",
}
_RAKES = ("raked once", "raked twice")
_CHECK = "An opposed check"


class SrdMenu(D20Menu[D20Fighter, Position]):
    blows, grab_rule, limb_rule = BLOWS, rules.M1, rules.M2

    def __init__(self, state: Fight) -> None:
        super().__init__(state)
        self.others = self.position.held_with(self.actor.id)
        self.is_grappled = self.position.is_grappled(self.actor.id)
        self.victims = self.position.pinned_by(self.actor.id)

    def refusal(self, action: Action) -> Refusal | None:
        name = self.actor.name
        if self.position.is_pinned(self.actor.id) and action.kind not in _WHILE_PINNED:
            return Refusal(f"{name} is pinned, and can only try to break the pin or cast", rules.P2)
        if self.victims and self.is_grappled and action.kind in _NOT_WHILE_PINNING:
            return Refusal(
                f"{name} cannot {_NOT_WHILE_PINNING[action.kind]} while pinning", rules.P3
            )
        return action.refusal or cost_refusal(self.state, action.cost, action.natural)

    def parting(self) -> str:
        return "A pin that is not won again runs out." if self.position.has_stale_pin else ""

    def actions(self) -> Iterator[Action]:
        for foe in foes_of(self.state, self.actor):
            yield from self._wrestling(foe) if foe.id in self.others else self._grabs(foe)
            yield from self._attacks(foe)
            yield from disarms(self.state, foe, self.later)
        if self.others:
            yield from self._ways_out()
            yield self._drag()
        else:
            yield self.walk(None)
        yield from self._magic() if self.is_grappled else [self.free_spell()]
        effect = "Anything but a scroll." if self.is_grappled else "A standard action."
        play = done("activates an item", rules.A9)
        yield Action("use-item", "Activate an item", effect, rules.A9, Cost.STANDARD, play)
        yield from self._rearming()
        yield from self.something_else(self._only_if_free("do only what is listed", rules.G2))

    def _only_if_free(self, limit: str, rule: Rule) -> Refusal | None:
        return unless(not self.is_grappled, f"A grappler can {limit}", rule)

    def _grabs(self, foe: D20Fighter) -> Iterator[Action]:
        state, actor = self.state, self.actor
        busy = self._only_if_free("hold nobody else", rules.G1)
        refusal = busy or starting.hold_refusal(state, actor, foe, by_hand=True)
        label, effect, rule = (
            ("Join the grapple", f"{_CHECK}, with no touch attack.", rules.J1)
            if self.position.is_grappled(foe.id)
            else ("Grab", "A touch attack, then an opposed check.", rules.S1)
        )
        play = partial(starting.grab, foe, self.later)
        yield Action(
            "grab", label, effect, rule, Cost.ATTACK, play, f"grab {foe.name}", foe, refusal
        )
        for swing in swings(state, actor):
            if swing.strike.takes_hold:
                no_hold = busy or starting.hold_refusal(state, actor, foe, by_hand=False)
                yield from self.seizings(
                    foe, swing, starting.seize, no_hold, self._limb(foe, swing)
                )

    def _limb(self, foe: D20Fighter, swing: Swing) -> Refusal | None:
        limb = (self.actor.id, swing.strike.name)
        held = [victim for holder, victim, name in self.position.grips if (holder, name) == limb]
        return limb_refusal(self.actor, foe, swing.strike, held, rules.M2)

    def _attacks(self, foe: D20Fighter) -> Iterator[Action]:
        state, actor = self.state, self.actor
        for swing in swings(state, actor):
            if not self.is_grappled:
                yield self.strike(foe, swing, base_rules.B2, self._limb(foe, swing))
                continue
            refusal = unless(foe.id in self.others, f"{foe.name} is outside the grapple", rules.G1)
            heavy = unless(swing.strike.heft is Heft.LIGHT, "Only a light weapon will do", rules.A1)
            hampered = swing._replace(strike=adding(swing.strike, wrestling.IN_A_GRAPPLE))
            yield self.strike(foe, hampered, rules.A1, refusal or heavy)
        if actor.rake and foe.id in self.others:
            yield self._rake(foe, Swing("rake", "Rake", actor.rake))

    def _rake(self, foe: D20Fighter, swing: Swing) -> Action:
        notes, name = self.position.turn.notes, self.actor.name
        left = [each for each in _RAKES if each not in notes]
        refusal = unless(
            BEGAN_GRAPPLING in notes, f"{name} did not begin the turn grappling", rules.M4
        ) or unless(left, f"{name} has raked with both claws", rules.M4)
        claw = self.strike(foe, swing, rules.M4, refusal)

        def play(state: Fight, context: RuleContext) -> Fight:
            return claw.play(state.at(state.position.noting((left or _RAKES)[0])), context)

        return replace(claw, cost=Cost.FREE, play=play, is_due=True)

    def _wrestling(self, foe: D20Fighter) -> Iterator[Action]:
        state, actor = self.state, self.actor
        yield from self._damage(foe)
        is_busy = self.victims and foe.id not in self.victims
        yield Action(
            "pin",
            "Keep the pin" if foe.id in self.victims else "Pin",
            f"{_CHECK} holds them still for a round.",
            rules.P1,
            Cost.ATTACK,
            partial(wrestling.pin, foe, self.later),
            f"pin {foe.name}",
            foe,
            unless(not is_busy, f"{actor.name} cannot pin a second foe", rules.P3),
        )
        if weapon := hands.weapon_in_hand(state, foe):
            strike = adding(hands.in_hands_of(actor, weapon), wrestling.IN_A_GRAPPLE, *self.later)
            yield Action(
                "use-weapon",
                f"Turn their {weapon.name} on them",
                f"{_CHECK}, then an attack at −4.",
                rules.A4,
                Cost.ATTACK,
                partial(wrestling.turn_weapon, foe, Swing("use-weapon", "", strike), self.later),
                f"turn the {weapon.name} on {foe.name}",
                foe,
                unless(weapon.heft is Heft.LIGHT, f"The {weapon.name} is not light", rules.A4),
            )

    def _damage(self, foe: D20Fighter) -> Iterator[Action]:
        state, actor = self.state, self.actor
        grip, coils = wrestling.gripping_attack(state, actor, foe), squeeze(state, actor)
        dice = written(strike_damage(state, actor, grip or actor.unarmed))
        more = f", and {written(coils)} by constricting" if coils else ""
        harder = nonzero(Modifier(-4 * (not actor.is_monk), "For lethal damage", rules.A2))
        ways = [("damage", "Damage", "" if grip else " nonlethal", self.later, bool(grip))]
        ways += [("damage-lethal", "Damage, lethal", "", self.later + harder, True)] * (not grip)
        for name, label, kind, extra, lethal in ways:
            effect = f"{_CHECK}{' at −4' * (extra != self.later)} deals {dice}{kind}{more}."
            play = partial(wrestling.hurt, foe, extra, lethal=lethal)
            yield Action(name, label, effect, rules.A2, Cost.ATTACK, play, f"hurt {foe.name}", foe)

    def _ways_out(self) -> Iterator[Action]:
        state, actor = self.state, self.actor
        if self.victims or not self.is_grappled:
            rule, leave = rules.P3 if self.victims else rules.M2, partial(_leaving, actor.id)
            play = done("lets go", rule, leave)
            yield Action(
                "release",
                "Let go",
                "Free, and takes you out of the grapple.",
                rule,
                Cost.FREE,
                play,
            )
        own = grapple_check(state, self.later)
        loose = unless(self.position.is_pinned(actor.id), f"{actor.name} is not pinned", rules.P4)
        for suffix, how, cost, cast in (
            ("", "", Cost.ATTACK, own),
            ("-artist", " by Escape Artist", Cost.STANDARD, escape_artist_check(state)),
        ):
            play = partial(wrestling.break_pin, actor, cast)
            effect, aim = "Still in the grapple afterwards.", "break the pin"
            label = f"Break the pin{how}"
            yield Action(
                f"escape-pin{suffix}", label, effect, rules.P4, cost, play, aim, refusal=loose
            )
            play, effect = partial(wrestling.escape, cast), "Beat everyone who holds on."
            yield Action(f"escape{suffix}", f"Escape{how}", effect, rules.A3, cost, play, "escape")
        for each in map(state.fighters.__getitem__, self.others):
            if self.position.is_pinned(each.id) and each.id not in self.victims:
                play, aim = partial(wrestling.break_pin, each, own), f"break the pin on {each.name}"
                effect = f"{_CHECK} against the pinner."
                yield Action(
                    "break-pin", "Break their pin", effect, rules.P5, Cost.ATTACK, play, aim, each
                )

    def _drag(self) -> Action:
        feet, is_easy = self.actor.speed_ft // 2, list(self.others) == self.victims
        extra = nonzero(Modifier(4 * is_easy, "The only foe is pinned", rules.A5))
        then = done("drags the grapple", rules.A5, feet=feet)
        play = partial(wrestling.against_all, extra, rules.A5, then)
        effect = f"Beat everyone, and drag them {feet} ft."
        return Action("move", "Move", effect, rules.A5, Cost.STANDARD, play, "move the grapple")

    def _magic(self) -> Iterator[Action]:
        actor, position = self.actor, self.position
        cast = concentrating((Modifier(20, "Grappling", rules.A7),), rules.A7)
        effect = "Concentration, DC 20 plus its level."
        mute = unless(
            actor.id not in position.silenced, f"{actor.name} is kept from speaking", rules.P2
        )
        empty = unless(actor.id in position.components, "The component is not in hand", rules.A7)
        bound = Refusal("Nobody can make a spell's gestures in a grapple", rules.A7)

        def with_component(state: Fight, context: RuleContext) -> Fight:
            return cast(_holding_component(actor.id, state, is_held=False), context)

        spells = [
            ("cast", "Cast by voice alone", cast, mute),
            ("cast-component", "Cast with a component", with_component, mute or empty),
            ("cast-somatic", "Cast with gestures", cast, bound),
            *[("cast-silent", "Cast without a word", cast, None)] * bool(mute),
        ]
        for name, label, play, refusal in spells:
            action = self.spell(name, label, effect, rules.A7, play)
            yield refused(action, action.refusal or refusal)
        fetch = done("gets out a component", rules.A8, partial(_holding_component, actor.id))
        action = self.spell("fetch-component", "Get a component", "A full round.", rules.A8, fetch)
        yield replace(action, cost=Cost.FULL)
        scroll = Refusal("A spell cannot be completed from a scroll in a grapple", rules.A9)
        read = done("reads a scroll", rules.A9)
        yield refused(self.spell("read-scroll", "Read a scroll", "", rules.A9, read), scroll)

    def _rearming(self) -> Iterator[Action]:
        if not self.is_grappled:
            yield from self.rearming(Cost.MOVE, "A move action.", base_rules.B4)
            return
        light = {f"draw:{each.name}" for each in self.actor.weapons if each.heft is Heft.LIGHT}
        for action in self.rearming(Cost.MOVE, "A move action, and an opposed check.", rules.A6):
            yield replace(
                action,
                play=partial(wrestling.against_all, (), rules.A6, action.play),
                aim="get at a weapon",
                refusal=unless(
                    action.id in light, "A grappler can only draw a light weapon", rules.A6
                ),
            )


def _leaving(fighter: str, state: Fight) -> Fight:
    return state.at(state.position.without(fighter, state.fighters))


def _holding_component(fighter: str, state: Fight, *, is_held: bool = True) -> Fight:
    had = state.position.components
    components = had | {fighter} if is_held else had - {fighter}
    return state.at(replace(state.position, components=components))
