"""What one seat may see of each part of a fight. This is the only place that hides secrets."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from py_rules.engine.errors import RefusedError, TussleError
from py_rules.engine.fields import Json
from py_rules.engine.modifiers import Sum
from py_rules.engine.prose import signed
from py_rules.engine.questions import Choice, DiceRoll, Option, Refusal
from py_rules.engine.state import Fighter, Stat
from py_rules.engine.story import Breakdown, Line
from py_rules.engine.table_rules import MARK, OPTION, modifiers_on
from py_rules.melee.procedure import AnyRuling, AnyState, Card, Shortcut
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play import rulings, shapes, table_rules
from py_rules.play.entries import Step, question_id
from py_rules.play.fighter_rulings import current_sheet
from py_rules.play.logged_context import Waiting
from py_rules.play.seats import Seat
from py_rules.play.sheet_notes import sheet_notes

_REDACTED_REFUSAL = "The referee can tell you why not"


def describe_stat(stat: Stat) -> shapes.Stat:
    return {
        "field": stat.field,
        "value": stat.value,
        "source": stat.source.value,
        "why": stat.why,
        "brief": stat.brief,
    }


def redact_error(error: TussleError, seat: Seat) -> TussleError:
    if isinstance(error, RefusedError) and not seat.knows(error.reveals):
        return TussleError(error.field, _REDACTED_REFUSAL)
    return error


def redact_refusal(error: TussleError) -> TussleError:
    """Hide a refusal's numbers from a player who has no seat in the bout yet."""
    is_revealing = isinstance(error, RefusedError) and error.reveals
    return TussleError(error.label, _REDACTED_REFUSAL) if is_revealing else error


