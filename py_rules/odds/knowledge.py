"""What odds may be worked out from. All else about a bout is kept from them here."""

from collections.abc import Collection
from itertools import product

from py_rules.engine.odds_model import AnyOddsModel
from py_rules.engine.questions import Answers, Pick
from py_rules.melee.procedure import AnyState
from py_rules.play.steps import Asking

HIDDEN = "There are no odds, since they would give away hidden numbers."
GUESSED = "A secret die that you have not seen is taken to show any face alike."


def answered(step: Asking, odds_model: AnyOddsModel) -> Answers:
    """Return the step's answers so far, without the details that are kept secret."""
    return {
        key: Pick(
            answer.option,
            {name: v for name, v in answer.values.items() if name not in odds_model.secret_fields},
        )
        if isinstance(answer, Pick)
        else answer
        for key, answer in step.waiting.answered.items()
    }


def guesses(
    odds_model: AnyOddsModel,
    state: AnyState,
    known: Collection[str],
    *,
    for_this_step: bool = False,
) -> list[AnyState]:
    """Return the states that are equally likely to one who sees only the secret dice of `known`."""
    if state.is_melee:
        state = odds_model.known_to(state, known)
    faces = [
        [each.face]
        if each.owner in known
        else range(1, each.sides + 1 if each.matters_now or not for_this_step else 2)
        for each in odds_model.secrets(state)
    ]
    return [odds_model.with_secrets(state, each) for each in product(*faces)] if faces else [state]


def middling(odds_model: AnyOddsModel, state: AnyState, known: Collection[str]) -> AnyState:
    """Return one state to stand for all the guesses."""
    faces = tuple(
        each.face if each.owner in known else (each.sides + 1) // 2
        for each in odds_model.secrets(state)
    )
    return odds_model.with_secrets(state, faces) if faces else state
