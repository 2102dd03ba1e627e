"""A game with no rules but turns and a winner. A house rule supplies its maneuvers."""

# ruff: noqa: ARG002 (it implements interfaces)

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from py_rules.engine.choosing import choose
from py_rules.engine.citations import Credit, Rule
from py_rules.engine.dice import D20
from py_rules.engine.fields import Json, Values
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.odds_model import OddsModel
from py_rules.engine.questions import (
    ByMargin,
    Choice,
    DiceRoll,
    Narrator,
    Option,
    Roll,
    RuleContext,
    Tie,
)
from py_rules.engine.state import Fighter, State
from py_rules.engine.story import Line
from py_rules.games.figures import figure
from py_rules.melee.extension import Extension, HouseManeuver
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.holds import Hold
from py_rules.melee.maneuvers import Maneuver, aimed, other_sides
from py_rules.melee.open_play import Aim, MeleeRules
from py_rules.melee.position import HoldsPosition
from py_rules.melee.procedure import AnyRuling, Card, Ruling, Shortcut
from py_rules.melee.ruleset import Display, FormPart, by_name
from py_rules.sheets import sheet as s
from py_rules.sheets.body import read_body
from py_rules.sheets.creatures import Build
from py_rules.sheets.reader import SheetReader, showing
from py_rules.sheets.training import read_training

_ROLL = "roll"
_PASS = Option("pass", "Pass")
_REGULARS = by_name(
    {"name": "Sailor", "strength": 14, "dexterity": 13, "constitution": 14, "bonus": 1},
    {"name": "Dwarf", "strength": 15, "dexterity": 9, "constitution": 18, "bonus": 2},
    {"name": "Minstrel", "strength": 9, "dexterity": 17, "constitution": 10, "bonus": 0},
)


@dataclass(frozen=True, kw_only=True)
class Position(HoldsPosition):
    turn: str = ""
    """In a bout, the fighter who acts next."""


Game: TypeAlias = State[Fighter, Position]


class _Offer(NamedTuple):
    option: Option
    play: Callable[[Game, Any, Any, RuleContext], Game]


_Maneuvers: TypeAlias = Sequence[Maneuver[Fighter, Position, _Offer]]


def _attempt(maneuvers: _Maneuvers, state: Game, aim: Aim, context: RuleContext) -> Game:
    actor = state.fighters[aim.actor]
    named = state.fighters.get(aim.target or "")
    menu = {
        replace(
            offer.option,
            target=target.id if target else None,
            refusal=maneuver.switched_off(state.options) or offer.option.refusal,
        ): (offer, target)
        for maneuver, target in aimed(maneuvers, state, actor, named)
        for offer in maneuver.offers(state, actor, target)
    }
    options = (*menu, *([_PASS] if all(each.refusal for each in menu) else ()))
    picked = choose(context, actor, "action", f"What does {actor.name} do?", options)
    if picked not in menu:
        context.tell(Line(f"{actor.name} passes."))
        return state
    offer, target = menu[picked]
    return offer.play(state, actor, target, context)


def _cards(state: Game) -> dict[str, Card]:
    holds = state.position.holds
    return {each: Card(("Held",) if holds.on(each) else (), ()) for each in state.fighters}


def _picture(state: Game) -> Json:
    holds = state.position.holds
    figures = [
        figure(each, _body(SheetReader(each.sheet)), "in" if holds.involving(each.id) else "ready")
        for each in state.fighters.values()
    ]
    return {
        "kind": "turns",
        "phase": "held" if holds else "apart",
        "attacker": None if state.ending else state.position.turn,
        "order": list(state.fighters),
        "figures": figures,
    }


def _body(reader: SheetReader) -> Build:
    return read_body(reader, read_training(reader).hit_dice)


def _rematch(state: Game, _: Values, narrator: Narrator) -> Game:
    narrator.tell(Line("They go again."))
    return replace(state, position=Position(turn=state.pair()[0].id), ending=None)


