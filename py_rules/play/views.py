"""A bout as one seat may see it. This is the only place where secrets are hidden."""

from bisect import bisect
from dataclasses import dataclass
from itertools import groupby

from py_rules.engine.errors import RefusedError, TussleError
from py_rules.engine.modifiers import Sum
from py_rules.engine.prose import signed
from py_rules.engine.questions import Choice, DiceRoll, Option, Refusal
from py_rules.engine.state import SIDES, Ending, Fighter, Stat
from py_rules.engine.story import Breakdown, Line
from py_rules.melee.procedure import Card, Shortcut
from py_rules.melee.ruleset import Display
from py_rules.play import rulings, shapes
from py_rules.play.entries import Rolled, Ruled, Step, question_id
from py_rules.play.history import History
from py_rules.play.replay import Passage
from py_rules.play.seats import Seat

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


def steps(history: History, seat: Seat) -> list[tuple[Step, list[shapes.Line]]]:
    """Return the story, step by step."""
    viewer = _Viewer(history, seat)
    return [(passage.at, viewer.lines(passage)) for passage in history.replay.passages]


def view(history: History, seat: Seat, rounds: int | None = None) -> shapes.View:
    """Return a seat's view. `rounds` limits the story to the latest, to keep long bouts quick."""
    return _Viewer(history, seat).view(rounds)


@dataclass(frozen=True)
class _Viewer:
    history: History
    seat: Seat

    def view(self, rounds: int | None) -> shapes.View:
        replay = self.history.replay
        earlier = max(0, replay.at.round - rounds) if rounds else 0
        state, ruleset = replay.state, replay.ruleset
        display = ruleset.display(state)
        return {
            "ruleset": ruleset.id,
            "options": dict(state.options),
            "round": state.round,
            "ending": _ending(state.ending) if state.ending else None,
            "caption": display.caption,
            "picture": display.picture,
            "sides": (self._side(SIDES[0], display), self._side(SIDES[1], display)),
            "questions": [self._question(question) for question in replay.waiting.open],
            # A shared screen shows the referee's seat, so not even that one sees a sealed choice.
            "sealed": [
                {
                    "fighter": choice.fighter,
                    "chose": pick.option.label if choice.fighter in self.seat.plays else None,
                }
                for choice, pick in replay.waiting.sealed
            ],
            "shortcuts": self._shortcuts(display.shortcuts),
            "story": self._story(earlier),
            "earlier_rounds": earlier,
            "referee": self._referee() if self.seat.is_referee else None,
        }

    def _side(self, side: str, display: Display) -> shapes.Side:
        fighters = self.history.replay.state.on_side(side)
        return {
            "id": side,
            "fighters": [self._fighter(each, display.cards[each.id]) for each in fighters],
            "standing": self._standing(display.standing.get(side)),
        }

    def _fighter(self, fighter: Fighter, card: Card) -> shapes.Fighter:
        ruleset, state = self.history.replay.ruleset, self.history.replay.state
        health: shapes.HitPoints = {
            "now": state.hit_points[fighter.id],
            "full": fighter.max_hit_points,
        }
        shortcuts = (*card.shortcuts, *rulings.fighter_shortcuts(ruleset, state, fighter))
        numbers: shapes.Numbers = {
            "hit_points": None if ruleset.down_at is None else health,
            "stats": [describe_stat(stat) for stat in fighter.stats],
            "notes": [
                *card.notes,
                *(
                    f"{signed(each.value)} {each.label}"
                    for each in state.modifiers
                    if each.fighter == fighter.id
                ),
            ],
            "sheet": rulings.current_sheet(state, fighter),
        }
        return {
            "id": fighter.id,
            "name": fighter.name,
            "side": fighter.side,
            "active": card.active,
            "badges": list(card.badges),
            "numbers": numbers if self.seat.knows([fighter.id]) else None,
            "shortcuts": self._shortcuts(shortcuts),
        }

    def _shortcuts(self, shortcuts: tuple[Shortcut, ...]) -> list[shapes.Shortcut]:
        if not self.seat.is_referee:
            replay = self.history.replay
            allowed = rulings.available(replay.ruleset, replay.state)
            shortcuts = tuple(
                each
                for each in shortcuts
                if allowed[each.ruling].free_action and each.values["fighter"] in self.seat.plays
            )
        last_roll = self.history.last_roll
        has_rolled = last_roll is not None and last_roll.at == self.history.replay.at
        return [
            {
                "label": each.label,
                "ruling": each.ruling,
                "values": each.values,
                "pressed": each.pressed,
            }
            for each in shortcuts
            if not (each.before_dice and has_rolled)
        ]

    def _question(self, question: Choice | DiceRoll) -> shapes.Question:
        is_ours = self.seat.acts_for(question.fighter)
        asked: shapes.Asked = {
            "id": question_id(self.history.replay.at, question.key),
            "fighter": question.fighter,
            "prompt": question.prompt,
        }
        if not is_ours:
            return {**asked, "kind": "waiting"}
        if isinstance(question, Choice):
            return {
                **asked,
                "kind": "choice",
                "options": [self._option(option) for option in question.options],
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
            "against": self._standing(question.against[-1]) if question.against else None,
        }

    def _option(self, option: Option) -> shapes.Option:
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

    def _standing(self, total: Sum | None) -> shapes.Breakdown | None:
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

    def _story(self, earlier: int) -> list[shapes.Chapter]:
        replay = self.history.replay
        told = replay.passages[bisect(replay.passages, earlier, key=lambda each: each.at.round) :]
        chapters: list[shapes.Chapter] = []
        for number, passages in groupby(told, lambda passage: passage.at.round):
            lines = [line for passage in passages for line in self.lines(passage)]
            is_played = Step(number) < replay.at or not replay.state.ending
            if lines and is_played:
                chapters.append({"round": number, "title": f"Round {number}", "lines": lines})
            elif lines:
                chapters.append({"round": None, "title": "Afterwards", "lines": lines})
        return chapters

    def lines(self, passage: Passage) -> list[shapes.Line]:
        return [shown for line in passage.lines if (shown := self._line(line))]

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

    def _referee(self) -> shapes.RefereeTools:
        history, replay = self.history, self.history.replay
        offered = rulings.available(replay.ruleset, replay.state).values()
        return {
            "rulings": [_form(ruling) for ruling in offered if ruling.has_form],
            "amendment": _form(rulings.modifier_ruling(replay.ruleset, replay.state)),
            "can_undo": bool(history.undos),
            "can_keep_dice": history.last_roll is not None,
            "can_redo": bool(history.redos),
            "dropped": history.dropped,
            "kept_rulings": sum(isinstance(entry, Ruled) for entry in history.kept),
            "kept_dice": [
                {"dice": entry.dice, "faces": list(entry.faces)}
                for entry in history.kept
                if isinstance(entry, Rolled)
            ],
        }


def _ending(ending: Ending) -> shapes.Ending:
    return {"kind": ending.kind, "text": ending.text, "winner": ending.winner}


def _form(ruling: rulings.AnyRuling) -> shapes.RulingForm:
    fields = [field.describe() for field in ruling.fields]
    return {"id": ruling.id, "label": ruling.label, "fields": fields}
