"""Side bets on a bout that names a winner. They change no state, so the log is their record."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Field, Measure, Notation, Text, Values
from py_rules.engine.prose import capitalised, number, quoted
from py_rules.engine.questions import Narrator
from py_rules.engine.state import Fighter
from py_rules.engine.story import Line
from py_rules.melee.procedure import AnyRuling, AnyState, Ruling, any_fighter, named_fighter
from py_rules.play.entries import Log, Ruled

BET, REMATCH = "bet", "again"
_PART = r"(\d{1,3}(?:,\d{3})?|\d{1,6})"
_ODDS = re.compile(rf"(?:over )?{_PART} ?(?:to|[:/-]) ?{_PART}(?: (on|against))?", re.ASCII)


class Odds(NamedTuple):
    """A winning stake of `risks` gains `wins`."""

    wins: int
    risks: int

    @classmethod
    def parse(cls, text: str) -> "Odds":
        if text.lower() in {"even", "evens", "even money"}:
            return cls(1, 1)
        found = _ODDS.fullmatch(text.lower())
        parts = [int(each.replace(",", "")) for each in found.groups()[:2]] if found else [0]
        if not (found and all(parts)):
            raise ValueError(f"must be odds such as evens, 3 to 1 or 2 to 1 on, not {quoted(text)}")
        return cls(*reversed(parts)) if found[3] == "on" else cls(*parts)

    def __str__(self) -> str:
        if self.wins == self.risks:
            return "evens"
        return f"{max(self):,} to {min(self):,} {'against' if self.wins > self.risks else 'on'}"


_BACKER = Text("backer", "Who bets", 40, required=True)
_STAKE = Measure("stake", "Stake", 0.01, 1_000_000_000, required=True)
_COIN = Text("coin", "In", 20, default="gp", suggestions=("cp", "sp", "gp", "pp"))
_AT = Notation("odds", "At odds of", Odds.parse, required=True, hint="Such as 3 to 1, or 2 to 1 on")
_TAKER = Text("taker", "With", 40, default="the house")


class Bet(NamedTuple):
    backer: str
    taker: str
    fighter: Fighter
    stake: Fraction
    coin: str
    odds: Odds

    @classmethod
    def read(cls, state: AnyState, values: Values) -> "Bet":
        return cls(
            _BACKER.get(values),
            _TAKER.get(values),
            named_fighter(state, values),
            Fraction(str(_STAKE.get(values))),
            _COIN.get(values),
            _AT.get(values),
        )

    @property
    def winnings(self) -> Fraction:
        return self.stake * self.odds.wins / self.odds.risks

    def __str__(self) -> str:
        return capitalised(
            f"{self.backer} bets {self.taker} {_amount(self.stake, self.coin)} on "
            f"{self.fighter.name} at {self.odds}, to win {_amount(self.winnings, self.coin)}."
        )


def ruling(state: AnyState) -> AnyRuling:
    who = any_fighter(state)
    fields: tuple[Field[Any], ...] = (who, _BACKER, _STAKE, _COIN, _AT, _TAKER)
    return Ruling(BET, "Side bet", fields, _place)


def placed(state: AnyState, log: Log) -> list[Bet]:
    """Return the bets on the present contest. Those from before a rematch were settled then."""
    found = []
    for entry in reversed(log):
        if isinstance(entry, Ruled) and entry.ruling == REMATCH:
            break
        if isinstance(entry, Ruled) and entry.ruling == BET:
            found.append(Bet.read(state, entry.values))
    return found[::-1]


def settlement(bets: Sequence[Bet], winner: str | None) -> list[str]:
    """Say who owes what, with the bets between the same two people set against one another."""
    if bets and winner is None:
        return ["Nobody won, so every stake goes back."]
    names: dict[str, str] = {}
    gains: dict[tuple[str, str, str], Fraction] = {}
    for bet in bets:
        # A name that is typed twice may differ in its capitals.
        backer, taker, coin = (
            names.setdefault(each.casefold(), each) for each in (bet.backer, bet.taker, bet.coin)
        )
        gain = bet.winnings if bet.fighter.side == winner else -bet.stake
        if (taker, backer, coin) in gains:
            gains[taker, backer, coin] -= gain
        else:
            gains[backer, taker, coin] = gains.get((backer, taker, coin), Fraction()) + gain
    return [capitalised(_debt(*people, gain)) for people, gain in gains.items()]


def _debt(backer: str, taker: str, coin: str, gain: Fraction) -> str:
    if not gain:
        return f"{backer} and {taker} come out even."
    debtor, creditor = (taker, backer) if gain > 0 else (backer, taker)
    return f"{debtor} owes {creditor} {_amount(abs(gain), coin)}."


def _amount(value: Fraction, coin: str) -> str:
    return f"{number(float(value))} {coin}"


def _place(state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    bet = Bet.read(state, values)
    if bet.backer.casefold() == bet.taker.casefold():
        raise TussleError(_TAKER.name, "must be someone other than who bets", label=_TAKER.label)
    narrator.tell(Line(str(bet), by_referee=True))
    return state
