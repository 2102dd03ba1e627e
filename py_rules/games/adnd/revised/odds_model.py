"""What odds and advice need to know of this ruleset."""

# ruff: noqa: ARG002 (it implements an interface)

from types import MappingProxyType

from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.odds_model import Goal, OddsModel, kind_of, legal
from py_rules.engine.questions import Choice, Option, Pick
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands, limbs, modes, rules
from py_rules.games.adnd.revised.conditions import PINS
from py_rules.games.adnd.revised.damage import damage_options, grappling_damage
from py_rules.games.adnd.revised.position import Fight, Position
from py_rules.melee.holds import HoldKind
from py_rules.sheets.gear import Item

_REACH = ("grab", "drop-and-grab", "seize")
_DEVOUR = ("cut-out", "swallow", "engulf", "hug")
_HURT = ("drain", "damage", "takedown")
_FROM_OUTSIDE = ("shake-off", "join", "attack", "weapon", "punch")
_FIGHT = (*_DEVOUR, "seize", *_REACH, "escape-pin", *_HURT, "defend", *_FROM_OUTSIDE)
_SUCCESS_LABELS = {
    **dict.fromkeys((*_REACH, "hold"), "to catch hold"),
    **dict.fromkeys(("weapon", "off-hand", "punch"), "to hit"),
    **dict.fromkeys(("escape", "escape-artist"), "to get free"),
    "escape-pin": "to break the pin",
    "pin": "to pin",
    "disarm": "to disarm",
    "snatch": "to snatch it",
    **dict.fromkeys(("cling", "drop-and-cling"), "to hang on"),
    "attack": "to hit",
    "sever": "to sever it",
    "swallow": "to swallow",
    "engulf": "to engulf",
    "hug": "to hug",
    "cut-out": "to get out",
    "shake-off": "to shake off",
}
# An "Already hit" is for the referee to vouch for, and the rest lead to too many positions.
_NOT_WEIGHED = {"hold", "disarm", "snatch", "activate", "cling", "drop-and-cling", "sever"}
_LEAVING = {"escape", "escape-artist", "throw", "hold-back", "let-go"}


