"""A pair's headline figures: each ruleset's `chance`, and how long their bout lasts."""

from fractions import Fraction

from py_rules.engine.copying import replace
from py_rules.engine.fields import Json
from py_rules.engine.odds_model import AnyOddsModel, Goal, kind_of, preferred
from py_rules.engine.questions import Choice, Pick
from py_rules.engine.state import Source
from py_rules.melee.procedure import AnyState
from py_rules.odds import wording
from py_rules.odds.buttons import button_odds
from py_rules.odds.chain import Chain, Prospect
from py_rules.odds.explorer import Explorer, Fork
from py_rules.odds.losses import Markers, sturdy
from py_rules.odds.maneuver_chance import maneuver_chance
from py_rules.odds.work import Job, finished, spanning
from py_rules.play.entries import question_id
from py_rules.play.replay import Replay
from py_rules.play.seats import Seat
from py_rules.play.setup import Setup


def trial(setup: Setup, *, is_exact: bool) -> Job[Prospect]:
    odds_model = setup.ruleset.odds_model()
    chain = Chain(
        setup.ruleset,
        lambda _, choice: preferred(choice, odds_model.trial),
        lambda _, after, worked: odds_model.verdict(after, worked),
        is_exact=is_exact,
    )
    return chain.solve([odds_model.arranged(setup.state)])


def chance_and_length(setup: Setup, odds_model: AnyOddsModel) -> Job[tuple[float, float | None]]:
    """Work out the headline chance, and the bout's mean length in rounds.

    The length is infinite if the bout may never end, and `None` if the ruleset has no
    length or the pair has too many positions.
    """
    held = setup.state.pair()[1].id
    if odds_model.objection(setup.state):
        return 0, None
    trying = trial(setup, is_exact=False)
    if setup.ruleset.tournament_options is not None:
        # The trial of a contest that names a winner is its usual play, as in the betting.
        trying = Chain.of_usual_play(setup.ruleset, odds_model).solve([setup.state])
    tried = yield from spanning(trying, 0, 0.7)
    if not odds_model.length_means or odds_model.is_too_large(setup.state):
        return tried.won, None
    if Goal.HOLD not in odds_model.habits:
        return tried.won, 1 + tried.rounds

    def policy(state: AnyState, choice: Choice) -> Pick:
        return odds_model.quick(state, choice, Goal.FREE if choice.fighter == held else Goal.HOLD)

    def is_over(before: AnyState, after: AnyState, _: frozenset[str]) -> bool | None:
        is_loose = after.round > before.round and not odds_model.is_held(after, held)
        return bool(after.ending or is_loose) or None

    chain = Chain(setup.ruleset, policy, is_over, is_exact=False)
    played = yield from spanning(chain.solve([odds_model.arranged(setup.state)]), 0.7, 1)
    return tried.won, 1 + played.rounds


def headline(setup: Setup, maneuver: str | None = None) -> Json:
    """Return what `tussle odds` prints, for a maneuver or else for the ruleset's own trial."""
    odds_model, (a, b) = setup.ruleset.odds_model(), setup.state.pair()
    if maneuver in {None, odds_model.trial[0], setup.ruleset.opening}:
        options = {**setup.state.options, **odds_model.headline_options}
        supposed = Setup(setup.ruleset, replace(setup.state, options=options))
        chance = Fraction(finished(trial(supposed, is_exact=True)).won)
        means = odds_model.chance_means.format(a=a.name, b=b.name)
        label, means = odds_model.chance_label, f"{means} {odds_model.headline_note}".strip()
        refused = None if chance else trial_refusal(setup)
    else:
        chance, label, means, refused = maneuver_chance(setup, str(maneuver))
    return {
        "ruleset": setup.ruleset.id,
        "title": setup.ruleset.title,
        "a": a.name,
        "b": b.name,
        "options": dict(setup.state.options),
        "chance": wording.fraction(chance),
        "percent": wording.percent(chance, 1),
        "label": label,
        "means": means,
        "refused": refused,
        "estimated": {
            each.name: [s.brief for s in each.stats if s.source is Source.ESTIMATED and s.brief]
            for each in (a, b)
        },
        "first_choice": _first_choice(setup),
    }


def trial_refusal(setup: Setup) -> str | None:
    """Return the reason that the rules do not let the trial begin."""
    explorer = Explorer(setup.ruleset, Markers())
    odds_model = explorer.odds_model
    fork = explorer.explore(sturdy(odds_model.arranged(setup.state))).branches[0][0]
    options = fork.choices[0].options if isinstance(fork, Fork) else ()
    refusals = (each.refusal for each in options if kind_of(each.id) == odds_model.trial[0])
    return next((f"{each.reason} (rule {each.rule.id})." for each in refusals if each), None)


def _first_choice(setup: Setup) -> list[Json]:
    """Return the buttons' odds, if the bout opens with a choice."""
    replay = Replay.of(setup)
    choice = replay.waiting.open[0]
    if not isinstance(choice, Choice):
        return []
    labels = {option.id: option.label for option in choice.options}
    odds = button_odds(replay, Seat.of(replay.state, None), question_id(replay.at, choice.key))
    return [{**each, "label": labels[each["id"]]} for each in odds["options"]]