class BlankGame(GrapplingRuleset[Fighter, Position]):
    id = title = activity = ""
    summary = "Two take turns until one wins."
    credit = Credit("", "")
    reference = ()
    option_form = ()
    fighter_form = (
        FormPart("Who", (s.NAME, s.STRENGTH, s.DEXTERITY, s.CONSTITUTION, s.WISDOM, s.BONUS)),
        FormPart("Other", (s.LEVEL, s.SIZE, s.WEIGHT, s.FEATS, s.NPC), folded=True),
    )
    side_names = ("Challenger", "Opponent")
    ready_made = (_REGULARS, _REGULARS)
    rolls = ((_ROLL, "Rolls"),)
    down_at = None
    tournament_options = MappingProxyType({})
    maneuvers: _Maneuvers = ()

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> Fighter:
        reader = SheetReader(sheet)
        _body(reader)
        for field, short in ((s.DEXTERITY, "Dex"), (s.CONSTITUTION, "Con")):
            reader.estimate(field, 10, "average", f"{short} {{}}".format)
        stats = showing(reader.stats.values(), s.STRENGTH, s.DEXTERITY, s.CONSTITUTION)
        name, is_npc = s.NAME.get(sheet), bool(reader.given(s.NPC))
        return Fighter(fighter_id, side, name, 0, 0, is_npc, sheet, stats)

    def begin(self, fighters: Sequence[Fighter]) -> Position:
        return Position(turn=fighters[0].id)

    def step(self, state: Game, context: RuleContext) -> Game:
        actor = state.fighters[state.position.turn]
        state = _attempt(self.maneuvers, state, Aim(actor.id), context)
        state = state.at(replace(state.position, turn=state.foe_of(actor).id))
        return state.next_round() if state.ending or actor is state.pair()[1] else state

    def melee(self) -> "_BlankMelee":
        return _BlankMelee(self.maneuvers)

    def rulings(self, state: Game) -> tuple[AnyRuling, ...]:
        return (Ruling("again", "Rematch", (), _rematch),) if state.ending else ()

    def record_hold(self, state: Game, hold: Hold, narrator: Narrator) -> Game:
        return state.at(state.position.holding(hold))

    def display(self, state: Game) -> Display:
        turn = f"It is {state.fighters[state.position.turn].name}'s turn."
        shortcuts = (Shortcut("Rematch", "again"),) if state.ending else ()
        caption = state.ending.words if state.ending else turn
        return Display(caption, _picture(state), _cards(state), {}, shortcuts)

    def odds_model(self) -> "_BlankOddsModel":
        return _BlankOddsModel()


class _BlankMelee(MeleeRules[Fighter, Position]):
    def __init__(self, maneuvers: _Maneuvers) -> None:
        self._maneuvers = maneuvers

    def begin(self, fighters: Sequence[Fighter]) -> Position:
        return Position()

    def rulings(self, state: Game) -> tuple[AnyRuling, ...]:
        return ()

    def step(self, state: Game, aim: Aim, context: RuleContext) -> Game:
        return _attempt(self._maneuvers, state, aim, context)

    def cards(self, state: Game) -> Mapping[str, Card]:
        return _cards(state)


class _BlankOddsModel(OddsModel[Fighter, Position]):
    chance_label = "Chance to win"
    chance_means = "It is the chance that {a} beats {b}, if each takes the first maneuver allowed."
    length_means = "Rounds until one of them wins."
    trial = ("win",)
    main_choices = frozenset({"action"})
    leaves_out = "From here on, each takes the first maneuver allowed."

    def verdict(self, state: Game, worked: frozenset[str]) -> bool | None:
        return state.ending.winner == "a" if state.ending else None

    def success_label(self, choice: Choice, option: Option) -> str | None:
        return None


@ByMargin
def _higher(margin: int) -> bool | Tie:
    return margin > 0 if margin else Tie.AGAIN


class BlankExtension(Extension):
    can_be_won = True
    implied = ()
    usual_roll = _ROLL

    def build(self, new: HouseManeuver, old: Sequence[Any]) -> Iterator[Maneuver[Any, Any, Any]]:
        def offers(state: Game, actor: Fighter, target: Fighter | None) -> Iterator[_Offer]:
            yield _Offer(new.option(state, actor, target), new.play)

        yield Maneuver(new.id, new.rule, self.targets(new.on, other_sides), offers)

    def contest(
        self, state: Game, actor: Fighter, foe: Fighter, rule: Rule, context: RuleContext
    ) -> tuple[Game, bool]:
        def roll(each: Fighter) -> DiceRoll:
            bonus = nonzero(Modifier(s.BONUS.find(each.sheet) or 0, "Bonus", rule, (each.id,)))
            terms = bonus + state.referee_modifiers(_ROLL, each.id)
            return DiceRoll(f"contest/{each.id}", each.id, f"{each.name}'s roll", D20, terms)

        return state, context.ask(Roll((roll(actor), roll(foe)), _higher))