@dataclass(frozen=True)
class Viewer:
    ruleset: AnyRuleset
    state: AnyState
    seat: Seat
    rolling: frozenset[str] = frozenset()
    """The fighters in a step whose dice are partly rolled."""

    def rules_in_use(self) -> shapes.RulesInUse:
        fighters, options = self.state.fighters.values(), dict(self.state.options)
        if OPTION not in options:
            return {"ruleset": self.ruleset.id, "options": options}
        if not self.seat.is_referee:
            known = [each.name for each in fighters if self.seat.knows([each.id])]
            options = table_rules.seen_by_a_player(options, known)
        own = table_rules.described(self.ruleset, cast("Json", options[OPTION]))
        return {"ruleset": self.ruleset.id, "options": options, "table_rules": own}

    def fighter(self, fighter: Fighter, card: Card) -> shapes.Fighter:
        ruleset, state = self.ruleset, self.state
        health: shapes.HitPoints = {
            "now": state.hit_points[fighter.id],
            "full": fighter.max_hit_points + ruleset.bonus_hit_points(state, fighter.id),
        }
        shortcuts = (*card.shortcuts, *rulings.fighter_shortcuts(ruleset, state, fighter))
        numbers: shapes.Numbers = {
            "hit_points": None if ruleset.down_at is None else health,
            "stats": [describe_stat(stat) for stat in fighter.stats],
            "notes": [
                *card.notes,
                *sheet_notes(ruleset, fighter.sheet),
                *(
                    f"{signed(each.value)} {each.label}"
                    for each in state.modifiers
                    if each.fighter == fighter.id
                ),
                *(
                    f"{signed(each['value'])} {each['label']} {MARK}"
                    for each in modifiers_on(state.options, [fighter.name])
                ),
            ],
            "sheet": current_sheet(ruleset, state, fighter),
        }
        return {
            "id": fighter.id,
            "name": fighter.name,
            "side": fighter.side,
            "active": card.active,
            "badges": list(card.badges),
            "numbers": numbers if self.seat.knows([fighter.id]) else None,
            "shortcuts": self.shortcuts(shortcuts, [fighter.id]),
        }

    @cached_property
    def _rulings(self) -> dict[str, AnyRuling]:
        return rulings.available(self.ruleset, self.state)

    def forms(self) -> list[shapes.RulingForm]:
        return [ruling_form(ruling) for ruling in self._rulings.values() if ruling.has_form]

    def shortcuts(
        self, shortcuts: Iterable[Shortcut], about: Iterable[str]
    ) -> list[shapes.Shortcut]:
        """List the shortcuts that this seat may use. Some go once any of `about` has rolled."""
        has_rolled = not self.rolling.isdisjoint(about)
        return [
            {
                "label": each.label,
                "ruling": each.ruling,
                "values": each.values,
                "pressed": each.pressed,
            }
            for each in shortcuts
            if self._may_use(each) and not (each.before_dice and has_rolled)
        ]

    def _may_use(self, shortcut: Shortcut) -> bool:
        fighter = shortcut.values.get("fighter")
        is_own = fighter in self.seat.plays and self._rulings[shortcut.ruling].free_action
        return self.seat.is_referee or is_own

    def sealed(self, waiting: Waiting) -> list[shapes.SealedChoice]:
        """List the secret choices. The referee's seat may be a shared screen, so it sees none."""
        return [
            {
                "fighter": choice.fighter,
                "chose": pick.option.label if choice.fighter in self.seat.plays else None,
            }
            for choice, pick in waiting.sealed
        ]

    def question(self, at: Step, question: Choice | DiceRoll) -> shapes.Question:
        is_ours = self.seat.acts_for(question.fighter)
        asked: shapes.Asked = {
            "id": question_id(at, question.key),
            "fighter": question.fighter,
            "prompt": question.prompt,
        }
        if not is_ours:
            return {**asked, "kind": "waiting"}
        if isinstance(question, Choice):
            return {
                **asked,  # type: ignore[typeddict-item]  # mypy misreads optional keys
                "kind": "choice",
                "options": [self.option(option) for option in question.options],
                "fields": [field.describe() for field in question.fields],
            }
        is_known = all(map(self.seat.sees, question.modifiers))
        return {
            **asked,
            "kind": "dice",
            "count": question.dice.count,
            "sides": question.dice.sides,
            "bonus": question.bonus if is_known else None,
            "note": question.note,
            "is_secret": question.secret,
            "against": self.standing(question.against[-1]) if question.against else None,
        }

    def option(self, option: Option) -> shapes.Option:
        return {
            "id": option.id,
            "target": option.target,
            "label": option.label,
            "effect": option.effect if self.seat.knows(option.reveals) else "",
            "rule": option.rule.id,
            "refusal": self._refusal(option.refusal) if option.refusal else None,
        }

    def _refusal(self, refusal: Refusal) -> shapes.Refusal:
        if self.seat.knows(refusal.reveals):
            return {"reason": refusal.reason, "rule": refusal.rule.id}
        return {"reason": _REDACTED_REFUSAL, "rule": ""}

    def standing(self, total: Sum | None) -> shapes.Breakdown | None:
        return self._breakdown(Breakdown(total)) if total else None

    def _breakdown(self, breakdown: Breakdown) -> shapes.Breakdown | None:
        is_kept_secret = breakdown.secret_of and breakdown.secret_of not in self.seat.plays
        if is_kept_secret or not self.seat.knows(breakdown.sum.reveals):
            return None
        terms = [term for term in breakdown.sum.terms if self.seat.sees(term)]
        is_whole = len(terms) == len(breakdown.sum.terms)
        return {
            "label": breakdown.sum.label,
            "dice": breakdown.dice,
            "faces": list(breakdown.faces),
            "question": breakdown.question,
            "terms": [{"value": t.value, "label": t.label, "rule": t.rule.id} for t in terms],
            "total": sum(breakdown.faces) + breakdown.sum.total if is_whole else None,
            "note": breakdown.note,
        }

    def lines(self, lines: Iterable[Line]) -> list[shapes.Line]:
        return [shown for line in lines if (shown := self._line(line))]

    def _line(self, line: Line) -> shapes.Line | None:
        is_known = self.seat.knows(line.reveals)
        if not (is_known or line.redacted):
            return None
        breakdowns = (self._breakdown(breakdown) for breakdown in line.breakdowns)
        return {
            "text": line.text if is_known else line.redacted,
            "rule": line.rule.id if is_known else "",
            "workings": [breakdown for breakdown in breakdowns if breakdown],
            "by_referee": line.by_referee,
        }


def ruling_form(ruling: AnyRuling) -> shapes.RulingForm:
    fields = [field.describe() for field in ruling.fields]
    return {"id": ruling.id, "label": ruling.label, "fields": fields}
