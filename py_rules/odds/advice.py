"""Advice for a side, and playing a side by it."""

from dataclasses import replace
from functools import partial
from random import Random

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Values
from py_rules.engine.odds_model import AnyOddsModel, Goal, legal
from py_rules.engine.prose import capitalised, listed, number
from py_rules.engine.questions import Choice, Option, Pick
from py_rules.engine.table_rules import odds_notes
from py_rules.melee.procedure import AnyState
from py_rules.odds import knowledge
from py_rules.odds.duel import Duel, Verdict
from py_rules.odds.goals import Aim
from py_rules.odds.shapes import Advice, AdvisedAction, Method, PlayedAnswer, PlayedAnswers
from py_rules.odds.simulation import LONGEST, Simulated, margin, simulate
from py_rules.odds.wording import percent, points
from py_rules.odds.work import Job, TooMuchError, spanning
from py_rules.play.entries import question_id
from py_rules.play.replay import Replay
from py_rules.play.seats import Seat

PATIENCE = 30
"""In rounds. Pinning and holding end no bout, so a side that is played then fights it out."""
_MOST_DUELS = 4
_WORTH_NAMING = 0.005
_FALLS = "Felling them reaches the goal, and falling fails it."
_FINISH = "Neither side tries to leave. If both fall, or neither can win, it counts as half."
_MIDDLING = "Their secret dice are taken to be middling."
_CLASHING = "Mix them at random: a foe who knew which was coming could do better."


class Adviser:
    """For one bout. It keeps what it has solved until the fighters or the options change."""

    def __init__(self) -> None:
        self._solved_for: object = None
        self._duels: dict[Aim, Duel] = {}
        self._too_large: set[Aim] = set()

    def advise(
        self, replay: Replay, seat: Seat, side: str, goal: Values, rng: Random
    ) -> Job[Advice]:
        odds_model, state = replay.ruleset.odds_model(), replay.state
        aim = Aim.read(odds_model, side, goal)
        if aim.goal is None:
            raise TussleError("ruleset", f"{replay.ruleset.id} has no goals to advise on")
        if not any(seat.acts_for(each.id) for each in state.on_side(aim.side)):
            raise TussleError("seat", "that side is another player's")
        if state.ending:
            raise TussleError("goal", "the bout is over")
        return self._advise(replay, seat, aim, rng)

    def play(self, replay: Replay, side: str, goal: Values, rng: Random) -> Job[PlayedAnswers]:
        return self._play(replay, Aim.read(replay.ruleset.odds_model(), side, goal), rng)

    def _advise(self, replay: Replay, seat: Seat, aim: Aim, rng: Random) -> Job[Advice]:
        ruleset, odds_model, state = replay.ruleset, replay.ruleset.odds_model(), replay.state
        if not seat.knows(state.fighters):
            return _shown("hidden", None, knowledge.HIDDEN)
        if (worth := aim.settled(ruleset, odds_model, state)) is not None:
            text = "That goal is reached already." if worth == 1 else "That goal is out of reach."
            return _shown("settled", worth, text)
        choices = [each for each in _choices(replay, aim) if seat.acts_for(each.fighter)]
        is_duel = len(state.fighters) == 2
        verdict = yield from spanning(
            self._solve(replay, odds_model, aim), 0, 0.95 if is_duel else 0
        )
        if verdict:
            return _solved(replay, odds_model, aim, verdict, choices)
        own = {each.id for each in state.on_side(aim.side) if seat.acts_for(each.id)}
        states, given = (
            knowledge.guesses(odds_model, state, own),
            knowledge.answered(replay, odds_model),
        )
        describe = partial(_simulated, state, aim)
        return (yield from simulate(ruleset, states, given, aim, choices, rng, describe))

    def _play(self, replay: Replay, aim: Aim, rng: Random) -> Job[PlayedAnswers]:
        odds_model, state, choices = (
            replay.ruleset.odds_model(),
            replay.state,
            _choices(replay, aim),
        )
        verdict, is_late = None, state.round > PATIENCE
        is_open = (
            aim.goal and not is_late and aim.settled(replay.ruleset, odds_model, state) is None
        )
        if is_open and any(odds_model.is_main(each) and len(legal(each)) > 1 for each in choices):
            verdict = yield from self._solve(replay, odds_model, aim)
        answers: list[PlayedAnswer] = []
        for choice in choices:
            pick = odds_model.quick(state, choice, aim.goal)
            if is_late and aim.goal and odds_model.is_main(choice):
                pick = _impatient(odds_model, state, choice, aim.goal, rng)
            moves = [m for m in verdict.moves if _is_legal(m.option, choice)] if verdict else []
            if verdict and _is_about(verdict, [choice]) and any(m.share * m.chance for m in moves):
                pick = Pick(rng.choices(moves, [move.share for move in moves])[0].option)
            # A number that only a person knows, such as a skill's chance, is left to them.
            if all(field.name in pick.values for field in choice.fields if field.required):
                answers.append(
                    {
                        "question": question_id(replay.at, choice.key),
                        "option": pick.option.id,
                        "target": pick.option.target,
                        "values": dict(pick.values),
                    }
                )
        return {"answers": answers}

    def _solve(self, replay: Replay, odds_model: AnyOddsModel, aim: Aim) -> Job[Verdict | None]:
        """Solve the duel, or return `None` if the game is too large."""
        state = replay.state
        if len(state.fighters) > 2 or odds_model.is_too_large(state):
            return None
        solved_for = (*state.fighters.values(), state.options)
        if solved_for != self._solved_for:
            self._solved_for, self._duels, self._too_large = solved_for, {}, set()
        # Held here, since another job may bring other fighters before this one is done.
        duels, too_large, key = self._duels, self._too_large, replace(aim, rounds=0)
        if key in too_large:
            return None
        guess = knowledge.middling(odds_model, state, {state.on_side(aim.side)[0].id})
        given = knowledge.answered(replay, odds_model)
        # A game that has grown too large over a long bout may fit if it is begun afresh.
        for duel in filter(None, (duels.pop(key, None), Duel(replay.ruleset, key))):
            duels[key] = duel
            if len(duels) > _MOST_DUELS:
                del duels[next(iter(duels))]
            try:
                return (yield from duel.solve(guess, given, aim.rounds))
            except TooMuchError:
                duels.pop(key, None)
        # Dice that are still to come, or a passing modifier, can double a game that would fit.
        if _choices(replay, aim) and not state.modifiers:
            too_large.add(key)
        return None