class RevisedOddsModel(OddsModel[AdndFighter, Position]):
    chance_label = "Chance to hold"
    chance_means = (
        "{a} has initiative, reaches barehanded and picks grappling damage, and {b} tries to "
        "escape. It is the chance that a grapple forms. A grabbing attack stands in for hands."
    )
    trial = (*_REACH, "engulf", "swallow", "hold-back", "escape", *_HURT)
    length_means = "Rounds until {b} is free, while {a} pins when possible and nobody falls."
    main_choices = frozenset({"approach", "action"})
    habits = MappingProxyType(
        {
            Goal.PIN: (
                "cut-out",
                "seize",
                *_REACH,
                "maintain-pin",
                "pin",
                "escape-pin",
                *_HURT,
                "defend",
                *_FROM_OUTSIDE,
            ),
            Goal.FREE: (
                "cut-out",
                "shake-off",
                "hold-back",
                "let-go",
                "escape-pin",
                "escape",
                *_HURT,
            ),
            Goal.KNOCK_OUT: _FIGHT,
            Goal.HOLD: (
                *_DEVOUR,
                *_REACH,
                "maintain-pin",
                "pin",
                "escape-pin",
                *_HURT,
                "defend",
                *_FROM_OUTSIDE,
            ),
            Goal.OUTLAST: _FIGHT,
        }
    )
    habitual_maneuvers = frozenset(
        {"hold-back", "escape", "let-go", "hold-tight", "wait", "digest", "swallow-on-a-hit"}
    )
    leaves_out = (
        "Nobody disarms, snatches or uses an item, beyond drawing one weapon that fits. "
        "Nobody clings, severs, or puts a second limb on one victim."
    )

    def arranged(self, state: Fight) -> Fight:
        """Make the fight a single grapple, since the headline chance is that of one grab."""
        options = {**state.options, modes.GRAPPLES.name: "one"}
        return replace(state, options=options, position=replace(state.position, is_brawl=False))

    def verdict(self, state: Fight, worked: frozenset[str]) -> bool | None:
        if state.ending:
            return False
        kinds = {hold.kind for hold in state.position.holds} - {HoldKind.GRAPPLE, HoldKind.CLING}
        return state.position.has_a_formed_grapple or bool(kinds) or None

    def success_label(self, choice: Choice, option: Option) -> str | None:
        if option.id in {"hold-back", "wait", "digest"} or kind_of(choice.key) not in {
            *self.main_choices,
            "means",
        }:
            return None
        # A grab that waits for its target's turn is not settled in this step.
        if option.rule is rules.HB2:
            return None
        return _SUCCESS_LABELS.get(kind_of(option.id), "to work")

    def usual(self, state: Fight, choice: Choice) -> Pick:
        if choice.fighter and kind_of(choice.key) == "means":
            return Pick(_hardest(state, state.fighters[choice.fighter], legal(choice)))
        if choice.fighter and kind_of(choice.key) == "retrieve":
            fitting = _fitting(state, state.fighters[choice.fighter], in_hand=False)
            wanted = {f"item:{item}" for item in fitting}
            return Pick(max(legal(choice), key=lambda option: option.id in wanted))
        return super().usual(state, choice)

    def quick(self, state: Fight, choice: Choice, goal: Goal | None) -> Pick:
        pick = super().quick(state, choice, goal)
        if choice.fighter and kind_of(pick.option.id) == "damage":
            same_foe = [each for each in legal(choice) if each.target == pick.option.target]
            return Pick(_hardest(state, state.fighters[choice.fighter], same_foe))
        return pick

    def idle(self, state: Fight, choice: Choice) -> Pick:
        harmless = (
            each for each in choice.options if kind_of(each.id) in {"activate", "hold-back"}
        )
        return Pick(next(harmless, choice.options[0]))

    def candidates(self, state: Fight, choice: Choice, goal: Goal) -> list[Option]:
        actor = state.fighters[str(choice.fighter)]
        skipped = _NOT_WEIGHED | (_LEAVING if goal is Goal.OUTLAST else set())
        if _fitting(state, actor, in_hand=True) or not _fitting(state, actor, in_hand=False):
            skipped |= {"retrieve"}
        if state.position.has_a_formed_grapple and not limbs.squeezes(
            state, actor, _foe(state, actor)
        ):
            skipped |= {"move"}
        if len(state.fighters) == 2 and state.position.grapples_of(actor.id):
            # Each further limb on one victim would multiply the positions.
            skipped |= {"seize"}
        if state.position.is_pinned(actor.id):
            skipped -= {"escape-artist"}
        options = legal(choice)
        return [each for each in options if kind_of(each.id) not in skipped] or options[-1:]

    def turns_on_hit_points(self, state: Fight) -> bool:
        position = state.position
        is_inside = any(position.inside_of(hold.target) for hold in position.holds)
        return is_inside or any(position.conditions.of_type(kind) for kind in PINS)

    def is_pinned(self, state: Fight, fighter: str) -> bool:
        return state.position.is_pinned(fighter)

    def is_held(self, state: Fight, fighter: str) -> bool:
        position = state.position
        return bool(
            position.grapples_of(fighter)
            or position.clingers(fighter)
            or position.inside_of(fighter)
        )


def _foe(state: Fight, actor: AdndFighter) -> AdndFighter:
    """Return the foe that a sensible pick is judged against."""
    holds = state.position.holds.involving(actor.id)
    if modes.is_one_grapple(state) or not (holds or state.is_melee):
        return state.foe_of(actor)
    return state.fighters[holds[0].other(actor.id)] if holds else actor


def _fitting(state: Fight, actor: AdndFighter, *, in_hand: bool) -> list[Item]:
    gear, foe = hands.gear_of(state, actor), _foe(state, actor)
    return [
        item
        for item in (hands.held(gear) if in_hand else gear.in_reach)
        if item.weapon and hands.fits_in_a_grapple(item.weapon, actor, foe)
    ]


def _hardest(state: Fight, actor: AdndFighter, options: list[Option]) -> Option:
    """Return the way to deal grappling damage that deals most on average."""
    foe = _foe(state, actor)
    (dice_roll,) = grappling_damage(state, actor, foe).dice_rolls
    plain = Dice(dice_roll.dice.count, dice_roll.dice.sides, dice_roll.bonus)
    dice = {
        option.id: attack.damage if attack else plain
        for option, attack in damage_options(state, actor, foe).items()
    }
    doubled_mean = {name: each.highest + each.count + each.plus for name, each in dice.items()}
    return max((each for each in options if each.id in dice), key=lambda o: doubled_mean[o.id])
