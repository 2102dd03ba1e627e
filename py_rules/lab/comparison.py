"""The odds lab's ready comparison: the same actions under several rulesets, side by side."""

from collections.abc import Sequence
from fractions import Fraction
from typing import TypedDict

from py_rules.engine.odds_model import legal, preferred
from py_rules.engine.questions import Choice, Option, Pick
from py_rules.games.comparisons import READY_COMPARISON
from py_rules.melee.comparison import Trial
from py_rules.melee.procedure import AnyState
from py_rules.odds import wording
from py_rules.odds.explorer import Explorer, Fork
from py_rules.odds.losses import Markers, loss, sturdy
from py_rules.odds.work import Job
from py_rules.play.setup import Setup


class ComparisonTable(TypedDict):
    title: str
    text: str
    headings: list[str]
    rows: list[list[str]]


class ComparisonResult(TypedDict):
    title: str
    text: str
    tables: list[ComparisonTable]


def ready_comparison() -> Job[ComparisonResult]:
    """Work out the tables. Every cell is text, and every figure is exact before it is rounded."""
    comparison = READY_COMPARISON
    headings = ["One action", *comparison.rulesets.values()]
    tables: list[ComparisonTable] = []
    done, rows_in_all = 0, sum(len(each.trials) for each in comparison.matchups)
    for matchup in comparison.matchups:
        sides = {"a": matchup.actor, "b": matchup.foe}
        setups = [Setup.read(ruleset, sides, {}) for ruleset in comparison.rulesets]
        rows = []
        for trial in matchup.trials:
            columns = zip(setups, trial.options, strict=True)
            rows.append([trial.label, *(_cell(setup, trial, names) for setup, names in columns)])
            done += 1
            yield done / (rows_in_all + 1)
        text = matchup.premises(setups[-1].state)
        tables.append({"title": matchup.title, "text": text, "headings": headings, "rows": rows})
    return {"title": comparison.title, "text": comparison.findings, "tables": tables}


def _cell(setup: Setup, trial: Trial, names: Sequence[str]) -> str:
    state, markers = trial.arrange(sturdy(setup.state)), Markers()
    explorer = Explorer(setup.ruleset, markers)
    fork: Fork = explorer.explore(state).branches[0][0]
    (choice,) = fork.choices
    options = [each for each in legal(choice) if each.id in names]
    if not options:
        refusal = next(each.refusal for each in choice.options if each.id in names and each.refusal)
        return f"Not allowed ({refusal.rule.id})"
    actor, foe = state.fighters

    def worth(option: Option) -> Fraction:
        given = {choice.key: Pick(option), **READY_COMPARISON.answers(actor)}
        lottery = explorer.explore(state, given, _other_pick, is_plain=True)
        weighed = Fraction()
        for after, worked, ways in lottery.branches:
            damage = markers.mean(loss(setup.ruleset, state, after, foe))
            weighed += ways * (damage if trial.is_damage else actor in worked)
        return weighed / lottery.total

    best = max(map(worth, options))
    return wording.amounts(best, best) if trial.is_damage else wording.percent(best, 1)


def _other_pick(_: AnyState, choice: Choice) -> Pick:
    return preferred(choice, READY_COMPARISON.preferred)
