"""The live chance to win a contest that names a winner, and the odds that make a bet fair."""

from collections.abc import Sequence
from fractions import Fraction

from py_rules.engine.errors import TussleError
from py_rules.engine.state import SIDES
from py_rules.engine.table_rules import odds_notes
from py_rules.melee.procedure import AnyState
from py_rules.odds import knowledge
from py_rules.odds.chain import Chain, Prospect
from py_rules.odds.shapes import AttemptChance, Bets, SideBet
from py_rules.odds.wording import percent
from py_rules.odds.work import Job
from py_rules.play.replay import Replay
from py_rules.play.seats import Seat

_LONGEST_ODDS = 1000
_ROUNDING = 1e-9


def fair_odds(won: float, lost: float) -> str:
    """Word the odds as a bookmaker would, in small whole numbers. No result voids the bet."""
    if not (won and lost):
        return "no bet"
    way = "on" if won > lost else "against"
    ratio = max(won, lost) / min(won, lost)
    if ratio > _LONGEST_ODDS:
        return f"over {_LONGEST_ODDS:,} to 1 {way}"
    odds = Fraction(ratio).limit_denominator(max(1, int(10 / ratio)))
    return "evens" if odds == 1 else f"{odds.numerator} to {odds.denominator} {way}"


class Bookmaker:
    """For one bout. It keeps what it has solved until the fighters or the options change."""

    def __init__(self) -> None:
        self._solved_for: object = None
        self._chain: Chain

    def quote(self, replay: Replay, seat: Seat) -> Job[Bets]:
        if replay.ruleset.tournament_options is None:
            raise TussleError("ruleset", f"{replay.ruleset.id} names no winner to bet on")
        return self._quote(replay, seat)

    def attempt(self, replay: Replay, seat: Seat) -> Job[AttemptChance]:
        """Work out the chance of a bout that is one try, and so has no button to show it on."""
        if replay.ruleset.odds_model().habits or replay.ruleset.tournament_options is not None:
            raise TussleError("ruleset", f"a bout of {replay.ruleset.id} is more than one attempt")
        state = replay.state
        if state.ending or not seat.knows(state.fighters):
            return {"chance": None, "text": ""}
        chance = (yield from self._solve(replay, [state])).won
        label = replay.ruleset.odds_model().chance_label
        return {"chance": chance, "text": f"{label}: {percent(min(1, chance), 1)}"}

    def _solve(self, replay: Replay, states: Sequence[AnyState]) -> Job[Prospect]:
        odds_model, state = replay.ruleset.odds_model(), replay.state
        if (solved_for := (*state.fighters.values(), state.options)) != self._solved_for:
            self._solved_for = solved_for
            self._chain = Chain.of_usual_play(replay.ruleset, odds_model)
        return self._chain.solve(states, knowledge.answered(replay, odds_model))

    def _quote(self, replay: Replay, seat: Seat) -> Job[Bets]:
        odds_model, state = replay.ruleset.odds_model(), replay.state
        if not seat.knows(state.fighters):
            return {"sides": [], "notes": [knowledge.HIDDEN]}
        if state.ending:
            chances, notes = [float(state.ending.winner == side) for side in SIDES], []
        else:
            # The referee reads these out to the table, so they use nobody's secret die.
            states = knowledge.guesses(odds_model, state, seat.plays)
            prospect = yield from self._solve(replay, states)
            chances = [prospect.won, prospect.lost]
            notes = [odds_model.leaves_out, *odds_notes(state.options)]
            if len(states) > 1:
                notes.append(knowledge.GUESSED)
            if sum(chances) < 1 - _ROUNDING:
                notes.append("They may never finish.")
        sides: list[SideBet] = [
            {
                "side": each.side,
                "name": each.name,
                "chance": own,
                "text": f"{percent(min(1, own), 1)} to win",
                "odds": fair_odds(own, rivals),
            }
            for each, own, rivals in zip(state.pair(), chances, chances[::-1], strict=True)
        ]
        return {"sides": sides, "notes": notes}