def _choices(replay: Replay, aim: Aim) -> list[Choice]:
    own = {each.id for each in replay.state.on_side(aim.side)}
    return [q for q in replay.waiting.open if isinstance(q, Choice) and q.fighter in own]


def _impatient(
    odds_model: AnyOddsModel, state: AnyState, choice: Choice, goal: Goal, rng: Random
) -> Pick:
    """Pick the natural move half the time and a random one otherwise, since it may never work."""
    goal = goal if goal is Goal.FREE else Goal.OUTLAST
    natural, others = (
        odds_model.quick(state, choice, goal),
        odds_model.candidates(state, choice, goal),
    )
    return Pick(rng.choice(others)) if others and rng.getrandbits(1) else natural


def _is_about(verdict: Verdict, choices: list[Choice]) -> bool:
    return verdict.choice is not None and any(verdict.choice.key == each.key for each in choices)


def _is_legal(option: Option, choice: Choice) -> bool:
    """Return whether the real choice allows an option that the solver found.

    The solver explores unhurt fighters, and one who is nearly down may have fewer options.
    """
    return any((each.id, each.target) == (option.id, option.target) for each in legal(choice))


def _solved(
    replay: Replay, odds_model: AnyOddsModel, aim: Aim, verdict: Verdict, choices: list[Choice]
) -> Advice:
    moves = verdict.moves if _is_about(verdict, choices) else []
    moves = [each for each in moves if _is_legal(each.option, choices[0])]
    moves.sort(key=lambda each: (-each.share, -each.chance))
    if verdict.tolerance is None:
        step = number(round(max(verdict.scale), 1))
        method = f"Solved roughly, counting hit points in steps of up to {step}."
    else:
        method = f"Solved numerically, to within {number(verdict.tolerance * 100)} of a point."
    notes = [method, _FINISH if aim.goal is Goal.OUTLAST else _FALLS, odds_model.leaves_out]
    if odds_model.secrets(replay.state):
        notes.append(_MIDDLING)
    if sum(each.share >= _WORTH_NAMING for each in moves) > 1:
        notes.append(_CLASHING)
    text = f"{_rounded(verdict.chance)} {aim.words}, against their best resistance."
    actions = [_action(*each) for each in moves]
    notes += odds_notes(replay.state.options)
    return _shown("solved", verdict.chance, capitalised(text), verdict.tolerance, actions, notes)


def _simulated(state: AnyState, aim: Aim, found: Simulated) -> Advice:
    plans, runs = found
    times = "once" if runs == 1 else f"{runs} times"
    chance, error = plans[0].chance, margin(plans[0].chance, runs)
    text = f"About {chance:.0%} {aim.words}, give or take {points(error)}."
    method = (
        f"Simulated {times} for each first action, at 95% confidence. After that both "
        f"sides play sensibly rather than at their best, for up to {LONGEST} rounds."
    )
    actions = [
        _action(_named(state, plan.option), float(plan is plans[0] and chance > 0), plan.chance)
        for plan in plans
        if plan.option
    ]
    notes = [method, _FINISH if aim.goal is Goal.OUTLAST else _FALLS]
    return _shown("simulated", chance, text, error, actions, notes + odds_notes(state.options))


def _named(state: AnyState, option: Option) -> Option:
    """Put the target in an option's label, where there are several that it could be."""
    target = state.fighters[option.target] if option.target else None
    if target is None or len(state.on_side(target.side)) == 1:
        return option
    return replace(option, label=f"{option.label} ({target.name})")


def _rounded(chance: float) -> str:
    return percent(min(1, max(0, chance)), 1)


def _action(option: Option, share: float, chance: float) -> AdvisedAction:
    return {
        "id": option.id,
        "target": option.target,
        "label": option.label,
        "share": share,
        "chance": chance,
        "chance_text": _rounded(chance),
    }


def _shown(
    method: Method,
    chance: float | None,
    text: str,
    error: float | None = None,
    actions: list[AdvisedAction] | None = None,
    notes: list[str] | None = None,
) -> Advice:
    played = [each for each in actions or () if each["share"] >= _WORTH_NAMING]
    mix = listed(f"{each['label']} {percent(each['share'])}" for each in played)
    best = f"Best: {mix} of the time." if len(played) > 1 else ""
    return {
        "method": method,
        "chance": chance,
        "error": error,
        "text": text,
        "best": f"Best: {played[0]['label']}." if len(played) == 1 else best,
        "actions": actions or [],
        "notes": [note for note in notes or () if note],
    }
